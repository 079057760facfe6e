"""What lands on paper, read back from the PDFs."""

import io
import random
import shutil
import subprocess

import pypdf
import pytest
from PIL import Image, ImageChops
from reading_sheets import (
    BACK_COLOUR,
    FRONT_COLOUR,
    PIXELS_PER_MM,
    game_files,
    picture,
    pixel,
    printed,
    read_pages,
    rows,
)

from pnpress.core.units import MM

WHITE = (255, 255, 255)


def assert_behind(fronts, backs, width, height, *, upright_hinge):
    assert sorted(name[1:] for name in backs) == sorted(name[1:] for name in fronts)
    for name, front in fronts.items():
        x, y, (up_x, up_y) = backs["B" + name[1:]]
        through = (width - x, y, -up_x, up_y) if upright_hinge else (x, height - y, up_x, -up_y)
        assert through == pytest.approx((front.x, front.y, *front.up), abs=0.03)


@pytest.mark.parametrize("flip", ["long", "short"])
@pytest.mark.parametrize("deck", ["", "landscape: true"])
@pytest.mark.parametrize(
    ("flags", "landscape", "counts"), [([], False, [9, 2]), (["--bleed", 3], True, [8, 3])]
)
def test_eleven_backs_lie_upright_behind_their_fronts(build, kit, flip, deck, flags, landscape, counts):
    build("--flip", flip, *flags, files=game_files(11, deck))
    pages = read_pages(kit / "cards.pdf")
    assert [len(page.words) for page in pages[::2]] == counts
    for front, back in zip(pages[::2], pages[1::2], strict=True):
        assert (front.width > front.height) == landscape
        assert front.words[0][1].up == ((1, 0) if deck else (0, -1))
        hinge = (flip == "long") != landscape
        assert_behind(dict(front.words), dict(back.words), front.width, front.height, upright_hinge=hinge)
    preferences = pypdf.PdfReader(kit / "cards.pdf").root_object["/ViewerPreferences"]
    assert preferences["/Duplex"] == f"/DuplexFlip{flip.title()}Edge"


@pytest.mark.parametrize("deck", ["", "landscape: true", "size: 90x120mm", "size: 40x180mm"])
def test_a_folded_sheet_has_both_sides_on_one_page(build, kit, deck):
    build("--sides", "fold", files=game_files(5, deck))
    assert printed(kit / "cards.pdf") == list("12345")
    for page in read_pages(kit / "cards.pdf"):
        fronts, backs = ({n: word for n, word in page.words if n[0] == side} for side in "FB")
        (name, front), *_ = fronts.items()
        hinge = abs(front.y - backs["B" + name[1:]].y) < 1
        assert_behind(fronts, backs, page.width, page.height, upright_hinge=hinge)


def test_fronts_only_has_no_backs(build, kit):
    build("--sides", "fronts")
    assert [page.names for page in read_pages(kit / "cards.pdf")][1:] == [["F10", "F11"]]


def test_an_offset_moves_only_the_backs(build, kit):
    build()
    plain = read_pages(kit / "cards.pdf")
    build("--back-offset", "3,-1")
    moved = read_pages(kit / "cards.pdf")
    assert moved[0].words == plain[0].words
    assert len(moved[1].words) == 9
    for (_, before), (_, after) in zip(plain[1].words, moved[1].words, strict=True):
        assert (after.x - before.x, after.y - before.y) == pytest.approx((3 * MM, -1 * MM), abs=0.01)


