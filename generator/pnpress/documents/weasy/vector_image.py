"""Draws vector art in a document with the cards' own PDF writer, so that it looks as it does on a card."""

from collections.abc import Sequence
from typing import Any

import pydyf

from pnpress.documents.compose.pictures import Drawing
from pnpress.render.pdf import embed_used
from pnpress.render.pdf_colours import RGB
from pnpress.render.pdf_content import ContentWriter
from pnpress.render.pdf_resources import Resource, resource_dictionary
from pnpress.scene.model import Box, Colour, Item


def plain_form(stream: Any, box: Box) -> Any:
    """A form XObject with no tags, and without the transparency group that makes printers rasterise."""
    form = stream.add_group(*box)
    form._tags = None
    del form.extra["Group"]
    return form


def text_colour(style: Any) -> Colour:
    parts = style["color"].to("srgb").coordinates
    return "#" + bytes(round(255 * min(1, max(0, part or 0))) for part in parts).hex()


class SceneForms:
    """Empty forms that are drawn while WeasyPrint paints, and filled in once its PDF exists."""

    def __init__(self) -> None:
        self._forms: dict[object, tuple[Any, Sequence[Item]]] = {}

    def draw(self, stream: Any, key: object, box: Box, items: Sequence[Item]) -> None:
        """Items with one `key` are stored once. They are clipped to `box`."""
        # A group inside a page has resources of its own, which cannot share a form.
        key = (key, id(stream._resources))
        if key not in self._forms:
            self._forms[key] = plain_form(stream, box), items
        stream.draw_x_object(self._forms[key][0].id)

    def fill(self, pdf: pydyf.PDF) -> None:
        writer = ContentWriter(pdf, RGB)
        for form, items in self._forms.values():
            used: set[Resource] = set()
            form.stream = [writer.write(items, used)]
            form.extra["Resources"] = resource_dictionary(used)
        embed_used(writer, pdf)
        self._forms.clear()


class VectorImage:
    """Stands in for one of WeasyPrint's images. It is stored once, however often it is shown."""

    def __init__(self, drawing: Drawing, forms: SceneForms) -> None:
        self._drawing, self._forms = drawing, forms

    def get_intrinsic_size(self, resolution: float, font_size: float) -> tuple[None, None, float]:
        return None, None, self._drawing.width / self._drawing.height

    def draw(self, stream: Any, width: float, height: float, style: Any) -> None:
        colour = text_colour(style)
        box = Box(0, 0, self._drawing.width, self._drawing.height)
        stream.transform(a=width / box.width, d=height / box.height)
        self._forms.draw(stream, (self, colour), box, self._drawing.items(colour))
