"""Layouts for decks that read from the right."""

import pytest
from pytest import approx

from drawing_cards import BLUE, RED, colours_at, extent, front, word_boxes
from drawing_looks import LOOKS, WOLF, boxes_of, drawn

HEBREW = {"name": "זאב", "text": "נושך."}
BAR = """layers:
  bar:
    mirror: true
    box: [4, 10, 40, 10]
    padding: 0 0 0 2
    row:
      first: {width: 10, fill: red, radius: 9 0 0 0}
      second: {width: 10, group: {mark: {left: 0, width: 2, fill: blue, mirror: false}}}
"""


@pytest.mark.parametrize(("row", "top"), [(HEBREW, ""), ({}, "language: ar")])
def test_a_mirrored_layer_swaps_its_place_padding_order_and_corners(write_game, row, top):
    face = front(write_game, BAR, row, top=top)
    assert extent(face, RED) == approx([47.5, 10, 57.5, 20], abs=0.3)
    assert [colour == RED for colour in colours_at(face, (48, 11), (57, 11))] == [True, False]
    assert extent(face, BLUE)[::2] == approx([37.5, 39.5], abs=0.3)


def test_nothing_is_mirrored_in_english_or_without_the_key(write_game):
    for face in front(write_game, BAR), front(write_game, BAR.replace("mirror: true", "gap: 0"), HEBREW):
        assert extent(face, RED) == approx([6, 10, 16, 20], abs=0.3)


def test_a_mirrored_table_starts_from_the_right_and_a_map_stays_as_it_is(write_game):
    layout = """layers:
      table: {table: 'A|B', mirror: true, box: [5, 5, 50, 20]}
      map: {map: 'C D', mirror: true, box: [5, 40, 50, 20], grid: {cell: {text: '{item}'}}}
    """
    boxes = word_boxes(front(write_game, layout, HEBREW))
    assert boxes["A"][0] > boxes["B"][0] and boxes["C"][0] < boxes["D"][0]


@pytest.mark.parametrize("look", LOOKS)
def test_the_looks_put_the_cost_and_badges_of_a_hebrew_deck_on_the_right(write_game, look):
    (piece,) = drawn(write_game, look, WOLF | HEBREW)
    boxes = boxes_of(piece.front.layers, "cost") + boxes_of(piece.front.layers, "badge")
    assert len(boxes) > 2 and all(box.x > 0.7 * piece.front.width for box in boxes)
