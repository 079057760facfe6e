"""A `row` layer: other layers, from left to right, on one line or several."""

from typing import TYPE_CHECKING

from pnpress.layout import keys
from pnpress.layout.keys import key
from pnpress.layout.nodes import Container, Node
from pnpress.layout.painting import placement
from pnpress.layout.painting.painted import Area, Painted
from pnpress.layout.painting.placement import SLACK, Slot, SpacedStyle
from pnpress.layout.style import TIGHTEST
from pnpress.scene.model import Box

if TYPE_CHECKING:
    from pnpress.layout.painting.painter import Painter

_Line = list[tuple[Node, float]]
"""The layers on one line, each with its width."""


class RowStyle(SpacedStyle):
    wrap: bool = key(False, keys.flag, "True to let a row run on to more lines, or a stack to more columns.")


class RowNode(Container):
    kind = "row"
    about = "Layers from left to right."
    style_class = RowStyle
    reads_backdrop = True

    style: RowStyle

    def natural_height(self, width: float, squeeze: int) -> float:
        lines = self._lines(Box(0, 0, width, 0), squeeze)
        return sum([_line_height(line, squeeze) for line in lines]) + self.style.gap * (len(lines) - 1)

    def natural_width(self, row: Box, height: float, squeeze: int) -> float:
        _, right, _, left = self.style.padding
        within = placement.padded(row._replace(height=height), self.style)
        widths = [placement.least_width(child, within, squeeze) for child in self.children]
        return min(row.width, sum(widths) + self.style.gap * (len(widths) - 1) + left + right)

    def paint(self, area: Area, painted: Painted, painter: "Painter") -> None:
        painter.in_slots(self, *self._slots(area.box, area.squeeze), area, painted)

    def _lines(self, box: Box, squeeze: int) -> list[_Line]:
        gap = self.style.gap
        lines: list[_Line] = [[]]
        used = 0.0
        for child in self.children:
            width = placement.least_width(child, box, squeeze)
            if self.style.wrap and lines[-1] and used + width > box.width + SLACK:
                lines.append([])
                used = 0
            lines[-1].append((child, width))
            used += width + gap
        return [_grown(line, box.width, gap) for line in lines]

    def _slots(self, box: Box, least_squeeze: int) -> tuple[list[Slot], bool]:
        """Slots from left to right, and whether they fit."""
        style = self.style
        for squeeze in range(least_squeeze, TIGHTEST + 1):
            lines = self._lines(box, squeeze)
            widths = [sum([width for _, width in line]) + style.gap * (len(line) - 1) for line in lines]
            heights = [_line_height(line, squeeze) for line in lines] if style.wrap else [box.height]
            spare = box.height - sum(heights) - style.gap * (len(lines) - 1)
            fits = max(widths) <= box.width + SLACK and spare >= -SLACK
            if fits:
                break
        valign = 0.5 if style.valign is None else style.valign
        slots, top = [], box.y + max(0, spare) * valign
        for line, used, line_height in zip(lines, widths, heights, strict=True):
            x = box.x + max(0, box.width - used) * (style.align or 0)
            for child, width in line:
                y, height = placement.down(child.style, Box(x, top, width, line_height), valign)
                slots.append((child, Box(x, y, width, height), squeeze))
                x += width + style.gap
            top += line_height + style.gap
        return slots, fits


def _grown(line: _Line, room: float, gap: float) -> _Line:
    widths = placement.shared_out([node.style for node, _ in line], [width for _, width in line], room, gap)
    return [(line[index][0], width) for index, width in widths.items()]


def _line_height(line: _Line, squeeze: int) -> float:
    heights = [
        child.style.height.points if child.style.height else placement.padded_height(child, width, squeeze)
        for child, width in line
    ]
    return max(heights, default=0)


KIND = RowNode
