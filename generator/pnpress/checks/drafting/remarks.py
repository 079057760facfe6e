"""What a rulebook says beside its checked counts that may change them, though no checked figure changes.

Such are the promos of "12 Fish cards + 2 promos", and an item that was moved under another heading.
"""

from collections import defaultdict
from collections.abc import Collection, Iterator
from itertools import takewhile

from pnpress.checks.drafting import vocabulary
from pnpress.checks.drafting.model import Remark
from pnpress.checks.drafting.stated.lines import Line, words_at
from pnpress.checks.drafting.stated.statements import Evidence, Statement, numbers_in
from pnpress.checks.drafting.stated.unread import is_in_the_box
from pnpress.checks.drafting.words import any_among, piece_of
from pnpress.checks.drafting.writing import quote
from pnpress.checks.rulebooks.document import Document
from pnpress.checks.rulebooks.sentences import sentences_in
from pnpress.checks.rulebooks.tokens import joined, text_at

_PHRASE_ENDS = {*"(),;:.+!?", *vocabulary.AND}
_PHRASE_TOKENS = 5
_SHORT_CELL = 5
_LEAD_TOKENS = 8
_ITEM_WORDS = 8


def remarks_on(
    document: Document,
    lines: list[Line],
    statements: list[Statement],
    read: Collection[int],
    listed: Collection[Statement],
) -> list[Remark]:
    """`read` has the figures that checks of counts read, and those that only repeat them.

    The `listed` statements are reported as unchecked counts, so nothing more is said of them.
    """
    counted = [each for each in statements if each.figure.start in read]
    others = [each for each in statements if each.figure.start not in read]
    unlisted = [line for line in lines if all(each.line is not line for each in listed)]
    found = (
        *(remark for each in counted for remark in _figures_beside(document, each, [*counted, *listed])),
        *(remark for line in lines for remark in _for_each_player(document, line, counted, read)),
        *_broken_sums(document, counted, others, {each.parent for each in listed}),
        *_items_among(document, unlisted, counted, others),
    )
    by_words: dict[str, Remark] = {}
    for remark in found:
        by_words.setdefault(remark.words, remark)
    return list(by_words.values())


def _figures_beside(document: Document, statement: Statement, known: list[Statement]) -> Iterator[Remark]:
    """Those in a count's own clause or bracket. A description after a dash is free to change."""
    named = {at for each in known if each.line is statement.line for at in (*each.figure, *each.label)}
    clause = [at for at in _clause_after(document, statement) if at not in named]
    for number in numbers_in(document, clause):
        phrase = _phrase(document, number.span, clause)
        is_an_article = document.tokens[number.span.start].kind == "word" and number.value == "1"
        piece = piece_of(words_at(document, range(number.span.stop, phrase.stop)))
        if not is_an_article and piece in (None, "cards", "decks"):
            doubt = f"no check reads it, and it may change `{quote(document, statement)}`"
            yield Remark(document.written(phrase.start, phrase.stop), doubt, document.place(phrase.start))


def _clause_after(document: Document, statement: Statement) -> list[int]:
    tokens, last = document.tokens, statement.last_token
    cell = next((each for each in statement.line.cells if last in each), [last])
    sentence = next(each for each in sentences_in(tokens, range(cell[0], cell[-1] + 1)) if last < each.stop)
    later = [at for at in cell if last < at < sentence.stop]
    if statement.is_in_passing and text_at(tokens, last + 1) not in ("(", "+"):
        return []
    return list(takewhile(lambda at: tokens[at].text not in ":-" or _is_in_a_word(document, at), later))


def _is_in_a_word(document: Document, at: int) -> bool:
    """As the hyphen of "1-9" is, and the colon of "Fish: 12" is not."""
    return joined(document.tokens, at) and joined(document.tokens, at + 1)


def _phrase(document: Document, figure: range, clause: list[int]) -> range:
    """A figure with the words round it. It holds no checked figure, which is free to change."""

    def belongs(at: int) -> bool:
        return at in clause and document.tokens[at].text not in _PHRASE_ENDS

    after = list(takewhile(belongs, range(figure.stop, figure.stop + _PHRASE_TOKENS)))
    before = list(takewhile(belongs, range(figure.start - 1, figure.start - _PHRASE_TOKENS, -1)))
    return range(figure.start - len(before), figure.stop + len(after))


def _for_each_player(
    document: Document, line: Line, counted: list[Statement], read: Collection[int]
) -> Iterator[Remark]:
    """In a short cell of a checked row, later in a checked item, or in the line that leads into its list."""
    if not any(at in read for at in line.tokens):
        return
    items = (each for each in counted if each.line is line and each.evidence >= Evidence.ITEM)
    places = [
        *(cell for cell in line.cells if len(cell) <= _SHORT_CELL and not any(at in read for at in cell)),
        *(_clause_after(document, each) for each in items),
        *(each.tokens for each in line.above[:1] if _leads_into_a_list(each)),
    ]
    for at in (at for place in places for at in place[:-1]):
        is_each = any_among(words_at(document, [at]), vocabulary.EACH)
        if is_each and any_among(words_at(document, [at + 1]), vocabulary.PLAYERS):
            yield Remark(document.written(at, at + 2), "it may multiply a checked count", document.place(at))


def _leads_into_a_list(line: Line) -> bool:
    return (line.leads_in or line.is_title) and len(line.tokens) <= _LEAD_TOKENS


def _broken_sums(
    document: Document, counted: list[Statement], others: list[Statement], excused: set[Statement | None]
) -> Iterator[Remark]:
    """The rulebook's own figures, for a checked count and the parts that it lists."""
    parts: dict[Statement, list[Statement]] = defaultdict(list)
    for each in (*counted, *others):
        is_a_part = each.each is None and not each.is_added and each.is_one_figure and each.value.isdecimal()
        if each.parent and each.parent in counted and each.parent not in excused and is_a_part:
            parts[each.parent].append(each)
    for whole, its_parts in parts.items():
        total = sum(int(each.value) for each in its_parts)
        if str(total) != whole.value and any(each in counted for each in its_parts):
            doubt = f"they add up to {total}, not {whole.value}"
            yield Remark(f"the parts of {_name(document, whole)}", doubt, document.place(whole.figure.start))


def _name(document: Document, statement: Statement) -> str:
    """What a count is of, without its figure."""
    label = statement.label or statement.line.tokens[:1]
    return document.written(label[0], label[-1] + 1)


def _items_among(
    document: Document, lines: list[Line], counted: list[Statement], others: list[Statement]
) -> Iterator[Remark]:
    """Items that may be cards, in a list that has a checked count or under the heading of components."""
    lists = {_list_of(each.line) for each in counted if each.line.marker or each.line.cells[1:]}
    checked = {each.line for each in counted}
    for line in (line for line in lines if line not in checked and len(line.words) <= _ITEM_WORDS):
        figure = _count_in(document, line)
        piece = next((each.piece for each in others if each.line is line), piece_of(line.words))
        name = next((at for at in line.tokens if len(document.tokens[at].text) > 1 and at != figure), None)
        if figure is None or name is None:
            continue
        # "2 Jokers" are likely cards, and "2 pencils" are not. German gives every noun a capital.
        is_named = document.text[document.tokens[name].start].isupper() and document.language != "de"
        is_listed = _list_of(line) in lists and (piece == "cards" or (piece is None and is_named))
        if is_listed or (piece == "cards" and (line.marker or line.level) and is_in_the_box(line)):
            words = document.written(line.tokens[0], line.tokens[-1] + 1)
            yield Remark(words, "no check reads it, and it may count cards", document.place(figure))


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
