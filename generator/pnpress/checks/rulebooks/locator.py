"""Locators: a few words of a document, with slots where its figures stand.

Matching never backtracks and every gap is bounded, so its time is in proportion to the document's length.
"""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Literal, NamedTuple

from pnpress.checks.rulebooks.document import Document
from pnpress.checks.rulebooks.figures import figures_at
from pnpress.checks.rulebooks.tokens import Token, joined, text_at, tokenise, word_at
from pnpress.core import limits
from pnpress.core.findings import GameError, Place, Rule, suggest
from pnpress.expr.values import normalise

BAD_LOCATOR = Rule(
    "bad-locator",
    "error",
    "A check's `find` or `row` is written wrongly. Give a few words of the rulebook, with `{n}` for a "
    "figure, `{word}` for a word or `{words}` for a name. `{any}` skips one word or figure, and `...` "
    "skips several.",
)
GAP_TOKENS = 60
_NAME_TOKENS = 16
_SLOT_TOKENS = 32
_PIECE = re.compile(r"(\{[^{}]*\}|\.\.\.|…)")
_QUOTE = '"'
_NAME_ENDS = (".", ";", ":")
_WITHIN_NUMBERS = (".", ",", "/", ":")

Slot = Literal["n", "word", "words", "any"]
SLOTS: dict[str, Slot] = {"n": "n", "word": "word", "words": "words", "any": "any"}


class Element(NamedTuple):
    kind: Slot | Literal["text"]
    text: str = ""


class Capture(NamedTuple):
    value: str
    start: int
    end: int
    """It is the document's `tokens[start:end]`."""
    clash: bool = False


class LocatorMatch(NamedTuple):
    """The tokens of a document that a locator matched, and the figures among them."""

    start: int
    end: int
    captures: tuple[Capture, ...]


@dataclass(frozen=True, slots=True)
class Locator:
    runs: tuple[tuple[Element, ...], ...]
    """The stretches between its gaps."""

    @property
    def width(self) -> int:
        """How many values a match reads."""
        return sum(element.kind not in ("text", "any") for run in self.runs for element in run)

    def matches(
        self, document: Document, within: range | None = None, *, rows: bool = False
    ) -> list[LocatorMatch]:
        """Every match in a span of tokens, in order. With `rows`, only those that start a line.

        Numbers in German, French or Spanish words are read only where nothing matches without them.
        """
        within = range(len(document.tokens)) if within is None else within
        found = self._matches(document, within, rows)
        return (
            self._matches(document.reading_words, within, rows) if not found and document.spelled else found
        )

    def _matches(self, document: Document, within: range, rows: bool) -> list[LocatorMatch]:
        tokens = document.tokens
        found: list[LocatorMatch] = []
        resume = within.start
        for at in _candidates(self.runs[0], document, within):
            if at < resume or not _can_start(tokens, at, rows):
                continue
            head = _match_run(self.runs[0], document, at)
            if head and (whole := self._finish(head, document, within.stop)):
                found.append(whole)
                resume = head.end
        # A match that runs out of a heading, bullet or table row is chance, unless it is the only kind.
        tidy = [each for each in found if tokens[each.start].block == tokens[each.end - 1].block]
        return tidy or found

    def _finish(self, match: LocatorMatch, document: Document, stop: int) -> LocatorMatch | None:
        for run in self.runs[1:]:
            reach = range(match.end, min(match.end + GAP_TOKENS + 1, stop))
            starts = (at for at in reach if _can_start(document.tokens, at, rows=False))
            tail = next(filter(None, (_match_run(run, document, at) for at in starts)), None)
            if tail is None:
                return None
            match = LocatorMatch(match.start, tail.end, match.captures + tail.captures)
        return match if match.end <= stop else None


def parse_locator(text: str, place: Place | None, names: Mapping[str, str] = {}) -> Locator:
    """`names` are a check's `for` values, which stand in the locator as plain words."""
    limits.LOCATOR_LENGTH.enforce(len(text), place)
    runs: list[list[Element]] = [[]]
    for index, piece in enumerate(_PIECE.split(text)):
        name = normalise(piece[1:-1])
        if index % 2 == 0:
            if "{" in piece or "}" in piece:
                raise GameError(BAD_LOCATOR.at(place, f"`{text}` has an unpaired brace", "write `{n}`"))
            runs[-1] += _literal(piece)
        elif not piece.startswith("{"):
            runs.append([])
        elif name in names:
            runs[-1] += _literal(names[name])
        elif name in SLOTS:
            runs[-1].append(Element(SLOTS[name]))
        else:
            hint = suggest(piece, [f"{{{each}}}" for each in (*SLOTS, *names)])
            raise GameError(BAD_LOCATOR.at(place, f"a locator has no slot `{piece}`", hint))
    if not any(runs):
        raise GameError(BAD_LOCATOR.at(place, "the locator is empty", "write such as `{n} Fish cards`"))
    return Locator(tuple(tuple(run) for run in runs if run))


