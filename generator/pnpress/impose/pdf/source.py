"""A PDF of cards, opened with PDFium: its pages as they are seen, from the top left and the right way up."""

import hashlib
import io
import math
import re
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Any

import pypdfium2
from PIL import Image

from pnpress.art.imported_pages import ImportedPage
from pnpress.core import limits
from pnpress.core.findings import Finding, GameError, Rule
from pnpress.core.folder import read_bytes
from pnpress.core.pdfium_lock import PDFIUM
from pnpress.core.units import MM
from pnpress.scene.extents import shared
from pnpress.scene.geometry import compose, moved_box, rotation, translation
from pnpress.scene.model import Box, Matrix

UNREADABLE_PDF = Rule(
    "unreadable-pdf", "error", "The PDF given to `impose` is damaged, needs a password, or forbids printing."
)
REPAIRED_PDF = Rule(
    "repaired-pdf", "warning", "The PDF given to `impose` is damaged. It was read, but parts may be missing."
)
_MOST_PIXELS = 16_000_000
_MAY_PRINT = 4
_MOST_OF_A_PAGE = 0.75
_OWN_UNIT = re.compile(rb"/UserUnit\s+(?!1(?:\.0*)?[^.0-9])[0-9.]")
_PAGE_SIDES = (5 * MM, 5080 * MM)


class SourcePage:
    def __init__(self, source: "Source", index: int, page: Any) -> None:
        self.number, self.raw, self._source = index + 1, page, source
        self._box = left, bottom, right, top = page.get_bbox()
        upright = compose((1, 0, 0, -1, 0, 0), rotation(page.get_rotation()))
        self.box = moved_box(Box(left, bottom, right - left, top - bottom), upright)
        self.matrix: Matrix = compose(upright, translation(-self.box.x, -self.box.y))
        """From the page's own coordinates."""
        unturned = compose(rotation(-page.get_rotation()), (1, 0, 0, -1, 0, 0))
        self._to_own = compose(translation(self.box.x, self.box.y), unturned)
        self.box = self.box._replace(x=0, y=0)
        if not _PAGE_SIDES[0] <= min(self.box[2:]) <= max(self.box[2:]) <= _PAGE_SIDES[1]:
            raise pypdfium2.PdfiumError("The page has no usable size.")

    @property
    def trim(self) -> Box | None:
        """Where the file says that the page is to be cut, if that is not its edge."""
        if not (stated := self.raw.get_trimbox(fallback_ok=False)):
            return None
        left, bottom, right, top = stated
        box = shared(moved_box(Box(left, bottom, right - left, top - bottom), self.matrix), self.box)
        return box if box and min(box[2:]) >= _PAGE_SIDES[0] and box.width < self.box.width - 1 * MM else None

    def render(self, pixel: float) -> Image.Image:
        """In RGB, with pixels of about this size. They fill the page exactly."""
        pixel = max(pixel, math.sqrt(self.box.width * self.box.height / _MOST_PIXELS))
        width, height = (max(1, round(side / pixel)) for side in self.box[2:])
        raw = pypdfium2.raw
        with closing(pypdfium2.PdfBitmap.new_native(width, height, raw.FPDFBitmap_BGRx)) as bitmap:
            bitmap.fill_rect((255, 255, 255, 255), 0, 0, width, height)
            raw.FPDF_RenderPageBitmap(bitmap, self.raw, 0, 0, width, height, 0, raw.FPDF_PRINTING)
            image: Image.Image = bitmap.to_pil().convert("RGB")
        return image

    def imported(self, shown: Box) -> ImportedPage:
        """The page as a picture, of which nothing outside `shown` will be seen."""
        source, (width, height) = self._source, self.box[2:]
        to_unit = compose(self.matrix, (1 / width, 0, 0, -1 / height, 0, 1))
        is_most = shown.width * shown.height > _MOST_OF_A_PAGE * width * height
        window = None if is_most else moved_box(shown, self._to_own)
        return ImportedPage(
            *(source.path, f"{source.digest} {self.number} {window}", 1, 1, False, False),
            data=source.data,
            index=self.number - 1,
            pages=source.pages,
            box=self._box,
            to_unit=to_unit,
            window=window,
        )


class Source:
    """An open PDF of cards.

    `data` is the file as PDFium saves it: mended, unencrypted, and with its annotations drawn in.
    """

    def __init__(self, path: Path, data: bytes, digest: str, document: Any) -> None:
        self.path, self.data, self.digest, self._document = path, data, digest, document
        self.pages = len(document)

    @property
    def flip(self) -> str | None:
        """The edge that the file asks to be printed double-sided on."""
        raw = pypdfium2.raw
        edges = {raw.DuplexFlipLongEdge: "long", raw.DuplexFlipShortEdge: "short"}
        return edges.get(raw.FPDF_VIEWERREF_GetDuplex(self._document))

    @contextmanager
    def page(self, number: int) -> Iterator[SourcePage]:
        with closing(self._document[number - 1]) as page:
            yield SourcePage(self, number - 1, page)


@contextmanager
def open_source(path: Path, findings: list[Finding]) -> Iterator[Source]:
    original = read_bytes(path)
    try:
        with PDFIUM, closing(pypdfium2.PdfDocument(original)) as document:
            data = _plain_copy(document, path, findings)
        with PDFIUM, closing(pypdfium2.PdfDocument(data)) as document:
            yield Source(path, data, hashlib.sha256(original).hexdigest(), document)
    except pypdfium2.PdfiumError:
        message = f"{path.name} is damaged, is locked with a password, or is not a PDF"
        raise GameError(
            UNREADABLE_PDF.at(path, message, "open it in a viewer, and print it to a new PDF")
        ) from None


def _plain_copy(document: Any, path: Path, findings: list[Finding]) -> bytes:
    raw = pypdfium2.raw
    limits.IMPOSED_PAGES.enforce(len(document), path)
    if not raw.FPDF_GetDocUserPermissions(document) & _MAY_PRINT:
        raise GameError(UNREADABLE_PDF.at(path, f"{path.name} forbids printing", "ask its maker for a copy"))
    if not raw.FPDF_DocumentHasValidCrossReferenceTable(document):
        hint = "look at every card before you print, or download it again"
        findings.append(REPAIRED_PDF.at(path, f"{path.name} is damaged, and had to be pieced together", hint))
    for index in range(len(document)):
        with closing(document[index]) as page:
            if raw.FPDFPage_GetAnnotCount(page):
                raw.FPDFPage_Flatten(page, raw.FLAT_PRINT)
    file = io.BytesIO()
    document.save(file, flags=raw.FPDF_REMOVE_SECURITY)
    # PDFium ignores a page's own unit of length, which would make every card the wrong size.
    if _OWN_UNIT.search(data := file.getvalue()):
        message = f"{path.name} has its own unit of length"
        raise GameError(UNREADABLE_PDF.at(path, message, "print it to a new PDF, at actual size"))
    return data
