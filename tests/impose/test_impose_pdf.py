"""`pnpress impose FILE.pdf`, with the sheets read back."""

import io

import pypdf
import pytest
from card_pdfs import Layout, at, colour, draw_page, middles, number_of, rendered, sheets
from PIL import Image
from pypdf.generic import ArrayObject, DictionaryObject, FloatObject, NameObject, RectangleObject

from pnpress.core.units import MM

NINE = list(range(9))
MIRRORED = [2, 1, 0, 5, 4, 3, 8, 7, 6]
BLACK = (0, 0, 0)


def edited(pdf, change):
    writer = pypdf.PdfWriter(clone_from=io.BytesIO(pdf))
    change(writer)
    writer.write(file := io.BytesIO())
    return file.getvalue()


def one_a_page(numbers, size=(63, 88), bleed=0):
    page = (size[0] + 2 * bleed, size[1] + 2 * bleed)
    return sheets(Layout("none", 1, 1, size, 0, (bleed, bleed), page), [[n] for n in numbers])


def test_a_sheet_moves_to_other_paper_as_vectors_and_the_same_every_time(impose, out):
    source = sheets(Layout(), [NINE, [9, 10]])
    said = impose(source, "--paper", "letter").stdout
    assert (
        "Found 11 cards of 63 x 88 mm (euro-poker) on pages 1-2: 3 x 3 to a page, by their crop marks" in said
    )
    assert "Left out 7 empty places" in said
    first, second = rendered(out)
    assert middles(first) == NINE and middles(second) == [9, 10, *[None] * 7]
    # The panel of the middle card is 59 mm wide, in the middle of the page.
    across = [number_of(at(first, 215.9 / 2 + x, 140)) for x in (-30.5, -29, 29, 30.5)]
    assert across == [None, 4, 4, None]
    page = pypdf.PdfReader(out, strict=True).pages[0]
    assert "Card 4" in page.extract_text() and not page.images
    before = out.read_bytes()
    out.unlink()
    impose(source, "--paper", "letter")
    assert out.read_bytes() == before


@pytest.mark.parametrize(
    ("pages", "backs", "expected"),
    [
        ([NINE, [10 + n for n in MIRRORED]], "alternate", [10 + n for n in MIRRORED]),
        ([[10 + n for n in MIRRORED], NINE], "first", [10 + n for n in MIRRORED]),
        ([NINE, NINE, [20] * 9], "last", [20] * 9),
        ([[10 + n for n in MIRRORED], NINE], "before", [10 + n for n in MIRRORED]),
        ([[20] * 9, NINE, [20] * 9, [1]], None, [20] * 9),
        ([NINE, [20] * 9], None, [20] * 9),
    ],
)
def test_backs_land_behind_their_fronts(impose, out, pages, backs, expected):
    result = impose(sheets(Layout(), pages), *["--backs", backs] * bool(backs))
    assert ("taken for backs" in result.stderr) == (backs is None)
    assert [middles(page) for page in rendered(out)[:2]] == [NINE, expected]


def test_pages_that_differ_by_one_small_figure_are_not_taken_for_backs(impose):
    def figures(canvas):
        canvas.setFont("Helvetica", 4)
        for index in range(2):
            canvas.drawString(40 + 63 * index, 60, "47"[index])
        draw_page(canvas, Layout(), [])

    assert "No page is taken for backs" in impose(sheets(Layout(), [[1, 2], figures])).stdout


def test_the_backs_of_a_deck_of_few_designs_are_the_side_with_fewer(impose, out):
    impose(one_a_page([20, 1, 20, 1, 20, 2, 20, 2]))
    assert [middles(page)[:3] for page in rendered(out)] == [[1, 1, 2], [20] * 3]
    assert "No page is taken for backs" in impose(one_a_page([1, 2, 1, 2])).stdout


