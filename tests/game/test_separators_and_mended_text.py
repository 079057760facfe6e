"""The sign between cells, garbled letters, names in two columns, and YAML text that needs quotes."""

import pytest
import yaml
from openpyxl.cell.rich_text import CellRichText, TextBlock
from openpyxl.cell.text import InlineFont
from openpyxl.styles import Font
from reading import column, deck_of, faults, first_page, rules_and_lines, save, shown_cells, stored
from workbooks import xlsx

from pnpress.game.loader import load_game

PEOPLE = "First name,Surname,Job\nAda,Moss,Baker\nBen,,Smith\nCy,Moss,Cook\n"
GARBLED = "Name,CoÃ»t,Text\nMÃ¼nze,1,Itâ€™s yours.\nCrêpe,2,Eat it â€” now.\n"


def names(deck):
    return [card.name for card in deck.cards]


def grown(run, file, *options):
    """The deck of the game that `new` makes from the file."""
    assert run("new", file.parent / "grown", "--from", file, *options).exit_code == 0
    (deck,) = load_game(file.parent / "grown").decks.values()
    return deck


@pytest.mark.parametrize("sign", ":^~§")
def test_a_rare_separator_is_found_under_plain_headers(tmp_path, sign):
    deck = deck_of(tmp_path, "name:cost:text\nCod:1:Swim; then rest, twice.\nEel:2:a;b\n".replace(":", sign))
    assert (names(deck), column(deck, "text")) == (["Cod", "Eel"], ["Swim; then rest, twice.", "a;b"])


def test_a_rare_separator_survives_a_title_and_a_row_that_slipped(tmp_path):
    file = save(tmp_path, "Fish of the bay\n\nname:cost:text\nCod:1:Swim.\nEel:2:Bite.:hard:twice\n")
    assert rules_and_lines(faults(file)) == [("extra-cells", 5)]


@pytest.mark.parametrize(
    "text", ["12:30:45\n13:00:00\n14:15:00\n", "name:a:b\nCod:1\nEel:2:3\n", "Text\nname:cost:text\nCod\n"]
)
def test_other_colons_are_text(tmp_path, text):
    assert len(deck_of(tmp_path, text).columns) == 1


@pytest.mark.parametrize(
    "text",
    [
        "Deck:Type:Name\nName,Cost,Text\nAxe,1,Chop: a: b\nBow,2,Shoot\n",
        'Name,Cost,Text\nAxe,1,"Choose one\nCost:Effect:Target\nthen: a: b"\nBow,2,Shoot\n',
    ],
)
def test_colons_do_not_beat_a_header_with_commas(tmp_path, text):
    assert names(deck_of(tmp_path, text)) == ["Axe", "Bow"]


def test_a_game_has_a_rare_separator_only_if_it_was_saved(run, tmp_path):
    file = save(tmp_path, "name:cost:text\nAxe:1:Chop\nBow:2:Shoot\n")
    assert grown(run, file).spec.separator == ":"
    assert len(load_game(stored(file, "header: 1", "conventions: 2")).decks["cards"].columns) == 1


@pytest.mark.parametrize(("typed", "sign"), [("/", "/"), ("tab", "\t")])
def test_a_chosen_separator_is_used_and_saved(run, tmp_path, typed, sign):
    file = save(tmp_path, f"sep=,\nName{sign}Text\nCod{sign}Swim, rest.\nEel{sign}Bite, hide.\n")
    for deck in (*load_game(file, separator=typed).decks.values(), grown(run, file, "--separator", typed)):
        assert (names(deck), column(deck, "text")) == (["Cod", "Eel"], ["Swim, rest.", "Bite, hide."])


@pytest.mark.parametrize("sign", ["", ";;", "x", '"', " "])
def test_a_separator_is_one_sign(tmp_path, sign):
    file = save(tmp_path, "name,text\nCod,Swim.\n")
    assert [each.rule for each in faults(file, separator=sign)] == ["bad-choice"]
    if sign.strip():
        (fault,) = faults(stored(file, f"separator: '{sign}'"))
        assert (fault.line, "one sign" in f"{fault.message} {fault.hint}") == (5, True)


def test_garbled_letters_are_mended_and_sound_ones_are_kept(run, tmp_path):
    file = save(tmp_path, GARBLED)
    game = load_game(file)
    for deck in (*game.decks.values(), grown(run, file)):
        assert (names(deck), deck.roles["cost"]) == (["Münze", "Crêpe"], "coût")
    assert not game.findings
    assert "It’s yours." in first_page(file, tmp_path)


@pytest.mark.parametrize("text", ["Über 90° für £5", "Voilà", "“Hello”, she said…", "Привет", "Fish 🐟"])
def test_garbling_is_undone_exactly(tmp_path, text):
    garbled = "".join(bytes([code]).decode("cp1252", "ignore") or chr(code) for code in text.encode())
    assert column(deck_of(tmp_path, f"Name;Text\nCod;{garbled}\n"), "text") == [text]


@pytest.mark.parametrize(
    "text", ["Uma «MAÇÃ» agora", "Jogue “IRMÃ” já", "IRMÃ", "Spaß“", "â€œHelloâ€ she said"]
)
def test_sound_text_and_text_that_lost_a_letter_stay_as_typed(tmp_path, text):
    assert column(deck_of(tmp_path, f"Name,Text\nCafÃ©,{text}\n"), "text") == [text]


def test_garbled_letters_stay_with_a_warning_unless_they_are_to_be_mended(tmp_path):
    file = save(tmp_path, GARBLED)
    for game in (load_game(file, markup=["none"]), load_game(stored(file, top="conventions: 2"))):
        assert names(*game.decks.values())[0] == "MÃ¼nze"
        assert {each.rule for each in game.findings} == {"garbled-text"}


