"""Columns that are in the file for the designer or for a program, and do not belong on a card."""

import re

from pnpress.core.findings import Finding
from pnpress.game.colour_words import is_a_web_colour
from pnpress.game.reading.cells.whole_columns import JOINED_WORDS
from pnpress.game.reading.decisions import doubt_at
from pnpress.game.reading.meaning.choices import Choices
from pnpress.game.reading.meaning.profile import FILE_NAME, LINK, Column
from pnpress.game.reading.meaning.unprinted.calculations import UNCERTAIN_COLUMN, leave_off_calculations
from pnpress.game.reading.meaning.unprinted.copies import (
    is_spelt_out,
    names_the_cards_in_code,
    reason_as_a_copy,
)
from pnpress.game.reading.meaning.unprinted.programs import is_plainly_code
from pnpress.game.reading.words import working
from pnpress.game.reading.words.headers import claim_of, header_role, mentions
from pnpress.game.reading.words.splitting import CARD, is_prose

_COLOUR = re.compile(
    r"(#|0x)([0-9a-f]{8}|[0-9a-f]{6})|#(?!\d+$)[0-9a-f]{3}|(rgba?|hsla?|cmyk)\([\d.,% ]+\)"
    r"|[(\[]\d{1,3}, ?\d{1,3}, ?\d{2,3}[)\]]",
    re.IGNORECASE,
)
_BARE_COLOUR = re.compile(
    r"[0-9a-f]{6}|[0-9a-f]{8}|[a-z]*[(\[{]?(?:(?:[rgba] ?[=:] ?)?[\d.]+(?:[,; ] ?|[)\]}]?$)){3,4}",
    re.IGNORECASE,
)
_COLOUR_HEADER = re.compile(r"colou?r|rgb|hex|farbe|couleur|\bcor\b|kleur|kolor|barva|цвет|色")
_NAMED_COLOUR = re.compile(r"colou?r_\w+")
_TIMESTAMP = re.compile(r"\d{4}-\d\d-\d\d[T ]\d\d:\d\d.*")
_DATE = re.compile(r"\d{1,4}[-/.]\d{1,2}[-/.]\d{1,4}")
_UUID = re.compile(r"([a-z]{1,20}[-_:]|\{)?[0-9a-f]{8}(-?[0-9a-f]{4}){3}-?[0-9a-f]{12,40}\}?", re.IGNORECASE)
_UPLOAD_NAME = re.compile(r".{1,80}\[(face|back|all)(,\d+)?\]")
_ADDRESS = re.compile(r"[a-z]+:[a-z]+:\w+")
_SERIAL = re.compile(r"[A-Za-z]{1,6}[-_]?\d+")
_SNAKE_CASE = re.compile(r"[a-z][a-z0-9]*(_[a-z0-9]+)+|[A-Z][A-Z0-9]*(_[A-Z0-9]+)+")
# Searching with the pattern above would start again at every letter of a long cell.
_HOLDS_SNAKE_CASE = re.compile(r"[a-z][0-9]*_[a-z0-9]|[A-Z][0-9]*_[A-Z0-9]")
_HOLDS_A_PICTURE = re.compile(r"\w\.(?:svg|png|jpe?g)\b", re.IGNORECASE)
_CODE_NAME = re.compile(r"[a-z][A-Za-z0-9_-]*")
_LETTERED = re.compile(r"[a-z]{3,}[A-Z]")
_SNAKE_LIST = re.compile(r"(?:[a-z0-9_:=+.-]|[;,|] ?)+")
_A_SETTING = re.compile(r"[a-z][a-z_]{2,}=[^\s=]+")
_A_STYLE = re.compile(r"\{[a-z][\w-]*:[^{}]+\}")
_ICON_NAME = re.compile(r"[A-Za-z][A-Za-z0-9_/:-]{2,}( fa-[\w-]+)?")
_HAS_SYNTAX = re.compile(r"\w[(_=:;]\S|[a-z][A-Z]")
_RECORD = re.compile(r"[a-z]\w*: [\w.-]+(, [a-z]\w*: |\n[a-z]\w*: |$)")
_LONG_FRACTION = re.compile(r"-?\d*[.,]\d{5,}")
_TICK = re.compile(r"true|false|yes|no|y|n|x|ok|[✓✔✅✗✘❌]", re.IGNORECASE)
_ROWS_COMPARED = 300


