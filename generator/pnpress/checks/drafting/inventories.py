"""A second look at the figures that got no check, starting from the names in the data.

The wording may not say that a passage counts cards. But one that puts a figure to most of the names in a
column is a list of them, and so is "40 Fish cards" if nothing else counts the Fish.
"""

from collections import Counter, defaultdict
from collections.abc import Iterator

from pnpress.checks.drafting import labels, vocabulary
from pnpress.checks.drafting.counted.deck_words import DeckWords
from pnpress.checks.drafting.counted.subjects import Match, Subject, Value
from pnpress.checks.drafting.counted.values import values_among
from pnpress.checks.drafting.exact_items import expansions_by_name, items_by_name
from pnpress.checks.drafting.file_names import beside_file_names
from pnpress.checks.drafting.matching import Matcher
from pnpress.checks.drafting.stated.lines import Line
from pnpress.checks.drafting.stated.sentences.passing import is_under_an_order
from pnpress.checks.drafting.stated.statements import LABEL_WORDS, Evidence, Statement, add_up, in_order
from pnpress.checks.drafting.together.siblings import sure_subject
from pnpress.checks.drafting.words import any_among, piece_of, telling, within

_FEWEST_LISTED = 3
_MOST_OTHER_WORDS = 3
_LONGEST_RECIPE = 5


def by_the_datas_names(
    candidates: list[Statement], settled: dict[Statement, Subject | str], lines: list[Line], matcher: Matcher
) -> dict[Statement, Subject]:
    """The `settled` statements have a check, or a reason against one. Their cards get no check here."""
    read = {each.figure.start for each in (*settled, *candidates) if each.evidence > Evidence.BARE}
    candidates = [each for each in candidates if _may_count_cards(each, matcher)]
    shares = [each for each in candidates if each.each is not None]
    candidates = [each for each in candidates if each.each is None]
    counted = [each for each, subject in settled.items() if isinstance(subject, Subject)]
    subjects = (
        subject if isinstance(subject, Subject) else sure_subject(matcher.match(each))
        for each, subject in settled.items()
    )
    taken = {_cards_in(subject, matcher) for subject in subjects if subject}
    entries = in_order([*candidates, *counted])
    found: dict[Statement, Subject] = {}
    figures = {each.figure.start for each in settled}
    for statement, subject in (
        *_inventories(entries, matcher),
        *_named_masses(candidates, matcher),
        *_the_total(candidates, counted, matcher),
        *_large_shares(shares, matcher),
        *items_by_name(lines, counted, read, matcher),
        *expansions_by_name(lines, matcher),
        *beside_file_names(lines, matcher),
    ):
        if statement.figure.start not in figures and (cards := _cards_in(subject, matcher)) not in taken:
            taken.add(cards)
            figures.add(statement.figure.start)
            found[statement] = subject
    return found


def _cards_in(subject: Subject, matcher: Matcher) -> object:
    return subject.per, tuple((name, matcher.decks[name].rows_of(subject.values)) for name in subject.decks)


def _may_count_cards(statement: Statement, matcher: Matcher) -> bool:
    return (
        statement.is_one_figure
        and statement.piece in (None, "cards")
        and not is_under_an_order(statement.line)
        and not any_among(statement.words, vocabulary.SPARES, vocabulary.NEGATIONS)
        and not _is_among_spares(statement.line)
        and not labels.is_multiplied(statement, matcher.document, matcher.box.card_names)
    )


def _is_among_spares(line: Line) -> bool:
    return any(any_among(each.words, vocabulary.SPARES) for each in (line, *line.above[:2]))


def _inventories(statements: list[Statement], matcher: Matcher) -> Iterator[tuple[Statement, Subject]]:
    passages: dict[object, list[Statement]] = defaultdict(list)
    for each in filter(_is_an_entry, statements):
        passages[_passage_of(each.line), each.parent].append(each)
    for items in passages.values():
        if not (among := _among(items[0].parent, matcher)):
            continue
        readings = [(name, named) for name in among.decks for named in _by_column(items, matcher.decks[name])]
        most = max((len(named) for _, named in readings), default=0)
        best = [(name, named) for name, named in readings if len(named) == most]
        # Where two decks or columns have the names, they must be of the same cards.
        meanings = {
            (name, *(matcher.decks[name].rows_of([each]) for each in named.values())) for name, named in best
        }
        for name, named in best[:1] if len(meanings) == 1 else ():
            for item, value in named.items():
                inherited = (each for each in among.values if each.header != value.header)
                is_exact = within(telling(item.words), value.words)
                yield item, Subject((name,), (*inherited, value), near_name="" if is_exact else value.text)


def _among(whole: Statement | None, matcher: Matcher) -> Subject | None:
    """The cards that a list is of. None if it is under a name that the data lacks."""
    subject = sure_subject(matcher.match(whole)) if whole and whole.value else None
    is_of_all = whole is None or labels.is_nameless(whole)
    return subject or (matcher.box.everything("cards") if is_of_all else None)


def _passage_of(line: Line) -> object:
    """A paragraph, or all the items under one heading."""
    is_an_item = line.marker or len(line.cells) > 1 or len(line.words) < LABEL_WORDS
    return next((each for each in line.above if each.level), None) if is_an_item else line


