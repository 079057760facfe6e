"""A picture's stored pixels as sRGB, by its ICC profile where it has one."""

import io
from functools import cache
from itertools import product
from math import prod

from PIL import Image, ImageChops, ImageFilter

# How solid inks look on coated paper, for each mix of cyan, magenta and yellow, and for black.
_OVERPRINTS = {
    (0, 0, 0): (255, 255, 255),
    (1, 0, 0): (0, 174, 239),
    (0, 1, 0): (236, 0, 140),
    (0, 0, 1): (255, 242, 0),
    (0, 1, 1): (237, 28, 36),
    (1, 0, 1): (0, 166, 81),
    (1, 1, 0): (46, 49, 146),
    (1, 1, 1): (54, 54, 57),
}
_BLACK_INK = (35, 31, 32)
_STEPS = 9


def to_srgb(image: Image.Image) -> Image.Image:
    """RGB, or RGBA if it has any transparency data. One that needs no change is not copied."""
    profile = image.info.get("icc_profile")
    if image.mode.startswith("I"):  # Sixteen-bit grey, which a plain conversion clips to white.
        image = image.convert("I").point(lambda level: level / 257).convert("L")
    mode = "RGBA" if image.has_transparency_data else "RGB"
    if profile and image.mode != "LAB" and (converted := _through(profile, image, mode)):
        return converted
    if image.mode == mode:
        image.load()
        return image
    return _as_printed(image) if image.mode == "CMYK" else image.convert(mode)


def _through(profile: bytes, image: Image.Image, mode: str) -> Image.Image | None:
    from PIL import ImageCms

    grey = image.mode in ("1", "L", "LA")
    stored = image.convert("L" if grey else "CMYK" if image.mode == "CMYK" else mode)
    try:
        srgb = ImageCms.createProfile("sRGB")
        shown = ImageCms.profileToProfile(
            stored, io.BytesIO(profile), srgb, outputMode="RGB" if grey else mode
        )
    except (ImageCms.PyCMSError, OSError, ValueError):
        return None  # Viewers too ignore a profile that is broken.
    if shown and grey and mode == "RGBA":
        shown.putalpha(image.convert("RGBA").getchannel("A"))
    return shown


def _as_printed(image: Image.Image) -> Image.Image:
    """CMYK with no profile, as a usual press prints it. Taking each ink for a pure colour is garish."""
    *colours, black = image.split()
    darkening = [
        black.point([255 - level * (255 - end) // 255 for level in range(256)]) for end in _BLACK_INK
    ]
    return ImageChops.multiply(
        Image.merge("RGB", colours).filter(_ink_table()), Image.merge("RGB", darkening)
    )


@cache
def _ink_table() -> ImageFilter.Color3DLUT:
    def seen(*inks: float) -> tuple[float, ...]:
        """Each overprint counts by the share of the paper that the halftone dots give it."""
        shares = {
            mix: prod(ink if there else 1 - ink for ink, there in zip(inks, mix, strict=True))
            for mix in product((0, 1), repeat=3)
        }
        return tuple(sum(shares[mix] * rgb[at] for mix, rgb in _OVERPRINTS.items()) / 255 for at in range(3))

    return ImageFilter.Color3DLUT.generate(_STEPS, seen)
