"""Tuck boxes: that the net folds, that the cards fit, and that the PDF is that net at its true size."""

import math
from collections import Counter
from itertools import combinations

import pdfplumber
import pypdfium2
import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import ImageStat

from pnpress.core.units import MM
from pnpress.kit.boxes.net import tuck_net
from pnpress.kit.boxes.packing import Lot, Stock, capacity, page_for, share_out
from pnpress.sheets.setup import PAPERS

CLOSE = 1e-6


def mm(least, most):
    return st.floats(least, most).map(lambda length: length * MM)


sizes = st.tuples(mm(32, 130), mm(32, 200), mm(7, 120))
stocks = st.builds(Stock, mm(0.05, 3), st.none() | mm(0.01, 0.5))


def edges(points):
    return list(zip(points, [*points[1:], points[0]], strict=True))


def area(points):
    return sum(x0 * y1 - x1 * y0 for (x0, y0), (x1, y1) in edges(points)) / 2


def folded(net, name):
    """A panel's corners in space, once each fold between it and the front is turned square, away from us."""
    panel = net.panels[name]
    points = [(x, y, 0) for x, y in panel.points]
    while panel.parent:
        (x0, y0), (x1, y1) = panel.hinge
        length = math.dist(*panel.hinge)
        inward = (y0 - y1) / length, (x1 - x0) / length
        beyond = [(x - x0) * inward[0] + (y - y0) * inward[1] for x, y, _ in points]
        points = [
            (x - inward[0] * (out + z), y - inward[1] * (out + z), out)
            for (x, y, z), out in zip(points, beyond, strict=True)
        ]
        panel = net.panels[panel.parent]
    return points


def extent(points):
    return [bound(axis) for axis in zip(*points, strict=True) for bound in (min, max)]


@given(sizes)
def test_the_net_folds_into_a_closed_box(size):
    width, height, depth = size
    net = tuck_net(*size)
    walls = {
        "front": [0, width, 0, height, 0, 0],
        "rear": [0, width, 0, height, depth, depth],
        "left": [0, 0, 0, height, 0, depth],
        "right": [width, width, 0, height, 0, depth],
        "lid": [0, width, 0, 0, 0, depth],
        "base": [0, width, height, height, 0, depth],
    }
    for name, wall in walls.items():
        assert extent(folded(net, name)) == pytest.approx(wall, abs=CLOSE), name
    lies_against = {"seam": "left", "tuck": "rear", "inner base": "base"}
    lies_against |= {name: "lid" if "dust" in name else "base" for name in net.panels if "flap" in name}
    assert lies_against.keys() | walls.keys() == net.panels.keys()
    for flap, wall in lies_against.items():
        found, room = extent(folded(net, flap)), walls[wall]
        assert all(room[n] - CLOSE <= found[n] <= found[n + 1] <= room[n + 1] + CLOSE for n in (0, 2, 4)), (
            flap
        )
    for kind in ("dust", "foot"):
        assert extent(folded(net, f"left {kind} flap"))[1] < extent(folded(net, f"right {kind} flap"))[0]
    assert extent(folded(net, "tuck"))[3] > net.notch  # The tuck closes the thumb notch.


@given(sizes)
def test_panels_share_whole_edges_and_never_overlap(size):
    net = tuck_net(*size)
    for panel in net.panels.values():
        assert area(panel.points) > 0
        assert not panel.parent or panel.hinge[::-1] in edges(net.panels[panel.parent].points)
    for one, other in combinations([panel.box for panel in net.panels.values()], 2):
        across = min(one.right, other.right) - max(one.x, other.x)
        down = min(one.bottom, other.bottom) - max(one.y, other.y)
        assert min(across, down) < CLOSE


@given(sizes)
def test_one_cut_goes_round_every_panel_and_along_no_fold(size):
    net = tuck_net(*size)
    assert area(net.cut) == pytest.approx(sum(area(panel.points) for panel in net.panels.values()))
    assert len(set(net.cut)) == len(net.cut)
    assert not set(map(frozenset, edges(net.cut))) & set(map(frozenset, net.folds))


@given(mm(30, 100), mm(30, 150), st.integers(1, 500), stocks)
def test_the_inside_clears_the_cards(width, height, cards, stock):
    wall, sleeved = 0.35 * MM, stock.film is not None
    across, down, deep = stock.box_size(width, height, cards)
    assert across - 2 * wall > width + 3 * MM * sleeved  # A wall and the seam.
    assert down - 4 * wall > height + 3 * MM * sleeved  # The lid, and three layers at the foot.
    assert deep - 2 * wall > cards * (stock.thickness + 2 * (stock.film or 0))  # A wall and the tuck.


@given(mm(30, 100), mm(30, 150), stocks, st.sampled_from(list(PAPERS.values())), mm(0, 15))
def test_capacity_is_the_most_that_fits_the_paper(width, height, stock, paper, margin):
    most = capacity((width, height), stock, paper, margin)
    assert page_for(tuck_net(*stock.box_size(width, height, most + 1)), paper, margin) is None
    if most:
        net = tuck_net(*stock.box_size(width, height, most))
        across, down = page_for(net, paper, margin)
        assert net.box.width + 2 * margin <= across
        assert net.box.height + 2 * margin <= down


