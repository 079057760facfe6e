"""SVG art: what is drawn as vectors, what as pixels, and what is refused."""

import base64
import io
import random
import shutil
import subprocess
from pathlib import Path

import pytest
from PIL import Image, ImageChops

from drawing_cards import PICTURE, RED, WHITE, draw, pdf_of, pixels, rules, saved, svg
from pnpress.art.pictures import Art
from pnpress.art.svg.shapes import read_shapes
from pnpress.core import limits
from pnpress.core.findings import GameError
from pnpress.core.limits import Limit
from pnpress.scene.looks import look_of
from pnpress.scene.model import Box, Face

BLOCK = '<rect width="50" height="50" fill="red"/>'
STOPS = '<stop offset=".2" stop-color="red"/><stop offset="100%" style="stop-color:#00f"/>'
# Each is red at 25, 25 and bare at 90, 90.
DRAWN = [
    '<path d="M10 10h40v40H10zl-8 60 20 0z" fill="red"/>',
    '<path d="M5 25a20 20 0 1140 0Q40 60 25 50T10 60C0 50 0 40 5 35S5 30 5 25" fill="rgb(255,0,0)"/>',
    '<path d="M0 0H100V100H0zM60 60H99V99H60z" fill-rule="evenodd" fill="#f00"/>',
    '<rect x="5" y="5" width="60%" height="40" rx="12" fill="red"/>'
    '<rect width="0" height="90" stroke="blue"/>',
    '<circle cx="25" cy="25" r="20" fill="red" stroke="blue" stroke-width="8" paint-order="stroke"/>',
    '<ellipse cx="25" cy="25" rx="20" ry="9" fill="red"/><polygon points="50,50 80,50 60,80" opacity=".5"/>',
    '<line x1="9" y1="25" x2="70" y2="25" stroke="red" stroke-width="12" stroke-linecap="round"/>',
    '<polyline points="25,9 25,60 70,60" fill="none" stroke="red" stroke-width="9" stroke-dasharray="30 5"/>',
    f'<g transform="translate(20 -9) rotate(30) skewX(9) scale(.9,1.2)">{BLOCK}</g>',
    '<defs><rect id="a" width="30" height="30"/></defs><use href="#a" x="9" y="9" fill="red"/>',
    f'<symbol id="a" viewBox="0 0 50 50">{BLOCK}</symbol><use href="#a" width="60" height="40"/>',
    '<clipPath id="a"><circle cx="30" cy="30" r="25"/></clipPath>'
    '<path d="M0 0H99V99H0" fill="red" clip-path="url(#a)"/>',
    f'<clipPath id="a"/>{BLOCK}<rect width="99" height="99" clip-path="url(#a)"/>',
    f'<linearGradient id="a" x1=".4">{STOPS}</linearGradient><rect width="80" height="60" fill="url(#a)"/>',
    f'<radialGradient id="a">{STOPS}</radialGradient><rect width="50" height="50" fill="url(#a)"/>',
    '<style>#b{fill:red}.a,rect{fill:blue}/* x */</style><rect id="b" class="a" width="50" height="50"/>',
    f'<switch><foreignObject requiredExtensions="x"/>{BLOCK}<rect width="99" height="99"/></switch>',
    f'{BLOCK}<rect width="99" height="99" display="none"/><rect width="99" height="99" visibility="hidden"/>',
    '<rect x="9" y="9" width="40" height="40" fill="red" stroke="#000" stroke-width="16" '
    'paint-order="markers stroke fill"/>',
    '<linearGradient id="a"><stop stop-color="red"/></linearGradient><linearGradient id="a"><stop/>'
    '</linearGradient><rect width="50" height="50" fill="url(#a)"/>',
    f'<defs><circle id="a" r="25"/></defs><clipPath id="c"><use href="#a" x="25" y="25"/></clipPath>'
    f'<g clip-path="url(#c)">{BLOCK}</g>',
    f'{BLOCK}<rect x="40" width="40" height="40" fill="rgba(0,0,255,.6)"/>',
    f'{BLOCK}<g opacity=".5"><circle cx="60" cy="60" r="20"/>'
    '<circle cx="60" cy="45" r="20" fill="blue"/></g>',
    '<linearGradient id="a"><stop offset=".4" stop-color="red"/><stop offset=".85" stop-color="blue" '
    'stop-opacity="0"/></linearGradient><rect width="100" height="100" fill="url(#a)"/>',
]
RED_PNG = saved(Image.new("RGB", (4, 4), RED))
# The same, but beyond what shapes can say.
RENDERED = [
    '<clipPath id="c" clip-rule="evenodd"><path d="M0 0H100V100H0ZM60 60H99V99H60Z"/></clipPath>'
    '<rect width="100" height="100" fill="red" clip-path="url(#c)"/>',
    '<mask id="m"><circle cx="25" cy="25" r="20" fill="#fff"/></mask>'
    '<path d="M0 0H99V99H0" fill="red" mask="url(#m)"/>',
    '<pattern id="p" width="100" height="70" patternUnits="userSpaceOnUse">'
    '<path d="M0 0H50V50H0" fill="red"/>'
    '</pattern><rect width="100" height="100" fill="url(#p)"/>'
    "<script>1</script><flowRoot><flowPara/></flowRoot>",
    f'<filter id="f"><feGaussianBlur stdDeviation="3"/></filter><g filter="url(#f)">{BLOCK}</g>',
    f'<image width="50" height="50" href="data:image/png;base64,{base64.b64encode(RED_PNG).decode()}"/>',
    '<style>g > rect {fill: red}</style><g><rect width="50" height="50"/></g>',
]


