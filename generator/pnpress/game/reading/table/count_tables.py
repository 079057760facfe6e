"""A deck that is typed as a table of counts: suits along one edge, ranks along the other."""

import re

from pnpress.core import limits
from pnpress.core.findings import GameError
from pnpress.game.colour_words import colour_word, named_colours
from pnpress.game.reading.card_rows import NO_HEADER
from pnpress.game.reading.words.headers import claim_of
from pnpress.game.reading.words.working import names_a_total
from pnpress.tabular.grid import Grid, Row

_NO_COPIES = re.compile(r"0?|[-–—]")
_FEW_COPIES = re.compile(r"1?[0-9]|[-–—]?")
_FEWEST_RANKS = 3
# Columns such as 2, 3 and 4 may be for so many players.
_FEWEST_RANKS_ALONE = 6
_MOST_ROWS = 40


def is_a_table_of_counts(grid: Grid) -> bool:
    """Small figures, with ranks along one edge. Along the other are colours, or words under no header."""
    if len(grid.rows) > _MOST_ROWS or not (table := _table(grid)):
        return False
    corner, across, body = table
    down = [row.cells[0] for row in body]
    cells = (cell for row in body for at in across for cell in row.cells[at : at + 1])
    if len(set(down)) < len(down) or "" in down or not all(map(_FEW_COPIES.fullmatch, cells)):
        return False
    labels = list(across.values())
    if _are_colours(down):
        return _ranks_among(labels) >= _FEWEST_RANKS
    # Under Points or Level, a figure beside a column for each colour is a card and its price.
    if _are_colours(labels):
        return not corner and _ranks_among(down) >= _FEWEST_RANKS
    return not corner and not _ranks_among(down) and _ranks_among(labels) >= _FEWEST_RANKS_ALONE


def as_rows(grid: Grid) -> list[Row]:
    """A header, and then a row for each cell that asks for copies."""
    if not (table := _table(grid)):
        hint = "put one kind of card at the top of each column, and another at the start of each row"
        raise GameError(NO_HEADER.at(grid.place(), "there is no table of counts here", hint))
    corner, across, body = table
    limits.ROWS.enforce(len(across) * len(body), grid.place())
    step = 1 if _are_names_down(corner, [row.cells[0] for row in body], list(across.values())) else -1
    cards = [
        Row(row.line, [*(row.cells[0], label)[::step], row.cells[at]])
        for row in body
        for at, label in across.items()
        if not _NO_COPIES.fullmatch("".join(row.cells[at : at + 1]))
    ]
    return [Row(grid.rows[_top(grid)].line, ["Name", "Type", "Count"]), *cards]


def _top(grid: Grid) -> int:
    """Where the table starts. A single cell above it is a title."""
    wide = (at for at, row in enumerate(grid.rows) if sum(map(bool, row.cells)) > 1)
    return next(wide, len(grid.rows))


def _table(grid: Grid) -> tuple[str, dict[int, str], list[Row]] | None:
    """Its corner, its columns' labels by position, and its rows; all without the totals."""
    if len(rows := grid.rows[_top(grid) :]) < 2:
        return None
    across = {at: cell for at, cell in enumerate(rows[0].cells) if at and cell and not names_a_total(cell)}
    body = [row for row in rows[1:] if not names_a_total(row.cells[0])]
    return (rows[0].cells[0], across, body) if across and body else None


def _are_colours(labels: list[str]) -> bool:
    return sum(colour_word(label) in named_colours() for label in labels) > max(0.6 * len(labels), 1)


def _ranks_among(labels: list[str]) -> int:
    return sum(label.isnumeric() and len(label) < 3 for label in labels)


def _are_names_down(corner: str, down: list[str], across: list[str]) -> bool:
    """Types give the cards their colours, and a deck has fewer types than names."""
    if (claim := claim_of(corner)) and claim.role in ("name", "type"):
        return claim.role == "name"

    def signs_of_names(labels: list[str]) -> tuple[bool, int, int]:
        return not _are_colours(labels), _ranks_among(labels), len(labels)

    return signs_of_names(down) >= signs_of_names(across)
