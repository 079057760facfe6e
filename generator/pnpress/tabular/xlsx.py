"""Excel workbooks, with each cell as Excel shows it."""

import posixpath
import re
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime
from functools import cache
from xml.etree.ElementTree import Element, ParseError

from pnpress.core import limits
from pnpress.core.text_file import tidy
from pnpress.tabular.archive import Archive, attributes
from pnpress.tabular.date_format import EPOCH_1900, EPOCH_1904
from pnpress.tabular.grid import Grid
from pnpress.tabular.number_format import BUILT_IN_FORMATS, show_number
from pnpress.tabular.sheet import Sheet

_ESCAPE = re.compile(r"_x(00[0-9A-Fa-f]{2})_")
_TRUE = ("1", "true")
_PICTURE_FORMULA = re.compile(r"\b(IMAGE|DISPIMG)\(")


@dataclass(frozen=True, slots=True)
class _Book:
    archive: Archive
    strings: list[tuple[str, bool]]
    """Each shared text, and whether it is partly bold or italic."""
    formats: list[str]
    """The number format of each cell style."""
    epoch: datetime
    never_calculated: bool
    """A script wrote the file, and asks for its formulas to be worked out when it is opened."""


def read_sheets(archive: Archive) -> list[Grid]:
    main = next((target for kind, target in _links(archive, "").values() if kind == "officeDocument"), "")
    links = _links(archive, main)
    parts = dict(links.values())
    tabs = []
    settings: dict[str, str] = {}
    for tag, element in archive.elements(main, "sheet", "workbookPr", "calcPr"):
        if tag == "sheet":
            tabs.append(attributes(element))
        else:
            settings |= attributes(element)
    limits.SHEETS.enforce(len(tabs), archive.file)
    strings = (
        archive.elements(parts["sharedStrings"], "si") if archive.has(parts.get("sharedStrings", "")) else ()
    )
    book = _Book(
        archive,
        [(_rich_text(element), _is_styled(element)) for _, element in strings],
        _formats(archive, parts["styles"]) if archive.has(parts.get("styles", "")) else [],
        EPOCH_1904 if settings.get("date1904") in _TRUE else EPOCH_1900,
        settings.get("fullCalcOnLoad") in _TRUE,
    )
    sheets = {links[tab["id"]][1]: tab for tab in tabs if links.get(tab["id"], ("",))[0] == "worksheet"}
    return [
        _read_sheet(
            book, part, Grid(archive.file, [], tab["name"], hidden=tab.get("state", "visible") != "visible")
        )
        for part, tab in sheets.items()
    ]


def _links(archive: Archive, part: str) -> dict[str, tuple[str, str]]:
    """The parts that `part` links to: by id, their kind and their path in the zip."""
    folder, name = posixpath.split(part)
    return {
        link.attrib["Id"]: (
            link.attrib["Type"].rpartition("/")[2],
            posixpath.normpath(posixpath.join(folder, link.attrib["Target"])).lstrip("/"),
        )
        for _, link in archive.elements(posixpath.join(folder, "_rels", f"{name}.rels"), "Relationship")
    }


def _formats(archive: Archive, part: str) -> list[str]:
    codes, used = dict(BUILT_IN_FORMATS), []
    for tag, element in archive.elements(part, "numFmts", "cellXfs"):
        if tag == "numFmts":
            codes |= {int(each.attrib["numFmtId"]): each.get("formatCode", "") for each in element}
        else:
            used = [int(style.get("numFmtId", 0)) for style in element]
    return [codes.get(number, "General") for number in used]


def _rich_text(element: Element) -> str:
    """Plain text or runs, but not the phonetic guides that may follow them."""
    if len(element) == 1 and not len(element[0]):
        return _clean(element[0].text or "")
    return _clean(
        "".join(part.text or "" for path in ("{*}t", "{*}r/{*}t") for part in element.iterfind(path))
    )


def _is_styled(element: Element) -> bool:
    """Whether its runs differ in weight or slant."""
    if len(element) < 2:
        return False
    looks = {
        tuple(
            any(mark.get("val", "1") in _TRUE for mark in run.iterfind(f"{{*}}rPr/{{*}}{tag}"))
            for tag in "bi"
        )
        for run in element.iterfind("{*}r")
        if run.findtext("{*}t", "").strip()
    }
    return len(looks) > 1


