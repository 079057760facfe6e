"""Where each layer goes within the one round it: at set distances, or along a row or a stack."""

from collections.abc import Sequence
from functools import lru_cache

from pnpress.core.units import MM
from pnpress.layout.nodes import Node
from pnpress.layout.style import TIGHTEST, Length, Style
from pnpress.scene.model import Box
from pnpress.text.lines import SLACK, Block, Setting, fit

_ENDLESS = float("inf")
_LEAST_PICTURE = 2 * MM  # A growing picture is never squeezed to a sliver.
_remembered = lru_cache(maxsize=4096)  # The same few boxes come up card after card.


Slot = tuple[Node, Box, int]
"""A node, its box, and how many steps towards its floor the text in it must shrink."""


@_remembered
def padded(box: Box, style: Style) -> Box:
    top, right, bottom, left = style.padding
    if not (top or right or bottom or left):
        return box
    return Box(box.x + left, box.y + top, max(0, box.width - left - right), max(0, box.height - top - bottom))


def setting_of(node: Node, squeeze: int) -> Setting:
    """A text that continues has one size on all its cards, whatever is round it."""
    if node.flows is None:
        return node.style.settings[squeeze]
    setting = node.style.settings[node.flows]
    return setting._replace(floor=setting.size)


def natural_block(node: Node, width: float, squeeze: int) -> Block:
    """A node's text at this width, as tall as it likes."""
    block = node.blocks.get((width, squeeze))
    if block is None:
        if squeeze and node.flows is not None:  # It has one size, and may be many cards long.
            return natural_block(node, width, 0)
        block = node.blocks[width, squeeze] = fit(
            node.words or [], width, _ENDLESS, setting_of(node, squeeze)
        )
    return block


def _span(
    start: float,
    whole: float,
    near: Length | None,
    far: Length | None,
    size: Length | None,
    inset: Length | None,
    align: float = 0.5,
) -> tuple[float, float]:
    """A start and a length on one axis. With a size and no side given, `align` places it."""
    if size is None:
        near, far = near or inset, far or inset
        before = near.of(whole) if near else 0
        return start + before, max(0, whole - before - (far.of(whole) if far else 0))
    length = size.of(whole)
    if near:
        return start + near.of(whole), length
    return start + (whole - far.of(whole) - length if far else (whole - length) * align), length


@_remembered
def _across(style: Style, box: Box, align: float = 0.5) -> tuple[float, float]:
    return _span(box.x, box.width, style.left, style.right, style.width, style.inset, align)


def _down(style: Style, box: Box, align: float = 0.5) -> tuple[float, float]:
    return _span(box.y, box.height, style.top, style.bottom, style.height, style.inset, align)


@_remembered
def positioned(style: Style, box: Box) -> Box:
    (x, width), (y, height) = _across(style, box), _down(style, box)
    return Box(x, y, width, height)


def _natural_height(node: Node, width: float, squeeze: int) -> float | None:
    """The height that a node's content asks for, if it asks for any."""
    style = node.style
    top, right, bottom, left = style.padding
    inner = max(0, width - left - right)
    if node.words is not None:
        return natural_block(node, inner, squeeze).height + top + bottom
    if node.art:
        return inner * node.art.height / node.art.width + top + bottom
    within = Box(0, 0, inner, 0)
    if node.layer.arrangement == "stack":
        heights = [_stacked_height(child, within, squeeze) for child in node.children]
        return sum(heights) + style.gap * (len(heights) - 1) + top + bottom
    if node.layer.arrangement == "row":
        lines = _row_lines(node, within, squeeze)
        return (
            sum([_line_height(line, squeeze) for line in lines]) + style.gap * (len(lines) - 1) + top + bottom
        )
    return None


def _stacked_height(node: Node, box: Box, squeeze: int) -> float:
    """The least height that a node takes in a stack."""
    style = node.style
    if style.height:
        return style.height.of(box.height)
    if style.spare:
        return 0
    if style.grow and node.art:
        return style.at_least or _LEAST_PICTURE
    return max(style.at_least, _natural_height(node, _across(style, box)[1], squeeze) or 0)


def _natural_width(node: Node, box: Box, squeeze: int) -> float:
    """The least width that a node takes in a row."""
    style = node.style
    if style.width:
        return style.width.of(box.width)
    if style.grow:
        return 0 if style.spare else style.at_least or (_LEAST_PICTURE if node.art else 0)
    return max(style.at_least, _content_width(node, box, squeeze))


