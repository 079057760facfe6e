"""`check` fails on what would stop `build`."""

import io

import pytest
from PIL import Image

import pnpress

GAME = "format: 1\ntitle: Harbour\nfigures: {fish-deal: 6}\ndecks: {goods: {file: goods.csv%s}}\n"
WITH_SHEET = GAME % "" + "documents: {sheet: {source: sheet.md, pages: 1, format: card, copies: 1}}\n"


def damaged_picture():
    """Whole at both ends, so that only decoding it shows the damage."""
    file = io.BytesIO()
    Image.linear_gradient("L").resize((900, 900)).save(file, "PNG")
    data = file.getvalue()
    return data[:60] + bytes(200) + data[260:]


@pytest.mark.parametrize(
    ("files", "rule"),
    [
        ({"game.yaml": WITH_SHEET, "sheet.md": "Deal {= fish-dael}."}, "unknown-name"),
        (
            {"game.yaml": WITH_SHEET + "audit: {typed-numbers: true}", "sheet.md": "Deal {fish-dael}."},
            "unknown-braces",
        ),
        ({"game.yaml": WITH_SHEET, "sheet.md": "::cards goods/hake"}, "unknown-name"),
        ({"game.yaml": WITH_SHEET, "sheet.md": "![](a.png)", "a.png": damaged_picture()}, "bad-image"),
        ({"goods.csv": "name,art\nCod,a.png\n", "a.png": damaged_picture()}, "bad-image"),
        ({"game.yaml": GAME % "" + "box: {art: a.png}"}, "missing-file"),
        ({"game.yaml": GAME % "" + "box: {art: a.png}", "a.png": damaged_picture()}, "bad-image"),
        ({"game.yaml": GAME % "" + "box: {decks: [gods]}"}, "bad-box"),
        ({"goods.csv": "name,count\nCod,0\n"}, "nothing-to-print"),
    ],
)
def test_a_fault_of_the_kit_fails_the_check(write_game, files, rule):
    result = pnpress.check(write_game({"game.yaml": GAME % "", "goods.csv": "name\nCod\n"} | files))
    assert [each.rule for each in result.findings if each.severity == "error"] == [rule]


def test_a_piece_must_fit_the_paper_that_is_asked_for(write_game, run):
    game = write_game({"game.yaml": GAME % ", size: 250x300mm", "goods.csv": "name\nCod\n"})
    assert [run("check", game, *paper).exit_code for paper in ([], ["--paper", "a3"])] == [1, 0]


def test_typesetting_finds_a_document_that_overflows(write_game, check):
    game = write_game({"game.yaml": WITH_SHEET, "goods.csv": "name\nCod\n", "sheet.md": "Sail on.\n\n" * 60})
    status, _, findings, _ = check(game, "--typeset")
    assert (status, any("overflow" in rule for rule in findings)) == (1, True)
