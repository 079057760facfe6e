"""A number as a spreadsheet's format code shows it: `0.0%`, `+0;-0;0`, `#,##0 "gold"`, `# ?/?`."""

import math
import operator
import re
from datetime import datetime
from decimal import ROUND_HALF_UP, Context, Decimal
from fractions import Fraction
from functools import lru_cache

from pnpress.tabular.date_format import EPOCH_1900, is_date_token, show_date

# The dates that follow the reader's locale (14, 22 and the East Asian ones) are shown year first.
BUILT_IN_FORMATS = {
    **dict.fromkeys((14, *range(27, 32), 36, *range(50, 59)), "yyyy-mm-dd"),
    **{3: "#,##0", 41: '#,##0;(#,##0);"-"', 42: '$ #,##0;$ (#,##0);$ "-"'},
    **{4: "#,##0.00", 43: '#,##0.00;(#,##0.00);"-"', 44: '$ #,##0.00;$ (#,##0.00);$ "-"'},
    **dict.fromkeys((37, 38), "#,##0;(#,##0)"),
    **dict.fromkeys((39, 40), "#,##0.00;(#,##0.00)"),
    **dict.fromkeys((5, 6), "$#,##0;($#,##0)"),
    **dict.fromkeys((7, 8), "$#,##0.00;($#,##0.00)"),
    **{1: "0", 2: "0.00", 9: "0%", 10: "0.00%", 11: "0.00E+00", 12: "# ?/?", 13: "# ??/??", 48: "##0.0E+0"},
    **{15: "d-mmm-yy", 16: "d-mmm", 17: "mmm-yy", 18: "h:mm AM/PM", 19: "h:mm:ss AM/PM", 20: "h:mm"},
    **{21: "h:mm:ss", 22: "yyyy-mm-dd h:mm", 45: "mm:ss", 46: "[h]:mm:ss", 47: "mm:ss.0"},
}
_TOKEN = re.compile(
    r'"[^"]*"?|[\\_*].|\[[^]]*]|general|am/pm|a/p|e[+-]|y+|m+|d+|h+|s+|.', re.IGNORECASE | re.DOTALL
)
_CONDITION = re.compile(r"\[(<=|>=|<>|<|>|=)(-?[0-9]+(?:\.[0-9]+)?)]")
_COMPARE = {
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
    "=": operator.eq,
    "<>": operator.ne,
}
_DIGITS = ("0", "#", "?")
_LONGEST_CODE = 255
_EXACT = Context(prec=2000, rounding=ROUND_HALF_UP)


@lru_cache(maxsize=4096)
def show_number(value: float, code: str, epoch: datetime = EPOCH_1900) -> str:
    if not math.isfinite(value):
        return "#NUM!"
    tokens, signed = _section(value, code[:_LONGEST_CODE] or "General")
    if any(map(is_date_token, tokens)):
        return show_date(value, tokens, epoch, _literal) or _general(value)
    shown = " ".join(_unsigned(abs(value), tokens).split())
    return f"-{shown}" if value < 0 and not signed and re.search("[1-9]", shown.partition("/")[0]) else shown


@lru_cache(maxsize=256)
def words_round_text(code: str) -> tuple[str, ...]:
    """What a format shows before, between and after its copies of a cell's text. One item means no copy."""
    sections = _sections(code[:_LONGEST_CODE])
    if len(sections) < 4 and "@" not in sections[-1]:
        return "", ""
    words = [""]
    for token in sections[min(len(sections) - 1, 3)]:
        if token == "@" or token.lower() == "general":
            words.append("")
        else:
            words[-1] += _literal(token)
    return tuple(words)


def _sections(code: str) -> list[list[str]]:
    sections: list[list[str]] = [[]]
    for token in _TOKEN.findall(code):
        if token == ";":
            sections.append([])
        else:
            sections[-1].append(token)
    return sections


def _section(value: float, code: str) -> tuple[list[str], bool]:
    """The part of the code that applies, and whether that part writes the sign itself."""
    sections = _sections(code)
    if len(sections) > 1 and "@" in sections[-1]:
        sections.pop()
    elif "@" in sections[0] and len(sections) == 1:
        return ["General"], False
    conditions = [next(filter(None, map(_CONDITION.fullmatch, tokens)), None) for tokens in sections]
    if any(conditions):
        for tokens, test in zip(sections, conditions, strict=True):
            if not test or _COMPARE[test[1]](value, float(test[2])):
                return tokens, bool(test and test[1] in ("<", "<=", "=") and float(test[2]) <= 0)
        return ["General"], False
    if value < 0 and len(sections) > 1:
        return sections[1], True
    return sections[2 if value == 0 and len(sections) > 2 else 0], False


def _literal(token: str) -> str:
    if token[0] == '"':
        return token.strip('"')
    if token.startswith("[$"):
        return token[2:-1].partition("-")[0]
    if len(token) > 1 and token[0] in "\\_*[":
        return {"\\": token[1], "_": " "}.get(token[0], "")
    return token


