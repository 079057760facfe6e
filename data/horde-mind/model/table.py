"""The state of one game, and the rules for what a survivor does."""

from dataclasses import dataclass, field
from functools import cache

from pnpress.playtest import Box, Card, Match

from .board import Board, Tile, each, read_tile


@dataclass(frozen=True, eq=False)
class Weapon:
    """A `noise` of 0 needs no roll, and a `capacity` of 0 needs no Ammo."""

    card: Card | None
    hit: int
    dmg: int
    range: int = 1
    noise: int = 0
    capacity: int = 0
    loads: str = ""


@dataclass(frozen=True, eq=False)
class Kind:
    """A creature's card."""

    card: Card
    tokens: int
    hp: int
    ap: int
    movement: int
    hit: int
    dmg: int
    mob: int
    barges: bool


@dataclass(frozen=True)
class Rules:
    tiles: dict[Card, Tile]
    weapons: dict[Card, Weapon]
    bare_hands: Weapon
    zombie: Kind
    infected: Kind
    die: int


@dataclass(eq=False)
class Creature:
    kind: Kind
    square: int
    hp: int


@dataclass(eq=False)
class Held:
    """A weapon, with the rounds that are in it."""

    weapon: Weapon
    rounds: int


@dataclass(eq=False)
class Survivor:
    seat: int
    square: int
    hp: int
    weapons: list[Held] = field(default_factory=list)
    remedies: list[Card] = field(default_factory=list)
    ammo: dict[str, int] = field(default_factory=dict)
    spare: list[Card] = field(default_factory=list)
    """Items that the model cannot use, kept to stave off hunger."""


def _roll_needed(card: Card, column: str) -> int:
    cell = str(card[column]).removesuffix("+")
    if cell != "N/A" and not cell.isdecimal():
        card.refuse(f"its `{column}` is `{card[column]}`", "write a roll such as 4+, or N/A")
    return 0 if cell == "N/A" else int(cell)


def read_rules(box: Box) -> Rules:
    def weapon(card: Card) -> Weapon:
        hit, noise = _roll_needed(card, "hit"), _roll_needed(card, "noise")
        dmg, reach, capacity = map(card.number, ("dmg", "range", "capacity"))
        return Weapon(card, hit, dmg, reach, noise, capacity, card["loads"])

    def kind(name: str) -> Kind:
        [card] = (card for card in box.cards("creatures") if card["type"] == name)
        tokens = sum(token.count for token in box.cards("tokens") if token["type"] == name)
        hp, ap, movement, dmg, mob = map(card.number, ("hp", "ap", "movement", "dmg", "bonus"))
        return Kind(card, tokens, hp, ap, movement, _roll_needed(card, "hit"), dmg, mob, name == "Infected")

    items = box.cards("items") + box.cards("starters")
    return Rules(
        {card: read_tile(card) for card in box.cards("tiles")},
        {card: weapon(card) for card in items if card["type"] in ("Melee", "Firearm")},
        Weapon(None, box.figure("bare-hit"), box.figure("bare-dmg")),
        kind("Zombie"),
        kind("Infected"),
        box.figure("action-die"),
    )


