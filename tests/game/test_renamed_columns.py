"""`--rename` and `rename` give a column another header, which a file with no header needs most."""

import json

import pytest
import yaml
from reading import column, deck_of, faults, first_page, save, stored
from workbooks import xlsx

import pnpress

BARE = "".join(
    f"{name},{name} bites the nearest hen.,{700 + 50 * at},{at % 3 + 1}\n"
    for at, name in enumerate(["Fox", "Owl", "Elk", "Yak", "Emu", "Gnu"])
)
NAMES = ["--rename", "C=Attack", "--rename", "d=Defence"]


def test_renamed_stats_print_under_their_new_names(tmp_path):
    file = save(tmp_path, BARE)
    game = pnpress.load(file, rename={"C": "Attack", "D": "Defence"})
    deck = game.decks["cards"]
    assert (deck.stats, deck.total) == (("attack", "defence"), 6)
    pnpress.build(game, tmp_path / "kit")
    fields = json.loads((tmp_path / "kit/manifest.json").read_text())["decks"]["cards"]["cards"][1]["fields"]
    assert (fields["attack"], fields["defence"]) == ("750", "2")
    assert file.read_text() == BARE


def test_the_summary_offers_it_for_as_long_as_a_letter_is_printed(tmp_path, run):
    file = save(tmp_path, BARE)
    assert "use --rename C=WORD" in run("list", file).stdout
    after = run("list", file, *NAMES).stdout
    assert "renamed: C to Attack, D to Defence" in after
    assert "=WORD" not in after
    assert "=WORD" not in run("list", save(tmp_path, "Name,A,B\nFox,1,2\nOwl,3,4\n")).stdout


def test_a_new_name_may_give_a_role_and_other_options_go_by_it(tmp_path):
    deck = deck_of(tmp_path, BARE, rename=[("D", "Copies"), ("C", "Size")], ignore=["Size"])
    assert (deck.total, deck.left_off) == (12, {"size": "ignored"})


def test_two_columns_may_swap_names(tmp_path):
    deck = deck_of(
        tmp_path, "Name,Attack,Speed\nFox,1,2\n", rename=[("Attack", "Speed"), ("Speed", "Attack")]
    )
    assert (column(deck, "attack"), column(deck, "speed")) == (["2"], ["1"])


def test_a_column_with_no_header_is_printed_once_it_has_a_name(tmp_path):
    game = pnpress.load(save(tmp_path, "Name,,Text\nFox,7,Bite.\nOwl,9,Fly.\n"), rename={"Column B": "Speed"})
    assert (game.decks["cards"].stats, game.findings) == (("speed",), ())


def test_new_saves_it_for_the_files_that_have_the_column(tmp_path, run):
    files = [
        "--from",
        save(tmp_path, BARE),
        "--from",
        save(tmp_path, "Name,Text\nHen,Lay an egg.\n", "hens.csv"),
    ]
    assert run("new", tmp_path / "made", *files, *NAMES, "--keep", "Attack").exit_code == 0
    decks = yaml.safe_load((tmp_path / "made/game.yaml").read_text())["decks"]
    assert decks["cards"]["rename"] == {"C": "Attack", "D": "Defence"}
    assert "rename" not in decks["hens"]
    assert "defence" in first_page(tmp_path / "made", tmp_path).lower()


def test_it_reaches_only_the_sheets_that_have_the_column(tmp_path):
    sheets = {"Foxes": [["Name", "atk_1"], ["Fox", 2]], "Hens": [["Name", "Eggs"], ["Hen", 4]]}
    game = pnpress.load(save(tmp_path, xlsx(sheets), "farm.xlsx"), rename={"atk_1": "Attack"})
    assert [deck.stats for deck in game.decks.values()] == [("attack",), ("eggs",)]


@pytest.mark.parametrize(
    ("choice", "said"),
    [
        ("Z=Attack", "there is no column `Z`"),
        ("C=D", "`C` cannot be renamed to `D`"),
        ("Attack", "is not OLD=NEW"),
        ("C=", "is not OLD=NEW"),
    ],
)
def test_a_wrong_choice_is_refused(tmp_path, run, choice, said):
    result = run("list", save(tmp_path, BARE), "--rename", choice)
    assert result.exit_code != 0
    assert said in result.output


def test_a_game_is_told_of_a_column_that_has_gone_and_of_the_older_reading(tmp_path):
    file = save(tmp_path, "Name,atk\nFox,2\n")
    (gone,) = faults(stored(file, "rename: {attk: Attack}", "conventions: 2"))
    assert (gone.rule, gone.file.name, gone.line) == ("unknown-column", "game.yaml", 5)
    assert "atk" in gone.hint
    assert [each.rule for each in faults(stored(file, "rename: {atk: Attack}"))] == ["needs-conventions"]
    assert [each.rule for each in faults(stored(file), rename=[("atk", "Attack")])] == ["needs-conventions"]


def test_a_text_that_quotes_the_column_goes_on_giving_its_cell(tmp_path, run):
    file = save(tmp_path, "Name,Attack,Text\nRat,7,Deal {Attack} damage or {column:attack} more.\n")
    run("new", tmp_path / "made", "--from", file, "--rename", "Attack=Bite")
    assert "Deal 7 damage or 7 more." in first_page(tmp_path / "made", tmp_path)


def test_so_does_one_that_quotes_a_header_with_signs_in_it(tmp_path):
    deck = deck_of(tmp_path, "Name,Atk/Def,Text\nRat,7,Deal {Atk/Def}.\n", rename=[("Atk/Def", "Power")])
    assert column(deck, "text") == ["Deal {Power}."]


def test_a_column_that_is_renamed_to_a_role_is_not_guessed_to_be_the_count(tmp_path):
    deck = deck_of(tmp_path, BARE, rename=[("C", "Attack"), ("D", "Cost")])
    assert (deck.total, deck.roles["cost"]) == (6, "cost")


def test_only_the_new_name_is_known_to_other_options(tmp_path, run):
    file = save(tmp_path, "Name,Secret\nFox,2\n")
    assert (
        "no column or sheet `Secret`"
        in run("list", file, "--rename", "Secret=Plan", "--ignore", "Secret").output
    )
    game = stored(file, "rename: {Secret: Plan}", "conventions: 2")
    assert pnpress.load(game, rename={"Plan": "Scheme"}).decks["cards"].stats == ("scheme",)