@pytest.mark.parametrize("deck", ["", "landscape: true"])
def test_letter_has_nine_true_cards_with_marks_inside_the_margin(build, kit, deck):
    build("--paper", "letter", files=game_files(9, deck))
    page = read_pages(kit / "cards.pdf")[0]
    words = dict(page.words)
    assert (page.width, page.height) == (612, 792)
    assert (words["F5"].x - words["F1"].x, words["F5"].y - words["F1"].y) == pytest.approx(
        (180, 252), abs=0.02
    )
    assert "Sheet 1 of 1" in page.text
    for number, colour in enumerate([FRONT_COLOUR, BACK_COLOUR]):
        image = picture(kit / "cards.pdf", number)
        left, top, right, bottom = ImageChops.invert(image).getbbox()
        assert min(left, top, image.width - right, image.height - bottom) >= 5 * PIXELS_PER_MM - 1
        for x in (12.7, 76.2, 139.7, 203.2):
            for y in (5.3, 5.7, 273.7, 274.1):
                assert min(sum(pixel(image, x + nudge, y)) for nudge in (-0.1, 0, 0.1)) < 250
        assert pixel(image, 40, 5.3) == pixel(image, 10.2, 50) == colour
        along_cuts = {pixel(image, x, y) for x in (12.8, 76.2, 203.1) for y in (6.5, 95.25, 140, 272.9)}
        assert along_cuts == {colour}


@pytest.mark.parametrize(("title", "shown"), [("Café *x*", " · Café *x*: Goods"), ("\U00012000", "")])
def test_the_label_names_the_game_where_the_fonts_can(build, kit, title, shown):
    build(files={"game.yaml": game_files()["game.yaml"].replace("Harbour", title)})
    front, back = read_pages(kit / "cards.pdf")[2:]
    assert front.text.endswith(f"Sheet 2 of 2, fronts{shown} · Print at 100%, flip on the long edge")
    assert back.text.endswith(f"Sheet 2 of 2, backs{shown}")


def test_a_partial_sheet_bleeds_into_its_empty_slots(build, kit):
    build(files=game_files(4))
    image = picture(kit / "cards.pdf")
    first_row_ends, first_column_ends = 15.15 + 88.9, 9.75 + 63.5
    assert (
        pixel(image, 100, first_row_ends + 2.5) == pixel(image, first_column_ends + 2.5, 150) == FRONT_COLOUR
    )
    assert pixel(image, 100, first_row_ends + 3.5) == pixel(image, first_column_ends + 3.5, 150) == WHITE


def test_a_deck_with_no_backs_leaves_its_reverse_blank(build, kit):
    more = "  aids: {file: aids.csv, layout: front.yaml, back: none, size: 70x70mm}\n"
    more += "  maps: {file: maps.csv, layout: front.yaml, back: back.yaml, size: tarot}\n"
    build(files=game_files(1, more=more) | {"aids.csv": rows(1, "a"), "maps.csv": rows(1, "m")})
    names = [page.names for page in read_pages(kit / "cards.pdf")]
    assert names == [["F1"], ["B1"], ["Fa1"], [], ["Fm1"], ["Bm1"]]


def test_a_file_with_no_backs_at_all_is_single_sided(build, kit):
    more = "  coins: {file: coins.csv, layout: front.yaml, back: none, output: tokens}\n"
    build(files=game_files(1, more=more) | {"coins.csv": rows(10, "c")})
    assert [len(page.words) for page in read_pages(kit / "tokens.pdf")] == [9, 1]
    assert printed(kit / "cards.pdf") == ["1"]


@pytest.mark.parametrize("shape", ["round", "hexagon"])
def test_a_shaped_piece_has_a_cutting_line_just_outside_it(build, kit, shape):
    build(files=game_files(1, f"size: 40x40mm, shape: {shape}"))
    front, back = picture(kit / "cards.pdf", 0), picture(kit / "cards.pdf", 1)
    left = read_pages(kit / "cards.pdf")[0].words[0][1].x / MM - 20
    top = next(y / 10 for y in range(2970) if pixel(front, left + 20, y / 10) == FRONT_COLOUR) + 2

    def darkest(image, xs, ys):
        return min(sum(pixel(image, x, y)) for x in xs for y in ys)

    near_top = [top + tenths / 10 for tenths in range(-4, 3)]
    across = [left + 20 + tenths / 10 for tenths in range(-15, 15)]
    assert darkest(front, across, near_top) < 250
    assert darkest(front, across, [top + 0.4]) == sum(FRONT_COLOUR)
    assert darkest(back, [210 - x for x in across], near_top) == sum(BACK_COLOUR)
    assert pixel(front, left + 1, top + 1) == WHITE


