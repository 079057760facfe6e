"""Writes a locator that reads given figures of a document, and reads nothing anywhere else."""

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice, product

from pnpress.checks.rulebooks.document import Document
from pnpress.checks.rulebooks.locator import LocatorMatch, is_broken, parse_locator
from pnpress.checks.rulebooks.tokens import joined, text_at
from pnpress.core import limits

_MOST_NEIGHBOURS = 5
_NEARBY_BRACKET = 3
_LANDMARK_WORDS = 4
_LANDMARKS_TRIED = 4
_DEFINITE = ("all", "the", "alle", "die", "les", "las", "los")
_LEADER = re.compile(r"(?: ?\.){4,}")
"""A row of dots that leads to the figure."""
_LONGEST_STRETCH = 10
"""Of tokens between two things that a locator needs. A longer stretch is passed over with `...`."""


def write_locator(
    document: Document, figures: Sequence[range], words: range, *, headings: Sequence[int] = ()
) -> dict[str, str] | None:
    """A check's locating keys: `row` or `find`, with `after` and `before` if need be.

    `figures` and `words`, which names them, are spans of tokens. `headings` are where the headings start.
    The choice never depends on any figure's value, so the locator reads the same place once that changes.
    """
    own = with_closing_bracket(
        document, range(min(words.start, figures[0].start), max(words.stop, figures[-1].stop))
    )
    wordings = list(_wordings(document, own, figures, words))
    attempts = [{key: text} for key, text in wordings]
    bounds = _bounds(document, own, headings)
    for keys in (*attempts[:2], *(each | attempts[0] for each in bounds[:1] if attempts), *attempts[2:]):
        if reads_only(document, keys, figures):
            return keys
    narrowed = (each | attempt for each in bounds for attempt in attempts[:2])
    return next((keys for keys in narrowed if reads_only(document, keys, figures)), None)


def with_closing_bracket(document: Document, span: range) -> range:
    """A span, carried on to a nearby bracket that closes one of its own."""
    texts = [token.text for token in document.tokens[span.start : span.stop + _NEARBY_BRACKET]]
    own, rest = texts[: len(span)], texts[len(span) :]
    is_open = own.count("(") > own.count(")") and ")" in rest
    return range(span.start, span.stop + rest.index(")") + 1) if is_open else span


def write_list_locator(
    document: Document, row: str, figures: Sequence[range], headings: Sequence[int]
) -> dict[str, str] | None:
    """The keys with which a `row` locator reads all of `figures` in turn, and nothing else."""
    bounds = _bounds(document, range(figures[0].start, figures[-1].stop), headings)
    attempts = ({**each, "row": row} for each in bounds if "after" in each)
    return next((keys for keys in attempts if reads_only(document, keys, figures)), None)


def write_row_locator(
    document: Document, header: range, name: range, figures: Sequence[range], ends: Iterable[int]
) -> dict[str, str] | None:
    """For some cells of the row that starts with `name`. It fails if the table's `header` changes.

    If another row reads alike, the search stops at the first of the tokens `ends` that starts with a word.
    """
    row = locator_text(document, range(name.start, figures[-1].stop), figures, name)
    if not row or not (after := locator_text(document, header, (), header)):
        return None
    attempts = [{"after": after, "row": row}]
    if before := next(filter(None, (landmark(document, at) for at in ends)), None):
        attempts.append({"after": after, "before": before, "row": row})
    return next((keys for keys in attempts if reads_only(document, keys, figures)), None)


def reads_only(document: Document, keys: dict[str, str], figures: Sequence[range]) -> bool:
    within = range(len(document.tokens))
    for key in ("after", "before"):
        if key in keys:
            if not (found := parse_locator(keys[key], None).matches(document, within)):
                return False
            within = (
                range(found[0].end, within.stop) if key == "after" else range(within.start, found[0].start)
            )
    locator = parse_locator(keys.get("row") or keys["find"], None)
    readers = [document, document.reading_words] if document.spelled else [document]
    return all(_is_at(locator.matches(each, within, rows="row" in keys), figures) for each in readers)


def _is_at(matches: list[LocatorMatch], figures: Sequence[range]) -> bool:
    read = [range(each.start, each.end) for match in matches for each in match.captures]
    return read == list(figures)


