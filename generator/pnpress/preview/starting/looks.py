"""The bundled looks, drawn on the designer's own cards."""

from contextlib import suppress
from dataclasses import replace
from functools import cache
from itertools import takewhile

from pnpress.core.findings import GameError
from pnpress.core.text_file import read_text
from pnpress.game.model import Card, Deck, Game
from pnpress.layout.files import BUNDLED, bundled_layouts
from pnpress.layout.pieces import CardDrawer
from pnpress.scene.model import Face

_NOT_CARD_FRONTS = ("back", "token")
_SHOWN = 2


@cache
def looks() -> dict[str, str]:
    """Each look's name, and the first sentence of its file. Those with a back of their own come first."""
    found = {}
    for name in sorted(bundled_layouts(), key=lambda name: not (BUNDLED / name).is_dir()):
        comment = takewhile(
            lambda line: line.startswith("#"), read_text(BUNDLED / f"{name}.yaml").splitlines()
        )
        if name not in _NOT_CARD_FRONTS:
            found[name] = " ".join(line.lstrip("# ") for line in comment).partition(". ")[0].rstrip(".") + "."
    return found


def faces_in_look(game: Game, look: str) -> tuple[Deck, list[Face]]:
    """Two fronts and a back of the largest deck of cards. Raises `LookupError` if there is none to draw."""
    decks = [deck for deck in game.decks.values() if deck.spec.output == "cards"]
    if look not in looks() or not decks:
        raise LookupError(look)
    deck = max(decks, key=lambda deck: len(deck.cards))
    deck = replace(deck, spec=deck.spec.model_copy(update={"layout": look}))
    drawer = CardDrawer(replace(game, decks={**game.decks, deck.name: deck}))
    pieces = []
    for card in _typical_cards(deck):
        with suppress(GameError):  # The card does not suit this look, which choosing it will explain.
            pieces.append(drawer.draw(deck, card)[0])
    return deck, [*(piece.front for piece in pieces), *(piece.back for piece in pieces[:1] if piece.back)]


def _typical_cards(deck: Deck) -> list[Card]:
    """Well filled cards of different types."""
    filled = sorted(
        (card for card in deck.cards if card.count), key=lambda card: -sum(map(bool, card.fields.values()))
    )
    by_type = {deck.value(card, "type"): card for card in reversed(filled)}
    firsts = [card for card in filled if by_type[deck.value(card, "type")] is card]
    return (firsts if len(firsts) >= _SHOWN else filled)[:_SHOWN]
