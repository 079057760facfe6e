"""Emoji, inline styles, breaking words, justifying, and text that follows shapes and arcs."""

import math
import re
import unicodedata

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pytest import approx

from drawing_cards import (
    BLUE,
    RED,
    WORDS,
    draw,
    extent,
    front,
    ink,
    letters,
    page_of,
    pixels,
    printed,
    rules,
    word_boxes,
)
from pnpress.art.icons import credits_owed
from pnpress.core.units import MM
from pnpress.scene import geometry
from pnpress.scene.looks import text_boxes
from pnpress.scene.model import Box
from pnpress.text import lines
from pnpress.text.emoji import Emoji, cut_emoji, emoji_credits
from pnpress.text.lines.rooms import Room
from pnpress.text.markup import emphasise
from pnpress.text.typefaces import Typefaces
from pnpress.text.words import TypeStyle, WordCutter

MODERN = "conventions: 2"
PROSE = "Each player draws two cards and then passes one of them to the left. "
GERMAN = "Donau\u00addampf\u00adschiff\u00adfahrts\u00adgesellschafts\u00adkapitäns\u00admützen\u00adband"
CUTTER = WordCutter(Typefaces())


def words_with(keys):
    return WORDS.replace("inset: 5", f"inset: 5, {keys}")


def is_coloured(face):
    return any(max(colour) - min(colour) > 60 for _, colour in pixels(face).getcolors(99999))


def lines_of(face):
    return page_of(face).extract_text_lines(x_tolerance=1)


@pytest.mark.parametrize("emoji", ["🔥", "1️⃣", "*️⃣", "🇩🇪", "👍🏽", "👨‍👩‍👧", "❤️‍🔥", "❤‍🔥", "🏳️‍🌈"])
def test_an_emoji_is_one_coloured_picture_with_a_line_form_and_a_credit(write_game, emoji):
    (found,) = cut_emoji(emoji)
    assert isinstance(found, Emoji) and b"currentColor" in found.line.source
    row = {"text": f"Deal {emoji} *now*"}
    face = front(write_game, words_with("size: 20"), row)
    sparing = front(write_game, words_with("size: 20"), row, low_ink=True)
    assert (
        printed(face) == printed(sparing) == f"Deal {emoji} now"
        and is_coloured(face)
        and not is_coloured(sparing)
    )
    assert word_boxes(face)["now"][0] - word_boxes(face)["Deal"][2] == approx(1.71 * 20 / MM, abs=0.3)
    assert "Twemoji" in credits_owed([face])[0] and credits_owed([sparing]) == []
    assert credits_owed([], emoji_credits([emoji])) == credits_owed([face])


@pytest.mark.parametrize(
    ("text", "top", "coloured"),
    [
        ("♥", MODERN, False),
        ("♥️", MODERN, True),
        ("⭐", MODERN, True),
        ("⭐\ufe0e", MODERN, False),
        ("⭐♥️", "", False),
    ],
)
def test_a_sign_is_text_unless_it_is_meant_as_an_emoji(write_game, text, top, coloured):
    assert is_coloured(front(write_game, words_with("size: 20"), {"text": text}, top=top)) == coloured


def test_built_in_icons_and_pips_need_the_newer_conventions(write_game):
    row = {"text": "{2}{G} {coin:red} {icon:heart:blue}"}
    old, new = (front(write_game, WORDS, row, top=top) for top in ("", MODERN))
    assert printed(old) == "{2}{G} {coin:red}" and extent(old, BLUE) and not extent(old, RED)
    assert letters(new) == "2G" and extent(new, RED)[2] < extent(new, BLUE)[0]
    assert rules(draw(write_game, WORDS, {"text": "{icon:no-such-thing}"}, top=MODERN)) == ["unknown-icon"]
    assert rules(draw(write_game, WORDS, {"text": "{coin} or {gold}"}, top=MODERN)) == ["twin-icons"]


def test_inline_sizes_shifts_and_lines(write_game):
    text = (
        "a{style:super}b{/style}{style:sub}c{/style}\n{style:300%}d{/style}\n{style:underline red}e f{/style}"
    )
    face = front(write_game, WORDS, {"text": text + "\n{style:blue}{style:rule}{/style}\ng"})
    a, b, c, d, e, f, g = (char for char in page_of(face).chars if char["text"] != " ")
    assert b["bottom"] < a["bottom"] - 2 and c["top"] > a["top"] + 2 and b["size"] == c["size"] < 6
    assert d["size"] == approx(27) and d["top"] > a["top"] + 6
    (underline,) = page_of(face).rects or [curve for curve in page_of(face).curves if curve["fill"]]
    assert (underline["x0"], underline["x1"]) == approx((e["x0"], f["x1"]), abs=0.1)
    (divider,) = page_of(face).lines
    assert divider["width"] == approx(53.5 * MM, abs=0.1) and e["bottom"] < divider["top"] < g["top"]


