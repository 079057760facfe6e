"""The theme's keywords: styled wherever text uses them, and explained by their reminders."""

import re
from collections.abc import Iterator
from itertools import groupby

from pnpress.core import limits
from pnpress.core.findings import GameError
from pnpress.game.model import Game
from pnpress.scene.colours import Palette
from pnpress.text.markup.names import Names
from pnpress.text.markup.spans import Span
from pnpress.text.scripts import HANGUL, KATAKANA, MARKS, UNSPACED, is_unspaced

_AMOUNT = re.compile(r"[ \u00a0]?([+-]?\d{1,9}|X\b)")


class Keywords:
    def __init__(self, game: Game, names: Names, palette: Palette) -> None:
        self._styles: dict[str, Span] = {}
        self.reminders: dict[str, str] = {}
        for word, style in game.spec.theme.keywords.items():
            keys = ("theme", "keywords", word)
            icon = names.icon(style.icon) if style.icon else None
            if style.icon and not icon:
                raise GameError(names.unknown_icon(style.icon, game.place(*keys)))
            colour = palette.declared(style.colour, *keys) if style.colour else None
            self._styles[word] = Span(
                style.icon or "", style.bold, style.italic, colour, icon, small_caps=style.small_caps
            )
            if style.reminder:
                self.reminders[word] = style.reminder
        self._longest_first = sorted(filter(None, self._styles), key=len, reverse=True)
        self._patterns: dict[bool, re.Pattern[str]] = {}

    def _pattern(self, text: str) -> re.Pattern[str]:
        """ASCII text gets a simpler pattern, since the other is slow to compile."""
        simple = text.isascii()
        if simple not in self._patterns:
            words = self._longest_first
            if simple:
                source = rf"(?<!\w)({'|'.join(map(re.escape, words))})(?!\w)"
            else:
                source = f"({'|'.join(_whole_words(words))})"
            self._patterns[simple] = re.compile(source)
        return self._patterns[simple]

    def style(self, span: Span) -> Iterator[Span]:
        for index, part in enumerate(
            self._pattern(span.text).split(span.text) if span.is_text else [span.text]
        ):
            if index % 2 == 0:
                yield span._replace(text=part)
                continue
            style = self._styles[part]
            keyword = span._replace(
                text=part,
                bold=span.bold or style.bold,
                italic=span.italic or style.italic,
                colour=style.colour or span.colour,
                small_caps=span.small_caps or style.small_caps,
            )
            if style.icon:
                yield keyword._replace(icon=style.icon, text=style.text)
                keyword = keyword._replace(text="\u00a0" + part)
            yield keyword

    def reminders_for(self, paragraph: str, explained: set[str]) -> str:
        """The reminders of a paragraph's keywords, but for those in `explained`, which it adds to."""
        found = []
        for match in self._pattern(paragraph).finditer(paragraph):
            if match[0] in self.reminders and match[0] not in explained:
                explained.add(match[0])
                amount = _AMOUNT.match(paragraph, match.end())
                found.append(self.reminders[match[0]].replace("{n}", amount[1] if amount else "X"))
        limits.LAYER_TEXT.enforce(sum(map(len, found)), None)
        return " ".join(found)


def _whole_words(words: list[str]) -> Iterator[str]:
    """Patterns that match the words only whole. Neighbours with the same edges share one."""
    for (before, after), alike in groupby(
        words, lambda word: (_joins(word[0], False), _joins(word[-1], True))
    ):
        yield f"(?<!{before})(?:{'|'.join(map(re.escape, alike))})(?!{after})"


def _joins(char: str, at_end: bool) -> str:
    """A pattern for the characters that would make one word with `char`."""
    if re.match(f"[{KATAKANA}]", char):
        return f"[{KATAKANA}]"
    if not at_end and re.match(f"[{HANGUL}]", char):  # Korean adds particles to the end of a word only.
        return f"[{HANGUL}]"
    if is_unspaced(char):
        return f"[{MARKS}]" if at_end else "\\0"
    return rf"(?:(?![{UNSPACED}])[\w{MARKS}])"
