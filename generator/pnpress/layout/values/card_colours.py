"""A card's colour at full strength, and a shade of it that white type can be read on."""

import zlib
from contextlib import suppress
from functools import cache, cached_property
from pathlib import Path

from pnpress.core.names import slug
from pnpress.game.model import Card, Deck
from pnpress.layout.resources import Resources
from pnpress.scene.colours import WHITE, contrast, mix, over
from pnpress.scene.model import Colour

_HEADINGS = {"colour", "color", "card-colour", "card-color", "couleur", "farbe", "colore", "cor", "kleur"}
_HEADINGS |= {"kolor", "цвет", "色", "颜色"}
_DEALT = ("blue", "red", "green", "purple", "orange", "teal", "pink", "yellow", "brown", "grey")
_FOR_DECKS = 7  # The last few are too dull for a whole deck.
_NIGHT = "#1a1033"
_READABLE = 6


def _word(text: str) -> str:
    return slug(text) or text.strip().rstrip("\ufe0f")


@cache
def _named() -> dict[str, Colour]:
    lines = Path(__file__).with_name("colour_words.txt").read_text(encoding="utf-8").splitlines()[1:]
    return {_word(word): line[:7] for line in lines for word in line[8:].split()}


@cache
def deepened(colour: Colour) -> Colour:
    """Dark enough for white type. Yellows go towards brown, since a dark yellow is the colour of mud."""
    red, green, blue = bytes.fromhex(colour[1:7])
    dark = "#3d1400" if min(red, green) > blue + 60 else _NIGHT
    shades = (mix(colour, share / 100, dark) for share in range(76, -1, -4))
    return next(shade for shade in shades if contrast(shade, WHITE) >= _READABLE)


class CardColours:
    """A colour column comes first, then the deck's `types`, then a type that is named after a colour."""

    def __init__(self, resources: Resources, deck: Deck) -> None:
        self._palette, self._theme, self._deck = resources.palette, resources.game.spec.theme, deck
        self._deck_names = list(resources.game.decks)
        self._cell = cache(self._of_cell)

    @cached_property
    def column(self) -> str | None:
        """The deck's column for colours, if all that it holds is colours."""
        for column in self._deck.columns:
            if slug(column) in _HEADINGS:
                cells = {card.fields.get(column, "") for card in self._deck.cards} - {""}
                if cells and all(map(self._cell, cells)):
                    return column
        return None

    @cached_property
    def of_deck(self) -> Colour:
        """The theme's `accent`, or else a colour that the game's other decks do not have."""
        if "accent" in map(str.lower, self._theme.colours):
            return over(self._palette.named["accent"])
        first = zlib.crc32(self._deck_names[0].encode("utf-8", "replace"))
        return _named()[_DEALT[(first + self._deck_names.index(self._deck.name)) % _FOR_DECKS]]

    def of_card(self, card: Card) -> Colour:
        cell = card.fields.get(self.column or "")
        chosen = self._cell(cell) if cell else self._types.get(self._deck.value(card, "type").casefold())
        return chosen or self.of_deck

    def _of_cell(self, cell: str) -> Colour | None:
        if cell.lower() not in self._palette.named and _word(cell) in _named():
            return _named()[_word(cell)]
        with suppress(ValueError):
            return over(self._palette.resolve(cell))
        return None

    @cached_property
    def _types(self) -> dict[str, Colour]:
        """A type's colour follows from its name, so that sorting the rows does not repaint the deck."""
        deck, named = self._deck, _named()
        declared = [name for name, spec in deck.spec.types.items() if spec.colour]
        dealt = {name.casefold(): over(self._palette.for_type(deck, name)) for name in declared}
        waiting = sorted({deck.value(card, "type").casefold() for card in deck.cards} - {"", *dealt})
        dealt |= {name: named[_word(name)] for name in waiting if _word(name) in named}
        options = [named[name] for name in _DEALT[: max(_FOR_DECKS, len(dealt) + len(waiting))]]
        for name in [name for name in waiting if name not in dealt]:
            start = zlib.crc32(name.encode("utf-8", "replace")) % len(options)
            order = options[start:] + options[:start]
            dealt[name] = next((colour for colour in order if colour not in dealt.values()), order[0])
        return dealt
