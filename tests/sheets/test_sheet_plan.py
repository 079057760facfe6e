"""The planner's geometry, for any size, paper, count and way of printing."""

from collections import Counter
from itertools import combinations
from pathlib import Path

import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

from pnpress.core.findings import GameError
from pnpress.core.units import MM
from pnpress.game.model import Card, Deck
from pnpress.game.spec.decks import DeckSpec
from pnpress.scene.model import Box, Face, Piece
from pnpress.sheets.plan import plan_sheets
from pnpress.sheets.setup import PAPERS, Paper, SheetSetup, parse_paper

POKER = (180, 252)
TINY = 1e-3
LETTER = SheetSetup(PAPERS["letter"])


def pieces(count, size=POKER, *, name="cards", edge="plain", kind="", **spec):
    spec = DeckSpec(file="cards.csv", **spec)
    deck = Deck(name, name, spec, Path("cards.csv"), None, *size, (), {}, {}, (), ())
    back = edge and Face(*size, (), f"back {edge}", edge)
    cards = [Card(f"{kind}{n}", "", 1, {"kind": kind}, n) for n in range(count)]
    return [Piece(deck, card, Face(*size, (), card.id, "front"), back) for card in cards]


def millimetres(least, most):
    return st.integers(least * 20, most * 20).map(lambda twentieths: twentieths / 20 * MM)


papers = st.sampled_from(list(PAPERS.values())) | st.tuples(millimetres(100, 450), millimetres(100, 450)).map(
    lambda size: Paper("custom", *sorted(size))
)
setups = st.builds(
    SheetSetup,
    paper=papers,
    margin=millimetres(0, 15),
    sides=st.sampled_from(["duplex", "fronts", "fold"]),
    flip=st.sampled_from(["long", "short"]),
    bleed=st.just(0) | millimetres(0, 5),
)
decks = st.lists(
    st.tuples(
        st.integers(1, 24),
        st.just(POKER) | st.just(POKER[::-1]) | st.tuples(millimetres(12, 130), millimetres(12, 130)),
        st.sampled_from(["brown", "grey", None]),
        st.sampled_from(["rectangle", "rectangle", "round", "hexagon"]),
    ),
    min_size=1,
    max_size=3,
).map(
    lambda specs: [
        piece
        for number, (count, size, edge, shape) in enumerate(specs)
        for piece in pieces(count, size, name=f"deck{number}", edge=edge, shape=shape)
    ]
)


def planned(some, setup):
    try:
        return plan_sheets(some, setup)
    except GameError:
        assume(False)


def overlap(a, b):
    return a.x < b.right - TINY and b.x < a.right - TINY and a.y < b.bottom - TINY and b.y < a.bottom - TINY


def spills(slot):
    trim, bleed = slot
    return trim.x - bleed.x, trim.y - bleed.y, bleed.right - trim.right, bleed.bottom - trim.bottom


def pages(plan):
    """The sides that share each page."""
    for sheet in plan.sheets:
        sides = [side for side in (sheet.front, sheet.back) if side]
        yield from [sides] if sheet.fold else [[side] for side in sides]


@given(decks, setups)
def test_every_copy_is_placed_once_at_its_true_size(some, setup):
    plan = planned(some, setup)
    assert Counter(id(piece) for sheet in plan.sheets for piece in sheet.pieces) == Counter(map(id, some))
    assert sorted((plan.width, plan.height)) == [setup.paper.width, setup.paper.height]
    for sheet in plan.sheets:
        for piece, slot in zip(sheet.pieces, sheet.front.slots, strict=True):
            size = (piece.front.width, piece.front.height)
            turned = sheet.front.turn(*size) == 90
            assert slot.trim[2:] == pytest.approx(size[::-1] if turned else size, abs=TINY)


@given(decks, setups)
def test_nothing_overlaps_a_piece_or_crosses_the_margins(some, setup):
    plan = planned(some, setup)
    inside = Box(0, 0, plan.width, plan.height).grown(TINY - setup.margin)
    for sides in pages(plan):
        slots = [slot for side in sides for slot in side.slots]
        marks = [mark for side in sides for mark in side.marks]
        labels = [side.label for side in sides if side.label]
        bleeds = [slot.bleed for slot in slots]
        for box in bleeds + marks + labels:
            assert inside.x <= box.x <= box.right <= inside.right
            assert inside.y <= box.y <= box.bottom <= inside.bottom
        for one, other in combinations(slots, 2):
            assert not overlap(one.bleed, other.trim) and not overlap(one.trim, other.bleed)
        assert not any(overlap(mark.grown(0.1 * MM), slot.trim) for mark in marks for slot in slots)
        assert not any(overlap(label, box) for label in labels for box in bleeds + marks)
        assert all(min(spills(slot)) >= setup.bleed - TINY for slot in slots)


@given(decks, setups)
def test_every_cut_has_a_mark_at_both_ends(some, setup):
    for side in (side for sides in pages(planned(some, setup)) for side in sides):
        upright = [mark for mark in side.marks if mark.height > 0.8 * MM]
        level = [mark for mark in side.marks if mark.width > 0.8 * MM]
        for trim, _ in side.slots:
            for x in (trim.x, trim.right):
                assert {mark.y < trim.y for mark in upright if abs(mark.x - x) < TINY} == {True, False}
            for y in (trim.y, trim.bottom):
                assert {mark.x < trim.x for mark in level if abs(mark.y - y) < TINY} == {True, False}


