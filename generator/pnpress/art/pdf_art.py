"""The first page of a PDF as a picture, drawn by PDFium at the size that it is printed."""

import hashlib
from collections.abc import Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Any, ClassVar

import pypdfium2

from pnpress.art.bitmaps import BAD_IMAGE, Bitmap, nominal_size
from pnpress.core.findings import Finding, GameError, Rule
from pnpress.core.folder import read_bytes
from pnpress.core.pdfium_lock import PDFIUM

if TYPE_CHECKING:
    from PIL.Image import Image

MANY_PAGES = Rule(
    "many-pages", "warning", "A PDF that is used as art has several pages. Only the first prints."
)
_PROOF_PIXELS = 100


@dataclass(frozen=True, slots=True)
class PdfPage(Bitmap):
    uses_pdfium: ClassVar[bool] = True

    @property
    def maker(self) -> str:
        return str(pypdfium2.PDFIUM_INFO)

    def read(self, width: int, height: int) -> "Image":
        with _first_page(self.unchanged_bytes(), self.path) as (page, _):
            return _drawn(page, width, height)


def read_pdf(path: Path) -> tuple[PdfPage, tuple[Finding, ...]]:
    """The picture and its warnings."""
    data = read_bytes(path)
    with _first_page(data, path) as (page, pages):
        width, height = page.get_size()
        proof = _drawn(page, *nominal_size(width, height, _PROOF_PIXELS))
    if not proof.getbbox():
        raise GameError(BAD_IMAGE.at(path, f"the first page of {path.name} is blank", "export it again"))
    size, opaque = nominal_size(width, height), proof.getchannel("A").getextrema()[0] == 255
    digest, dpi = hashlib.sha256(data).hexdigest(), 72 * size[0] / width
    warning = MANY_PAGES.at(path, f"{path.name} has {pages} pages", "save the one that you want alone")
    return PdfPage(path, digest, *size, False, opaque, dpi=dpi), (warning,) if pages > 1 else ()


@contextmanager
def _first_page(data: bytes, path: Path) -> Iterator[tuple[Any, int]]:
    """Without any printer's marks that lie outside its bleed."""
    try:
        with PDFIUM, closing(pypdfium2.PdfDocument(data)) as document:
            with closing(document[0]) as page:
                if bleed_box := page.get_bleedbox(fallback_ok=False):
                    page.set_cropbox(*bleed_box)
            with closing(document[0]) as page:  # A page's size is worked out when it is opened.
                yield page, len(document)
    except (pypdfium2.PdfiumError, ZeroDivisionError):
        message = f"{path.name} is damaged, is locked with a password, or is not a PDF"
        raise GameError(BAD_IMAGE.at(path, message, "export it again, or save it as PNG")) from None


def _drawn(page: Any, width: int, height: int) -> "Image":
    raw = pypdfium2.raw
    with closing(pypdfium2.PdfBitmap.new_native(width, height, raw.FPDFBitmap_BGRA)) as bitmap:
        raw.FPDF_RenderPageBitmap(bitmap, page, 0, 0, width, height, 0, raw.FPDF_PRINTING)
        image: Image = bitmap.to_pil().copy()
    return image
