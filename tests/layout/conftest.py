"""Fixtures that draw a few layers on a small card."""

import pytest

from drawing_cards import draw


@pytest.fixture
def drawn(write_game):
    """The drawing that some layers give on cards of 60 x 80 mm, in a game with today's conventions."""

    def drawing(layers, rows=None, *, before="", top="", modern=True, size="60x80mm", **keys):
        top = ("conventions: 2\n" if modern else "") + top
        layout = f"{before}\nlayers: {{{layers}}}"
        return draw(write_game, layout, rows, deck=f"size: {size}, back: none", top=top, **keys)

    return drawing


@pytest.fixture
def faces(drawn):
    """The fronts of cards that must draw without a finding."""

    def fronts(*args, **keys):
        drawing = drawn(*args, **keys)
        assert drawing.findings == ()
        return [piece.front for piece in drawing.pieces]

    return fronts


@pytest.fixture
def face(faces):
    return lambda *args, **keys: faces(*args, **keys)[0]
