"""Files that feed a game on a screen: serial numbers, short codes, positions and joined names."""

import json

import pytest
from PIL import Image
from reading import column, deck_of, first_page, fixed, save, shown_cells, stored

import pnpress

PLACES = [
    f"{kind} {place}"
    for kind in ("Haunted", "Golden", "Broken", "Windy")
    for place in ("mill", "bridge", "tower", "well")
]


def table(header, row):
    return header + "".join(row(at, place) + "\n" for at, place in enumerate(PLACES, 1))


def code(place):
    kind, thing = place.upper().split()
    return kind[:3] + thing[:2]


@pytest.mark.parametrize("header", ["Card", "Reference number", "seq"])
def test_serial_numbers_are_left_off_but_a_stored_game_keeps_them(tmp_path, header):
    content = table(f"{header},Name,Attack\n", lambda at, place: f"{at},{place},{at % 3}")
    assert deck_of(tmp_path, content).left_off == {header.lower(): "row numbers"}
    game = stored(tmp_path / "cards.csv", "", "conventions: 2")
    assert header.lower() in pnpress.load(game).decks["cards"].stats


@pytest.mark.parametrize("header", ["Value", "Turn", "Priority"])
def test_figures_that_climb_under_another_header_are_printed(tmp_path, header):
    assert not deck_of(tmp_path, table(f"{header},Name\n", lambda at, place: f"{at},{place}")).left_off


def test_the_ranks_of_one_suit_are_no_serial_numbers(tmp_path):
    rows = "".join(f"{at},{place}\n" for at, place in enumerate(PLACES[:13], 1))
    assert not deck_of(tmp_path, f"Card,Name\n{rows}").left_off


def test_a_file_with_no_header_is_named_by_its_words_and_not_its_codes(tmp_path):
    content = table(
        "", lambda at, place: f"{at + 20}|{code(place)}|Chance|{place} by the road|Gain {at} gold."
    )
    deck = deck_of(tmp_path, content)
    assert deck.cards[0].name == "Haunted mill by the road"
    assert deck.left_off == {"a": "row numbers", "b": "identifiers"}


def test_a_word_to_guess_is_no_code_for_its_clue(tmp_path):
    words = ["APPLE", "TIGER", "RIVER", "CANDLE", "WAGON", "LEMON", "TOWER", "CLOUD"]
    deck = deck_of(tmp_path, "Word,Clue\n" + "".join(f"{w},{w.title()}s are here.\n" for w in words))
    assert (column(deck, "name"), deck.left_off) == (words, {})


def test_places_on_a_screen_get_a_warning_and_squares_on_a_board_do_not(tmp_path, run):
    file = save(tmp_path, table("Name,Rent,pos_x,pos_y\n", lambda at, place: f"{place},7,25,{135 * at}"))
    assert [each.fix for each in pnpress.load(file).findings] == [("--ignore", "pos_x", "--ignore", "pos_y")]
    assert not fixed(run, file)["reading"]["findings"]
    board = save(tmp_path, table("Name,Rent,pos_x,pos_y\n", lambda at, place: f"{place},7,2,{at}"))
    assert not pnpress.load(board).findings


def test_joined_names_print_apart_and_keep_their_ids(tmp_path, run):
    file = save(tmp_path, "Name,Text\nthe_chef,Cook.\nold_sea_dog,Sail.\nbig_Al,Wait.\ncook,Stir.\n")
    run("new", tmp_path / "made", "--from", file)
    page = first_page(tmp_path / "made", tmp_path)
    assert all(name in page for name in ("The chef", "Old sea dog", "Big Al"))
    assert "_" not in page
    assert pnpress.load(tmp_path / "made").decks["cards"].cards[0].id == "the-chef"
    assert not pnpress.load(stored(file, "", "conventions: 2")).decks["cards"].cards[0].marked


def test_an_underscore_among_ordinary_names_is_meant(tmp_path):
    deck = deck_of(tmp_path, "Name,Text\nxx_ace,Go.\nyy_king,Go.\nzz_jack,Go.\nOld Tom,Go.\n")
    assert shown_cells(deck, "name")[0] == "xx_ace"


def test_a_list_with_only_the_values_that_other_cards_have_is_a_deck(tmp_path):
    streets = [{"name": place, "value": 2} for place in PLACES]
    content = {"streets": streets, "money": [{"value": n} for n in (1, 1, 5)], "sizes": [{"w": 1}, {"w": 2}]}
    game = pnpress.load(save(tmp_path, json.dumps(content), "deck.json"))
    assert {name: deck.total for name, deck in game.decks.items()} == {"streets": 16, "money": 3}


