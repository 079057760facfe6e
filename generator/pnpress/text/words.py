"""Styled text, cut into measured words: the units that lines are made of."""

import re
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial
from itertools import dropwhile, groupby
from operator import not_
from pathlib import Path
from typing import NamedTuple

from pnpress.core.findings import Finding, Rule
from pnpress.scene.model import Colour
from pnpress.text.fonts import Font
from pnpress.text.markup import Span
from pnpress.text.scripts import SCRIPT_HINT, UNSUPPORTED_SCRIPT, refusal
from pnpress.text.typefaces import Typefaces

MISSING_GLYPH = Rule(
    "missing-glyph",
    "error",
    "Neither the text's font nor any fallback font has a character. Name a font that does under "
    "`theme.fallback-fonts`.",
)
ICON_EMS = 1.15
_WORDS_KEPT = 20_000
_INVISIBLE = re.compile("[\u00ad\u200b-\u200e\u202a\u202c\u202d\u2060\ufe00-\ufe0f\ufeff\r]")
_BREAKING_SPACE = re.compile("[\t\u2000-\u2006\u2008-\u200a\u205f]")
_LINE_BREAK = re.compile("\r(?!\n)|[\v\f\x85\u2028\u2029]")
# A line may break before any ideograph or kana, but not before closing marks or after opening ones.
_IDEOGRAPHIC = "\u3041-\u30fb\u3400-\u9fff\uf900-\ufaff\U00020000-\U0003ffff"
_CJK_BREAK = f"(?<=[^「『（【(])(?=[{_IDEOGRAPHIC}「『（【])"  # Slow to compile, so left until it is needed.


class Part(NamedTuple):
    """Some of a word, in one font and colour, or an icon. Widths are in ems."""

    text: str
    width: float
    font: Font
    colour: Colour | None
    icon: Path | None = None


@dataclass(slots=True)  # Its fields are read for every word of every card, and slots are the quickest.
class Word:
    """`space` is the gap that follows. Words with one `pen` can be joined by spaces into a single run."""

    width: float
    space: float
    parts: tuple[Part, ...]
    text: str = ""
    pen: object = None


Paragraphs = list[list[Word]]


class Voice(NamedTuple):
    """The type that a layer sets its text in, before any emphasis."""

    role: str = "text"
    bold: bool = False
    italic: bool = False
    tracking: float = 0


def _clean(text: str) -> str:
    text = _LINE_BREAK.sub("\n", unicodedata.normalize("NFC", text))
    return _BREAKING_SPACE.sub(" ", _INVISIBLE.sub("", text))


def _letters(text: str) -> list[str]:
    """Each character with its accents, which sit right only if they all come from one font."""
    letters: list[str] = []
    for char in text:
        if letters and unicodedata.category(char).startswith("M"):
            letters[-1] += char
        else:
            letters.append(char)
    return letters


