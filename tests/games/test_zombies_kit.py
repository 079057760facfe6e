"""The Zombies!!! kit, read back from its PDFs."""

import pdfplumber
import pytest

from pnpress.game.loader import load_game


@pytest.fixture(scope="module")
def kit(built_kit):
    return built_kit("zombies")


def test_the_kit_has_aids_and_none_of_the_games_cards_or_tiles(kit):
    pages = {name: len(pages) for name, pages in kit.pages.items()}
    assert pages == {"reference": 2, "mat": 3, "turn-summary": 2, "tokens": 2, "guide": 1}
    assert kit.warnings == []


def test_every_full_sheet_credits_the_authors_and_names_the_variant(kit):
    for page in [*kit.pages["reference"], *kit.pages["mat"], *kit.pages["guide"]]:
        assert "Twilight Creations" in page
        assert "Universal Head" in page
        assert "fan variant" in page.lower()


def test_the_turn_runs_left_to_right_in_six_steps(kit):
    with pdfplumber.open(kit.folder / "reference.pdf") as pdf:
        lines = pdf.pages[0].extract_text().splitlines()
    assert "TILE FIGHT DRAW MOVE ZOMBIES DISCARD" in lines


@pytest.mark.parametrize(
    "answer",
    [
        "10 tiles for the bottom of the stack 1\u00d7 Helipad 1\u00d7 Toy Store 2\u00d7 Right angle bend",
        "9 Events for the box 1\u00d7 Where Did Everybody Go",
        "1\u00d7 Brain Cramp 2\u00d7 All the Marbles",
        "3 Life, 3 Bullets and a hidden hand of 3 Events",
        "Life 0 1 2 3 4 5 Spaces 2 3 4 5 6 7",
        "1 Life or 3 Bullets 1 Life or 2 Bullets 1 Life or 1 Bullet KILL THE ZOMBIE",
        "half your kills",
        "Give up 1 kill",
        "must move 3 zombies",
        "raise by 1 kill or more",
        "Players 2 3 4 5 6 Kills 25 22 20 17 15",
    ],
)
def test_the_reference_answers_as_the_source_does(kit, answer):
    assert answer in kit.text["reference"]


def test_the_errata_are_all_printed(kit):
    errata = load_game("zombies").spec.errata
    assert errata
    for erratum in errata:
        assert f"{erratum.topic}. {erratum.problem.split()[0]}" in kit.pages["reference"][1]


def test_the_errata_take_under_a_sixth_of_the_back(kit):
    with pdfplumber.open(kit.folder / "reference.pdf") as pdf:
        back = pdf.pages[1]
        [heading], [last] = back.search("UNCLEAR"), back.search("if you like")
        assert last["bottom"] - heading["top"] < back.height / 6


def test_the_helipad_is_not_stocked_by_its_roads(kit):
    assert "A tile with no name gets a zombie for each road" in kit.text["reference"]
    assert "stock it as its own tile says.†" in kit.text["reference"]


def test_six_mats_mark_the_kills_that_win(kit):
    for players, kills in {2: 25, 3: 22, 4: 20, 5: 17, 6: 15}.items():
        assert kit.text["mat"].count(f"{kills} WIN WITH {players} PLAYERS") == 6


def test_six_players_get_a_summary_a_marker_and_full_life(kit):
    fronts, backs = kit.pages["turn-summary"]
    assert (fronts.count("YOUR TURN"), backs.count("COMBAT")) == (6, 6)
    for side in kit.pages["tokens"]:
        assert side.count("KILLS") == 6
        assert side.count("LIFE") >= 6 * 5
        assert side.count("BULLET") >= 6 * 3


def test_each_documents_name_sits_clear_below_the_games(kit):
    assert kit.drop_to("reference", "RULES") > 0.7
    assert kit.drop_to("guide", "PRINTING") > 0.7
