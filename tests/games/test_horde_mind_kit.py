"""Horde Mind's documents, read back from their PDFs."""

import pdfplumber
import pytest

from pnpress.game.loader import load_game


@pytest.fixture(scope="module")
def kit(built_kit):
    return built_kit("horde-mind")


def test_the_kit_builds_cleanly_for_four_survivors(kit):
    pages = {name: len(pages) for name, pages in kit.pages.items()}
    documents = {
        "reference": 4,
        "mat": 8,
        "day-and-night": 1,
        "turn-summary": 2,
        "horde-summary": 2,
        "guide": 1,
    }
    assert set(pages) == {"cards", "tokens", "tiles", *documents}
    assert {name: pages[name] for name in documents} == documents
    assert kit.pages["turn-summary"][0].count("YOUR TURN") == 4
    assert kit.warnings == []


def test_each_side_of_the_table_has_a_leaf_of_its_own(kit):
    sheets = ["SURVIVOR SHEET"] * 2 + ["HORDE MIND SHEET"] * 2
    for page, sheet in zip(kit.pages["reference"], sheets, strict=True):
        assert sheet in page


@pytest.mark.parametrize(
    ("page", "answer"),
    [
        (1, "24 HP Dead at 0 or less"),
        (1, "Day 0 0 1 1 1 1 2 2 Night 0 0 1 1 1 2 2 3 Corpse 0 0 0 0 1 1 1 1"),
        (1, "NATURAL 8 NATURAL 1 Melee +2 DMG Take 1 DMG"),
        (1, "2 zombies appear"),
        (2, "Molotov Cocktail 2 cards Consumable 2 cards Handgun Ammo 16 rounds Rifle Ammo 10 rounds"),
        (3, "deals 3 Traits each"),
        (3, "3 board 1 2 3 1 2 3"),
        (3, "4 board 1 2 3 4 1 2"),
        (3, "Spring 4 4 Summer 5 3 Fall 4 4 Winter 3 5"),
        (4, "start 3 6 9 12 Zombies at each dusk 3 6 9 12 Infected, later 2 4 6 8"),
        (4, "start 3 6 9 12 Zombies in reserve 4 8 12 16 Infected, later 2 4 6 8"),
        (4, "start 3 6 9 12 12 Zombies in reserve 3 6 9 12 12 Infected, later 1 2 3 4 4"),
    ],
)
def test_the_reference_answers_as_the_source_does(kit, page, answer):
    assert answer in kit.pages["reference"][page - 1]


def test_the_errata_are_all_printed_with_their_figures(kit):
    page = kit.pages["reference"][3]
    for erratum in load_game("horde-mind").spec.errata:
        assert erratum.topic.replace("\u2019", "'") + ". " in page
    assert "you die at 0 HP" in page
    assert "{" not in kit.text["reference"]


def test_dusk_falls_where_each_season_puts_it(kit):
    words = kit.text["day-and-night"].split()
    dusks = [int(words[at - 1]) for at, word in enumerate(words) if word == "DUSK:"]
    assert dusks == [5, 13, 6, 14, 5, 13, 4, 12]


def boxes_of(page, width, height, spare):
    """The corners of the outlines that a piece would fit, with at most `spare` points to spare."""
    return {
        (round(shape["x0"] / 4), round(shape["top"] / 4))
        for shape in page.rects + page.curves
        if -0.1 <= shape["width"] - width <= spare and -0.1 <= shape["height"] - height <= spare
    }


def test_the_mat_takes_the_real_cards_and_tokens(kit):
    decks = load_game("horde-mind").decks
    card, token = decks["items"], decks["tokens"]
    with pdfplumber.open(kit.folder / "mat.pdf") as pdf:
        condition, inventory = pdf.pages[0], pdf.pages[-1]
        assert len(boxes_of(inventory, card.width, card.height, spare=0.1)) == 6
        assert len(boxes_of(condition, card.width, card.height, spare=0.1)) == 3
        assert len(boxes_of(inventory, token.width, token.height, spare=24)) >= 16
        assert len(boxes_of(condition, token.width, token.height, spare=24)) >= 25 + 10 + 9
    assert "23 24 START 25" in kit.pages["mat"][0]


def test_each_trait_has_a_cooldown_track_of_its_own(kit):
    tracks = " ".join(f"{turns} TRAIT {trait}" for trait in (1, 2, 3) for turns in (1, 2, 3))
    assert tracks in kit.pages["mat"][0]


def test_each_mats_two_pages_print_together(kit):
    assert ["Condition and Traits" in page for page in kit.pages["mat"]] == [True, False] * 4


@pytest.mark.parametrize(
    "rule",
    [
        "the card wins",
        "keeps its own rounds",
        "Out of tokens?",
        "a thick bar is a wall",
        "A second move in a turn has NOISE 5+",
        "discard an Item or lose 6 HP",
    ],
)
def test_the_reference_gives_our_house_rules(kit, rule):
    assert rule in kit.text["reference"]


def test_each_documents_name_sits_clear_below_the_games(kit):
    assert kit.drop_to("reference", "SURVIVOR") > 0.7
    assert kit.drop_to("guide", "PRINTING") > 0.7
