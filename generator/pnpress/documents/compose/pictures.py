"""The pictures that one document shows. WeasyPrint is given these, by address, and nothing else."""

import hashlib
import io
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import NamedTuple

from pnpress.art.bitmaps import Bitmap
from pnpress.art.pictures import Art
from pnpress.core import limits
from pnpress.core.findings import Place
from pnpress.core.folder import read_bytes
from pnpress.scene.model import Colour, Face

_DPI = 300
_MOST_PIXELS = 3500
"""Along one side: a full page at `_DPI`."""

Load = Callable[[], bytes]
"""Makes a picture file. It is called only on typesetting, so that composing stays fast."""


class Drawing(NamedTuple):
    """SVG art. With no `colour`, its `currentColor` is that of the text around it."""

    art: Art
    colour: Colour | None
    in_line: bool


class Pictures:
    """Gives each picture an address for the HTML. It is a hash, and so reveals no file's path."""

    def __init__(self, *, low_ink: bool) -> None:
        self.drawings: dict[str, Drawing] = {}
        self.rasters: dict[str, Load] = {}
        self.bitmaps: list[Bitmap] = []
        self._low_ink = low_ink
        self._files: dict[tuple[Path, Colour | None, bool], str] = {}

    def file(
        self, path: Path, place: Place | None, colour: Colour | None = None, *, keep: bool = False
    ) -> str:
        """Low ink turns art into line drawings, as on the cards, unless told to `keep` it."""
        if (path, colour, keep) not in self._files:
            # Line endings depend on how the game was checked out.
            digest = hashlib.sha256(read_bytes(path, place).replace(b"\r\n", b"\n")).hexdigest()[:20]
            address = self._files[path, colour, keep] = self._address(
                digest + (colour or "#")[1:] + "k" * keep
            )
            art, pale = Art(path), self._low_ink and not keep
            if art.bitmap:
                self.bitmaps.append(art.bitmap)
                self.rasters[address] = partial(_bitmap_file, replace(art.bitmap, faded=pale))
            else:
                self.drawings[address] = Drawing(art, colour, pale)
        return self._files[path, colour, keep]

    def face(self, face: Face, width: float) -> str:
        """A card's face, with enough pixels to print `width` points wide."""
        most = _MOST_PIXELS * 72 / max(face.width, face.height)
        dpi = round(min(most, max(50, _DPI * width / face.width)))
        self.rasters[address := self._address(f"{face.look}-{dpi}")] = partial(_face_png, face, dpi)
        return address

    def _address(self, name: str) -> str:
        limits.DOCUMENT_PICTURES.enforce(len(self.drawings) + len(self.rasters) + 1, None)
        return f"picture:{name}"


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