def _content_width(node: Node, box: Box, squeeze: int) -> float:
    style = node.style
    _, right, _, left = style.padding
    if node.words is not None:
        return natural_block(node, max(0, box.width - left - right), squeeze).width + left + right
    height = _down(style, box)[1]
    if node.children and node.layer.arrangement in ("row", "stack"):
        widths = [
            _natural_width(child, padded(box._replace(height=height), style), squeeze)
            for child in node.children
        ]
        along = sum(widths) + style.gap * (len(widths) - 1)
        return min(box.width, (along if node.layer.arrangement == "row" else max(widths)) + left + right)
    return height * node.art.width / node.art.height if node.art else height


def _shared_out(styles: Sequence[Style], least: Sequence[float], room: float, gap: float) -> dict[int, float]:
    """Sizes by index. Those that grow share the room left; a spare one that would get too little goes."""
    sizes = dict(enumerate(least))
    while growth := sum(styles[index].grow for index in sizes):
        each = max(0, room - sum(sizes.values()) - gap * (len(sizes) - 1)) / growth
        starved = [i for i in sizes if styles[i].spare and styles[i].grow * each <= styles[i].at_least]
        if not starved:
            return {index: size + styles[index].grow * each for index, size in sizes.items()}
        del sizes[starved[-1]]
    return sizes


def stack(node: Node, box: Box, least_squeeze: int) -> tuple[list[Slot], bool]:
    """Slots from the top down, and whether they fit. The texts in a stack shrink together."""
    children, style = node.children, node.style
    styles = tuple([child.style for child in children])
    gaps = style.gap and style.gap * (sum([not own.spare for own in styles]) - 1)
    for squeeze in range(least_squeeze, TIGHTEST + 1):
        heights = [_stacked_height(child, box, squeeze) for child in children]
        excess = sum(heights) + gaps - box.height
        if excess <= SLACK:
            break
    else:
        # The longest text gives way: it then continues on another card, or reports its own overflow.
        texts = [
            index for index, child in enumerate(children) if _holds_text(child) and not child.style.height
        ]
        if texts:
            giver = max(texts, key=lambda index: (_flows(children[index]), heights[index]))
            given = min(excess, heights[giver])
            heights[giver], excess = heights[giver] - given, excess - given
    boxes = _stacked(style, box, styles, tuple(heights))
    slots = [(children[index], own, 0 if styles[index].height else squeeze) for index, own in boxes]
    return slots, excess <= SLACK


@_remembered
def _stacked(
    style: Style, box: Box, styles: tuple[Style, ...], least: tuple[float, ...]
) -> list[tuple[int, Box]]:
    heights = _shared_out(styles, least, box.height, style.gap)
    used = sum(heights.values()) + style.gap * (len(heights) - 1)
    y = box.y + max(0, box.height - used) * (style.valign or 0)
    boxes = []
    for index, height in heights.items():
        x, width = _across(styles[index], box, 0.5 if style.align is None else style.align)
        boxes.append((index, Box(x, y, width, height)))
        y += height + style.gap
    return boxes


def _holds_text(node: Node) -> bool:
    return node.words is not None or any(map(_holds_text, node.children))


def _flows(node: Node) -> bool:
    return node.flows is not None or any(map(_flows, node.children))


def _row_lines(node: Node, box: Box, squeeze: int) -> list[list[tuple[Node, float]]]:
    gap = node.style.gap
    lines: list[list[tuple[Node, float]]] = [[]]
    used = 0.0
    for child in node.children:
        width = _natural_width(child, box, squeeze)
        if node.style.wrap and lines[-1] and used + width > box.width + SLACK:
            lines.append([])
            used = 0
        lines[-1].append((child, width))
        used += width + gap
    grown = [_shared_out([n.style for n, _ in line], [w for _, w in line], box.width, gap) for line in lines]
    return [[(line[i][0], w) for i, w in widths.items()] for line, widths in zip(lines, grown, strict=True)]


def _line_height(line: list[tuple[Node, float]], squeeze: int) -> float:
    return max(
        [
            child.style.height.points if child.style.height else _natural_height(child, width, squeeze) or 0
            for child, width in line
        ],
        default=0,
    )


def row(node: Node, box: Box, least_squeeze: int) -> tuple[list[Slot], bool]:
    """Slots from left to right, and whether they fit."""
    style = node.style
    for squeeze in range(least_squeeze, TIGHTEST + 1):
        lines = _row_lines(node, box, squeeze)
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
            y, height = _down(child.style, Box(x, top, width, line_height), valign)
            slots.append((child, Box(x, y, width, height), squeeze))
            x += width + style.gap
        top += line_height + style.gap
    return slots, fits
