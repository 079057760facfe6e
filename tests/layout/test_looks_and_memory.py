"""A card's look is its own: no neighbour, order or remembered layer changes it."""

import random
import re

import pytest

from drawing_cards import SQUARE, draw, front, make_game, pixels, printed
from pnpress.layout.pieces import CardDrawer, draw_pieces

BUSY = """
    let: {title: "{name} ({cost})", loud: "**{title}** {power}"}
    layers:
      ground: {fill: "{'navy' if cost == 2 else 'white'}"}
      fixed: {text: "Always {{power}}", box: [5, 4, 50, 5]}
      indirect: {text: "{{{pick}}}", box: [5, 9, 50, 5]}
      body:
        top: 15
        inset: 5
        stack:
          title: {text: "{loud}"}
          pips:
            height: 4
            row:
              pip: {repeat: cost, width: 9, group: {n: {text: "{index}{power}", if: index != 2}}}
          stat: {repeat: stats, text: "{label} *{item}*"}
          gap: {grow: 1, fill: "{type_colour}"}
          text: {text: "{text}"}
"""
CELLS = {
    "name": ["Axe", "Axe {power}", "Bow"],
    "type": ["Tool", "Crew", ""],
    "cost": ["", "1", "2", "3"],
    "power": ["1", "*", "9"],
    "pick": ["power", "coin", "speed"],
    "speed": ["{power}", "4"],
    "label": ["x", "y"],
    "text": ["", "Hit {power}.", "Pay {coin}.", "Go on. " * 60, "And on. " * 260],
}


@pytest.mark.parametrize("layout", [BUSY, "classic", "ledger"], ids=["busy", "classic", "ledger"])
def test_a_card_looks_the_same_alone_and_in_any_order(write_game, layout):
    chance = random.Random(7)
    rows = [
        {"id": f"c{n}"} | {name: chance.choice(cells) for name, cells in CELLS.items()} for n in range(40)
    ]
    keys = {"deck": "overflow: continue, back: none", "files": {"icons/coin.svg": SQUARE}}
    game = make_game(write_game, layout, rows, **keys)
    deck = game.decks["cards"]
    alone = {(p.card.id, p.part): p.front for card in deck.cards for p in CardDrawer(game).draw(deck, card)}
    for _ in range(3):
        chance.shuffle(rows)
        pieces = draw_pieces(make_game(write_game, layout, rows, **keys)).pieces
        assert {(p.card.id, p.part): p.front.look for p in pieces} == {
            key: face.look for key, face in alone.items()
        }
    for piece in pieces[-4:]:
        assert pixels(piece.front) == pixels(alone[piece.card.id, piece.part])


def test_the_same_fault_on_two_rows_is_reported_for_each(write_game):
    rows = [{"art": "gone.png"}, {"art": ""}, {"art": "gone.png"}]
    found = [(f.rule, f.line, f.column, f.card[1]) for f in draw(write_game, "classic", rows).findings]
    assert found == [("missing-file", 2, "art", "card-1"), ("missing-file", 4, "art", "card-3")]


PINNED = """
    layers:
      ground: {gradient: [white, "#ffe0c0"]}
      art: {image: a.svg, box: [5, 5, 20, 20], rotate: 10, radius: 2}
      text: {text: "{text}", top: 30, inset: 5, tracking: 2%, outline: white}
"""


def look(write_game, layout=PINNED, art=SQUARE, top="", **cells):
    return front(write_game, layout, {"text": "Draw **two**."} | cells, top=top, files={"a.svg": art}).look


def test_the_look_is_pinned(write_game):
    """Manifests store looks: if this changes, every maker is told to reprint every card."""
    assert look(write_game) == "f84025809d61e9d1bd62"


def test_the_look_follows_text_art_and_layout_and_nothing_else(write_game):
    first = look(write_game)
    assert first == look(write_game, name="Other", count="4", notes="Rework")
    assert first == look(write_game, PINNED.replace("ground:", "sky:"), SQUARE + "\n", "version: 2")
    changed = [
        look(write_game, text="Draw two."),
        look(write_game, art=SQUARE.replace('width="100"', 'width="99"')),
        look(write_game, PINNED.replace("top: 30", "top: 30.1")),
        look(write_game, top="theme: {fonts: {text: PT Serif}}"),
    ]
    assert len({first, *changed}) == 5


@pytest.mark.parametrize(
    "layout", ["classic", "full-art", "ledger", "prompt", "token", "layers: {a: {text: '{text}', inset: 5}}"]
)
def test_the_revision_code_changes_only_with_its_card(write_game, layout):
    def codes(rows, **keys):
        drawing = draw(write_game, layout, rows, deck="revision: true", **keys)
        assert drawing.findings == ()
        return [re.search(r"\b[0-9A-F]{4}\b", printed(piece.front))[0] for piece in drawing.pieces]

    before = codes([{"text": "One"}, {"text": "Two"}])
    after = codes([{"text": "One", "count": "3"}, {"text": "Too"}], low_ink=True, draft=True)
    assert before[0] == after[0] and before[1] != after[1]
