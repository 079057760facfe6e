"""Counts that only the data's names reveal, tables of two kinds, shares, and cards named by figures."""

import pytest

import pnpress
from drafted_counts import BOX, assert_drafts, document, game_with
from pnpress.checks.drafting.drafter import draft_checks

TOP = "# Harbour\n\n"
SEA = "name,type,count,cost\nCod,Fish,9,2\nHake,Fish,14,5\nCrab,Shell,11,3\nGale,Storm,6,7\n"
GRID = "name,type,colour,count\n" + "".join(
    f"{colour} {kind},{kind},{colour},{count}\n"
    for colour in ("Red", "Blue")
    for kind, count in (("Number", 9), ("Skip", 2), ("Draw 2", 1))
)
DECKS = {
    "sea": SEA,
    "grid": GRID,
    "faces": "name,count\n1,6\n5,4\n+3,2\n25 knots,7\n",
    "signs": "name,count\n2,6\n+2,4\n",
    "prices": "name,type,count\nA,Fish,50\nB,Price,5\n",
}
ALL = "count(cards)"
COD, HAKE, CRAB, GALE = (f'count(cards, name="{name}")' for name in ("Cod", "Hake", "Crab", "Gale"))
FISH, SHELL, STORM = (f'count(cards, type="{name}")' for name in ("Fish", "Shell", "Storm"))
SKIP, DRAW = (f'count(cards, type="{name}")' for name in ("Skip", "Draw 2"))
RED, BLUE = (f'count(cards, colour="{name}")' for name in ("Red", "Blue"))
TABLE = "| | Red | Blue |\n|---|---|---|\n| Draw 2 | 9 | 9 |\n| Skip | 2 | 3 |\n"


def cell(kind, colour):
    return f'count(cards, type="{kind}", colour="{colour}")'


