"""A word that is more than plain letters of one font, cut into emoji and shaped stretches of letters."""

import re
import unicodedata
from collections.abc import Iterator
from itertools import groupby
from typing import TYPE_CHECKING, NamedTuple

from pnpress.core.findings import Finding
from pnpress.text.catalogue import least_leading
from pnpress.text.emoji import Emoji, cut_emoji
from pnpress.text.fonts import Font, Shaping
from pnpress.text.scripts import INVISIBLE, complex_script
from pnpress.text.typefaces import Typefaces
from pnpress.text.unicode.breaks import Break, Need, inner_breaks
from pnpress.text.unicode.capitals import upper
from pnpress.text.words.model import Fragment

if TYPE_CHECKING:
    from pnpress.text.words.pens import Pen

_INVISIBLE = re.compile(f"[{INVISIBLE}]")
_JOINERS = "\u200c\u200d"
_SMALL_CAPS_SIZE = 0.78  # For a font with no small capitals of its own.
_EMOJI_EMS = 1.25


class _Face(NamedTuple):
    """How one letter is set. Neighbours that agree are shaped together."""

    font: Font
    script: str = ""
    leading: float = 0
    shrunk: bool = False


class Fragmenter:
    """Finds a font for each letter that one pen writes."""

    def __init__(self, pen: "Pen", typefaces: Typefaces) -> None:
        self._pen, self._typefaces = pen, typefaces
        self._language = pen.style.language or typefaces.language
        self._faces: dict[str, _Face] = {}

    def cut(
        self, text: str, report: list[Finding], level: int, before: str, after: str
    ) -> Iterator[Fragment]:
        """`before` and `after` are the letters that touch the word in another style."""
        for piece in cut_emoji(text, self._in_a_font, modern=self._typefaces.modern):
            if isinstance(piece, Emoji):
                width, breaks = (
                    _EMOJI_EMS * self._pen.effects.scale,
                    (Break(0, False, Need.TEXT_CANNOT_SHRINK),),
                )
                yield Fragment(
                    piece.text,
                    width,
                    self._pen.font,
                    self._pen.colour,
                    0,
                    piece,
                    None,
                    self._pen.effects,
                    level,
                    breaks,
                )
            else:
                yield from self._lettered(piece, report, level, before, after)

    def _in_a_font(self, char: str) -> bool:
        return self._typefaces.has(char, self._pen.style.role)

    def _lettered(
        self, typed: str, report: list[Finding], level: int, before: str, after: str
    ) -> Iterator[Fragment]:
        letters, marked = _letters(typed, self._typefaces.modern)
        letters = [self._stand_in(letter) for letter in letters]
        text, style = "".join(letters), self._pen.style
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
        font, effects, joined = face.font, self._pen.effects, bool(face.script)
        if face.shrunk:
            capitals = upper(text, self._language)
            breaks = breaks if len(capitals) == len(text) else ()
            text, effects = capitals, effects._replace(scale=effects.scale * _SMALL_CAPS_SIZE)
        small_caps = self._pen.small_caps and not face.shrunk
        borrows_script = bool(before) and not any(map(str.isalpha, text)) and bool(complex_script(before[-1]))
        context = (before, after) if joined or borrows_script else ()
        wanted = Shaping(level % 2 == 1, joined, self._language, small_caps, *context)
        needed = (
            level % 2 or context or small_caps or face.leading or self._has_local_forms(font, text, wanted)
        )
        # Spacing the letters of a joined script would tear them apart.
        tracking = 0 if joined else self._pen.style.tracking
        blank = Fragment(
            "", 0, font, self._pen.colour, tracking, None, wanted if needed else None, effects, level
        )
        return blank._replace(leading=face.leading).retyped(text, breaks)

    def _has_local_forms(self, font: Font, text: str, shaping: Shaping) -> bool:
        """Whether the font draws these letters differently in this language, as for Serbian italics."""
        if text.isascii() or not (self._typefaces.modern or self._pen.style.language):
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
        found = self._font_for(drawn)
        if found is None:
            lacking = [char for char in drawn if not self._pen.font.has(char)]
            char = next((char for char in lacking if not self._in_a_font(char)), lacking[-1])
            report.append(self._typefaces.missing_glyph(char, language=self._language))
            return _Face(self._pen.font)
        able, chosen_by_script = found
        shrunk = self._pen.small_caps and letter.islower() and not able.has_small_capital(letter)
        script = complex_script(max(drawn))
        # A game with the older conventions has printed its own East Asian font at the layout's line height.
        roomy = script or chosen_by_script or self._typefaces.modern
        face = _Face(able, script, least_leading(max(drawn)) if roomy else 0, shrunk)
        self._faces[letter] = face
        return face

    def _font_for(self, letter: str) -> tuple[Font, bool] | None:
        """The first font that has the letter and places its accents well, or else the first that has it."""
        able = None
        for choice in self._fonts(letter):
            if choice[0].characters.issuperset(letter):
                if choice[0].places_accents(letter):
                    return choice
                able = able or choice
        return able

    def _fonts(self, letter: str) -> Iterator[tuple[Font, bool]]:
        """The fonts to try, each with whether it was chosen for the letter's script."""
        yield self._pen.font, False
        own = self._typefaces.own_fallbacks
        char = max(letter) if complex_script(max(letter)) else letter[0]
        for family, script in self._typefaces.candidates(char, self._language):
            thicken = (script and self._pen.bold) or (self._pen.emphasised and family in own)
            font = (
                family.heavier(self._pen.italic)
                if thicken
                else family.style(self._pen.bold, self._pen.italic)
            )
            yield font, script is not None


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
                breaks.append(
                    Break(length, char == "\u00ad", Need.LINE_IS_FULL if modern else Need.TEXT_CANNOT_SHRINK)
                )
            continue
        if letters and (joiner or unicodedata.category(char).startswith("M")):
            letters[-1] += char
        else:
            letters.append(char)
        length += 1
    return letters, breaks
