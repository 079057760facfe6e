"""Builds a kit: draws the cards while other processes make the documents, then publishes every file."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from pnpress.art.icons import credits_owed
from pnpress.changes.manifest import Manifest, make_manifest, manifest_bytes, read_manifest
from pnpress.changes.marks import check_mark_name, marks, save_mark
from pnpress.changes.printed import as_printed, less_documents
from pnpress.checks.warnings import build_warnings
from pnpress.core.findings import Finding, GameError, Rule, has_errors
from pnpress.core.pdfium_lock import PDFIUM
from pnpress.core.progress import Progress, silent
from pnpress.documents.options import KitFile, has_guide
from pnpress.game.loader import load_game
from pnpress.game.model import Game
from pnpress.kit.card_files import draw_cards, plan_card_files, stage_cut_files, write_card_file
from pnpress.kit.document_files import DocumentJobs, Documents, making_documents
from pnpress.kit.file_names import CHANGES, CREDITS, MANIFEST, PARTIAL, document_file, kit_folder
from pnpress.kit.inputs import game_inputs
from pnpress.kit.option_checks import check_options
from pnpress.kit.options import BuildOptions, BuildResult
from pnpress.kit.publish import Stage, publishing
from pnpress.kit.selection import Selection, select
from pnpress.render.batches.drawing import batch_count
from pnpress.scene.model import Piece
from pnpress.sheets.plan import offset_warnings

if TYPE_CHECKING:
    from pnpress.changes.reprint import Reprint
    from pnpress.kit.boxes.maker import MadeBoxes

NOTHING_TO_PRINT = Rule(
    "nothing-to-print", "error", "The game has no documents, and no card with a count above 0."
)


def build_kit(
    game: Game,
    options: BuildOptions,
    progress: Progress = silent,
    *,
    load: Callable[[Path], Game] = load_game,
) -> BuildResult:
    """Raises GameError with every finding, or CannotRunError, and then the earlier kit is as it was.

    `load` reads the version of the game that a git ref gives, in the way that `game` was read.
    """
    asked = select(game, options.decks, options.only)
    check_options(game, options, asked)
    if options.mark is not None:
        check_mark_name(options.mark)
    build = _Build(game, options, progress, asked, list(game.findings))
    try:
        return build.everything_asked() if options.since is None else build.changes(options.since, load)
    except GameError as error:
        raise GameError(*dict.fromkeys([*build.findings, *error.findings])) from None


@dataclass
class _Build:
    game: Game
    options: BuildOptions
    progress: Progress
    asked: Selection
    findings: list[Finding]
    pieces: Sequence[Piece] = ()
    reprint: Reprint | None = None
    marked: Manifest | None = None
    """The mark that a build of part of the kit adds to."""
    looks: dict[str, str] = field(default_factory=dict)
    """The hash of each document made so far, so that the manifest need not compose it again."""

    @cached_property
    def root(self) -> Path:
        return kit_folder(self.game, self.options.output)

    @cached_property
    def prefix(self) -> str:
        return f"{PARTIAL}/" if self.options.partial else ""

    @cached_property
    def in_batches(self) -> bool:
        """A box and a page of changes look into the faces, which batches do not keep."""
        box = self.game.spec.box
        return batch_count(self.game) > 1 and self.options.since is None and not (box and box.in_kit)

    @cached_property
    def manifest(self) -> Manifest:
        return self._manifest_of(self.pieces, self.options)

    def everything_asked(self) -> BuildResult:
        mark = self.options.mark
        if mark and self.asked.copies is not None and (path := marks(self.game, self.root).get(mark)):
            self.marked = read_manifest(path)
        # Documents are the slow part, so they start first.
        with making_documents(self.game, self.asked.documents, self.options) as jobs:
            self._draw()
            if not self.pieces and not self.asked.documents and not has_errors(self.findings):
                hint = "add a row to the spreadsheet, or raise a count"
                raise GameError(NOTHING_TO_PRINT.at(self.game.file, "there is nothing to print", hint))
            return self._publish(self.asked, jobs)

    def changes(self, since: str, load: Callable[[Path], Game]) -> BuildResult:
        from pnpress.changes.earlier import find_earlier
        from pnpress.changes.reprint import plan_reprint

        self._draw()
        self._stop_on_errors()
        options = self.options
        earlier = find_earlier(
            self.game, since, self.root, load, low_ink=options.low_ink, draft=options.draft
        )
        self.findings += earlier.findings
        now = self._drawn_like(earlier.manifest)
        after = self._as_printed(now, earlier.manifest, backs=options.setup.sides != "fronts")
        self.reprint = plan_reprint(earlier, after, now)
        if not self.reprint.changes.needs_work:
            return self._finish([], Documents())
        selection = Selection(self.reprint.copies, self.reprint.documents)
        with making_documents(self.game, selection.documents, self.options) as jobs:
            return self._publish(selection, jobs)

    def _draw(self) -> None:
        drawing = draw_cards(self.game, self.options, self.progress, sheets_only=self.in_batches)
        self.pieces = drawing.pieces
        self.findings += filter(self.asked.concerns, drawing.findings)
        self.findings += build_warnings(self.game)

    def _publish(self, selection: Selection, jobs: DocumentJobs) -> BuildResult:
        game, options = self.game, self.options
        jobs.cards_drawn(() if options.draft or self.in_batches or has_errors(self.findings) else self.pieces)
        card_files = whole_kit = plan_card_files(game, self.pieces, options.setup, selection)
        if jobs.guides and selection.copies is not None:
            whole_kit = plan_card_files(game, self.pieces, options.setup)
        self.findings += offset_warnings((file.plan for file in card_files), options.setup)
        in_guide = [file.listing for file in whole_kit]
        if boxes := self._boxes(wanted=bool(jobs.guides or self.reprint) or not options.partial):
            in_guide.append(boxes.listing)
        if has_errors(self.findings) and not options.draft:
            # One run shows every fault.
            raise GameError(*jobs.collect(in_guide, self.progress).findings)
        inputs = [*game_inputs(game), *filter(None, [options.results])]
        with publishing(self.root, "partial" if options.partial else "build", inputs=inputs) as stage:
            for file in card_files:
                with stage.open(self.prefix + file.listing.name) as out:
                    write_card_file(game, file, out, self.progress, lossless=options.lossless)
            cuts = tuple(cut for file in card_files for cut in stage_cut_files(stage, file, self.prefix))
            documents = jobs.collect(in_guide, self.progress)
            files = [file.listing for file in card_files] + self._stage_documents(stage, documents)
            if boxes and (not options.partial or (self.reprint and boxes.outgrow(self.reprint))):
                stage.write(self.prefix + boxes.listing.name, boxes.pdf)
                files.append(boxes.listing)
            if not has_guide(game) and (
                owed := credits_owed((), (c for file in files for c in file.credits))
            ):
                stage.write(self.prefix + CREDITS, "".join(f"{line}\n" for line in owed).encode())
            if self.reprint:
                files.append(self._stage_changes(stage, self.reprint))
            manifest = (
                self._printed_so_far(documents)
                if self.reprint
                else less_documents(self.manifest, documents.missing)
            )
            stage.write(self.prefix + MANIFEST, manifest_bytes(manifest, [file.name for file in files]))
            removed = stage.commit(prune=not options.partial and not documents.missing)
        self.findings += stage.findings
        return replace(self._finish(files, documents), removed=removed, cut_files=cuts)

    def _boxes(self, *, wanted: bool) -> MadeBoxes | None:
        box = self.game.spec.box
        if not (wanted and box and box.in_kit) or has_errors(self.findings):
            return None
        from pnpress.kit.boxes.maker import kit_boxes

        return kit_boxes(self.game, self.options, self.pieces, self.progress, self.findings)

    def _stage_documents(self, stage: Stage, documents: Documents) -> list[KitFile]:
        self.findings += documents.findings
        self._stop_on_errors()
        for made in documents.made:
            for pdf in made.pdfs:
                stage.write(self.prefix + pdf.listing.name, pdf.data)
            self.looks[made.name] = made.look
        if documents.missing:
            from pnpress.documents.pango import MISSING_PANGO

            names = ", ".join(map(document_file, documents.missing))
            message = f"these were not built, since they need Pango, which is not installed: {names}"
            self.findings.append(MISSING_PANGO.at(None, message, documents.install))
        return [pdf.listing for made in documents.made for pdf in made.pdfs]

    def _stage_changes(self, stage: Stage, reprint: Reprint) -> KitFile:
        import pypdfium2

        from pnpress.changes.report_pdf import changes_pdf

        paper, margin = self.options.setup.paper, self.options.setup.margin
        pdf = changes_pdf(reprint, self.game, self.pieces, (paper.width, paper.height), margin)
        stage.write(self.prefix + CHANGES, pdf)
        with PDFIUM, pypdfium2.PdfDocument(pdf) as document:
            return KitFile(CHANGES, "what changed", len(document))

    def _manifest_of(self, pieces: Sequence[Piece], how: BuildOptions) -> Manifest:
        return make_manifest(self.game, pieces, low_ink=how.low_ink, draft=how.draft, looks=self.looks)

    def _drawn_like(self, other: Manifest | None) -> Manifest:
        """The game's manifest, with hashes that can be compared with the other's."""
        how = replace(self.options, low_ink=other.low_ink, draft=other.draft) if other else self.options
        if how == self.options:
            return self.manifest
        return self._manifest_of(draw_cards(self.game, how, self.progress, sheets_only=True).pieces, how)

    def _as_printed(self, now: Manifest, earlier: Manifest | None, *, backs: bool = True) -> Manifest:
        cards = self.asked.copies
        documents = None if cards is None else self.asked.documents
        return as_printed(now, earlier, cards=cards, documents=documents, backs=backs)

    def _printed_so_far(self, documents: Documents) -> Manifest:
        """The manifest of what has been printed, counting this build. The next reprint starts from it."""
        if self.reprint:
            return less_documents(self.reprint.after, documents.unmade, self.reprint.since.manifest)
        after = self._as_printed(self._drawn_like(self.marked), self.marked)
        return less_documents(after, documents.unmade, self.marked)

    def _finish(self, files: list[KitFile], documents: Documents) -> BuildResult:
        folder, mark = self.root / self.prefix, self.options.mark
        beside = {path.name for path in folder.glob("*.pdf")} if self.options.partial else set()
        return BuildResult(
            folder,
            tuple(files),
            tuple(dict.fromkeys(self.findings)),
            missing=tuple(map(document_file, documents.missing)),
            leftovers=tuple(sorted(beside - {file.name for file in files})),
            mark=save_mark(self.game, self.root, mark, self._printed_so_far(documents)) if mark else None,
            changes=self.reprint.summary if self.reprint else None,
        )

    def _stop_on_errors(self) -> None:
        if has_errors(self.findings) and not self.options.draft:
            raise GameError(*self.findings)
