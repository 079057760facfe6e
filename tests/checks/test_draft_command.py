"""`pnpress draft` adds checks to a game, and changes nothing else."""

import pytest

from rulebook_files import edit

GOODS = "name,type,count\nCod,Fish,12\nCrab,Shell,18\n"
GAME = """\
# My game.
format: 1
title:   'Harbour'    # working title

decks:
  goods: {file: goods.csv}
"""
RULES = "## Components\n\n- 12 Fish cards\n- 17 Shell cards\n- 30 coins\n"
TABLES = """\
tables:
  points-to-win: {key: players, rows: [{players: 2, points: 30}, {players: 3..4, points: 25}]}
  tides: {key: tide, rows: [{tide: Neap, high: 3, low: 2}, {tide: Spring, high: 5, low: 0}]}
"""


@pytest.fixture
def game(write_game):
    return write_game({"game.yaml": GAME, "goods.csv": GOODS, "rules.md": RULES})


@pytest.mark.parametrize(
    ("newline", "encoding"), [("\n", "utf-8"), ("\r\n", "utf-8-sig"), ("\r\n", "utf-16")]
)
def test_checks_are_added_after_the_files_own_bytes(game, run, check, newline, encoding):
    before = GAME.replace("\n", newline).encode(encoding)
    (game / "game.yaml").write_bytes(before)
    result = run("draft", game, "--rules", game / "rules.md")
    after = (game / "game.yaml").read_bytes()
    assert result.exit_code == 0
    assert after.startswith(before)
    assert "\n" not in after.decode(encoding).replace(newline, "")
    assert all(words in result.stdout for words in ("1 agree, 1 disagree", "30 coins", "Added 2 checks"))
    assert check(game)[1] == {"fish-cards": "pass", "shell-cards": "fail"}


def test_a_second_run_adds_only_what_is_new(game, run):
    run("draft", game, "--rules", game / "rules.md")
    once = (game / "game.yaml").read_text("utf-8")
    assert "already checks 2 counts" in run("draft", game, "--rules", game / "rules.md").stdout
    assert (game / "game.yaml").read_text("utf-8") == once
    edit(game / "rules.md", "30 coins", "30 Goods cards")
    assert "Added 1 check" in run("draft", game, "--rules", game / "rules.md").stdout
    assert (game / "game.yaml").read_text("utf-8").startswith(once)


def test_checks_join_those_in_an_included_file_and_a_second_rulebook_is_copied_in(game, run, check, tmp_path):
    (game / "game.yaml").write_text(GAME + "include: [checks.yaml]\n")
    (game / "checks.yaml").write_text(
        "sources: {rules: {file: rules.md}}\n"
        "checks:\n  - {name: fish-cards, find: '{n} Fish', equals: 12}  # mine\n"
    )
    (tmp_path / "rules.md").write_text("12 Fish cards\n")
    assert "copied in" in run("draft", game, "--rules", tmp_path / "rules.md").stdout
    assert ((game / "rules.md").read_text(), (game / "rules-2.md").read_text()) == (RULES, "12 Fish cards\n")
    assert (game / "game.yaml").read_text() == GAME + "include: [checks.yaml]\n"
    assert "equals: 12, source: rules}  # mine" in (game / "checks.yaml").read_text()
    assert check(game)[:2] == (0, {"fish-cards": "pass", "fish-cards-2": "pass"})


def test_a_dry_run_and_each_refusal_change_no_file(game, run, tmp_path):
    (game / "game.yaml").write_text(GAME + "errata: &none []\nchecks: *none\n")
    (tmp_path / "other.md").write_text(RULES + "- 3 Life tokens\n")
    before = {path: path.read_bytes() for path in game.iterdir()}
    assert 'row: "{n} Fish cards"' in run("draft", game, "--rules", tmp_path / "other.md", "--dry-run").stdout
    for target, words in [(game, "by hand"), (game / "goods.csv", "pnpress new"), ("zombies", "bundled")]:
        result = run("draft", target, "--rules", tmp_path / "other.md")
        assert (result.exit_code, words in result.stderr) == (2, True)
    assert {path: path.read_bytes() for path in game.iterdir()} == before


@pytest.mark.parametrize(
    ("table", "figure"),
    [
        ("| Players | Points to win |\n|---|---|\n| 2 | 30 |\n| 3-4 | 25 |\n\nPlay on.", "25"),
        ("Points to win\n2 players: 30\n3 to 4 players: 25\n", "25"),
        ("| Players | 2 | 3–4 |\n|-|-|-|\n| Points | 30 | 25 |", "25"),
        ("Tide\tLow\tHigh\nSpring\t0\t5\nNeap\t2\t3\n", "5"),
        ("Tides\nTide High Low\nNeap 3 2\nSpring 5 0\n", "5"),
    ],
)
def test_a_lookup_table_is_drafted_and_guards_each_figure(write_game, run, check, table, figure):
    rules = f"# Harbour\n\nFor 2 or more.\n\n{table}"
    game = write_game(
        {
            "game.yaml": "format: 1\ntitle: Harbour\n" + TABLES + "decks: {goods: {file: goods.csv}}",
            "goods.csv": GOODS,
            "rules.md": rules,
        }
    )
    assert " 0 disagree" in run("draft", game, "--rules", game / "rules.md").stdout
    assert check(game, "--strict")[0] == 0
    edit(game / "rules.md", figure, "9")
    assert "source-mismatch" in check(game)[2]
