"""The counts on one line of a list, whichever side of its name each figure stands on."""

from dataclasses import replace
from itertools import pairwise, takewhile

from pnpress.checks.drafting import vocabulary
from pnpress.checks.drafting.outline import Line, section_named, words_at
from pnpress.checks.drafting.phrases import Phrase, phrases_in
from pnpress.checks.drafting.statements import LABEL_WORDS, Statement, each_of, label_words, split_label
from pnpress.checks.drafting.words import PIECES, Words, any_among, has_word, piece_of, telling
from pnpress.checks.rulebooks.document import Document
from pnpress.checks.rulebooks.tokens import joined

_VERBS = vocabulary.ARE | {"cannot", "there"}
_STARTS_OF_A_TOTAL = {"in", "en", "im", "au"}


def items_in(
    document: Document, line: Line, indexes: list[int], parent: Statement | None = None
) -> list[Statement]:
    """Each figure among some tokens of a line, up to where the line turns into prose."""
    found: list[Statement] = []
    name: list[int] = []
    context: tuple[Words, ...] = ()
    outside: list[tuple[tuple[Words, ...], Statement | None]] = []
    phrases = _with_numbered_names(document, phrases_in(document, indexes))
    for position, phrase in enumerate(phrases):
        if ")" in phrase.marks and outside:
            context, parent = outside.pop()
        if "(" in phrase.marks:
            outside.append((context, parent))
        if phrase.explains and not name and found:
            parent = found[-1]
        if phrase.number is None:
            if not _is_a_name(words_at(document, phrase.tokens), line):
                break
            is_a_remark = "(" in phrase.marks and bool(name)
            if phrase.explains and name and not is_a_remark:
                context = (label_words(document, name), *context)
            name = name if is_a_remark else phrase.tokens
            continue
        if not (statement := _statement(document, line, phrase)):
            break
        later = phrases[position + 1 :]
        is_bare = not telling(statement.words)
        if name and phrase.explains:
            if is_bare and not _is_a_heading(document, name):
                give_name(document, statement, name)
            else:
                context = (label_words(document, name), *context)
        elif is_bare and position == 0 and not parent and _is_named_next(statement, later):
            give_name(document, statement, later[0].tokens)
        elif (
            later and later[0].explains and not later[0].number and not (later[1:] and not later[1].explains)
        ):
            statement.remark = label_words(document, later[0].tokens)
        is_a_share = statement.each is not None and not telling(statement.words) and found
        statement.context, statement.parent, name = context, found[-1] if is_a_share else parent, []
        found += _one_for_each(document, statement, phrase, later)
    return [each for each in found if each.words or each.parent or each.context or each.is_marked]


def _is_named_next(statement: Statement, later: list[Phrase]) -> bool:
    """As in "(12) Fish" and "12 - Fish"."""
    if not later or later[0].number:
        return False
    return not statement.words


def give_name(document: Document, statement: Statement, name: list[int]) -> None:
    """Gives a bare figure, such as the 12 of "Fish: 12 cards", the name that stands beside it."""
    label, rest = split_label(document, name)
    each = each_of(rest)
    if each is None and not has_word(rest, vocabulary.TOTALS, vocabulary.DECKS):
        label = name
    named = label_words(document, label)
    # In "Event deck (20)" it is cards that are counted, but in "Event decks: 2" it is not.
    words = tuple(word for word in named if word.text not in vocabulary.DECKS)
    statement.label, statement.words = label, (*words, *statement.words)
    statement.each = statement.each if each is None else each
    statement.is_marked |= piece_of(words) in PIECES or any_among(words, vocabulary.QUANTITY)


def _with_numbered_names(document: Document, phrases: list[Phrase]) -> list[Phrase]:
    """In "Two Pair (6 cards)" and "Draw 2: 8", the first number is part of a name."""

    def is_a_count(phrase: Phrase) -> bool:
        if phrase.number is None or not phrase.explains:
            return False
        others = words_at(document, [at for at in phrase.tokens if at not in phrase.number.span])
        return not telling(others) and not has_word(others, vocabulary.EACH)

    for position, (phrase, after) in enumerate(pairwise(phrases)):
        words = words_at(document, phrase.tokens)
        if is_a_count(after) and len(telling(words)) > 1 and not piece_of(words):
            phrases[position] = replace(phrase, number=None)
    return phrases


