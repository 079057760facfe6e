"""Alpha, fades, masks and shadows: in the PDF, in low ink and in the press file."""

import io

import pypdfium2
import pytest
from PIL import ImageChops
from pytest import approx

from drawing_cards import BLUE, RED, WHITE, colours_at, front, pixels, printed
from pnpress.core.units import MM
from pnpress.export.press.flattening import flatten
from pnpress.export.press.inks import PressColours
from pnpress.render.pdf import Page, write_pdf
from pnpress.scene.colours import Palette, faded_stops
from pnpress.scene.geometry import rectangle
from pnpress.scene.looks import look_of, walk
from pnpress.scene.low_ink import hollow, line_art
from pnpress.scene.model import Box, Face, Gradient, Group, Mask, Shadow, Shape
from pnpress.scene.runs import Run

PURPLE = (128, 0, 127)


def block(left, right, fill, **keys):
    return Shape(rectangle(Box(left * MM, 5 * MM, (right - left) * MM, 10 * MM)), fill, **keys)


def on_blue(*items):
    items = (Shape(rectangle(Box(0, 0, 40 * MM, 20 * MM)), "#0000ff"), *items)
    return Face(40 * MM, 20 * MM, items, look_of(items), "")


def across(*stops):
    return Gradient((10 * MM, 0, 30 * MM, 0), faded_stops(list(enumerate(stops))))


SOLID = block(0, 40, "#ff0000")
# Each with its colours at 5, 20 and 35 mm across.
CASES = {
    "alpha": ([block(10, 30, "#ff000080")], [BLUE, PURPLE, BLUE]),
    "stroke": ([block(20, 38, "#ff0000", stroke="#0000ff80", stroke_width=4)], [BLUE, PURPLE, RED]),
    "fade": ([block(0, 40, across("#ff0000", "#00000000"))], [RED, PURPLE, BLUE]),
    "group": (
        [Group((block(0, 25, "#00ff00"), block(0, 30, "#ff0000")), opacity=0.5)],
        [PURPLE, PURPLE, BLUE],
    ),
    "mask": (
        [Group((SOLID,), mask=Mask((block(0, 30, across("#000000", "#00000000")),)))],
        [RED, PURPLE, BLUE],
    ),
    "light": ([Group((SOLID,), mask=Mask((block(0, 30, "#808080"),), True))], [PURPLE, PURPLE, BLUE]),
    "shadow": ([Shadow((block(-9, 17, "#00ff00"),), "#ff0000", 2 * MM, dx=3 * MM)], [RED, PURPLE, BLUE]),
}


@pytest.mark.parametrize("case", CASES)
def test_what_lies_under_shows_through_at_home_and_at_the_press(case):
    items, expected = CASES[case]
    face = on_blue(*items)
    assert colours_at(face, (5, 10), (20, 10), (35, 10)) == [approx(colour, abs=16) for colour in expected]
    flat = flatten(face, Box(0, 0, face.width, face.height)).items
    difference = ImageChops.difference(pixels(face), pixels(Face(face.width, face.height, flat, "", "")))
    assert sum(difference.convert("L").histogram()[30:]) < 300
    file = io.BytesIO()
    write_pdf([Page(face.width, face.height, flat)], file, title="", colours=PressColours(None))
    assert b"SMask" not in file.getvalue() and b"/ca" not in file.getvalue()


def test_each_kind_of_transparency_has_a_look_of_its_own():
    plain = [[Group((SOLID,))], [Group((SOLID,), opacity=0.5)], [Shadow((SOLID,), "#000000")]]
    looks = [look_of(items) for items in plain + [items for items, _ in CASES.values()]]
    assert len(set(looks)) == len(looks)


def test_translucent_text_is_still_text_and_its_shadow_is_not(write_game):
    drawn = front(write_game, "layers: {words: {text: HHH, size: 40, inset: 5}}")
    (run,) = (item for item, _ in walk(drawn.items) if isinstance(item, Run))
    faint = Face(drawn.width, drawn.height, (run._replace(colour="#00000080"),), "faint", "")
    assert printed(faint) == "HHH" and pixels(faint).convert("L").getextrema() == approx((127, 255), abs=3)
    page = Box(0, 0, drawn.width, drawn.height)
    assert flatten(faint, page).covered_text == ("HHH",)
    shaded = Face(drawn.width, drawn.height, (Shadow((run,), "#ff0000", 2, 3, 3), run), "shaded", "")
    flat = flatten(shaded, page)
    assert printed(shaded) == "HHH" and flat.covered_text == () and flat.items[-1] == run


def test_low_ink_leaves_out_shading():
    wash = block(0, 40, "#00000080")
    assert line_art([wash, Shadow((SOLID,), "#000000")], 100) == ()
    assert hollow(wash, at_edge=False).fill is None
    assert colours_at(on_blue(hollow(SOLID, at_edge=False)), (20, 10)) == [WHITE]


@pytest.mark.parametrize(
    ("written", "colour"),
    [
        ("#0008", "#00000088"),
        ("#FF0000FF", "#ff0000"),
        ("rgba(255, 0, 0, 0.5)", "#ff000080"),
        ("hsla(240, 100%, 50%, 25%)", "#0000ff40"),
        ("red 50% transparent", "#ff000080"),
    ],
)
def test_colours_may_have_alpha(written, colour):
    assert Palette().resolve(written) == colour


def test_a_flattened_patch_does_not_show_against_a_gradient_at_the_press():
    ground = block(0, 40, across("#ffe9b0", "#3070ff"))
    veil = Shape(rectangle(Box(10 * MM, 10 * MM, 20 * MM, 5 * MM)), "#ffffff01")
    page = Box(0, 0, 40 * MM, 20 * MM)
    flat = flatten(Face(*page[2:], (ground, veil), "veiled", ""), page).items
    file = io.BytesIO()
    write_pdf([Page(*page[2:], flat)], file, title="", colours=PressColours(None))
    image = pypdfium2.PdfDocument(file.getvalue())[0].render(scale=4 / MM).to_pil().convert("RGB")
    for x in (60, 80, 100):
        assert image.getpixel((x, 50)) == approx(image.getpixel((x, 30)), abs=6)
