"""A header such as `Reward text` prints without the words that only the spreadsheet needs."""

import pytest
from reading import deck_of, first_page, save, stored

import pnpress

CARDS = (
    "Name,Text,Reward text,Subtitle,Period.label\n"
    "Fox,Deal two damage to a foe.,Gain three coins at the next dawn.,The terror of every hen house,Dusk\n"
    "Owl,Draw a card and show it.,Take the top card of any pile.,The watcher over the old barn,Night\n"
)


def test_only_what_a_player_needs_of_a_header_is_printed(tmp_path):
    text = first_page(save(tmp_path, CARDS), tmp_path)
    assert "Reward. Gain three coins at the next dawn. The terror of every hen house" in text
    assert "Period Dusk" in text
    assert "Subtitle" not in text


def test_a_stored_game_must_ask_and_new_asks(tmp_path, run):
    file = save(tmp_path, CARDS)
    assert (
        pnpress.load(stored(file, top="conventions: 2")).decks["cards"].label("reward text") == "Reward text"
    )
    assert run("new", tmp_path / "made", "--from", file).exit_code == 0
    assert "Reward. Gain three coins" in first_page(tmp_path / "made", tmp_path)


@pytest.mark.parametrize(
    ("headers", "options", "labels"),
    [
        ("CategoryName,Scientific name", {}, ["Category", "Scientific name"]),
        ("Period_label,Context", {}, ["Period", "Context"]),
        ("Gain,Gain label", {}, ["Gain", "Gain label"]),
        ("Gain label,Gain text", {}, ["Gain label", "Gain text"]),
        ("Period label,Age label", {"keep": ["Age label"]}, ["Period", "Age label"]),
        ("Period label,Age label", {"markup": ["none"]}, ["Period label", "Age label"]),
    ],
)
def test_a_header_is_shortened_only_where_nothing_is_lost(tmp_path, headers, options, labels):
    deck = deck_of(
        tmp_path, f"Name,Type,Text,{headers}\nFox,A,Run.,Up,Hot\nOwl,B,Fly.,Down,Cold\n", **options
    )
    assert [deck.label(column) for column in deck.stats] == labels


def test_a_heading_that_asks_a_question_gains_no_full_stop(tmp_path):
    cards = "Name,Text,When does it end?\nFox,Run far away.,As soon as any owl is played\n"
    assert "When does it end? As soon as" in first_page(save(tmp_path, cards), tmp_path)