def reason_in_header(column: Column, choices: Choices) -> str | None:
    """What rules a column out before any role is given."""
    rows, claim = choices.rows, claim_of(column.header)
    if working.is_for_working(column.header) and not (claim and claim.role == "count"):
        is_number_of_cards = column.words == ("total", "cards") and column.is_numeric
        is_a_stat = column.words in (("ideas",), ("notes",)) and column.share(str.isdecimal) == 1
        return None if is_number_of_cards or is_a_stat or len(choices.free()) == 1 else "a working column"
    # A hidden column is often hidden only to save room, so one with a role keeps it.
    return "hidden" if rows.indexes[column.key] in rows.grid.hidden_columns and not claim else None


def doubt_about_notes(choices: Choices) -> Finding | None:
    """Cards with no words of their own, beside a full column of notes: the notes may be their text."""
    if "text" in choices.roles or any(not column.is_short for column in choices.free()):
        return None
    for column in (
        choices.columns[key] for key, why in choices.left_off.items() if why == "a working column"
    ):
        is_full = len(column.filled) > max(0.4 * len(column.cells), 3)
        if is_full and not column.key.startswith("_") and column.share(is_prose) > 0.5:
            message = f"`{column.header}` is left off as a working column, so the cards have no text"
            agree, other = ("--ignore", column.header), ("--column", f"text={column.header}")
            place, to = choices.rows.place(column.key), "print it as the text"
            return doubt_at(UNCERTAIN_COLUMN, place, message, agree=agree, other=other, to=to)
    return None


def leave_off_clutter(choices: Choices) -> None:
    for column in choices.free():
        if column.key in choices.kept:
            continue
        reason = (
            _by_cells(column) or _by_header_and_cells(column, choices) or reason_as_a_copy(column, choices)
        )
        if reason and (choices.roles or len(choices.free()) > 1):
            choices.leave_off(column, reason)
    leave_off_calculations(choices)


def leave_off_copies(choices: Choices) -> None:
    for column in choices.guessable():
        if reason := reason_as_a_copy(column, choices):
            choices.leave_off(column, reason)


def _by_cells(column: Column) -> str | None:
    if not column.filled:
        return "empty"
    tests = {
        "links": LINK,
        "file names": FILE_NAME,
        "colours": _COLOUR,
        "dates of editing": _TIMESTAMP,
        "identifiers": _UUID,
        "names for a print shop": _UPLOAD_NAME,
    }
    if reason := next((why for why, test in tests.items() if column.share(test.fullmatch) > 0.8), None):
        return reason
    if column.share(lambda cell: all(map(LINK.fullmatch, cell.replace(", ", " ").split()))) > 0.8:
        return "links"
    if column.share(lambda cell: " " not in cell and _HOLDS_A_PICTURE.search(cell)) > 0.8:
        return "file names"
    if is_plainly_code(column):
        return "code"
    if _are_joined_words(column):
        return None
    if column.share(_SNAKE_LIST.fullmatch) > 0.9 and column.share(_HOLDS_SNAKE_CASE.search) > 0.4:
        return "code" if column.share(_SNAKE_CASE.fullmatch) <= 0.7 else "identifiers"
    if column.share(_SNAKE_CASE.fullmatch) > 0.7 and column.share(lambda cell: " " in cell) == 0:
        return "identifiers"
    if len(column.values) > 1 and column.share(_LETTERED.fullmatch) > 0.8:
        return "identifiers"
    return "a calculation" if column.share(_LONG_FRACTION.fullmatch) > 0.3 else None


