"""Numbers typed in place of a figure or a stat, and cards that claim to be in the rulebook."""

import re

import pytest

from pnpress.checks.runner import check_game
from pnpress.game.loader import load_game
from rulebook_files import edit

AUDIT = "audit: {typed-numbers: true, stated-cards: true, meant: [2 sides]}\n"
GAME = f"""\
format: 1
title: Harbour
figures: {{fish-deal: 6}}
decks: {{goods: {{file: goods.csv}}}}
documents: {{sheet: {{source: sheet.md}}}}
sources: {{rules: {{file: rules.md}}}}
checks: [{{name: deal, find: "Deal {{n}}", equals: fish-deal}}]
{AUDIT}"""
GOODS = """\
name,cost,catch,text,origin
Net,2,2,Catch up to **{catch}** Fish.,stated
Two Hooks,1,1,Catch {catch} Fish. Then draw two cards.,stated
Chart,2,,Look at the top 2 cards.,original
"""
SHEET = """\
# 1. Set-up

1. Deal **{fish-deal}** Fish, and roll a d6 on the 40 mm mat.
2. Each tile has 2 sides. {= 3 + 4} is a sum, and `5` is code.

::cards goods/net width=20mm
"""


@pytest.fixture
def game(write_game):
    rules = "Deal 6 Fish. Nets are better than 2 hooks."
    return write_game({"game.yaml": GAME, "goods.csv": GOODS, "sheet.md": SHEET, "rules.md": rules})


def faults(game, **options):
    return [each for each in check_game(load_game(game), **options).findings if each.severity != "note"]


def test_a_game_that_prints_its_own_figures_is_clean(game):
    assert check_game(load_game(game)).findings == ()


@pytest.mark.parametrize(
    ("file", "old", "new", "line", "words"),
    [
        ("sheet.md", "{fish-deal}", "7", 3, "`Deal 7 Fish` has a typed number, and `fish-deal` is 6"),
        ("sheet.md", "{fish-deal}", "six", 3, "`Deal six Fish` has a typed number, and `fish-deal` is 6"),
        ("sheet.md", "2 sides", "2 sides and **five** holes", 4, "`and five holes` has a typed number"),
        (
            "game.yaml",
            "documents:",
            "errata: [{topic: Nets, problem: It says 9., reading: Use 8 nets.}]\ndocuments:",
            5,
            "`Use 8 nets` has a typed number",
        ),
        ("sheet.md", "2 sides", "3 sides", 4, "`has 3 sides` has a typed number"),
        ("goods.csv", "**{catch}**", "**3**", 2, "`to 3 Fish` has a typed number, and `catch` is 2"),
        (
            "goods.csv",
            "Catch {catch} Fish",
            "Catch 1 Fish",
            3,
            "`Catch 1 Fish` has a typed number, and `catch` is 1",
        ),
        (
            "goods.csv",
            "Look at the top 2",
            "Deal 5 Fish",
            4,
            "`Deal 5 Fish` has a typed number, and `fish-deal` is 6",
        ),
    ],
)
def test_a_typed_number_is_found_only_in_a_game_that_asks(game, file, old, new, line, words):
    edit(game / file, old, new)
    assert [(each.rule, each.file.name, each.line, each.message) for each in faults(game)] == [
        ("typed-number", file, line, words)
    ]
    edit(game / "game.yaml", AUDIT, "")
    assert faults(game) == []


@pytest.mark.parametrize(
    ("file", "old", "new", "likelier", "meant"),
    [
        (
            "sheet.md",
            "and roll",
            "keep {fish-deal}, and roll",
            "fish-keep",
            ("{fish-deal},", "{= fish-deal},"),
        ),
        ("goods.csv", "1,1,Catch {catch}", "1,1,Catch {cost}", "catch", ("{cost}", "{column:cost}")),
    ],
)
def test_a_name_that_exists_is_doubted_beside_the_word_for_another(game, file, old, new, likelier, meant):
    edit(game / "game.yaml", "fish-deal: 6", "fish-deal: 6, fish-keep: 4")
    edit(
        game / "goods.csv",
        "original\n",
        "original\n" + "".join(f"{name},1,3,Catch {{catch}} Fish.,original\n" for name in ("Rod", "Pot")),
    )
    assert faults(game) == []
    edit(game / file, old, new)
    (doubt,) = faults(game)
    assert (doubt.rule, doubt.file.name, doubt.line) == ("doubtful-name", file, 3)
    assert doubt.hint.startswith(f"write `{{{likelier}}}`")
    edit(game / file, *meant)
    assert faults(game) == []


def test_the_hints_phrase_marks_the_number_as_meant(game):
    edit(game / "sheet.md", "{fish-deal}", "7")
    phrase = re.search(r"add `(.*?)`", faults(game)[0].hint)[1]
    edit(game / "game.yaml", "2 sides", f"2 sides, {phrase}, 9 lives")
    assert [(each.rule, each.message) for each in check_game(load_game(game)).findings] == [
        ("unused-meant", "nothing says `9 lives`")
    ]


def test_a_templates_words_are_searched_but_not_its_code(game):
    (game / "mat.html").write_text(
        '<style>p {top: 3px}</style>{% set n = 4 %}\n<p data-n="5">{{ 6 }}, or 7 boats</p>'
    )
    edit(game / "game.yaml", "{source: sheet.md}", "{source: sheet.md, template: mat.html}")
    assert [(each.file.name, each.line, each.message[:12]) for each in faults(game)] == [
        ("mat.html", 2, "`or 7 boats`")
    ]


@pytest.mark.parametrize("with_document", [True, False])
@pytest.mark.parametrize(("old", "new", "line"), [("Net,", "Trawl,", 2), ("original", "stated", 4)])
def test_a_stated_card_must_be_named_in_its_source(game, with_document, old, new, line):
    assert faults(game, update_lock=True) == []
    if not with_document:
        (game / "rules.md").unlink()
    assert faults(game) == []
    edit(game / "goods.csv", old, new)
    assert [(each.rule, each.severity, each.line) for each in faults(game)] == [
        ("unstated-card", "error", line)
    ]
    edit(game / "game.yaml", AUDIT, "")
    assert faults(game) == []
