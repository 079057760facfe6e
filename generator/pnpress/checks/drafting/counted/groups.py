"""Finds the column whose values a share such as "15 per guild" is for each of."""

from pnpress.checks.drafting import vocabulary
from pnpress.checks.drafting.counted.deck_words import DeckWords
from pnpress.checks.drafting.counted.subjects import Subject
from pnpress.checks.drafting.counted.values import values_among
from pnpress.checks.drafting.words import Words, any_among, has_word, less_figures, telling


def column_of_groups(deck: DeckWords, subject: Subject, each: Words, label: Words) -> str | None:
    """`each` are the words after "per", or the colours of "2 each in red and blue". `label` comes before."""
    # "1 each" is for each player, but "1 of each" and "1 per kind" are of the cards.
    is_of_each = [word.text for word in label] in (["of"], ["de"]) or any_among(each, vocabulary.A_DESIGN)
    each = tuple(word for word in less_figures(each) if word.text not in ("of", "in"))
    if column := deck.column_for(each[:2]):
        return column
    if any_among(each[:1], vocabulary.COLOURS):
        return next((value.header for value in values_among(deck, each[:1])), None)
    if not subject.values and (not each or any_among(each[:2], vocabulary.GROUPS)):
        column = deck.column_of_players()
    is_bare = all(word.among(vocabulary.A_DESIGN) for word in telling(each))
    if not column and is_bare and {"name", "count"} <= set(deck.deck.roles):
        is_of_names = has_word(label, {"copies"}) or (is_of_each and _only_names_differ(deck, subject))
        column = deck.deck.roles["name"] if is_of_names else None
    return column


def _only_names_differ(deck: DeckWords, subject: Subject) -> bool:
    """Whether "4 of each" can only mean of each card, since these have no colours or other kinds."""
    cards = [deck.deck.cards[row] for row in deck.rows_of(subject.values)]
    kinds = (name for name, words in deck.columns.items() if any_among(words, vocabulary.KINDS))
    columns = ([card.fields[name] for card in cards] for name in {*kinds, *deck.deck.stats})
    are_sorted = any(len(set(cells)) > 1 and not "".join(cells).isdecimal() for cells in columns)
    return bool(subject.values) and len({card.name for card in cards}) == len(cards) and not are_sorted
