"""The kit's PDFs for one version of a game, each made only when the page asks for it."""

import io
import threading
from dataclasses import replace
from functools import cached_property

from pnpress.changes.manifest import document_record
from pnpress.core.findings import CannotRunError, Finding, GameError, PnpressError, has_errors
from pnpress.core.plurals import counted
from pnpress.core.progress import Progress
from pnpress.documents.options import MadeDocument, PdfFile, lists_kit
from pnpress.game.model import Game
from pnpress.game.spec.documents import BOOKLET_ENDING
from pnpress.kit.card_files import CardFile, draw_cards, plan_card_files, write_card_file
from pnpress.kit.document_files import document_options
from pnpress.kit.file_names import document_file
from pnpress.kit.options import BuildOptions
from pnpress.layout.pieces import Drawing
from pnpress.preview.live.description import Json, describe_findings
from pnpress.preview.live.pictures import page_png, page_sizes
from pnpress.render.pdf import Page, write_pdf
from pnpress.render.sheet_pages import sheet_pages
from pnpress.scene.looks import digest
from pnpress.sheets.plan import offset_warnings
from pnpress.text.typefaces import Typefaces

_WEASYPRINT = threading.RLock()
MadeDocuments = dict[str, tuple[object, MadeDocument]]
"""Each document as last made, with what it was made from. It passes from version to version."""


