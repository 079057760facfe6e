"""The grids that a page's lines and boxes could mean. Pure geometry."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from itertools import pairwise, product
from statistics import median
from typing import Literal, NamedTuple

from pnpress.core.units import MM
from pnpress.impose.pdf.drawn import SMALLEST_CARD, Evidence
from pnpress.scene.extents import shared
from pnpress.scene.model import Box

SAME = 0.5 * MM
"""Lengths that differ by less are one length."""
Method = Literal["crop marks", "cutting lines", "edges", "trim box", "pages", "flags"]
_LONGEST_MARK = 25 * MM
_WIDEST_GAP = 0.45  # Of a card.
_LONG_LINES = (0.98, 0.6)  # Of the longest.
_MOST_CELLS = 1000
_MOST_SIZES = 12
_Span = tuple[float, float]
"""A start and a length."""


class PageGrid(NamedTuple):
    """Where the cards are on one page. `cells` are all one size, and in reading order."""

    cells: tuple[Box, ...]
    method: Method
    from_pixels: bool = False

    @property
    def size(self) -> tuple[float, float]:
        return median(cell.width for cell in self.cells), median(cell.height for cell in self.cells)

    @property
    def shape(self) -> tuple[int, int]:
        """The longest row, and the number of rows."""
        rows = _clusters((cell.y for cell in self.cells), self.size[1] / 2)
        return max(map(len, rows)), len(rows)

    @property
    def gap(self) -> float | None:
        """The least room between neighbours, if there are any."""
        (width, height), gaps = self.size, []
        for starts, size in (([c.x for c in self.cells], width), ([c.y for c in self.cells], height)):
            places = [median(cluster) for cluster in _clusters(starts, size / 4)]
            gaps += [max(0, second - first - size) for first, second in pairwise(places)]
        return min(gaps, default=None)


def same_size(one: Iterable[float], other: Iterable[float]) -> bool:
    return all(abs(first - second) <= SAME for first, second in zip(one, other, strict=True))


def possible_grids(evidence: Evidence, page: Box) -> Iterator[PageGrid]:
    """From the surest evidence to the least sure. The page's ink has yet to bear them out."""
    upright = [(line.x, line.y, line.bottom) for line in evidence.lines if line.height]
    level = [(line.y, line.x, line.right) for line in evidence.lines if line.width]
    if cells := _by_marks(upright, level, page):
        yield PageGrid(cells, "crop marks")
    by_boxes = _by_boxes(evidence.boxes, page)
    ruled = _cells(_ruled(upright, page.width), _ruled(level, page.height))
    # Rules inside outlined cards may line up across the page, and are not cuts.
    if ruled and not any(
        1 < len(cells) < len(ruled) and _is_card_like(cells[0]) and _splits(ruled, cells)
        for cells in by_boxes
    ):
        yield PageGrid(ruled, "cutting lines")
    yield from (PageGrid(cells, "edges") for cells in by_boxes)


def _clusters(values: Iterable[float], within: float) -> list[list[float]]:
    clusters: list[list[float]] = []
    for value in sorted(values):
        if clusters and value - clusters[-1][0] <= within:
            clusters[-1].append(value)
        else:
            clusters.append([value])
    return clusters


def _spans(places: Iterable[float], side: float) -> list[_Span]:
    """The cards between cuts, if they are all one length, with only narrow gaps between them."""
    cuts = [(cluster[0] + cluster[-1]) / 2 for cluster in _clusters(places, SAME)]
    if not cuts:
        return []
    size = max((second - first for first, second in pairwise(cuts)), default=side / 2)
    # Where cards run to the edge of the page, the edge needs no mark.
    if all(min(abs(margin), abs(margin - size)) <= SAME for margin in (cuts[0], side - cuts[-1])):
        cuts = [0.0] * (cuts[0] > SAME) + cuts + [side] * (side - cuts[-1] > SAME)
    spans = [(first, second - first) for first, second in pairwise(cuts) if second - first >= size - SAME]
    if size < SMALLEST_CARD or not spans:
        return []
    gaps = [second - first - length for (first, length), (second, _) in pairwise(spans)]
    before, after = spans[0][0] - cuts[0], cuts[-1] - sum(spans[-1])
    regular = max([*gaps, before]) <= _WIDEST_GAP * size and abs(before - after) <= SAME
    return spans if regular and len(cuts) <= 4 * len(spans) else []


def _cells(columns: list[_Span], rows: list[_Span]) -> tuple[Box, ...]:
    if len(columns) * len(rows) > _MOST_CELLS:
        return ()
    return tuple(Box(x, y, width, height) for y, height in rows for x, width in columns)


_Line = tuple[float, float, float]
"""Where it lies across the page, and where it starts and ends along it."""