def _are_joined_words(column: Column) -> bool:
    """`ON_PLAY` and `light_blue` are typed for a program, but say what a player needs to know."""
    words = [word for cell in column.filled[:_ROWS_COMPARED] for word in cell.split(", ")]
    are_reused = len(set(words)) < 0.6 * len(words) and len(set(words)) > 1
    is_plain = column.share(JOINED_WORDS.fullmatch) > 0.9 and any("_" in word for word in words)
    return are_reused and is_plain and not working.is_for_a_program(column.header)


def _by_header_and_cells(column: Column, choices: Choices) -> str | None:
    tests = {
        "colours": _holds_colours,
        "file names": _holds_file_names,
        "links": _holds_addresses,
        "settings for another tool": _holds_settings,
        "names of icons": _holds_names_of_icons,
        "code": _holds_code,
        "a working column": _is_for_the_designer,
        "a brief for the artist": _briefs_the_artist,
        "identifiers": _holds_identifiers,
        "row numbers": _numbers_the_rows,
    }
    return next((reason for reason, test in tests.items() if test(column, choices)), None)


def _has_more_to_print(choices: Choices) -> bool:
    return len(choices.free()) > 2 or bool({"name", "text"} & choices.roles.keys())


def _holds_colours(column: Column, choices: Choices) -> bool:
    """Codes may be mixed with names. Under plain `Colour`, those matter unless the type tells as much."""
    if not _COLOUR_HEADER.search(column.key):
        return False
    types = choices.columns.get(choices.roles.get("type", ""))
    follows_the_type = types and len(set(zip(types.cells, column.cells, strict=True))) == len(types.values)
    is_of_a_part = not _COLOUR_HEADER.fullmatch("".join(word for word in column.words if word not in CARD))
    only_tints = choices.is_lone and not is_of_a_part and column.share(is_a_web_colour) > 0.5
    if only_tints or (choices.is_lone and column.share(_NAMED_COLOUR.fullmatch) > 0.2):
        return True
    codes = column.share(_COLOUR.fullmatch)
    is_mixed = (codes > 0.2 and bool(follows_the_type)) or (codes >= 0.5 and is_of_a_part)
    return is_mixed or column.share(_BARE_COLOUR.fullmatch) > 0.8


def _holds_file_names(column: Column, choices: Choices) -> bool:
    """A chess piece's `File` is only a letter."""
    is_so_headed = column.words[-1:] in (("file",), ("filename",), ("path",))
    has_words = "name" in choices.roles or (
        choices.is_lone and "text" in choices.roles and column.words[-1:] == ("filename",)
    )
    return is_so_headed and column.is_terse and has_words and column.longest > 3


def _holds_addresses(column: Column, choices: Choices) -> bool:
    """Such as `app:track:25sg`, which no web address starts like; or remarks that cite a page on the web."""
    if not choices.is_lone:
        return False
    is_so_headed = not {"url", "uri", "href"}.isdisjoint(column.words)
    is_read_out = mentions(column.header, "text") or "answer" in column.words
    are_citations = "name" in choices.roles and not is_read_out and column.share(_is_mostly_links) > 0.25
    return are_citations or (is_so_headed and column.share(_ADDRESS.fullmatch) > 0.8)


def _is_mostly_links(cell: str) -> bool:
    """A link in a sentence may be part of the game."""
    return "://" in cell and sum(len(word) for word in cell.split() if "://" in word) > 0.6 * len(cell)


def _holds_settings(column: Column, choices: Choices) -> bool:
    header, is_terse = column.header, column.is_terse
    if choices.is_lone and column.words[-1:] == ("template",) and column.is_short and column.variety < 0.5:
        return True
    if choices.is_lone and not column.words and column.share(lambda cell: cell.startswith("@")) == 1:
        return True
    is_typed_for_a_tool = header.startswith("@") or (is_terse and column.share(str.isascii) > 0.5)
    if working.is_for_drawing(header) and is_typed_for_a_tool:
        return True
    # `Range` and `Range size` may both be stats, but a text has no size or colour in the game.
    styled = [each for each in choices.columns.values() if each.words == working.styled_column(header)]
    return is_terse and any(not each.is_short for each in styled)


