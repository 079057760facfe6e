"""Puts finished cards on sheets, and publishes them."""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from pnpress.core.findings import CannotRunError, Finding
from pnpress.core.folder import MISSING_FILE
from pnpress.core.names import safe_file_name, title_from
from pnpress.core.plurals import counted
from pnpress.core.progress import Progress, silent
from pnpress.documents.options import KitFile
from pnpress.game.model import Card, Deck
from pnpress.game.spec.decks import DeckSpec
from pnpress.impose.options import BAD_IMPOSE_OPTION, Found, FoundCard, ImposeOptions
from pnpress.kit.card_files import CardFile, stage_cut_files
from pnpress.kit.options import CutFile
from pnpress.kit.publish import publishing
from pnpress.render.pdf import write_pdf
from pnpress.render.sheet_pages import sheet_pages
from pnpress.scene.model import Piece
from pnpress.sheets.plan import check_marks, offset_warnings, plan_sheets
from pnpress.text.typefaces import Typefaces

CARDS = "cards.pdf"


@dataclass(frozen=True, slots=True)
class Imposed:
    folder: Path
    file: KitFile
    cut_files: tuple[CutFile, ...]
    said: tuple[str, ...]
    findings: tuple[Finding, ...]


def find_cards(source: Path, options: ImposeOptions, progress: Progress = silent) -> Found:
    _check(source, options)
    if source.is_dir():
        from pnpress.impose.folder import read_folder

        return read_folder(source, options, progress)
    from pnpress.impose.pdf.cards import read_pdf

    return read_pdf(source, options, progress)


def impose(source: Path, options: ImposeOptions, progress: Progress = silent) -> Imposed:
    """Raises GameError or CannotRunError, and then earlier output is as it was."""
    found = find_cards(source, options, progress)
    name = source.resolve().name if source.is_dir() else source.stem
    folder = (options.output or Path("output", safe_file_name(f"{name[:70]}-sheets"))).absolute()
    title, pieces = title_from(name), list(_pieces(found.cards, source, title_from(name)))
    plan = plan_sheets(pieces, options.setup)
    listing = KitFile(CARDS, counted(len(pieces), "card"), len(plan.sheets), plan.flip is not None, "card")
    file = CardFile(listing, plan)
    with publishing(folder, "impose", inputs=found.inputs) as stage:
        with stage.open(CARDS) as out:
            pages = sheet_pages(plan, Typefaces(), title, cut_files=file.cut_names)
            write_pdf(pages, out, title=title, duplex=plan.flip, lossless=options.lossless, progress=progress)
        cut_files = stage_cut_files(stage, file)
        stage.commit(prune=True)
    findings = (*found.findings, *offset_warnings([plan], options.setup), *stage.findings)
    return Imposed(folder, listing, tuple(cut_files), tuple(found.said), findings)


def _pieces(cards: list[FoundCard], source: Path, title: str) -> Iterator[Piece]:
    """The imposer takes a deck's pieces to be one size, so each size is a deck."""
    decks: dict[tuple[float, float], Deck] = {}
    spec = DeckSpec.model_validate({"file": source.name})
    for number, (front, back, copies) in enumerate(cards, 1):
        if (size := (front.width, front.height)) not in decks:
            name = f"{title} ({len(decks) + 1})" if decks else title
            decks[size] = Deck(name, title, spec, source, None, *size, (), {}, {}, (), ())
        yield from [Piece(decks[size], Card(str(number), "", copies, {}, number), front, back)] * copies


def _check(source: Path, options: ImposeOptions) -> None:
    check_marks(options.setup)
    for path in filter(None, (source, options.back)):
        if not path.exists():
            raise CannotRunError(MISSING_FILE.at(path, "there is no such file or folder"))
    if faults := [BAD_IMPOSE_OPTION.at(None, *fault) for fault in _faults(source, options)]:
        raise CannotRunError(*faults)


def _faults(source: Path, options: ImposeOptions) -> Iterator[tuple[str, str]]:
    if source.is_dir():
        if options.grid or options.pages or options.backs not in (None, "none"):
            yield (
                "--grid, --pages and --backs choose parts of a PDF",
                "a folder's backs are found by their names",
            )
    elif source.suffix.lower() != ".pdf":
        yield f"{source.name} is neither a folder nor a PDF", "for pictures, give the folder that holds them"
    if (options.gap or options.origin) and not options.grid:
        yield "--gap and --origin describe a grid", "add --grid, as in --grid 3x3"
    if options.back and options.backs == "none" and source.is_dir():
        yield "--back gives backs, and --backs none takes them away", "leave one out"
