"""SVG art, read into shapes. What lies outside the subset in docs/layouts.md is reported, never guessed."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from itertools import islice
from pathlib import Path
from typing import Literal
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

from pnpress.art import svg_syntax
from pnpress.art.bitmaps import BAD_IMAGE
from pnpress.art.svg_syntax import UnsupportedError, length, numbers
from pnpress.core import limits
from pnpress.core.findings import GameError, Rule
from pnpress.scene import geometry
from pnpress.scene.colours import css_colour
from pnpress.scene.model import Box, Colour, Gradient, Group, Item, Matrix, Outline, Segment, Shape

UNSUPPORTED_SVG = Rule(
    "unsupported-svg",
    "error",
    "An SVG uses something that would not print as it looks in an editor: text, embedded images, masks, "
    "patterns, filters, markers, dash offsets, scripts, links to other files, or opacity on a group or a "
    "gradient stop.",
)
CURRENT_COLOUR = "currentColor"
"""Stands in for a colour until the art is placed, and tinted."""

_NAMESPACE = "{http://www.w3.org/2000/svg}"
_XLINK = "{http://www.w3.org/1999/xlink}href"
_UNDRAWN = {"defs", "title", "desc", "metadata", "style", "symbol", "clipPath", "mask", "pattern", "marker"}
_UNDRAWN |= {"filter", "linearGradient", "radialGradient"}
_REFUSED = (
    "mask",
    "filter",
    "marker",
    "marker-start",
    "marker-mid",
    "marker-end",
    "vector-effect",
    "mix-blend-mode",
    "transform-origin",
)
_INHERITED = {
    "fill": "black",
    "stroke": "none",
    "stroke-width": "1",
    "fill-rule": "",
    "color": CURRENT_COLOUR,
}
_INHERITED |= {"stroke-linecap": "", "stroke-linejoin": "", "stroke-dasharray": "", "paint-order": ""}
_INHERITED |= {"fill-opacity": "1", "stroke-opacity": "1", "visibility": "", "stroke-dashoffset": ""}
_CONDITIONS = {"requiredExtensions", "systemLanguage"}
_CAPS: dict[str, Literal["round", "square"]] = {"round": "round", "square": "square"}
_JOINS: dict[str, Literal["round", "bevel"]] = {"round": "round", "bevel": "bevel"}
_REFERENCE = re.compile(r"""(?:url\(\s*['"]?)?#([^'")\s]+)""")


@dataclass(frozen=True, eq=False)
class Vector:
    view: Box
    items: tuple[Item, ...]


def read_svg(data: bytes, path: Path) -> Vector:
    try:
        return _Reader(ElementTree.fromstring(data), path).read()
    except UnsupportedError as error:
        hint = "convert text and effects to plain paths, or export the picture as a PNG"
        raise GameError(
            UNSUPPORTED_SVG.at(path, f"{path.name} uses {error}, which is not drawn", hint)
        ) from None
    except (ElementTree.ParseError, ValueError, LookupError, ArithmeticError) as error:
        hint = "open it in a drawing program and save it as plain SVG"
        raise GameError(BAD_IMAGE.at(path, f"{path.name} is not valid SVG: {error}", hint)) from None


def _tag(element: Element) -> str:
    return element.tag.removeprefix(_NAMESPACE)


def _view_box(element: Element) -> Box | None:
    values = numbers(element.get("viewBox", ""))
    return Box(*values) if len(values) == 4 and min(values[2:]) > 0 else None


class _Reader:
    def __init__(self, root: Element, path: Path) -> None:
        if _tag(root) != "svg":
            raise ValueError("it has no <svg> element")
        self._root, self._path, self._visited = root, path, 0
        self._data = 0
        self._outlines: dict[Element, Outline] = {}
        self._by_id = {element.get("id"): element for element in root.iter()}
        self._sheet = svg_syntax.StyleSheet("".join(e.text or "" for e in root.iter() if _tag(e) == "style"))
        size = (length(root.get(side, "0"), 0) for side in ("width", "height"))
        self._view = _view_box(root) or Box(0, 0, *size)
        if min(self._view[2:]) <= 0:
            raise ValueError("it has neither a viewBox nor a width and height")

    def read(self) -> Vector:
        return Vector(self._view, tuple(self._draw(self._root, _INHERITED, 0)))

    def _properties(self, element: Element) -> dict[str, str]:
        """Counted at every use, so that a small file cannot ask for endless work."""
        own = self._sheet.properties(element, _tag(element))
        self._data += len(own) + sum(map(len, own.values()))
        limits.SVG_DATA.enforce(self._data, self._path)
        return own

    def _outline(self, element: Element, own: Mapping[str, str]) -> Outline:
        if element not in self._outlines:
            self._outlines[element] = svg_syntax.outline(_tag(element), own, self._view)
        return self._outlines[element]

    def _target(self, reference: str) -> Element:
        if not (match := _REFERENCE.match(reference.strip())):
            raise UnsupportedError(f"a link to another file, `{reference[:60]}`")
        if match[1] not in self._by_id:
            raise ValueError(f"nothing has the id `{match[1]}`")
        return self._by_id[match[1]]

    def _draw(
        self, element: Element, inherited: Mapping[str, str], depth: int, used: bool = False
    ) -> list[Item]:
        tag = _tag(element)
        self._visited += 1
        limits.SVG_ELEMENTS.enforce(self._visited, self._path)
        if tag.startswith("{") or (tag in _UNDRAWN and not (used and tag == "symbol")):
            return []  # An editor's own data, or something drawn only by reference.
        limits.NESTING.enforce(depth, self._path)
        own = self._properties(element)
        if own.get("display") == "none":
            return []
        for name in _REFUSED:
            if own.get(name, "none") not in ("none", "normal"):
                raise UnsupportedError(f"`{name}`")
        style = {
            name: own[name] if own.get(name, "inherit") != "inherit" else inherited[name]
            for name in inherited
        }
        matrix = svg_syntax.transform(own["transform"]) if "transform" in own else None
        opacity = length(own.get("opacity", "1"))
        if tag in svg_syntax.SHAPES:
            shifted = "pathLength" in own or any(numbers(style["stroke-dashoffset"][:200]))
            if shifted and any(numbers(style["stroke-dasharray"][:200])):
                raise UnsupportedError("a dash offset")
            items = self._paint(self._outline(element, own), style, opacity)
        elif opacity < 1:
            raise UnsupportedError("opacity on a group")
        elif tag == "use":
            target = self._target(element.get("href") or element.get(_XLINK, ""))
            items = [Group(tuple(self._draw(target, style, depth + 1, True)), self._use_matrix(own, target))]
        elif tag == "switch":  # Only its first child that asks nothing of the viewer is drawn.
            plain = (
                child
                for child in element
                if _tag(child) not in _UNDRAWN and not _CONDITIONS & {*child.attrib}
            )
            self._visited += len(element)
            items = [item for child in islice(plain, 1) for item in self._draw(child, style, depth + 1)]
        elif tag in ("g", "a", "symbol") or element is self._root:
            items = [item for child in element for item in self._draw(child, style, depth + 1)]
        else:
            raise UnsupportedError(f"<{tag}>")
        clip = self._clip(own["clip-path"]) if own.get("clip-path", "none") != "none" else None
        if clip == ():
            return []
        return [Group(tuple(items), matrix, clip)] if matrix or clip else items

    def _use_matrix(self, own: Mapping[str, str], target: Element) -> Matrix:
        x, y = length(own.get("x", "0"), self._view.width), length(own.get("y", "0"), self._view.height)
        if not (view := _view_box(target)):
            return geometry.translation(x, y)
        width = length(own.get("width", "100%"), self._view.width)
        height = length(own.get("height", "100%"), self._view.height)
        scale = min(width / view.width, height / view.height)
        x += (width - view.width * scale) / 2 - view.x * scale
        return (scale, 0, 0, scale, x, y + (height - view.height * scale) / 2 - view.y * scale)

    def _clip(self, reference: str) -> Outline:
        path = self._target(reference)
        clip: list[Segment] = []
        self._visited += len(path)
        self._properties(path)
        for child in path:
            own = self._properties(child)
            plain = path.get("clipPathUnits") != "objectBoundingBox" and "clip-path" not in own
            if _tag(child) not in svg_syntax.SHAPES or own.get("clip-rule") == "evenodd" or not plain:
                raise UnsupportedError("a clip path that is not made of plain shapes")
            matrix = svg_syntax.transform(path.get("transform", "") + own.get("transform", ""))
            clip += geometry.transformed(self._outline(child, own), matrix)
        return tuple(clip)

    def _paint(self, outline: Outline, style: Mapping[str, str], opacity: float) -> list[Item]:
        if not outline or style["visibility"] in ("hidden", "collapse"):
            return []
        if style["stroke"].startswith("url"):
            raise UnsupportedError("a gradient or pattern on a stroke")
        gradient = style["fill"].startswith("url")
        fill = self._gradient(style["fill"], outline) if gradient else _colour(style["fill"], style)
        width = length(style["stroke-width"], self._view.width)
        shape = Shape(
            outline,
            fill,
            _colour(style["stroke"], style) if width > 0 else None,
            width,
            tuple(map(abs, numbers(style["stroke-dasharray"][:200]))),
            _CAPS.get(style["stroke-linecap"], "butt"),
            _JOINS.get(style["stroke-linejoin"], "miter"),
            style["fill-rule"] == "evenodd",
            opacity * length(style["fill-opacity"]),
        )
        stroke_opacity = opacity * length(style["stroke-opacity"])
        stroke_first = style["paint-order"].startswith("stroke")
        shapes = [shape]
        if stroke_first or stroke_opacity != shape.opacity:
            shapes = [shape._replace(stroke=None), shape._replace(fill=None, opacity=stroke_opacity)]
        return [
            one
            for one in shapes[:: -1 if stroke_first else 1]
            if (one.fill or one.stroke) and one.opacity > 0
        ]

    def _gradient(self, reference: str, outline: Outline) -> Gradient | Colour | None:
        chain = [self._target(reference)]
        while link := chain[-1].get("href") or chain[-1].get(_XLINK):
            limits.NESTING.enforce(len(chain), self._path)
            chain.append(self._target(link))
        kind = _tag(chain[0])
        own = {
            name: value for element in reversed(chain) for name, value in self._properties(element).items()
        }
        if not kind.endswith("Gradient") or own.get("spreadMethod", "pad") != "pad":
            raise UnsupportedError("a pattern or a repeating gradient")
        stops: list[tuple[float, Colour]] = []
        for element in next((link for link in chain if len(link)), []):
            stop = self._properties(element)
            if length(stop.get("stop-opacity", "1")) < 1:
                raise UnsupportedError("opacity on a gradient stop")
            offset = min(1, max(length(stop.get("offset", "0")), stops[-1][0] if stops else 0))
            stops.append((offset, css_colour(stop.get("stop-color", "black"))))
        self._visited += len(stops)
        if len(stops) < 2:
            return stops[0][1] if stops else None
        matrix, whole = svg_syntax.transform(own.get("gradientTransform", "")), self._view
        if own.get("gradientUnits") != "userSpaceOnUse":
            box, whole = geometry.bounds(geometry.points_of(outline)), Box(0, 0, 1, 1)
            matrix = geometry.compose(matrix, (box.width, 0, 0, box.height, box.x, box.y))
        given = {
            "x1": "0",
            "y1": "0",
            "x2": "100%",
            "y2": "0",
            "cx": "50%",
            "cy": "50%",
            "r": "50%",
            "fr": "0",
        } | own
        given = {"fx": given["cx"], "fy": given["cy"]} | given
        names = ("x1", "y1", "x2", "y2") if kind == "linearGradient" else ("fx", "fy", "fr", "cx", "cy", "r")
        values = tuple(length(given[name], whole.height if "y" in name else whole.width) for name in names)
        return Gradient(values, tuple(stops), matrix)


def _colour(text: str, style: Mapping[str, str]) -> Colour | None:
    if text.strip().lower() == CURRENT_COLOUR.lower():
        return CURRENT_COLOUR if style["color"] == CURRENT_COLOUR else css_colour(style["color"])
    return None if text.strip() in ("none", "transparent") else css_colour(text)
