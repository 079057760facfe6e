"""What painting a layer gives: its items, how they look, where they lie and what went wrong."""

from typing import NamedTuple

from pnpress.core.findings import Finding
from pnpress.layout.compiler import Layer
from pnpress.layout.inspection import Mark
from pnpress.scene.colours import WHITE
from pnpress.scene.looks import describe
from pnpress.scene.model import Colour, Group, Item, Matrix, Outline
from pnpress.text.words import Paragraphs


class Painted:
    """`look` describes the items, or is a hash of that. `rest` is the text left for the next card."""

    __slots__ = ("faults", "items", "look", "marks", "rest", "stamped")

    def __init__(self) -> None:
        self.items: list[Item] = []
        self.look = ""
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
        if inner.faults or inner.rest:
            self.faults += inner.faults
            self.rest = inner.rest or self.rest

    def enclose(self, matrix: Matrix | None, clip: Outline | None) -> None:
        self.items = [Group(tuple(self.items), matrix, clip)]
        self.look = f"({self.look}){describe([Group((), matrix, clip)])}"


class Surround(NamedTuple):
    """What a node takes from those round it: the colour behind it, and whether any is rotated."""

    ground: Colour = WHITE
    rotated: bool = False
