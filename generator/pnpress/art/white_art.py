"""Finds art that is drawn in white on nothing, and so needs a dark ground."""

from pnpress.art.bitmaps import Bitmap
from pnpress.art.pictures import Art
from pnpress.core import cache
from pnpress.scene.colours import luminance
from pnpress.scene.extents import extent
from pnpress.scene.looks import walk
from pnpress.scene.model import Box, Shape

_SAMPLE = 64
_WHITE_LEVEL = 225
_WHITE_LUMINANCE = 0.75  # The same grey.
_SPECKS = 0.02  # A traced drawing has a few dark ones.
_FAINTEST = 16  # Thin lines are this faint in a small sample.


def is_white(art: Art) -> bool:
    if art.takes_tint:
        return False
    if bitmap := art.bitmap:
        key = (bitmap.digest, bitmap.maker, _SAMPLE, _WHITE_LEVEL, _FAINTEST)
        return not bitmap.opaque and bool(cache.cached("white", key, lambda: bytes([_all_white(bitmap)]))[0])
    areas = {True: 0.0, False: 0.0}
    for item, (a, b, c, d, _, _) in walk([art.draw(Box(0, 0, 1, 1), "#000000")]):
        if isinstance(item, Shape) and (box := extent([item])):
            areas[_is_white_shape(item)] += box.width * box.height * abs(a * d - b * c)
    return areas[False] < _SPECKS * areas[True]


def _is_white_shape(shape: Shape) -> bool:
    paints = filter(None, (shape.fill, shape.stroke))
    return all(isinstance(paint, str) and luminance(paint) > _WHITE_LUMINANCE for paint in paints)


def _all_white(bitmap: Bitmap) -> bool:
    data = bitmap.read(_SAMPLE, _SAMPLE).convert("RGBA").tobytes()
    seen = [min(data[at : at + 3]) for at in range(0, len(data), 4) if data[at + 3] >= _FAINTEST]
    return sum(level < _WHITE_LEVEL for level in seen) < _SPECKS * len(seen)
