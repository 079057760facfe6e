"""What one player can see. A bot is given a `View`, and never the `Table`."""

from collections.abc import Iterator
from contextlib import contextmanager

from .cards import Design
from .table import Player, Table, require


class View:
    def __init__(self, table: Table, me: Player) -> None:
        self._table = table
        self.me = me
        self.random, self.seats, self.today = table.random, table.seats, table.today
        self.first_scenario, self.patient_zero = table.first_scenario, table.patient_zero
        self.survivors, self.zombies = table.survivors, table.zombies
        self.beside, self.neighbours = table.beside, table.neighbours

    @property
    def day(self) -> int:
        return self._table.match.turns

    @property
    def days_left(self) -> int | None:
        """After today. The second scenario has no last Day."""
        return self._table.days_left

    @property
    def is_traitor(self) -> bool:
        return any(card.type == "Red" for card in self._table.hidden.get(self.me, ()))

    @property
    def is_loyal(self) -> bool:
        """Whether a hidden card put this player on the Survivor team, alive or dead."""
        return self.me in self._table.hidden and not self.is_traitor

    def has_shown_loyalty(self, player: Player) -> bool:
        """The dead show their hidden cards."""
        return not player.alive and View(self._table, player).is_loyal

    def can_see_hand(self, player: Player) -> bool:
        """A side shows its own players their hands, but not while teams are secret."""
        is_ally = self.first_scenario and player.alive == self.me.alive
        return player is self.me or is_ally or "expose" in player.marks

    def hand(self, player: Player) -> list[Design]:
        """The cards that they can still play today."""
        require(self.can_see_hand(player), "that hand is hidden")
        return self._table.hands[player][:]

    def hand_size(self, player: Player) -> int:
        return len(self._table.hands[player])

    @contextmanager
    def imagining_swap(self, other: Player) -> Iterator[None]:
        """Shows the table as it would be if this player gave up their Survivor card to swap seats."""
        role, self.me.role = self.me.role, None
        self._table.swap_seats(self.me, other)
        try:
            yield
        finally:
            self._table.swap_seats(self.me, other)
            self.me.role = role

    def discarded_items(self) -> list[Design]:
        return self._table.discards(self._table.items)

    def chance_of_red(self) -> float:
        """The share of Red cards in the whole Zombie deck, which the rules sheet prints."""
        cards = self._table.match.box.cards("zombies")
        return sum(card.count for card in cards if card["type"] == "Red") / sum(card.count for card in cards)
