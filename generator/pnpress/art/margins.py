"""Tells a drawing, which must be shown whole, from a scene, which may be cropped."""

from pnpress.art.bitmaps import Bitmap
from pnpress.art.pictures import Art
from pnpress.core import cache

_SAMPLE = 48
_PAPER = 243  # No channel of a blank pixel is darker.
_BLANK_SHARE = 0.8
_LARGE_PHOTO = 2_000_000  # Pixels. A JPEG of this size came from a camera, and is slow to look at.


def is_drawing(art: Art) -> bool:
    """Whether it is an SVG, or a picture whose edges are nearly all clear or white, as a diagram's are."""
    bitmap = art.bitmap
    if art.source or not bitmap:
        return True
    if bitmap.photographic and bitmap.width * bitmap.height > _LARGE_PHOTO:
        return False
    key = (bitmap.digest, bitmap.maker, _SAMPLE, _PAPER)
    return cache.cached("margins", key, lambda: bytes([_blank_edge(bitmap)]))[0] >= 100 * _BLANK_SHARE


def _blank_edge(bitmap: Bitmap) -> int:
    """The percentage of the outermost pixels that are clear or white."""
    image = bitmap.read(_SAMPLE, _SAMPLE).convert("RGBA")
    last = _SAMPLE - 1
    sides = (0, 0, _SAMPLE, 1), (0, last, _SAMPLE, _SAMPLE), (0, 0, 1, _SAMPLE), (last, 0, _SAMPLE, _SAMPLE)
    edge = b"".join(image.crop(side).tobytes() for side in sides)
    blank = sum(edge[at + 3] < 128 or min(edge[at : at + 3]) >= _PAPER for at in range(0, len(edge), 4))
    return 100 * blank // (len(sides) * _SAMPLE)
