"""Finds text that a later layer covers, or prints over."""

import math
from collections.abc import Iterable
from functools import lru_cache
from typing import TYPE_CHECKING

from pnpress.core.findings import Finding, Rule
from pnpress.layout.inspection import Ground, Lettering, Mark
from pnpress.scene import geometry
from pnpress.scene.colours import alpha
from pnpress.scene.geometry import Point
from pnpress.scene.looks import run_box, walk
from pnpress.scene.model import Box, Gradient, Group, Item, Matrix, Outline, Picture, Shape, Stamp
from pnpress.scene.runs import Run

if TYPE_CHECKING:
    from pnpress.layout.compiler import Layer

COVERED_TEXT = Rule(
    "covered-text",
    "warning",
    "A later layer hides some of a text, or prints other words over it. Layers are drawn in order, the first "
    "at the bottom.",
)
_GRAZE = 0.5  # Boxes that overlap by fewer points than this only touch.
_OPAQUE = 0.85
_WATERMARK = 2.5  # Type this many times larger than what lies on it is decoration.
_CURVE_STEPS = 8
_MOST_POINTS = 2_000
_MOST_TESTS = 500  # A face with more overlaps than this is a collage, and the rest are not looked into.
_Edge = tuple[Point, Point]


def covered_text(marks: list[Mark]) -> list[tuple["Layer", Finding]]:
    """Boxes are compared first. Only where they overlap are the letters themselves tested."""
    texts: list[tuple[float, float, float, float, Lettering]] = []
    found: dict[tuple[Layer, Layer], Finding] = {}
    lowest, tests = -math.inf, 0
    for mark in marks:
        if type(mark) is Ground and mark.top >= lowest:  # Most layers lie below all earlier text.
            continue
        left, top, width, height = mark.box
        right, bottom = left + width, top + height
        if top < lowest and mark.items and (over := mark.layer):
            for text_left, text_top, text_right, text_bottom, text in texts:
                near = text_bottom > top and text_top < bottom and text_right > left and text_left < right
                if near and tests < _MOST_TESTS and (text.layer, over) not in found:
                    tests += 1
                    if _covers(mark, text):
                        found[text.layer, over] = _finding(text.layer, over, isinstance(mark, Lettering))
        if type(mark) is Lettering and mark.items:
            texts.append((left + _GRAZE, top + _GRAZE, right - _GRAZE, bottom - _GRAZE, mark))
            if bottom > lowest:
                lowest = bottom
    return [(under, finding) for (under, _), finding in found.items()]


def _finding(under: "Layer", over: "Layer", is_text: bool) -> Finding:
    message = f"`{over.name}` {'prints over' if is_text else 'covers'} some of `{under.name}`"
    order = "" if is_text else f", put `{under.name}` after `{over.name}`"
    return COVERED_TEXT.at(
        None, message, f"move them apart{order}, or give `{under.name}` `avoid: {over.name}`"
    )


