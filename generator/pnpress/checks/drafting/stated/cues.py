"""The wordings with which a sentence gives a figure as what there is, such as "the box holds"."""

from dataclasses import dataclass
from itertools import pairwise, takewhile

from pnpress.checks.drafting import vocabulary
from pnpress.checks.drafting.stated.outline import words_at
from pnpress.checks.drafting.stated.statements import (
    Statement,
    group_before,
)
from pnpress.checks.drafting.words import PIECES, Word, Words, any_among, has_word, telling
from pnpress.checks.rulebooks.document import Document

SUBJECT_WORDS = 5
_PRINTS = frozenset({"print", "cut", "contains", "includes"})
ORDERS = vocabulary.INSTRUCTIONS - {"use", "play"}


@dataclass(frozen=True)
class Mention:
    """A figure in a sentence, with the words on each side of it and its label."""

    statement: Statement
    before: Words
    rest: Words
    is_hyphened: bool
    """As the 40 of "a 40-card deck" is."""


def is_announced(document: Document, mention: Mention) -> bool:
    """Whether the words round a figure give it as what there is. Notes what it is a part of."""
    statement, before, rest = mention.statement, mention.before, mention.rest
    has_pieces, is_in_play = statement.piece in PIECES, statement.line.section == "play"
    lead = list(before)
    while lead and _is_filler(lead[-1]) and not _says_there_are(lead):
        lead.pop()
    is_a_deck = any_among((*lead[-1:], *statement.words[-1:]), vocabulary.DECKS)
    if (
        is_a_deck
        and any_among(statement.words, vocabulary.CARDS)
        and not has_word(before, vocabulary.EACH)
        and has_word(before[-4:], vocabulary.SHARED)
    ):
        statement.words = tuple(word for word in statement.words if not word.among(vocabulary.DECKS))
        statement.context = (_deck_name(tuple(lead[-3:])),) if any_among(lead[-1:], vocabulary.DECKS) else ()
        return True
    if has_word(before, ORDERS):
        return False
    if has_word(lead[-1:], vocabulary.NEEDS):
        return (
            has_pieces
            and not is_in_play
            and has_word(rest[:3] or before[:3], {"play", "se", "spiel", "will"})
        )
    if (group := group_before(document, statement.figure.start)) is not None and has_pieces:
        statement.each = statement.each or group
        if not is_in_play and (group or not any_among(before, vocabulary.PLAYERS)):
            return True
    is_each_box = has_word(before[:1], vocabulary.EACH) and any_among(before[1:2], {"box", "copy"})
    is_in_the_box = is_each_box or (
        statement.line.section == "components" and any_among(before, {"box", "copy"})
    )
    # The players of "a game for 2-4 players" own nothing.
    owners = [word for earlier, word in pairwise((*before[:1], *before)) if not earlier.text.isdigit()]
    if is_in_the_box and has_pieces and any_among(lead[-1:], vocabulary.CONTAINS):
        return True
    if any_among(owners, vocabulary.EACH - vocabulary.BEFORE_A_FIGURE, vocabulary.PLAYERS, {"you", "your"}):
        # Of all that each player has, only a deck of their own is part of what the box holds.
        has_own_deck = any_among(before[-3:], vocabulary.OWN) and any_among(lead[-1:], vocabulary.DECKS)
        if has_own_deck:
            statement.each, statement.context = (), (tuple(lead[-1:]),)
        return has_own_deck
    near = (*before[-2:], *statement.words[-1:], *rest[:2])
    is_total = any_among(near, vocabulary.TOTALS - {"all"}) or [word.text for word in rest[:2]] == [
        "in",
        "all",
    ]
    if _says_there_are(lead):
        if not statement.words or has_word(statement.words, vocabulary.THESE):
            statement.words, statement.is_marked = (), True
        return not is_in_play or is_total or (has_pieces and not rest)
    if mention.is_hyphened and any_among(statement.words, vocabulary.DECKS, vocabulary.WHOLE_GAME):
        statement.words = tuple(word for word in statement.words if not word.among(vocabulary.DECKS))
        return not is_in_play
    if statement.words and _is_held(document, statement, lead):
        return True
    is_definite = has_word(before[-1:], vocabulary.DEFINITE) and bool(telling(statement.words))
    is_definite = is_definite and not has_word(rest[:3], {"you", "they", "that", "from"})
    is_a_few = document.tokens[statement.figure.start].text in ("two", "three")
    is_definite = is_definite and not (is_a_few and statement.line.section == "unknown")
    is_divided = has_word(before[-1:], vocabulary.DEFINITE) and has_word(rest[:2], vocabulary.DIVIDED)
    # "Shuffle all 54 cards" is a step, but it also says how many there are.
    is_all = has_word(before[-1:], {"all", "alle"}) or is_definite
    if has_pieces and not is_in_play and _is_every_card(before):
        return True
    if has_pieces and is_all and has_word(before[-2:-1], vocabulary.SHUFFLES):
        return True
    return has_pieces and (is_total or is_definite or is_divided or statement.is_marked) and not is_in_play


