"""What the totals in a rulebook and their parts say of each other. Only its own figures are compared."""

from collections import defaultdict
from collections.abc import Iterable

from pnpress.checks.drafting import vocabulary
from pnpress.checks.drafting.matching import NOTHING, Matcher
from pnpress.checks.drafting.stated.statements import LABEL_WORDS, Evidence, Statement, add_up
from pnpress.checks.drafting.subjects import Match, Subject, together
from pnpress.checks.drafting.words import any_among, telling

Matches = dict[Statement, Match | str]


def with_wholes(matches: Matches, matcher: Matcher) -> Matches:
    """The matches, once each total has been read together with the items round it."""
    for step in (_the_only_cards, _batches, _sums, _remainders, _subtotals):
        matches = matches | step(matches, matcher)
    return matches


def _the_only_cards(matches: Matches, matcher: Matcher) -> Matches:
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


def _batches(matches: Matches, matcher: Matcher) -> Matches:
    """Neither of "36 small cards" and "13 large cards" is all the cards."""
    everything = matcher.everything("cards")
    sized = [
        each
        for each, match in matches.items()
        if _sure(match) == everything and any_among(each.words, vocabulary.HARMLESS)
    ]
    return {
        each: NOTHING
        for each in sized
        if any(other.words != each.words and are_siblings(each, other) for other in sized)
    }


def _sure(match: Match | str) -> Subject | None:
    is_sure = isinstance(match, Match) and not match.unexplained and match.subject.per is None
    return match.subject if isinstance(match, Match) and is_sure else None


def _sums(matches: Matches, matcher: Matcher) -> Matches:
    """A name that the data lacks stands for its parts, if the rulebook's figures for them add up to it."""
    parts: dict[Statement, list[Statement]] = defaultdict(list)
    for statement in matches:
        if statement.parent in matches and statement.parent and statement.each is None:
            parts[statement.parent].append(statement)
    sums: Matches = {}
    for whole, own in parts.items():
        match = matches[whole]
        is_unnamed = bool(match.unexplained) if isinstance(match, Match) else match == NOTHING
        known = {each: subject for each in own if (subject := _sure(matches[each]))}
        if (
            is_unnamed
            and whole.each is None
            and add_up(list(known), whole)
            and (subject := together(list(known.values())))
        ):
            sums[whole] = Match(subject)
    return sums


def _remainders(matches: Matches, matcher: Matcher) -> Matches:
    """A "Main deck" beside an "Event deck", or the 52 of "52 cards plus 2 Jokers", is only the rest."""
    everything = matcher.everything("cards")
    found: Matches = {}
    for whole in (each for each, match in matches.items() if _sure(match) == everything):
        is_main = any_among((*whole.words, *(word for each in whole.context for word in each)), {"main"})
        others = [
            subject
            for each, match in matches.items()
            if (subject := _sure(match)) and subject != everything
            if (each.line is whole.line and each.is_added and _is_next(each, whole, matches))
            or (is_main and are_siblings(each, whole))
        ]
        if others:
            rest = matcher.all_but(others)
            found[whole] = Match(rest) if rest else "it leaves out some of the cards"
    return found


def _subtotals(matches: Matches, matcher: Matcher) -> Matches:
    """Outside the list of components, a "Total" is of the rows that add up to it, and not of the game."""
    everything = matcher.everything("cards")
    found: Matches = {}
    for total in (each for each, match in matches.items() if _sure(match) == everything):
        if total.evidence != Evidence.ITEM or not any_among(total.words, vocabulary.TOTALS):
            continue
        rows = [
            each for each in matches if each.figure.start < total.figure.start and are_siblings(each, total)
        ]
        known = [subject for each in rows if (subject := _sure(matches[each]))]
        decks = {deck for subject in known for deck in subject.decks}
        is_general = total.line.section == "cards" or not total.line.above[1:]
        if add_up(rows, total) and not (is_general and decks in (set(), set(everything.decks))):
            subject = together(known) if len(known) == len(rows) else None
            found[total] = Match(subject) if subject else NOTHING
    return found


def _is_next(statement: Statement, whole: Statement, statements: Iterable[Statement]) -> bool:
    """As the 2 of "52 cards + 2" and of "52 cards (+ 2)" is, but not that of "54 cards (52 + 2)"."""
    if statement.parent is not whole:
        return statement.parent is whole.parent
    return not any(each.parent is whole and each.figure.start < statement.figure.start for each in statements)


def are_siblings(one: Statement, other: Statement) -> bool:
    is_listed = one.evidence == other.evidence >= Evidence.ITEM and one.line is not other.line
    is_level = (one.line.above, one.line.level, one.line.marker) == (
        other.line.above,
        other.line.level,
        other.line.marker,
    )
    return is_listed and is_level and one.parent is other.parent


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
