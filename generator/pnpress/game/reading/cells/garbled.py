"""Mends text that was once opened in the wrong encoding and saved, as when é became Ã©."""

import re
from collections.abc import Iterator
from dataclasses import replace

from pnpress.core.names import column_key
from pnpress.game.overrides import Overrides
from pnpress.game.reading.decisions import Record
from pnpress.game.reading.header import ROWS_SEARCHED
from pnpress.tabular.grid import Grid, Row

# Windows-1252 has these signs where Latin-1 has control codes.
_AS_LATIN_1 = {
    ord(sign): code for code in range(0x80, 0xA0) if (sign := bytes([code]).decode("cp1252", "ignore"))
}
# The UTF-8 of an accented letter, of a sign such as ° or ’, of an emoji, or of two Cyrillic letters.
_SIGN = re.compile(rb"[\xc2-\xc5][\x80-\xbf]|\xe2[\x80-\xbf]{2}|\xf0\x9f|[\xd0\xd1][\x80-\xbf][\xd0\xd1]")
# The second half of à looks like a no-break space, so it is trimmed from the end of a cell.
_CUT_SHORT = re.compile("(?<=[a-z])Ã$")


def with_garbled_text_mended(grid: Grid, record: Record) -> Grid:
    """Cells whose words differ in style are left as they are, and so keep their warning."""
    mended = {place: text for place, _, text in _garbled_cells(grid, grid.rows)}
    if not mended:
        return grid
    record.add_markup("garbled", "garbled letters such as Ã© as é", "they were saved in the wrong encoding")
    rows = [
        Row(row.line, [mended.get((row.line, at), cell) for at, cell in enumerate(row.cells)])
        for row in grid.rows
    ]
    return replace(grid, rows=rows)


def with_garbled_names_mended(overrides: Overrides, grids: list[Grid]) -> Overrides:
    """An option may name a column as the file spells it, though its header is mended."""
    cells = (each for grid in grids for each in _garbled_cells(grid, grid.rows[:ROWS_SEARCHED]))
    headers = {column_key(cell): text for _, cell, text in cells}

    def mended(name: str) -> str:
        return headers.get(column_key(name), name)

    return replace(
        overrides,
        columns={role: mended(name) for role, name in overrides.columns.items()},
        ignore=[*map(mended, overrides.ignore)],
        keep=[*map(mended, overrides.keep)],
    )


def _garbled_cells(grid: Grid, rows: list[Row]) -> Iterator[tuple[tuple[int, int], str, str]]:
    """Each one's line and column, what it holds, and what it should hold."""
    for row in (row for row in rows if not "".join(row.cells).isascii()):
        for at, cell in enumerate(row.cells):
            if (row.line, at) not in grid.runs and (text := _mended(cell)):
                yield (row.line, at), cell, text


def _mended(cell: str) -> str | None:
    """Only a cell that can be turned back whole is mended. Sound text, such as «MAÇÃ», cannot."""
    try:
        saved = _CUT_SHORT.sub("Ã\xa0", cell).translate(_AS_LATIN_1).encode("latin-1")
        return saved.decode().strip() if _SIGN.search(saved) else None
    except UnicodeError:
        return None
