"""Lists the ways in which a Survivor could get rid of attacks, each with its cost.

Each way has a bit mask of the cards and the helper that it needs. No plan uses a bit twice.
"""

from collections.abc import Iterator
from functools import lru_cache
from itertools import combinations
from operator import itemgetter
from typing import NamedTuple

from ..cards import Design
from ..defence import Action, Play, Strength, Use, can_boost, strength_of
from ..table import LEFT, RIGHT, Player
from ..view import View
from .worth import worth

CHEER, FIRST_HELPER = 1 << 21, 22
ANY_SIZE = 99
_ROLE = 1 << 20
_MOST_OF_A_TYPE = 4
_FIRST_BITS = {"Kill": 0, "Deflect": 4, "Pull": 8, "Boost": 12, "Junk": 16}
_NEARBY = [(side, seats) for seats in (1, 2, 3) for side in (LEFT, RIGHT)]
_Held = tuple[tuple[Design, int], ...]
"""Cards, each with its bit."""


class Combination(NamedTuple):
    cost: float
    mask: int
    strength: Strength
    plays: tuple[Play, ...]


class Way(NamedTuple):
    """A move, with its attacks still to be chosen."""

    cost: float
    mask: int
    zombies: int
    move: Action | Use
    barred: str = ""
    """The effect of the Attack cards that it cannot move."""
    most_cards: int = ANY_SIZE
    after: int = 0
    """Cards that must have been played first."""
    helper: Player | None = None
    """The Survivor who is left with the attacks, and must survive them."""
    helper_mask: int = 0


@lru_cache(maxsize=20_000)
def _combinations(items: _Held, boosts: _Held) -> list[Combination]:
    """Up to three Items with up to two Boosts, paid for as cheaply as can be."""
    found = []
    fitting = [each for each in boosts if all(can_boost(item, each[0]) for item, _ in items)]
    boost_sets = [chosen for size in range(3) for chosen in combinations(fitting, size)]
    for chosen in (each for size in (1, 2, 3) for each in combinations(items, size)):
        for added in boost_sets:
            plays, cost = [], 0.01 * len(added)
            for place, (item, _) in enumerate(chosen):
                own = [boost for boost, _ in added[place :: len(chosen)]]
                price = sum(map(worth, own))
                keeps = 0 < price < worth(item)
                plays.append(Play(item, own, own if keeps else ()))
                cost += price if keeps else worth(item)
            mask = sum([bit for _, bit in chosen + added])
            found.append(Combination(cost, mask, strength_of(plays), tuple(plays)))
    return sorted(found, key=itemgetter(0))


