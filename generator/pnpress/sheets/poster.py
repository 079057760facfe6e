"""A piece that is larger than the paper, shared between several sheets at true size.

A sheet's part runs on to the right and downwards as a flap, and its neighbours are glued over the flaps.
Every mark lies on a flap or outside the piece, so none is left on the finished board.
"""

from dataclasses import dataclass
from math import ceil
from typing import NamedTuple

from pnpress.core.units import MM
from pnpress.scene.model import Box, Face
from pnpress.sheets.side import LABEL_HEIGHT, Side, Slot, cut_marks
from pnpress.tabular.grid import column_letters

OVERLAP = 10 * MM
_BLEED = 1 * MM
_MARK_ROOM = 4 * MM
_SMALLEST_PART = 10 * MM


@dataclass(frozen=True, slots=True)
class Poster:
    """A face cut into equal parts. `page` is the paper, held the way that takes fewest sheets."""

    face: Face
    page: tuple[float, float]
    area: Box
    columns: int
    rows: int
    is_back: bool = False

    @property
    def parts(self) -> list["Part"]:
        return [Part(self, column, row) for row in range(self.rows) for column in range(self.columns)]


class Part(NamedTuple):
    poster: Poster
    column: int
    row: int

    @property
    def name(self) -> str:
        """As a spreadsheet names a cell: `B3`."""
        return f"{column_letters(self.column)}{self.row + 1}"

    @property
    def window(self) -> Box:
        """What shows of this sheet on the finished piece, in the face's coordinates."""
        face = self.poster.face
        width, height = face.width / self.poster.columns, face.height / self.poster.rows
        return Box(self.column * width, self.row * height, width, height)

    @property
    def beside(self) -> "Part | None":
        return self._replace(column=self.column + 1) if self.column + 1 < self.poster.columns else None

    @property
    def below(self) -> "Part | None":
        return self._replace(row=self.row + 1) if self.row + 1 < self.poster.rows else None

    def side(self) -> Side:
        """One slot, whose bleed takes in the flaps. Its marks are at both ends of every cut and seam."""
        area, (_, _, width, height) = self.poster.area, self.window
        across, down = (OVERLAP if flap else 0 for flap in (self.beside, self.below))
        trim = Box(area.x + _MARK_ROOM, area.y + LABEL_HEIGHT + _MARK_ROOM, width, height)
        block = trim._replace(width=width + across, height=height + down)
        # An edge with a flap is not cut, so it has no cut marks.
        marks = tuple(
            mark
            for mark in cut_marks([trim], block, block.grown(_MARK_ROOM), lambda _: _BLEED)
            if not (across and not mark.width and mark.x > trim.x + width / 2)
            and not (down and not mark.height and mark.y > trim.y + height / 2)
        )
        label = Box(trim.x, area.y, area.right - trim.x, LABEL_HEIGHT)
        return Side((Slot(trim, block.grown(_BLEED)),), marks, label)


def plan_poster(face: Face, page: tuple[float, float], margin: float, *, is_back: bool) -> Poster | None:
    """None if the margins leave no room for a part and its flap."""
    posters = []
    for held in (page, (page[1], page[0])):
        area = Box(0, 0, *held).grown(-margin)
        across, down = area.width - 2 * _MARK_ROOM, area.height - 2 * _MARK_ROOM - LABEL_HEIGHT
        if min(across, down) >= OVERLAP + _SMALLEST_PART:
            columns, rows = _parts(face.width, across), _parts(face.height, down)
            posters.append(Poster(face, held, area, columns, rows, is_back))
    return min(posters, key=lambda each: (each.columns * each.rows, each.columns + each.rows), default=None)


def _parts(length: float, room: float) -> int:
    return 1 if length <= room else ceil(length / (room - OVERLAP))
