"""A spreadsheet's count of days, as its date or time format shows it. Names are in English."""

import re
from collections.abc import Callable
from datetime import datetime, timedelta
from itertools import takewhile

EPOCH_1900 = datetime(1899, 12, 30)
EPOCH_1904 = datetime(1904, 1, 1)
# Spelt out, since strftime would follow the machine's locale.
_MONTHS = (
    *("January", "February", "March", "April", "May", "June", "July"),
    *("August", "September", "October", "November", "December"),
)
_DAYS = ("Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday")
_DATE_TOKEN = re.compile(r"y+|m+|d+|h+|s+|\[(h+|m+|s+)]", re.IGNORECASE | re.ASCII)
_SECONDS = {"h": 3600, "m": 60, "s": 1}


def is_date_token(token: str) -> bool:
    return bool(_DATE_TOKEN.fullmatch(token))


def show_date(days: float, tokens: list[str], epoch: datetime, literal: Callable[[str], str]) -> str | None:
    """None if `days` is no date that a spreadsheet can show."""
    if not 0 <= days < 2_900_000:
        return None
    decimals = _second_decimals(tokens)
    seconds, fraction = divmod(round(days * 86400 * 10 ** len(decimals)), 10 ** len(decimals))
    # Excel counts a 29 February 1900 that never was.
    moment = epoch + timedelta(days=epoch == EPOCH_1900 and days < 60, seconds=seconds)
    lowered = [token.lower() for token in tokens]
    units = {index: token.strip("[]")[0] for index, token in enumerate(lowered) if is_date_token(token)}
    hour = (moment.hour - 1) % 12 + 1 if "am/pm" in lowered or "a/p" in lowered else moment.hour
    shown = [literal(token) for token in tokens]
    for index, digit in zip(decimals, f"{fraction:0{len(decimals)}}", strict=False):
        shown[index] = digit
    order = ["", *units.values(), ""]
    for position, (index, unit) in enumerate(units.items()):
        width = len(lowered[index].strip("[]"))
        if lowered[index].startswith("["):
            shown[index] = f"{seconds // _SECONDS[unit]:0{width}}"
        elif unit == "y":
            shown[index] = str(moment.year)[-2 if width < 3 else 0 :]
        elif unit in "md" and width > 2:
            name = _MONTHS[moment.month - 1] if unit == "m" else _DAYS[moment.weekday()]
            shown[index] = name[: {3: 3, 5: 1}.get(width)]
        else:
            # `m` is minutes after hours or before seconds, and otherwise the month.
            m = moment.minute if order[position] == "h" or order[position + 2] == "s" else moment.month
            number = {"m": m, "d": moment.day, "h": hour, "s": moment.second}[unit]
            shown[index] = f"{number:0{min(width, 2)}}"
    for index, token in enumerate(lowered):
        if token in ("am/pm", "a/p"):
            shown[index] = tokens[index].split("/")[moment.hour >= 12]
    return "".join(shown).strip()


def _second_decimals(tokens: list[str]) -> range:
    """Where the zeros of `ss.00` are."""
    for index, token in enumerate(tokens):
        if is_date_token(token) and "s" in token.lower() and tokens[index + 1 : index + 2] == ["."]:
            zeros = len(list(takewhile("0".__eq__, tokens[index + 2 : index + 5])))
            return range(index + 2, index + 2 + zeros)
    return range(0)
