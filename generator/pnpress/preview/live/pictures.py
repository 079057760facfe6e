"""PNGs of faces and of PDF pages, for the preview."""

import threading
from functools import lru_cache

import pypdfium2

from pnpress.art.pictures import Art, fitted
from pnpress.core.units import MM
from pnpress.render.raster import PDFIUM, png_bytes, rasterise
from pnpress.scene.model import Box, Face

BLEED = 3 * MM
"""Every picture of a face has it, and the page crops it off until the guides are shown."""
_PAGE_PIXELS = 1400
_MOST_LOOSE_FACES = 600


@lru_cache(maxsize=200)
def face_png(face: Face, pixels: int) -> bytes:
    """`pixels` is the length of the longer side, bleed included."""
    dpi = 72 * pixels / (max(face.width, face.height) + 2 * BLEED)
    return png_bytes(rasterise(face, dpi=dpi, bleed=BLEED), dpi)


class LooseFaces:
    """The latest faces that the page may ask for and that no version holds, such as the editor's."""

    def __init__(self) -> None:
        self._faces: dict[str, Face] = {}
        self._lock = threading.Lock()

    def add(self, face: Face) -> str:
        """Gives the face's look, by which it is asked for."""
        with self._lock:
            # The newer of two that look alike is kept, since the older one's art may have moved.
            self._faces.pop(face.look, None)
            self._faces[face.look] = face
            if len(self._faces) > _MOST_LOOSE_FACES:
                del self._faces[next(iter(self._faces))]
        return face.look

    def clear(self) -> None:
        with self._lock:
            self._faces.clear()

    def get(self, look: str) -> Face | None:
        return self._faces.get(look)


def art_png(art: Art, pixels: int) -> bytes:
    """An icon or a picture on a white square."""
    side = 36
    item = art.draw(fitted(art.width, art.height, Box(2, 2, side - 4, side - 4), "contain"), "#1d1b20")
    dpi = 72 * pixels / side
    return png_bytes(rasterise(Face(side, side, (item,), "", ""), dpi=dpi), dpi)


def page_sizes(pdf: bytes) -> list[tuple[float, float]]:
    with PDFIUM, pypdfium2.PdfDocument(pdf) as document:
        return [document.get_page_size(number) for number in range(len(document))]


def page_png(pdf: bytes, number: int) -> bytes:
    with PDFIUM, pypdfium2.PdfDocument(pdf) as document:
        page = document[number]
        scale = _PAGE_PIXELS / max(page.get_size())
        bitmap = page.render(scale=scale)
        image = bitmap.to_pil().copy()
        bitmap.close()
    return png_bytes(image, 72 * scale)
