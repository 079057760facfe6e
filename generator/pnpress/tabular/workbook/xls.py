"""Workbooks in Excel's old XLS format, with each cell as Excel shows it."""

import io
from itertools import pairwise
from pathlib import Path
from typing import Any

import xlrd

from pnpress.core import limits
from pnpress.core.findings import GameError
from pnpress.tabular.date_format import EPOCH_1900, EPOCH_1904
from pnpress.tabular.grid import Grid, Merge, Style, StyledText
from pnpress.tabular.number_format import BUILT_IN_FORMATS, show_number
from pnpress.tabular.workbook.archive import PasswordError
from pnpress.tabular.workbook.compound_file import workbook_stream
from pnpress.tabular.workbook.grid_builder import GridBuilder
from pnpress.tabular.workbook.styled_text import text_colour
from pnpress.tabular.workbook.xls_records import Records


def read_xls(file: Path, data: bytes) -> list[Grid]:
    try:
        return _read(file, data)
    except (GameError, PasswordError):
        raise
    except Exception as error:  # xlrd meets damage with every kind of exception, assertions included.
        raise ValueError(error) from error


def _read(file: Path, data: bytes) -> list[Grid]:
    stream = workbook_stream(data)
    records = Records(stream)
    book = xlrd.open_workbook(
        file_contents=stream, logfile=io.StringIO(), formatting_info=True, on_demand=True, ragged_rows=True
    )
    limits.SHEETS.enforce(book.nsheets, file)
    reader, grids = _BookReader(book), []
    for index, start in enumerate(records.sheet_starts):
        sheet = book.sheet_by_index(index)
        builder = GridBuilder(Grid(file, [], sheet.name, hidden=bool(sheet.visibility)))
        reader.read(sheet, builder)
        records.add_formulas_and_pictures(start, builder)
        grids.append(builder.finish())
        book.unload_sheet(index)
        limits.CELLS.enforce(sum(grid.size for grid in grids), file)
    return grids


class _BookReader:
    def __init__(self, book: Any) -> None:
        self.epoch = EPOCH_1904 if book.datemode else EPOCH_1900
        self.fonts = [_style(font, book.colour_map) for font in book.font_list]
        codes = {key: each.format_str for key, each in book.format_map.items() if each.format_str}
        # xlrd fills in American forms for the built-in formats that the file leaves out.
        usual = xlrd.formatting.std_format_strings
        codes |= {key: code for key, code in BUILT_IN_FORMATS.items() if codes.get(key) == usual.get(key)}
        self.formats = [(codes.get(xf.format_key, "General"), xf.font_index) for xf in book.xf_list]

    def read(self, sheet: Any, builder: GridBuilder) -> None:
        grid = builder.grid
        for row in range(sheet.nrows):
            for column, kind in enumerate(sheet.row_types(row)):
                if kind not in (xlrd.XL_CELL_EMPTY, xlrd.XL_CELL_BLANK):
                    self._read_cell(sheet, row, column, builder)
        for top, bottom, left, right in sheet.merged_cells:
            builder.merge(Merge(top + 1, left, bottom, right - 1))
        grid.hidden_lines.update(row + 1 for row, given in sheet.rowinfo_map.items() if given.hidden)
        grid.hidden_columns.update(column for column, given in sheet.colinfo_map.items() if given.hidden)

    def _read_cell(self, sheet: Any, row: int, column: int, builder: GridBuilder) -> None:
        cell, line = sheet.cell(row, column), row + 1
        code, font = self.formats[cell.xf_index]
        style = self.fonts[font]
        if cell.ctype == xlrd.XL_CELL_TEXT:
            changes = [(0, font), *sheet.rich_text_runlist_map.get((row, column), ())]
            builder.put_text(line, column, self._runs(cell.value, changes), code, style)
        elif cell.ctype == xlrd.XL_CELL_BOOLEAN:
            builder.grid.booleans[line, column] = bool(cell.value)
            builder.put_styled(line, column, "TRUE" if cell.value else "FALSE", style)
        elif cell.ctype == xlrd.XL_CELL_ERROR:
            builder.put_styled(line, column, xlrd.error_text_from_code.get(cell.value, "#N/A"), style)
        else:
            shown = show_number(float(cell.value), code, self.epoch)
            builder.put_styled(line, column, shown, style)
            builder.note_number(line, column, float(cell.value), shown)

    def _runs(self, text: str, changes: list[tuple[int, int]]) -> list[StyledText]:
        """`changes` has where each font starts, counted in UTF-16 code units."""
        units = text.encode("utf-16-le", "surrogatepass")
        return [
            StyledText(units[2 * start : 2 * end].decode("utf-16-le", "replace"), self.fonts[font])
            for (start, font), (end, _) in pairwise(
                [*sorted(changes, key=lambda each: each[0]), (len(units), 0)]
            )
        ]


def _style(font: Any, colours: dict[int, tuple[int, int, int] | None]) -> Style:
    return Style(
        bold=font.weight >= 600,
        italic=bool(font.italic),
        underline=bool(font.underline_type),
        struck=bool(font.struck_out),
        superscript=font.escapement == 1,
        subscript=font.escapement == 2,
        colour=text_colour(bytes(colours.get(font.colour_index) or ()).hex()),
    )
