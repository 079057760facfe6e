"""What works on screen and does not print: bookmarks, links between pages, and fields to type in."""

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

import pydyf

from pnpress.core import limits
from pnpress.documents.weasy.boxes import (
    POINTS_PER_PIXEL,
    LayoutBox,
    attribute,
    border_box,
    descendants,
    has_class,
)
from pnpress.documents.weasy.layout import LaidPage
from pnpress.documents.weasy.painting import on_sheet
from pnpress.render.pdf import pdf_text
from pnpress.render.pdf_content import numbers
from pnpress.scene.model import Box
from pnpress.sheets.pages import PageSide

_BOOKMARKED = {"h1": 1, "h2": 2}
_ALIGNMENTS = {"center": 1, "right": 2}
_PRINTS, _MULTILINE = 4, 4096
_FIELD_ABOVE = 8 * 96 / 25.4


class Marked(NamedTuple):
    """One printed copy of an element: the side that it is on, and its place there in points."""

    box: LayoutBox
    side: int
    place: Box
    upside_down: bool


class ScreenParts:
    """Adds bookmarks, links and form fields to a PDF.

    Every copy of a page gets its fields. Only the first gets bookmarks and links.
    """

    def __init__(self, pages: Sequence[LaidPage], sides: Sequence[PageSide]) -> None:
        self._sides = sides
        wanted = [[box for box in descendants(page.element) if _is_wanted(box)] for page in pages]
        fields = [[box for box in boxes if attribute(box, "data-field") is not None] for boxes in wanted]
        self._marked: list[Marked] = []
        seen: set[int] = set()
        for number, side in enumerate(sides):
            for placed in side.pages:
                for box in (fields if placed.page in seen else wanted)[placed.page]:
                    place = on_sheet(_area(box), pages[placed.page].element, placed, side)
                    self._marked.append(Marked(box, number, place, placed.upside_down))
                seen.add(placed.page)
                limits.TEMPLATE_ELEMENTS.enforce(len(self._marked), None)

    def bookmarks(self, side: int) -> Iterator[tuple[int, str, tuple[float, float], str]]:
        """In the form that WeasyPrint's pages hold them."""
        for box, number, place, _ in self._marked:
            if number == side and _is_bookmarked(box):
                point = (place.x / POINTS_PER_PIXEL, place.y / POINTS_PER_PIXEL)
                if title := " ".join("".join(box.element.itertext()).split()):
                    yield _BOOKMARKED[box.element_tag], title, point, "open"

    def add_links(self, pdf: pydyf.PDF) -> None:
        headings = {attribute(one.box, "data-heading"): one for one in reversed(self._marked)}
        for link in self._marked:
            if (number := attribute(link.box, "data-link")) and (target := headings.get(number)):
                top = numbers([self._sides[target.side].height - target.place.y])
                where = f"[{pdf.page_references[target.side].decode()}/XYZ null {top} null]"
                self._annotate(pdf, link, Subtype="/Link", Border="[0 0 0]", Dest=where)

    def add_fields(self, pdf: pydyf.PDF) -> None:
        """Every copy gets fields of its own, so that each can be filled in differently."""
        fields = [one for one in self._marked if attribute(one.box, "data-field") is not None]
        if not fields:
            return
        ticks = f"<</N<</Yes {_stream(pdf, '1 w 2 2 m 8 8 l 2 8 m 8 2 l S')}/Off {_stream(pdf, '')}>>>>"
        references = []
        for number, field in enumerate(fields, 1):
            keys = {"T": f"(field-{number})", "TU": pdf_text(field.box.element.get("data-field"))}
            if has_class(field.box, "tick"):
                keys |= {"FT": "/Btn", "V": "/Off", "AS": "/Off", "AP": ticks}
            else:
                keys |= _text_field(field)
            if field.upside_down:
                keys["MK"] = "<</R 180>>"
            references.append(self._annotate(pdf, field, Subtype="/Widget", F=_PRINTS, **keys))
        font = "<</Type/Font/Subtype/Type1/BaseFont/Helvetica/Encoding/WinAnsiEncoding>>"
        pdf.catalog["AcroForm"] = pydyf.Dictionary(
            {"Fields": pydyf.Array(references), "DR": f"<</Font<</Helv{font}>>>>", "DA": "(/Helv 0 Tf 0 g)"}
        )

    def _annotate(self, pdf: pydyf.PDF, marked: Marked, **keys: object) -> Any:
        page, place = pdf.objects[pdf.pages["Kids"][3 * marked.side]], marked.place
        height = self._sides[marked.side].height
        corners = numbers((place.x, height - place.bottom, place.right, height - place.y))
        annotation = pydyf.Dictionary({"Type": "/Annot", "Rect": f"[{corners}]", "P": page.reference, **keys})
        pdf.add_object(annotation)
        page.setdefault("Annots", pydyf.Array()).append(annotation.reference)
        return annotation.reference


def _is_bookmarked(box: LayoutBox) -> bool:
    return box.element_tag in _BOOKMARKED and attribute(box, "class", "") == ""


def _is_wanted(box: LayoutBox) -> bool:
    names = ("data-field", "data-link", "data-heading")
    return _is_bookmarked(box) or any(attribute(box, name) is not None for name in names)


def _area(box: LayoutBox) -> Box:
    """A `.line` is a caption under a rule, so its field is the space above it."""
    area = border_box(box)
    return area._replace(y=area.y - _FIELD_ABOVE, height=_FIELD_ABOVE) if has_class(box, "line") else area


def _text_field(field: Marked) -> dict[str, Any]:
    size = min(max(11, field.box.style["font_size"] * POINTS_PER_PIXEL), 0.7 * field.place.height)
    tall = field.place.height > 4.5 * size
    alignment = _ALIGNMENTS.get(field.box.style["text_align_all"], 0)
    return {"FT": "/Tx", "DA": f"(/Helv {size:.1f} Tf 0 g)", "Q": alignment, "Ff": _MULTILINE * tall}


def _stream(pdf: pydyf.PDF, operators: str) -> str:
    stream = pydyf.Stream([operators], {"Type": "/XObject", "Subtype": "/Form", "BBox": "[0 0 10 10]"})
    pdf.add_object(stream)
    return f"{stream.number} 0 R"