def _covers(mark: Mark, text: Lettering) -> bool:
    if isinstance(mark, Ground):
        near = [point for run, at in _runs(text.items) for point in _points(run, at, mark.box)]
        return _hide_any(mark.items, near[:: 1 + len(near) // _MOST_POINTS])
    if mark.layer is text.layer:
        return False
    over, under = _runs(mark.items), _runs(text.items)
    if [run.text for run, _ in over] == [run.text for run, _ in under]:  # One is the other's shadow.
        return False
    for run, at in over:
        box = run_box(run)
        on_face = geometry.moved_box(box, at)
        for other, other_at in under:
            alike = 1 / _WATERMARK < run.size / other.size < _WATERMARK
            if alike and any(_in_box(box, _undone(at, point)) for point in _points(other, other_at, on_face)):
                return True
    return False


def _runs(items: Iterable[Item]) -> list[tuple[Run, Matrix]]:
    return [(item, at) for item, at in walk(items) if isinstance(item, Run) and alpha(item.colour) > 0.5]


def _points(run: Run, at: Matrix, within: Box) -> list[Point]:
    """Points along the middle of a run's letters, on the face, that lie in a box."""
    box = run_box(run)
    if not geometry.overlap(geometry.moved_box(box, at), within):
        return []
    steps = min(200, math.ceil(3 * box.width / run.size))
    shares = [((step + 0.5) / steps, down) for step in range(steps) for down in (0.35, 0.65)]
    return [point for point in geometry.moved(geometry.within(box, shares), at) if _in_box(within, point)]


def _in_box(box: Box, point: Point) -> bool:
    return box.x <= point[0] <= box.right and box.y <= point[1] <= box.bottom


def _undone(matrix: Matrix, point: Point) -> Point:
    """The point that `matrix` takes to this one."""
    a, b, c, d, e, f = matrix
    x, y, area = point[0] - e, point[1] - f, a * d - b * c or math.inf
    return (d * x - c * y) / area, (a * y - b * x) / area


def _hide_any(items: Iterable[Item], points: list[Point]) -> bool:
    """Whether the items are sure to hide what is under any of the points."""
    if not points:
        return False
    reach = geometry.bounds(points)
    return any(_hides(item, points, reach) for item in items)


def _hides(item: Item, points: list[Point], reach: Box) -> bool:
    if isinstance(item, Stamp):
        return _hide_any(item.items, points)
    if isinstance(item, Group):
        if item.mask or item.opacity < _OPAQUE:
            return False
        points = [_undone(item.matrix, point) for point in points] if item.matrix else points
        return _hide_any(item.items, _inside(item.clip, points, False) if item.clip else points)
    if isinstance(item, Picture):
        return item.bitmap.opaque and any(_in_box(item.box, point) for point in points)
    if isinstance(item, Shape) and item.fill and geometry.overlap(_flattened(item.outline)[0], reach):
        colours = (
            [colour for _, colour in item.fill.stops] if isinstance(item.fill, Gradient) else [item.fill]
        )
        solid = item.opacity * min(map(alpha, colours)) >= _OPAQUE
        return solid and bool(_inside(item.outline, points, item.even_odd))
    return False


def _inside(outline: Outline, points: list[Point], even_odd: bool) -> list[Point]:
    """The points that lie within an outline. Those along one line of text share its crossings."""
    box, edges = _flattened(outline)
    crossings: dict[float, list[tuple[float, int]]] = {}
    within = []
    for x, y in (point for point in points if _in_box(box, point)):
        if y not in crossings:
            crossings[y] = [
                (x1 + (y - y1) * (x2 - x1) / (y2 - y1), 1 if y2 > y1 else -1)
                for (x1, y1), (x2, y2) in edges
                if (y1 <= y) != (y2 <= y)
            ]
        winding = sum([turn for at, turn in crossings[y] if x < at])
        if winding % 2 if even_odd else winding:
            within.append((x, y))
    return within


@lru_cache(maxsize=2048)
def _flattened(outline: Outline) -> tuple[Box, list[_Edge]]:
    """An outline's bounds, and the outline as straight lines, with each of its parts closed."""
    loops: list[list[Point]] = []
    for verb, values in outline:
        if verb == "m":
            loops.append([(values[0], values[1])])
        elif verb == "l":
            loops[-1].append((values[0], values[1]))
        elif verb == "c":
            xs, ys = (loops[-1][-1][0], *values[::2]), (loops[-1][-1][1], *values[1::2])
            shares = [step / _CURVE_STEPS for step in range(1, _CURVE_STEPS + 1)]
            loops[-1] += [(_on_curve(xs, share), _on_curve(ys, share)) for share in shares]
    edges = [edge for loop in loops for edge in zip(loop, [*loop[1:], loop[0]], strict=True)]
    return geometry.bounds([start for start, _ in edges]), edges


def _on_curve(points: tuple[float, ...], t: float) -> float:
    s = 1 - t
    return s**3 * points[0] + 3 * s * t * (s * points[1] + t * points[2]) + t**3 * points[3]
