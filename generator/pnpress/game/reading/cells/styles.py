"""Turns the bold, italic and colour in a workbook's cells into `{style:...}` markup."""

from collections import Counter
from collections.abc import Collection, Iterator
from dataclasses import replace

from pnpress.core.findings import Finding
from pnpress.core.plurals import counted
from pnpress.game.reading.card_rows import CardRows
from pnpress.game.reading.cells.dialects.tags import readable_colour
from pnpress.game.reading.decisions import Record
from pnpress.game.reading.table.odd_rows import STRUCK_ROW
from pnpress.tabular.grid import Style

_WORDS = {
    "bold": "bold",
    "italic": "italic",
    "underline": "underline",
    "superscript": "super",
    "subscript": "sub",
}


def _tagged(text: str, style: Style) -> str:
    words = [word for name, word in _WORDS.items() if getattr(style, name)]
    tag = " ".join(filter(None, [*words, readable_colour(style.colour)]))
    return f"{{style:{tag}}}{text}{{/style}}" if tag and text.strip() else text


def read_styles(rows: CardRows, record: Record) -> CardRows:
    """Styles within a cell are printed. A whole cell's style is the sheet's own dress, so it is not."""
    # A column that was made from another shares its index, and neither may hold just what the cell does.
    uses = Counter(rows.indexes.values())
    columns = {index: column for column, index in rows.indexes.items() if uses[index] == 1}
    at = {line: index for index, line in enumerate(rows.lines)} if rows.grid.runs else {}
    marked: dict[str, dict[int, str]] = {}
    for (line, index), runs in rows.grid.runs.items():
        if line not in at or index not in columns:
            continue
        # A style that starts inside `{name}` would hide the name.
        splits_a_name = any(run.text.count("{") != run.text.count("}") for run in runs)
        text = "".join(_tagged(*run) for run in runs)
        if "{/style}" in text and not splits_a_name:
            marked.setdefault(columns[index], {})[at[line]] = text
    if not marked:
        return rows
    what = f"the styles within {counted(sum(map(len, marked.values())), 'cell')}"
    record.add_markup("styles", what, "the workbook shows them")
    return replace(rows, marked=marked)


def struck_cells(rows: CardRows, columns: Collection[str], main: str) -> Iterator[Finding]:
    """One warning for cells that are struck out whole, in rows whose `main` cell is not."""
    struck = {address for address, style in rows.grid.cell_styles.items() if style.struck}
    places = [
        rows.grid.place(line, column)
        for index, line in enumerate(rows.lines if struck else ())
        for column in columns
        if (line, rows.indexes[column]) in struck and rows.cells[column][index]
        if (line, rows.indexes.get(main)) not in struck
    ]
    if places:
        message, hint = "this cell is struck out, but is printed", "empty it, or take the line off"
        yield STRUCK_ROW.at(places[0], message, hint, related=tuple(places[1:100]))
