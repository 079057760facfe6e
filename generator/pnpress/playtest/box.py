"""A game's cards, figures and tables as plain data, which is all that a model sees of the game."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, NoReturn, TypeVar

from pnpress.core.findings import GameError, Place, Rule
from pnpress.expr.values import Number, Row, as_number, figure, normalise, show, unknown

UNPLAYABLE_CARD = Rule(
    "unplayable-card",
    "error",
    "The model does not know how to play one of the cards, so its results would not describe your game.",
)
_Value = TypeVar("_Value")


@dataclass(frozen=True, eq=False, slots=True)
class Card:
    """One design. Its copies in a pile are all this one object. `card["cost"]` reads a cell."""

    deck: str
    id: str
    name: str
    count: int
    cells: Mapping[str, Any] = field(repr=False)
    place: Place = field(repr=False)
    index: int = field(repr=False)
    """Its position among all of the game's designs."""

    def __hash__(self) -> int:
        # The default hash is an address, which would give a set of cards a different order in each run.
        return self.index

    def __getitem__(self, column: str) -> Any:
        """A plain number is a number, and anything else is text."""
        return _named(self.cells, column, f"the deck `{self.deck}` has no column")

    def number(self, column: str) -> Any:
        """A cell that must hold a number, such as 2 or +1. A blank is 0."""
        cell = self[column]
        number: Number | None = 0 if cell == "" else as_number(cell)
        if number is None:
            self.refuse(f"its `{column}` is `{cell}`, where the model needs a number")
        return number

    def refuse(self, why: str, hint: str | None = None) -> NoReturn:
        """Stops the simulation with an error at this card's row."""
        message = f"the model cannot play {self.name}: {why}"
        raise GameError(UNPLAYABLE_CARD.at(self.place, message, hint, card=(self.deck, self.id)))


@dataclass(frozen=True)
class Box:
    """What is in the game's box. Names may be written with hyphens, spaces or underscores."""

    _decks: Mapping[str, tuple[Card, ...]]
    _figures: Mapping[str, Any]
    _tables: Mapping[str, tuple[Sequence[str], Sequence[Mapping[str, str]] | None]]
    _looked_up: dict[tuple[object, ...], Any] = field(default_factory=dict, compare=False)

    def designs(self) -> list[Card]:
        """Every design of every deck."""
        return [card for cards in self._decks.values() for card in cards]

    def cards(self, deck: str) -> tuple[Card, ...]:
        """A deck's designs, in the order of its rows, without those that have no copies."""
        return _named(self._decks, deck, "the game has no deck")

    def figure(self, name: str) -> Any:
        return _named(self._figures, name, "the game has no figure")

    def rows(self, table: str) -> list[dict[str, Any]]:
        """Every row of a table or a formula."""
        rows = _named(self._tables, table, "the game has no table or formula")[1]
        if rows is None:
            raise ValueError(f"`{table}` cannot be worked out; `pnpress check` says why")
        return [Row({name: figure(cell) for name, cell in row.items()}) for row in rows]

    def lookup(self, table: str, *keys: object) -> Any:
        """What a table or a formula gives for its keys: a value, or a row if it has several columns."""
        if (table, *keys) not in self._looked_up:
            self._looked_up[table, *keys] = self._look_up(table, keys)
        found = self._looked_up[table, *keys]
        return Row(found) if isinstance(found, dict) else found

    def _look_up(self, table: str, keys: Sequence[object]) -> Any:
        from pnpress.game.lookups import answers, key_parts

        names = _named(self._tables, table, "the game has no table or formula")[0]
        if len(keys) != len(names):
            raise ValueError(f"`{table}` is looked up by {' and '.join(names)}")
        found = [
            {name: cell for name, cell in row.items() if name not in names}
            for row in self.rows(table)
            if all(answers(key_parts(show(row[name])), key) for name, key in zip(names, keys, strict=True))
        ]
        if len(found) != 1:
            raise LookupError(f"`{table}` has {len(found) or 'no'} rows for {show(list(keys))}")
        return next(iter(found[0].values())) if len(found[0]) == 1 else found[0]


def _named(values: Mapping[str, _Value], name: str, complaint: str) -> _Value:
    if name in values:
        return values[name]
    for known in values:
        if normalise(known) == normalise(name):
            return values[known]
    raise unknown(f"{complaint} `{name}`", name, values)


def copies(cards: Iterable[Card]) -> list[Card]:
    return [card for card in cards for _ in range(card.count)]
