"""Paints laid-out pages onto sheets of paper, with their copies, backs and trim marks."""

from collections.abc import Sequence
from typing import Any

from weasyprint.draw import draw_page

from pnpress.core.units import MM
from pnpress.documents.weasy.boxes import POINTS_PER_PIXEL, LayoutBox, border_box
from pnpress.sheets.pages import PAGE_BLEED, PageSide, PlacedPage

_MARK_WIDTH = 0.15 * MM


class PrintedSide:
    """Stands in for a WeasyPrint page. Having no links or forms, it can attach nothing to the PDF."""

    def __init__(self, side: PageSide, pages: "SharedPages", *, marks: bool) -> None:
        self.width, self.height = side.width / POINTS_PER_PIXEL, side.height / POINTS_PER_PIXEL
        self.bleed = dict.fromkeys(("top", "right", "bottom", "left"), 0)
        self.bookmarks: list[object] = []
        self.links: list[object] = []
        self.anchors: dict[str, object] = {}
        self.forms: dict[None, list[object]] = {None: []}
        self._side, self._pages, self._marks = side, pages, marks
        # Only a page's first copy is tagged, so that a screen reader reads it once.
        self._tagged = [placement for placement in side.pages if pages.claim(placement.page)]
        roots = [root for placement in self._tagged for root in pages.laid[placement.page][0].children]
        self._page_box = pages.laid[0][0].copy_with_children(roots)

    def paint(self, stream: Any, scale: float) -> None:
        with stream.artifact(), stream.stacked():
            for placement in self._side.pages:
                self._bleed_ground(stream, placement)
            if self._marks and self._side.marks:
                for mark in self._side.marks:
                    stream.move_to(mark.x, mark.y)
                    stream.line_to(mark.right, mark.bottom)
                stream.set_line_width(_MARK_WIDTH)
                stream.stroke()
        for placement in self._side.pages:
            with stream.stacked():
                self._place(stream, placement, scale * self._side.scale)

    def _bleed_ground(self, stream: Any, placement: PlacedPage) -> None:
        ground = self._pages.laid[placement.page][1].style["background_color"]
        if ground != "currentcolor" and ground.alpha:
            stream.set_color(ground)
            stream.rectangle(*placement.box.grown(PAGE_BLEED))
            stream.fill()

    def _place(self, stream: Any, placement: PlacedPage, scale: float) -> None:
        page_box, element = self._pages.laid[placement.page]
        source, target = border_box(element), placement.box
        x, y, scale = (target.right, target.bottom, -scale) if placement.upside_down else (*target[:2], scale)
        stream.transform(a=scale, d=scale, e=x - source.x * scale, f=y - source.y * scale)
        if placement in self._tagged:
            stream.rectangle(*source)
            stream.clip()
            stream.end()
            draw_page(page_box, stream)
            return
        if placement.page not in self._pages.forms:
            form = self._pages.forms[placement.page] = plain_form(stream, *source)
            draw_page(page_box, form)
        with stream.artifact():
            stream.draw_x_object(self._pages.forms[placement.page].id)


class SharedPages:
    """The laid-out pages that sheets share: each is WeasyPrint's page, and the `.page` element on it."""

    def __init__(self, laid: Sequence[tuple[LayoutBox, LayoutBox]]) -> None:
        self.laid = laid
        self.forms: dict[int, Any] = {}
        self._claimed: set[int] = set()

    def claim(self, page: int) -> bool:
        """True the first time only."""
        first = page not in self._claimed
        self._claimed.add(page)
        return first


def plain_form(stream: Any, x: float, y: float, width: float, height: float) -> Any:
    """A form XObject with no tags, and without the transparency group that makes printers rasterise."""
    form = stream.add_group(x, y, width, height)
    form._tags = None
    del form.extra["Group"]
    return form
