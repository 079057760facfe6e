"""Thickens bold Chinese, Japanese and Korean text, whose fonts have no bold of their own."""

import re
from typing import Any

from weasyprint.draw import text as drawing
from weasyprint.draw.text import draw_first_line

from pnpress.documents.compose.typefaces import NO_BOLD
from pnpress.text.scripts import HANGUL, IDEOGRAPHIC

_EAST_ASIAN = re.compile(f"[{IDEOGRAPHIC}{HANGUL}]")
_FILL, _FILL_AND_STROKE = "0 Tr", "2 Tr"
_STROKE_EMS = 0.03


def _draw_first_line(stream: Any, box: Any, *more: Any) -> Any:
    style = box.style
    if style["font_weight"] < 600 or not _EAST_ASIAN.search(box.text) or not _lacks_bold(style):
        return draw_first_line(stream, box, *more)
    stream.set_color(style["color"], stroke=True)
    stream.set_line_width(_STROKE_EMS * style["font_size"])
    stream.stream.append(_FILL_AND_STROKE)
    emoji = draw_first_line(stream, box, *more)
    stream.stream.append(_FILL)
    return emoji


def _lacks_bold(style: Any) -> bool:
    return any(family.endswith(NO_BOLD) for family in style["font_family"])


def apply() -> None:
    drawing.draw_first_line = _draw_first_line
