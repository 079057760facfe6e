"""Sheets for a Silhouette cutting machine: its registration marks, and a grid that keeps clear of them."""

from typing import NamedTuple

from pnpress.core.units import MM
from pnpress.scene.model import Box
from pnpress.sheets.grid import OUTER_BLEED, Grid, fullest_grid
from pnpress.sheets.setup import Mirror
from pnpress.sheets.side import LABEL_HEIGHT, Side, Slot, on_the_back, within

CORNER_RADIUS = 3 * MM
MACHINE_BLEED = 0.5 * MM
"""The least round each card, so that two cuts never meet."""
_INSET, _THICKNESS, _SQUARE, _ARM, _CLEAR = 10 * MM, 1 * MM, 5 * MM, 8 * MM, 1.5 * MM
MARK_EDGE = _INSET - _THICKNESS / 2
"""From the paper's edge to the outside of the marks."""
_CORNER = MARK_EDGE + _ARM + _CLEAR


class Cuts(NamedTuple):
    """What one cut file holds: a shape in each box. `radius` rounds a rectangle's corners."""

    shape: str
    radius: float
    boxes: tuple[Box, ...]


def registration_marks(width: float, height: float) -> tuple[Box, ...]:
    """Boxes to fill with black: a square at the top left, and an L at the top right and the bottom left."""
    near, right, bottom = MARK_EDGE, width - MARK_EDGE, height - MARK_EDGE
    return (
        Box(near, near, _SQUARE + _THICKNESS, _SQUARE + _THICKNESS),
        Box(right - _ARM, near, _ARM, _THICKNESS),
        Box(right - _THICKNESS, near, _THICKNESS, _ARM),
        Box(near, bottom - _THICKNESS, _ARM, _THICKNESS),
        Box(near, bottom - _ARM, _THICKNESS, _ARM),
    )


def machine_grid(
    page: tuple[float, float], piece: tuple[float, float], *, margin: float, bleed: float, may_turn: bool
) -> Grid | None:
    """The pieces lie in a band between the marks, across the page or down it."""
    top = max(_INSET, margin + LABEL_HEIGHT)
    areas = [Box(x, y, page[0] - 2 * x, page[1] - 2 * y) for x, y in ((_CORNER, top), (_INSET, _CORNER))]
    return fullest_grid([(area, None) for area in areas], piece, bleed=bleed, may_turn=may_turn)


def machine_front(grid: Grid, count: int, page: tuple[float, float], margin: float) -> Side:
    """The label is at the foot, well away from the marks that the machine looks for."""
    label = Box(page[0] / 4, page[1] - margin - LABEL_HEIGHT, page[0] * 3 / 4 - _INSET, LABEL_HEIGHT)
    return Side(_slots(grid, count, grid.area), (), label)


def machine_back(
    grid: Grid,
    count: int,
    page: tuple[float, float],
    margin: float,
    mirror: Mirror,
    offset: tuple[float, float],
) -> Side:
    """A back has no marks to keep clear of, and it drifts, so its outer bleed is wider."""
    slots = _slots(grid, count, Box(0, 0, *page).grown(-margin))
    moved = tuple(Slot(*(on_the_back(box, page, mirror, offset) for box in slot)) for slot in slots)
    return Side(moved, (), None, mirror)


def _slots(grid: Grid, count: int, area: Box) -> tuple[Slot, ...]:
    """Where cards are close together, the sides that have no neighbour get a wider bleed."""
    more = OUTER_BLEED - grid.bleed if grid.bleed <= MACHINE_BLEED else 0
    slots = []
    for index in range(count):
        row, column = divmod(index, grid.columns)
        left, top, right = (more * outer for outer in (column == 0, row == 0, column == grid.columns - 1))
        bottom = more * (row == (count - 1) // grid.columns)
        x, y, width, height = grid.trim(index).grown(grid.bleed)
        bleed = Box(x - left, y - top, width + left + right, height + top + bottom)
        slots.append(Slot(grid.trim(index), within(bleed, area)))
    return tuple(slots)