class Pdfs:
    """Makes the PDFs of one version of a game, on request. An unknown file or page is a `LookupError`."""

    def __init__(self, game: Game, options: BuildOptions, made: MadeDocuments, pause: Progress) -> None:
        """`pause` is called between steps of slow work, and may hold it up."""
        self.game, self.options, self._made, self.pause = game, options, made, pause
        self._drawing: Drawing | None = None
        self._drawing_lock = threading.Lock()
        self._documents = {
            document_file(name + ending): name
            for name, spec in game.spec.documents.items()
            for ending in ("", *[BOOKLET_ENDING] * spec.booklet)
        }
        self._pages: dict[str, list[Page]] = {}

    def drawing(self) -> Drawing:
        """Every card, drawn afresh: no PDF is made from the preview's quick redraw of a few."""
        with self._drawing_lock:
            self._drawing = self._drawing or draw_cards(self.game, self.options, self.pause)
            return self._drawing

    @property
    def _card_errors(self) -> list[Finding]:
        return [finding for finding in self.drawing().findings if finding.severity == "error"]

    @cached_property
    def _planned(self) -> tuple[dict[str, CardFile], tuple[Finding, ...]]:
        try:
            files = plan_card_files(self.game, self.drawing().pieces, self.options.setup)
        except GameError as error:
            return {}, error.findings
        return {file.listing.name: file for file in files}, ()

    @cached_property
    def _looks(self) -> dict[str, str | None]:
        return {name: document_record(self.game, name).look for name in self.game.spec.documents}

    @property
    def known_looks(self) -> dict[str, str]:
        """A hash of each document that can be made, as it was when first asked for."""
        return {name: look for name, look in self._looks.items() if look}

    def findings(self) -> list[Finding]:
        """What stops the sheets being planned, or a document's text being filled in."""
        self.pause("Planning sheets", 0, 0)
        files, faults = self._planned
        self.pause("Planning sheets", 0, 0)
        findings = [*faults, *offset_warnings((file.plan for file in files.values()), self.options.setup)]
        for name in (name for name, look in self._looks.items() if look is None):
            try:
                self._document(name)
            except PnpressError as error:
                findings += error.findings
        return findings

    def page_findings(self) -> list[Finding]:
        """The faults that show only once the documents are set in pages."""
        findings: list[Finding] = []
        for name in (name for name, look in self._looks.items() if look is not None):
            self.pause("Setting documents", 0, 0)
            try:
                findings += self._document(name).findings
            except PnpressError as error:
                findings += error.findings
        return findings

    def listing(self) -> list[Json]:
        """`stamp` changes when the file does."""
        files: list[Json] = [
            {
                "name": name,
                "kind": "sheets",
                "title": f"{file.listing.contents} on {counted(file.listing.sheets, 'sheet')}",
                "stamp": digest("".join(self._sheet_stamps(file))),
                "blocked": bool(self._card_errors),
            }
            for name, file in self._planned[0].items()
        ]
        everything = repr(([file["title"] for file in files], self._looks))
        return files + [
            {
                "name": file,
                "kind": "document",
                "title": (self.game.spec.documents[name].title or name)
                + ("" if file == document_file(name) else ", to print and fold"),
                "stamp": self._looks[name]
                and digest(
                    repr((everything if lists_kit(self.game, name) else self._looks[name], self.options))
                ),
                "blocked": self._looks[name] is None,
            }
            for file, name in self._documents.items()
        ]

    def outline(self, file: str) -> Json:
        """Each page's size in points, and a stamp that changes when the page does."""
        if file not in self._documents:
            card_file = self._planned[0][file]
            plan = card_file.plan
            pages = [(plan.width, plan.height, stamp) for stamp in self._sheet_stamps(card_file)]
            return {"pages": pages, "duplex": bool(plan.flip), "findings": []}
        made, pdf = self._pdf(file)
        stamp = digest(pdf.data.decode("latin-1"))
        return {
            "pages": [(*size, stamp) for size in page_sizes(pdf.data)],
            "duplex": pdf.listing.double_sided,
            "findings": describe_findings(self.game, made.findings),
        }

    def page(self, file: str, number: int) -> bytes:
        """A PNG. Pages count from 0."""
        if file in self._documents:
            data = self._pdf(file)[1].data
            return page_png(data, range(len(page_sizes(data)))[number])
        if file not in self._pages:
            plan = self._planned[0][file].plan
            self._pages[file] = list(sheet_pages(plan, Typefaces(self.game), self.game.title))
        out = io.BytesIO()
        write_pdf([self._pages[file][number]], out, title=file)
        return page_png(out.getvalue(), 0)

    def download(self, file: str) -> bytes:
        """Refuses, as `build` does, a file that has errors in it."""
        if file in self._documents:
            made, pdf = self._pdf(file)
            if has_errors(made.findings):
                raise GameError(*made.findings)
            return pdf.data
        card_file, out = self._planned[0][file], io.BytesIO()
        if self._card_errors:
            raise GameError(*self._card_errors)
        write_card_file(self.game, card_file, out)
        return out.getvalue()

    def _sheet_stamps(self, file: CardFile) -> list[str]:
        plan, stamps = file.plan, []
        for sheet in plan.sheets:
            looks = [
                (piece.deck.title, piece.front.look, piece.back and piece.back.look) for piece in sheet.pieces
            ]
            stamps += [digest(repr((self.game.title, len(plan.sheets), looks, self.options)))] * (
                2 if plan.flip else 1
            )
        return stamps

    def _pdf(self, file: str) -> tuple[MadeDocument, PdfFile]:
        """A booklet has two files: one to read, and one to fold."""
        made = self._document(self._documents[file])
        return made, {pdf.listing.name: pdf for pdf in made.pdfs}[file]

    def _document(self, name: str) -> MadeDocument:
        from pnpress.documents.maker import make_document
        from pnpress.documents.pango import MISSING_PANGO, missing_pango

        game, options = self.game, document_options(self.options)
        with _WEASYPRINT:
            if self._looks[name] is not None and (install := missing_pango()):
                raise CannotRunError(
                    MISSING_PANGO.at(None, "documents need Pango, which is missing", install)
                )
            if lists_kit(game, name):
                made = [self._document(other) for other in self._looks if not lists_kit(game, other)]
                others = [pdf.listing for document in made for pdf in document.pdfs]
                cards = [file.listing for file in self._planned[0].values()]
                options = replace(options, files=(*cards, *others))
            source = (self._looks[name], options)
            if name not in self._made or self._made[name][0] != source:
                self._made[name] = source, make_document(game, name, options)
            return self._made[name][1]
