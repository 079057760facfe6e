"""Booklets, their contents and bookmarks, and text that breaks between columns."""

import io
import re

import pdfplumber
import pypdf
import pytest

from pnpress.core.units import MM

CHAPTERS = "Fog is coming. See [the end](#part-4).\n\n" + "".join(
    f"# Part {n}\n\nWords{n}.\n\n## Detail {n}\n\nMore.\n\n" + "::page\n" * (n < 4) for n in range(1, 5)
)


@pytest.fixture(scope="module")
def kit(run, tmp_path_factory):
    folder = tmp_path_factory.mktemp("book")
    (folder / "rules.md").write_text(CHAPTERS)
    (folder / "game.yaml").write_text(
        "format: 1\ntitle: Harbour\nplayers: 2..5\ncredits: By the crew.\n"
        "documents:\n  rules: {source: rules.md, booklet: true}\n  guide: {template: guide}\n"
    )
    result = run("build", folder, "-o", folder / "kit", "--flip", "short")
    assert (result.exit_code, result.stderr) == (0, "")
    return folder / "kit"


def words(page):
    return " ".join(page.extract_text().split())


def test_a_rulebook_has_covers_true_page_numbers_and_a_multiple_of_four_pages(kit):
    pages = pdfplumber.open(kit / "rules.pdf").pages
    assert [(round(page.width / MM, 1), round(page.height / MM)) for page in pages] == [(148.5, 210)] * 8
    cover, contents, *parts, notes, back = map(words, pages)
    assert "HARBOUR" in cover and "2–5 PLAYERS" in cover and "By the crew." in back
    assert "Fog is coming. See the end (page 6)." in contents and notes.startswith("NOTES")
    for number, part in enumerate(parts, 1):
        assert f"PART {number} {number + 2} Detail {number} {number + 2}" in contents
        assert f"Words{number}." in part and str(number + 2) in part.partition("More.")[2]


def test_bookmarks_and_the_contents_lead_to_their_pages(kit):
    pdf = pypdf.PdfReader(kit / "rules.pdf")
    parts, details = pdf.outline[::2], [inner for (inner,) in pdf.outline[1::2]]
    assert [(mark.title, pdf.get_destination_page_number(mark)) for mark in (*parts, *details)] == [
        (f"{kind} {n}", n + 1) for kind in ("Part", "Detail") for n in range(1, 5)
    ]
    targets = [link.get_object()["/Dest"][0].get_object() for link in pdf.pages[1]["/Annots"]]
    assert [pdf.pages.index(page) + 1 for page in targets] == [3, 3, 4, 4, 5, 5, 6, 6, 6]


def test_the_booklet_pairs_its_pages_for_folding_inside_the_printers_margin(kit):
    reading = [words(page) for page in pdfplumber.open(kit / "rules.pdf").pages]
    sides = pdfplumber.open(kit / "rules-booklet.pdf").pages
    order = [
        reading.index(words(side.crop((left, 0, left + side.width / 2, side.height)))) + 1
        for side in sides
        for left in (0, side.width / 2)
    ]
    assert order == [8, 1, 2, 7, 6, 3, 4, 5]
    ink = sides[0].to_image(resolution=72).original.convert("L").point(lambda grey: grey < 250).getbbox()
    assert min(*ink[:2], sides[0].width - ink[2], sides[0].height - ink[3]) > 4.5 * MM


def test_the_guide_counts_only_the_file_to_print(kit):
    guide = words(pdfplumber.open(kit / "guide.pdf").pages[0])
    assert "rules-booklet.pdf Rules 2 Both" in guide and "rules.pdf" not in guide


@pytest.mark.parametrize(
    ("rules", "settings", "says"),
    [
        ("# Sailing\n\n[Go](#salling)", "booklet: true", "`sailing`"),
        ("Hi", "booklet: true\npages: 6", "4, 8, 12"),
        ("Hi", "cover: map.svg", "`template: rulebook`"),
    ],
)
def test_a_slip_in_a_rulebook_is_explained(errors, rules, settings, says):
    (finding,) = errors(rules, settings)
    assert says in finding.hint


def columns_of(made):
    pages = pdfplumber.open(io.BytesIO(made.pdf)).pages
    return [
        page.crop((left, 0, left + page.width / 2, page.height))
        for page in pages
        for left in (0, page.width / 2)
    ]


NARROW = "size: 190x150mm\ncolumns: 2\ntype-size: 24pt\nmin-type-size: 24pt"


def test_a_paragraph_too_long_for_a_column_carries_on_in_the_next(make):
    columns = columns_of(make(" ".join(f"w{n}" for n in range(170)), NARROW))
    lines = [[line for line in column.extract_text().splitlines() if "w" in line] for column in columns]
    assert re.findall(r"w(\d+)", str(lines)) == [str(n) for n in range(170)]
    assert len(lines) == 4 and min(map(len, lines)) >= 2


@pytest.mark.parametrize("block", ["{}", "::: wide\n{}:::"])
def test_a_long_table_repeats_its_headings_and_its_stripes_follow_its_rows(make, block):
    table = "| Roll |\n|---|\n" + "".join(f"| r{n} |\n" for n in range(24))
    columns = [column for column in columns_of(make(block.format(table), NARROW)) if "r" in words(column)]
    rows = [re.findall(r"Roll|r\d+", words(column)) for column in columns]
    assert len(rows) > 2 and all(row[0] == "Roll" and len(row) > 2 for row in rows)
    assert [cell for row in rows for cell in row[1:]] == [f"r{n}" for n in range(24)]
    for column in columns:
        tops = [word["top"] for word in column.extract_words() if re.fullmatch(r"Roll|r\d+", word["text"])]
        steps = [below - above for above, below in zip(tops, tops[1:], strict=False)]  # noqa: RUF007
        assert steps == pytest.approx([steps[0]] * len(steps), abs=0.01)
        stripes = [box for box in column.rects if box["height"] == pytest.approx(steps[0], abs=0.1)]
        assert all(any(box["top"] < top + 10 < box["bottom"] for box in stripes) for top in tops)


def test_a_sheet_that_fits_keeps_its_paragraphs_whole(make):
    left, right = columns_of(make(" ".join(f"w{n}" for n in range(30)), NARROW))
    assert "w29" in words(left) and "w" not in words(right)


def test_a_piece_that_is_wider_than_a_booklets_page_is_shrunk_to_it(make, errors):
    rules = "# Parts\n\n::cards goods/cod width=140mm"
    assert errors(rules, "booklet: true") == []
    assert "the picture “Cod” sticks out" in errors(rules, "size: 100x250mm")[0].message


def test_the_text_keeps_clear_of_the_page_number_on_a_tiny_page(run, write_game, tmp_path):
    rules = "{source: rules.md, booklet: true, type-size: 11pt}"
    settings = f"format: 1\ntitle: Harbour\ndocuments:\n  rules: {rules}\n"
    game = write_game({"game.yaml": settings, "rules.md": "# Part\n\n" + "Row the boat. " * 200})
    run("build", game, "-o", tmp_path / "kit", "--paper", "a6")
    chars = pdfplumber.open(tmp_path / "kit" / "rules.pdf").pages[3].chars
    number = max((char for char in chars if char["text"] == "4"), key=lambda char: char["top"])
    last_line = max(char["bottom"] for char in chars if char["text"] == "w" and char["top"] < number["top"])
    assert (number["top"] - last_line) / MM > 3
