"""Words that may add cards to the box, or multiply a count, though they state no count of their own."""

import re
from collections.abc import Collection, Iterator, Mapping
from itertools import pairwise

from pnpress.checks.drafting.matching import NOTHING
from pnpress.checks.drafting.model import Remark
from pnpress.checks.drafting.stated.lines import Line
from pnpress.checks.drafting.stated.statements import Evidence, Statement
from pnpress.checks.drafting.words import piece_of, telling
from pnpress.checks.rulebooks.document import Document
from pnpress.checks.rulebooks.sentences import sentences_in

_SHORT_LINE = 6
_REACH = 12
# These are matched against tokens that are joined by spaces.
_ONE_MORE = re.compile(r"(?:, )?((?:and|plus|\+|not counting|excluding) (?:an?|the) (?:[\w-]+ ){1,4}card)\b")
_OF_EACH_PLAYER = re.compile(
    r"\b(?:each|per|pro|par|por|jeder|chaque|cada) (?:player|spieler|joueur|jugador)\b"
)


def loose_remarks(
    document: Document, lines: list[Line], chosen: Mapping[Statement, object], read: Collection[int]
) -> Iterator[Remark]:
    """`read` has the figures that checks of counts read."""
    counted = [each for each in chosen if each.figure.start in read]
    found = (
        *_unknown_cards(chosen, read),
        *_items_with_no_figure(document, lines, counted),
        *(each for count in counted for each in _one_more(document, count)),
        *_for_each_player(document, lines, read),
    )
    for span, doubt in found:
        words = document.written(span.start, span.stop)
        yield Remark(words, doubt, document.place(span.start), is_loose=True)


def _unknown_cards(chosen: Mapping[Statement, object], read: Collection[int]) -> Iterator[tuple[range, str]]:
    """As in "Lay out the 12 Contract cards", where the data has none."""
    for each, reason in chosen.items():
        is_stated = each.evidence == Evidence.SENTENCE and each.is_in_passing and each.piece == "cards"
        if reason == NOTHING and is_stated and telling(each.words) and each.figure.start not in read:
            places = [*each.figure, *each.label]
            yield range(min(places), max(places) + 1), NOTHING


def _items_with_no_figure(
    document: Document, lines: list[Line], counted: list[Statement]
) -> Iterator[tuple[range, str]]:
    lists = {
        (each.line.marker, *each.line.above[:1]) for each in counted if each.evidence == Evidence.COMPONENT
    }
    for line in lines:
        is_listed = line.marker and (line.marker, *line.above[:1]) in lists and not line.leads_in
        is_of_cards = is_listed and len(line.words) <= _SHORT_LINE and piece_of(line.words) == "cards"
        if is_of_cards and all(document.tokens[at].kind != "number" for at in line.tokens):
            yield range(line.tokens[0], line.tokens[-1] + 1), "it lists cards, but gives no figure to check"


def _one_more(document: Document, count: Statement) -> Iterator[tuple[range, str]]:
    start = count.last_token + 1
    after = range(start, min(start + _REACH, count.line.tokens[-1] + 1))
    if not count.is_in_passing and (found := _ONE_MORE.match(_text(document, after))):
        yield _span(after, found, 1), "it may add a card that no check counts"


def _for_each_player(
    document: Document, lines: list[Line], read: Collection[int]
) -> Iterator[tuple[range, str]]:
    """In the header of a checked figure's table, or earlier in its sentence."""
    headers: dict[Line, Line] = {}
    for above, line in pairwise(lines):
        if len(line.cells) > 1 and len(above.cells) > 1:
            headers[line] = headers.get(above, above)
    for line, figure in ((each, at) for each in lines for at in each.tokens if at in read):
        if header := headers.get(line):
            place = range(header.tokens[0], header.tokens[-1] + 1)
        else:
            *_, place = sentences_in(document.tokens, range(line.tokens[0], figure + 1))
        if found := _OF_EACH_PLAYER.search(_text(document, place)):
            yield _span(place, found, 0), "it may multiply a count that is checked"


def _text(document: Document, span: range) -> str:
    return " ".join(document.tokens[at].text for at in span)


def _span(tokens: range, found: re.Match[str], group: int) -> range:
    start = tokens.start + found.string.count(" ", 0, found.start(group))
    return range(start, start + found[group].count(" ") + 1)
