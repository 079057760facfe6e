"""A source document (text, Markdown, or a PDF's text layer), read into tokens that know their lines."""

import codecs
import hashlib
import re
from bisect import bisect_right
from collections import Counter
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from pnpress.checks.rulebooks.tokens import Token, tokenise
from pnpress.core import limits
from pnpress.core.findings import GameError, Place, Rule
from pnpress.core.folder import read_bytes

UNREADABLE_SOURCE = Rule(
    "unreadable-source",
    "error",
    "A source document must be text, Markdown, or a PDF with a text layer. A scan needs OCR first, and a "
    "word processor's file needs saving as PDF or text.",
)
# PDFium's marks for a hyphen that ends a line, whose line break it leaves out.
_PDF_HYPHEN = re.compile("[\x02\ufffe](?:\r?\n)?")
_PAGE_NUMBER = re.compile(r"[\s–-]*(?:page )?([0-9]{1,4})(?:(?: of | ?/ ?)[0-9]+)?[\s–-]*", re.IGNORECASE)


@dataclass(frozen=True)
class Document:
    path: Path
    text: str
    sha256: str
    size: int
    page_starts: tuple[int, ...] = ()
    """For a PDF, the line of `text` that each page starts on."""

    @cached_property
    def tokens(self) -> list[Token]:
        return tokenise(self.text)

    @cached_property
    def index(self) -> dict[str, list[int]]:
        """Where each token occurs, so that a locator is tried only where it could match."""
        places: dict[str, list[int]] = {}
        for at, token in enumerate(self.tokens):
            places.setdefault(token.text, []).append(at)
        return places

    def written(self, start: int, end: int) -> str:
        """`tokens[start:end]` as the document spells them, on one line and without emphasis."""
        text = self.text[self.tokens[start].start : self.tokens[end - 1].end]
        return " ".join(re.sub(r"[*_`|]", "", text).split())

    def page_and_line(self, token: Token) -> tuple[int | None, int]:
        if not self.page_starts:
            return None, token.line
        page = bisect_right(self.page_starts, token.line)
        return page, token.line - self.page_starts[page - 1] + 1


def source_place(path: Path, page: int | None, line: int) -> Place:
    return Place(path, line, sheet=f"page {page}" if page else None)


def read_document(path: Path, place: Place | None = None) -> Document:
    data = read_bytes(path, place)
    is_pdf = data.lstrip().startswith(b"%PDF-") or path.suffix.lower() == ".pdf"
    pages = _without_page_numbers(_pdf_pages(data, path)) if is_pdf else [_decode(data, path)]
    text = "\n".join(pages)
    limits.DOCUMENT_LENGTH.enforce(len(text), path)
    if not text.strip():
        hint = "if it is a scan, run it through OCR first" if is_pdf else "point `file:` at the rulebook"
        raise GameError(UNREADABLE_SOURCE.at(path, f"{path.name} has no text in it", hint))
    starts = [1]
    for page in pages[:-1]:
        starts.append(starts[-1] + page.count("\n") + 1)
    return Document(path, text, hashlib.sha256(data).hexdigest(), len(data), tuple(starts) if is_pdf else ())


def _decode(data: bytes, path: Path) -> str:
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return data.decode("utf-16", errors="replace")
    if b"\0" in data or data.startswith(b"{\\rtf"):
        message = f"{path.name} is not text, Markdown or PDF"
        raise GameError(UNREADABLE_SOURCE.at(path, message, "save it as PDF or as plain text"))
    try:
        return data.decode("utf-8-sig")
    except UnicodeDecodeError:
        return data.decode("cp1252", errors="replace")


def _without_page_numbers(pages: list[str]) -> list[str]:
    """Blanks the first or last lines that count up with the pages, or a locator would read them."""
    lines = [page.split("\n") for page in pages]
    offsets = {
        (page, edge): int(number[1]) - page
        for page in range(len(pages))
        for edge in {0, len(lines[page]) - 1}
        if (number := _PAGE_NUMBER.fullmatch(lines[page][edge]))
    }
    pages_with = Counter(offset for _, offset in {(page, offset) for (page, _), offset in offsets.items()})
    for (page, edge), offset in offsets.items():
        if pages_with[offset] >= max(2, len(pages) / 2):
            lines[page][edge] = ""
    return ["\n".join(page) for page in lines]


def _pdf_pages(data: bytes, path: Path) -> list[str]:
    import pypdfium2

    pages, length = [], 0
    try:
        with pypdfium2.PdfDocument(data) as pdf:
            for page in pdf:
                text = _PDF_HYPHEN.sub("-\n", page.get_textpage().get_text_range())
                pages.append(text.replace("\r\n", "\n").replace("\r", "\n"))
                length += len(text)
                limits.DOCUMENT_LENGTH.enforce(length, path)
                page.close()
    except pypdfium2.PdfiumError:
        message = f"{path.name} is damaged, or needs a password"
        raise GameError(UNREADABLE_SOURCE.at(path, message, "export the PDF again, unprotected")) from None
    return pages
