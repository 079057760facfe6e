"""How big a box must be for its cards, and how decks are shared between boxes that fit the paper."""

import math
from bisect import bisect_left
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from pnpress.core import limits
from pnpress.core.units import MM
from pnpress.kit.boxes.net import Net, tuck_net
from pnpress.sheets.setup import Paper

DEFAULT_THICKNESS = 0.32 * MM
"""Card of about 300 gsm."""
DEFAULT_FILM = 0.1 * MM
CAPTION = 15 * MM
"""The band at the foot of each page, for the instructions."""
_SLEEVE_BORDER = 3.5 * MM  # What a sleeve adds to a card's width, and to its height.
_SLEEVE_AIR = 0.05 * MM
_ROOM = 2 * MM  # For the box's own walls and flaps, and so that the cards slide out.
_LEAST_DEPTH = 7 * MM  # Any less cannot be folded by hand.


class Stock(NamedTuple):
    """A card's thickness, and that of its sleeve's film if it has one."""

    thickness: float = DEFAULT_THICKNESS
    film: float | None = None

    def box_size(self, width: float, height: float, cards: int) -> tuple[float, float, float]:
        """Width, height and depth between the folds."""
        border, each = 0.0, self.thickness
        if self.film is not None:
            border, each = _SLEEVE_BORDER, each + 2 * self.film + _SLEEVE_AIR
        return width + border + _ROOM, height + border + _ROOM, max(_LEAST_DEPTH, cards * each + _ROOM)


class Lot(NamedTuple):
    """All or some of a deck."""

    deck: str
    cards: int


@dataclass(frozen=True, slots=True)
class PackedBox:
    lots: tuple[Lot, ...]
    size: tuple[float, float, float]

    @property
    def cards(self) -> int:
        return sum(lot.cards for lot in self.lots)

    @property
    def net(self) -> Net:
        return tuck_net(*self.size)


def paper_needed(net: Net, margin: float) -> tuple[float, float]:
    return net.box.width + 2 * margin, net.box.height + CAPTION + 2 * margin


def page_for(net: Net, paper: Paper, margin: float) -> tuple[float, float] | None:
    """The paper upright if the net fits that way, else on its side, else None."""
    across, down = paper_needed(net, margin)
    pages = (paper.width, paper.height), (paper.height, paper.width)
    return next((page for page in pages if across <= page[0] and down <= page[1]), None)


def capacity(card: tuple[float, float], stock: Stock, paper: Paper, margin: float) -> int:
    """The most cards whose box fits the paper."""

    def too_many(cards: int) -> bool:
        return page_for(tuck_net(*stock.box_size(*card, cards)), paper, margin) is None

    return bisect_left(range(1, limits.PIECES.most + 1), True, key=too_many)


def share_out(decks: Sequence[Lot], most: int) -> list[list[Lot]]:
    """Few boxes, about equally full. A deck is divided only if it is more than a boxful."""
    limits.BOXES.enforce(sum(deck.cards for deck in decks) / most, None)
    lots = []
    for name, cards in decks:
        parts = math.ceil(cards / most)
        lots += [Lot(name, cards // parts + (part < cards % parts)) for part in range(parts)]
    largest_first = sorted(range(len(lots)), key=lambda index: -lots[index].cards)

    def load(box: list[int]) -> int:
        return sum(lots[index].cards for index in box)

    tight: list[list[int]] = []
    for index in largest_first:
        if box := next((box for box in tight if load(box) + lots[index].cards <= most), None):
            box.append(index)
        else:
            tight.append([index])
    even: list[list[int]] = [[] for _ in tight]
    for index in largest_first:
        min(even, key=load).append(index)
    boxes = even if max(map(load, even)) <= most else tight
    return [[lots[index] for index in box] for box in sorted(map(sorted, boxes))]
