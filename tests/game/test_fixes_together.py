"""The `fix:` lines of one file work as one command, and odd shapes of file have one."""

import json

import pytest
from reading import column, deck_of, faults, fixed, rules_and_lines, save, stored
from workbooks import xlsx

from pnpress.cli.terminal import print_findings
from pnpress.game.loader import load_game
from pnpress.layout.layers.image import LOW_RESOLUTION

FISH = [["Name", "Text", "Qty"], *([f"Fish {letter}", "Swim far away now.", 2] for letter in "ABCDEFGH")]


def counts(deck):
    return [(card.name, card.count) for card in deck.cards]


def test_only_the_weakest_guess_is_reversed(tmp_path):
    rows = "".join(f"Fish {at},{at % 2 + 1},Swim far away now.\n" for at in range(6))
    findings = load_game(save(tmp_path, "Name,Num,Comments\n" + rows)).findings
    assert [each.fix for each in findings] == [("--column", "count=Num"), ("--column", "text=Comments")]
    assert findings[0].hint.startswith("the fix confirms this")


def test_no_fix_names_a_column_of_a_sheet_that_another_fix_leaves_off(tmp_path, run):
    tides = [["Name", "Depth", "Depth"], ["Neap", 1, 2], ["Spring", 3, 4]]
    file = save(tmp_path, xlsx({"Fish": FISH, "Tides": tides}), "game.xlsx")
    assert [each.fix for each in load_game(file).findings] == [("--ignore", "Tides"), ()]
    assert len(fixed(run, file)["decks"]) == 1


@pytest.mark.parametrize(
    ("name", "text"),
    [("a.json", '[\n{"name": "Elf", "name": "Orc"}]'), ("a.yaml", "- name: Elf\n  name: Orc\n")],
)
def test_a_repeated_key_has_its_last_value(tmp_path, name, text):
    game = load_game(file := save(tmp_path, text, name))
    assert counts(game.decks["a"]) == [("Orc", 1)]
    assert rules_and_lines(game.findings) == [("repeated-key", 2)]
    assert game.findings[0].fix == ("--keep-rows", "repeated")
    assert not load_game(file, keep_rows=["repeated"]).findings
    assert not load_game(stored(file, "keep-rows: [repeated]", "conventions: 2")).findings
    assert rules_and_lines(faults(stored(file))) == [("duplicate-key", 2)]


def test_counts_beside_names(tmp_path, run):
    content = "Name,Text\nFox x3,Run.\nOwl (×2),Fly.\n4x Bat,Flit.\nElk,Stand.\nPlank 2 x 4,Lie.\n"
    wanted = [("Fox", 3), ("Owl", 2), ("Bat", 4), ("Elk", 1), ("Plank 2 x 4", 1)]
    game = load_game(file := save(tmp_path, content))
    assert counts(game.decks["cards"]) == wanted
    assert [each.fix for each in game.findings] == [("--keep", "Name")]
    assert counts(deck_of(tmp_path, content, keep=["Name"]))[0] == ("Fox x3", 1)
    assert run("new", tmp_path / "new", "--from", file).exit_code == 0
    saved = load_game(tmp_path / "new")
    assert (counts(saved.decks["cards"]), saved.findings) == (wanted, ())


@pytest.mark.parametrize("content", ["Name\nGold x2\nGold x3\nFox\n", "Name,Qty\nFox x2,1\nOwl x3,1\n"])
def test_figures_that_are_part_of_a_name_stay(tmp_path, content):
    assert all(name in content and count == 1 for name, count in counts(deck_of(tmp_path, content)))
    assert "x2" in deck_of(tmp_path, content).cards[0].name


@pytest.mark.parametrize(
    "data",
    [
        {"Name": ["Fox", "Owl"], "Qty": [3, 1], "Cost": [1, None]},
        {"Name": {"0": "Fox", "1": "Owl"}, "Qty": {"0": 3, "1": 1}},
        {"columns": ["Name", "Qty"], "index": [0, 1], "data": [["Fox", 3], ["Owl", 1]]},
    ],
)
def test_json_that_is_saved_by_columns(tmp_path, data):
    assert counts(deck_of(tmp_path, json.dumps(data), "a.json")) == [("Fox", 3), ("Owl", 1)]


def test_lists_of_one_length_may_be_decks(tmp_path):
    data = {"truths": ["Who?", "Why?"], "dares": ["Hop.", "Sing."]}
    assert list(load_game(save(tmp_path, json.dumps(data), "a.json")).decks) == ["truths", "dares"]


def test_a_record_with_no_name_is_printed_with_a_warning(tmp_path):
    cards = [*({"name": name, "text": "Run."} for name in ("Fox", "Owl", "Bat")), {"text": "Hide."}]
    game = load_game(save(tmp_path, json.dumps(cards).replace("}, ", "},\n"), "a.json"))
    assert game.decks["a"].total == 4
    assert [(each.line, each.fix) for each in game.findings] == [(4, ("--skip-rows", "unnamed"))]


def test_long_fractions_in_a_text_file(tmp_path):
    content = (
        "Name,Speed,Rate,Area\nA,1,1.333,8.515\nB,2,1.571,1.964\nC,3,2,2.780\nD,1.33333333,0.667,9.984\n"
    )
    deck = deck_of(tmp_path, content)
    assert column(deck, "speed") == ["1", "2", "3", "1.33"]
    assert (deck.stats, dict(deck.left_off)) == (("speed", "area"), {"rate": "a calculation"})


def test_soft_pictures_are_one_warning(capsys):
    print_findings(LOW_RESOLUTION.at(None, f"{name}.png prints at about 90 dpi") for name in "abc")
    said = capsys.readouterr().err
    assert (said.count("warning["), said.splitlines()[-1]) == (1, "  and 2 more like it")


def test_confirming_counts_in_names_leaves_another_sheets_counts_alone(tmp_path):
    birds = [["Name", "Text"], ["Owl x3", "Fly far away now."], ["Emu x2", "Run far away now."]]
    file = save(tmp_path, xlsx({"Fish": FISH, "Birds": birds}), "a.xlsx")
    game = load_game(file, columns={"count": "Count in name"})
    assert [deck.total for deck in game.decks.values()] == [16, 5]
