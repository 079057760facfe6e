"""The four looks: they print every cell of any deck, and suit themselves to it."""

import pytest

from drawing_cards import (
    colours_at,
    draw,
    front,
    ink,
    letters,
    make_game,
    pixels,
    rules,
    word_boxes,
)
from drawing_looks import LOOKS, MODERN, PHOTO, WOLF, boxes_of, drawn, layer_names, words_on
from pnpress.core.units import MM
from pnpress.game.loader import load_game
from pnpress.layout.inspection import clearance
from pnpress.layout.pieces import draw_pieces
from pnpress.scene.looks import text_boxes
from pnpress.scene.model import Box

WIDEST_SAFE_ZONE = 3.175 * MM
# One deck for each form that a look can take.
DECKS = {
    "picture": [WOLF | {"flavour": "Hungry."}],
    "photo": [WOLF | {"art": "art.jpg"}],
    "poster": [{"name": "Quibble", "type": "Ploy", "cost": "2 Mana", "vp": "11", "text": "Object."}],
    "table": [{"name": "Sloop", "knots": "12", "masts": "1", "berths": "40", "tons": "88"}],
    "line": [{"name": "", "type": "Dare", "text": "Whistle backwards."}],
    "index": [{"name": "", "type": "Hearts", "rank": "10"}],
    "text": [WOLF | {"text": "Pay a juggling levy. " * 20}],
    "colours": [WOLF | {"colour": colour} for colour in ("white", "yellow", "black", "#00ffff")],
}


@pytest.mark.parametrize("look", LOOKS)
@pytest.mark.parametrize(
    ("deck", "low_ink"), [("size: poker", True), ("size: mini", False), ("landscape: true", False)]
)
def test_every_cell_of_every_form_prints_inside_the_shops_safe_zone(write_game, look, deck, low_ink):
    files = dict(PHOTO)
    spec = f"format: 1\ntitle: Harbour\n{MODERN}\ndecks:\n"
    for form, rows in DECKS.items():
        columns = [column for column, cell in rows[0].items() if cell]
        lines = [columns, *([row[column] for column in columns] for row in rows)]
        files[f"{form}.csv"] = "\n".join(map(",".join, lines))
        spec += f"  {form}s: {{file: {form}.csv, layout: {look}, {deck}}}\n"
    drawing = draw_pieces(load_game(write_game(files | {"game.yaml": spec})), low_ink=low_ink)
    assert drawing.findings == ()
    for piece, row in zip(drawing.pieces, [row for rows in DECKS.values() for row in rows], strict=True):
        words = [word for column, cell in row.items() if column != "art" for word in cell.casefold().split()]
        shown = words_on(piece.front)
        assert [word for word in words if word not in shown and word[0] != "#"] == []
        trim = Box(0, 0, piece.deck.width, piece.deck.height)
        texts = [*text_boxes(piece.front), *text_boxes(piece.back)]
        assert [text for text, box in texts if clearance(box, trim) < WIDEST_SAFE_ZONE] == [], piece.deck.name


@pytest.mark.parametrize("look", LOOKS)
def test_a_look_brings_its_own_back_and_tokens(write_game, look):
    (card,) = drawn(write_game, look, WOLF)
    assert "design" in layer_names(card.back.layers) and "medal" not in layer_names(card.back.layers)
    for shape, size in (("round", "25mm"), ("hexagon", "25mm"), ("rectangle", "25x25mm")):
        deck = f"size: {size}, shape: {shape}, output: tokens"
        (token,) = drawn(write_game, look, {"name": "Coin", "worth": "5"}, deck)
        assert words_on(token.front) == "coinworth5" and token.back.look == token.front.look
        assert "picture" in layer_names(token.front.layers)


def test_a_back_that_the_deck_names_is_obeyed(write_game):
    assert drawn(write_game, "fantasy", WOLF, "back: none")[0].back is None
    assert "medal" in layer_names(drawn(write_game, "fantasy", WOLF, "back: back")[0].back.layers)


def test_known_stats_are_badges_down_the_left_and_keep_their_places(write_game):
    rows = [
        {"name": "Wolf", "kosten": "3", "Angriff": "27", "Leben": "14", "text": "Beißt."},
        {"name": "Bear", "kosten": "", "Angriff": "", "Leben": "15", "text": "Schläft lange. " * 5},
    ]
    faces = [piece.front for piece in drawn(write_game, "clean", rows)]
    wolf = word_boxes(faces[0])
    assert wolf["3"][3] < wolf["27"][1] < wolf["14"][1] and max(wolf[n][2] for n in ("3", "27", "14")) < 17
    assert wolf["27"][3] - wolf["27"][1] > 4.5
    for part in ("badge", "name", "stage"):
        assert boxes_of(faces[0].layers, part) == boxes_of(faces[1].layers, part) != []


