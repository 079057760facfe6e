"""Mends text that was once opened in the wrong encoding and saved, as when é became Ã©."""

import re
from dataclasses import replace

from pnpress.game.reading.decisions import Record
from pnpress.tabular.grid import Grid, Row

# UTF-8 as it looks in Windows-1252: an accented letter, or a quotation mark, dash or bullet.
GARBLED = re.compile("Ã[\x80-\xbf]|â€")


def with_garbled_text_mended(grid: Grid, record: Record) -> Grid:
    """Cells whose words differ in style are left as they are, and so keep their warning."""
    if not any(GARBLED.search("\n".join(row.cells)) for row in grid.rows):
        return grid
    from ftfy import fix_encoding

    rows = [
        Row(
            row.line,
            [
                cell if cell.isascii() or (row.line, at) in grid.runs else fix_encoding(cell)
                for at, cell in enumerate(row.cells)
            ],
        )
        for row in grid.rows
    ]
    if rows == grid.rows:
        return grid
    record.add_markup("garbled", "garbled letters such as Ã© as é", "they were saved in the wrong encoding")
    return replace(grid, rows=rows)
