"""What designers type for their own tools: wrapped lines, bare commas, NA(), and blocks of rows."""

import csv
import io
import json

import openpyxl
import pytest
from reading import column, deck_of, faults, first_page, save, stored
from workbooks import ods, ods_table, xlsx

import pnpress

WRAPPED = (
    "Take the top card of\nany pile that you can\nreach, and show it to\nMother Goose first.\nThen rest."
)
BLOCKS = (
    "[Title],Fox\nMove,Run far.\n,\n[Title],Owl\nMove,Fly.\nNight,See all.\n,\n[Title],Elk\nMove,Charge.\n"
)


def as_csv(*rows):
    text = io.StringIO()
    csv.writer(text).writerows(rows)
    return text.getvalue()


def test_lines_that_break_in_mid_sentence_are_joined(tmp_path, run):
    file = save(tmp_path, as_csv(["Name", "Text"], *([name, WRAPPED] for name in ("Fox", "Owl", "Elk"))))
    whole = "Take the top card of any pile that you can reach, and show it to Mother Goose first.\nThen rest."
    assert run("new", tmp_path / "made", "--from", file).exit_code == 0
    for game, text in (
        (file, whole),
        (tmp_path / "made", whole),
        (stored(file, top="conventions: 2"), WRAPPED),
    ):
        assert column(pnpress.load(game).decks["cards"], "text") == [text] * 3


@pytest.mark.parametrize(
    ("header", "cell"),
    [
        ("Text", "gain one gold\ndraw one card\nlose one life"),
        ("Text", "Gain one gold\nor\nDraw one card."),
        ("Text", "Gain one gold piece at dawn\nDraw one card at dusk\nLose one life at night."),
        ("Text", "An old silent pond\na frog jumps into water\nand all is still."),
        ("Flavour", "The fox went out\non a chilly night\nto see the town."),
    ],
)
def test_lists_and_verse_keep_their_lines(tmp_path, header, cell):
    deck = deck_of(tmp_path, as_csv(["Name", header], *([f"Fox {n}", cell] for n in range(9))))
    assert set(column(deck, header.lower())) == {cell}


def test_a_long_list_without_spaces_fits_on_its_card(tmp_path):
    beasts = "Badgers,Ferrets,Hedgehogs,Squirrels,Weasels,Rabbits,Pheasants,Partridges"
    file = save(tmp_path, as_csv(["Name", "Text", "Hunts"], ["Fox", "Costs 1,000 coins.", beasts]))
    text = first_page(file, tmp_path)
    assert "Badgers, Ferrets, Hedgehogs" in text
    assert "1,000" in text


def test_the_answers_of_a_quiz_print_in_order(tmp_path):
    cards = as_csv(["Question", "A", "B", "C"], ["Who flies?", "The fox that ate all the hens", "Owl", "Elk"])
    assert "A. The fox that ate all the hens B. Owl C. Elk" in first_page(save(tmp_path, cards), tmp_path)


def test_each_block_of_rows_is_a_card(tmp_path, run):
    file = save(tmp_path, BLOCKS)
    assert run("new", tmp_path / "made", "--from", file).exit_code == 0
    for game in (file, tmp_path / "made"):
        deck = pnpress.load(game).decks["cards"]
        assert [(card.name, card.line) for card in deck.cards] == [("Fox", 1), ("Owl", 4), ("Elk", 8)]
        assert column(deck, "night") == ["", "See all.", ""]


def test_a_stored_game_must_ask_for_blocks(tmp_path):
    game = stored(save(tmp_path, BLOCKS), 'columns: {name: "[Title]"}', "conventions: 2")
    assert pnpress.load(game).decks["cards"].total == 6


def test_a_title_above_the_blocks_is_no_card(tmp_path):
    assert column(deck_of(tmp_path, f"Name,Forest beasts\n\n{BLOCKS}"), "name") == ["Fox", "Owl", "Elk"]


def test_a_header_that_comes_again_makes_no_blocks(tmp_path):
    deck = deck_of(tmp_path, "Name,Text\nFox,Run.\nOwl,Fly.\n" * 3)
    assert column(deck, "name") == ["Fox", "Owl"] * 3


