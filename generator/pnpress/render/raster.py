"""Faces as pixels, by way of the very PDF operators that are printed."""

import io
from collections.abc import Iterable
from typing import TYPE_CHECKING

from pnpress.render.pdf import Page, write_pdf
from pnpress.render.png import PDFIUM as PDFIUM
from pnpress.render.png import Pixels, encode_png, page_pixels
from pnpress.scene.geometry import compose, rotation, translation
from pnpress.scene.model import Box, Face, Group, Matrix

if TYPE_CHECKING:
    from PIL.Image import Image


def centred(face: Face, box: Box, scale: float = 1, turn: float = 0) -> Matrix:
    """Puts a face in the middle of a box, scaled, and turned clockwise by so many degrees."""
    about_middle = (scale, 0, 0, scale, -face.width * scale / 2, -face.height * scale / 2)
    middle = translation(box.x + box.width / 2, box.y + box.height / 2)
    return compose(compose(about_middle, rotation(turn)), middle)


def pixel_size(face: Face, dpi: float, bleed: float = 0) -> tuple[int, int]:
    width, height = (max(1, round((side + 2 * bleed) * dpi / 72)) for side in (face.width, face.height))
    return width, height


def face_page(face: Face, pixels: tuple[int, int], dpi: float, turn: float = 0) -> Page:
    """A page of one unit to a pixel, so that its size is exact, with the face centred and bled to fill it."""
    return Page(*pixels, [Group(face.items, centred(face, Box(0, 0, *pixels), dpi / 72, turn))])


def pages_pdf(pages: Iterable[Page], dpi: float) -> bytes:
    file = io.BytesIO()
    write_pdf(pages, file, title="", image_dpi=dpi, lossless=True)
    return file.getvalue()


def rasterise(
    face: Face, *, dpi: float = 300, bleed: float = 0.0, pixels: tuple[int, int] | None = None
) -> "Image":
    """An RGB image of the face and its bleed; or of exactly `pixels`, with the face centred."""
    from PIL import Image

    page = face_page(face, pixels or pixel_size(face, dpi, bleed), dpi)
    ((mode, width, height, stride, data),) = page_pixels(pages_pdf([page], dpi), [False])
    return Image.frombytes(mode, (width, height), data, "raw", mode, stride)


def png_bytes(image: "Image", dpi: float) -> bytes:
    if image.mode != "RGB":
        image = image.convert("RGBA")
    data = memoryview(image.tobytes())
    return encode_png(Pixels(image.mode, *image.size, image.width * len(image.mode), data), dpi)
