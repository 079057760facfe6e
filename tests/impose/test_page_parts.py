"""An imposed card holds its own part of the page, and looks as it would with the whole."""

import io

import pypdf
import pytest
from card_pdfs import Layout, draw_page, rendered, sheets
from PIL import ImageChops

from pnpress.art.page_parts import PageContent
from pnpress.core.units import MM
from pnpress.impose.pdf import source
from pnpress.scene.model import Box

NINE = list(range(9))


def words_in(path):
    return "".join(word for page in pypdf.PdfReader(path).pages for word in page.extract_text().split())


def as_forms(canvas):
    """Each card is a form with a bleed that a clip cuts off, as imposing programs write them."""
    layout = Layout()
    for number in NINE:
        canvas.beginForm(f"card{number}", -5, -5, 70, 95)
        canvas.setFillGray(0.5 + number / 20)
        canvas.rect(-3, -3, 69, 94, stroke=0, fill=1)
        canvas.setFillGray(0)
        canvas.drawString(5, 40, f"Card {number}")
        canvas.endForm()
        canvas.saveState()
        canvas.translate(*layout.cell(number))
        cut = canvas.beginPath()
        cut.rect(0, 0, *layout.size)
        canvas.clipPath(cut, stroke=0)
        canvas.doForm(f"card{number}")
        canvas.restoreState()
    draw_page(canvas, layout, [])


@pytest.mark.parametrize(("page", "turn"), [(NINE, 0), (NINE, 90), (NINE, 180), (as_forms, 270)])
def test_a_search_finds_each_card_once(impose, out, monkeypatch, page, turn):
    writer = pypdf.PdfWriter(clone_from=io.BytesIO(sheets(Layout(), [page])))
    writer.pages[0].rotate(turn).mediabox.lower_left = (MM, 2 * MM)
    writer.write(file := io.BytesIO())
    impose(file.getvalue())
    assert [words_in(out).count(f"Card{number}") for number in NINE] == [1] * 9
    (parted,) = rendered(out)
    monkeypatch.setattr(source, "_MOST_OF_A_PAGE", 0)
    impose(file.getvalue())
    # With the whole page, a neighbour tinges the pixels on the cut itself.
    assert ImageChops.difference(*rendered(out), parted).convert("L").getextrema()[1] < 48


def test_a_page_that_cannot_be_taken_apart_is_stored_once(impose, out):
    def page(canvas):
        draw_page(canvas, Layout(), NINE)
        canvas.addLiteral("BT 7 Tr 0 Tr ET")

    impose(sheets(Layout(), [page]))
    reader = pypdf.PdfReader(out)
    objects = map(reader.get_object, range(1, reader.trailer["/Size"]))
    assert sum(b"(Card 4)" in each.get_data() for each in objects if hasattr(each, "get_data")) == 1
    assert "Card4" in words_in(out)


@pytest.mark.parametrize(
    ("content", "left"),
    [
        (rb"q 1 0 0 rg 0 0 5 5 re f Q 0 g /Im1 Do", b"0 g"),
        (rb"0 0 5 5 re W n 0 0 m 1 1 l S", b"0 0 5 5 re W n"),
        (rb"0 0 5 5 re W f", b"0 0 5 5 re W f"),
        (rb"BT /F1 9 Tf (a \) (Q) f) Tj [<00ff> 3 (b)] TJ ET", b"BT /F1 9 Tf ET"),
        (rb"BT (a) ' (b) Tj T* (c) Tj ET", b"BT (a) ' (b) Tj T* ET"),
        (rb"q /OC /L1 BDC /Im1 Do Q EMC", b"q /OC /L1 BDC Q EMC"),
        (rb"q /Sh1 sh Q", b"q /Sh1 sh Q"),
    ],
)
def test_what_later_drawing_depends_on_is_kept(content, left):
    far_away = dict.fromkeys(range(len(content)), Box(100, 100, 1, 1))
    assert PageContent(content).within(Box(0, 0, 10, 10), far_away).split() == left.split()


@pytest.mark.parametrize("content", [b"BI /W 1 /H 1 ID x EI", b"BT 7 Tr (a) Tj ET", b"(never closed Tj"])
def test_doubtful_content_is_not_taken_apart(content):
    with pytest.raises(ValueError, match=r"syntax|inline"):
        PageContent(content)