def top_corners(trim, turn):
    """Where a face's top left and top right corners land."""
    corners = [(trim.x, trim.y), (trim.right, trim.y), (trim.right, trim.bottom), (trim.x, trim.bottom)]
    return corners[turn // 90], corners[(turn // 90 + 1) % 4]


def seen_through(point, plan, sheet, flip):
    """The point of the front page that lies against a point of the back."""
    x, y = point
    if sheet.fold:
        return (2 * sheet.fold.x - x, y) if sheet.fold.height else (x, 2 * sheet.fold.y - y)
    hinge_is_upright = plan.height >= plan.width if flip == "long" else plan.height < plan.width
    return (plan.width - x, y) if hinge_is_upright else (x, plan.height - y)


@given(decks, setups)
def test_each_back_is_behind_its_front_and_upright(some, setup):
    plan = planned(some, setup)
    for sheet in plan.sheets:
        for index, piece in enumerate(sheet.pieces):
            assert (sheet.back is not None) == (piece.back is not None and setup.sides != "fronts")
            if sheet.back:
                size = (piece.front.width, piece.front.height)
                left, right = top_corners(sheet.front.slots[index].trim, sheet.front.turn(*size))
                back_left, back_right = top_corners(sheet.back.slots[index].trim, sheet.back.turn(*size))
                assert seen_through(back_left, plan, sheet, setup.flip) == pytest.approx(right, abs=0.01 * MM)
                assert seen_through(back_right, plan, sheet, setup.flip) == pytest.approx(left, abs=0.01 * MM)


@given(decks, setups)
def test_backs_that_differ_never_touch_and_a_fold_keeps_clear_of_the_bleed(some, setup):
    for sheet in planned(some, setup).sheets:
        if sheet.back and len({piece.back.edge for piece in sheet.pieces}) > 1:
            assert all(min(spills(slot)) >= 2 * MM - TINY for slot in sheet.back.slots)
            assert not any(overlap(a.bleed, b.bleed) for a, b in combinations(sheet.back.slots, 2))
        if sheet.fold:
            assert not any(overlap(sheet.fold.grown(5 * MM), slot.bleed) for slot in sheet.front.slots)


@pytest.mark.parametrize(
    ("paper", "how", "most", "landscape"),
    [
        ("a4", {}, 9, False),
        ("letter", {}, 9, False),
        ("legal", {}, 10, True),
        ("tabloid", {}, 18, True),
        ("A5", {}, 4, False),
        ("a6", {}, 2, True),
        ("a3", {}, 18, True),
        ("13x19in", {}, 25, False),
        ("a4", {"margin": 7 * MM}, 9, False),
        ("letter", {"margin": 7 * MM}, 8, True),
        ("letter", {"bleed": 9}, 6, True),
        ("a4", {"bleed": 9}, 8, True),
        ("a4", {"sides": "fold"}, 4, True),
        ("letter", {"sides": "fold"}, 4, True),
        ("a3", {"back_offset": (1, 0)}, 18, False),
    ],
)
def test_the_fullest_grid_is_chosen(paper, how, most, landscape):
    plan = plan_sheets(pieces(30), SheetSetup(parse_paper(paper), **how))
    assert (len(plan.sheets[0].pieces), plan.width > plan.height) == (most, landscape)
    assert plan.sheets[0].front.label


def test_marks_on_a_back_keep_off_its_bleed():
    back = plan_sheets(pieces(9), SheetSetup()).sheets[0].back
    assert not any(overlap(mark, slot.bleed) for mark in back.marks for slot in back.slots)


def test_on_letter_the_label_runs_up_the_side():
    label = plan_sheets(pieces(9), LETTER).sheets[0].front.label
    assert label.height > label.width


def test_decks_of_one_size_share_sheets_only_where_their_backs_match():
    some = pieces(6, name="a") + pieces(6, name="b", edge="grey") + pieces(3, POKER[::-1], name="c")
    decks_on = [{piece.deck.name for piece in sheet.pieces} for sheet in plan_sheets(some, LETTER).sheets]
    assert decks_on == [{"a", "c"}, {"b"}]
    assert [len(sheet.pieces) for sheet in plan_sheets(some, SheetSetup(sides="fronts")).sheets] == [9, 6]


def test_cards_that_each_have_their_own_back_get_bleed_and_not_a_sheet_each():
    some = [piece for n in range(16) for piece in pieces(1, edge=f"art {n}")]
    assert [len(sheet.pieces) for sheet in plan_sheets(some, SheetSetup()).sheets] == [8, 8]


@given(st.integers(1, 60), st.integers(1, 60))
def test_mixing_gives_every_sheet_its_share(common, rare):
    some = pieces(common, kind="common", mix="Kind") + pieces(rare, kind="rare", mix="Kind")
    for sheet in plan_sheets(some, LETTER).sheets:
        found = sum(piece.card.fields["kind"] == "rare" for piece in sheet.pieces)
        assert abs(found - len(sheet.pieces) * rare / (common + rare)) <= 1


def test_a_piece_that_cannot_fit_is_an_error_with_both_sizes():
    with pytest.raises(GameError, match=r"205 x 250 mm.*210 x 297 mm paper with a 5 mm margin"):
        plan_sheets(pieces(1, (205 * MM, 250 * MM)), SheetSetup())


def test_a_piece_that_fits_only_the_other_way_up_is_turned():
    plan = plan_sheets(pieces(20) + pieces(1, (280 * MM, 150 * MM), name="board"), SheetSetup())
    assert plan.sheets[-1].front.turn(280 * MM, 150 * MM) == 90


@pytest.mark.parametrize("text", ["a44", "", "13x19", "0x0", "9000x9000"])
def test_unusable_paper_is_refused(text):
    with pytest.raises(ValueError, match="paper"):
        parse_paper(text)
