"""Fitting text to pages, and pages to paper."""

import io
import itertools
import subprocess
import sys
from collections import Counter

import pypdf
import pytest
from hypothesis import given
from hypothesis import strategies as st

from pnpress.core.findings import CannotRunError
from pnpress.core.units import MM
from pnpress.documents import pango
from pnpress.documents.columns import Block, flow_blocks
from pnpress.documents.options import DocumentOptions


def sections(count):
    return "".join(f"## Heading{n}\n\nBody{n} {'lorem ipsum dolor ' * 12}\n\n" for n in range(count))


def body_size(page):
    return Counter(round(char["size"], 1) for char in page.chars).most_common(1)[0][0]


def test_columns_are_balanced_and_headings_stay_with_their_text(make, pages):
    (page,) = pages(make(sections(10)))
    words = {word["text"].lower(): word for word in page.extract_words()}
    assert all(words[f"heading{n}"]["x0"] == pytest.approx(words[f"body{n}"]["x0"]) for n in range(10))
    assert [words[f"heading{n}"]["x0"] > page.width / 2 for n in range(10)] == [False] * 5 + [True] * 5


def test_type_shrinks_to_fit_the_declared_pages_and_past_the_floor_is_an_error(make, errors, pages):
    (page,) = pages(make(sections(8), "format: quarter\npages: 1\nmin-type-size: 6pt"))
    assert 6 <= body_size(page) < 10
    assert "Body7" in page.extract_text()
    (finding,) = errors(sections(14), "format: quarter\npages: 1")
    assert (finding.rule, finding.file.name) == ("document-overflow", "game.yaml")
    assert "at 8 pt" in finding.message


def test_a_document_with_no_page_count_takes_what_it_needs(make, texts):
    text = " ".join(texts(make(sections(12), "format: quarter")))
    assert all(f"Body{n} " in text for n in range(12))
    assert "1/4" in text and "4/4" in text


@pytest.mark.parametrize(
    "content",
    [
        '<div style="height: 5mm; width: 20mm">{{ "Spilt words " * 9 }}</div>',
        '<div style="height: 5mm; width: 20mm; overflow: hidden">{{ "Spilt words " * 9 }}</div>',
        '<p style="white-space: nowrap">{{ "Spilt words " * 40 }}</p>',
        '<p style="margin-top: 400mm">Spilt words</p>',
    ],
)
def test_text_that_leaves_its_box_or_page_is_an_error(errors, content):
    template = '{% extends "base.html" %}{% block pages %}{% call page() %}' + content
    files = {"t.html": template + "{% endcall %}{% endblock %}"}
    found = errors(settings="template: t.html\ntype-size: 8pt", files=files)
    assert {finding.rule for finding in found} == {"document-overflow"}
    assert "Spilt" in found[0].message or "words" in found[0].message


@pytest.mark.parametrize(("flip", "upright"), [("long", True), ("short", False)])
def test_card_summaries_come_one_a_player_with_backs_behind_fronts(make, pages, flip, upright):
    made = make("Q\n::page\nZ", "format: card\ndouble-sided: true", players=4, flip=flip)
    front, back = pages(made)
    assert (made.file.sheets, made.file.double_sided, made.file.stock) == (1, True, "card")
    fronts, backs = (
        [c for c in page.chars if c["text"] == mark] for page, mark in ((front, "Q"), (back, "Z"))
    )
    assert len(fronts) == len(backs) == 4
    assert fronts[1]["x0"] - fronts[0]["x0"] == pytest.approx(63.5 * MM, abs=0.05)
    assert all((char["matrix"][0] > 0) == upright for char in backs)
    # The fourth card is alone on its row, at the left.
    assert (backs[3]["x0"] > back.width / 2) == upright
    assert (backs[3]["top"] > back.height / 2) == upright


