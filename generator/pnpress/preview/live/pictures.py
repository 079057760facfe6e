"""PNGs of faces and of PDF pages, for the preview."""

from functools import lru_cache

import pypdfium2

from pnpress.core.units import MM
from pnpress.render.raster import PDFIUM, png_bytes, rasterise
from pnpress.scene.model import Face

BLEED = 3 * MM
"""Every picture of a face has it, and the page crops it off until the guides are shown."""
_PAGE_PIXELS = 1400


@lru_cache(maxsize=200)
def face_png(face: Face, pixels: int) -> bytes:
    """`pixels` is the length of the longer side, bleed included."""
    dpi = 72 * pixels / (max(face.width, face.height) + 2 * BLEED)
    return png_bytes(rasterise(face, dpi=dpi, bleed=BLEED), dpi)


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
