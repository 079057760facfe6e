"""A game's checks, together with the faults that would stop its build. Nothing is written."""

from collections.abc import Iterable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

from pnpress.checks.result import CheckResult
from pnpress.checks.runner import check_game
from pnpress.core.cache import cached
from pnpress.core.findings import CannotRunError, Finding, GameError, has_errors
from pnpress.core.progress import Progress, silent
from pnpress.game.editions import original_of
from pnpress.game.editions.checking import with_editions
from pnpress.game.model import Game
from pnpress.kit.builder import NOTHING_TO_PRINT
from pnpress.kit.card_files import draw_cards, plan_card_files
from pnpress.kit.document_files import document_options, making_documents
from pnpress.kit.options import BuildOptions
from pnpress.render.batches.drawing import process_count
from pnpress.render.batches.written import WrittenFace
from pnpress.scene.model import Item, Picture, Piece
from pnpress.sheets.setup import SheetSetup

if TYPE_CHECKING:
    from pnpress.art.bitmaps import Bitmap
    from pnpress.documents.options import KitFile

_DECODING_THREADS = 4


def check_kit(
    game: Game,
    *,
    sources: Path | None = None,
    update_lock: bool = False,
    setup: SheetSetup | None = None,
    typeset: bool = False,
    progress: Progress = silent,
) -> CheckResult:
    """Faults are findings, not exceptions. Only `typeset`, which lays documents out, needs Pango."""
    progress("Running checks", 0, 0)
    result = check_game(original_of(game), sources=sources, update_lock=update_lock)
    options = BuildOptions(setup=setup or SheetSetup())
    faults = with_editions(game, lambda each: _build_faults(each, options, typeset, progress))
    faults = _with_slips_as_errors(faults) if game.spec.audit.typed_numbers else faults
    return replace(result, findings=tuple(dict.fromkeys([*result.findings, *faults])))


def _with_slips_as_errors(faults: Iterable[Finding]) -> Iterator[Finding]:
    """A game that audits its numbers may not print a figure's misspelt name in place of its value."""
    return (replace(each, severity="error") if each.rule == "unknown-braces" else each for each in faults)


def _build_faults(game: Game, options: BuildOptions, typeset: bool, progress: Progress) -> Iterator[Finding]:
    try:
        drawing = draw_cards(game, options, progress, sheets_only=process_count(game) > 1)
    except GameError as error:
        yield from error.findings
        return
    yield from drawing.findings
    if not (drawing.pieces or game.spec.documents or has_errors(drawing.findings)):
        hint = "add a row to the spreadsheet, or raise a count"
        yield NOTHING_TO_PRINT.at(game.file, "there is nothing to print", hint)
    card_files = []
    try:
        card_files = [file.listing for file in plan_card_files(game, drawing.pieces, options.setup)]
    except GameError as error:
        yield from error.findings
    progress("Reading pictures", 0, 0)
    yield from _damaged(_bitmaps_on(drawing.pieces))
    if game.spec.box and game.spec.box.in_kit and drawing.pieces and not has_errors(drawing.findings):
        yield from _box_faults(game, options, drawing.pieces, progress)
    if game.spec.documents:
        yield from (
            _typeset(game, options, card_files, progress) if typeset else _compose(game, options, progress)
        )


def _box_faults(
    game: Game, options: BuildOptions, pieces: Sequence[Piece], progress: Progress
) -> list[Finding]:
    from pnpress.kit.boxes.maker import kit_boxes

    findings: list[Finding] = []
    try:
        kit_boxes(game, options, pieces, progress, findings)
    except GameError as error:
        findings += error.findings
    return findings


def _compose(game: Game, options: BuildOptions, progress: Progress) -> Iterator[Finding]:
    from pnpress.documents.compose.composer import Composer
    from pnpress.documents.compose.content import DrawnCards

    drawn = DrawnCards(game)
    for done, name in enumerate(game.spec.documents):
        progress("Composing documents", done, len(game.spec.documents))
        composer = None
        try:
            composer = Composer(game, name, document_options(options), drawn)
            composer.compose(composer.first_pages)
            yield from _damaged(composer.content.pictures.bitmaps)
        except GameError as error:
            yield from error.findings
        yield from composer.content.findings if composer else ()


def _typeset(game: Game, options: BuildOptions, cards: "list[KitFile]", progress: Progress) -> list[Finding]:
    from pnpress.documents.pango import MISSING_PANGO

    with making_documents(game, list(game.spec.documents), options) as jobs:
        documents = jobs.collect(cards, progress)
    if documents.missing:
        raise CannotRunError(MISSING_PANGO.at(None, "`--typeset` needs the Pango library", documents.install))
    return documents.findings


def _bitmaps_on(pieces: Iterable[Piece]) -> "Iterator[Bitmap]":
    faces = (face for piece in pieces for face in (piece.front, piece.back) if face)
    waiting: list[Item] = [item for face in faces for item in face.items]
    seen: set[int] = set()
    while waiting:
        item = waiting.pop()
        if isinstance(item, Picture):
            yield item.bitmap
        elif isinstance(item, WrittenFace) and id(item.objects) not in seen:
            seen.add(id(item.objects))
            # A shadow is a picture too, but has no file.
            yield from (bitmap for bitmap, _ in item.objects.pictures.values() if bitmap.path.name)
        elif (inside := getattr(item, "items", None)) and id(item) not in seen:
            seen.add(id(item))
            waiting += inside


def _damaged(bitmaps: "Iterable[Bitmap]") -> list[Finding]:
    """Damage inside a picture shows only when it is decoded. The sound ones are remembered between runs."""

    def faults(bitmap: "Bitmap") -> tuple[Finding, ...]:
        try:
            cached("sound-pictures", [bitmap.digest], lambda: bitmap.pixels(1, 1).tobytes())
        except GameError as error:
            return error.findings
        return ()

    distinct = {bitmap.path: bitmap for bitmap in bitmaps}
    with ThreadPoolExecutor(_DECODING_THREADS) as threads:
        return [
            fault
            for found in threads.map(faults, map(distinct.__getitem__, sorted(distinct)))
            for fault in found
        ]
