"""The Horde Mind's bot. Each creature attacks the weakest survivor that it can reach, or else closes in."""

from .board import each
from .table import Creature, Kind, Survivor, Table


def arrive(table: Table, kind: Kind, for_each_survivor: int) -> None:
    tile = table.spawn_tile()
    table.place(kind, for_each_survivor * (table.match.players - 1), tile | table.board.adjacent(tile))


def take_turn(table: Table) -> None:
    rings = table.board.rings(table.survivors_squares(), table.board.floor)
    # The nearest go first, so that they do not block those behind. Infected go last, as they can barge in.
    occupied = sum(table.creatures)
    creatures = [table.creatures[square] for ring in rings for square in each(ring & occupied)]
    for creature in sorted(creatures, key=lambda creature: creature.kind.barges):
        if not _attack(table, creature):
            reach = _reach(table, creature, creature.kind.ap)
            nearest = next(ring & reach for ring in rings if ring & reach)
            table.move(creature, table.match.random.choice(list(each(nearest))))


def _reach(table: Table, creature: Creature, moves: int) -> int:
    board, kind, reach = table.board, creature.kind, creature.square
    passable = stops = table.empty | creature.square
    if kind.barges:
        passable = board.squares & ~table.survivors_squares()
        stops |= sum(square for square, other in table.creatures.items() if not other.kind.barges)
    for _ in range(moves):
        reach = board.reach(reach, kind.movement, passable) & stops
    return reach


def _attack(table: Table, creature: Creature) -> bool:
    reach = _reach(table, creature, creature.kind.ap - 1)
    near = table.board.touching(reach)
    if not (targets := [survivor for survivor in table.survivors if survivor.square & near]):
        return False
    target = min(targets, key=lambda survivor: survivor.hp)
    stands = reach & table.board.touching(target.square)
    table.move(
        creature, table.match.random.choice(list(each(stands & (table.empty | creature.square) or stands)))
    )
    _strike(table, creature, target)
    return True


def _strike(table: Table, creature: Creature, target: Survivor) -> None:
    kind = creature.kind
    table.match.played(kind.card, 0)
    others = table.board.touching(target.square) & ~creature.square
    mob = kind.mob if any(square in table.creatures for square in each(others)) else 0
    if table.roll() + mob >= kind.hit:
        table.hurt(target, kind.dmg)
