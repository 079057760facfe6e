"""The pictures that one document shows. WeasyPrint is given these, by address, and nothing else."""

import hashlib
import io
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from pnpress.art.bitmaps import Bitmap
from pnpress.art.icons.credits import credits_on
from pnpress.art.pictures import Art
from pnpress.core import limits
from pnpress.core.folder import read_bytes
from pnpress.scene.geometry import piece_outline
from pnpress.scene.model import Box, Colour, Credit, Face, Group, Item, Shape
from pnpress.text.emoji import Emoji

_DPI = 300
_MOST_PIXELS = 3500
"""Along one side: a full page at `_DPI`."""
_ART_WIDTH = 600
"""Art is stored once at about a page's width, so that any pixels in it are enough at every size."""
_EDGE_COLOUR, _EDGE_WIDTH = "#777777", 0.55

Load = Callable[[], bytes]
"""Makes a picture file. It is called only on typesetting, so that composing stays fast."""


class Drawing(NamedTuple):
    """A picture that the cards' engine draws. `items` takes the colour of the text round it."""

    width: float
    height: float
    items: Callable[[Colour], Sequence[Item]]


class Pictures:
    """Gives each picture an address for the HTML. It is a hash, and so reveals no file's path."""

    def __init__(self, *, low_ink: bool) -> None:
        self.drawings: dict[str, Drawing] = {}
        self.rasters: dict[str, Load] = {}
        self.bitmaps: list[Bitmap] = []
        self.credits: set[Credit] = set()
        """What the licences of the icons and emoji ask for, those on the cards shown included."""
        self._low_ink = low_ink
        self._known: dict[tuple[Art, Colour | None, bool], str] = {}

    def art(self, art: Art, colour: Colour | None = None, *, keep: bool = False) -> str:
        """Low ink turns art into line drawings, as on the cards, unless told to `keep` it."""
        if (art, colour, keep) not in self._known:
            address = self._address(_digest(art) + (colour or "#")[1:] + "k" * keep)
            self._known[art, colour, keep], pale = address, self._low_ink and not keep
            self.credits.update(filter(None, [art.credit]))
            if art.bitmap and art.has_pixels:
                self.bitmaps.append(art.bitmap)
                self.rasters[address] = partial(_bitmap_file, replace(art.bitmap, faded=pale))
            else:
                scale = _ART_WIDTH / max(art.width, art.height)
                box = Box(0, 0, art.width * scale, art.height * scale)
                self.drawings[address] = Drawing(*box[2:], lambda ink: [art.draw(box, colour or ink, pale)])
        return self._known[art, colour, keep]

    def emoji(self, emoji: Emoji) -> str:
        """Its picture, with unseen text for a search to find."""
        line = emoji.line if self._low_ink else None
        plain = self.art(line, keep=True) if line else self.art(emoji.colour)
        width, height, items = self.drawings[plain]
        text = emoji.unseen_text(Box(0, 0, width, height))
        address = f"{plain}#{emoji.typed.encode().hex()}"
        self.drawings[address] = Drawing(width, height, lambda ink: [*items(ink), text])
        return address

    def face(self, face: Face, width: float, shape: str) -> str:
        """A piece's face, to print `width` points wide. A shaped piece is cut out, and outlined."""
        most = _MOST_PIXELS * 72 / max(face.width, face.height)
        dpi = round(min(most, max(50, _DPI * width / face.width)))
        address = self._address(f"{face.look}-{dpi}")
        self.credits |= credits_on([face])
        if shape == "rectangle":
            self.rasters[address] = partial(_face_png, face, dpi)
        else:
            items = _cut_out(face, shape, width / face.width)
            self.drawings[f"{address}#{shape}"] = Drawing(
                width, width * face.height / face.width, lambda _: items
            )
        return address if shape == "rectangle" else f"{address}#{shape}"

    def _address(self, name: str) -> str:
        limits.DOCUMENT_PICTURES.enforce(len(self.drawings) + len(self.rasters) + 1, None)
        return f"picture:{name}"


def _digest(art: Art) -> str:
    # Line endings depend on how the game was checked out.
    data = (art.source or read_bytes(art.path)).replace(b"\r\n", b"\n")
    linked = art.bitmap.digest.encode() if art.bitmap and not art.has_pixels else b""
    return hashlib.sha256(data + linked).hexdigest()[:20]


def _cut_out(face: Face, shape: str, scale: float) -> list[Item]:
    outline = piece_outline(shape, Box(0, 0, face.width, face.height).grown(-_EDGE_WIDTH / scale))
    edge = Shape(outline, None, _EDGE_COLOUR, _EDGE_WIDTH / scale)
    inside = (Shape(outline, "#ffffff"), Group(face.items, None, outline), edge)
    return [Group(inside, (scale, 0, 0, scale, 0, 0))]


def _bitmap_file(bitmap: Bitmap) -> bytes:
    scale = min(1, _MOST_PIXELS / max(bitmap.width, bitmap.height))
    image = bitmap.pixels(max(1, round(bitmap.width * scale)), max(1, round(bitmap.height * scale)))
    file = io.BytesIO()
    if bitmap.path.suffix.lower() in (".jpg", ".jpeg") and image.mode == "RGB":
        image.save(file, "JPEG", quality=92)
    else:
        image.save(file, "PNG", compress_level=2)
    return file.getvalue()


def _face_png(face: Face, dpi: int) -> bytes:
    from pnpress.render.raster import png_bytes, rasterise

    return png_bytes(rasterise(face, dpi=dpi), dpi)
