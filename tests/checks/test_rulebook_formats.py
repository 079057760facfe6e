"""The same figures are read from a rulebook whatever its format, language or line breaks."""

import subprocess
import sys

import pytest

from pnpress.checks.drafting.drafter import draft_checks
from pnpress.checks.rulebooks.document import read_document
from pnpress.checks.rulebooks.locator import parse_locator
from pnpress.checks.runner import check_rules
from pnpress.core.findings import GameError
from pnpress.game.loader import load_game
from rulebook_files import docx, pdf

GOODS = "name,type,count\nCod,Fish,12\nCrab,Shell,18\n"
GAME = "format: 1\ntitle: Harbour\ndecks: {goods: {file: goods.csv}}\nsources: {rules: {file: %s}}\nchecks:\n"
PROSE = ["Boats sail out on every morning tide and", "they come home again when the wind turns"]


def read(tmp_path, name, content, locator):
    (tmp_path / name).write_bytes(content if isinstance(content, bytes) else content.encode())
    matches = parse_locator(locator, None).matches(read_document(tmp_path / name))
    return [capture.value for match in matches for capture in match.captures]


def paragraph(text, settings=""):
    return f"<p><pPr>{settings}</pPr><r><t>{text}</t></r></p>"


def row(*cells):
    return "<tr>" + "".join(f"<tc>{paragraph(cell)}</tc>" for cell in cells) + "</tr>"


@pytest.mark.parametrize(
    ("lines", "locator", "wanted"),
    [
        (
            ["so take from the shelf the map named Long", "Grey Sands. Then sail."],
            "named {words}",
            "Long Grey Sands",
        ),
        (["each of which may move as far as its crew", "+ 2 spaces."], "crew + {n}", "2"),
        (["and the last one to land is called a Weath-", "er card."], "called a {word}", "Weather"),
    ],
)
def test_a_pdfs_wrapped_lines_read_as_the_text_does(tmp_path, lines, locator, wanted):
    assert read(tmp_path, "rules.pdf", pdf([*PROSE, *lines]), locator) == [wanted]


def test_a_pdfs_running_headers_interrupt_nothing_and_can_still_be_read(tmp_path):
    def page(number, line):
        return [(50, 800, "Harbour, edition 4"), line, (50, 30, f"Rules, page {number}")]

    content = pdf(page(1, "The box has 12"), page(2, "Fish cards."), page(3, "The end."))
    assert read(tmp_path, "rules.pdf", content, "has {n} Fish cards") == ["12"]
    assert read(tmp_path, "rules.pdf", content, "edition {n}") == ["4"]


def test_columns_written_across_the_page_are_read_down_it(tmp_path):
    left = ["In the box you will find 12", "Fish cards and a map of", "the coast to sail along."]
    right = ["Each player then takes 3", "boats of one colour and", "sets them on the quay."]
    lines = [(x, 690 - 14 * n, side[n]) for n in range(3) for x, side in ((50, left), (320, right))]
    assert read(tmp_path, "rules.pdf", pdf(lines), "{n} Fish cards ... {n} boats") == ["12", "3"]


def test_a_wrapped_line_starts_no_row(write_game):
    lines = [*PROSE, "and a boat in the bay is worth as much as", "2 Fish cards.", "", "12 Fish cards"]
    check = '- {name: fish, row: "{n} Fish", equals: 12}'
    game = write_game({"game.yaml": GAME % "r.pdf" + check, "goods.csv": GOODS, "r.pdf": pdf(lines)})
    assert check_rules(load_game(game)).checks[0].status == "pass"


RULEBOOKS = {
    "rules.pdf": pdf(
        [
            (50, 690, "Card"),
            (200, 690, "Cost"),
            (300, 690, "Qty"),
            (50, 676, "Fish"),
            (200, 676, "12"),
            (300, 676, "11"),
            (50, 662, "Shell"),
            (200, 662, "1"),
            (300, 662, "18"),
        ]
    ),
    "rules.docx": docx(
        paragraph("Components", '<pStyle val="Heading1"/>')
        + '<p><pPr><numPr><numId val="1"/></numPr></pPr><r><t>Fish: 1</t></r><del><r><t>9</t></r></del>'
        + "<r><rPr><strike/></rPr><t>7</t></r><r><t>1</t></r></p>"
        + f"<tbl>{row('Type', 'Copies')}{row('Shell', '18')}</tbl>"
    ),
    "rules.html": "<title>9 Fish cards</title><style>p {}</style><script>'7 Shell cards'</script>\n"
    "<h2>In the box</h2>"
    "<ul><li><span>11</span><span>Fish</span>\n</ul><table><tr><th>Type<th>Qty<tr><td><p>Shell</p><td>1&#56;</table>",
}


@pytest.mark.parametrize("name", RULEBOOKS)
def test_counts_are_drafted_from_each_format(write_game, name):
    folder = write_game({"goods.csv": GOODS, name: RULEBOOKS[name]})
    checks = draft_checks(load_game(folder / "goods.csv"), folder / name).checks
    assert [(each.name, each.expected, each.agrees) for each in checks] == [
        ("fish-cards", "11", False),
        ("shell-cards", "18", True),
    ]
    assert name != "rules.html" or [each.place.line for each in checks] == [2, 3]


@pytest.mark.parametrize(
    "content", [b"PK\x03\x04 and no more", docx("<p>"), b"not a zip"], ids=["cut", "xml", "text"]
)
def test_a_damaged_docx_is_a_finding(tmp_path, content):
    with pytest.raises(GameError, match="not a Word document"):
        read(tmp_path, "rules.docx", content, "{n}")


@pytest.mark.parametrize(
    ("text", "wanted"),
    [
        ("Das Spiel hat siebenundzwanzig Karten.", "27"),
        ("Das Spiel hat 30 Karten. Jeder zieht zwei Karten.", "30"),
        ("Le jeu des cartes a quatre-vingt-dix-sept Karten.", "97"),
        ("El juego de cartas tiene ciento once Karten.", "111"),
    ],
)
def test_numbers_in_other_languages_are_read_where_no_digits_match(tmp_path, text, wanted):
    assert read(tmp_path, "rules.txt", text, "{n} Karten") == [wanted]


def test_pdf_sources_can_be_checked_from_four_threads(write_game):
    check = '- {name: fish, find: "{n} Fish", equals: 12}'
    content = pdf(*[[*PROSE] * 8] * 6, ["12 Fish"])
    game = write_game({"game.yaml": GAME % "r.pdf" + check, "goods.csv": GOODS, "r.pdf": content})
    script = (
        "import sys, pnpress; from concurrent.futures import ThreadPoolExecutor as Pool;"
        "print(all(each.passed() for each in Pool(4).map(pnpress.check, [sys.argv[1]] * 12)))"
    )
    done = subprocess.run([sys.executable, "-c", script, game], capture_output=True, text=True, check=False)
    assert (done.returncode, done.stdout) == (0, "True\n")