CELLS = {cell("Draw 2", "Red"): 9, cell("Draw 2", "Blue"): 9, cell("Skip", "Red"): 2, cell("Skip", "Blue"): 3}
CASES = [
    # The names alone.
    (
        "sea",
        BOX + "- 2 dice\n\n## What swims here\n\n- 9 Cod\n- 14 Hake\n- 11 Crabs",
        {COD: 9, HAKE: 14, CRAB: 11},
    ),
    ("sea", TOP + "- 2 Cod\n- 5 Hake\n- 3 Crab", {}),
    ("sea", TOP + "- 4 Cod\n- 5 Hake\n- 6 Crab", {}),
    ("sea", TOP + "Give each player:\n- 2 Cod\n- 1 Hake\n- 4 Crab", {}),
    ("sea", TOP + "## Scoring\n- 2 Cod\n- 1 Hake\n- 4 Crab", {}),
    ("sea", TOP + "- Cod: 2\n- Hake: 1\n- Crab: 4", {}),
    ("sea", TOP + "Our printer made 23 Fish cards.", {FISH: 23}),
    ("sea", TOP + "Our printer made 23 Fish cards. Then it made 12 Fish cards.", {}),
    ("sea", TOP + "## Set two\nAdded last spring:\n- 40 cards total", {ALL: 40}),
    # Sentences that list.
    (
        "sea",
        TOP + "There are 23 Fish cards. 9 Cod, 7 Hake, and 7 Eels.",
        {FISH: 23, 'count(cards, type="Fish", name="Cod")': 9, 'count(cards, type="Fish", name="Hake")': 7},
    ),
    (
        "sea",
        TOP + "The deck has 40 cards: 23 Fish (worth 1-3), 11 Shells, and 6 Storms (0).",
        {ALL: 40, FISH: 23, SHELL: 11, STORM: 6},
    ),
    (
        "sea",
        TOP + "The deck has 40 cards (23 Fish · 11 Shells · 6 Storms).",
        {ALL: 40, FISH: 23, SHELL: 11, STORM: 6},
    ),
    (
        "grid",
        TOP + 'The deck has 24 cards: four each of "Skip" and "Draw Two", '
        "and 12 each of two colours (red, blue).",
        {ALL: 24, SKIP: 4, DRAW: 4, RED: 12, BLUE: 12},
    ),
    (
        "sea",
        TOP + "## Cards\n- Fish: they swim in shoals (23 cards)\n- Shell: eats a Fish (11 cards)",
        {FISH: 23, SHELL: 11},
    ),
    # Which whole a list is of.
    (
        "sea",
        BOX + "11 Shell cards and 23 Fish cards:\n- 9 Cod",
        {SHELL: 11, FISH: 23, 'count(cards, type="Fish", name="Cod")': 9},
    ),
    ("sea", BOX + "### Storm\n- 9 Cod\n- 14 Hake\n- 11 Crab", {COD: 9, HAKE: 14, CRAB: 11}),
    (
        "sea",
        BOX + "### Fish\n- 9 Cod\n- 11 Crab",
        {'count(cards, type="Fish", name="Cod")': 9, 'count(cards, type="Fish", name="Crab")': 11},
    ),
    ("sea", "# Cod Poker\n\nThe deck includes 40 cards.", {ALL: 40}),
    ("sea", BOX + "- 12 animals (4 Fish, 4 Shells, 4 Storms)\n- 40 cards", {ALL: 40}),
    ("sea", BOX + "- 23 Fish cards (1, 2, 2, 9 Cod)", {FISH: 23}),
    (
        "prices",
        BOX + "- 50 Fish cards\n- 5 fish price cards",
        {'count(cards, type="Fish")': 50, 'count(cards, type="Price")': 5},
    ),
    ("grid", BOX + "- 9 Red cards (1 to 9)", {'count(cards, colour="Red", type="Number")': 9}),
    (
        "grid",
        BOX + "- 10 Red cards\n- 4 Skip cards",
        {'count(cards, colour="Red", type="!=Skip")': 10, SKIP: 4},
    ),
    # Tables of two kinds.
    ("grid", TOP + "## Distribution\n\n" + TABLE, CELLS),
    ("grid", BOX + TABLE + "| Total | 11 | 12 |", CELLS | {RED: 11, BLUE: 12}),
    ("grid", TOP + "## Prices\n\n" + TABLE, {}),
    # Shares.
    (
        "grid",
        BOX + "- 4 Skips (2 each in red and blue)",
        {SKIP: 4, 'count(cards, type="Skip", colour=each)': 2},
    ),
    ("grid", BOX + "Each colour has:\n- 2 Skips", {'count(cards, type="Skip", colour=each)': 2}),
    (
        "grid",
        BOX + "- 24 cards (12 per colour: 9 Numbers, 3 Skips)",
        {
            ALL: 24,
            "count(cards, colour=each)": 12,
            'count(cards, type="Number", colour=each)': 9,
            'count(cards, type="Skip", colour=each)': 3,
        },
    ),
    # Cards that are called by figures.
    (
        "faces",
        BOX + "- `1` (6 copies)\n- +3: 2 cards",
        {'count(cards, name="1")': 6, 'count(cards, name="+3")': 2},
    ),
    (
        "faces",
        BOX + "| Card | Copies |\n|---|---|\n| 5 | 4 |\n| +3 | 2 |",
        {'count(cards, name="5")': 4, 'count(cards, name="+3")': 2},
    ),
    (
        "faces",
        BOX + "- 19 cards (6 ones, four 5s)",
        {ALL: 19, 'count(cards, name="1")': 6, 'count(cards, name="5")': 4},
    ),
    ("faces", BOX + "- Speeds of the cards (25 knots, 40 knots)", {}),
    (
        "signs",
        BOX + "| Card | Copies |\n|---|---|\n| 2 | 6 |\n| +2 | 4 |",
        {'count(cards, name="==2")': 6, 'count(cards, name="==+2")': 4},
    ),
]
FEW = "- 2 Cod\n- 1 Hake\n- 4 Crab"
POINTS = "\n| Points | Red | Blue |\n|---|---|---|\n| Number | 1 | 2 |\n| Skip | 20 | 25 |\n"
LIKE_COUNTS = [
    ("grid", BOX + "- 18 cards (1-4 players)", {ALL: 18}),
    ("grid", BOX + "- 12 Red cards (0-9 and Skip)", {RED: 12}),
    (
        "grid",
        BOX + "- 24 cards\n- 12 Red cards\n- 12 Blue cards\n- 4 Skip cards",
        {ALL: 24, RED: 12, BLUE: 12, SKIP: 4},
    ),
    ("grid", BOX + "- 12 Red cards\n- 4 Skip cards (included above)", {RED: 12, SKIP: 4}),
    ("grid", TOP + "## Score breakdown\n\n" + TABLE, {}),
    ("grid", TOP + "## Distribution\n\n" + TABLE + POINTS, CELLS),
    ("sea", TOP + "## The temple\n\n" + FEW, {}),
    ("sea", BOX + "- [x] 9 Cod cards\n- [ ] 2 Gale cards for 5 players", {COD: 9}),
    ("sea", TOP + "Soup: 2 Cod, 1 Hake, 4 Crab", {}),
    ("sea", TOP + "## Prices\n\n- 20 Cod\n- 10 Hake\n- 40 Crab", {}),
    ("sea", BOX + "### Promo cards\n\n" + FEW, {}),
    ("sea", BOX + "- 40 cards\n- 20 Cod fillets\n- 16 Hake steaks\n- 10 Crab claws", {ALL: 40}),
    ("sea", TOP + "10 Fish cards are worth 50 points.", {}),
    ("sea", TOP + "The game has 40 cards. 3 Fish, 2 Shells and 1 Storm win the game.", {ALL: 40}),
    ("sea", TOP + "The game has 40 cards.\n\n## Deck composition for two players\n\n- 30 cards", {ALL: 40}),
    ("faces", BOX + "- 19 cards\n- 30 coins (20 ones, 10 fives)", {ALL: 19}),
]


