"""Drifts that change no count: a card that is renamed, cut, added or reworded."""

import pytest
import yaml

CARDS = """name,type,count,text
Rope,Gear,4,Haul in 2 more fish.
Net,Gear,4,Take the top card. Then discard one.
Lamp,Gear,4,Add +1 to each night catch.
Gale,Storm,6,Everyone loses a fish.
Squall,Storm,5,Lose a turn.
Draw,Storm,1,Nothing happens.
"""
RULES = """# Harbour

The box holds 24 cards.

## Gear

| Card | What it does |
|---|---|
| Rope | Haul in **2** more fish. |
| Net | Take the top card. Then discard one. |
| Lamp | Add +1 to each night catch. |

## Playing

Each turn, draw a card. If two Gales come in a row, the day ends.
"""


def edit(file, old, new):
    assert old in file.read_text("utf-8")
    file.write_text(file.read_text("utf-8").replace(old, new), "utf-8")


def source_of(game):
    return yaml.safe_load((game / "game.yaml").read_text("utf-8"))["sources"]["rules"]


@pytest.fixture
def start(tmp_path, run):
    def make(cards=CARDS, rules=RULES, command="new"):
        (tmp_path / "goods.csv").write_text(cards, "utf-8")
        (tmp_path / "rules.md").write_text(rules, "utf-8")
        folder, option = tmp_path / "game", ("--rules", tmp_path / "rules.md")
        run("new", folder, "--from", tmp_path / "goods.csv", *option * (command == "new"))
        if command == "draft":
            run("draft", folder, *option)
        return folder

    return make


@pytest.fixture
def game(start):
    return start()


@pytest.mark.parametrize("command", ["new", "draft"])
def test_both_commands_record_what_the_rulebook_says(start, run, command):
    game = start(command=command)
    source = source_of(game)
    assert source["names"] == ["Rope", "Net", "Lamp", "Gale"]
    assert (source["lists"], source["quotes"]) == (["goods/Gear"], ["Rope", "Net", "Lamp"])
    assert run("check", game, "--strict").exit_code == 0


@pytest.mark.parametrize(
    ("file", "old", "new", "said"),
    [
        (
            "goods.csv",
            "Gale,",
            "Gust,",
            "rules.md:15: warning[lost-card]: rules.md names `Gale`, but no card",
        ),
        ("goods.csv", "Gale,Storm,6,Everyone loses a fish.\nSquall,Storm,5", "Squall,Storm,11", "lost-card"),
        ("goods.csv", "6,Everyone loses a fish.\nSquall,Storm,5", "0,Gone.\nSquall,Storm,11", "lost-card"),
        ("goods.csv", "Squall,Storm", "Squall,Gear", "lists the cards of `goods/Gear`, but not `Squall`"),
        ("goods.csv", "Haul in 2", "Haul in 3", "the text of `Rope` is not as rules.md quotes it"),
        ("goods.csv", " Then discard one.", "", "the text of `Net` is not as"),
        ("goods.csv", "Take the top card. ", "", "the text of `Net` is not as"),
        ("goods.csv", "Haul in 2 more fish.", "2 more fish.", "the text of `Rope` is not as"),
        ("goods.csv", "Haul in 2 more fish.", "Add +1 to each night catch.", "the text of `Rope` is not as"),
        ("goods.csv", "Add +1", "Add -1", "the text of `Lamp` is not as"),
        ("game/rules.md", "| Lamp |", "| Torch |", "unlisted-card"),
        ("game/rules.md", "discard one", "discard two", "misquoted-card"),
    ],
)
def test_a_drift_on_one_side_fails(game, run, file, old, new, said):
    edit(game.parent / file, old, new)
    result = run("check", game, "--strict")
    assert (result.exit_code, said in result.output) == (1, True)


@pytest.mark.parametrize(
    ("in_the_cards", "in_the_rules"),
    [
        (("Rope,", "Long Rope,"), ("| Rope", "| Long Rope")),
        (("Gale,", "Gust,"), ("Gales", "Gusts")),
        (("Gale,", "Gales,"), None),
        (("Squall,", "Fog,"), None),
        (("Draw,", "Calm,"), None),
        (("Haul in 2 more fish.", "haul in two more fish"), None),
        (("Haul in 2", "Haul in {style:bold}2{/style}"), None),
        (None, (" If two Gales come in a row, the day ends.", "")),
    ],
)
def test_a_harmless_edit_passes(game, run, in_the_cards, in_the_rules):
    for file, change in ((game.parent / "goods.csv", in_the_cards), (game / "rules.md", in_the_rules)):
        if change:
            edit(file, *change)
    assert run("check", game, "--strict").exit_code == 0


def test_drafting_again_guards_a_new_name_and_hides_no_drift(game, run):
    edit(game.parent / "goods.csv", "Gale,", "Gust,")
    edit(game.parent / "goods.csv", "Haul in 2", "Haul in 3")
    edit(game.parent / "goods.csv", "Lamp,", "Lantern,")
    edit(game / "rules.md", "Lamp", "Lantern")
    assert "Recorded the cards' names" in run("draft", game, "--rules", game / "rules.md").output
    assert source_of(game)["names"] == ["Rope", "Net", "Gale", "Lantern"]
    output = run("check", game).output
    assert ("lost-card" in output, "misquoted-card" in output) == (True, True)


