"""Whole games of Zomboree: its bots play fair, its balance holds, and its model follows its cards."""

import json
from collections import Counter
from functools import cache

import pytest
from zomboree_tables import contents, defence, held, model, new_match, scenarios, table_of, tables

from pnpress.core.findings import GameError
from pnpress.game.loader import load_game
from pnpress.playtest.contents import box_of_game
from pnpress.playtest.models import bundled_models, choose_model


@cache
def played(players, games, **options):
    finished = []
    for seed in range(games):
        finished.append(table := scenarios.set_up(new_match(players, seed, **options)))
        (scenarios.play_the_week if table.first_scenario else scenarios.play_the_hunt)(table)
    return finished


def share(players, games, **options):
    return sum(table.match.outcome == "survivors" for table in played(players, games, **options)) / games


def test_survivors_win_as_often_as_the_targets_say():
    assert 0.30 <= share(8, 150) <= 0.55
    assert 0.20 <= share(16, 60) <= 0.70


def test_skill_and_the_beginners_rule_matter():
    assert share(8, 60, beginners="yes") > share(8, 150) + 0.15
    assert share(8, 60, survivors="weak") < share(8, 150) - 0.15
    left = [len(table.survivors()) for table in played(8, 150)[:60] + played(8, 60, zombies="weak")]
    assert sum(left[60:]) > 1.1 * sum(left[:60])


def test_every_card_gets_played():
    plays = {index for table in played(8, 150) + played(16, 60) for index, _ in table.match.plays}
    assert [design for index, design in contents()[1].items() if index not in plays] == []


def test_either_team_can_win_the_second_scenario():
    assert 0.2 < share(9, 30, scenario="second") < 0.8


def test_strong_zombies_spare_the_weak_in_the_second_scenario_until_all_can_die():
    def attack(hands):
        table = table_of(hands={0: "two-zombies", 7: "two-zombies"} | hands, scenario="second")
        zero = table.seats[0]
        zero.attacks_left = 1
        for survivor in table.survivors():
            survivor.role = None
        return table.zombie_bots[zero].attack(table.survivors()), table

    choice, _ = attack({3: "shotgun shotgun handgun"})
    assert choice[1].seat == 3
    choice, table = attack({})
    assert choice is None
    table.kill(table.survivors()[2:])
    assert table.zombie_bots[table.seats[0]].attack(table.survivors()) is not None


def test_no_card_is_lost_or_made():
    box = contents()[0]
    whole = Counter({card.id: card.count for deck in ("items", "zombies") for card in box.cards(deck)})
    for table in played(16, 60) + played(8, 60, survivors="weak") + played(9, 30, scenario="second"):
        places = [*table.hands.values(), *table.resting.values(), *table.hidden.values()]
        places += [player.attacks + player.postponed for player in table.players]
        found = [design.card for place in places for design in place]
        found += [card for pile in (table.items, table.zombie_cards) for card in pile.cards + pile.discards]
        assert Counter(card.id for card in found) == whole


def test_a_bot_cannot_see_the_other_sides_hands_or_the_table():
    table = table_of()
    zero, first, second, *_ = table.seats
    assert table.survivor_bots[first].view.hand(second) == []
    secret = table_of(scenario="second")
    for view, other in [
        (table.survivor_bots[first].view, zero),
        (table.zombie_bots[zero].view, first),
        (secret.survivor_bots[secret.seats[1]].view, secret.seats[2]),
    ]:
        with pytest.raises(tables.IllegalMoveError, match="hidden"):
            view.hand(other)
    bots = list((bundled_models()["zomboree"].parent / "bots").glob("*.py"))
    assert len(bots) > 2
    assert [file.name for file in bots if "._table" in file.read_text("utf-8")] == []


def test_strong_zombies_find_the_weak_only_when_their_items_are_shown():
    def victim(weak_seat, shown):
        hands = dict.fromkeys(range(1, 7), "shotgun shotgun") | {weak_seat: "boombox boombox", 0: "zombie"}
        table = table_of(hands=hands)
        if shown:
            table.seats[weak_seat].marks.add("expose")
        return table.zombie_bots[table.seats[0]].attack(table.survivors())[1].seat

    assert victim(3, shown=False) == victim(5, shown=False)
    assert (victim(3, shown=True), victim(5, shown=True)) == (3, 5)


@pytest.mark.parametrize(
    ("hands", "left"),
    [
        ({3: "handgun shotgun"}, ""),
        ({3: "shotgun spiky"}, "shotgun"),
        ({3: "handgun", 4: "raw-steak raw-steak shotgun"}, ""),
        ({3: "handgun boards distracting", 2: "shotgun"}, "boards"),
    ],
)
def test_a_strong_survivor_finds_each_of_the_rulebooks_four_defences(hands, left):
    table = table_of(hands=hands, attacks={3: "zombie two-zombies"})
    for seat in (3, 2, 4):
        if table.seats[seat].attacks:
            for move in table.survivor_bots[table.seats[seat]].defend():
                defence.make_move(table, move)
    assert [player.seat for player in table.seats if player.attacks] == []
    assert held(table, 3) == left


@pytest.fixture(scope="module")
def copy(run, tmp_path_factory):
    folder = tmp_path_factory.mktemp("copy") / "mine"
    assert run("new", folder, "--from", "zomboree").exit_code == 0
    return folder


@pytest.fixture
def edit(copy):
    originals = {}

    def edit(name, old, new):
        text = originals[name] = (copy / name).read_text("utf-8")
        assert old in text
        (copy / name).write_text(text.replace(old, new, 1), "utf-8")

    yield edit
    for name, text in originals.items():
        (copy / name).write_text(text, "utf-8")


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        ("stated,kill,1", "stated,explode,1", "does not know the effect `explode`"),
        ("stated,kill,1", "stated,,1", "has no `effect`"),
        ("stated,kill,1", "stated,kill,", "needs a number in `zombies`"),
        ("stated,kill,1,", "stated,kill,1,2", "no use for `range`"),
        ("Kill **{zombies} zombie**", "Kill **2 zombies**", "types the number 2"),
        ("Kill **{zombies} zombie**", "Kill **two zombies**", "does not print its `zombies`"),
    ],
)
def test_a_card_that_would_be_played_wrongly_is_an_error_at_its_row(copy, edit, old, new, said):
    edit("items.csv", old, new)
    with pytest.raises(GameError) as caught:
        model.prepare(box_of_game(load_game(copy)))
    [finding] = caught.value.findings
    assert said in finding.message
    assert (finding.file.name, finding.line, finding.card) == (
        "items.csv",
        10,
        ("items", "handgun"),
    )


def test_a_change_to_a_copys_bots_is_noticed(copy, edit):
    assert choose_model(load_game(copy), None).findings == ()
    edit("model/bots/worth.py", "def worth", "def  worth")
    assert len(choose_model(load_game(copy), None).findings) == 1


def test_a_copy_is_played_by_the_bundled_model_unless_its_own_is_named(run, copy, edit, tmp_path):
    flags = ["--players", 8, "--games", 10, "--format", "json", "-o", tmp_path]
    edit("rules.yaml", "days-to-survive: 7", "days-to-survive: 2")
    edit("model/__init__.py", "    table = set_up(match)", "    raise RuntimeError('my own')")
    bundled = run("simulate", copy, *flags)
    assert json.loads(bundled.stdout)["length"]["mean"] == 2
    assert "warning[model-not-run]" in bundled.stderr
    assert "RuntimeError: my own" in run("simulate", copy, *flags, "--model", copy / "model").stderr
