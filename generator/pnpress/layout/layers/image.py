"""An `image` layer: a picture file, fitted to its box."""

from typing import TYPE_CHECKING, Self

from pnpress.art.pictures import Art, fitted
from pnpress.core.findings import GameError, Rule
from pnpress.core.spec_base import Text
from pnpress.core.units import MM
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
    "A picture that fills the card is exactly the card's size plus a usual bleed, so its margin is used as "
    "the bleed, rather than being shrunk on to the card.",
)
_USUAL_BLEEDS = (1.5 * MM, 2 * MM, 3 * MM, 0.12 * 72, 72 / 8, 5 * MM)
_USUAL_DPI = (300, 600, 800, 1200)
_SIZE_TOLERANCE = 2.5 / 300  # In inches: programs round a size to pixels in different ways.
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
        bleed = style.bleed or 0
        if style.bleed is None and cut and all(cut) and painter.resources.game.modern:
            bleed = _bleed_by_size(art, painter.trim)
            if bleed:
                message = (
                    f"`{self.layer.name}` takes pictures of this size to have {bleed / MM:.3g} mm of bleed"
                )
                hint = "if they have none, give the layer `bleed: none`"
                painted.faults.append((self.layer, OWN_BLEED.at(None, message, hint)))
        fit = style.fit if style.fit != "auto" else "cover" if art.bitmap and art.bitmap.opaque else "contain"
        fit = "cover" if bleed and fit == "contain" else fit
        whole = self._placed(box.grown(bleed), fit)
        sparing = self.layer.outlined and max(whole.width, whole.height) > _ICON_UP_TO
        items = [art.draw(whole, painter.colour_on(area.backdrop.colour, self), sparing)]
        shown = whole
        if fit == "cover" or bleed or style.zoom > 1:
            window = grounds.bled(box, painter.trim, bleed) if cut and bleed else box
            shown = window if fit == "cover" and style.zoom >= 1 else shared(window, whole) or window
            items = [Group(tuple(items), None, geometry.rectangle(shown))]
        bleeds = style.shape == "rectangle" and not (style.radius and all(style.radius))
        if bleeds and cut and any(grounds.sides_at_cut(shown, painter.trim)):
            items = grounds.mirrored(items[0], shown, painter.trim)
        if style.radius or style.shape != "rectangle":
            items = [Group(tuple(items), None, area.outline)]
        painted.add(items)
        painted.marks.append(Ground(shown, None, painter.edge_look(shown, items), self.layer, tuple(items)))
        dpi = 72 * min(art.width / whole.width, art.height / whole.height)
        if art.bitmap and dpi < _LEAST_DPI:
            wanted = f"{round(whole.width / 72 * 300)} x {round(whole.height / 72 * 300)} px"
            message = f"{art.path.name} prints at about {dpi:.0f} dpi"
            painted.faults.append((self.layer, LOW_RESOLUTION.at(None, message, f"300 dpi takes {wanted}")))

    def _placed(self, box: Box, fit: str) -> Box:
        """Where the whole picture lands. Its focus goes as near the middle as leaves no gap."""
        style, art = self.style, self.art
        across, down = (0.5 if share is None else share for share in (style.align, style.valign))
        whole = fitted(art.width, art.height, box, fit, across, down)
        if style.zoom == 1 and not style.focus:
            return whole
        width, height = whole.width * style.zoom, whole.height * style.zoom
        focus_across, focus_down = style.focus or (None, None)
        x = box.x + _offset(box.width, width, across, focus_across)
        return Box(x, box.y + _offset(box.height, height, down, focus_down), width, height)


def _offset(room: float, length: float, align: float, focus: float | None) -> float:
    if focus is None or length <= room:
        return (room - length) * align
    return min(0, max(room - length, room / 2 - length * focus))


def _bleed_by_size(art: Art, trim: Box) -> float:
    """The usual bleed that gives a bitmap exactly its size in pixels at a usual resolution, or else 0."""

    def misfit(bleed: float) -> float:
        width, height = ((side + 2 * bleed) / 72 for side in (trim.width, trim.height))
        return min(max(abs(art.width / dpi - width), abs(art.height / dpi - height)) for dpi in _USUAL_DPI)

    best = min((0, *_USUAL_BLEEDS), key=misfit)
    return best if art.bitmap and misfit(best) <= _SIZE_TOLERANCE else 0


KIND = ImageNode
