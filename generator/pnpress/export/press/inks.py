"""Screen colours as a press's four inks: within an ink limit, and with black text in black ink alone."""

import hashlib
import io
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from itertools import product
from pathlib import Path

from PIL import Image, ImageCms, ImageFilter

from pnpress.core.findings import CannotRunError, Rule
from pnpress.core.folder import read_bytes
from pnpress.export.shops import MOST_INK, RICH_BLACK
from pnpress.render.pdf_colours import ColourModel
from pnpress.scene.colours import channels
from pnpress.scene.model import Colour

BAD_PROFILE = Rule(
    "bad-profile", "error", "The file given to `--icc` is not the ICC profile of a CMYK printer."
)
Inks = tuple[float, ...]
"""Cyan, magenta, yellow and black, each from 0 to 1."""
PURE_BLACK: Inks = (0, 0, 0, 1)
_RECIPE = 1  # Raise this with any change to the conversion: it keys the cache of pictures.
_STEPS = 33
_ROUNDING = 0.01  # Four inks, each rounded to a byte, can gain this much.
_RICH_FROM = 0.7
_GREY = 0.07


@dataclass(frozen=True, slots=True)
class Profile:
    data: bytes
    description: str
    version: float


def read_profile(path: Path) -> Profile:
    data = read_bytes(path)
    try:
        profile = ImageCms.ImageCmsProfile(io.BytesIO(data)).profile
        space = profile.xcolor_space.strip()
        if (space, profile.device_class) == ("CMYK", "prtr"):
            _transform(data)
            return Profile(data, profile.profile_description or path.stem, profile.version)
        fault = "is not a printer's profile" if space == "CMYK" else f"is a profile for {space}, not CMYK"
    except (OSError, ValueError, ImageCms.PyCMSError):
        fault = "is damaged, or is not an ICC profile"
    hint = "give the shop's CMYK profile, or leave --icc out"
    raise CannotRunError(BAD_PROFILE.at(path, f"{path.name} {fault}", hint))


def looks_black(inks: Inks) -> bool:
    """Whether a reader would take these inks for black."""
    light = [(1 - ink) * (1 - inks[3]) for ink in inks[:3]]
    return max(light) <= 0.2 and max(light) - min(light) <= 0.08


class PressColours(ColourModel):
    """One table converts flat colours and pictures alike, so that they match where they meet."""

    space = "/DeviceCMYK"
    fill_operator = "k"

    def __init__(self, profile: Profile | None) -> None:
        self.key = f"cmyk-{_RECIPE}-{hashlib.sha256(profile.data).hexdigest() if profile else 'plain'}"
        self._table = _table(profile)

    def components(self, colour: Colour, *, text: bool = False) -> Inks:
        pixel = self.image(Image.frombytes("RGB", (1, 1), bytes.fromhex(colour[1:7])))
        inks = tuple(level / 255 for level in pixel.tobytes())
        if not text:
            return inks
        # Type in four inks blurs where they are out of register.
        lightest, darkest = max(channels(colour)), min(channels(colour))
        if looks_black(inks) or (lightest <= 0.25 and lightest - darkest <= 0.12):
            return PURE_BLACK
        if lightest < 0.8 and lightest - darkest <= _GREY:
            return 0, 0, 0, 1 - (lightest + darkest) / 2
        return inks

    def image(self, image: Image.Image) -> Image.Image:
        if image.mode != "RGB":
            raise ValueError("a picture with an alpha channel must be flattened before it goes to press")
        return image.filter(self._table)


@cache
def _table(profile: Profile | None) -> ImageFilter.Color3DLUT:
    """The RGB to CMYK table. Other colours are blends of its entries, so they too keep the ink limit."""
    levels = [step / (_STEPS - 1) for step in range(_STEPS)]
    colours = [(red, green, blue) for blue, green, red in product(levels, repeat=3)]
    inks = _through(profile, colours) if profile else (_plain(*colour) for colour in colours)
    table = [ink for mixed in inks for ink in _limited(mixed)]
    table[-4:] = [0, 0, 0, 0]  # White is bare paper, whatever a profile's rounding says.
    return ImageFilter.Color3DLUT(_STEPS, table, channels=4, target_mode="CMYK")


def _plain(red: float, green: float, blue: float) -> Inks:
    """Inks with no profile. All grey is black ink, with the others added under the deepest tones."""
    lightest = max(red, green, blue)
    depth = max(0, (1 - lightest - _RICH_FROM) / (1 - _RICH_FROM))
    hues = [1 - channel / lightest if lightest else 0 for channel in (red, green, blue)]
    under = RICH_BLACK.value
    return *(hue + (1 - hue) * depth * most for hue, most in zip(hues, under, strict=True)), 1 - lightest


def _transform(profile: bytes) -> ImageCms.ImageCmsTransform:
    return ImageCms.buildTransform(
        ImageCms.createProfile("sRGB"),
        io.BytesIO(profile),
        "RGB",
        "CMYK",
        ImageCms.Intent.RELATIVE_COLORIMETRIC,
        ImageCms.Flags.BLACKPOINTCOMPENSATION,
    )


def _through(profile: Profile, colours: list[tuple[float, float, float]]) -> Iterator[Inks]:
    strip = bytes(round(channel * 255) for colour in colours for channel in colour)
    data = _transform(profile.data).apply(Image.frombytes("RGB", (len(colours), 1), strip)).tobytes()
    return (tuple(level / 255 for level in data[start : start + 4]) for start in range(0, len(data), 4))


def _limited(inks: Inks) -> Inks:
    """Past the limit, the grey that the three colours share becomes black, and then they all thin."""
    *hues, black = inks
    most = MOST_INK.value - _ROUNDING
    if (excess := sum(inks) - most) <= 0:
        return inks
    grey = min(*hues, excess / 2, 1 - black)
    hues, black = [hue - grey for hue in hues], black + grey
    share = min(1, (most - black) / sum(hues))
    return *(hue * share for hue in hues), black
