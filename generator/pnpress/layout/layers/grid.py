"""A `grid` layer: rows of squares, rectangles or hexagons, as on a board."""

import math
from collections.abc import Mapping
from typing import TYPE_CHECKING, Self

from pnpress.core import limits
from pnpress.expr.values import Row, as_number
from pnpress.layout import keys
from pnpress.layout.card_scope import CardScope
from pnpress.layout.keys import key
from pnpress.layout.painting.cells import Cell, CellsNode, CellStyle
from pnpress.layout.painting.painted import Area, Painted
from pnpress.scene.model import Box

if TYPE_CHECKING:
    from pnpress.layout.compiler import Layer
    from pnpress.layout.filling import Filler
    from pnpress.layout.painting.painter import Painter

_HOLE = "."
_PITCH = math.sqrt(3) / 2  # From one line of hexagons to the next, as a share of the step along a line.


class GridStyle(CellStyle):
    map: str = key("", keys.as_written, "A word for each cell and a line for each row; `.` leaves a hole.")
    tiling: str = key(
        "square",
        keys.one_of("square", "stretch", "hexagon", "flat-hexagon"),
        "square, stretch (to fill the box), hexagon (points up) or flat-hexagon.",
    )


class GridNode(CellsNode):
    kind = "grid"
    about = "Layers to draw in every cell of a grid."
    style_class = GridStyle

    style: GridStyle

    @classmethod
    def fill(cls, layer: "Layer", content: str, scope: CardScope, filler: "Filler") -> Self | None:
        node = cls(layer, layer.style(scope))
        style, items = node.style, node.listed_items(scope, filler)
        if style.map:
            lines = [line.replace(",", " ").split() for line in style.map.splitlines() if line.strip()]
            words = {(x, y): word for y, line in enumerate(lines) for x, word in enumerate(line)}
            cells = [cell for cell, word in words.items() if word != _HOLE]
            items = [words[cell] for cell in cells]
        else:
            if items is None:
                items = node._numbered()
            cells = node._written_places(items) or node._in_reading_order(len(items))
        if not cells:
            return None
        node._check_size(cells)
        node.fill_cells(items, cells, scope, filler)
        return node

    def _numbered(self) -> list[object]:
        count = self.style.columns * self.style.rows
        if not count and not self.layer.varies("map", "columns", "rows"):
            raise self.unusable("has no cells", "give it `columns` and `rows`, or `cells`, or a `map`")
        limits.LAYERS.enforce(count, self.layer.place)
        return list(range(1, count + 1))

    def _in_reading_order(self, count: int) -> list[Cell]:
        rows = self.style.rows
        columns = self.style.columns or math.ceil(count / rows if rows else math.sqrt(count))
        return [(index % columns, index // columns) for index in range(count)]

    def _written_places(self, items: list[object]) -> list[Cell]:
        """The rows of a table say where they go, if it has `column` and `row`."""
        rows = [Row(item) for item in items if isinstance(item, Mapping) and {"column", "row"} <= {*item}]
        cells = []
        for row in rows:
            x, y = as_number(row["column"]), as_number(row["row"])
            if not (isinstance(x, int) and isinstance(y, int) and min(x, y) > 0):
                message = f"has a cell at column `{row['column']}`, row `{row['row']}`"
                raise self.unusable(message, "columns and rows are whole numbers, from 1")
            cells.append((x - 1, y - 1))
        return cells if len(cells) == len(items) else []

    def _check_size(self, cells: list[Cell]) -> None:
        for axis, (name, given) in enumerate((("columns", self.style.columns), ("rows", self.style.rows))):
            if given and (needed := 1 + max(cell[axis] for cell in cells)) > given:
                raise self.unusable(f"has {given} {name}, but its cells need {needed}", f"raise `{name}`")

    def _middles(self) -> tuple[list[tuple[float, float]], float, float]:
        """Each cell's middle, and the width and height of them all, in steps from cell to cell."""
        columns = self.style.columns or 1 + max(x for x, _ in self.cells)
        rows = self.style.rows or 1 + max(y for _, y in self.cells)
        if not self.style.tiling.endswith("hexagon"):
            return [(x + 0.5, y + 0.5) for x, y in self.cells], columns, rows
        flat = self.style.tiling == "flat-hexagon"
        cells = [(y, x) for x, y in self.cells] if flat else self.cells
        given, lines = (self.style.rows, columns) if flat else (self.style.columns, rows)
        middles = [(along + 0.5 + line % 2 / 2, line * _PITCH + 0.5 / _PITCH) for along, line in cells]
        if not given:  # A map's holes may leave half a cell empty at the start of every line.
            first = min(along for along, _ in middles) - 0.5
            middles = [(along - first, line) for along, line in middles]
        length = max(given, 0.5 + max(along for along, _ in middles))
        depth = (lines - 1) * _PITCH + 1 / _PITCH
        return ([(y, x) for x, y in middles], depth, length) if flat else (middles, length, depth)

    def natural_height(self, width: float, squeeze: int) -> float:
        _, across, down = self._middles()
        return (width + self.style.gap) / across * down - self.style.gap

    def natural_width(self, row: Box, height: float, squeeze: int) -> float:
        _, across, down = self._middles()
        return (height + self.style.gap) / down * across - self.style.gap

    def paint(self, area: Area, painted: Painted, painter: "Painter") -> None:
        style, (middles, across, down) = self.style, self._middles()
        box = area.box.grown(style.gap / 2)
        step_x, step_y = box.width / across, box.height / down
        if style.tiling != "stretch":
            step_x = step_y = min(step_x, step_y)
        left = box.x + (box.width - across * step_x) * (0.5 if style.align is None else style.align)
        top = box.y + (box.height - down * step_y) * (0.5 if style.valign is None else style.valign)
        width = (step_x - style.gap) / (_PITCH if style.tiling == "flat-hexagon" else 1)
        height = (step_y - style.gap) / (_PITCH if style.tiling == "hexagon" else 1)
        boxes = [
            Box(left + x * step_x - width / 2, top + y * step_y - height / 2, width, height)
            for x, y in middles
        ]
        self.paint_cells(boxes, area, painted, painter)


KIND = GridNode
