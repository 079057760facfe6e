"""One style of type, which finds a font for each letter of a word, and shapes and measures it."""

import re
import unicodedata
from collections.abc import Iterator
from itertools import groupby
from typing import NamedTuple

from pnpress.core.findings import Finding
from pnpress.text.emoji import Emoji, cut_emoji
from pnpress.text.fonts import Font, Shaping
from pnpress.text.markup import Span
from pnpress.text.scripts import complex_script
from pnpress.text.typefaces import Fallback, Typefaces
from pnpress.text.unicode.breaks import Break, Need, inner_breaks
from pnpress.text.unicode.capitals import upper
from pnpress.text.words.model import ICON_EMS, Divider, Effects, Fragment, Pip, TypeStyle, Word, word_of

INVISIBLE = (
    "\u00ad\u061c\u200b-\u200f\u202a-\u202e\u2060\u2066-\u2069\ufe00-\ufe0f\ufeff\U000e0100-\U000e01ef"
)
_INVISIBLE = re.compile(f"[{INVISIBLE}]")
_JOINERS = "\u200c\u200d"
_WORDS_KEPT = 20_000
_SHIFTED_SIZE, _RISES = 0.65, {1: 0.33, 0: 0.0, -1: -0.14}
_SMALL_CAPS_SIZE = 0.78  # For a font with no small capitals of its own.
_EMOJI_EMS = 1.25


class _Face(NamedTuple):
    """How one letter is set. Neighbours that agree are shaped together."""

    font: Font
    script: str = ""
    leading: float = 0
    shrunk: bool = False


