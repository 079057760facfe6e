"""Edits beside a checked count that change what it means, while its figure stays the same."""

import pytest
import yaml

from drafted_counts import BOX
from rulebook_files import edit

GOODS = "name,type,count\nCod,Fish,5\nHake,Fish,7\nCrab,Shell,10\nClam,Shell,8\n"
LIST = (
    BOX + "- 12 Fish cards - each is worth 2 coins\n- 18 Shell cards\n- 2 dice\n\n## Play\n\nDeal 5 cards.\n"
)
TABLE = BOX + "| Quantity | Card | Use |\n|---|---|---|\n| 12 | Fish | bait |\n| 18 | Shell | worth 2 |\n"
NESTED = BOX + "- 12 Fish cards\n  - 5 Cod\n  - 7 Hake\n- 18 Shell cards\n  - 10 Crabs\n  - 8 Clams\n"
STEPS = "# Harbour\n\n## Stuff\n\n1. Fish cards (12)\n2. Shell cards (18)\n3. 1x score track\n"
GERMAN = "# Hafen\n\nDas Spiel und die Karten.\n\n## Spielmaterial\n\n- 12 Fish-Karten\n- 18 Shell-Karten\n"


@pytest.fixture
def drafted(drafted_from):
    return lambda rules: drafted_from(GOODS, rules)


def source_edited(game, change):
    stored = yaml.safe_load((game / "game.yaml").read_text())
    change(stored["sources"]["rules"])
    (game / "game.yaml").write_text(yaml.safe_dump(stored))


@pytest.mark.parametrize(
    ("rules", "old", "new", "said"),
    [
        (LIST, "18 Shell cards", "18 Shell cards + 2 promos", ": 2 promos`"),
        (LIST, "18 Shell cards", "18 Shell cards (+2 promos)", "Shell cards: 2 promos"),
        (
            LIST.replace("Fish cards", "Fish cards (2 rare)"),
            "18 Shell cards",
            "18 Shell cards + 2 rare",
            "Shell cards: 2 rare",
        ),
        (LIST, "18 Shell cards", "18 Shell cards (including 3 Oysters)", ": including 3 Oysters`"),
        (LIST, "## Components\n", "## Components\n\nEach player gets:\n", "`Each player`"),
        ("# Harbour\n\nThe box holds 30 cards.\n", "30", "over 30", "cards: over"),
        (TABLE, "bait", "per player", ": per player`"),
        (NESTED, "  - 7 Hake\n- 18 Shell cards\n", "- 18 Shell cards\n  - 7 Hake\n", "add up to"),
        (STEPS, "3. 1x", "3. 8x Squall\n4. 1x", "Squall"),
        (LIST, "## Play", "### Storms expansion: 10 cards\n\n## Play", "Storms expansion"),
        (GERMAN, "18 Shell-Karten", "18 Shell-Karten und 4 Joker", ": 4 Joker`"),
    ],
    ids=[
        "plus",
        "joined",
        "listed-elsewhere",
        "bracket",
        "lead-in",
        "hedge",
        "cell",
        "moved",
        "item",
        "expansion",
        "german",
    ],
)
def test_it_fails_a_strict_check_until_it_is_listed(drafted, check, rules, old, new, said):
    game = drafted(rules)
    edit(game / "rules.md", old, new)
    status, statuses, findings, _ = check(game, "--strict")
    assert (status, set(statuses.values())) == (1, {"pass"})
    assert said in findings["unread-remark"]["message"]

    for _ in range(2):  # A moved item spoils two sums.
        if remark := check(game)[2].get("unread-remark"):
            words = yaml.safe_load(remark["hint"].split(", add ")[1].removesuffix(" to `harmless`"))
            source_edited(game, lambda source, words=words: source["harmless"].append(words))
    assert check(game, "--strict")[0] == 0


@pytest.mark.parametrize(
    ("rules", "old", "new"),
    [
        (LIST, "worth 2 coins", "worth 3 coins for each player"),
        (LIST, "18 Shell cards", "18 Shell cards and 6 Boat tokens"),
        (LIST, "- 18 Shell", "\nSort them into 2 piles first.\n\n- 18 Shell"),
        (LIST, "18 Shell cards", "18 Shell cards and 1 Boat token per player"),
        (LIST, "18 Shell cards", "18 Shell cards (63 x 88 mm, numbered 1-18)"),
        (NESTED, "  - 8 Clams\n", "  - 8 Clams\n  - 6 Boat tokens\n"),
        (LIST, "Deal 5 cards", "Deal 6 cards to each player"),
        (TABLE, "worth 2", "worth 3"),
        (STEPS, "1x score track", "2x pencils"),
    ],
)
def test_descriptions_paragraphs_and_other_pieces_are_free_to_change(drafted, check, rules, old, new):
    game = drafted(rules)
    edit(game / "rules.md", old, new)
    assert check(game, "--strict")[0] == 0


def test_listed_words_stay_listed_when_the_count_beside_them_changes(drafted, check):
    game = drafted(LIST.replace("18 Shell cards", "18 Shell cards (with 2 spares)"))
    assert yaml.safe_load((game / "game.yaml").read_text())["sources"]["rules"]["harmless"] == [
        "Shell cards: with 2 spares"
    ]
    edit(game / "rules.md", "18 Shell", "20 Shell")
    edit(game / "cards.csv", "Shell,10", "Shell,12")
    assert check(game, "--strict")[0] == 0


def test_a_stored_game_without_the_list_is_not_audited(drafted, check):
    game = drafted(LIST)
    source_edited(game, lambda source: source.pop("harmless"))
    edit(game / "rules.md", "18 Shell cards", "18 Shell cards + 2 promos")
    assert check(game, "--strict")[0] == 0


def test_drafting_again_lists_what_stands_beside_the_new_checks(drafted, run, check):
    game = drafted(LIST)
    edit(game / "rules.md", "- 2 dice", "- 6 Storm cards (worth 3)")
    edit(game / "cards.csv", "Cod,", "Gale,Storm,6\nCod,")
    assert run("draft", game, "--rules", game / "rules.md").exit_code == 0
    assert check(game, "--strict")[0] == 0


def test_a_qualifier_is_reported_once(drafted, check):
    game = drafted(LIST)
    edit(game / "game.yaml", "title:", "audit: {qualified-counts: true}\ntitle:")
    edit(game / "rules.md", "18 Shell cards", "18 Shell cards per player")
    assert set(check(game)[2]) == {"qualified-count"}


def test_a_check_of_a_type_that_has_no_cards_yet_reads_its_figure(write_game, run, check):
    cards = "name,type\nCod,Fish\nCrab,Shell\nKelp,Weed\n"
    rows = "".join(
        f"| {kind} | {n} |\n" for kind, n in (("Fish", 16), ("Shell", 20), ("Weed", 20), ("Boat", 18))
    )
    folder = write_game({"cards.csv": cards, "rules.md": f"{BOX}| Type | Count |\n|---|---|\n{rows}"})
    run("new", folder / "made", "--from", folder / "cards.csv", "--rules", folder / "rules.md")
    _, statuses, findings, _ = check(folder / "made")
    assert (len(statuses), set(findings)) == (4, {"source-mismatch"})


@pytest.mark.parametrize("line", ["Shuffle and turn over 30 cards.", "- Main deck -> 30 cards"])
def test_a_verb_or_an_arrow_is_no_hedge(drafted, line):
    source = yaml.safe_load((drafted(f"{BOX}{line}\n") / "game.yaml").read_text())["sources"]["rules"]
    assert source["harmless"] == []
