"""What designers really put in their files: pictures, styled words, odd tabs, and far too much."""

import io

import pdfplumber
import pytest
from openpyxl.cell.rich_text import CellRichText, TextBlock
from openpyxl.cell.text import InlineFont
from openpyxl.drawing.image import Image as Floating
from PIL import Image
from reading import deck_of, faults, rules_and_lines, save, stored
from workbooks import edited, ods, ods_table, xlsx

from pnpress.core import limits
from pnpress.core.findings import GameError
from pnpress.core.folder import Folder
from pnpress.game.loader import load_game

ROWS = [["My game"], ["Name", "Text", "Notes"], ["Elf", "Draw.", "x"], ["Orc", "Hit.", "y"]]


def warnings_of(folder, content, name="cards.xlsx"):
    """What a game without `conventions: 2` is warned of."""
    return rules_and_lines(load_game(stored(save(folder, content, name))).findings)


@pytest.mark.parametrize(("cell", "expected"), [("D4", [("unread-picture", 4)]), ("D1", [])])
def test_a_picture_among_the_cards_warns_and_a_logo_does_not(tmp_path, cell, expected):
    png = io.BytesIO()
    Image.new("RGB", (2, 2)).save(png, "PNG")
    book = xlsx({"Cards": ROWS}, lambda book: book.active.add_image(Floating(png), cell))
    assert warnings_of(tmp_path, book) == expected


@pytest.mark.parametrize(
    "cell", ['<c r="D4" t="e" vm="1"><v>#VALUE!</v></c>', '<c r="D4" t="str"><f>IMAGE("a")</f><v/></c>']
)
def test_a_picture_inside_a_cell_warns(tmp_path, cell):
    book = edited(
        xlsx({"Cards": ROWS}), lambda xml: xml.replace("</row></sheetData>", f"{cell}</row></sheetData>")
    )
    assert ("unread-picture", 4) in warnings_of(tmp_path, book)


@pytest.mark.parametrize(
    ("cell", "font", "expected"),
    [
        ("B3", InlineFont(i=True), [("unread-style", 3)]),
        ("B3", InlineFont(b=False, sz=14), []),
        ("C3", InlineFont(b=True), []),
    ],
)
def test_styled_words_warn_only_where_they_are_printed(tmp_path, cell, font, expected):
    def style(book):
        book.active[cell] = CellRichText("Draw ", TextBlock(font, "two"))

    assert warnings_of(tmp_path, xlsx({"Cards": ROWS}, style)) == expected


def test_ods_pictures_and_styled_words_warn(tmp_path):
    weight = '<style:text-properties style:font-weight="bold"/>'
    bold = f'<style:style style:name="T1" style:family="text">{weight}</style:style>'
    run = '<text:span text:style-name="T1">two</text:span>'
    styled = f"<table:table-cell><text:p>Draw {run}</text:p></table:table-cell>"
    picture = '<table:table-cell><frame xmlns="urn:draw"><image/></frame></table:table-cell>'
    book = ods(ods_table("Cards", [["Name", "Text"], ["Elf", styled], ["Orc", "Hit.", picture]]), bold)
    assert warnings_of(tmp_path, book, "cards.ods") == [("unread-style", 2), ("unread-picture", 3)]


def test_tabs_are_told_apart_by_their_names(tmp_path):
    quests = [["Quest", "VP"], ["Hoard", 3]]
    game = load_game(save(tmp_path, xlsx({"Old Gods": ROWS, "Quests": quests, "Old ideas": ROWS}), "a.xlsx"))
    assert list(game.decks) == ["Old Gods", "Quests"]
    assert game.decks["Quests"].cards[0].name == "Hoard"


def test_a_hash_column_numbers_the_rows_or_may_be_a_count(tmp_path):
    assert deck_of(tmp_path, "#,Name\n2,Elf\n1,Orc\n3,Imp\n").left_off == {"#": "row numbers"}
    assert warnings_of(tmp_path, "#,Name\n4,Elf\n4,Orc\n2,Imp\n", "a.csv") == [("uncertain-count", 1)]


def test_a_picture_named_without_its_folder_is_pointed_out(write_game):
    with pytest.raises(GameError) as caught:
        Folder(write_game({"art/owl.png": ""})).find("owl.png", None)
    assert caught.value.findings[0].hint == "did you mean `art/owl.png`?"


@pytest.mark.parametrize("name", ["big.json", "big.yaml"])
def test_an_oversized_file_is_refused_before_it_is_parsed(tmp_path, name):
    # Neither is valid, so any parsing would give another fault.
    for content in (b"]" * (limits.RECORD_BYTES.most + 1), b"]" + b"1," * (limits.CELLS.most + 1)):
        assert [fault.rule for fault in faults(save(tmp_path, content, name))] == ["over-limit"]


def test_a_new_game_prints_a_column_with_a_built_in_name(tmp_path, run):
    sheet = save(tmp_path, "Name,Part,Text\nVisor,Head,Block one.\n", "spare parts.csv")
    assert run("new", tmp_path / "game", "--from", sheet).exit_code == 0
    built = run("build", tmp_path / "game", "-o", tmp_path / "kit")
    assert built.exit_code == 0, built.output
    for name, words in (("cards", "Head"), ("reference", "Block one.")):
        with pdfplumber.open(tmp_path / f"kit/{name}.pdf") as pdf:
            assert words in pdf.pages[0].extract_text()


def test_a_new_games_recipe_for_tokens_works(tmp_path, run):
    run("new", tmp_path, "--from", save(tmp_path, "Name,Qty\nCoin,3\n"))
    file = tmp_path / "game.yaml"
    recipe = next(line for line in file.read_text().splitlines() if "For tokens" in line).split("`")[1::2]
    text = file.read_text().replace("    size: poker\n", "")
    file.write_text(text.replace("layout: layouts/card.yaml", "\n    ".join(recipe)))
    assert run("build", tmp_path, "-o", tmp_path / "kit").exit_code == 0
    with pdfplumber.open(tmp_path / "kit/tokens.pdf") as pdf:
        assert pdf.pages[0].extract_text().count("Coin") == 3


def test_a_layout_of_ones_own_brings_what_it_names(write_game, tmp_path, run):
    files = {
        "deck.csv": "Name\nElf\n",
        "look/card.yaml": 'format: 1\nextends: base.yaml\nlayers:\n  name: {text: "{name}", inset: 5}\n',
        "look/base.yaml": "format: 1\nlayers:\n  frame: {image: look/frame.svg}\n",
        "look/frame.svg": '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 2 2"><circle r="1"/></svg>',
    }
    run("new", tmp_path / "new", "--from", write_game(files) / "deck.csv", "--layout", "look/card.yaml")
    checked = run("check", tmp_path / "new")
    assert checked.exit_code == 0, checked.output
