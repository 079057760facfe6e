"""The counts on one line of a list, whichever side of its name each figure stands on."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import pairwise, takewhile

from pnpress.checks.drafting import vocabulary
from pnpress.checks.drafting.stated.outline import Line, section_named, words_at
from pnpress.checks.drafting.stated.statements import (
    LABEL_WORDS,
    Number,
    Statement,
    each_of,
    group_before,
    label_words,
    numbers_in,
    split_label,
)
from pnpress.checks.drafting.words import PIECES, Words, any_among, has_word, piece_of, telling
from pnpress.checks.rulebooks.document import Document
from pnpress.checks.rulebooks.sentences import SENTENCE_ENDS
from pnpress.checks.rulebooks.tokens import joined, text_at

_VERBS = vocabulary.ARE | {"cannot", "there"}
_STARTS_OF_A_TOTAL = {"in", "en", "im", "au"}
_OPENS = (":", "(", "-", "=", "|", "→", "including", "davon", "dont")
_CONTINUES = (",", ";", "•", "·", ")")
_DIVIDED = vocabulary.DIVIDED | {"réparties", "divisées"}
_LONGEST_LINE = 400


@dataclass
class Phrase:
    """A part of a line that holds one figure at most."""

    marks: tuple[str, ...]
    """What stands between it and the phrase before."""
    tokens: list[int]
    number: Number | None = None

    @property
    def explains(self) -> bool:
        """Whether it is about the phrase before it, as what follows a colon or a bracket is."""
        return bool(self.marks) and self.marks[-1] in _OPENS


def items_in(
    document: Document, line: Line, indexes: list[int], parent: Statement | None = None
) -> list[Statement]:
    """Each figure among some tokens of a line, up to where the line turns into prose."""
    found: list[Statement] = []
    name: list[int] = []
    context: tuple[Words, ...] = ()
    outside: list[tuple[tuple[Words, ...], Statement | None]] = []
    phrases = _with_numbered_names(document, _without_working(document, phrases_in(document, indexes)))
    for position, phrase in enumerate(phrases):
        if ")" in phrase.marks and outside:
            context, parent = outside.pop()
        if "(" in phrase.marks:
            outside.append((context, parent))
        if phrase.explains and not name and found:
            parent = found[-1]
        if phrase.number is None:
            if not _is_a_name(words_at(document, phrase.tokens), line, stands_alone=True):
                break
            is_a_remark = "(" in phrase.marks and bool(name)
            if phrase.explains and name and not is_a_remark:
                context = (label_words(document, name), *context)
            name = name if is_a_remark else phrase.tokens
            continue
        if not (statement := _statement(document, line, phrase)):
            break
        later = phrases[position + 1 :]
        if line.section != "components" and statement.words and _is_worth(later):
            break
        is_bare = not telling(statement.words)
        if name and (
            phrase.explains
            or (len(phrases) == 2 and not statement.words and piece_of(words_at(document, name)))
        ):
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
        # The 23 of "1 deck of Fish cards (23)" counts cards.
        statement.is_marked |= not statement.words and parent is not None and parent.piece == "decks"
        found += _one_for_each(document, statement, phrase, later)
    return [each for each in found if each.words or each.parent or each.context or each.is_marked]


def _is_worth(later: list[Phrase]) -> bool:
    """As in "3 Fish cards = 1 point"."""
    return bool(later) and later[0].marks[-1:] in (("=",), ("→",))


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
    # In "Event deck (20)" it is cards that are counted, but not in "Event decks: 2" or "Event deck: 1".
    is_one_deck = statement.value == "1" and not statement.words
    words = tuple(word for word in named if is_one_deck or word.text not in vocabulary.DECKS)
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


def _without_working(document: Document, phrases: list[Phrase]) -> list[Phrase]:
    """In "Fish: 3 kinds x 4 = 12", only the result is the count."""
    if not phrases or phrases[0].number:
        return phrases
    for position, phrase in enumerate(phrases[1:], 1):
        if "(" in phrase.marks or not phrase.number:
            break
        others = words_at(document, [at for at in phrase.tokens if at not in phrase.number.span])
        if "=" in phrase.marks and not telling(others):
            return [phrases[0], *phrases[position:]]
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


def _is_a_name(words: Words, line: Line, *, stands_alone: bool = False) -> bool:
    """In the list of components, even "Draw" or "Discard" may be a card's name."""
    is_listed = line.section == "components" or (line.section == "cards" and stands_alone and len(words) < 3)
    orders = frozenset[str]() if is_listed else vocabulary.INSTRUCTIONS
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
    if phrase.explains and has_word(leading, {"contains", "includes", "has"}) and len(leading) == 1:
        leading = ()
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
        # As in "2 Fish cards feed 1 Cat".
        has_an_object = has_word(trailing[-2:-1], {"card", "cards"}) and not trailing[-1].is_link
        is_mid_sentence = is_mid_sentence or (has_an_object and text_at(tokens, label[-1] + 1).isdigit())
        if is_mid_sentence or (
            is_in_words and not phrase.explains and (number.value == "1" or not piece_of(words))
        ):
            return None
    statement = Statement(
        line, number.span, number.value, [*before, *label], words, each=each, remark=rest[1:], rest=rest
    )
    statement.is_marked = (
        bool(times) or piece_of(words) in PIECES or any_among(words, vocabulary.COPIES, vocabulary.QUANTITY)
    )
    statement.is_one_figure = number.is_plain
    if not statement.each and (group := group_before(document, number.span.start)) is not None:
        statement.each = group
    statement.is_added = text_at(tokens, number.span.start - 1) in ("plus", "+")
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
    if trailing and (
        any_among(leading[1:][-1:], vocabulary.CONTAINS) or has_word(leading[-1:], vocabulary.INSTRUCTIONS)
    ):
        return True
    if has_word((*leading, *rest[:3]), {"hand", "left"}) and not telling(trailing) and trailing:
        return True
    if [word.text for word in rest[:2]] == ["en", "main"] or has_word(trailing, vocabulary.LIMITS):
        return True
    is_about_play = has_word(rest, vocabulary.INSTRUCTIONS) or has_word(
        rest[:3], vocabulary.CONDITIONS, _VERBS
    )
    return is_about_play and line.section != "components"


