"""The wordings with which a sentence gives a figure as what there is, such as "the box holds"."""

from dataclasses import dataclass
from itertools import pairwise, takewhile

from pnpress.checks.drafting import vocabulary
from pnpress.checks.drafting.stated.outline import words_at
from pnpress.checks.drafting.stated.statements import Statement, group_before
from pnpress.checks.drafting.words import (
    PIECES,
    Word,
    Words,
    any_among,
    has_word,
    less_decks,
    piece_of,
    says_in_the_deck,
    telling,
    words_of,
)
from pnpress.checks.rulebooks.document import Document

SUBJECT_WORDS = 5
_PRINTS = frozenset({"print", "cut", "contains", "includes", "data", "list", "lists", "generates", "defines"})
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
        statement.words = less_decks(statement.words)
        statement.context = (_deck_name(tuple(lead[-3:])),) if any_among(lead[-1:], vocabulary.DECKS) else ()
        return True
    if _is_all_handled(mention, lead) or _is_the_size(mention) or _is_the_subject(mention):
        return True
    if has_word(before, ORDERS):
        return False
    if has_pieces and not is_in_play and (_is_needed(mention, lead) or _is_a_result(before)):
        return True
    if _is_all_of_a_kind(mention) and not is_in_play:
        return True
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
    is_for_players = any_among(before[-2:-1], vocabulary.PLAYERS) and before[-2] not in owners
    if is_for_players and has_pieces and before[-1].text == "with" and not is_in_play:
        return statement.each is None and any_among(before, vocabulary.WHOLE_GAME)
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
        is_bare = all(word.text == "copies" for word in statement.words)
        if is_bare or has_word(statement.words, vocabulary.THESE):
            statement.words, statement.is_marked = (), True
        is_in_the_deck = says_in_the_deck(rest) and not statement.is_few
        return not is_in_play or is_total or (has_pieces and (not rest or is_in_the_deck))
    if mention.is_hyphened and any_among(statement.words, vocabulary.DECKS, vocabulary.WHOLE_GAME):
        is_one_of_several = has_word(statement.words, {"decks"})
        statement.words = less_decks(statement.words)
        return not is_in_play and not is_one_of_several
    # The name of "holds Fish (12)" stands between the verb and the figure.
    if statement.label and statement.label[-1] < statement.figure.start:
        named = len(words_at(document, statement.label))
        if any_among(before[:-named][-1:], vocabulary.CONTAINS):
            lead = list(before[:-named])
    if statement.words and _is_held(document, statement, lead):
        return True
    is_definite = has_word(before[-1:], vocabulary.DEFINITE) and bool(telling(statement.words))
    is_definite = is_definite and not has_word(rest[:3], {"you", "they", "that", "from"})
    is_a_few = statement.value in ("2", "3")
    is_definite = is_definite and not (is_a_few and statement.line.section == "unknown")
    is_definite = is_definite and not has_word(rest[:3], {"highest", "lowest", "most", "best"})
    is_divided = has_word(before[-1:], vocabulary.DEFINITE) and has_word(rest[:2], vocabulary.DIVIDED)
    if has_pieces and not is_in_play and _is_every_card(before):
        return True
    if has_pieces and is_definite and has_word(before[-2:-1], vocabulary.SHUFFLES):
        return True
    return has_pieces and (is_total or is_definite or is_divided or statement.is_marked) and not is_in_play


def is_laid_out(mention: Mention) -> bool:
    """As in "Place the 12 Fish cards face down", which is a step but also says how many there are."""
    statement, before = mention.statement, mention.before
    is_handled = has_word(
        before[:1], vocabulary.SORTS_OUT, vocabulary.SHUFFLES, {"place", "put", "lay", "take"}
    )
    return (
        is_handled
        and has_word(before[-1:], {"the", "all"})
        and (len(before) == 2 or has_word(before[:1], vocabulary.SORTS_OUT))
        and statement.piece in PIECES
        and not statement.is_few
        and bool(telling(statement.words))
        and not has_word(statement.words, vocabulary.IN_PLAY)
        and not has_word(mention.rest[:3], {"you", "they", "that", "remaining", "left"})
        and (has_word(before[:1], vocabulary.SORTS_OUT) or not has_word(mention.rest[:1], {"from"}))
    )


