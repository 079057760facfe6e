"""Cells on cards: markup, placeholders, fitting, continuing and drafts."""

import json
import re
from collections import Counter

import pypdfium2
import pytest
from pytest import approx

from drawing_cards import (
    BLUE,
    RED,
    SQUARE,
    WORDS,
    draw,
    extent,
    front,
    letters,
    page_of,
    pdf_of,
    printed,
    rules,
    word_boxes,
)
from pnpress.game.loader import load_game
from pnpress.layout.pieces import draw_pieces

COIN = {"icons/coin.svg": SQUARE.replace("currentColor", "red")}


def many(count):
    return " ".join(f"w{number}" for number in range(count))


@pytest.mark.parametrize(
    "text",
    [
        "If HP < 3 & ATK > 2, pay <X>",
        "Pay {{R}} and {2}{G}",
        "2*3*4",
        "Fill in _____.",
        "*/* and 5 * 3",
        "Zażółć gęślą",
        "⚔ ★ ♆",
        "(a) \\ b) %s {0} ^up^",
    ],
)
def test_text_prints_as_typed(write_game, text):
    assert printed(front(write_game, WORDS, {"text": text})) == text


def test_stars_and_line_breaks(write_game):
    face = front(write_game, WORDS, {"text": "a **b**, *c* ***d*** **+**\ne"})
    assert printed(face) == "a b, c d + e"
    assert (letters(face, "Bold"), letters(face, "Italic")) == ("bd+", "cd")
    assert word_boxes(face)["e"][1] > word_boxes(face)["a"][3]


@pytest.mark.parametrize("cell", ["*", "1*", "*/*", "—", "?", "2*3", "**"])
@pytest.mark.parametrize("text", ["Power **{power}** *x*", "{said} *x*"])
def test_a_cells_stars_never_pair_with_the_layouts(write_game, cell, text):
    layout = f"{{let: {{said: 'Power **{{power}}**'}}, layers: {{a: {{text: '{text}', inset: 5}}}}}}"
    face = front(write_game, layout, {"power": cell})
    assert (printed(face), letters(face, "Bold")) == (f"Power {cell} x", cell)


def test_placeholders_read_the_row_and_the_figures(write_game):
    row = {
        "name": "Axe {damage}",
        "text": "Deal {Damage}; hold {hand size}.",
        "damage": "+2",
        "reach": "{damage}m",
    }
    words = printed(front(write_game, "classic", row, top="figures: {hand-size: 7}"))
    assert "Axe +2" in words and "Deal +2; hold 7." in words and "Reach +2m" in words


def test_doubtful_placeholders_warn_at_their_row(write_game):
    rows = [{"text": "{damage}", "damage": "1"}, {"text": "a {damge}", "damage": "2"}, {"text": "b {damage}"}]
    drawing = draw(write_game, WORDS, rows)
    found = [(finding.rule, finding.line, finding.column) for finding in drawing.findings]
    assert found == [("placeholder-near-miss", 3, "text"), ("blank-placeholder", 4, "text")]
    assert printed(drawing.pieces[1].front) == "a {damge}"


@pytest.mark.parametrize("row", [{"text": "{coin}"}, {"text": "{cost}", "cost": "{coin}"}])
def test_a_text_that_is_one_icon_is_drawn(write_game, row):
    face = front(write_game, WORDS, row, files=COIN)
    assert extent(face, RED) == approx([5, 5, 8.5, 8.3], abs=0.5) and printed(face) == ""


def test_a_cell_can_name_the_icon(write_game):
    assert extent(
        front(write_game, "layers: {a: {text: '{{{suit}}}', inset: 5}}", {"suit": "coin"}, files=COIN), RED
    )


def test_keywords_are_styled_as_whole_words_in_the_rules(write_game):
    top = "theme: {keywords: {Fly: {colour: blue, icon: coin}}}"
    layout = "layers: {a: {text: '{text}', inset: 5, size: 30}, b: {text: '{name}', top: 70, inset: 5}}"
    face = front(write_game, layout, {"name": "Fly", "text": "Fly, Flyer"}, top=top, files=COIN)
    assert letters(face, "Bold") == "Fly" and extent(face, RED)[2] < extent(face, BLUE)[0]
    face = front(
        write_game, layout.replace("size: 30", "keywords: false"), {"text": "Fly"}, top=top, files=COIN
    )
    assert letters(face, "Bold") == ""


def test_only_the_long_text_shrinks_and_past_its_floor_is_an_error(write_game):
    drawing = draw(write_game, WORDS, [{"text": many(count)} for count in (200, 5, 900)])
    long, short = (page_of(piece.front).chars[0]["size"] for piece in drawing.pieces[:2])
    assert 6.3 <= long < short == approx(9)
    assert printed(drawing.pieces[0].front) == many(200)
    (finding,) = drawing.findings
    assert (finding.rule, finding.line, finding.column) == ("text-overflow", 4, "text")
    assert finding.card == ("cards", "card-3") and "Card 3" in finding.message


