"""Columns that are each in alphabetical order are lists side by side."""

import random

import pytest
from reading import save

import pnpress

MOODS = ["Angry", "Bold", "Calm", "Dizzy", "Eager", "Fond", "Glum", "Hasty", "Idle", "Jolly", "Keen", "Lazy"]
THINGS = [
    "an Egg",
    "a Fan",
    "a Gate",
    "a Hat",
    "an Inn",
    "a Jug",
    "a Kite",
    "a Lamp",
    "a Map",
    "a Net",
    "an Oar",
    "a Pot",
]


def sheet(*columns, header="Mood,Thing"):
    return header + "\n" + "".join(",".join(row) + "\n" for row in zip(*columns, strict=True))


def totals(game, **options):
    return {name: deck.total for name, deck in pnpress.load(game, **options).decks.items()}


def test_columns_that_are_each_in_order_are_decks(tmp_path, run):
    file = save(tmp_path, sheet(MOODS, THINGS))
    assert totals(file) == {"Mood": 12, "Thing": 12}
    assert ("--split",) in [each.fix for each in pnpress.load(file).findings]
    assert totals(file, split=False) == {"cards": 12}
    assert run("new", tmp_path / "made", "--from", file).exit_code == 0
    assert list(totals(tmp_path / "made").values()) == [12, 12]


@pytest.mark.parametrize(
    "cards",
    [
        sheet(MOODS, random.Random(1).sample(THINGS, 12)),
        sheet(MOODS, [f"{mood}ness" for mood in MOODS]),
        sheet(MOODS, THINGS, header="Name,Thing"),
        sheet(MOODS[:-1], MOODS[1:]),
        sheet(list("ABCDEFGHIJKL"), list("DEFGHIJKLMNO")),
        sheet(MOODS[:5], THINGS[:5]),
    ],
)
def test_rows_that_are_only_sorted_stay_cards(tmp_path, cards):
    assert list(totals(save(tmp_path, cards))) == ["cards"]
