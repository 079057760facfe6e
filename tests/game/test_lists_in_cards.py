"""Data that was typed for a program prints in a player's words: inner lists, tags and humped words."""

import json

import pytest
from reading import column, deck_of, first_page, save, shown_cells, stored

import pnpress

BITE = {"id": "a1", "name": "Bite", "desc": "Deal <b>two</b> wounds."}
HOWL = {"name": "Howl", "desc": "Call the pack.", "range": 3, "isLoud": True}
STORY = "The fox was born under the old barn in a hard winter. " * 60 + "So it ends."


def with_list(key, items):
    return json.dumps([{"name": name, "type": "Beast", key: items} for name in ("Wolf", "Fox")])


@pytest.mark.parametrize(
    ("key", "items", "printed"),
    [
        (
            "attacks",
            [BITE, HOWL],
            "{style:bold}Bite.{/style} Deal {style:bold}two{/style} wounds.\n"
            "{style:bold}Howl.{/style} Call the pack. (range 3, loud)",
        ),
        ("price", [{"type": "wood", "count": 2}, {"item": "iron_ore", "amount": 1}], "2 wood, 1 iron ore"),
        ("traits", [{"keyword": "swift"}, {"keyword": "sly"}], "swift, sly"),
        ("skills", [{"name": "Stealth", "value": "+2"}, {"n": "Sight", "v": 5}], "Stealth +2, Sight 5"),
        ("gifts", [{"gain_coin": True}, {"gain_coin": True}], "gain coin, gain coin"),
        ("turn", [{"kind": "at_dawn", "text": "Draw a card."}], "{style:bold}At dawn.{/style} Draw a card."),
        ("steps", [{"type": "move", "params": {"steps": 0}}], "move (steps 0)"),
        ("needs", [{"wood": 2, "ore": 0, "clay": 0, "wool": 0}], "wood 2"),
        (
            "forms",
            [{"attack": 0, "defence": 0, "speed": 3, "health": 4}],
            "attack 0, defence 0, speed 3, health 4",
        ),
        (
            "moves",
            [{"name": "Bite", "isBlockable": False, "hasReach": False}],
            "Bite (not blockable, no reach)",
        ),
        ("hits", [{"roll": 0, "damage": 5, "range": 1}], "roll 0, damage 5, range 1"),
        ("steps", [{"discard": 2}, {"discard": 1}], "discard 2, discard 1"),
        (
            "steps",
            [{"type": "set", "stat": "can_block", "value": False}],
            "set (stat: can block, value: false)",
        ),
        (
            "steps",
            [{"name": "Open", "needs_key": "Iron", "blockable": False}],
            "Open (needs key: Iron, not blockable)",
        ),
        ("options", ["iTunes", "snake_case", "none of these"], "• iTunes\n• snake_case\n• none of these"),
        ("answers", [{"text": "true"}, {"text": "false"}], "true, false"),
        (
            "answers",
            [{"id": "A", "text": "Mars"}, {"id": "B", "text": "Jupiter"}],
            "• {style:bold}A.{/style} Mars\n• {style:bold}B.{/style} Jupiter",
        ),
        ("options", ["Red, mostly", "Grey and white", "Black"], "• Red, mostly\n• Grey and white\n• Black"),
        ("tags", ["small", "quick"], "small, quick"),
    ],
)
def test_a_list_in_a_card_is_put_in_words(tmp_path, key, items, printed):
    deck = deck_of(tmp_path, with_list(key, items), "cards.json")
    assert shown_cells(deck, key)[0].strip() == printed


def test_checks_read_the_list_with_its_keys(tmp_path):
    deck = deck_of(tmp_path, with_list("price", [{"type": "wood", "count": 2}]), "cards.json")
    assert column(deck, "price")[0] == "type: wood, count: 2"


@pytest.mark.parametrize(
    ("name", "content", "printed", "typed"),
    [
        ("cards.json", with_list("attacks", [HOWL]), "Howl. Call the pack. (range 3, loud)", "isLoud: true"),
        ("cards.csv", "Name,Text\nFox,[gold]Keep[/gold] a [kw]hen[/kw].\n", "Keep a hen.", "[gold]Keep"),
        ("cards.csv", "Name,Text\nquickShot,Go.\nwarCry,Stop.\n", "Quick shot", "quickShot"),
    ],
)
def test_a_stored_game_must_ask_and_new_asks(tmp_path, run, name, content, printed, typed):
    file = save(tmp_path, content, name)
    assert printed in first_page(file, tmp_path)
    assert run("new", tmp_path / "made", "--from", file).exit_code == 0
    assert printed in first_page(tmp_path / "made", tmp_path)
    assert typed in first_page(stored(file, "layout: bright, markup: [auto]", "conventions: 2"), tmp_path)


