"""What the totals in a rulebook and their parts say of each other. Only its own figures are compared."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import replace

from pnpress.checks.drafting import vocabulary
from pnpress.checks.drafting.counted.subjects import Match, Subject, together
from pnpress.checks.drafting.matching import LEAVES_OUT_OTHERS, NOTHING, REPEATED, WHICH_DECK, Matcher
from pnpress.checks.drafting.stated.statements import LABEL_WORDS, Evidence, Statement, add_up
from pnpress.checks.drafting.together.gaps import (
    absent_kinds,
    left_over,
    parts_of_the_unknown,
    totals_beyond_the_data,
    totals_with_extras,
)
from pnpress.checks.drafting.together.near_names import by_near_names
from pnpress.checks.drafting.together.overlaps import without_overlaps
from pnpress.checks.drafting.together.scopes import (
    heads_of_compounds,
    only_the_numbered,
    out_of_a_wrong_heading,
    pieces_named_as_cards,
)
from pnpress.checks.drafting.together.siblings import (
    Matches,
    are_siblings,
    is_the_main_deck,
    known_parts,
    lists_of_cards,
    sure_subject,
)
from pnpress.checks.drafting.words import any_among, telling
from pnpress.checks.rulebooks.sentences import sentences_in

_LONGEST_SERIES = 20
_FEWEST_SHARING = 3


def with_wholes(matches: Matches, matcher: Matcher) -> Matches:
    """The matches, once each total has been read together with the items round it."""
    for step in (
        _batches,
        out_of_a_wrong_heading,
        only_the_numbered,
        heads_of_compounds,
        _by_a_shared_column,
        by_near_names,
        parts_of_the_unknown,
        _sums,
        pieces_named_as_cards,
        _by_members,
        _the_only_cards,
        _remainders,
        _subtotals,
        _beside_others,
        left_over,
        without_overlaps,
        _too_small,
        _echoes,
        absent_kinds,
        totals_beyond_the_data,
        totals_with_extras,
    ):
        matches = matches | step(matches, matcher)
    return matches


def _the_only_cards(matches: Matches, matcher: Matcher) -> Matches:
    """Where the box holds one kind of card and the game has one deck, they are the same, by any name."""
    everything = Match(replace(matcher.box.everything("cards"), is_by_elimination=True))
    cards = [each for each in matches if each.piece == "cards" and not any_among(each.words, vocabulary.AIDS)]
    if any(each.is_many for each in cards):
        # A lone card that the data does not name, such as a first-player card, is no second kind.
        cards = [each for each in cards if each.value != "1" or matches[each] != NOTHING]
    listed, in_a_deck = list(filter(_is_an_item_of_the_box, cards)), list(filter(_is_of_the_deck, cards))
    if not (listed or in_a_deck or any(isinstance(match, Match) for match in matches.values())):
        in_a_deck = [each for each in cards if each.is_many and each.evidence > Evidence.BARE]
    only = [each for each in listed or in_a_deck if each.each is None]
    if len(everything.subject.decks) != 1 or len({telling(each.words) for each in only}) > 1:
        return {}
    names = {telling(each.words) for each in only}
    shares = [each for each in (*listed, *in_a_deck) if each.each is not None]
    return {
        each: everything if each.each is None else matcher.for_each(everything, each.each, each)
        for each in (*only, *(each for each in shares if not only or telling(each.words) in names))
        if matches[each] == NOTHING and not any_among(each.words, vocabulary.SOME_ONLY)
    }


def _batches(matches: Matches, matcher: Matcher) -> Matches:
    """Neither of "36 small cards" and "13 large cards" is all the cards."""
    everything = matcher.box.everything("cards")
    sized = [
        each
        for each, match in matches.items()
        if sure_subject(match) == everything and any_among(each.words, vocabulary.HARMLESS)
    ]
    return {
        each: NOTHING
        for each in sized
        if any(other.words != each.words and are_siblings(each, other) for other in sized)
    }


def _by_a_shared_column(matches: Matches, matcher: Matcher) -> Matches:
    """Any column might hold one item's name by chance, but not the names of most of a list."""
    found: Matches = {}
    for items in (each for each in lists_of_cards(matches) if each[0].evidence >= Evidence.ITEM):
        if len(items) < _FEWEST_SHARING or not any(matches[each] == NOTHING for each in items):
            continue
        columns: dict[tuple[str, str], dict[Statement, Match]] = defaultdict(dict)
        for item in (each for each in items if each.is_marked or each.evidence == Evidence.COMPONENT):
            for match in matcher.by_any_column(item):
                columns[match.subject.decks[0], match.subject.values[0].header][item] = match
        shared = [each for each in columns.values() if len(each) >= max(_FEWEST_SHARING, 0.7 * len(items))]
        if len(shared) == 1 or (shared and sum(len(each) == len(items) for each in shared) == 1):
            found |= {item: match for item, match in max(shared, key=len).items() if matches[item] == NOTHING}
    return found