def _is_a_heading(document: Document, name: list[int]) -> bool:
    words = words_at(document, name)
    return (
        section_named(words) == "components"
        and not piece_of(words)
        and not any_among(words, vocabulary.QUANTITY)
    )


def _one_for_each(
    document: Document, statement: Statement, phrase: Phrase, later: list[Phrase]
) -> list[Statement]:
    """Three counts, where a line says "8 each of Red, Green and Blue"."""
    texts = [document.tokens[at].text for at in phrase.tokens]
    others = [each.tokens for each in takewhile(lambda each: not each.number and not each.explains, later)]
    if not others or not statement.each or not ("each of" in " ".join(texts) or "je" in texts):
        return [statement]
    first = phrase.tokens[max(n for n, text in enumerate(texts) if text in ("of", "je")) + 1 :]
    return [
        replace(statement, label=name, words=label_words(document, name), each=None)
        for name in (first, *others)
    ]


def _is_a_name(words: Words, line: Line) -> bool:
    """In the list of components, even "Draw" or "Discard" may be a card's name."""
    orders = frozenset[str]() if line.section == "components" else vocabulary.INSTRUCTIONS
    return len(words) <= LABEL_WORDS and not has_word(
        words, vocabulary.CONDITIONS - {"hand", "left"}, vocabulary.ASIDES, orders, _VERBS
    )


def _statement(document: Document, line: Line, phrase: Phrase) -> Statement | None:
    tokens, number = document.tokens, phrase.number
    assert number
    times = [
        at
        for at in (number.span.start - 1, number.span.stop)
        if at in phrase.tokens and tokens[at].text == "x"
    ]
    before = [at for at in phrase.tokens if at < number.span.start and at not in times]
    label, rest = split_label(
        document, [at for at in phrase.tokens if at >= number.span.stop and at not in times]
    )
    leading, trailing, each = label_words(document, before), label_words(document, label), each_of(rest)
    if has_word(leading, vocabulary.EACH):
        leading = tuple(word for word in leading if word.text not in vocabulary.EACH)
        each = each or ()
    if (
        not _is_a_name(leading, line)
        or not _is_a_name(trailing, line)
        or _is_a_sentence(leading, trailing, rest, line)
    ):
        return None
    # "A deck of 12 cards" and "a 12-card deck" both count cards.
    is_hyphened = joined(tokens, number.span.stop) and tokens[number.span.stop].text == "-"
    words = (*_less_decks(leading), *(_less_decks(trailing) if is_hyphened else trailing))
    if line.section != "components":
        is_in_words = tokens[number.span.start].kind == "word"
        is_mid_sentence = (
            telling(leading) and trailing and tokens[line.tokens[-1]].text == "." and not line.marker
        )
        if is_mid_sentence or (
            is_in_words and not phrase.explains and (number.value == "1" or not piece_of(words))
        ):
            return None
    statement = Statement(
        line, number.span, number.value, [*before, *label], words, each=each, remark=rest[1:]
    )
    statement.is_marked = (
        bool(times) or piece_of(words) in PIECES or any_among(words, vocabulary.COPIES, vocabulary.QUANTITY)
    )
    statement.is_one_figure = number.is_plain
    statement.has_two_names = any(tokens[at].text == "/" for at in label)
    statement.quoted = [] if each is None else phrase.tokens
    return statement


def _less_decks(words: Words) -> Words:
    return tuple(word for word in words if not word.among(vocabulary.DECKS))


def _is_a_sentence(leading: Words, trailing: Words, rest: Words, line: Line) -> bool:
    """Whether the words before a figure, its label, and the words after that are more than an item has."""
    is_in_a_deck = any_among(leading, vocabulary.DECKS) and leading[-1].is_link
    if telling(leading) and telling(trailing) and not is_in_a_deck:
        return True
    if has_word(leading, vocabulary.LABEL_ENDS - _STARTS_OF_A_TOTAL, vocabulary.CONTAINS):
        return True
    if has_word((*leading, *rest[:3]), {"hand", "left"}) and not telling(trailing) and trailing:
        return True
    is_about_play = has_word(rest, vocabulary.INSTRUCTIONS) or has_word(
        rest[:3], vocabulary.CONDITIONS, _VERBS
    )
    return is_about_play and line.section != "components"
