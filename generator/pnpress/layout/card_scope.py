"""The names that a layout can read for one card."""

from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from functools import cached_property
from operator import itemgetter
from typing import NamedTuple

from pnpress.expr.expressions import normalise, typed
from pnpress.expr.functions import FUNCTIONS
from pnpress.game.editions import printed_heading, translated_heading
from pnpress.game.model import ROLES, Card, Deck
from pnpress.layout.long_words import Breaking
from pnpress.layout.resources import Resources
from pnpress.layout.values.built_ins import Getter, listed, reserved_names, yielding_names
from pnpress.layout.values.card_parts import part_names
from pnpress.layout.values.headings import tidy_heading
from pnpress.text.markup import Span
from pnpress.text.words import Paragraphs

REMEMBERED = 400  # Results kept for a layer: enough for types and costs, but not every card's text.
LOOP_NAMES = ("index", "item", "label")
CELL_NAMES = ("cell_column", "cell_row")
"""What each cell of a grid or a track has, besides the names of a loop."""


class Continuation(NamedTuple):
    """For a text that runs over several cards: which card this is, and the words that the last one left."""

    number: int = 1
    of: int = 1
    squeeze: int = 0
    rest: Paragraphs | None = None
    layer: object = None
    breaking: tuple[tuple[object, Breaking], ...] = ()
    """The layers with a word that is too wide for them, each with where it may break."""


WHOLE = Continuation()


class Derived(NamedTuple):
    """A name that is worked out. It is the same for cards that agree on `sources`."""

    get: Getter
    sources: frozenset[str]


class DeckNames:
    """The names that a deck gives its layout. `columns` and `derived` differ by card; `fixed` do not."""

    def __init__(
        self,
        resources: Resources,
        deck: Deck,
        optional: list[str],
        lets: Iterable[str] = (),
        is_look: bool = False,
    ) -> None:
        """A bundled look must print any deck, so there the built-in names give way to none."""
        self.deck, self.game = deck, resources.game
        self.figures = {normalise(name) for name in resources.game.spec.figures}
        self.fixed: dict[str, object] = dict(resources.scope)
        self.game_names = resources.scope.keys() - FUNCTIONS.keys()
        facts = {
            "game_title": resources.game.title,
            "deck_title": deck.title,
            "piece_shape": deck.spec.shape,
            "is_landscape": deck.width > deck.height,
            "low_ink": resources.low_ink,
        }
        self._stats = [(deck.label(column), column) for column in deck.stats]
        self._extras = [(deck.label(column), column) for column in deck.extras]
        labels = {deck.label(column): column for column in reversed([*deck.columns])}
        self.column_headed = {tidy_heading(deck, label): column for label, column in labels.items()} | labels
        # Roles come last, so that `text` is whichever column plays that part.
        self.columns = {normalise(column): column for column in deck.columns} | dict(deck.roles)
        if resources.game.modern:
            # A column that is left off must not print just because its header is a role's name.
            for role in {*ROLES} - {*deck.roles, "id", "count"}:
                if deck.is_spoken_for(self.columns.get(role, "")):
                    del self.columns[role]
        # Any other name for a listed column may be taken by a role, a loop or a built-in.
        self.columns |= {listed(column): column for column in (*deck.stats, *deck.extras)}
        self.derived: dict[str, Derived] = {}
        self._by_part = {"part", "parts"}
        self.lets: dict[str, Callable[[CardScope], list[Span]]] = {}
        """Each `let`, with its emphasis."""
        self.ambiguous: set[str] = set()
        """Names of the game's own that a built-in name hides."""
        for name, (get, sources) in reserved_names(resources, deck, self._stats, self._extras).items():
            if name not in ROLES or name not in self.columns:
                self._claim(name)
                self.derived[name] = Derived(get, frozenset(sources))
        for name, value in facts.items():
            self._claim(name)
            self.fixed[name] = value
        blank = {*ROLES, *map(normalise, optional)} - {*self.columns, *self.derived}
        self.fixed |= dict.fromkeys(blank, "")
        self.blank = frozenset(blank)
        self._resources = resources
        taken = {*self.columns, *self.fixed, *map(normalise, lets)}
        # With the newer conventions, a column of this name overrides the choice in the rows that fill it.
        self._stand_ins = self.columns.pop("stand_in", deck.emoji_column) if resources.game.modern else None
        taken -= {"stand_in"} if self._stand_ins and "stand_in" not in map(normalise, lets) else set()
        yielding = yielding_names(resources, deck, self._stats, self._stand_ins)
        yielding |= part_names(resources, deck, self._stats, self._extras)
        for name, (get, sources) in yielding.items():
            if is_look:
                self._claim(name)
            if is_look or (name not in taken and not resources.icons.is_own(name)):
                self.derived[name] = Derived(get, frozenset(sources))

    @cached_property
    def card_scopes(self) -> "list[CardScope]":
        """One for each card that has copies, for working out facts about the whole deck."""
        return [CardScope(self, card) for card in self.deck.cards if card.count]

    def _obeyed(self, name: str) -> str | None:
        """The column that a built-in name takes its value from."""
        if name == "card_colour":
            return self._resources.colour_column(self.deck)
        return self._stand_ins if name == "stand_in" else None

    def _claim(self, name: str) -> None:
        """A column called `part` must not change what a bundled layout means by `part`."""
        if self.columns.pop(name, None) is not None or (name in self.fixed and name not in ROLES):
            self.ambiguous.add(name)

    def define(self, name: str, get: Getter, reads: Collection[str]) -> None:
        """A `let`."""
        sources = self.sources(reads)
        if self._by_part.intersection(reads):
            self._by_part.add(name)
        if name in self.columns:
            self._claim(name)
        self.derived[name] = Derived(get, sources)

    def alias(self, name: str, column: str | None) -> None:
        """A `let` that stands for a column, with `NAME_label` for its heading. With none, both are blank."""
        self.derived.pop(name, None)
        if column:
            self.columns[name] = column
        else:
            self.fixed[name], self.blank = "", self.blank | {name}
        self.fixed.setdefault(f"{name}_label", printed_heading(self.deck, column) if column else "")

    def sources(self, names: Iterable[str]) -> frozenset[str]:
        """The per-card values that decide these names."""
        found = [self.derived[name].sources if name in self.derived else {name} for name in names]
        return frozenset[str]().union(*found) & {*self.columns, *self.derived, *LOOP_NAMES, *CELL_NAMES}

    def differs(self, name: str) -> bool:
        """Whether the name may have another value on another face of the deck."""
        return name in self._by_part or bool(self.sources([name]))

    def shown_elsewhere(self, printed: frozenset[str], read: set[str]) -> None:
        """A column that the layout prints by name, or obeys, is not printed again as a stat or an extra."""
        shown = {self.columns.get(name) for name in printed}
        shown |= {self._obeyed(name) for name in read if name in self.derived}
        for columns in (self._stats, self._extras):
            columns[:] = [pair for pair in columns if pair[1] not in shown]


