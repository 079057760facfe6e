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