def test_drafting_with_no_news_or_as_a_dry_run_changes_nothing(game, run):
    before = (game / "game.yaml").read_bytes()
    run("draft", game, "--rules", game / "rules.md")
    edit(game / "rules.md", "the day ends", "play a Squall")
    run("draft", game, "--rules", game / "rules.md", "--dry-run")
    assert (game / "game.yaml").read_bytes() == before


def test_the_new_name_is_suggested(game, run):
    edit(game.parent / "goods.csv", "Gale,", "Gale Force,")
    assert "is it now `Gale Force`?" in run("check", game).output


def test_a_list_in_small_letters_is_guarded_without_any_count(start, run):
    game = start(rules="# Harbour\n\nYou can buy a rope, net or lamp.\n", command="draft")
    assert (source_of(game)["names"], source_of(game)["lists"]) == (["Rope", "Net", "Lamp"], ["goods/Gear"])
    edit(game.parent / "goods.csv", "Rope,Gear,4", "Rope,Gear,0")
    assert "rules.md names `Rope`" in run("check", game).output


def test_a_stat_in_a_quoted_text_is_filled_in(start, run):
    game = start("name,count,haul,text\nRope,24,2,Haul in {haul} more fish.\n")
    assert source_of(game)["quotes"] == ["Rope"]
    edit(game.parent / "goods.csv", ",2,", ",3,")
    assert "misquoted-card" in run("check", game).output


def test_a_lost_card_warns_with_only_the_lock(game, run):
    assert run("check", game, "--update-lock").exit_code == 0
    (game / "rules.md").unlink()
    assert run("check", game, "--strict").exit_code == 0
    edit(game.parent / "goods.csv", "Gale,", "Gust,")
    assert "rules.md is recorded as naming `Gale`" in run("check", game, "--strict").output


def test_a_game_without_the_keys_gets_no_warning(game, run):
    for key in ("names", "lists", "quotes"):
        edit(game / "game.yaml", f"    {key}: ", f"    # {key}: ")
    edit(game.parent / "goods.csv", "Rope,Gear,4,Haul in 2", "Line,Gear,4,Haul in 3")
    assert run("check", game, "--strict").exit_code == 0


def test_a_figure_in_a_quoted_text_is_filled_in(game, run):
    with (game / "game.yaml").open("a") as file:
        file.write("\nfigures: {haul: 2}\n")
    edit(game.parent / "goods.csv", "Haul in 2", "Haul in {haul}")
    assert "misquoted-card" not in run("check", game).output
    edit(game / "game.yaml", "haul: 2", "haul: 3")
    assert "misquoted-card" in run("check", game).output


@pytest.mark.parametrize(
    ("names", "rules"),
    [
        (["Rope", "Net", "Lamp"], "1. Rope: pull.\n2. Net: catch.\n3. Lamp: see."),
        (["Assassin", "Espion", "Voleur"], "Dans le jeu, il y a l'Assassin, l’Espion et le Voleur."),
        (["Wolf", "Fuchs", "Maus"], "Die Wölfe und die Füchse jagen die Mäuse, und das ist nicht schwer."),
        (["Thief", "Guard", "King"], "The Thief's turn comes before the Guards' and the King's."),
        (["quickShot", "warCry", "sideStep"], "Play a Quick shot, a War cry or a Side step."),
    ],
)
def test_names_are_found_as_a_rulebook_writes_them(start, names, rules):
    source = source_of(start("name,count\n" + "".join(f"{name},2\n" for name in names), rules))
    assert (source["names"], source["lists"]) == (names, ["goods"])


def test_a_sentence_about_other_cards_may_stand_before_a_quote(start, run):
    game = start(rules="The box holds 24 cards.\n\n### Gale\n\nEveryone loses a fish.\n")
    assert source_of(game)["quotes"] == ["Gale"]
    edit(game / "rules.md", "Everyone", "Net and Lamp do not help.\n\nEveryone")
    assert run("check", game, "--strict").exit_code == 0


def test_a_name_inside_another_cards_name_is_not_a_mention(start, run):
    game = start("name,count\nRope,2\nLong Rope,2\nNet,2\n", "- Rope\n- Long Rope\n- Net\n")
    edit(game / "rules.md", "- Rope", "- Cord")
    assert "but not `Rope`" in run("check", game).output


def test_drafting_keeps_comments_and_a_list_that_is_warned_of(game, run):
    edit(
        game / "game.yaml",
        "names: [Rope, Net, Lamp, Gale]",
        "names:\n      - Rope  # the old one\n      - Tide",
    )
    edit(game.parent / "goods.csv", ",Gear,", ",Tool,")
    run("draft", game, "--rules", game / "rules.md")
    assert "- Rope  # the old one" in (game / "game.yaml").read_text("utf-8")
    assert source_of(game)["names"] == ["Rope", "Net", "Lamp", "Gale"]
    assert source_of(game)["lists"] == ["goods/Gear", "goods/Tool"]


def test_names_are_recorded_where_the_checks_have_their_own_file(write_game, run):
    game = write_game(
        {
            "game.yaml": "format: 1\ntitle: A\ninclude: [checks.yaml]\ndecks:\n  goods: {file: goods.csv}\n"
            "sources:\n  rules: {file: rules.md}\n",
            "checks.yaml": "checks:\n  - {name: some, assert: count(goods) > 0}\n",
            "goods.csv": CARDS,
            "rules.md": RULES,
        }
    )
    assert "Run this again" in run("draft", game, "--rules", game / "rules.md").output
    run("draft", game, "--rules", game / "rules.md")
    assert source_of(game)["quotes"] == ["Rope", "Net", "Lamp"]