def _is_every_card(before: Words) -> bool:
    """As in "All 54 cards are in this file" and "Cut out the 54 cards"."""
    texts = [word.text for word in before]
    return texts == ["all"] or (texts[-1:] in (["all"], ["the"]) and has_word(before[-3:], _PRINTS))


def _is_held(document: Document, statement: Statement, lead: list[Word]) -> bool:
    """Whether the words that lead up to a figure are such as "the box holds" or "a deck of"."""
    is_so_many = has_word(lead[-1:], {"is"}) and any_among(lead[-2:-1], vocabulary.DECKS)
    has_verb = is_so_many or any_among(lead[-1:], vocabulary.CONTAINS)
    holder = tuple(lead[: -1 if has_verb else None])[-SUBJECT_WORDS:]
    noun = holder if has_verb else holder[-1:]
    if has_verb and len(holder) == 2 and holder[0].text in ("a", "each"):
        return False
    if has_verb and [word.text for word in holder] == ["decks"]:
        # "Decks consist of 40 cards" is a rule for building one.
        return False
    if any_among(noun, vocabulary.DECKS):
        statement.context = (_deck_name(holder),)
        if has_word(statement.words, vocabulary.THESE):
            statement.words, statement.context, statement.is_marked = (), (), True
        return True
    if has_verb and statement.piece in PIECES:
        if not holder and statement.line.above and statement.line.section != "play":
            # "Contains 9 cards" is about its heading.
            return True
        if any_among(holder[-2:-1], vocabulary.NUMBERED) and holder[-1].text.isdigit():
            statement.context = (holder[-2:],)
            return True
    is_all_of_them = any(
        first.text in ("base", "core", "full", "complete", "card") and second.text in ("set", "pool")
        for first, second in pairwise(holder[-2:] if not has_verb else holder)
    )
    if is_all_of_them or any_among(noun, vocabulary.WHOLE_GAME - {"set"}, vocabulary.COLLECTIONS):
        statement.context = ((),)
        return has_verb or statement.piece in PIECES
    if not has_verb or statement.piece not in PIECES:
        return False
    # The game may go by the name that the rulebook opens with.
    title = words_at(document, range(min(8, statement.line.tokens[0])))
    named = [word for word in holder if not word.is_link and word.text not in vocabulary.ARE]
    return bool(named) and all(word in title or word.text == "it" for word in named)


def _is_filler(word: Word) -> bool:
    return word.is_link or word.text in vocabulary.BEFORE_A_FIGURE or word.among(vocabulary.TOTALS)


def _says_there_are(lead: list[Word]) -> bool:
    texts = " " + " ".join(word.text for word in lead[-3:])
    return any(texts.endswith(f" {phrase}") for phrase in vocabulary.THERE_ARE)


def _deck_name(holder: Words) -> Words:
    """The words round the last noun for a deck: "Event deck" out of "so the Event deck is"."""
    noun = max(n for n, word in enumerate(holder) if word.among(vocabulary.DECKS))
    breaks = (vocabulary.SHARED, vocabulary.LABEL_ENDS, vocabulary.CONTAINS, vocabulary.ARE, vocabulary.THESE)
    earlier = takewhile(lambda word: not word.is_link and not word.among(*breaks), reversed(holder[:noun]))
    return (*reversed(list(earlier)), *takewhile(lambda word: not word.among(*breaks), holder[noun:]))