def test_a_list_of_sentences_keeps_its_first_line_and_its_commas(tmp_path):
    lines = ["Hopping.", *(f"A bag of {n} beans." for n in range(40)), "Wait,.", "Going, going,"]
    assert column(deck_of(tmp_path, "\n".join(lines)), "text") == [*lines[:-1], "Going, going"]


@pytest.mark.parametrize("value", ["=NA()", "#N/A"])
def test_only_a_formula_that_asks_for_no_value_is_blank(tmp_path, value):
    book = openpyxl.Workbook()
    for row in (["Name", "Power"], ["Fox", 2], ["Owl", value]):
        book.active.append(row)
    book.save(file := tmp_path / "cards.xlsx")
    if value == "#N/A":
        assert [each.rule for each in faults(file)] == ["broken-cell"]
    else:
        assert column(next(iter(pnpress.load(file).decks.values())), "power") == ["2", ""]


def test_a_formula_that_asks_for_no_value_is_blank_in_an_ods_file_too(tmp_path):
    none = '<table:table-cell table:formula="of:=NA()"><text:p>#N/A</text:p></table:table-cell>'
    book = ods(ods_table("Cards", [["Name", "Power"], ["Fox", "2"], ["Owl", none]]))
    assert column(deck_of(tmp_path, book, "cards.ods"), "power") == ["2", ""]


def test_a_hidden_or_struck_block_gets_a_warning_and_can_be_skipped(tmp_path):
    def change(book):
        book.active["B3"].font = openpyxl.styles.Font(strike=True)
        book.active.row_dimensions[5].hidden = book.active.row_dimensions[6].hidden = True

    rows = [
        row for name in ("Fox", "Owl", "Elk", "Bat") for row in (["Name", name], ["Text", f"{name} runs."])
    ]
    file = save(tmp_path, xlsx({"Cards": rows}, change), "cards.xlsx")
    assert {(each.rule, each.line) for each in pnpress.load(file).findings} >= {
        ("struck-row", 3),
        ("hidden-rows", 5),
    }
    assert column(pnpress.load(file, skip_rows=["struck", "hidden"]).decks["Cards"], "name") == ["Fox", "Bat"]


LONG = "Run 2 spaces towards the far side."
SONGS = [["Artist name", "Track name"], *(["The Foxes", f"Song {letter}"] for letter in "ABCDEFGHIJKL")]


@pytest.mark.parametrize(
    ("rows", "roles"),
    [
        (
            [["Header text", "Body text"], ["Fox", LONG], ["Owl", LONG]],
            {"name": "header text", "text": "body text"},
        ),
        (
            [["Person", "Text"], ["Grey\nFox", LONG], ["Owl", LONG], ["Elk", LONG]],
            {"name": "person", "text": "text"},
        ),
        ([["Name", "Effect", "Description"], ["Fox", "Fire", LONG]], {"name": "name", "text": "description"}),
        ([["Name", "Effect", "Description"], ["Fox", "Draw 2", LONG]], {"name": "name", "text": "effect"}),
        (
            [[("GO_FAR", "PAY_UP")[n % 2], f"{LONG} Then go {n} more."] for n in range(9)],
            {"type": "a", "text": "b"},
        ),
        ([["rel_name", "shownName"], ["fox_cub", "Cub"], ["owl", "Barn Owl"]], {"name": "shownname"}),
        (SONGS, {"name": "track name"}),
    ],
)
def test_names_and_texts_are_told_by_their_cells(tmp_path, rows, roles):
    assert dict(deck_of(tmp_path, as_csv(*rows)).roles) == roles


def test_columns_for_a_script_are_left_off(tmp_path):
    rows = [[f"Fox {n}", LONG, ("Rare", "Plain")[n % 2], n % 2 + 1, 1, f'{{"id": {n}}},'] for n in range(6)]
    deck = deck_of(tmp_path, as_csv(["Name", "Text", "Rarity", "Rarity no", "Enable", "Out"], *rows))
    assert (deck.stats, deck.extras) == (("rarity",), ())


def test_the_name_of_a_group_of_stats_is_no_part_of_their_headings(tmp_path):
    cards = json.dumps([{"name": "Fox", "stats": {"attack": 2}, "cost": {"wood": 1}}])
    deck = deck_of(tmp_path, cards, "cards.json")
    assert [deck.label(each) for each in deck.stats] == ["Attack", "Cost wood"]


