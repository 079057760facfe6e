"""The kinds of evidence that a figure in a sentence says how many cards there are.

A sentence can assert it, by saying what holds the cards, that they exist, or what they come to. Or it can
take it for granted, as "Shuffle the 12 Fish cards" does. `objections` has the evidence against.
"""

from dataclasses import dataclass

from pnpress.checks.drafting import vocabulary
from pnpress.checks.drafting.stated.sentences.holders import Holder, holder_of, is_any_such
from pnpress.checks.drafting.stated.sentences.mentions import Mention, says_there_are
from pnpress.checks.drafting.stated.sentences.objections import (
    ORDERS,
    is_dealt_or_owned,
    is_picked_out,
    names_an_owner,
)
from pnpress.checks.drafting.stated.statements import group_before
from pnpress.checks.drafting.words import (
    NUMBERED_DECK,
    Words,
    any_among,
    has_word,
    says_in_the_deck,
    telling,
    words_of,
)
from pnpress.checks.rulebooks.document import Document
from pnpress.checks.rulebooks.sentences import sentences_in
from pnpress.checks.rulebooks.tokens import text_at

_AMONG = ("of the", "among the", "von den", "parmi les", "de las", "de los")
_THE_DECK = (words_of("deck", "en"),)
"""The context of plain cards that may be only one of a game's decks."""


@dataclass(frozen=True)
class Cue:
    """What the evidence says of a count, beyond that it is one."""

    context: tuple[Words, ...] = ()
    each: Words | None = None
    is_a_size: bool = False
    """It is the size of a deck or a game, and so counts cards even if it does not say so."""
    is_in_passing: bool = False


def cue_for(document: Document, mention: Mention) -> Cue | None:
    """The strongest evidence that a figure is a count, or None if there is none."""
    kinds = (
        *(_shared_out, _among_a_kind, _each_of_some, _held, _needed),
        *(_existing, _summed, _taken_for_granted, _too_many_for_play),
    )
    return next(filter(None, (kind(document, mention) for kind in kinds)), None)


def _shared_out(document: Document, mention: Mention) -> Cue | None:
    """As in "Each suit has 13 cards", "4 suits of 13 cards" and "Every clan deck holds 6 Boats"."""
    before = mention.before
    if len(before) == 4 and has_word(before[:1], {"each", "every"}) and before[2].among(vocabulary.DECKS):
        is_stated = before[3].among(vocabulary.CONTAINS) and not before[1].among(vocabulary.PLAYERS)
        if is_stated and not mention.is_in_play:
            return Cue(each=before[1:2])
    group = group_before(document, mention.statement.figure.start)
    if group is None or not mention.has_pieces or mention.is_in_play or has_word(mention.before, ORDERS):
        return None
    return Cue(each=group) if group or not any_among(mention.before, vocabulary.PLAYERS) else None


def _among_a_kind(document: Document, mention: Mention) -> Cue | None:
    """As in "Of the Fish, 12 are Cod"."""
    before, figure = mention.before, mention.statement.figure
    opens = " ".join(word.text for word in before[:2]) in _AMONG and 2 < len(before) < 6
    is_said_to_be = text_at(document.tokens, figure.stop) in vocabulary.ARE
    is_of_some = has_word(before, vocabulary.SOME_OF_THEM, vocabulary.SOME_ONLY, vocabulary.IN_PLAY)
    is_plain = not (mention.is_in_play or mention.rest or is_of_some)
    return Cue((before[2:],)) if opens and is_said_to_be and is_plain else None


def _each_of_some(document: Document, mention: Mention) -> Cue | None:
    """As in "Two each of Cod and Hake.", where a rulebook lists its cards."""
    return Cue() if lists_each_of(document, mention) else None


def lists_each_of(document: Document, mention: Mention) -> bool:
    """Whether the sentence holds nothing else but the names, which have capitals."""
    tokens, figure, line = document.tokens, mention.statement.figure, mention.statement.line
    follows = [text_at(tokens, figure.stop + n) for n in (0, 1)]
    if follows != ["each", "of"] or mention.before or line.section not in ("components", "cards"):
        return False
    names = next(sentences_in(tokens, range(figure.stop + 2, line.tokens[-1] + 1)))
    small = (tokens[at].text for at in names if document.text[tokens[at].start].islower())
    return all(word in ("and", "the", "of", "card", "cards") for word in small)


