"""WeasyPrint, shut off from the machine: it gets only our fonts, pictures and default styles."""

import logging
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import lru_cache, partial
from typing import Any

import pydyf
from weasyprint import CSS, HTML
from weasyprint.layout import inline
from weasyprint.logger import LOGGER
from weasyprint.text.ffi import ffi, fontconfig, gobject, pangoft2
from weasyprint.text.fonts import FontConfiguration
from weasyprint.text.line_break import split_first_line
from weasyprint.urls import URLFetcher, URLFetcherResponse

from pnpress.documents.imposing import plain_form
from pnpress.documents.pictures import Drawing, Load
from pnpress.documents.sandbox import BUNDLED
from pnpress.documents.typefaces import Cut
from pnpress.render.pdf_colours import RGB
from pnpress.render.pdf_content import ContentWriter
from pnpress.render.pdf_resources import Resource
from pnpress.scene.model import Box, Colour, Group, Stamp

_FORM_SIZE = 100
ffi.cdef("FcConfig * FcConfigCreate (void);", override=True)


def _split_first_line(
    text: str, style: Any, context: Any, room: float | None, *more: Any, **named: Any
) -> Any:
    """WeasyPrint 70 strands the first word of a run that would fit a line but for its last space."""
    line = split_first_line(text, style, context, room, *more, **named)
    layout, _, resumes_at = line[:3]
    if room and resumes_at and text.endswith(" ") and " " not in layout.text:
        bare = split_first_line(text[:-1], style, context, room, *more, **named)
        if bare[2] is None and bare[3] <= room:
            return split_first_line(text, style, context, None, *more, **named)
    return line


inline.split_first_line = _split_first_line


class Fetcher(URLFetcher):  # type: ignore[misc]
    """Serves the pictures that it is given. It opens no file and no connection."""

    def __init__(self, pictures: Mapping[str, Load]) -> None:
        self._fail_on_errors = False
        self._pictures = pictures

    def fetch(self, url: str, headers: object = None) -> Any:
        if (load := self._pictures.get(url)) is None:
            raise ValueError(f"`{url.removeprefix('file:///')[:80]}` is not one of the game's pictures")
        return URLFetcherResponse(url, load())


class Source(HTML):  # type: ignore[misc]
    """Without a browser's default styles: they are slow to match, and turn links into attachments."""

    def _ua_stylesheets(self, forms: bool = False) -> list[Any]:
        return [style_sheet((BUNDLED / "defaults.css").read_text(encoding="utf-8"))[0]]


class OwnFonts(FontConfiguration):  # type: ignore[misc]
    """Starts from an empty Fontconfig, where WeasyPrint's starts from the system's fonts and settings."""

    def __init__(self, cuts: Sequence[Cut]) -> None:
        self._config = fontconfig.FcConfigCreate()
        self.font_map = ffi.gc(pangoft2.pango_ft2_font_map_new(), gobject.g_object_unref)
        pangoft2.pango_fc_font_map_set_config(ffi.cast("PangoFcFontMap *", self.font_map), self._config)
        fontconfig.FcConfigDestroy(self._config)
        self.strut_layouts: dict[object, object] = {}
        self.font_features: dict[object, object] = {}
        for cut in cuts:
            face = {
                "src": [("external", "font:own")],
                "font_family": cut.family,
                "font_weight": 700 if cut.bold else 400,
                "font_style": "italic" if cut.italic else "normal",
            }
            self.add_font_face(face, Fetcher({"font:own": partial(bytes, cut.font.data)}))


_font_sets: dict[tuple[Cut, ...], OwnFonts] = {}


def own_fonts(cuts: Sequence[Cut]) -> OwnFonts:
    """Documents with the same fonts share one configuration."""
    if (key := tuple(cuts)) not in _font_sets:
        if len(_font_sets) > 8:
            _font_sets.clear()
        _font_sets[key] = OwnFonts(cuts)
    return _font_sets[key]


@lru_cache(maxsize=64)
def style_sheet(text: str) -> tuple[Any, tuple[str, ...]]:
    """The parsed sheet, and what was wrong with it."""
    with complaints() as heard:
        if "@font-face" in text:
            LOGGER.warning("@font-face is ignored: name fonts under `theme.fonts`")
        sheet = CSS(string=text, base_url="file:///", url_fetcher=Fetcher({}))
    return sheet, tuple(heard)


class _Listener(logging.Handler):
    def __init__(self) -> None:
        super().__init__(logging.WARNING)
        self.heard: list[str] = []

    def emit(self, record: logging.LogRecord) -> None:
        self.heard.append(record.getMessage())


@contextmanager
def complaints() -> Iterator[list[str]]:
    """Gathers what WeasyPrint would only have logged."""
    listener, before = _Listener(), (LOGGER.handlers, LOGGER.propagate, LOGGER.level)
    LOGGER.handlers, LOGGER.propagate = [listener], False
    LOGGER.setLevel(logging.WARNING)
    try:
        yield listener.heard
    finally:
        LOGGER.handlers, LOGGER.propagate = before[:2]
        LOGGER.setLevel(before[2])


class VectorImage:
    """SVG art, drawn by the cards' own engine, and stored once however often it is shown."""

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
