"""Where a layer goes within the one round it, and the measuring that rows and stacks share."""

from collections.abc import Sequence
from functools import lru_cache

from pnpress.layout import keys
from pnpress.layout.keys import Length, key
from pnpress.layout.nodes import Node
from pnpress.layout.painting.mirroring import reflected
from pnpress.layout.style import Style
from pnpress.scene.model import Box

SLACK = 0.01
"""Something that is too large by less than this many points still fits."""
remembered = lru_cache(maxsize=4096)  # The same few boxes come up card after card.

Slot = tuple[Node, Box, int]
"""A node, its box, and how many steps towards its floor the text in it must shrink."""


class SpacedStyle(Style):
    gap: float = key(0, keys.distance, "The room between the layers inside this one.")


@remembered
def padded(box: Box, style: Style) -> Box:
    top, right, bottom, left = style.padding
    if not (top or right or bottom or left):
        return box
    return Box(box.x + left, box.y + top, max(0, box.width - left - right), max(0, box.height - top - bottom))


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


@remembered
def across(style: Style, box: Box, align: float = 0.5) -> tuple[float, float]:
    return _span(box.x, box.width, style.left, style.right, style.width, style.inset, align)


def down(style: Style, box: Box, align: float = 0.5) -> tuple[float, float]:
    return _span(box.y, box.height, style.top, style.bottom, style.height, style.inset, align)


@remembered
def positioned(style: Style, box: Box) -> Box:
    (x, width), (y, height) = across(style, box), down(style, box)
    return Box(x, y, width, height)


def placed(node: Node, box: Box) -> Box:
    """Where a layer goes in `box` by its own keys."""
    own = positioned(node.style, box)
    return reflected(own, box) if node.layer.mirrored else own


def padded_height(node: Node, width: float, squeeze: int) -> float:
    """The height that a layer of this width asks for, with its padding; 0 if it asks for none."""
    top, right, bottom, left = node.style.padding
    height = node.natural_height(max(0, width - left - right), squeeze)
    return 0 if height is None else height + top + bottom


def least_width(node: Node, row: Box, squeeze: int) -> float:
    """The least width that a layer takes in a row."""
    style = node.style
    if style.width:
        return style.width.of(row.width)
    if style.grow:
        return 0 if style.spare else style.at_least or node.least_grown
    return max(style.at_least, node.natural_width(row, down(style, row)[1], squeeze))


def shared_out(styles: Sequence[Style], least: Sequence[float], room: float, gap: float) -> dict[int, float]:
    """Sizes by index. Those that grow share the room left; a spare one that would get too little goes."""
    sizes = dict(enumerate(least))
    while growth := sum(styles[index].grow for index in sizes):
        each = max(0, room - sum(sizes.values()) - gap * (len(sizes) - 1)) / growth
        starved = [i for i in sizes if styles[i].spare and styles[i].grow * each <= styles[i].at_least]
        if not starved:
            return {index: size + styles[index].grow * each for index, size in sizes.items()}
        del sizes[starved[-1]]
    return sizes
