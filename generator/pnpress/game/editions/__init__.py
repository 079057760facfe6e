"""Editions: one game in several languages.

`making.in_language` turns a loaded game into an `Edition`, and `making.languages_of` lists those it has.
The names here are for code that prints: each works on any `Game`, `Deck` or `Card`, translated or not.
"""

from pnpress.game.editions.model import (
    Edition,
    TranslatedCard,
    TranslatedDeck,
    card_faults,
    labels_of,
    original_of,
    printed_cells,
    printed_heading,
    printed_value,
    translated_heading,
    translated_value,
)

__all__ = [
    "Edition",
    "TranslatedCard",
    "TranslatedDeck",
    "card_faults",
    "labels_of",
    "original_of",
    "printed_cells",
    "printed_heading",
    "printed_value",
    "translated_heading",
    "translated_value",
]