def _is_an_entry(statement: Statement) -> bool:
    """In "Cod: 3" the figure may be the card's worth, and during play "3 Cod" may be a price."""
    is_in_play = statement.line.section == "play" and (statement.is_few or statement.piece is None)
    is_a_price = statement.is_few and len(statement.line.cells) > 1 and not statement.is_marked
    is_a_count = statement.figure_leads or statement.is_marked
    return is_a_count and not (is_in_play or is_a_price) and statement.each is None


def _by_column(items: list[Statement], deck: DeckWords) -> Iterator[dict[Statement, Value]]:
    """For each column of which the items name most values, each item with the one that it names."""
    columns: dict[str, dict[Statement, Value]] = defaultdict(dict)
    for item in items:
        words = telling(item.words)
        for value in values_among(deck, words) or values_among(deck, telling(item.remark)):
            # Only its own words can show that "20 Wood logs" would be cards.
            if len(words) - len(value.words) <= _MOST_OTHER_WORDS * item.is_marked:
                columns[value.header].setdefault(item, value)
    for header, named in columns.items():
        uses = Counter(named.values())
        are_once = max(uses.values()) == 1
        is_most = len(uses) >= max(_FEWEST_LISTED, len(deck.values_of(header)) / 2)
        if (
            are_once
            and is_most
            and not (_may_be_a_recipe(list(named)) or _are_their_own_figures(named, deck))
        ):
            yield named


def _may_be_a_recipe(items: list[Statement]) -> bool:
    """A few each of a few things are a price or a hand, unless their heading says that they are cards."""
    heading = next((each.words for each in items[0].line.above if each.is_title), ())
    lead_in = next((each.words for each in items[0].line.above), ())
    if any_among((*heading, *lead_in), vocabulary.WORTH):
        return True
    is_a_list_of_cards = piece_of(heading) == "cards" and items[0].line is not items[1].line
    are_few = 2 * sum(each.is_few for each in items) > len(items) and len(items) <= _LONGEST_RECIPE
    return are_few and not is_a_list_of_cards


def _are_their_own_figures(named: dict[Statement, Value], deck: DeckWords) -> bool:
    """As in "1 Guard, 2 Priest, 3 Baron", where the figures run in order or are printed on the cards."""
    figures = [int(each.value) for each in named]
    if figures == list(range(figures[0], figures[0] + len(figures))):
        return True
    cards = deck.deck.cards
    return any(
        all(
            cards[row].fields[column] == item.value
            for item, value in named.items()
            for row in deck.rows_of([value])
        )
        for column in (*deck.deck.stats, *filter(None, [deck.deck.roles.get("cost")]))
    )


def _named_masses(candidates: list[Statement], matcher: Matcher) -> Iterator[tuple[Statement, Subject]]:
    """More cards of one name than a hand holds, where every such passage gives the same figure."""
    passages: dict[Subject, list[Statement]] = defaultdict(list)
    for each in candidates:
        is_a_mass = each.piece == "cards" and not each.is_few and not labels.is_nameless(each)
        is_a_rule = (
            each.line.section == "play" or len(each.line.cells) > 1 or labels.is_about_worth(each.line)
        )
        if is_a_mass and not is_a_rule and (subject := sure_subject(matcher.match(each))):
            passages[subject].append(each)
    for subject, own in passages.items():
        if len({each.value for each in own}) == 1:
            yield own[0], subject


def _large_shares(shares: list[Statement], matcher: Matcher) -> Iterator[tuple[Statement, Subject]]:
    """In a section about the cards, "11 cards in each suit" is how many there are."""
    for each in shares:
        is_of_a_kind = any_among((each.each or ())[:1], vocabulary.KINDS - vocabulary.DECKS)
        is_of_the_deck = each.line.section in ("components", "cards") and not labels.is_about_worth(each.line)
        if is_of_a_kind and is_of_the_deck and each.piece == "cards" and not each.is_few:
            match = matcher.match(each)
            if isinstance(match, Match) and not match.unexplained:
                yield each, match.subject


def _the_total(
    candidates: list[Statement], counted: list[Statement], matcher: Matcher
) -> Iterator[tuple[Statement, Subject]]:
    """The rulebook's greatest number of cards is all of them, if it names none in particular.

    In a game of several decks, the rulebook's figures for those must add up to it.
    """
    everything = matcher.box.everything("cards")
    by_subject = {sure_subject(matcher.match(each)): each for each in counted}
    wholes = [by_subject.get(Subject((name,))) for name in everything.decks]
    of_each_deck = list(filter(None, wholes)) if all(wholes) else []
    of_cards = [*(each for each in candidates if each.piece == "cards"), *counted]
    greatest = max((int(each.value) for each in of_cards), default=0)
    for each in candidates:
        is_the_greatest = each.piece == "cards" and each.is_many and int(each.value) == greatest
        is_of_all = len(everything.decks) == 1 or add_up(of_each_deck, each)
        if is_the_greatest and labels.is_nameless(each) and is_of_all:
            yield each, matcher.box.cards_alone(everything)