@pytest.mark.parametrize(
    "cell",
    [
        "Flying, first strike, haste\nWhen this dies, draw a card.",
        "Spend 2 gold to gain 1 wood\n3 stone gives 1 point",
        "Choose one\na) gain 2 gold\nb) draw a card",
    ],
)
def test_a_break_that_is_meant_stays_among_wrapped_ones(tmp_path, cell):
    deck = deck_of(
        tmp_path, as_csv(["Name", "Text"], ["Eel", cell], *([f"Fox {n}", WRAPPED] for n in range(5)))
    )
    assert [text.count("\n") for text in column(deck, "text")[:2]] == [cell.count("\n"), 1]


def test_a_formula_with_no_value_is_an_error_in_a_block(tmp_path):
    book = openpyxl.Workbook()
    for name, cost in (("Fox", 1), ("Owl", "=1+1"), ("Elk", 3)):
        book.active.append(["Name", name])
        book.active.append(["Cost", cost])
    book.save(file := tmp_path / "cards.xlsx")
    assert [(each.rule, each.line) for each in faults(file)] == [("broken-cell", 4)]


@pytest.mark.parametrize(
    ("header", "cells"),
    [
        ("Upgrade", ["Longsword", "Crossbow", "Battleaxe", "Warhammer"]),
        ("Path", ["Warrior", "Mage", "Rogue", "Mage"]),
    ],
)
def test_words_that_only_look_like_code_are_printed(tmp_path, header, cells):
    names = ["Sword", "Bow", "Axe", "Hammer"] if header == "Upgrade" else [""] * 4
    rows = ([name, LONG, cell] for name, cell in zip(names, cells, strict=True))
    assert header.lower() not in deck_of(tmp_path, as_csv(["Title", "Text", header], *rows)).left_off


def test_the_start_of_a_sentence_is_still_a_header(tmp_path):
    lines = ["Never have I ever...", *(f"fought {n} wolves in a bar." for n in range(9))]
    assert deck_of(tmp_path, "\n".join(lines)).total == 9


def test_ticks_that_are_too_many_for_stats_still_print_only_where_true(tmp_path):
    headers = [f"Lives in wood {letter}" for letter in "GHIJKLMNOPQRSTUVWXYZ"]
    text = first_page(save(tmp_path, as_csv(["Name", *headers], ["Fox", *["FALSE"] * 19, "TRUE"])), tmp_path)
    assert "Lives in wood Z. Yes" in text
    assert "FALSE" not in text


def test_a_blank_that_is_wider_than_the_card_is_shortened(tmp_path):
    file = save(tmp_path, as_csv(["Name", "Text"], ["Fox", f"Owner: {'_' * 90}"], ["Owl", "I saw ____ fly."]))
    text = first_page(file, tmp_path)
    assert f"Owner: {'_' * 24} " in f"{text} "
    assert "I saw ____ fly." in text


def test_short_titles_under_text_in_any_language_are_the_names(tmp_path):
    rows = "".join(
        f"Verde,{name},Un animal que pasea por el bosque cuando cae la noche.\n"
        for name in ("El Zorro", "La Lechuza", "El Alce", "La Liebre")
    )
    deck = deck_of(tmp_path, f"Tipo,Texto,Flavor\n{rows}")
    assert deck.roles["name"] == "texto"


def test_no_of_cards_is_the_count_with_no_warning(tmp_path):
    game = pnpress.load(
        save(tmp_path, "Name,Text,NoOfCards\nFox,Run far.,3\nOwl,Fly high.,1\nElk,Graze.,3\n")
    )
    assert (game.decks["cards"].total, list(game.findings)) == (7, [])


def test_settling_one_figure_of_a_headerless_file_raises_no_doubt_about_the_next(tmp_path):
    rows = "".join(f"{name},{n % 3 + 1},{n % 2 + 1},{n % 4 + 1}\n" for n, name in enumerate("ABCDEFGH"))
    file = save(tmp_path, rows)
    assert "uncertain-count" in {each.rule for each in pnpress.load(file).findings}
    assert list(pnpress.load(file, keep=["B"], header=["none"]).findings) == []
