"""One side of one card as the editor shows it: its layout, its drawing, and where each layer landed."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import cached_property

from pnpress.core.findings import GameError
from pnpress.game.model import Card, Deck
from pnpress.layout.card_scope import CardScope
from pnpress.layout.choosing import DeckLayouts
from pnpress.layout.compiler import Layer, Layout
from pnpress.layout.painting.placement import padded
from pnpress.layout.resources import Resources
from pnpress.layout.sides import SideDrawer, Sides
from pnpress.layout.style import Style
from pnpress.preview.editing.layout_text import Keys
from pnpress.scene.layer_boxes import LayerBox
from pnpress.scene.model import Box


def covered(drawn: LayerBox) -> Box:
    """The box that a layer's keys describe. For a quarter turn, that is what it covers once turned."""
    box = drawn.box
    if drawn.rotate % 180 != 90:
        return box
    shift = (box.width - box.height) / 2
    return Box(box.x + shift, box.y - shift, box.height, box.width)


def _all_of(boxes: Sequence[LayerBox]) -> Iterator[LayerBox]:
    for box in boxes:
        yield box
        yield from _all_of(box.children)


class Canvas:
    """One side of one card, drawn for the editor.

    Raises `GameError` if the layout cannot be used with the deck.
    """

    def __init__(self, resources: Resources, deck: Deck, card: Card, side: str) -> None:
        self.resources, self.game, self.deck, self.card = resources, resources.game, deck, card
        self.layouts = layouts = DeckLayouts(self.game, deck)
        self.front_path, self.back_path = layouts.front(card), layouts.back
        self.side = "back" if side == "back" and self.back_path else "front"
        self.path = (self.side == "back" and self.back_path) or self.front_path
        self.merged = layouts.read(self.path)
        self.layers = self.merged.layers
        self.layout = Layout(self.path, deck, resources, self.merged)
        self._drawer = SideDrawer(self.layout, False)
        self._drawn: dict[str, Sides] = {}
        self._scope = CardScope(self.layout.names, card).looping(1, "")
        self._compiled: dict[Keys, Layer] = {
            layer.source.keys: layer for top in self.layout.layers for layer in top.family()
        }

    def draw(self, card: Card) -> Sides:
        if card.id not in self._drawn:
            self._drawn[card.id] = self._draw(card)
        return self._drawn[card.id]

    def _draw(self, card: Card) -> Sides:
        try:
            if self.side == "back":
                return self._drawer.back(card)
            return self._drawer.front(card, "0000" if self.deck.spec.revision else "")
        except GameError as error:
            return Sides((), error.findings)

    @cached_property
    def drawn(self) -> Sides:
        return self.draw(self.card)

    @cached_property
    def boxes(self) -> dict[Keys, list[LayerBox]]:
        return self.boxes_on(self.card)

    def boxes_on(self, card: Card) -> dict[Keys, list[LayerBox]]:
        """Each layer that is drawn on a card, with its copies if it repeats."""
        found: dict[Keys, list[LayerBox]] = {}
        faces = self.draw(card).faces
        for box in _all_of(faces[0].layers if faces else ()):
            found.setdefault(box.source.keys, []).append(box)
        return found

    def style(self, keys: Keys) -> Style | None:
        """A layer's values on this card."""
        if (layer := self._compiled.get(keys)) is None:
            return None
        style: Style = layer.fixed_style
        with suppress(GameError):  # Its values may need the cell or the copy that it is drawn for.
            style = layer.style(self._scope)
        return style

    def is_mirrored(self, keys: Keys) -> bool:
        return self._compiled[keys].mirrored

    def room_round(self, keys: Keys) -> Box:
        """The box that a drawn layer is placed in."""
        holder = keys[:-2]
        style = self.style(holder)
        return padded(self.boxes[holder][0].box, style) if style else self.layout.trim
