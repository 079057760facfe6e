"""Chooses one statement for each thing that is counted, and says why each other one was passed over."""

from collections import defaultdict
from itertools import pairwise

from pnpress.checks.drafting import vocabulary
from pnpress.checks.drafting.counted.deck_words import DeckWords
from pnpress.checks.drafting.counted.subjects import Match, Subject
from pnpress.checks.drafting.matching import NOTHING, REPEATED, Matcher
from pnpress.checks.drafting.stated.statements import Evidence, Statement, add_up
from pnpress.checks.drafting.together.siblings import Matches, are_siblings
from pnpress.checks.drafting.together.wholes import with_wholes
from pnpress.checks.drafting.words import PIECES, any_among, piece_of, telling, within

_SHARED = "several items share these cards, and the data does not tell them apart"
_OF_A_SELECTION = "it is part of a smaller total than another passage gives"
CONTRADICTED = "another passage gives a different count of these cards, so one may be wrong"
_NOT_LISTED = "it is not in the list of components"
_A_COST = "it may be a cost, and is not in the list of components"
_A_RESOURCE = "the cards are paid for with these, so they may not be cards"
_UNEXPLAINED = "nothing in the data says which cards are"
_MAY_BE_A_VALUE = "the figure may be the card's value, and not its count"
_MOST_UNEXPLAINED = 2


def choose(statements: list[Statement], matcher: Matcher) -> dict[Statement, Subject | str]:
    """Each statement, to what it counts or to the reason for leaving it."""
    matches = {each: matcher.match(each) for each in statements}
    matches |= _costs(matches, matcher) | _resources(matches, matcher)
    matches = with_wholes(matches | _outside_the_list(matches, matcher), matcher)
    found = {each: match for each, match in matches.items() if isinstance(match, Match)}
    chosen: dict[Statement, Subject | str] = {
        each: why for each, why in matches.items() if isinstance(why, str)
    }
    rivals: dict[object, list[Statement]] = defaultdict(list)
    for statement, match in found.items():
        if doubt := _doubt(statement, found) or _unread_copies(statement, match, matcher):
            chosen[statement] = doubt
        else:
            has_copies = all("count" in matcher.decks[name].deck.roles for name in match.subject.decks)
            is_of_designs = has_copies and any_among(statement.words, vocabulary.DIFFERENT)
            is_of_designs |= match.subject.is_of_designs
            rivals[_what_is_counted(match.subject, matcher), is_of_designs].append(statement)

    def merit(statement: Statement) -> tuple[int, ...]:
        match = found[statement]
        is_its_piece = statement.piece in (None, matcher.decks[match.subject.decks[0]].piece)
        return (
            is_its_piece,
            not match.unexplained,
            statement.evidence,
            _is_in_the_list_itself(statement),
            not statement.is_in_passing,
            match.names_deck > 0,
        )

    # Where the game has 90 cards, "40 cards: 25 Fish, 15 Shell" tells of only some of its Fish.
    selections: list[Statement] = []
    for group in rivals.values():
        highest = max(map(merit, group))
        best = [each for each in group if merit(each) == highest]
        if _are_parts(best, found):
            chosen |= dict.fromkeys(group, _SHARED)
        else:
            is_of_other_pieces = {each: not merit(each)[0] and highest[0] for each in group}
            chosen |= {
                each: NOTHING if is_of_other_pieces[each] else rivalry(each, best[0]) for each in group
            }
            subject = found[best[0]].subject
            chosen[best[0]] = (
                matcher.box.cards_alone(subject) if best[0].piece in (None, "cards") else subject
            )
            selections += (each for each in group if int(each.value) < int(best[0].value))
    for statement in found:
        if not isinstance(chosen[statement], str) and any(_is_under(statement, each) for each in selections):
            chosen[statement] = _OF_A_SELECTION
    return {statement: chosen[statement] for statement in statements}


def is_for_want_of_evidence(reason: str) -> bool:
    """Whether a statement was passed over with nothing against it."""
    return reason in (NOTHING, _NOT_LISTED, _MAY_BE_A_VALUE) or reason.startswith(_UNEXPLAINED)


def _is_in_the_list_itself(statement: Statement) -> bool:
    """A long chapter on the components lists them first, and then describes each under its own heading."""
    heading = next((line for line in statement.line.above if line.level), None)
    is_an_item = statement.evidence == Evidence.COMPONENT and statement.line.marker == "bullet"
    return is_an_item and heading is not None and any_among(heading.words, vocabulary.COMPONENTS)


def rivalry(statement: Statement, chosen: Statement) -> str:
    """Why a passage gets no check, where another is chosen for the same cards."""
    return REPEATED if statement.value == chosen.value else CONTRADICTED


def _what_is_counted(subject: Subject, matcher: Matcher) -> object:
    """The Cod of the Fish are just the Cod, unless other kinds have some too."""
    own = [value for value in subject.values if value.header == subject.values[-1].header]
    deck = matcher.decks[subject.decks[0]]
    is_the_same = (
        len(subject.decks) == 1
        and len(own) < len(subject.values)
        and deck.rows_of(own) == deck.rows_of(subject.values)
    )
    return subject.decks, Subject((), tuple(own)).filters if is_the_same else subject.filters, subject.per


