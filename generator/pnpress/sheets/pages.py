"""A document's pages, placed on sheets of paper with their copies and backs.

Pages share the grid, the mirroring and the marks of cards. Unlike cards, they keep their order, they are
centred on the sheet, and a page that is too large for the paper is scaled down.
"""

from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple

from pnpress.core.units import MM
from pnpress.scene.model import Box
from pnpress.sheets.grid import centred_grid
from pnpress.sheets.setup import SheetSetup, duplex_mirror
from pnpress.sheets.side import cut_marks, on_the_back

PAGE_BLEED = 0.7 * MM
MARK_LENGTH = 3 * MM


class PageToPrint(NamedTuple):
    width: float
    height: float
    copies: int = 1


class PlacedPage(NamedTuple):
    """One page of a document, and its place on a sheet. `page` counts from 0."""

    page: int
    box: Box
    upside_down: bool = False


class PageSide(NamedTuple):
    """One side of a sheet of paper. `marks` are lines: boxes with no width or no height."""

    width: float
    height: float
    pages: tuple[PlacedPage, ...]
    scale: float = 1
    marks: tuple[Box, ...] = ()


def scale_to_fit(width: float, height: float, setup: SheetSetup) -> float:
    """1, unless the page is too large for the paper either way round."""
    across, down = setup.paper.width - 2 * setup.margin, setup.paper.height - 2 * setup.margin
    scale = max(min(across / width, down / height), min(down / width, across / height))
    return 1 if scale > 1 - 1e-4 else scale


def plan_pages(pages: Sequence[PageToPrint], duplex: bool, setup: SheetSetup) -> list[PageSide]:
    """Every side to print, in order. With `duplex`, each even page goes behind the one before it."""
    fronts = range(0, len(pages), 2 if duplex else 1)
    sides = []
    for size, run in groupby(fronts, lambda n: (round(pages[n].width, 2), round(pages[n].height, 2))):
        copies = [(number, copy) for number in run for copy in range(pages[number].copies)]
        scale = scale_to_fit(*size, setup)
        paper, slots = _slots((size[0] * scale, size[1] * scale), len(copies), setup)
        if len(slots) == 1:  # Whole sheets come off the printer in sets.
            copies.sort(key=lambda pair: pair[1])
        for start in range(0, len(copies), len(slots) or 1):
            placed = tuple(
                PlacedPage(page, box) for (page, _), box in zip(copies[start:], slots, strict=False)
            )
            sides.append(PageSide(*paper, placed, scale, _marks(placed)))
            if duplex:
                backs = _backs(placed, len(pages), paper, setup)
                sides.append(PageSide(*paper, backs, scale, _marks(backs)))
    return sides


def _slots(size: tuple[float, float], count: int, setup: SheetSetup) -> tuple[tuple[float, float], list[Box]]:
    """The paper, turned the way that holds most of `count` pages, and the places on it."""
    upright = (setup.paper.width, setup.paper.height)
    papers = [upright[::-1], upright] if size[0] > size[1] else [upright, upright[::-1]]
    grids = {paper: centred_grid(paper, size, count, margin=setup.margin) for paper in papers}
    paper = max(papers, key=lambda paper: min(count, grids[paper].capacity))
    return paper, [grids[paper].trim(index) for index in range(grids[paper].capacity)]


def _backs(
    fronts: Sequence[PlacedPage], page_count: int, paper: tuple[float, float], setup: SheetSetup
) -> tuple[PlacedPage, ...]:
    mirror = duplex_mirror(setup.flip, *paper)
    return tuple(
        PlacedPage(page + 1, on_the_back(box, paper, mirror, setup.back_offset), mirror == "down")
        for page, box, _ in fronts
        if page + 1 < page_count
    )


def _marks(placed: Sequence[PlacedPage]) -> tuple[Box, ...]:
    if not (trims := [page.box for page in placed]):
        return ()
    left, top = min(trim.x for trim in trims), min(trim.y for trim in trims)
    block = Box(left, top, max(t.right for t in trims) - left, max(t.bottom for t in trims) - top)
    return cut_marks(trims, block, block.grown(PAGE_BLEED + MARK_LENGTH), lambda _: PAGE_BLEED)
