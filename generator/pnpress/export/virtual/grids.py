"""Many faces in one image, in rows and columns with no gaps."""

import math
from collections.abc import Iterator, Sequence
from typing import NamedTuple, TypeVar

from pnpress.export.cutouts import cut_out
from pnpress.render.pdf import Page
from pnpress.render.raster import centred
from pnpress.scene.geometry import rectangle
from pnpress.scene.looks import face_stamp
from pnpress.scene.model import Box, Face, Group

_Member = TypeVar("_Member")
Grid = tuple[int, int]
"""Columns and rows."""


class Cell(NamedTuple):
    """A face's place in a grid, in pixels."""

    width: int
    height: int
    dpi: float


def cell_within(width: float, height: float, dpi: float, most_pixels: int) -> Cell:
    """For a piece of this size in points: at `dpi`, or at as much as keeps its sides within the pixels."""
    dpi = min(dpi, most_pixels * 72 / max(width, height))
    return Cell(max(1, round(width * dpi / 72)), max(1, round(height * dpi / 72)), dpi)


def tightest_grid(count: int, least: Grid, most: Grid) -> Grid:
    """The grid with fewest empty places, and then the squarest."""
    grids = [
        (columns, max(least[1], math.ceil(count / columns)))
        for columns in range(least[0], most[0] + 1)
        if columns * most[1] >= count
    ]
    return min(grids, key=lambda grid: (grid[0] * grid[1], max(grid), grid[1]))


def shared_out(members: Sequence[_Member], most: int) -> Iterator[Sequence[_Member]]:
    """As few lots as hold them, all about equally full."""
    size = math.ceil(len(members) / math.ceil(len(members) / most))
    return (members[start : start + size] for start in range(0, len(members), size))


def grid_page(faces: Sequence[Face], cell: Cell, grid: Grid, *, turn: int = 0, cut_to: str = "") -> Page:
    """Row by row. Each face fills its cell, unless it is `cut_to` a shape."""
    items = []
    for slot, face in enumerate(faces):
        row, column = divmod(slot, grid[0])
        box = Box(column * cell.width, row * cell.height, cell.width, cell.height)
        matrix = centred(face, box, cell.dpi / 72, turn)
        placed = cut_out(face, cut_to, matrix) if cut_to else Group((face_stamp(face),), matrix)
        items.append(Group((placed,), clip=rectangle(box)))
    return Page(grid[0] * cell.width, grid[1] * cell.height, items)
