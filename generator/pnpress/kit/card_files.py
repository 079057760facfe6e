"""The PDFs of things to cut out: cards, tokens and tiles."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from typing import BinaryIO

from pnpress.art.icons.credits import credits_on, credits_owed
from pnpress.changes.manifest import pieces_by_card
from pnpress.core.findings import Finding, GameError, has_errors
from pnpress.core.labels import Labels
from pnpress.core.progress import Progress, silent
from pnpress.core.units import MM, describe_size
from pnpress.documents.options import KitFile, has_guide
from pnpress.game.editions import labels_of
from pnpress.game.model import Game
from pnpress.kit.file_names import cut_file, deck_file
from pnpress.kit.options import BuildOptions, CutFile
from pnpress.kit.publish import Stage
from pnpress.kit.selection import Selection
from pnpress.layout.pieces import Drawing, draw_pieces
from pnpress.render.batches.drawing import draw_for_sheets
from pnpress.render.pdf import Page, write_pdf
from pnpress.render.sheet_pages import sheet_pages
from pnpress.scene.geometry import bounds, corners
from pnpress.scene.model import Piece
from pnpress.sheets.cut_files import cut_dxf, cut_svg
from pnpress.sheets.plan import Plan, plan_sheets
from pnpress.sheets.setup import SheetSetup
from pnpress.text.typefaces import Typefaces


@dataclass(frozen=True, slots=True)
class CardFile:
    listing: KitFile
    plan: Plan

    @property
    def cut_names(self) -> list[str]:
        """What the cut files for a machine are called, without their endings."""
        count = len(self.plan.cuts)
        return [cut_file(self.listing.name, index, count) for index in range(count)]


def draw_cards(
    game: Game, options: BuildOptions, progress: Progress = silent, *, sheets_only: bool = False
) -> Drawing:
    """Every card, for the manifest. Where no backs are printed, their faults are only warnings.

    With `sheets_only`, nothing will look into the faces, and so a big game is drawn on every core.
    """
    draw = draw_for_sheets if sheets_only else draw_pieces
    drawing = draw(game, low_ink=options.low_ink, draft=options.draft, progress=progress)
    if options.setup.sides != "fronts" or not has_errors(drawing.findings):
        return drawing
    backless = {
        name: replace(deck, spec=deck.spec.model_copy(update={"back": "none"}))
        for name, deck in game.decks.items()
    }
    fronts = draw(replace(game, decks=backless), low_ink=options.low_ink, draft=options.draft)
    of_fronts = set(fronts.findings)
    of_backs = [replace(fault, severity="warning") for fault in drawing.findings if fault not in of_fronts]
    drawn = pieces_by_card(fronts.pieces) | pieces_by_card(drawing.pieces)
    return Drawing(tuple(piece for parts in drawn.values() for piece in parts), (*fronts.findings, *of_backs))


def plan_card_files(
    game: Game, pieces: Iterable[Piece], setup: SheetSetup, selection: Selection | None = None
) -> list[CardFile]:
    """One for each `output` that has anything to print."""
    by_file: dict[str, list[Piece]] = {deck_file(deck): [] for deck in game.decks.values()}
    by_deck = {name: by_file[deck_file(deck)] for name, deck in game.decks.items()}
    for piece in pieces:
        copies = selection.of(piece.deck, piece.card) if selection else piece.card.count
        by_deck[piece.deck.name] += [piece] * copies
    files: list[CardFile] = []
    findings: list[Finding] = []
    for name, copied in by_file.items():
        if not copied:
            continue
        try:
            plan = plan_sheets(copied, setup)
        except GameError as error:
            findings += error.findings
            continue
        backs = (piece.back for piece in copied if piece.back and setup.sides != "fronts")
        credits = tuple(sorted(credits_on({*(piece.front for piece in copied), *backs})))
        duplex = plan.flip is not None
        listing = KitFile(
            name, _contents(name, copied, labels_of(game)), len(plan.sheets), duplex, "card", credits
        )
        files.append(CardFile(listing, plan))
    if findings:
        raise GameError(*findings)
    return files


def write_card_file(
    game: Game, file: CardFile, out: BinaryIO, progress: Progress = silent, *, lossless: bool = False
) -> None:
    owed = "" if has_guide(game) else " ".join(credits_owed((), file.listing.credits))

    def pages() -> Iterator[Page]:
        for done, page in enumerate(
            sheet_pages(file.plan, Typefaces(game), game.title, owed, labels_of(game), file.cut_names)
        ):
            progress(f"Writing {file.listing.name}", done, file.plan.pages)
            yield page

    title = f"{game.title}: {file.listing.name.removesuffix('.pdf')}"
    write_pdf(
        pages(),
        out,
        title=title,
        language=game.spec.language,
        duplex=file.plan.flip,
        lossless=lossless,
        progress=progress,
    )


def stage_cut_files(stage: Stage, file: CardFile, prefix: str = "") -> list[CutFile]:
    plan, staged = file.plan, []
    way_up = "landscape" if plan.width > plan.height else "portrait"
    for index, (name, cuts) in enumerate(zip(file.cut_names, plan.cuts, strict=True)):
        stage.write(f"{prefix}{name}.dxf", cut_dxf(cuts, plan.width, plan.height))
        stage.write(f"{prefix}{name}.svg", cut_svg(cuts, plan.width, plan.height))
        block = bounds([corner for box in cuts.boxes for corner in corners(box)])
        place = (
            f"{describe_size(block.width, block.height)}, {block.x / MM:.2f} mm from the left and "
            f"{block.y / MM:.2f} mm from the top of a {way_up} page"
        )
        staged.append(CutFile(name, sum(sheet.cuts == index for sheet in plan.sheets), place))
    return staged


def _contents(file_name: str, pieces: list[Piece], say: Labels) -> str:
    """Such as `166 cards`, `1 token`, or `12 pieces` where the file's name is no plural."""
    noun = file_name.removesuffix(".pdf")
    if all(piece.deck.spec.poster for piece in pieces):
        return say.counted(len(pieces), "{count} board", "{count} boards")
    if noun not in ("cards", "tokens", "tiles", "markers", "counters"):
        noun = "pieces"
    return say.counted(len(pieces), "{count} " + noun.removesuffix("s"), "{count} " + noun)