class Ways:
    """The ways at one moment. With `together`, Survivors help one another, and harm nobody."""

    def __init__(self, view: View, *, together: bool) -> None:
        self._view, self._together = view, together
        self._hands: dict[Player, dict[str, _Held]] = {}
        self._alone: dict[Player, list[Way]] = {}
        # An attack that goes back to a Zombie's hand will come again, unless this is the last Night.
        self._future = 0 if view.days_left == 0 else 1

    def alone(self, player: Player) -> list[Way]:
        """The ways that need nobody's consent, cheapest first."""
        if player not in self._alone:
            hand, ways = self._hand(player), list(self._power(player))
            if hand["Kill"]:
                ways += self._kills(player)
            if hand["Junk"]:
                ways += self._junk(player)
            ways += self._deflects(player, onto_living=False)
            if not self._together:
                ways += self._deflects(player, onto_living=True)
            self._alone[player] = sorted(ways, key=itemgetter(0))
        return self._alone[player]

    def with_help(self, player: Player) -> Iterator[Way]:
        yield from self._deflects(player, onto_living=True)
        for side, seats in _NEARBY:
            other = self._view.beside(player, side, seats)
            if not other.alive:
                continue
            bit = 1 << FIRST_HELPER + other.number
            if pulls := self._hand(other)["Pull"]:
                for (cost, mask, strength, plays), fan in self._reaching(other, pulls, -side, seats):
                    move, needs = Action(other, "Pull", plays, (), player, fan), bit | (CHEER if fan else 0)
                    yield Way(cost, needs, strength.zombies, move, "no-pull", ANY_SIZE, 0, other, mask)
            if seats > 1:
                continue
            if role := other.power("pull-attack"):
                yield Way(
                    0.05, bit, ANY_SIZE, Use(other, role, (), player), "no-pull", role.attacks, 0, other
                )
            elif (role := other.power("rescue")) and (price := self._price(other, role.discard, 0)):
                yield Way(
                    price[0] + 1.5 * self._future, bit, ANY_SIZE, Use(other, role, (), player, price[2])
                )

    def _hand(self, player: Player) -> dict[str, _Held]:
        if player not in self._hands:
            held: dict[str, _Held] = dict.fromkeys(_FIRST_BITS, ())
            for card in sorted(self._view.hand(player), key=worth, reverse=True):
                if (place := len(held[card.type])) < _MOST_OF_A_TYPE:
                    held[card.type] += ((card, 1 << _FIRST_BITS[card.type] + place),)
            self._hands[player] = held
        return self._hands[player]

    def _combined(self, player: Player, items: _Held) -> list[Combination]:
        return _combinations(items, () if "no-boosts" in self._view.today else self._hand(player)["Boost"])

    def _price(self, player: Player, amount: int, besides: int) -> tuple[float, int, list[Design]] | None:
        """The cost, mask and cards of a player's poorest Items, or None if they have too few."""
        if not amount:
            return 0, 0, []
        spare = [each for held in self._hand(player).values() for each in held if not each[1] & besides]
        spare = sorted(spare, key=lambda each: worth(each[0]))[:amount]
        cards = [card for card, _ in spare]
        return (sum(map(worth, cards)), sum(bit for _, bit in spare), cards) if len(cards) == amount else None

    def _kills(self, player: Player) -> Iterator[Way]:
        kills = self._hand(player)["Kill"]
        for cost, mask, strength, plays in self._combined(player, kills):
            yield Way(cost, mask, strength.zombies, Action(player, "Kill", plays, ()))
        for kill, bit in kills:
            if kill.effect == "sturdy-kill" and (price := self._price(player, kill.discard, bit)):
                move = Action(player, "Kill", [Play(kill, (), price[2])], ())
                yield Way(price[0], bit | price[1], kill.zombies, move)

    def _junk(self, player: Player) -> Iterator[Way]:
        hand = self._hand(player)
        for card, bit in hand["Junk"]:
            if card.effect == "kill-again":
                for kill, after in (*hand["Kill"], *((each, 0) for each in player.kills_today)):
                    yield Way(worth(card), bit, kill.zombies, Use(player, card, cards=[kill]), after=after)
            elif card.zombies and (price := self._price(player, card.discard, bit)):
                later = {"postpone": 0.75, "send-back": 0.25}.get(card.effect, 0) * self._future
                move = Use(player, card, (), self._view.patient_zero, price[2])
                yield Way(worth(card) + price[0] + later, bit | price[1], card.zombies, move)

    def _power(self, player: Player) -> Iterator[Way]:
        if not player.role or not (role := player.power(player.role.effect)):
            return
        if role.effect == "discard-attack":
            yield Way(1.7 * self._future, _ROLE, ANY_SIZE, Use(player, role), most_cards=role.attacks)
        elif role.effect == "wall":
            yield Way(3 * self._future, _ROLE, ANY_SIZE, Use(player, role))
        elif role.effect == "chop" and (price := self._price(player, role.discard, 0)):
            yield Way(price[0], _ROLE | price[1], role.zombies, Use(player, role, cards=price[2]))

    def _reaching(
        self, player: Player, items: _Held, side: int, seats: int
    ) -> Iterator[tuple[Combination, Player | None]]:
        """The cheapest combinations of each size that reach a seat, with the Cheerleader if they need her."""
        fan, cheer = None, 0
        for each in (player, *self._view.neighbours(player)) if seats > 1 and self._together else (player,):
            if role := each.power("cheer"):
                fan, cheer = each, role.range
        strongest = 0
        for option in self._combined(player, items):
            zombies, reach, left, right = option.strength
            if zombies > strongest and (left if side == LEFT else right) and reach + cheer >= seats:
                strongest = zombies
                yield option, fan if reach < seats else None

    def _deflects(self, player: Player, *, onto_living: bool) -> Iterator[Way]:
        hand = self._hand(player)
        items = hand["Deflect"] + (hand["Pull"][:1] if player.power("pull-as-deflect") else ())
        sides_done = set()
        for side, seats in _NEARBY if items else ():
            other = self._view.beside(player, side, seats)
            if other.alive != onto_living or side in sides_done:
                continue
            helper = other if onto_living and self._together else None
            if helper:
                extra_cost, extra_mask = 0.0, 1 << FIRST_HELPER + other.number
            else:
                extra_cost, extra_mask = 0.5 if onto_living else 0.25 * self._future, 0
                sides_done.add(side)
            for (cost, mask, strength, plays), fan in self._reaching(player, items, side, seats):
                move = Action(player, "Deflect", plays, (), other, fan)
                mask |= extra_mask | (CHEER if fan else 0)
                yield Way(cost + extra_cost, mask, strength.zombies, move, "no-deflect", helper=helper)
