"""OpenDocument workbooks, which save each cell's text as it is shown."""

from collections.abc import Iterator
from xml.etree.ElementTree import Element

from pnpress.core import limits
from pnpress.core.text_file import tidy
from pnpress.tabular.archive import Archive, attributes, local
from pnpress.tabular.grid import Grid
from pnpress.tabular.number_format import show_number
from pnpress.tabular.sheet import Sheet

_SPACING = {"s": " ", "tab": "\t", "line-break": "\n"}


def read_sheets(archive: Archive) -> list[Grid]:
    grids: list[Grid] = []
    hidden_styles = set()
    emphatic_styles: set[str] = set()
    sheet, line, column = Sheet(Grid(archive.file, [])), 1, 0
    spans: list[tuple[int, int, int]] = []
    for tag, element in archive.elements("content.xml", "style", "table-column", "table-row", "table"):
        given = attributes(element)
        hidden = given.get("visibility", "visible") != "visible"
        if tag == "style":
            if any(attributes(child).get("display") == "false" for child in element):
                hidden_styles.add(given["name"])
            if given.get("family") == "text" and any(map(_is_emphatic, element)):
                emphatic_styles.add(given["name"])
        elif tag == "table-column":
            first, column = column, min(column + _repeats(given, "columns-repeated"), limits.COLUMNS.most)
            sheet.grid.hidden_columns.update(range(first, column) if hidden else ())
        elif tag == "table-row":
            lines = range(line, line + _repeats(given, "rows-repeated"))
            _read_row(element, lines, sheet, spans, emphatic_styles)
            sheet.grid.hidden_lines.update(lines[:1] if hidden else ())
            line = lines.stop
        else:
            for span in spans:
                sheet.merge_down(*span)
            sheet.grid.sheet = given.get("name") or f"Sheet{len(grids) + 1}"
            sheet.grid.hidden = given.get("style-name") in hidden_styles
            grids.append(sheet.finish())
            limits.SHEETS.enforce(len(grids), archive.file)
            # A few bytes can repeat a cell a million times, so the sheets share one allowance.
            limits.CELLS.enforce(sum(grid.size for grid in grids), archive.file)
            sheet, line, column, spans = Sheet(Grid(archive.file, [])), 1, 0, []
    return grids


def _repeats(given: dict[str, str], what: str) -> int:
    return max(int(given.get(f"number-{what}", 1)), 1)


def _is_emphatic(properties: Element) -> bool:
    given = attributes(properties)
    return given.get("font-weight") == "bold" or given.get("font-style") == "italic"


def _read_row(
    row: Element, lines: range, sheet: Sheet, spans: list[tuple[int, int, int]], emphatic_styles: set[str]
) -> None:
    if row.find(".//{*}image") is not None and row.find(".//{*}object") is None:  # A chart is an object.
        sheet.grid.pictures.add(lines.start)
    column = 0
    for cell in row:
        given = attributes(cell)
        columns = range(column, column + _repeats(given, "columns-repeated"))
        column = columns.stop
        text = _shown(cell, given) if local(cell.tag) == "table-cell" else ""
        uncached = text is None and "formula" in given
        if uncached:
            text = "=" + given["formula"].partition("=")[2]
        if not text:
            continue
        runs = cell.iterfind("{*}p/{*}span") if emphatic_styles else ()
        if any(attributes(run).get("style-name") in emphatic_styles and run.text != text for run in runs):
            sheet.grid.styled.add((lines.start, columns.start))
        for line in lines:
            for index in columns:
                sheet.put(line, index, text)
                if uncached:
                    sheet.grid.uncached.add((line, index))
        if (rows := _repeats(given, "rows-spanned")) > 1:
            spans.append((lines.start, columns.start, lines.start + rows - 1))


def _shown(cell: Element, given: dict[str, str]) -> str | None:
    """The saved text, or, where a script saved only the value, that."""
    if paragraphs := [child for child in cell if local(child.tag) == "p"]:
        return tidy("\n".join("".join(_pieces(paragraph)) for paragraph in paragraphs)).strip()
    if given.get("value"):
        percentage = given.get("value-type") == "percentage"
        return show_number(float(given["value"]) * (100 if percentage else 1), "General") + "%" * percentage
    kinds = ("string-value", "date-value", "time-value", "boolean-value")
    return next((given[kind].strip() for kind in kinds if kind in given), None)


def _pieces(element: Element) -> Iterator[str]:
    yield element.text or ""
    for child in element:
        if local(child.tag) in _SPACING:
            yield _SPACING[local(child.tag)] * min(int(attributes(child).get("c", 1)), 100)
        else:
            yield from _pieces(child)
        yield child.tail or ""
