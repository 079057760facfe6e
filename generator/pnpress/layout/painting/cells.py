"""What grids and tracks share: the layers inside them are drawn once in every cell."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, ClassVar

from pnpress.core.findings import GameError
from pnpress.layout import keys, overflows
from pnpress.layout.card_scope import CardScope
from pnpress.layout.keys import key
from pnpress.layout.nodes import Node
from pnpress.layout.painting.painted import Area, Painted
from pnpress.layout.painting.placement import SpacedStyle
from pnpress.scene.model import Box

if TYPE_CHECKING:
    from pnpress.layout.filling import Filler
    from pnpress.layout.painting.painter import Painter

Cell = tuple[int, int]
"""A column and a row, counted from 0."""
_MOST_ACROSS = 2_000


class CellStyle(SpacedStyle):
    cells: str = key("", keys.as_written, "An expression: how many cells, or a list or table of them.")
    columns: int = key(0, keys.whole_number(1, _MOST_ACROSS), "How many cells there are across.")
    rows: int = key(0, keys.whole_number(1, _MOST_ACROSS), "How many cells there are down.")


class CellsNode(Node):
    holds_layers = True
    has_cells = True
    ignores: ClassVar[tuple[str, ...]] = ("colour",)
    reads_backdrop = True

    cells: list[Cell]
    contents: list[list[Node]]
    """The nodes in each cell."""

    def listed_items(self, scope: CardScope, filler: "Filler") -> list[object] | None:
        """What `cells` gives, or None if the layer does not have that key."""
        return filler.items(self.layer, self.layer.cells, scope) if self.layer.cells else None

    def fill_cells(
        self, items: Sequence[object], cells: list[Cell], scope: CardScope, filler: "Filler"
    ) -> None:
        self.cells, self.contents = cells, []
        for inner, (column, row) in zip(filler.loop(self.layer, items, scope), cells, strict=True):
            inner.update(cell_column=column + 1, cell_row=row + 1, label=inner["label"] or _name(column, row))
            self.contents.append(filler.fill(self.layer.children, inner))
        self.children = tuple(node for nodes in self.contents for node in nodes)

    def paint_cells(self, boxes: list[Box], area: Area, painted: Painted, painter: "Painter") -> None:
        if any(min(box.width, box.height) <= 0 for box in boxes):
            raise GameError(overflows.no_room(self.layer))
        for nodes, box in zip(self.contents, boxes, strict=True):
            cell = Painted()
            painter.pile(nodes, box, area.backdrop, cell)
            painted.include(cell)

    def unusable(self, message: str, hint: str) -> GameError:
        return GameError(overflows.BAD_LAYOUT.at(self.layer.place, f"`{self.layer.name}` {message}", hint))


def _name(column: int, row: int) -> str:
    """A1, B1 and so on, as in a spreadsheet."""
    letters, left = "", column + 1
    while left:
        left, letter = divmod(left - 1, 26)
        letters = chr(ord("A") + letter) + letters
    return f"{letters}{row + 1}"
