"""The flat shape that folds into a tuck box. Pure geometry, in points, seen from the printed side.

             tuck
dust flap    lid      dust flap
left side    front    right side    rear (thumb notch)    seam
foot flap    base     foot flap     inner base
"""

import math
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from itertools import pairwise
from typing import NamedTuple

from pnpress.core.units import MM
from pnpress.scene.geometry import Point, bounds, corners
from pnpress.scene.model import Box

Edge = tuple[Point, Point]
_EASE = 0.8 * MM  # How much narrower a flap is than the gap that it goes into.
_SEAM, _TUCK, _FLAP, _NOTCH = 10 * MM, 15 * MM, 18 * MM, 8 * MM
_ARC_STEPS = 12  # In a quarter circle: finer than scissors.


class Panel(NamedTuple):
    """One side or flap of a box.

    `points` run clockwise. The edge from the last to the first is the fold that joins it to `parent`.
    """

    points: tuple[Point, ...]
    parent: str | None = None
    glued: bool = False

    @property
    def hinge(self) -> Edge:
        return self.points[-1], self.points[0]

    @property
    def box(self) -> Box:
        return bounds(self.points)


@dataclass(frozen=True, slots=True)
class Net:
    """A box, unfolded flat. Its origin is the top left of the front."""

    panels: Mapping[str, Panel]
    notch: float
    """How far the thumb notch reaches down the rear."""

    @property
    def box(self) -> Box:
        return bounds([point for panel in self.panels.values() for point in panel.points])

    @property
    def folds(self) -> list[Edge]:
        return [panel.hinge for panel in self.panels.values() if panel.parent]

    @property
    def cut(self) -> list[Point]:
        """The one line to cut along, clockwise."""
        beyond = {panel.hinge[::-1]: panel for panel in self.panels.values() if panel.parent}

        def round_edge(points: tuple[Point, ...]) -> Iterator[Point]:
            for edge in pairwise(points):
                yield from round_edge(beyond[edge].points) if edge in beyond else edge[:1]

        front = self.panels["front"].points
        return list(round_edge((*front, front[0])))


def tuck_net(width: float, height: float, depth: float) -> Net:
    """The lengths are between folds."""
    tuck = min(_TUCK, height / 4, width / 3)
    notch = min(_NOTCH, 0.6 * tuck)
    flap = min(_FLAP, width / 2 - _EASE, depth + tuck / 2)
    panels = {"front": Panel(tuple(corners(Box(0, 0, width, height))))}

    def attach(name: str, parent: str, edge: int, shape: list[Point], glued: bool = False) -> None:
        """`shape` is the free corners, each measured along the parent's edge and then out from it."""
        points = panels[parent].points
        (x, y), end = points[edge], points[(edge + 1) % len(points)]
        length = math.dist((x, y), end)
        across, down = round((end[0] - x) / length), round((end[1] - y) / length)
        free = [(x + along * across + out * down, y + along * down - out * across) for along, out in shape]
        panels[name] = Panel(((x, y), *free, end), parent, glued)

    # A four-sided panel's edges are 0, 1 and 2, clockwise from its fold; 1 is the far one.
    attach("left", "front", 3, _wall(height, depth))
    attach("right", "front", 1, _wall(height, depth))
    attach("lid", "front", 0, _wall(width, depth))
    attach("base", "front", 2, _wall(width, depth))
    attach("tuck", "lid", 1, _tongue(width, tuck))
    scoop = [(notch * math.sin(turn), width / 2 - notch * math.cos(turn)) for turn in _turns(2)]
    attach("rear", "right", 1, [*scoop, *_wall(height, width)])
    attach("seam", "rear", -3, _tab(height, min(_SEAM, depth - _EASE), 3 * MM), glued=True)
    attach("inner base", "rear", -2, _tab(width, depth - _EASE, 1.5 * MM), glued=True)
    for side, top, bottom in (("left", 2, 0), ("right", 0, 2)):
        attach(f"{side} dust flap", side, top, _tab(depth, flap, min(3 * MM, depth / 4)))
        attach(f"{side} foot flap", side, bottom, _tab(depth, min(flap, depth), min(3 * MM, depth / 4)))
    return Net(panels, notch)


def _turns(quarters: int) -> list[float]:
    return [step * math.pi / 2 / _ARC_STEPS for step in range(quarters * _ARC_STEPS + 1)]


def _wall(length: float, reach: float) -> list[Point]:
    return [(0, reach), (length, reach)]


def _tab(length: float, reach: float, taper: float) -> list[Point]:
    return [(taper, reach), (length - taper, reach)]


def _tongue(length: float, reach: float) -> list[Point]:
    """Straight near the fold, where it grips, and then rounded, to slide in."""
    radius = 0.6 * reach
    corner = [(_EASE + radius * (1 - math.cos(t)), reach - radius * (1 - math.sin(t))) for t in _turns(1)]
    half = [(_EASE, _EASE), *corner]
    return [*half, *((length - along, out) for along, out in reversed(half))]