class _Pen:
    """Measures words in one style, remembering each."""

    def __init__(self, typefaces: Typefaces, voice: Voice, colour: Colour | None) -> None:
        self._typefaces, self._voice, self._colour = typefaces, voice, colour
        self.font = next(typefaces.chain(*voice[:3]))
        self.space = self.font.space + voice.tracking
        self._known: dict[str, Word] = {}

    def words(self, texts: list[str], report: list[Finding]) -> list[Word]:
        known = self._known
        try:
            return list(map(known.__getitem__, texts))
        except KeyError:
            return [
                word
                for text in texts
                for word in ([known[text]] if text in known else self._new(text, report))
            ]

    def _new(self, text: str, report: list[Finding]) -> list[Word]:
        if text.isascii() and self.font.characters.issuperset(text) and len(self._known) < _WORDS_KEPT:
            self._known[text] = self._word(text, [(self.font, text)])
            return [self._known[text]]
        faults = len(report)
        pieces = [text] if text.isascii() else re.split(_CJK_BREAK, text)
        words = [self._measure(piece, report) for piece in pieces]
        if len(words) == 1 and len(report) == faults and len(self._known) < _WORDS_KEPT:
            self._known[text] = words[0]
        return [replace(word, space=0, pen=None) for word in words[:-1]] + words[-1:]

    def _measure(self, text: str, report: list[Finding]) -> Word:
        if script := refusal(text):
            report.append(
                UNSUPPORTED_SCRIPT.at(None, f"{script} script cannot be set correctly", SCRIPT_HINT)
            )
            text = "?"
        if self.font.characters.issuperset(text) and (text.isascii() or len(_letters(text)) == len(text)):
            by_font = [(self.font, text)]
        else:
            by_font = [
                (font, "".join(chars))
                for font, chars in groupby(_letters(text), partial(self._font_for, report))
            ]
        return self._word(text, by_font)

    def _word(self, text: str, by_font: list[tuple[Font, str]]) -> Word:
        parts = [
            Part(some, font.width(some, self._voice.tracking), font, self._colour) for font, some in by_font
        ]
        plain = len(parts) == 1 and parts[0].font is self.font and self.font.has(" ")
        return Word(
            sum([part.width for part in parts]), self.space, tuple(parts), text, self if plain else None
        )

    def _font_for(self, report: list[Finding], letter: str) -> Font:
        able = None
        for font in self._typefaces.chain(*self._voice[:3]):
            if font.characters.issuperset(letter):
                if font.seats(letter):
                    return font
                able = able or font
        if able:
            return able
        char = next(char for char in letter if not self.font.has(char))
        name = f"U+{ord(char):04X} {unicodedata.name(char, '')}".strip()
        hint = (
            "put a font that has it in the game's folder and list it under `theme: {fallback-fonts: [FILE]}`"
        )
        if not char.isprintable():
            char, hint = "?", "it is an invisible character: retype the cell"
        report.append(MISSING_GLYPH.at(None, f"no font has `{char}` ({name})", hint))
        return self.font


class WordCutter:
    def __init__(self, typefaces: Typefaces) -> None:
        self._typefaces = typefaces
        self._pens: dict[tuple[Voice, bool, bool, Colour | None], _Pen] = {}

    def font(self, voice: Voice) -> Font:
        return self._pen(voice, Span("")).font

    def _pen(self, voice: Voice, span: Span) -> _Pen:
        key = (voice, span.bold, span.italic, span.colour)
        if key not in self._pens:
            emphasised = voice._replace(bold=voice.bold or span.bold, italic=voice.italic != span.italic)
            self._pens[key] = _Pen(self._typefaces, emphasised, span.colour)
        return self._pens[key]

    def cut(self, spans: Sequence[Span], voice: Voice, report: list[Finding]) -> Paragraphs:
        if len(spans) == 1 and not spans[0].icon and (text := spans[0].text).isascii() and text.isprintable():
            words = self._pen(voice, spans[0]).words(text.split(), report)
            return [words] if words else []
        paragraphs: Paragraphs = [[]]
        touching = False  # Whether the last span stopped mid-word, as in `**Kill**,`.
        for span in spans:
            pen = self._pen(voice, span)
            if span.icon:
                icon = Part(span.text, ICON_EMS, pen.font, span.colour, span.icon)
                _extend(paragraphs[-1], [Word(ICON_EMS, pen.space, (icon,))], touching)
                touching = True
            elif text := _clean(span.text):
                for index, line in enumerate(text.split("\n")):
                    if index:
                        paragraphs.append([])
                    words = pen.words(list(filter(None, line.split(" "))), report)
                    _extend(paragraphs[-1], words, touching and not index and not line.startswith(" "))
                touching = text[-1] not in " \n"
        while paragraphs and not paragraphs[-1]:
            paragraphs.pop()
        return paragraphs if paragraphs and paragraphs[0] else list(dropwhile(not_, paragraphs))


def _extend(paragraph: list[Word], words: list[Word], touching: bool) -> None:
    if touching and paragraph and words:
        last, first = paragraph.pop(), words[0]
        words = [Word(last.width + first.width, first.space, last.parts + first.parts), *words[1:]]
    paragraph += words