@pytest.mark.parametrize(("deck", "text", "wanted"), CASES + LIKE_COUNTS)
def test_a_passage_gets_its_checks_and_no_others(tmp_path, deck, text, wanted):
    assert_drafts(game_with(tmp_path, {"cards": DECKS[deck]}), text, wanted)


def test_an_entry_with_words_that_the_data_lacks_is_a_guess(tmp_path):
    rows = "| Fleet | Cards |\n|---|---|\n| Fish Union | 23 |\n| Shell Circle | 11 |\n| Storm | 5 |\n"
    checks = draft_checks(game_with(tmp_path, {"cards": SEA}), document(TOP + rows)).checks
    assert [(each.keys["equals"], each.guess, each.agrees) for each in checks] == [
        (FISH, "`Fish`", True), (SHELL, "`Shell`", True), (STORM, "", False)
    ]  # fmt: skip


def test_german_playing_cards_are_not_the_players(tmp_path):
    game = game_with(tmp_path, {"cards": "name,type,count\nA,Spieler,5\nB,Zahl,55\n"})
    assert_drafts(game, "## Spielmaterial\n\n- 60 Spielkarten\n\nDas ist ein Spiel mit Karten.", {ALL: 60})


def test_a_game_of_tiles_alone_gets_checks_of_its_tiles(tmp_path):
    (tmp_path / "tiles.csv").write_text(SEA)
    rules = document("The deck has 40 cards (23 Fish, 11 Shells, 6 Storms).")
    checks = draft_checks(pnpress.load(tmp_path / "tiles.csv"), rules).checks
    assert checks and all("tiles" in each.keys["equals"] for each in checks)


def test_a_figure_with_a_sign_is_counted_apart_from_one_without(tmp_path):
    game = game_with(tmp_path, {"cards": DECKS["signs"]})
    checks = draft_checks(game, document(BOX + "| Card | Copies |\n|---|---|\n| 2 | 10 |\n| +2 | 4 |")).checks
    assert [(check.actual, check.agrees) for check in checks] == [("6", False), ("4", True)]
