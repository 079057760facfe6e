"""Drifts that every drafted check survives: a new kind of card, a new part of a list, a new qualifier."""

import pytest

CARDS = "name,type,count\nCod,Fish,12\nHake,Fish,18\nCrab,Shell,10\n"
RULES = "# Harbour\n\n## Components\n\n- 30 Fish cards (12 cod, 18 hake)\n- Shell cards: 10\n- Crab x10\n"


def edit(file, old, new):
    file.write_text(file.read_text("utf-8").replace(old, new), "utf-8")


@pytest.fixture(params=["new", "draft"])
def game(tmp_path, run, request):
    (tmp_path / "goods.csv").write_text(CARDS)
    (tmp_path / "rules.md").write_text(RULES)
    folder, rules = tmp_path / "game", ("--rules", tmp_path / "rules.md")
    run("new", folder, "--from", tmp_path / "goods.csv", *rules * (request.param == "new"))
    if request.param == "draft":
        run("draft", folder, *rules)
    assert run("check", folder, "--strict").exit_code == 0
    return folder


def test_a_new_type_warns_until_the_rulebook_counts_it(game, run):
    edit(game.parent / "goods.csv", "Crab", "Gale,Storm,6\nSpare,Idea,0\nCrab")
    result = run("check", game, "--strict")
    assert result.exit_code == 1
    assert (
        "goods.csv:4: warning[uncounted-cards]: no check counts 6 cards of `goods`: `Gale`" in result.output
    )
    edit(game / "rules.md", "- Shell", "- 6 Storm cards\n- Shell")
    run("draft", game, "--rules", game / "rules.md")
    assert run("check", game, "--strict").exit_code == 0


def test_a_deck_that_is_only_partly_counted_is_not_covered(tmp_path, run):
    (tmp_path / "goods.csv").write_text(CARDS + "Gale,Storm,6\n")
    (tmp_path / "rules.md").write_text(RULES)
    run("new", tmp_path / "game", "--from", tmp_path / "goods.csv", "--rules", tmp_path / "rules.md")
    assert "covers" not in (tmp_path / "game/game.yaml").read_text()
    assert run("check", tmp_path / "game", "--strict").exit_code == 0


def test_a_misspelt_deck_is_an_error(game, run):
    edit(game / "game.yaml", "covers: [goods]", "covers: [good]")
    result = run("check", game)
    assert result.exit_code == 1
    assert "there is no deck `good`" in result.output


@pytest.mark.parametrize(
    ("old", "new", "rule"),
    [
        ("18 hake", "18 hake, 4 eels", "unchecked-count"),
        ("- Crab", "- If At First x3\n- Crab", "unchecked-count"),
        ("cards: 10", "cards: 10 each", "qualified-count"),
        ("cards: 10", "cards: 10 (removed)", "qualified-count"),
    ],
)
def test_an_edit_that_changes_no_checked_figure_still_warns(game, run, old, new, rule):
    edit(game / "rules.md", old, new)
    result = run("check", game, "--strict")
    assert (result.exit_code, f"warning[{rule}]" in result.output) == (1, True)


def test_a_new_type_warns_with_only_the_lock(game, run):
    assert run("check", game, "--update-lock").exit_code == 0
    (game / "rules.md").unlink()
    assert run("check", game, "--strict").exit_code == 0
    edit(game.parent / "goods.csv", "Crab", "Gale,Storm,6\nCrab")
    assert "warning[uncounted-cards]" in run("check", game).output
