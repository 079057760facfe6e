"""Fits a composed document to its pages, shrinking its type if it must, and prints them on sheets."""

import math
import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from html import unescape

from pnpress.core import limits
from pnpress.core.findings import Finding, GameError
from pnpress.core.plurals import counted
from pnpress.core.units import MM
from pnpress.documents.compose.composer import Composed, Composer
from pnpress.documents.reuse import Typeset
from pnpress.documents.rules import BAD_DOCUMENT, DOCUMENT_OVERFLOW
from pnpress.documents.weasy.boxes import POINTS_PER_PIXEL, LayoutBox, border_box
from pnpress.documents.weasy.layout import Layout, Layouter
from pnpress.documents.weasy.log import complaints
from pnpress.documents.weasy.writing import write_pdf
from pnpress.scene.model import Box, Item
from pnpress.sheets.booklet import plan_booklet
from pnpress.sheets.pages import PageSide, PageToPrint, PlacedPage, plan_pages
from pnpress.text.lines import label

_MOST_TRIES = 6
_COUNT = re.compile(r"\d{1,9}")
_CREDIT_SIZE = 6


class Typesetter:
    def __init__(self, composer: Composer) -> None:
        self._composer = composer
        self._layouter = Layouter(composer)

    def run(self, composed: Composed) -> Typeset:
        composer, spec, setup = self._composer, self._composer.spec, self._composer.options.setup
        layout = self._fit(composed)
        pages = [self._to_print(page.element) for page in layout.pages]
        limits.DOCUMENT_PAGES.enforce(sum(page.copies for page in pages), composer.place())
        duplex = spec.booklet or (spec.double_sided and setup.sides == "duplex" and len(pages) > 1)
        sides = self._folded(pages) if spec.booklet else plan_pages(pages, duplex, setup)
        if not sides:
            raise GameError(BAD_DOCUMENT.at(composer.place("copies"), "there are no copies to print"))
        if not spec.trim_marks:
            sides = [side._replace(marks=()) for side in sides]
        title, language = f"{composer.game.title}: {composer.settings.title}", composer.game.spec.language
        with complaints() as heard:
            self._layouter.finish(layout)
            printed = write_pdf(
                layout,
                sides,
                title=title,
                language=language,
                duplex=setup.flip if duplex else None,
                in_order=not spec.booklet,
                label=self._credits(composed, sides[0]),
            )
            to_read = (
                write_pdf(layout, _one_by_one(pages), title=title, language=language) if spec.booklet else b""
            )
        return Typeset(
            printed,
            to_read,
            pages=len(pages) if spec.booklet else len(sides),
            sheets=len(sides) // (2 if duplex else 1),
            duplex=duplex,
            scale=min(side.scale for side in sides),
            complaints=list(dict.fromkeys([*layout.complaints, *heard])),
        )

    def _folded(self, pages: Sequence[PageToPrint]) -> list[PageSide]:
        composer = self._composer
        if len(set(pages)) > 1:
            message = "a booklet's pages must all have the same size and the same number of copies"
            raise GameError(BAD_DOCUMENT.at(composer.place("booklet"), message, "remove `booklet`"))
        return plan_booklet(
            pages[0], len(pages), composer.options.setup, right_to_left=composer.right_to_left
        )

    def _credits(self, composed: Composed, side: PageSide) -> Sequence[Item]:
        """The credits that the template did not print, as a line under the pages of a sheet."""
        if not (text := " ".join(line for line in composed.credits if line not in unescape(composed.html))):
            return ()
        last, margin = (
            max((page.box for page in side.pages), key=lambda box: box.y),
            self._composer.options.margin,
        )
        left, baseline, width = margin, last.bottom + 6.5 * MM, side.width - 2 * margin
        if baseline > side.height - margin:  # There is no room below the trim marks, so it goes between two.
            left, width = last.x + MM, last.width - 2 * MM
            baseline = min(last.bottom + 2.8 * MM, side.height - margin)
        typefaces = self._composer.fonts.typefaces
        return label(typefaces, text, left, baseline, _CREDIT_SIZE, colour="#444444", max_width=width)

    def _fit(self, composed: Composed) -> Layout:
        """On an ordinary sheet, paragraphs and tables are split only if nothing else fits."""
        composer, layout = self._composer, None
        if not composer.settings.splits:
            layout = self._shrink_to_fit(composed, split=False)
        if layout is None or layout.poured.left_over is not None:
            layout = self._shrink_to_fit(composed, split=True)
        if not layout.fits:
            raise GameError(*self._overflow_findings(layout))
        return layout

    def _shrink_to_fit(self, composed: Composed, *, split: bool) -> Layout:
        """The first layout that fits, or else the last one tried."""
        composer = self._composer
        size, declared = composer.settings.type_size, composer.spec.pages
        shrinks = page_changes = renumberings = 0
        while True:
            layout = self._layouter.lay_out(composed, size, split=split)
            request = replace(composed.request, heading_pages=layout.heading_pages)
            needed = max(1, request.pages + layout.poured.frames - layout.frames)
            if needed != request.pages and needed <= (declared or needed) and page_changes < 3:
                limits.DOCUMENT_PAGES.enforce(needed, composer.place())
                # A template with a fixed number of frames comes back the same.
                if not (again := composer.recompose(replace(request, pages=needed))).reads_as(composed):
                    composed, page_changes = again, page_changes + 1
                    continue
            if declared and len(layout.pages) > declared:
                message = f"`{composer.name}` declares {declared} pages, but has {len(layout.pages)}"
                raise GameError(DOCUMENT_OVERFLOW.at(composer.place("pages"), message, "raise `pages`"))
            if layout.fits and request != composed.request:
                if (renumberings := renumberings + 1) > _MOST_TRIES:
                    message = f"the page numbers in `{composer.name}` keep moving its headings"
                    hint = "put `::page` before a heading that lies at the foot of a page"
                    raise GameError(DOCUMENT_OVERFLOW.at(composer.place(), message, hint))
                composed = composer.recompose(request)
                continue
            # With the older conventions, a long paragraph shrinks the type, as it always has.
            better_split = layout.poured.too_tall and not split and composer.game.modern
            if layout.fits or size <= composer.settings.min_type_size or better_split:
                return layout
            shrinks += 1
            # Text takes room as the square of its size, but pictures and bands take the same.
            guess = size / layout.poured.fullness**0.7 - (0.3 if layout.sticking_out else 0.05) * shrinks
            size = max(
                composer.settings.min_type_size, math.floor(guess * 10) / 10 if shrinks < _MOST_TRIES else 0
            )

    def _overflow_findings(self, layout: Layout) -> Iterator[Finding]:
        composer, poured, size = self._composer, layout.poured, layout.type_size
        if poured.left_over is not None:
            start = f"“{poured.left_over}”" if poured.left_over else "a picture"
            message = (
                f"`{composer.name}` does not fit {counted(len(layout.pages), 'page')} at {size:g} pt: "
                f"the room runs out at {start}"
            )
            excess = f"about {1 - 1 / poured.fullness:.0%} of the" if poured.fullness < 3 else "some"
            hint = f"cut {excess} text, raise `pages` or lower `min-type-size`"
            if poured.too_tall:
                message = f"in `{composer.name}`, at {size:g} pt, the block that starts with {start} "
                message += "is taller than a page"
                hint = "shorten it or split it: a picture, a box or a row is kept in one piece"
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


def _one_by_one(pages: Sequence[PageToPrint]) -> list[PageSide]:
    """Each page once, on a sheet of its own size, for reading on screen."""
    return [
        PageSide(width, height, (PlacedPage(number, Box(0, 0, width, height)),))
        for number, (width, height, _) in enumerate(pages)
    ]
