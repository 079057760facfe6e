"""Pictures in a PDF: each stored once, at no more resolution than its largest use can print."""

import io
import json
import math
import zlib
from dataclasses import dataclass

import pydyf

from pnpress.art.bitmaps import Bitmap
from pnpress.core.cache import cached
from pnpress.render.pdf_colours import ColourModel

_RECIPE = 1  # Raise this with any change to how pixels are prepared: it keys the cache.
_JPEG_QUALITY = 90


@dataclass
class EmbeddedImage:
    """`scale` is the largest that it is drawn, in points a pixel. It is filled in once that is known."""

    bitmap: Bitmap
    stream: pydyf.Stream
    scale: float = 0

    def prepare(self, colours: ColourModel, dpi: float) -> bytes:
        """A line of JSON, then the colour data, then any alpha data. Safe to call from a thread."""
        import PIL

        bitmap, shrink = self.bitmap, min(1, self.scale / 72 * dpi)
        size = max(1, math.ceil(bitmap.width * shrink)), max(1, math.ceil(bitmap.height * shrink))
        key = (_RECIPE, PIL.__version__, bitmap.digest, bitmap.faded, size, colours.key)
        return cached("images", key, lambda: _encode(bitmap, size, colours))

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


def _encode(bitmap: Bitmap, size: tuple[int, int], colours: ColourModel) -> bytes:
    image = colours.image(bitmap.pixels(*size))
    alpha = b""
    if image.mode == "RGBA":
        if image.getchannel("A").getextrema()[0] != 255:
            alpha = zlib.compress(image.getchannel("A").tobytes(), 4)
        image = image.convert("RGB")
    # JPEG's ringing could push a press file past its ink limit, so only RGB photographs get it.
    if bitmap.photographic and image.mode == "RGB":
        file = io.BytesIO()
        image.save(file, "JPEG", quality=_JPEG_QUALITY)
        method, data = "/DCTDecode", file.getvalue()
    else:
        method, data = "/FlateDecode", zlib.compress(image.tobytes(), 4)
    return json.dumps([*size, method, len(data)]).encode() + b"\n" + data + alpha
