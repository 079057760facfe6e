"""PDF pages as PNG files. Worker processes run this, so it imports nothing of the card engine."""

import struct
from collections.abc import Iterator, Sequence
from contextlib import closing
from pathlib import Path
from typing import NamedTuple

import pypdfium2

from pnpress.core.pdfium_lock import PDFIUM as PDFIUM
from pnpress.render.deflate import crc32, deflate

_COLOUR_TYPES = {"RGB": 2, "RGBA": 6}
_INCHES_IN_A_METRE = 1 / 0.0254


class Pixels(NamedTuple):
    """Rows from the top, each starting `stride` bytes after the last. `mode` is RGB or RGBA."""

    mode: str
    width: int
    height: int
    stride: int
    data: memoryview


class PngTarget(NamedTuple):
    """Where one page goes. A `transparent` page has no white under it."""

    paths: tuple[Path, ...]
    dpi: float
    transparent: bool = False


def page_pixels(pdf: bytes, transparent: Sequence[bool]) -> Iterator[Pixels]:
    """Each page at one pixel to a unit. `transparent` has an entry for every page."""
    with PDFIUM:
        document = pypdfium2.PdfDocument(pdf)
    try:
        for index, clear in enumerate(transparent):
            ground = (255, 255, 255, 0 if clear else 255)
            with (
                PDFIUM,
                closing(document[index]) as page,
                closing(page.render(rev_byteorder=True, fill_color=ground)) as bitmap,
            ):
                # The buffer is Python's own, and so outlives the bitmap.
                data = memoryview(bitmap.buffer).cast("B")
                pixels = Pixels(bitmap.mode, bitmap.width, bitmap.height, bitmap.stride, data)
            yield pixels
    finally:
        with PDFIUM:
            document.close()


def encode_png(pixels: Pixels, dpi: float) -> bytes:
    """Rows go unfiltered: for flat colour and type that is as small as Pillow's choice, and far quicker."""
    mode, width, height, stride, data = pixels
    length = width * len(mode)
    rows = b"\0".join([b"", *(data[start : start + length] for start in range(0, height * stride, stride))])
    per_metre = round(dpi * _INCHES_IN_A_METRE)
    chunks = (
        b"IHDR" + struct.pack(">IIBBBBB", width, height, 8, _COLOUR_TYPES[mode], 0, 0, 0),
        b"sRGB\0",
        b"pHYs" + struct.pack(">IIB", per_metre, per_metre, 1),
        b"IDAT" + deflate(rows),
        b"IEND",
    )
    return b"\x89PNG\r\n\x1a\n" + b"".join(
        [(len(chunk) - 4).to_bytes(4) + chunk + crc32(chunk).to_bytes(4) for chunk in chunks]
    )


def write_pngs(pdf: bytes, targets: Sequence[PngTarget]) -> int:
    """Writes each page to its target, and says how many there were."""
    pages = page_pixels(pdf, [target.transparent for target in targets])
    for pixels, target in zip(pages, targets, strict=True):
        png = encode_png(pixels, target.dpi)
        for path in target.paths:
            path.write_bytes(png)
    return len(targets)
