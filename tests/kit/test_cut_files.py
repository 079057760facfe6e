"""Sheets for a cutting machine, with each cut file laid over its PDF."""

import math
import re
from contextlib import closing
from itertools import combinations, pairwise
from xml.etree import ElementTree

import pypdfium2
import pytest
from hypothesis import assume, given
from hypothesis import strategies as st
from reading_sheets import FRONT_COLOUR, files_in, game_files, picture, pixel, read_pages

from pnpress.core.units import MM
from pnpress.scene.extents import shared
from pnpress.sheets import cutting
from pnpress.sheets.setup import PAPERS

TOLERANCE = 0.05
# The piece's own shape, 1 mm inside its edge: unlike a ground, this does not run on into the bleed.
INLAY = "layers:\n  inlay: {{inset: 1, fill: black, {}}}\n"


def along(start, end, bulge):
    """Points on a polyline's segment, each with the way that leads out of the piece, as y runs down."""
    (x, y), (dx, dy) = start, (end[0] - start[0], end[1] - start[1])
    chord, heading, sweep = math.hypot(dx, dy), math.atan2(dy, dx), 4 * math.atan(bulge)
    for share in (0.2, 0.5, 0.8):
        length = chord * (math.sin(share * sweep / 2) / math.sin(sweep / 2) if bulge else share)
        towards, tangent = heading - sweep * (1 - share) / 2, heading + sweep * (share - 0.5)
        point = x + length * math.cos(towards), y + length * math.sin(towards)
        yield point, (math.sin(tangent), -math.cos(tangent))


def dxf_paths(path, height):
    lines = path.read_text().split()
    paths, entity = [], None
    for code, value in zip(lines[::2], lines[1::2], strict=True):
        if code == "0":
            entity = value
            paths += [[]] * (entity == "POLYLINE")
            if entity == "VERTEX":
                paths[-1].append([0, 0, 0])
        elif entity == "POLYLINE" and code == "70":
            assert value == "1", "closed"
        elif entity == "VERTEX" and code in ("10", "20", "42"):
            number = float(value)
            paths[-1][-1][("10", "20", "42").index(code)] = {"10": number, "20": height - number}.get(
                code, -number
            )
    return paths


def svg_paths(path, width, height):
    root = ElementTree.parse(path).getroot()
    assert [float(root.get(key).removesuffix("mm")) for key in ("width", "height")] == pytest.approx(
        [width, height], abs=0.001
    )
    assert root.get("viewBox") == f"0 0 {root.get('width')[:-2]} {root.get('height')[:-2]}"
    paths = []
    for element in root:
        steps = [[*map(float, text.split())] for text in re.findall(r"[MLA]([^A-Z]+)", element.get("d"))]
        paths.append([])
        for start, end in pairwise(steps):
            half = math.dist(start[-2:], end[-2:]) / 2
            bulge = math.tan(math.asin(half / end[0]) / 2) * (2 * end[4] - 1) if len(end) > 2 else 0
            paths[-1].append([*start[-2:], bulge])
    return paths


def ink_at(page, x, y):
    """Whether the page is dark at a point, to a hundredth of a millimetre."""
    with closing(pypdfium2.PdfBitmap.new_native(1, 1, pypdfium2.raw.FPDFBitmap_BGRx)) as dot:
        dot.fill_rect((255, 255, 255, 255), 0, 0, 1, 1)
        width, height = (round(100 * side / MM) for side in page.get_size())
        pypdfium2.raw.FPDF_RenderPageBitmap(dot, page, -int(100 * x), -int(100 * y), width, height, 0, 0)
        return dot.buffer[1] < 128


