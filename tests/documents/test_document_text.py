"""The cards' markup, icons, emoji and writing systems, as they print in documents."""

import re

import pypdfium2
import pytest
from harbour_game import HARBOUR
from markupsafe import Markup as Html

from pnpress.documents.compose import content
from pnpress.documents.compose.composer import Composer
from pnpress.documents.maker import document_look
from pnpress.documents.options import DocumentOptions, KitFile
from pnpress.scene.model import Credit
from pnpress.text.markup import Markup

CARD = "format: card\ncopies: 1"


def modern(settings="source: rules.md", more=""):
    game = HARBOUR.replace("theme: {", "conventions: 2\ntheme: {keywords: {Salvage: {bold: true}}, ")
    game = game.replace("language: en-GB", more or "language: en-GB")
    return {"game.yaml": game + f"    {{{settings}}}\n"}


def colours(made):
    image = pypdfium2.PdfDocument(made.pdf)[0].render(scale=3).to_pil().convert("RGB")
    return {colour for _, colour in image.getcolors(1 << 24)}


def letters_in(page, style):
    body = [
        char for char in page.chars if char["size"] == pytest.approx(10, abs=0.05) and char["text"] != " "
    ]
    return "".join(char["text"] for char in body if style in char["fontname"])


def test_a_line_has_the_same_words_and_styles_as_on_a_card(harbour, make, pages):
    line = (
        "**S**ail *2*3* or ***both {hand-size}***, Salvage {style:bold}x {figure:hand-size}{/style} {{R}} a*b"
    )
    spans = Markup(harbour(line, files=modern())).parse(line, {})
    (page,) = pages(make(line, files=modern()))
    for style, wanted in (
        ("", spans),
        ("Bold", [s for s in spans if s.bold]),
        ("Italic", [s for s in spans if s.italic]),
    ):
        assert letters_in(page, style) == "".join(span.text for span in wanted).replace(" ", "")


def test_markdowns_own_marks_work_inside_the_cards_markup(make, pages):
    (page,) = pages(make("*a {= 2*3} b* \\*c\\* \\{hand-size} _d_ `{e}` <i>", files=modern()))
    assert letters_in(page, "") == "a6b*c*{hand-size}d{e}<i>"
    assert letters_in(page, "Italic") == "a6bd"


def test_older_conventions_keep_their_literal_text_and_take_explicit_markup(make, texts):
    made = make("Pay {sword} {G} **S**ail {style:sea}{hand-size}{/style} {icon:coin}.", CARD)
    assert "Pay {sword} {G} Sail 6" in texts(made)[0] and "icon" not in texts(made)[0]
    assert (0, 0, 255) in colours(made)


def test_a_slip_in_the_markup_is_placed_on_its_line(make):
    made = make("One.\n\nTwo\nand {style:blod}three{/style}.", files=modern())
    assert [(finding.rule, finding.line) for finding in made.findings] == [("bad-style", 4)]


def test_built_in_icons_and_pips_are_drawn(make, texts):
    made = make("Pay {sword:sea} {G}.", files=modern())
    assert {(0, 0, 255), (0x98, 0xCF, 0xA3)} <= colours(made) and "{" not in texts(made)[0]


def test_emoji_are_vectors_in_colour_and_line_drawings_under_low_ink(make, pages):
    flame, rules = (0xF4, 0x90, 0x0C), "Burn 🔥 👨‍👩‍👧 🇯🇵 1️⃣"
    made, pale = make(rules, CARD), make(rules, CARD, low_ink=True)
    assert made.findings == pale.findings == () and not pages(made)[0].images
    assert flame in colours(made) and flame not in colours(pale) and len(pages(pale)[0].curves) > 4


def test_with_no_guide_a_document_prints_the_credit_for_its_own_emoji(make, texts):
    assert "Twemoji" in texts(make("Burn 🔥", CARD))[0]
    assert "Twemoji" not in texts(make("Burn", CARD))[0]


def test_a_guide_credits_what_the_kit_really_used(make, texts):
    files = [KitFile(f"{name}.pdf", "", 1, credits=(Credit("Sketches", name, "CC BY", ""),)) for name in "ba"]
    (text,) = texts(make(settings="template: guide", kit=tuple(files)))
    assert "Icons from Sketches by a and b, under CC BY." in text and "Twemoji" not in text


