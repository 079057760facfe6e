"""Where a passage has probably gone, once its locator stops matching, and a locator that reads it there."""

import math
import re
from collections.abc import Sequence
from typing import NamedTuple

from pnpress.checks.rulebooks.document import Document
from pnpress.checks.rulebooks.figures import agree
from pnpress.checks.rulebooks.locator import Locator
from pnpress.checks.rulebooks.locator_writing import write_locator
from pnpress.checks.rulebooks.sentences import sentences
from pnpress.core.plurals import singular_forms

_NEARBY_LINES = 4
_LEAST_SCORE = 0.6
_NAMING_WORDS = 2
_STEP = re.compile(r"[ \t>#*]{0,40}\d{1,3}(?:\.\d{1,3}){0,3}[.)][* \t]+(?=\S)")


class Clues(NamedTuple):
    """What is known of a passage besides its locator. They guide the search, and never decide a check."""

    values: Sequence[str] = ()
    page: int | None = None
    line: int | None = None


class Lead(NamedTuple):
    sentence: range
    keys: dict[str, str] | None
    """The locating keys that read the figures there, where some could be written."""


def likely_passage(document: Document, locator: Locator, clues: Clues) -> Lead | None:
    """The sentence that best combines the locator's rarer words, the figures expected, and the old place."""
    tokens = document.tokens
    literal = {
        each.text for run in locator.runs for each in run if each.kind == "text" and each.text.isalpha()
    }
    places = {word: _places(document, word) for word in literal}
    weights = {word: 1 / math.log2(2 + len(found)) if found else 0.2 for word, found in places.items()}
    naming = set[int]().union(*places.values())

    def score(span: range) -> float:
        shared = sum(weight for word, weight in weights.items() if not places[word].isdisjoint(span))
        page, line = document.page_and_line(tokens[span.start])
        distance = abs(line - clues.line) if clues.line and page == clues.page else math.inf
        nearness = _NEARBY_LINES / (_NEARBY_LINES + distance)
        if not shared and nearness < 0.5:
            return 0
        figures = _figures(document, span, locator.width, clues.values, naming)
        kept = bool(figures and clues.values) and all(map(agree, map(_value, figures), clues.values))
        return shared / (sum(weights.values()) or 1) + 0.5 * kept + 0.2 * bool(figures) + nearness * kept

    best = max(sentences(document), key=score, default=None)
    if best is None or score(best) < _LEAST_SCORE:
        return None
    figures = [span for span, _ in _figures(document, best, locator.width, clues.values, naming)]
    return Lead(
        best, write_locator(document, figures, _naming_words(document, best, figures)) if figures else None
    )


def _value(figure: tuple[range, str]) -> str:
    return figure[1]


def _places(document: Document, word: str) -> set[int]:
    forms = singular_forms(word, document.language)
    alike = (each for each in document.index if each[:2] == word[:2])
    return {
        at for each in alike if singular_forms(each, document.language) & forms for at in document.index[each]
    }


def _figures(
    document: Document, sentence: range, width: int, expected: Sequence[str], naming: set[int]
) -> list[tuple[range, str]]:
    """A figure of the sentence for each slot: those expected, or else the nearest to the locator's words."""
    found: list[tuple[range, str]] = []
    for at in sentence:
        is_new = (not found or at >= found[-1][0].stop) and not _numbers_a_step(document, at)
        if is_new and document.tokens[at].text != "(" and (readings := document.reading_words.figures_at(at)):
            found.append((range(at, readings[-1].end), readings[-1].value))
    words = [at for at in sentence if at in naming]
    if width == 1:
        found.sort(key=lambda each: min((abs(each[0].start - at) for at in words), default=0))
    remaining = iter(found)
    kept = [
        each for value in expected if (each := next((one for one in remaining if agree(one[1], value)), None))
    ]
    if len(kept) == width:
        return kept
    return found[:width] if len(found) == width or width == 1 else []


def _numbers_a_step(document: Document, at: int) -> bool:
    token = document.tokens[at]
    step = _STEP.match(document.text, document.line_starts[token.line - 1])
    return step is not None and token.start < step.end()


def _naming_words(document: Document, sentence: range, figures: list[range]) -> range:
    """The words that follow the last figure, or else those before the first."""
    tokens, stop = document.tokens, figures[-1].stop
    while stop in sentence and stop < figures[-1].stop + _NAMING_WORDS and tokens[stop].kind == "word":
        stop += 1
    if stop > figures[-1].stop:
        return range(figures[-1].stop, stop)
    return range(max(sentence.start, figures[0].start - _NAMING_WORDS), figures[0].start)
