"""Lays boxes out on a table, in rows."""

from collections.abc import Iterable
from typing import NamedTuple

from pnpress.scene.geometry import Point


class Shelves(NamedTuple):
    corners: list[Point]
    """The top left of each box."""
    width: float
    height: float


def shelve(sizes: Iterable[tuple[float, float]], width: float, gap: float) -> Shelves:
    """In order, starting a new row when one is full. A box that is wider than `width` has a row to itself."""
    corners: list[Point] = []
    x = y = right = bottom = 0.0
    for across, down in sizes:
        if x and x + across > width:
            x, y = 0, bottom + gap
        corners.append((x, y))
        right, bottom = max(right, x + across), max(bottom, y + down)
        x += across + gap
    return Shelves(corners, right, bottom)
