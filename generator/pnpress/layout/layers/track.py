"""A `track` layer: spaces that follow one another along a route, as for a score or a race."""

import math
from typing import TYPE_CHECKING, Self

from pnpress.layout import keys
from pnpress.layout.card_scope import CardScope
from pnpress.layout.keys import key
from pnpress.layout.painting import placement
from pnpress.layout.painting.cells import Cell, CellsNode, CellStyle
from pnpress.layout.painting.painted import Area, Painted
from pnpress.scene import geometry, low_ink
from pnpress.scene.model import Box, Colour, Shape

if TYPE_CHECKING:
    from pnpress.layout.compiler import Layer
    from pnpress.layout.filling import Filler
    from pnpress.layout.painting.painter import Painter

_CORNERS = ("top-left", "top-right", "bottom-left", "bottom-right")


class TrackStyle(CellStyle):
    route: str = key(
        "snake",
        keys.one_of("snake", "loop", "spiral", "ring"),
        "snake, loop (round the edge), spiral or ring.",
    )
    start: str = key("top-left", keys.one_of(*_CORNERS), "The corner that it starts in, such as bottom-left.")
    link: Colour | None = key(None, keys.colour_or_none, "The colour of a line from each space to the next.")
    link_width: float = key(3, keys.line_width, "In points by default.", needs="link")


class TrackNode(CellsNode):
    kind = "track"
    about = "Layers to draw in every space of a track."
    style_class = TrackStyle
    ignores = ("colour", "align", "valign")

    style: TrackStyle
    size: Cell
    """How many columns and rows the route runs through."""

    @classmethod
    def fill(cls, layer: "Layer", content: str, scope: CardScope, filler: "Filler") -> Self | None:
        node = cls(layer, layer.style(scope))
        items = node.listed_items(scope, filler)
        if items is None:
            raise node.unusable("has no spaces", "give it `cells`, such as `cells: 0..30`")
        if not items:
            return None
        node.size = node._size(len(items), filler.layout.trim)
        node.fill_cells(items, node._route(len(items)), scope, filler)
        return node

    def _size(self, count: int, piece: Box) -> Cell:
        """What the layer leaves out is chosen to make the spaces nearly square."""
        style = self.style
        if style.route == "ring":
            return count, 1
        # Its real box is not known yet, so this is the box that it would have straight on the piece.
        box = placement.positioned(style, piece)
        shape = max(box.width, 1) / max(box.height, 1)
        columns, rows = style.columns, style.rows
        if style.route == "loop":
            both = max(4, math.ceil(count / 2) + 2)
            if not columns:
                columns = max(2, both - rows if rows else min(both - 2, round(both * shape / (1 + shape))))
            rows = rows or max(2, both - columns)
            room = columns * rows if min(columns, rows) < 3 else 2 * (columns + rows) - 4
        else:
            if not columns:
                rows = rows or min(count, max(1, round(math.sqrt(count / shape))))
                columns = math.ceil(count / rows)
            rows = style.rows or math.ceil(count / columns)
            room = columns * rows
        if count > room:
            raise self.unusable(f"has {count} spaces, and room for {room}", "raise `columns` or `rows`")
        return columns, rows

    def _route(self, count: int) -> list[Cell]:
        (columns, rows), route = self.size, self.style.route
        if route == "ring":
            return [(index, 0) for index in range(count)]
        if route == "snake":
            lines = (divmod(index, columns) for index in range(count))
            cells = [(columns - 1 - x if y % 2 else x, y) for y, x in lines]
        else:
            cells = _spiral(columns, rows, count)
        down, _, across = self.style.start.partition("-")
        if route != "snake" and (down == "bottom") != (across == "right"):
            cells = [
                (x, y) for y, x in _spiral(rows, columns, count)
            ]  # Mirrored once, it still runs clockwise.
        return [
            (columns - 1 - x if across == "right" else x, rows - 1 - y if down == "bottom" else y)
            for x, y in cells
        ]

    def natural_height(self, width: float, squeeze: int) -> float:
        (columns, rows), gap = self.size, self.style.gap
        return width if self.style.route == "ring" else (width + gap) / columns * rows - gap

    def natural_width(self, row: Box, height: float, squeeze: int) -> float:
        (columns, rows), gap = self.size, self.style.gap
        return height if self.style.route == "ring" else (height + gap) / rows * columns - gap

    def paint(self, area: Area, painted: Painted, painter: "Painter") -> None:
        style = self.style
        boxes = self._round_a_ring(area.box) if style.route == "ring" else self._on_a_grid(area.box)
        if style.link and len(boxes) > 1:
            middles = [(box.x + box.width / 2, box.y + box.height / 2) for box in boxes]
            (x, y), (last_x, last_y) = self.cells[0], self.cells[-1]
            closed = style.route == "ring" or (
                style.route == "loop" and abs(x - last_x) + abs(y - last_y) == 1
            )
            line = Shape(geometry.polyline(middles, closed), None, style.link, style.link_width, join="round")
            if self.layer.outlined:
                colour = low_ink.on_white(style.link, painter.resources.ink)
                line = line._replace(stroke=colour, stroke_width=min(1, style.link_width))
            painted.add([line])
        self.paint_cells(boxes, area, painted, painter)

    def _on_a_grid(self, box: Box) -> list[Box]:
        (columns, rows), gap = self.size, self.style.gap
        across, down = (box.width + gap) / columns, (box.height + gap) / rows
        width, height = across - gap, down - gap
        if self.children and self.children[0].style.shape != "rectangle":  # Circles must not become ovals.
            width = height = min(width, height)
        left, top = box.x + (across - gap - width) / 2, box.y + (down - gap - height) / 2
        return [Box(left + x * across, top + y * down, width, height) for x, y in self.cells]

    def _round_a_ring(self, box: Box) -> list[Box]:
        """Clockwise from the top. The spaces are as large as circles can be, and still be `gap` apart."""
        count, outer = len(self.cells), min(box.width, box.height) / 2
        sine = math.sin(math.pi / max(2, count))
        side = (2 * outer * sine - self.style.gap) / (1 + sine)
        x, y, radius = box.x + (box.width - side) / 2, box.y + (box.height - side) / 2, outer - side / 2
        turns = (2 * math.pi * index / count for index in range(count))
        return [Box(x + radius * math.sin(turn), y - radius * math.cos(turn), side, side) for turn in turns]


def _spiral(columns: int, rows: int, count: int) -> list[Cell]:
    """Clockwise from the top left, and inwards once it has been round the edge."""
    cells = {(0, 0): None}
    x, y, across, down = 0, 0, 1, 0
    while len(cells) < count:
        if not (0 <= x + across < columns and 0 <= y + down < rows) or (x + across, y + down) in cells:
            across, down = -down, across
        x, y = x + across, y + down
        cells[x, y] = None
    return list(cells)


KIND = TrackNode
