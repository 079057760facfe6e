"""How a PDF says its colours. RGB suits home printers; a press export brings its own model."""

from typing import TYPE_CHECKING

from pnpress.scene.colours import channels
from pnpress.scene.model import Colour

if TYPE_CHECKING:
    from PIL.Image import Image


class ColourModel:
    """Converts colours and pictures to a PDF's colour space.

    `key` names the model in the image cache, so it must change whenever `image` would.
    """

    key = "rgb"
    space = "/DeviceRGB"
    fill_operator = "rg"

    def components(self, colour: Colour, *, text: bool = False) -> tuple[float, ...]:
        return channels(colour)

    def image(self, image: "Image") -> "Image":
        """An RGB or RGBA picture, in this model."""
        return image


RGB = ColourModel()
