"""Finds a deck's values other than by a label's exact words."""

from dataclasses import replace

from pnpress.checks.drafting import vocabulary
from pnpress.checks.drafting.counted.deck_words import DeckWords
from pnpress.checks.drafting.counted.subjects import KIND, NAME, Value
from pnpress.checks.drafting.words import Words, any_among, less_figures, within, words_of
from pnpress.checks.rulebooks.document import Document
from pnpress.expr.values import match_key


def values_among(deck: DeckWords, words: Words) -> list[Value]:
    """Those whose every word is one of these, longest first."""
    found = (
        each for each in deck.values_with(words) if within(each.words, words) and less_figures(each.words)
    )
    return sorted(found, key=lambda each: -len(each.words))


def value_written(deck: DeckWords, literal: str) -> Value | None:
    """The cards whose name, type or face value is a figure such as +2."""
    roles, words = deck.deck.roles, words_of(literal, deck.language)
    faces = [
        name
        for name, header in deck.columns.items()
        if len(header) == 1 and any_among(header, vocabulary.FACE_VALUES)
    ]
    for column in filter(None, (roles.get("name"), roles.get("type"), *faces)):
        if cells := deck.cells.spellings_in(column).get(match_key(literal)):
            has_a_twin = deck.cells.has_a_twin(column, literal)
            listed = (
                each for each in deck.values_with(words) if (each.header, each.text) == (column, literal)
            )
            value = next(listed, Value(column, column, literal, words, NAME, has_a_twin=has_a_twin))
            return value if cells == {literal} or has_a_twin else None
    return None


def as_signed(value: Value, label: list[int], document: Document) -> Value:
    """The 2 or the +2, whichever some tokens spell, where a column has both."""
    figure = value.text.removeprefix("+")
    tokens = (document.tokens[at] for at in label if value.has_a_twin)
    if not (token := next((each for each in tokens if each.text == figure), None)):
        return value
    return replace(value, text="+" * document.text.endswith("+", 0, token.start) + figure)


def type_of_numbers(deck: DeckWords) -> Value | None:
    """The type of the cards that only have a number."""
    values = (each for header in deck.columns for each in deck.values_of(header))
    kinds = (each for each in values if each.rank <= KIND and len(each.words) == 1)
    return next((each for each in kinds if each.words[0].among(vocabulary.ONLY_NUMBERED)), None)