@pytest.mark.parametrize("font", ["text", "Anton"])
def test_small_capitals_are_the_fonts_own_or_shrunken_capitals(write_game, font):
    def height(text, case):
        _, top, _, bottom = extent(
            front(
                write_game, words_with(f"size: 40, colour: red, font: {font}, case: {case}"), {"text": text}
            ),
            RED,
        )
        return bottom - top

    assert height("hp", "small-caps") == approx(0.8 * height("hp", "upper"), rel=0.12)


@pytest.mark.parametrize("top", ["", MODERN])
def test_a_long_word_breaks_at_its_soft_hyphens(write_game, top):
    found = [
        line["text"]
        for line in lines_of(front(write_game, words_with("size: 14"), {"text": GERMAN}, top=top))
    ]
    assert len(found) > 1 and all(line.endswith("-") for line in found[:-1])
    assert "".join(found).replace("-", "") == GERMAN.replace("\u00ad", "")
    assert all(GERMAN.replace("\u00ad", "|").count("|" + line[:4]) for line in found[1:])


def test_hyphenation_is_by_language_and_only_when_asked_for(write_game):
    row = {"text": "Die Verteidigungskosten der Lieblingskreatur " * 3}
    assert "-" not in printed(front(write_game, words_with("language: de, size: 12"), row))
    broken = printed(front(write_game, words_with("language: de, size: 12, hyphenate: true"), row))
    assert "- " in broken and broken.replace("- ", "") == row["text"].strip()
    assert rules(draw(write_game, words_with("language: zz, hyphenate: true"), row)) == ["bad-layout"]


def test_a_hyphenated_text_continues_with_every_letter(write_game):
    text = "Verteidigungskosten " * 150
    layout = "layers: {a: {text: '{text}', inset: 9, language: de, hyphenate: true}}"
    drawing = draw(write_game, layout, {"text": text}, deck="overflow: continue")
    assert drawing.findings == () and len(drawing.pieces) > 1
    found = "".join(printed(piece.front) for piece in drawing.pieces)
    assert re.sub(r"[\d/ -]", "", found) == text.replace(" ", "")


def test_justified_lines_reach_both_sides_but_for_the_last(write_game):
    *full, last = lines_of(
        front(write_game, words_with("align: justify"), {"text": PROSE * 2 + "**Then** stop."})
    )
    assert [(line["x0"], line["x1"]) for line in full] == [approx((5 * MM, 58.5 * MM), abs=0.1)] * 4
    assert last["x1"] < 50 * MM


@pytest.mark.parametrize("stacked", [False, True])
def test_text_flows_round_a_badge(write_game, stacked):
    layer = "{text: '{text}', avoid: badge" + ("}" if stacked else ", inset: 5}")
    if stacked:
        layer = f"{{inset: 5, stack: {{rules: {layer}, after: {{text: End}}}}}}"
    layout = f"layers: {{a: {layer}, badge: {{box: [35, 3, 25, 22], fill: blue}}}}"
    face = front(write_game, layout, {"text": PROSE * 5})
    boxes = [box for _, box in text_boxes(face)]
    assert printed(face).removesuffix(" End") == (PROSE * 5).strip() and page_of(face).chars[0][
        "size"
    ] == approx(9)
    assert not any(geometry.overlap(box, Box(34.1 * MM, 3 * MM, 25 * MM, 22 * MM)) for box in boxes)
    assert max(box.right for box in boxes) > 50 * MM


@pytest.mark.parametrize(("shape", "size"), [("round", "50x50mm"), ("hexagon", "58x50mm")])
def test_text_fits_inside_a_round_or_hexagonal_piece(write_game, shape, size):
    layout = "layers: {a: {text: '{text}', inset: 3, align: centre, valign: middle, KEY}}"
    keys = {"deck": f"shape: {shape}, size: {size}, back: none", "rows": {"text": PROSE * 4}}
    assert rules(draw(write_game, layout.replace("KEY", ""), **keys)) == ["text-off-card"]
    for key, top in (("", MODERN), ("inside: piece", "")):
        face = front(write_game, layout.replace("KEY", key), top=top, **keys)
        widths = [line["x1"] - line["x0"] for line in lines_of(face)]
        assert printed(face) == (PROSE * 4).strip() and max(widths) > 1.3 * max(widths[0], widths[-1])
    keys["rows"] = {"text": PROSE * 12}
    assert rules(draw(write_game, layout.replace("KEY", "inside: piece"), **keys)) == ["text-overflow"]