@pytest.mark.parametrize("name", ["CoÃ»t", "Coût"])
def test_an_option_names_a_garbled_header_in_either_spelling(run, tmp_path, name):
    file = save(tmp_path, GARBLED)
    assert deck_of(tmp_path, GARBLED, columns={"count": name}).total == 3
    assert grown(run, file, "--ignore", name).left_off == {"coût": "ignored"}


@pytest.mark.parametrize(
    ("text", "column", "key"),
    [(PEOPLE, "Joined name", "joined name"), (GARBLED, "Coût", "coût"), (GARBLED, "CoÃ»t", "coût")],
)
def test_an_option_reaches_the_one_file_of_several_that_gains_the_column(run, tmp_path, text, column, key):
    files = save(tmp_path, "Name,Text\nCod,Swim.\n", "fish.csv"), save(tmp_path, text, "other.csv")
    made = run("new", tmp_path / "game", "--from", files[0], "--from", files[1], "--column", f"name={column}")
    assert made.exit_code == 0
    assert [deck.roles["name"] for deck in load_game(tmp_path / "game").decks.values()] == ["name", key]


@pytest.mark.parametrize("header", ["First name,Surname", "Prénom,Nom", "Vorname,Name", "Nombre,Apellidos"])
def test_two_halves_make_one_name(run, tmp_path, header):
    file = save(tmp_path, PEOPLE.replace("First name,Surname", header))
    for deck in (*load_game(file).decks.values(), grown(run, file)):
        assert (names(deck), deck.stats) == (["Ada Moss", "Ben", "Cy Moss"], ("job",))


@pytest.mark.parametrize(
    "options", [{"keep": ["Surname"]}, {"ignore": ["Surname"]}, {"columns": {"name": "First name"}}]
)
def test_a_choice_about_either_half_keeps_them_apart(run, tmp_path, options):
    assert names(deck_of(tmp_path, PEOPLE, **options)) == ["Ada", "Ben", "Cy"]


def test_a_middle_name_is_joined_and_a_dash_is_not(tmp_path):
    text = "First name,Middle name,Last name,Job\nAda,Kay,Moss,Baker\nBen,-,N/A,Smith\n"
    assert names(deck_of(tmp_path, text)) == ["Ada Kay Moss", "Ben"]


def test_an_error_in_a_surname_stops_the_build(tmp_path):
    assert rules_and_lines(faults(save(tmp_path, PEOPLE + "Di,#REF!,Cook\n"))) == [("broken-cell", 5)]


def test_a_stored_game_keeps_its_names(tmp_path):
    game = load_game(stored(save(tmp_path, PEOPLE), top="conventions: 2"))
    assert names(game.decks["cards"]) == ["Ada", "Ben", "Cy"]


def people(change):
    return xlsx(
        {"People": [line.split(",") for line in PEOPLE.splitlines()]}, lambda book: change(book.active)
    )


def test_a_hidden_surname_is_not_printed(tmp_path):
    book = people(lambda sheet: setattr(sheet.column_dimensions["B"], "hidden", True))
    assert names(deck_of(tmp_path, book, "people.xlsx")) == ["Ada", "Ben", "Cy"]


def test_a_styled_first_name_keeps_its_surname_and_a_struck_one_is_noticed(tmp_path):
    def change(sheet):
        sheet["A2"] = CellRichText(TextBlock(InlineFont(b=True), "A"), "da")
        sheet["A3"].font = Font(strike=True)

    deck = deck_of(tmp_path, people(change), "people.xlsx", skip_rows=["struck"])
    assert shown_cells(deck, "joined name") == ["Ada Moss", "Cy Moss"]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ('"Never again." - the cook', "closing quotation mark"),
        ("The cook says: never again.", "colon"),
        ("**Bold** words", "starts with `*`"),
        ("@ dawn, draw.", "starts with `@`"),
    ],
)
def test_yaml_text_that_needs_quotes_is_given_as_it_should_be_typed(tmp_path, text, cause):
    (fault,) = faults(save(tmp_path, f"- name: Cod\n  text: {text}\n- name: Eel\n", "cards.yaml"))
    assert (fault.line, cause in fault.message) == (2, True)
    assert yaml.safe_load(fault.hint.partition("quotes: ")[2]) == {"text": text}


@pytest.mark.parametrize("text", ['"Dune', r'"A \d b"', "'It's mine'"])
def test_other_slips_in_quotes_are_not_wrapped_in_more_quotes(tmp_path, text):
    (fault,) = faults(save(tmp_path, f"- name: Cod\n  text: {text}\n", "cards.yaml"))
    assert "all of it" not in fault.hint


def test_a_column_far_to_the_right_is_no_translation(tmp_path):
    rows = [["Name", "Text", *[""] * 110], *([name, "Swim away.", *["x"] * 110] for name in ("Cod", "Eel"))]
    assert not deck_of(tmp_path, "\n".join(map(",".join, rows))).translations


@pytest.mark.parametrize(
    ("sheet", "fix"), [("Suits", ("--keep", "Suits")), ("Cards A", ("--header", "Cards A=counts"))]
)
def test_a_table_of_counts_beside_other_cards_gets_one_warning(tmp_path, sheet, fix):
    events = [["Name", "Text"], *([f"Storm {n}", "Lose one of your boats."] for n in "ABCD")]
    suits = [[None, 1, 2, 3, 4], ["Red", 2, 1, 1, 1], ["Blue", 2, 1, 1, 1], ["Green", 2, 1, 1, 1]]
    game = load_game(save(tmp_path, xlsx({"Events": events, sheet: suits}), "game.xlsx"))
    assert [each.fix for each in game.findings] == [fix]
