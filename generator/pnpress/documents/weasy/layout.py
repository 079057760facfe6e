"""Lays a composed document out once, at one size of type."""

from dataclasses import dataclass, field
from typing import Any, NamedTuple

from weasyprint import DEFAULT_OPTIONS, Page
from weasyprint.images import get_image_from_uri
from weasyprint.layout.background import layout_box_backgrounds

from pnpress.core.findings import GameError
from pnpress.documents.compose.composer import Composed, Composer
from pnpress.documents.rules import BAD_DOCUMENT, DOCUMENT_OVERFLOW
from pnpress.documents.weasy import lettering, line_patch
from pnpress.documents.weasy.boxes import LayoutBox, children, has_class
from pnpress.documents.weasy.direction import mark_directions, order_lines
from pnpress.documents.weasy.fonts import own_fonts
from pnpress.documents.weasy.galley import Poured, find_frames, pour
from pnpress.documents.weasy.loading import BareHtml, Fetcher, style_sheet
from pnpress.documents.weasy.log import complaints
from pnpress.documents.weasy.overflow import overflows
from pnpress.documents.weasy.vector_image import SceneForms, VectorImage
from pnpress.text.scripts import has_right_to_left

line_patch.apply()
lettering.apply()
# Round and hexagonal pieces draw their own outlines.
_SHAPED_PIECES = 'img[src$="#round"], img[src$="#hexagon"] {border: 0!important; border-radius: 0!important}'


class LaidPage(NamedTuple):
    """One of WeasyPrint's endless pages, and the `.page` element that lies alone on it."""

    sheet: LayoutBox
    element: LayoutBox


@dataclass(slots=True)
class Layout:
    document: Any
    pages: list[LaidPage]
    type_size: float
    art: SceneForms
    complaints: list[str]
    frames: int = 0
    poured: Poured = field(default_factory=Poured)
    heading_pages: tuple[tuple[str, int], ...] = ()
    """The number of each heading in the contents, and its page, counted from 1."""
    sticking_out: list[str] = field(default_factory=list)

    @property
    def fits(self) -> bool:
        return self.poured.left_over is None and not self.sticking_out


class Layouter:
    def __init__(self, composer: Composer) -> None:
        self._composer = composer
        self._fetcher = Fetcher(composer.content.pictures.rasters)
        self._art = SceneForms()
        self._images: dict[str, Any] = {}
        """WeasyPrint's cache, which it looks in before it fetches anything."""

    def lay_out(self, composed: Composed, size: float, *, split: bool) -> Layout:
        """With `split`, paragraphs and tables may break between columns."""
        composer = self._composer
        base, rest = composed.styles[:1], composed.styles[1:]
        styles = (f"html{{font-size:{size}pt}}", _SHAPED_PIECES, *base, composed.script_styles, *rest)
        sheets = [style_sheet(css) for css in composer.fonts.with_fallbacks(styles, composed.text)]
        for address, drawing in composer.content.pictures.drawings.items():
            self._images.setdefault(address, VectorImage(drawing, self._art))
        with complaints() as heard:
            source = BareHtml(string=composed.html, base_url="file:///", url_fetcher=self._fetcher)
            self._refuse_clones(source)
            for decoration in source.etree_element.iterfind(".//img[@alt='']"):
                decoration.set("alt", " ")  # WeasyPrint takes an empty description for a missing one.
            if two_ways := composer.right_to_left or has_right_to_left(composed.text):
                mark_directions(source.etree_element, composer.right_to_left)
            document = source.render(
                own_fonts(composer.fonts.files(composed.text)),
                stylesheets=[sheet for sheet, _ in sheets],
                cache=self._images,
            )
        heard += [complaint for _, faults in sheets for complaint in faults]
        tops = [
            LaidPage(page._page_box, box) for page in document.pages for box in _top_boxes(page._page_box)
        ]
        layout = Layout(
            document, [top for top in tops if has_class(top.element, "page")], size, self._art, heard
        )
        for top in tops if two_ways else ():
            order_lines(top.element)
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
        if galleys:
            self._pour(layout, galleys[0], split)
        layout.sticking_out = [
            f"{what} sticks out on page {number}"
            for number, (_, page) in enumerate(layout.pages, 1)
            for what in overflows(page)
        ]
        return layout

    def _pour(self, layout: Layout, galley: LayoutBox, split: bool) -> None:
        found = [(n, frame) for n, page in enumerate(layout.pages, 1) for frame in find_frames(page.element)]
        if found:
            numbers, frames = zip(*found, strict=True)
            layout.frames, layout.poured = (
                len(frames),
                pour(galley, frames, self._composer.settings.columns, split=split),
            )
            # Frames that do not exist yet would follow the last, one to a page.
            last = len(frames) - 1
            layout.heading_pages = tuple(
                (heading, numbers[min(frame, last)] + max(0, frame - last))
                for heading, frame in layout.poured.heading_frames
            )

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
