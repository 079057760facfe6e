"""Grids and tracks, read back as the places of the words in their cells."""

import math
from itertools import combinations, pairwise

import pytest
from pytest import approx

from drawing_cards import WHITE, colours_at, pixels, printed, rules, word_boxes
from pnpress.core.units import MM

CELL = "{n: {text: '{%s}', align: centre, valign: middle, size: 6}}"


def middles(face):
    return {
        word: ((left + right) / 2, (top + bottom) / 2)
        for word, (left, top, right, bottom) in word_boxes(face).items()
    }


def cells(face):
    """The middle of each cell, with its width and height, in mm."""
    boxes = [[side / MM for side in cell.box] for cell in face.layers[0].children]
    return [((x + width / 2, y + height / 2), (width, height)) for x, y, width, height in boxes]


def test_a_square_grid_is_centred_and_names_its_cells(face):
    at = middles(face(f"g: {{inset: 10, columns: 4, rows: 2, grid: {CELL % 'label'}}}"))
    assert list(at) == ["A1", "B1", "C1", "D1", "A2", "B2", "C2", "D2"]
    assert (*at["A1"], *at["D2"]) == approx((15, 35, 45, 45), abs=0.4)


@pytest.mark.parametrize("tiling", ["hexagon", "flat-hexagon"])
def test_hexagons_are_regular_and_tile_without_gaps(face, tiling):
    drawn = face(
        f"g: {{inset: 5, columns: 3, rows: 3, tiling: {tiling}, grid: {{h: {{shape: hexagon, fill: red}}}}}}"
    )
    places, (size, *_) = zip(*cells(drawn), strict=True)
    assert min(size) / max(size) == approx(math.sqrt(3) / 2)
    assert sum(math.dist(places[4], other) == approx(min(size)) for other in places) == 6
    assert pixels(drawn).crop((90, 130, 150, 190)).getchannel("G").getextrema()[1] < 100
    assert min(x for x, _ in places) - size[0] / 2 == approx(5)
    assert max(x for x, _ in places) + size[0] / 2 == approx(55)


def test_each_card_has_its_own_map_with_holes(faces):
    rows = [{"land": "a . b\nc d e"}, {"land": "x y"}, {"land": ""}]
    first, second, blank = faces(f"g: {{inset: 6, map: '{{land}}', grid: {CELL % 'item'}}}", rows)
    at = middles(first)
    assert (at["a"][0], at["b"][0]) == approx((at["c"][0], at["e"][0]), abs=0.01)
    assert (printed(second), printed(blank)) == ("x y", "")


def test_a_table_places_its_rows(face):
    top = (
        "tables: {towns: {key: town, rows: [{town: Ayr, column: 3, row: 1}, {town: Ely, column: 1, row: 2}]}}"
    )
    cell = CELL % "item.town}{cell_column}{cell_row"
    at = middles(face(f"g: {{box: [0, 0, 60, 40], cells: towns, grid: {cell}}}", top=top))
    assert (*at["Ayr31"], *at["Ely12"]) == approx((50, 10, 10, 30), abs=0.4)


@pytest.mark.parametrize(
    ("keys", "read"),
    [
        ("cells: 6, columns: 3", "1 2 3 6 5 4"),
        ("cells: 6, columns: 3, start: bottom-left", "6 5 4 1 2 3"),
        ("cells: 0..7, columns: 3, route: loop", "0 1 2 7 3 6 5 4"),
        ("cells: 8, rows: 3, route: loop, start: bottom-left", "3 4 5 2 6 1 8 7"),
        ("cells: 9, columns: 3, route: spiral", "1 2 3 8 9 4 7 6 5"),
        ("cells: 4, route: ring", "1 4 2 3"),
    ],
)
def test_a_track_follows_its_route(face, keys, read):
    assert printed(face(f"t: {{inset: 5, {keys}, track: {CELL % 'item'}}}")) == read


@pytest.mark.parametrize("route", ["snake", "loop", "spiral", "ring"])
def test_spaces_never_overlap_and_each_is_beside_the_last(faces, route):
    space = "{s: {shape: ellipse, fill: red}}"
    layer = f"t: {{inset: 5, cells: n, route: {route}, start: top-right, track: {space}}}"
    for count, drawn in enumerate(faces(layer, [{"n": n} for n in range(2, 30)]), 2):
        places, ((side, other), *_) = zip(*cells(drawn), strict=True)
        assert len(places) == count and side == approx(other)
        assert min(math.dist(*pair) for pair in combinations(places, 2)) > side - 0.01
        assert all(5 + side / 2 - 0.01 < x < 55 - side / 2 + 0.01 for x, _ in places)
        steps = sorted({round(math.dist(*pair), 2) for pair in pairwise(places)})
        assert len(steps) <= 2  # One across, and one down.


def test_a_pale_space_and_its_link_still_show_in_low_ink(face):
    layer = "t: {box: [10, 10, 40, 10], cells: 2, rows: 1, gap: 20, link: white, track: {s: {fill: ivory}}}"
    edge, link, inside = colours_at(face(layer, low_ink=True), (15, 10), (30, 15), (15, 13))
    assert WHITE not in (edge, link) and inside == WHITE


@pytest.mark.parametrize(
    ("keys", "rule"),
    [
        ("grid: {}", "bad-layout"),
        ("track: {}", "bad-layout"),
        ("cells: 7, columns: 3, rows: 2, grid: {}", "bad-layout"),
        ("cells: 9, columns: 3, rows: 3, route: loop, track: {}", "bad-layout"),
        ("columns: 2.5, rows: 1, grid: {}", "bad-layout"),
        ("columns: 4, rows: 4, gap: 40, grid: {}", "layer-overflow"),
        ("columns: 2000, rows: 2000, grid: {}", "over-limit"),
    ],
)
def test_a_board_that_cannot_be_drawn_is_an_error(drawn, keys, rule):
    assert rules(drawn(f"a: {{{keys}}}")) == [rule]
