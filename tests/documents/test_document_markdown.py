"""What a designer can write in a document's Markdown, and what is said when it is wrong."""

import pypdfium2
import pytest

from pnpress.documents.maker import document_look
from pnpress.documents.options import DocumentOptions


def test_figures_expressions_tables_decks_and_errata_come_from_the_data(make, texts):
    made = make("""
        Draw {hand-size} of {= count(goods)} for {players}, not \\{hand-size} or {{R}}. <b>Office</b> fluff.
        ::table tides
        ::deck goods type=Fish
        ::errata
    """)
    (text,) = texts(made)
    assert "Draw 6 of 4 for 5, not {hand-size} or {{R}}. <b>Office</b> fluff." in text
    assert "1–3 Low 4–6 High <b>" in text
    assert "If HP < 3 & ATK > 2, pay <X> {{R}} 2*3*4" in text
    assert "Catch" not in text
    assert "Nets. They are unclear. Keep 6." in text
    assert made.findings == ()


def test_lists_are_read_in_their_place(make, texts):
    (text,) = texts(make("Before\n\n3. Shuffle\n\n4. Deal\n\n- [ ] Nets\n\nAfter", "columns: 1"))
    assert "Before 3 Shuffle 4 Deal Nets After" in text


def test_a_looped_source_keeps_cells_as_text(make, texts):
    looped = {"list.md.jinja": "{% for c in decks.goods.cards %}\n- {{ c.text }}\n{% endfor %}"}
    (text,) = texts(make(settings="source: list.md.jinja", files=looped))
    assert "pay <X> {{R}} 2*3*4" in text


def test_icons_take_a_named_colour_or_the_texts(make):
    def colours(rules):
        page = pypdfium2.PdfDocument(make(rules, "format: card\ncopies: 1", low_ink=True).pdf)[0]
        return {colour for _, colour in page.render(scale=2).to_pil().convert("RGB").getcolors(1 << 24)}

    assert (0, 0, 255) in colours("Pay {coin:sea}.")
    assert (0, 0, 255) not in colours("Pay {coin}.")


def test_call_outs_are_pinned_on_the_real_card(make, pages):
    (page,) = pages(
        make("""
            ::: card goods/cod width=50mm
            1. (20%, 10%) **Name.**
            2. (80%, 90%) **Effect.**
            :::
        """)
    )
    (card,) = page.images
    assert card["width"] == pytest.approx(50 * 72 / 25.4, abs=1.5)
    for number, across, down in (("1", 0.2, 0.1), ("2", 0.8, 0.9)):
        pin = min((c for c in page.chars if c["text"] == number and c["top"] < 400), key=lambda c: c["x0"])
        assert (pin["x0"] + pin["x1"]) / 2 == pytest.approx(card["x0"] + across * card["width"], abs=3)
        assert (pin["top"] + pin["bottom"]) / 2 == pytest.approx(card["top"] + down * card["height"], abs=3)


@pytest.mark.parametrize(
    ("line", "rule", "hint"),
    [
        ("::table tide", "unknown-name", "`tides`"),
        ("::table tides columns=rol", "unknown-name", "`roll`"),
        ("::cards goods/codd", "unknown-name", "`cod`"),
        ("::cards goods/cod wdth=3", "bad-document", "`width`"),
        ("::cards cod", "bad-document", "deck/id"),
        ("  ::Table tide", "unknown-name", "`tides`"),
        ("::tabel tides", "bad-document", "`table`"),
        ("::box Oops", "bad-document", "::: box"),
        ("::: box Never closed", "bad-document", ":::"),
        (":::", "bad-document", "remove"),
        ("Take {= hand_sise}.", "unknown-name", "hand_size"),
        ("![A map](../map.svg)", "outside-folder", "copy"),
    ],
)
def test_a_slip_is_an_error_on_its_line(errors, line, rule, hint):
    (finding,) = errors(f"# Rules\n\nFirst.\n{line}\n")
    assert (finding.rule, finding.file.name, finding.line) == (rule, "rules.md", 4)
    assert hint in finding.hint


def test_a_near_miss_in_braces_warns_and_prints_as_typed(make, texts):
    made = make("Draw {hand-sise}.")
    assert [(f.rule, f.line) for f in made.findings] == [("unknown-braces", 1)]
    assert "{hand-sise}" in texts(made)[0]


