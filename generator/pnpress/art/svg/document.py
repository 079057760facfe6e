"""An SVG file as a tree of elements, and the findings for one that cannot be drawn."""

import re
from pathlib import Path
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

from pnpress.art.bitmaps import BAD_IMAGE
from pnpress.art.svg.syntax import length, numbers
from pnpress.core.findings import GameError, Rule
from pnpress.scene.model import Box

UNSUPPORTED_SVG = Rule(
    "unsupported-svg",
    "error",
    "An SVG uses something that would not print as it looks in an editor: flowed text, HTML, a mesh "
    "gradient, a letter that no font has, or a part of another SVG file.",
)
NAMESPACE = "{http://www.w3.org/2000/svg}"
XLINK = "{http://www.w3.org/1999/xlink}href"
_PRINTED_LENGTH = re.compile(r"[0-9]{1,5}(\.[0-9]{1,20})?(mm|cm|in|pt)")
_DECLARED_ENCODING = re.compile(rb"""<\?xml[^>]{0,80}encoding=["']([\w-]{1,30})""")


def tag_of(element: Element) -> str:
    """An SVG element's name. Those of other vocabularies, such as an editor's own, start with `{`."""
    return element.tag.removeprefix(NAMESPACE)


def link_of(element: Element) -> str:
    return (element.get("href") or element.get(XLINK, "")).strip()


def view_box(element: Element) -> Box | None:
    values = numbers(element.get("viewBox", ""))
    return Box(*values) if len(values) == 4 and min(values[2:]) > 0 else None


def page_of(root: Element) -> Box | None:
    """The part of the drawing that is shown, or None where the file does not say."""
    page = view_box(root) or Box(0, 0, *(length(root.get(side, "0"), 0) for side in ("width", "height")))
    return page if min(page[2:]) > 0 else None


def stated_size(root: Element) -> tuple[float, float] | None:
    """The width and height in points, where both are given in a printer's units."""
    sides = root.get("width", "").strip(), root.get("height", "").strip()
    if not all(_PRINTED_LENGTH.fullmatch(side) for side in sides):
        return None
    return length(sides[0]) * 72 / 96, length(sides[1]) * 72 / 96


def parse(data: bytes, path: Path) -> Element:
    try:
        try:
            root = ElementTree.fromstring(data)
        except ValueError:  # The parser itself reads no multi-byte encodings, such as Shift JIS.
            declared = _DECLARED_ENCODING.match(data)
            root = ElementTree.fromstring(data.decode(declared[1].decode() if declared else "utf-8"))
    except (ElementTree.ParseError, ValueError, LookupError) as error:
        raise invalid(path, error) from None
    if tag_of(root) != "svg":
        raise invalid(path, "it has no <svg> element")
    return root


def invalid(path: Path, why: object) -> GameError:
    hint = "open it in a drawing program and save it as plain SVG"
    return GameError(BAD_IMAGE.at(path, f"{path.name} is not valid SVG: {why}", hint))


def unsupported(path: Path, what: str, hint: str = "export the picture as a PNG") -> GameError:
    return GameError(UNSUPPORTED_SVG.at(path, f"{path.name} uses {what}, which is not drawn", hint))
