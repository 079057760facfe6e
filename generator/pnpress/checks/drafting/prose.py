"""The counts in a rulebook's sentences, where a sentence says what the game or a deck is made of."""

from collections.abc import Iterator
from itertools import takewhile

from pnpress.checks.drafting import vocabulary
from pnpress.checks.drafting.outline import Line, words_at
from pnpress.checks.drafting.statements import (
    LABEL_WORDS,
    Evidence,
    Number,
    Statement,
    each_of,
    label_words,
    numbers_in,
    split_label,
)
from pnpress.checks.drafting.words import Word, Words, any_among, has_word, telling
from pnpress.checks.rulebooks.document import Document
from pnpress.checks.rulebooks.sentences import sentences_in
from pnpress.checks.rulebooks.tokens import joined, text_at

_LONGEST_SENTENCE = 200
_BEFORE_A_FIGURE = {
    "exactly",
    "currently",
    "now",
    "up",
    "with",
    "aus",
    "mit",
    "in",
    "en",
    "au",
    "avec",
    "con",
    "por",
}
_PLACES = {"in", "on", "im", "auf", "dans", "sur", "en"}
_IN_PLAY = {"hand", "mano", "remaining", "left", "ubrig", "restantes", "face", "more", "fewer", "less"}
_OWN = {"own", "eigen", "propre", "propio"}
_NEXT_ITEM = {",", ";", ":", "(", "-", "including", "davon", "dont", *vocabulary.AND}


def counts_in_prose(document: Document, lines: list[Line], listed: list[Statement]) -> Iterator[Statement]:
    """Those that are not already among the `listed` ones."""
    taken = {each.figure.start for each in listed if each.evidence > Evidence.BARE}
    for line in lines:
        if line.section != "aside":
            kept = set(line.tokens)
            for span in sentences_in(document.tokens, range(line.tokens[0], line.tokens[-1] + 1)):
                indexes = [at for at in span[:_LONGEST_SENTENCE] if at in kept]
                yield from (
                    each for each in _sentence(document, line, indexes) if each.figure.start not in taken
                )


def _sentence(document: Document, line: Line, indexes: list[int]) -> Iterator[Statement]:
    tokens, numbers = document.tokens, numbers_in(document, indexes)
    last: Statement | None = None
    for number, following in zip(numbers, [*numbers[1:], None], strict=False):
        before = words_at(document, [at for at in indexes if at < number.span.start])
        if _is_conditional(before):
            return
        clause = [
            at
            for at in indexes
            if number.span.stop <= at < (following.span.start if following else indexes[-1] + 1)
        ]
        clause = list(takewhile(lambda at: not _ends_a_name(document, at), clause))
        label, rest = split_label(document, clause)
        statement = Statement(
            line, number.span, number.value, label[:LABEL_WORDS], label_words(document, label[:LABEL_WORDS]),
            Evidence.SENTENCE, each=each_of(rest), is_one_figure=number.is_plain,
        )  # fmt: skip
        if not statement.words or _is_about_play(statement.words, rest):
            continue
        mark = text_at(tokens, number.span.start - 1)
        if last and mark in _NEXT_ITEM:
            is_part = mark not in (",", ";", *vocabulary.AND)
            statement.context, statement.parent = last.context, last if is_part else last.parent
            statement.each = last.each if statement.each is None else statement.each
        elif not _is_announced(document, statement, number, before, rest):
            continue
        last = statement
        yield statement


def _ends_a_name(document: Document, at: int) -> bool:
    token = document.tokens[at]
    if token.kind == "mark":
        return not (token.text in '"' or (token.text in "-/" and joined(document.tokens, at)))
    return token.text in vocabulary.AND


def _is_conditional(before: Words) -> bool:
    texts = " ".join(word.text for word in before)
    is_example = any(f" {short} " in f" {texts} " for short in ("e g", "z b", "p ej", "up to"))
    return is_example or any(word.text in vocabulary.CONDITIONS for word in before)


