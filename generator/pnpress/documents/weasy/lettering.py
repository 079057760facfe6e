"""Draws the text that WeasyPrint would get wrong: bold ideographs, and scripts whose letters join or stack.

Chinese, Japanese and Korean fonts have no bold of their own, so their strokes are thickened.

WeasyPrint maps each glyph to the first text that it was seen in. In Arabic or Hindi one glyph is a part of
many letters, so a search of the PDF would find nothing. Those glyphs go to the cards' PDF writer instead.
"""

import re
import unicodedata
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import lru_cache
from itertools import pairwise
from typing import Any

from weasyprint.draw import text as drawing
from weasyprint.draw.text import draw_first_line
from weasyprint.text.ffi import FROM_UNITS, ffi, pango

from pnpress.documents.compose.typefaces import NO_BOLD
from pnpress.documents.weasy.vector_image import SceneForms, text_colour
from pnpress.scene.model import Box
from pnpress.scene.runs import Run
from pnpress.text.fonts import Font, Glyph
from pnpress.text.scripts import HANGUL, IDEOGRAPHIC, INVISIBLE, complex_script

_EAST_ASIAN = re.compile(f"[{IDEOGRAPHIC}{HANGUL}]")
_UNSEEN = re.compile(f"[{INVISIBLE}]")
_FILL, _FILL_AND_STROKE = "0 Tr", "2 Tr"
_STROKE_EMS = 0.03
_REACH_EMS = 3  # Further than any mark lies from its line.
_forms: ContextVar[SceneForms | None] = ContextVar("forms", default=None)
_font = lru_cache(maxsize=32)(Font)


@contextmanager
def drawing_into(forms: SceneForms) -> Iterator[None]:
    """While a PDF is painted, its joined text goes into `forms`."""
    token = _forms.set(forms)
    try:
        yield
    finally:
        _forms.reset(token)


def _draw_first_line(stream: Any, box: Any, overflow: str, ellipsis: Any, matrix: Any) -> Any:
    style = box.style
    if style["font_weight"] >= 600 and _EAST_ASIAN.search(box.text) and _lacks_bold(style):
        stream.set_color(style["color"], stroke=True)
        stream.set_line_width(_STROKE_EMS * style["font_size"])
        stream.stream.append(_FILL_AND_STROKE)
        emoji = draw_first_line(stream, box, overflow, ellipsis, matrix)
        stream.stream.append(_FILL)
        return emoji
    is_whole = overflow != "ellipsis" and ellipsis == "none"
    is_joined = not box.text.isascii() and any(map(complex_script, box.text))
    forms = _forms.get()
    if not (forms and is_whole and is_joined and (runs := _runs(stream, box, *matrix.values[4:]))):
        return draw_first_line(stream, box, overflow, ellipsis, matrix)
    room = Box(runs[0].x, runs[0].y, box.width, 0).grown(_REACH_EMS * style["font_size"])
    stream.end_text()
    forms.draw(stream, object(), room, runs)
    stream.begin_text()
    return []


def _lacks_bold(style: Any) -> bool:
    return any(family.endswith(NO_BOLD) for family in style["font_family"])


def _runs(stream: Any, box: Any, x: float, y: float) -> list[Run]:
    """Pango's glyphs, each in its place. There are none if a font lacks one, which WeasyPrint reports."""
    layout, runs = box.pango_layout, []
    pango.pango_layout_set_single_paragraph_mode(layout.layout, True)
    typed, link = layout.text.encode(), layout.get_first_line()[0].runs[0]
    while link != ffi.NULL:
        item, string, link = link.data.item, link.data.glyphs, link.next
        embedded, size = stream.add_font(item.analysis.font)
        own = typed[item.offset : item.offset + item.length]
        starts, texts = _syllables(own, list(string.log_clusters[0 : string.num_glyphs]))
        glyphs, ems = [], FROM_UNITS / size
        for info, start in zip(string.glyphs[0 : string.num_glyphs], starts, strict=True):
            place = info.geometry
            if info.glyph == pango.PANGO_GLYPH_EMPTY:
                continue
            if info.glyph & pango.PANGO_GLYPH_UNKNOWN_FLAG:
                return []
            text = _UNSEEN.sub("", texts.pop(start, ""))
            glyphs.append(
                Glyph(info.glyph, text, place.width * ems, place.x_offset * ems, -place.y_offset * ems)
            )
        if glyphs:
            font, colour = _font(embedded.file_content), text_colour(box.style)
            runs.append(Run(own.decode(), x, y, font, size, colour, shaped=tuple(glyphs)))
        x += size * sum(glyph.advance for glyph in glyphs)
    return runs


def _syllables(typed: bytes, starts: list[int]) -> tuple[list[int], dict[int, str]]:
    """Where each glyph's text starts, and the text at each start. A mark goes with its letter."""
    heads: dict[int, int] = {}
    texts: dict[int, str] = {}
    head = 0
    for start, end in pairwise(sorted({*starts, len(typed)})):
        text = typed[start:end].decode()
        heads[start] = head = head if unicodedata.category(text[0]).startswith("M") else start
        texts[head] = texts.get(head, "") + text
    return [heads[start] for start in starts], texts


def apply() -> None:
    drawing.draw_first_line = _draw_first_line
