"""The figures that look like counts of components, but whose wording was not understood."""

from collections.abc import Collection, Iterator
from dataclasses import replace

from pnpress.checks.drafting import vocabulary
from pnpress.checks.drafting.stated.lines import Line, words_at
from pnpress.checks.drafting.stated.sentences.objections import ORDERS
from pnpress.checks.drafting.stated.statements import FEW, Evidence, Statement
from pnpress.checks.drafting.words import PIECES, has_word, piece_of
from pnpress.checks.rulebooks.document import Document
from pnpress.checks.rulebooks.sentences import sentences_in
from pnpress.checks.rulebooks.tokens import text_at

_NOUN_REACH = 4
_QUOTED_TOKENS = 10


def unread_counts(
    document: Document, lines: list[Line], statements: list[Statement], taken: Collection[int]
) -> Iterator[Statement]:
    """`taken` are the figures that the checks of tables read."""
    read = {*taken, *(at for each in statements for at in (*each.figure, *each.label))}
    lists_of_copies = {
        (each.line.marker, *each.line.above[:1])
        for each in statements
        if each.line.marker and each.evidence >= Evidence.ITEM and _follows_times(document, each.figure.start)
    }
    values = {each.value for each in statements}
    for line in (line for line in lines if line.section not in ("play", "aside") or is_in_the_box(line)):
        kept = line.tokens
        figures = [at for at in kept if document.tokens[at].kind == "number" and at not in read]
        if not figures:
            continue
        is_at_an_end = figures[0] in (kept[0], kept[-1])
        if is_at_an_end and _is_an_item_of_the_box(line) and read.isdisjoint(kept):
            yield _statement(document, line, figures[0], kept[:_QUOTED_TOKENS])
            continue
        if (line.marker, *line.above[:1]) in lists_of_copies and (
            item := _copies(document, line, figures[-1])
        ):
            yield item
            continue
        for sentence in sentences_in(document.tokens, range(kept[0], kept[-1] + 1)):
            for at in (at for at in figures if at in sentence and document.tokens[at].text not in values):
                if span := _before_a_noun(document, sentence, at, is_a_component=is_in_the_box(line)):
                    yield _statement(document, line, at, list(span))


def _statement(document: Document, line: Line, at: int, quoted: list[int]) -> Statement:
    label = [each for each in quoted if each != at]
    return Statement(line, range(at, at + 1), document.tokens[at].text, label, words_at(document, label))


def _follows_times(document: Document, at: int) -> bool:
    return text_at(document.tokens, at - 1) == "x"


def _copies(document: Document, line: Line, at: int) -> Statement | None:
    """Among items such as "Cod x8", "If At First x3" is one too, though its name reads as prose."""
    if at != line.tokens[-1] or not _follows_times(document, at) or len(line.tokens) > _QUOTED_TOKENS:
        return None
    evidence = Evidence.COMPONENT if line.section == "components" else Evidence.ITEM
    return replace(_statement(document, line, at, line.tokens), evidence=evidence)


def _is_an_item_of_the_box(line: Line) -> bool:
    is_brief = len(line.words) <= _QUOTED_TOKENS and not line.is_title
    return is_in_the_box(line) and is_brief and piece_of(line.words) in PIECES


def is_in_the_box(line: Line) -> bool:
    """The list of components may have a part for an expansion."""
    is_a_part = line.section == "aside" and any(
        each.section == "components" and each.level for each in line.above
    )
    return line.section == "components" or is_a_part


def _before_a_noun(document: Document, sentence: range, at: int, *, is_a_component: bool) -> range | None:
    """Such as "40 Fish cards", where that is more than a hand and nobody is told to do anything with them."""
    text, before = document.tokens[at].text, words_at(document, range(sentence.start, at))
    conditions = vocabulary.SUPPOSING if is_a_component else vocabulary.CONDITIONS
    if not text.isdecimal() or int(text[:9]) < FEW or has_word(before, ORDERS, conditions):
        return None
    for end in range(at + 1, min(at + _NOUN_REACH, sentence.stop)):
        if document.tokens[end].kind != "word":
            return None
        if piece_of(words_at(document, [end])) == "cards":
            return range(at, end + 1)
    return None
