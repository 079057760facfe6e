"""One side of a sheet: where its pieces go, how far each bleeds, and where the marks and label fit."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

from pnpress.core.units import MM
from pnpress.scene.model import Box
from pnpress.sheets.grid import OUTER_BLEED, SHORTEST_MARK, Grid
from pnpress.sheets.setup import Mirror

LABEL_HEIGHT = 2.6 * MM
_MARK_PAST_BLEED = 3 * MM
_MARK_CLEARANCE = 1 * MM
_Clearance = Callable[[float], float]
"""How far from the cards a mark starts, given the room that there is for it."""


class Slot(NamedTuple):
    trim: Box
    bleed: Box


@dataclass(frozen=True, slots=True, eq=False)
class Side:
    """The places of the pieces, cut marks and label on one side of a sheet.

    `marks` are lines: boxes with no width or no height. A tall `label` strip is read upwards.
    """

    slots: tuple[Slot, ...]
    marks: tuple[Box, ...]
    label: Box | None
    mirror: Mirror | None = None

    def turn(self, width: float, height: float) -> int:
        """Degrees clockwise for a face of this size: to fit its slot, and to put top behind top."""
        slot = self.slots[0].trim
        front = 0 if abs(slot.width - width) <= abs(slot.width - height) else 90
        return {None: front, "across": -front, "down": 180 - front}[self.mirror] % 360


def front_side(grid: Grid, count: int) -> Side:
    """The first `count` slots of a grid, filled row by row."""
    return _side(grid, count, lambda room: min(_MARK_CLEARANCE, room / 8))


def back_side(
    grid: Grid, count: int, page: tuple[float, float], mirror: Mirror, offset: tuple[float, float] = (0, 0)
) -> Side:
    """What lies behind the front, once the page is turned over or folded."""
    moved = partial(on_the_back, page=page, mirror=mirror, offset=offset)
    # Marks keep off the bleed where there is room, or a drifting back would carry one on to a card.
    clearance = max(grid.bleed or OUTER_BLEED, _MARK_CLEARANCE)
    side = _side(grid, count, lambda room: min(clearance, room - 0.85 * SHORTEST_MARK))
    slots = tuple(Slot(moved(slot.trim), moved(slot.bleed)) for slot in side.slots)
    return Side(slots, tuple(map(moved, side.marks)), side.label and moved(side.label), mirror)


def on_the_back(box: Box, page: tuple[float, float], mirror: Mirror, offset: tuple[float, float]) -> Box:
    """Where a box of the front must be printed on the back, to lie exactly behind it."""
    x, y = mirrored(box, page, mirror)[:2]
    return box._replace(x=x + offset[0], y=y + offset[1])


def mirrored(box: Box, page: tuple[float, float], mirror: Mirror) -> Box:
    return box._replace(x=page[0] - box.right) if mirror == "across" else box._replace(y=page[1] - box.bottom)


def _side(grid: Grid, count: int, clear: _Clearance) -> Side:
    trims = [grid.trim(index) for index in range(count)]
    block = _between(grid.x, grid.y, max(trim.right for trim in trims), trims[-1].bottom)
    label, area = _make_room_for_label(grid, block)
    bleed = grid.bleed or OUTER_BLEED

    def slot(index: int, trim: Box) -> Slot:
        if grid.bleed:
            return Slot(trim, trim.grown(bleed))
        row, column = divmod(index, grid.columns)
        ends_row = column == grid.columns - 1 or index == count - 1
        open_sides = _between(
            trim.x - bleed * (column == 0),
            trim.y - bleed * (row == 0),
            trim.right + bleed * ends_row,
            trim.bottom + bleed * (index + grid.columns >= count),
        )
        return Slot(trim, within(open_sides, area))

    slots = tuple(slot(index, trim) for index, trim in enumerate(trims))
    reach = within(block.grown(bleed + _MARK_PAST_BLEED), area)
    return Side(slots, cut_marks(trims, block, reach, clear), label)


def cut_marks(trims: list[Box], block: Box, reach: Box, clear: _Clearance) -> tuple[Box, ...]:
    """Both ends of every cut, so that whichever strip comes off first, each cut keeps a mark."""
    xs = sorted({round(x, 4) for trim in trims for x in (trim.x, trim.right)})
    ys = sorted({round(y, 4) for trim in trims for y in (trim.y, trim.bottom)})

    top, bottom = block.y - clear(block.y - reach.y), block.bottom + clear(reach.bottom - block.bottom)
    left, right = block.x - clear(block.x - reach.x), block.right + clear(reach.right - block.right)
    return (
        *(_between(x, reach.y, x, top) for x in xs),
        *(_between(x, bottom, x, reach.bottom) for x in xs),
        *(_between(reach.x, y, left, y) for y in ys),
        *(_between(right, y, reach.right, y) for y in ys),
    )


def _make_room_for_label(grid: Grid, block: Box) -> tuple[Box | None, Box]:
    """A strip above or left of the block, or else below it, and the area that is left for the rest."""
    area = grid.area
    needed = LABEL_HEIGHT + max(grid.bleed, SHORTEST_MARK)
    ample = LABEL_HEIGHT + (grid.bleed or OUTER_BLEED) + _MARK_PAST_BLEED + 1 * MM
    above, left, below = (
        min(room, ample) for room in (block.y - area.y, block.x - area.x, area.bottom - block.bottom)
    )
    if above >= max(needed, left):
        label = _between(block.x, block.y - above, area.right, block.y - above + LABEL_HEIGHT)
        return label, _between(area.x, label.bottom, area.right, area.bottom)
    if left >= needed:
        label = _between(block.x - left, block.y, block.x - left + LABEL_HEIGHT, area.bottom)
        return label, _between(label.right, area.y, area.right, area.bottom)
    if below >= needed:
        label = _between(block.x, block.bottom + below - LABEL_HEIGHT, area.right, block.bottom + below)
        return label, _between(area.x, area.y, area.right, label.y)
    return None, area


def _between(left: float, top: float, right: float, bottom: float) -> Box:
    return Box(left, top, right - left, bottom - top)


def within(box: Box, area: Box) -> Box:
    return _between(
        max(box.x, area.x), max(box.y, area.y), min(box.right, area.right), min(box.bottom, area.bottom)
    )
