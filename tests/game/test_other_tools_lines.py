"""The rest of what RPG Cards and nanDECK let a designer type."""

import json

import pytest
from reading import deck_of, first_page, save, shown_cells, stored

import pnpress

USUAL = ["subtitle | A small beast", "property | Speed | 30 feet.", "text | It hides in the long grass."]


def with_contents(lines, **more):
    return json.dumps([{"title": "Fox", "contents": lines, **more}, {"title": "Owl", "contents": USUAL}])


@pytest.mark.parametrize(
    ("lines", "printed"),
    [
        (["text | Tick a box.", "boxes | 3 | 2.5"], "Tick a box. ☐ ☐ ☐"),
        (["text | Tick a box.", "boxes | 500"], "Tick a box. 500 × ☐"),
        (
            ["text | Small.", "dndstats | 8 | 15 | 9 | 3 | 12 | 7"],
            "STR 8, DEX 15, CON 9, INT 3, WIS 12, CHA 7",
        ),
        (["text | Run.", "disabled | A secret.", "text | Hide."], "Run. Hide."),
        (
            ["fill  |1", "property | Range | 5", "bullet | Quick", "rule", "text | 3 coins"],
            "Range 5 • Quick 3 coins",
        ),
    ],
)
def test_each_kind_of_line_is_printed_without_its_bars(tmp_path, lines, printed):
    text = first_page(save(tmp_path, with_contents(lines), "cards.json"), tmp_path)
    assert (printed in text, "|" in text) == (True, False)


def test_a_web_colour_tints_the_card_and_is_not_printed(tmp_path):
    file = save(tmp_path, with_contents(USUAL, color="SlateGray"), "cards.json")
    assert "slate" not in first_page(file, tmp_path).lower()


@pytest.mark.parametrize(
    ("header", "colours"),
    [("Color", ["LightBlue", "Red"]), ("Color", ["Navy", "Maroon"]), ("Fur color", ["SlateGray", "DimGray"])],
)
def test_a_colour_that_players_may_need_is_printed(tmp_path, header, colours):
    rows = f"Name,{header},Text\nFox,{colours[0]},Run.\nOwl,{colours[1]},Fly.\n"
    assert header.lower() in deck_of(tmp_path, rows).stats


@pytest.mark.parametrize(
    ("cells", "printed"),
    [
        (
            [r"light\59\thrown", r"Run\44\ then hide\44\ or rest\59\ done"],
            ["light; thrown", "Run, then hide, or rest; done"],
        ),
        ([r"10\40\90", r"20\40\60", r"5\40\80"], None),
        ([r"Run\44\ hide", r"Stop\59\ then\58\ go"], ["Run, hide", "Stop; then: go"]),
        (["Pay [bl] or [br] to draw.", "Gain [br][br] now."], None),
    ],
)
def test_codes_for_signs_are_read_but_lists_of_figures_are_not(tmp_path, cells, printed):
    rows = "".join(f"Card {n},{cell}\n" for n, cell in enumerate(cells))
    assert shown_cells(deck_of(tmp_path, f"Name,Text\n{rows}"), "text") == (printed or cells)


def test_a_break_in_square_brackets_starts_a_line_unless_the_game_is_stored(tmp_path):
    rows = "Name,Text\nFox,Run away.[br] Then hide.\n"
    assert shown_cells(deck_of(tmp_path, rows), "text") == ["Run away.\nThen hide."]
    game = pnpress.load(stored(tmp_path / "cards.csv", top="conventions: 2"))
    assert shown_cells(game.decks["cards"], "text") == ["Run away.[br] Then hide."]


@pytest.mark.parametrize(
    ("cell", "stripped"),
    [
        ("Take {@damage 2d6} and fall {@condition prone|PHB}, {@dc 15}.", "Take 2d6 and fall prone, dc 15."),
        ("{@hit 5} to hit. {@h}7, and {@scaledamage 8d6|3-9|1d6} more.", "+5 to hit. Hit: 7, and 1d6 more."),
        ("Run [font=Arial]fast[/font] now.", "Run fast now."),
        ("Fall @UUID[Compendium.x.y]{prone} now.", "Fall prone now."),
        ("See [the rules](https://example.org/rules) now.", "See the rules now."),
        ("Pay for [cost=3]Fireball[/cost] now.", "Pay for Fireball (cost 3) now."),
        ("| Roll | Luck |\n|---|---|\n| 1 | Bad |", "| Roll | Luck |\n| 1 | Bad |"),
        ("Run <!span class='small'>away now.", "Run away now."),
    ],
)
def test_rarer_markup_gets_a_warning_whose_fix_keeps_its_words(tmp_path, cell, stripped):
    rows = f'Name,Text\nFox,"{cell}"\n'
    (warning,) = pnpress.load(save(tmp_path, rows)).findings
    assert (warning.rule, warning.fix) == ("unread-markup", ("--markup", "strip"))
    assert shown_cells(deck_of(tmp_path, rows, markup=["strip"]), "text") == [stripped]
    assert not pnpress.load(stored(tmp_path / "cards.csv", top="conventions: 2")).findings
