"""What a rulebook says beside its checked counts that may change them, though no checked figure changes.

Such are the promos of "12 Fish cards + 2 promos", and an item that was moved under another heading.
"""

import re
from collections import defaultdict
from collections.abc import Collection, Iterator
from itertools import takewhile

from pnpress.checks.drafting import vocabulary
from pnpress.checks.drafting.model import Remark
from pnpress.checks.drafting.stated.lines import Line, words_at
from pnpress.checks.drafting.stated.statements import Evidence, Statement, numbers_in
from pnpress.checks.drafting.stated.unread import is_in_the_box
from pnpress.checks.drafting.words import any_among, has_word, piece_of
from pnpress.checks.rulebooks.document import Document
from pnpress.checks.rulebooks.qualifiers import qualifier_of
from pnpress.checks.rulebooks.sentences import sentences_in
from pnpress.checks.rulebooks.tokens import joined, text_at, text_of

_PHRASE_ENDS = {*"(),;:.+!?", *vocabulary.AND}
# In "turn over 3 cards", it is part of the verb.
_OVER = r"(?:^|(?:has|have|holds|contains|includes|with|of|are) )(over)"
_HEDGE = re.compile(
    rf"(?<!\S)(?:{_OVER}|nearly|almost|roughly|approximately|(?:more|fewer|less) than|etwa|mehr als"
    r"|(?:plus|moins|pres|mas|menos|cerca) de|casi|[~≈])$"
)
_DEALS = {"deal", "draw", "verteilt", "zieht", "distribuez", "piochez", "reparte", "roba"}
_UNITS = {"mm", "cm", "gsm"}
_OF_CARDS = (None, "cards", "decks")
_PHRASE_TOKENS = 5
_SHORT_CELL = 5
_SHORT_LINE = 8


