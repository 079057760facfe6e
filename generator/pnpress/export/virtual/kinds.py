"""What a deck is on a table: cards to hold, tokens to take, tiles to draw, or boards to play on."""

from typing import Literal

from pnpress.core.plurals import counted
from pnpress.game.model import Deck
from pnpress.kit.drawn_decks import DrawnDeck, back_or_blank, is_board
from pnpress.layout.choosing import is_token
from pnpress.scene.model import Face, Piece

Kind = Literal["card", "token", "tile", "board"]
_MOST_SUPPLIES = 48


def kind_of(deck: Deck) -> Kind:
    if is_board(deck):
        return "board"
    return "token" if is_token(deck) else "tile" if deck.spec.output == "tiles" else "card"


def has_supplies(drawn: DrawnDeck) -> bool:
    """Whether each design lies apart, face up. Tokens of very many designs would cover the table."""
    return kind_of(drawn.deck) == "token" and len(drawn.pieces) <= _MOST_SUPPLIES


def back_on_table(piece: Piece) -> Face:
    """A card with no back is blank there, to keep it secret. Any other piece shows its front."""
    return piece.back or (back_or_blank(piece) if kind_of(piece.deck) == "card" else piece.front)


def describe_pieces(drawn: DrawnDeck) -> str:
    return counted(drawn.copies, kind_of(drawn.deck))
