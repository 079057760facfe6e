"""The state of one game: who sits where, who holds what, and the steps that many rules share."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from pnpress.playtest import Match, Pile

from .cards import Design

if TYPE_CHECKING:
    from .bots.survivors import WeakSurvivor
    from .bots.zombies import WeakZombie

LEFT, RIGHT = 1, -1


class IllegalMoveError(Exception):
    """A bot tried something that the rules forbid."""


def require(allowed: object, rule: str) -> None:
    if not allowed:
        raise IllegalMoveError(rule)


def take_out(cards: list[Design], wanted: Iterable[Design]) -> None:
    for card in wanted:
        require(card in cards, "a card must be there to be used")
        cards.remove(card)


@dataclass(eq=False, slots=True)
class Player:
    """What everyone can see of a player. Hands are kept by the `Table`, out of the bots' reach."""

    number: int
    """The seat that they started in, counting left from Patient Zero."""
    seat: int
    role: Design | None = None
    """Their Survivor card."""
    alive: bool = True
    role_used: bool = False
    attacks: list[Design] = field(default_factory=list)
    postponed: list[Design] = field(default_factory=list)
    kills_today: list[Design] = field(default_factory=list)
    marks: set[str] = field(default_factory=set)
    """What is true of them until dawn: the effects of Red cards, and `resigned` if they have given up."""
    attacks_left: int = 0

    def power(self, effect: str) -> Design | None:
        """Their Survivor card, if it has this effect and can be used now."""
        role = self.role
        if role and role.effect == effect and not self.role_used and "hold" not in self.marks:
            return role
        return None


class Table:
    def __init__(self, match: Match) -> None:
        self.match, self.random, self.figure = match, match.random, match.box.figure
        self.designs: dict[int, Design] = match.prepared
        self.items, self.zombie_cards, self.events = map(match.pile, ("items", "zombies", "events"))
        self.players = [Player(number, number) for number in range(match.players)]
        self.seats = self.players[:]
        self.patient_zero = self.players[0]
        self.hands: dict[Player, list[Design]] = {player: [] for player in self.players}
        self.resting: dict[Player, list[Design]] = {player: [] for player in self.players}
        """Items that were played today and kept. They cannot be played again until tomorrow."""
        self.hidden: dict[Player, list[Design]] = {}
        """The second scenario's secret cards."""
        self.first_scenario = match.options["scenario"] == "first"
        self.days_left: int | None = None
        self.today: set[str] = set()
        """The effects that last until dawn, such as `fog`."""
        self.survivor_bots: dict[Player, WeakSurvivor] = {}
        self.zombie_bots: dict[Player, WeakZombie] = {}

    def going_left(self) -> list[Player]:
        """Everyone, starting with Patient Zero."""
        start = self.patient_zero.seat
        return self.seats[start:] + self.seats[:start]

    def survivors(self) -> list[Player]:
        """The living, starting with the Leader and going left."""
        return [player for player in self.going_left() if player.alive]

    def zombies(self) -> list[Player]:
        return [player for player in self.going_left() if not player.alive]

    def leader(self) -> Player:
        return self.survivors()[0]

    def beside(self, player: Player, side: int, seats: int = 1) -> Player:
        return self.seats[(player.seat + side * seats) % len(self.seats)]

    def neighbours(self, player: Player) -> tuple[Player, Player]:
        return self.beside(player, LEFT), self.beside(player, RIGHT)

    def nearest_survivors(self, player: Player) -> list[Player]:
        """The nearest on each side, who may be one and the same."""
        others = [each for each in self.seats[player.seat + 1 :] + self.seats[: player.seat] if each.alive]
        return others if len(others) < 2 else [others[0], others[-1]]

    def rows(self, alive: bool) -> list[list[Player]]:
        """The unbroken rows of the living, or of the dead."""
        start = next((player.seat for player in self.seats if player.alive != alive), 0)
        rows: list[list[Player]] = [[]]
        for player in self.seats[start:] + self.seats[:start]:
            if player.alive == alive:
                rows[-1].append(player)
            elif rows[-1]:
                rows.append([])
        return [row for row in rows if row]

    def swap_seats(self, one: Player, other: Player) -> None:
        require("hold" not in one.marks and "hold" not in other.marks, "a held Survivor cannot change seats")
        one.seat, other.seat = other.seat, one.seat
        self.seats[one.seat], self.seats[other.seat] = one, other

    def draw(self, pile: Pile, amount: int) -> list[Design]:
        return [self.designs[card.index] for card in pile.draw(amount)]

    def draw_to_hand(self, player: Player, amount: int) -> None:
        self.hands[player] += self.draw(self.items if player.alive else self.zombie_cards, amount)

    def refill(self, zombie: Player) -> None:
        self.draw_to_hand(zombie, self.figure("zombie-hand") - len(self.hands[zombie]))

    def discards(self, pile: Pile) -> list[Design]:
        return [self.designs[card.index] for card in pile.discards]

    def take_discard(self, pile: Pile, card: Design, player: Player) -> None:
        pile.discards.remove(card.card)
        self.hands[player].append(card)

    def discard(self, cards: Iterable[Design]) -> None:
        for card in cards:
            (self.items if card.card.deck == "items" else self.zombie_cards).discards.append(card.card)

    def spend(self, player: Player, cards: Iterable[Design]) -> None:
        """Discards cards from a hand."""
        cards = list(cards)
        take_out(self.hands[player], cards)
        self.discard(cards)

    def spend_worst(self, survivor: Player, amount: int) -> None:
        """The Survivor chooses which Items to discard."""
        if amount > 0:
            self.spend(survivor, self.survivor_bots[survivor].best_first(self.hands[survivor])[-amount:])

    def played(self, card: Design, player: Player | None = None) -> None:
        self.match.played(card.card, player.number if player else None)

    def vote(self, candidates: list[Player], *, for_gift: bool) -> Player:
        """The Mayor's vote counts twice, and the Leader breaks a tie."""
        votes: Counter[Player] = Counter()
        for voter in self.survivors():
            choice = self.survivor_bots[voter].pick(candidates, for_gift=for_gift)
            votes[choice] += 2 if voter.power("deny") else 1
        most = max(votes.values())
        tied = [player for player, count in votes.items() if count == most]
        return self.survivor_bots[self.leader()].pick(tied, for_gift=for_gift)

    def kill(self, victims: list[Player]) -> None:
        """They die together, so none of them inherits from another."""
        for victim in victims:
            victim.alive, victim.role = False, None
        for victim in victims:
            self.discard(victim.attacks + victim.postponed)
            victim.attacks, victim.postponed = [], []
            items = self.hands[victim] + self.resting[victim]
            self.random.shuffle(items)
            heirs = [player for player in self.neighbours(victim) if player.alive]
            each = len(items) // len(heirs) if heirs else 0
            for heir in heirs:
                self.hands[heir] += [items.pop() for _ in range(each)]
            self.discard(items)
            self.hands[victim], self.resting[victim] = [], []
            self.refill(victim)
            self.match.measure("deaths")
