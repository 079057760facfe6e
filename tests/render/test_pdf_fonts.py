"""Fonts of every kind, as they reach the PDF."""

import io

import pypdf
import pytest
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.t2CharStringPen import T2CharStringPen
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.ttLib.tables.TupleVariation import TupleVariation
from pytest import approx

from drawing_cards import (
    BLUE,
    RED,
    WORDS,
    draw,
    extent,
    front,
    letters,
    page_of,
    pdf_of,
    pixels,
    printed,
    rules,
)
from pnpress.core.units import MM

BIG = "layers: {a: {text: '{text}', inset: 5, size: 20mm, colour: red, font: FONT}}"


def tiny_font(kind="ttf", characters="H"):
    """Each character is a block half an em wide. The variable font's is 0.8 em wide when bold."""
    names = [".notdef", "space", "block"]
    builder = FontBuilder(1000, isTTF=kind != "otf")
    builder.setupGlyphOrder(names)
    builder.setupCharacterMap({32: "space"} | dict.fromkeys(map(ord, characters), "block"))
    pens = {name: T2CharStringPen(1000, None) if kind == "otf" else TTGlyphPen(None) for name in names}
    pens["block"].moveTo((0, 0))
    for point in [(0, 700), (500, 700), (500, 0)]:
        pens["block"].lineTo(point)
    pens["block"].closePath()
    if kind == "otf":
        builder.setupCFF("Tiny", {}, {name: pen.getCharString() for name, pen in pens.items()}, {})
    else:
        builder.setupGlyf({name: pen.glyph() for name, pen in pens.items()})
    builder.setupHorizontalMetrics(dict.fromkeys(names, (1000, 0)))
    builder.setupHorizontalHeader(ascent=800, descent=-200)
    builder.setupNameTable({"familyName": "Tiny", "styleName": "Regular", "psName": "Tiny"})
    builder.setupOS2()
    builder.setupPost()
    if kind == "variable":
        builder.setupFvar([("wght", 400, 400, 700, "Weight")], [])
        deltas = [(0, 0), (0, 0), (300, 0), (300, 0), *[(0, 0)] * 4]
        builder.setupGvar({"block": [TupleVariation({"wght": (0, 1, 1)}, deltas)]})
    builder.font.flavor = kind if kind.startswith("woff") else None
    file = io.BytesIO()
    builder.save(file)
    return file.getvalue()


@pytest.mark.parametrize(
    ("kind", "text", "width"),
    [*((kind, "H", 10) for kind in ("ttf", "otf", "woff", "woff2", "variable")), ("variable", "**H**", 16)],
)
def test_a_games_own_font_is_drawn_and_searchable(write_game, kind, text, width):
    name = "tiny." + kind.replace("variable", "ttf")
    face = front(write_game, BIG.replace("FONT", name), {"text": text}, files={name: tiny_font(kind)})
    assert extent(face, RED) == approx([5, 8, 5 + width, 22], abs=0.5)
    assert letters(face, "Tiny") == "H"


@pytest.mark.parametrize("data", [b"", b"not a font", b"wOF2 broken", tiny_font()[:100]], ids=range(4))
def test_a_damaged_font_is_an_error(write_game, data):
    assert rules(draw(write_game, BIG.replace("FONT", "a.ttf"), {"text": "H"}, files={"a.ttf": data})) == [
        "bad-font"
    ]


@pytest.mark.parametrize(("name", "found"), [("fontpkg-anton", "Anton"), ("Barlow Light", "Barlow-Light")])
def test_an_installed_font_package(write_game, name, found):
    assert letters(front(write_game, BIG.replace("FONT", name), {"text": "Hi"}), found) == "Hi"


def test_text_is_kerned_embedded_and_free_of_ligatures(write_game):
    face = front(write_game, WORDS, {"text": "AV fire office"})
    first, second = page_of(face).chars[:2]
    assert second["x0"] < first["x1"] - 0.1
    page = pypdf.PdfReader(io.BytesIO(pdf_of(face))).pages[0]
    assert page.extract_text() == "AV fire office"
    (font,) = page["/Resources"]["/Font"].values()
    assert "/FontFile2" in font.get_object()["/DescendantFonts"][0].get_object()["/FontDescriptor"]


def test_fallbacks_fill_in_and_the_games_own_come_first(write_game):
    row = {"text": "a ⚔ ★ Ж"}
    assert letters(front(write_game, WORDS, row), "Noto") == "⚔★Ж"
    own = {"top": "theme: {fallback-fonts: [a.ttf]}", "files": {"a.ttf": tiny_font(characters="★")}}
    assert letters(front(write_game, WORDS, row, **own), "Tiny") == "★"


def test_a_missing_glyph_names_the_character_the_card_and_the_cure(write_game):
    first, second = draw(write_game, WORDS, [{"text": "ᚠ ᚠ"}, {"text": "ok"}, {"text": "a ᚠ"}]).findings
    assert (first.rule, first.line, second.line) == ("missing-glyph", 2, 4)
    assert "ᚠ" in first.message and "Card 1" in first.message and "fallback-fonts" in first.hint


def test_combining_accents_stay_with_their_letters(write_game):
    assert front(write_game, WORDS, {"text": "e\u0301"}).look == front(write_game, WORDS, {"text": "é"}).look
    face = front(write_game, WORDS, {"text": "q\u0361"})
    assert len({char["fontname"] for char in page_of(face).chars}) == 1
    plain, accented = (
        extent(front(write_game, BIG.replace("FONT", "text"), {"text": q}), RED) for q in ("Q", "Q\u0303")
    )
    assert accented[1] < plain[1] - 1 and accented[2] < 5 + 16  # Over the Q, not after it.


def test_chinese_breaks_between_characters_but_not_beside_brackets(write_game):
    text = "龍龍龍「龍龍龍」。" * 8
    own = {"top": "theme: {fallback-fonts: [a.ttf]}", "files": {"a.ttf": tiny_font(characters=text)}}
    face = front(write_game, WORDS, {"text": text}, **own)
    lines = printed(face).split()
    assert len(lines) > 3 and "".join(lines) == text
    assert not any(line[0] in "」。" or line[-1] == "「" for line in lines)
    assert max(char["x1"] for char in page_of(face).chars) <= 58.5 * MM


def test_an_outline_is_searched_once_and_bites_no_neighbour(write_game):
    layout = "layers: {a: {text: '{text}', inset: 9, size: 40, colour: red, "
    layout += "line-height: 0.8, paragraph-gap: 0, OUTLINE}}"
    row = {"text": "**HH**, H\nHH"}
    plain = front(write_game, layout.replace("OUTLINE", ""), row)
    outlined = front(write_game, layout.replace("OUTLINE", "outline: blue, outline-width: 7"), row)
    plain_red, outlined_red = (
        dict(map(reversed, pixels(face).getcolors(9999)))[RED] for face in (plain, outlined)
    )
    assert outlined_red >= plain_red and letters(outlined) == letters(plain)
    assert extent(outlined, BLUE)[0] == approx(extent(plain, RED)[0] - 7 / MM, abs=0.5)
