"""OpenDocument workbooks, which save each cell's text as it is shown."""

import base64
import posixpath
from bisect import bisect_right
from collections.abc import Iterator
from contextlib import suppress
from xml.etree.ElementTree import Element, ParseError

from pnpress.core import limits
from pnpress.core.text_file import tidy
from pnpress.tabular.grid import Address, Grid, Merge, Style, StyledText
from pnpress.tabular.number_format import show_number
from pnpress.tabular.workbook.archive import Archive, PasswordError, attributes, local
from pnpress.tabular.workbook.grid_builder import GridBuilder, belongs_to_next
from pnpress.tabular.workbook.ods_styles import Styles, millimetres
from pnpress.tabular.workbook.styled_text import PLAIN

_SPACING = {"s": " ", "tab": "\t", "line-break": "\n"}
_TRUTHS = {"of:=TRUE()": True, "of:=FALSE()": False}
_MANIFEST = "META-INF/manifest.xml"


def read_sheets(archive: Archive) -> list[Grid]:
    if archive.has(_MANIFEST) and b"encryption-data" in archive.read(_MANIFEST):
        raise PasswordError
    styles = Styles()
    with suppress(KeyError, ParseError):
        for _, element in archive.elements("styles.xml", "style"):
            styles.add(element)
    grids: list[Grid] = []
    sheet = _SheetReader(archive, styles)
    for tag, element in archive.elements(
        "content.xml", "style", "shapes", "table-column", "table-row", "table"
    ):
        if tag == "style":
            styles.add(element)
        elif tag == "shapes":
            sheet.page_frames += _picture_frames(element)
        elif tag == "table-column":
            sheet.read_columns(element)
        elif tag == "table-row":
            sheet.read_rows(element)
        else:
            given = attributes(element)
            sheet.grid.sheet = given.get("name") or f"Sheet{len(grids) + 1}"
            sheet.grid.hidden = styles.get("table", given.get("style-name"), "display") == "false"
            grids.append(sheet.finish())
            limits.SHEETS.enforce(len(grids), archive.file)
            # A few bytes can repeat a cell a million times, so the sheets share one allowance.
            cells = (max(grid.size, len(grid.formulas), len(grid.numbers)) for grid in grids)
            limits.CELLS.enforce(sum(cells), archive.file)
            sheet = _SheetReader(archive, styles)
    return grids


class _Axis:
    """The rows or the columns of a sheet, as stretches of equal size in millimetres."""

    def __init__(self) -> None:
        self.count = 0
        self._length = 0.0
        self._stretches: list[tuple[float, int, float]] = []

    def extend(self, count: int, size: float) -> range:
        if size > 0:
            self._stretches.append((self._length, self.count, size))
            self._length += count * size
        self.count += count
        return range(self.count - count, self.count)

    def position(self, index: int) -> float:
        at = bisect_right(self._stretches, index, key=lambda stretch: stretch[1])
        start, first, size = self._stretches[at - 1] if at else (0, 0, 0)
        return start + (index - first) * size

    def index(self, position: float, extent: float) -> int:
        """The row or column of a picture that starts at `position`."""
        at = bisect_right(self._stretches, position, key=lambda stretch: stretch[0])
        if not at:
            return 0
        start, first, size = self._stretches[at - 1]
        whole, offset = divmod(position - start, size)
        return first + int(whole) + belongs_to_next(offset, size, extent)