def test_fallback_fonts_are_used_and_a_missing_glyph_is_an_error(make, errors, texts):
    made = make("Zażółć gęślą ⚔ ★ ♆")
    assert made.findings == ()
    assert "Zażółć gęślą ⚔ ★ ♆" in texts(made)[0]
    (finding,) = errors("Fine.\n\nThe ᚠ wakes.")
    assert (finding.rule, finding.line) == ("missing-glyph", 3)
    assert "U+16A0" in finding.message


def test_the_look_follows_what_is_shown_and_nothing_else(harbour, make):
    def look(rules, files=None, **options):
        return document_look(harbour(rules, files=files), "aid", DocumentOptions(**options))

    rules = "Draw {hand-size} {coin}.\n::cards goods/cod\n"
    goods = "id,name,type,count,text\ncod,Cod,Fish,3,{}\nnet,Net,Tool,1,{}\n"
    first = look(rules, {"goods.csv": goods.format("Swim.", "Catch.")})
    assert look(rules, {"goods.csv": goods.format("Swim.", "Tangle.")}, low_ink=True) == first
    assert look(rules, {"goods.csv": goods.format("Sink.", "Catch.")}) != first
    assert look(rules.replace("Draw", "Take")) != look(rules)
    assert make(rules, paper_width=612, paper_height=792).look == look(rules)


def test_sums_blanks_and_bracketed_labels_print_as_typed(make, texts):
    typed = "2*3*4 or (a+b)*c*2, from (_____) to (_____)."
    (text,) = texts(
        make(f"{typed} **S**ail *at 2*3 knots* for {{hand-size}}*2*2.\n\n[Action]: Draw", "columns: 1")
    )
    assert f"{typed} Sail at 2*3 knots for 6*2*2. [Action]: Draw" in text


def test_a_cell_with_no_heading_is_an_error(errors):
    (finding,) = errors("| A | B |\n|---|---|\n| 1 \\| 2 | 3 | |\n| 4 | 5 | 6 |\n")
    assert (finding.rule, finding.line) == ("bad-document", 4)


def test_a_looped_source_can_name_things_whose_names_have_punctuation(make, pages, texts):
    source = """
        {% for c in decks.goods.cards %}
        ::page {{ c.type }}
        ::cards goods/{{ c.id }}
        ::deck goods type={{ c.type }}
        Of `{{ c.type }}` there are {= count(goods, type="{{ c.type }}")}.
        {% endfor %}
    """
    files = {"list.md.jinja": source, "goods.csv": "name,type,count\nOld Cod,Sea-Fish,3\n"}
    made = make(settings="source: list.md.jinja", files=files)
    (text,) = texts(made)
    assert "SEA-FISH" in text and "Old Cod 3 Of Sea-Fish there are 3." in text
    assert len(pages(made)[0].images) == 1


def test_a_templates_sums_print_without_a_needless_decimal(make, texts):
    page = (
        '{% extends "base.html" %}{% block flow %}<p>Keep {{ figures.hand_size / 2 }} cards</p>{% endblock %}'
    )
    assert "Keep 3 cards" in texts(make(settings="template: own.html", files={"own.html": page}))[0]


def test_a_character_code_of_thousands_of_digits_is_no_traceback(harbour):
    page = '{% extends "base.html" %}{% block flow %}<p>Keep &#' + "9" * 5000 + ";</p>{% endblock %}"
    game = harbour(settings="template: own.html", files={"own.html": page})
    assert document_look(game, "aid", DocumentOptions())


def test_tracks_are_not_dropped_for_want_of_their_template(errors):
    (finding,) = errors("Rules.", "tracks: [{spaces: [{label: Low}]}]")
    assert "`template: track`" in finding.hint


def test_a_block_taller_than_a_page_is_not_blamed_on_the_page_count(errors):
    (finding,) = errors("::: box Nets\n" + "Cast.\n\n" * 40 + ":::", "format: card")
    assert "taller than a page" in finding.message
    assert "pages" not in finding.hint


def test_a_name_with_spaces_goes_in_quotes(make, pages, texts):
    game = """
        format: 1
        title: Harbour
        decks: {Trade Goods: {file: goods.csv}}
        documents: {aid: {source: rules.md}}
    """
    made = make('::deck "Trade Goods" columns=name\n::cards "Trade Goods/cod"', files={"game.yaml": game})
    assert "Name Cod Net" in texts(made)[0]
    assert len(pages(made)[0].images) == 1
