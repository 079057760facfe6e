"""A deck as expressions see it: cards that can be picked out by their columns and counted."""

from __future__ import annotations

import operator
import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import TYPE_CHECKING

from pnpress.core.findings import GameError, Rule, suggest
from pnpress.expr.values import (
    Row,
    Span,
    as_number,
    as_span,
    fault,
    match_key,
    normalise,
    show,
    spend,
    typed,
    unknown,
)
from pnpress.expr.word_search import finder, words_in

if TYPE_CHECKING:
    from pnpress.game.model import Card, Deck

UNKNOWN_VALUE = Rule(
    "unknown-value",
    "error",
    "An expression looks for a value that no card has, and that is not listed under `types` or `allowed`. "
    "It is usually misspelt.",
)
_COMPARISON = re.compile(r"\s*(<=|>=|!=|<|>)\s*(.*)", re.DOTALL)
_CONTAINS = re.compile(r"\s*(!?)~\s*(.*)", re.DOTALL)
_ORDERINGS = {"<": operator.lt, "<=": operator.le, ">": operator.gt, ">=": operator.ge}
_LETTERS_IN_A_STEP = 50
_ALWAYS = ("id", "name", "count")


class Selection:
    """Some or all of a deck's designs. Its state is private, because templates can reach this object."""

    def __init__(self, deck: Deck, positions: Sequence[int] | None = None, whole: Selection | None = None):
        self._deck = deck
        self._positions = range(len(deck.cards)) if positions is None else positions
        self._whole: Selection = self if whole is None else whole
        self._indexes: dict[str, dict[object, list[int]]] = {}
        self._narrowed: dict[str, Selection] = {}
        self._copies: int | None = None
        self._columns = {normalise(column): column for column in deck.columns}
        self._columns = {**{name: name for name in _ALWAYS}, **self._columns, **deck.roles}

    def __iter__(self) -> Iterator[Row]:
        spend(len(self) * len(self._columns) // 4)
        return (self._row(self._deck.cards[position]) for position in self._positions)

    def __len__(self) -> int:
        return len(self._positions)

    def __contains__(self, wanted: object) -> bool:
        return bool(self._named(wanted))

    def __str__(self) -> str:
        return self._deck.name

    def copies(self) -> int:
        if self._copies is None:
            self._copies = sum(self._deck.cards[position].count for position in self._positions)
        return self._copies

    def counts(self) -> dict[str, int]:
        """Each design's id, to its copies."""
        spend(len(self))
        return {(card := self._deck.cards[position]).id: card.count for position in self._positions}

    def cells(self, column: str) -> list[tuple[object, int]]:
        """Each design's value in a column, with its copies."""
        spend(len(self))
        name, cards = self._column(column), (self._deck.cards[position] for position in self._positions)
        return [(typed(self._cell(card, name)), card.count) for card in cards]

    def card(self, wanted: object) -> Row:
        """The one design with this id, or else this name."""
        found = [self._deck.cards[position] for position in self._named(wanted)]
        if not found:
            raise unknown(f"`{self}` has no card `{show(wanted)}`", show(wanted), self.counts())
        if len(found) > 1:
            ids = ", ".join(card.id for card in found[:10])
            raise fault(f"{len(found)} cards are called `{show(wanted)}`", f"use an id: {ids}")
        return self._row(found[0])

    def where(self, filters: Iterable[tuple[str, object]]) -> Selection:
        """The designs that pass every filter: a column, and a value, list, range, `>=3` or `~word`."""
        selection = self
        for column, wanted in filters:
            # Remembered, because a layout may ask the same question for each of thousands of cards.
            key = f"{column}={wanted!r}"
            if key not in selection._narrowed:
                matching = self._whole._matching(self._column(column), wanted)
                spend(len(matching))
                kept = sorted(matching if selection is self._whole else matching & set(selection._positions))
                selection._narrowed[key] = Selection(self._deck, kept, self._whole)
            selection = selection._narrowed[key]
        return selection

    def _column(self, name: str) -> str:
        if normalise(name) not in self._columns:
            raise unknown(f"`{self}` has no column `{name}`", normalise(name), self._columns)
        return normalise(name)

    def _cell(self, card: Card, name: str) -> str:
        return str(getattr(card, name)) if name in _ALWAYS else card.fields.get(self._columns[name], "")

    def _row(self, card: Card) -> Row:
        return Row({name: typed(self._cell(card, name)) for name in self._columns})

    def _index(self, name: str) -> dict[object, list[int]]:
        if name not in self._indexes:
            index: dict[object, list[int]] = {}
            for position in self._positions:
                index.setdefault(match_key(self._cell(self._deck.cards[position], name)), []).append(position)
            self._indexes[name] = index
        return self._indexes[name]

    def _named(self, wanted: object) -> list[int]:
        key = match_key(wanted)
        return self._index("id").get(key) or self._index("name").get(key, [])

    def _matching(self, name: str, wanted: object) -> set[int]:
        index = self._index(name)
        if isinstance(wanted, list | tuple):
            return {position for value in wanted for position in self._matching(name, value)}
        if match_key(wanted) in index and not isinstance(wanted, Span):
            return set(index[match_key(wanted)])
        if isinstance(wanted, str) and wanted.startswith("==") and (spelt := self._spelt(name, wanted[2:])):
            return spelt
        if (span := as_span(wanted)) is not None:
            return self._numbers(name, span.__contains__)
        if isinstance(wanted, str) and (comparison := _COMPARISON.fullmatch(wanted)):
            sign, bound = comparison[1], as_number(comparison[2])
            if sign == "!=":
                return set(self._positions) - self._matching(name, comparison[2])
            if bound is None:
                raise fault(f"`{wanted}` does not compare with a number", "write it like `>=3`")
            return self._numbers(name, lambda number: _ORDERINGS[sign](number, bound))
        declared = self._declared(name)
        if wanted == "" or match_key(wanted) in map(match_key, declared):
            return set()
        if isinstance(wanted, str) and (contains := _CONTAINS.fullmatch(wanted)):
            having = self._containing(name, contains[2])
            return set(self._positions) - having if contains[1] else having
        present = (self._cell(self._deck.cards[positions[0]], name) for positions in index.values())
        hint = suggest(show(wanted), dict.fromkeys([*declared, *filter(None, present)]))
        raise GameError(UNKNOWN_VALUE.at(None, f"no card in `{self}` has {name} `{show(wanted)}`", hint))

    def _spelt(self, name: str, text: str) -> set[int]:
        """The cards with `+2` and not those with `2`, though the two are equal."""
        equal, typed_as = self._index(name).get(match_key(text), []), text.strip().casefold()
        spend(len(equal))
        return {at for at in equal if self._cell(self._deck.cards[at], name).strip().casefold() == typed_as}

    def _containing(self, name: str, phrase: str) -> set[int]:
        if not words_in(phrase):
            raise fault("`~` has no word after it", "write it like `~draw`")
        cells = {self._cell(self._deck.cards[same[0]], name): same for same in self._index(name).values()}
        spend(sum(1 + len(cell) // _LETTERS_IN_A_STEP for cell in cells))
        if found := {position for cell in filter(finder(phrase), cells) for position in cells[cell]}:
            return found
        hint = suggest(phrase, dict.fromkeys(word for cell in cells for word in words_in(cell)))
        if any(map(finder(f"{phrase}*"), cells)):
            hint = f"`{phrase}*` matches it with any ending"
        raise GameError(UNKNOWN_VALUE.at(None, f"no card in `{self}` has `{phrase}` in its {name}", hint))

    def _numbers(self, name: str, test: Callable[[float], bool]) -> set[int]:
        index = self._index(name)
        spend(len(index))
        numbers = [key for key in index if isinstance(key, int | float)]
        if not numbers and any(index):
            raise fault(f"the {name} column of `{self}` has no numbers to compare")
        return {position for number in numbers if test(number) for position in index[number]}

    def _declared(self, name: str) -> list[str]:
        spec, column = self._deck.spec, self._columns[name]
        declared = list(spec.types) if column == self._columns.get("type") else []
        for other, values in spec.allowed.items():
            if self._columns.get(normalise(other)) == column:
                declared += values
        return declared
