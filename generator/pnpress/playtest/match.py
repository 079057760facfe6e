"""One simulated game: what a model plays with, and where it records what happened."""

import math
from collections.abc import Collection, Iterable, Mapping, Sequence
from random import Random
from typing import Any

from pnpress.core.findings import suggest
from pnpress.playtest.box import Box, Card, copies

MOST_TURNS = 10_000


class TooManyTurns(BaseException):
    """Stops a simulated game that does not end.

    Not an `Exception`, so that a model's own `except Exception` cannot hide it.
    """


class Pile:
    """A face-down pile with its discards. `cards` and `discards` are lists, each with its top card last."""

    def __init__(self, cards: list[Card], random: Random) -> None:
        random.shuffle(cards)
        self.cards = cards
        self.discards: list[Card] = []
        self.first_order = cards[::-1]
        self.drawn = 0
        self._random = random

    def __len__(self) -> int:
        return len(self.cards)

    def draw(self, amount: int = 1) -> list[Card]:
        """The top cards. An empty pile is remade from its discards; with neither, fewer cards are drawn."""
        drawn: list[Card] = []
        while len(drawn) < amount and (self.cards or self.discards):
            if not self.cards:
                self.cards += self.discards
                self.discards.clear()
                self.shuffle()
            drawn.append(self.cards.pop())
        self.drawn += len(drawn)
        return drawn

    def discard(self, *cards: Card) -> None:
        self.discards += cards

    def shuffle(self) -> None:
        self._random.shuffle(self.cards)


class Match:
    """What a model's `play` is given. Seats are numbered from 0 here, and from 1 in reports."""

    def __init__(
        self,
        box: Box,
        *,
        players: int,
        seed: int,
        outcomes: Sequence[str],
        options: Mapping[str, str] = {},
        prepared: Any = None,
    ) -> None:
        self.box = box
        self.players = players
        self.options = options
        self.prepared = prepared
        """What the model's `prepare` returned, if it has one."""
        self.random = Random(seed)
        self.turns = 0
        self.outcome: str | None = None
        self.winners: frozenset[int] = frozenset()
        self.measures: dict[str, float] = {}
        self.piles: list[Pile] = []
        self.plays: set[tuple[int, int | None]] = set()
        """Each card that was played, by its index, with the seat that played it."""
        self._outcomes = outcomes

    def pile(self, deck: str, *, without: Collection[str] = ()) -> Pile:
        """Every copy of a deck's cards, shuffled, except those whose ids are in `without`."""
        cards = self.box.cards(deck)
        left_out = {without} if isinstance(without, str) else set(without)
        if left_out and (unknown := left_out - {card.id for card in cards}):
            name = min(unknown)
            raise ValueError(f"`{deck}` has no card `{name}`; {suggest(name, (card.id for card in cards))}")
        self.piles.append(Pile(copies(card for card in cards if card.id not in left_out), self.random))
        return self.piles[-1]

    def roll(self, sides: int = 6, dice: int = 1) -> int:
        """The total of some dice."""
        return sum(self.random.randint(1, sides) for _ in range(dice))

    def turn(self) -> int:
        """Starts the next turn, round or day, and gives its number. Their count is the game's length."""
        self.turns += 1
        if self.turns > MOST_TURNS:
            raise TooManyTurns
        return self.turns

    def played(self, card: Card, seat: int | None = None) -> None:
        """Records that a card was used, and by whom if it was one player's."""
        if seat is not None and not 0 <= seat < self.players:
            raise self._no_seat(seat)
        self.plays.add((card.index, seat))

    def measure(self, name: str, amount: float = 1) -> None:
        """Adds to a running total, which is reported as an average over all games."""
        if not isinstance(name, str) or not math.isfinite(amount):
            raise ValueError(f"a measure needs a name and a finite number, not {name!r} and {amount!r}")
        self.measures[name] = self.measures.get(name, 0) + amount

    def end(self, outcome: str, winners: Iterable[int] = ()) -> None:
        """Records how the game ended, as one of the model's OUTCOMES, and which seats won."""
        if self.outcome is not None:
            raise ValueError(f"the game has already ended, as `{self.outcome}`; return after `match.end`")
        if outcome not in self._outcomes:
            raise ValueError(f"`{outcome}` is not in OUTCOMES; {suggest(str(outcome), self._outcomes)}")
        self.outcome, self.winners = outcome, frozenset(winners)
        for seat in self.winners:
            if seat not in range(self.players):
                raise self._no_seat(seat)

    def _no_seat(self, seat: object) -> ValueError:
        return ValueError(f"there is no seat {seat!r}: seats run from 0 to {self.players - 1}")
