"""A `stack` layer: other layers, from top to bottom. The texts in a stack shrink together."""

from typing import TYPE_CHECKING

from pnpress.layout import keys
from pnpress.layout.keys import key
from pnpress.layout.nodes import Container, Node
from pnpress.layout.painting import placement
from pnpress.layout.painting.painted import Area, Painted
from pnpress.layout.painting.placement import SLACK, Slot, SpacedStyle
from pnpress.layout.style import TIGHTEST, Style
from pnpress.scene.model import Box

if TYPE_CHECKING:
    from pnpress.layout.painting.painter import Painter


_GIVES_WAY_AT = TIGHTEST // 2  # Texts shrink half way to their floor before a layer gives them its room.


class StackStyle(SpacedStyle):
    wrap: bool = key(False, keys.flag, "True to let a row run on to more lines, or a stack to more columns.")


class StackNode(Container):
    kind = "stack"
    about = "Layers from top to bottom."
    style_class = StackStyle
    reads_backdrop = True

    style: StackStyle

    def natural_height(self, width: float, squeeze: int) -> float:
        within = Box(0, 0, width, 0)
        heights = [_least_height(child, within, squeeze) for child in self.children]
        return sum(heights) + self.style.gap * (len(heights) - 1)

    def natural_width(self, row: Box, height: float, squeeze: int) -> float:
        _, right, _, left = self.style.padding
        within = placement.padded(row._replace(height=height), self.style)
        widest = max([placement.least_width(child, within, squeeze) for child in self.children])
        return min(row.width, widest + left + right)

    def paint(self, area: Area, painted: Painted, painter: "Painter") -> None:
        slots = self._columns(area.box) if self.style.wrap else self._slots(area.box, area.squeeze)
        painter.in_slots(self, *slots, area, painted)

    def _columns(self, box: Box) -> tuple[list[Slot], bool]:
        """Slots from the top down and then in further columns, and whether they fit."""
        slots: list[Slot] = []
        x, y, right, fits = box.x, box.y, box.x, True
        for child in self.children:
            width, height = placement.across(child.style, box)[1], _least_height(child, box, 0)
            if y > box.y and y + height > box.bottom + SLACK:
                x, y = right + self.style.gap, box.y
            slots.append((child, Box(x, y, width, height), 0))
            fits = fits and y + height <= box.bottom + SLACK and x + width <= box.right + SLACK
            y, right = y + height + self.style.gap, max(right, x + width)
        return slots, fits

    def _slots(self, box: Box, least_squeeze: int) -> tuple[list[Slot], bool]:
        """Slots from the top down, and whether they fit."""
        children, style = self.children, self.style
        styles = tuple([child.style for child in children])
        gaps = style.gap and style.gap * (sum([not own.spare for own in styles]) - 1)
        for squeeze in range(least_squeeze, TIGHTEST + 1):
            heights = [_least_height(child, box, squeeze) for child in children]
            excess = sum(heights) + gaps - box.height
            if excess > SLACK and squeeze >= _GIVES_WAY_AT:
                for index, own in enumerate(styles):
                    if own.least_height is not None:
                        given = max(0, min(excess, heights[index] - own.least_height))
                        heights[index], excess = heights[index] - given, excess - given
            if excess <= SLACK:
                break
        else:
            # The longest text gives way: it then continues on another card, or reports its own overflow.
            texts = [i for i, child in enumerate(children) if _holds_text(child) and not child.style.height]
            if texts:
                giver = max(texts, key=lambda index: (_flows(children[index]), heights[index]))
                given = min(excess, heights[giver])
                heights[giver], excess = heights[giver] - given, excess - given
        boxes = _boxes(style, box, styles, tuple(heights))
        slots = [(children[index], own, 0 if styles[index].height else squeeze) for index, own in boxes]
        return slots, excess <= SLACK


def _least_height(node: Node, box: Box, squeeze: int) -> float:
    style = node.style
    if style.height:
        return style.height.of(box.height)
    if style.spare:
        return 0
    if style.grow and node.least_grown:
        return style.at_least or node.least_grown
    return max(style.at_least, placement.padded_height(node, placement.across(style, box)[1], squeeze))


@placement.remembered
def _boxes(
    style: SpacedStyle, box: Box, styles: tuple[Style, ...], least: tuple[float, ...]
) -> list[tuple[int, Box]]:
    heights = placement.shared_out(styles, least, box.height, style.gap)
    used = sum(heights.values()) + style.gap * (len(heights) - 1)
    y = box.y + max(0, box.height - used) * (style.valign or 0)
    boxes = []
    for index, height in heights.items():
        x, width = placement.across(styles[index], box, 0.5 if style.align is None else style.align)
        boxes.append((index, Box(x, y, width, height)))
        y += height + style.gap
    return boxes


def _holds_text(node: Node) -> bool:
    return node.prints_words or any(map(_holds_text, node.children))


def _flows(node: Node) -> bool:
    return node.flows is not None or any(map(_flows, node.children))


KIND = StackNode
