"""A Word document's paragraphs, lists and tables, as lines of Markdown."""

import io
import re
import zipfile
import zlib
from collections.abc import Iterator
from pathlib import Path
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

from pnpress.core import limits

# Deleted text, a text box's second copy for old readers, and a paragraph's settings, which have tabs too.
_UNSAID = ("del", "moveFrom", "Fallback", "pPr", "txbxContent")
_CHARACTERS = {"tab": "\t", "br": "\n", "cr": "\n", "noBreakHyphen": "-"}
_HEADING_STYLE = re.compile(r"heading ?([1-6])|title", re.IGNORECASE)


def read_docx(data: bytes, path: Path) -> str | None:
    """None if the file is damaged, or is another kind of archive."""
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            document, styles, numbering = (
                _parse(archive, f"word/{name}.xml", path) for name in ("document", "styles", "numbering")
            )
        body = _child(document, "body")
        return None if body is None else "\n".join(_Body(styles, numbering).lines(body))
    except RecursionError:
        limits.NESTING.enforce(float("inf"), path)
    except (
        zipfile.BadZipFile,
        ElementTree.ParseError,
        zlib.error,
        OSError,
        EOFError,
        RuntimeError,
        ValueError,
    ):
        pass
    return None


def _parse(archive: zipfile.ZipFile, name: str, path: Path) -> Element:
    if name not in archive.NameToInfo:
        return Element("absent")
    limits.DOCX_BYTES.enforce(archive.getinfo(name).file_size, path)
    return ElementTree.fromstring(archive.read(name))


class _Body:
    def __init__(self, styles: Element, numbering: Element) -> None:
        self._styles = {_attribute(style, "styleId"): style for style in _children(styles, "style")}
        formats = {
            _attribute(each, "abstractNumId"): _value(each, "lvl", "numFmt")
            for each in _children(numbering, "abstractNum")
        }
        self._numbered = {
            _attribute(each, "numId")
            for each in _children(numbering, "num")
            if formats.get(_value(each, "abstractNumId")) == "decimal"
        }
        self._steps: dict[tuple[str, str], int] = {}

    def lines(self, parent: Element) -> Iterator[str]:
        for element in parent:
            tag = _tag(element)
            if tag == "p":
                text = "".join(_text(element)).strip()
                yield text and self._marker(element) + text
            elif tag == "tr":
                cells = (self._cell(cell) for cell in _children(element, "tc"))
                yield f"| {' | '.join(cells)} |"
                continue
            if tag not in ("del", "moveFrom", "Fallback"):
                yield from self.lines(element)

    def _cell(self, cell: Element) -> str:
        paragraphs = ("".join(_text(each)) for each in cell.iter() if _tag(each) == "p")
        return " ".join("; ".join(filter(str.strip, paragraphs)).replace("|", "/").split())

    def _marker(self, paragraph: Element) -> str:
        style = self._styles.get(_value(paragraph, "pPr", "pStyle"), Element("absent"))
        if heading := _HEADING_STYLE.fullmatch(_value(style, "name") or _value(paragraph, "pPr", "pStyle")):
            return "#" * int(heading[1] or 1) + " "
        listed = _value(paragraph, "pPr", "numPr", "numId") or _value(style, "pPr", "numPr", "numId")
        if listed in ("", "0"):
            return ""
        level = _value(paragraph, "pPr", "numPr", "ilvl")
        indent = "  " * int(level) if re.fullmatch("[0-8]", level) else ""
        self._steps[listed, level] = step = self._steps.get((listed, level), 0) + 1
        return indent + (f"{step}. " if listed in self._numbered and not indent else "- ")


def _text(parent: Element) -> Iterator[str]:
    for element in parent:
        tag = _tag(element)
        if tag == "t":
            yield element.text or ""
        elif tag in _CHARACTERS:
            yield _CHARACTERS[tag]
        elif tag not in _UNSAID and not _is_struck(element):
            yield from _text(element)


def _is_struck(run: Element) -> bool:
    marks = (_child(run, "rPr", name) for name in ("strike", "dstrike", "vanish"))
    return any(mark is not None and _attribute(mark, "val") not in ("0", "false") for mark in marks)


def _tag(element: Element) -> str:
    return element.tag.rpartition("}")[2]


def _children(parent: Element, tag: str) -> Iterator[Element]:
    return (element for element in parent if _tag(element) == tag)


def _child(parent: Element, tag: str, *deeper: str) -> Element | None:
    child = next(_children(parent, tag), None)
    return _child(child, *deeper) if deeper and child is not None else child


def _attribute(element: Element, name: str) -> str:
    return next((value for key, value in element.items() if key.rpartition("}")[2] == name), "")


def _value(parent: Element, *tags: str) -> str:
    child = _child(parent, *tags)
    return "" if child is None else _attribute(child, "val")
