"""The moves that get rid of Attack cards, and the rules that they must obey."""

from collections.abc import Sequence
from typing import NamedTuple

from .cards import Design
from .table import LEFT, RIGHT, Player, Table, require, take_out


class Play(NamedTuple):
    """One Item with its Boosts. `instead` is discarded to keep it: all its Boosts, or an axe's price."""

    item: Design
    boosts: Sequence[Design] = ()
    instead: Sequence[Design] = ()


class Action(NamedTuple):
    """Items of one type, played together. `other` is the player deflected to, or pulled from."""

    player: Player
    type: str
    plays: Sequence[Play]
    attacks: Sequence[Design]
    other: Player | None = None
    cheerleader: Player | None = None


class Use(NamedTuple):
    """A Junk Item or a Survivor card. `cards` are those that it discards, or the Kill that it repeats."""

    player: Player
    card: Design
    attacks: Sequence[Design] = ()
    other: Player | None = None
    cards: Sequence[Design] = ()


class Swap(NamedTuple):
    """The first scenario's change of seats, which costs the player's Survivor card."""

    player: Player
    other: Player


Move = Action | Use | Swap


class Strength(NamedTuple):
    zombies: int
    range: int
    left: bool
    right: bool


def can_boost(item: Design, boost: Design) -> bool:
    """A Boost raises only what the Item shows, and an arrow is no use without a range."""
    return bool(item.range) or not (boost.range or boost.left or boost.right)


def strength_of(plays: Sequence[Play]) -> Strength:
    cards = [card for play in plays for card in (play.item, *play.boosts)]
    return Strength(
        sum(card.zombies for card in cards),
        max(play.item.range + sum(boost.range for boost in play.boosts) for play in plays),
        any(card.left for card in cards),
        any(card.right for card in cards),
    )


def size_of(attacks: Sequence[Design]) -> int:
    return sum([attack.zombies for attack in attacks])


def make_move(table: Table, move: Move) -> None:
    require(move.player.alive, "only the living defend")
    if isinstance(move, Action):
        _act(table, move)
    elif isinstance(move, Use):
        _use(table, move)
    else:
        require(table.first_scenario and move.player.role, "a swap costs a Survivor card")
        table.swap_seats(move.player, move.other)
        move.player.role = None
        table.match.measure("seat swaps")


def use_power(table: Table, player: Player, effect: str) -> Design:
    role = player.power(effect)
    require(role, "that Survivor card cannot be used now")
    assert role
    player.role_used = True
    table.played(role, player)
    return role


def _act(table: Table, action: Action) -> None:
    player, strength = action.player, strength_of(action.plays)
    require(size_of(action.attacks) <= strength.zombies, "an Attack card goes whole or not at all")
    for play in action.plays:
        if play.item.type != action.type:
            require((play.item.type, action.type) == ("Pull", "Deflect"), "only Items of one type combine")
            use_power(table, player, "pull-as-deflect")
        _pay(table, player, play)
    if action.type == "Kill":
        take_out(player.attacks, action.attacks)
        table.discard(action.attacks)
        for play in action.plays:
            player.kills_today.append(play.item)
            table.draw_to_hand(player, play.item.draw)
            if play.item.effect == "noisy-kill":
                table.draw_to_hand(table.patient_zero, play.item.draw)
        return
    reach, other = strength.range, action.other
    if fan := action.cheerleader:
        require(fan is player or fan in table.neighbours(player), "the Cheerleader must be close")
        reach += use_power(table, fan, "cheer").range
    sides = [side for side, arrow in ((LEFT, strength.left), (RIGHT, strength.right)) if arrow]
    require(sides, "a Deflect or a Pull needs an arrow")
    in_range = [table.beside(player, side, seats) for side in sides for seats in range(1, reach + 1)]
    require(other in in_range and other is not player, "that player is out of range")
    assert other
    if action.type == "Pull":
        _move_attacks(table, action.attacks, other, player, "no-pull")
    else:
        _move_attacks(table, action.attacks, player, other, "no-deflect")


def _pay(table: Table, player: Player, play: Play) -> None:
    item, boosts, instead = play
    require(all(each.type == "Boost" and can_boost(item, each) for each in boosts), "that Boost does not fit")
    require(not boosts or "no-boosts" not in table.today, "no Boosts tonight")
    take_out(table.hands[player], [item, *boosts])
    if not instead:
        table.discard([item])
        table.resting[player] += boosts
    elif list(instead) == list(boosts):
        table.discard(boosts)
        table.resting[player].append(item)
    else:
        require(item.effect == "sturdy-kill" and len(instead) == item.discard, "discard it or all its Boosts")
        table.spend(player, instead)
        table.resting[player] += [item, *boosts]
    for card in (item, *boosts):
        table.played(card, player)


def _move_attacks(table: Table, attacks: Sequence[Design], source: Player, to: Player, barred: str) -> None:
    require(all(attack.effect != barred for attack in attacks), "that Attack card cannot be moved so")
    take_out(source.attacks, attacks)
    (to.attacks if to.alive else table.hands[to]).extend(attacks)


def _use(table: Table, use: Use) -> None:
    player, card, attacks, other, cards = use
    effect = card.effect
    if card.type == "Survivor":
        use_power(table, player, effect)
    else:
        table.spend(player, [card])
        table.played(card, player)
    if effect == "steal":
        require(other and other.alive and other is not player, "only another living Survivor can be robbed")
        assert other
        _steal(table, player, other, card.draw)
        return
    if effect == "kill-again":
        require(cards[0] in player.kills_today, "only a Kill that was played today can be repeated")
    else:
        require(len(cards) == card.discard, "the card's price must be paid")
        table.spend(player, cards)
    most = cards[0].zombies if effect == "kill-again" else card.zombies
    require(not most or size_of(attacks) <= most, "an Attack card goes whole or not at all")
    require(not card.attacks or len(attacks) <= card.attacks, "too many Attack cards")
    match effect:
        case "kill-again" | "bait" | "chop" | "discard-attack":
            take_out(player.attacks, attacks)
            table.discard(attacks)
        case "postpone":
            take_out(player.attacks, attacks)
            player.postponed += attacks
        case "send-back" if other and not other.alive:
            _move_attacks(table, attacks, player, other, "")
        case "wall":
            _move_attacks(table, player.attacks[:], player, table.patient_zero, "")
        case "pull-attack" if other and other in table.neighbours(player):
            _move_attacks(table, attacks, other, player, "no-pull")
        case "rescue" if other and other in table.neighbours(player):
            table.discard(other.attacks)
            other.attacks = []
        case _:
            require(False, f"{card.card.name} cannot be used so")


def _steal(table: Table, thief: Player, victim: Player, amount: int) -> None:
    for _ in range(amount):
        hand, resting = table.hands[victim], table.resting[victim]
        if not hand and not resting:
            return
        # An Item that has been played today is still spent in its new owner's hand.
        place = table.hands if table.random.randrange(len(hand) + len(resting)) < len(hand) else table.resting
        place[thief].append(place[victim].pop(table.random.randrange(len(place[victim]))))