class Table:
    def __init__(self, match: Match) -> None:
        self.match = match
        self.figure = cache(match.box.figure)
        self.rules: Rules = match.prepared
        tiles = match.pile("tiles").draw(self.figure("small-board") ** 2)
        self.board = Board([self.rules.tiles[card] for card in tiles])
        for card in tiles:
            match.played(card)
        self.items = match.pile("items")
        self.light = "day"
        self.empty = self.board.floor
        self.unsearched = list(self.board.searchable)
        self.corpses = 0
        self.creatures: dict[int, Creature] = {}
        """By their squares."""
        squares = match.random.sample(list(each(self.spawn_tile() & self.empty)), match.players - 1)
        self.survivors = [Survivor(seat, at, self.figure("start-hp")) for seat, at in enumerate(squares, 1)]
        starters = match.pile("starters")
        for survivor in self.survivors:
            self.empty ^= survivor.square
            for card in starters.draw(self.figure("starter-deal")):
                self._take(survivor, card)

    def roll(self) -> int:
        return self.match.roll(self.rules.die)

    def spawn_tile(self) -> int:
        side, match = self.board.side, self.match
        across, down = (match.box.lookup("spawn", match.roll(self.figure("spawn-die")), side) for _ in "xy")
        return self.board.tiles[int((down - 1) * side + across - 1)]

    def survivors_squares(self) -> int:
        return sum(survivor.square for survivor in self.survivors)

    def place(self, kind: Kind, count: int, area: int) -> None:
        """Puts creatures on the squares nearest to the survivors, for as long as there are tokens."""
        count = min(count, kind.tokens - sum(creature.kind is kind for creature in self.creatures.values()))
        rings = self.board.rings(self.survivors_squares(), self.board.floor)
        for square in [square for ring in rings for square in each(ring & area & self.empty)][:count]:
            self.creatures[square] = Creature(kind, square, kind.hp)
            self.empty ^= square

    def move(self, character: Survivor | Creature, square: int) -> None:
        """A creature that stops on another swaps places with it."""
        start, character.square = character.square, square
        if isinstance(character, Creature):
            del self.creatures[start]
            other = self.creatures.get(square)
            self.creatures[square] = character
            if other:
                self.creatures[start], other.square = other, start
                return
        self.empty ^= start ^ square

    def check_noise(self, needed: int) -> None:
        if needed and self.roll() < needed:
            self.match.measure("failed noise rolls")
            survivors = self.survivors_squares()
            quiet = sum(tile for tile in self.board.tiles if not tile & survivors)
            self.place(self.rules.zombie, self.figure("noise-zombies"), quiet)

    def attack(self, survivor: Survivor, held: Held, target: Creature) -> None:
        weapon = held.weapon
        if weapon.card:
            self.match.played(weapon.card, survivor.seat)
        held.rounds -= bool(weapon.capacity)
        if self.roll() >= weapon.hit:
            target.hp -= weapon.dmg
        if target.hp <= 0:
            self.match.measure("kills")
            del self.creatures[target.square]
            self.empty |= target.square
            self.corpses |= target.square
        self.check_noise(weapon.noise)

    def search(self, survivor: Survivor) -> None:
        """Searches an adjacent object, or else an adjacent corpse."""
        beside = self.board.adjacent(survivor.square)
        if found := next((squares for squares in self.unsearched if squares & beside), 0):
            self.unsearched.remove(found)
        else:
            self.corpses ^= next(each(self.corpses & beside))
        amount = self.match.box.lookup("search", self.roll())[self.light if found else "corpse"]
        self.match.measure("Items found", amount)
        for card in self.items.draw(amount):
            self._take(survivor, card)

    def _take(self, survivor: Survivor, card: Card) -> None:
        """Keeps an Item, dropping a spare one if it needs the slot. Only Ammo stacks."""
        if weapon := self.rules.weapons.get(card):
            survivor.weapons.append(Held(weapon, weapon.capacity))
        elif card["heal"]:
            survivor.remedies.append(card)
        elif any(held.weapon.loads == card.name for held in survivor.weapons):
            self.match.played(card, survivor.seat)
            rounds = survivor.ammo.get(card.name, 0) + card.number("rounds")
            survivor.ammo[card.name] = min(rounds, self.match.box.lookup("stacks", card.name))
        else:
            survivor.spare.append(card)
        cards = len(survivor.weapons) + len(survivor.remedies) + len(survivor.spare)
        if cards + sum(map(bool, survivor.ammo.values())) > self.figure("start-slots"):
            self._give_up(survivor, keep=1)

    def _give_up(self, survivor: Survivor, keep: int) -> bool:
        """Discards the least useful Item, but for the best `keep` weapons. Says whether there was one."""
        if survivor.spare:
            survivor.spare.pop()
        elif len(survivor.weapons) > keep:
            survivor.weapons.remove(min(survivor.weapons, key=self._punch))
        elif survivor.remedies:
            survivor.remedies.pop()
        else:
            return False
        return True

    def _punch(self, held: Held) -> int:
        weapon = held.weapon
        is_empty = weapon.capacity and not held.rounds
        return 0 if is_empty else (self.rules.die + 1 - weapon.hit) * weapon.dmg

    def eat(self) -> None:
        """Each survivor discards an Item or goes hungry. Only the starving give up their last weapon."""
        hunger = self.figure("hunger-dmg")
        for survivor in list(self.survivors):
            is_starving = survivor.hp - hunger <= self.figure("death-hp")
            if hunger and not self._give_up(survivor, keep=0 if is_starving else 1):
                self.match.measure("missed meals")
                self.hurt(survivor, hunger)

    def hurt(self, survivor: Survivor, dmg: int) -> None:
        survivor.hp -= dmg
        if survivor.hp <= self.figure("death-hp"):
            self.match.measure("deaths")
            self.survivors.remove(survivor)
            self.empty |= survivor.square

    def heal(self, survivor: Survivor) -> None:
        card = survivor.remedies.pop()
        self.match.played(card, survivor.seat)
        survivor.hp = min(survivor.hp + card.number("heal"), self.figure("start-hp"))

    def reload(self, survivor: Survivor, held: Held) -> None:
        rounds = min(held.weapon.capacity - held.rounds, survivor.ammo[held.weapon.loads])
        held.rounds += rounds
        survivor.ammo[held.weapon.loads] -= rounds
