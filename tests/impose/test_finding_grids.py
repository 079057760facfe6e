"""The grid finder, on sheets of any geometry, and on damaged files."""

import io
import os
import random

import pypdf
import pytest
from card_pdfs import STYLES, Layout, draw_page, flattened, sheets
from hypothesis import given, settings
from hypothesis import strategies as st

from pnpress.core.findings import PnpressError
from pnpress.core.progress import silent
from pnpress.core.units import MM
from pnpress.impose.imposer import impose
from pnpress.impose.options import Found, ImposeOptions
from pnpress.impose.pdf.finder import find_grids
from pnpress.impose.pdf.source import open_source

FUZZ_ROUNDS = int(os.environ.get("PNPRESS_FUZZ_ROUNDS", "40"))


@st.composite
def layouts(draw):
    columns, rows = draw(st.integers(2, 4)), draw(st.integers(1, 3))
    size = draw(st.floats(25, 70)), draw(st.floats(25, 95))
    gap = draw(st.just(0) | st.floats(1.5, 8))
    margins = [draw(st.floats(5, 20)) for _ in range(4)]
    block = [count * (side + gap) - gap for count, side in zip((columns, rows), size, strict=True)]
    page = max(190, block[0] + margins[0] + margins[2]), block[1] + margins[1] + margins[3]
    return Layout(draw(st.sampled_from(STYLES)), columns, rows, size, gap, tuple(margins[:2]), page)


@pytest.fixture(scope="module")
def find(tmp_path_factory):
    path = tmp_path_factory.mktemp("grids") / "game.pdf"

    def find(pdf):
        """Each page's cells in millimetres, or None."""
        path.write_bytes(pdf)
        with open_source(path, []) as source:
            grids = find_grids(source, range(1, source.pages + 1), ImposeOptions(), Found(), silent)
        return [grid and [[n / MM for n in cell] for cell in grid.cells] for grid in grids.values()]

    return find


def assert_cells(cells, layout, within=0.05):
    expected = [(*layout.cell(index), *layout.size) for index in range(layout.columns * layout.rows)]
    assert len(cells or ()) == len(expected)
    for cell, place in zip(cells, expected, strict=True):
        assert cell == pytest.approx(place, abs=within)


@settings(max_examples=FUZZ_ROUNDS)
@given(layouts(), st.sampled_from([0, 90, 180, 270]))
def test_any_grid_is_found_however_the_page_is_stored(find, layout, turn):
    writer = pypdf.PdfWriter(clone_from=io.BytesIO(sheets(layout, [range(layout.columns * layout.rows)])))
    if turn:
        writer.pages[0].rotate(-turn).transfer_rotation_to_content()
        writer.pages[0].rotate(turn)
    writer.write(file := io.BytesIO())
    assert_cells(find(file.getvalue())[0], layout)


@pytest.mark.parametrize(("style", "gap"), [("marks", 0), ("lines", 0), ("pictures", 3)])
def test_a_flattened_page_is_measured_from_its_pixels(find, style, gap):
    layout = Layout(style, 2, 2, gap=gap)
    assert_cells(find(flattened(sheets(layout, [range(4)])))[0], layout, within=0.5)


def test_flattened_cards_that_touch_are_not_taken_for_one(find):
    assert find(flattened(sheets(Layout("pictures", 2, 1), [range(2)] * 2))) == [None, None]


def test_boxes_and_rules_inside_or_round_the_cards_are_not_cards(find):
    layout = Layout("outlines", gap=2, origin=(8, 12))

    def busy(canvas):
        for row in range(3):
            canvas.rect(7, 11.5 + 90 * row, 195, 89)
        draw_page(canvas, layout, range(9))
        for x, y in map(layout.cell, range(9)):
            canvas.rect(x + 1, y + 1, 61, 43)
            canvas.rect(x + 1, y + 44, 61, 43)
            canvas.line(x, y + 44, x + 63, y + 44)

    def last(canvas):
        draw_page(canvas, layout, [1])
        canvas.rect(9, 13, 61, 43)
        canvas.rect(9, 56, 61, 43)

    first, second = find(sheets(layout, [busy, last]))
    assert_cells(first, layout)
    assert_cells(second, layout._replace(columns=1, rows=1))


def test_cutting_lines_beat_the_frames_that_line_up_between_them(find):
    layout = Layout("lines")

    def framed(canvas):
        draw_page(canvas, layout, range(9))
        for x, y in map(layout.cell, range(9)):
            canvas.grid([x + 3, x + 60], [y + 3, y + 85])

    assert_cells(find(sheets(layout, [framed]))[0], layout)


def test_a_grid_that_leaves_cards_out_is_refused(find):
    def mixed(canvas):
        draw_page(canvas, Layout("outlines", 2, 1), range(2))
        canvas.circle(100, 200, 30, fill=1)

    assert find(sheets(Layout("bare"), [mixed, range(9)])) == [None, None]


def test_a_damaged_file_is_imposed_or_refused_and_never_crashes(tmp_path):
    chance, outcomes = random.Random(17), set()
    small = Layout(columns=2, rows=1, size=(30, 40), page=(190, 70))
    wholes = [sheets(small._replace(style=style), [[1, 2]], pageCompression=0) for style in STYLES]
    for _ in range(FUZZ_ROUNDS):
        data = bytearray(chance.choice(wholes))
        for _ in range(chance.randint(1, 6)):
            start = chance.randrange(len(data))
            junk = chance.choice(
                [b"", b"0", b"-", b"99999999", b" q ", b"[", b">>", b"/", chance.randbytes(3)]
            )
            data[start : start + chance.choice([len(junk), len(junk), 40, 400])] = junk
        (tmp_path / "game.pdf").write_bytes(data)
        try:
            result = impose(tmp_path / "game.pdf", ImposeOptions(tmp_path / "out"))
        except PnpressError as error:
            assert all(finding.hint for finding in error.findings)
            outcomes.add("refused")
        else:
            assert len(pypdf.PdfReader(result.folder / "cards.pdf", strict=True).pages) == result.file.sheets
            outcomes.add("imposed")
    assert outcomes == {"refused", "imposed"}
