"""Decks in which a figure is the card: its place on the card, its suit, and the special cards among them."""

import json

import pdfplumber
import pytest
from reading import column, deck_of, fixed, save, stored

import pnpress

NUMBERS = "".join(f"{suit},{rank},2\n" for suit in ("Dune", "Reef") for rank in range(1, 7))


def words_printed(game, folder, **options):

    pnpress.build(pnpress.load(game, **options), folder / "kit")
    with pdfplumber.open(next((folder / "kit").rglob("cards*.pdf"))) as pdf:
        return [word["text"] for word in pdf.pages[0].extract_words()]


@pytest.mark.parametrize("header", ["Route,Card,Count", "Colour,Face,Count", "Palo,Carta,Cantidad"])
def test_ranks_are_the_names_and_the_words_beside_them_the_types(tmp_path, header):
    deck = deck_of(tmp_path, f"{header}\n{NUMBERS}Dune,Pledge,3\n")
    assert (column(deck, "name")[-2:], column(deck, "type")[-2:]) == (["6", "Pledge"], ["Reef", "Dune"])
    assert not deck.stats


def test_a_suit_beside_a_value_is_no_name_but_a_stored_game_keeps_it_so(tmp_path):
    deck = deck_of(tmp_path, f"Spice,Value,Count\n{NUMBERS}")
    assert (deck.roles.get("type"), deck.roles.get("name")) == ("spice", None)
    game = stored(tmp_path / "cards.csv", "", "conventions: 2")
    assert pnpress.load(game).decks["cards"].roles["name"] == "spice"


def test_figures_under_card_are_no_names_where_the_cards_have_their_own(tmp_path):
    rows = "".join(f"{n},{beast}\n" for n, beast in enumerate(["Fox", "Owl", "Elk", "Yak", "Emu"], 1))
    assert column(deck_of(tmp_path, f"Card,Beast\n{rows}"), "name")[0] == "Fox"


@pytest.mark.parametrize("look", ["bright", "clean", "fantasy", "sci-fi"])
def test_a_long_word_among_ranks_stays_in_its_look_with_initials_in_the_corner(tmp_path, run, look):
    file = save(tmp_path, "Name\n1\n2\n3\n4\n5\n6\nKehrtwende\nKobold\n1000\n1\n2\n")
    assert "plainer-layout" not in run("new", tmp_path / "made", "--from", file, "--layout", look).output
    assert "plainer-layout" not in run("build", tmp_path / "made", "-o", tmp_path / "other").output
    words = words_printed(tmp_path / "made", tmp_path)
    assert {"Kehrtwende", "Ke", "Kobold", "Ko"} <= set(words)
    assert words.count("1000") == 2  # A figure is never cut short. The third is upside down.


def test_a_card_with_no_rank_shows_its_type_but_not_in_a_stored_game(tmp_path):
    file = save(tmp_path, "Type,Number\n" + "".join(f"Plain,{n}\n" for n in range(1, 6)) + "Detour,\n")
    assert {"Detour", "D"} <= set(words_printed(file, tmp_path))
    game = stored(file, "layout: bright, keep: [Number]", "conventions: 2")
    assert not {"Detour", "D"} & set(words_printed(game, tmp_path))


def test_beside_a_suits_sign_the_corner_keeps_the_whole_word(tmp_path):
    file = save(tmp_path, "Suit,Rank\n" + "".join(f"Hearts,{n}\n" for n in (2, 3, 4, 5, "Skip")))
    assert "Skip" in words_printed(file, tmp_path)


def test_copies_for_each_number_of_players_print_the_most(tmp_path, run):
    cards = [
        {"name": "Pit", "countPerPlayers": {"3": 1, "4": 1, "5": 2}},
        {"name": "Mine", "countPerPlayers": {"3": 0, "4": 9, "5": 10}},
    ]
    file = save(tmp_path, json.dumps(cards), "cards.json")
    game = pnpress.load(file)
    assert (game.decks["cards"].total, [each.rule for each in game.findings]) == (12, ["uncertain-count"])
    assert not fixed(run, file)["reading"]["findings"]
    assert pnpress.load(file, columns={"count": "none"}).decks["cards"].total == 2
    run("new", tmp_path / "made", "--from", file)
    assert pnpress.load(tmp_path / "made").decks["cards"].total == 12
    assert pnpress.load(stored(file, "", "conventions: 2")).decks["cards"].total == 2


@pytest.mark.parametrize(
    "card", [{"count": 3, "copiesPerPlayer": {"2": 1, "3": 9}}, {"qty": 3, "pointsByCount": {"2": 9}}]
)
def test_a_plain_count_comes_before_figures_by_players(tmp_path, card):
    assert deck_of(tmp_path, json.dumps([{"name": "Pit", **card}]), "cards.json").total == 3


def test_a_corner_never_cuts_markup_or_gives_two_cards_the_same_letters(tmp_path):
    file = save(tmp_path, "Card\n1\n2\n3\n4\n5\n6\n**Skip**\nDraw 2\nDrop 2\n")
    words = words_printed(file, tmp_path)
    assert not {"*", "D2"} & set(words)
    assert (words.count("Skip"), words.count("Drop")) == (2, 2)


def test_an_editions_corners_tell_its_own_words_apart(tmp_path, run):
    numbers = "".join(f"Red,{n},{n}\n" for n in range(1, 7))
    file = save(tmp_path, f"Type,Name,name_de\n{numbers}Red,Skip,Aussetzen\nRed,Discard,Ablegen\n")
    assert {"Au", "Ab"} <= set(words_printed(file, tmp_path, language="de"))


@pytest.mark.parametrize("size", ["poker", "88x63mm"])
def test_a_special_cards_words_stay_on_its_disc(tmp_path, size):
    file = save(tmp_path, "Card\n1\n2\n3\nWild Draw 4\n")
    pnpress.build(pnpress.load(file, size=size), tmp_path / "kit")
    with pdfplumber.open(tmp_path / "kit/cards.pdf") as pdf:
        letters = [each for each in pdf.pages[0].chars if each["text"] in "ildraw" and each["top"] > 40]
    for low, high in (("x0", "x1"), ("top", "bottom")):
        assert max(each[high] for each in letters) - min(each[low] for each in letters) < 28 * 72 / 25.4
