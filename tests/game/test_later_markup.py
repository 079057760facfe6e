"""Ticks and lists in a lone file, and markup that a designer starts to use after `pnpress new`."""

import pytest
from reading import column, deck_of, save, shown_cells, stored

from pnpress.game.loader import load_game

SPELLS = (
    "Name,Text,Ritual,Hold,Far,Attack,Tags\n"
    "Mend,Heal one wound.,ritual,x,,X,Light;Touch\n"
    "Bolt,Deal two damage.,,x,x,,Fire;Far\n"
    "Ward,Block one blow.,Ritual,x,,X,Light;Self;Slow\n"
)


def test_ticks_print_as_yes_and_checks_read_them_as_typed(tmp_path):
    deck = deck_of(tmp_path, SPELLS)
    assert (shown_cells(deck, "ritual"), shown_cells(deck, "hold")) == (["Yes", "", "Yes"], ["Yes"] * 3)
    assert column(deck, "hold") == ["x"] * 3
    assert shown_cells(deck, "attack") == ["X", "", "X"]


def test_an_x_on_every_card_is_no_tick_by_itself(tmp_path):
    assert shown_cells(deck_of(tmp_path, "Name,Hold\nMend,x\nBolt,x\n"), "hold") == ["x", "x"]


def test_an_x_that_the_text_speaks_of_is_no_tick(tmp_path):
    deck = deck_of(tmp_path, "Name,Text,Targets\nBolt,Deal X damage.,X\nMend,Heal one wound.,\n")
    assert shown_cells(deck, "targets") == ["X", ""]


def test_new_saves_what_auto_found(tmp_path, run):
    run("new", tmp_path / "made", "--from", save(tmp_path, SPELLS), "--markup", "auto")
    assert shown_cells(load_game(tmp_path / "made").decks["cards"], "far") == ["", "Yes", ""]


def test_a_list_gains_spaces_and_a_sentence_does_not(tmp_path):
    deck = deck_of(tmp_path, SPELLS.replace("Heal one wound.", "Heal;then rest."))
    assert shown_cells(deck, "tags") == ["Light; Touch", "Fire; Far", "Light; Self; Slow"]
    assert shown_cells(deck, "text")[0] == "Heal;then rest."


def test_a_stored_game_must_ask_and_new_asks(tmp_path, run):
    file = save(tmp_path, SPELLS)
    run("new", tmp_path / "made", "--from", file)
    old, new = (
        load_game(each).decks["cards"] for each in (stored(file, top="conventions: 2"), tmp_path / "made")
    )
    assert (shown_cells(old, "hold")[0], shown_cells(old, "tags")[0]) == ("x", "Light;Touch")
    assert (shown_cells(new, "hold")[0], shown_cells(new, "tags")[0]) == ("Yes", "Light; Touch")


@pytest.mark.parametrize(
    ("typed", "text", "rules"),
    [
        ("Heal <b>one</b> wound.", "Heal one wound.", []),
        ("Heal {% one %}.", "Heal {% one %}.", ["unread-markup"]),
    ],
)
def test_markup_that_is_added_after_new_is_read_or_warned_of(tmp_path, run, typed, text, rules):
    run("new", tmp_path / "made", "--from", save(tmp_path, SPELLS))
    save(tmp_path, SPELLS.replace("Heal one wound.", typed))
    game = load_game(tmp_path / "made")
    assert column(game.decks["cards"], "text")[0] == text
    assert [each.rule for each in game.findings] == rules


def test_with_no_header_a_few_words_that_repeat_are_the_type(tmp_path):
    rows = [
        f"{'Boon' if n % 2 else 'Curse'},Charm {chr(65 + n)}x,Draw {n} cards and show them all."
        for n in range(12)
    ]
    deck = deck_of(tmp_path, "\n".join(rows), header=["none"])
    assert (deck.roles["type"], deck.roles["name"], deck.stats) == ("a", "b", ())
