"""Counts that hide in a card's name, a table's first column, a bracket or the end of a sentence."""

import pytest

from drafted_counts import BOX, assert_drafts, game_with

DECKS = {
    "sea": "name,type,count\nCod,Fish,8\nHake,Fish,8\nCrab,Shell,18\nIf At First,Ploy,5\nSquall,Motive,7\n",
    "suits": "name,suit,count\nLow,Cups,5\nHigh,Cups,6\nLow,Oars,5\nHigh,Oars,6\n",
    "tinted": "name,type,colour,count\nCod,Fish,Red,4\nCod,Fish,Blue,4\nHake,Fish,Red,4\nHake,Fish,Blue,4\n",
    "signs": "name,count\n2,4\n+2,9\nSkip,4\n",
    "huts": "name,count,cost in wood\nHut,3,2\nWood,20,\nStone,15,\n",
    "sets": "name,expansion,count\nCod,core,44\nGale,winter_storms,14\n",
    "english": "name,type,count\nRing,artifact,8\nRage,curse,9\n",
}
ALL = "count(cards)"
COD, HAKE, FIRST = (f'count(cards, name="{name}")' for name in ("Cod", "Hake", "If At First"))
FISH, SHELL, MOTIVE = (f'count(cards, type="{name}")' for name in ("Fish", "Shell", "Motive"))
LIST = "# Harbour\n\n## Card list\n\n- Cod x8\n- Hake x8\n"
COUNTS = [
    ("sea", LIST + "- If At First x5", {COD: 8, HAKE: 8, FIRST: 5}),
    ("sea", BOX + "- 8 Cod\n- 8 Hake\n- 5 If At First (see below)", {COD: 8, HAKE: 8, FIRST: 5}),
    ("sea", "# Harbour\n\n## Stuff\n\n1. Fish cards (16)\n2. 18× Shell", {FISH: 16, SHELL: 18}),
    (
        "sea",
        "# Harbour\n\n| # | Kind |\n|---|---|\n| 16 | Fish (8 Cod, 8 Hake) |\n| 18 | Shell |\n| 34 | Total |",
        {FISH: 16, FISH[:-1] + ', name="Cod")': 8, FISH[:-1] + ', name="Hake")': 8, SHELL: 18, ALL: 34},
    ),
    ("sea", "# Harbour\n\n## Stuff\n\na. 16 Fish cards\nb. 18 Shell cards", {FISH: 16, SHELL: 18}),
    ("signs", BOX + "- 9 +2 cards", {'count(cards, name="==+2")': 9}),
    ("signs", BOX + "- +2 cards: 9", {'count(cards, name="==+2")': 9}),
    (
        "huts",
        BOX + "| Card | Copies |\n|---|---|\n| Hut (2 Wood, 1 Stone) | 3 |\n| Wood | 20 |",
        {'count(cards, name="Hut")': 3, 'count(cards, name="Wood")': 20},
    ),
    (
        "huts",
        BOX + "- 3 Hut cards\n- 20 Wood",
        {'count(cards, name="Hut")': 3, 'count(cards, name="Wood")': 20},
    ),
    (
        "sea",
        "# Harbour\n\n| # | Kind |\n|---|---|\n| 16 | Fish |\n| 18 | Shell |\n| 99 | Total |",
        {FISH: 16, SHELL: 18, ALL: 99},
    ),
    ("sea", BOX + "- Motive cards: 7", {MOTIVE: 7}),
    ("sea", BOX + "- 16 Fish cards (8 of each)", {FISH: 16, 'count(cards, type="Fish", name=each)': 8}),
    (
        "sea",
        "# Harbour\n\nThere are 34 cards. 16 of them are Fish cards, and the remaining 18 are Shell cards.",
        {ALL: 34, FISH: 16, SHELL: 18},
    ),
    (
        "suits",
        "# Harbour\n\n## The deck\n\nThe suits are Cups and Oars, with 11 cards in each suit.",
        {"count(cards, suit=each)": 11},
    ),
    ("sets", BOX + "### Winter Storms expansion (14 cards)", {'count(cards, expansion="winter_storms")': 14}),
    (
        "english",
        "# Hafen\n\n## Das Material für das Spiel\n\n- 8 Artefakte\n- 9 Flüche\n\nDas sind also 17 Karten.",
        {'count(cards, type="artifact")': 8, 'count(cards, type="curse")': 9, ALL: 17},
    ),
]
LIKE_COUNTS = [
    ("sea", LIST + "- If At First - 5 points", {COD: 8, HAKE: 8}),
    ("sea", "# Harbour\n\n| # | Card |\n|---|---|\n| 12 | Cod |\n| 15 | Hake |", {}),
    ("sea", "# Harbour\n\nDraw 34 cards. Keep 16, and the remaining 18 are Shell cards for later.", {}),
    ("sea", "# Harbour\n\n## Setup\n\n1. 3 Fish cards\n2. 2x Shell", {}),
    ("sea", "# Harbour\n\n## Tie breakers\n\n1. 2x Fish\n2. 3x Shell", {}),
    ("sea", BOX + "- 16 Fish cards (4 each)", {FISH: 16}),
    ("sea", BOX + "- 16 Fish cards (worth 3 each)", {FISH: 16}),
    ("sea", LIST + "- If At First #14", {COD: 8, HAKE: 8}),
    ("sea", BOX + "- 8 Cod\n- 8 Hake\n- 1 If At First (per player)", {COD: 8, HAKE: 8}),
    ("suits", "# Harbour\n\nThe game ends with 10 cards in each suit on the table.", {}),
    ("sea", BOX + "### Shell expansion (14 cards)", {}),
    ("tinted", BOX + "- 16 Fish cards (4 of each)", {FISH: 16}),
    ("suits", "# Harbour\n\nA flush is made with 3 cards in each suit.", {}),
]


@pytest.mark.parametrize(("deck", "text", "wanted"), COUNTS + LIKE_COUNTS)
def test_a_passage_gets_its_checks_and_no_others(tmp_path, deck, text, wanted):
    assert_drafts(game_with(tmp_path, {"cards": DECKS[deck]}), text, wanted)


@pytest.mark.parametrize(
    ("header", "more"), [("Cost in logs", {}), ("Speed", {'count(cards, name="Log")': 30})]
)
def test_what_cards_cost_is_not_a_card(tmp_path, header, more):
    game = game_with(tmp_path, {"cards": f"name,type,{header}\nHut,House,2\nLog,Key,\n"})
    assert_drafts(game, BOX + "- 12 House cards\n- 30 Logs", {'count(cards, type="House")': 12, **more})


@pytest.mark.parametrize(("total", "more"), [(34, {"count(fish) + count(shells)": 34}), (40, {})])
def test_a_figure_in_play_is_the_total_if_the_decks_add_up_to_it(tmp_path, total, more):
    game = game_with(tmp_path, {"fish": "name,count\nCod,16\n", "shells": "name,count\nCrab,18\n"})
    text = (
        f"{BOX}- 16 Fish cards\n- 18 Shell cards\n\n## Setup\n\n1. Ready\n2. Mixing: {total} cards shuffled"
    )
    assert_drafts(game, text, {"count(fish)": 16, "count(shells)": 18, **more})