def _general(value: float) -> str:
    """Whole numbers in full; others to the ten digits that a wide enough column shows."""
    if value == int(value) and abs(value) < 1e15:
        return str(int(value))
    if not 1e-9 <= abs(value) < 1e15:
        return f"{value:.6G}"
    places = max(10 - len(str(int(abs(value)))), 0)
    return format(_rounded(value, places).normalize(), "f")


def _rounded(value: float, places: int) -> Decimal:
    """Halves round away from zero, and 2.675 is not the 2.67499… that a float holds."""
    return Decimal(f"{value:.15g}").quantize(Decimal(1).scaleb(-places), context=_EXACT)


def _unsigned(value: float, tokens: list[str]) -> str:
    lowered = [token.lower() for token in tokens]
    places = [index for index, token in enumerate(tokens) if token in _DIGITS]
    if "general" in lowered or not places:
        return "".join(
            _general(value) if each.lower() in ("general", "@") else _literal(each) for each in tokens
        )
    value *= 100 ** min(tokens.count("%"), 2)
    if value > 1e300:
        return "#NUM!"
    if "/" in tokens and tokens[tokens.index("/") - 1] in _DIGITS and tokens.index("/") > places[0]:
        return _fraction(value, tokens, places[0])
    if exponent := next((index for index, token in enumerate(lowered) if token in ("e+", "e-")), None):
        return _scientific(value, tokens, exponent)
    return _decimal(value, tokens)


def _scientific(value: float, tokens: list[str], exponent: int) -> str:
    before = tokens[:exponent]
    point = before.index(".") if "." in before else len(before)
    decimals = sum(token in _DIGITS for token in before[point:])
    # With several places before the point, as in `##0.0E+0`, the power is a multiple of their number.
    step = max(sum(token in _DIGITS for token in before[:point]), 1)
    power = math.floor(math.log10(value)) // step * step if value > 1e-300 else 0
    exact = Decimal(f"{value:.15g}")
    if _rounded(float(exact.scaleb(-power)), decimals) >= 10**step:
        power += step
    sign = "-" if power < 0 else tokens[exponent][1].strip("-")
    mantissa = _decimal(float(exact.scaleb(-power)), before)
    return f"{mantissa}E{sign}{_whole(str(abs(power)), tokens[exponent + 1 :])}"


def _decimal(value: float, tokens: list[str]) -> str:
    places = [index for index, token in enumerate(tokens) if token in _DIGITS] or [0]
    # A comma among the digits groups thousands; each one after them divides by a thousand.
    grouped = "," in tokens[places[0] : places[-1]]
    end = places[-1] + 1
    while tokens[end : end + 1] == [","]:
        value, end = value / 1000, end + 1
    tokens = [token for index, token in enumerate(tokens) if token != "," or not places[0] < index < end]
    point = tokens.index(".") if "." in tokens else len(tokens)
    before, after = tokens[:point], tokens[point + 1 :]
    decimals = sum(token in _DIGITS for token in after)
    whole, _, part = format(_rounded(value, decimals), ",f" if grouped else "f").partition(".")
    digits, fraction = iter(part.rstrip("0")), ""
    for token in after:
        fraction += next(digits, token.strip("#?")) if token in _DIGITS else _literal(token)
    return _whole(whole.lstrip("0"), before) + ("." if "." in tokens else "") + fraction


def _whole(digits: str, tokens: list[str]) -> str:
    """Digits fill their places from the right, and the first place takes all that are left."""
    first = next((index for index, token in enumerate(tokens) if token in _DIGITS), None)
    left, shown = re.findall("[0-9],?", digits), ""
    for index, token in reversed(list(enumerate(tokens))):
        if token not in _DIGITS:
            shown = _literal(token) + shown
        elif index == first and left:
            shown = "".join(left) + shown
        else:
            shown = (left.pop() if left else token.strip("#?")) + shown
    return shown + digits if first is None else shown


def _fraction(value: float, tokens: list[str], first: int) -> str:
    slash = end = tokens.index("/")
    while end + 1 < len(tokens) and tokens[end + 1] in "0123456789#?":
        end += 1
    under = "".join(tokens[slash + 1 : end + 1])
    if under.isdecimal() and int(under):
        top, bottom = round(Fraction(value) * int(under)), int(under)
    else:
        top, bottom = Fraction(value).limit_denominator(max(10 ** len(under) - 1, 1)).as_integer_ratio()
    shown = f"{top}/{bottom}"
    if any(token not in _DIGITS for token in tokens[first:slash]):
        whole, top = divmod(top, bottom)
        shown = f"{whole or ''} {top}/{bottom}".strip() if top else str(whole)
    return "".join([*map(_literal, tokens[:first]), shown, *map(_literal, tokens[end + 1 :])])
