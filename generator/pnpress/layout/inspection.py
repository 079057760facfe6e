"""Checks a painted face for text that is too near the cut, or too like the colour behind it."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from typing import TYPE_CHECKING

from pnpress.core.findings import Finding, Rule
from pnpress.core.units import MM
from pnpress.scene.colours import WHITE, contrast, over
from pnpress.scene.geometry import corners, moved_box, overlap
from pnpress.scene.looks import digest, run_box, walk
from pnpress.scene.model import Box, Colour, Item
from pnpress.scene.runs import Run

if TYPE_CHECKING:
    from pnpress.layout.compiler import Layer, Layout

UNSAFE_TEXT = Rule(
    "outside-safe-zone",
    "warning",
    "Text is so near the edge that a slightly crooked cut may clip it. A layout's `safe` sets how near is "
    "too near.",
)
TEXT_OFF_CARD = Rule("text-off-card", "error", "Text runs over the edge of the card, and would be cut off.")
POOR_CONTRAST = Rule(
    "poor-contrast",
    "warning",
    "Text is hard to read, because its contrast with the colour behind it is under 3:1.",
)
EDGE_BAND = 1.5 * MM
"""How far a duplex printer may be expected to drift."""
_LEAST_CONTRAST = 3
_TOLERANCE = 0.1


@dataclass(slots=True)
class Ground:
    """A painted shape or picture."""

    box: Box
    colour: Colour | None
    """None unless it is one flat, opaque colour."""
    edge: str = ""
    """Its look, if it is near the cut."""
    layer: Layer | None = None
    items: tuple[Item, ...] = ()
    """What it paints, in the coordinates of `box`."""
    roughly: Colour | None = None
    """For a translucent shape, the colour that text on it should stand out from."""
    top: float = field(init=False)
    bottom: float = field(init=False)

    def __post_init__(self) -> None:
        # A ground is shared by many cards, and these are compared with every text on each.
        self.top, self.bottom = self.box.y, self.box.y + self.box.height


@dataclass(slots=True)
class Lettering:
    """A block of text. `colour` is None where an outline sets it off from any ground."""

    box: Box
    colour: Colour | None
    layer: Layer
    items: tuple[Item, ...] = ()
    """What it paints, in the coordinates of `box`. The painter fills this in."""


Mark = Ground | Lettering


def edge_of(marks: list[Mark]) -> str:
    return _edge(tuple([mark.edge for mark in marks if type(mark) is Ground and mark.edge]))


@lru_cache(maxsize=256)
def _edge(looks: tuple[str, ...]) -> str:
    return digest("".join(looks))


def clearance(box: Box, trim: Box, shape: str = "rectangle") -> float:
    """How far inside the cut a box stays."""
    if shape == "rectangle":
        return min(box.x, box.y, trim.width - box.x - box.width, trim.height - box.y - box.height)
    a, b = trim.width / 2, trim.height / 2
    offsets = [(abs(x - a) / a, abs(y - b) / b) for x, y in corners(box)]
    if shape == "round":
        reach = max((x * x + y * y) ** 0.5 for x, y in offsets)
    else:
        reach = max(max(y, x + y / 2) if a >= b else max(x, y + x / 2) for x, y in offsets)
    return float((1 - reach) * min(a, b))


def inspect(marks: list[Mark], items: list[Item], layout: Layout) -> list[tuple[Layer, Finding]]:
    faults = []
    grounds: list[Ground] = []
    trim, shape = layout.trim, layout.deck.spec.shape
    for mark in marks:
        if isinstance(mark, Ground):
            grounds.append(mark)
            continue
        box, colour, layer = mark.box, mark.colour, mark.layer
        if (clear := clearance(box, trim, shape)) < layout.safe - _TOLERANCE:
            faults.append((layer, _too_near(layer, box, clear, items, layout)))
        behind = colour and colour_under(box, grounds)
        if colour and behind and (ratio := contrast(over(colour, behind), behind)) < _LEAST_CONTRAST:
            message = f"`{layer.name}` is {colour} on {behind}, a contrast of {ratio:.1f}:1"
            hint = "darken one and lighten the other, or add an `outline`"
            faults.append((layer, POOR_CONTRAST.at(None, message, hint)))
    return faults


def _too_near(layer: Layer, box: Box, clear: float, items: list[Item], layout: Layout) -> Finding:
    if clear < -_TOLERANCE and _is_cut(box, items, layout):
        return TEXT_OFF_CARD.at(None, f"`{layer.name}` runs off the card", "move the layer in")
    message = (
        f"`{layer.name}` is {clear / MM:.1f} mm from the cut"
        if clear > 0
        else f"`{layer.name}` reaches the cut"
    )
    return UNSAFE_TEXT.at(None, message, f"keep text {layout.safe / MM:.1f} mm inside it")


def _is_cut(block: Box, items: list[Item], layout: Layout) -> bool:
    """A block's corners overstate its ink on a round or hexagonal piece, so there each line is measured."""
    if clearance(block, layout.trim) < -_TOLERANCE:
        return True
    lines = (moved_box(run_box(item), at) for item, at in walk(items) if isinstance(item, Run))
    shape = layout.deck.spec.shape
    return any(overlap(line, block) and clearance(line, layout.trim, shape) < -_TOLERANCE for line in lines)


def colour_under(
    box: Box, marks: Sequence[Mark], otherwise: Colour = WHITE, roughly: bool = False
) -> Colour | None:
    """What is painted at the middle of a box; None if that is not one flat colour."""
    x, y = box.x + box.width / 2, box.y + box.height / 2
    for mark in reversed(marks):
        if type(mark) is Ground and mark.top <= y <= mark.bottom:
            left, _, width, _ = mark.box
            if left <= x <= left + width:
                return mark.colour or (mark.roughly if roughly else None)
    return otherwise
