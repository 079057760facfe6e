"""Paints laid-out pages onto sheets of paper, with their copies, backs and trim marks."""

from collections.abc import Sequence
from typing import Any

from weasyprint.draw import draw_page

from pnpress.core.units import MM
from pnpress.documents.weasy.boxes import POINTS_PER_PIXEL, LayoutBox, border_box
from pnpress.documents.weasy.layout import Layout
from pnpress.documents.weasy.vector_image import plain_form
from pnpress.scene.model import Box, Item
from pnpress.sheets.pages import PAGE_BLEED, PageSide, PlacedPage

_MARK_WIDTH = 0.15 * MM


class SharedPages:
    """What the sides of one PDF share: the laid-out pages, and the forms that their copies are drawn from."""

    def __init__(self, layout: Layout) -> None:
        self.layout = layout
        self.forms: dict[int, Any] = {}
        self._claimed: set[int] = set()

    def claim(self, page: int) -> bool:
        """True the first time only."""
        first = page not in self._claimed
        self._claimed.add(page)
        return first


class PrintedSide:
    """Stands in for a WeasyPrint page. Having no links or forms, it can attach nothing to the PDF."""

    def __init__(self, side: PageSide, pages: SharedPages, label: Sequence[Item] = ()) -> None:
        self.width, self.height = side.width / POINTS_PER_PIXEL, side.height / POINTS_PER_PIXEL
        self.bleed = dict.fromkeys(("top", "right", "bottom", "left"), 0)
        self.bookmarks: list[object] = []
        self.links: list[object] = []
        self.anchors: dict[str, object] = {}
        self.forms: dict[None, list[object]] = {None: []}
        self._side, self._shared, self._pages, self._label = side, pages, pages.layout.pages, label
        # Only a page's first copy is tagged, so that a screen reader reads it once.
        self._tagged = [placed for placed in side.pages if pages.claim(placed.page)]
        roots = [root for placed in self._tagged for root in self._pages[placed.page].sheet.children]
        self._page_box = self._pages[0].sheet.copy_with_children(roots)

    def paint(self, stream: Any, scale: float) -> None:
        side = self._side
        with stream.artifact(), stream.stacked():
            for placed in side.pages:
                self._bleed_background(stream, placed)
        with stream.artifact(), stream.stacked():
            for mark in side.marks:
                stream.move_to(mark.x, mark.y)
                stream.line_to(mark.right, mark.bottom)
            if side.marks:
                stream.set_line_width(_MARK_WIDTH)
                stream.stroke()
            if self._label:
                self._shared.layout.art.draw(stream, self, Box(0, 0, side.width, side.height), self._label)
        for placed in side.pages:
            with stream.stacked():
                self._paint_page(stream, placed)

    def _bleed_background(self, stream: Any, placed: PlacedPage) -> None:
        colour = self._pages[placed.page].element.style["background_color"]
        if colour != "currentcolor" and colour.alpha:
            stream.set_color(colour)
            stream.rectangle(*placed.box.grown(PAGE_BLEED))
            stream.fill()

    def _paint_page(self, stream: Any, placed: PlacedPage) -> None:
        sheet, element = self._pages[placed.page]
        scale, x, y = _placing(element, placed, self._side)
        stream.transform(a=scale, d=scale, e=x, f=y)
        if placed in self._tagged:
            stream.rectangle(*border_box(element))
            stream.clip()
            stream.end()
            draw_page(sheet, stream)
            return
        forms = self._shared.forms
        if placed.page not in forms:
            forms[placed.page] = plain_form(stream, border_box(element))
            draw_page(sheet, forms[placed.page])
        with stream.artifact():
            stream.draw_x_object(forms[placed.page].id)


def on_sheet(box: Box, page: LayoutBox, placed: PlacedPage, side: PageSide) -> Box:
    """Where a box of a page is printed, in points from the sheet's top left corner."""
    scale, x, y = _placing(page, placed, side)
    left, top = (box.right, box.bottom) if placed.upside_down else (box.x, box.y)
    return Box(x + left * scale, y + top * scale, box.width * abs(scale), box.height * abs(scale))


def _placing(page: LayoutBox, placed: PlacedPage, side: PageSide) -> tuple[float, float, float]:
    """The scale and the shift that take a page's pixels to its place. A negative scale turns it over."""
    source, target, scale = border_box(page), placed.box, POINTS_PER_PIXEL * side.scale
    x, y, scale = (target.right, target.bottom, -scale) if placed.upside_down else (*target[:2], scale)
    return scale, x - source.x * scale, y - source.y * scale
