"""Excel workbooks, with each cell as Excel shows it."""

import re
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime
from functools import cache
from xml.etree.ElementTree import Element

from pnpress.core import limits
from pnpress.core.text_file import tidy
from pnpress.tabular.date_format import EPOCH_1900, EPOCH_1904
from pnpress.tabular.grid import Address, Grid, Merge, Style, StyledText
from pnpress.tabular.number_format import show_number
from pnpress.tabular.workbook.archive import Archive, attributes
from pnpress.tabular.workbook.grid_builder import GridBuilder
from pnpress.tabular.workbook.xlsx_pictures import UNREADABLE, CellSizes, PlacedPictures, floating_pictures
from pnpress.tabular.workbook.xlsx_styles import CellFormat, Styles

_ESCAPE = re.compile(r"_x([0-9A-Fa-f]{4})_")
_TRUE = ("1", "true")
_PICTURE_FORMULA = re.compile(r'\b(?:IMAGE\(|DISPIMG\("?([^",]*))')
_GENERAL = CellFormat()

_Text = str | list[tuple[str, Style | None]]
"""Plain text, or runs. A run with no style of its own has the cell's."""


@dataclass(frozen=True, slots=True)
class _Book:
    archive: Archive
    strings: list[_Text]
    styles: Styles
    pictures: PlacedPictures
    epoch: datetime
    never_calculated: bool
    """A script wrote the file, and asks for its formulas to be worked out when it is opened."""


def read_sheets(archive: Archive) -> list[Grid]:
    main = next((target for kind, target in archive.links("").values() if kind == "officeDocument"), "")
    links = archive.links(main)
    parts = {kind.lower(): target for kind, target in links.values()}
    tabs = []
    settings: dict[str, str] = {}
    for tag, element in archive.elements(main, "sheet", "workbookPr", "calcPr"):
        if tag == "sheet":
            tabs.append(attributes(element))
        else:
            settings |= attributes(element)
    limits.SHEETS.enforce(len(tabs), archive.file)
    styles = Styles(archive, parts.get("styles", ""), parts.get("theme", ""))
    shared = parts.get("sharedstrings", "xl/sharedStrings.xml")
    book = _Book(
        archive,
        [_text(each, styles) for _, each in archive.elements(shared, "si")] if archive.has(shared) else [],
        styles,
        PlacedPictures(archive, parts),
        EPOCH_1904 if settings.get("date1904") in _TRUE else EPOCH_1900,
        settings.get("fullCalcOnLoad") in _TRUE,
    )
    sheets = {links[tab["id"]][1]: tab for tab in tabs if links.get(tab["id"], ("",))[0] == "worksheet"}
    return [_SheetReader(book, tab).read(part) for part, tab in sheets.items()]


def _text(element: Element, styles: Styles) -> _Text:
    """Plain text or runs, but not the phonetic guides that may follow them."""
    if len(element) == 1 and not len(element[0]):
        return tidy(_unescaped(element[0].text or "")).strip()
    runs: list[tuple[str, Style | None]] = [(_unescaped(element.findtext("{*}t", "")), None)]
    for run in element.iterfind("{*}r"):
        font = run.find("{*}rPr")
        runs.append((_unescaped(run.findtext("{*}t", "")), None if font is None else styles.font(font)))
    return runs


def _unescaped(text: str) -> str:
    """`_x000D_` is a UTF-16 code unit, so an emoji takes two."""
    if "_x" not in text:
        return text
    text = _ESCAPE.sub(lambda match: chr(int(match[1], 16)), text)
    return text.encode("utf-16-le", "surrogatepass").decode("utf-16-le", "replace")


@cache
def _column_index(letters: str) -> int:
    if not re.fullmatch("[A-Z]{1,3}", letters):
        raise ValueError(letters)
    return sum((ord(letter) - ord("A") + 1) * 26**place for place, letter in enumerate(letters[::-1])) - 1


def _cell_address(reference: str) -> Address:
    letters = reference.rstrip("0123456789")
    return int(reference[len(letters) :]), _column_index(letters)


