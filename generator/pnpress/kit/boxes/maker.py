"""A game's tuck boxes as a PDF: one to a page, with how to fold it."""

import io
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from pnpress.art.pictures import Art
from pnpress.changes.manifest import DeckRecord
from pnpress.changes.reprint import Reprint
from pnpress.core import limits
from pnpress.core.findings import Finding, GameError, Rule, has_errors
from pnpress.core.labels import ENGLISH, Labels
from pnpress.core.progress import Progress, silent
from pnpress.core.units import MM, describe_size
from pnpress.documents.options import KitFile
from pnpress.game.editions import labels_of
from pnpress.game.model import Game
from pnpress.kit.boxes.artwork import BoxArtist, cut_line, fold_line
from pnpress.kit.boxes.cover import cover_findings
from pnpress.kit.boxes.lettering import Letterer
from pnpress.kit.boxes.net import tuck_net
from pnpress.kit.boxes.options import BoxOptions, box_options
from pnpress.kit.boxes.packing import (
    CAPTION,
    Lot,
    PackedBox,
    Stock,
    capacity,
    page_for,
    paper_needed,
    share_out,
)
from pnpress.kit.drawn_decks import NOT_CARDS, DrawnDeck, draw_decks, upright_size
from pnpress.kit.file_names import BOXES
from pnpress.kit.options import BuildOptions
from pnpress.layout.pieces import Drawing
from pnpress.render.pdf import Page, write_pdf
from pnpress.scene.geometry import polyline, translation
from pnpress.scene.model import Box, Group, Item, Piece, Shape
from pnpress.sheets.setup import SheetSetup

NO_BOX_FITS = Rule(
    "no-box-fits",
    "error",
    "A deck's cards are so large that no box for them fits the paper, or too small for a box to be folded.",
)
_LEAST_CARD = 30 * MM
_RULER = 50 * MM
_GREY = "#3c3c40"
_STEPS = (
    "Print on card at 100%. Score the dashed lines, cut round the solid one, and fold each crease away from "
    "the print. Glue the long tab inside the far side. Fold in the two white flaps, then the hatched panel, "
    "and glue the base over it."
)


@dataclass(frozen=True, slots=True)
class MadeBoxes:
    pdf: bytes
    boxes: tuple[PackedBox, ...]
    findings: tuple[Finding, ...]
    listing: KitFile
    stock: Stock

    def outgrow(self, reprint: Reprint) -> bool:
        """Whether a reprint brings more cards, or larger ones, than the boxes from before it would hold."""
        before, after = reprint.since.manifest.decks, reprint.after.decks
        for names in ({lot.deck for lot in box.lots} for box in self.boxes):
            old, new = (self._room([decks[n] for n in names if n in decks]) for decks in (before, after))
            if any(now > then for then, now in zip(old, new, strict=True)):
                return True
        return False

    def _room(self, decks: Sequence[DeckRecord]) -> tuple[float, float, float]:
        width, height = max((sorted(deck.size_mm) for deck in decks), default=[0, 0])
        return self.stock.box_size(width * MM, height * MM, sum(deck.total for deck in decks))


def kit_boxes(
    game: Game, build: BuildOptions, pieces: Sequence[Piece], progress: Progress, findings: list[Finding]
) -> MadeBoxes | None:
    """The boxes of a kit whose cards are drawn. Paper too small for them does not stop the rest."""
    options = box_options(game, build.setup, low_ink=build.low_ink)
    try:
        made = make_boxes(game, options, progress, Drawing(tuple(pieces), ()))
    except GameError as error:
        faults = [fault for fault in error.findings if fault.severity == "error"]
        if any(fault.rule != NO_BOX_FITS.name for fault in faults):
            raise
        findings += [
            replace(fault, severity="warning", message=f"{fault.message}, so the kit has no box")
            for fault in faults
        ]
        return None
    findings += [finding for finding in made.findings if finding.rule != NOT_CARDS.name]
    return made


def make_boxes(
    game: Game, options: BoxOptions, progress: Progress = silent, drawing: Drawing | None = None
) -> MadeBoxes:
    art = (
        Art(options.art, folder=game.folder if game.folder.holds(options.art) else None)
        if options.art
        else None
    )
    decks, findings = draw_decks(
        game, options.decks, progress, cards_only=True, low_ink=options.low_ink, drawing=drawing
    )
    boxes = list(_pack(game, decks, options, findings))
    if has_errors(findings):
        raise GameError(*findings)
    limits.BOXES.enforce(len(boxes), None)
    if art:
        findings += cover_findings(art, *max(box.size[:2] for box in boxes))
    letterer, by_name = Letterer(game), {drawn.deck.name: drawn for drawn in decks}
    pages, say = [], labels_of(game)
    for number, box in enumerate(boxes, 1):
        artwork = BoxArtist(game, box, by_name, letterer, options, art).draw()
        contents = describe_box(box, options.stock, say)
        heading = say(
            "Box {number} of {total}: {contents}", number=number, total=len(boxes), contents=contents
        )
        pages.append(_page(box, artwork, heading, options.setup, letterer, say))
        progress("Drawing boxes", number, len(boxes))
    findings += [replace(finding, file=game.file) for finding in letterer.findings]
    if has_errors(findings):
        raise GameError(*findings)
    pdf = io.BytesIO()
    write_pdf(pages, pdf, title=f"{game.title}: tuck boxes", language=game.spec.language, progress=progress)
    contents = say.counted(len(boxes), "{count} tuck box", "{count} tuck boxes")
    listing = KitFile(BOXES, contents, len(boxes), stock="card")
    return MadeBoxes(pdf.getvalue(), tuple(boxes), tuple(findings), listing, options.stock)


