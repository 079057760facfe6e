"""Plain strings outside any layout: the captions on sheets, and the words of reports."""

import re
from dataclasses import replace
from functools import lru_cache

from pnpress.core.findings import Finding
from pnpress.scene.model import Box, Colour, Item
from pnpress.text.lines.breaking import Setting, fit
from pnpress.text.lines.placing import SHARE, Ink, place
from pnpress.text.markup import Span
from pnpress.text.typefaces import Typefaces
from pnpress.text.words import TypeStyle, WordCutter

_ENDLESS = float("inf")
_word_cutter = lru_cache(maxsize=4)(WordCutter)


def label(
    typefaces: Typefaces,
    text: str,
    x: float,
    y: float,
    size: float,
    *,
    colour: Colour = "#000000",
    role: str = "text",
    bold: bool = False,
    align: str = "left",
    max_width: float | None = None,
) -> tuple[Item, ...]:
    """One plain line on the baseline `y`, starting, centred or ending at `x`, shrunk to `max_width`."""
    word_cutter, style = _word_cutter(typefaces), TypeStyle(role, bold)
    words = word_cutter.cut([Span(" ".join(text.split()))], style, [])
    block = fit(words, _ENDLESS, _ENDLESS, Setting(size, size))
    if max_width is not None and block.width > max_width:
        block = replace(block, size=size * max_width / block.width)
    font = word_cutter.font(style)
    box = Box(x, y - block.size * (1 + font.cap_height) / 2, 0, 0)
    return tuple(place(block, box, Ink(font, colour, SHARE[align])))


def wrapped(typefaces: Typefaces, text: str, width: float, size: float, *, bold: bool = False) -> list[str]:
    """The text as lines no wider than `width`, each for `label`. A word that is wider still is broken."""
    style = TypeStyle(bold=bold, break_anywhere=True)
    spaced = re.sub(r"(\S{100})(?=\S)", r"\1 ", " ".join(text.split()))  # Endless words are never broken.
    words = _word_cutter(typefaces).cut([Span(spaced)], style, [])
    lines = fit(words, width, _ENDLESS, Setting(size, size)).lines
    return ["".join(word.typed + " " * bool(word.space) for word in line[0]).rstrip() for line in lines] or [
        ""
    ]


def can_label(typefaces: Typefaces, text: str) -> bool:
    """Whether there is a font or an emoji for every character."""
    faults: list[Finding] = []
    _word_cutter(typefaces).cut([Span(text)], TypeStyle(), faults)
    return not faults
