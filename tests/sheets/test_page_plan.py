"""Documents' pages on sheets, flat and folded."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from pnpress.core.units import MM
from pnpress.sheets.booklet import booklet_order, folded_page_size, plan_booklet
from pnpress.sheets.pages import PageToPrint, plan_pages
from pnpress.sheets.setup import SheetSetup, duplex_mirror
from pnpress.sheets.side import mirrored


@given(st.floats(60, 900), st.floats(60, 900), st.integers(1, 20), st.sampled_from(["long", "short"]))
def test_every_copy_is_inside_the_margins_with_its_back_behind_it(width, height, copies, flip):
    sides = plan_pages([PageToPrint(width, height, copies)] * 2, True, SheetSetup(flip=flip))
    assert sum(len(side.pages) for side in sides[::2]) == copies
    for front, back in zip(sides[::2], sides[1::2], strict=True):
        about_upright_edge = (front.height > front.width) == (flip == "long")
        for (_, box, _), (_, behind, turned) in zip(front.pages, back.pages, strict=True):
            assert min(box.x, box.y, front.width - box.right, front.height - box.bottom) > 4.9 * MM
            mirrored = (
                (front.width - box.right, box.y) if about_upright_edge else (box.x, front.height - box.bottom)
            )
            assert behind[:2] == pytest.approx(mirrored)
            assert turned != about_upright_edge


def test_eight_pages_fold_in_the_usual_order():
    assert [(a + 1, b + 1) for a, b in booklet_order(8)] == [(8, 1), (2, 7), (6, 3), (4, 5)]


@pytest.mark.parametrize("flip", ["long", "short"])
@pytest.mark.parametrize("size", [folded_page_size(SheetSetup()), (60 * MM, 85 * MM)])
def test_each_leaf_of_a_booklet_has_the_next_page_on_its_back(size, flip):
    sides = plan_booklet(PageToPrint(*size, copies=2), 12, SheetSetup(flip=flip))
    assert sorted(page.page for side in sides for page in side.pages) == sorted([*range(12)] * 2)
    assert all(side.scale == 1 and bool(side.marks) == (size[0] < 100 * MM) for side in sides)
    for front, back in zip(sides[::2], sides[1::2], strict=True):
        paper = (front.width, front.height)
        for page, box, _ in front.pages:
            place = pytest.approx(mirrored(box, paper, duplex_mirror(flip, *paper)))
            assert [other.page for other in back.pages if other.box == place] == [page ^ 1]


@pytest.mark.parametrize(("right_to_left", "outside"), [(False, [3, 0]), (True, [0, 3])])
def test_the_cover_is_on_the_side_that_the_language_opens_from(right_to_left, outside):
    page = PageToPrint(*folded_page_size(SheetSetup()))
    front, _ = plan_booklet(page, 4, SheetSetup(), right_to_left=right_to_left)
    assert [page.page for page in sorted(front.pages, key=lambda page: page.box.x)] == outside


def test_copies_of_whole_sheets_are_collated():
    sides = plan_pages([PageToPrint(190 * MM, 270 * MM, 3)] * 2, False, SheetSetup())
    assert [side.pages[0].page for side in sides] == [0, 1] * 3
