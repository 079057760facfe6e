"""Chooses the layout files for a deck's fronts and backs, without compiling them."""

from functools import cache, partial
from pathlib import Path

from pnpress.core.units import MM
from pnpress.game.model import Card, Deck, Game
from pnpress.layout.files import find_layout, read_layout

_SMALLEST_CARD = 36 * MM
_SMALLEST_SHAPED_CARD = 50 * MM
_CORNERED = ("classic", "full-art", "ledger")  # Their words sit in corners that other shapes lack.


def is_token(deck: Deck) -> bool:
    """By its `output` where that says, and otherwise by being too small to hold as a card."""
    if deck.spec.output in ("tokens", "markers", "counters", "tiles"):
        return deck.spec.output != "tiles"
    smallest = _SMALLEST_CARD if deck.spec.shape == "rectangle" else _SMALLEST_SHAPED_CARD
    return max(deck.width, deck.height) < smallest


class DeckLayouts:
    """The layout files for one deck's fronts and backs.

    The deck's own keys come first, and then the `back` and `token` that its layout names.

    Raises `GameError` for a layout that is missing or cannot be read.
    """

    def __init__(self, game: Game, deck: Deck) -> None:
        self._game, self._deck = game, deck
        self.read = cache(partial(read_layout, folder=game.folder))
        self._front = self._for_piece(deck.spec.layout, "layout")
        self._companions = self.read(self._named(deck.spec.layout, "layout")).companions
        self._repeats = self._tokens_repeat()
        self.back = self._back()
        """None where the pieces have no backs, or where they all repeat their fronts."""
        self._by_type = {
            name.casefold(): self._for_piece(own.layout, "types", name, "layout")
            for name, own in deck.spec.types.items()
            if own.layout
        }
        self.fronts = (self._front, *self._by_type.values())

    def front(self, card: Card) -> Path:
        return self._by_type.get(self._deck.value(card, "type").casefold(), self._front)

    def _named(self, name: str, *keys: str) -> Path:
        return find_layout(name, self._game.folder, self._game.place("decks", self._deck.name, *keys))

    def _for_piece(self, name: str, *keys: str) -> Path:
        """The layout of that name, or the one that takes its place on a token."""
        path, deck = self._named(name, *keys), self._deck
        if deck.spec.shape != "rectangle" and name in _CORNERED:
            return self._named("token")
        is_small = min(deck.width, deck.height) < _SMALLEST_CARD
        if deck.spec.shape != "rectangle" or deck.spec.output in ("tokens", "tiles") or is_small:
            return self.read(path).companions.get("token", path)
        return path

    def _back(self) -> Path | None:
        spec = self._deck.spec
        # A stock back is for hiding cards. A board gets a second side only if it is given its own.
        is_bare_board = spec.poster and "back" not in spec.model_fields_set
        if (self._repeats or is_bare_board) and "back" not in self._deck.roles:
            return None
        if "back" not in spec.model_fields_set and "back" in self._companions:
            return self._companions["back"]
        return None if spec.back == "none" else self._for_piece(spec.back, "back")

    def _tokens_repeat(self) -> bool:
        """A game from before `conventions: 2` keeps the backs that it had."""
        if "back" in self._deck.spec.model_fields_set or not is_token(self._deck):
            return False
        has_own_token = self._front == self._companions.get("token")
        return has_own_token or (self._game.modern and "back" not in self._companions)

    def repeats_front(self, card: Card) -> bool:
        """A token is the same on both sides, unless its deck, its layout or its row gives it a back."""
        return self._repeats and not self._deck.value(card, "back")


def layout_paths(game: Game, deck: Deck, card: Card) -> tuple[Path, Path | None]:
    """The files of a card's front and back."""
    layouts = DeckLayouts(game, deck)
    return layouts.front(card), layouts.front(card) if layouts.repeats_front(card) else layouts.back
