"""Pages placed in pairs, so that the sheets, stacked and folded down the middle, read in order."""

from collections.abc import Iterator
from dataclasses import replace

from pnpress.sheets.pages import PageSide, PageToPrint, PlacedPage, plan_pages
from pnpress.sheets.setup import SheetSetup


def folded_page_size(setup: SheetSetup) -> tuple[float, float]:
    """A page that is half of a sheet, and so needs no cutting."""
    return setup.paper.height / 2, setup.paper.width


def booklet_order(page_count: int) -> list[tuple[int, int]]:
    """The left and right page of each side, outermost first and counted from 0: 7|0, 1|6, 5|2, 3|4.

    The count is rounded up to a multiple of four, so the last numbers may name no page.
    """
    last = -(-page_count // 4) * 4 - 1
    return [(n, last - n) if n % 2 else (last - n, n) for n in range((last + 1) // 2)]


def plan_booklet(
    page: PageToPrint, page_count: int, setup: SheetSetup, *, right_to_left: bool = False
) -> list[PageSide]:
    """Both sides of every sheet, one whole copy after another. Right to left, the fold is on the right."""
    order = [pair[::-1] if right_to_left else pair for pair in booklet_order(page_count)] * page.copies
    half_width, half_height = folded_page_size(setup)
    uncut = abs(page.width - half_width) < 0.1 and abs(page.height - half_height) < 0.1
    spreads = [PageToPrint(2 * page.width, page.height)] * len(order)
    return [
        side._replace(
            pages=tuple(
                half
                for spread in side.pages
                for half in _halves(spread, order[spread.page])
                if half.page < page_count
            ),
            marks=() if uncut else side.marks,
        )
        for side in plan_pages(spreads, True, replace(setup, margin=0) if uncut else setup)
    ]


def _halves(spread: PlacedPage, pair: tuple[int, int]) -> Iterator[PlacedPage]:
    left = spread.box._replace(width=spread.box.width / 2)
    boxes = (left, left._replace(x=left.right))
    for page, box in zip(pair, boxes[::-1] if spread.upside_down else boxes, strict=True):
        yield PlacedPage(page, box, spread.upside_down)
