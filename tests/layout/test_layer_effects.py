"""Transparency, shadows, corners and the placing of pictures, read back as pixels."""

import pytest
from PIL import Image
from pytest import approx

from drawing_cards import (
    BLACK,
    BLUE,
    GREEN,
    RED,
    SQUARE,
    WHITE,
    colours_at,
    extent,
    ink,
    page_of,
    rules,
    saved,
    svg,
)

HALVES = svg('<rect width="50" height="100" fill="red"/><rect x="50" width="50" height="100" fill="blue"/>')
FILES = {"halves.svg": HALVES, "square.svg": SQUARE, "disc.svg": svg('<circle cx="50" cy="50" r="50"/>')}
BOX = "box: [10, 10, 40, 40]"


def greys(face, *points, **keys):
    return [colour[1] for colour in colours_at(face, *points, **keys)]


@pytest.mark.parametrize(
    "layer",
    [
        "fill: '#00000080'",
        "fill: black 50% transparent",
        "fill: black, opacity: 50%",
        "image: square.svg, colour: black, opacity: 50%",
        "opacity: 50%, group: {a: {fill: black}, b: {fill: black}}",
    ],
)
def test_half_of_the_ground_shows_through(face, layer):
    drawn = face(f"ground: {{fill: lime}}, veil: {{{BOX}, {layer}}}", files=FILES)
    assert colours_at(drawn, (30, 30))[0] == approx((0, 127, 0), abs=2)


def test_an_older_games_picture_stays_opaque_and_it_is_told_why(drawn):
    drawing = drawn(f"a: {{{BOX}, image: halves.svg, opacity: 50%}}", files=FILES, modern=False)
    assert colours_at(drawing.pieces[0].front, (20, 30)) == [RED]
    assert rules(drawing) == ["idle-key"] and "conventions: 2" in drawing.findings[0].hint


def test_words_on_a_dark_translucent_panel_are_white(face):
    drawn = face(f"panel: {{{BOX}, fill: black 70% transparent}}, words: {{{BOX}, text: Hi}}")
    assert page_of(drawn).chars[0]["non_stroking_color"] == (1, 1, 1)


def test_a_gradient_stop_may_say_where_it_is_and_fades_keep_their_hue(face):
    drawn = face("a: {gradient: [red at 50%, transparent]}")
    solid, half = colours_at(drawn, (30, 39), (30, 60))
    assert solid == RED and half == approx((255, 127, 127), abs=4)


@pytest.mark.parametrize(
    ("fade", "solid", "half", "gone"),
    [
        ("bottom 50%", (30, 29), (30, 40), (30, 49.8)),
        ("top 10mm", (30, 21), (30, 15), (30, 10.1)),
        ("left right 25%", (30, 30), (15, 30), (49.8, 30)),
        ("round 50%", (30, 21), (30, 45), (12, 12)),
    ],
)
def test_a_layer_fades_out(face, fade, solid, half, gone):
    drawn = face(f"a: {{{BOX}, fill: black, fade: {fade}}}")
    assert greys(drawn, solid, half, gone) == approx([0, 127, 255], abs=10)


def test_a_faded_ground_still_fills_the_bleed(face):
    assert colours_at(face("a: {fill: red, fade: bottom}"), (-2, -2), (62, 10), bleed=3) == [RED, RED]


@pytest.mark.parametrize("mask", ["disc.svg", "mdi/circle", "light.png"])
def test_a_mask_is_a_picture_an_icon_or_the_light_parts_of_a_photograph(face, mask):
    light = Image.new("RGB", (600, 600))
    light.paste(WHITE, (200, 200, 400, 400))
    drawn = face(f"a: {{{BOX}, fill: red, mask: {mask}}}", files=FILES | {"light.png": saved(light)})
    assert colours_at(drawn, (30, 30), (12, 12)) == [RED, WHITE]


@pytest.mark.parametrize("layer", ["fill: red", "image: square.svg, colour: red", "fill: red, rotate: 180"])
def test_a_shadow_falls_right_and_down(face, layer):
    keys = "shadow: blue, shadow-blur: 0, shadow-offset: 3 5"
    assert extent(face(f"a: {{{BOX}, {layer}, {keys}}}", files=FILES), BLUE) == approx(
        [13, 15, 53, 55], abs=0.3
    )