def _held(document: Document, mention: Mention) -> Cue | None:
    """As in "The box holds 54 cards", "a deck of 54 cards" and "a 54-card deck"."""
    holder, statement = holder_of(document, mention), mention.statement
    if holder is None or has_word(mention.before, vocabulary.ALTERS):
        return None
    if holder.kind == "deck":
        return _in_a_deck(mention, holder)
    if holder.kind == "game":
        is_a_count = mention.has_pieces or (
            holder.is_the_subject and (bool(statement.words) or any_among(holder.phrase, vocabulary.CARDS))
        )
        is_dealt = has_word(mention.before, ORDERS) and not holder.is_the_subject
        return Cue(((),), is_a_size=True) if is_a_count and not is_dealt else None
    if not mention.has_pieces or mention.is_in_play or is_dealt_or_owned(mention):
        return None
    if holder.kind == "heading":
        return Cue()
    if [word.text for word in holder.name] == ["es"]:
        return None  # "Es gibt" is "there are".
    # Whether "Level 1 has 25 cards" names any cards is for the data to say.
    is_a_row = statement.is_few and NUMBERED_DECK not in holder.name
    return None if telling(statement.words) or is_a_row else Cue((holder.name,), is_in_passing=True)


def _in_a_deck(mention: Mention, deck: Holder) -> Cue | None:
    """A deck is in the box unless the sentence gives it to a player or has it laid out."""
    context = (deck.name,) if deck.phrase else ()
    near = mention.before[-6:]
    if has_word(near, {"played"}) and all(word.among(vocabulary.SOME_ONLY) for word in telling(deck.name)):
        # A game that is played with a "special" or "new" pack has no other, so that word picks nothing out.
        context = _THE_DECK
    if has_word(near, vocabulary.OWN) and names_an_owner(mention.before):
        return Cue((deck.name[-1:],), each=(), is_a_size=True) if deck.phrase else None
    is_common = has_word(near, vocabulary.SHARED, vocabulary.FROM, vocabulary.NEEDS, {"using"})
    is_common &= not has_word(mention.before, vocabulary.EACH)
    is_known = mention.is_definite if mention.is_hyphened else has_word(deck.phrase[-3:], {"the"})
    is_owned = has_word(near, {"each", "your", "their"}) if is_known else names_an_owner(near)
    if not is_common and (is_owned if is_known or deck.is_the_subject else is_dealt_or_owned(mention)):
        return None
    if mention.is_hyphened and mention.is_in_play and not (is_known or is_common):
        return None
    is_a_count = mention.statement.words or deck.is_the_subject or mention.statement.is_many
    return Cue(context, is_a_size=True) if is_a_count else None


def _needed(document: Document, mention: Mention) -> Cue | None:
    """As in "You need 54 cards to play", but not "to win"."""
    before, rest = mention.before, mention.rest
    if not (has_word(mention.lead[-1:], vocabulary.NEEDS) and mention.has_pieces) or mention.is_in_play:
        return None
    is_to_play = has_word((*before, *rest[:3]), {"play", "se", "spiel", "will"})
    is_for_the_game = is_to_play or not (mention.statement.is_few or has_word(rest[:1], {"to"}))
    return Cue() if is_for_the_game and not any_among(before, vocabulary.EACH, vocabulary.PLAYERS) else None


def _existing(document: Document, mention: Mention) -> Cue | None:
    """As in "There are 12 Fish cards" and "54 cards are included"."""
    is_few, rest = mention.statement.is_few, mention.rest
    if not mention.before and mention.has_pieces:
        is_in_the_deck = any_among(rest[:5], vocabulary.DECKS) and not (is_few or has_word(rest, ORDERS))
        is_in_the_box = has_word(rest[:3], {"included", "make", "form", "box"})
        return Cue() if is_in_the_box or is_in_the_deck or mention.is_a_share else None
    if not says_there_are(mention.lead) or is_dealt_or_owned(mention):
        return None
    # During play, "There are 5 cards in the row" is only about the row.
    is_placed = bool(rest) and (is_few or (has_word(rest[:1], vocabulary.IN) and not says_in_the_deck(rest)))
    is_of_the_game = not mention.is_in_play or _says_total(mention) or (mention.has_pieces and not is_placed)
    return Cue() if is_of_the_game else None


