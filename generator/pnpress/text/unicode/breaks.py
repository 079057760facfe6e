"""Where a line may break other than at a space: between ideographs, between Thai words, and inside words."""

import re
import unicodedata
from collections.abc import Iterator
from enum import IntEnum
from functools import cache, lru_cache
from typing import Any, NamedTuple

from pnpress.text.scripts import IDEOGRAPHIC

_OPENING = "「『（【(〈《〔〖〘〝［｛｢[{“‘＄￥£$"
_CLOSING = "」』）】〉》〕〗〙〟］｝｣、。，．：；！？｡､・\u3000"
_NEVER_FIRST = (
    _CLOSING
    + "ぁぃぅぇぉっゃゅょゎゕゖァィゥェォッャュョヮヵヶ\u31f0-\u31ffｧ-ｰﾞﾟー゠々〻ゝゞヽヾ\u3099-\u309c〜～％"
)
# Games with the older conventions break only before these, so that their cards stay as they were printed.
_OLDER_STARTS = "\u3041-\u30fb\u3400-\u9fff\uf900-\ufaff\U00020000-\U0003ffff「『（【"
_MARKED_END = "[\u0e01-\u17ff]\u200b|\u0f0b(?!\u0f0d)"  # A zero-width space, or Tibetan's syllable mark.
_THAI = "[\u0e01-\u0e4e]{2,}"
_THAI_NEVER_FIRST = "[\u0e2f-\u0e3a\u0e45-\u0e4e]|.\u0e4c"
_LONG_WORD = r"[^\W\d_]{6,60}"
_DASH = r"(?<=[^\W\d_]{2}[-/–—])(?=[^\W\d_]{2})"
# The starts of syllables in Lao, Khmer and Burmese, whose words only a dictionary could find.
_SYLLABLE = (
    "(?<=.)(?=[\u0ec0-\u0ec4])|(?<=[\u0eb0\u0eb3])(?=[\u0e81-\u0eae])"
    "|(?<=[^\u17d2])(?=[\u1780-\u17a2][\u17b6-\u17c5\u17d2])"
    "|(?<=[^\u1039])(?=[\u1000-\u1021](?!\u1037?[\u1039\u103a]))"
)


class Need(IntEnum):
    """How badly a word must need a break before it takes it."""

    LINE_IS_FULL = 1
    WORD_IS_TOO_WIDE = 2
    TEXT_CANNOT_SHRINK = 3


class Break(NamedTuple):
    """A place inside a word where a line may end, with a hyphen or without."""

    offset: int
    hyphen: bool
    need: Need


def word_starts(text: str, modern: bool) -> set[int]:
    """The offsets at which a new line may start, in scripts that put no spaces between words."""
    starts = {match.start() for match in _between_ideographs(modern).finditer(text)}
    starts.update(match.end() for match in re.finditer(_MARKED_END, text))
    for thai in re.finditer(_THAI, text):
        starts.update(thai.start() + offset for offset in _thai_word_starts(thai[0]))
    return starts


@cache
def _between_ideographs(modern: bool) -> re.Pattern[str]:
    opening = re.escape(_OPENING)
    if not modern:
        return re.compile(f"(?<=[^「『（【(〈《〔［｛])(?=[{_OLDER_STARTS}])(?![{_NEVER_FIRST}])")
    before = f"(?=[{IDEOGRAPHIC}「『（【〈《〔〖〘〝［｛｢])"
    after = rf"(?<=[{IDEOGRAPHIC}{_CLOSING}])(?=[\w\ufffc\U0001f000-\U0001faff{opening}])"
    # A number stays with the counter that follows it, as in 2枚.
    return re.compile(rf"(?<=[^{opening}\d\u00a0\u2060])(?:{before}|{after})(?![{_NEVER_FIRST}])")


@cache
def _thai_parser() -> Any:
    import budoux

    return budoux.load_default_thai_parser()


@lru_cache(maxsize=4096)
def _thai_word_starts(text: str) -> tuple[int, ...]:
    starts, offset = [], 0
    for word in _thai_parser().parse(text)[:-1]:
        offset += len(word)
        if not (
            re.match(_THAI_NEVER_FIRST, text[offset : offset + 2]) or "\u0e40" <= text[offset - 1] <= "\u0e44"
        ):
            starts.append(offset)
    return tuple(starts)


def has_hyphenation(language: str) -> bool:
    return _hyphenator(language) is not None


@lru_cache(maxsize=16)
def _hyphenator(language: str) -> Any:
    import pyphen

    known = pyphen.language_fallback(language)
    return pyphen.Pyphen(lang=known, left=2, right=3) if known else None


def inner_breaks(word: str, *, dashes: bool, hyphenate: str = "", anywhere: bool = False) -> Iterator[Break]:
    """`hyphenate` is the language whose rules to use, if any. Where offsets repeat, the last break holds."""
    if anywhere or any("\uac00" <= char <= "\ud7a3" for char in word):
        need = Need.WORD_IS_TOO_WIDE if anywhere else Need.TEXT_CANNOT_SHRINK
        for offset, char in enumerate(word):
            if offset and (char.isalpha() or (anywhere and unicodedata.category(char)[0] != "M")):
                yield Break(offset, False, need)
    if any("\u0e80" <= char <= "\u17ff" for char in word):
        yield from (
            Break(match.start(), False, Need.WORD_IS_TOO_WIDE) for match in re.finditer(_SYLLABLE, word)
        )
    if dashes:
        yield from (Break(match.start(), False, Need.LINE_IS_FULL) for match in re.finditer(_DASH, word))
    if hyphenate and (hyphenator := _hyphenator(hyphenate)):
        for letters in re.finditer(_LONG_WORD, word):
            for offset in hyphenator.positions(letters[0]):
                if not offset.data:  # Such a break would change the spelling.
                    yield Break(letters.start() + offset, True, Need.LINE_IS_FULL)
