"""Tables are read back as words in their places, and codes by a scanner."""

import pytest
import zxingcpp
from pytest import approx

from drawing_cards import BLUE, RED, WHITE, colours_at, letters, page_of, printed, rules, word_boxes
from pnpress.render.raster import rasterise

PRICES = {"prices": "Goods | Gold\nSalt | 2\n*Silk* | 14"}
TABLE = "t: {table: '{prices}', box: [5, 5, 50, 40], %s}"


def scanned(face):
    return [code.text for code in zxingcpp.read_barcodes(rasterise(face, dpi=300))]


def test_a_table_has_columns_a_bold_header_and_markup(face):
    drawn = face(TABLE % "", PRICES)
    at = word_boxes(drawn)
    assert printed(drawn) == "Goods Gold Salt 2 Silk 14"
    assert at["Goods"][0] == approx(6, abs=0.05) == at["Salt"][0]
    assert at["2"][0] + at["2"][2] == approx(at["14"][0] + at["14"][2], abs=0.05)
    assert (letters(drawn, "Bold"), letters(drawn, "Italic")) == ("GoodsGold", "Silk")


def test_a_table_may_be_markdown_or_one_of_the_games_own(face):
    markdown = face(TABLE % "", {"prices": "| Roll | Sky |\n|---|:--|\n| 1–2 | Storm |\n| 3 | |"})
    top = "tables: {weather: {key: roll, rows: [{roll: 1..2, sky: Storm}, {roll: 3}]}}"
    assert printed(markdown) == "Roll Sky 1–2 Storm 3"
    assert face(TABLE % "", {"prices": "weather"}, top=top).look == markdown.look


def test_a_tables_fills_go_in_low_ink(face):
    layer, lines = (
        TABLE % "header-fill: blue, stripes: red, column-align: left right",
        [(35, 7), (35, 12), (35, 17)],
    )
    drawn = face(layer, PRICES)
    assert colours_at(drawn, *lines) == [BLUE, WHITE, RED]
    assert page_of(drawn).chars[0]["non_stroking_color"] == (1, 1, 1)
    assert word_boxes(drawn)["14"][2] == approx(54, abs=0.05)
    assert colours_at(face(layer, PRICES, low_ink=True), *lines) == [WHITE] * 3


def test_a_long_table_shrinks_as_one_and_then_is_an_error(face, drawn):
    assert len(
        sizes := {char["size"] for char in page_of(face(TABLE % "", {"prices": "a | b\n" * 10})).chars}
    )
    assert max(sizes) == approx(min(sizes)) and max(sizes) < 9
    assert rules(drawn(TABLE % "", {"prices": "a | b\n" * 20})) == ["text-overflow"]


def test_a_table_takes_its_own_height_in_a_stack_and_wraps_its_widest_column(face):
    row = {"prices": "1 | " + "word " * 20 + "last"}
    at = word_boxes(face("s: {inset: 5, stack: {t: {table: '{prices}'}, u: {text: Under}}}", row))
    assert at["1"][2] < at["word"][0] and at["last"][2] < 55
    assert 0 < at["Under"][1] - at["last"][3] < 2


@pytest.mark.parametrize("low_ink", [False, True])
def test_codes_scan_on_a_dark_card(face, low_ink):
    layers = """ground: {fill: ink},
        a: {qr: 'https://example.org/{name}?n=Käse', box: [5, 3, 24, 24], correction: high},
        b: {barcode: 'Hb-{card_number} 12345678', box: [3, 29, 54, 12]},
        c: {barcode: '400-638133393', standard: ean13, box: [5, 44, 40, 14]},
        d: {barcode: '036000291452', standard: upca, box: [5, 61, 40, 14], caption: false}"""
    drawn = face(layers, {"name": "cod"}, low_ink=low_ink)
    wanted = {"https://example.org/cod?n=Käse", "Hb-1 12345678", "4006381333931", "36000291452"}
    assert {text.lstrip("0") for text in scanned(drawn)} == wanted
    assert printed(drawn) == "Hb-1 12345678 4006381333931"


@pytest.mark.parametrize(
    ("keys", "rule"),
    [
        ("barcode: '4006381333932', standard: ean13", "bad-code"),
        ("barcode: '12', standard: upca", "bad-code"),
        ("barcode: Käse", "bad-code"),
        (f"qr: {'x' * 1274}, correction: high", "bad-code"),
        ("qr: x, width: 5", "unreadable-code"),
        ("qr: x, colour: white, fill: black", "unreadable-code"),
        ("qr: x, left: -15", "unreadable-code"),
        ("qr: x, width: 0", "layer-overflow"),
    ],
    ids=range(8),
)
def test_a_code_that_would_not_scan_is_reported(drawn, keys, rule):
    assert rules(drawn(f"a: {{box: [5, 5, 40, 40], {keys}}}")) == [rule]


def test_the_press_file_keeps_codes_tables_and_effects(run, write_game, tmp_path):
    import pypdfium2

    layout = """layers:
      ground: {fill: blue, fade: bottom}
      panel: {box: [8, 8, 30, 30], fill: white, shadow: true, radius: 2 0 2 0}
      code: {qr: '{name}', box: [10, 10, 26, 26]}
      sums: {table: 'Salt | 2', box: [8, 60, 40, 10]}
    """
    files = {"game.yaml": "format: 1\ntitle: Harbour\ndecks: {cards: {file: cards.csv, layout: own.yaml}}"}
    game = write_game(files | {"own.yaml": layout, "cards.csv": "name\nCod\n"})
    assert run("export", game, "--to", "drivethru", "-o", tmp_path / "press").exit_code == 0
    (path,) = (tmp_path / "press").rglob("*.pdf")
    pages = list(pypdfium2.PdfDocument(path))
    assert [code.text for page in pages for code in zxingcpp.read_barcodes(page.render(3).to_pil())] == [
        "Cod"
    ]
    assert any("Salt" in page.get_textpage().get_text_range() for page in pages)
    assert b"/SMask" not in path.read_bytes()
