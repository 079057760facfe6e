"""The board's squares, walls and objects. A set of squares is an integer, with a bit for each square."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from math import isqrt

from pnpress.playtest import Card

TILE = 6
"""Squares along a tile's side, as layouts/tile.yaml draws them."""


@dataclass(frozen=True)
class Tile:
    """Each object is a left, top, right and bottom square, and each wall the grid lines at its two ends."""

    objects: list[list[int]]
    searchable: list[list[int]]
    walls: list[list[int]]


def read_tile(card: Card) -> Tile:
    def read(column: str, names: int, least: int) -> list[list[int]]:
        boxes = []
        for entry in filter(str.strip, str(card[column]).split(";")):
            numbers = [int(word) if word.isdecimal() else -1 for word in entry.split()[names:]]
            box = numbers * 2 if names and len(numbers) == 2 else numbers
            if len(box) != 4 or not (least <= box[0] <= box[2] <= TILE and least <= box[1] <= box[3] <= TILE):
                card.refuse(f"`{entry.strip()}` is no place on a tile", "layouts/tile.yaml has examples")
            boxes.append(box)
        return boxes

    return Tile(read("objects", 1, 1), read("searchable", 1, 1), read("walls", 0, 0))


def each(squares: int) -> Iterator[int]:
    """The squares of a set, one at a time."""
    while squares:
        square = squares & -squares
        yield square
        squares ^= square


class Board:
    def __init__(self, tiles: Sequence[Tile]) -> None:
        self.side = isqrt(len(tiles))
        self.width = width = self.side * TILE
        self.squares = self._box(0, 0, width, width)
        self.floor = self.squares
        self.tiles: list[int] = []
        self.searchable: list[int] = []
        # The squares whose right-hand side is open, and those whose lower side is.
        self._east, self._south = self._box(0, 0, width - 1, width), self._box(0, 0, width, width - 1)
        for index, tile in enumerate(tiles):
            self._lay(tile, index % self.side * TILE, index // self.side * TILE)
        # The squares whose lower right corner no wall reaches.
        self._corner = self._east & self._south & self._east >> width & self._south >> 1

    def _box(self, left: int, top: int, right: int, bottom: int) -> int:
        row = (1 << right) - (1 << max(left, 0))
        return sum(row << y * self.width for y in range(max(top, 0), bottom))

    def _lay(self, tile: Tile, x: int, y: int) -> None:
        self.tiles.append(self._box(x, y, x + TILE, y + TILE))
        for left, top, right, bottom in tile.objects + tile.searchable:
            covered = self._box(x + left - 1, y + top - 1, x + right, y + bottom)
            self.floor &= ~covered
            if [left, top, right, bottom] in tile.searchable:
                self.searchable.append(covered)
        for left, top, right, bottom in tile.walls:
            self._east &= ~self._box(x + left - 1, y + top, x + left, y + bottom)
            self._south &= ~self._box(x + left, y + top - 1, x + right, y + top)

    def adjacent(self, squares: int) -> int:
        """The squares that share a side with these, where no wall runs."""
        east, south, width = self._east, self._south, self.width
        return (
            (squares & east) << 1
            | squares >> 1 & east
            | (squares & south) << width
            | squares >> width & south
        )

    def touching(self, squares: int) -> int:
        corner, width = self._corner, self.width
        falling = (squares & corner) << width + 1 | squares >> width + 1 & corner
        rising = (squares >> 1 & corner) << width | (squares >> width & corner) << 1
        return self.adjacent(squares) | falling | rising

    def reach(self, start: int, steps: int, passable: int) -> int:
        """Where a move can end, including where it starts."""
        for _ in range(steps):
            start |= self.adjacent(start) & passable
        return start

    def rings(self, start: int, passable: int) -> list[int]:
        """The squares that are no steps from `start`, then one step, and so on."""
        rings, seen = [], start
        while start:
            rings.append(start)
            start = self.adjacent(start) & passable & ~seen
            seen |= start
        return rings

    def lines(self, square: int, length: int, clear: int) -> int:
        """The squares in straight lines from one. A line ends at a wall, or on a square that is not clear."""
        found = 0
        for first in each(self.touching(square)):
            shift = first.bit_length() - square.bit_length()
            at = first
            for _ in range(length):
                found |= at
                at = self.touching(at & clear) & (at << shift if shift > 0 else at >> -shift)
                if not at:
                    break
        return found
