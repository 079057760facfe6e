"""A layer's shape and paint, and how whatever reaches the cut is carried on into the bleed."""

import math

from pnpress.core.findings import GameError
from pnpress.core.units import MM
from pnpress.layout.nodes import Node
from pnpress.layout.overflows import BAD_LAYOUT
from pnpress.layout.style import Style
from pnpress.scene import geometry
from pnpress.scene.colours import alpha, over
from pnpress.scene.model import Box, Colour, Gradient, Group, Item, Outline, Segment, Shape

REACH = 20 * MM
"""How far past the trim a ground runs: more than any bleed."""
_TOUCH = 0.05
_HANDLE = 4 / 3 * math.tan(math.pi / 8)  # How far the handles of a quarter circle reach.


def sides_at_cut(box: Box, trim: Box) -> tuple[bool, bool, bool, bool]:
    """Left, top, right and bottom."""
    return box.x < _TOUCH, box.y < _TOUCH, box.right > trim.width - _TOUCH, box.bottom > trim.height - _TOUCH


def bled(box: Box, trim: Box, reach: float = REACH) -> Box:
    left, top, right, bottom = (reach * touches for touches in sides_at_cut(box, trim))
    return Box(box.x - left, box.y - top, box.width + left + right, box.height + top + bottom)


def mirrored(picture: Item, box: Box, trim: Box) -> list[Item]:
    """A picture, over reflections of it in each side that meets the cut. Nothing is cropped to make bleed."""
    left, top, right, bottom = sides_at_cut(box, trim)
    across = [(-1, 2 * box.x)] * left + [(-1, 2 * box.right)] * right + [(1, 0)]
    down = [(-1, 2 * box.y)] * top + [(-1, 2 * box.bottom)] * bottom + [(1, 0)]
    copies = [Group((picture,), (a, 0, 0, d, e, f)) for a, e in across for d, f in down]
    return [*copies[:-1], picture]


def bled_outline(node: Node, box: Box, trim: Box) -> Outline:
    """A layer's shape. The straight sides of an unstroked rectangle run on past any cut that they meet."""
    style = node.style
    if style.shape != "rectangle" or style.stroke or (style.radius and all(style.radius)):
        return outline_of(node, box)
    wide = bled(box, trim)
    if not style.radius or wide == box:
        return outline_of(node, wide)
    top_left, top_right, bottom_right, bottom_left = _fitted_radii(box, style.radius)
    left, top, right, bottom = sides_at_cut(box, trim)

    def strip(left: float, top: float, right: float, bottom: float) -> Outline:
        return geometry.rectangle(Box(left, top, right - left, bottom - top))

    def ends(start: float, first: float, last: float, end: float, outer: tuple[float, float]) -> list[float]:
        return [start + first if first else outer[0], end - last if last else outer[1]]

    outline, across, down = outline_of(node, box), (wide.x, wide.right), (wide.y, wide.bottom)
    if left:
        start, end = ends(box.y, top_left, bottom_left, box.bottom, down)
        outline += strip(wide.x, start, box.x + _TOUCH, end)
    if right:
        start, end = ends(box.y, top_right, bottom_right, box.bottom, down)
        outline += strip(box.right - _TOUCH, start, wide.right, end)
    if top:
        start, end = ends(box.x, top_left, top_right, box.right, across)
        outline += strip(start, wide.y, end, box.y + _TOUCH)
    if bottom:
        start, end = ends(box.x, bottom_left, bottom_right, box.right, across)
        outline += strip(start, box.bottom - _TOUCH, end, wide.bottom)
    return outline


def _fitted_radii(box: Box, radii: tuple[float, ...]) -> list[float]:
    """Radii that are too large for a side shrink together, as in CSS."""
    sides = (box.width, box.height) * 2
    scale = min(
        [1, *(side / both for i, side in enumerate(sides) if (both := radii[i] + radii[(i + 1) % 4]))]
    )
    return [radius * scale for radius in radii]


def _cornered(box: Box, radii: tuple[float, ...], corner: str) -> Outline:
    """A rectangle with a radius for each corner, clockwise from the top left."""
    segments: list[Segment] = []
    headings = [(0, -1), (1, 0), (0, 1), (-1, 0), (0, -1)]
    for index, ((x, y), radius) in enumerate(
        zip(geometry.corners(box), _fitted_radii(box, radii), strict=True)
    ):
        (in_x, in_y), (out_x, out_y) = headings[index : index + 2]
        start, end = (x - in_x * radius, y - in_y * radius), (x + out_x * radius, y + out_y * radius)
        segments.append(("l" if index else "m", start))
        if radius and corner == "bevel":
            segments.append(("l", end))
        elif radius:
            if corner == "scoop":
                in_x, in_y, out_x, out_y = out_x, out_y, in_x, in_y
            reach = radius * _HANDLE
            first = (start[0] + in_x * reach, start[1] + in_y * reach)
            segments.append(("c", (*first, end[0] - out_x * reach, end[1] - out_y * reach, *end)))
    return (*segments, ("h", ()))


def outline_of(node: Node, box: Box) -> Outline:
    style = node.style
    if style.shape == "rectangle":
        if style.corner == "round" and len(set(style.radius)) <= 1:
            return geometry.rectangle(box, style.radius[0] if style.radius else 0)
        return _cornered(box, style.radius or (0, 0, 0, 0), style.corner)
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


def colour_seen(fill: Colour | Gradient | None, behind: Colour) -> tuple[Colour, bool]:
    """The one colour that text on a fill should stand out from, and whether anything shows through it."""
    if fill is None:
        return behind, False
    colours = [fill] if isinstance(fill, str) else [colour for _, colour in fill.stops]
    if min(map(alpha, colours)) == 1:
        return colours[len(colours) // 2], False
    return over(max(colours, key=alpha), behind), True


def _gradient(style: Style, box: Box) -> Gradient:
    stops = style.gradient
    x, y = box.x + box.width / 2, box.y + box.height / 2
    if style.angle is None:
        return Gradient((x, y, 0, x, y, math.hypot(box.width, box.height) / 2), stops)
    across, down = math.sin(math.radians(style.angle)), -math.cos(math.radians(style.angle))
    half = (abs(across) * box.width + abs(down) * box.height) / 2
    return Gradient((x - across * half, y - down * half, x + across * half, y + down * half), stops)
