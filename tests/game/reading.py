"""Shorthand for the tests of reading."""

import json

import pypdfium2
import pytest

import pnpress
from pnpress.core.findings import PnpressError
from pnpress.game.loader import load_game


def save(folder, content, name="cards.csv"):
    (folder / name).write_bytes(content if isinstance(content, bytes) else content.encode())
    return folder / name


def stored(file, keys="", top=""):
    """A game.yaml for the file, as the first release wrote them unless `top` has `conventions: 2`."""
    text = f"format: 1\ntitle: A\n{top}\ndecks:\n  cards: {{file: {file.name}, {keys}}}\n"
    return save(file.parent, text, "game.yaml")


def fixed(run, file):
    """`list`'s JSON after the options that its own findings suggest."""
    fixes = [word for finding in load_game(file).findings for word in finding.fix]
    return json.loads(run("list", file, "--format", "json", *fixes).stdout)


def deck_of(folder, content, name="cards.csv", **options):
    (deck,) = load_game(save(folder, content, name), **options).decks.values()
    return deck


def column(deck, name):
    return [deck.value(card, name) for card in deck.cards]


def shown_cells(deck, name):
    """A column as the cards print it, which may not be as checks read it."""
    return [card.marked.get(name, card.fields[name]) for card in deck.cards]


def first_page(game, folder):
    """The words on the first sheet of a game that is built into `folder`."""
    pnpress.build(pnpress.load(game), folder / "kit")
    with pypdfium2.PdfDocument(next((folder / "kit").rglob("cards*.pdf"))) as pdf:
        return " ".join(pdf[0].get_textpage().get_text_range().split())


def faults(game, **options):
    with pytest.raises(PnpressError) as caught:
        load_game(game, **options)
    return list(caught.value.findings)


def rules_and_lines(findings):
    return [(finding.rule, finding.line) for finding in findings]
