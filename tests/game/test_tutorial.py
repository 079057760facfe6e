"""The tutorial and the examples of game.yaml, run straight from their pages."""

import pdfplumber

from manual import blocks, follow
from pnpress.game.loader import load_game


def test_the_tutorial(tmp_path, monkeypatch, run):
    monkeypatch.chdir(tmp_path)
    for (result,), shown in follow("tutorial", run):
        assert result.exit_code == ("error[" in shown), result.output
        assert all(line in result.output for line in shown.splitlines()), result.output
        assert "warning[" not in result.output
    with pdfplumber.open("output/harbour/cards.pdf") as plain, pdfplumber.open("output/kit/cards.pdf") as own:
        assert "Herring" in plain.pages[0].extract_text() and "cheap" not in plain.pages[0].extract_text()
        assert "HERRING" in own.pages[0].extract_text() and "Sell for 3 coins." in own.pages[0].extract_text()
    with pdfplumber.open("output/kit/reference.pdf") as rules:
        assert "16 cards" in rules.pages[0].extract_text()


def test_the_examples_of_game_yaml_load(write_game):
    decks = {"goods.csv": "name,type\nHerring,Fish\n", "coins.csv": "name\nPenny\n"}
    examples = [text for language, _, text in blocks("game-format") if language == "yaml"]
    loaded = [list(load_game(write_game({"game.yaml": text, **decks})).decks) for text in examples]
    assert loaded == [["goods"], ["goods", "coins"]]
