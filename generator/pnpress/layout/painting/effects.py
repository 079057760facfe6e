"""What any layer can have done to it once it is painted: a mask, a fade, opacity, a turn and a shadow."""

import math
from collections.abc import Iterator

from pnpress.layout.nodes import Node
from pnpress.layout.painting import grounds
from pnpress.layout.painting.painted import Painted
from pnpress.layout.resources import Resources
from pnpress.layout.style import Fade, Style
from pnpress.scene import geometry
from pnpress.scene.looks import describe
from pnpress.scene.model import Box, Gradient, Item, Mask, Shadow, Shape

_SOLID, _CLEAR = "#000000", "#00000000"
# A straight ramp shows a line where it starts, so a fade eases in and out.
_EASED = tuple(
    (step / 6, f"#000000{round(127.5 * (1 + math.cos(math.pi * step / 6))):02x}") for step in range(1, 6)
)
_RAMP = ((0.0, _SOLID), *_EASED, (1.0, _CLEAR))


def apply(node: Node, box: Box, painted: Painted, resources: Resources, trim: Box | None) -> None:
    """Give `trim` if the layer may run on into the bleed."""
    style = node.style
    if style.mask:
        painted.enclose(mask=_picture_mask(node, box, resources, trim))
    for mask in _fades(style.fade, box) if style.fade else ():
        painted.enclose(mask=mask)
    if style.opacity < 1 and not node.layer.has_shape and resources.game.modern:
        painted.enclose(opacity=style.opacity)
    if style.rotate:
        painted.enclose(geometry.rotation(style.rotate, box.x + box.width / 2, box.y + box.height / 2))
    if style.shadow and painted.items and not node.layer.outlined:
        _cast_shadow(style, painted)


def _cast_shadow(style: Style, painted: Painted) -> None:
    assert style.shadow
    shadow = Shadow((), style.shadow, style.shadow_blur, *style.shadow_offset)
    # A solid shape hides its content's shadow, and its own is the same on card after card.
    solid = style.fill and len(style.fill) == len(_SOLID) and isinstance(painted.items[0], Shape)
    painted.items = [shadow._replace(items=tuple(painted.items[: 1 if solid else None])), *painted.items]
    painted.look = describe([shadow]) + painted.look


def _picture_mask(node: Node, box: Box, resources: Resources, trim: Box | None) -> Mask:
    """A photograph has no clear parts, so it lets the layer show where it is light."""
    written_in = node.layer.place.file
    assert written_in is not None
    art = resources.picture_or_icon(node.style.mask, written_in.parent)
    picture = art.draw(box, _SOLID)
    items: list[Item] = grounds.mirrored(picture, box, trim) if trim else [picture]
    return Mask(tuple(items), luminosity=bool(art.bitmap and art.bitmap.opaque))


def _fades(fade: Fade, box: Box) -> Iterator[Mask]:
    everywhere = geometry.rectangle(box.grown(grounds.REACH))
    across, down = (max(0.01, min(side, fade.length.of(side))) for side in (box.width, box.height))
    ramps = {
        "left": (box.x + across, 0, box.x, 0),
        "right": (box.right - across, 0, box.right, 0),
        "top": (0, box.y + down, 0, box.y),
        "bottom": (0, box.bottom - down, 0, box.bottom),
    }
    for side in fade.sides:
        if side in ramps:
            yield Mask((Shape(everywhere, Gradient(ramps[side], _RAMP)),))
        elif (radius := min(box.width, box.height) / 2) > 0:
            solid = min(0.99, max(0, 1 - fade.length.of(radius) / radius))
            stops = tuple((solid + at * (1 - solid), colour) for at, colour in _RAMP)
            to_box = (box.width / 2, 0, 0, box.height / 2, box.x + box.width / 2, box.y + box.height / 2)
            yield Mask((Shape(everywhere, Gradient((0, 0, 0, 0, 0, 1), ((0, _SOLID), *stops), to_box)),))