def describe_box(box: PackedBox, stock: Stock, say: Labels = ENGLISH) -> str:
    noun = "{count} card" if stock.film is None else "{count} sleeved card"
    cards = say.counted(box.cards, noun, noun + "s")
    return f"{cards}, {' x '.join(f'{length / MM:.1f}' for length in box.size)} mm"


def _pack(
    game: Game, decks: Sequence[DrawnDeck], options: BoxOptions, findings: list[Finding]
) -> Iterator[PackedBox]:
    """Only cards of one size share a box."""
    setup, stock = options.setup, options.stock
    groups: dict[object, list[DrawnDeck]] = {}
    for drawn in decks:
        size = drawn.size or describe_size(*upright_size(drawn.deck))
        groups.setdefault(drawn.deck.name if options.per_deck else size, []).append(drawn)
    for group in groups.values():
        deck = group[0].deck
        card, place = upright_size(deck), game.place("decks", deck.name, "size")
        if card[0] < _LEAST_CARD:
            message = f"`{deck.name}` is {describe_size(*card)}, too small for a tuck box"
            findings.append(NO_BOX_FITS.at(place, message, "choose decks of 30 mm or more with --deck"))
        elif most := capacity(card, stock, setup.paper, setup.margin):
            for lots in share_out([Lot(drawn.deck.name, drawn.copies) for drawn in group], most):
                yield PackedBox(tuple(lots), stock.box_size(*card, sum(lot.cards for lot in lots)))
        else:
            needed = describe_size(*paper_needed(tuck_net(*stock.box_size(*card, 1)), setup.margin))
            paper = describe_size(setup.paper.width, setup.paper.height)
            message = f"the thinnest box for `{deck.name}` needs {needed} of paper, and there is {paper}"
            findings.append(NO_BOX_FITS.at(place, message, "choose a larger --paper, or a smaller --margin"))


def _page(
    box: PackedBox, artwork: list[Item], heading: str, setup: SheetSetup, letterer: Letterer, say: Labels
) -> Page:
    net = box.net
    width, height = page_for(net, setup.paper, setup.margin) or (0, 0)
    room = Box(0, 0, width, height).grown(-setup.margin)
    spare = room.height - CAPTION - net.box.height
    matrix = translation((width - net.box.width) / 2 - net.box.x, room.y + spare / 2 - net.box.y)
    wide = min(room.width, max(net.box.width, 190 * MM))
    top = room.bottom - CAPTION + 2 * MM - max(0, spare / 2 - 8 * MM)
    caption = _caption(Box((width - wide) / 2, top, wide, CAPTION - 2 * MM), heading, letterer, say)
    return Page(width, height, [Group(tuple(artwork), matrix), *caption])


def _caption(area: Box, heading: str, letterer: Letterer, say: Labels) -> list[Item]:
    """The steps, and where there is room, a key to the lines and a ruler that shows any scaling."""
    keyed = area.width > 3 * _RULER
    words = area._replace(width=area.width - keyed * (_RULER + 8 * MM))
    steps = words._replace(y=area.y + 4 * MM, height=area.height - 4 * MM)
    items = [
        *letterer.set(heading, words._replace(height=4 * MM), 8.5, "#000000", bold=True, align="left"),
        *letterer.set(say(_STEPS), steps, 7.5, _GREY, align="left", optional=True),
    ]
    if not keyed:
        return items
    left, middle = area.right - _RULER - 0.5, area.y + 2 * MM
    for x, line, name in ((left, cut_line, say("cut")), (left + _RULER / 2, fold_line, say("fold"))):
        items.append(line([(x, middle), (x + 11 * MM, middle)]))
        items += letterer.set(name, Box(x + 13 * MM, area.y, 11 * MM, 4 * MM), 7.5, _GREY, align="left")
    rule = area.y + 8 * MM
    ticks = [[(left + step * 10 * MM, rule - 1.5 * MM), (left + step * 10 * MM, rule)] for step in range(6)]
    outline = tuple(
        part for line in ([(left, rule), (left + _RULER, rule)], *ticks) for part in polyline(line)
    )
    legend = Box(left, rule + 0.5 * MM, _RULER, 3.5 * MM)
    return [
        *items,
        Shape(outline, None, _GREY, 0.5),
        *letterer.set(say("This must measure 50 mm"), legend, 7, _GREY),
    ]
