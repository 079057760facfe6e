"""Words that may add cards to the box, or multiply a count, though they state no count of their own."""

import re
from collections.abc import Collection, Iterator, Mapping
from itertools import pairwise, takewhile

from pnpress.checks.drafting import vocabulary
from pnpress.checks.drafting.matching import NOTHING
from pnpress.checks.drafting.model import Remark
from pnpress.checks.drafting.stated.lines import Line
from pnpress.checks.drafting.stated.statements import Evidence, Statement
from pnpress.checks.drafting.words import has_word, piece_of, telling
from pnpress.checks.rulebooks.document import Document
from pnpress.checks.rulebooks.tokens import text_at, text_of

_SHORT_LINE = 6
_REACH = 12
_LEAD = 7
_CLAUSE_ENDS = {*",;:.!?", "and", "then"}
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
        *_other_figures(document, lines, read, counted),
    )
    for span, doubt in found:
        words = document.written(span.start, span.stop)
        yield Remark(words, doubt, document.place(span.start), is_loose=True)
    yield from _for_each_player(document, lines, read)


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
        is_of_cards = is_of_cards and not has_word(line.words, vocabulary.LABEL_ENDS)
        if is_of_cards and all(document.tokens[at].kind != "number" for at in line.tokens):
            yield range(line.tokens[0], line.tokens[-1] + 1), "it lists cards, but gives no figure to check"


def _other_figures(
    document: Document, lines: list[Line], read: Collection[int], counted: list[Statement]
) -> Iterator[tuple[range, str]]:
    """As in "The 8 Pest cards can be played", where the checked count is 6."""
    tokens = document.tokens
    named = (each for each in counted if each.piece == "cards" and telling(each.words) and each.each is None)
    figures = {tuple(tokens[at].text for at in each.label): each.value for each in named}
    places = (at for line in lines if line.section != "aside" for at in line.tokens[1:] if at not in read)
    for at in (at for at in places if tokens[at].text.isdecimal() and tokens[at - 1].text in ("the", "all")):
        for stop in range(at + 3, min(at + _SHORT_LINE, len(tokens) + 1)):
            figure = figures.get(tuple(token.text for token in tokens[at + 1 : stop]))
            if figure not in (None, tokens[at].text) and text_at(tokens, stop) not in vocabulary.SOME_OF_THEM:
                yield range(at - 1, stop), f"the count that is checked is {figure}"


def _one_more(document: Document, count: Statement) -> Iterator[tuple[range, str]]:
    start = count.last_token + 1
    after = range(start, min(start + _REACH, count.line.tokens[-1] + 1))
    if not count.is_in_passing and (found := _ONE_MORE.match(text_of(document.tokens, after))):
        start += found.string.count(" ", 0, found.start(1))
        yield range(start, start + found[1].count(" ") + 1), "it may add a card that no check counts"


def _for_each_player(document: Document, lines: list[Line], read: Collection[int]) -> Iterator[Remark]:
    """In the header of a checked figure's column, or in the clause that leads up to it."""
    headers: dict[Line, Line] = {}
    for above, line in pairwise(lines):
        if len(line.cells) > 1 and len(above.cells) > 1:
            headers[line] = headers.get(above, above)
    for line, figure in ((each, at) for each in lines for at in each.tokens if at in read):
        if header := headers.get(line):
            pairs = zip(header.cells, line.cells, strict=False)
            lead, label = next((top for top, cell in pairs if figure in cell), []), []
        else:
            backwards = [at for at in reversed(line.tokens) if figure - _LEAD <= at < figure]
            lead = [*takewhile(lambda at: document.tokens[at].text not in _CLAUSE_ENDS, backwards)][::-1]
            label = [at for at in line.tokens if figure < at <= figure + 2]
        if _OF_EACH_PLAYER.search(text_of(document.tokens, lead)):
            words = " ... ".join(document.written(each[0], each[-1] + 1) for each in (lead, label) if each)
            yield Remark(
                words, "it may multiply a count that is checked", document.place(lead[0]), is_loose=True
            )