def test_a_kit_with_no_guide_credits_its_cards_on_paper(run, write_game, tmp_path):
    deck = write_game({"deck.csv": "name,text\nTorch,Burn 🔥\n"}) / "deck.csv"
    assert run("build", deck, "-o", tmp_path / "kit").exit_code == 0
    assert "Twemoji" in pypdfium2.PdfDocument(tmp_path / "kit/cards.pdf")[0].get_textpage().get_text_range()
    assert "CC BY 4.0" in (tmp_path / "kit/credits.txt").read_text()


def left_to_right(page, marks):
    found = [
        char for char in page.chars if char["text"] in marks and char["size"] == pytest.approx(10, abs=0.05)
    ]
    return "".join(char["text"] for char in sorted(found, key=lambda char: char["x0"]))


@pytest.mark.parametrize(
    ("line", "order"),
    [("אאא **ב** X **Y** 7 גג, {coin} 5 ד", "ד5גגXY7באאא"), ("X א **ב** ג Y and more", "XגבאY")],
)
def test_runs_of_both_directions_are_in_unicodes_order(make, pages, line, order):
    (page,) = pages(make(line))
    assert left_to_right(page, order) == order


def test_a_right_to_left_document_starts_in_its_right_hand_column(make, pages):
    (page,) = pages(make("- אב\n::column\nגד", files=modern(more="language: he")))
    first, second = (next(char for char in page.chars if char["text"] == mark) for mark in "אג")
    assert first["x0"] > 0.9 * page.width and 0.4 * page.width < second["x0"] < 0.5 * page.width


def test_each_script_is_set_in_its_own_font_even_beside_the_maths_font(make, pages):
    made = make("Draw ⨁ بطاقة तीन ไพ่ קלף")
    fonts = {char["text"][:1]: char["fontname"] for char in pages(made)[0].chars}
    assert made.findings == ()
    assert (
        "Arabic" in fonts["ط"]
        and "Devanagari" in fonts["न"]
        and "Thai" in fonts["พ"]
        and "Hebrew" in fonts["ק"]
    )


def test_thai_breaks_between_its_words(make, pages):
    (page,) = pages(make("ผู้เล่น" * 12, CARD))
    lines = [line["text"] for line in page.extract_text_lines(use_text_flow=True) if "เ" in line["text"]]
    assert len(lines) > 1 and all(line.strip("\u200b")[0] in "ผเ" for line in lines)


@pytest.mark.parametrize("shape", ["hexagon", "round"])
def test_a_shaped_piece_has_its_own_outline(make, pages, shape):
    game = (
        HARBOUR.replace("goods.csv}", f"goods.csv, shape: {shape}, size: 30x30mm}}") + "    source: rules.md"
    )
    (page,) = pages(make("::cards goods/cod width=40mm", files={"game.yaml": game}, low_ink=True))
    column = page.crop((30, 95, page.width / 2, 300)).to_image(resolution=144).original.convert("L")
    ink = column.point(lambda grey: 255 * (grey < 230))
    piece = ink.crop(ink.getbbox())
    assert piece.width == pytest.approx(40 / 25.4 * 144, abs=4)
    assert piece.crop((0, 0, piece.width // 9, piece.height // 9)).getbbox() is None


@pytest.mark.parametrize(
    "settings",
    ["template: guide", "template: certificates\nawards: [{award: '1', most: 2}]", "pad: {rows: 2}"],
)
def test_every_word_of_pnpresss_own_is_passed_through_the_labels(harbour, monkeypatch, settings):
    def silenced(*_, **__):
        return "0"

    silenced.counted = silenced
    monkeypatch.setattr(content, "labels_of", lambda game: silenced)
    game, kit = harbour(settings=settings), (KitFile("1", "2", 3, True, "card"), KitFile("4", "5", 6))
    html = Composer(game, "aid", DocumentOptions(files=kit), content.DrawnCards(game)).compose(1).html
    assert set(re.findall("[A-Za-z]{2,}", Html(html).striptags())) == {"Harbour", "Aid"}


def test_a_field_is_no_part_of_a_documents_look(harbour):
    def look(attribute):
        page = '{% extends "base.html" %}{% block flow %}<p' + attribute + ">Hi</p>{% endblock %}"
        return document_look(
            harbour(settings="template: t.html", files={"t.html": page}), "aid", DocumentOptions()
        )

    assert look(' data-field="Name"') == look("") != look(' class="box"')
