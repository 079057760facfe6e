"""The press file for DriveThruCards: one card side a page, back and then front, as PDF/X-1a asks."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path

import pydyf

from pnpress.core import limits
from pnpress.core.findings import GameError, Rule
from pnpress.core.progress import Progress
from pnpress.export.plan import ExportPlan
from pnpress.export.press.flattening import flatten
from pnpress.export.press.inks import PressColours, Profile, read_profile
from pnpress.export.press.preflight import preflight
from pnpress.export.shops import DRIVETHRU, MOST_INK, PRESS_STANDARD, SHOP_DPI
from pnpress.game.model import Game
from pnpress.kit.drawn_decks import DrawnDeck, back_or_blank, describe_copies, upright_size
from pnpress.render.pdf import Page, pdf_text, write_pdf
from pnpress.render.pdf_fonts import add_dictionary, add_stream
from pnpress.render.raster import centred
from pnpress.scene.geometry import rectangle
from pnpress.scene.model import Box, Face, Group, Piece, Stamp

FAILED_PREFLIGHT = Rule(
    "failed-preflight",
    "error",
    "The finished press file broke one of the shop's rules, so it was not kept.",
)
FLATTENED_TEXT = Rule(
    "flattened-text",
    "warning",
    "Text is see-through, or lies under something that is. A press file must turn it into a picture, so it "
    "prints less sharply, and not in black ink alone.",
)
NEWER_PROFILE = Rule(
    "newer-profile",
    "warning",
    "The `--icc` profile is version 4, which is newer than the press file's standard, PDF/X-1a. A strict "
    "shop may refuse it.",
)
_CONDITION = "CGATS TR 001"  # The name that the ICC's registry has for SWOP.
_DATE = "(D:20000101000000Z)"  # The standard demands dates. Fixed ones keep the same cards the same bytes.


@dataclass(frozen=True, slots=True)
class _PressFile:
    name: str
    game: Game
    page: Box
    trim: Box
    profile: Profile | None
    cards: list[tuple[Page, Page, int]]
    """Each design's back, its front and its copies."""

    @property
    def pages(self) -> int:
        return 2 * sum(copies for _, _, copies in self.cards)


def plan_press(game: Game, decks: Sequence[DrawnDeck], icc: Path | None) -> ExportPlan:
    """A file's pages are all of one size, so decks of several sizes make a file for each."""
    plan, profile = ExportPlan(), read_profile(icc) if icc else None
    if profile and profile.version >= 4:
        message = f"{profile.description} is a version 4 profile, and PDF/X-1a expects version 2"
        plan.findings.append(NEWER_PROFILE.at(icc, message, "if the shop objects, ask it for version 2"))
    by_size: dict[str, list[DrawnDeck]] = {}
    for drawn in decks:
        by_size.setdefault(drawn.size, []).append(drawn)
    for size, alike in by_size.items():
        limits.EXPORT_CARDS.enforce(sum(drawn.copies for drawn in alike), game.file)
        name = "drivethru.pdf" if len(by_size) == 1 else f"drivethru-{size}.pdf"
        page = Box(0, 0, *(pixels * 72 / SHOP_DPI for pixels in DRIVETHRU.sizes[size].value))
        width, height = upright_size(alike[0].deck)
        trim = Box((page.width - width) / 2, (page.height - height) / 2, width, height)
        file = _PressFile(name, game, page, trim, profile, [])
        _add_cards(file, alike, plan)
        plan.writers[name] = partial(_write, file)
        plan.summary.append(
            f"  {name}  {describe_copies(alike)} on {file.pages:,} pages "
            f"of {page.width / 72:g} x {page.height / 72:g} in"
        )
    if len(by_size) > 1:
        plan.summary.append(
            f"{DRIVETHRU.name} takes one PDF a product, so these are {len(by_size)} products."
        )
    plan.summary += [
        f"Read back: CMYK within {MOST_INK.value:.0%} ink, black text in black ink alone, no transparency, "
        f"fonts embedded, and the boxes, keys and output intent of {PRESS_STANDARD.value}.",
        f"Colours are converted with {profile.description}."
        if profile
        else "Colours are converted without a profile; for truer ones, give the shop's with --icc.",
    ]
    return plan


def _add_cards(file: _PressFile, decks: Sequence[DrawnDeck], plan: ExportPlan) -> None:
    pages: dict[tuple[str, int], Page] = {}

    def page_of(piece: Piece, face: Face, turn: int) -> Page:
        if (face.look, turn) not in pages:
            printed = Box(0, 0, face.width, face.height).grown(max(file.trim[:2]))
            items, covered = flatten(face, printed)
            if covered:
                card = piece.card
                message = f"{card.name or card.id}: “{covered[0]}” is translucent, or under a layer that is"
                hint = "put that layer before the text, or make it opaque"
                at = (piece.deck.name, card.id)
                plan.findings.append(FLATTENED_TEXT.at(piece.deck.place(card), message, hint, card=at))
            placed = Group((Stamp(items, f"flat-{face.look}"),), centred(face, file.page, turn=turn))
            clipped = Group((placed,), clip=rectangle(file.page))
            pages[face.look, turn] = Page(file.page.width, file.page.height, [clipped], file.trim)
        return pages[face.look, turn]

    for drawn in decks:
        for piece in drawn.pieces:
            back = page_of(piece, back_or_blank(piece), -drawn.turn)
            file.cards.append((back, page_of(piece, piece.front, drawn.turn), piece.card.count))


def _write(file: _PressFile, path: Path, progress: Progress) -> None:
    def pages() -> Iterator[Page]:
        for done, (back, front, copies) in enumerate(file.cards):
            progress(f"Writing {file.name}", done, len(file.cards))
            yield from [back, front] * copies

    with path.open("wb") as out:
        write_pdf(
            pages(),
            out,
            title=file.game.title or file.game.name,
            language=file.game.spec.language,
            print_hints=False,
            colours=PressColours(file.profile),
            image_dpi=SHOP_DPI,
            version="1.4",
            finish=partial(_declare, file.profile),
            progress=progress,
        )
    if faults := preflight(path, file.pages, file.page, file.trim, progress):
        hint = "this is a fault in pnpress, not in the game: please report it"
        raise GameError(*(FAILED_PREFLIGHT.at(None, f"{file.name}: {fault}", hint) for fault in faults))


def _declare(profile: Profile | None, pdf: pydyf.PDF) -> None:
    intent = add_dictionary(pdf, Type="/OutputIntent", S="/GTS_PDFX")
    if profile:
        intent.update(
            OutputConditionIdentifier="(Custom)",
            Info=pdf_text(profile.description),
            DestOutputProfile=add_stream(pdf, profile.data, N=4),
        )
    else:
        intent.update(
            OutputConditionIdentifier=f"({_CONDITION})",
            OutputCondition="(SWOP, coated web offset)",
            Info="(SWOP, coated web offset)",
            RegistryName="(http://www.color.org)",
        )
    pdf.catalog["OutputIntents"] = pydyf.Array([intent.reference])
    pdf.info.update(
        GTS_PDFXVersion=f"({PRESS_STANDARD.value})", Trapped="/False", CreationDate=_DATE, ModDate=_DATE
    )
