"""Styles, other tools' markup and pictures in a lone spreadsheet's cells, and how `new` saves them."""

import io
import json

import pdfplumber
import pytest
from hypothesis import given
from hypothesis import strategies as st
from openpyxl.cell.rich_text import CellRichText, TextBlock
from openpyxl.cell.text import InlineFont
from openpyxl.drawing.image import Image as Floating
from PIL import Image
from reading import column, deck_of, faults, save, stored
from workbooks import xlsx

import pnpress
from pnpress.game.reading.cells.dialects.tags import from_html


def png(colour="red", side=8):
    saved = io.BytesIO()
    Image.new("RGB", (side, side), colour).save(saved, "PNG")
    return saved.getvalue()


def card_with(folder, text, **options):
    return deck_of(folder, json.dumps([{"name": "Elf", "text": text, "hp": 3}]), "a.json", **options).cards[0]


def art_of(game):
    (deck,) = game.decks.values()
    return [cell and game.folder.find(cell, None).resolve() for cell in column(deck, "art")]


@pytest.mark.parametrize(
    ("typed", "plain", "marked"),
    [
        (r"Draw.\nDiscard.", "Draw.\nDiscard.", None),
        ("Draw.%nDiscard.", "Draw.\nDiscard.", None),
        ("Draw a new card.||Discard it.", "Draw a new card.\nDiscard it.", None),
        ("Draw.<br>\nPay <X> &amp; <B>.", "Draw.\nPay <X> & <B>.", None),
        ("<b>Hit</b> <strong>it", "Hit it", "{style:bold}Hit{/style} {style:bold}it{/style}"),
        ("One<hr>Two", "One\nTwo", "One\n{style:rule}\nTwo"),
        ("Pick:<ul><li>A</li><li>B</li></ul><ol><li>C</ol>", "Pick:\n• A\n• B\n1. C", None),
        ("<color=#c00>Burn</color>", "Burn", "{style:#cc0000}Burn{/style}"),
        ("Hit _twice_ for ____.", "Hit twice for ____.", "Hit {style:italic}twice{/style} for ____."),
        ("Heal {{ hp }} {{FIRE}}", "Heal {hp} FIRE", "Heal {hp} {style:bold}FIRE{/style}"),
        (r"Say \qhi\q\c heal @[hp]", 'Say "hi", heal {hp}', None),
        ("[i]Run[/i] [2]", "Run [2]", "{style:italic}Run{/style} [2]"),
        (r"\textbf{50}\%", "50%", "{style:bold}50{/style}%"),
    ],
)
def test_other_tools_markup_is_read(tmp_path, typed, plain, marked):
    card = card_with(tmp_path, typed)
    assert (card.fields["text"], card.marked.get("text")) == (plain, marked)
    assert card_with(tmp_path, typed, markup=["none"]).fields["text"] == typed


@pytest.mark.parametrize(
    "typed", ["pay <X>", r"Open C:\new", "50%new", "a_b_c or _ and _", "1 < 2 > 0", "[b] R&D;"]
)
def test_what_only_looks_like_markup_stays(tmp_path, typed):
    card = card_with(tmp_path, typed)
    assert (card.fields["text"], card.marked) == (typed, {})


@given(
    st.lists(st.sampled_from(["<b>", "</b>", "<i>", "</i>", "<li>", "</ol>", "<ol>", "<h1>", "<br>", "a"]))
)
def test_styles_from_any_tags_are_balanced(parts):
    text = from_html("".join(parts), str)
    assert text.count("{style:") == text.count("{/style}") and "\0" not in text


def test_symbols_become_the_games_own_icons(write_game):
    folder = write_game({"icons/coin.png": png()})
    assert card_with(folder, "Pay [coin] :coin: [gem]").fields["text"] == "Pay {icon:coin} {icon:coin} [gem]"


