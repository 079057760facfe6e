"""Draws SVG art in a document with the cards' own PDF writer, so that it looks as it does on a card."""

from typing import Any

import pydyf

from pnpress.documents.compose.pictures import Drawing
from pnpress.documents.weasy.painting import plain_form
from pnpress.render.pdf_colours import RGB
from pnpress.render.pdf_content import ContentWriter
from pnpress.render.pdf_resources import Resource
from pnpress.scene.model import Box, Colour, Group, Stamp

_FORM_SIZE = 100


class VectorImage:
    """Stands in for one of WeasyPrint's images. It is stored once, however often it is shown."""

    def __init__(self, drawing: Drawing) -> None:
        self._drawing = drawing
        self._forms: dict[tuple[Colour, int], Any] = {}

    def get_intrinsic_size(self, resolution: float, font_size: float) -> tuple[None, None, float]:
        return None, None, self._drawing.art.width / self._drawing.art.height

    def draw(self, stream: Any, width: float, height: float, style: Any) -> None:
        parts = style["color"].to("srgb").coordinates
        colour = self._drawing.colour or "#" + bytes(round(255 * min(1, max(0, p or 0))) for p in parts).hex()
        # A group inside a page has resources of its own, which cannot share a form.
        key = (colour, id(stream._resources))
        if key not in self._forms:
            self._forms[key] = self._form(stream, colour)
        stream.transform(a=width / _FORM_SIZE, d=height / _FORM_SIZE)
        stream.draw_x_object(self._forms[key].id)

    def _form(self, stream: Any, colour: Colour) -> Any:
        form = plain_form(stream, 0, 0, _FORM_SIZE, _FORM_SIZE)
        placed = self._drawing.art.draw(Box(0, 0, _FORM_SIZE, _FORM_SIZE), colour, self._drawing.in_line)
        assert isinstance(placed, Group)
        stamp = placed.items[0]
        assert isinstance(stamp, Stamp)
        scratch, used = pydyf.PDF(), set[Resource]()
        form.stream.append(ContentWriter(scratch, RGB).write([placed._replace(items=stamp.items)], used))
        for resource in sorted(used):
            form._resources[resource.kind][resource.name[1:]] = pydyf.Dictionary(
                scratch.objects[resource.number]
            )
        return form
