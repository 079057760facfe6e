"""A box's own art, fitted to its front."""

from pnpress.art.pictures import Art, fitted
from pnpress.core.findings import Finding
from pnpress.layout.layers.image import LOW_RESOLUTION
from pnpress.scene.colours import WHITE
from pnpress.scene.geometry import rectangle
from pnpress.scene.looks import look_of
from pnpress.scene.model import Box, Colour, Face, Shape

_LEAST_DPI = 200


def cover_face(art: Art, width: float, height: float, tint: Colour, low_ink: bool) -> Face:
    """The picture, cropped to cover a panel of this size."""
    panel = Box(0, 0, width, height)
    whole = fitted(art.width, art.height, panel, "cover")
    items = Shape(rectangle(panel), WHITE), art.draw(whole, tint, low_ink)
    return Face(width, height, items, look_of(items), "")


def cover_findings(art: Art, width: float, height: float) -> list[Finding]:
    dpi = 72 * min(art.width / width, art.height / height)
    if not art.has_pixels or dpi >= _LEAST_DPI:
        return list(art.warnings)
    message = f"{art.path.name} prints on the box at about {dpi:.0f} dpi"
    hint = f"300 dpi takes {round(width / 72 * 300)} x {round(height / 72 * 300)} px"
    return [*art.warnings, LOW_RESOLUTION.at(art.path, message, hint)]