def test_a_workbooks_styles_and_pictures_are_printed_and_new_saves_them(tmp_path, run):
    def dress(book):
        bold, raised = InlineFont(b=True, color="B3261E"), InlineFont(vertAlign="superscript")
        book.active["B2"] = CellRichText("Score ", TextBlock(bold, "seven"), " or 2", TextBlock(raised, "3"))
        book.active.add_image(Floating(io.BytesIO(png(side=600))), "C2")

    (tmp_path / "mine").mkdir()
    file = save(tmp_path / "mine", xlsx({"Cards": [["Name", "Text", "Art"], ["Elf", "x"]]}, dress), "a.xlsx")
    built = run("build", file, "-o", tmp_path / "kit")
    assert built.exit_code == 0 and "warning" not in built.output
    assert list(file.parent.iterdir()) == [file]
    with pdfplumber.open(tmp_path / "kit/cards.pdf") as pdf:
        letters = {each["text"]: each for each in pdf.pages[0].chars}
        assert [image["srcsize"] for image in pdf.pages[0].images] == [(600, 600)]
    red, green, _ = letters["v"]["non_stroking_color"]
    assert "Bold" in letters["v"]["fontname"] and red > 3 * green
    assert letters["3"]["size"] < letters["2"]["size"]
    run("new", tmp_path / "game", "--from", file)
    assert art_of(pnpress.load(tmp_path / "game")) == list((tmp_path / "game/pictures").resolve().iterdir())


@pytest.mark.parametrize(
    "cell", ["images/fox", r"Images\Fox.PNG", "../images/fox.png", "fox.jpg", "C:/me/images/fox.png"]
)
def test_art_beside_the_data_folder_is_found_however_it_is_spelt(write_game, cell):
    folder = write_game({"data/a.csv": f"name,arte\nFox,{cell}\n", "images/fox.png": png()})
    game = pnpress.load(folder / "data/a.csv")
    assert (art_of(game), game.findings) == ([(folder / "images/fox.png").resolve()], ())


def test_the_art_is_the_column_of_many_pictures_whatever_its_header(write_game):
    files = {name: png() for name in ("a.png", "b.png", "f.png")}
    folder = write_game(files | {"a.csv": "name,frame,zzz\nA,f.png,a.png\nB,f.png,b.png\n"})
    deck = pnpress.load(folder / "a.csv").decks["a"]
    assert (deck.roles["art"], deck.stats) == ("zzz", ())


def test_two_folders_that_fit_are_one_warning_and_a_fix(write_game):
    folder = write_game(
        {"a.csv": "name,art\nFox,fox.png\n", "art/fox.png": png(), "old/fox.png": png(side=99)}
    )
    game = pnpress.load(folder / "a.csv")
    assert (art_of(game)[0].parent.name, [each.fix for each in game.findings]) == (
        "art",
        [("--pictures", "old")],
    )
    settled = pnpress.load(folder / "a.csv", pictures="old")
    assert (art_of(settled)[0].parent.name, settled.findings) == ("old", ())


def test_the_fix_keeps_the_art_where_its_rival_is_finished_cards(write_game):
    folder = write_game(
        {"a.csv": "name,art\nFox,fox.png\n", "art/fox.png": png(), "print/fox.png": png(side=99)}
    )
    assert [each.fix for each in pnpress.load(folder / "a.csv").findings] == [("--pictures", "art")]


def test_missing_pictures_are_one_warning_and_no_other_file_stands_in(write_game):
    cells = "name,art\nA,a/1.png\nB,b/1.png\nC,a/+2.png\nD,https://example.com/d.png\n"
    game = pnpress.load(write_game({"a.csv": cells, "a/1.png": png(), "a/-2.png": png()}) / "a.csv")
    assert [bool(path) for path in art_of(game)] == [True, False, False, False]
    assert [(each.rule, each.line, len(each.related)) for each in game.findings] == [
        ("missing-picture", 3, 2)
    ]


def test_a_strangers_file_reaches_no_picture_outside_its_project(tmp_path, write_game, monkeypatch):
    monkeypatch.setenv("HOME", str(tmp_path))
    secret = save(tmp_path, png(), "secret.png")
    cells = ("../secret.png", "../../secret.png", secret, "secret", "link.png", "linked/secret.png")
    rows = "name,art\n" + "".join(f"Elf,{cell}\n" for cell in cells)
    folder = write_game({"a.csv": rows, "data/a.csv": rows, "../data/a.csv": rows, "../README.md": ""})
    (folder / "link.png").symlink_to(secret)
    (folder / "linked").symlink_to(tmp_path)
    for file in (folder / "a.csv", folder / "data/a.csv", tmp_path / "data/a.csv"):
        game = pnpress.load(file)
        assert (game.folder.pictures, [each.rule for each in game.findings]) == ({}, ["missing-picture"])
    (fault,) = faults(stored(folder / "a.csv", "pictures: ..", "conventions: 2"))
    assert fault.rule == "outside-folder"


