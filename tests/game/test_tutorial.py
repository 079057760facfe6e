"""The tutorial and the examples of game.yaml, run straight from their pages."""

import re
import shlex
from pathlib import Path

import pdfplumber

from manual import manual_page
from pnpress.game.loader import load_game


def blocks(page):
    """Each fenced block's language, the file that it is for, and its text."""
    text = manual_page(page)
    return re.findall(r'^```(\w*)(?: title="(.+?)")?\n(.*?)^```$', text, re.MULTILINE | re.DOTALL)


def apply_diff(file, diff):
    old, new = ("".join(line[1:] for line in diff.splitlines(True) if line[0] == mark) for mark in "-+")
    text = file.read_text(encoding="utf-8")
    assert text.count(old) == 1
    file.write_text(text.replace(old, new), encoding="utf-8")


def test_the_tutorial(tmp_path, monkeypatch, run):
    monkeypatch.chdir(tmp_path)
    steps = blocks("tutorial")
    for (language, file, text), following in zip(steps, [*steps[1:], ("", "", "")], strict=True):
        if language == "diff":
            apply_diff(Path(file), text)
        elif file:
            Path(file).write_text(text, encoding="utf-8")
        elif language == "sh":
            result = run(*shlex.split(text)[1:])
            shown = following[2] if following[0] == "text" else ""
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
