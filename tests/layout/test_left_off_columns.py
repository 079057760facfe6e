"""A column that the summary calls left off does not print, even where its header is a role's name."""

import pypdf
import pytest

import pnpress

DECK = "name,type,cost,text,flavour,art,back\nOwl,Bird,77,Fly away.,Secret words.,nowhere.png,Hoot\n"
GAME = "format: 1\ntitle: Wood\ndecks:\n  birds: {file: birds.csv, ignore: [cost, art]}\n"


def printed(game, folder):
    (path,) = pnpress.build(game, folder / "kit").paths
    return " ".join(page.extract_text() for page in pypdf.PdfReader(path).pages).lower()


@pytest.mark.parametrize("layout", ["bright", "classic"])
def test_an_ignored_column_is_not_printed(write_game, layout):
    folder = write_game({"birds.csv": DECK})
    ignored = ["type", "cost", "flavour", "art", "back"]
    text = printed(pnpress.load(folder / "birds.csv", layout=layout, ignore=ignored), folder)
    assert "fly away." in text
    assert [word for word in ("bird\n", "77", "secret", "hoot") if word in text] == []


def test_a_deck_whose_pictures_are_all_missing_prints_without_them(write_game):
    folder = write_game({"birds.csv": DECK})
    game = pnpress.load(folder / "birds.csv")
    assert [finding.rule for finding in game.findings] == ["missing-picture"]
    assert "77" in printed(game, folder)


def test_an_older_game_prints_as_it_did(write_game):
    folder = write_game({"birds.csv": DECK.replace("nowhere.png", ""), "game.yaml": GAME})
    assert "77" in printed(folder, folder)