class Pen:
    """Remembers each word that it has measured."""

    def __init__(self, typefaces: Typefaces, style: TypeStyle, span: Span) -> None:
        self._typefaces, self._style, self._colour = typefaces, style, span.colour
        self._bold, self._italic = style.bold or span.bold, style.italic != span.italic
        self._language = style.language or typefaces.language
        self._small_caps = span.small_caps or style.case == "small-caps"
        self._effects = Effects(
            span.scale * (_SHIFTED_SIZE if span.shift else 1),
            span.scale * _RISES[span.shift],
            span.underline,
            span.strike,
        )
        family = typefaces.family(style.role)
        # A heading in a heavy font is left as it is, but a word that is marked bold must stand out.
        self._emphasised = span.bold and not style.bold and typefaces.modern
        self.font = (
            family.heavier(self._italic) if self._emphasised else family.style(self._bold, self._italic)
        )
        self.space = (self.font.space + style.tracking) * self._effects.scale
        self.is_plain = self._effects == Effects() and not self._small_caps
        self._known: dict[object, Word] = {}
        self._faces: dict[str, _Face] = {}

    def words(self, texts: list[str], report: list[Finding]) -> list[Word]:
        """Left-to-right words. A character that no font has is added to `report`."""
        known = self._known
        try:
            return list(map(known.__getitem__, texts))
        except KeyError:
            return [known.get(text) or self.word(text, report) for text in texts]

    def word(
        self, text: str, report: list[Finding], level: int = 0, before: str = "", after: str = ""
    ) -> Word:
        """`before` and `after` are the letters that touch it in another style."""
        key = (text, level, before, after) if level or before or after else text
        word = self._known.get(key)
        if word is None:
            faults = len(report)
            if key is text and self._is_simple(text):
                width = self.font.width(text, self._style.tracking)
                fragment = Fragment(text, width, self.font, self._colour, self._style.tracking)
                word = Word(width, self.space, (fragment,), text, self if self.font.has(" ") else None)
            else:
                word = self._measured(tuple(self._fragments(text, report, level, before, after)), level)
            if len(report) == faults and len(self._known) < _WORDS_KEPT:
                self._known[key] = word
        return word

    def picture(self, span: Span, level: int = 0) -> Word:
        """An icon, a pip or a divider."""
        picture = span.icon or (Pip(span.pip) if span.pip else Divider())
        font = self._typefaces.family("text").bold if span.pip else self.font
        width = 0 if span.rule else ICON_EMS * self._effects.scale
        fragment = Fragment(span.text, width, font, self._colour, 0, picture, None, self._effects, level)
        return Word(width, self.space, (fragment,))

    def _is_simple(self, text: str) -> bool:
        style = self._style
        if not (self.is_plain and text.isascii()) or style.hyphenate or style.break_anywhere:
            return False
        return self.font.characters.issuperset(text) and "-" not in text and "/" not in text

    def _measured(self, fragments: tuple[Fragment, ...], level: int) -> Word:
        word = word_of(fragments, self.space)
        if not fragments:
            return word
        last = fragments[-1]
        if last.shaping and last.shaping.joined and last.font.has(" "):
            word.space = last.font.space * self._effects.scale
        plain = self.is_plain and not (level or last.picture or last.shaping)
        if plain and len(fragments) == 1 and last.font is self.font and self.font.has(" "):
            word.text, word.pen = last.text, self
        return word

    def _fragments(
        self, text: str, report: list[Finding], level: int, before: str, after: str
    ) -> Iterator[Fragment]:
        for piece in cut_emoji(text, self._in_a_font, modern=self._typefaces.modern):
            if isinstance(piece, Emoji):
                width, breaks = _EMOJI_EMS * self._effects.scale, (Break(0, False, Need.TEXT_CANNOT_SHRINK),)
                yield Fragment(
                    piece.text, width, self.font, self._colour, 0, piece, None, self._effects, level, breaks
                )
            else:
                yield from self._lettered(piece, report, level, before, after)

    def _in_a_font(self, char: str) -> bool:
        return self._typefaces.has(char, self._style.role)

    def _lettered(
        self, typed: str, report: list[Finding], level: int, before: str, after: str
    ) -> Iterator[Fragment]:
        letters, marked = _letters(typed, self._typefaces.modern)
        letters = [self._stand_in(letter) for letter in letters]
        text, style = "".join(letters), self._style
        found = inner_breaks(
            text,
            dashes=self._typefaces.modern,
            # Where the writer has marked a word's breaks, those are all that it has.
            hyphenate=self._language if style.hyphenate and not marked else "",
            anywhere=style.break_anywhere,
        )
        breaks = {one.offset: one for one in (*found, *marked)}
        faces: list[_Face] = []
        for letter in letters:
            faces.append(self._face(letter, faces[-1] if faces else None, report))
        start = 0
        for face, group in groupby(zip(faces, letters, strict=True), lambda pair: pair[0]):
            some = "".join(letter for _, letter in group)
            end = start + len(some)
            own = tuple(breaks[at]._replace(offset=at - start) for at in range(start, end) if at in breaks)
            yield self._fragment(
                some, face, level, own, before if not start else "", after * (end == len(text))
            )
            start = end

    def _fragment(
        self, text: str, face: _Face, level: int, breaks: tuple[Break, ...], before: str, after: str
    ) -> Fragment:
        font, effects, joined = face.font, self._effects, bool(face.script)
        if face.shrunk:
            capitals = upper(text, self._language)
            breaks = breaks if len(capitals) == len(text) else ()
            text, effects = capitals, effects._replace(scale=effects.scale * _SMALL_CAPS_SIZE)
        small_caps = self._small_caps and not face.shrunk and font.has_small_caps
        context = (before, after) if joined else ()
        wanted = Shaping(level % 2 == 1, joined, self._language, small_caps, *context)
        needed = (
            level % 2 or joined or small_caps or face.leading or self._has_local_forms(font, text, wanted)
        )
        # Spacing the letters of a joined script would tear them apart.
        tracking = 0 if joined else self._style.tracking
        blank = Fragment(
            "", 0, font, self._colour, tracking, None, wanted if needed else None, effects, level
        )
        return blank._replace(leading=face.leading).retyped(text, breaks)

    def _has_local_forms(self, font: Font, text: str, shaping: Shaping) -> bool:
        """Whether the font draws these letters differently in this language, as for Serbian italics."""
        if text.isascii() or not (self._typefaces.modern or self._style.language):
            return False
        return [glyph.id for glyph in font.shape(text, shaping)] != [glyph.id for glyph in font.shape(text)]

    def _stand_in(self, letter: str) -> str:
        """Wide punctuation strays into Western text, and should not call for a Chinese font."""
        if ("\uff01" <= letter <= "\uff5e" or letter == "\u3000") and not self._in_a_font(letter[0]):
            return unicodedata.normalize("NFKC", letter).replace(" ", "\u00a0")
        return letter

    def _face(self, letter: str, previous: _Face | None, report: list[Finding]) -> _Face:
        # The Indic scripts share their full stops, each in its own design.
        if previous and previous.script and letter in "।॥" and previous.font.has(letter):
            return previous
        if letter in self._faces:
            return self._faces[letter]
        drawn = letter.translate({ord(joiner): None for joiner in _JOINERS}) or letter
        able = None
        for font, leading in self._fonts(drawn):
            if font.characters.issuperset(drawn):
                if font.places_accents(drawn):
                    able = font, leading
                    break
                able = able or (font, leading)
        if able is None:
            lacking = [char for char in drawn if not self.font.has(char)]
            char = next((char for char in lacking if not self._in_a_font(char)), lacking[-1])
            report.append(self._typefaces.missing_glyph(char, language=self._language))
            return _Face(self.font)
        shrunk = self._small_caps and letter.islower() and not able[0].has_small_caps
        face = self._faces[letter] = _Face(able[0], complex_script(max(drawn)), able[1], shrunk)
        return face

    def _fonts(self, letter: str) -> Iterator[tuple[Font, float]]:
        """The fonts to try, each with the least line height that it needs."""
        yield self.font, 0
        own = self._typefaces.own_fallbacks
        char = max(letter) if complex_script(max(letter)) else letter[0]
        fallback: Fallback
        for fallback in self._typefaces.candidates(char, self._language):
            family, script = fallback
            thicken = (script and self._bold) or (self._emphasised and family in own)
            font = family.heavier(self._italic) if thicken else family.style(self._bold, self._italic)
            yield font, script.leading if script else 0


def _letters(text: str, modern: bool) -> tuple[list[str], list[Break]]:
    """Each visible character with its accents, and the breaks that the invisible ones ask for."""
    letters: list[str] = []
    breaks: list[Break] = []
    length = 0
    for char in text:
        joiner = char in _JOINERS and letters and complex_script(letters[-1][0])
        if not joiner and _INVISIBLE.match(char):
            if char in "\u00ad\u200b":
                # Games with the older conventions once shrank such words, and keep that look where it fits.
                eager = modern or (letters and complex_script(letters[-1][0]))
                breaks.append(
                    Break(length, char == "\u00ad", Need.LINE_IS_FULL if eager else Need.TEXT_CANNOT_SHRINK)
                )
            continue
        if letters and (joiner or unicodedata.category(char).startswith("M")):
            letters[-1] += char
        else:
            letters.append(char)
        length += 1
    return letters, breaks