def _sums(matches: Matches, matcher: Matcher) -> Matches:
    """A name that the data lacks stands for its parts, if the rulebook's figures for them add up to it."""
    parts: dict[Statement, list[Statement]] = defaultdict(list)
    for statement in matches:
        if statement.parent in matches and statement.parent and statement.each is None:
            parts[statement.parent].append(statement)
    sums: Matches = {}
    # "Level 1" and "Level 2" may be the parts of an item that they are not listed below.
    in_the_box = [each for each in matches if each.evidence == Evidence.COMPONENT]
    series = [each for each in in_the_box if any_among(each.words, vocabulary.NUMBERED)][:_LONGEST_SERIES]
    for whole in (each for each in in_the_box if each.piece == "cards" and matches[each] == NOTHING):
        parts[whole] = parts[whole] or series
    for whole, own in parts.items():
        match = matches[whole]
        is_unnamed = bool(match.unexplained) if isinstance(match, Match) else match in (NOTHING, WHICH_DECK)
        known = {each: subject for each in own if (subject := sure_subject(matches[each]))}
        if (
            is_unnamed
            and whole.each is None
            and add_up(list(known), whole)
            and (subject := together(list(known.values())))
        ):
            is_all = len(subject.decks) == 1 and matcher.box.are_all_the_cards([subject])
            sums[whole] = Match(matcher.box.everything("cards") if is_all else subject)
    return sums


def _by_members(matches: Matches, matcher: Matcher) -> Matches:
    """The Attack of "12 Attack cards (Slash, Stab)" need not be in the data, if its members are."""
    unnamed = (each for each, match in matches.items() if match == NOTHING and each.piece == "cards")
    return {
        each: Match(subject)
        for each in unnamed
        if each.each is None and not any_among(each.words, vocabulary.SOME_ONLY, vocabulary.AIDS)
        if (subject := matcher.by_members(each))
    }


def _beside_others(matches: Matches, matcher: Matcher) -> Matches:
    """The plain "44 cards" of a list that also has "2 Role cards" are the cards other than those."""
    everything = matcher.box.everything("cards")
    found: Matches = {}
    for items in lists_of_cards(matches):
        wholes = (each for each in items if sure_subject(matches[each]) == everything)
        if not (whole := next((each for each in wholes if _is_a_plain_item(each, matches[each])), None)):
            continue
        beside = [each for each in items if are_siblings(each, whole)]
        known = known_parts(beside, matches, everything)
        by_column: dict[str, list[Statement]] = defaultdict(list)
        for each, subject in known.items():
            by_column[subject.values[-1].header if subject.values else ""].append(each)
        if not known or any(add_up(parts, whole) for parts in (beside, list(known), *by_column.values())):
            continue
        rest = matcher.box.all_but(list(known.values()))
        has_parts = any(each.parent is whole and telling(each.words) for each in matches)
        # Items that make up most of the figure may be its parts, with some missing or wrong.
        is_most = 1 / 2 <= sum(int(each.value) for each in known) / max(int(whole.value), 1) < 1
        if rest and (has_parts or is_the_main_deck(rest, matcher) or not is_most):
            found[whole] = Match(rest)
        elif rest or not is_most:
            found[whole] = LEAVES_OUT_OTHERS
    return found


def _is_a_plain_item(statement: Statement, match: Match | str) -> bool:
    """Whether it is in the list of components, and nothing marks it as the total of the other items."""
    line = statement.line
    is_a_total = line.leads_in or any_among(line.words, vocabulary.TOTALS)
    is_an_item = statement.evidence == Evidence.COMPONENT and bool(line.marker) and not statement.parent
    return is_an_item and not is_a_total and not (isinstance(match, Match) and match.names_deck)


