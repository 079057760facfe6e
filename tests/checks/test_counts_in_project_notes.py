"""Counts as a README or a guide for those who run the game gives them."""

import pytest

from drafted_counts import BOX, assert_drafts, document, game_with
from pnpress.checks.drafting.drafter import draft_checks

DECKS = {
    "data/main": "name,type,count\nCod,Fish,20\nCrab,Shell,20\n",
    "data/captains": "name\nAda\nBo\nCy\n",
}


@pytest.mark.parametrize(
    ("text", "wanted"),
    [
        ("- `main.csv`: data for all 40 trade cards.", {"count(main)": 40}),
        ("- `main.csv`: data for all 41 trade cards.", {"count(main)": 41}),
        (
            "data/\n  main.csv   # the 40 trade cards\n  captains.csv   # 3 captains",
            {"count(main)": 40, "count(captains)": 3},
        ),
        ("- `main.csv`: has 12 columns.", {}),
        ("- `main.csv`: we draw 5 cards from it.", {}),
        ("Print `main.csv` at 9 cards per page.", {}),
        ("- `main.csv`: added 12 new cards.", {}),
        ("- `old/main.csv`: the 24 cards of the prototype.", {}),
        ("- `old-main.csv`: data for all 36 trade cards.", {}),
        ("- `main.csv` and `captains.csv`: data for all 43 trade cards.", {}),
    ],
)
def test_a_line_that_names_a_decks_file_counts_that_deck(tmp_path, text, wanted):
    assert_drafts(game_with(tmp_path, DECKS), f"# Harbour\n\n## Files\n\n{text}\n", wanted)


@pytest.mark.parametrize(
    ("text", "wanted"),
    [
        ("- Fish (20 trade cards)", {'count(main, type="Fish")': 20}),
        ("- Fish (10 reference cards)", {}),
        ("- Fish (12 spare cards)", {}),
    ],
)
def test_a_name_before_a_bracket_says_which_cards_are_counted(tmp_path, text, wanted):
    assert_drafts(game_with(tmp_path, {"main": DECKS["data/main"]}), f"{BOX}{text}\n", wanted)


def test_a_number_of_things_on_a_card_is_not_its_copies(tmp_path):
    game = game_with(
        tmp_path, {"main": "name,nb crowns\n" + "".join(f"Gem {n},{n % 3}\n" for n in range(12))}
    )
    assert_drafts(game, f"{BOX}- 12 cards\n", {"count(main)": 12})


def test_a_count_that_would_agree_with_the_designs_still_disagrees_but_says_so(tmp_path):
    game = game_with(tmp_path, {"main": DECKS["data/main"]})
    for figure, is_hinted in ((2, True), (3, False)):
        draft = draft_checks(game, document(f"{BOX}- {figure} cards\n"))
        assert [(check.keys["equals"], check.agrees) for check in draft.checks] == [("count(main)", False)]
        assert any("`equals: designs(main)`" in line for line in draft.report(str)) == is_hinted