def test_twelve_lines_in_a_short_box_are_an_error(write_game):
    drawing = draw(write_game, "layers: {a: {text: '{text}', box: [5, 5, 50, 15]}}", {"text": "go\n" * 12})
    assert rules(drawing) == ["text-overflow"]


def test_a_long_title_is_fitted_or_an_error(write_game):
    title = "The Most Honourable Guild of Harbour Pilots X"
    assert title in printed(front(write_game, "classic", {"name": title}))
    (finding,) = draw(write_game, "classic", {"name": "W" * 45}).findings
    assert finding.rule == "text-overflow" and "too wide" in finding.message


@pytest.mark.parametrize("layout", ["classic", "full-art", "ledger", "prompt", WORDS.replace("5", "8")])
def test_continued_text_keeps_every_word_in_order_on_numbered_cards(write_game, layout):
    drawing = draw(write_game, layout, {"text": many(700)}, deck="overflow: continue")
    pages = [printed(piece.front) for piece in drawing.pieces]
    assert drawing.findings == () and len(pages) > 1
    assert " ".join(re.findall(r"w\d+", " ".join(pages))) == many(700)
    for number, page in enumerate(pages, 1):
        assert re.search(rf"{number}( of |/){len(pages)}", page)


def test_the_rules_layer_that_is_shown_is_the_one_that_continues(write_game):
    layout = "layers: {a: {if: cost, text: '{text}', inset: 9}, b: {if: not cost, text: '{text}', inset: 9}}"
    drawing = draw(write_game, layout, {"text": many(500)}, deck="overflow: continue")
    assert drawing.findings == () and "w499" in printed(drawing.pieces[-1].front)


def test_continues_chooses_another_text(write_game):
    layout = "layers: {a: {text: '{flavour}', inset: 9, continues: true}}"
    assert "w499" in printed(
        draw(write_game, layout, {"flavour": many(500)}, deck="overflow: continue").pieces[-1].front
    )


@pytest.mark.parametrize(
    ("layer", "text", "rule"),
    [
        ("inset: 9, if: part == 1", many(500), "hidden-text"),
        ("inset: 3.5, valign: bottom, align: right", "ab " * 1500, "hidden-text"),
        ("inset: 9", many(500) + " " + "m" * 80, "text-overflow"),
        ("box: [5, 5, 50, 3]", many(3000), "over-limit"),
    ],
    ids=["left out", "under the footer", "wide word", "too many cards"],
)
def test_continuing_never_loses_words_silently(write_game, layer, text, rule):
    layout = f"layers: {{a: {{text: '{{text}}', {layer}}}}}"
    assert rules(draw(write_game, layout, {"text": text}, deck="overflow: continue")) == [rule]


def test_every_word_of_the_319_spells_is_printed(shared):
    file = shared / "outside" / "5e-srd" / "5e-SRD-Spells.json"
    drawing = draw_pieces(load_game(file, overflow="continue"))
    assert [finding for finding in drawing.findings if finding.severity == "error"] == []
    found = {}
    pages = pypdfium2.PdfDocument(pdf_of(*(piece.front for piece in drawing.pieces)))
    for piece, page in zip(drawing.pieces, pages, strict=True):
        text = page.get_textpage().get_text_range()
        found.setdefault(piece.card.name, Counter()).update(re.findall(r"[A-Za-z0-9]+", text))
    spells = json.loads(file.read_text("utf-8"))
    assert len(found) == len(spells) == 319
    for spell in spells:
        text = " ".join([*spell["desc"], *spell.get("higher_level", []), spell.get("material", "")])
        assert not Counter(re.findall(r"[A-Za-z0-9]+", text)) - found[spell["name"]], spell["name"]


def test_a_draft_marks_only_the_faulty_cards(write_game, run, tmp_path):
    rows = [{"text": "Fine"}, {"text": many(900)}, {"text": "Lost", "art": "gone.png"}]
    fine, long, lost = (
        letters(piece.front) for piece in draw(write_game, "classic", rows, draft=True).pieces
    )
    assert "DRAFT" not in fine and "DRAFT: text-overflow" in long and "DRAFT: missing-file" in lost
    assert run("build", tmp_path / "game", "-o", tmp_path / "out").exit_code == 1
    assert not list(tmp_path.glob("out/**/*.pdf"))
    run("build", tmp_path / "game", "-o", tmp_path / "out", "--draft")
    assert (tmp_path / "out" / "partial" / "cards.pdf").is_file()
