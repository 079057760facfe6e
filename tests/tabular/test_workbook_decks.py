"""XLSX and ODS, read as they are shown."""

import re
from datetime import date, time

import pytest
from openpyxl.cell.rich_text import CellRichText, TextBlock
from openpyxl.cell.text import InlineFont
from openpyxl.styles.numbers import BUILTIN_FORMATS
from reading import column, deck_of, faults, rules_and_lines, save
from workbooks import edited, ods, ods_table, xlsx, zipped

from pnpress.core import limits
from pnpress.game.loader import load_game

CARDS = [["Name", "Qty"], ["Elf", 3.0]]
SHOWN = [
    (5, "General", "5"),
    (5.0, "General", "5"),
    (1.1 + 2.2, "General", "3.3"),
    (1 / 3, "General", "0.333333333"),
    (10 / 3, "0.0", "3.3"),
    (2.675, "0.00", "2.68"),
    (2.5, "0", "3"),
    (-0.01, "0.0", "0.0"),
    (0.5, "#.##", ".5"),
    (0.25, "0%", "25%"),
    (0.125, "0.0%", "12.5%"),
    (7, "000", "007"),
    (1234567, "#,##0", "1,234,567"),
    (12000, '0,"k"', "12k"),
    (2, "+0;-0;0", "+2"),
    (-2, "+0;-0;0", "-2"),
    (0, '+0;-0;"–"', "–"),
    (-3, "0;[Red](0)", "(3)"),
    (4, '0 "gold"', "4 gold"),
    (4, 'General" days"', "4 days"),
    (1, '[=1]0" card";0" cards"', "1 card"),
    (4.5, "#,##0.00\\ [$€-407]", "4.50 €"),
    (-4.5, '"$"#,##0.00', "-$4.50"),
    (1200, '_("$"* #,##0_);_("$"* (#,##0);_("$"* "-"_);_(@_)', "$1,200"),
    (1.5, "# ?/?", "1 1/2"),
    (0.75, "?/8", "6/8"),
    (12345, "0.00E+00", "1.23E+04"),
    (99999, "0.00E+00", "1.00E+05"),
    (12345, "##0.0E+0", "12.3E+3"),
    (0.00012, "0.0E+00", "1.2E-04"),
    (83.46 / 86400, "mm:ss.0", "01:23.5"),
    (59.996 / 86400, "m:ss.00", "1:00.00"),
    (1200, BUILTIN_FORMATS[42], "$ 1,200"),
    (-4.5, BUILTIN_FORMATS[44], "$ (4.50)"),
    (0, BUILTIN_FORMATS[41], "-"),
    ("Kay", '"Sir "@', "Sir Kay"),
    ("Kay", '0;0;0;@" and "@', "Kay and Kay"),
    ("Kay", "0.0", "Kay"),
    ("Kay", ";;;", ""),
    (5, ";;;", ""),
    (5, '"Sir "@', "5"),
    (5, "@", "5"),
    (date(2024, 3, 9), "d mmm yyyy", "9 Mar 2024"),
    (date(2024, 3, 9), "dddd, dd/mm/yy", "Saturday, 09/03/24"),
    (date(2024, 3, 9), "mm-dd-yy", "2024-03-09"),
    (time(14, 5), "h:mm AM/PM", "2:05 PM"),
    (time(0, 1, 30), "m:ss", "1:30"),
    (1.5, "[h]:mm", "36:00"),
    (True, "General", "TRUE"),
    ("010", "General", "010"),
]


def test_numbers_are_as_the_workbook_shows_them(tmp_path):
    def set_formats(book):
        for line, (_, code, _) in enumerate(SHOWN, 2):
            book.active.cell(line, 2).number_format = code

    rows = [["name", "value"], *([f"Card {index}", value] for index, (value, _, _) in enumerate(SHOWN))]
    deck = deck_of(tmp_path, xlsx({"Cards": rows}, set_formats), "a.xlsx")
    assert column(deck, "value") == [shown for _, _, shown in SHOWN]


def test_a_deck_for_each_sheet_but_not_the_working_tabs(tmp_path, run):
    sheets = {
        "Heroes": CARDS,
        "Loot": CARDS,
        "Notes": CARDS,
        "Cut": CARDS,
        "Curve": [["x", "y"], [1, 2]],
        "Blank": [],
    }
    file = save(tmp_path, xlsx(sheets, lambda book: setattr(book["Cut"], "sheet_state", "hidden")), "a.xlsx")
    game = load_game(file)
    assert {name: deck.total for name, deck in game.decks.items()} == {"Heroes": 3, "Loot": 3}
    assert game.left_off == {
        "Blank": "empty",
        "Cut": "hidden",
        "Notes": "a working tab",
        "Curve": "no card headers",
    }
    assert list(load_game(file, ignore=["loot"], keep=["notes"]).decks) == ["Heroes", "Notes"]
    assert "Notes (a working tab)" in run("list", file).stdout


@pytest.mark.parametrize("value", ["", "<v></v>", "<v>0</v>"])
def test_an_uncalculated_formula_or_an_error_names_its_cell(tmp_path, value):
    book = xlsx({"Cards": [["name", "cost"], ["Elf", "=1+1"], ["Orc", "#REF!"]]})
    book = edited(book, lambda xml: re.sub("</f><v ?/?>(</v>)?", f"</f>{value}", xml))
    found = faults(save(tmp_path, book, "a.xlsx"))
    assert [(fault.rule, fault.sheet, fault.line) for fault in found] == [
        ("broken-cell", "Cards", line) for line in (2, 3)
    ]
    assert "B2" in found[0].message and "B3" in found[1].message
    assert load_game(tmp_path / "a.xlsx", ignore=["cost"]).decks["Cards"].total == 2


