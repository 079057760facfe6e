"""Lays a composed document out, shrinking its type until it fits, and writes the PDF."""

import math
import re
from collections.abc import Iterator
from typing import NamedTuple

from pnpress.core import limits
from pnpress.core.findings import Finding, GameError
from pnpress.documents.compose.composer import Composed, Composer
from pnpress.documents.rules import BAD_DOCUMENT, DOCUMENT_OVERFLOW
from pnpress.documents.weasy.boxes import POINTS_PER_PIXEL, LayoutBox, border_box
from pnpress.documents.weasy.layout import Layout, Layouter
from pnpress.documents.weasy.log import complaints
from pnpress.documents.weasy.writing import write_pdf
from pnpress.sheets.pages import PageSide, PageToPrint, plan_pages

_MOST_TRIES = 6
_COUNT = re.compile(r"\d{1,9}")


class Typeset(NamedTuple):
    pdf: bytes
    sides: list[PageSide]
    duplex: bool
    complaints: list[str]
    """What WeasyPrint logged."""


class Typesetter:
    def __init__(self, composer: Composer) -> None:
        self._composer = composer
        self._layouter = Layouter(composer)

    def run(self, composed: Composed) -> Typeset:
        composer = self._composer
        layout = self._fit(composed)
        pages = [self._to_print(element) for _, element in layout.pages]
        limits.DOCUMENT_PAGES.enforce(sum(page.copies for page in pages), composer.place())
        duplex = composer.spec.double_sided and composer.options.sides == "duplex" and len(pages) > 1
        sides = plan_pages(pages, duplex, composer.options.setup)
        if not sides:
            raise GameError(BAD_DOCUMENT.at(composer.place("copies"), "there are no copies to print"))
        with complaints() as heard:
            self._layouter.finish(layout)
            pdf = write_pdf(composer, layout, sides, duplex)
        return Typeset(pdf, sides, duplex, [*layout.complaints, *heard])

    def _fit(self, composed: Composed) -> Layout:
        composer = self._composer
        size, pages, declared = composer.type_size, composer.first_pages, composer.spec.pages
        shrinks, page_changes = 0, 0
        while True:
            layout = self._layouter.lay_out(composed, size)
            needed = max(1, pages + layout.poured.frames - layout.frames)
            if needed != pages and needed <= (declared or needed) and page_changes < 3:
                limits.DOCUMENT_PAGES.enforce(needed, composer.place())
                # A template with a fixed number of frames comes back the same.
                if (again := composer.compose(needed)) != composed:
                    composed, pages, page_changes = again, needed, page_changes + 1
                    continue
            if declared and len(layout.pages) > declared:
                message = f"`{composer.name}` declares {declared} pages, but has {len(layout.pages)}"
                raise GameError(DOCUMENT_OVERFLOW.at(composer.place("pages"), message, "raise `pages`"))
            if layout.poured.left_over is None and not layout.sticking_out:
                return layout
            if size <= composer.min_type_size:
                raise GameError(*self._overflow_findings(layout, size))
            shrinks += 1
            # Text takes room as the square of its size, but pictures and bands take the same.
            guess = size / layout.poured.fullness**0.7 - (
                0.3 * shrinks if layout.sticking_out else 0.05 * shrinks
            )
            size = max(composer.min_type_size, math.floor(guess * 10) / 10 if shrinks < _MOST_TRIES else 0)

    def _overflow_findings(self, layout: Layout, size: float) -> Iterator[Finding]:
        composer, poured = self._composer, layout.poured
        if poured.left_over is not None:
            count = len(layout.pages)
            start = f"“{poured.left_over}”" if poured.left_over else "a picture"
            message = (
                f"`{composer.name}` does not fit {count} page{'s' * (count > 1)} at {size:g} pt: "
                f"the room runs out at {start}"
            )
            excess = f"about {1 - 1 / poured.fullness:.0%} of the" if poured.fullness < 3 else "some"
            hint = f"cut {excess} text, raise `pages` or lower `min-type-size`"
            if poured.too_tall:
                message = f"in `{composer.name}`, at {size:g} pt, the block that starts with {start} "
                message += "is taller than a page"
                hint = "shorten it or split it: a paragraph, table, box or row of spaces is kept in one piece"
            yield DOCUMENT_OVERFLOW.at(composer.place("pages"), message, hint)
        for what in list(dict.fromkeys(layout.sticking_out))[:10]:
            hint = "shorten it, give it more room, or put a wide table in `::: wide`"
            yield DOCUMENT_OVERFLOW.at(
                composer.place(), f"in `{composer.name}`, at {size:g} pt, {what}", hint
            )

    def _to_print(self, page: LayoutBox) -> PageToPrint:
        _, _, width, height = border_box(page)
        copies = page.element.get("data-copies", "1")
        if not _COUNT.fullmatch(copies) or min(width, height) < 10:
            message = "a page needs a size, and a whole number of copies"
            raise GameError(BAD_DOCUMENT.at(self._composer.place("template"), message))
        return PageToPrint(width * POINTS_PER_PIXEL, height * POINTS_PER_PIXEL, int(copies))