@pytest.mark.parametrize(("arc", "side"), [("top", -1), ("bottom", 1)])
def test_text_on_an_arc_keeps_to_its_circle_and_reads_from_the_left(write_game, arc, side):
    layout = f"layers: {{a: {{text: '{{text}}', box: [10, 10, 40, 40], size: 14, arc: {arc}}}}}"
    face = front(write_game, layout, {"text": "HARBOUROFKINGS"})
    middles = [
        (box.x + box.width / 2 - 30 * MM, box.y + box.height / 2 - 30 * MM) for _, box in text_boxes(face)
    ]
    assert letters(face) == "HARBOUROFKINGS" and middles == sorted(middles) and ink(face) > 0
    assert [math.hypot(*middle) for middle in middles] == approx([20 * MM - 7] * 14, abs=0.5)
    assert all(y * side > 0 for _, y in middles)
    assert rules(draw(write_game, layout, {"text": PROSE})) == ["text-overflow"]


def test_a_keyword_brings_its_reminder(write_game):
    top = "theme: {keywords: {Poison: {reminder: 'Lose {n} life.'}}}"
    assert printed(front(write_game, WORDS, {"text": "Poison 2."}, top=top)) == "Poison 2. (Lose 2 life.)"
    assert (
        printed(front(write_game, words_with("reminders: false"), {"text": "Poison 2."}, top=top))
        == "Poison 2."
    )


BITS = [
    *[
        "a ",
        "  ",
        "\n",
        "**",
        "well-known",
        "🔥",
        "\u200d",
        "\u200b",
        "\u202e",
        "\u2067",
        "́",
        "שלום",
        "سلام",
        "١٢",
        "(",
        "ผู้เล่น",
        "कि",
        "Sil\xadbe",
        "️",
    ]
]


@settings(max_examples=150)
@given(st.lists(st.sampled_from(BITS), max_size=30).map("".join), st.integers(30, 120), st.booleans())
def test_any_text_keeps_its_letters_and_stays_in_its_room(text, width, round_a_badge):
    box, spans = Box(0, 0, width, 900), emphasise(text)
    paragraphs = CUTTER.cut(spans, TypeStyle(), [])
    room = Room(box, [], [geometry.ellipse(Box(width - 20, 0, 20, 30))], 1, 0) if round_a_badge else None
    block = lines.fit(paragraphs, width, 900, lines.Setting(9, 8), room)
    pen = lines.Ink(CUTTER.font(TypeStyle()), "#000000", mirrors=True, justify=True)
    lines.place(block, box, pen)
    kept = unicodedata.normalize("NFD", "".join(word.typed for line in block.lines for word in line[0]))
    typed = unicodedata.normalize("NFD", text)
    assert sorted(filter(str.isalnum, kept)) == sorted(filter(str.isalnum, typed))
    if block.fits:
        assert all(
            (room or Room(box, [], [], 0, 0)).holds(one) for one in lines.extents(block, box, pen, True)
        )


def test_centred_lines_are_evened_out_and_others_fill_each_line_in_turn(write_game):
    def lines(align):
        layout = f"layers: {{words: {{text: '{{text}}', inset: 5, size: 10, align: {align}}}}}"
        face = front(write_game, layout, {"text": "salt " * 9 + "cod"})
        return [len(line.split()) for line in page_of(face).extract_text(x_tolerance=1).splitlines()]

    assert lines("center") == [5, 5]
    assert lines("left") == [8, 2]


def test_one_endless_word_is_reported_and_not_drawn_beyond_any_page(write_game):
    drawing = draw(write_game, WORDS, {"text": "🐟" * 8000}, top="conventions: 2", draft=True)
    assert rules(drawing) == ["text-overflow"]
    assert 5 < len(drawing.pieces[0].front.items) < 4000


@pytest.mark.parametrize("low_ink", [False, True])
def test_a_search_of_the_pdf_finds_emoji(write_game, low_ink):
    face = front(write_game, WORDS, {"text": "Deal 2 🔥 or 🇩🇪 1️⃣"}, top=MODERN, low_ink=low_ink)
    found = "".join(char["text"] for char in sorted(page_of(face).chars, key=lambda char: char["x0"]))
    assert found.replace(" ", "") == "Deal2🔥or🇩🇪1️⃣"


def disc_with(keys=""):
    return (
        f"layers: {{words: {{text: '{{text}}', shape: ellipse, fill: white, width: 24, height: 24, {keys}}}}}"
    )


def test_text_that_fits_its_box_but_not_its_ellipse_is_a_warning(write_game):
    row = {"text": PROSE * 2 + "Then the next player takes a turn."}
    assert rules(draw(write_game, disc_with(), row, top=MODERN)) == ["text-outside-shape"]
    assert rules(draw(write_game, disc_with("inside: box"), row, top=MODERN)) == []
    assert rules(draw(write_game, disc_with(), row)) == []


def test_text_that_follows_an_ellipse_stays_in_its_middle(write_game):
    row = {"text": "Gain two wood whenever a neighbour builds a road beside this tile, then draw."}
    face = front(write_game, disc_with("size: 8pt"), row, top=MODERN)
    boxes = [box for _, box in text_boxes(face)]
    assert (boxes[0].y + boxes[-1].bottom) / 2 == approx(face.height / 2, abs=0.9 * MM)
