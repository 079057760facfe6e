"""The rulebook's worked examples and answers, and our own cards, played through Zomboree's model."""

import pytest
from zomboree_tables import (
    act,
    cards,
    defence,
    events,
    held,
    ids,
    morning,
    new_match,
    night,
    scenarios,
    table_of,
    tables,
    use,
)

ONE, TWO, THREE, FOUR = "zombie", "two-zombies", "zombie two-zombies", "two-zombies two-zombies"


def refused(rule):
    return pytest.raises(tables.IllegalMoveError, match=rule)


def test_eight_players_set_up_and_sunday_has_no_event():
    table = scenarios.set_up(new_match(8, seed=3))
    zero, bitten = table.zombies()
    assert bitten in table.neighbours(zero)
    assert [len(table.hands[zombie]) for zombie in (zero, bitten)] == [4, 4]
    assert [len(table.hands[each]) - 2 * (each.role.effect == "hoard") for each in table.survivors()] == [
        4
    ] * 6
    assert len(table.items.discards) == 12
    assert table.leader() is table.seats[2 if bitten.seat == 1 else 1]
    scenarios.play_the_week(table)
    played = {index for index, _ in table.match.plays}
    week = [card.index in played for card in table.events.first_order]
    assert week == [False] + [True] * (table.match.turns - 1) + [False] * (12 - table.match.turns)


def test_the_example_night():
    hands = {0: TWO, 7: f"smash-zombie {ONE}", 1: "shotgun", 3: "raw-steak handgun", 4: "handgun"}
    table = table_of(hands=hands)
    fred, lucy, _, _, billy, _, _, johnny = table.seats
    night.play_red(table, johnny, *cards("smash-zombie"), billy)
    night.attack(table, johnny, *cards(ONE), billy)
    night.attack(table, fred, *cards(TWO), lucy)
    act(table, 3, "raw-steak", ONE, other=4)
    act(table, 3, "handgun", ONE)
    act(table, 1, "shotgun", TWO)
    night.end_night(table)
    assert len(table.survivors()) == 6
    assert ids(table.discards(table.items)) == "handgun handgun raw-steak shotgun"


SOLUTIONS = {
    "both guns": (THREE, [("handgun shotgun", THREE)], ""),
    "boosts, keeping the gun": (THREE, [("handgun+spiky+spiky!", THREE)], "handgun"),
    "boosts, keeping them": (THREE, [("handgun+spiky+spiky", THREE)], "spiky spiky"),
    "a deflect lends its arrow": (THREE, [("handgun", ONE), ("boards hiding-spot", TWO, 4)], ""),
    "a boost lends its arrow": (THREE, [("handgun", ONE), ("boards+distracting!", TWO, 4)], "boards"),
    "four at once": (FOUR, [("handgun+overpowered! handgun", FOUR)], "handgun"),
    "a range is boosted": (ONE, [("hiding-spot+attractive", ONE, 5)], "attractive"),
}
MISTAKES = {
    "half a pair killed": (TWO, [("handgun", TWO)], "whole or not at all"),
    "half a pair deflected": (TWO, [("hiding-spot", TWO, 4)], "whole or not at all"),
    "one small boost": (THREE, [("handgun+spiky", THREE)], "whole or not at all"),
    "a surplus is lost": (FOUR, [("handgun+overpowered!", TWO), ("handgun", TWO)], "whole or not at all"),
    "no arrow": (TWO, [("boards", TWO, 4)], "needs an arrow"),
    "the wrong arrow": (ONE, [("banana-peel", ONE, 2)], "out of range"),
    "too far": (ONE, [("hiding-spot", ONE, 5)], "out of range"),
    "range on an axe": (ONE, [("fire-axe+attractive", ONE)], "does not fit"),
    "a jogger": ("jogger", [("hiding-spot", "jogger", 4)], "cannot be moved"),
}


def table_for(attacks, actions):
    hand = " ".join(action[0] for action in actions).replace("+", " ").replace("!", "")
    return table_of(hands={3: hand}, attacks={3: attacks})


@pytest.mark.parametrize(("attacks", "actions", "kept"), SOLUTIONS.values(), ids=SOLUTIONS)
def test_a_worked_solution(attacks, actions, kept):
    table = table_for(attacks, actions)
    for action in actions:
        act(table, 3, *action)
    assert (table.seats[3].attacks, held(table, 3)) == ([], kept)


@pytest.mark.parametrize(("attacks", "actions", "rule"), MISTAKES.values(), ids=MISTAKES)
def test_a_worked_mistake(attacks, actions, rule):
    table = table_for(attacks, actions)
    for action in actions[:-1]:
        act(table, 3, *action)
    with refused(rule):
        act(table, 3, *actions[-1])


def test_a_neighbour_pulls_a_pair_with_two_small_pulls():
    table = table_of(hands={3: "handgun", 4: "raw-steak raw-steak"}, attacks={3: THREE})
    act(table, 3, "handgun", ONE)
    act(table, 4, "raw-steak raw-steak", TWO, other=3)
    assert [ids(table.seats[seat].attacks) for seat in (3, 4)] == ["", TWO]


def test_a_kept_shotgun_fires_again_only_with_an_ammo_crate_or_tomorrow():
    table = table_of(hands={3: "shotgun spiky ammo-crate"}, attacks={3: f"{THREE} {TWO}"})
    act(table, 3, "shotgun+spiky!", THREE)
    with refused("must be there"):
        act(table, 3, "shotgun", TWO)
    use(table, 3, "ammo-crate", TWO, paying="shotgun")
    night.end_night(table)
    assert ids(table.hands[table.seats[3]]) == "shotgun"