def _wordings(
    document: Document, own: range, figures: Sequence[range], words: range
) -> Iterator[tuple[str, str]]:
    """The figure's own words first, and then with more and more of their neighbours on the line."""
    tokens = document.tokens
    first, last = own.start, own.stop
    while first and own.start - first < _MOST_NEIGHBOURS and tokens[first - 1].row == tokens[own.start].row:
        first -= 1
    while (
        last < min(len(tokens), own.stop + _MOST_NEIGHBOURS) and tokens[last].row == tokens[own.stop - 1].row
    ):
        last += 1
    starts = [at for at in range(own.start, first - 1, -1) if at == own.start or tokens[at].kind == "word"]
    stops = [at for at in range(own.stop, last + 1) if at == own.stop or tokens[at - 1].kind == "word"]
    # "All 50 cards" is more likely to survive a rewording than "50 cards together".
    is_definite = text_at(tokens, own.start - 1) in _DEFINITE

    def order(span: tuple[int, int]) -> tuple[int, int]:
        return span[1] - span[0], span[0] if is_definite else 0

    for start, stop in sorted(product(starts, stops), key=order):
        if text := locator_text(document, range(start, stop), figures, words):
            starts_a_line = start == 0 or tokens[start - 1].row != tokens[start].row
            # A sentence that is wrapped after a comma may come to wrap elsewhere.
            if starts_a_line and not (text_at(tokens, start - 1) == "," and _is_wrapped(document, start)):
                yield "row", text
            yield "find", text


def _is_wrapped(document: Document, at: int) -> bool:
    """Whether only a line break, and no bullet, comes before a token."""
    return document.text[document.tokens[at - 1].end : document.tokens[at].start].strip(" ") == "\n"


def _bounds(document: Document, own: range, headings: Sequence[int]) -> list[dict[str, str]]:
    """Ways to narrow the search: by the headings round the figure, or else by the lines round it."""
    tokens = document.tokens

    def landmarks(places: Iterator[int]) -> list[str]:
        return list(islice(filter(None, (landmark(document, at) for at in places)), _LANDMARKS_TRIED))

    def row_starts(places: range) -> Iterator[int]:
        return (at for at in places if at == 0 or tokens[at - 1].row != tokens[at].row)

    afters = landmarks(at for at in reversed(headings) if at < own.start)[:2]
    befores = landmarks(at for at in headings if at >= own.stop)[:2]
    by_heading = len(afters) > 0
    afters += landmarks(row_starts(range(own.start - 1, -1, -1)))
    befores += landmarks(row_starts(range(own.stop, len(tokens))))
    pairs = [{"after": after, "before": before} for after, before in product(afters, befores)]
    alone = [*({"after": each} for each in afters), *({"before": each} for each in befores)]
    return [*pairs, *alone] if by_heading else [{}, *pairs, *alone]


def landmark(document: Document, start: int) -> str | None:
    """The first few words of a line, less any number before them."""
    tokens = document.tokens
    line = [at for at in range(start, min(start + 12, len(tokens))) if tokens[at].row == tokens[start].row]
    first = next((at for at in line if tokens[at].kind == "word" and not document.figures_at(at)), None)
    if first is None:
        return None
    stop = first + 1
    while stop in line and stop - first < _LANDMARK_WORDS and tokens[stop].kind == "word":
        stop += 1
    return locator_text(document, range(first, stop), (), range(first, stop))


def locator_text(document: Document, span: range, figures: Sequence[range], words: range) -> str | None:
    """A span as a locator: `{n}` for the figures, and `{any}` for other numbers outside `words`."""
    tokens, wanted = document.tokens, {figure.start: figure.stop for figure in figures}
    text, at = "", span.start
    while at < span.stop:
        text += "" if tokens[at].text in ",:;)" or (joined(tokens, at) and tokens[at].text != ".") else " "
        ahead = min([each for each in (*wanted, words.start, span.stop) if each > at])
        if at in wanted:
            text, at = text + "{n}", wanted[at]
        elif text.strip() and at not in words and ahead - at > _LONGEST_STRETCH:
            text, at = text + "... ", ahead - 2
        elif at not in words and (other := document.figures_at(at)) and other[-1].end <= ahead:
            text, at = text + "{any}", other[-1].end
        elif is_broken(document, at) and at + 3 <= span.stop:
            # The whole word matches wherever the line comes to break.
            text, at = text + document.written(at, at + 3), at + 3
        elif tokens[at].text in "{}…":
            return None
        else:
            text, at = text + document.text[tokens[at].start : tokens[at].end], at + 1
    text = " ".join(text.split())
    text = text if " . ." in text else text.replace(" . ", ". ").removesuffix(" .")
    text = _LEADER.sub(" ...", text)
    return text if 0 < len(text) <= limits.LOCATOR_LENGTH.most else None
