"""One style of type, which shapes and measures words."""

from functools import cached_property
from typing import TYPE_CHECKING

from pnpress.core.findings import Finding
from pnpress.text.markup import Span
from pnpress.text.scripts import EVERYDAY
from pnpress.text.typefaces import Typefaces
from pnpress.text.words.model import ICON_EMS, Divider, Effects, Fragment, Pip, TypeStyle, Word, word_of

if TYPE_CHECKING:
    from pnpress.text.words.fragmenter import Fragmenter

_UNBROKEN = EVERYDAY - set("-/–—")  # A line may break after those.
_ASCII = frozenset(filter(str.isascii, _UNBROKEN))
_WORDS_KEPT = 20_000
_SHIFTED_SIZE, _RISES = 0.65, {1: 0.33, 0: 0.0, -1: -0.14}


class Pen:
    """Shapes and measures words in one style of type. Remembers each word that it has measured."""

    def __init__(self, typefaces: Typefaces, style: TypeStyle, span: Span) -> None:
        self._typefaces, self.style, self.colour = typefaces, style, span.colour
        self.bold, self.italic = style.bold or span.bold, style.italic != span.italic
        self.small_caps = span.small_caps or style.case == "small-caps"
        self.effects = Effects(
            span.scale * (_SHIFTED_SIZE if span.shift else 1),
            span.scale * _RISES[span.shift],
            span.underline,
            span.strike,
        )
        family = typefaces.family(style.role)
        # A heading in a heavy font is left as it is, but a word that is marked bold must stand out.
        self.emphasised = span.bold and not style.bold and typefaces.modern
        self.font = family.heavier(self.italic) if self.emphasised else family.style(self.bold, self.italic)
        self.space = (self.font.space + style.tracking) * self.effects.scale
        self.is_plain = self.effects == Effects() and not self.small_caps
        self._known: dict[object, Word] = {}
        simple = self.is_plain and not (style.hyphenate or style.break_anywhere) and self.font.has(" ")
        # In other languages, a font may have its own forms of accented letters.
        language = style.language or (typefaces.language if typefaces.modern else "en")
        letters = _UNBROKEN if language == "en" else _ASCII
        self._simple_letters = self.font.characters & letters if simple else frozenset()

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
            if key is text and self._simple_letters.issuperset(text):
                width = self.font.width(text, self.style.tracking)
                fragment = Fragment(text, width, self.font, self.colour, self.style.tracking)
                word = Word(width, self.space, (fragment,), text, self)
            else:
                word = self._measured(tuple(self._fragmenter.cut(text, report, level, before, after)), level)
            if len(report) == faults and len(self._known) < _WORDS_KEPT:
                self._known[key] = word
        return word

    def picture(self, span: Span, level: int = 0) -> Word:
        """An icon, a pip or a divider."""
        picture = span.icon or (Pip(span.pip) if span.pip else Divider())
        font = self._typefaces.family("text").bold if span.pip else self.font
        width = 0 if span.rule else ICON_EMS * self.effects.scale
        fragment = Fragment(span.text, width, font, self.colour, 0, picture, None, self.effects, level)
        return Word(width, self.space, (fragment,))

    @cached_property
    def _fragmenter(self) -> "Fragmenter":
        from pnpress.text.words.fragmenter import Fragmenter  # Plain English never needs it.

        return Fragmenter(self, self._typefaces)

    def _measured(self, fragments: tuple[Fragment, ...], level: int) -> Word:
        word = word_of(fragments, self.space)
        if not fragments:
            return word
        last = fragments[-1]
        if last.shaping and last.shaping.joined and last.font.has(" "):
            word.space = last.font.space * self.effects.scale
        plain = self.is_plain and not (level or last.picture or last.shaping)
        if plain and len(fragments) == 1 and last.font is self.font and self.font.has(" "):
            word.text, word.pen = last.text, self
        return word