def test_the_room_between_marked_cards_is_their_bleed(impose, out):
    layout = Layout(columns=2, rows=2, gap=6, origin=(30, 30))

    def bled(canvas):
        for index, (x, y) in enumerate(map(layout.cell, range(4))):
            canvas.setFillColorRGB(*(level / 255 for level in colour(40 + index)))
            canvas.rect(x - 3, y - 3, 69, 94, stroke=0, fill=1)
        draw_page(canvas, layout, range(4))

    said = impose(sheets(layout, [bled]), "--bleed", "3", "--paper", "160x110mm").stdout
    assert "4 cards of 63 x 88 mm (euro-poker) with 3 mm of bleed" in said
    assert [number_of(at(rendered(out)[0], x, 50)) for x in (45, 79, 81, 115)] == [0, 40, 41, 1]


def test_backs_without_marks_borrow_the_grid_of_their_fronts(impose, out):
    layout = Layout(origin=(6, 16.5))
    behind = layout._replace(style="bare", origin=(15, 16.5))
    source = sheets(layout, [NINE, lambda canvas: draw_page(canvas, behind, range(10, 19))])
    assert "page 2" in impose(source, status=1).stderr
    impose(source, "--backs", "alternate")
    assert middles(rendered(out)[1]) == list(range(10, 19))


def test_its_own_sheets_can_be_imposed_again_for_the_other_flip_edge(impose, out):
    impose(sheets(Layout(), [NINE, range(10, 19)]), "--backs", "alternate", "--flip", "short")
    turned = rendered(out)[1]
    assert middles(turned) == list(range(18, 9, -1)) and at(turned, 105, 148.5 + 38) == BLACK
    impose(out.read_bytes(), "--back-offset", "2,0")
    back = rendered(out)[1]
    assert middles(back) == list(range(10, 19))
    assert at(back, 108, 148.5 - 38) == BLACK != at(back, 104, 148.5 - 38)


def test_one_card_a_page_loses_its_bleed(impose, out):
    said = impose(one_a_page(NINE, bleed=3)).stdout
    assert "9 cards of 63 x 88 mm (euro-poker) with 3 mm of bleed on pages 1-9: one to a page" in said
    assert middles(rendered(out)[0]) == NINE


def test_a_trim_box_is_believed(impose):
    def trim(writer):
        writer.pages[0].trimbox = RectangleObject([side * MM for side in (9, 9, 59, 79)])

    said = impose(edited(one_a_page([1], (50, 70), 9), trim)).stdout
    assert "1 card of 50 x 70 mm on page 1: one to a page, inside its trim box" in said


def test_a_size_or_a_bleed_settles_an_odd_page_and_a_wrong_one_is_refused(impose):
    source = one_a_page([1], (50, 70), 2)
    assert "54 x 74 mm on" in impose(source).stdout
    for flags in (("--size", "50x70"), ("--has-bleed", "2")):
        assert "50 x 70 mm with 2 mm of bleed" in impose(source, *flags).stdout
    assert "never scaled" in impose(source, "--size", "poker", status=1).stderr


def test_a_plain_edge_is_carried_into_the_bleed_and_a_picture_is_mirrored(impose, out):
    def halves(canvas):
        draw_page(canvas, Layout("pictures", 1, 2, (63, 44), origin=(0, 0)), [2, 3])

    plain = Layout("pictures", 1, 1, origin=(0, 0), page=(63, 88))
    impose(sheets(plain, [[1], halves]), "--bleed", "3", "--paper", "160x110mm")
    (page,) = rendered(out)
    assert [number_of(at(page, x, y)) for x, y in [(12, 50), (82, 30), (82, 80), (115, 101)]] == [1, 2, 3, 3]


def test_unsure_pages_are_refused_and_flags_settle_them(impose, out):
    rules = sheets(Layout(), [lambda canvas: canvas.drawString(20, 40, "How to play"), NINE])
    assert "--pages 2" in impose(rules, status=1).stderr and not out.exists()
    impose(rules, "--pages", "2")
    before, bare = out.read_bytes(), sheets(Layout("bare", gap=2, origin=(5, 8)), [NINE])
    assert "--grid" in impose(bare, status=1).stderr and out.read_bytes() == before
    impose(bare, "--grid", "3x3", "--size", "63x88", "--gap", "2", "--origin", "5,8")
    assert middles(rendered(out)[0]) == NINE


