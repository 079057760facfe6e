"""Which rows of the game an expression read, so that a mismatch can point at the data."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field

from pnpress.core.findings import GameError, Place
from pnpress.expr.expressions import Expression, Scope, normalise
from pnpress.expr.functions import FUNCTIONS
from pnpress.expr.selection import Selection
from pnpress.expr.values import Row
from pnpress.game.lookups import Table
from pnpress.game.model import Game

_COUNTING = ("count", "designs", "cards", "total", "average", "values")


@dataclass
class Trace:
    """Places, in the order that they were read."""

    cards: list[Place] = field(default_factory=list)
    rows: list[Place] = field(default_factory=list)
    """Of tables, where a key was looked up."""
    names: list[Place] = field(default_factory=list)
    """Figures, and whole tables and decks."""
    walked: list[Place] = field(default_factory=list)
    """Every row of the tables that were gone through from the top."""
    counted: set[tuple[str, str]] = field(default_factory=set)
    """The deck and id of each card whose copies were added up."""

    @property
    def places(self) -> list[Place]:
        """The most exact first."""
        return list(dict.fromkeys(self.cards or self.rows or self.names))


def trace(game: Game, expression: Expression, scope: Scope) -> Trace:
    watched = _WatchedScope(game, scope)
    with suppress(GameError):
        expression.evaluate(watched)
    return watched.trace


class _WatchedScope(Mapping[str, object]):
    def __init__(self, game: Game, scope: Scope) -> None:
        self._game, self._scope = game, scope
        self.trace = Trace()
        sections = ("figures", "tables", "formulas")
        self._written = {
            normalise(name): (part, name) for part in sections for name in getattr(game.spec, part)
        }

    def __iter__(self) -> Iterator[str]:
        return iter(self._scope)

    def __len__(self) -> int:
        return len(self._scope)

    def __contains__(self, name: object) -> bool:
        return name in self._scope

    def __getitem__(self, name: str) -> object:
        value = self._scope[name]
        if name in (*_COUNTING, "card") and value is FUNCTIONS[name]:
            return self._watch(name)
        if isinstance(value, Selection):
            deck = self._game.decks[str(value)]
            self.trace.names.append(Place(deck.file, sheet=deck.sheet))
        elif name in self._written:
            self.trace.names.append(self._game.place(*self._written[name]))
        elif name == "players" and self._game.spec.players and not isinstance(value, int):
            self.trace.names.append(self._game.place("players"))
        return _WatchedTable(self._game, value.name, self.trace) if isinstance(value, Table) else value

    def _watch(self, name: str) -> Callable[..., object]:
        def call(*arguments: object, **filters: object) -> object:
            result = FUNCTIONS[name](*arguments, **filters)
            if isinstance(selection := arguments[0], Selection):
                ids = (
                    {str(result["id"])}
                    if isinstance(result, Row)
                    else selection.where(filters.items()).counts()
                )
                deck = self._game.decks[str(selection)]
                column = "count" if name == "count" and "count" in deck.roles else None
                if name == "count":
                    self.trace.counted.update((deck.name, each) for each in ids)
                # In `count(cards(...), ...)` the outer call narrows the inner one.
                if name != "card" and len(selection) < len(deck.cards):
                    self.trace.cards = [place for place in self.trace.cards if place.column]
                self.trace.cards += [deck.place(card, column) for card in deck.cards if card.id in ids]
            return result

        return call


class _WatchedTable(Table):
    def __init__(self, game: Game, name: str, seen: Trace) -> None:
        super().__init__(game, name)
        self._seen = seen
        self._places = [game.place("tables", name, "rows", number) for number in range(len(self.rows))]

    def __iter__(self) -> Iterator[Row]:
        self._seen.walked += self._places
        return super().__iter__()

    def _find(self, keys: Sequence[object]) -> Row:
        row = super()._find(keys)
        self._seen.rows.append(self._places[self.rows.index(row)])
        return row
