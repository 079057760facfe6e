"""Files that were kept for a designer's own generator."""

import io

import pytest
from PIL import Image
from reading import column, deck_of, save, shown_cells, stored

import pnpress
from pnpress.game.loader import load_game

STORMS = "".join(f"Storm {name}:\n  Type: Weather\n  Quantity: 2\n" for name in "ABCDEFGH")


def test_cards_by_name_are_found_beside_the_decks_title(tmp_path):
    deck = deck_of(tmp_path, f"Title: Storms\n{STORMS}", "cards.yaml")
    assert (deck.total, column(deck, "name")[:2]) == (16, ["Storm A", "Storm B"])


def test_a_game_reads_them_only_with_the_path_that_new_saves(tmp_path, run):
    file = save(tmp_path, f"Title: Storms\n{STORMS}", "cards.yaml")
    run("new", tmp_path / "made", "--from", file)
    made = load_game(tmp_path / "made")
    assert (made.decks["cards"].total, made.findings) == (16, ())
    assert column(load_game(stored(file, top="conventions: 2")).decks["cards"], "name") == ["Storms"]


def test_a_few_named_abilities_stay_on_their_card_with_a_warning(tmp_path):
    parts = "".join(f"{part}: {{name: {part}, text: Roll.}}\n" for part in ("hit", "block", "rest", "cast"))
    game = load_game(save(tmp_path, f"name: Wizard\n{parts}", "cards.yaml"))
    assert column(game.decks["cards"], "name") == ["Wizard"]
    assert "one-card" in {each.rule for each in game.findings}


def test_one_cards_unlike_parts_are_not_cards(tmp_path):
    parts = "".join(f"{part}:\n  {key}: big\n" for part, key in zip("abcd", "wxyz", strict=True))
    assert column(deck_of(tmp_path, f"name: Fox\n{parts}", "cards.yaml"), "name") == ["Fox"]


def test_a_file_that_is_read_as_one_huge_card_gets_a_warning(tmp_path):
    parts = "".join(f"part{n}:\n  own{n}: 1\n" for n in range(45))
    game = load_game(save(tmp_path, f"name: Storms\n{parts}", "cards.yaml"))
    assert "one card, with 46 columns" in {each.rule: each.message for each in game.findings}["one-card"]


def test_a_long_code_breaks_across_lines_and_keeps_its_letters(tmp_path):
    code = "compost_one_from_hand;then_gain_plasma_each_turn_for_every_cow_and_bull"
    game = pnpress.load(save(tmp_path, f"name,effect\nBull,{code}\nCow,draw_two\n"))
    pnpress.build(game, tmp_path / "kit")
    assert column(game.decks["cards"], "text")[0] == code
    assert shown_cells(game.decks["cards"], "effect")[0].replace("\u200b", "") == code


@pytest.mark.parametrize(
    ("typed", "shown"),
    [
        (r"Das kommt \glqq bald\grqq\ an.", "Das kommt „bald“ an."),
        ("Pay {icons/Fuel.png} now.", "Pay {style:bold}Fuel{/style} now."),
    ],
)
def test_german_quotes_and_paths_of_icons(tmp_path, typed, shown):
    assert shown_cells(deck_of(tmp_path, f"name,text\nFox,{typed}\n"), "text") == [shown]


@pytest.mark.parametrize(
    ("header", "cells"),
    [
        ("Permission", ["listed on https://example.org/a", "ours", "see https://example.org/b"]),
        ("art style", ["{outlineStyle:none} {boxShadow:none}", "", "{outlineStyle:none}"]),
    ],
)
def test_citations_and_styles_are_left_off_a_lone_files_cards(tmp_path, header, cells):
    rows = "".join(f"Fox {n},Draw {n} cards now.,{cell}\n" for n, cell in enumerate(cells))
    file = save(tmp_path, f"name,text,{header}\n{rows}")
    assert header.lower() in load_game(file).decks["cards"].left_off
    assert header.lower() in load_game(stored(file, top="conventions: 2")).decks["cards"].extras


def test_a_link_in_a_sentence_is_part_of_the_card(tmp_path):
    rows = "Bait,Your bank sends you to http://bank.example at once.\nFox,A friend wants a key.\n"
    assert deck_of(tmp_path, f"Name,Scenario\n{rows}").roles["text"] == "scenario"


def test_titles_under_content_name_the_cards_beside_their_definitions(tmp_path):
    rows = "".join(
        f"{n},tool,{name},A thing that every sailor keeps close at hand.\n"
        for n, name in enumerate(["Rope", "Iron Hook", "Sail", "Oar"])
    )
    deck = deck_of(tmp_path, f"id,tag,content,meaning\n{rows}")
    assert (deck.roles["name"], deck.roles["text"]) == ("content", "meaning")


def test_ticks_are_no_cost(tmp_path):
    deck = deck_of(tmp_path, "name,C_IN,C_OUT\nFox,Yes,No\nOwl,No,Yes\n")
    assert ("cost" in deck.roles, deck.stats) == (False, ("c_in", "c_out"))


def test_many_bare_words_that_name_files_are_the_art(tmp_path):
    Image.new("RGB", (40, 30), "teal").save(picture := io.BytesIO(), "PNG")
    stems = [f"gem{letter}" for letter in "abcdefghijklmnopqrstu"]
    for stem in stems:
        save(tmp_path, picture.getvalue(), f"{stem}.png")
    rows = "".join(f"Card {n},{stem}\n" for n, stem in enumerate(stems))
    assert deck_of(tmp_path, f"name,mineral\n{rows}").roles["art"] == "mineral"


def test_cards_beside_a_title_keep_the_warnings_about_their_file(tmp_path):
    text = f"Title: Storms\n{STORMS}".replace("Weather", "Brìndle")
    with_title, without = (
        {each.rule for each in load_game(save(tmp_path, each.encode("cp1252"), "cards.yaml")).findings}
        for each in (text, text.partition("\n")[2])
    )
    assert with_title == without == {"doubtful-encoding"}