def test_ink_beside_the_cards_is_a_warning(impose):
    def noted(canvas):
        draw_page(canvas, Layout("outlines"), range(6))
        canvas.rect(50, 240, 8, 8, fill=1)

    assert "ink outside the cards on page 1" in impose(sheets(Layout(), [noted])).stderr


def test_a_picture_gives_every_card_a_back_and_a_fold_takes_it(impose, out, tmp_path):
    Image.new("RGB", (744, 1039), colour(30)).save(tmp_path / "back.png")
    impose(one_a_page([1]), "--back", tmp_path / "back.png", "--sides", "fold")
    (page,) = rendered(out)
    assert {number_of(pixel) for count, pixel in page.getcolors(9999) if count > 9999} == {None, 1, 30}


def test_a_hidden_layer_stays_hidden_and_a_stamp_is_printed(impose, out):
    def change(writer):
        page, name = writer.pages[0], NameObject
        layer = writer._add_object(DictionaryObject({name("/Type"): name("/OCG")}))
        off = DictionaryObject({name("/OFF"): ArrayObject([layer])})
        writer.root_object[name("/OCProperties")] = DictionaryObject(
            {name("/OCGs"): ArrayObject([layer]), name("/D"): off}
        )
        page["/Resources"][name("/Properties")] = DictionaryObject({name("/L"): layer})
        contents = page.get_contents()
        contents.set_data(b"q " + contents.get_data() + b" Q /OC /L BDC 0 g 0 0 200 300 re f EMC")
        page.replace_contents(contents)
        look = pypdf.generic.DecodedStreamObject()
        look.set_data(b"0 g 0 0 20 20 re f")
        look.update({name("/Subtype"): name("/Form"), name("/BBox"): RectangleObject([0, 0, 20, 20])})
        stamp = {"/Subtype": name("/Stamp"), "/F": pypdf.generic.NumberObject(4)}
        stamp |= {"/Rect": RectangleObject([79, 60, 99, 80])}
        stamp |= {"/AP": DictionaryObject({name("/N"): writer._add_object(look)})}
        writer.add_annotation(0, DictionaryObject({name(key): value for key, value in stamp.items()}))

    impose(edited(one_a_page([5]), change))
    page = rendered(out)[0]
    assert middles(page)[0] == 5 and at(page, 42, 16.5 + 88 - 70 / MM) == BLACK


def own_unit(writer):
    writer.pages[0][NameObject("/UserUnit")] = FloatObject(2)


@pytest.mark.parametrize(
    ("change", "words"),
    [
        (lambda writer: writer.encrypt("secret"), "password"),
        (lambda writer: writer.encrypt("", "owner", permissions_flag=0xFFFFF0C0), "forbids printing"),
        (own_unit, "unit of length"),
    ],
)
def test_a_pdf_that_cannot_be_used_is_refused(impose, change, words):
    assert words in impose(edited(one_a_page([1]), change), status=1).stderr


def test_an_encrypted_pdf_that_may_be_printed_is_read(impose, out):
    impose(edited(one_a_page([1]), lambda writer: writer.encrypt("", "owner")))
    assert middles(rendered(out)[0])[0] == 1


@pytest.mark.parametrize(
    "flags",
    ["--pages 3", "--pages 2-1", "--grid 9x9 --size poker", "--gap 2", "--backs alternate", "--size huge"],
)
def test_flags_that_do_not_suit_are_refused(impose, out, flags):
    impose(sheets(Layout(), [NINE]), *flags.split(), status=2)
    assert not out.parent.exists()


def test_the_source_is_never_overwritten(impose, out):
    out.parent.mkdir()
    out.write_bytes(source := one_a_page([1]))
    assert "overwrites-input" in impose(out, status=2).stderr and out.read_bytes() == source