@pytest.mark.parametrize(
    ("cells", "printed"),
    [
        (["FreePeoples", "GoToJailNow"] * 3, ["Free Peoples", "Go To Jail Now"] * 3),
        (["healHP", "takeOne", "drawTwo"], ["heal HP", "take one", "draw two"]),
        (["YouTube", "PayPal", "LinkedIn"], None),
        (["extraTurn", "takeOne", "none left"], ["extra turn", "take one", "none left"]),
        (["McCoy", "MacDuff", "iPhone"], None),
        (["YouTube", "PlayStation", "Coca Cola"], None),
        (["YouTube", "Nokia", "Sony"], None),
    ],
)
def test_humped_words_are_parted_only_in_a_column_of_them(tmp_path, cells, printed):
    rows = "".join(f"Card {n},Unit,Run away now.,{cell}\n" for n, cell in enumerate(cells))
    assert shown_cells(deck_of(tmp_path, f"Name,Type,Text,Side\n{rows}"), "side") == (printed or cells)


def test_a_tag_round_a_figure_is_dropped_only_if_it_is_plainly_a_colour(tmp_path):
    rows = "Name,Text\nFox,Gain [wood]3[/wood] for [blue]4[/blue] turns.\n"
    file = save(tmp_path, rows)
    assert "Gain [wood]3[/wood] for 4 turns." in first_page(file, tmp_path)
    assert [each.rule for each in pnpress.load(file).findings] == ["unread-markup"]
    assert column(deck_of(tmp_path, rows, markup=["strip"]), "text") == ["Gain 3 wood for 4 turns."]


def test_a_tooltip_has_the_words_of_the_card(tmp_path, run):
    file = save(tmp_path, with_list("attacks", [HOWL]), "cards.json")
    assert run("export", file, "--to", "tts", "-o", tmp_path / "out").exit_code == 0
    saves = "".join(path.read_text("utf-8") for path in (tmp_path / "out").rglob("*.json"))
    assert "Howl. Call the pack. (range 3, loud)" in saves


def test_a_bracket_that_is_never_closed_stays(tmp_path):
    deck = deck_of(tmp_path, "Name,Text\nFox,[Action] [red]Run[/red] [/blue]\n")
    assert shown_cells(deck, "text") == ["[Action] {style:#b3261e}Run{/style} [/blue]"]


@pytest.mark.parametrize("header", ["Flavour", "Lore", "Description"])
def test_flavour_too_long_for_a_card_runs_on_and_prints_once(tmp_path, run, header):
    file = save(tmp_path, f"Name,Effect,{header}\nFox,Steal a hen from any farm.,{STORY}\n")
    assert run("new", tmp_path / "made", "--from", file).exit_code == 0
    for game in (file, tmp_path / "made"):
        assert first_page(game, tmp_path).count("So it ends.") == 1


def test_long_flavour_is_in_italics_in_each_language(tmp_path):
    file = save(tmp_path, f"Name,Text,Flavour,Flavour de\nFox,Steal a hen.,{STORY},Es war einmal.\n")
    (card,) = pnpress.load(file, language="de").decks["cards"].cards
    assert card.marked["flavour"] == "{style:italic}Es war einmal.{/style}"


def test_short_flavour_keeps_its_role(tmp_path):
    file = save(tmp_path, "Name,Effect,Flavour\nFox,Steal a hen.,It was born in a barn.\n")
    assert pnpress.load(file).decks["cards"].roles["flavour"] == "flavour"


def test_names_with_both_humps_and_underscores_are_parted(tmp_path):
    names = ["quickShot", "warCry", "sideStep", "fire_ball", "ice_wall", "mud_pit"]
    deck = deck_of(tmp_path, "Name,Text\n" + "".join(f"{name},Go.\n" for name in names))
    assert shown_cells(deck, "name") == [
        "Quick shot",
        "War cry",
        "Side step",
        "Fire ball",
        "Ice wall",
        "Mud pit",
    ]
