"""Lays a composed document out, shrinking its type until it fits, and writes the PDF."""

import math
import os
import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from typing import Any, NamedTuple

import pydyf
from weasyprint import DEFAULT_OPTIONS, Page
from weasyprint.images import get_image_from_uri
from weasyprint.layout.background import layout_box_backgrounds

from pnpress.core import limits
from pnpress.core.findings import Finding, GameError, Rule
from pnpress.documents import engine
from pnpress.documents.boxes import POINTS_PER_PIXEL, Laid, border_box, children, has_class
from pnpress.documents.composer import Composed, Composer
from pnpress.documents.content import BAD_DOCUMENT
from pnpress.documents.galley import Poured, find_frames, pour
from pnpress.documents.imposing import Pages, Sheet
from pnpress.documents.overflow import overflows
from pnpress.sheets.pages import PageSide, PageToPrint, plan_pages

DOCUMENT_OVERFLOW = Rule(
    "document-overflow",
    "error",
    "A document does not fit the pages that it declares, even at its smallest type, or something in it "
    "sticks out of its page or box.",
)
_MOST_TRIES = 6
_COUNT = re.compile(r"\d{1,9}")


class Typeset(NamedTuple):
    pdf: bytes
    sides: list[PageSide]
    duplex: bool
    complaints: list[str]
    """What WeasyPrint logged."""


@dataclass(slots=True)
class _Layout:
    document: Any
    pages: list[tuple[Laid, Laid]]
    complaints: list[str]
    frames: int = 0
    poured: Poured = field(default_factory=lambda: Poured(0, 1, None))
    sticking_out: list[str] = field(default_factory=list)


