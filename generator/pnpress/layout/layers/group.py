"""A `group` layer: other layers, each at its own position within the group's box."""

from typing import TYPE_CHECKING

from pnpress.layout.nodes import Container
from pnpress.layout.painting.painted import Area, Painted

if TYPE_CHECKING:
    from pnpress.layout.painting.painter import Painter


class GroupNode(Container):
    kind = "group"
    about = "Layers placed within this one."
    ignores = ("colour", "align", "valign")
    drawn_empty = True

    def paint(self, area: Area, painted: Painted, painter: "Painter") -> None:
        painter.pile(self.children, area.box, area.backdrop, painted)


KIND = GroupNode
