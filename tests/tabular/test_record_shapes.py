"""The many shapes in which JSON and YAML files hold cards."""

import pytest

from pnpress.core.findings import PnpressError
from pnpress.game.loader import load_game

SHAPES = {
    "keys in a list": ("- Fox: {text: Run.}\n- Owl: {text: Fly.}", "Fox||Run.|1 Owl||Fly.|1"),
    "groups of keys": (
        "- land:\n  - Fox: {text: Run.}\n- air:\n  - night:\n    - Owl: {text: Fly.}\n- sea:",
        "Fox|land|Run.|1 Owl|air · night|Fly.|1",
    ),
    "groups of names": (
        "wild: {small: [Fox], big: [Elk]}\ntame: {pet: [Cat]}",
        "Fox|wild · small||1 Elk|wild · big||1 Cat|tame · pet||1",
    ),
    "names and texts": ("Fox: Run.\nOwl: Fly.", "Fox||Run.|1 Owl||Fly.|1"),
    "names and counts": ("Fox: 3\nOwl: 1\nBat: 3", "Fox|||3 Owl|||1 Bat|||3"),
    "documents": ("---\nname: Fox\ntext: |\n  Run.\n---\n# A bird\nname: Owl\n", "Fox||Run.|1 Owl|||1"),
    "wrapped": ("- {qty: 3, card: {name: Fox, text: Run.}}", "Fox||Run.|3"),
    "packs of names": ("- {name: Wild, cards: [Fox, Owl]}", "Fox|Wild||1 Owl|Wild||1"),
    "packs of prompts": (
        "- {name: Base, white: [A fox.], black: [{text: 'Why _?'}]}",
        "|white|A fox.|1 |black|Why _?|1",
    ),
    "a card's own list": ("- {name: Fox, text: Run., tags: [red, sly]}", "Fox||Run.|1"),
    "code beside text": ("- {name: Fox, text: Run., effects: [{type: move, by: 2}]}", "Fox||Run.|1"),
}


@pytest.mark.parametrize(("content", "cards"), SHAPES.values(), ids=SHAPES)
def test_each_card_is_found(tmp_path, content, cards):
    (tmp_path / "cards.yaml").write_text(content, "utf-8")
    (deck,) = load_game(tmp_path / "cards.yaml").decks.values()
    rows = [
        (card.name, deck.value(card, "type"), deck.value(card, "text"), card.count) for card in deck.cards
    ]
    assert " ".join("|".join(map(str, row)) for row in rows) == cards
    assert not deck.extras


def test_a_workbook_left_in_git_lfs_says_so(tmp_path):
    (tmp_path / "cards.xlsx").write_text("version https://git-lfs.github.com/spec/v1\n")
    with pytest.raises(PnpressError, match="Git LFS"):
        load_game(tmp_path / "cards.xlsx")