class Typesetter:
    def __init__(self, composer: Composer) -> None:
        self._composer = composer
        self._fetcher = engine.Fetcher(composer.content.pictures.rasters)
        self._images: dict[str, Any] = {}
        """WeasyPrint's cache, which it looks in before it fetches anything."""

    def run(self, composed: Composed) -> Typeset:
        composer = self._composer
        layout = self._fit(composed)
        leaves = [self._leaf(element) for _, element in layout.pages]
        limits.DOCUMENT_PAGES.enforce(sum(leaf.copies for leaf in leaves), composer.place())
        duplex = composer.spec.double_sided and composer.options.sides == "duplex" and len(leaves) > 1
        sides = plan_pages(leaves, duplex, composer.options.setup)
        if not sides:
            raise GameError(BAD_DOCUMENT.at(composer.place("copies"), "there are no copies to print"))
        with engine.complaints() as heard:
            pdf = self._write(layout, sides, duplex)
        return Typeset(pdf, sides, duplex, [*layout.complaints, *heard])

    def _fit(self, composed: Composed) -> _Layout:
        composer = self._composer
        size, pages, declared = composer.type_size, composer.first_pages, composer.spec.pages
        shrinks, page_changes = 0, 0
        while True:
            layout = self._lay_out(composed, size)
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

    def _lay_out(self, composed: Composed, size: float) -> _Layout:
        composer = self._composer
        sheets = [engine.style_sheet(text) for text in (f"html{{font-size:{size}pt}}", *composed.styles)]
        for address, drawing in composer.content.pictures.drawings.items():
            self._images.setdefault(address, engine.VectorImage(drawing))
        with engine.complaints() as heard:
            source = engine.Source(string=composed.html, base_url="file:///", url_fetcher=self._fetcher)
            self._refuse_clones(source)
            for decoration in source.etree_element.iterfind(".//img[@alt='']"):
                decoration.set("alt", " ")  # WeasyPrint takes an empty description for a missing one.
            text = "".join([*source.etree_element.itertext(), *composed.styles])
            document = source.render(
                engine.own_fonts(composer.fonts.cuts(text)),
                stylesheets=[sheet for sheet, _ in sheets],
                cache=self._images,
            )
        heard += [complaint for _, complaints in sheets for complaint in complaints]
        tops = [(page._page_box, box) for page in document.pages for box in _top_boxes(page._page_box)]
        layout = _Layout(document, [top for top in tops if has_class(top[1], "page")], heard)
        galleys = [box for _, box in tops if has_class(box, "galley")]
        if len(galleys) > 1:
            message = f"`{composer.name}` is far too long for one document"
            raise GameError(DOCUMENT_OVERFLOW.at(composer.place("source"), message, "split it"))
        if (
            not layout.pages
            or len(tops) != len(layout.pages) + len(galleys)
            or len(tops) != len(document.pages)
        ):
            hint = 'extend "base.html", and put everything inside `{% call page() %}`'
            message = "the template has content outside its pages, or no page"
            raise GameError(BAD_DOCUMENT.at(composer.place("template"), message, hint))
        frames = [frame for _, page in layout.pages for frame in find_frames(page)]
        if galleys and frames:
            layout.frames, layout.poured = len(frames), pour(galleys[0], frames, composer.columns)
        layout.sticking_out = [
            f"{what} sticks out on page {number}"
            for number, (_, page) in enumerate(layout.pages, 1)
            for what in overflows(page)
        ]
        return layout

    def _refuse_clones(self, source: Any) -> None:
        """Nested `use` elements multiply without bound. In a file they are counted; inline they are not."""
        if source.etree_element.find(".//{http://www.w3.org/2000/svg}use") is not None:
            hint = "move the drawing to an SVG file, and show it with `picture()`"
            raise GameError(BAD_DOCUMENT.at(self._composer.place("template"), "inline SVG has a `use`", hint))

    def _overflow_findings(self, layout: _Layout, size: float) -> Iterator[Finding]:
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

    def _leaf(self, page: Laid) -> PageToPrint:
        _, _, width, height = border_box(page)
        copies = page.element.get("data-copies", "1")
        if not _COUNT.fullmatch(copies) or min(width, height) < 10:
            message = "a page needs a size, and a whole number of copies"
            raise GameError(BAD_DOCUMENT.at(self._composer.place("template"), message))
        return PageToPrint(width * POINTS_PER_PIXEL, height * POINTS_PER_PIXEL, int(copies))

    def _write(self, layout: _Layout, sides: list[PageSide], duplex: bool) -> bytes:
        composer = self._composer
        self._finish_boxes(layout.pages)
        pages = Pages(layout.pages)
        document = layout.document.copy(
            [Sheet(side, pages, marks=composer.spec.trim_marks) for side in sides]
        )
        document.metadata = type(document.metadata)(
            title=f"{composer.game.title}: {composer.title}",
            lang=composer.game.spec.language,
            generator="pnpress",
        )

        def add_print_hints(_: object, pdf: Any) -> None:
            edge = "/DuplexFlipLongEdge" if composer.options.flip == "long" else "/DuplexFlipShortEdge"
            hints = {"PrintScaling": "/None", "Duplex": edge if duplex else "/Simplex"}
            pdf.catalog["ViewerPreferences"].update(pydyf.Dictionary(hints))

        # Where fontTools subsets the fonts, it would otherwise stamp them with the time.
        os.environ.setdefault("SOURCE_DATE_EPOCH", "0")
        pdf: bytes = document.write_pdf(finisher=add_print_hints, pdf_tags=True)
        return pdf

    def _finish_boxes(self, pages: Iterable[tuple[Laid, Laid]]) -> None:
        """Works out again the grounds and transforms of the boxes that moved."""
        options = DEFAULT_OPTIONS | {"cache": self._images}

        def image_at(url: str, **details: object) -> Any:
            return get_image_from_uri(self._images, self._fetcher, options, url, **details)

        for page_box, page in pages:
            for frame in find_frames(page):
                layout_box_backgrounds(page_box, frame.box, image_at)
            Page(page_box)


def _top_boxes(page_box: Laid) -> list[Laid]:
    """What the `body` element has on one of WeasyPrint's pages."""
    return [box for root in children(page_box) for body in children(root) for box in children(body)]