def phrases_in(document: Document, indexes: list[int]) -> list[Phrase]:
    """Up to the end of the first sentence."""
    indexes = indexes[:_LONGEST_LINE]
    numbers = numbers_in(document, indexes)
    inside = {at for number in numbers for at in number.span}
    phrases = [Phrase((), [])]
    for at in indexes:
        current = phrases[-1]
        if current.tokens and _is_new_cell(document, current.tokens[-1], at):
            # Two whole items may share a line, as they do in a list of two columns.
            is_whole = not inside.isdisjoint(current.tokens) and not inside.issuperset(current.tokens)
            phrases.append(current := Phrase(("," if is_whole else "|",), []))
        mark = None if at in inside else _mark(document, at, current, inside)
        if mark in SENTENCE_ENDS:
            break
        if mark is None:
            current.tokens.append(at)
        elif current.tokens:
            phrases.append(Phrase((mark,), []))
        else:
            current.marks += (mark,)
    return [
        each for phrase in phrases if phrase.tokens for each in _one_figure_each(document, phrase, numbers)
    ]


def _is_new_cell(document: Document, before: int, at: int) -> bool:
    between = document.text[document.tokens[before].end : document.tokens[at].start]
    return "|" in between or "\t" in between or " # " in between


def _mark(document: Document, at: int, phrase: Phrase, figures: set[int]) -> str | None:
    """What a token does, if it parts two phrases."""
    tokens = document.tokens
    text, before_a_figure = tokens[at].text, at + 1 in figures
    if text in (".", "…", "...") and (
        text != "." or "." in (text_at(tokens, at - 1), text_at(tokens, at + 1))
    ):
        return ":"
    if text == "." and text_at(tokens, at - 1) == "stk":
        return None
    if before_a_figure and text in ("into", "en", "in") and text_at(tokens, at - 1) in _DIVIDED:
        return ":"
    if text in SENTENCE_ENDS:
        is_part_of_a_name = (
            text != "." or joined(tokens, at + 1) or (before_a_figure and figures.isdisjoint(phrase.tokens))
        )
        return None if is_part_of_a_name else text
    if text == "-" and joined(tokens, at) and (joined(tokens, at + 1) or text_at(tokens, at + 1).isalpha()):
        return (
            text
            if before_a_figure and tokens[at - 1].kind == "word" and text_at(tokens, at + 2) in ("", ",")
            else None
        )
    if text in vocabulary.AND or text == "/":
        # "Attack and Defence cards" is one name, but "Attack cards and Defence cards" are two.
        words = words_at(document, phrase.tokens)
        is_whole = bool(piece_of(words[-1:])) or (bool(phrase.tokens) and phrase.tokens[-1] in figures)
        is_one_of_many = (
            not phrase.tokens
            or (phrase.marks == (",",) and figures.isdisjoint(phrase.tokens))
            or any(word.text in ("each", "je") for word in words)
        )
        return "," if before_a_figure or is_whole or is_one_of_many else None
    return text if text in (*_OPENS, *_CONTINUES) else None


def _one_figure_each(document: Document, phrase: Phrase, numbers: list[Number]) -> Iterator[Phrase]:
    """Parts items that nothing but spaces stand between, as in "12 Fish 8 Boats" and "Fish 12 Boats 8"."""
    own = [number for number in numbers if phrase.tokens[0] <= number.span.start <= phrase.tokens[-1]]
    if len(own) < 2:
        yield replace(phrase, number=own[0] if own else None)
        return
    before = words_at(document, [at for at in phrase.tokens if at < own[0].span.start])
    after = words_at(document, [at for at in phrase.tokens if at == own[0].span.stop])
    figures_lead = all(word.is_link for word in before) or piece_of(after) in PIECES
    cuts = [each.span.start for each in own[1:]] if figures_lead else [each.span.stop for each in own[:-1]]
    start, marks = phrase.tokens[0], phrase.marks
    for number, stop in zip(own, [*cuts, phrase.tokens[-1] + 1], strict=True):
        part = [at for at in phrase.tokens if start <= at < stop]
        if len(part) == len(number.span) and figures_lead and number is own[0]:
            # In "8 Two Pair cards", the second number belongs to the name.
            yield replace(phrase, number=number)
            return
        yield Phrase(marks, part, number)
        # The 4 of "12 cards in 4 colours" describes the cards, and is not another item.
        last = words_at(document, part)[-1]
        if split_label(document, part)[1] or last.is_link or last.text == "x":
            return
        start, marks = stop, (",",)
