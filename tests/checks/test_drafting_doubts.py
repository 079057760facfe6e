"""Matches that are too weak to draft, each beside the like wording that is still drafted."""

import pytest

from drafted_counts import BOX, assert_drafts, document, game_with
from pnpress.checks.drafting.drafter import draft_checks

PLAIN = "name,type\nA,Fish\nB,Shell\n"
TOP = "# Harbour\n\n"
FISH, SHELL = (f'count(cards, type="{name}")' for name in ("Fish", "Shell"))


def assert_left(game, text, words, reason):
    reasons = {each.words: each.reason for each in draft_checks(game, document(text)).undrafted}
    assert reason in reasons[words]


@pytest.mark.parametrize(
    "kind", ["Storm - lose a Net", "Net mender", "Cut Net", "Storm: lose your last Oar, Net, or Sail"]
)
@pytest.mark.parametrize("copies", [2, 3])
def test_a_type_that_only_mentions_a_name_is_not_counted(tmp_path, kind, copies):
    game = game_with(tmp_path, {"cards": f'name,type,count\nA,Fish,4\nB,"{kind}",{copies}\n'})
    text = BOX + "- 4 Fish cards\n- 2 Net cards\n- 5 Gull cards"
    assert_drafts(game, text, {FISH: 4})
    assert_left(game, text, "2 Net cards", "no deck, type or card")


@pytest.mark.parametrize("kind", ["Net - lose a Fish", "Gear | Net", "Net (heavy)", "Gear: Net"])
def test_a_type_that_lists_a_name_as_a_kind_is_counted(tmp_path, kind):
    game = game_with(tmp_path, {"cards": f"name,type\nA,Storm - lose a Net\nB,{kind}\n"})
    assert_drafts(game, BOX + "- 2 Net cards", {f'count(cards, type="{kind}")': 2})


@pytest.mark.parametrize(
    "text", ["- 9 Reef cards (7 Fish, 2 Gull)", "### Reef cards\n- 9 cards\n- 7 Fish\n- 2 Gull"]
)
def test_a_part_of_one_deck_is_not_counted_in_another(tmp_path, text):
    game = game_with(tmp_path, {"reef": PLAIN, "sky": "name,type,count\nC,Gull,2\n"})
    assert_drafts(game, BOX + text, {"count(reef)": 9, 'count(reef, type="Fish")': 7})
    assert_left(game, BOX + text, "2 Gull", "listed under has no such cards")


def test_a_part_of_several_decks_is_counted_in_those_alone(tmp_path):
    game = game_with(tmp_path, {"sea/reef": PLAIN, "sea/deep": PLAIN, "land/market": PLAIN})
    fish = 'count(reef, type="Fish") + count(deep, type="Fish")'
    assert_drafts(game, BOX + "- 9 Sea cards (7 Fish)", {"count(reef) + count(deep)": 9, fish: 7})


@pytest.mark.parametrize(
    "text",
    ["- Blank cards: 3 Fish, 2 Shell", "- 5 spare cards (3 Fish, 2 Shell)", "### Promo cards\n- 3 Fish"],
)
def test_spare_cards_of_a_kind_are_not_that_kind(tmp_path, text):
    game, text = game_with(tmp_path, {"cards": PLAIN}), f"{BOX}- 12 painted Fish cards\n{text}"
    assert_drafts(game, text, {FISH: 12})
    assert_left(game, text, "3 Fish", "nothing in the data says which cards are")


def test_blank_cards_that_the_data_has_are_counted(tmp_path):
    game = game_with(tmp_path, {"cards": PLAIN, "blanks": PLAIN})
    assert_drafts(game, BOX + "- Blank cards: 3 Fish", {'count(blanks, type="Fish")': 3})


def test_a_guessed_spelling_is_not_trusted_beside_an_unknown_word(tmp_path):
    game = game_with(tmp_path, {"cards": "name,type\nA,Sailing\nB,Shell\n"})
    assert_drafts(game, BOX + "- 6 Sail cards", {'count(cards, type="Sailing")': 6})
    assert_left(game, BOX + "- 6 white Sail cards", "6 white Sail cards", "`white`")


def test_the_parts_of_a_smaller_total_are_not_all_of_their_kind(tmp_path):
    game = game_with(tmp_path, {"cards": PLAIN})
    text = TOP + "The game has 90 cards.\n\nThere are {} cards: 25 Fish cards and 15 Shell cards."
    assert_drafts(game, text.format(40), {"count(cards)": 90})
    assert_left(game, text.format(40), "25 Fish cards", "smaller total")
    assert_drafts(game, text.format(90), {"count(cards)": 90, FISH: 25, SHELL: 15})


def test_a_deck_that_is_listed_as_tokens_is_not_among_the_cards(tmp_path):
    game = game_with(tmp_path, {"goods": PLAIN, "buoys": "name\nA\n"})
    text = BOX + "- 6 Buoy tokens\n\n## About\n\nThe game has 40 cards."
    assert_drafts(game, text, {"count(buoys)": 6, "count(goods)": 40})
    checks = draft_checks(game, document(f"{text} A Buoy card floats.")).checks
    assert checks[-1].keys["equals"] == "count(goods) + count(buoys)"


def test_the_size_of_a_thing_is_not_its_count(tmp_path):
    game, text = game_with(tmp_path, {"cards": PLAIN, "quests": "name\nA\n"}), BOX + "- 5-card Quests"
    assert_drafts(game, text, {})
    assert_left(game, text, "5-card Quests", "size")


@pytest.mark.parametrize(
    ("item", "wanted"),
    [
        ("30-card Quest deck", {"count(quests)": 30}),
        ("30 Card Quest Deck", {"count(quests)": 30}),
        ("3 card decks", {}),
        ("1 card deck", {}),
    ],
)
def test_the_size_of_a_deck_is_its_count(tmp_path, item, wanted):
    assert_drafts(game_with(tmp_path, {"cards": PLAIN, "quests": "name\nA\n"}), f"{BOX}- {item}", wanted)