def _is_about_play(label: Words, rest: Words) -> bool:
    """Whether the cards are somewhere during the game, as "in your hand" and "on the table" are."""
    if has_word((*label, *rest[:4]), _IN_PLAY):
        return True
    stores = (vocabulary.WHOLE_GAME, vocabulary.DECKS, vocabulary.TOTALS, vocabulary.EACH, vocabulary.KINDS)
    is_somewhere = any(word.text in _PLACES for word in rest[:1]) and any_among(
        rest[1:2], vocabulary.DEFINITE, {"your", "their", "play", "front", "la", "le", "el", "dem", "der"}
    )
    return is_somewhere and not any_among(rest[:4], *stores)


def _is_announced(
    document: Document, statement: Statement, number: Number, before: Words, rest: Words
) -> bool:
    """Whether the words round a figure give it as what there is. Notes in `statement` what it is part of."""
    if number.value == "1" and document.tokens[number.span.start].kind == "word":
        return False
    has_pieces = statement.piece in ("cards", "tiles", "tokens")
    is_total = any_among((*before[-2:], *statement.words[-1:], *rest[:2]), vocabulary.TOTALS - {"all"})
    is_total = is_total or [word.text for word in rest[:2]] == ["in", "all"]
    is_ordered = any(word.text in vocabulary.INSTRUCTIONS - {"use", "play"} for word in before)
    is_each = any_among(
        before, vocabulary.EACH, _OWN, {"you", "your", "player", "spieler", "joueur", "jugador"}
    )
    lead = list(before)
    while lead and (_is_filler(lead[-1]) and not _says_there_are(lead)):
        lead.pop()
    if is_ordered:
        return False
    if is_each:
        # Of all that each player has, only a deck of their own is part of what the box holds.
        statement.each = tuple(word for word in before if word.among(vocabulary.GROUPS))
        return (
            bool(statement.each) and any_among(before[-3:], _OWN) and any_among(lead[-1:], vocabulary.DECKS)
        )
    if _says_there_are(lead):
        return statement.line.section != "play" or is_total or (has_pieces and not rest)
    if text_at(document.tokens, number.span.stop) == "-" and statement.piece == "decks":
        statement.words = tuple(word for word in statement.words if not word.among(vocabulary.DECKS))
        return statement.line.section != "play"
    verb = len(lead) - 1 if any_among(lead[-1:], vocabulary.CONTAINS) else None
    holder = tuple(lead[:verb])[-5:]
    if any_among(holder[-1:] if verb is None else holder, vocabulary.DECKS):
        statement.context = (_deck_name(holder),)
        return True
    if verb is not None and (
        any_among(holder, vocabulary.WHOLE_GAME) or (has_pieces and _is_title(document, statement, holder))
    ):
        return True
    is_definite = has_word(before[-1:], vocabulary.DEFINITE) and not has_word(
        rest[:3], {"you", "they", "that", "from"}
    )
    is_definite = is_definite and bool(telling(statement.words))
    return has_pieces and (is_total or is_definite) and statement.line.section != "play"


def _is_filler(word: Word) -> bool:
    return word.is_link or word.text in _BEFORE_A_FIGURE or word.among(vocabulary.TOTALS)


def _says_there_are(lead: list[Word]) -> bool:
    texts = " " + " ".join(word.text for word in lead[-3:])
    return any(texts.endswith(f" {phrase}") for phrase in vocabulary.THERE_ARE)


def _deck_name(holder: Words) -> Words:
    """ "The Event deck" out of "so the Event deck is", or "le paquet Action" out of the same in French."""
    noun = max(n for n, word in enumerate(holder) if word.among(vocabulary.DECKS))
    breaks = (vocabulary.LABEL_ENDS, vocabulary.CONTAINS, {"this", "se", "est", "esta"})
    earlier = takewhile(lambda word: not word.is_link and not word.among(*breaks), reversed(holder[:noun]))
    later = takewhile(lambda word: not word.among(*breaks), holder[noun:])
    return (*reversed(list(earlier)), *later)


def _is_title(document: Document, statement: Statement, holder: Words) -> bool:
    """Whether a sentence's subject is the game itself, by the name that the rulebook opens with."""
    title = words_at(document, range(min(8, statement.line.tokens[0])))
    named = [word for word in holder if not word.is_link and word.text not in ("is", "se", "wird")]
    return bool(named) and all(word in title for word in named)
