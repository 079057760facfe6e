"""`*italic*` and `**bold**`."""

import re

from pnpress.text.markup.spans import Span
from pnpress.text.scripts import is_unspaced

_STARS = re.compile("\\*+(?![\ufe0f\u20e3])")  # Not the star of the keycap emoji.
_SUBSTANCE = re.compile(r"\w|\{")


def pair_stars(text: str) -> dict[int, tuple[int, int]]:
    """Where each marker starts, to its number of stars and +1 if it opens or -1 if it closes.

    Stars pair up only at the edges of words, so that `2*3*4` and `*/*` keep theirs.
    """
    markers: dict[int, tuple[int, int]] = {}
    opened: list[tuple[int, int]] = []
    for stars in _STARS.finditer(text):
        start, end = stars.span()
        before, after = text[start - 1 : start] or " ", text[end : end + 1] or " "
        if end - start > 3:
            continue
        if opened and _is_edge(before, after, end - start):
            while opened and start < end:
                at, length = opened.pop()
                used = min(length, end - start)
                if used == 1 and not _SUBSTANCE.search(text, at, start):
                    break
                if used < length:
                    opened.append((at, length - used))
                markers[at + length - used], markers[start] = (used, 1), (used, -1)
                start += used
        elif _is_edge(after, before, end - start):
            opened.append((start, end - start))
    return markers


def _is_edge(inside: str, outside: str, stars: int) -> bool:
    """Whether a word can end between two characters. In a script with no spaces it can end anywhere."""
    if inside.isspace():
        return False
    if not outside.isalnum():
        return True
    if stars == 1:  # A lone star beside a digit is more likely a multiplication.
        return is_unspaced(outside) and not inside.isdigit()
    return is_unspaced(outside) or is_unspaced(inside)


def emphasise(text: str) -> list[Span]:
    """The text cut into bold, italic and plain spans, without the stars that marked them."""
    if "*" not in text:
        return [Span(text)]
    spans, cursor, bold, italic = [], 0, 0, 0
    for at, (length, change) in sorted(pair_stars(text).items()):
        spans.append(Span(text[cursor:at], bold > 0, italic > 0))
        bold, italic, cursor = bold + change * (length > 1), italic + change * (length != 2), at + length
    return [span for span in (*spans, Span(text[cursor:])) if span.text]
