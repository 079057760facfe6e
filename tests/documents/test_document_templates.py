"""The bundled templates, and the sandbox that a game's own run in."""

import io

import pypdf
import pytest

from pnpress.core.units import MM
from pnpress.documents.options import KitFile

AWARDS = """
    template: certificates
    awards:
      - {award: Old Salt, blurb: For the biggest catch.}
      - {award: Still Afloat, most: players - 1, recipients: Every boat}
"""


def on_a_page(content):
    blocks = "{% block pages %}{% call page() %}\n" + content + "{% endcall %}{% endblock %}"
    return {"settings": "template: t.html", "files": {"t.html": '{% extends "base.html" %}\n' + blocks}}


def test_certificates_and_ballots_follow_the_player_count(make, texts):
    listing, *rest = texts(make(settings=AWARDS, players=4))
    assert "Old Salt" in listing and "Every boat" in listing
    printed = " ".join(rest)
    assert [printed.count(words) for words in ("OLD SALT", "STILL AFLOAT", "BALLOT")] == [1, 3, 4]


def test_results_fill_certificates_in_and_name_the_winners(make, texts, tmp_path):
    (results := tmp_path / "night.csv").write_text(
        "Award;Player\nold salt;Ann <b>\nStill Afloat;ann <b>\nStill Afloat;Bo\n"
    )
    listing, certificates = texts(make(settings=AWARDS, results=results))
    assert "Most awards: Ann <b>, with 2" in listing
    assert (certificates.count("Ann <b>"), certificates.count("Bo"), certificates.count("BALLOT")) == (
        2,
        1,
        0,
    )


@pytest.mark.parametrize(
    ("table", "line", "words"),
    [
        ("player,award\nAnn,Old Slat\n", 2, "Old Salt"),
        ("player,award\nAnn,Old Salt\nBo,Old Salt\n", 3, "one too many"),
        ("player,award\n,Old Salt\n", 2, "no player"),
        ("name,prize\nAnn,Old Salt\n", None, "player,award"),
    ],
)
def test_bad_results_name_their_row(errors, tmp_path, table, line, words):
    (results := tmp_path / "night.csv").write_text(table)
    (finding,) = errors(settings=AWARDS, results=results)
    assert (finding.rule, finding.file, finding.line) == ("bad-results", results, line)
    assert words in f"{finding.message} {finding.hint}"


def test_a_tracks_spaces_fit_the_decks_cards(make, pages):
    (page,) = pages(
        make(settings="template: track\ntracks: [{deck: goods, spaces: [{label: Low}, {label: High}]}]")
    )
    sizes = [(rect["width"] / MM, rect["height"] / MM) for rect in page.rects]
    assert len([size for size in sizes if 63.5 <= size[0] < 66 and 88.9 <= size[1] < 91]) >= 2
    assert "LOW HIGH" in page.extract_text()


@pytest.mark.parametrize("paper", [(612, 792), (148 * MM, 210 * MM)])
def test_the_guide_lists_the_kit_and_its_ruler_is_true_on_any_paper(make, pages, paper):
    files = (KitFile("cards.pdf", "4 cards", 7, True, "card"), KitFile("rules.pdf", "Rules", 2))
    (page,) = pages(
        make(settings="template: guide", paper_width=paper[0], paper_height=paper[1], flip="short", kit=files)
    )
    text = " ".join(page.extract_text(use_text_flow=True).split())
    assert "cards.pdf 4 cards 7 Both" in text and "7 card, 2 paper" in text and "short edge" in text
    assert any(line["width"] == pytest.approx(50 * MM, abs=0.05) for line in page.lines)


def test_weasyprints_warnings_become_findings_every_time(make):
    for _ in range(2):
        made = make("Hello", "styles: [own.css]", {"own.css": "p { colr: red }"})
        assert [(f.rule, "colr" in f.message) for f in made.findings] == [("document-warning", True)]


@pytest.mark.parametrize(
    "content",
    [
        "{% for a in range(9999) %}{% for b in range(9999) %}{% endfor %}{% endfor %}",
        '{{ "x" * 10**9 }}',
        "{{ 9 ** (9 ** 9) }}",
        '{% set n = namespace(s="xx") %}{% for i in range(60) %}{% set n.s = n.s ~ n.s %}{% endfor %}',
        "{% set n = namespace(s=[1]) %}{% for i in range(60) %}{% set n.s = [n.s, n.s] %}{% endfor %}",
        "{% set n = namespace(s=3) %}{% for i in range(60) %}{% set n.s = n.s * n.s %}{% endfor %}",
        '{% for i in range(9999) %}{{ "x" * 9999 }}{% endfor %}',
        '{{ "%999999999d" | format(1) }}',
        '{{ "x".ljust(10**9) }}',
        '{{ "{:999999999}".format(1) }}',
        '{{ ("x" * 99999) | replace("x", "y" * 99999) }}',
        "{{ [1] | batch(10**9, 0) | list }}",
        "{% macro again() %}{{ again() }}{% endmacro %}{{ again() }}",
        "{{ value.__globals__ }}",
        "{{ figures.hand_sise }}",
        "{% if %}",
        '{% include "../outside.txt" %}',
        '{{ picture("../outside.txt") }}',
    ],
)
def test_a_runaway_or_faulty_template_stops_on_its_line(errors, tmp_path, content):
    (tmp_path / "outside.txt").write_text("private")
    (finding,) = errors(**on_a_page(content))
    assert finding.rule in ("over-limit", "template-fault", "outside-folder", "missing-file")
    assert (finding.file.name, finding.line) == ("t.html", 3)


@pytest.mark.parametrize("tag", ['<img alt="x" src="{}">', '<style>@import url("{}");</style>'])
def test_addresses_in_a_template_are_never_fetched(errors, tmp_path, tag):
    (outside := tmp_path / "outside.css").write_text("p { color: red }")
    assert [finding.rule for finding in errors(**on_a_page(tag.format(outside.as_uri())))] == [
        "outside-folder"
    ]


def test_nothing_can_be_attached(make, tmp_path):
    (outside := tmp_path / "outside.txt").write_text("private")
    target = f'rel="attachment" href="{outside.as_uri()}"'
    links = f"<link {target}><a {target}>Hi</a>"
    pdf = pypdf.PdfReader(io.BytesIO(make(**on_a_page(links)).pdf))
    assert "Hi" in pdf.pages[0].extract_text()
    assert not pdf.attachments and "/Annots" not in pdf.pages[0]
