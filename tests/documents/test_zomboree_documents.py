"""Zomboree's documents, as printed."""

import functools

import pypdfium2
import pytest
from PIL import ImageStat
from pypdfium2.raw import FPDF_PAGEOBJ_PATH, FPDF_PAGEOBJ_TEXT

from pnpress.core.units import MM
from pnpress.documents.maker import make_document
from pnpress.documents.options import DocumentOptions
from pnpress.game.loader import load_game

SHEETS = {
    "how-to-play": 2,
    "reference": 1,
    "turn-summary": 2,
    "day-track": 2,
    "scenarios": 1,
    "certificates": 6,
    "guide": 1,
}


@functools.cache
def made(name, low_ink=False):
    """Full ink is set on A4 and low ink on Letter, so that two builds cover both."""
    paper = {"paper_width": 612, "paper_height": 792} if low_ink else {}
    return make_document(load_game("zomboree"), name, DocumentOptions(low_ink=low_ink, **paper))


def ink(document):
    """In pages' worth of solid cyan, magenta and yellow."""
    images = [page.render(scale=0.7).to_pil().convert("RGB") for page in pypdfium2.PdfDocument(document.pdf)]
    return sum((255 * 3 - sum(ImageStat.Stat(image).mean)) * image.width * image.height for image in images)


@pytest.mark.parametrize("name", SHEETS)
def test_each_fits_its_sheets_cleanly_and_low_ink_takes_two_fifths_at_most(name):
    full, low = made(name), made(name, low_ink=True)
    assert (full.findings, low.findings) == ((), ())
    assert full.file.sheets == low.file.sheets == SHEETS[name]
    assert ink(low) <= 0.4 * ink(full)


@pytest.mark.parametrize("low_ink", [False, True])
def test_nothing_on_the_reference_is_under_8_pt(low_ink):
    pdf = pypdfium2.PdfDocument(made("reference", low_ink).pdf)
    runs = [run for page in pdf for run in page.get_objects([FPDF_PAGEOBJ_TEXT], max_depth=1)]
    assert 7.99 <= min(run.get_font_size() * run.get_matrix().a for run in runs) < 9


@pytest.mark.parametrize("low_ink", [False, True])
def test_the_day_track_has_seven_spaces_that_cards_fit(texts, low_ink):
    track, spaces = made("day-track", low_ink), set()
    for number, page in enumerate(pypdfium2.PdfDocument(track.pdf)):
        for shape in page.get_objects([FPDF_PAGEOBJ_PATH], max_depth=1):
            left, bottom, right, top = shape.get_bounds()
            if (right - left, top - bottom) == pytest.approx((63.5 * MM, 88.9 * MM), abs=0.1):
                spaces.add((number, round(left)))
    assert len(spaces) == 7
    text = " ".join(texts(track))
    assert (
        text.index("SUNDAY") < text.index("PLAY IT FACE DOWN") < text.index("MONDAY") < text.index("SATURDAY")
    )


def test_a_whole_table_of_winners_fits_the_certificate(texts, tmp_path):
    names = [f"Alexandra {letter}" for letter in "ABCDEFGHIJKLMN"]
    rows = "".join(f"{name},All I got was a bloody T-shirt\n" for name in names)
    (results := tmp_path / "night.csv").write_text("player,award\n" + rows)
    options = DocumentOptions(paper_width=612, paper_height=792, results=results)
    listing, *certificates = texts(make_document(load_game("zomboree"), "certificates", options))
    assert ", ".join(names) in listing
    assert all(name in " ".join(certificates) for name in names)


def test_the_kit_owns_up_and_prints_its_errata(texts):
    for name in ("how-to-play", "reference", "guide"):
        text = " ".join(texts(made(name)))
        assert "unofficial" in text and "not playtested" in text
    errata = texts(made("how-to-play"))[-1]
    assert all(point.topic in errata for point in load_game("zomboree").spec.errata)


def test_the_documents_leave_room_for_a_kit_of_35_sheets():
    cards_and_tokens = 20
    assert (
        cards_and_tokens + sum(made(name).file.sheets for name in load_game("zomboree").spec.documents) <= 35
    )


def test_the_rules_say_that_a_card_beats_a_sheet_and_what_a_stray_is(texts):
    for name in ("how-to-play", "reference"):
        text = " ".join(texts(made(name)))
        assert "the card wins" in text
        assert "stray" in text.lower()
