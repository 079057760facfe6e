"""Spans of styled text, cut into paragraphs of words."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import dropwhile, groupby
from operator import not_

from pnpress.core import limits
from pnpress.core.findings import Finding
from pnpress.text.fonts import Font
from pnpress.text.markup import Span
from pnpress.text.scripts import (
    EVERYDAY,
    INVISIBLE,
    complex_script,
    has_right_to_left,
    is_right_to_left_language,
)
from pnpress.text.typefaces import Typefaces
from pnpress.text.unicode import capitals
from pnpress.text.unicode.breaks import word_starts
from pnpress.text.words.model import Paragraphs, RichParagraph, TypeStyle, Word
from pnpress.text.words.pens import Pen

# These patterns are slow to compile, and so are left until a text needs them.
_BREAKING_SPACE = "[\t\u2000-\u2006\u2008-\u200a\u205f]"
_LINE_BREAK = "\r\n?|[\v\f\x85\u2028\u2029]"
_STRAY = f"(?<![^ \n])[{INVISIBLE}]+"
# Text with none of these runs left to right, and has spaces between its words.
_NEEDS_ANALYSIS = (
    "[^\0-\u058f\u1d00-\u200e\u2010-\u202a\u202f-\u2065\u2070-\u2e7f\ufe0f\U0001f000-\U0001faff]"
)
# French puts a space beside these marks, but no line may break there.
_SPACED_PUNCTUATION = re.compile(r" (?=[:;!?»](?!\w))|(?<=«)(?<!\S«) ")
_PICTURE = "\ufffc"
_PLAIN = Span("")


class WordCutter:
    def __init__(self, typefaces: Typefaces) -> None:
        self._typefaces = typefaces
        self._pens: dict[object, Pen] = {}

    def font(self, style: TypeStyle) -> Font:
        return self._pen(style, _PLAIN).font

    def _pen(self, style: TypeStyle, span: Span) -> Pen:
        key = (style, span[1:])
        pen = self._pens.get(key)
        if pen is None:
            look = span._replace(icon=None, pip=(), rule=False)
            pen = self._pens.get((style, look[1:])) or Pen(self._typefaces, style, look)
            self._pens[key] = self._pens[style, look[1:]] = pen
        return pen

    def cut(self, spans: Sequence[Span], style: TypeStyle, report: list[Finding]) -> Paragraphs:
        """Characters that no font has are added to `report`."""
        if style.case in ("upper", "lower"):
            change = capitals.upper if style.case == "upper" else capitals.lower
            language = style.language or self._typefaces.language
            spans = [Span(change(one.text, language), *one[1:]) if one.is_text else one for one in spans]
        if len(spans) == 1 and (text := (span := spans[0]).text).isascii() and text.isprintable():
            pen = self._pens.get((style, span[1:])) or self._pen(style, span)
            if pen.is_plain and not (span.icon or span.pip or span.rule or style.right_to_left):
                words = pen.words(text.split(), report)
                return [words] if words else []
        if self._typefaces.modern:
            spans = [_bind_punctuation(span) if span.is_text else span for span in spans]
        lines = _paragraphs(spans)
        limits.LAYER_LINES.enforce(len(lines), None)
        whole = "".join([span.text for span in spans])
        if style.right_to_left or (not EVERYDAY.issuperset(whole) and re.search(_NEEDS_ANALYSIS, whole)):
            texts = ["".join([span.text if span.is_text else _PICTURE for span in line]) for line in lines]
            paragraphs = [
                self._analysed(line, text, style, rtl, report)
                for line, text, rtl in zip(lines, texts, self._directions(texts, style), strict=True)
            ]
        else:
            paragraphs = [self._spaced(line, style, report) for line in lines]
        while paragraphs and not paragraphs[-1]:
            paragraphs.pop()
        return paragraphs if paragraphs and paragraphs[0] else list(dropwhile(not_, paragraphs))

    def _directions(self, texts: list[str], style: TypeStyle) -> list[bool]:
        """Whether each paragraph runs right to left. One with no letters follows the one before it."""
        if style.right_to_left is not None or not has_right_to_left("".join(texts)):
            return [bool(style.right_to_left)] * len(texts)
        from pnpress.text.unicode.bidi import starts_right_to_left

        if is_right_to_left_language(style.language or self._typefaces.language):
            return [True] * len(texts)
        own = list(map(starts_right_to_left, texts))
        last = next((rtl for rtl in own if rtl is not None), False)
        return [last := last if rtl is None else rtl for rtl in own]

    def _spaced(self, spans: list[Span], style: TypeStyle, report: list[Finding]) -> list[Word]:
        """A left-to-right paragraph that breaks at its spaces."""
        paragraph: list[Word] = []
        touching = False  # Whether the last span stopped mid-word, as in `**Kill**,`.
        rich = False
        for span in spans:
            pen = self._pens.get((style, span[1:])) or self._pen(style, span)
            rich = rich or span.rule or not pen.is_plain
            if span.icon or span.pip or span.rule:
                _extend(paragraph, [pen.picture(span)], touching)
                touching = True
            elif text := span.text if EVERYDAY.issuperset(span.text) else re.sub(_STRAY, "", span.text):
                words = pen.words(list(filter(None, text.split(" "))), report)
                if rich and paragraph and text[0] == " ":  # The space is this span's, and has its size.
                    paragraph[-1] = replace(paragraph[-1], space=pen.space, pen=None)
                _extend(paragraph, words, touching and text[0] != " ")
                touching = text[-1] != " "
        return RichParagraph(paragraph) if rich else paragraph

    def _analysed(
        self, spans: list[Span], text: str, style: TypeStyle, rtl: bool, report: list[Finding]
    ) -> list[Word]:
        """A paragraph whose directions and word breaks must be worked out from its whole `text`."""
        levels = [0] * len(text)
        if rtl or has_right_to_left(text):
            from pnpress.text.unicode.bidi import levels_of

            levels = levels_of(text, rtl)
        modern = self._typefaces.modern
        starts = word_starts(text, modern)
        paragraph = RichParagraph()
        paragraph.right_to_left = rtl
        touching, offset, last_letter = False, 0, ""
        for span in spans:
            pen, end = self._pen(style, span), offset + (len(span.text) if span.is_text else 1)
            for first, last in _stretches(text, levels, starts, offset, end):
                if text[first] == " ":
                    if paragraph and touching:
                        paragraph[-1] = replace(paragraph[-1], space_level=levels[first])
                    touching = False
                    continue
                if span.is_text:
                    before = text[max(0, first - 2) : first] if first == offset else ""
                    after = text[last : last + 2] if last == end else ""
                    letters = [char for char in text[first:last] if char.isalpha()]
                    if letters:
                        last_letter = letters[-1] if complex_script(letters[-1]) else ""
                    else:
                        before = last_letter
                    word = pen.word(text[first:last], report, levels[first], before, after)
                else:
                    word = pen.picture(span, levels[first])
                if not word.fragments:
                    continue
                if touching and first in starts and (modern or first > offset or text[first] < "\u2e80"):
                    paragraph[-1], touching = replace(paragraph[-1], space=0, pen=None), False
                    paragraph[-1].space_level = levels[first]
                _extend(paragraph, [word], touching)
                touching = True
            offset = end
        return paragraph


def _bind_punctuation(span: Span) -> Span:
    text, count = _SPACED_PUNCTUATION.subn("\u00a0", span.text)
    return span._replace(text=text) if count else span


def _paragraphs(spans: Sequence[Span]) -> list[list[Span]]:
    """The spans of each paragraph, with their text tidied. A divider is a paragraph by itself."""
    lines: list[list[Span]] = [[]]
    for span in spans:
        text = span.text
        if (text.isprintable() and unicodedata.is_normalized("NFC", text)) or not span.is_text:
            lines[-1].append(span)
            continue
        text = re.sub(_BREAKING_SPACE, " ", re.sub(_LINE_BREAK, "\n", unicodedata.normalize("NFC", text)))
        for index, line in enumerate(text.split("\n")):
            if index:
                lines.append([])
            if line:
                lines[-1].append(span._replace(text=line))
    if not any(span.rule for span in spans):
        return lines
    return [part for line in lines for part in _round_dividers(line) or [[]]]


def _round_dividers(line: list[Span]) -> list[list[Span]]:
    parts = [list(group) for _, group in groupby(line, lambda span: span.rule)]
    return [part for part in parts if any(span.rule or span.text.strip() for span in part)]


def _stretches(
    text: str, levels: list[int], starts: set[int], first: int, end: int
) -> Iterator[tuple[int, int]]:
    """Cuts `text[first:end]` round its spaces, where a word starts, and where the direction changes."""
    for index in range(first + 1, end):
        if " " in text[index - 1 : index + 1] or index in starts or levels[index] != levels[first]:
            yield first, index
            first = index
    if first < end:
        yield first, end


def _extend(paragraph: list[Word], words: list[Word], touching: bool) -> None:
    if touching and paragraph and words:
        last, first = paragraph.pop(), words[0]
        joined = Word(last.width + first.width, first.space, last.fragments + first.fragments)
        joined.breakable = last.breakable or first.breakable
        words = [joined, *words[1:]]
    paragraph += words