class _SheetReader:
    def __init__(self, archive: Archive, styles: Styles) -> None:
        self.archive, self.styles = archive, styles
        self.grid = Grid(archive.file, [])
        self.builder = GridBuilder(self.grid)
        self.rows, self.columns = _Axis(), _Axis()
        self.column_styles: dict[int, str] = {}
        self.merges: list[Merge] = []
        self.page_frames: list[Element] = []
        self.noted = 0

    def read_columns(self, element: Element) -> None:
        given = attributes(element)
        hidden = given.get("visibility", "visible") != "visible"
        width = millimetres(self.styles.get("table-column", given.get("style-name"), "column-width"))
        columns = self.columns.extend(_repeats(given, "columns-repeated"), 0 if hidden else width)
        columns = range(columns.start, min(columns.stop, limits.COLUMNS.most))
        self.grid.hidden_columns.update(columns if hidden else ())
        self.column_styles |= dict.fromkeys(columns, given.get("default-cell-style-name", "Default"))

    def read_rows(self, row: Element) -> None:
        given = attributes(row)
        hidden = given.get("visibility", "visible") != "visible"
        height = millimetres(self.styles.get("table-row", given.get("style-name"), "row-height"))
        rows = self.rows.extend(_repeats(given, "rows-repeated"), 0 if hidden else height)
        lines = range(rows.start + 1, rows.stop + 1)
        self.grid.hidden_lines.update(lines[:1] if hidden else ())
        has_pictures = row.find(".//{*}image") is not None
        column = 0
        for cell in row:
            own = attributes(cell)
            columns = range(column, column + _repeats(own, "columns-repeated"))
            column = columns.stop
            for frame in _picture_frames(cell) if has_pictures else ():
                place = attributes(frame)
                width = self.columns.position(columns.start + 1) - self.columns.position(columns.start)
                down = belongs_to_next(millimetres(place.get("y")), height, millimetres(place.get("height")))
                across = belongs_to_next(millimetres(place.get("x")), width, millimetres(place.get("width")))
                self._add_picture(
                    frame, lines.start + (down and height > 0), columns.start + (across and width > 0)
                )
            if local(cell.tag) == "table-cell":
                style_name = own.get("style-name") or given.get("default-cell-style-name")
                self._read_cell(cell, own, lines, columns, style_name)

    def _read_cell(
        self, cell: Element, given: dict[str, str], lines: range, columns: range, style_name: str | None
    ) -> None:
        down, across = _repeats(given, "rows-spanned"), _repeats(given, "columns-spanned")
        if down > 1 or across > 1:
            self.merges.append(Merge(lines[0], columns[0], lines[0] + down - 1, columns[0] + across - 1))
        if given.get("formula", "").endswith(":=NA()"):
            return  # The designer's own way to say that a card has no such value.
        paragraphs = [child for child in cell if local(child.tag) == "p"]
        bare = None if paragraphs else _bare_value(given)
        uncached = not paragraphs and bare is None and "formula" in given
        if uncached:
            bare = "=" + given["formula"].partition("=")[2]
        if not paragraphs and bare is None:
            return
        if len(paragraphs) == 1 and not len(paragraphs[0]):
            bare = paragraphs[0].text or ""
        shown = "".join(run.text for run in self._paragraphs(paragraphs, PLAIN)) if bare is None else bare
        if shown := tidy(shown).strip():
            self._put(paragraphs if bare is None else shown, lines, columns, style_name)
        if "formula" in given or "boolean-value" in given or given.get("value", shown) != shown:
            self.noted += len(lines) * len(columns)
            limits.CELLS.enforce(self.noted, self.grid.place(lines.start))
            for address in ((line, column) for line in lines for column in columns):
                self._note_value(address, given, shown, uncached=uncached)

    def _put(self, text: str | list[Element], lines: range, columns: range, style_name: str | None) -> None:
        for column in columns:
            style = self.styles.applied("table-cell", style_name or self.column_styles.get(column), PLAIN)
            if isinstance(text, str):
                for line in lines:
                    self.builder.put_styled(line, column, text, style)
            else:
                runs = self._paragraphs(text, style)
                for line in lines:
                    self.builder.put_runs(line, column, runs)

    def _note_value(self, address: Address, given: dict[str, str], shown: str, *, uncached: bool) -> None:
        if "formula" in given:
            self.grid.formulas.add(address)
        if uncached:
            self.grid.uncached.add(address)
        elif "boolean-value" in given:
            self.grid.booleans[address] = given["boolean-value"] == "true"
        elif given.get("formula") in _TRUTHS:
            self.grid.booleans[address] = _TRUTHS[given["formula"]]
        elif "value" in given:
            with suppress(ValueError):
                self.builder.note_number(*address, float(given["value"]), shown)

    def _paragraphs(self, paragraphs: list[Element], style: Style) -> list[StyledText]:
        return [run for each in paragraphs for run in (StyledText("\n", style), *self._runs(each, style))][1:]

    def _runs(self, element: Element, style: Style) -> Iterator[StyledText]:
        if local(element.tag) == "span":
            style = self.styles.applied("text", attributes(element).get("style-name"), style)
        yield StyledText(element.text or "", style)
        for child in element:
            if space := _SPACING.get(local(child.tag)):
                yield StyledText(space * min(int(attributes(child).get("c", 1)), 100), style)
            else:
                yield from self._runs(child, style)
            yield StyledText(child.tail or "", style)

    def _add_picture(self, frame: Element, line: int, column: int) -> None:
        """A frame lists its picture first, and then any copies in simpler formats."""
        image = next(frame.iterfind("{*}image"))
        name, data = attributes(image).get("href", ""), None
        with suppress(KeyError, ValueError):
            data = self.archive.read(name) if name else base64.b64decode(image.findtext("{*}binary-data", ""))
        self.builder.add_picture(line, column, data, posixpath.splitext(name)[1])

    def finish(self) -> Grid:
        for merge in self.merges:
            self.builder.merge(merge)
        for frame in self.page_frames:
            x, y, width, height = (
                millimetres(attributes(frame).get(key)) for key in ("x", "y", "width", "height")
            )
            self._add_picture(frame, self.rows.index(y, height) + 1, self.columns.index(x, width))
        return self.builder.finish()


def _picture_frames(holder: Element) -> list[Element]:
    """A chart is an object, saved with a picture of itself."""
    frames = holder.iterfind(".//{*}frame")
    return [each for each in frames if each.find("{*}image") is not None and each.find("{*}object") is None]


def _repeats(given: dict[str, str], what: str) -> int:
    count = given.get(f"number-{what}") if given else None
    return min(max(int(count), 1), 2**31) if count else 1


def _bare_value(given: dict[str, str]) -> str | None:
    """The value of a cell that a script saved with no text."""
    if given.get("value"):
        percentage = given.get("value-type") == "percentage"
        return show_number(float(given["value"]) * (100 if percentage else 1), "General") + "%" * percentage
    kinds = ("string-value", "date-value", "time-value", "boolean-value")
    return next((given[kind].strip() for kind in kinds if kind in given), None)