def _summed(document: Document, mention: Mention) -> Cue | None:
    """As in "54 cards in all", "making 54 cards", "Fish (12 cards)", and anywhere under "Components"."""
    is_listed = mention.statement.line.section == "components" and not mention.statement.is_few
    is_a_sum = is_listed or _says_total(mention) or has_word(mention.before[-1:], vocabulary.RESULTS)
    if not mention.has_pieces or mention.is_in_play or is_dealt_or_owned(mention):
        return None
    return Cue() if is_a_sum or mention.statement.is_marked else None


def _says_total(mention: Mention) -> bool:
    near = (*mention.before[-2:], *mention.statement.words[-1:], *mention.rest[:2])
    is_in_all = [word.text for word in mention.rest[:2]] == ["in", "all"]
    return is_in_all or any_among(near, vocabulary.TOTALS - {"all"})


def _taken_for_granted(document: Document, mention: Mention) -> Cue | None:
    """Whatever is done with "the 12 Fish cards" or "all 54 cards", they are all that there are."""
    statement, before = mention.statement, mention.before
    is_of_roles = any_among(statement.words[-2:], vocabulary.ROLES)
    is_a_choice = is_of_roles and has_word(before[-1:], vocabulary.FROM, {"of"})
    if not (mention.is_definite or is_a_choice) or is_picked_out(document, mention):
        return None
    if is_of_roles:
        return Cue(is_in_passing=True)
    if has_word(before, {"your", "their"}):
        return None
    return _all_of_a_kind(mention) if telling(statement.words) else _all_the_cards(mention)


def _all_of_a_kind(mention: Mention) -> Cue | None:
    statement = mention.statement
    if mention.has_pieces:
        # "The two Fish cards are compared" is about any two.
        is_fetched = _is_shuffled(mention) or has_word(mention.before[-3:], ORDERS, {"find", "separate"})
        is_described = statement.line.section in ("components", "cards")
        is_a_count = statement.value not in ("1", "2", "3") or is_fetched or is_described
    else:
        # "The 12 events" are some cards, but "the ten of spades" is not.
        is_a_plural = statement.words[-1].text.endswith("s") and not statement.words[0].is_link
        is_a_count = is_a_plural and not (statement.is_few or statement.piece)
    return Cue(is_in_passing=True) if is_a_count else None


def _all_the_cards(mention: Mention) -> Cue | None:
    """The fewer they are, the more plainly they must be all of them."""
    statement, is_shuffled = mention.statement, _is_shuffled(mention)
    is_every = has_word(mention.before[-1:], vocabulary.EVERY)
    if statement.is_few:
        is_a_count = is_shuffled and is_every and not names_an_owner(mention.before)
    else:
        is_a_count = statement.is_many or is_shuffled or is_every or not mention.is_in_play
    context = _THE_DECK if is_shuffled and not is_every else ()
    return Cue(context, is_in_passing=True) if is_a_count and mention.has_pieces else None


def _is_shuffled(mention: Mention) -> bool:
    return has_word((*mention.before[-3:], *mention.rest[:3]), vocabulary.SHUFFLES, vocabulary.SHUFFLED)


def _too_many_for_play(document: Document, mention: Mention) -> Cue | None:
    """Dozens of cards that no one is dealt are a deck, however the sentence is put."""
    statement = mention.statement
    is_a_mass = statement.piece == "cards" and statement.is_many and statement.each is None
    if not is_a_mass or mention.is_in_play:
        return None
    is_a_rule = has_word((*mention.before, *statement.words), {"decks"}) or is_any_such(mention.lead[:-1])
    if is_a_rule or is_dealt_or_owned(mention) or is_picked_out(document, mention):
        return None
    return Cue(() if telling(statement.words) else _THE_DECK, is_in_passing=True)