def test_an_attack_deflected_onto_a_zombie_joins_their_hand():
    table = table_of(hands={6: "boards sinister"}, attacks={6: ONE})
    act(table, 6, "boards+sinister", ONE, other=7)
    assert (held(table, 7), table.seats[7].attacks) == (ONE, [])


def test_the_dead_leave_their_items_evenly_and_cannot_be_robbed():
    table = table_of(hands={3: "handgun shotgun boards", 6: "bandito-mask"}, attacks={3: ONE})
    night.end_night(table)
    assert [len(table.hands[table.seats[seat]]) for seat in (2, 3, 4)] == [1, 4, 1]
    assert len(table.items.discards) == 1
    with refused("living"):
        use(table, 6, "bandito-mask", other=3)


def test_a_leader_who_dies_in_an_event_is_replaced_at_once():
    table = table_of(hands={1: "boards boards boards"})
    events.resolve_event(table, *cards("nasty-cough"))
    assert table.leader() is table.seats[2]


def test_zombies_break_the_chain_of_trades_but_not_for_the_postie():
    def rows(**roles):
        table = table_of("ZSSZSZSS", **roles)
        return sorted(sorted(player.seat for player in row) for row in morning.trading_rows(table))

    assert rows() == [[1, 2], [4], [6, 7]]
    assert rows(roles={2: "postie"}) == [[1, 2, 4], [6, 7]]


def test_a_swap_costs_the_survivor_card_and_brings_the_attacks_along():
    table = table_of(attacks={3: ONE}, roles={3: "chef"})
    chef = table.seats[3]
    defence.make_move(table, defence.Swap(chef, table.seats[7]))
    assert (chef.seat, chef.alive, ids(chef.attacks)) == (7, True, ONE)
    with refused("costs a Survivor card"):
        defence.make_move(table, defence.Swap(chef, table.seats[1]))


@pytest.mark.parametrize(
    ("seats", "outcome", "winners"),
    [
        ("ZSSZSZZ", "survivors", {1, 2}),
        ("ZSZSZSZ", "zombies", {0, 2, 4, 6}),
        ("ZZZZZZZ", "zombies", set(range(7))),
    ],
)
def test_who_wins_the_week(seats, outcome, winners):
    scenarios.end_the_week(table := table_of(seats))
    assert (table.match.outcome, table.match.winners) == (outcome, winners)


@pytest.mark.parametrize(
    ("hidden", "outcome"),
    [
        (f"{ONE} {ONE}", "survivors"),
        (f"{ONE} screamer", "zombies"),
        ("screamer screamer", "zombies"),
        (f"screamer {ONE}", "survivors"),
    ],
)
def test_who_wins_the_hunt(hidden, outcome):
    table = table_of("ZSZSZZZ", scenario="second")
    table.hidden = {player: [card] for player, card in zip(table.survivors(), cards(hidden), strict=True)}
    scenarios.end_the_hunt(table)
    assert table.match.outcome == outcome


@pytest.mark.parametrize(
    ("event", "change"),
    [
        # For eight Survivors with three Items each: the change in Items, the dead, and Zombie cards drawn.
        ("supply-drop", (2, 1, 4)),
        ("closing-down-sale", (4 - 8, 0, 0)),
        ("gun-shop", (1, 0, 4)),
        ("bin-day", (2 - 8, 0, 0)),
        ("jumble-sale", (-8, 0, 0)),
        ("power-cut", (0, 0, 4)),
        ("full-moon", (0, 0, 8)),
        ("thick-fog", (-6, 0, 0)),
        ("fire-drill", (0, 0, 6)),
        ("pirate-radio", (0, 0, 8)),
    ],
)
def test_an_event_does_what_it_prints(event, change):
    table = table_of("Z" + "S" * 8 + "Z", hands=dict.fromkeys(range(1, 9), "boards boards boards"))
    events.resolve_event(table, *cards(event))
    items = sum(len(table.hands[survivor]) for survivor in table.survivors())
    assert (items - 24, 8 - len(table.survivors()), table.zombie_cards.drawn) == change


@pytest.mark.parametrize(("survivors", "dead"), [(5, 0), (6, 1), (11, 1), (12, 2)])
def test_the_cough_takes_one_in_six(survivors, dead):
    table = table_of("ZZ" + "S" * survivors)
    events.resolve_event(table, *cards("nasty-cough"))
    assert len(table.survivors()) == survivors - dead


@pytest.mark.parametrize(("top", "alive", "items"), [("screamer", 3, 0), (ONE, 4, 1)])
def test_only_a_red_card_kills_in_the_cellar(top, alive, items):
    table = table_of("ZZZSSSS")
    table.zombie_cards.cards.append(cards(top)[0].card)
    events.resolve_event(table, *cards("creepy-cellar"))
    assert (len(table.survivors()), table.items.drawn) == (alive, items)


def test_a_power_is_used_once_a_night_or_once_a_game():
    table = table_of(attacks={2: FOUR}, roles={2: "sheriff", 3: "lifeguard"}, hands={3: "shotgun"})
    use(table, 2, "sheriff", TWO)
    use(table, 3, "lifeguard", TWO, other=2)
    act(table, 3, "shotgun", TWO)
    assert not table.seats[3].power("pull-attack")
    night.end_night(table)
    assert table.seats[3].power("pull-attack")
    assert not table.seats[2].power("discard-attack")
