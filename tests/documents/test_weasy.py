"""Each use of WeasyPrint's internals. The tests of pages, rulebooks and text cover those that move boxes."""

import io
import re
from pathlib import Path

import pypdf
import pypdfium2
import pytest
from PIL import ImageChops, ImageFilter

import pnpress
from pnpress.documents.weasy import lettering
from pnpress.text.typefaces import Typefaces


def flowing(content, settings=""):
    template = '{% extends "base.html" %}{% block flow %}' + content + "{% endblock %}"
    return {"settings": f"template: t.html\ncolumns: 1\n{settings}", "files": {"t.html": template}}


def picture_of(made):
    return pypdfium2.PdfDocument(made.pdf)[0].render(scale=2).to_pil().convert("RGB")


def test_only_the_weasy_package_reaches_into_weasyprint():
    top = Path(pnpress.__file__).parent
    users = [
        path for path in top.rglob("*.py") if re.search(r"(from|import) weasyprint", path.read_text("utf-8"))
    ]
    assert {path.parent.name for path in users if path.name != "pango.py"} == {"weasy"}


def test_a_run_that_fills_its_line_but_for_its_last_space_is_not_broken_after_one_word(make, pages):
    # The three words take 18.9 mm, and 19.5 mm with the space after them.
    (page,) = pages(
        make(**flowing('<p style="width: 19.2mm">one two three <b>four</b></p>', "type-size: 9pt"))
    )
    assert "\none two three\nfour\n" in page.extract_text()


def test_a_run_that_is_too_long_even_without_its_last_space_is_still_broken(make, pages):
    (page,) = pages(make(**flowing('<p style="width: 12mm">one thirteen <b>four</b></p>', "type-size: 9pt")))
    assert "\none\nthirteen\nfour\n" in page.extract_text()


def test_the_machines_fonts_are_never_used(make, pages):
    (page,) = pages(make(**flowing('<p style="font-family: DejaVu Sans, Liberation Serif, serif">Hello</p>')))
    assert all("Barlow" in char["fontname"] for char in page.chars)


def test_the_default_styles_are_ours_and_not_a_browsers(make, pages):
    (page,) = pages(make(**flowing('<p><a href="x">Z</a></p><p>Q</p>')))
    link, plain = (next(char for char in page.chars if char["text"] == mark) for mark in "ZQ")
    assert link["non_stroking_color"] == plain["non_stroking_color"]


def test_copies_and_icons_are_stored_once_with_no_tags_or_transparency_groups(make):
    made = make("{coin} {coin} Hi", "format: card\ncopies: 3")
    forms = [
        form.get_object()
        for form in pypdf.PdfReader(io.BytesIO(made.pdf)).pages[0]["/Resources"]["/XObject"].values()
    ]
    assert len(forms) == 2
    assert not any("/Group" in form or b"MCID" in form.get_data() for form in forms)


def test_an_icon_is_drawn_in_every_copy(make):
    def blue(copies):
        colours = picture_of(make("{coin:sea}", f"format: card\ncopies: {copies}")).getcolors(1 << 24)
        return sum(count for count, colour in colours if colour == (0, 0, 255))

    assert blue(3) == pytest.approx(3 * blue(1), rel=0.2) and blue(1) > 50


def test_art_with_see_through_groups_keeps_them(make):
    art = """<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><path fill="#fff" d="M0 0H9V9H0Z"/>
        <g opacity="0.2"><path fill="#00f" d="M0 0H6V9H0Z"/><path fill="#00f" d="M3 0H9V9H3Z"/></g></svg>"""
    colours = picture_of(make("![A](a.svg)", "format: card\ncopies: 1", {"a.svg": art})).getcolors(1 << 24)
    assert sum(count for count, colour in colours if colour == (204, 204, 255)) > 80_000


def test_a_turned_block_turns_about_its_place_on_the_page(make, pages):
    turned = '<p>A</p><p style="transform: rotate(180deg); text-align: center">Z</p>'
    (page,) = pages(make(**flowing(turned)))
    first, second = (next(c for c in page.chars if c["text"] == mark and c["size"] < 11) for mark in "AZ")
    assert second["matrix"][0] < 0 < second["top"] - first["top"] < 30


