"""A soft shadow as a small translucent picture, since PDF itself cannot blur."""

import math
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, ClassVar

from pnpress.art.bitmaps import Bitmap
from pnpress.scene.colours import alpha
from pnpress.scene.extents import extent
from pnpress.scene.geometry import compose, translation
from pnpress.scene.looks import look_of
from pnpress.scene.model import Box, Group, Picture, Shadow

if TYPE_CHECKING:
    from PIL.Image import Image

_PIXELS_IN_BLUR = 8  # A blur has no detail, so a few pixels across it are enough.
_MOST_DPI = 400
_MOST_PIXELS = 2000
"""Along one side."""


@dataclass(frozen=True, slots=True)
class _ShadowBitmap(Bitmap):
    """`shadow` is measured in pixels. It is drawn only when the PDF asks, and is then cached."""

    shadow: Shadow | None = None
    uses_pdfium: ClassVar[bool] = True

    def read(self, width: int, height: int) -> "Image":
        from PIL import Image, ImageFilter

        from pnpress.render.pdf import Page
        from pnpress.render.png import PDFIUM, page_pixels
        from pnpress.render.raster import pages_pdf

        assert self.shadow
        size, strength = (self.width, self.height), alpha(self.shadow.colour)
        with PDFIUM:  # Held throughout, since fonts too are shared between the threads that call this.
            (drawn,) = page_pixels(pages_pdf([Page(*size, self.shadow.items)], _MOST_DPI), [True])
        cover = Image.frombytes("RGBA", size, drawn.data, "raw", "RGBA", drawn.stride).getchannel("A")
        cover = cover.filter(ImageFilter.GaussianBlur(self.shadow.blur / 2))
        image = Image.new("RGB", (width, height), self.shadow.colour[:7])
        image.putalpha(cover.resize(image.size).point([round(level * strength) for level in range(256)]))
        return image


def shadow_picture(shadow: Shadow) -> Picture | None:
    """None where the items paint nothing."""
    box = extent([shadow])
    if not box or min(box[2:]) <= 0:
        return None
    scale = min(_MOST_DPI / 72, _PIXELS_IN_BLUR / (shadow.blur or 1), _MOST_PIXELS / max(box[2:]))
    across, down = math.ceil(box.width * scale), math.ceil(box.height * scale)
    matrix = compose(translation(shadow.dx - box.x, shadow.dy - box.y), (scale, 0, 0, scale, 0, 0))
    scaled = Shadow((Group(shadow.items, matrix),), shadow.colour, shadow.blur * scale)
    name = f"shadow-{look_of([scaled])}"
    bitmap = _ShadowBitmap(Path(), name, across, down, photographic=False, opaque=False, shadow=scaled)
    return Picture(bitmap, Box(box.x, box.y, across / scale, down / scale))