def _by_marks(upright: list[_Line], level: list[_Line], page: Box) -> tuple[Box, ...]:
    """Crop marks are rows of short lines that stick out past the cards, on both axes."""
    grids = [
        _cells(columns, rows)
        for (columns, above), (rows, beside) in product(
            _outer_rows(upright, page.width), _outer_rows(level, page.height)
        )
        if _sticks_out(above, rows) and _sticks_out(beside, columns)
    ]
    return max(grids, key=len, default=())


def _outer_rows(lines: list[_Line], side: float) -> list[tuple[list[_Span], _Span]]:
    """The first and the last row of short lines that are spaced like cuts, each with its two ends."""
    rows: dict[_Span, list[float]] = defaultdict(list)
    for place, start, end in lines:
        if end - start <= _LONGEST_MARK:
            rows[round(start), round(end)].append(place)
    regular = [
        (spans, ends) for ends in sorted(rows) if len(rows[ends]) > 1 and (spans := _spans(rows[ends], side))
    ]
    return regular[:1] + regular[-1:]


def _sticks_out(ends: _Span, spans: list[_Span]) -> bool:
    return ends[0] < spans[0][0] - SAME or ends[1] > sum(spans[-1]) + SAME


def _ruled(lines: list[_Line], side: float) -> list[_Span]:
    """Cuts where lines, whole or in pieces, run most of the way across the cards."""
    by_place: dict[float, list[_Span]] = defaultdict(list)
    for place, start, end in lines:
        by_place[place].append((start, end))
    lengths = {}
    for places in _clusters(by_place, SAME):
        reached, total = -SAME * 10, 0.0
        for start, end in sorted(piece for place in places for piece in by_place[place]):
            total, reached = total + max(0, end - max(start, reached)), max(reached, end)
        lengths[(places[0] + places[-1]) / 2] = total
    # The longest alone are tried first, since the frames of cards line up too.
    for share in _LONG_LINES:
        least = max(2 * SMALLEST_CARD, share * max(lengths.values(), default=0))
        if len(spans := _spans((place for place, length in lengths.items() if length >= least), side)) > 1:
            break
    return spans


def _by_boxes(boxes: list[Box], page: Box) -> list[tuple[Box, ...]]:
    """Sets of equal boxes that do not overlap. The largest boxes come first, but a lone box comes last."""
    by_size: dict[tuple[int, int], list[Box]] = defaultdict(list)
    for box in set(boxes):
        if box.width * box.height < 0.9 * page.width * page.height:
            by_size[round(box.width / SAME), round(box.height / SAME)].append(box)
    groups: list[list[Box]] = []
    for across, down in sorted(by_size, key=lambda size: (-len(by_size[size]), size)):
        near = (by_size.pop((across + x, down + y), []) for x in (0, -1, 1) for y in (0, -1, 1))
        if (across, down) in by_size:
            groups.append([box for alike in near for box in alike])
    groups.sort(key=lambda group: -len(group) * group[0].width * group[0].height)
    sets = [cells for group in groups[:_MOST_SIZES] if (cells := _side_by_side(group))]
    # A row or a table that holds the cards is a box too.
    sets = [
        cells
        for cells in sets
        if _is_card_like(cells[0])
        or not any(len(other) > len(cells) and _splits(other, cells) for other in sets)
    ]
    return sorted(sets, key=lambda cells: (len(cells) == 1, -cells[0].width * cells[0].height))


def _side_by_side(boxes: list[Box]) -> tuple[Box, ...]:
    """In reading order, with a box that is drawn twice counted once. Empty if any overlap."""
    if len(boxes) > _MOST_CELLS:
        return ()
    kept: list[Box] = []
    for box in sorted(boxes):
        inner = box.grown(-2 * SAME)
        if not (met := next((other for other in reversed(kept) if shared(inner, other)), None)):
            kept.append(box)
        elif max(abs(met.x - box.x), abs(met.y - box.y)) > 2 * SAME:
            return ()
    rows = {y: row[0] for row in _clusters((box.y for box in kept), kept[0].height / 2) for y in row}
    return tuple(sorted(kept, key=lambda box: (rows[box.y], box.x)))


def _is_card_like(box: Box) -> bool:
    return max(box[2:]) <= min(150 * MM, 2.05 * min(box[2:]))


def _splits(parts: tuple[Box, ...], wholes: tuple[Box, ...]) -> bool:
    """Whether two or more of the parts take up most of the first of the wholes."""
    inside = [box for part in parts if (box := shared(part.grown(-SAME), wholes[0]))]
    return (
        len(inside) > 1
        and sum(box.width * box.height for box in inside) > 0.7 * wholes[0].width * wholes[0].height
    )
