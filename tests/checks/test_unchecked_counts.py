"""Edits to a rulebook that leave every drafted check passing, though the deck no longer matches."""

import pytest
import yaml

from drafted_counts import BOX, document, game_with, outcome
from pnpress.checks.drafting.drafter import draft_checks
from rulebook_files import edit

GOODS = "name,type,count\nCod,Fish,12\nCrab,Shell,18\n"
LIST = BOX + "- 12 Fish cards\n- 18 Shell cards\n- 4 reference cards\n- 2 dice\n\n## Play\n\nDeal 5 cards.\n"
TABLE = BOX + "| Card | Quantity | Cost |\n|---|---|---|\n| Fish | 12 | 3 |\n| Shell | 18 | 2 |\n"
NAMES = BOX + "- 12 Cod\n- 18 Crabs\n"
PROSE = "The box contains 12 Fish cards and 18 Shell cards.\n"
PARTS = BOX + "- 30 cards (12 Fish, 18 Shell)\n"
SUITS = "name,suit\n" + "".join(f"{suit} {n},{suit}\n" for suit in ("Red", "Blue", "Gold") for n in range(10))


@pytest.fixture
def drafted(drafted_from):
    return lambda rules: drafted_from(GOODS, rules)


@pytest.mark.parametrize(
    ("rules", "edited", "said"),
    [
        (LIST, LIST.replace("- 2 dice", "- 6 Storm cards"), "`6 Storm cards`, which no check reads; no deck"),
        (LIST, LIST.replace("- 2 dice", "- 32 cards in all"), "the cards have 30"),
        (LIST, LIST.replace("4 reference", "6 reference"), "`6 reference cards`"),
        (LIST, LIST + "\nShuffle the 14 Fish cards.\n", "a different count"),
        (
            LIST,
            LIST.replace("12 Fish cards", "Fish: 14") + "\n## Variant\n\n- 12 Fish cards\n",
            "the cards have 12",
        ),
        (
            TABLE,
            BOX + "| Card | Cost | Quantity |\n|---|---|---|\n| Fish | 12 | 3 |\n| Shell | 18 | 18 |\n",
            "the cards have 12",
        ),
        (TABLE, TABLE + "| Storm | 6 | 1 |\n", "Storm"),
        (NAMES, NAMES + "- 6 Eels\n", "`6 Eels`"),
        (LIST, LIST.replace("2 dice", "2 Jokers"), "`2 Jokers`"),
        (PROSE, PROSE.replace(" and", ", 6 Storm cards and"), "`6 Storm cards`"),
        (LIST, LIST.replace("## Play", "The box also contains 6 Storm cards.\n\n## Play"), "`6 Storm cards`"),
        (PARTS, PARTS.replace(")", ", 6 Storm)"), "`6 Storm"),
    ],
    ids=[
        "item",
        "total",
        "known",
        "sentence",
        "reworded",
        "columns",
        "row",
        "name",
        "jokers",
        "prose",
        "also",
        "part",
    ],
)
def test_a_count_that_no_check_reads_fails_a_strict_check(drafted, check, rules, edited, said):
    game = drafted(rules)
    (game / "rules.md").write_text(edited)
    status, statuses, findings, _ = check(game, "--strict")
    assert (status, set(statuses.values())) == (1, {"pass"})
    assert said in findings["unchecked-count"]["message"]
    assert findings["unchecked-count"]["file"].endswith("rules.md")

    words = findings["unchecked-count"]["hint"].split(" add ")[1].removesuffix(" to `unchecked`")
    stored = yaml.safe_load((game / "game.yaml").read_text())
    stored["sources"]["rules"]["unchecked"].append(yaml.safe_load(words).upper())
    (game / "game.yaml").write_text(yaml.safe_dump(stored))
    assert check(game, "--strict")[0] == 0


@pytest.mark.parametrize(
    "added",
    [
        "- 3 dice",
        "- 1 pencil",
        "- 40 coins",
        "- 8 Boat tokens",
        "- 30 cards in all",
        "\nKeep 7 cards in a box.\n",
    ],
)
def test_other_pieces_and_counts_that_agree_are_no_failure(drafted, check, added):
    game = drafted(LIST)
    edit(game / "rules.md", "- 2 dice", added)
    assert check(game, "--strict")[0] == 0


def test_drafting_again_does_not_excuse_a_new_item(drafted, run, check):
    game = drafted(LIST)
    edit(game / "rules.md", "- 2 dice", "- 6 Storm cards\n- 12 Cod cards")
    run("draft", game, "--rules", game / "rules.md")
    assert "6 Storm cards" in check(game)[2]["unchecked-count"]["message"]


def test_a_source_without_the_list_is_not_audited(drafted, check):
    game = drafted(LIST)
    stored = yaml.safe_load((game / "game.yaml").read_text())
    assert stored["sources"]["rules"].pop("unchecked") == ["4 reference cards"]
    assert stored["sources"]["rules"].pop("harmless") == []
    (game / "game.yaml").write_text(yaml.safe_dump(stored))
    edit(game / "rules.md", "- 2 dice", "- 6 Storm cards")
    assert check(game, "--strict")[0] == 0


