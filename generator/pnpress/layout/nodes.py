"""A `Node` is one layer as it is on one card. Each kind of layer is a subclass of it, in `layers`."""

from collections.abc import Mapping
from typing import TYPE_CHECKING, ClassVar, Self

from pnpress.core.findings import Finding
from pnpress.layout.style import Style
from pnpress.scene.layer_boxes import LayerSource
from pnpress.scene.model import Box, Outline

if TYPE_CHECKING:
    from pnpress.layout.card_scope import CardScope
    from pnpress.layout.compiler import Layer, Layout
    from pnpress.layout.files import Written
    from pnpress.layout.filling import Filler
    from pnpress.layout.painting.painted import Area, Painted
    from pnpress.layout.painting.painter import Painter


class Node:
    """A layer with nothing in it, which is only its shape. Subclasses fill, measure and paint a content.

    A `squeeze` says how many steps the text in a row or a stack must shrink, from 0 to `TIGHTEST`.
    """

    kind: ClassVar[str] = "shape"
    """The key that gives a layer this kind of content."""
    about: ClassVar[str] = ""
    """That key's description in the JSON schema."""
    style_class: ClassVar[type[Style]] = Style
    holds_layers: ClassVar[bool] = False
    """Whether the key's value is more layers. Otherwise it is a template, `Layer.content`."""
    has_cells: ClassVar[bool] = False
    """Whether the layers in it are drawn once for each cell, with the names of a loop and of a cell."""
    prints_words: ClassVar[bool] = False
    """Whether the content is marked-up text, in which `{name}` may be an icon."""
    reads_backdrop: ClassVar[bool] = False
    """Whether it is told the colour of the layers under it, to choose a colour that shows."""
    fills_shape: ClassVar[bool] = False
    """Whether the content covers the shape, so that the stroke goes over it."""
    ignores: ClassVar[tuple[str, ...]] = ("colour", "align", "valign", "padding")
    """The keys that every layer has, but that do nothing on this kind."""
    least_grown: ClassVar[float] = 0
    """If not 0, a growing layer starts from this length, rather than from what its content needs."""

    children: tuple["Node", ...] = ()
    faults: tuple[Finding, ...] = ()
    flows: int | None = None
    """Set on a text that runs on to the next card: it is the squeeze of that text on all its cards."""
    source: LayerSource | None = None
    """Set on a layer that watches others: a copy of `Layer.source`, by which it finds its own box."""
    painted: dict[object, "Painted"] | None = None
    """Its paintings so far, if other cards may share it."""

    def __init_subclass__(cls) -> None:
        if cls.ignores is Node.ignores:  # Those are the keys that only a bare shape has no use for.
            cls.ignores = ()

    def __init__(self, layer: "Layer", style: Style) -> None:
        self.layer, self.style = layer, style

    @classmethod
    def prepare(cls, layer: "Layer", fixed: Mapping[str, "Written"], layout: "Layout") -> None:
        """Called once for a deck, with the values that are the same on every card. May raise `GameError`.

        This is where a kind sets `layer.continues` and `layer.watches`.
        """

    @classmethod
    def fill(cls, layer: "Layer", content: str, scope: "CardScope", filler: "Filler") -> Self | None:
        """The layer on this card, or None if it is not drawn. It is not called for a blank `content`."""
        return cls(layer, layer.style(scope))

    def natural_height(self, width: float, squeeze: int) -> float | None:
        """The height that the content asks for at this width, if any. Neither includes the padding."""
        return None

    def natural_width(self, row: Box, height: float, squeeze: int) -> float:
        """The width that it asks for in a row, where it is `height` tall. Both include the padding."""
        return height

    def see_neighbours(self, own: Box, outlines: Mapping[str, list[Outline]]) -> bool:
        """Tells a layer where it landed, and the outlines of the layers named in `layer.watches`.

        Both are in the layer's own coordinates: the face's, unless it is rotated. `own` is inside the
        padding. Return True if that changes anything: the face is then measured and painted again.
        """
        return False

    def paint(self, area: "Area", painted: "Painted", painter: "Painter") -> None:
        """Adds the content to `painted`, which has the layer's shape already. May raise `GameError`."""


class Container(Node):
    """A layer that holds other layers."""

    holds_layers = True
    ignores: ClassVar[tuple[str, ...]] = ("colour",)
    drawn_empty: ClassVar[bool] = False

    @classmethod
    def fill(cls, layer: "Layer", content: str, scope: "CardScope", filler: "Filler") -> Self | None:
        children = tuple(filler.fill(layer.children, scope))
        if not children and not cls.drawn_empty:
            return None
        node = cls(layer, layer.style(scope))
        node.children = children
        return node
