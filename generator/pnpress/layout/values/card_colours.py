"""A card's colour at full strength, and a shade of it that white type can be read on."""

import zlib
from collections import Counter
from contextlib import suppress
from functools import cache, cached_property

from pnpress.core.names import slug
from pnpress.game.colour_words import colour_word, named_colours
from pnpress.game.model import Card, Deck
from pnpress.layout.resources import Resources
from pnpress.layout.values.stat_plan import said
from pnpress.scene.colours import WHITE, contrast, mix, over
from pnpress.scene.model import Colour

_HEADINGS = {"colour", "color", "card-colour", "card-color", "couleur", "farbe", "colore", "cor", "kleur"}
_HEADINGS |= {"kolor", "цвет", "色", "颜色"}
_DEALT = ("blue", "red", "green", "purple", "orange", "teal", "pink", "yellow", "brown", "grey")
_FOR_DECKS = 7  # The last few are too dull for a whole deck.
_NIGHT = "#1a1033"
_READABLE = 6
_MOST_GROUPS = 8  # There are this many patterns.
_GROUP_HEADINGS = {"suit", "faction", "element", "category", "class", "school", "tribe", "race", "clan"}
_FLAGS = {"yes", "no", "true", "false"}


def named_after(kind: str) -> Colour | None:
    """`Red` and `Red team` are red. A kind of several colours, such as `Red/Blue`, is gold."""
    named = named_colours()
    found = {named[word] for word in (colour_word(kind), *slug(kind).split("-")) if word in named}
    return named["gold"] if len(found) > 1 else min(found, default=None)


@cache
def deepened(colour: Colour) -> Colour:
    """Dark enough for white type. Yellows go towards brown, since a dark yellow is the colour of mud."""
    red, green, blue = bytes.fromhex(colour[1:7])
    dark = "#3d1400" if min(red, green) > blue + 60 else _NIGHT
    shades = (mix(colour, share / 100, dark) for share in range(76, -1, -4))
    return next(shade for shade in shades if contrast(shade, WHITE) >= _READABLE)


class CardColours:
    """Chooses the colour of each card in a deck.

    A colour column comes first, then the deck's `types`, then a kind that is named after a colour.
    """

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
        return named_colours()[_DEALT[(first + self._deck_names.index(self._deck.name)) % _FOR_DECKS]]

    @cached_property
    def kind_column(self) -> str | None:
        """The column that sorts the cards into kinds: the type, unless it is the same on all of them."""
        deck = self._deck
        own = deck.roles.get("type")
        types = {said(card.fields, own).casefold() for card in deck.cards}
        if len(types) > 1 or deck.spec.types or named_after(min(types, default="")):
            return own
        if self.column or "accent" in map(str.lower, self._theme.colours):
            return self.column or own
        worded = [column for column in deck.stats if column not in deck.icon_columns]
        merits = {column: merit for column in worded if (merit := self._merit_as_kinds(column))}
        return max(merits, key=merits.__getitem__, default=own)

    def _merit_as_kinds(self, column: str) -> int:
        """0 unless nearly every card has one of a few words there. The names of colours are best."""
        cards = self._deck.cards
        words = Counter(cell.casefold() for card in cards if (cell := said(card.fields, column)))
        if len(words) < 2 or words.total() < 0.8 * len(cards):
            return 0
        if sum(count for word, count in words.items() if named_after(word)) >= 0.6 * len(cards):
            return 3
        if len(words) > min(_MOST_GROUPS, len(cards) / 2) or _FLAGS.intersection(words):
            return 0
        if any(word[0].isdigit() or not any(map(str.isalpha, word)) for word in words):
            return 0
        return 2 if slug(column) in _GROUP_HEADINGS else int(max(words.values()) <= 0.8 * len(cards))

    def kind(self, card: Card) -> str:
        return said(card.fields, self.kind_column).casefold()

    def of_card(self, card: Card) -> Colour:
        cell = card.fields.get(self.column or "")
        return (self._cell(cell) if cell else self._kinds.get(self.kind(card))) or self.of_deck

    def _of_cell(self, cell: str) -> Colour | None:
        if cell.lower() not in self._palette.named and colour_word(cell) in named_colours():
            return named_colours()[colour_word(cell)]
        with suppress(ValueError):
            return over(self._palette.resolve(cell))
        return None

    @cached_property
    def _kinds(self) -> dict[str, Colour]:
        """A kind's colour follows from its name, so that sorting the rows does not repaint the deck."""
        deck, named = self._deck, named_colours()
        declared = [name for name, spec in deck.spec.types.items() if spec.colour]
        dealt = {name.casefold(): over(self._palette.for_type(deck, name)) for name in declared}
        waiting = sorted({*map(self.kind, deck.cards)} - {"", *dealt})
        dealt |= {name: colour for name in waiting if (colour := named_after(name))}
        options = [named[name] for name in _DEALT[: max(_FOR_DECKS, len(dealt) + len(waiting))]]
        for name in [name for name in waiting if name not in dealt]:
            start = zlib.crc32(name.encode("utf-8", "replace")) % len(options)
            order = options[start:] + options[:start]
            dealt[name] = next((colour for colour in order if colour not in dealt.values()), order[0])
        return dealt
