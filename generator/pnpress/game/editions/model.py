"""A game in another language. Its `fields` stay original, so conditions, colours and counts are shared."""

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from pnpress.core.findings import Finding, Place
from pnpress.core.labels import Labels
from pnpress.game.model import Card, Deck, Game


@dataclass(frozen=True, slots=True, kw_only=True)
class TranslatedCard(Card):
    """A card with its translated cells.

    `marked` holds the translations too, with their styling, since that is what text layers print.
    """

    translated: Mapping[str, str]
    """Each original column that has a translation, to that translation."""
    places: Mapping[str, Place]
    """Where each translation is written."""
    faults: tuple[Finding, ...]
    """They are reported when the card is drawn, so that they stop only a build that prints it."""


@dataclass(frozen=True, slots=True, kw_only=True)
class TranslatedDeck(Deck):
    headings: Mapping[str, str]
    untranslated: Mapping[str, Finding]
    """Columns of words that have no translation at all, each with the warning to give if it is printed."""

    def place(self, card: Card, column: str | None = None) -> Place:
        """A fault in what a cell prints lies in its translation."""
        places = card.places if isinstance(card, TranslatedCard) else {}
        return places.get(self.roles.get(column or "", column or "")) or Deck.place(self, card, column)

    def public_fields(self, card: Card) -> Mapping[str, str]:
        """The cells as this edition prints them, so that `diff` ignores the other languages."""
        cells = printed_cells(card)
        return {key: cells[key] for key in Deck.public_fields(self, card) if key not in self.translations}


@dataclass(frozen=True, slots=True, kw_only=True)
class Edition(Game):
    """A `Game` whose cards and documents print a translation. `spec.language` is the edition's."""

    original: Game
    same: frozenset[str]
    """What needs no translation, in lower case."""
    sheet_files: tuple[Path, ...]
    """The translation sheets that were read."""
    missing: dict[str, Place]
    """The short texts that have no translation. A layout adds its own when it is compiled."""

    def __post_init__(self) -> None:
        self.folder.found.update(self.sheet_files)  # So that no output replaces them.


def original_of(game: Game) -> Game:
    return game.original if isinstance(game, Edition) else game


def labels_of(game: Game) -> Labels:
    """A game from before `conventions: 2` keeps English labels, so that its cards look as they did."""
    follows_language = game.modern or isinstance(game, Edition)
    return Labels(game.spec.language if follows_language else "en", game.spec.labels)


def printed_cells(card: Card) -> Mapping[str, str]:
    """A card's cells as plain text, translated where they can be."""
    return {**card.fields, **card.translated} if isinstance(card, TranslatedCard) else card.fields


def printed_value(deck: Deck, card: Card, name: str) -> str:
    """As `Deck.value`, translated where it can be."""
    translated = card.translated if isinstance(card, TranslatedCard) else {}
    return translated.get(deck.column_of(name)) or deck.value(card, name)


def printed_heading(deck: Deck, column: str) -> str:
    """As `Deck.label`, translated where it can be."""
    return deck.headings[column] if isinstance(deck, TranslatedDeck) else deck.label(column)


def card_faults(card: Card) -> tuple[Finding, ...]:
    return card.faults if isinstance(card, TranslatedCard) else ()


def translated_heading(game: Game, heading: str) -> str:
    """A column's heading. Common ones, such as Attack, have bundled translations."""
    if not isinstance(game, Edition):
        return heading
    labels = labels_of(game)
    return labels.find(heading) or labels.find(heading.capitalize()) or heading


def translated_value(game: Game, value: object) -> object:
    """A cell of a table, or an expression's result. Only the edition's own labels translate these."""
    if isinstance(game, Edition) and isinstance(value, str):
        return game.spec.labels.get(value) or value
    return value
