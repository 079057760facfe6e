"""Drifts that change no checked count: a card added in passing, a stale second mention, a changed stat."""

import pytest

from drafted_counts import BOX, assert_drafts, document, game_with
from pnpress.checks.drafting.drafter import draft_checks
from rulebook_files import edit

GOODS = "name,type,colour,points,count\nCod,Fish,red,1,6\nHake,Fish,blue,2,6\n"
GOODS += "Crab,Shell,,3,10\nClam,Shell,,5,8\n"
LIST = BOX + "- 12 Fish cards\n- 18 Shell cards\n- 2 dice\n\n"
LIST += "## Play\n\nThe 12 Fish cards can be played at once.\n"
SENTENCE = "# Harbour\n\nThe box contains 12 Fish cards and 18 Shell cards.\n"
TABLE = BOX + (
    "| Card | Points | Quantity |\n|---|---|---|\n| Cod | 1 | 6 |\n| Hake | 2 | 6 |\n| Crab | 3 | 10 |\n"
    "| Clam | 5 | 8 |\n"
)
FISH, SHELL = 'count(cards, type="Fish")', 'count(cards, type="Shell")'


@pytest.mark.parametrize(
    ("rules", "old", "new", "said"),
    [
        (LIST, "- 2 dice", "- A first-player card", "A first-player card"),
        (LIST, "18 Shell cards", "18 Shell cards and a Queen card", "and a Queen card"),
        (LIST, "## Play\n", "## Play\n\nLay out the 12 Contract cards.\n", "12 Contract cards"),
        (LIST, "The 12 Fish", "The 14 Fish", "The 14 Fish cards"),
        (SENTENCE, "The box contains", "Each player's set contains", "Each player"),
        (TABLE, "Quantity", "Quantity per player", "per player"),
    ],
)
def test_loose_wording_warns_only_where_the_audit_is_on(drafted_from, check, rules, old, new, said):
    game = drafted_from(GOODS, rules)
    edit(game / "rules.md", old, new)
    assert check(game, "--strict")[0] == 0
    edit(game / "game.yaml", "title:", "audit: {loose-wording: true}\ntitle:")
    status, _, findings, _ = check(game, "--strict")
    assert status == 1
    assert said in findings["unread-remark"]["message"]


def test_what_the_rulebook_says_from_the_start_is_listed_as_harmless(tmp_path, run):
    (tmp_path / "cards.csv").write_text(GOODS)
    (tmp_path / "rules.md").write_text(LIST.replace("- 2 dice", "- A first-player card"))
    run("new", tmp_path / "made", "--from", tmp_path / "cards.csv", "--rules", tmp_path / "rules.md")
    assert "loose-wording: true" in (tmp_path / "made/game.yaml").read_text()
    assert run("check", tmp_path / "made", "--strict").exit_code == 0


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("- 2 dice", "- A cloth bag for the cards"),
        (
            "The 12 Fish cards can be played at once.",
            "Give each player a mat, then shuffle the 12 Fish cards.",
        ),
        ("## Play\n", "## Play\n\nDiscard the 3 Fish cards that you drew.\n"),
    ],
)
def test_ordinary_prose_is_not_loose_wording(drafted_from, check, old, new):
    game = drafted_from(GOODS, LIST)
    edit(game / "game.yaml", "title:", "audit: {loose-wording: true}\ntitle:")
    edit(game / "rules.md", old, new)
    assert check(game, "--strict")[0] == 0


def stats_drafted(tmp_path, table, cards=GOODS):
    draft = draft_checks(game_with(tmp_path, {"cards": cards}), document(f"# Harbour\n\n{table}"))
    return {each.name: each.agrees for each in draft.checks if each.is_table}, draft.undrafted


STATS = "| Card | Points |\n|---|---|\n| Cod | 1 |\n| Hake | 2 |\n| Crab | 4 |\n"
AGREED = {"cod-stats": True, "hake-stats": True, "crab-stats": False}