def _is_all_handled(mention: Mention, lead: list[Word]) -> bool:
    """Whether a step of play takes in all of some cards, as "Shuffle all 54 cards" does."""
    statement, before, rest = mention.statement, mention.before, mention.rest
    texts = [word.text for word in before]
    if texts[-3:] in (["one", "of", "the"], ["1", "of", "the"]) or texts == ["choose", "from"]:
        # Each player picks from all the characters, but from only some of the cards that were drawn.
        is_of_roles = any_among(statement.words[-2:], vocabulary.ROLES)
        return is_of_roles and not has_word(rest[:2], {"you", "they", "that", "from", "dealt", "drawn"})
    if statement.is_few and not telling(statement.words):
        return texts[-1:] in (["all"], ["alle"]) and has_word(before[-2:-1], vocabulary.SHUFFLES)
    if any_among(before, vocabulary.EACH, vocabulary.PLAYERS - {"player"}, {"your", "their"}):
        return False
    is_shuffled = has_word(before[-2:-1], vocabulary.SHUFFLES) or (
        len(before) == 1 and has_word(rest[:3], vocabulary.SHUFFLED)
    )
    if mention.is_hyphened and is_shuffled and any_among(statement.words[-1:], vocabulary.DECKS):
        statement.words = statement.words[:-1]
        return texts[-1] == "the"
    if statement.piece not in PIECES:
        return False
    if any_among(lead[-1:], vocabulary.DECKS) and has_word(before[:1], {"players"}) and "from" in texts:
        statement.context = (_deck_name(tuple(lead[-3:])),)
        return "drawing" in texts or "draw" in texts
    if texts[-1:] in (["all"], ["alle"]):
        return is_shuffled or has_word(before[-3:], {"deal"})
    is_plain = has_word(before[-1:], vocabulary.DEFINITE) and not telling(statement.words)
    return is_laid_out(mention) or (is_shuffled and is_plain and not has_word(rest[:1], {"you", "from"}))


def _is_the_size(mention: Mention) -> bool:
    """As in "The number of cards is 54" and "The deck size is 54"."""
    texts = " ".join(word.text for word in mention.before if word.text not in ("the", "total"))
    if texts not in ("number of cards is", "deck size is", "card count is") or mention.statement.words:
        return False
    mention.statement.words = words_of("cards", "en")
    return mention.statement.line.section != "play"


def _is_the_subject(mention: Mention) -> bool:
    """As in "54 cards make up the deck" and "54 cards are included"."""
    start = " ".join(word.text for word in mention.rest)
    verbs = ("make up the", "are included", "form the deck", "are in the box", "come in the box")
    return not mention.before and mention.statement.piece in PIECES and start.startswith(verbs)


def _is_a_result(before: Words) -> bool:
    """As in "The deck has 6 suits of 9 ranks, making 54 cards"."""
    is_of_suits = has_word(before, vocabulary.SORTS) and any_among(before, vocabulary.DECKS)
    return is_of_suits and has_word(before[-1:], {"making", "giving", "producing", "for", "so", "totalling"})


def _is_all_of_a_kind(mention: Mention) -> bool:
    """As in "Each of the 9 events", "The six heroes are" and, under a heading, "These 12 cards"."""
    statement, texts = mention.statement, [word.text for word in mention.before]
    if texts == ["the"]:
        return any_among(statement.words[-1:], vocabulary.ROLES) and has_word(mention.rest[:1], {"are"})
    if texts[-2:] == ["of", "the"] and len(texts) == 3 and not statement.is_few:
        return statement.piece in PIECES or bool(telling(statement.words))
    is_under_its_name = any(piece_of(each.words) in PIECES for each in statement.line.above[:1])
    return texts == ["these"] and statement.piece in PIECES and is_under_its_name and not statement.is_few


def _is_needed(mention: Mention, lead: list[Word]) -> bool:
    """As in "You need the 54 cards" and "All you need is a deck of 54 cards"."""
    before = mention.before
    if not has_word(before[-6:], vocabulary.NEEDS) or any_among(before, vocabulary.EACH, vocabulary.PLAYERS):
        return False
    if any_among(lead[-1:], vocabulary.DECKS):
        mention.statement.context = (tuple(lead[-1:]),)
        return True
    return has_word(before[-2:-1], vocabulary.NEEDS) and before[-1].text == "the"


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
        if statement.value == "1":
            # No deck is of one card, and in "Pioche 1 carte" the noun is a verb.
            return False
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
        (first.text in ("base", "core", "full", "complete", "card") and second.text in ("set", "pool"))
        or (first.text in ("current", "this") and second.text == "version")
        for first, second in pairwise(holder[-2:] if not has_verb else holder)
    )
    if is_all_of_them or any_among(noun, vocabulary.WHOLE_GAME - {"set"}, vocabulary.COLLECTIONS):
        statement.context = ((),)
        if has_word(statement.words, vocabulary.THESE):
            statement.words, statement.context, statement.is_marked = (), (), True
        return has_verb or statement.piece in PIECES
    if not has_verb or statement.piece not in PIECES:
        return False
    if lead[-1].text == "featuring" and any_among(lead, vocabulary.WHOLE_GAME):
        return True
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
    breaks = (
        {"our", "my"},
        vocabulary.SHARED,
        vocabulary.LABEL_ENDS,
        vocabulary.CONTAINS,
        vocabulary.ARE,
        vocabulary.THESE,
    )
    earlier = takewhile(lambda word: not word.is_link and not word.among(*breaks), reversed(holder[:noun]))
    return (*reversed(list(earlier)), *takewhile(lambda word: not word.among(*breaks), holder[noun:]))
