"""A token's back repeats its front unless it is given another."""

import pytest

import pnpress
from pnpress.layout.pieces import draw_pieces

OWN = 'format: 1\nlayers:\n  name: {text: "{name}", size: 6pt, inset: 25%}\n'
ROUND = "size: 30mm, shape: round"


@pytest.mark.parametrize(
    ("conventions", "keys", "repeats"),
    [
        (2, f"{ROUND}, output: tokens", True),
        (2, f"{ROUND}, layout: bright", True),
        (2, "size: 30x30mm, output: tokens, layout: own.yaml", True),
        (2, f"{ROUND}, output: tokens, types: {{Gem: {{layout: own.yaml}}}}, revision: true", True),
        (2, f"{ROUND}, output: tokens, back: back", False),
        (2, f"{ROUND}, output: tiles", False),
        (2, "layout: own.yaml", False),
        (1, f"{ROUND}, output: tokens", False),
    ],
)
def test_which_backs_repeat(write_game, conventions, keys, repeats):
    spec = f"format: 1\nconventions: {conventions}\ntitle: T\ndecks:\n  bits: {{file: bits.csv, {keys}}}\n"
    folder = write_game({"game.yaml": spec, "own.yaml": OWN, "bits.csv": "name,type\nRuby,Gem\nOpal,Gem\n"})
    pieces = draw_pieces(pnpress.load(folder)).pieces
    assert [piece.back.look == piece.front.look for piece in pieces] == [repeats] * 2


def test_a_row_that_names_its_back_gets_it(write_game):
    folder = write_game({"tokens.csv": "name,back\nRuby,\nOpal,Lost\n"})
    drawing = draw_pieces(pnpress.load(folder / "tokens.csv", pieces=["tokens"]))
    assert [piece.back.look == piece.front.look for piece in drawing.pieces] == [True, False]
    assert not drawing.findings
