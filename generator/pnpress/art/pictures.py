"""Pictures of every kind, read once and fitted to boxes."""

from dataclasses import replace
from functools import lru_cache
from pathlib import Path
from typing import TYPE_CHECKING

from pnpress.art.bitmaps import Bitmap, read_bitmap
from pnpress.core.findings import Finding
from pnpress.core.folder import Folder, read_bytes
from pnpress.scene import geometry
from pnpress.scene.looks import stamp
from pnpress.scene.low_ink import line_art
from pnpress.scene.model import Box, Colour, Credit, Group, Item, Picture, Shape, Stamp

if TYPE_CHECKING:
    from pnpress.art.svg.shapes import Vector

PICTURE_ENDINGS = (".svg", ".png", ".jpg", ".jpeg", ".webp", ".gif", ".tif", ".tiff", ".avif", ".pdf", ".bmp")


def fitted(width: float, height: float, box: Box, fit: str, across: float = 0.5, down: float = 0.5) -> Box:
    """Where a picture of this shape lands when it is made to `contain`, `cover` or `stretch` to a box."""
    if fit == "stretch":
        return box
    scale = (max if fit == "cover" else min)(box.width / width, box.height / height)
    width, height = width * scale, height * scale
    return Box(box.x + (box.width - width) * across, box.y + (box.height - height) * down, width, height)


class Art:
    """One picture: the file at `path`, or else the SVG `source`, which `path` then only names.

    An SVG may link to pictures, and use fonts, inside `folder`: by default, the one that holds it.
    """

    def __init__(
        self,
        path: Path,
        source: bytes | None = None,
        credit: Credit | None = None,
        *,
        folder: Folder | None = None,
    ) -> None:
        self.path, self.name, self.credit = path, path.stem, credit
        self._vector: Vector | None = None
        self.bitmap: Bitmap | None = None
        """None for an SVG that is drawn as vectors."""
        self.source = b""
        """An SVG's bytes. Its `currentColor` is for whoever draws it to choose."""
        self.warnings: tuple[Finding, ...] = ()
        """For whoever prints it to pass on."""
        if path.suffix.lower() == ".svg":
            self.source = read_bytes(path) if source is None else source
            self._vector = _vector(self.source, path)
            if not self._vector:
                from pnpress.art.svg.rendering import render_svg

                self.bitmap, self.warnings = render_svg(self.source, path, folder or Folder(path.parent))
        elif path.suffix.lower() == ".pdf":
            from pnpress.art.pdf_art import read_pdf

            self.bitmap, self.warnings = read_pdf(path)
        else:
            self.bitmap = read_bitmap(path)
        measured = self._vector.view if self._vector else self.bitmap
        assert measured
        self.width: float = measured.width
        self.height: float = measured.height

    @property
    def takes_tint(self) -> bool:
        """Whether `draw` paints any of it in the tint, as it does a one-colour icon."""
        return b"currentcolor" in self.source.lower()

    @property
    def has_pixels(self) -> bool:
        """Whether the file has a resolution of its own. SVG and PDF art is sharp at any size."""
        return type(self.bitmap) is Bitmap

    @property
    def printed_size(self) -> tuple[float, float] | None:
        """The width and height in points that the file itself states, if any."""
        if self.source:
            from pnpress.art.svg.document import parse, stated_size

            return stated_size(parse(self.source, self.path))
        dpi = self.bitmap and self.bitmap.dpi
        return (72 * self.width / dpi, 72 * self.height / dpi) if dpi else None

    def draw(self, box: Box, tint: Colour, low_ink: bool = False) -> Item:
        """The whole picture, filling `box`. `tint` paints an SVG's `currentColor`."""
        if self._vector:
            view = self._vector.view
            across, down = box.width / view.width, box.height / view.height
            matrix = (across, 0, 0, down, box.x - view.x * across, box.y - view.y * down)
            return Group((_stamp(self._vector, tint, low_ink, self.credit),), matrix)
        assert self.bitmap
        bitmap = self.bitmap.tinted(tint) if self.takes_tint else self.bitmap
        picture = Picture(replace(bitmap, faded=low_ink), box)
        return replace(stamp([picture]), credit=self.credit) if self.credit else picture


@lru_cache(maxsize=1024)
def _vector(data: bytes, path: Path) -> "Vector | None":
    """Keyed by content, so that a preview parses only the art that was edited."""
    from pnpress.art.svg.shapes import read_shapes

    return read_shapes(data, path)


@lru_cache(maxsize=2048)
def _stamp(vector: "Vector", tint: Colour, low_ink: bool, credit: Credit | None) -> Stamp:
    items = tuple(_tinted(item, tint) for item in vector.items)
    if low_ink:
        items = line_art(items, max(vector.view[2:]))
    return replace(stamp([Group(items, None, geometry.rectangle(vector.view))]), credit=credit)


def _tinted(item: Item, tint: Colour) -> Item:
    from pnpress.art.svg.shapes import CURRENT_COLOUR

    if isinstance(item, Group):
        return item._replace(items=tuple(_tinted(child, tint) for child in item.items))
    if isinstance(item, Shape) and CURRENT_COLOUR in (item.fill, item.stroke):
        fill, stroke = item.fill, item.stroke
        return item._replace(
            fill=tint if fill == CURRENT_COLOUR else fill, stroke=tint if stroke == CURRENT_COLOUR else stroke
        )
    return item
