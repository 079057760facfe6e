"""The rows and columns that hold most pieces of one size on a page."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from pnpress.core.units import MM
from pnpress.scene.model import Box
from pnpress.sheets.setup import Mirror

OUTER_BLEED = 3 * MM
FOLD_CLEARANCE = 5 * MM
"""Between a fold line and the nearest bleed."""
SHORTEST_MARK = 1 * MM
_SLACK = 1e-6


@dataclass(frozen=True, slots=True)
class Grid:
    """Slots of one size, `2 * bleed` apart, the first at `x`, `y`. No ink goes outside `area`."""

    area: Box
    x: float
    y: float
    slot_width: float
    slot_height: float
    columns: int
    rows: int
    bleed: float
    fold: Mirror | None

    @property
    def capacity(self) -> int:
        return self.columns * self.rows

    def trim(self, index: int) -> Box:
        row, column = divmod(index, self.columns)
        x = self.x + column * (self.slot_width + 2 * self.bleed)
        y = self.y + row * (self.slot_height + 2 * self.bleed)
        return Box(x, y, self.slot_width, self.slot_height)


def best_grid(
    page: tuple[float, float],
    piece: tuple[float, float],
    *,
    margin: float,
    bleed: float,
    folded: bool,
    may_turn: bool = True,
) -> Grid | None:
    """The fullest grid, with pieces upright if that is as good; None if not one piece fits."""
    return fullest_grid(list(_areas(page, margin, folded)), piece, bleed=bleed, may_turn=may_turn)


def fullest_grid(
    areas: Sequence[tuple[Box, Mirror | None]], piece: tuple[float, float], *, bleed: float, may_turn: bool
) -> Grid | None:
    """`best_grid`, in the best of these areas. Each comes with the fold that it lies beside, if any."""
    sizes = [piece, (piece[1], piece[0])] if may_turn else [piece]
    grids = [_fill(area, size, bleed, fold) for size in sizes for area, fold in areas]
    best = max(grids, key=lambda grid: grid.capacity)
    return best if best.capacity else None


def centred_grid(page: tuple[float, float], piece: tuple[float, float], count: int, *, margin: float) -> Grid:
    """Butted slots in the middle of the page, in no more rows and columns than `count` pieces need."""
    area = Box(0, 0, *page).grown(-margin)
    slack = 0.01 + 1e-4 * max(page)  # Sizes that came through CSS are rounded.
    columns = min(int((area.width + slack) / piece[0]), count)
    rows = min(int((area.height + slack) / piece[1]), -(-count // columns)) if columns else 0
    x, y = (page[0] - columns * piece[0]) / 2, (page[1] - rows * piece[1]) / 2
    return Grid(area, x, y, *piece, columns, rows, 0, None)


def _areas(page: tuple[float, float], margin: float, folded: bool) -> Iterator[tuple[Box, Mirror | None]]:
    """Where fronts may go: inside the margins, and on one side of a fold."""
    whole = Box(0, 0, *page).grown(-margin)
    if folded:
        yield whole._replace(width=whole.width / 2 - FOLD_CLEARANCE), "across"
        yield whole._replace(height=whole.height / 2 - FOLD_CLEARANCE), "down"
    else:
        yield whole, None


def _fill(area: Box, size: tuple[float, float], bleed: float, fold: Mirror | None) -> Grid:
    columns, x = _fit(area.width, size[0], bleed, near_end=fold == "across")
    rows, y = _fit(area.height, size[1], bleed, near_end=fold == "down")
    return Grid(area, area.x + x, area.y + y, *size, columns, rows, bleed, fold)


def _fit(room: float, size: float, bleed: float, *, near_end: bool) -> tuple[int, float]:
    """How many fit along one axis with space for a mark at each end, and where the first starts."""
    gap = 2 * bleed
    count = max(0, int((room - 2 * max(bleed, SHORTEST_MARK) + gap + _SLACK) / (size + gap)))
    spare = room - (count * (size + gap) - gap)
    # Near the fold, a crooked crease moves a back least.
    after = min(spare / 2, max(bleed, OUTER_BLEED) + 2 * MM) if near_end else spare / 2
    return count, spare - after
