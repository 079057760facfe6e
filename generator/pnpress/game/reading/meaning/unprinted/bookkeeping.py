"""Columns that only tell cards apart for a program, in a lone file whose cards have names of their own."""

import re
from itertools import pairwise

from pnpress.core.findings import Finding
from pnpress.core.names import slug
from pnpress.game.reading.decisions import doubt_at
from pnpress.game.reading.meaning.choices import Choices
from pnpress.game.reading.meaning.profile import Column
from pnpress.game.reading.meaning.unprinted.calculations import UNCERTAIN_COLUMN
from pnpress.game.reading.words.splitting import vocabulary
from pnpress.game.reading.words.working import is_for_a_program, is_numbering

_OF_A_CATALOGUE = vocabulary("ref reference seq seqnr seqno collector catalog catalogue list")
# Fewer figures than this may well be ranks, as those of a suit are.
_FEWEST_NUMBERED = 15
_FEWEST_NAMES = 4
_ABBREVIATION = re.compile(r"[A-Z][A-Z0-9]{3,7}")
_FEWEST_ABBREVIATED = 8
_ROWS_COMPARED = 300


def leave_off_abbreviations(choices: Choices, *, has_header: bool) -> None:
    """`OLDMI` beside `Old mill`. This comes before names are guessed, so that it is not taken for one.

    Under a header such as Term or Ticker, an abbreviation is what the card is about.
    """
    for column in (each for each in choices.guessable() if not has_header or is_for_a_program(each.header)):
        is_coded = column.variety > 0.8 and column.share(_ABBREVIATION.fullmatch) > 0.9
        if is_coded and len(column.filled) >= _FEWEST_ABBREVIATED:
            others = (each for key, each in choices.columns.items() if key not in choices.left_off)
            if any(_abbreviates(column, other) for other in others if other is not column):
                choices.leave_off(column, "identifiers")


def _abbreviates(codes: Column, words: Column) -> bool:
    def is_short_for(code: str, cell: str) -> bool:
        first, _, rest = slug(cell).partition("-")
        letters = iter(first + rest)
        # `APPLE` beside `Apples are red` is a word to guess, and its clue.
        is_alike = first.startswith(code[:3]) and not first.startswith(code)
        return is_alike and all(letter in letters for letter in code)

    pairs = [pair for pair in zip(codes.cells[:_ROWS_COMPARED], words.cells, strict=False) if pair[0]]
    return 3 * sum(is_short_for(code.lower(), cell) for code, cell in pairs) > len(pairs)


def leave_off_serial_numbers(choices: Choices, *, has_header: bool) -> None:
    """1, 2, 3 and so on under `Card` or `Reference number`, or first in a file with no header."""
    names = choices.columns.get(choices.roles.get("name", ""))
    if not names or names.is_numeric or len(names.values) < _FEWEST_NAMES:
        return
    first = next(iter(choices.columns.values()))
    for column in choices.guessable():
        # `No` is added so that a header with no other word counts too.
        rest = " ".join(["no", *(word for word in column.words if word not in _OF_A_CATALOGUE)])
        is_so_headed = bool(column.words) and is_numbering(rest) if has_header else column is first
        if is_so_headed and climbs_by_ones(column):
            is_plain = not _OF_A_CATALOGUE.isdisjoint(column.words)
            choices.leave_off(column, "row numbers", None if is_plain else _doubt(column, choices))


def _doubt(column: Column, choices: Choices) -> Finding:
    """The warning for a column that may be meant for players, as the numbers of a tarot deck are."""
    return doubt_at(
        UNCERTAIN_COLUMN,
        choices.rows.place(column.key),
        f"`{column.header}` seems only to number the rows, so it is left off",
        agree=("--ignore", column.header),
        other=("--keep", column.header),
        to="print it",
        is_likely=True,
    )


def climbs_by_ones(column: Column) -> bool:
    if len(column.filled) < _FEWEST_NUMBERED or column.variety < 1:
        return False
    numbers = [int(cell) for cell in column.filled if cell.isdecimal() and len(cell) < 9]
    return sum(later == earlier + 1 for earlier, later in pairwise(numbers)) > 0.9 * (len(column.filled) - 1)