def test_a_lost_locator_is_reported_once(drafted, check):
    game = drafted(LIST)
    edit(game / "rules.md", "12 Fish cards", "Fish: 14")
    assert set(check(game)[2]) == {"locator-not-found"}


def test_a_new_game_is_audited(run, check, tmp_path):
    (tmp_path / "cards.csv").write_text(GOODS)
    (tmp_path / "rules.md").write_text(LIST.replace("reference", "turn, or reference,"))
    game = tmp_path / "game"
    run("new", game, "--from", tmp_path / "cards.csv", "--rules", tmp_path / "rules.md")
    assert check(game, "--strict")[0] == 0
    edit(game / "rules.md", "- 2 dice", "- 6 Storm cards")
    assert "6 Storm cards" in check(game)[2]["unchecked-count"]["message"]


@pytest.mark.parametrize(
    "text",
    [
        "- 3 suits of 10 cards",
        "- 3 suits, 10 cards each",
        "- 10 cards in each of 3 suits",
        "The deck is made up of 3 suits of 10 cards.",
        "- 10 cards per suit (3 suits)",
        "- 3 suits\n- 10 cards per suit",
        "- 3 suits, 10 cards each (use 2 suits with 2 players)",
        "The deck has three suits.\nEach suit has 10 cards. To win, collect a run in 2 suits.",
        "There are three suits. Each suit has 10 cards.",
    ],
)
def test_a_whole_suit_cannot_go_unnoticed(tmp_path, text):
    rulebook = document(BOX + text)
    game = game_with(tmp_path, {"cards": SUITS})
    draft = draft_checks(game, rulebook)
    assert {check.keys["equals"]: outcome(game, check, rulebook).status for check in draft.checks} == {
        "count(cards, suit=each)": "pass",
        'len(values(cards, "suit"))': "pass",
    }
    assert not [each for each in draft.undrafted if "3" in each.words]
    edited = document(f"{BOX}{text}\n\n## Play\n\nDeal 5 cards to each player.")
    assert {outcome(game, check, edited).status for check in draft.checks} == {"pass"}
    game = game_with(tmp_path, {"cards": SUITS.partition("Gold 0")[0]})
    assert [check.name for check in draft.checks if outcome(game, check, rulebook).status == "fail"] == [
        "suits"
    ]


def test_a_share_is_still_found_when_its_total_changes(tmp_path):
    game, text = game_with(tmp_path, {"cards": SUITS}), BOX + "- 30 cards in 3 suits (10 per suit)"
    checks = draft_checks(game, document(text)).checks
    edited = document(text.replace("30", "31"))
    assert [outcome(game, check, edited).status for check in checks] == ["fail", "pass", "pass"]


def test_a_listed_count_is_not_excused_once_its_cards_disagree(drafted, check):
    game = drafted(LIST)
    (game / "cards.csv").write_text(GOODS + "Aid,Reference,3\n")
    assert "the cards have 3" in check(game)[2]["unchecked-count"]["message"]


def test_a_list_with_its_last_line_deleted_still_guards(drafted, check):
    game = drafted(LIST)
    edit(game / "game.yaml", " [4 reference cards]", "")
    assert "4 reference cards" in check(game)[2]["unchecked-count"]["message"]


@pytest.mark.parametrize(
    "text",
    [
        "## Goal\n\nA winning hand contains 2 suits.\n\n## Components\n\n- 10 cards per suit",
        BOX + "- 10 cards per suit\n\nDeal 2 cards in each of 2 suits to the table.",
        "## Scoring\n\n2 suits: 5 points\n\n## Components\n\nEach suit has 10 cards.",
    ],
)
def test_suits_in_another_passage_are_not_the_decks(tmp_path, text):
    checks = draft_checks(game_with(tmp_path, {"cards": SUITS}), document(text)).checks
    assert [check.name for check in checks] == ["cards-per-suit"]


def test_a_meaning_raises_no_new_warning(drafted, run, check):
    game = drafted(LIST + "\n## Also in the box\n\n- 12 Viking cards\n- 2 Pencils\n")
    assert run("draft", game, "--rules", game / "rules.md", "--means", "Viking=Cod").exit_code == 0
    assert check(game, "--strict")[0] == 0


@pytest.mark.parametrize(
    "text",
    ["- 30 cards: 5 suits of 10 cards", "30 cards, divided into 5 suits (red and others) of 10 cards each."],
)
def test_suits_are_counted_after_their_total(tmp_path, text):
    checks = draft_checks(game_with(tmp_path, {"cards": SUITS}), document(BOX + text)).checks
    assert {check.name: check.agrees for check in checks} == {
        "cards-total": True,
        "cards-per-suit": True,
        "suits": False,
    }
