"""Pages of items, written as a PDF. The same pages always give the same bytes."""

import os
from collections.abc import Callable, Iterable
from functools import partial
from typing import BinaryIO, Literal, NamedTuple

import pydyf

from pnpress.core.progress import Progress, silent
from pnpress.render.pdf_colours import RGB, ColourModel
from pnpress.render.pdf_content import ContentWriter, numbers
from pnpress.render.pdf_fonts import add_stream
from pnpress.render.pdf_resources import Resource, resource_dictionary
from pnpress.scene.model import Box, Item

PRINT_DPI = 400
"""Pictures are scaled down to this: a home printer resolves no more in a photograph."""


class Page(NamedTuple):
    """One page of a PDF: its size, and the items on it.

    With a `trim`, the rest of the page is declared as bleed.
    """

    width: float
    height: float
    items: Iterable[Item]
    trim: Box | None = None


def pdf_text(text: str) -> bytes:
    """Any text as a PDF string."""
    return b"<feff" + text.encode("utf-16-be", "replace").hex().encode() + b">"


def write_pdf(
    pages: Iterable[Page],
    out: BinaryIO,
    *,
    title: str,
    language: str = "en",
    duplex: Literal["long", "short"] | None = None,
    print_hints: bool = True,
    colours: ColourModel = RGB,
    image_dpi: float = PRINT_DPI,
    lossless: bool = False,
    version: str = "1.7",
    finish: Callable[[pydyf.PDF], None] | None = None,
    progress: Progress = silent,
) -> None:
    """`finish` may add to the document before it is written. `lossless` makes no PNG into a JPEG."""
    pdf = pydyf.PDF()
    writer = ContentWriter(pdf, colours)
    for page in pages:
        used: set[Resource] = set()
        content = f"1 0 0 -1 0 {numbers([page.height])} cm\n{writer.write(page.items, used)}".encode()
        media = f"[0 0 {numbers((page.width, page.height))}]"
        keys = {"Type": "/Page", "Parent": pdf.pages.reference, "MediaBox": media}
        if trim := page.trim:
            corners = (trim.x, page.height - trim.bottom, trim.right, page.height - trim.y)
            keys |= {"TrimBox": f"[{numbers(corners)}]", "BleedBox": media}
        keys |= {"Contents": add_stream(pdf, content), "Resources": resource_dictionary(used)}
        pdf.add_page(pydyf.Dictionary(keys))
    embed_used(writer, pdf, colours, image_dpi, progress, lossless)
    pdf.info.update(Title=pdf_text(title), Producer=pdf_text("pnpress"))
    pdf.catalog["Lang"] = pdf_text(language)
    if print_hints:
        sides = f"DuplexFlip{duplex.title()}Edge" if duplex else "Simplex"
        pdf.catalog["ViewerPreferences"] = f"<</DisplayDocTitle true/PrintScaling/None/Duplex/{sides}>>"
    if finish:
        finish(pdf)
    # pydyf's identifier joins every object in memory, so only the formats that demand one get it.
    pdf.write(out, version, identifier=finish is not None)


def embed_used(
    writer: ContentWriter,
    pdf: pydyf.PDF,
    colours: ColourModel = RGB,
    image_dpi: float = PRINT_DPI,
    progress: Progress = silent,
    lossless: bool = False,
) -> None:
    """Stores the fonts and pictures that the writer has drawn with. Call it once, after the last item."""
    for font, _ in writer.text.fonts.values():
        font.embed()
    if writer.images:
        _embed_images(writer, pdf, colours, image_dpi, lossless, progress)


def _embed_images(
    writer: ContentWriter,
    pdf: pydyf.PDF,
    colours: ColourModel,
    dpi: float,
    lossless: bool,
    progress: Progress,
) -> None:
    from concurrent.futures import ThreadPoolExecutor

    from pnpress.art.imported_pages import ImportedPage, embed_pages

    used = writer.images.values()
    if imported := [(each.bitmap, each.stream) for each in used if isinstance(each.bitmap, ImportedPage)]:
        embed_pages(pdf, imported)
    images = [each for each in used if not isinstance(each.bitmap, ImportedPage)]
    # Pillow lets go of the interpreter while it works. More threads than this only add memory.
    pool = ThreadPoolExecutor(min(4, os.cpu_count() or 1))
    try:
        # The caller may hold PDFium's lock, so a picture that needs it is never left to another thread.
        jobs = [
            job if image.bitmap.uses_pdfium else pool.submit(job).result
            for image in images
            for job in [partial(image.prepare, colours, dpi, lossless)]
        ]
        for done, image in enumerate(images, 1):
            image.embed(jobs.pop(0)(), pdf, colours)
            progress("Preparing pictures", done, len(images))
    finally:
        pool.shutdown(cancel_futures=True)
