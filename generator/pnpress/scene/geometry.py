"""Outlines and transformations."""

import math
from collections.abc import Iterable, Sequence

from pnpress.scene.model import Box, Matrix, Outline, Segment

IDENTITY: Matrix = (1, 0, 0, 1, 0, 0)
Point = tuple[float, float]
_KAPPA = 0.5522847498  # How far a cubic's handles reach to make a quarter circle.


def polyline(points: Sequence[Point], closed: bool = False) -> Outline:
    segments: list[Segment] = [("l" if index else "m", point) for index, point in enumerate(points)]
    return (*segments, ("h", ())) if closed and segments else tuple(segments)


def corners(box: Box) -> list[Point]:
    return [(box.x, box.y), (box.right, box.y), (box.right, box.bottom), (box.x, box.bottom)]


def rectangle(box: Box, radius: float = 0, radius_y: float | None = None) -> Outline:
    if radius <= 0:
        return polyline(corners(box), closed=True)
    if radius_y is None:
        radius = radius_y = min(radius, box.width / 2, box.height / 2)
    rx, ry = min(radius, box.width / 2), min(radius_y, box.height / 2)
    left, top, right, bottom = box.x, box.y, box.right, box.bottom
    hx, hy = rx * (1 - _KAPPA), ry * (1 - _KAPPA)
    return (
        ("m", (left + rx, top)),
        ("l", (right - rx, top)),
        ("c", (right - hx, top, right, top + hy, right, top + ry)),
        ("l", (right, bottom - ry)),
        ("c", (right, bottom - hy, right - hx, bottom, right - rx, bottom)),
        ("l", (left + rx, bottom)),
        ("c", (left + hx, bottom, left, bottom - hy, left, bottom - ry)),
        ("l", (left, top + ry)),
        ("c", (left, top + hy, left + hx, top, left + rx, top)),
        ("h", ()),
    )


def ellipse(box: Box) -> Outline:
    return tuple(segment for segment in rectangle(box, box.width / 2, box.height / 2) if segment[0] != "l")


def within(box: Box, fractions: Iterable[Point]) -> list[Point]:
    return [(box.x + across * box.width, box.y + down * box.height) for across, down in fractions]


def hexagon(box: Box) -> Outline:
    """A hexagon that touches all four sides: flat-topped in a wide box, pointed in a tall one."""
    flat = [(0.25, 0.0), (0.75, 0.0), (1.0, 0.5), (0.75, 1.0), (0.25, 1.0), (0.0, 0.5)]
    return polyline(within(box, flat if box.width >= box.height else [(y, x) for x, y in flat]), closed=True)


def star(box: Box, tips: int, inner: float) -> Outline:
    turns = [(math.pi * index / tips, inner if index % 2 else 1) for index in range(2 * tips)]
    points = [((1 + reach * math.sin(turn)) / 2, (1 - reach * math.cos(turn)) / 2) for turn, reach in turns]
    return polyline(within(box, points), closed=True)


def piece_outline(shape: str, box: Box) -> Outline:
    """The cut line of a deck's `shape`."""
    return ellipse(box) if shape == "round" else hexagon(box) if shape == "hexagon" else rectangle(box)


def translation(x: float, y: float) -> Matrix:
    return (1, 0, 0, 1, x, y)


def rotation(degrees: float, cx: float = 0, cy: float = 0) -> Matrix:
    """A clockwise turn about a point."""
    cos, sin = round(math.cos(math.radians(degrees)), 12), round(math.sin(math.radians(degrees)), 12)
    return (cos, sin, -sin, cos, cx - cos * cx + sin * cy, cy - sin * cx - cos * cy)


def compose(first: Matrix, then: Matrix) -> Matrix:
    a, b, c, d, e, f = first
    g, h, i, j, k, m = then
    return (a * g + b * i, a * h + b * j, c * g + d * i, c * h + d * j, e * g + f * i + k, e * h + f * j + m)


def moved(points: Iterable[Point], matrix: Matrix) -> list[Point]:
    a, b, c, d, e, f = matrix
    return [(a * x + c * y + e, b * x + d * y + f) for x, y in points]


def points_of(outline: Outline) -> list[Point]:
    """Every point and handle; the outline lies within their bounds."""
    return [(values[i], values[i + 1]) for _, values in outline for i in range(0, len(values), 2)]


def transformed(outline: Outline, matrix: Matrix) -> Outline:
    return tuple(
        (verb, tuple(value for point in moved(points_of(((verb, values),)), matrix) for value in point))
        for verb, values in outline
    )


def bounds(points: Sequence[Point]) -> Box:
    xs, ys = [x for x, _ in points] or [0.0], [y for _, y in points] or [0.0]
    return Box(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys))


def moved_box(box: Box, matrix: Matrix) -> Box:
    return bounds(moved(corners(box), matrix))


def overlap(one: Box, other: Box) -> bool:
    """Whether two boxes overlap or touch."""
    return one.x <= other.right and other.x <= one.right and one.y <= other.bottom and other.y <= one.bottom


def holds(outer: Box, inner: Box) -> bool:
    return (
        outer.x <= inner.x
        and outer.y <= inner.y
        and inner.right <= outer.right
        and inner.bottom <= outer.bottom
    )


class OutlinePen:
    """Collects what is drawn with it, under the names that fontTools and HarfBuzz call."""

    def __init__(self) -> None:
        self.segments: list[Segment] = []

    def moveTo(self, point: Point) -> None:
        self.segments.append(("m", point))

    def lineTo(self, point: Point) -> None:
        self.segments.append(("l", point))

    def curveTo(self, first: Point, second: Point, end: Point) -> None:
        self.segments.append(("c", (*first, *second, *end)))

    def qCurveTo(self, handle: Point, end: Point) -> None:
        x, y = self.segments[-1][1][-2:]
        hx, hy = 2 * handle[0], 2 * handle[1]
        self.curveTo(((x + hx) / 3, (y + hy) / 3), ((end[0] + hx) / 3, (end[1] + hy) / 3), end)

    def closePath(self) -> None:
        self.segments.append(("h", ()))

    def endPath(self) -> None:
        """An open path needs nothing more."""
