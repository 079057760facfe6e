"""What each Event does. The gifts are of a fixed size, and the trouble grows with the crowd."""

from collections.abc import Callable

from .cards import Design
from .table import Player, Table


def resolve_event(table: Table, event: Design) -> None:
    table.played(event)
    _EFFECTS[event.effect](table, event)


def _lose_items(table: Table, survivor: Player, amount: int) -> None:
    if (mayor := survivor.power("deny")) and table.hands[survivor]:
        table.played(mayor, survivor)
        amount -= mayor.keep
    table.spend_worst(survivor, amount)


def _give(table: Table, items: list[Design]) -> None:
    """The Leader chooses who gets each."""
    survivors = table.survivors()
    for item in items:
        table.hands[table.survivor_bots[survivors[0]].pick(survivors, for_gift=True)].append(item)


def _left_out(table: Table, room: int) -> list[Player]:
    """Those that remain when the Leader has chosen the lucky ones."""
    survivors = table.survivors()
    leader, unlucky = table.survivor_bots[survivors[0]], []
    while len(survivors) > room:
        unlucky.append(leader.pick(survivors, for_gift=False))
        survivors.remove(unlucky[-1])
    return unlucky


def _meet_strays(table: Table, survivor: Player, amount: int) -> None:
    """They turn up Zombie cards. An Attack card attacks them tonight, and a Red one is discarded."""
    for card in table.draw(table.zombie_cards, amount):
        if card.type == "Attack":
            survivor.attacks.append(card)
            table.match.measure("strays")
        else:
            table.discard([card])


def _hand_out(table: Table, event: Design) -> None:
    if len(table.survivors()) > event.crowd:
        table.kill([table.vote(table.survivors(), for_gift=False)])
    _give(table, table.draw(table.items, event.draw))


def _crush(table: Table, event: Design) -> None:
    for place, survivor in enumerate(table.survivors()):
        if place < event.crowd:
            table.draw_to_hand(survivor, event.draw)
        else:
            _lose_items(table, survivor, event.discard)


def _find_kills(table: Table, event: Design) -> None:
    kills: list[Design] = []
    others: list[Design] = []
    while len(kills) < event.draw and (drawn := table.draw(table.items, 1)):
        (kills if drawn[0].type == "Kill" else others).extend(drawn)
    strays = event.attacks * (len(table.survivors()) // event.crowd)
    for kill in kills:
        buyer = table.vote(table.survivors(), for_gift=strays <= 1)
        table.hands[buyer].append(kill)
        _meet_strays(table, buyer, strays)
    table.items.cards += [item.card for item in others]
    table.items.shuffle()


def _bins(table: Table, event: Design) -> None:
    for survivor in table.survivors():
        _lose_items(table, survivor, event.discard)
    chosen = table.survivor_bots[table.leader()].best_first(table.discards(table.items))[: event.draw]
    for item in chosen:
        table.items.discards.remove(item.card)
    _give(table, chosen)


def _jumble(table: Table, event: Design) -> None:
    for survivor in table.survivors():
        _lose_items(table, survivor, event.discard)
        table.draw_to_hand(survivor, event.draw)


def _suspects(table: Table, event: Design) -> None:
    _lose_items(table, table.vote(table.survivors(), for_gift=False), event.discard)
    for _ in range(len(table.survivors()) // event.crowd):
        table.kill([table.vote(table.survivors(), for_gift=False)])


def _cellar(table: Table, event: Design) -> None:
    for survivor in _left_out(table, event.crowd):
        drawn = table.draw(table.zombie_cards, 1)
        table.discard(drawn)
        if drawn and drawn[0].type == "Red":
            table.kill([survivor])
        else:
            table.draw_to_hand(survivor, event.draw)


def _blackout(table: Table, event: Design) -> None:
    table.today.add(event.effect)
    for survivor in table.survivors()[event.crowd :]:
        _meet_strays(table, survivor, event.attacks)


def _frenzy(table: Table, event: Design) -> None:
    is_crowded = len(table.survivors()) > event.crowd
    for zombie in table.zombies():
        table.refill(zombie)
        zombie.attacks_left += event.attacks if is_crowded else 0


def _fog(table: Table, event: Design) -> None:
    table.today.add(event.effect)
    for survivor in table.survivors():
        if all(neighbour.alive for neighbour in table.neighbours(survivor)):
            _lose_items(table, survivor, event.discard)


def _evacuate(table: Table, event: Design) -> None:
    for survivor in _left_out(table, event.crowd):
        _meet_strays(table, survivor, event.attacks)


def _tip_off(table: Table, event: Design) -> None:
    survivors = table.survivors()
    for survivor in survivors:
        if len(survivors) > event.crowd:
            _meet_strays(table, survivor, event.attacks)
        else:
            table.draw_to_hand(survivor, event.draw)


_EFFECTS: dict[str, Callable[[Table, Design], None]] = {
    "hand-out": _hand_out,
    "crush": _crush,
    "find-kills": _find_kills,
    "bins": _bins,
    "jumble": _jumble,
    "suspects": _suspects,
    "cellar": _cellar,
    "blackout": _blackout,
    "frenzy": _frenzy,
    "fog": _fog,
    "evacuate": _evacuate,
    "tip-off": _tip_off,
}
