"""Makes the `Box` that a model plays with, from a game or from the record of an earlier version."""

from __future__ import annotations

import itertools
from collections.abc import Iterator, Mapping
from typing import TYPE_CHECKING

from pnpress.core.findings import GameError, Place
from pnpress.expr.values import as_span, figure, show, typed
from pnpress.game.model import Deck, Game
from pnpress.game.tables import load_tables
from pnpress.playtest.box import Box, Card

if TYPE_CHECKING:
    from pnpress.changes.manifest import DeckRecord, Manifest
    from pnpress.game.lookups import Lookup


def box_of_game(game: Game) -> Box:
    tables = {name: (table.keys, _rows(table)) for name, table in load_tables(game).items()}
    return Box(_decks(game.decks), _figures(game.spec.figures), tables)


def box_of_manifest(manifest: Manifest) -> Box:
    tables = {name: (table.keys, table.rows) for name, table in manifest.tables.items()}
    return Box(_decks(manifest.decks), _figures(manifest.figures), tables)


def _figures(figures: Mapping[str, str]) -> dict[str, object]:
    # A manifest writes a range with a dash, which `figure` would leave as text.
    return {name: ("–" in text and as_span(text)) or figure(text) for name, text in figures.items()}


def _rows(table: Lookup) -> list[dict[str, str]] | None:
    try:
        return [{name: show(cell) for name, cell in row.items()} for row in table]
    except GameError:
        return None


def _decks(decks: Mapping[str, Deck | DeckRecord]) -> dict[str, tuple[Card, ...]]:
    indexes = itertools.count()
    return {name: tuple(_cards(name, deck, indexes)) for name, deck in decks.items()}


def _cards(name: str, deck: Deck | DeckRecord, indexes: Iterator[int]) -> Iterator[Card]:
    places = {card.id: deck.place(card) for card in deck.cards} if isinstance(deck, Deck) else {}
    for card in deck.cards:
        if card.count:
            cells = {column: typed(cell) for column, cell in card.fields.items()}
            cells = {role: cells.get(column, "") for role, column in deck.roles.items()} | cells
            yield Card(
                name, card.id, card.name, card.count, cells, places.get(card.id, Place()), next(indexes)
            )