def test_calculated_formulas_give_their_values_even_when_blank(tmp_path):
    cells = '<c r="B2"><f>1+1</f><v>2</v></c><c r="C2" t="str"><f>""</f><v></v></c>'
    book = xlsx({"Cards": [["name", "cost", "text"], ["Elf", 9]]})
    deck = deck_of(tmp_path, edited(book, lambda xml: re.sub('<c r="B2".*?</c>', cells, xml)), "a.xlsx")
    assert deck.cards[0].fields == {"name": "Elf", "cost": "2", "text": ""}


def test_titles_merged_cells_rich_text_and_hidden_things(tmp_path):
    def dress(book):
        sheet = book.active
        sheet.merge_cells("B1:E1")
        sheet.merge_cells("B4:B5")
        sheet["D4"] = CellRichText("Draw ", TextBlock(InlineFont(b=True), "two"), "._x000D_\nStop.")
        sheet.column_dimensions["E"].hidden = sheet.row_dimensions[5].hidden = True
        sheet["XFD9000"].number_format = "0.0"

    rows = [
        [None, "My deck"],
        [],
        [None, "Type", "Name", "Text", "Helper"],
        [None, "Ally", "Elf", "", 1],
        [None, None, "Imp", "Bite.", 2],
    ]
    game = load_game(save(tmp_path, xlsx({"Cards": rows}, dress), "a.xlsx"))
    deck = game.decks["Cards"]
    assert column(deck, "type") == ["Ally", "Ally"]
    assert column(deck, "text")[0] == "Draw two.\nStop."
    assert deck.left_off == {"helper": "hidden"}
    assert rules_and_lines(game.findings) == [("hidden-rows", 5)]
    assert deck.cards[0].marked == {"text": "Draw {style:bold}two{/style}.\nStop."}


def test_ods_as_shown(tmp_path):
    percent = '<table:table-cell office:value="0.25"><text:p>25%</text:p></table:table-cell>'
    paragraphs = (
        "<table:table-cell><office:annotation><text:p>a comment</text:p></office:annotation>"
        '<text:p>a<text:s text:c="2"/><text:span>b</text:span></text:p><text:p>c</text:p></table:table-cell>'
    )
    twice = '<table:table-cell table:number-columns-repeated="2" office:value="3"/>'
    padding = '<table:table-cell table:number-columns-repeated="16000"/>'
    rows = [["name", "odds", "text", "cost", "qty"], ["Elf", percent, paragraphs, twice, padding]]
    hidden = (
        '<style:style style:name="h" style:family="table">'
        '<style:table-properties table:display="false"/></style:style>'
    )
    tables = ods_table("Cards", rows) + ods_table("Cut", rows, 'table:style-name="h"')
    deck = deck_of(tmp_path, ods(tables, hidden), "a.ods")
    assert deck.cards[0].fields == {"name": "Elf", "odds": "25%", "text": "a  b\nc", "cost": "3", "qty": "3"}


def test_ods_formula_without_a_value(tmp_path):
    rows = [["name", "cost"], ["Elf", '<table:table-cell table:formula="of:=1+1"/>']]
    assert rules_and_lines(faults(save(tmp_path, ods(ods_table("Cards", rows)), "a.ods"))) == [
        ("broken-cell", 2)
    ]


def test_a_row_repeated_without_end_meets_the_limit(tmp_path):
    table = ods_table("Cards", [["name"]]).replace(
        "<table:table-row", '<table:table-row table:number-rows-repeated="999999999"'
    )
    assert [fault.rule for fault in faults(save(tmp_path, ods(table), "a.ods"))] == ["over-limit"]


def test_the_unpacked_size_is_limited(tmp_path, monkeypatch):
    monkeypatch.setattr(limits, "UNPACKED_BYTES", limits.Limit(100_000, "bytes unpacked", ""))
    (fault,) = faults(save(tmp_path, zipped({"content.xml": " " * 200_000}), "a.ods"))
    assert "bytes unpacked" in fault.message


@pytest.mark.parametrize(
    ("content", "name", "says"),
    [
        (b"name,qty\nElf,3", "a.xlsx", "not a workbook"),
        (xlsx({"Cards": CARDS})[:900], "a.xlsx", "damaged"),
        (edited(xlsx({"Cards": CARDS}), lambda xml: xml[:-30]), "a.xlsx", "damaged"),
        (b"\xd0\xcf\x11\xe0" + "EncryptedPackage".encode("utf-16-le"), "a.xlsx", "password"),
        (
            zipped({"content.xml": b"\x93", "META-INF/manifest.xml": "<encryption-data/>"}),
            "a.ods",
            "password",
        ),
        (b"\xd0\xcf\x11\xe0rest", "a.xls", "damaged"),
        (xlsx({"Cards": CARDS}), "a.csv", "is a workbook"),
    ],
    ids=["text", "cut short", "bad xml", "password", "ods password", "xls", "misnamed"],
)
def test_unreadable_files_name_the_cause(tmp_path, content, name, says):
    (fault,) = faults(save(tmp_path, content, name))
    assert says in fault.message
