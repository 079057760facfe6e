"""The counts on one line of a list, whichever side of its name each figure stands on."""

from dataclasses import replace
from itertools import takewhile

from pnpress.checks.drafting import vocabulary
from pnpress.checks.drafting.outline import Line, section_named, words_at
from pnpress.checks.drafting.phrases import Phrase, phrases_in
from pnpress.checks.drafting.statements import LABEL_WORDS, Statement, each_of, label_words, split_label
from pnpress.checks.drafting.words import PIECES, Words, any_among, has_word, piece_of, telling
from pnpress.checks.rulebooks.document import Document
from pnpress.checks.rulebooks.tokens import joined

_VERBS = frozenset({"is", "are", "were", "ist", "sind", "werden", "est", "sont", "son", "cannot", "there"})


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
        is_a_share = statement.each is not None and not telling(statement.words) and found
        statement.context, statement.parent, name = context, found[-1] if is_a_share else parent, []
        found += _one_for_each(document, statement, phrase, later)
    return [each for each in found if each.words or each.parent or each.context or each.is_marked]


def _is_named_next(statement: Statement, later: list[Phrase]) -> bool:
    """As in "(12) Fish" and "12 cards: Fish"."""
    if not later or later[0].number:
        return False
    return not statement.words or (later[0].explains and not later[1:] and "(" not in later[0].marks)


def give_name(document: Document, statement: Statement, name: list[int]) -> None:
    """Gives a bare figure, such as the 12 of "Fish: 12 cards", the name that stands beside it."""
    label, rest = split_label(document, name)
    label, each = (
        (label, each_of(rest))
        if each_of(rest) is not None or has_word(rest, vocabulary.TOTALS, vocabulary.DECKS)
        else (name, None)
    )
    named = label_words(document, label)
    # In "Event deck (20)" it is cards that are counted, but in "Event decks: 2" it is not.
    words = tuple(word for word in named if word.text not in vocabulary.DECKS)
    statement.label, statement.words = label, (*words, *statement.words)
    statement.each = statement.each if each is None else each
    statement.is_marked = statement.is_marked or piece_of(words) in PIECES


def _with_numbered_names(document: Document, phrases: list[Phrase]) -> list[Phrase]:
    """In "Two Pair (6 cards)" and "Draw 2: 8", the first number is part of a name."""

    def is_a_count(phrase: Phrase) -> bool:
        if phrase.number is None or not phrase.explains:
            return False
        others = words_at(document, [at for at in phrase.tokens if at not in phrase.number.span])
        return not telling(others) and not has_word(others, vocabulary.EACH)

    return [
        replace(phrase, number=None)
        if after
        and is_a_count(after)
        and telling(words := words_at(document, phrase.tokens))[1:]
        and not piece_of(words)
        else phrase
        for phrase, after in zip(phrases, [*phrases[1:], None], strict=False)
    ]


def _is_a_heading(document: Document, name: list[int]) -> bool:
    words = words_at(document, name)
    return section_named(words) == "components" and not piece_of(words)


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
    before = [at for at in phrase.tokens if at < number.span.start]
    after = [at for at in phrase.tokens if at >= number.span.stop]
    times = [at for at in (*before[-1:], *after[:1]) if tokens[at].text == "x"]
    before = [at for at in before if at not in times]
    label, rest = split_label(document, [at for at in after if at not in times])
    leading, trailing, each = label_words(document, before), label_words(document, label), each_of(rest)
    if has_word(leading, vocabulary.EACH):
        leading, each = (
            tuple(word for word in leading if word.text not in vocabulary.EACH),
            () if each is None else each,
        )
    if not (_is_a_name(leading, line) and _is_a_name(trailing, line)) or _is_a_sentence(
        leading, trailing, rest, line
    ):
        return None
    # "A deck of 12 cards" and "a 12-card deck" both count cards.
    is_hyphened = joined(tokens, number.span.stop) and tokens[number.span.stop].text == "-"
    words = tuple(
        word
        for word in (*leading, *trailing)
        if not (word.among(vocabulary.DECKS) and (is_hyphened or word in leading))
    )
    is_marked = bool(times) or piece_of(words) in PIECES or any_among(words, vocabulary.COPIES)
    return Statement(
        line, number.span, number.value, [*before, *label], words, each=each, is_marked=is_marked,
        is_one_figure=number.is_plain, has_two_names=any(tokens[at].text == "/" for at in label),
        quoted=[] if each is None else phrase.tokens,
    )  # fmt: skip


def _is_a_sentence(leading: Words, trailing: Words, rest: Words, line: Line) -> bool:
    """Whether the words before a figure, its label, and the words after that are more than an item has."""
    is_in_a_deck = any_among(leading, vocabulary.DECKS) and leading[-1].is_link
    if telling(leading) and telling(trailing) and not is_in_a_deck:
        return True
    if has_word(leading, vocabulary.LABEL_ENDS - {"in", "en", "im", "au"}, vocabulary.CONTAINS):
        return True
    if (
        has_word((*leading, *trailing, *rest[:3]), {"hand", "left"})
        and piece_of(trailing)
        and not telling(trailing)
    ):
        return True
    is_about_play = has_word(rest, vocabulary.INSTRUCTIONS) or has_word(
        rest[:3], vocabulary.CONDITIONS, _VERBS
    )
    return is_about_play and line.section != "components"
