"""An `image` layer: a picture file, fitted to its box."""

from typing import TYPE_CHECKING, Self

from pnpress.art.pictures import Art, fitted
from pnpress.core.findings import GameError, Rule
from pnpress.core.units import MM
from pnpress.layout import keys, overflows
from pnpress.layout.card_scope import CardScope
from pnpress.layout.inspection import Ground
from pnpress.layout.keys import key
from pnpress.layout.nodes import Node
from pnpress.layout.painting import grounds
from pnpress.layout.painting.painted import Area, Painted
from pnpress.layout.style import Style
from pnpress.scene import geometry
from pnpress.scene.model import Box, Group

if TYPE_CHECKING:
    from pnpress.layout.compiler import Layer
    from pnpress.layout.filling import Filler
    from pnpress.layout.painting.painter import Painter

LOW_RESOLUTION = Rule("low-resolution", "warning", "A picture prints at under 200 dpi, and will look soft.")
_LEAST_DPI = 200
_ICON_UP_TO = 9 * MM  # Under low ink, larger art becomes a line drawing.


class PictureStyle(Style):
    fit: str = key(
        "contain",
        keys.one_of("contain", "cover", "stretch", "auto"),
        "contain, cover, stretch, or auto: photos cover, SVGs contain.",
    )


class ImageNode(Node):
    kind = "image"
    about = "A picture file."
    style_class = PictureStyle
    reads_backdrop = True
    fills_shape = True
    least_grown = 2 * MM  # A growing picture is never squeezed to a sliver.

    style: PictureStyle
    art: Art

    @classmethod
    def fill(cls, layer: "Layer", content: str, scope: CardScope, filler: "Filler") -> Self:
        node = cls(layer, layer.style(scope))
        node.art = node.find_art(content, filler)
        return node

    def find_art(self, name: str, filler: "Filler") -> Art:
        layer = self.layer
        assert layer.content is not None and layer.content.place.file is not None
        written_in = filler.layout.deck.file if layer.column else layer.content.place.file
        return filler.resources.named_art(name, written_in.parent)

    def natural_height(self, width: float, squeeze: int) -> float:
        return width * self.art.height / self.art.width

    def natural_width(self, row: Box, height: float, squeeze: int) -> float:
        return height * self.art.width / self.art.height

    def paint(self, area: Area, painted: Painted, painter: "Painter") -> None:
        style, art, box = self.style, self.art, area.box
        if min(box.width, box.height) <= 0:
            raise GameError(overflows.no_room(self.layer))
        fit = style.fit if style.fit != "auto" else "cover" if art.bitmap and art.bitmap.opaque else "contain"
        across, down = (0.5 if share is None else share for share in (style.align, style.valign))
        whole = fitted(art.width, art.height, box, fit, across, down)
        sparing = self.layer.outlined and max(whole.width, whole.height) > _ICON_UP_TO
        items = [art.draw(whole, painter.colour_on(area.backdrop.colour, self), sparing)]
        shown = box if fit == "cover" else whole
        if fit == "cover":
            items = [Group(tuple(items), None, geometry.rectangle(box))]
        if style.radius or style.shape != "rectangle":
            items = [Group(tuple(items), None, area.outline)]
        elif not area.backdrop.rotated and any(grounds.sides_at_cut(shown, painter.trim)):
            items = grounds.mirrored(items[0], shown, painter.trim)
        painted.add(items)
        painted.marks.append(Ground(shown, None, painter.edge_look(shown, items)))
        dpi = 72 * min(art.width / whole.width, art.height / whole.height)
        if art.bitmap and dpi < _LEAST_DPI:
            wanted = f"{round(whole.width / 72 * 300)} x {round(whole.height / 72 * 300)} px"
            message = f"{art.path.name} prints at about {dpi:.0f} dpi"
            painted.faults.append((self.layer, LOW_RESOLUTION.at(None, message, f"300 dpi takes {wanted}")))


KIND = ImageNode
