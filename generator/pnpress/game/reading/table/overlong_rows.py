"""Mends the rows of a CSV file in which a comma, left unquoted, has split one cell into several."""

from collections import Counter
from dataclasses import replace

from pnpress.game.reading.header import NUMBER
from pnpress.tabular.grid import Grid, Row

_ROWS_SAMPLED = 500


def _kind(cell: str) -> str:
    if not cell or NUMBER.fullmatch(cell):
        return "figure" if cell else "blank"
    return "sentence" if cell.count(" ") > 2 else "words"


def with_overlong_rows_joined(grid: Grid) -> Grid:
    """The surplus cells are joined at the column that leaves the row most like the others."""
    header, *body = grid.rows
    width = len(header.cells)
    if not grid.delimiter:
        return grid
    whole = [row.cells for row in body if len(row.cells) == width][:_ROWS_SAMPLED]
    usual = [Counter(_kind(cells[at]) for cells in whole) for at in range(width)]
    joint = " " if grid.delimiter == "\t" else f"{grid.delimiter} "

    def mended(cells: list[str]) -> list[str]:
        surplus, kinds = len(cells) - width, list(map(_kind, cells))
        # How well the row fits if the join is at each column: those before stay, and those after shift.
        fit = sum(usual[at][kinds[at + surplus]] for at in range(width))
        best = (-1, 0)
        for at in range(width):
            fit -= usual[at][kinds[at + surplus]]
            best = max(best, (fit + usual[at]["sentence"] + usual[at]["words"] // 2, at))
            fit += usual[at][kinds[at]]
        start, end = best[1], best[1] + surplus + 1
        return [*cells[:start], joint.join(filter(None, cells[start:end])), *cells[end:]]

    rows = [Row(line, mended(cells) if any(cells[width:]) else cells) for line, cells in body]
    return replace(grid, rows=[header, *rows])