class CardScope(dict[str, object]):
    """A card's values as typed. One that is worked out appears when it is first asked for."""

    __slots__ = ("card", "cells", "continuation", "copies", "deck_names", "in_loop", "plain", "revision")

    def __init__(
        self,
        deck_names: DeckNames,
        card: Card,
        continuation: Continuation = WHOLE,
        revision: str = "",
        plain: "CardScope | None" = None,
    ) -> None:
        cells = self.cells = card.fields if plain is None else {**card.fields, **card.marked}
        super().__init__({name: cells.get(column, "") for name, column in deck_names.columns.items()})
        self.deck_names, self.card, self.revision = deck_names, card, revision
        self.continuation, self.plain = continuation, plain
        self.copies, self.in_loop = 1, False

    def original(self, role: str) -> str:
        """The untranslated cell that plays this role."""
        return "" if role in self.deck_names.blank else self.deck_names.deck.value(self.card, role)

    def unmarked(self) -> "CardScope":
        return self if self.plain is None else self.plain

    def marked(self) -> "CardScope":
        """The values to print: styled cells are written as markup. Expressions still read `plain`."""
        card = self.card
        scope = CardScope(self.deck_names, card, self.continuation, self.revision, self)
        if self.in_loop:
            label, item = self["label"], self["item"]
            column = self.deck_names.column_headed.get(str(label), "")
            heading = translated_heading(self.deck_names.game, str(label))
            scope.update(index=self["index"], label=heading, item=card.marked.get(column, item))
            scope.update({name: self[name] for name in CELL_NAMES if name in self and name not in scope})
            scope.copies, scope.in_loop = self.copies, True
        return scope

    def __missing__(self, name: str) -> object:
        derived = self.deck_names.derived.get(name)
        if derived is None:
            return self.deck_names.fixed[name]
        value = self[name] = derived.get(self)
        return value

    def looping(self, index: int, item: object, copies: int = 1) -> "CardScope":
        """The scope of one copy of a repeated layer. A labelled cell gives `label` as well."""
        label, item = item if isinstance(item, tuple) and len(item) == 2 else ("", item)
        inner = CardScope(self.deck_names, self.card, self.continuation, self.revision)
        inner.update(self, index=index, item=item, label=label)
        inner.copies, inner.in_loop = copies, True
        return inner

    def is_the_cards(self, name: str) -> bool:
        return name in self or name in self.deck_names.derived or name in self.deck_names.blank


def key_of(sources: Iterable[str]) -> Callable[[CardScope], object]:
    """Reads these names from a scope, as one value to remember a result by."""
    return itemgetter(*ordered) if (ordered := sorted(sources)) else lambda scope: ()


class Typed(Mapping[str, object]):
    """A card's scope as expressions see it, with numbers as numbers."""

    __slots__ = ("_scope",)

    def __init__(self, scope: CardScope) -> None:
        self._scope = scope

    def __getitem__(self, name: str) -> object:
        value = self._scope[name]
        return typed(value) if isinstance(value, str) and len(value) < 40 else value

    def __contains__(self, name: object) -> bool:
        names = self._scope.deck_names
        return name in self._scope or name in names.derived or name in names.fixed

    def __iter__(self) -> Iterator[str]:
        return iter({**self._scope, **self._scope.deck_names.derived, **self._scope.deck_names.fixed})

    def __len__(self) -> int:
        return sum(1 for _ in self)
