"""Columns that are separate lists of cards, such as `White cards` beside `Black cards`."""

import re
from dataclasses import replace
from itertools import pairwise
from operator import eq

from pnpress.core.findings import Finding, Rule
from pnpress.core.names import column_key
from pnpress.game.reading.decisions import Decision, Record, doubt_at, some
from pnpress.game.reading.header import NUMBER
from pnpress.game.reading.words.headers import claim_of
from pnpress.game.reading.words.working import is_for_working, names_a_list, names_a_party_deck, names_cards
from pnpress.tabular.grid import Grid, Row

UNCERTAIN_LISTS = Rule(
    "uncertain-lists",
    "warning",
    "The columns end at different rows, or are each in alphabetical order, so each may be a deck of its own.",
)
_MOST_LISTS = 30
_FEWEST_INITIALS = 10
_ARTICLE = re.compile(r"^(an?|the) ", re.IGNORECASE)


def separate_lists(grid: Grid, choice: bool | None, record: Record) -> list[str]:
    """The headers of the columns that are each a deck, or none. `grid` starts with its header."""
    header, named = grid.rows[0], _named_columns(grid)
    if choice is False or not 1 < len(named) <= _MOST_LISTS:
        return []
    if not choice and any(claim_of(name) for name in named.values()):
        return []
    columns = {name: _cells_under(grid, at) for at, name in named.items()}
    columns = {name: cells for name, cells in columns.items() if any(cells)}
    why, doubt = "chosen", None
    if not choice:
        lengths = [len(cells) - cells.count("") for cells in columns.values()]
        are_unbroken = all(all(cells[:end]) for cells, end in zip(columns.values(), lengths, strict=True))
        are_for_a_party = all(map(names_a_party_deck, columns))
        if (
            len(columns) < 2
            or not (are_unbroken or are_for_a_party)
            or any(NUMBER.fullmatch(c[0]) for c in columns.values())
        ):
            return []
        why = "each is named as a list of cards"
        if not are_for_a_party and not all(names_cards(name) or names_a_list(name) for name in columns):
            if len(set(lengths)) == 1:
                return []
            why, place = "they end at different rows", grid.place(header.line)
            start = f"{some(list(columns))} end at different rows"
            apart, together = ("--split",), ("--no-split",)
            # A card's first cell is seldom the one left blank.
            if lengths[0] == max(lengths) and not all(name.lower().endswith("s") for name in columns):
                if min(lengths) > 2 and min(lengths) < 0.8 * max(lengths):
                    message, to = f"{start}, but each row is one card", "make each column a deck"
                    record.findings.append(
                        doubt_at(UNCERTAIN_LISTS, place, message, agree=together, other=apart, to=to)
                    )
                return []
            message, to = f"{start}, so each is a deck", "make one card of each row"
            doubt = doubt_at(UNCERTAIN_LISTS, place, message, agree=apart, other=together, to=to)
    record.add(_as_decks(grid, list(columns), why, doubt))
    return list(columns)


def sorted_lists(grid: Grid, record: Record) -> list[str]:
    """As `separate_lists`, by other evidence. Sorting rows puts one column in order, and never several."""
    named = _named_columns(grid)
    if not 1 < len(named) <= _MOST_LISTS or any(map(claim_of, names := list(named.values()))):
        return []
    columns = [_cells_under(grid, at) for at in named]
    initials = [list(map(_initial, cells)) for cells in columns]
    in_order = list(filter(_are_in_order, initials))
    if len(in_order) < max(2, len(columns) / 2):
        return []
    # A name and its translation, or its id, are in order together.
    if 2 * sum(map(eq, in_order[0], in_order[1])) > len(columns[0]):
        return []
    # So are a letter and its cipher, and a word and the next word.
    first, second = (set(cells) for cells in columns[:2])
    if 2 * len(first & second) > len(first) or any(max(map(len, cells)) < 3 for cells in columns):
        return []
    message = f"{some(names)} are each in alphabetical order, so each is a deck"
    doubt = doubt_at(
        UNCERTAIN_LISTS,
        grid.place(grid.rows[0].line),
        message,
        agree=("--split",),
        other=("--no-split",),
        to="make one card of each row",
        is_likely=True,
    )
    record.add(_as_decks(grid, names, "each is in alphabetical order by itself", doubt))
    return names


def _named_columns(grid: Grid) -> dict[int, str]:
    return {at: name for at, name in enumerate(grid.rows[0].cells) if name and not is_for_working(name)}


def _cells_under(grid: Grid, at: int) -> list[str]:
    return ["".join(row.cells[at : at + 1]) for row in grid.rows[1:]]


def _as_decks(grid: Grid, names: list[str], why: str, doubt: Finding | None) -> Decision:
    what = f"{some(names)} are separate decks"
    return Decision("pieces", grid.sheet or "", what, why, ("--split",), "list: COLUMN", doubt)


def _initial(cell: str) -> str:
    return next(filter(str.isalpha, _ARTICLE.sub("", cell)[:1]), "").casefold()


def _are_in_order(initials: list[str]) -> bool:
    """A few cards may have been added out of place."""
    letters = list(filter(None, initials))
    rising = sum(earlier <= later for earlier, later in pairwise(letters))
    return len(set(letters)) >= _FEWEST_INITIALS and rising >= 0.85 * (len(letters) - 1)


def one_list(grid: Grid, name: str) -> Grid | None:
    """The grid with only the column `name`, or None if it has no such column."""
    keys = [column_key(cell) for cell in grid.rows[0].cells]
    if column_key(name) not in keys:
        return None
    at = keys.index(column_key(name))
    kept = [row for row in grid.rows if any(row.cells[at : at + 1])]
    return replace(grid, rows=[Row(row.line, [""] * at + [row.cells[at]]) for row in kept])
