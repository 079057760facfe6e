"""SVG's small languages: numbers, transforms, path data, shapes and style sheets."""

import math
import re
from collections.abc import Mapping
from xml.etree.ElementTree import Element

from fontTools.svgLib.path.parser import parse_path

from pnpress.scene import geometry
from pnpress.scene.model import Box, Matrix, Outline

_NUMBER = r"[+-]?(?:[0-9]+\.?[0-9]*|\.[0-9]+)(?:[eE][+-]?[0-9]+)?"
_NUMBERS = re.compile(_NUMBER)
_LENGTH = re.compile(rf"\s*({_NUMBER})\s*(px|pt|pc|mm|cm|in|%)?\s*")
_PIXELS = {None: 1, "px": 1, "pt": 96 / 72, "pc": 16, "mm": 96 / 25.4, "cm": 96 / 2.54, "in": 96}
_TRANSFORM = re.compile(r"([a-zA-Z]{1,12})\s*\(([^()]*)\)")
_SELECTOR = re.compile(r"[.#]?[\w-]+|\*")
SHAPES = ("path", "rect", "circle", "ellipse", "line", "polygon", "polyline")


class UnsupportedError(ValueError):
    """Valid SVG that cannot be drawn exactly as shapes."""


def finite(value: float) -> float:
    if not abs(value) < 1e9:
        raise ValueError(f"the number {value:g} is out of range")
    return value


def numbers(text: str) -> list[float]:
    return [finite(float(number)) for number in _NUMBERS.findall(text)]


def length(text: str, whole: float = 1) -> float:
    if not (match := _LENGTH.fullmatch(text[:100])):
        raise UnsupportedError(f"the length `{text[:20]}`")
    return finite(float(match[1]) * (whole / 100 if match[2] == "%" else _PIXELS[match[2]]))


def transform(text: str) -> Matrix:
    matrix = geometry.IDENTITY
    for name, arguments in _TRANSFORM.findall(text):
        step: Matrix
        match name, numbers(arguments):
            case "matrix", [a, b, c, d, e, f]:
                step = (a, b, c, d, e, f)
            case "translate", [x, *y] if len(y) < 2:
                step = geometry.translation(x, sum(y))
            case "scale", [x, *y] if len(y) < 2:
                step = (x, 0, 0, y[0] if y else x, 0, 0)
            case "rotate", [degrees, *centre] if len(centre) in (0, 2):
                step = geometry.rotation(degrees, *centre)
            case "skewX", [degrees]:
                step = (1, 0, math.tan(math.radians(degrees)), 1, 0, 0)
            case "skewY", [degrees]:
                step = (1, math.tan(math.radians(degrees)), 0, 1, 0, 0)
            case _:
                raise ValueError(f"`{name}({arguments[:40]})` is not a transform")
        matrix = geometry.compose(step, matrix)
    finite(sum(map(abs, matrix)))
    return matrix


# The parser loses its place if a path draws on after closing; an explicit move restores it.
_AFTER_CLOSE = re.compile(r"[zZ](?=\s*[lhvcsqtaLHVCSQTA])")


def outline(tag: str, attributes: Mapping[str, str], view: Box) -> Outline:
    def across(name: str) -> float:
        return length(attributes.get(name, "0"), view.width)

    def down(name: str) -> float:
        return length(attributes.get(name, "0"), view.height)

    if tag == "path":
        pen = geometry.OutlinePen()
        try:
            parse_path(_AFTER_CLOSE.sub("zm0 0", attributes.get("d", "")), pen)
        except (IndexError, TypeError, ArithmeticError):
            raise ValueError("a path's data is malformed") from None
        finite(max((abs(value) for _, values in pen.segments for value in values), default=0))
        return tuple(pen.segments)
    if tag == "rect":
        rx, ry = across("rx") or down("ry"), down("ry") or across("rx")
        box = Box(across("x"), down("y"), across("width"), down("height"))
        return geometry.rectangle(box, rx, ry) if min(box.width, box.height) > 0 else ()
    if tag in ("circle", "ellipse"):
        rx, ry = (across("r"),) * 2 if tag == "circle" else (across("rx"), down("ry"))
        box = Box(across("cx") - rx, down("cy") - ry, 2 * rx, 2 * ry)
        return geometry.ellipse(box) if rx > 0 and ry > 0 else ()
    if tag == "line":
        return geometry.polyline([(across("x1"), down("y1")), (across("x2"), down("y2"))])
    values = numbers(attributes.get("points", ""))
    return geometry.polyline(list(zip(values[::2], values[1::2], strict=False)), closed=tag == "polygon")


def _declarations(text: str) -> dict[str, str]:
    pairs = (declaration.partition(":") for declaration in text.split(";"))
    return {name.strip(): value.replace("!important", "").strip() for name, colon, value in pairs if colon}


class StyleSheet:
    """Rules for a tag, a class or an id, as drawing programs write them."""

    def __init__(self, text: str) -> None:
        self._rules: dict[str, list[tuple[int, dict[str, str]]]] = {}
        self._matched: dict[tuple[str, ...], dict[str, str]] = {}
        first, *commented = text.split("/*")
        bare = first + "".join(piece.partition("*/")[2] for piece in commented)
        for order, rule in enumerate(bare.split("}")[:-1]):
            selectors, _, body = rule.partition("{")
            declarations = _declarations(body)
            for selector in map(str.strip, selectors.split(",")):
                if not _SELECTOR.fullmatch(selector):
                    raise UnsupportedError(f"the CSS selector `{selector[:40]}`")
                self._rules.setdefault(selector, []).append((order, declarations))

    def _matching(self, selectors: tuple[str, ...]) -> dict[str, str]:
        if selectors not in self._matched:
            rules = {order: found for one in set(selectors) for order, found in self._rules.get(one, [])}
            self._matched[selectors] = {
                name: value for order in sorted(rules) for name, value in rules[order].items()
            }
        return self._matched[selectors]

    def properties(self, element: Element, tag: str) -> dict[str, str]:
        """An element's own attributes, with its rules and then its `style` laid over them."""
        own = dict(element.attrib)
        if self._rules:
            classes = [f".{name}" for name in own.get("class", "").split()]
            for selectors in (["*"], [tag], classes, [f"#{own.get('id')}"]):
                own |= self._matching(tuple(selectors))
        return own | _declarations(own["style"]) if "style" in own else own