def _holds_names_of_icons(column: Column, choices: Choices) -> bool:
    """A few plain words under `Icon`, such as fire and water, are likely part of the rules."""
    if column.words in (("symbol",), ("emblem",)):
        return _are_icon_files(column)
    is_of_a_picture = column.words[1:] and mentions(column.words[-1], "art") and "art" in choices.roles
    is_of_the_back = working.names_icons(column.header) and mentions(column.header, "back")
    if choices.is_lone and (is_of_a_picture or is_of_the_back):
        return column.share(_ICON_NAME.fullmatch) > 0.8
    are_words = column.variety <= 0.5 and column.share(str.isalpha) > 0.8
    return working.names_icons(column.header) and column.share(_ICON_NAME.fullmatch) > 0.8 and not are_words


def _holds_code(column: Column, choices: Choices) -> bool:
    return (
        (choices.is_lone and "text" in choices.roles and column.share(_A_SETTING.fullmatch) > 0.8)
        or (choices.is_lone and column.words[-1:] == ("style",) and column.share(_A_STYLE.match) > 0.8)
        or (column.words in (("tags",), ("flags",)) and column.share(_HOLDS_SNAKE_CASE.search) > 0.5)
        or ("text" in choices.roles and _is_for_an_engine(column, choices))
        or (_is_in_a_record_of_rules(column, choices) and column.is_terse)
    )


def _is_for_the_designer(column: Column, choices: Choices) -> bool:
    """An earlier version of another column, a measure of one, or a record of the work."""
    stem, last = column.words[:-1], "".join(column.words[-1:])
    others = [each.key for each in choices.columns.values() if each.words == stem]
    is_a_length = last in ("length", "len", "chars") and column.is_numeric
    return (
        (last == "old" and bool(others))
        or (is_a_length and any(key in choices.roles.values() for key in others))
        or (last in ("version", "revision", "rev") and column.is_terse)
        or (working.names_another_version(column.header) and _has_a_current_version(column, choices))
        or _tracks_the_work(column, choices)
        or (choices.is_lone and _is_a_note_on_balance(column, choices))
    )


def _is_a_note_on_balance(column: Column, choices: Choices) -> bool:
    """`Balance modifier` is a stat, but sentences under `Balance role` are the designer's."""
    is_so_headed = len(column.words) > 1 and column.words[0] in ("balance", "balancing")
    return is_so_headed and "text" in choices.roles and column.share(lambda cell: cell.count(" ") > 1) > 0.7


def _briefs_the_artist(column: Column, choices: Choices) -> bool:
    return "text" in choices.roles and column.share(working.describes_a_picture) > 0.4


def _holds_identifiers(column: Column, choices: Choices) -> bool:
    header, is_unique = column.header, column.variety == 1
    is_a_code = column.words[-1:] == ("code",) and is_unique and column.share(is_prose) <= 0.5
    if "name" in choices.roles and (is_a_code or _is_a_code_name(column)):
        return True
    types = choices.columns.get(choices.roles.get("type", ""))
    is_a_key = (types is not None and is_spelt_out(column, types)) or _is_a_corner_of_keys(column)
    if choices.is_lone and "name" in choices.roles and (is_a_key or names_the_cards_in_code(column, choices)):
        return True
    return _has_more_to_print(choices) and (
        (working.names_identifiers(header) and column.is_terse and column.words != ("id",))
        or (column.key.endswith("id") and is_unique and column.share(_SERIAL.fullmatch) == 1)
        or (not column.words and "#" not in header and header.isascii() and _are_keys(column))
    )


