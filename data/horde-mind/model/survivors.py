"""The survivors' bot. It scores each way to spend its AP, in HP: what the way gains, less what it risks.

All plans fear the same squares. They differ only in what they think a kill and a search are worth.
"""

from collections import defaultdict
from collections.abc import Callable
from functools import partial

from .board import each
from .table import Creature, Held, Survivor, Table

# What a plan would pay in HP to kill a zombie, and to search an object. Runners attack only if it costs
# them nothing.
PLANS = {"loot": (4.0, 3.0), "fight": (4.0, 0.0), "run": (0.01, 0.0), "loot-and-run": (0.01, 3.0)}
NEW_ZOMBIE = 1.0
"""What every plan would pay in HP to keep a zombie off the board."""
Action = Callable[[], None]


class Risks:
    """The HP that a survivor expects to lose on each square, from the creatures as they stand."""

    def __init__(self, table: Table) -> None:
        self._table = table
        self._blows: dict[int, list[float]] = defaultdict(list)
        self._later: dict[int, float] = defaultdict(float)
        board = table.board
        for square, creature in table.creatures.items():
            kind = creature.kind
            passable = board.squares if kind.barges else board.floor
            reach = board.reach(square, kind.movement * (kind.ap - 1), passable)
            blow = _chance(table, kind.hit - kind.mob) * kind.dmg
            for near in each(board.touching(reach) & board.floor):
                self._blows[near].append(blow)
            for near in each(board.reach(reach, kind.movement, passable) & board.floor):
                self._later[near] += blow / 10

    def at(self, square: int) -> float:
        blows = self._blows[square]
        if len(blows) > 2:
            room = (self._table.board.touching(square) & self._table.board.floor).bit_count()
            blows = sorted(blows)[-room:]
        return sum(blows) + self._later[square]


def _chance(table: Table, needed: int) -> float:
    return min(1, (table.rules.die + 1 - needed) / table.rules.die)


def take_turns(table: Table) -> None:
    risks = Risks(table)
    for survivor in list(table.survivors):
        Turn(table, survivor, risks).play()


class Turn:
    def __init__(self, table: Table, survivor: Survivor, risks: Risks) -> None:
        self.table, self.survivor, self.risks = table, survivor, risks
        self.board = table.board
        self.kill_worth, self.search_worth = PLANS[table.match.options["plan"]]
        self.movement: int = table.figure("start-movement")
        self.noise_zombies: int = table.figure("noise-zombies")
        self.moves = 0

    def play(self) -> None:
        for ap in range(self.table.figure("start-ap"), 0, -1):
            if self._spend(is_last=ap == 1):
                break

    def _spend(self, is_last: bool) -> bool:
        """Takes the best action, and says whether that ended the turn."""
        table, here = self.table, self.survivor.square
        reach = self.board.reach(here, self.movement, table.empty)
        loot = self.board.adjacent(sum(table.unsearched)) if self.search_worth else 0
        near_loot = self.board.reach(loot & self.board.floor, self.movement, self.board.floor)

        def ease(square: int) -> float:
            return self.search_worth / 10 * bool(square & near_loot) - self.risks.at(square)

        def best(squares: int) -> int:
            shuffled = list(each(squares))
            table.match.random.shuffle(shuffled)
            return max(shuffled, key=ease)

        refuge = best(reach)
        gain, chore = self._chore(here, loot)
        blow, attack = self._attack(here)
        toll = self._toll(self.moves)
        options: list[tuple[float, Action | None]] = [(ease(here), None), (blow + ease(here), attack)]
        options.append((ease(refuge) - toll, partial(self._move, refuge)))
        if is_last:
            options.append((gain + ease(here), chore))
        else:
            if chore:
                options.append((gain + max(ease(refuge) - toll, blow + ease(here)), chore))
            for square in each(reach & ~here & (loot | self._vantages())):
                then = max(self._attack(square)[0], self._chore(square, loot)[0])
                options.append((then + ease(square) - toll, partial(self._move, square)))
            far = best(self.board.reach(reach, self.movement, table.empty))
            halfway = best(reach & self.board.reach(far, self.movement, table.empty | here))
            options.append((ease(far) - toll - self._toll(self.moves + 1), partial(self._move, halfway)))
        _, action = max(options, key=lambda option: option[0])
        if action:
            action()
        return action is None or action is attack

    def _vantages(self) -> int:
        """The squares that may have a corpse or a creature within reach."""
        squares = sum(self.table.creatures)
        for _ in range(max((held.weapon.range for held in self.survivor.weapons if held.rounds), default=1)):
            squares |= self.board.touching(squares)
        return squares | self.board.adjacent(self.table.corpses)

    def _toll(self, moves: int) -> float:
        """What a move's noise is expected to cost, after that many moves this turn."""
        return self._din(self.table.figure("sprint-noise")) if moves else 0

    def _din(self, needed: int) -> float:
        return (1 - _chance(self.table, needed)) * self.noise_zombies * NEW_ZOMBIE

    def _move(self, square: int) -> None:
        self.table.move(self.survivor, square)
        self.moves += 1
        if self.moves > 1:
            self.table.check_noise(self.table.figure("sprint-noise"))

    def _chore(self, square: int, loot: int) -> tuple[float, Action | None]:
        """The best use of an AP on a square, other than to move or attack."""
        table, survivor = self.table, self.survivor
        heal = survivor.remedies[-1]["heal"] if survivor.remedies else 0
        if heal and survivor.hp + heal <= table.figure("start-hp"):
            return heal, partial(table.heal, survivor)
        for held in survivor.weapons:
            if not held.rounds and survivor.ammo.get(held.weapon.loads):
                return self.kill_worth / 2, partial(table.reload, survivor, held)
        if square & loot:
            return self.search_worth, partial(table.search, survivor)
        if self.search_worth and self.board.adjacent(square) & table.corpses:
            return self.search_worth / 2, partial(table.search, survivor)
        return 0, None

    def _attack(self, square: int) -> tuple[float, Action | None]:
        """The best attack from a square."""
        table = self.table
        occupied = sum(table.creatures)
        best: tuple[float, Action | None] = (0, None)
        for held in [*self.survivor.weapons, Held(table.rules.bare_hands, 0)]:
            weapon = held.weapon
            if weapon.capacity and not held.rounds:
                continue
            if weapon.range == 1:
                seen = self.board.touching(square)
            else:
                seen = self.board.lines(square, weapon.range, table.empty | self.survivor.square)
            for target in map(table.creatures.__getitem__, each(seen & occupied)):
                if (worth := self._worth(held, target)) > best[0]:
                    best = worth, partial(table.attack, self.survivor, held, target)
        return best

    def _worth(self, held: Held, target: Creature) -> float:
        weapon = held.weapon
        share = min(1, weapon.dmg / target.hp) * target.kind.hp / self.table.rules.zombie.hp
        return self.kill_worth * share * _chance(self.table, weapon.hit) - self._din(weapon.noise)