def drawn(write_game, source, **files):
    return draw(
        write_game,
        PICTURE,
        {"art": "a.svg"},
        deck="size: 50x50mm, back: none",
        files={"a.svg": source} | files,
    )


@pytest.mark.parametrize("body", DRAWN + RENDERED, ids=range(len(DRAWN + RENDERED)))
def test_it_is_drawn(write_game, body):
    drawing = drawn(write_game, svg(body))
    image = pixels(drawing.pieces[0].front)
    assert drawing.findings == () and [image.getpixel((at, at)) for at in (50, 180)] == [RED, WHITE]
    assert (read_shapes(svg(body).encode(), Path("a.svg")) is None) == (body in RENDERED)


@pytest.mark.skipif(not shutil.which("rsvg-convert"), reason="rsvg-convert is not installed")
@pytest.mark.parametrize("body", DRAWN + RENDERED, ids=range(len(DRAWN + RENDERED)))
def test_it_looks_as_librsvg_draws_it(write_game, body):
    command = ["rsvg-convert", "-w", "200", "-h", "200", "-b", "white"]
    theirs = subprocess.run(command, input=svg(body).encode(), capture_output=True, check=True).stdout
    ours = pixels(drawn(write_game, svg(body)).pieces[0].front)
    difference = ImageChops.difference(ours, Image.open(io.BytesIO(theirs)).convert("RGB")).convert("L")
    assert sum(difference.histogram()[60:]) < 100


def embedding(source):
    data = base64.b64encode(source.encode()).decode()
    return f'<image width="50" height="50" href="data:image/svg+xml;base64,{data}"/>'


@pytest.mark.parametrize(
    ("body", "rule", "named"),
    [
        ("<flowRoot><flowPara>Hi</flowPara></flowRoot>", "unsupported-svg", "flowed text"),
        ("<foreignObject><p>Hi</p></foreignObject>", "unsupported-svg", "HTML"),
        ('<meshgradient id="a"/><circle r="9" fill="url(#a)"/>', "unsupported-svg", "mesh"),
        ('<text y="50">&#x10FFF0;</text>', "unsupported-svg", "no font has"),
        ('<use href="../other.svg#a"/>', "unsupported-svg", "another file"),
        ('<rect width="9" height="9" fill="url(other.svg#a)"/>', "unsupported-svg", "another file"),
        ('<image href="gone.png"/>', "missing-file", "a.svg links to a picture"),
        ('<image href="../outside.png"/>', "outside-folder", "outside"),
        (
            '<filter id="f"><feImage href="../outside.png"/></filter><g filter="url(#f)"/>',
            "outside-folder",
            "outside",
        ),
        (embedding(svg('<image href="../outside.png"/>')), "outside-folder", "outside"),
        ('<image href="a.svg"/>', "unsupported-svg", "hold one another"),
        ('<image href="data:image/png;base64,AAAA"/>', "bad-image", "damaged"),
        (f'<mask id="m"/><g mask="url(#m)">{BLOCK}</g>', "bad-image", "blank"),
    ],
    ids=range(13),
)
def test_nothing_is_left_out_silently(write_game, tmp_path, body, rule, named):
    (tmp_path / "outside.png").write_bytes(RED_PNG)
    (finding,) = drawn(write_game, svg(body)).findings
    assert finding.rule == rule and named in finding.message


