"""`--coverage`, the HTML page, and the places in GitHub's annotations."""

import re

import openpyxl
import pytest

from rulebook_files import edit

GAME = """\
format: 1
title: Harbour
decks: {goods: {file: goods.csv}}
figures: {hand: 5, coins: 3, rounds: 8}
tables:
  fees: {key: port, rows: [{port: Leith, fee: 2}, {port: Hull, fee: 4}]}
formulas:
  crew: {keys: {boats: 1..3}, value: 2 * boats}
sources: {rules: {file: rules.md}}
checks:
  - {name: goods, find: "{n} Goods", equals: count(goods)}
  - {name: fish, find: "{n} Fish", equals: 'count(goods, type="Fish")'}
  - {name: hand, find: "Deal {n}", equals: hand}
  - {name: leith, find: "Leith {n}", equals: 'fees("Leith")'}
  - {name: crew, find: "need {n} crew", equals: crew(2)}
  - {name: enough-coins, assert: coins >= 2}
"""
GOODS = "name,type,count\nCod,Fish,8\n<b>Hake</b>,Fish,4\nCrab,Shell,10\nKelp,Weed,8\n"
RULES = """\
# Harbour <script>alert(a < b)</script>

- 30 Goods, of which **12** Fish

1. Deal 5 cards, and play for eight rounds.
2. A pair of boats need 4 crew.

| Port | Fee |
|---|---|
| Leith | 2 |
| Hull | 4 |
"""


@pytest.fixture
def game(write_game):
    return write_game({"game.yaml": GAME, "goods.csv": GOODS, "rules.md": RULES})


def test_coverage_lists_what_could_change_unnoticed_and_what_is_never_read(game, check):
    status, _, _, report = check(game, "--coverage")
    coverage = report["games"][0]["coverage"]
    assert status == 0
    assert {each["name"]: each["change"] for each in coverage["unguarded"]} == {
        "coins": "it could be 4",
        "rounds": "it could be 9",
        "fees: port": "the row for Hull could say other",
        "fees: fee": "the row for Hull could say 5",
        "crew": "it could be `2 + boats`",
        "goods: Shell": "a copy of Kelp could become Crab",
        "goods: Weed": "a copy of Crab could become Kelp",
    }
    assert [(each["line"], each["words"]) for each in coverage["unread"]] == [
        (5, ", and play for eight rounds."),
        (11, "Hull 4"),
    ]


def test_coverage_works_from_the_lock_alone(game, run):
    run("check", game, "--update-lock")
    (game / "rules.md").unlink()
    said = run("check", game, "--coverage").stdout
    assert all(words in said for words in ("guard 3 of 10", "figure `rounds`", "pass --sources"))


def test_the_page_marks_each_figure_and_needs_no_other_file(game, run):
    edit(game / "goods.csv", "Crab,Shell,10", "Crab,Shell,11")
    edit(game / "game.yaml", "hand: 5", "hand: 6")
    edit(
        game / "game.yaml",
        "checks:",
        "deviations: [{check: hand, expected: 5, actual: 6, reason: Faster.}]\nchecks:",
    )
    result = run("check", game, "--format", "html")
    page = result.stdout
    assert (result.exit_code, page.lstrip()[:15]) == (1, "<!doctype html>")
    assert re.findall(r'<mark class="(\w+)" title="[^"]*">([^<]*)', page) == [
        *(("fail", "30"), ("pass", "12"), ("deviation", "5"), ("unread", "eight")),
        *(("pass", "4"), ("pass", "2"), ("unread", "4")),
    ]
    fish = re.search(r'id="game1-fish".*?</details>', page, re.DOTALL)[0]
    assert ("<i>8×</i> Cod" in fish, "Hake" in fish, "Crab" in fish) == (True, True, False)
    assert not re.search(r"<script|<b>Hake|\bsrc=|<link|url\(|https?:", page)


def test_output_replaces_an_earlier_report_and_nothing_else(game, run):
    assert [
        run("check", game, "--format", form, "-o", game / "report").exit_code
        for form in ("html", "json", "junit", "html")
    ] == [0] * 4
    assert run("check", game, "--format", "html", "-o", game / "rules.md").exit_code == 2
    assert (game / "rules.md").read_text("utf-8") == RULES


def test_annotations_for_two_sheets_say_which_is_which(tmp_path, run):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for name in ("Fish", "Boats"):
        sheet = book.create_sheet(name)
        sheet.append(["name", "count"])
        sheet.append(["First", "-1"])
    book.save(tmp_path / "cards.xlsx")
    lines = run("check", tmp_path / "cards.xlsx", "--format", "github").stdout
    assert re.findall(r"::error .*?::.*?(cards\.xlsx\[\w+\]:\d+): ", lines) == [
        "cards.xlsx[Fish]:2",
        "cards.xlsx[Boats]:2",
    ]
