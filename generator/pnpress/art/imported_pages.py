"""Pages of another PDF, placed like pictures but stored as they are, with their vectors and fonts."""

import io
import zlib
from collections.abc import Callable
from contextlib import closing
from dataclasses import dataclass, field
from functools import partial
from typing import Any

import pydyf

from pnpress.art.bitmaps import BAD_IMAGE, Bitmap
from pnpress.core.findings import GameError
from pnpress.core.pdfium_lock import PDFIUM
from pnpress.scene.model import Box, Matrix


@dataclass(frozen=True, slots=True, kw_only=True)
class ImportedPage(Bitmap):
    """Page `index` of the unencrypted PDF in `data`, which has `pages` of them. It has no pixels."""

    data: bytes = field(compare=False, repr=False)
    index: int
    pages: int
    box: tuple[float, float, float, float]
    """Left, bottom, right and top, in the page's own coordinates."""
    to_unit: Matrix
    """From those coordinates to the unit square that a picture fills."""
    window: Box | None = None
    """The only part that is shown, in those coordinates too. What lies wholly outside it is not stored."""


def embed_pages(pdf: pydyf.PDF, pages: list[tuple[ImportedPage, pydyf.Stream]]) -> None:
    """Makes each stream a form that draws its page. All the pages come from one file."""
    import logging

    import pypdf

    logging.getLogger("pypdf").setLevel(logging.CRITICAL)
    first = pages[0][0]
    try:
        reader = pypdf.PdfReader(io.BytesIO(first.data))
        if len(reader.pages) != first.pages:
            raise ValueError("two readers disagree on its pages")
        copier = _Copier(pdf)
        by_index: dict[int, list[tuple[ImportedPage, pydyf.Stream]]] = {}
        for page, stream in pages:
            by_index.setdefault(page.index, []).append((page, stream))
        for index, uses in by_index.items():
            _fill_forms(uses, reader.pages[index], copier)
        # Without this, layers that the file hides would print.
        if "/OCProperties" in reader.root_object:
            pdf.catalog["OCProperties"] = copier.written(reader.root_object.raw_get("/OCProperties"))
        copier.finish()
    except MemoryError:
        raise
    except Exception:  # pypdf meets damage with errors of every kind.
        message = f"{first.path.name} is damaged, so its pages cannot be copied"
        raise GameError(
            BAD_IMAGE.at(first.path, message, "open it in a viewer and print it to a new PDF")
        ) from None


def _fill_forms(uses: list[tuple[ImportedPage, pydyf.Stream]], source: Any, copier: "_Copier") -> None:
    """A form for each window on one page. Where the page cannot be taken apart, they all draw one copy."""
    contents, page = source.get_contents(), uses[0][0]
    whole = b"" if contents is None else contents.get_data()
    form = {
        "Type": "/XObject",
        "Subtype": "/Form",
        "Filter": "/FlateDecode",
        "BBox": f"[{' '.join(f'{value:z.4f}' for value in page.box)}]",
    }
    own = {
        key: copier.shared(source.raw_get(f"/{key}")) for key in ("Resources", "Group") if f"/{key}" in source
    }
    own.setdefault("Resources", b"<<>>")
    within = _cutter(whole, source) if any(each.window for each, _ in uses) else None
    if not within and len(uses) > 1:
        copy = copier.added(pydyf.Stream([zlib.compress(whole)], form | own))
        whole, own = b"/Page Do", {"Resources": b"<</XObject <</Page %b>>>>" % copy}
    for each, stream in uses:
        stream.stream = [zlib.compress(within(each.window) if within and each.window else whole)]
        stream.extra = form | own | {"Matrix": f"[{' '.join(f'{value:z.12f}' for value in each.to_unit)}]"}


def _cutter(whole: bytes, source: Any) -> Callable[[Box], bytes] | None:
    """What gives the page's content inside a window. PDFium measures the parts, on a copy of the page."""
    import pypdf
    import pypdfium2

    from pnpress.art.page_parts import PageContent, part_bounds

    try:
        content = PageContent(whole)
    except ValueError:
        return None
    writer, numbered = pypdf.PdfWriter(), pypdf.generic.ContentStream(None, None)
    numbered.set_data(content.numbered())
    writer.add_page(source, excluded_keys=("/Annots", "/Contents", "/PieceInfo")).replace_contents(numbered)
    writer.write(file := io.BytesIO())
    with PDFIUM, closing(pypdfium2.PdfDocument(file.getvalue())) as document, closing(document[0]) as page:
        return partial(content.within, places=part_bounds(page))


class _Raw(pydyf.Object):  # type: ignore[misc]
    body = b"null"

    @property
    def data(self) -> bytes:
        return self.body


class _Copier:
    """Copies objects and all that they refer to, each once, under new numbers."""

    def __init__(self, pdf: pydyf.PDF) -> None:
        from pypdf import generic

        self._pdf, self._kinds = pdf, generic
        self._copies: dict[int, _Raw] = {}
        self._waiting: list[Any] = []

    def added(self, item: pydyf.Object) -> bytes:
        self._pdf.add_object(item)
        return bytes(item.reference)

    def shared(self, value: Any) -> bytes:
        """A reference to the value, so that many forms can use one copy."""
        if isinstance(value, self._kinds.IndirectObject):
            return self.written(value)
        item = _Raw()
        item.body = self.written(value)
        return self.added(item)

    def written(self, value: Any) -> bytes:
        if isinstance(value, self._kinds.IndirectObject):
            if value.idnum not in self._copies:
                self._copies[value.idnum] = _Raw()
                self._pdf.add_object(self._copies[value.idnum])
                self._waiting.append(value)
            return bytes(self._copies[value.idnum].reference)
        if isinstance(value, self._kinds.StreamObject):
            # Still encoded as it was, so a picture loses nothing. F would name a file outside the PDF.
            keys = {key: each for key, each in value.items() if key not in ("/Length", "/F")}
            head = self.written(keys)[:-2] + b"/Length %d>>" % len(value._data)
            return b"\n".join((head, b"stream", value._data, b"endstream"))
        if isinstance(value, dict):
            if value.get("/Type") in ("/Page", "/Pages", "/Catalog"):
                return b"null"
            pairs = ((key, each) for key, each in value.items() if key not in ("/PieceInfo", "/Metadata"))
            return b"<<" + b" ".join(self.written(part) for pair in pairs for part in pair) + b">>"
        if isinstance(value, list):
            return b"[" + b" ".join(map(self.written, value)) + b"]"
        out = io.BytesIO()
        (self._kinds.NullObject() if value is None else value).write_to_stream(out)
        return out.getvalue()

    def finish(self) -> None:
        while self._waiting:
            reference = self._waiting.pop()
            self._copies[reference.idnum].body = self.written(reference.get_object())