def test_mix_spreads_a_column_over_the_sheets(build, kit):
    build(files=game_files(deck="mix: Kind") | {"goods.csv": "name,kind,count\nplain,a,18\nred,b,9\n"})
    assert [page.names.count("Fred") for page in read_pages(kit / "cards.pdf")[::2]] == [3, 3, 3]


def test_a_piece_too_large_for_the_paper_stops_the_build(build, kit):
    result = build(files=game_files(1, "size: 250x300mm"), status=1)
    assert "250 x 300 mm" in result.stderr and "210 x 297 mm" in result.stderr
    assert not kit.exists()
    build("--paper", "a3")


def photo(seed, size):
    noise = Image.frombytes("RGB", (8, 8), random.Random(seed).randbytes(192))
    noise.resize(size).save(file := io.BytesIO(), "JPEG")
    return file.getvalue()


ART_LAYOUT = 'layers:\n  art: {image: "{art}", fit: cover}\n'


def test_photos_are_embedded_once_each_at_a_capped_resolution(build, kit):
    table = "name,art,count\n" + "".join(f"{n},{n}.jpg,10\n" for n in range(9))
    photos = {f"{n}.jpg": photo(n, (1200, 1200)) for n in range(9)}
    files = game_files(deck="size: 1x1in") | {"front.yaml": ART_LAYOUT, "goods.csv": table, **photos}
    build("--sides", "fronts", files=files)
    pdf = pypdf.PdfReader(kit / "cards.pdf")
    objects = [pdf.get_object(number) for number in range(1, pdf.trailer["/Size"])]
    widths = [o["/Width"] for o in objects if isinstance(o, dict) and o.get("/Subtype") == "/Image"]
    assert len(pdf.pages) == 2 and len(widths) == 9
    assert all(300 <= width <= 600 for width in widths)


def test_coarse_art_warns_of_its_resolution(build):
    files = {"front.yaml": ART_LAYOUT, "goods.csv": "name,art\nA,a.jpg\n", "a.jpg": photo(1, (300, 419))}
    stderr = build(files=files).stderr
    assert "warning" in stderr and any(f"{dpi} dpi" in stderr for dpi in range(108, 123))


def test_a_fault_in_a_back_does_not_stop_a_build_of_fronts(build, kit):
    build(files={"back.yaml": "layers:\n  art: {image: absent.png}"}, status=1)
    assert "warning[missing-file]" in build("--sides", "fronts").stderr
    assert sum(len(page.names) for page in read_pages(kit / "cards.pdf")) == 11
    build("--sides", "fronts", files={"front.yaml": "layers:\n  art: {image: absent.png}"}, status=1)


def test_an_offset_that_takes_backs_out_of_the_printers_reach_says_how_to_make_room(build):
    assert not build("--paper", "letter", "--back-offset", "3,-1").stderr
    stderr = build("--paper", "letter", "--back-offset", "0,4").stderr
    assert "backs-near-edge" in stderr and "--margin 9" in stderr
    assert not build("--paper", "letter", "--back-offset", "0,4", "--margin", "9").stderr


@pytest.mark.skipif(not shutil.which("pdftoppm"), reason="poppler is not installed")
def test_butted_fronts_have_no_gap_when_drawn_without_smoothing(build, kit):
    build(files={"front.yaml": "layers:\n  ground: {fill: black}"})
    command = ["pdftoppm", "-r", "150", "-aaVector", "no", "-gray", "-l", "1", kit / "cards.pdf"]
    page = Image.open(io.BytesIO(subprocess.run(command, capture_output=True, check=True).stdout))
    assert page.crop((100, 120, page.width - 100, page.height - 120)).getextrema() == (0, 0)
