"""The layouts that ship: on every size and shape, with any columns, and in low ink."""

import pytest
from PIL import Image

from drawing_cards import PICTURE, RED, SQUARE, colours_at, draw, front, ink, letters, printed, rules, saved

FRONTS = ["classic", "full-art", "ledger", "prompt", "token"]
SIZES = ["poker", "euro-poker", "bridge", "tarot", "mini", "mini-us", "mini-euro", "square"]
FORMS = [f"size: {size}, landscape: {turned}" for size in SIZES for turned in ("false", "true")]
FORMS += [f"size: 60mm, shape: {shape}" for shape in ("round", "hexagon", "hexagon, landscape: true")]
CARD = {"name": "Pilot", "type": "Crew", "cost": "3", "power": "27", "text": "Draw two.", "flavour": "Ahoy."}
PHOTO = {"art.jpg": saved(Image.new("RGB", (600, 800), "#403830"), "JPEG")}


@pytest.mark.parametrize("layout", FRONTS)
def test_every_field_is_printed_on_every_size_and_shape(write_game, layout):
    for form in FORMS:
        drawing = draw(write_game, layout, CARD, deck=form)
        assert drawing.findings == (), form
        words = letters(drawing.pieces[0].front)
        assert all(cell in words for cell in ("Pilot", "3", "Power", "27", "Draw", "two.", "Ahoy.")), form


@pytest.mark.parametrize("layout", FRONTS)
def test_columns_named_like_built_ins_change_nothing_else(write_game, layout):
    columns = ["part", "parts", "stats", "initial", "label", "item", "form", "low ink"]
    rows = [{"art": "a.svg"} | {name: f"{name[0]}{n}{i}" for i, name in enumerate(columns)} for n in (1, 2)]
    deck = f"size: tarot, columns: {{name: name}}, keep: {columns}"
    drawing = draw(write_game, layout, rows, deck=deck, files={"a.svg": SQUARE})
    assert drawing.findings == ()
    for row, piece in zip(rows, drawing.pieces, strict=True):
        shown = letters(piece.front)
        assert [row[name] for name in columns if row[name] not in shown] == []


def test_a_name_with_two_meanings_is_an_error_in_ones_own_layout(write_game):
    assert rules(draw(write_game, "layers: {a: {text: '{part}', inset: 5}}", {"part": "Arm"})) == [
        "bad-layout"
    ]


def test_a_card_may_be_called_0(write_game):
    assert printed(front(write_game, "classic", {"name": "0", "type": "Red"})).startswith("0")


def test_backs_show_their_cell_or_the_decks_title(write_game):
    rows = [
        {"back": ""},
        {"back": "Act {act}", "act": "1"},
        {"back": "Act {act}", "act": "2"},
        {"back": "a.svg"},
    ]
    files = {"a.svg": SQUARE.replace("currentColor", "red")}
    backs = [piece.back for piece in draw(write_game, "classic", rows, files=files).pieces]
    assert [printed(back) for back in backs] == ["Cards", "Act 1", "Act 2", ""]
    assert colours_at(backs[3], (30, 40)) == [RED] and backs[0].edge == backs[1].edge != backs[3].edge


@pytest.mark.parametrize("art", ["", "art.jpg"])
@pytest.mark.parametrize("layout", [*FRONTS, "back"])
def test_low_ink_takes_at_most_two_fifths_of_the_ink(write_game, layout, art):
    full, low = (
        front(write_game, layout, CARD | {"art": art}, files=PHOTO, low_ink=on) for on in (False, True)
    )
    assert ink(low) <= 0.4 * ink(full)
    assert letters(low) == letters(full)


def test_low_ink_can_swap_a_picture_for_words(write_game):
    layout = PICTURE.replace("fit: stretch", "inset: 5, low-ink: {text: Art}")
    assert printed(front(write_game, layout, {"art": "art.jpg"}, files=PHOTO, low_ink=True)) == "Art"