class Remarks:
    """Each remark's words start with what it is about, so that listing it excuses no other item."""

    def __init__(
        self,
        document: Document,
        statements: list[Statement],
        read: Collection[int],
        listed: Collection[Statement],
        *,
        leaves_qualifiers: bool,
    ) -> None:
        """`read` has the figures that checks of counts read, and those that only repeat them.

        Other audits report the `listed` statements, and with `leaves_qualifiers` such as "x 2" too.
        """
        self._document, self._read, self._listed = document, read, listed
        self._leaves_qualifiers = leaves_qualifiers
        self._counted = [each for each in statements if each.figure.start in read]
        self._others = [each for each in statements if each.figure.start not in read]

    def among(self, lines: list[Line]) -> list[Remark]:
        # A figure that follows several counts is said to be about the first.
        figures = {
            at: remark for each in reversed(self._counted) for at, remark in self._figures_beside(each)
        }
        found = (
            *(figures[at] for at in sorted(figures)),
            *(remark for line in lines for remark in self._for_each_player(line)),
            *self._hedges(lines),
            *self._broken_sums(),
            *self._unread_items(lines),
        )
        by_words: dict[str, Remark] = {}
        for remark in found:
            by_words.setdefault(remark.words, remark)
        return list(by_words.values())

    def _is_read(self, indexes: list[int]) -> bool:
        return any(at in self._read for at in indexes)

    def _remark(self, about: list[int], words: str, doubt: str, at: int) -> Remark:
        """`about` are the tokens of a count's label. Its figures are left out, as they may change."""
        named = (each for each in about if self._document.tokens[each].kind == "word")
        name = " ".join(self._document.written(each, each + 1) for each in named)
        return Remark(f"{name}: {words}" if name else words, doubt, self._document.place(at))

    def _figures_beside(self, statement: Statement) -> Iterator[tuple[int, Remark]]:
        """Those in a count's own clause or bracket, other than ranges, sizes and counts of other pieces."""
        document, tokens = self._document, self._document.tokens
        known = (each for each in (*self._counted, *self._listed) if each.line is statement.line)
        named = {at for each in known for at in (*each.figure, *each.label)}
        clause = [at for at in self._clause_after(statement) if at not in named]
        numbers = (each for each in numbers_in(document, clause) if each.is_plain)
        # In French, German and Spanish, "one" is also the article.
        plain = [
            each.span for each in numbers if each.value != "1" or tokens[each.span.start].kind == "number"
        ]
        added = [at for at in clause if tokens[at].kind == "number" and text_at(tokens, at - 1) == "+"]
        for figure in dict.fromkeys([*plain, *(range(at, at + 1) for at in added)]):
            phrase = _phrase(document, figure, clause)
            is_dealt = has_word(words_at(document, range(phrase.start, figure.start)), _DEALS)
            if figure.start not in self._read and _may_be_of_cards(document, phrase) and not is_dealt:
                words = document.written(phrase.start, phrase.stop)
                doubt = "no check reads this figure, and it may change the count"
                yield figure.start, self._remark(statement.label, words, doubt, figure.start)

    def _clause_after(self, statement: Statement) -> list[int]:
        """Up to a dash or a colon, since a description is free to change."""
        tokens, last = self._document.tokens, statement.last_token
        own = range(min([*statement.figure, *statement.label]), last + 1)
        is_about_play = statement.is_in_passing and text_at(tokens, last + 1) not in ("(", "+")
        if is_about_play or (self._leaves_qualifiers and qualifier_of(self._document, own)):
            return []
        cell = next((each for each in statement.line.cells if last in each), [last])
        sentences = sentences_in(tokens, range(cell[0], cell[-1] + 1))
        end = next((each.stop for each in sentences if last < each.stop), last)

        def goes_on(at: int) -> bool:
            return tokens[at].text not in (":", "-") or (joined(tokens, at) and joined(tokens, at + 1))

        return list(takewhile(goes_on, (at for at in cell if last < at < end)))

    def _for_each_player(self, line: Line) -> Iterator[Remark]:
        """In a short cell of a checked row, later in a checked item, or in the lead-in to its list."""
        document = self._document
        if not self._is_read(line.tokens):
            return
        items = [each for each in self._counted if each.line is line and each.evidence >= Evidence.ITEM]
        about = items[0].label if items else []
        cells = (each for each in line.cells if len(each) <= _SHORT_CELL and not self._is_read(each))
        places = [(about, each) for each in (*cells, *map(self._clause_after, items))]
        leads = (each for each in line.above[:1] if each.leads_in or each.is_title)
        places += [([], each.tokens) for each in leads if len(each.tokens) <= _SHORT_LINE]
        for label, place in places:
            for at in place[:-1]:
                pair = words_at(document, [at, at + 1])
                is_shared = any_among(pair[:1], vocabulary.EACH) and any_among(pair[1:], vocabulary.PLAYERS)
                if is_shared and _may_be_of_cards(document, _phrase(document, range(at, at + 1), place)):
                    yield self._remark(label, document.written(at, at + 2), "it may multiply the count", at)

    def _hedges(self, lines: list[Line]) -> Iterator[Remark]:
        """Such as the "over" of "over 100 cards", which says that the checked figure is not the count."""
        document = self._document
        for line in lines:
            for at in (at for at in line.tokens[1:] if at in self._read):
                before = range(max(line.tokens[0], at - 2), at)
                if hedge := _HEDGE.search(text_of(document.tokens, before)):
                    label = [each for each in (at + 1, at + 2) if each <= line.tokens[-1]]
                    words = document.written(at - len((hedge[1] or hedge[0]).split()), at)
                    yield self._remark(label, words, "it says that the figure is not exact", at)

    def _broken_sums(self) -> Iterator[Remark]:
        """The rulebook's own figures, for a checked count and the parts that it lists."""
        counted = set(self._counted)
        wholes = counted - {each.parent for each in self._listed}
        parts: dict[Statement, list[Statement]] = defaultdict(list)
        for each in (*self._counted, *self._others):
            is_a_part = (
                each.each is None and not each.is_added and each.is_one_figure and each.value.isdecimal()
            )
            if (
                is_a_part
                and each.parent
                and each.parent in wholes
                and each.piece in (None, "cards", each.parent.piece)
            ):
                parts[each.parent].append(each)
        for whole, own in parts.items():
            total = sum(int(each.value) for each in own)
            if whole.value.isdecimal() and (over := total - int(whole.value)) and not counted.isdisjoint(own):
                words = f"parts {abs(over)} {'over' if over > 0 else 'short'}"
                doubt = f"they add up to {total}, not {whole.value}"
                yield self._remark(whole.label, words, doubt, whole.figure.start)

    def _unread_items(self, lines: list[Line]) -> Iterator[Remark]:
        """Items that may be cards, in a list that has a checked count or under the heading of components."""
        document = self._document
        lists = {_list_of(each.line) for each in self._counted if each.line.marker or each.line.cells[1:]}
        known = {each.line for each in (*self._counted, *self._listed)}
        pieces = {each.line: each.piece for each in reversed(self._others)}
        for line in (line for line in lines if line not in known and len(line.words) <= _SHORT_LINE):
            figure, piece = _count_in(document, line), pieces.get(line, piece_of(line.words))
            name = next((at for at in line.tokens if document.tokens[at].text[1:].isalpha()), None)
            if figure is None or name is None or self._is_read(line.tokens):
                continue
            # "2 Jokers" are likely cards, and "2 pencils" are not. German gives every noun a capital.
            is_named = document.text[document.tokens[name].start].isupper() and document.language != "de"
            is_listed = _list_of(line) in lists and (piece == "cards" or (piece is None and is_named))
            if is_listed or (piece == "cards" and (line.marker or line.level) and is_in_the_box(line)):
                words = line.written_in(document)
                yield self._remark([], words, "no check reads it, and it may count cards", figure)


def _phrase(document: Document, middle: range, clause: list[int]) -> range:
    """Some tokens with the words round them, as far as a comma, a bracket or an "and"."""

    def belongs(at: int) -> bool:
        return at in clause and document.tokens[at].text not in _PHRASE_ENDS

    after = list(takewhile(belongs, range(middle.stop, middle.stop + _PHRASE_TOKENS)))
    before = list(takewhile(belongs, range(middle.start - 1, middle.start - _PHRASE_TOKENS, -1)))
    return range(middle.start - len(before), middle.stop + len(after))


def _may_be_of_cards(document: Document, phrase: range) -> bool:
    words = [word for word in words_at(document, phrase) if not word.among(vocabulary.PLAYERS)]
    return all(piece_of((word,)) in _OF_CARDS and word.text not in _UNITS for word in words)


def _list_of(line: Line) -> object:
    return line.marker, len(line.cells), *line.above[:1]


def _count_in(document: Document, line: Line) -> int | None:
    """A figure where an item has its count: first or last in a cell, or before a last word `cards`."""
    tokens = document.tokens
    if tokens[line.tokens[-1]].text == ".":
        return None
    for cell in line.cells:
        kept = [at for at in cell if tokens[at].kind != "mark" and tokens[at].text not in ("x", "cards")]
        if figures := [at for at in (*kept[:1], *kept[-1:]) if tokens[at].text.isdecimal()]:
            return figures[0]
    return None
