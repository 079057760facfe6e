"""A layer's shape and paint, and how whatever reaches the cut is carried on into the bleed."""

import math

from pnpress.core.findings import GameError
from pnpress.core.units import MM
from pnpress.layout.nodes import Node
from pnpress.layout.overflows import BAD_LAYOUT
from pnpress.layout.style import Style
from pnpress.scene import geometry
from pnpress.scene.model import Box, Gradient, Group, Item, Outline, Shape

REACH = 20 * MM
"""How far past the trim a ground runs: more than any bleed."""
_TOUCH = 0.05


def sides_at_cut(box: Box, trim: Box) -> tuple[bool, bool, bool, bool]:
    """Left, top, right and bottom."""
    return box.x < _TOUCH, box.y < _TOUCH, box.right > trim.width - _TOUCH, box.bottom > trim.height - _TOUCH


def bled(box: Box, trim: Box) -> Box:
    left, top, right, bottom = (REACH * touches for touches in sides_at_cut(box, trim))
    return Box(box.x - left, box.y - top, box.width + left + right, box.height + top + bottom)


def mirrored(picture: Item, box: Box, trim: Box) -> list[Item]:
    """A picture, over reflections of it in each side that meets the cut. Nothing is cropped to make bleed."""
    left, top, right, bottom = sides_at_cut(box, trim)
    across = [(-1, 2 * box.x)] * left + [(-1, 2 * box.right)] * right + [(1, 0)]
    down = [(-1, 2 * box.y)] * top + [(-1, 2 * box.bottom)] * bottom + [(1, 0)]
    copies = [Group((picture,), (a, 0, 0, d, e, f)) for a, e in across for d, f in down]
    return [*copies[:-1], picture]


def outline_of(node: Node, box: Box) -> Outline:
    style = node.style
    if style.shape == "rectangle":
        return geometry.rectangle(box, style.radius)
    if style.shape == "ellipse":
        return geometry.ellipse(box)
    if style.shape == "hexagon":
        return geometry.hexagon(box)
    if style.shape == "line":
        return geometry.polyline([(box.x, box.y), (box.right, box.bottom)])
    if style.shape == "star" and len(style.points) <= 1 and 2 <= (tips := sum(style.points) or 5) <= 200:
        return geometry.star(box, int(tips), style.inner)
    if style.shape == "polygon" and len(style.points) >= 6 and len(style.points) % 2 == 0:
        return geometry.polyline(geometry.within(box, style.corners), closed=True)
    hint = "write `points: 0,0 100,0 50,100`" if style.shape == "polygon" else "give from 2 to 200 tips"
    raise GameError(BAD_LAYOUT.at(node.layer.place, f"these `points` do not make a {style.shape}", hint))


def shape_of(style: Style, outline: Outline, box: Box) -> Shape:
    fill = _gradient(style, box) if style.gradient else style.fill
    return Shape(outline, fill, style.stroke, style.stroke_width, style.dash, opacity=style.opacity)


def _gradient(style: Style, box: Box) -> Gradient:
    stops = tuple((index / (len(style.gradient) - 1), colour) for index, colour in enumerate(style.gradient))
    x, y = box.x + box.width / 2, box.y + box.height / 2
    if style.angle is None:
        return Gradient((x, y, 0, x, y, math.hypot(box.width, box.height) / 2), stops)
    across, down = math.sin(math.radians(style.angle)), -math.cos(math.radians(style.angle))
    half = (abs(across) * box.width + abs(down) * box.height) / 2
    return Gradient((x - across * half, y - down * half, x + across * half, y + down * half), stops)