def test_boxes_side_by_side_end_level(make, pages):
    (page,) = pages(make("::: row\n::: box\nQ\n:::\n::: box\nZ\n\nZ\n\nZ\n:::\n:::", low_ink=True))
    frames = [shape for shape in page.curves if shape["width"] > 50]
    assert len({round(shape["x0"] / 50) for shape in frames}) == 2
    assert max(shape["bottom"] for shape in frames) - min(shape["bottom"] for shape in frames) < 1


def test_the_bar_beside_a_split_quotation_goes_with_its_lines(make, pages):
    words = " ".join(["word"] * 120)
    made = make(
        f"> {words}",
        "size: 190x150mm\ncolumns: 2\ntype-size: 24pt\nmin-type-size: 24pt\nstyles: [a.css]",
        {"a.css": "blockquote { border-color: #0000ff }"},
    )
    page = pages(made)[1]
    lines = page.search("word")
    blue = page.to_image(resolution=72).original.convert("RGB").split()
    bar = ImageChops.subtract(blue[2], blue[0]).point(lambda level: 255 * (level > 200)).getbbox()
    assert (bar[1], bar[3]) == pytest.approx((lines[0]["top"], max(line["bottom"] for line in lines)), abs=8)


def test_a_background_follows_its_words_when_they_change_places(make, pages):
    (page,) = pages(make(**flowing('<p>A אבג <span style="background: #0000ff">ד</span> and so on</p>')))
    (mark,) = [box for box in page.rects if box["non_stroking_color"] == (0, 0, 1)]
    assert mark["x0"] == pytest.approx(next(c["x0"] for c in page.chars if c["text"] == "ד"), abs=0.1)


def test_a_positioned_box_is_checked_for_overflow(errors):
    spilt = '<div style="position: absolute; top: 0; width: 9mm; height: 3mm">Spilt words here</div>'
    page = (
        '{% extends "base.html" %}{% block pages %}{% call page() %}' + spilt + "{% endcall %}{% endblock %}"
    )
    found = errors(settings="template: t.html\ntype-size: 8pt", files={"t.html": page})
    assert {finding.rule for finding in found} == {"document-overflow"}


@pytest.mark.skipif(not Typefaces().has("札"), reason="needs a font for Japanese")
def test_bold_ideographs_are_thicker(make):
    def ink(rules):
        return sum(
            picture_of(make(rules, "format: card\ncopies: 1"))
            .crop((400, 660, 800, 1000))
            .convert("L")
            .histogram()[:100]
        )

    blank = ink("&nbsp;")
    assert ink("**山札**") - blank > 1.2 * (ink("山札") - blank) > 0


def test_without_harfbuzz_subset_there_is_no_warning(make, monkeypatch, texts):
    from weasyprint.pdf import fonts

    monkeypatch.setattr(fonts, "harfbuzz_subset", None)
    made = make("Subset by **fontTools**.")
    assert made.findings == () and "Subset by fontTools." in texts(made)[0]


def test_the_versions_that_key_the_cache_are_those_that_weasyprint_loads():
    from pnpress.documents.pango import library_versions
    from pnpress.documents.weasy.fonts import loaded_versions

    assert library_versions()[:2] == loaded_versions()[:2]


@pytest.mark.parametrize(
    "words", ["تنين بيت ثم نقاط ضرر ذهب", "दो कार्ड खींचें द्वितीय क्षति", "จั่ว น้ำ ผู้เล่น", "Burn 🔥 🇩🇪"]
)
def test_a_search_finds_each_word_whatever_its_script(make, pages, words):
    chars = pages(make(words))[0].chars
    found = "".join(char["text"] for char in chars)
    assert [word for word in words.split() if word not in found and word[::-1] not in found] == []


def test_joined_text_is_drawn_just_where_weasyprint_would_draw_it(make, monkeypatch):
    def pixels(note):
        words = f"## تَنِّين النار\n\nשְׁלוֹף **2** HP, द्वितीय क्षति จั่วน้ำผู้เล่น\n\n::page\n{note}"
        page = pypdfium2.PdfDocument(make(words).pdf)[0]
        return page.render(scale=3).to_pil().convert("L").filter(ImageFilter.GaussianBlur(2))

    ours = pixels("One")
    monkeypatch.setattr(lettering, "_runs", lambda *_: [])
    assert ImageChops.difference(ours, pixels("Two")).getextrema()[1] < 60
