"""The bots that play Survivors."""

import heapq
from collections.abc import Sequence

from ..cards import Design
from ..defence import Move, Swap, Use, size_of
from ..table import LEFT, RIGHT, Player
from ..view import View
from .planner import plan_defence
from .worth import role_worth, worth

_MORNING_ITEMS = ("trade-anywhere", "draw-and-choose", "salvage")
_POOR = 0.6
_LONGEST_HUNT = 14
"""The Day on which a Leader ends the second scenario, whatever the odds."""


class WeakSurvivor:
    """Looks after itself alone: it never trades or helps, and it chooses cards and people at random."""

    def __init__(self, view: View) -> None:
        self.view, self.me = view, view.me

    def best_first(self, items: list[Design]) -> list[Design]:
        return self.view.random.sample(items, len(items))

    def pick(self, players: list[Player], *, for_gift: bool) -> Player:
        """Who should get a gift, or else who should get trouble."""
        if for_gift and self.me in players:
            return self.me
        return self.view.random.choice([each for each in players if each is not self.me] or players)

    def plays_now(self, junk: Design) -> bool:
        return junk.effect in _MORNING_ITEMS

    def has_spare(self, amount: int) -> bool:
        """Whether it holds that many Items that it would gladly discard."""
        return sum(worth(item) < _POOR for item in self.view.hand(self.me)) >= amount

    def wanted_boost(self, price: int) -> Design | None:
        boosts = [item for item in self.view.discarded_items() if item.type == "Boost"]
        return self.best_first(boosts)[0] if boosts and self.has_spare(price) else None

    def skate_to(self) -> Player | None:
        return None

    def zombie_to_search(self) -> Player:
        return max(self.view.zombies(), key=self.view.hand_size)

    def share(self, row: list[Player]) -> dict[Player, list[Design]]:
        """The new hands of those in a row who trade."""
        return {}

    def defend(self) -> Sequence[Move]:
        """The next moves against its attackers. With none, it gives up for the Night."""
        return plan_defence(self.view, together=False) or self._steal()

    def last_swap(self) -> Swap | None:
        """A change of seats that ends the week beside another Survivor."""
        view, me = self.view, self.me
        if me.attacks or not me.role or "hold" in me.marks or any(map(_will_live, view.neighbours(me))):
            return None
        for other in view.seats:
            friends = [each for each in view.neighbours(other) if each is not me and _will_live(each)]
            if friends and not _will_live(other) and "hold" not in other.marks:
                return Swap(me, other)
        return None

    def ends_game(self) -> bool:
        """As Leader, in the second scenario."""
        return len(self.view.survivors()) == 1 or self.view.random.random() < 0.2

    def _steal(self) -> Sequence[Move]:
        view = self.view
        mask = next((item for item in view.hand(self.me) if item.effect == "steal"), None)
        victims = [each for each in view.survivors() if each is not self.me and view.hand_size(each)]
        return [Use(self.me, mask, other=self._to_rob(victims))] if mask and victims else []

    def _to_rob(self, victims: list[Player]) -> Player:
        return self.view.random.choice(victims)