def test_a_linked_picture_is_part_of_the_look(write_game):
    body = '<image width="50" height="50" href="in/a%20b.png"/>'
    body += '<g style="display: none"><image href="gone.png"/></g>'
    red, white = (
        drawn(write_game, svg(body), **{"in/a b.png": saved(Image.new("RGB", (4, 4), colour))})
        .pieces[0]
        .front
        for colour in (RED, WHITE)
    )
    assert pixels(red).getpixel((50, 50)) == RED and red.look != white.look


@pytest.mark.parametrize(
    ("family", "warnings"), [("Anton", []), ("sans-serif", []), ("Lost Sans", ["svg-font"])]
)
def test_text_is_drawn_and_a_missing_font_is_said(tmp_path, family, warnings):
    body = f'<text y="70" style="font-size:70px;font-family:{family}" fill="currentColor">Hi</text>'
    art = Art(tmp_path / "a.svg", svg(body).encode())
    items = (art.draw(Box(0, 0, 70, 70), "#ff0000"),)
    colours = {colour: count for count, colour in pixels(Face(70, 70, items, "", "")).getcolors(9999)}
    assert colours[RED] > 300 and [warning.rule for warning in art.warnings] == warnings
    assert look_of(items) != look_of([art.draw(Box(0, 0, 70, 70), "#0000ff")])


def test_a_drawing_that_takes_too_long_is_stopped(write_game, monkeypatch):
    monkeypatch.setattr(limits, "SVG_SECONDS", Limit(0, "seconds", "wait"))
    assert rules(drawn(write_game, svg(RENDERED[1] + "<g/>"))) == ["over-limit"]


def test_an_entity_cannot_read_a_file(write_game, tmp_path):
    (tmp_path / "outside.xml").write_text(BLOCK)
    source = f'<!DOCTYPE svg [<!ENTITY a SYSTEM "{(tmp_path / "outside.xml").as_uri()}">]>' + svg("&a;")
    assert rules(drawn(write_game, source)) == ["bad-image"]


def fan(leaf, levels):
    groups = "".join(f'<g id="g{n + 1}">' + f'<use href="#g{n}"/>' * 10 + "</g>" for n in range(levels))
    return f'<defs><g id="g0">{leaf}</g>{groups}</defs><use href="#g{levels}"/>'


@pytest.mark.parametrize(
    "body",
    [
        fan(BLOCK, 9),
        fan(f'<path d="M0 0{"l1 1" * 9000}"/>', 3),
        fan("<title/>" * 9000, 3),
        '<g id="a"><use href="#a"/></g>',
        "<g>" * 5000 + "</g>" * 5000,
    ],
    ids=["uses", "long paths", "undrawn", "loop", "deep"],
)
def test_endless_work_is_refused(write_game, body):
    assert rules(drawn(write_game, svg(body))) == ["over-limit"]


def damaged(chance, bodies):
    parts = svg(chance.choice(bodies)).split('"')
    at = chance.randrange(3, len(parts), 2)
    cut = chance.randrange(len(parts[at]) + 1)
    slip = chance.choice(["", "0", "-", "1e999", "z", "a", "%", "(", "nan", "#", " q", "<"])
    parts[at] = parts[at][:cut] + slip + parts[at][cut + chance.choice([0, 1, 99]) :]
    return '"'.join(parts)


def test_damaged_svg_is_drawn_or_reported(tmp_path):
    chance, outcomes = random.Random(3), set()
    for _ in range(30):
        try:
            art = Art(tmp_path / "a.svg", damaged(chance, DRAWN + RENDERED).encode())
        except GameError as error:
            outcomes.add(error.findings[0].rule)
        else:
            outcomes.add("pixels" if art.bitmap else "vectors")
            assert pdf_of(Face(9, 9, (art.draw(Box(0, 0, 9, 9), "#000000"),), "", "")).startswith(b"%PDF")
    assert outcomes >= {"pixels", "vectors", "bad-image"}


def test_the_shape_reader_survives_any_slip():
    chance, outcomes = random.Random(4), set()
    for _ in range(400):
        try:
            outcomes.add(read_shapes(damaged(chance, DRAWN).encode(), Path("a.svg")) is None)
        except GameError as error:
            outcomes.add(error.findings[0].rule)
    assert outcomes == {True, False, "bad-image"}
