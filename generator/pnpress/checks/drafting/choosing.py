"""Chooses one statement for each thing that is counted, and says why each other one was passed over."""

from collections import defaultdict
from collections.abc import Iterable

from pnpress.checks.drafting import vocabulary
from pnpress.checks.drafting.matching import NOTHING, Matcher
from pnpress.checks.drafting.statements import LABEL_WORDS, Evidence, Statement, add_up
from pnpress.checks.drafting.subjects import Match, Subject, together
from pnpress.checks.drafting.words import PIECES, any_among, piece_of, telling

REPEATED = "another passage gives the count of these cards"
_SHARED = "several items share these cards, and the data does not tell them apart"
_MOST_UNEXPLAINED = 2


def choose(statements: list[Statement], matcher: Matcher) -> dict[Statement, Subject | str]:
    """Each statement, to what it counts or to the reason for leaving it."""
    matches = {each: matcher.match(each) for each in statements}
    matches |= _the_only_cards(matches, matcher)
    matches |= _batches(matches, matcher)
    matches |= _outside_the_list(matches, matcher)
    matches |= _sums(matches)
    matches |= _remainders(matches, matcher)
    matches |= _subtotals(matches, matcher)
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
            is_of_other_pieces = {each: not merit(each)[0] and highest[0] for each in group}
            chosen |= {each: NOTHING if is_of_other_pieces[each] else REPEATED for each in group}
            chosen[best[0]] = found[best[0]].subject
    return {statement: chosen[statement] for statement in statements}


def _are_parts(rivals: list[Statement], found: dict[Statement, Match]) -> bool:
    """Items with one name are each a part, if their adjectives or their figures and headings differ."""
    if len({found[each].unexplained for each in rivals}) > 1:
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
        listed = [each for each in found if each is statement or _are_siblings(each, statement)]
        if not any(add_up(listed, each) for each in found if each.piece == "cards"):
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
    if statement.line.section == "play":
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


def _batches(matches: dict[Statement, Match | str], matcher: Matcher) -> dict[Statement, Match | str]:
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
        if any(other.words != each.words and _are_siblings(each, other) for other in sized)
    }


def _outside_the_list(
    matches: dict[Statement, Match | str], matcher: Matcher
) -> dict[Statement, Match | str]:
    """Where there is a list of components, "3 Fish cards" under another heading are some of the Fish."""
    found = [each for each, match in matches.items() if isinstance(match, Match)]
    if not any(each.evidence == Evidence.COMPONENT for each in found):
        return {}
    return {
        each: "it is not in the list of components"
        for each in found
        if each.evidence == Evidence.ITEM and each.line.section == "unknown" and not each.parent
        if each.label and each.label[0] > each.figure.start
        if not any(
            piece_of(words) in (*PIECES, "decks") or matcher.names_cards(words)
            for words in (*each.context, *(line.words for line in each.line.above[:1]))
        )
    }


def _sure(match: Match | str) -> Subject | None:
    is_sure = isinstance(match, Match) and not match.unexplained and match.subject.per is None
    return match.subject if isinstance(match, Match) and is_sure else None


def _sums(matches: dict[Statement, Match | str]) -> dict[Statement, Match | str]:
    """A name that the data lacks stands for its parts, if the rulebook's figures for them add up to it."""
    parts: dict[Statement, list[Statement]] = defaultdict(list)
    for statement in matches:
        if statement.parent in matches and statement.parent and statement.each is None:
            parts[statement.parent].append(statement)
    sums: dict[Statement, Match | str] = {}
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


def _remainders(matches: dict[Statement, Match | str], matcher: Matcher) -> dict[Statement, Match | str]:
    """A "Main deck" beside an "Event deck", or the 52 of "52 cards plus 2 Jokers", is only the rest."""
    everything = matcher.everything("cards")
    found: dict[Statement, Match | str] = {}
    for whole in (each for each, match in matches.items() if _sure(match) == everything):
        is_main = any_among((*whole.words, *(word for each in whole.context for word in each)), {"main"})
        others = [
            subject
            for each, match in matches.items()
            if (subject := _sure(match)) and subject != everything
            if (each.line is whole.line and each.is_added and _is_next(each, whole, matches))
            or (is_main and _are_siblings(each, whole))
        ]
        if others:
            rest = matcher.all_but(others)
            found[whole] = Match(rest) if rest else "it leaves out some of the cards"
    return found


def _subtotals(matches: dict[Statement, Match | str], matcher: Matcher) -> dict[Statement, Match | str]:
    """Outside the list of components, a "Total" is of the rows that add up to it, and not of the game."""
    everything = matcher.everything("cards")
    found: dict[Statement, Match | str] = {}
    for total in (each for each, match in matches.items() if _sure(match) == everything):
        if total.evidence != Evidence.ITEM or not any_among(total.words, vocabulary.TOTALS):
            continue
        rows = [
            each for each in matches if each.figure.start < total.figure.start and _are_siblings(each, total)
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


def _are_siblings(one: Statement, other: Statement) -> bool:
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