def _numbers_the_rows(column: Column, choices: Choices) -> bool:
    return working.is_numbering(column.header) and _has_more_to_print(choices) and _are_row_numbers(column)


def _is_a_code_name(column: Column) -> bool:
    """`name: greyFox` beside `displayName: Grey Fox`."""
    is_a_name = header_role(column.header) == "name"
    return is_a_name and column.variety > 0.8 and column.share(_CODE_NAME.fullmatch) > 0.9


def _is_a_corner_of_keys(column: Column) -> bool:
    """`Item1`, `Item2` and so on, in a first column that has no header."""
    return column.header == "Column A" and column.share(_SERIAL.fullmatch) > 0.9


def _has_a_current_version(column: Column, choices: Choices) -> bool:
    others = (each for each in choices.columns.values() if not working.names_another_version(each.header))
    return any(mentions(each.header, "name") and len(each.filled) >= len(column.filled) for each in others)


def _are_icon_files(column: Column) -> bool:
    """Icon sets join their words with hyphens, as in `coffee-mug`."""
    are_lower = column.share(_ICON_NAME.fullmatch) > 0.8 and column.share(str.islower) > 0.8
    return are_lower and column.share(lambda cell: "-" in cell) > 0.2


def _tracks_the_work(column: Column, choices: Choices) -> bool:
    """Ticks under `Tested`, stages such as WIP, dates under `Added`, or a few remarks beside the text."""
    header = column.header
    # Figures are ticks only under a bare `Done` or `Enabled`: `exit_ok` may well be a rule.
    are_bits = len(column.words) == 1 and set(column.values) <= {"0", "1"}
    if working.tracks_progress(header) and (are_bits or column.share(_TICK.fullmatch) > 0.9):
        return True
    if choices.is_lone and column.words == ("enable",) and set(column.cells) == {"1"}:
        return True
    if working.dates_an_edit(header) and column.share(_DATE.match) > 0.8:
        return True
    if "text" in choices.roles and working.is_an_aside(header):
        return len(column.filled) < 0.8 * choices.usual_fill and column.share(is_prose) > 0.5
    # `Ready`, `Final` and `Draft` may be states in the game, but `WIP` and `Done` are not.
    has_jargon = not {"wip", "todo", "done"}.isdisjoint(map(str.lower, column.values[:10]))
    return has_jargon and column.is_short and column.share(working.names_a_stage) > 0.8


def _is_for_an_engine(column: Column, choices: Choices) -> bool:
    """The text again, as a program would run it: `draw(2)`, or records such as `type: draw, amount: 2`."""
    if working.names_code(column.header):
        return column.share(_HAS_SYNTAX.search) > 0.6
    return choices.rows.are_records and mentions(column.header, "text") and column.share(_RECORD.match) > 0.8


def _is_in_a_record_of_rules(column: Column, choices: Choices) -> bool:
    """Beside text, `rules: {damage: 2}` on one card and `rules: {heal: 1}` on the next are for a program."""
    if not choices.rows.are_records or " " not in column.header:
        return False
    if "parsed" in column.words:
        return True
    if "text" not in choices.roles or not working.groups_rules(column.header):
        return False
    group = [each for each in choices.columns.values() if each.words[:1] == column.words[:1]]
    return sum(2 * len(each.filled) < len(each.cells) for each in group) > max(3, len(group) / 2)


def _are_keys(column: Column) -> bool:
    return column.variety == 1 and not column.is_numeric and column.share(lambda cell: " " in cell) == 0


def _are_row_numbers(column: Column) -> bool:
    if not all(map(str.isdecimal, column.values)):
        return False
    # Figures with many gaps, such as the rolls 11 to 66, mean something in the game.
    numbers = [int(cell[:9]) for cell in column.values]
    if min(numbers) > 2 and max(numbers) < 1000 and max(numbers) - min(numbers) > 1.3 * len(numbers):
        return False
    return column.variety > 0.95 and (len(column.filled) > 2 or column.words == ("position",))
