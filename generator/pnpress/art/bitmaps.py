"""Art made of pixels. A `Bitmap` holds only what layout needs; pixels are read when it is rendered."""

import hashlib
import io
import math
import struct
import threading
import warnings
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, ClassVar

from pnpress.core import limits
from pnpress.core.findings import GameError, Rule
from pnpress.core.folder import read_bytes

if TYPE_CHECKING:
    from PIL.Image import Image

BAD_IMAGE = Rule("bad-image", "error", "An art file is damaged, or is of a kind that pnpress does not read.")
_FORMATS = ("PNG", "JPEG", "WEBP", "GIF", "TIFF", "AVIF", "BMP")
_NOMINAL_PIXELS = 6000  # 15 inches at the resolution that is printed.
_ORIENTATION = 0x0112
_FADED_STRENGTH = 0.25
_HUGE_PIXELS = 25_000_000  # 100 MB, decoded.
_ONE_HUGE_IMAGE = threading.Lock()
_WARNING_FILTERS = threading.Lock()  # Two threads that swap them at once can leave them swapped.
_STRIP_ROWS = 64


@dataclass(frozen=True, slots=True)
class Bitmap:
    """A picture made of pixels, which are read only when it is drawn.

    `width` and `height` are pixels, once the picture is upright. `faded` is its low-ink form.
    """

    path: Path
    digest: str
    width: int
    height: int
    photographic: bool
    opaque: bool
    faded: bool = False
    dpi: float | None = None
    """The resolution that the file states."""
    uses_pdfium: ClassVar[bool] = False

    @property
    def maker(self) -> str:
        """The version of any library, besides Pillow, that makes the pixels. It keys the cache."""
        return ""

    def tinted(self, tint: str) -> "Bitmap":
        """With this as its `currentColor`, which only an SVG has."""
        return self

    def pixels(self, width: int, height: int) -> "Image":
        """Upright, at this size, in sRGB, with an alpha channel only if it has one."""
        image = self.read(width, height)
        if self.faded:
            paler = [round(255 - (255 - level) * _FADED_STRENGTH) for level in range(256)]
            image = image.point(paler * 3 + list(range(256)) * (image.mode == "RGBA"))
        return image

    def unchanged_bytes(self) -> bytes:
        data = read_bytes(self.path)
        if hashlib.sha256(data).hexdigest() != self.digest:
            raise GameError(
                BAD_IMAGE.at(self.path, f"{self.path.name} changed during the build", "build again")
            )
        return data

    def read(self, width: int, height: int) -> "Image":
        """`pixels`, before any fading. Other kinds of picture override this."""
        from PIL import Image, ImageOps

        from pnpress.art.srgb import to_srgb

        data = self.unchanged_bytes()
        huge = self.width * self.height > _HUGE_PIXELS and not self.photographic
        with _ONE_HUGE_IMAGE if huge else nullcontext(), opened(data, self.path) as stored:
            # A JPEG can decode straight to a half or a quarter of its size, which is far quicker.
            stored.draft(None, (height, width) if _on_its_side(stored) else (width, height))
            factor = min(self.width // width, self.height // height) // 2 if huge else 1
            # Turned only on the evidence that gave `width` and `height`, or it would be squashed.
            exif = stored.info.get("exif")
            image = _reduced(stored, factor) if factor > 1 else to_srgb(stored)
            if image is not stored:
                stored.close()
            if exif:
                image.info["exif"] = exif
                ImageOps.exif_transpose(image, in_place=True)
            # On a photograph that is shrunk this far, the filter that takes half the time looks the same.
            quick = self.photographic and self.width >= 2 * width
            resampling = Image.Resampling.HAMMING if quick else Image.Resampling.LANCZOS
            return image.resize((width, height), resampling, reducing_gap=3)


def read_bitmap(path: Path) -> Bitmap:
    data = read_bytes(path)
    with opened(data, path) as image:
        if _is_cut_short(data, image.format):
            raise EOFError
        width, height = image.size[::-1] if _on_its_side(image) else image.size
        photographic, opaque = image.format in ("JPEG", "MPO"), not image.has_transparency_data
        dpi = float(image.info.get("dpi", (0,))[0])
        digest = hashlib.sha256(data).hexdigest()
        return Bitmap(path, digest, width, height, photographic, opaque, dpi=dpi if dpi > 1 else None)


def nominal_size(width: float, height: float, longest: int = _NOMINAL_PIXELS) -> tuple[int, int]:
    """The size in pixels for art of this shape that has no pixels of its own."""
    scale = longest / max(width, height)
    return max(1, round(width * scale)), max(1, round(height * scale))


def plain_picture(data: bytes, path: Path) -> tuple[str, bytes, int]:
    """A picture inside an SVG, proved sound: `png` or `jpeg`, the file in sRGB, and its count of pixels."""
    from pnpress.art.srgb import to_srgb

    with opened(data, path) as image:
        image.load()
        kind, pixels = str(image.format).lower(), image.width * image.height
        if kind in ("png", "jpeg") and image.mode != "CMYK" and "icc_profile" not in image.info:
            return kind, data, pixels
        file = io.BytesIO()
        to_srgb(image).save(file, "PNG", compress_level=0, icc_profile=None)
        return "png", file.getvalue(), pixels


def _is_cut_short(data: bytes, kind: str | None) -> bool:
    """Finds half a download without decoding it. Other damage shows when the pixels are read."""
    if kind == "PNG":
        return data.rfind(b"IEND") < 0
    return kind == "JPEG" and data.rfind(b"\xff\xd9", max(0, data.find(b"\xff\xda"))) < 0


def _on_its_side(image: "Image") -> bool:
    # Asking a PNG for EXIF that it has not announced would decode every pixel.
    return "exif" in image.info and image.getexif().get(_ORIENTATION, 1) in (5, 6, 7, 8)


@contextmanager
def opened(data: bytes, path: Path) -> Iterator["Image"]:
    """The picture, within the limit on pixels. Damage met while it is open becomes a finding."""
    from PIL import Image, ImageFile

    # Importing WeasyPrint turns this on, and a damaged picture would then print half blank without a word.
    ImageFile.LOAD_TRUNCATED_IMAGES = False
    try:
        with _WARNING_FILTERS, warnings.catch_warnings():
            warnings.simplefilter("ignore")
            image = Image.open(io.BytesIO(data), formats=_FORMATS)
        limits.IMAGE_PIXELS.enforce(image.width * image.height, path)
        yield image
    except Image.DecompressionBombError:
        limits.IMAGE_PIXELS.enforce(float("inf"), path)
    except (OSError, ValueError, SyntaxError, EOFError, struct.error, LookupError, RuntimeError, TypeError):
        message = f"{path.name} is damaged, or is not a PNG, JPEG, WebP, GIF, TIFF or AVIF image"
        raise GameError(
            BAD_IMAGE.at(path, message, "open it in an image editor and save it as PNG")
        ) from None


def _reduced(image: "Image", factor: int) -> "Image":
    """In sRGB and `factor` times smaller. Done a strip at a time, so that no step copies the whole."""
    from PIL import Image

    from pnpress.art.srgb import to_srgb

    size = math.ceil(image.width / factor), math.ceil(image.height / factor)
    small = Image.new("RGBA" if image.has_transparency_data else "RGB", size)
    for top in range(0, small.height, _STRIP_ROWS):
        strip = image.crop((0, top * factor, image.width, min(image.height, (top + _STRIP_ROWS) * factor)))
        small.paste(to_srgb(strip).reduce(factor), (0, top))
    return small
