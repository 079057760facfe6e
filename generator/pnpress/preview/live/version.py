"""One version of a game as the preview holds it, made quickly where a save touched only a few rows."""

from collections.abc import Iterable, Mapping, Sequence
from contextlib import nullcontext, suppress
from dataclasses import dataclass, replace

from pnpress.changes.manifest import pieces_by_card
from pnpress.checks.warnings import build_warnings
from pnpress.core.findings import Finding, GameError
from pnpress.game.editions import printed_cells
from pnpress.game.model import Game
from pnpress.kit.options import BuildOptions
from pnpress.layout.choosing import DeckLayouts
from pnpress.layout.compiler import Layout
from pnpress.layout.pieces import CardDrawer, Drawing
from pnpress.layout.resources import Resources
from pnpress.preview.live.description import DeckStyle, Json, type_colours
from pnpress.preview.live.pdfs import Pdfs
from pnpress.render.raster import PDFIUM
from pnpress.scene.model import Face, Piece

_MOST_REDRAWN_ALONE = 6


@dataclass(frozen=True, slots=True)
class Version:
    """One version of a game, with its drawn cards and its findings.

    Until it is `settled`, its `styles`, `files` and `slow_findings` are those of the version before.

    So are its `page_findings`, the faults in its documents' pages, until it is `checked`.
    """

    game: Game
    drawing: Drawing
    pdfs: Pdfs
    faces: Mapping[str, Face]
    styles: Mapping[str, DeckStyle]
    files: Sequence[Json] = ()
    slow_findings: Sequence[Finding] = ()
    page_findings: Sequence[Finding] = ()
    settled: bool = False
    checked: bool = False

    @property
    def findings(self) -> tuple[Finding, ...]:
        return (*self.game.findings, *self.drawing.findings, *self.slow_findings, *self.page_findings)


def next_version(pdfs: Pdfs, last: Version | None, *, quick: bool) -> Version:
    """Raises where the game is in no state to take the last version's place."""
    game = pdfs.game
    drawing = (last and quick and _with_edited_cards(game, last, pdfs.options)) or pdfs.drawing()
    faces = _faces(drawing.pieces)
    if last is None:
        return Version(game, drawing, pdfs, faces, _styles(pdfs))
    _refuse_if_emptied(last.game, game, drawing)
    return replace(last, game=game, drawing=drawing, pdfs=pdfs, faces=faces, settled=False, checked=False)


def settled(version: Version) -> Version:
    """The slow part: the checks, the sheets, and every card, since one row can change how others look."""
    game, pdfs = version.game, version.pdfs
    drawing = pdfs.drawing()
    reads_pdf = any(source.file.lower().endswith(".pdf") for source in game.spec.sources.values())
    with PDFIUM if reads_pdf else nullcontext():
        warnings = build_warnings(game)
    return replace(
        version,
        drawing=drawing,
        faces=_faces(drawing.pieces),
        styles=_styles(pdfs),
        files=pdfs.listing(),
        slow_findings=(*warnings, *pdfs.findings()),
        page_findings=version.page_findings if game.spec.documents else (),
        settled=True,
        checked=not game.spec.documents,
    )


def with_documents_checked(version: Version) -> Version:
    """The slowest part: setting each document that has changed, to find text that overflows its pages."""
    return replace(version, page_findings=version.pdfs.page_findings(), checked=True)


def _with_edited_cards(game: Game, last: Version, options: BuildOptions) -> Drawing | None:
    """The last drawing, with the few edited cards drawn again. None where that will not do."""
    if game.spec != last.game.spec:
        return None
    before = {
        (name, card.id): printed_cells(card) for name, deck in last.game.decks.items() for card in deck.cards
    }
    cards = {(name, card.id): (deck, card) for name, deck in game.decks.items() for card in deck.cards}
    edited = {key for key, (_, card) in cards.items() if before.get(key) != printed_cells(card)}
    if len(edited) > _MOST_REDRAWN_ALONE or not (edited or len(cards) < len(before)):
        return None
    drawn: dict[tuple[str, str], Sequence[Piece]] = dict(pieces_by_card(last.drawing.pieces))
    drawer = CardDrawer(game, options.low_ink)
    try:
        for key in edited:
            deck, card = cards[key]
            drawn[key] = drawer.draw(deck, card) if card.count else ()
    except GameError:
        return None
    kept = (cards.keys() - edited) | {None}
    findings = tuple(finding for finding in last.drawing.findings if finding.card in kept)
    return Drawing(tuple(piece for key in cards for piece in drawn.get(key, ())), findings)


def _faces(pieces: Iterable[Piece]) -> dict[str, Face]:
    return {face.look: face for piece in pieces for face in (piece.front, piece.back) if face}


def _styles(pdfs: Pdfs) -> dict[str, DeckStyle]:
    game, styles = pdfs.game, {}
    with suppress(GameError):  # Drawing the cards reports it.
        resources = Resources(game)
        for name, deck in game.decks.items():
            pdfs.pause("Reading layouts", 0, 0)
            with suppress(GameError):
                layouts = DeckLayouts(game, deck)
                layout = Layout(layouts.fronts[0], deck, resources, layouts.read(layouts.fronts[0]))
                styles[name] = DeckStyle(layout.safe, type_colours(resources, deck, layouts))
    return styles


def _refuse_if_emptied(before: Game, game: Game, drawing: Drawing) -> None:
    """A whole deck goes when its layout or its settings are broken, or its file is caught half written."""
    drawn = {piece.deck.name for piece in drawing.pieces}
    errors = [finding for finding in drawing.findings if finding.severity == "error"]
    faults = [finding for finding in errors if finding.file == game.file and not finding.card]
    for name, deck in game.decks.items():
        if deck.total and name not in drawn:
            faults += errors
        elif not deck.cards and name in before.decks and before.decks[name].cards:
            faults += [finding for finding in game.findings if finding.file == deck.file]
    if faults:
        raise GameError(*faults)