@pytest.mark.parametrize(
    ("deck", "inlay", "inset", "paper"),
    [
        ("size: poker", "radius: 2", 1, "a4"),
        ("size: bridge, landscape: true", "radius: 2", 1, "letter"),
        ("size: 40mm, shape: round", "shape: ellipse", 1, "a4"),
        ("size: 45mm, shape: hexagon", "shape: hexagon", 0, "letter"),
        ("size: 50x30mm, shape: round", "shape: ellipse", 0, "a5"),
    ],
)
def test_the_cut_files_lie_on_the_printed_pieces(build, kit, deck, inlay, inset, paper):
    layout = INLAY.format(inlay).replace("inset: 1", f"inset: {inset}")
    build("--marks", "silhouette", "--paper", paper, files=game_files(5, deck) | {"front.yaml": layout})
    with pypdfium2.PdfDocument(kit / "cards.pdf") as pdf:
        page = pdf[0]
        width, height = (side / MM for side in page.get_size())
        dxf, svg = dxf_paths(kit / "cards-cut.dxf", height), svg_paths(kit / "cards-cut.svg", width, height)
        assert len(dxf) == len(svg) == 5
        for path, same in zip(dxf, svg, strict=True):
            assert [*(n for v in same for n in v)] == pytest.approx([n for v in path for n in v], abs=0.001)
            segments = list(pairwise([*path, path[0]]))
            for start, end in segments[:: 1 + len(segments) // 10]:
                for (x, y), (out_x, out_y) in along(start[:2], end[:2], start[2]):
                    depths = (inset + TOLERANCE, inset - TOLERANCE)
                    assert [ink_at(page, x - d * out_x, y - d * out_y) for d in depths] == [True, False]


def test_marks_are_on_the_fronts_and_backs_lie_behind_them(build, kit):
    said = build("--marks", "silhouette").stdout
    assert "cards-cut.dxf and .svg, for 2 sheets: 257 x 178.8 mm, 20.00 mm from the left" in said
    front, back = picture(kit / "cards.pdf"), picture(kit / "cards.pdf", 1)
    for x, y in [(9.6, 9.6), (15.4, 15.4), (279.6, 10), (287, 17.4), (10, 192.6), (17.4, 200)]:
        assert (pixel(front, x, y), pixel(back, x, y)[0] > 100) == ((0, 0, 0), True)
    assert {pixel(front, x, y) for x, y in [(15.7, 12), (279.3, 10), (285, 13), (287, 200)]} == {(255,) * 3}
    assert pixel(front, 84, 50) == FRONT_COLOUR
    fronts, backs = read_pages(kit / "cards.pdf")[:2]
    assert "cards-cut" in fronts.text and len(fronts.words) == 8
    for (name, word), (other, behind) in zip(fronts.words, backs.words, strict=True):
        assert name[1:] == other[1:]
        assert (behind.x, backs.height - behind.y) == pytest.approx((word.x, word.y), abs=0.5)


def test_each_grid_has_a_cut_file_and_a_plain_build_removes_them(build, kit):
    coins = "  coins: {file: goods.csv, layout: front.yaml, back: none, size: 30mm, shape: round}\n"
    build("--marks", "silhouette", files=game_files(3, more=coins))
    assert ["cards-cut-2" in page.text for page in read_pages(kit / "cards.pdf")[::2]] == [False, True]
    assert len(list(kit.glob("cards-cut-[12].*"))) == 4
    build()
    assert not list(kit.glob("*cut*"))


@pytest.mark.parametrize("flags", [("--sides", "fold"), ("--margin", "10")])
def test_marks_that_no_machine_could_read_are_refused(build, kit, flags):
    build()
    before = files_in(kit)
    assert "unusable-marks" in build("--marks", "silhouette", *flags, status=2).stderr
    assert files_in(kit) == before


@given(
    st.tuples(st.floats(15, 130), st.floats(15, 130)),
    st.sampled_from(list(PAPERS.values())),
    st.booleans(),
    st.floats(0, 9.5),
    st.sampled_from([0.5, 2, 3.175]),
)
def test_no_ink_comes_near_a_registration_mark(size, paper, landscape, margin, bleed):
    page = paper[:0:-1] if landscape else paper[1:]
    piece = (size[0] * MM, size[1] * MM)
    grid = cutting.machine_grid(page, piece, margin=margin * MM, bleed=bleed * MM, may_turn=True)
    assume(grid)
    side = cutting.machine_front(grid, grid.capacity, page, margin * MM)
    inked = [side.label, *(slot.bleed for slot in side.slots)]
    for mark in cutting.registration_marks(*page):
        assert not any(shared(mark.grown(1.499 * MM), box) for box in inked)
    assert not any(shared(one.grown(-1e-6), other) for one, other in combinations(inked[:12], 2))
