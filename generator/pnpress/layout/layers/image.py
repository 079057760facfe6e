"""An `image` layer: a picture file, fitted to its box."""

from typing import TYPE_CHECKING, Self

from pnpress.art.bleed import own_bleed
from pnpress.art.pictures import Art, fitted
from pnpress.core.findings import GameError, Rule
from pnpress.core.units import MM
from pnpress.core.yaml.spec_base import Text
from pnpress.layout import keys, overflows
from pnpress.layout.card_scope import CardScope
from pnpress.layout.inspection import Ground
from pnpress.layout.keys import Context, key
from pnpress.layout.nodes import Node
from pnpress.layout.painting import grounds
from pnpress.layout.painting.painted import Area, Painted
from pnpress.layout.style import Style
from pnpress.scene import geometry
from pnpress.scene.extents import shared
from pnpress.scene.model import Box, Group

if TYPE_CHECKING:
    from pnpress.layout.compiler import Layer
    from pnpress.layout.filling import Filler
    from pnpress.layout.painting.painter import Painter

LOW_RESOLUTION = Rule("low-resolution", "warning", "A picture prints at under 200 dpi, and will look soft.")
OWN_BLEED = Rule(
    "own-bleed",
    "note",
    "A picture that fills the card already includes a bleed, to judge by its size or shape. Its edges are "
    "printed beyond the cut.",
)
_LEAST_DPI = 200
_ICON_UP_TO = 9 * MM  # Under low ink, larger art becomes a line drawing.


def _focus(text: str, context: Context) -> tuple[float, ...]:
    shares: tuple[float, ...] = keys.several(keys.number(0, 1))(text, context)
    if len(shares) != 2:
        raise ValueError("it takes two shares, across and down the picture; write `50% 30%`")
    return shares


def _bleed(text: str, context: Context) -> float | None:
    """The picture's own bleed is what it is, so it does not scale with the layout."""
    if text.lower() in ("auto", "none"):
        return None if text.lower() == "auto" else 0
    return keys.distance(text, context._replace(scale=1))


class PictureStyle(Style):
    zoom: float = key(1, keys.number(0.05, 20), "How much larger than it would be, such as 150%.")
    focus: tuple[float, ...] = key(
        (), _focus, "The point to keep in view, across and down: `50% 30%`.", written_as=Text | list[Text]
    )
    most_crop: float = key(1, keys.number(0, 1), "The most of a picture that covering may crop, such as 40%.")
    bleed: float | None = key(None, _bleed, "The bleed that the picture has on each side, `none` or `auto`.")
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
    def fill(cls, layer: "Layer", content: str, scope: CardScope, filler: "Filler") -> Self | None:
        assert layer.content is not None and layer.content.place.file is not None
        written_in = filler.layout.deck.file if layer.column else layer.content.place.file
        node = cls(layer, layer.style(scope))
        node.art = filler.resources.named_art(content, written_in.parent)
        return node

    def natural_height(self, width: float, squeeze: int) -> float:
        return width * self.art.height / self.art.width

    def natural_width(self, row: Box, height: float, squeeze: int) -> float:
        return height * self.art.width / self.art.height

    def paint(self, area: Area, painted: Painted, painter: "Painter") -> None:
        style, art, box = self.style, self.art, area.box
        if min(box.width, box.height) <= 0:
            raise GameError(overflows.no_room(self.layer))
        cut = () if area.backdrop.rotated else grounds.sides_at_cut(box, painter.trim)
        bleed = style.bleed
        if bleed is None:
            bleed = self._guessed_bleed(painted, painter) if cut and all(cut) else 0
        fit = style.fit if style.fit != "auto" else "cover" if art.bitmap and art.bitmap.opaque else "contain"
        fit = "cover" if bleed and fit == "contain" else fit
        whole = self._placed(box.grown(bleed), fit)
        sparing = self.layer.outlined and max(whole.width, whole.height) > _ICON_UP_TO
        items = [art.draw(whole, painter.colour_on(area.backdrop.colour, self), sparing)]
        shown = whole
        if fit == "cover" or bleed or style.zoom > 1:
            window = grounds.bled(box, painter.trim, bleed) if cut and bleed else box
            is_full = fit == "cover" and style.zoom >= 1 and style.most_crop == 1
            shown = window if is_full else shared(window, whole) or window
            items = [Group(tuple(items), None, geometry.rectangle(shown))]
        bleeds = style.shape == "rectangle" and not (style.radius and all(style.radius))
        if bleeds and cut and any(grounds.sides_at_cut(shown, painter.trim)):
            items = grounds.mirrored(items[0], shown, painter.trim)
        if style.radius or style.shape != "rectangle":
            items = [Group(tuple(items), None, area.outline)]
        painted.add(items)
        painted.marks.append(Ground(shown, None, painter.edge_look(shown, items), self.layer, tuple(items)))
        dpi = 72 * min(art.width / whole.width, art.height / whole.height)
        if art.has_pixels and dpi < _LEAST_DPI:
            wanted = f"{round(whole.width / 72 * 300)} x {round(whole.height / 72 * 300)} px"
            message = f"{art.path.name} prints at about {dpi:.0f} dpi"
            painted.faults.append((self.layer, LOW_RESOLUTION.at(None, message, f"300 dpi takes {wanted}")))

    def _guessed_bleed(self, painted: Painted, painter: "Painter") -> float:
        """The bleed that a picture for the whole card seems to have. A guess is always reported."""
        if not painter.resources.game.modern:
            return 0
        known = self.layer.remembered
        if self.art not in known:
            known[self.art] = own_bleed(self.art, painter.trim.width, painter.trim.height)
        bleed: float = known[self.art]
        if bleed:
            message = f"`{self.layer.name}` takes the outer {bleed / MM:.1f} mm of its picture to be bleed"
            hint = "if the picture has no bleed, give the layer `bleed: none`"
            painted.faults.append((self.layer, OWN_BLEED.at(None, message, hint)))
        return bleed

    def _placed(self, box: Box, fit: str) -> Box:
        """Where the whole picture lands. Its focus goes as near the middle as leaves no gap."""
        style, art = self.style, self.art
        across, down = (0.5 if share is None else share for share in (style.align, style.valign))
        whole = fitted(art.width, art.height, box, fit, across, down)
        kept, zoom = min(box.width / whole.width, box.height / whole.height), style.zoom
        if kept < 1 - style.most_crop:
            zoom *= kept / (1 - style.most_crop)
        if zoom == 1 and not style.focus:
            return whole
        width, height = whole.width * zoom, whole.height * zoom
        focus_across, focus_down = style.focus or (None, None)
        x = box.x + _offset(box.width, width, across, focus_across)
        return Box(x, box.y + _offset(box.height, height, down, focus_down), width, height)


def _offset(room: float, length: float, align: float, focus: float | None) -> float:
    if focus is None or length <= room:
        return (room - length) * align
    return min(0, max(room - length, room / 2 - length * focus))


KIND = ImageNode