def _are_parts(rivals: list[Statement], found: dict[Statement, Match]) -> bool:
    """Items with one name are each a part, if their adjectives or their figures and headings differ."""
    if len({found[each].unexplained for each in rivals}) > 1:
        return True
    if any(are_siblings(one, other) and one.remark != other.remark for one, other in pairwise(rivals)):
        return True
    if any(
        one.line is other.line and one.value != other.value and len(one.line.cells) > 1
        for one, other in pairwise(rivals)
    ):
        return True
    if rivals[0].evidence < Evidence.ITEM or len({each.value for each in rivals}) == 1:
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
        listed = [each for each in found if each is statement or are_siblings(each, statement)]
        is_a_sum = any(add_up(listed, each) for each in found if each.piece == "cards")
        if not is_a_sum and not _has_plurals(statement, found):
            return _MAY_BE_A_VALUE
    if match.unexplained and not _counts_them_all(statement, found):
        return f"{_UNEXPLAINED} `{' '.join(word.text for word in match.unexplained)}`"
    return None


def _has_plurals(statement: Statement, found: dict[Statement, Match]) -> bool:
    """Whether its list has an item such as "5 Boats" for cards called Boat. A value takes no plural."""
    listed = (each for each in found if each.line is statement.line or are_siblings(each, statement))
    return any(
        word.is_like(own) and len(word.text) > len(own.text)
        for each in listed
        if each.figure_leads
        for word in each.words
        for value in found[each].subject.values
        for own in value.words
    )


def _counts_them_all(statement: Statement, found: dict[Statement, Match]) -> bool:
    """A list of components is complete, so its only item for some cards counts them all."""
    match = found[statement]
    decks, values = match.subject.decks, match.subject.values
    if len(match.unexplained) > _MOST_UNEXPLAINED or any_among(
        match.unexplained, vocabulary.AIDS, vocabulary.NEGATIONS
    ):
        return False
    if match.is_respelt:
        # A guess at one word is no ground for passing over another.
        return False
    is_held = bool(statement.context) and not any(map(telling, statement.context))
    is_listed = statement.evidence >= Evidence.ITEM or (is_held and not statement.is_in_passing)
    is_listed &= not any_among(match.unexplained, vocabulary.SOME_ONLY)
    has_two_names = statement.has_two_names and statement.piece is None
    # The noun of "20 random events" is a deck's name, so it is as good as "cards".
    is_the_noun = (
        match.names_deck
        and statement.piece is None
        and not set(statement.words[-1:]) & set(match.unexplained)
    )
    says_cards = (
        statement.piece == "cards" or (is_the_noun and not statement.is_few)
    ) and not statement.has_two_names
    if statement.line.section == "play" or statement.is_in_passing:
        return False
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


def _outside_the_list(matches: Matches, matcher: Matcher) -> Matches:
    """Where there is a list of components, "3 Fish cards" under another heading are some of the Fish."""
    found = [each for each, match in matches.items() if isinstance(match, Match)]
    if not any(each.evidence == Evidence.COMPONENT for each in found):
        return {}
    return {
        each: _NOT_LISTED
        for each in found
        if each.evidence == Evidence.ITEM and each.line.section == "unknown" and not each.parent
        if each.figure_leads
        if not any(
            piece_of(words) in (*PIECES, "decks") or matcher.names_cards(words)
            for words in (*each.context, *(line.words for line in each.line.above[:1]))
        )
    }


def _costs(matches: Matches, matcher: Matcher) -> Matches:
    """Outside the list of components, "Soup: 2 Fish cards, 1 Shell card" is what something takes."""
    return {
        each: _A_COST
        for each, match in matches.items()
        if isinstance(match, Match) and each.evidence == Evidence.ITEM
        if each.is_few and any(map(telling, each.context)) and not each.parent
        if len(each.line.cells) == 1 or each.figure_leads
        if not any(piece_of(words) or matcher.names_cards(words) for words in each.context)
        if not any(map(matcher.names_a_column, each.context))
    }


def _resources(matches: Matches, matcher: Matcher) -> Matches:
    """Beside "40 Event cards", "30 Logs" are what cards cost if the data has a column `Cost in logs`."""
    in_the_box = [each for each in matches if each.evidence == Evidence.COMPONENT]
    if not any(each.piece == "cards" for each in in_the_box):
        return {}
    return {
        each: _A_RESOURCE
        for each in filter(_is_an_unexplained_mass, in_the_box)
        if isinstance(match := matches[each], Match) and match.names_a_card
        if any(_is_a_legend(each, match.subject, matcher.decks[name]) for name in match.subject.decks)
    }


def _is_an_unexplained_mass(statement: Statement) -> bool:
    """Whether it is of many things, and nothing round it says what pieces they are."""
    headings = (line for line in statement.line.above[:1] if line.level or line.leads_in)
    is_under_cards = any(piece_of(line.words) == "cards" for line in headings)
    return not (
        statement.piece or statement.parent or statement.context or statement.is_few or is_under_cards
    )


def _is_a_legend(statement: Statement, subject: Subject, deck: DeckWords) -> bool:
    """One row with the name of a cost only explains it, unless rows say how many copies they have."""
    costs = (header for header in deck.columns.values() if any_among(header, vocabulary.PRICES))
    is_a_cost = any(within(telling(statement.words), header) for header in costs)
    return is_a_cost and "count" not in deck.deck.roles and len(deck.rows_of(subject.values)) == 1


def _unread_copies(statement: Statement, match: Match, matcher: Matcher) -> str | None:
    columns = (matcher.decks[name].unread_copies for name in match.subject.decks)
    column = next(filter(None, columns), None)
    if column is None or any_among(statement.words, vocabulary.DIFFERENT):
        return None
    return f"the column `{column}` may hold each card's copies, but is not read as its count"