def test_a_cost_in_braces_is_pips_in_the_corner(write_game):
    (piece,) = drawn(write_game, "bright", WOLF | {"cost": "{2}{G}{G}"})
    pips = boxes_of(piece.front.layers, "pip")
    assert len(pips) == 3 and all(max(box.right, box.bottom) < 16 * MM for box in pips)
    assert "{" not in words_on(piece.front)


def test_a_long_text_takes_room_from_the_picture_on_that_card_alone(write_game):
    rows = [WOLF | {"name": f"Wolf {n}", "text": "Pay a levy. " * n} for n in (1, 2, 3, 60)]
    pieces = drawn(write_game, "bright", rows)
    *usual, long = (boxes_of(piece.front.layers, "stage")[0].height for piece in pieces)
    assert len(set(usual)) == 1 and long < usual[0]


@pytest.mark.parametrize("column", ["type", "colour", "Farbe"])
def test_a_colour_is_obeyed_and_told_by_a_pattern_too(write_game, column):
    rows = [{column: colour, "text": "Go."} for colour in ("Rot", "Yellow", "blue")]
    pieces = drawn(write_game, "bright", rows)
    red, yellow, blue = (colours_at(piece.front, (58, 12))[0] for piece in pieces)
    assert red[0] > 2 * max(red[1:]) and min(yellow[:2]) > 2 * yellow[2] and blue[2] > 2 * blue[0]
    grey = "theme: {colours: {rot: grey, yellow: grey, blue: grey}}"
    rows = [{"name": "A card", "colour": row[column]} for row in rows]
    game = make_game(write_game, "clean", rows, top=f"{MODERN}\n{grey}")
    assert (
        len({pixels(piece.front).crop((0, 0, 254, 170)).tobytes() for piece in draw_pieces(game).pieces}) == 3
    )


def test_numbers_have_an_index_in_two_corners(write_game):
    (piece,) = drawn(write_game, "bright", {"name": "", "suit": "Spades", "rank": "Q"})
    queens = sorted(box for text, box in text_boxes(piece.front) if text == "Q")
    assert len(queens) == 2 and queens[0].right < 16 * MM and queens[1].y > 70 * MM


def test_art_is_the_hero_and_alone_it_fills_the_card(write_game):
    (named,) = drawn(write_game, "bright", {"art": "art.jpg", "text": "Go."})
    (alone,) = drawn(write_game, "bright", {"name": "", "art": "art.jpg"})
    seen = [*colours_at(named.front, (6, 18), (58, 60)), *colours_at(alone.front, (1, 1), (62, 87))]
    assert all(red > 250 and green < 5 for red, green, _ in seen)


def test_one_cell_chooses_the_stand_in(write_game):
    rows = [{"name": f"Quibble {n}", "stand-in": cell} for n, cell in enumerate(("anchor", "", "", ""))]
    chosen, *others = drawn(write_game, "bright", rows)
    assert "stand-in" in layer_names(chosen.front.layers) and "anchor" not in words_on(chosen.front)
    assert all("emblem" in layer_names(other.front.layers) for other in others)


def test_columns_named_like_the_looks_own_values_are_printed(write_game):
    columns = ["badges", "type line", "card form", "deep colour", "part", "label", "kind number"]
    row = {name: f"x{number}y" for number, name in enumerate(columns)}
    (piece,) = drawn(write_game, "bright", row, f"keep: {columns}, columns: {{name: name}}")
    assert [cell for cell in row.values() if cell not in words_on(piece.front)] == []


def test_a_card_with_no_room_is_printed_plainly_with_a_warning(write_game):
    layout = "extends: bright\nlayers: {body: {stack: {header: {group: {name: {width: 2}}}}}}"
    drawing = draw(write_game, layout, WOLF, top=MODERN)
    assert rules(drawing) == ["plainer-layout"] and "Wolf" in letters(drawing.pieces[0].front)


def test_the_themes_fonts_are_obeyed(write_game):
    face = front(write_game, "fantasy", WOLF, top="theme: {fonts: {display: Anton, text: Barlow}}")
    assert "Wolf" in letters(face, "Anton") and "Bites." in letters(face, "Barlow")


def test_low_ink_and_clean_are_light(write_game):
    assert ink(front(write_game, "clean", WOLF, top=MODERN)) < 0.08
    for look in LOOKS:
        assert ink(front(write_game, look, WOLF, top=MODERN, low_ink=True)) < 0.09, look
