"""Pictures in a PDF: each stored once, at no more resolution than its largest use can print."""

import io
import json
import math
import zlib
from dataclasses import dataclass
from typing import TYPE_CHECKING

import pydyf

from pnpress.art.bitmaps import Bitmap
from pnpress.core.cache import cached
from pnpress.render.pdf_colours import ColourModel

if TYPE_CHECKING:
    from PIL.Image import Image

_RECIPE = 3  # Raise this with any change to how pixels are prepared: it keys the cache.
_JPEG_QUALITY = 90
_GRAINY_QUALITY = 87
_JPEG_BUDGET = 0.33  # Bytes a pixel: 200 full cards then stay under 100 MiB.
_PHOTO_SHARE = 0.3
_SMALL_PIXELS = 50_000
_SAMPLE_ROWS = 4


@dataclass
class EmbeddedImage:
    """A picture as it is stored in one PDF.

    `scale` is the largest that it is drawn, in points a pixel. It is filled in once that is known.
    """

    bitmap: Bitmap
    stream: pydyf.Stream
    scale: float = 0

    def prepare(self, colours: ColourModel, dpi: float, lossless: bool) -> bytes:
        """A line of JSON, then the colour data, then any alpha data. Safe to call from a thread."""
        import PIL

        bitmap, shrink = self.bitmap, min(1, self.scale / 72 * dpi)
        size = max(1, math.ceil(bitmap.width * shrink)), max(1, math.ceil(bitmap.height * shrink))
        key = (
            _RECIPE,
            PIL.__version__,
            bitmap.digest,
            bitmap.maker,
            bitmap.faded,
            size,
            colours.key,
            lossless,
        )
        return cached("images", key, lambda: _encode(bitmap, size, colours, lossless))

    def embed(self, prepared: bytes, pdf: pydyf.PDF, colours: ColourModel) -> None:
        header, _, data = prepared.partition(b"\n")
        width, height, method, length = json.loads(header)
        keys = {
            "Type": "/XObject",
            "Subtype": "/Image",
            "Width": width,
            "Height": height,
            "BitsPerComponent": 8,
        }
        self.stream.stream = [data[:length]]
        self.stream.extra = {**keys, "ColorSpace": colours.space, "Filter": method}
        if alpha := data[length:]:
            mask = pydyf.Stream([alpha], {**keys, "ColorSpace": "/DeviceGray", "Filter": "/FlateDecode"})
            pdf.add_object(mask)
            self.stream.extra["SMask"] = mask.reference


def _encode(bitmap: Bitmap, size: tuple[int, int], colours: ColourModel, lossless: bool) -> bytes:
    image = colours.image(bitmap.pixels(*size))
    alpha = b""
    if image.mode == "RGBA":
        if image.getchannel("A").getextrema()[0] != 255:
            alpha = zlib.compress(image.getchannel("A").tobytes(), 4)
        image = image.convert("RGB")
    # JPEG's ringing could push a press file past its ink limit, so only RGB photographs get it.
    if image.mode == "RGB" and bitmap.photographic:
        method, data = "/DCTDecode", _jpeg(image, quality=_JPEG_QUALITY)
    elif image.mode == "RGB" and not lossless and _is_photo_like(image):
        # Colour is kept at full resolution, for any lettering in the picture, unless that is costly.
        method, data = "/DCTDecode", _jpeg(image, quality=_JPEG_QUALITY, subsampling=0)
        if len(data) > _JPEG_BUDGET * image.width * image.height:
            data = _jpeg(image, quality=_GRAINY_QUALITY)
    else:
        method, data = "/FlateDecode", zlib.compress(image.tobytes(), 4)
    return json.dumps([*size, method, len(data)]).encode() + b"\n" + data + alpha


def _jpeg(image: "Image", **options: int) -> bytes:
    file = io.BytesIO()
    image.save(file, "JPEG", **options)
    return file.getvalue()


def _is_photo_like(image: "Image") -> bool:
    """Whether it is large, and hardly deflates. Flat colour and line art deflate well, and stay exact."""
    if image.width * image.height < _SMALL_PIXELS:
        return False
    tops = range(0, image.height, 16 * _SAMPLE_ROWS)
    sample = b"".join(image.crop((0, top, image.width, top + _SAMPLE_ROWS)).tobytes() for top in tops)
    return len(zlib.compress(sample, 1)) > _PHOTO_SHARE * len(sample)
