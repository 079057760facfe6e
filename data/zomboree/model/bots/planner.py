"""Searches for the cheapest set of moves that rids a Survivor of every attack."""

from operator import itemgetter
from typing import NamedTuple

from ..cards import Design
from ..defence import Move, size_of
from ..table import Player
from ..view import View
from .ways import ANY_SIZE, CHEER, FIRST_HELPER, Way, Ways
from .worth import worth

_CHEAP_ENOUGH = 2.0
"""A defence that costs less than this is made without asking for help."""
_PATIENCE = 60
"""The most partial plans that are tried in one search. People do not try everything either."""


class _Plan(NamedTuple):
    cost: float
    steps: tuple[tuple[Way, list[Design]], ...]


def plan_defence(view: View, *, together: bool) -> list[Move]:
    """The moves that save the player, or none. With `together`, others may help, and nobody is harmed."""
    ways, attacks = Ways(view, together=together), view.me.attacks
    own = ways.alone(view.me)
    plan = _Search(ways).cheapest(attacks, own, 0, ANY_SIZE)
    if together and (not plan or plan.cost > _CHEAP_ENOUGH) and (help_ := list(ways.with_help(view.me))):
        either = sorted(own + help_, key=itemgetter(0))
        plan = _Search(ways).cheapest(attacks, either, 0, plan.cost if plan else ANY_SIZE) or plan
    return [way.move._replace(attacks=taken) for way, taken in plan.steps] if plan else []


class _Search:
    def __init__(self, ways: Ways) -> None:
        self._ways = ways
        self._tried = 0
        self._burdens: dict[tuple[Player, int, tuple[Design, ...]], float | None] = {}

    def cheapest(self, attacks: list[Design], ways: list[Way], used: int, budget: float) -> _Plan | None:
        if not ways or _most_stopped(ways, used) < size_of(attacks):
            return None
        return self._search(sorted(attacks, key=worth, reverse=True), ways, used, budget)

    def _search(self, attacks: list[Design], ways: list[Way], used: int, budget: float) -> _Plan | None:
        """Tries each way to stop the hardest attack, with as many of the others as it has room for."""
        best, size, effect = None, attacks[0].zombies, attacks[0].effect
        self._tried += 1
        for way in ways:
            cost, mask, room, _, barred, most_cards, after, helper, helper_mask = way
            if cost >= budget or self._tried > _PATIENCE:
                break
            if mask & used or room < size or barred == effect or after & ~used:
                continue
            taken: list[Design] = []
            left = []
            for attack in attacks:
                if attack.zombies <= room and attack.effect != barred and len(taken) < most_cards:
                    room -= attack.zombies
                    taken.append(attack)
                else:
                    left.append(attack)
            rest = self._search(left, ways, used | mask, budget - cost) if left else _Plan(0, ())
            burden = self._burden(helper, helper_mask, tuple(taken)) if rest and helper else 0
            if rest and burden is not None and cost + burden + rest.cost < budget:
                budget = cost + burden + rest.cost
                best = _Plan(budget, ((way, taken), *rest.steps))
        return best

    def _burden(self, helper: Player, used: int, taken: tuple[Design, ...]) -> float | None:
        """What it costs a helper to survive with some more attacks, or None if they cannot."""
        if "resigned" in helper.marks:
            return 0
        if (key := (helper, used, taken)) not in self._burdens:
            plan = self.cheapest([*helper.attacks, *taken], self._ways.alone(helper), used | CHEER, ANY_SIZE)
            self._burdens[key] = plan.cost if plan else None
        return self._burdens[key]


def _most_stopped(ways: list[Way], used: int) -> int:
    """A quick upper bound. Of the ways that share a helper or a first card, only one can be used."""
    best: dict[int, int] = {}
    for way in ways:
        if not (mask := way.mask) & used:
            key = mask >> FIRST_HELPER << FIRST_HELPER or mask & -mask
            if way.zombies > best.get(key, 0):
                best[key] = way.zombies
    return sum(best.values())
