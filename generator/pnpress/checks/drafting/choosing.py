"""Chooses one statement for each thing that is counted, and says why each other one was passed over."""

from collections import defaultdict

from pnpress.checks.drafting import vocabulary
from pnpress.checks.drafting.matching import NOTHING, Match, Matcher
from pnpress.checks.drafting.statements import LABEL_WORDS, Evidence, Statement
from pnpress.checks.drafting.subjects import Subject
from pnpress.checks.drafting.words import any_among, telling

_MOST_UNEXPLAINED = 2


def choose(statements: list[Statement], matcher: Matcher) -> dict[Statement, Subject | str]:
    """Each statement, to what it counts or to the reason for leaving it."""
    matches = {each: matcher.match(each) for each in statements}
    _match_the_only_cards(matches, matcher)
    chosen: dict[Statement, Subject | str] = {}
    rivals: dict[object, list[tuple[Statement, Match]]] = defaultdict(list)
    for statement, match in matches.items():
        if isinstance(match, str):
            chosen[statement] = match
        elif doubt := _doubt(statement, match, matches):
            chosen[statement] = doubt
        else:
            rivals[match.subject.key].append((statement, match))
    for group in rivals.values():

        def merit(pair: tuple[Statement, Match]) -> tuple[bool, bool, int]:
            statement, match = pair
            is_its_piece = statement.piece in (None, matcher.decks[match.subject.decks[0]].piece)
            return is_its_piece, not match.unexplained, statement.evidence

        best = [pair for pair in group if merit(pair) == max(map(merit, group))]
        first, match = best[0]
        # Two items with one name, under different headings or with different adjectives, are each a part.
        parts = {(other.unexplained, _heading(each)) for each, other in best}
        if (
            len(parts) > 1
            and (match.unexplained or len({each.value for each, _ in best}) > 1)
            and first.evidence != Evidence.SENTENCE
        ):
            chosen |= {
                each: "several items share these cards, and the data does not tell them apart"
                for each, _ in group
            }
        else:
            chosen |= {each: "another passage gives the count of these cards" for each, _ in group}
            chosen[first] = match.subject
    return {statement: chosen[statement] for statement in statements}


def _heading(statement: Statement) -> object:
    """The part of the components list that an item is in. Outside that list, a count is only repeated."""
    is_listed = statement.evidence == Evidence.COMPONENT and statement.line.above and not statement.line.level
    return (
        (statement.context, statement.line.above[0]) if is_listed and len(statement.line.above) > 1 else None
    )


def _doubt(statement: Statement, match: Match, matches: dict[Statement, Match | str]) -> str | None:
    values = match.subject.values
    if statement.evidence == Evidence.BARE:
        is_a_deck = (
            match.names_deck
            and not values
            and not match.unexplained
            and statement.label[0] > statement.figure.start
        )
        return None if is_a_deck and statement.line.marker != "number" else NOTHING
    is_named = any(value.rank >= 2 for value in values)
    if is_named and not (
        statement.is_marked
        or statement.parent
        or statement.evidence in (Evidence.COMPONENT, Evidence.SENTENCE)
        or (statement.line.marker == "bullet" and statement.figure.start == statement.line.tokens[0])
    ):
        return "the figure may be the card's value, and not its count"
    if not match.unexplained:
        return None
    # A list of components is complete, so the one item that names some cards counts them all.
    others = [
        each
        for other, each in matches.items()
        if other is not statement and isinstance(each, Match) and not _is_under(other, statement)
    ]
    is_shared = not values and any(
        each.subject.decks == match.subject.decks and each.names_deck and each.subject.values
        for each in others
    )
    is_a_part = any_among(match.unexplained, vocabulary.AIDS, set() if is_named else vocabulary.SOME_ONLY)
    is_listed = statement.evidence >= Evidence.ITEM or is_named
    has_noun = statement.piece == "cards" or statement.has_two_names or bool(match.names_deck and values)
    if is_shared or is_a_part or not is_listed or not has_noun or len(match.unexplained) > _MOST_UNEXPLAINED:
        return (
            f"nothing in the data says which cards are `{' '.join(word.text for word in match.unexplained)}`"
        )
    return None


def _is_under(statement: Statement, other: Statement) -> bool:
    return statement.parent is not None and (statement.parent is other or _is_under(statement.parent, other))


def _match_the_only_cards(matches: dict[Statement, Match | str], matcher: Matcher) -> None:
    """Where the box holds one kind of card and the game has one deck, they are the same, by any name."""
    everything = matcher.everything("cards")
    cards = [
        each
        for each in matches
        if each.piece == "cards" and not any_among(each.words, vocabulary.AIDS) and each.is_one_figure
    ]
    listed = [
        each
        for each in cards
        if each.evidence == Evidence.COMPONENT
        and (each.parent is None or each.parent.piece == "decks")
        and (each.line.marker or len(each.line.words) <= LABEL_WORDS)
    ]
    in_a_deck = [
        each
        for each in cards
        if each.evidence == Evidence.SENTENCE and each.context and not telling(each.context[0])
    ]
    only = [each for each in listed or in_a_deck if each.each is None]
    if len(everything.decks) != 1 or len(only) > 1:
        return
    names = {telling(each.words) for each in only}
    for statement in [
        *only,
        *(
            each
            for each in (*listed, *in_a_deck)
            if each.each is not None and (not only or telling(each.words) in names)
        ),
    ]:
        if matches[statement] == NOTHING and not any_among(statement.words, vocabulary.SOME_ONLY):
            found = Match(everything)
            matches[statement] = found if statement.each is None else matcher.for_each(found, statement.each)
