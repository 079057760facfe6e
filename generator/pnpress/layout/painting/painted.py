"""What a layer is given to paint in, and what comes of painting it."""

from dataclasses import replace
from typing import TYPE_CHECKING, NamedTuple

from pnpress.core.findings import Finding
from pnpress.layout.inspection import Ground, Mark
from pnpress.scene.colours import WHITE
from pnpress.scene.geometry import moved_box
from pnpress.scene.layer_boxes import LayerBox
from pnpress.scene.looks import describe, digest
from pnpress.scene.model import Box, Colour, Group, Item, Mask, Matrix, Outline
from pnpress.text.words import Paragraphs

if TYPE_CHECKING:
    from pnpress.layout.compiler import Layer

_WATERMARK = 0.5  # Text this faint is meant to be faint, and to have things printed over it.


class Backdrop(NamedTuple):
    """The colour behind a layer, and whether it or a layer round it is rotated."""

    colour: Colour = WHITE
    rotated: bool = False


class Area:
    """Where a layer's content goes: `box` is inside the padding, and `outline` is its shape, if painted."""

    __slots__ = ("backdrop", "box", "outline", "squeeze")

    def __init__(self, box: Box, outline: Outline | None, squeeze: int, backdrop: Backdrop) -> None:
        self.box, self.outline, self.squeeze, self.backdrop = box, outline, squeeze, backdrop


class Painted:
    """The items of one layer or more, with their faults.

    `look` describes the items, or is a hash of that. `marks` say what lies where, for `inspection`. `rest` is
    the text left for the next card.
    """

    __slots__ = ("faults", "items", "layers", "look", "marks", "rest", "stamped")

    def __init__(self) -> None:
        self.items: list[Item] = []
        self.look = ""
        self.layers: list[LayerBox] = []
        self.marks: list[Mark] = []
        self.faults: list[tuple[Layer, Finding]] = []
        self.rest: Paragraphs | None = None
        self.stamped = False

    def add(self, items: list[Item]) -> None:
        self.items += items
        self.look += describe(items)

    def include(self, inner: "Painted") -> None:
        self.items += inner.items
        self.look += inner.look
        self.marks += inner.marks
        self.layers += inner.layers
        if inner.faults or inner.rest:
            self.faults += inner.faults
            self.rest = inner.rest or self.rest

    def enclose(
        self,
        matrix: Matrix | None = None,
        clip: Outline | None = None,
        opacity: float = 1,
        mask: Mask | None = None,
    ) -> None:
        """Puts the items, and what the marks know of them, into a group."""
        group = Group((), matrix, clip, opacity, mask)
        self.items = [group._replace(items=tuple(self.items))]
        self.look = f"({self.look}){describe([group])}"
        self.marks = [_enclosed(mark, group) for mark in self.marks]


def _enclosed(mark: Mark, group: Group) -> Mark:
    """A copy, since other cards may share the mark."""
    items = (group._replace(items=mark.items),) if mark.items else ()
    mark = replace(mark, items=items, box=moved_box(mark.box, group.matrix) if group.matrix else mark.box)
    if group.mask or group.opacity < 1:
        if isinstance(mark, Ground):
            edge = mark.edge and digest(mark.edge + describe([group]))
            return replace(mark, colour=None, roughly=mark.colour or mark.roughly, edge=edge)
        if group.opacity <= _WATERMARK:
            return replace(mark, colour=None, items=())
    return mark
