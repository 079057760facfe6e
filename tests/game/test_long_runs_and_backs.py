"""Cells that once stopped a build or printed their signs: long lists, long backs, Markdown, and colons."""

import json

import pypdfium2
import pytest
from PIL import Image
from reading import column, deck_of, faults, first_page, fixed, save, shown_cells, stored
from workbooks import xlsx

import pnpress

PLACES = "/".join(f"{place}{n}" for n in range(1, 4) for place in ("Forest", "Marsh", "Mountain", "Coast"))
ANSWER = "In autumn a tree takes back its sugars, and the other pigments show. " * 4
QUIZ = f'Question,Back\nWhy do leaves turn red?,"{ANSWER}"\nName any tree.,\n'


def backs(game, folder, **options):
    """The words on the first sheet of backs, and the least size among those of the answer."""
    pnpress.build(pnpress.load(game, **options), folder / "kit")
    with pypdfium2.PdfDocument(next((folder / "kit").rglob("cards*.pdf"))) as pdf:
        page = pdf[1].get_textpage()
        text = page.get_text_range()
        _, bottom, _, top = page.get_charbox(text.index("In autumn"))
        return " ".join(text.split()), top - bottom


def test_a_long_list_with_slashes_breaks_across_lines(tmp_path, run):
    file = save(tmp_path, f"Name,Text\nFox,{PLACES}\nOwl,Fly and/or hide.\n")
    assert column(deck_of(tmp_path, file.read_text()), "text") == [PLACES, "Fly and/or hide."]
    run("new", tmp_path / "made", "--from", file)
    assert PLACES in first_page(tmp_path / "made", tmp_path).replace(" ", "")
    assert not pnpress.load(stored(file, "", "conventions: 2")).decks["cards"].cards[0].marked


@pytest.mark.parametrize("look", ["bright", "fantasy"])
def test_a_long_back_is_printed_whole_and_large_enough_to_read(tmp_path, look):
    words, capital_height = backs(save(tmp_path, QUIZ, "quiz.csv"), tmp_path, layout=look)
    assert words.count("pigments") == 4
    assert capital_height > 6
    assert words.lower().count("quiz") == 2  # The sheet's label, and the card with no back of its own.


def test_new_saves_long_backs_and_a_stored_game_keeps_its_medallion(tmp_path, run):
    file = save(tmp_path, QUIZ)
    run("new", tmp_path / "made", "--from", file)
    assert pnpress.load(tmp_path / "made").decks["cards"].has_long_backs
    assert not pnpress.load(stored(file, "layout: bright", "conventions: 2")).decks["cards"].has_long_backs


def test_markdown_headings_and_bullets_print_without_their_signs(tmp_path):
    text = "## Steps\n* Look around.\n* **Hide**Then wait."
    deck = deck_of(tmp_path, f'Name,Text\nFox,"{text}"\nOwl,# of moves is 2*3\nElk,* Only at dusk.\n')
    assert column(deck, "text") == [
        "Steps\n• Look around.\n• HideThen wait.",
        "# of moves is 2*3",
        "* Only at dusk.",
    ]
    assert shown_cells(deck, "text")[0].startswith("{style:bold}Steps{/style}")


def test_a_lone_hash_means_number_even_beside_markdown(tmp_path):
    content = 'Name,Text\nFox,"## Ambush\nDraw."\nOwl,"# of cards is your score.\nDiscard one."\n'
    assert column(deck_of(tmp_path, content), "text")[1].startswith("# of cards")


def test_a_colon_does_not_spoil_a_yaml_list_of_sentences(tmp_path):
    content = "white_card:\n- A warm bath.\n- A long nap.\n"
    content += "black_card:\n- Why me?\n- Next up: a duel.\n- Who did it?\n- Pick one:\n"
    decks = pnpress.load(save(tmp_path, content, "party.yaml")).decks
    assert [column(deck, "text") for deck in decks.values()] == [
        ["A warm bath.", "A long nap."],
        ["Why me?", "Next up: a duel.", "Who did it?", "Pick one:"],
    ]


def test_a_record_among_sentences_is_still_refused(tmp_path):
    found = faults(save(tmp_path, "- Why me?\n- name: Fox\n- Who did it?\n", "cards.yaml"))
    assert {each.rule for each in found} == {"unreadable-deck"}


def test_spaces_in_the_header_alone_do_not_hide_a_comma_in_a_sentence(tmp_path):
    deck = deck_of(tmp_path, "Name, Cost, Text\nFox,1,Run far.\nOwl,2,Fly high, then dive.\n")
    assert column(deck, "text") == ["Run far.", "Fly high, then dive."]


def test_pictures_with_their_copies_print_no_file_names(tmp_path):
    for name in ("boat", "rum", "gold"):
        Image.new("RGB", (600, 600), "teal").save(tmp_path / f"{name}.png")
    file = save(tmp_path, json.dumps({"boat.png": 6, "rum.png": 30, "gold.png": 15}), "cards.json")
    assert pnpress.load(file).decks["cards"].total == 51
    assert ".png" not in first_page(file, tmp_path)


def test_unnamed_sheets_beside_the_files_own_are_in_doubt(tmp_path, run):
    sheets = {
        "Bosses": [["Name", "Level", "Health"], ["Fox", 1, 5], ["Owl", 2, 7]],
        "Sheet2": [["Name", "Power", "Accuracy", "Range"], ["Bite", 3, 9, 1], ["Peck", 2, 8, 2]],
    }
    assert list(fixed(run, save(tmp_path, xlsx(sheets), "bosses.xlsx"))["decks"]) == ["Bosses"]


def test_the_rosette_does_not_show_beside_a_long_back(tmp_path):
    file = save(tmp_path, f'Question,Back\nWhy do leaves turn red?,"{ANSWER}"\n', "quiz.csv")
    pnpress.build(pnpress.load(file, layout="bright"), tmp_path / "kit")
    with pypdfium2.PdfDocument(tmp_path / "kit/cards.pdf") as pdf:
        page = pdf[1].render(scale=6).to_pil()
    # Only the rosette is drawn in so dark a colour. The words and the cutting marks are grey.
    _, saturation, value = page.convert("HSV").split()
    coloured = saturation.point(lambda level: 255 * (level > 110))
    darkest = next(level for level, pixels in enumerate(value.histogram(coloured)) if pixels)
    assert darkest > 85