class _SheetReader:
    def __init__(self, book: _Book, tab: dict[str, str]) -> None:
        self.book = book
        self.grid = Grid(book.archive.file, [], tab["name"], hidden=tab.get("state", "visible") != "visible")
        self.builder = GridBuilder(self.grid)
        self.sizes = CellSizes()
        self.formulas: dict[Address, tuple[str, str | None]] = {}

    def read(self, part: str) -> Grid:
        archive, line, drawing = self.book.archive, 0, None
        for tag, element in archive.elements(part, "row", "mergeCell", "col", "drawing", "sheetFormatPr"):
            if tag == "row":
                line = int(element.get("r") or line + 1)
                self._read_row(element, line)
            elif tag == "col":
                self._read_columns(element)
            elif tag == "drawing":
                drawing = attributes(element).get("id")
            elif tag == "sheetFormatPr":
                with suppress(ValueError):
                    self.sizes.height = float(element.get("defaultRowHeight", self.sizes.height))
                    self.sizes.width = float(element.get("defaultColWidth", self.sizes.width))
            elif ":" in element.attrib["ref"]:
                first, last = element.attrib["ref"].split(":")
                self.builder.merge(Merge(*_cell_address(first), *_cell_address(last)))
        if drawing:
            with suppress(*UNREADABLE):
                for line, column, picture in floating_pictures(
                    archive, archive.links(part)[drawing][1], self.sizes
                ):
                    self.builder.add_picture(line, column, *picture)
        self._note_formulas()
        return self.builder.finish()

    def _read_columns(self, element: Element) -> None:
        last = min(int(element.get("max", 0)), limits.COLUMNS.most)
        columns = range(max(int(element.get("min", 1)) - 1, 0), last)
        if element.get("hidden") in _TRUE:
            self.grid.hidden_columns.update(columns)
        if len(self.sizes.widths) < limits.COLUMNS.most:
            with suppress(KeyError, ValueError):
                self.sizes.widths |= dict.fromkeys(columns, float(element.attrib["width"]))

    def _note_formulas(self) -> None:
        self.grid.formulas.update(self.formulas)
        # Some libraries save 0 for the value of every formula.
        values = (value for _, value in self.formulas.values())
        placeholders = self.book.never_calculated and all(value in (None, "0") for value in values)
        for address, (formula, value) in self.formulas.items():
            if value is None or placeholders:
                self.grid.uncached.add(address)
                self.builder.put(*address, f"={formula}")

    def _read_row(self, row: Element, line: int) -> None:
        if row.get("hidden") in _TRUE:
            self.grid.hidden_lines.add(line)
        if height := row.get("ht"):
            with suppress(ValueError):
                self.sizes.heights[line - 1] = float(height)
        column = -1
        for cell in row:
            reference, kind = cell.get("r"), cell.get("t", "n")
            column = _column_index(reference.rstrip("0123456789")) if reference else column + 1
            value = formula = inline = None
            for child in cell:
                if child.tag.endswith("}v"):
                    value = child.text or ("" if kind == "str" else None)
                elif child.tag.endswith("}is"):
                    value, inline = "", _text(child, self.book.styles)
                elif child.tag.endswith("}f"):
                    formula = child.text or ""
            if formula == "NA()":
                continue  # The designer's own way to say that a card has no such value.
            if (formula or value == "#VALUE!") and self._read_picture(cell, line, column, formula):
                continue
            if formula is not None:
                self.formulas[line, column] = formula, value
            if inline:
                self._put_text(line, column, inline, self._format(cell))
            elif value:
                self._put_value(line, column, value, kind, self._format(cell))

    def _format(self, cell: Element) -> CellFormat:
        return self.book.styles.formats.get(cell.get("s", "0"), _GENERAL)

    def _read_picture(self, cell: Element, line: int, column: int, formula: str | None) -> bool:
        """Whether the cell's value is a picture that the workbook holds."""
        call = _PICTURE_FORMULA.search(formula or "")
        if call and call[1]:
            picture = self.book.pictures.by_name(call[1])
        elif call or (cell.get("vm") and cell.findtext("{*}v") == "#VALUE!"):
            # Excel saves a picture that is placed in a cell as an error with metadata.
            picture = self.book.pictures.by_metadata(cell.get("vm", ""))
        else:
            return False
        self.builder.add_picture(line, column, *picture)
        return bool(picture[0])

    def _put_value(self, line: int, column: int, value: str, kind: str, look: CellFormat) -> None:
        if kind == "s":
            self._put_text(line, column, self.book.strings[int(value)], look)
        elif kind == "b":
            self.grid.booleans[line, column] = value in _TRUE
            self.builder.put_styled(line, column, "TRUE" if value in _TRUE else "FALSE", look.style)
        elif kind in ("n", "d"):
            number = float(value) if kind == "n" else _days(value, self.book.epoch)
            code = "yyyy-mm-dd" if kind == "d" and look.code == "General" else look.code
            shown = show_number(number, code, self.book.epoch)
            self.builder.put_styled(line, column, shown, look.style)
            if shown != value:
                self.builder.note_number(line, column, number, shown)
        else:
            look = CellFormat(style=look.style) if kind == "e" else look
            self._put_text(line, column, tidy(_unescaped(value)).strip(), look)

    def _put_text(self, line: int, column: int, text: _Text, look: CellFormat) -> None:
        if isinstance(text, str) and look.code == "General":
            self.builder.put_styled(line, column, text, look.style)
        else:
            runs = [(text, None)] if isinstance(text, str) else text
            styled = [StyledText(part, style or look.style) for part, style in runs]
            self.builder.put_text(line, column, styled, look.code, look.style)


def _days(written: str, epoch: datetime) -> float:
    moment = datetime.fromisoformat(written if "-" in written else f"{epoch.date()}T{written}")
    return (moment.replace(tzinfo=None) - epoch).total_seconds() / 86400
