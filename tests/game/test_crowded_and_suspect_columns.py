"""Sheets that were kept for a program: dozens of zeros, and columns that no player reads."""

import json

import pytest
from reading import deck_of, first_page, fixed, save, stored

import pnpress

BEASTS = ("Fox", "Owl", "Elk", "Hare", "Wren", "Toad")
NEEDS = [f"Needs {each} berries" for each in "abcdefghijklmnopqrstuvwxyz"]


def wide_sheet():
    header = ["Name", "Text", *NEEDS, "Hibernates", "Attack"]
    rows = [
        [
            name,
            "Roam the wood at dusk.",
            *("2" if at == n * 5 else "0" for at in range(26)),
            "No" if n else "Yes",
            "0",
        ]
        for n, name in enumerate(BEASTS)
    ]
    return "\n".join(map(",".join, [header, *rows]))


def with_column(header, cells):
    rows = (f'{name},Roam the wood at dusk.,"{cell}"' for name, cell in zip(BEASTS, cells, strict=True))
    return "\n".join([f"Name,Text,{header}", *rows])


def suspects(game):
    return [each for each in pnpress.load(game).findings if each.rule == "suspect-column"]


def test_a_sheet_of_zeros_prints_only_what_each_card_has(tmp_path, run):
    file = save(tmp_path, wide_sheet())
    assert run("new", tmp_path / "made", "--from", file).exit_code == 0
    for game, folder in ((file, tmp_path / "a"), (tmp_path / "made", tmp_path / "b")):
        text = first_page(game, folder)
        assert text.count("berries") == 6
        assert "Needs z berries. 2" in text
        assert text.count("Hibernates") == 1
        assert text.upper().count("ATTACK") == 6
        assert "1 / 2" not in text


def test_checks_read_the_zeros_of_a_crowded_sheet(tmp_path):
    fields = deck_of(tmp_path, wide_sheet()).cards[1].fields
    assert (fields["needs z berries"], fields["hibernates"]) == ("0", "No")


def test_a_kept_column_and_a_stored_game_print_their_zeros(tmp_path):
    assert "needs z berries" not in deck_of(tmp_path, wide_sheet(), keep=["Needs z berries"]).unsaid
    game = stored(tmp_path / "cards.csv", "layout: bright, overflow: continue", "conventions: 2")
    assert "Needs z berries. 0" in first_page(game, tmp_path)


def test_a_column_of_colours_is_the_type_and_not_the_name(tmp_path):
    rows = (f"{colour},{points}" for colour in ("RED", "GREEN") for points in (0, 1, 1, 2, 5))
    assert deck_of(tmp_path, "\n".join(["Gem,Points", *rows])).roles == {"type": "gem"}


@pytest.mark.parametrize(
    ("header", "cells"),
    [
        ("QR", ["a", "b", "c", "d", "e", "f"]),
        ("Length ms", ["100", "250", "300", "120", "900", "450"]),
        ("Ref", [f"WOOD2024X{n}471" for n in range(6)]),
        ("Then", [f"kind: draw, amount: {n}" for n in range(6)]),
        ("Found in", ["The first box"] * 5 + ["The errata, at https://example.org/errata"]),
    ],
)
def test_a_suspect_column_gets_a_warning_whose_fix_leaves_it_off(tmp_path, run, header, cells):
    file = save(tmp_path, with_column(header, cells))
    (warning,) = suspects(file)
    assert warning.fix == ("--ignore", header)
    reading = fixed(run, file)["reading"]
    assert reading["decks"]["cards"]["columns"][2]["use"] == "left off"
    assert not reading["findings"]
    assert not json.loads(run("list", file, "--format", "json", "--keep", header).stdout)["reading"][
        "findings"
    ]
    assert not suspects(stored(file, top="conventions: 2"))


@pytest.mark.parametrize(
    ("header", "cells"),
    [
        ("Spanish", ["Zorro", "Búho", "Alce", "Liebre", "Chochín", "Sapo"]),
        ("MS", ["1", "2", "3", "1", "2", "5"]),
        ("PT", ["1d4", "2d4", "1d6", "2d6", "3d6", "1d8"]),
        ("Interval", ["Third", "Fifth", "Octave", "Sixth", "Fourth", "Second"]),
        ("Number", [f"WD-{n:03}" for n in range(6)]),
    ],
)
def test_stats_that_only_look_like_a_programs_get_no_warning(tmp_path, header, cells):
    assert not suspects(save(tmp_path, with_column(header, cells)))


def test_a_flashcard_programs_schedule_is_one_warning(tmp_path):
    rows = (f"{name},Roam the wood at dusk.,{n + 1},{n * 3},250" for n, name in enumerate(BEASTS))
    (warning,) = suspects(save(tmp_path, "\n".join(["Name,Text,Lapses,Interval,Ease", *rows])))
    assert warning.fix[1::2] == ("Lapses", "Interval", "Ease")


def test_several_columns_that_are_only_languages_are_one_warning(tmp_path):
    (warning,) = suspects(save(tmp_path, "Text,es,German\nFox,Zorro,Fuchs\nOwl,Búho,Eule\nElk,Alce,Elch\n"))
    assert warning.fix == ("--ignore", "es", "--ignore", "German")


def test_new_heads_a_suspect_column_as_the_lone_file_does(tmp_path, run):
    file = save(tmp_path, with_column("QR label", ["a", "b", "c", "d", "e", "f"]))
    assert suspects(file)
    assert run("new", tmp_path / "made", "--from", file).exit_code == 0
    assert [pnpress.load(game).decks["cards"].label("qr label") for game in (file, tmp_path / "made")] == [
        "QR"
    ] * 2


def test_codes_that_would_print_with_their_underscores_are_suspect(tmp_path):
    codes = ["on_play; static", "on_draw", "on_play; on_death", "static", "on_draw", "on_attack"]
    (doubt,) = suspects(save(tmp_path, with_column("Trigger", [each.title() for each in codes])))
    assert doubt.fix == ("--ignore", "Trigger")
    assert not suspects(save(tmp_path, with_column("Trigger", ["On_Play", "On_Draw"] * 3)))