def test_tags_between_hashes_print_as_words(tmp_path):
    deck = deck_of(tmp_path, "Name,Text\n" + "".join(f"{each},Draw. #OR# Heal #1#.\n" for each in PLACES[:3]))
    assert shown_cells(deck, "text")[0] == "Draw. {style:bold}OR{/style} Heal #1#."


def test_an_unquoted_comma_may_come_before_speech_or_a_line_break(tmp_path):
    rows = 'Fox,He said, "Run, hen."\nOwl,Wait,\\nthen fly.\nElk,Graze.\n'
    deck = deck_of(tmp_path, f"Name,Text\n{rows}")
    assert column(deck, "text") == ['He said, "Run, hen."', "Wait,\nthen fly.", "Graze."]


def test_bare_cards_are_offered_the_finished_pictures_that_their_codes_name(tmp_path, run):
    (tmp_path / "scans").mkdir()
    for at in range(1, 17):
        Image.new("RGB", (750, 1050), (15 * at, 0, 0)).save(tmp_path / f"scans/scan_a_{at}.png")
    file = save(tmp_path, table("fichier,Gold,Fame\n", lambda at, _: f"scan_a_{at},{at % 5},{at % 7}"))
    (doubt,) = pnpress.load(file).findings
    assert doubt.fix == ("--layout", "picture")
    assert not pnpress.load(file, columns={"art": "none"}).findings
    run("new", tmp_path / "made", "--from", file, *doubt.fix)
    deck = pnpress.load(tmp_path / "made").decks["cards"]
    assert column(deck, "art")[4].endswith("scan_a_5.png")


def test_an_abbreviation_under_a_header_of_its_own_is_printed(tmp_path):
    content = table("Term,Definition\n", lambda _, place: f"{code(place)},{place} by the road.")
    assert column(deck_of(tmp_path, content), "name")[0] == "HAUMI"
    content = table("Tag,Name\n", lambda _, place: f"{code(place)},{place}")
    assert deck_of(tmp_path, content).left_off == {"tag": "identifiers"}


def test_numbers_under_card_are_left_off_with_a_warning(tmp_path):
    file = save(tmp_path, table("Card,Name\n", lambda at, place: f"{at},{place}"))
    (doubt,) = pnpress.load(file).findings
    assert doubt.other == ("--keep", "Card")
    assert pnpress.load(file, keep=["Card"]).decks["cards"].stats == ("card",)


def test_names_from_programs_keep_their_spelling(tmp_path):
    deck = deck_of(tmp_path, "Name,Text\nthe_chef,Go.\nsea_dog,Go.\nbig_Al,Go.\niPhone,Ring.\n")
    assert shown_cells(deck, "name")[-1] == "iPhone"
    deck = deck_of(tmp_path, "Name,Text\nstr_len,Call str_len().\nis_int,Test.\nto_list,Copy.\n")
    assert shown_cells(deck, "name")[0] == "str_len"


def test_templates_are_left_off_and_codes_beside_the_only_sentences_get_a_warning(tmp_path):
    events = ["moveToTheNearestFerryAndPay", "payEach"]
    content = table(
        "Front Template,Message,Event\n",
        lambda at, place: f"Plain Front,Go straight to the {place} and wait there.,{events[at % 2]}",
    )
    game = pnpress.load(save(tmp_path, content))
    assert list(game.decks["cards"].left_off) == ["front template"]
    assert game.decks["cards"].roles["text"] == "message"
    assert [each.fix for each in game.findings] == [("--ignore", "Event")]


def test_a_bare_list_of_sentences_keeps_its_first_line_and_loses_its_backslashes(tmp_path):
    content = table("", lambda _, place: f"Why can\\'t I see the {place} now?")
    game = pnpress.load(save(tmp_path, content))
    assert column(game.decks["cards"], "text")[0] == "Why can't I see the Haunted mill now?"
    assert [each.fix for each in game.findings] == [("--header", "none")]


def test_a_list_with_commas_in_many_of_its_sentences_is_one_column(tmp_path):
    content = table("text\n", lambda at, place: f"Well, the {place}{',or' * (at == 3)} is near.")
    assert column(deck_of(tmp_path, content), "text")[2] == "Well, the Haunted tower,or is near."
