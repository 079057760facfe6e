"""The signs that a figure in a sentence is about play, and not about what the box holds."""

from itertools import pairwise

from pnpress.checks.drafting import vocabulary
from pnpress.checks.drafting.stated.sentences.mentions import Mention, says_there_are
from pnpress.checks.drafting.words import Words, any_among, has_word
from pnpress.checks.rulebooks.document import Document

ORDERS = vocabulary.INSTRUCTIONS - {"use", "play"}
_CLAUSE_WORDS = 8
_TOKENS_BACK = 40


def is_of_another_game(mention: Mention) -> bool:
    """Whether it is in an example, or is about another game, another mode or another time."""
    before = mention.before
    texts = f" {' '.join(word.text for word in before)} "
    is_an_example = any(f" {short} " in texts for short in ("e g", "z b", "p ej"))
    is_elsewhere = has_word(before, vocabulary.NOT_THIS_GAME) or " will have " in texts
    is_a_mode = has_word(before[:1], {"in", "for", "with"}) and any(
        (first.among(vocabulary.SHORTER) and second.text in ("game", "games"))
        or (first.text.isdigit() and second.among(vocabulary.PLAYERS) and not _is_a_range(before[:6]))
        for first, second in pairwise(before[:6])
    )
    return (
        is_an_example
        or is_elsewhere
        or is_a_mode
        or has_word(before, {"example", "instance", "beispiel", "exemple", "ejemplo"})
    )


def is_conditional(mention: Mention) -> bool:
    """Whether it is in a condition or a permission. "If all 54 cards are out" still counts them."""
    if mention.is_definite and not mention.statement.is_few:
        return False
    clause = mention.before[-_CLAUSE_WORDS:]
    # "The box should contain" is only polite.
    is_polite = any(
        first.text == "should" and second.text in ("contain", "include", "find")
        for first, second in pairwise(clause)
    )
    return (
        has_word(mention.before, vocabulary.SUPPOSING)
        or has_word(clause, vocabulary.LEFT_OVER)
        or (has_word(clause, vocabulary.MODALS) and not is_polite)
    )


def is_a_bound(mention: Mention) -> bool:
    """As "at most 12" and "about 50" are."""
    lead = mention.before[len(mention.lead) - 1 :] if mention.lead else ()
    is_up_to = [word.text for word in mention.before[-2:]] == ["up", "to"]
    return is_up_to or has_word(lead, vocabulary.BOUNDS) or has_word(mention.before[-4:], vocabulary.LIMITS)


def _is_a_range(words: Words) -> bool:
    return sum(word.text.isdigit() for word in words) > 1


def is_somewhere_in_play(mention: Mention) -> bool:
    """As cards "in your hand" are. "Put the 12 Fish cards on the table" only sends them there."""
    rest, statement = mention.rest, mention.statement
    if has_word(statement.words, vocabulary.IN_PLAY, vocabulary.LIMITS):
        return True
    if mention.is_definite and has_word(mention.before[-3:], ORDERS, vocabulary.SHUFFLES):
        return has_word(rest[:4], vocabulary.LEFT_OVER)
    if has_word(rest[:4], vocabulary.IN_PLAY, vocabulary.LIMITS):
        return True
    is_somewhere = has_word(rest[:1], vocabulary.IN) and has_word(rest[1:2], vocabulary.BEFORE_A_PLACE)
    is_somewhere &= statement.is_few or not has_word(rest[1:2], {"play"})
    return is_somewhere and not any_among(rest[:4], vocabulary.WHOLE_GAME, vocabulary.DECKS, vocabulary.KINDS)


def names_an_owner(words: Words) -> bool:
    """As "each player" and "your" do. The players of "a game for 2-4 players" own nothing."""
    owners = [word for earlier, word in pairwise((*words[:1], *words)) if not earlier.text.isdigit()]
    return any_among(
        owners, vocabulary.EACH - vocabulary.BEFORE_A_FIGURE, vocabulary.PLAYERS, {"you", "your", "their"}
    )


def is_dealt_or_owned(mention: Mention) -> bool:
    """Outside the rules of play, a reader who is said to find cards, or to get dozens, is opening the box."""
    before = mention.before
    is_given = mention.statement.is_many and has_word(before[1:2], {"get", "receive"})
    if (is_given or says_there_are(mention.lead)) and not mention.is_in_play:
        before = tuple(word for word in before if word.text not in ("you", "get", "receive", "find"))
    return has_word(before, ORDERS) or names_an_owner(before)


def is_picked_out(document: Document, mention: Mention) -> bool:
    """As in "the 3 cards that you drew", and in "Draw 10 cards. Shuffle the 10 cards"."""
    statement = mention.statement
    if statement.is_many and has_word(mention.before[-1:], vocabulary.EVERY):
        return False
    is_sorted_from = has_word(mention.before[:1], {"separate", "sort"})
    narrowing = vocabulary.SOME_OF_THEM - ({"from"} if is_sorted_from else set())
    start = statement.figure.start
    texts = [token.text for token in document.tokens[max(0, start - _TOKENS_BACK) : start]]
    were_just_taken = any(verb in ORDERS and figure == statement.value for verb, figure in pairwise(texts))
    return were_just_taken or has_word((*statement.words, *mention.rest[:3]), narrowing)
