"""Shorthand for the tests of reading."""

import pytest

from pnpress.core.findings import PnpressError
from pnpress.game.loader import load_game


def save(folder, content, name="cards.csv"):
    (folder / name).write_bytes(content if isinstance(content, bytes) else content.encode())
    return folder / name


def deck_of(folder, content, name="cards.csv", **options):
    (deck,) = load_game(save(folder, content, name), **options).decks.values()
    return deck


def column(deck, name):
    return [deck.value(card, name) for card in deck.cards]


def faults(game, **options):
    with pytest.raises(PnpressError) as caught:
        load_game(game, **options)
    return list(caught.value.findings)


def rules_and_lines(findings):
    return [(finding.rule, finding.line) for finding in findings]
