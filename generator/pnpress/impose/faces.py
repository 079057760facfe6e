"""A finished card as a face, with a bleed made for it where it has too little of its own."""

import hashlib
import io
from dataclasses import dataclass, field
from pathlib import Path
from statistics import median_low
from typing import NamedTuple

from PIL import Image, ImageChops, ImageFilter, ImageOps

from pnpress.art.bitmaps import Bitmap
from pnpress.core.units import MM
from pnpress.impose.sizes import Trim
from pnpress.scene.geometry import compose, rectangle, rotation, translation
from pnpress.scene.looks import look_of
from pnpress.scene.model import Box, Face, Group, Item, Picture, Shape
from pnpress.sheets.cutting import CORNER_RADIUS
from pnpress.sheets.grid import OUTER_BLEED

PIXEL = MM / 4
"""The size of a pixel in the proofs that cards are judged by."""
_EDGE_DEPTH, _CORNER = 3, 16  # In pixels: past any outline, and clear of rounded corners.
_SAME_LEVEL = 14
_PLAIN_SHARE = 0.97
_ALIKE_LEVEL, _INK_LEVEL = 16, 90
_BACKS_COMPARED = 30
_WHITE = "#ffffff"


@dataclass(frozen=True, slots=True, kw_only=True)
class _MadeBleed(Bitmap):
    png: bytes = field(compare=False, repr=False)

    def read(self, width: int, height: int) -> Image.Image:
        return Image.open(io.BytesIO(self.png)).resize((width, height))


class _Look(NamedTuple):
    colours: Image.Image
    grey_png: bytes


class FaceMaker:
    def __init__(self, sheet_bleed: float) -> None:
        self._reach = max(sheet_bleed, OUTER_BLEED)
        self._looks: dict[Face, _Look] = {}
        self._edges: list[Face] = []

    def face(self, trim: Trim, card: Item, image: Image.Image, path: Path) -> Face:
        """`card` covers the trim and its own bleed. `image` is the same in RGB, at `PIXEL`."""
        box = Box(0, 0, trim.width, trim.height)
        own = box.grown(trim.bleed)
        colour = plain_edge(image)
        items: list[Item] = []
        if trim.bleed < self._reach and colour != _WHITE:
            made = (
                Shape(rectangle(box.grown(self._reach + 1)), colour)
                if colour
                else self._mirrored(image, own, path)
            )
            # Paper for whatever the card leaves clear, except its rounded corners.
            items += [made, Shape(rectangle(own.grown(-0.1 * MM), CORNER_RADIUS + 0.5 * MM), _WHITE)]
        items.append(Group((card,), clip=rectangle(own)))
        look = look_of(items)
        face = Face(trim.width, trim.height, tuple(items), look, colour or look)
        inside = image.crop((_EDGE_DEPTH, _EDGE_DEPTH, image.width - _EDGE_DEPTH, image.height - _EDGE_DEPTH))
        coarse = inside.resize((-(-inside.width // 16), -(-inside.height // 16)), Image.Resampling.BILINEAR)
        self._looks[face] = _Look(coarse, _png(inside.convert("L")))
        return face

    def alike(self, one: Face, other: Face) -> bool:
        """Whether two faces look the same, down to their lettering."""
        if not self._roughly_alike(one, other):
            return False
        first, second = (Image.open(io.BytesIO(self._looks[face].grey_png)) for face in (one, other))
        return not _has_more_ink(first, second) and not _has_more_ink(second, first)

    def _roughly_alike(self, one: Face, other: Face) -> bool:
        first, second = self._looks[one].colours, self._looks[other].colours
        return first.size == second.size and not _exceeds(ImageChops.difference(first, second), _ALIKE_LEVEL)

    def as_back(self, face: Face) -> Face:
        """Backs that look much the same share an edge, so that they may be butted."""
        if face.edge != face.look:
            return face
        twin = next(
            (each for each in self._edges[-_BACKS_COMPARED:] if self._roughly_alike(each, face)), None
        )
        if twin is None:
            self._edges.append(face)
        return Face(face.width, face.height, face.items, face.look, (twin or face).edge)

    def _mirrored(self, image: Image.Image, own: Box, path: Path) -> Picture:
        """The card's reflection in each of its edges. The middle is blank, since the card covers it."""
        image = ImageOps.crop(image, 1)  # The outermost pixels are tinged by whatever lay beside the card.
        width, height = image.size
        margin = int(self._reach / PIXEL) + 2
        whole = Image.new("RGB", (width + 2 * margin, height + 2 * margin))
        for down in (-1, 0, 1):
            row = image.transpose(Image.Transpose.FLIP_TOP_BOTTOM) if down else image
            for across in (-1, 0, 1):
                tile = row.transpose(Image.Transpose.FLIP_LEFT_RIGHT) if across else row
                whole.paste(tile, (margin + across * width, margin + down * height))
        if min(width, height) > 2 * _CORNER:
            inset = margin + _CORNER // 2
            whole.paste(_WHITE, (inset, inset, whole.width - inset, whole.height - inset))
        png = _png(whole)
        bitmap = _MadeBleed(path, hashlib.sha256(png).hexdigest(), *whole.size, False, True, png=png)
        beside, above = margin * own.width / width, margin * own.height / height
        return Picture(
            bitmap, Box(own.x - beside, own.y - above, own.width + 2 * beside, own.height + 2 * above)
        )


def _png(image: Image.Image) -> bytes:
    file = io.BytesIO()
    image.save(file, "PNG", compress_level=1)
    return file.getvalue()


def _exceeds(image: Image.Image, most: int) -> bool:
    return image.point(lambda level: level > most).getbbox() is not None


def _has_more_ink(one: Image.Image, other: Image.Image) -> bool:
    """A pixel's leeway is given, since the same card is drawn a little differently in each place."""
    return _exceeds(ImageChops.subtract(other.filter(ImageFilter.MinFilter(3)), one), _INK_LEVEL)


def plain_edge(image: Image.Image) -> str | None:
    """The colour just inside the picture's edges, if it is the same all the way round."""
    width, height = image.size
    depth, corner = (min(length, min(width, height) // 4) for length in (_EDGE_DEPTH, _CORNER))
    strips = [(corner, y, width - corner, y + 1) for y in (depth, height - depth - 1)]
    strips += [(x, corner, x + 1, height - corner) for x in (depth, width - depth - 1)]
    data = b"".join(image.crop(strip).tobytes() for strip in strips)
    usual = bytes(median_low(data[channel::3]) for channel in range(3))
    for channel, level in enumerate(usual):
        near = bytes(range(max(0, level - _SAME_LEVEL), min(256, level + _SAME_LEVEL)))
        if len(data[channel::3].translate(None, near)) > (1 - _PLAIN_SHARE) * len(data) / 3:
            return None
    return "#" + usual.hex()


def turned(face: Face, degrees: int) -> Face:
    """Clockwise, by a multiple of 90 degrees."""
    width, height = (face.height, face.width) if degrees % 180 else (face.width, face.height)
    about_middle = compose(translation(-face.width / 2, -face.height / 2), rotation(degrees))
    items = (Group(face.items, compose(about_middle, translation(width / 2, height / 2))),)
    edge = face.edge if face.edge.startswith("#") else f"{face.edge} {degrees}"
    return Face(width, height, items, f"{face.look} {degrees}", edge)