def test_low_ink_has_no_shadows(face):
    plain, shaded = (f"a: {{{BOX}, text: Hi, size: 40{more}}}" for more in ("", ", shadow: true"))
    assert ink(face(shaded)) > ink(face(plain))
    assert face(shaded, low_ink=True).look == face(plain, low_ink=True).look


def test_effects_give_one_look_however_many_cards_came_before(faces):
    layers = (
        "a: {shadow: true, opacity: 80%, group: {b: {inset: 9, fill: red}, c: {text: '{name}', inset: 12}}}"
    )
    rows = [{"name": name} for name in ("One", "Two", "Six")]
    assert faces(layers, rows)[2].look == faces(layers, rows[2:])[0].look


@pytest.mark.parametrize(
    ("corner", "colours"), [("round", [RED, RED]), ("bevel", [WHITE, RED]), ("scoop", [WHITE, WHITE])]
)
def test_each_corner_has_its_own_radius(face, corner, colours):
    drawn = face(f"a: {{{BOX}, fill: red, radius: 10 0 5 0, corner: {corner}}}")
    assert colours_at(drawn, (11, 11), (49.5, 10.5), (49.5, 49.5), (10.5, 49.5)) == [WHITE, RED, WHITE, RED]
    assert colours_at(drawn, (14, 14), (16, 16)) == colours


def test_one_radius_may_have_a_space_before_its_unit(face):
    assert face("a: {fill: red, radius: 2 mm}").look == face("a: {fill: red, radius: [2, 2, 2, 2]}").look


@pytest.mark.parametrize("paint", ["fill: red", "image: square.svg, colour: red, fit: stretch"])
def test_the_square_corners_of_a_banner_run_on_into_the_bleed(face, paint):
    drawn = face(f"a: {{top: 0, height: 20, radius: 0 0 8 8, {paint}}}", files=FILES)
    assert colours_at(drawn, (-2, -2), (62, 8), (30, -2), (1, 19), bleed=3) == [RED, RED, RED, WHITE]


@pytest.mark.parametrize(
    ("keys", "red"),
    [
        ("zoom: 200%", [10, 10, 30, 50]),
        ("zoom: 200%, focus: 40% 50%", [10, 10, 38, 50]),
        ("zoom: 200%, focus: 0 0", [10, 10, 50, 50]),
        ("zoom: 50%", [20, 20, 30, 40]),
        ("bleed: 5, align: left, width: 20", [10, 10, 30, 50]),
    ],
)
def test_zoom_and_focus(face, keys, red):
    assert extent(face(f"a: {{{BOX}, image: halves.svg, {keys}}}", files=FILES), RED) == approx(red, abs=0.3)


def bled_picture(size, margin):
    """Green bleed round a red card, with a black square 10 mm in from the card's corner."""
    picture = Image.new("RGB", size, GREEN)
    picture.paste(RED, (margin, margin, size[0] - margin, size[1] - margin))
    picture.paste(BLACK, (margin + 118, margin + 118, margin + 236, margin + 236))
    return {"card.png": saved(picture, compress_level=1)}


@pytest.mark.parametrize(("keys", "notes"), [("", ["own-bleed"]), ("bleed: 0.125in", [])])
def test_art_with_its_own_bleed_is_used_as_it_is(drawn, keys, notes):
    layer = f"a: {{image: card.png, fit: cover, {keys}}}"
    drawing = drawn(layer, [{}, {}], size="poker", files=bled_picture((825, 1125), 38))
    face = drawing.pieces[0].front
    assert rules(drawing) == notes
    assert extent(face, BLACK) == approx([10, 10, 20, 20], abs=0.3)
    assert colours_at(face, (1, 40), (-1, 40), (-4.5, -4.5), bleed=5) == [RED, GREEN, GREEN]


@pytest.mark.parametrize(("keys", "modern"), [("bleed: none", True), ("", False)])
def test_bleed_is_not_guessed_when_told_or_in_an_older_game(face, keys, modern):
    layer = f"a: {{image: card.png, fit: cover, {keys}}}"
    drawn = face(layer, size="poker", files=bled_picture((825, 1125), 38), modern=modern)
    assert colours_at(drawn, (30, 1)) == [GREEN]


@pytest.mark.parametrize(
    "keys",
    ["fade: 30%", "fade: middle", "radius: 1 2", "focus: 50%", "shadow: true, shadow-offset: 1", "zoom: 0"],
)
def test_a_value_that_cannot_be_used_is_an_error(drawn, keys):
    assert rules(drawn(f"a: {{image: square.svg, {keys}}}", files=FILES)) == ["bad-layout"]
