"""A Night: Red cards, attacks, defence and deaths."""

from .cards import Design
from .defence import make_move, size_of
from .table import Player, Table, require, take_out

_ONCE_A_GAME = ("discard-attack", "rescue", "wall")


def play_night(table: Table) -> None:
    zombies = table.zombies()
    for zombie in zombies:
        is_special = table.first_scenario and zombie is table.patient_zero
        zombie.attacks_left += table.figure("patient-zero-attacks" if is_special else "night-attacks")
    for survivor in table.survivors():
        survivor.attacks += survivor.postponed
        survivor.postponed = []
    for zombie in zombies:
        for _ in range(table.figure("night-reds")):
            if choice := table.zombie_bots[zombie].red_card():
                play_red(table, zombie, *choice)
    for zombie in zombies:
        _attack_or_refill(table, zombie)
    _defend(table)
    end_night(table)


def play_red(table: Table, zombie: Player, card: Design, target: Player) -> None:
    """A card that needs no target is given its own player."""
    take_out(table.hands[zombie], [card])
    table.played(card, zombie)
    match card.effect:
        case "smash" if target.alive:
            hand = table.hands[target]
            table.spend(target, table.random.sample(hand, min(card.discard, len(hand))))
        case "extra-attack" if not target.alive and target is not zombie:
            target.attacks_left += card.attacks
        case "burst":
            table.today.add("no-boosts")
            if len(survivors := table.survivors()) > card.crowd:
                for survivor in survivors:
                    table.spend_worst(survivor, card.discard)
        case "expose" | "hold" if target.alive:
            target.marks.add(card.effect)
            table.draw_to_hand(zombie, card.draw)
        case "change-seats" if target in table.neighbours(zombie):
            table.swap_seats(zombie, target)
            table.draw_to_hand(zombie, card.draw)
        case "dig-up":
            buried = [each for each in table.discards(table.zombie_cards) if each.type == "Attack"]
            for attack in table.zombie_bots[zombie].best_first(buried)[: card.draw]:
                table.take_discard(table.zombie_cards, attack, zombie)
            table.draw_to_hand(zombie, card.draw - len(buried))
        case "all-draw":
            zombies = table.zombies()
            start = zombies.index(zombie)
            for each in zombies[start:] + zombies[:start]:
                table.draw_to_hand(each, card.draw)
        case _:
            require(False, f"{card.card.name} cannot be played on that player")
    table.discard([card])


def attack(table: Table, zombie: Player, card: Design, victim: Player) -> None:
    require(card.type == "Attack" and victim.alive, "an Attack card goes to a Survivor")
    take_out(table.hands[zombie], [card])
    victim.attacks.append(card)
    table.played(card, zombie)
    table.match.measure("attacks")


def _attack_or_refill(table: Table, zombie: Player) -> None:
    reachable = table.nearest_survivors(zombie) if "fog" in table.today else table.survivors()
    for made in range(zombie.attacks_left):
        if not (choice := table.zombie_bots[zombie].attack(reachable)):
            if not made:
                table.refill(zombie)
            return
        require(choice[1] in reachable, "that Survivor is lost in the fog")
        attack(table, zombie, *choice)


def _defend(table: Table) -> None:
    """Survivors may move in any order. Here the one in most danger goes first, until nobody will move."""
    while waiting := [each for each in table.seats if each.attacks and "resigned" not in each.marks]:
        survivor = max(waiting, key=lambda each: size_of(each.attacks))
        moves = table.survivor_bots[survivor].defend()
        for move in moves:
            make_move(table, move)
        if not moves:
            survivor.marks.add("resigned")
    if table.days_left == 0:
        for survivor in table.survivors():
            if swap := table.survivor_bots[survivor].last_swap():
                make_move(table, swap)


def end_night(table: Table) -> None:
    table.kill([player for player in table.going_left() if player.attacks])
    table.today.clear()
    for player in table.seats:
        table.hands[player] += table.resting[player]
        table.resting[player].clear()
        player.marks.clear()
        player.kills_today.clear()
        player.attacks_left = 0
        if player.role and player.role.effect not in _ONCE_A_GAME:
            player.role_used = False
