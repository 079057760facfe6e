"""Room for text that is not a rectangle: inside a disc or a hexagon, and clear of other layers."""

from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache
from itertools import pairwise

from pnpress.scene.geometry import Point
from pnpress.scene.model import Box, Outline

_CURVE_STEPS = 8
_MOST_STEPS = 150


class Room:
    """The part of `box` that is inside all of `within`, and at least `gap` from each of `avoid`.

    `down` is the share of any spare height that goes above the text.
    """

    def __init__(
        self, box: Box, within: Sequence[Outline], avoid: Sequence[Outline], gap: float, down: float
    ) -> None:
        self.width, self.down = box.width, down
        self._box, self._gap = box, gap
        self._within, self._avoid = list(map(_edges, within)), list(map(_edges, avoid))
        self._last = max((y for edges in (*self._within, *self._avoid) for (_, y), _ in edges), default=box.y)

    def span(self, top: float, bottom: float) -> tuple[float, float]:
        """The widest free stretch between two heights. All four are measured from the box's top left."""
        box, gap = self._box, self._gap
        top, bottom = top + box.y, bottom + box.y
        left, right = box.x, box.right
        for edges in self._within:
            for y in (top, bottom, *[y for (_, y), _ in edges if top < y < bottom]):
                crossings = list(_reach(edges, y, y)) or [left]
                left, right = max(left, min(crossings)), min(right, max(crossings))
        taken = [list(_reach(edges, top - gap / 2, bottom + gap / 2)) for edges in self._avoid]
        free = []
        for start, end in sorted((min(xs) - gap, max(xs) + gap) for xs in taken if xs):
            free.append((left, min(start, right)))
            left = max(left, end)
        left, right = max([*free, (left, right)], key=lambda span: span[1] - span[0])
        return left - box.x, max(left, right) - box.x

    def holds(self, box: Box) -> bool:
        left, right = self.span(box.y - self._box.y, box.bottom - self._box.y)
        return left - 0.1 <= box.x - self._box.x and box.right - self._box.x <= right + 0.1

    def first_span(
        self, holds: Callable[[float], bool], top: float, tall: float, step: float
    ) -> tuple[float, tuple[float, float]]:
        """The first height from `top` down at which a line's width is one that `holds`, and its span."""
        step = max(step, (self._last - self._box.y) / _MOST_STEPS)
        while top <= self._last - self._box.y + self._gap:
            left, right = self.span(top, top + tall)
            if holds(right - left):
                return top, (left, right)
            top += step
        # Past all the outlines there is the whole width. In a shape, the text has overflowed by then.
        return max(top, self._box.height) if self._within else top, (0, self.width)


Edges = tuple[tuple[Point, Point], ...]


@lru_cache(maxsize=256)
def _edges(outline: Outline) -> Edges:
    """An outline as straight edges, with each part closed."""
    loops: list[list[Point]] = []
    for verb, values in outline:
        points = list(zip(values[::2], values[1::2], strict=True))
        if verb == "m":
            loops.append(points)
        elif verb == "c":
            loops[-1] += [
                _on_curve([loops[-1][-1], *points], step / _CURVE_STEPS)
                for step in range(1, _CURVE_STEPS + 1)
            ]
        else:
            loops[-1] += points
    return tuple(edge for loop in loops for edge in pairwise([*loop, loop[0]]))


def _on_curve(points: list[Point], share: float) -> Point:
    while len(points) > 1:
        points = [
            (x + (to_x - x) * share, y + (to_y - y) * share) for (x, y), (to_x, to_y) in pairwise(points)
        ]
    return points[0]


def _reach(edges: Edges, top: float, bottom: float) -> Iterator[float]:
    """The x of both ends of each edge's part that lies between two heights."""
    for (x, y), (to_x, to_y) in edges:
        low, high = (y, to_y) if y < to_y else (to_y, y)
        if high < top or low > bottom:
            continue
        if high - low < 1e-6:
            yield from (x, to_x)
        else:
            yield from (x + (to_x - x) * (at - y) / (to_y - y) for at in (max(low, top), min(high, bottom)))
