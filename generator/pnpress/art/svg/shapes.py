"""The SVG that can be drawn exactly as vectors, read into shapes."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from itertools import islice
from pathlib import Path
from typing import Literal
from xml.etree.ElementTree import Element

from pnpress.art.svg import syntax
from pnpress.art.svg.document import invalid, link_of, page_of, parse, tag_of, view_box
from pnpress.art.svg.syntax import UnsupportedError, length, numbers
from pnpress.core import limits
from pnpress.scene import geometry
from pnpress.scene.colours import alpha, css_colour, with_alpha
from pnpress.scene.extents import extent
from pnpress.scene.model import Box, Colour, Gradient, Group, Item, Matrix, Outline, Segment, Shape

CURRENT_COLOUR = "currentColor"
"""Stands in for a colour until the art is placed, and tinted."""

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
_USUAL_PAGE = Box(0, 0, 100, 100)
_CONDITIONS = {"requiredExtensions", "systemLanguage"}
_CAPS: dict[str, Literal["round", "square"]] = {"round": "round", "square": "square"}
_JOINS: dict[str, Literal["round", "bevel"]] = {"round": "round", "bevel": "bevel"}
_REFERENCE = re.compile(r"""(?:url\(\s*['"]?)?#([^'")\s]+)""")


@dataclass(frozen=True, eq=False)
class Vector:
    view: Box
    items: tuple[Item, ...]


def read_shapes(data: bytes, path: Path) -> Vector | None:
    """None where the drawing needs more than shapes, or has slips that viewers forgive."""
    root = parse(data, path)
    try:
        page = page_of(root)
        items = _Reader(root, page or _USUAL_PAGE, path).read()
    except (ValueError, LookupError, ArithmeticError):
        return None
    if not (view := page or extent(items)) or min(view[2:]) <= 0:
        raise invalid(path, "it has neither a viewBox nor a width and height")
    return Vector(view, items)


class _Reader:
    def __init__(self, root: Element, view: Box, path: Path) -> None:
        self._root, self._view, self._path = root, view, path
        self._visited = self._data = 0
        self._outlines: dict[Element, Outline] = {}
        # Of two elements with one id, the first counts.
        self._by_id = {element.get("id"): element for element in reversed(list(root.iter()))}
        self._sheet = syntax.StyleSheet("".join(e.text or "" for e in root.iter() if tag_of(e) == "style"))

    def read(self) -> tuple[Item, ...]:
        return tuple(self._draw(self._root, _INHERITED, 0))

    def _properties(self, element: Element) -> dict[str, str]:
        """Counted at every use, so that a small file cannot ask for endless work."""
        own = self._sheet.properties(element, tag_of(element))
        self._data += len(own) + sum(map(len, own.values()))
        limits.SVG_DATA.enforce(self._data, self._path)
        return own

    def _outline(self, element: Element, own: Mapping[str, str]) -> Outline:
        if element not in self._outlines:
            self._outlines[element] = syntax.outline(tag_of(element), own, self._view)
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
        tag = tag_of(element)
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
        matrix = syntax.transform(own["transform"]) if "transform" in own else None
        opacity = length(own.get("opacity", "1"))
        if tag in syntax.SHAPES:
            shifted = "pathLength" in own or any(numbers(style["stroke-dashoffset"][:200]))
            if shifted and any(numbers(style["stroke-dasharray"][:200])):
                raise UnsupportedError("a dash offset")
            items, opacity = self._paint(self._outline(element, own), style, opacity), 1
        elif tag == "use":
            target = self._target(link_of(element))
            items = [Group(tuple(self._draw(target, style, depth + 1, True)), self._use_matrix(own, target))]
        elif tag == "switch":  # Only its first child that asks nothing of the viewer is drawn.
            plain = (
                child
                for child in element
                if tag_of(child) not in _UNDRAWN and not _CONDITIONS & {*child.attrib}
            )
            self._visited += len(element)
            items = [item for child in islice(plain, 1) for item in self._draw(child, style, depth + 1)]
        elif tag in ("g", "a", "symbol") or element is self._root:
            items = [item for child in element for item in self._draw(child, style, depth + 1)]
        else:
            raise UnsupportedError(f"<{tag}>")
        clip = self._clip(own["clip-path"]) if own.get("clip-path", "none") != "none" else None
        if clip == () or opacity <= 0:
            return []
        return (
            [Group(tuple(items), matrix, clip, min(opacity, 1))] if matrix or clip or opacity < 1 else items
        )

    def _use_matrix(self, own: Mapping[str, str], target: Element) -> Matrix:
        x, y = length(own.get("x", "0"), self._view.width), length(own.get("y", "0"), self._view.height)
        if not (view := view_box(target)):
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
        whole = self._properties(path)
        for child in path:
            own, steps = self._properties(child), path.get("transform", "")
            asked = [whole, own]
            if tag_of(child) == "use":  # Illustrator writes every clip path so.
                x, y = (
                    length(own.get("x", "0"), self._view.width),
                    length(own.get("y", "0"), self._view.height),
                )
                steps += f"{own.get('transform', '')} translate({x} {y})"
                child = self._target(link_of(child))
                asked.append(own := self._properties(child))
            if tag_of(child) not in syntax.SHAPES or not all(map(_clips_plainly, asked)):
                raise UnsupportedError("a clip path that is not made of plain shapes")
            matrix = syntax.transform(steps + own.get("transform", ""))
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
        stroke_first = style["paint-order"].replace("markers", "").strip().startswith("stroke")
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
        while link := link_of(chain[-1]):
            limits.NESTING.enforce(len(chain), self._path)
            chain.append(self._target(link))
        kind = tag_of(chain[0])
        own = {
            name: value for element in reversed(chain) for name, value in self._properties(element).items()
        }
        if not kind.endswith("Gradient") or own.get("spreadMethod", "pad") != "pad":
            raise UnsupportedError("a pattern or a repeating gradient")
        stops: list[tuple[float, Colour]] = []
        for element in next((link for link in chain if len(link)), []):
            stop = self._properties(element)
            offset = min(1, max(length(stop.get("offset", "0")), stops[-1][0] if stops else 0))
            colour = css_colour(stop.get("stop-color", "black"))
            stops.append((offset, with_alpha(colour, alpha(colour) * length(stop.get("stop-opacity", "1")))))
        self._visited += len(stops)
        if len(stops) < 2:
            return stops[0][1] if stops else None
        matrix, whole = syntax.transform(own.get("gradientTransform", "")), self._view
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


def _clips_plainly(own: Mapping[str, str]) -> bool:
    unusual = own.get("clipPathUnits") == "objectBoundingBox" or own.get("clip-rule") == "evenodd"
    return not unusual and own.get("clip-path", "none") == "none"


def _colour(text: str, style: Mapping[str, str]) -> Colour | None:
    if text.strip().lower() == CURRENT_COLOUR.lower():
        return CURRENT_COLOUR if style["color"] == CURRENT_COLOUR else css_colour(style["color"])
    return None if text.strip() in ("none", "transparent") else css_colour(text)