class StrongSurvivor(WeakSurvivor):
    """Keeps its best cards. In the first scenario it also shares them, helps, and changes seats to live."""

    def best_first(self, items: list[Design]) -> list[Design]:
        return sorted(items, key=worth, reverse=True)

    def pick(self, players: list[Player], *, for_gift: bool) -> Player:
        if not self.view.first_scenario:
            return super().pick(players, for_gift=for_gift)
        return (min if for_gift else max)(players, key=self.view.hand_size)

    def skate_to(self) -> Player | None:
        """Steps past a Zombie if that joins a longer row."""
        view = self.view
        for side in (LEFT, RIGHT):
            other = view.beside(self.me, side)
            if not other.alive and self._row_from(other, side) > self._row_from(self.me, -side):
                return other
        return None

    def _row_from(self, player: Player, side: int) -> int:
        length = 0
        while self.view.beside(player, side, length + 1).alive:
            length += 1
        return length

    def share(self, row: list[Player]) -> dict[Player, list[Design]]:
        """Gives Deflects to those who can reach a Zombie with them, and evens out the rest."""
        view = self.view
        if not view.first_scenario or len(row) == 1:
            return {}
        hands: dict[Player, list[Design]] = {player: [] for player in row}
        safety = {player: role_worth(player) - size_of(player.attacks + player.postponed) for player in row}
        fair = sum(map(view.hand_size, row)) // len(row) + 1
        gaps = {
            side: [(self._row_from(player, side) + 1, player) for player in row] for side in (LEFT, RIGHT)
        }
        rest = []
        for item in self.best_first([item for player in row for item in view.hand(player)]):
            sides = [LEFT] * item.left + [RIGHT] * item.right if item.zombies and item.range else []
            able = [
                player
                for side in sides
                for gap, player in gaps[side]
                if gap <= item.range and len(hands[player]) < fair and _can_deflect_with(player, item)
            ]
            if able:
                player = min(able, key=safety.__getitem__)
                hands[player].append(item)
                safety[player] += item.zombies * 0.8
            else:
                rest.append(item)
        queue = [(safety[player], player.number, player) for player in row]
        heapq.heapify(queue)
        for item in rest:
            level, number, player = queue[0]
            hands[player].append(item)
            heapq.heapreplace(queue, (level + worth(item), number, player))
        return hands

    def defend(self) -> Sequence[Move]:
        if not self.view.first_scenario:
            return super().defend()
        return plan_defence(self.view, together=True) or self._flee() or self._steal()

    def _flee(self) -> Sequence[Move]:
        """Gives up its Survivor card for a seat in which it can survive, if one looks likely."""
        view, me = self.view, self.me
        if not me.role or "hold" in me.marks:
            return []
        hand = view.hand(me)
        deflects = sum(item.zombies for item in hand if item.type == "Deflect")
        help_ = {each: self._help_from(each, deflects) for each in view.seats if each is not me}
        help_at = {
            seat: sum([help_.get(each, 0) for each in view.neighbours(seat)])
            for seat in help_
            if "hold" not in seat.marks and not seat.attacks
        }
        needed = size_of(me.attacks) - sum(
            item.zombies for item in hand if item.type not in ("Deflect", "Pull")
        )
        for other in sorted(help_at, key=help_at.__getitem__, reverse=True)[:2]:
            if help_at[other] >= max(1, needed):
                with view.imagining_swap(other):
                    moves = plan_defence(view, together=True)
                if moves:
                    return [Swap(me, other), *moves]
        return []

    def _help_from(self, neighbour: Player, deflects: int) -> float:
        if not neighbour.alive:
            return deflects
        hand = self.view.hand(neighbour)
        if neighbour.power("rescue") and hand[1:]:
            return 9
        pulls = sum(item.zombies for item in hand if item.type == "Pull") + 2 * bool(
            neighbour.power("pull-attack")
        )
        if "resigned" in neighbour.marks or not pulls + deflects:
            return pulls + deflects
        stops = sum([item.zombies for item in hand if item.type != "Pull"]) + role_worth(neighbour)
        return max(0, min(pulls + deflects, stops - size_of(neighbour.attacks)))

    def _to_rob(self, victims: list[Player]) -> Player:
        view = self.view
        if not view.first_scenario:
            return max(victims, key=view.hand_size)
        return max(victims, key=lambda each: sum(map(worth, view.hand(each))) / view.hand_size(each))

    def ends_game(self) -> bool:
        """Ends it when the odds that all the living are on its side beat its odds of living a Day more."""
        view = self.view
        others = len(view.survivors()) - 1
        ally = view.chance_of_red() if view.is_traitor else 1 - view.chance_of_red()
        danger = len(view.zombies()) / (others + 1) / (1 + view.hand_size(self.me))
        return view.day >= _LONGEST_HUNT or bool(ally**others >= max(0.45, 1 - danger))


def _will_live(player: Player) -> bool:
    return player.alive and not player.attacks


def _can_deflect_with(player: Player, item: Design) -> bool:
    return item.type == "Deflect" or (item.type == "Pull" and player.power("pull-as-deflect") is not None)
