"""Lays a composed document out once, at one size of type."""

from dataclasses import dataclass, field
from typing import Any

from weasyprint import DEFAULT_OPTIONS, Page
from weasyprint.images import get_image_from_uri
from weasyprint.layout.background import layout_box_backgrounds

from pnpress.core.findings import GameError
from pnpress.documents.compose.composer import Composed, Composer
from pnpress.documents.rules import BAD_DOCUMENT, DOCUMENT_OVERFLOW
from pnpress.documents.weasy import line_patch
from pnpress.documents.weasy.boxes import LayoutBox, children, has_class
from pnpress.documents.weasy.fonts import own_fonts
from pnpress.documents.weasy.galley import Poured, find_frames, pour
from pnpress.documents.weasy.loading import BareHtml, Fetcher, style_sheet
from pnpress.documents.weasy.log import complaints
from pnpress.documents.weasy.overflow import overflows
from pnpress.documents.weasy.vector_image import VectorImage

line_patch.apply()


@dataclass(slots=True)
class Layout:
    document: Any
    pages: list[tuple[LayoutBox, LayoutBox]]
    complaints: list[str]
    frames: int = 0
    poured: Poured = field(default_factory=lambda: Poured(0, 1, None))
    sticking_out: list[str] = field(default_factory=list)


class Layouter:
    def __init__(self, composer: Composer) -> None:
        self._composer = composer
        self._fetcher = Fetcher(composer.content.pictures.rasters)
        self._images: dict[str, Any] = {}
        """WeasyPrint's cache, which it looks in before it fetches anything."""

    def lay_out(self, composed: Composed, size: float) -> Layout:
        composer = self._composer
        sheets = [style_sheet(text) for text in (f"html{{font-size:{size}pt}}", *composed.styles)]
        for address, drawing in composer.content.pictures.drawings.items():
            self._images.setdefault(address, VectorImage(drawing))
        with complaints() as heard:
            source = BareHtml(string=composed.html, base_url="file:///", url_fetcher=self._fetcher)
            self._refuse_clones(source)
            for decoration in source.etree_element.iterfind(".//img[@alt='']"):
                decoration.set("alt", " ")  # WeasyPrint takes an empty description for a missing one.
            text = "".join([*source.etree_element.itertext(), *composed.styles])
            document = source.render(
                own_fonts(composer.fonts.files(text)),
                stylesheets=[sheet for sheet, _ in sheets],
                cache=self._images,
            )
        heard += [complaint for _, faults in sheets for complaint in faults]
        tops = [(page._page_box, box) for page in document.pages for box in _top_boxes(page._page_box)]
        layout = Layout(document, [top for top in tops if has_class(top[1], "page")], heard)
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

    def finish(self, layout: Layout) -> None:
        """Works out again the backgrounds and transforms of the boxes that moved."""
        options = DEFAULT_OPTIONS | {"cache": self._images}

        def image_at(url: str, **details: object) -> Any:
            return get_image_from_uri(self._images, self._fetcher, options, url, **details)

        for page_box, page in layout.pages:
            for frame in find_frames(page):
                layout_box_backgrounds(page_box, frame.box, image_at)
            Page(page_box)


def _top_boxes(page_box: LayoutBox) -> list[LayoutBox]:
    """What the `body` element has on one of WeasyPrint's pages."""
    return [box for root in children(page_box) for body in children(root) for box in children(body)]