def test_new_saves_every_choice_and_reads_the_same_cards_without_a_warning(write_game, tmp_path, run):
    rows = [
        ["3", "Fox", "Run far.<br>Hide well, if you can.", "fox", "#aa0000"],
        ["3", "Owl", "Hoot.", "owl", "#00aa00"],
    ]
    rows = [[*row[:3], f"{row[3]}.png", row[4]] for row in rows]
    sheets = {"Cards": [*rows, [None, "BIRDS"]], "Tokens": [["Name", "Qty"], ["Coin", 4]]}
    sheets["Cards list"] = [["White cards", "Black cards"], ["A goose.", "Why ____?"], ["Tea."]]
    folder = write_game({"data/a.xlsx": xlsx(sheets), "img/fox.png": png(), "img/owl.png": png()})
    lone = pnpress.load(folder / "data/a.xlsx", private=True)
    assert run("new", tmp_path / "new", "--from", lone.file, "--private").exit_code == 0
    game = pnpress.load(tmp_path / "new")
    assert lone.findings and not game.findings and len(game.decks) == 4
    for name, deck in game.decks.items():
        was = lone.decks[name]
        assert (deck.cards, deck.roles, deck.width, deck.spec.private) == (
            was.cards,
            was.roles,
            was.width,
            True,
        )
    assert game.folder.find("fox.png", None) == (tmp_path / "new/img/fox.png").resolve()


def test_a_git_lfs_pointer_is_a_missing_picture(write_game):
    folder = write_game(
        {"a.csv": "name,art\nA,a.png\n", "a.png": "version https://git-lfs.github.com/spec/v1\n"}
    )
    (warning,) = pnpress.load(folder / "a.csv").findings
    assert warning.rule == "missing-picture" and "git lfs pull" in warning.hint


@pytest.mark.parametrize(
    ("typed", "stripped"),
    [
        ("Roll $binom(n, 2)_k$ dice.", "Roll binom(n, 2)_k dice."),
        (r"Gain 1 \gold.", "Gain 1 gold."),
        ("{% if hp %}Heal.", "Heal."),
    ],
)
def test_markup_that_is_not_read_is_warned_of_and_can_be_stripped(tmp_path, typed, stripped):
    file = save(tmp_path, json.dumps([{"name": "Elf", "text": typed}]), "a.json")
    assert [each.fix for each in pnpress.load(file).findings] == [("--markup", "strip")]
    assert card_with(tmp_path, typed, markup=["strip"]).fields["text"] == stripped


def test_money_and_hash_tags_are_no_markup(tmp_path):
    file = save(tmp_path, 'name,text\nElf,"Pay $2 or $3 to a #wood player, or ____ for $1."\n')
    assert pnpress.load(file).findings == ()


@pytest.mark.parametrize(
    "text",
    [
        "\u00a0".join(["Pay the ferryman twice."] * 6).replace(" ", "\u00a0"),
        "See the map at https://example.org/" + "a_long_way_" * 12 + "home.pdf",
    ],
    ids=["no-break spaces", "link"],
)
def test_text_with_nowhere_to_break_is_printed_whole(tmp_path, run, text):
    file = save(tmp_path, f"name,text\nElf,{text}\nYak,Go.\nGnu,Go.\nEmu,Go.\n")
    assert (
        run("build", file, "-o", tmp_path / "kit", "--markup", "none", "--overflow", "error").exit_code == 1
    )
    assert run("build", file, "-o", tmp_path / "kit").exit_code == 0
    with pdfplumber.open(tmp_path / "kit" / "cards.pdf") as pdf:
        assert "".join(text.split()) in "".join("".join(each["text"] for each in pdf.pages[0].chars).split())
