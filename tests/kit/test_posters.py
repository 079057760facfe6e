"""Boards that are printed over several sheets."""

import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image, ImageChops, ImageFilter
from reading_sheets import PIXELS_PER_MM, game_files, picture, read_pages

from pnpress.core.units import MM
from pnpress.scene.geometry import holds, overlap
from pnpress.scene.model import Face
from pnpress.sheets.poster import OVERLAP, plan_poster
from pnpress.sheets.setup import PAPERS

BOARD = """
    layers:
      ground: {fill: "#bfe0ee"}
      land:
        columns: 7
        rows: 5
        tiling: hexagon
        gap: 2
        grid:
          cell: {shape: hexagon, fill: "{'green' if index % 3 else 'orange'}"}
"""


def board(keys="size: 200x140mm, poster: true", more=""):
    decks = f"  map: {{file: map.csv, layout: board.yaml, output: board, {keys}}}\n{more}"
    game = f"format: 1\ntitle: Harbour\ndecks:\n{decks}"
    return {"game.yaml": game, "map.csv": "name\nThe Bay\n", "board.yaml": BOARD}


@given(st.floats(100, 1000), st.floats(100, 1000), st.sampled_from(list(PAPERS.values())), st.floats(0, 15))
def test_parts_cover_the_face_once_and_stay_inside_the_margins(width, height, paper, margin):
    face = Face(width * MM, height * MM, (), "look", "edge")
    poster = plan_poster(face, paper[1:], margin * MM, is_back=False)
    assert len({part.name for part in poster.parts}) == poster.columns * poster.rows
    assert (poster.parts[-1].window.right, poster.parts[-1].window.bottom) == pytest.approx(
        (face.width, face.height)
    )
    for part in poster.parts[:2] + poster.parts[-2:]:
        side = part.side()
        ((trim, printed),) = side.slots
        assert trim[2:] == part.window[2:]
        assert all(holds(poster.area.grown(1e-6), box) for box in (printed, side.label, *side.marks))
        assert not any(overlap(mark, trim) for mark in side.marks)
        assert len(side.marks) == 8 - 2 * bool(part.beside) - 2 * bool(part.below)
        if part.beside:
            assert part.beside.window.x == pytest.approx(part.window.right)
            assert printed.right - trim.right >= OVERLAP
        if part.below:
            assert part.below.window.y == pytest.approx(part.window.bottom)
            assert printed.bottom - trim.bottom >= OVERLAP


def test_sheets_that_are_cut_and_joined_make_the_board_with_no_mark_on_it(build, kit):
    build("--paper", "250x250mm", "--sides", "fronts", files=board())
    whole = picture(kit / "board.pdf").crop([round(mm * PIXELS_PER_MM) for mm in (55, 25, 195, 225)])
    whole = whole.transpose(Image.Transpose.ROTATE_90)
    assert "1 board  5 sheets" in build("--paper", "a6").stdout
    pages = read_pages(kit / "board.pdf")
    assert "200 x 140 mm, on 4 sheets" in pages[0].text
    assert "Glue B1 over this flap" in pages[1].text and "Glue A2 over this flap" in pages[1].text
    assert "Glue" not in pages[4].text and "B2" in pages[4].text
    joined = Image.new("RGB", whole.size)
    for index in range(4):
        part = picture(kit / "board.pdf", index + 1).crop((90, 116, 1090, 816))
        joined.paste(part, (index % 2 * 1000, index // 2 * 700))
    # A difference that is thinner than 0.3 mm is only the smoothing of an edge.
    differs = ImageChops.difference(whole, joined).convert("L").point(lambda level: 255 * (level > 30))
    assert len(whole.getcolors(100_000)) > 2
    assert differs.filter(ImageFilter.MinFilter(3)).getbbox() is None


def test_a_large_piece_is_not_split_unless_asked(build):
    assert "`poster: true`" in build(files=board("size: 400x300mm"), status=1).stderr


def test_a_back_of_its_own_is_a_second_set_of_sheets(build, kit):
    build("--paper", "a6", files=board("size: 200x140mm, poster: true, back: board.yaml"))
    assert ["The Bay, back" in page.text for page in read_pages(kit / "board.pdf")] == [False] * 5 + [
        True
    ] * 5


def test_a_poster_among_cards_keeps_their_pages_paired_and_one_way_up(build, kit):
    more = "  map: {file: map.csv, layout: board.yaml, size: 500x180mm, poster: true}\n"
    build(files=board() | game_files(2, more=more))
    pages = read_pages(kit / "cards.pdf")
    assert len(pages) == 2 * (1 + 1 + 2) and {round(page.width / MM) for page in pages} == {210}
    assert [bool(page.text) for page in pages[2:]] == [True, False] * 3
    assert picture(kit / "cards.pdf", 4).getpixel((1970, 100)) == (0xBF, 0xE0, 0xEE)
