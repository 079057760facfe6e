"""The counts that a sentence goes on to list, once one figure in it is known to be a count."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import groupby, takewhile

from pnpress.checks.drafting import vocabulary
from pnpress.checks.drafting.stated.lines import words_at
from pnpress.checks.drafting.stated.sentences.mentions import Mention
from pnpress.checks.drafting.stated.sentences.objections import ORDERS
from pnpress.checks.drafting.stated.statements import (
    LABEL_WORDS,
    Number,
    Statement,
    each_of,
    label_words,
)
from pnpress.checks.drafting.words import Words, has_word, within
from pnpress.checks.rulebooks.document import Document
from pnpress.checks.rulebooks.sentences import SENTENCE_ENDS
from pnpress.checks.rulebooks.tokens import text_at

_WORDS_BETWEEN_ITEMS = 7
_JOINTS = frozenset({",", ";", "·", "•", *vocabulary.AND})
_NAME_WORDS = 4


def carried_on(
    document: Document, indexes: list[int], earlier: list[Statement], statement: Statement
) -> Statement | None:
    """The statement as the next item after the `earlier` ones or as a part of the last, if it is either."""
    start = statement.figure.start
    outside = (each for each in reversed(earlier) if not _is_in_a_closed_bracket(document, each, start))
    if not (last := next(outside, None)) or not (statement.words or statement.each is not None):
        return None
    if all(text_at(document.tokens, start - n).isdigit() for n in (2, 4)):
        return None  # The last of some values, as in "1, 2, 5 points".
    since = last.last_token
    between = _less_brackets(document, [at for at in indexes if since < at < start])
    words, marks = words_at(document, between), {document.tokens[at].text for at in between}
    if _resumes(last, statement, words, [document.tokens[at].text for at in between[-2:]]):
        words, marks = (), {","}
    if len(words) > _WORDS_BETWEEN_ITEMS or has_word(words, ORDERS, vocabulary.EACH):
        return None
    is_next = bool(marks & _JOINTS) and all(
        each.is_link or each.text in vocabulary.AND | vocabulary.ONLY or each in statement.words
        for each in words
    )
    is_next |= " ".join(each.text for each in words) in ("as well as", "along with", "together with")
    is_a_part = has_word(words, vocabulary.OF_WHICH) or (bool(marks & {":", "(", "-"}) and not is_next)
    is_a_part |= (
        [word.text for word in words] == ["with"]
        and statement.piece == "cards"
        and (last.piece == "cards" or bool(statement.each and within(statement.each[:1], last.words)))
    )
    if not (is_next or is_a_part):
        return None
    shares = statement.each is None and each_of(last.rest) is None
    return replace(
        statement,
        parent=last if is_a_part else last.parent,
        context=() if is_a_part else last.context,
        each=last.each if shares else statement.each,
        is_in_passing=last.is_in_passing,
    )


def _resumes(last: Statement, statement: Statement, between: Words, ending: list[str]) -> bool:
    """Whether a list goes on after other words, as "12 Fish cards, which swim, and 18 Shell cards" does."""
    if has_word((last.each or ())[:1], {"of"}):
        return not _JOINTS.isdisjoint(ending[-1:])  # They are the names of "4 each of Cod and Hake".
    is_joined = ending == [",", "and"] or (last.parent is not None and ending[-1:] == [","])
    return is_joined and statement.piece == "cards" and not has_word(between, ORDERS)


def _is_in_a_closed_bracket(document: Document, statement: Statement, now: int) -> bool:
    """After "47 Fish (20 kinds), 9 Boats", the list goes on from the Fish. "Fish (47)" is itself an item."""
    if statement.label and statement.label[0] < statement.figure.start and not statement.parent:
        return False
    depth = 0
    for token in document.tokens[statement.figure.stop : now]:
        depth += (token.text == "(") - (token.text == ")")
        if depth < 0:
            return statement.parent is not None
    return False


def _less_brackets(document: Document, indexes: list[int]) -> list[int]:
    """Without each bracket that opens and closes among them."""
    kept: list[int] = []
    for at in indexes:
        opened = [n for n, each in enumerate(kept) if document.tokens[each].text == "("]
        kept = kept[: opened[-1]] if opened and document.tokens[at].text == ")" else [*kept, at]
    return kept


def starts_a_breakdown(document: Document, mention: Mention, numbers: list[Number], whole: Statement) -> bool:
    """As "3 Cod, 3 Hake and 4 Eels" does, after a sentence that counts 10 cards."""
    if mention.before or mention.is_in_play or len(numbers) < 3 or not all(each.is_plain for each in numbers):
        return False
    joints = [text_at(document.tokens, each.span.start - 1) for each in numbers[1:]]
    return _JOINTS.issuperset(joints) and str(sum(int(each.value) for each in numbers)) == whole.value


def one_for_each_name(document: Document, indexes: list[int], statement: Statement) -> Iterator[Statement]:
    """Two counts for "4 each of Cod and Hake", or of "two colours (red, blue)". Otherwise itself."""
    tokens, start = document.tokens, statement.figure.stop
    after = [at for at in indexes if at >= start]
    if [tokens[at].text for at in after[:2]] != ["each", "of"] or len(after) < 3:
        yield statement
        return
    after = after[2:]
    if document.reading_words.figures_at(after[0]):
        opening = next((n for n, at in enumerate(after[:LABEL_WORDS]) if tokens[at].text == "("), len(after))
        after = after[opening + 1 :]
    listed = takewhile(
        lambda at: tokens[at].kind != "number" and tokens[at].text not in ("(", ")", *SENTENCE_ENDS), after
    )
    parts = (
        list(part)
        for is_a_joint, part in groupby(listed, lambda at: tokens[at].text in _JOINTS)
        if not is_a_joint
    )
    names = [name for part in parts if (name := [at for at in part if tokens[at].kind == "word"])]
    names = list(takewhile(lambda name: len(name) <= _NAME_WORDS, names))
    if len(names) < 2:
        yield statement
        return
    for name in names:
        yield replace(
            statement, label=name, words=label_words(document, name), each=None, rest=(), is_marked=True
        )