@pytest.mark.parametrize(
    "table",
    [
        STATS.replace("| Hake", "| **Others** | |\n| Eel | - |\n| Hake"),
        STATS + "\n## Upgrades\n\n" + STATS.replace("1", "7"),
    ],
    ids=["heading-row", "second-table"],
)
def test_every_row_of_the_first_table_of_stats_is_checked(tmp_path, table):
    assert stats_drafted(tmp_path, table)[0] == AGREED


def test_a_negative_stat_is_not_its_opposite(tmp_path):
    assert stats_drafted(tmp_path, STATS, GOODS.replace("red,1", "red,-1"))[0]["cod-stats"] is False


def test_a_row_with_a_gap_or_a_unit_is_listed_as_unguarded(tmp_path):
    table = "| Card | Colour | Points |\n|---|---|---|\n| Cod | red | 1 |\n"
    table += "| Hake | blue | 2 each |\n| Crab | | 3 |\n"
    checks, undrafted = stats_drafted(tmp_path, table)
    assert checks == {"cod-stats": True}
    assert {"Hake: points 2 each", "Crab: points 3"} <= {each.words for each in undrafted}


def test_a_table_of_something_else_gives_no_stats(tmp_path):
    assert stats_drafted(tmp_path, STATS.replace("Card", "Set of three"))[0] == {}


@pytest.mark.parametrize(
    ("file", "old", "new"),
    [
        ("cards.csv", "Crab,Shell,,3", "Crab,Shell,,4"),
        ("rules.md", "| Clam | 5 |", "| Clam | 6 |"),
        ("rules.md", "| Points | Quantity |", "| Quantity | Points |"),
    ],
)
def test_a_cards_figure_in_the_rulebooks_table_is_checked(drafted_from, check, file, old, new):
    game = drafted_from(GOODS, TABLE)
    edit(game / file, old, new)
    assert check(game)[0] == 1


def test_a_count_may_change_on_both_sides_without_upsetting_the_check_of_a_stat(drafted_from, check):
    rules = BOX + "| Card | Copies | Points |\n|---|---|---|\n"
    rules += "| Cod | 6 | 1 |\n| Hake | 6 | 2 |\n| Crab | 10 | 3 |\n"
    game = drafted_from(GOODS.removesuffix("Clam,Shell,,5,8\n"), rules)
    edit(game / "rules.md", "| Cod | 6 |", "| Cod | 7 |")
    edit(game / "cards.csv", "red,1,6", "red,1,7")
    status, statuses, _, _ = check(game, "--strict")
    assert (status, statuses["cod-stats"]) == (0, "pass")


def test_a_wrapped_sentence_may_wrap_elsewhere(drafted_from, check):
    game = drafted_from(GOODS, SENTENCE.replace(" and ", ",\n"))
    edit(game / "rules.md", ",\n", ", ")
    assert check(game, "--strict")[0] == 0


@pytest.mark.parametrize(
    ("text", "wanted"),
    [
        (SENTENCE.rstrip() + " There are 30 cards in all.", {FISH: 12, SHELL: 18, "count(cards)": 30}),
        (
            "# Harbour\n\nOf the Fish, 6 are Cod and 6 are Hake.",
            {'count(cards, type="Fish", name="Cod")': 6, 'count(cards, type="Fish", name="Hake")': 6},
        ),
        (
            "# Harbour\n\n## The cards\n\nOne each of Cod and Hake.",
            {'count(cards, name="Cod")': 1, 'count(cards, name="Hake")': 1},
        ),
        (
            "## The cards\n\n### Fish cards\n\nThere are two colours, with 6 cards in each colour.",
            {'count(cards, type="Fish", colour=each)': 6, 'len(values(cards, "colour", type="Fish"))': 2},
        ),
        ("## The cards\n\nTwo each of Cod and Hake score 5 points.", {}),
        ("## The cards\n\nOf the starting Fish, 2 are Cod and 1 is a Hake.", {}),
        ("## The cards\n\nOf the Fish, 2 are Cod with a gold border.", {}),
    ],
    ids=["total-after-a-list", "of-a-kind", "one-each", "colours", "scoring", "starting", "described"],
)
def test_a_passage_gets_its_checks_and_no_others(tmp_path, text, wanted):
    assert_drafts(game_with(tmp_path, {"cards": GOODS}), text, wanted)