def test_small_paper_scales_a_full_page_and_says_so(make, pages):
    made = make("Hello", paper_width=148 * MM, paper_height=210 * MM)
    assert [finding.rule for finding in made.findings] == ["document-scaled"]
    (page,) = pages(made)
    assert all(char["x0"] >= 5 * MM and char["x1"] <= 143 * MM for char in page.chars)


def test_pdfs_are_tagged_titled_repeatable_and_use_only_our_fonts(make):
    rules = "# Rules\n\n**Pay** {coin}\n::table tides\n"
    made = make(rules, "title: Quick rules")
    pdf = pypdf.PdfReader(io.BytesIO(made.pdf))
    assert pdf.metadata.title == "Harbour: Quick rules"
    assert pdf.root_object["/Lang"] == "en-GB"
    assert pdf.root_object["/MarkInfo"]["/Marked"]

    def tags(element):
        kids = [kid.get_object() for kid in element["/K"]]
        return [element["/S"], *(tag for kid in kids if isinstance(kid, dict) for tag in tags(kid))]

    assert {"/H1", "/P", "/Table", "/Figure"} <= set(tags(pdf.root_object["/StructTreeRoot"]["/K"][0]))
    fonts = [font.get_object()["/BaseFont"] for font in pdf.pages[0]["/Resources"]["/Font"].values()]
    assert len(fonts) == 3 and all("Barlow" in name for name in fonts)
    assert make(rules, "title: Quick rules").pdf == made.pdf


def test_a_look_and_the_options_need_no_weasyprint(harbour):
    folder = harbour("::cards goods/cod").folder.root
    code = (
        "import sys, pnpress.documents.pango; from pnpress.documents import maker, options;"
        "from pnpress.game.loader import load_game;"
        "maker.document_look(load_game(sys.argv[1]), 'aid', options.DocumentOptions());"
        "sys.exit('weasyprint' in sys.modules)"
    )
    assert subprocess.run([sys.executable, "-c", code, folder], check=False).returncode == 0


@pytest.mark.parametrize(("system", "line"), [("darwin", "brew install pango"), ("win32", "Miniforge")])
def test_without_pango_the_install_line_suits_the_system(harbour, monkeypatch, system, line):
    from pnpress.documents.maker import make_document

    game = harbour("Never set, and so not in the cache.")
    monkeypatch.setitem(sys.modules, "weasyprint", None)
    monkeypatch.setenv("DYLD_FALLBACK_LIBRARY_PATH", "")
    monkeypatch.setattr(pango.sys, "platform", system)
    with pytest.raises(CannotRunError) as stopped:
        make_document(game, "aid", DocumentOptions())
    assert line in stopped.value.findings[0].hint


def test_a_wide_heading_goes_over_the_page_with_its_columns():
    flow = flow_blocks(
        [Block(80, wide=True), Block(10, 2, wide=True, leads_on=True), Block(30, 2)], [100], 2, 3
    )
    assert [spot.frame for spot in flow.spots] == [0, 1, 1]


blocks = st.builds(
    Block,
    height=st.floats(1, 100),
    gap=st.floats(0, 10),
    wide=st.sampled_from([False] * 5 + [True]),
    starts_section=st.booleans(),
    leads_on=st.just(False),
    header=st.sampled_from([0, 0, 12]),
    break_before=st.sampled_from([None] * 8 + ["column", "page"]),
)


@given(st.lists(blocks, max_size=30), st.integers(1, 4))
def test_blocks_flow_in_order_inside_their_frames_and_never_overlap(given_blocks, columns):
    flow = flow_blocks(given_blocks, [200], columns, 3)
    placed = list(zip(given_blocks, flow.spots, strict=True))
    assert not flow.too_tall
    assert all(
        spot.y >= 0 and spot.y + block.height <= 200.1 and spot.column < columns for block, spot in placed
    )
    for (first, here), (second, there) in itertools.combinations(placed, 2):
        assert here.frame <= there.frame
        if here.frame == there.frame and (here.column == there.column or first.wide or second.wide):
            assert here.y + first.height <= there.y + 1e-6
