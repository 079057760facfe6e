"""A README that says how many cards each file holds."""

import pytest

from drafted_counts import assert_drafts, game_with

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
        ("- `old-main.csv`: data for all 36 trade cards.", {}),
        ("- `main.csv` and `captains.csv`: data for all 43 trade cards.", {}),
    ],
)
def test_a_line_that_names_a_decks_file_counts_that_deck(tmp_path, text, wanted):
    assert_drafts(game_with(tmp_path, DECKS), f"# Harbour\n\n## Files\n\n{text}\n", wanted)
