"""A small game in English and German, and a way to read what its cards print."""

import pytest

import pnpress
from pnpress.layout.pieces import draw_pieces
from pnpress.scene.looks import walk
from pnpress.scene.runs import Run

GAME = """\
format: 1
conventions: 2
title: Lantern Market
figures: {hand: 5}
theme:
  keywords:
    Haggle: {colour: "#aa0000", reminder: Pay 1 less.}
decks:
  goods: {file: cards.csv, layout: classic}
editions:
  de:
    title: Laternenmarkt
    labels: {Goods: Waren, Spice: Gewürz, Tool: Werkzeug, Haggle: Feilschen, Pay 1 less.: Zahle 1 weniger.}
"""
CARDS = """\
id,name,type,weight,text,count,name_de,Text DE
saffron,Saffron,Spice,1,Haggle. Sell {name} for 2.,2,Safran,Feilschen. Verkaufe {name} für 2.
scales,Brass Scales,Tool,4,Draw {hand} cards.,1,Waage,Ziehe {hand} Karten.
"""


@pytest.fixture
def market(write_game):
    """Writes the game. `more` is added to game.yaml, and `swap` replaces one text in every file."""

    def write(more="", swap=("", ""), **files):
        texts = {"game.yaml": GAME + more, "cards.csv": CARDS} | files
        return write_game({name: text.replace(*swap) for name, text in texts.items()})

    return write


@pytest.fixture(scope="session")
def printed():
    """Each card's id, to the words on its front or back, without spaces."""

    def read(game, language=None, side="front"):
        pieces = draw_pieces(pnpress.load(game, language=language)).pieces
        items = {piece.card.id: [item for item, _ in walk(getattr(piece, side).items)] for piece in pieces}
        runs = {card: [item.text for item in some if isinstance(item, Run)] for card, some in items.items()}
        return {card: "".join("".join(texts).split()) for card, texts in runs.items()}

    return read
