"""Chooses one statement for each thing that is counted, and says why each other one was passed over."""

from collections import defaultdict

from pnpress.checks.drafting import vocabulary
from pnpress.checks.drafting.matching import NOTHING, Matcher
from pnpress.checks.drafting.statements import LABEL_WORDS, Evidence, Statement
from pnpress.checks.drafting.subjects import Match, Subject
from pnpress.checks.drafting.words import any_among, telling

REPEATED = "another passage gives the count of these cards"
_SHARED = "several items share these cards, and the data does not tell them apart"
_MOST_UNEXPLAINED = 2


def choose(statements: list[Statement], matcher: Matcher) -> dict[Statement, Subject | str]:
    """Each statement, to what it counts or to the reason for leaving it."""
    matches = {each: matcher.match(each) for each in statements}
    matches |= _the_only_cards(matches, matcher)
    found = {each: match for each, match in matches.items() if isinstance(match, Match)}
    chosen: dict[Statement, Subject | str] = {
        each: why for each, why in matches.items() if isinstance(why, str)
    }
    rivals: dict[object, list[Statement]] = defaultdict(list)
    for statement, match in found.items():
        if doubt := _doubt(statement, found):
            chosen[statement] = doubt
        else:
            rivals[match.subject.decks, match.subject.filters, match.subject.per].append(statement)

    def merit(statement: Statement) -> tuple[bool, bool, int]:
        match = found[statement]
        is_its_piece = statement.piece in (None, matcher.decks[match.subject.decks[0]].piece)
        return is_its_piece, not match.unexplained, statement.evidence

    for group in rivals.values():
        highest = max(map(merit, group))
        best = [each for each in group if merit(each) == highest]
        if _are_parts(best, found):
            chosen |= dict.fromkeys(group, _SHARED)
        else:
            chosen |= dict.fromkeys(group, REPEATED)
            chosen[best[0]] = found[best[0]].subject
    return {statement: chosen[statement] for statement in statements}


def _are_parts(rivals: list[Statement], found: dict[Statement, Match]) -> bool:
    """Items with one name are each a part, if their adjectives or their figures and headings differ."""
    if len({found[each].unexplained for each in rivals}) > 1:
        return True
    if rivals[0].evidence != Evidence.COMPONENT or len({each.value for each in rivals}) == 1:
        return False
    places = {
        (each.context, each.remark, *each.line.above[:-1][:1]) for each in rivals if not each.line.level
    }
    return len(places) > 1


def _doubt(statement: Statement, found: dict[Statement, Match]) -> str | None:
    match, line = found[statement], statement.line
    starts_its_line = statement.figure.start == line.tokens[0]
    if statement.evidence == Evidence.BARE:
        is_a_deck = match.names_deck and not match.subject.values and not match.unexplained
        return None if is_a_deck and starts_its_line else NOTHING
    is_a_count = statement.is_marked or statement.parent or (starts_its_line and line.marker == "bullet")
    if match.names_a_card and statement.evidence == Evidence.ITEM and not is_a_count:
        return "the figure may be the card's value, and not its count"
    if match.unexplained and not _counts_them_all(statement, found):
        return (
            f"nothing in the data says which cards are `{' '.join(word.text for word in match.unexplained)}`"
        )
    return None


def _counts_them_all(statement: Statement, found: dict[Statement, Match]) -> bool:
    """A list of components is complete, so its only item for some cards counts them all."""
    match = found[statement]
    decks, values = match.subject.decks, match.subject.values
    if len(match.unexplained) > _MOST_UNEXPLAINED or any_among(match.unexplained, vocabulary.AIDS):
        return False
    is_listed = statement.evidence >= Evidence.ITEM and not any_among(match.unexplained, vocabulary.SOME_ONLY)
    has_two_names = statement.has_two_names and statement.piece is None
    says_cards = statement.piece == "cards" and not statement.has_two_names
    if not (is_listed or match.names_a_card) or not (
        says_cards or has_two_names or (match.names_deck and values)
    ):
        return False
    # Beside "20 Red Goods cards", the "45 plain Goods cards" are not the whole deck.
    beside = (each for other, each in found.items() if not _is_under(other, statement))
    return bool(values) or not any(
        each.subject.decks == decks and each.names_deck and each.subject.values for each in beside
    )


def _is_under(statement: Statement | None, other: Statement) -> bool:
    while statement is not None and statement is not other:
        statement = statement.parent
    return statement is other


def _the_only_cards(matches: dict[Statement, Match | str], matcher: Matcher) -> dict[Statement, Match | str]:
    """Where the box holds one kind of card and the game has one deck, they are the same, by any name."""
    everything = Match(matcher.everything("cards"))
    cards = [each for each in matches if each.piece == "cards" and not any_among(each.words, vocabulary.AIDS)]
    listed, in_a_deck = list(filter(_is_an_item_of_the_box, cards)), list(filter(_is_of_the_deck, cards))
    only = [each for each in listed or in_a_deck if each.each is None]
    if len(everything.subject.decks) != 1 or len({telling(each.words) for each in only}) > 1:
        return {}
    names = {telling(each.words) for each in only}
    shares = [each for each in (*listed, *in_a_deck) if each.each is not None]
    return {
        each: everything if each.each is None else matcher.for_each(everything, each.each)
        for each in (*only, *(each for each in shares if not only or telling(each.words) in names))
        if matches[each] == NOTHING and not any_among(each.words, vocabulary.SOME_ONLY)
    }


def _is_an_item_of_the_box(statement: Statement) -> bool:
    line, parent = statement.line, statement.parent
    is_an_item = bool(line.marker) or len(line.cells) > 1 or len(line.words) <= LABEL_WORDS
    return (
        statement.evidence == Evidence.COMPONENT
        and is_an_item
        and (parent is None or parent.piece == "decks")
    )


def _is_of_the_deck(statement: Statement) -> bool:
    """Whether a sentence gives it as what "the deck" or "the game" holds."""
    is_held = bool(statement.context) and not any(map(telling, statement.context))
    return statement.evidence == Evidence.SENTENCE and is_held and statement.parent is None
