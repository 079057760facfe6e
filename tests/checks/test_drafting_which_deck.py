"""Counts that do not name their deck, where the data or a heading shows which is meant."""

import pytest

from drafted_counts import BOX, assert_drafts, game_with

SPELLS = "Spell name,count\nSpark,12\nFrost,28\n"
NOBLES = "name,count\nDuke,4\nEarl,6\n"
STAFF = "name,role,level,count\n" + "".join(
    f"{role} {level},{role},{level},3\n"
    for role in ("Cook", "Pilot")
    for level in ("Junior", "Senior", "Chief")
)
BEASTS = "name,count\n" + "".join(f"Beast {letter},2\n" for letter in "ABCDEFGHIJKL")


def test_the_header_of_the_names_says_what_a_plain_deck_holds(tmp_path):
    game = game_with(tmp_path, {"cards": SPELLS, "nobles": NOBLES})
    assert_drafts(game, BOX + "- 41 Spell cards", {"count(cards)": 41})


def test_a_deck_with_a_name_of_its_own_takes_none_from_its_header(tmp_path):
    assert_drafts(game_with(tmp_path, {"scrolls": SPELLS, "nobles": NOBLES}), BOX + "- 40 Spell cards", {})


@pytest.mark.parametrize("names", [("Level 1", "Level 2"), ("Age I", "Age II")])
def test_decks_called_by_a_figure_are_levels(tmp_path, names):
    game = game_with(tmp_path, {"1": NOBLES, "2": BEASTS})
    text = BOX + f"- 10 {names[0]} cards\n- 24 {names[1]} cards"
    assert_drafts(game, text, {"count(`1`)": 10, "count(`2`)": 24})


def test_a_share_is_of_the_deck_that_has_its_column_and_a_share_of_it_is_left(tmp_path):
    game = game_with(tmp_path, {"staff": STAFF, "nobles": NOBLES})
    assert_drafts(game, BOX + "- 9 cards per role, 3 cards per level", {"count(staff, role=each)": 9})


def test_a_type_or_a_column_comes_before_an_implied_name(tmp_path):
    game = game_with(tmp_path, {"cards": SPELLS, "events": "name,type,count\nHex,Spell,2\nFog,Storm,3\n"})
    assert_drafts(game, BOX + "- 2 Spell cards", {'count(events, type="Spell")': 2})
    levels = "name,level,count\nFox,1,9\nOwl,2,4\n"
    wanted = {'count(`1`, level="1") + count(`2`, level="1")': 18}
    assert_drafts(game_with(tmp_path, {"1": levels, "2": levels}), BOX + "- 18 Level 1 cards", wanted)


def test_a_heading_that_only_mentions_a_file_claims_no_count(tmp_path):
    text = "# Harbour\n\n## Editing cards.csv\n\nThe game has 34 cards in total."
    assert_drafts(game_with(tmp_path, {"cards": BEASTS, "nobles": NOBLES}), text, {})


def test_kinds_of_card_are_designs_in_a_german_sentence(tmp_path):
    text = "## Spielmaterial\n\nEs gibt 12 verschiedene Kartentypen. Das ist ein Spiel mit Karten."
    assert_drafts(game_with(tmp_path, {"cards": BEASTS}), text, {"designs(cards)": 12})


def test_a_heading_with_a_decks_file_says_whose_total_it_is(tmp_path):
    text = "# Harbour\n\n## cards.csv\n\n- 24 total cards"
    assert_drafts(game_with(tmp_path, {"cards": BEASTS, "nobles": NOBLES}), text, {"count(cards)": 24})


def test_a_sample_row_of_a_spreadsheet_is_no_count(tmp_path):
    game = game_with(tmp_path, {"cards": "name,colour,count\nFox,black,9\nOwl,white,9\n"})
    assert_drafts(game, BOX + "1,black,,1,1,1,1,\n", {})