@given(st.lists(st.integers(1, 300), min_size=1, max_size=8), st.integers(15, 200))
def test_every_card_is_in_one_box_and_decks_stay_whole_if_they_can(counts, most):
    decks = [Lot(f"deck {number}", cards) for number, cards in enumerate(counts)]
    boxes = share_out(decks, most)
    assert all(0 < sum(lot.cards for lot in box) <= most for box in boxes)
    for name, cards in decks:
        parts = [lot.cards for box in boxes for lot in box if lot.deck == name]
        assert (sum(parts), len(parts)) == (cards, math.ceil(cards / most))
    assert len(boxes) == 1 or sum(counts) > most


@pytest.fixture
def box(run, tmp_path):
    def call(game, *flags, code=0):
        result = run("box", game, "-o", tmp_path / "box.pdf", *flags)
        assert result.exit_code == code, result.output
        return result

    return call


def cards(count):
    return f"name,count,text,tone\nRope,{count},Climb.,red\n"


def fold_lengths(page):
    dashed = [line for line in page.lines if line["dash"] and line["dash"][0]]
    return Counter(round(max(line["width"], line["height"]) / MM, 1) for line in dashed)


@pytest.mark.parametrize(
    ("flags", "width", "height", "depth"),
    [
        ((), 65.5, 90.9, 14.8),
        (("--thickness", "0.5"), 65.5, 90.9, 22.0),
        (("--sleeves",), 69.0, 94.4, 24.8),
        (("--sleeve-microns", 40), 69.0, 94.4, 20.0),
    ],
)
def test_the_printed_folds_are_true_to_size(harbour, box, tmp_path, flags, width, height, depth):
    assert f"{width} x {height} x {depth} mm" in box(harbour(cards=cards(40)), *flags).stdout
    with pdfplumber.open(tmp_path / "box.pdf") as pdf:
        (page,) = pdf.pages
        assert fold_lengths(page) == {width: 4, height: 4, depth: 4, 11: 1}  # The last is the key's.
        assert {"Harbour", "Goods", "Reverse", "GLUE"} <= {word["text"] for word in page.extract_words()}


@pytest.mark.parametrize(("paper", "pages"), [("a4", 3), ("letter", 3), ("a3", 2)])
def test_a_long_deck_is_split_and_stays_inside_the_margins(harbour, box, tmp_path, paper, pages):
    box(harbour(cards=cards(300)), "--paper", paper, "--margin", 7)
    with pypdfium2.PdfDocument(tmp_path / "box.pdf") as document:
        assert len(document) == pages
        for page in document:
            assert sorted(page.get_size()) == pytest.approx(PAPERS[paper][1:], abs=0.01)
            assert f"{300 // pages} of 300" in page.get_textpage().get_text_bounded()
            image = page.render().to_pil().convert("L")
            left, top, right, bottom = image.point(lambda level: 255 - level).getbbox()
            assert min(left, top, image.width - right, image.height - bottom) >= 7 * MM - 1.5


def test_sizes_never_share_a_box_and_decks_need_not(harbour, box):
    more = ["maps: {file: goods.csv, layout: front.yaml, landscape: true, back: none}"]
    game = harbour(decks=[*more, "chits: {file: goods.csv, layout: front.yaml, size: mini}"])
    said = box(game).stdout
    assert "(goods 4, maps 4)" in said
    assert "46.5 x 65.5 x 7.0 mm (chits 4)" in said
    assert "box 3:" in box(game, "--per-deck").stdout
    assert "box 2:" not in box(game, "--deck", "maps").stdout


def test_low_ink_takes_at_most_two_fifths_of_the_ink(box, tmp_path):
    def ink(*flags):
        assert "tokens" in box("zomboree", *flags).stderr
        with pypdfium2.PdfDocument(tmp_path / "box.pdf") as document:
            return sum(255 - ImageStat.Stat(page.render().to_pil().convert("L")).mean[0] for page in document)

    assert ink("--low-ink") <= 0.4 * ink()


def test_what_cannot_be_boxed_is_refused(harbour, box, tmp_path):
    said = box(harbour(size="150x200mm"), code=1).stderr
    assert "no-box-fits" in said
    assert "210 x 297 mm" in said
    assert "--thickness" in box(harbour(), "--thickness", "300", code=2).stderr
    game = harbour()
    text = (game / "game.yaml").read_text()
    (game / "game.yaml").write_text(text.replace("Harbour", "Harbour \U00013000"), encoding="utf-8")
    assert "missing-glyph" in box(game, code=1).stderr
    assert not (tmp_path / "box.pdf").exists()


def test_a_folder_gets_the_file_by_its_own_name(harbour, run, out):
    assert run("box", harbour(), "-o", out).exit_code == 0
    assert sorted(path.name for path in out.iterdir()) == [".pnpress-files.json", "tuck-boxes.pdf"]
