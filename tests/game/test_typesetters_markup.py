"""Cells that were written for LaTeX, Typst or a designer's own script."""

import json

import pytest
from hypothesis import given
from hypothesis import strategies as st
from reading import save

import pnpress
from pnpress.game.reading.cells.dialects import typesetting

DOT = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><circle r="4"/></svg>'


def printed(folder, text, **options):
    """The first card's text with its styles, and the rules of any warnings."""
    cards = [{"name": "Elf", "text": text}, {"name": "Orc", "text": "Rest."}]
    game = pnpress.load(save(folder, json.dumps(cards, indent=0), "a.json"), **options)
    card = game.decks["a"].cards[0]
    return card.marked.get("text", card.fields["text"]), [each.rule for each in game.findings]


@pytest.mark.parametrize(
    ("typed", "expected"),
    [
        ('#text(weight: "bold", [Draw (two).])', "{style:bold}Draw (two).{/style}"),
        (
            "#emph[Run #strong[now]] #text(red)[home]",
            "{style:italic}Run {style:bold}now{/style}{/style} home",
        ),
        ("Win 2#emoji.trophy.#linebreak()Stop.", "Win 2🏆.\nStop."),
        ("Score $n^2$ and $x_{10}$.", "Score n{style:super}2{/style} and x{style:sub}10{/style}."),
        (r"Add $\frac{a+1}{2} \times \pi$.", "Add (a+1)/2 × π."),
        (r"$\sqrt{9+16}$, $1\frac{1}{2}$, $\frac{1}{2}x$", "√(9+16), 1 1/2, (1/2)x"),
        ('#strong("All") go.', "{style:bold}All{/style} go."),
        (r"\small Dis \og{}stop\fg{}.", "Dis «\u00a0stop\u00a0»."),
        (r"Pay 2\Ore and \Loud{run}.", "Pay 2{style:bold}Ore{/style} and run."),
        (r"Turn \G into \C.", "Turn {style:bold}G{/style} into {style:bold}C{/style}."),
        (r"Pay a \Spore.", "Pay a {icon:Spore}."),
        ("1#spore 2#spore 3#ash", "1 {icon:spore} 2 {icon:spore} 3 {style:bold}ash{/style}"),
        ("Gain a cap:spore: now.", "Gain a cap{icon:spore} now."),
        ("Gain {{ icons/spore.svg 16x16 }}.", "Gain {icon:spore}."),
        ("<center>Rest.", "Rest."),
    ],
)
def test_it_prints_as_it_was_meant(tmp_path, typed, expected):
    save(tmp_path, DOT, "spore.svg")
    assert printed(tmp_path, typed) == (expected, [])
    assert printed(tmp_path, typed, markup=["none"])[0] == typed


@pytest.mark.parametrize(
    "typed",
    [r"Open C:\Users\Ann or either\or.", "Pay $2 or $3.", "Tag #fun and #sun, or #1.", "Timing:now: go."],
)
def test_ordinary_words_stay_as_typed(tmp_path, typed):
    assert printed(tmp_path, typed)[0] == typed


@pytest.mark.parametrize(
    "typed",
    [
        "Gain 5$, then lose 3$.",
        "Costs $2/$X",
        "Gain #gold(2) and a #beast(s).",
        r"Hit 1d6\round, 2\turn.",
        r"A tiny\huge beast.",
    ],
)
def test_ordinary_words_stay_beside_markup(tmp_path, typed):
    assert printed(tmp_path, rf"#strong[Go] $n^2$ \Ore \Ore {typed}")[0].endswith(f" {typed}")


def test_prices_stay_beside_formulas(tmp_path):
    assert printed(tmp_path, "Score $n^2$.\nPay $2 or $3.")[0].endswith("\nPay $2 or $3.")


def test_a_cell_may_quote_another_row(tmp_path):
    game = pnpress.load(save(tmp_path, "name,text\nElf,Beats the {{ name #3 }}.\nOrc,Rest.\n"))
    assert game.decks["cards"].cards[0].fields["text"] == "Beats the Orc."


@given(st.lists(st.sampled_from([*"[]()$^_{}\\ 2", "#text", "#strong", "#sym.", "\\frac", "ж"]), max_size=30))
def test_no_arrangement_of_signs_loses_a_word_outside_them(signs):
    text = f"first {''.join(signs)}\nlast"
    for converted in (typesetting.from_typst(text, str), typesetting.from_formulas(text)):
        assert converted.startswith("first ") and converted.endswith("last")
        assert not set(converted) & set("\1\2\3")