def _picture_lines(archive: Archive, drawing: str) -> set[int]:
    """The lines of the pictures that float over a sheet. Charts and shapes are not pictures."""
    return {
        int(anchor.findtext("{*}from/{*}row") or 0) + 1
        for _, anchor in archive.elements(drawing, "oneCellAnchor", "twoCellAnchor")
        if anchor.find(".//{*}pic") is not None
    }


def _clean(text: str) -> str:
    if "_x" in text:
        text = _ESCAPE.sub(lambda match: chr(int(match[1], 16)), text)
    return tidy(text).strip()


@cache
def _column_index(letters: str) -> int:
    if not re.fullmatch("[A-Z]{1,3}", letters):
        raise ValueError(letters)
    return sum((ord(letter) - ord("A") + 1) * 26**place for place, letter in enumerate(letters[::-1])) - 1


def _cell_address(reference: str) -> tuple[int, int]:
    letters = reference.rstrip("0123456789")
    return int(reference[len(letters) :]), _column_index(letters)


def _read_sheet(book: _Book, part: str, grid: Grid) -> Grid:
    sheet, line = Sheet(grid), 0
    formulas: dict[tuple[int, int], tuple[str, str | None]] = {}
    drawing = None
    for tag, element in book.archive.elements(part, "row", "mergeCell", "col", "drawing"):
        hidden = element.get("hidden") in _TRUE
        if tag == "row":
            line = int(element.get("r") or line + 1)
            _read_row(book, element, line, sheet, formulas)
            if hidden:
                grid.hidden_lines.add(line)
        elif tag == "mergeCell" and ":" in element.attrib["ref"]:
            first, last = element.attrib["ref"].split(":")
            sheet.merge_down(*_cell_address(first), _cell_address(last)[0])
        elif tag == "drawing":
            drawing = attributes(element).get("id")
        elif hidden:
            last_column = min(int(element.attrib["max"]), limits.COLUMNS.most)
            grid.hidden_columns.update(range(max(int(element.attrib["min"]) - 1, 0), last_column))
    if drawing:
        # A drawing that cannot be read is no reason to refuse the cards.
        with suppress(KeyError, ValueError, ParseError):
            grid.pictures |= _picture_lines(book.archive, _links(book.archive, part)[drawing][1])
    # Some libraries save 0 for the value of every formula.
    placeholders = book.never_calculated and all(value in (None, "0") for _, value in formulas.values())
    for address, (formula, value) in formulas.items():
        if _PICTURE_FORMULA.search(formula):
            grid.pictures.add(address[0])
        if value is None or placeholders:
            grid.uncached.add(address)
            sheet.put(*address, f"={formula}")
    return sheet.finish()


def _read_row(
    book: _Book,
    row: Element,
    line: int,
    sheet: Sheet,
    formulas: dict[tuple[int, int], tuple[str, str | None]],
) -> None:
    column = -1
    for cell in row:
        reference, kind = cell.get("r"), cell.get("t", "n")
        column = _column_index(reference.rstrip("0123456789")) if reference else column + 1
        value = formula = None
        is_styled = False
        for child in cell:
            if child.tag.endswith("}v"):
                value = child.text or ("" if kind == "str" else None)
            elif child.tag.endswith("}is"):
                value, kind = _rich_text(child), "inlineStr"
                is_styled = _is_styled(child)
            elif child.tag.endswith("}f"):
                formula = child.text or ""
        if formula is not None:
            formulas[line, column] = formula, value
        if not value:
            continue
        if kind == "s":
            text, is_styled = book.strings[int(value)]
        else:
            text = _shown(book, value, kind, cell)
        if text:
            sheet.put(line, column, text)
        if is_styled:
            sheet.grid.styled.add((line, column))
        # Excel saves a picture that is placed in a cell as an error with metadata.
        if value == "#VALUE!" and cell.get("vm"):
            sheet.grid.pictures.add(line)


def _shown(book: _Book, value: str, kind: str, cell: Element) -> str:
    if kind == "b":
        return "TRUE" if value in _TRUE else "FALSE"
    if kind == "inlineStr":
        return value
    if kind not in ("n", "d"):
        return _clean(value)
    style = int(cell.get("s", 0))
    code = book.formats[style] if style < len(book.formats) else "General"
    if kind == "n":
        return show_number(float(value), code, book.epoch)
    moment = datetime.fromisoformat(value if "-" in value else f"{book.epoch.date()}T{value}")
    days = (moment.replace(tzinfo=None) - book.epoch).total_seconds() / 86400
    return show_number(days, "yyyy-mm-dd" if code == "General" else code, book.epoch)