def _too_small(matches: Matches, matcher: Matcher) -> Matches:
    """A figure is not that of all the cards if the list of components gives a greater one for some."""
    everything = matcher.box.everything("cards")
    in_the_box = [each for each in matches if each.evidence == Evidence.COMPONENT]
    most = max((int(each.value) for each in known_parts(in_the_box, matches, everything)), default=0)
    return {
        each: "the list of components has more cards than this"
        for each, match in matches.items()
        if sure_subject(match) == everything and (each.evidence < Evidence.COMPONENT or not each.parent)
        if int(each.value) < most
    }


def _echoes(matches: Matches, matcher: Matcher) -> Matches:
    """After "16 game cards" and "4 reference cards", a plain "16 cards" means the first again."""
    everything = matcher.box.everything("cards")
    listed = [each for each in matches if each.evidence >= Evidence.ITEM and each.piece == "cards"]
    wholes = {each.parent for each in matches}
    figures = {each.value for each in known_parts(listed, matches, everything)}
    return {
        each: REPEATED
        for each, match in matches.items()
        if sure_subject(match) == everything and each.evidence < Evidence.COMPONENT and each.value in figures
        if not (isinstance(match, Match) and match.names_deck) and each not in wholes
    }


def _remainders(matches: Matches, matcher: Matcher) -> Matches:
    """A "Main deck" beside an "Event deck", or the 52 of "52 cards plus 2 Jokers", is only the rest."""
    everything = matcher.box.everything("cards")
    found: Matches = {}
    for whole in (each for each, match in matches.items() if sure_subject(match) == everything):
        is_main = any_among((*whole.words, *(word for each in whole.context for word in each)), {"main"})
        others = [
            subject
            for each, match in matches.items()
            if (subject := sure_subject(match)) and subject != everything
            if (each.line is whole.line and each.is_added and _is_next(each, whole, matches, matcher))
            or (is_main and are_siblings(each, whole))
        ]
        others += filter(None, [matcher.left_out(whole)])
        unnamed = tuple(deck for deck in everything.decks if matcher.decks[deck].is_unnamed)
        if is_main and not others and len(unnamed) == 1:
            found[whole] = Match(Subject(unnamed))
        if others:
            rest = matcher.box.all_but(others)
            found[whole] = Match(rest) if rest else "it leaves out some of the cards"
    return found


def _subtotals(matches: Matches, matcher: Matcher) -> Matches:
    """Outside the list of components, a "Total" is of the rows that add up to it, and not of the game."""
    everything = matcher.box.everything("cards")
    found: Matches = {}
    for total in (each for each, match in matches.items() if sure_subject(match) == everything):
        if total.evidence != Evidence.ITEM or not any_among(total.words, vocabulary.TOTALS):
            continue
        rows = [
            each for each in matches if each.figure.start < total.figure.start and are_siblings(each, total)
        ]
        known = [subject for each in rows if (subject := sure_subject(matches[each]))]
        decks = {deck for subject in known for deck in subject.decks}
        is_general = total.line.section == "cards" or not total.line.above[1:]
        if add_up(rows, total) and not (is_general and decks in (set(), set(everything.decks))):
            subject = together(known) if len(known) == len(rows) else None
            found[total] = Match(subject) if subject else NOTHING
    return found


def _is_next(
    statement: Statement, whole: Statement, statements: Iterable[Statement], matcher: Matcher
) -> bool:
    """As the 2 of "52 cards + 2" and of "52 cards (+ 2)" is, but not that of "54 cards (52 + 2)".

    What is added to some other count, or in another sentence, takes nothing from the whole.
    """
    between = range(whole.figure.start, statement.figure.start + 1)
    if not between or len(list(sentences_in(matcher.document.tokens, between))) != 1:
        return False
    if statement.parent is not whole:
        others = (
            each for each in statements if each.figure.start in between[1:] and each.parent is whole.parent
        )
        return statement.parent is whole.parent and all(each.is_added for each in others)
    return not any(each.parent is whole and each.figure.start < statement.figure.start for each in statements)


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
    is_held &= statement.evidence == Evidence.SENTENCE and statement.value != "1"
    # A README may open with "A deck of 54 prompt cards".
    opening = statement.line.words[:4]
    is_the_opening = [word.text for word in opening[::2]] == ["a", "of"] and len(statement.line.above) < 2
    is_the_opening = (
        is_the_opening and opening[1].among(vocabulary.DECKS) and opening[-1].text == statement.value
    )
    return (is_held or is_the_opening) and statement.parent is None