def _literal(text: str) -> Iterator[Element]:
    # Behind a `*`, a leading dash is not taken for a list's bullet.
    return (Element("text", token.text) for token in tokenise("*" + text))


def _candidates(run: tuple[Element, ...], document: Document, within: range) -> Iterator[int]:
    """Where a run could start: at its first plain word, or as far before that as its slots could reach."""
    slots = next((index for index, element in enumerate(run) if element.kind == "text"), None)
    if slots is None:
        yield from within
        return
    # A word may be hyphenated over two lines, so its beginnings count where a hyphen follows.
    word, tokens = run[slots].text, document.tokens
    beginnings = (at for length in range(1, len(word)) for at in document.index.get(word[:length], ()))
    places = [*document.index.get(word, ()), *(at for at in beginnings if text_at(tokens, at + 1) == "-")]
    start = within.start
    for place in sorted(places):
        yield from range(max(start, place - slots * _SLOT_TOKENS), min(place - slots + 1, within.stop))
        start = max(start, place - slots + 1)


def _can_start(tokens: list[Token], at: int, rows: bool) -> bool:
    if rows:
        return at == 0 or tokens[at - 1].line != tokens[at].line
    if tokens[at].kind != "number" or not joined(tokens, at):
        return True
    # The 6 of "d6", "1/6" or ".6" is part of something else, but the 6 of "x6" is a count.
    before = tokens[at - 1].text
    if before in _WITHIN_NUMBERS and joined(tokens, at - 1):
        return tokens[at - 2].kind != "number"
    return before != "." and (before == "x" or not (before.isascii() and before.isalpha()))


def _match_run(run: tuple[Element, ...], document: Document, start: int) -> LocatorMatch | None:
    tokens = document.tokens
    at = start
    captures = []
    for index, element in enumerate(run):
        if index and element.text != _QUOTE and text_at(tokens, at) == _QUOTE:
            at += 1
        if at >= len(tokens):
            return None
        if element.kind == "text":
            found = word_at(tokens, at, (element.text,))
            if not found and index and run[index - 1].kind == "n" and tokens[at].text == "x":
                # A list of components says "12x Fish cards".
                found = word_at(tokens, at + 1, (element.text,))
            if not found:
                return None
            at = found[1]
            continue
        capture = _read_slot(element, run[index + 1] if index + 1 < len(run) else None, document, at)
        if capture is None:
            return None
        if element.kind != "any":
            captures.append(capture)
        at = capture.end
    return LocatorMatch(start, at, tuple(captures))


def _read_slot(element: Element, following: Element | None, document: Document, at: int) -> Capture | None:
    tokens = document.tokens
    if element.kind in ("n", "any") and (readings := document.figures_at(at)):
        # "{n} to 5" and "{n}+" ask for the short reading; anything else gets the whole figure.
        short = following and following.kind == "text" and following.text == text_at(tokens, readings[0].end)
        figure = readings[0 if short else -1]
        if following is None and _has_fraction(tokens, figure.end):
            return None
        return Capture(figure.value, at, figure.end, figure.clash)
    if element.kind == "n" or tokens[at].kind == "mark":
        return None
    end = _name_end(tokens, at, following) if element.kind == "words" else at + 1
    if element.kind != "words" and is_broken(document, at) and not (following and following.text == "-"):
        end = at + 3
    while tokens[end - 1].kind == "mark" and following is None:
        end -= 1
    return Capture(document.written(at, end), at, end)


def is_broken(document: Document, at: int) -> bool:
    """Whether a token is the first half of a word that is hyphenated over two lines."""
    tokens = document.tokens
    if text_at(tokens, at + 1) != "-" or not joined(tokens, at + 1) or at + 2 >= len(tokens):
        return False
    rest = tokens[at + 2]
    return tokens[at].kind == "word" and rest.line > tokens[at].line and document.text[rest.start].islower()


def _has_fraction(tokens: list[Token], end: int) -> bool:
    """Whether the figure before `end` is only the 1 of "1/2" or "1½"."""
    if text_at(tokens, end) == "/":
        return joined(tokens, end) and joined(tokens, end + 1) and tokens[end + 1].kind == "number"
    return "\N{FRACTION SLASH}" in text_at(tokens, end)


def _name_end(tokens: list[Token], start: int, following: Element | None) -> int:
    """A name runs up to what follows it in the locator, or else to the end of its line or clause."""
    last = min(start + _NAME_TOKENS, len(tokens))
    for at in range(start + 1, last):
        token = tokens[at]
        if following is None:
            ends = token.row != tokens[start].row or token.text in (*_NAME_ENDS, ",", "(")
        elif following.kind == "text":
            ends = token.text == following.text or (token.text in _NAME_ENDS and following.text != _QUOTE)
        else:
            ends = bool(figures_at(tokens, at)) or token.row != tokens[start].row
        if ends:
            return at
    return last
