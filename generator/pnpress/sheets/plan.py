"""Pieces and a way of printing, made into the sheets of one file."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from math import ceil
from typing import NamedTuple

from pnpress.core.findings import Finding, GameError, Rule
from pnpress.core.units import MM, describe_size
from pnpress.scene.model import Box, Piece
from pnpress.sheets.grid import Grid, best_grid
from pnpress.sheets.order import mixed
from pnpress.sheets.setup import Flip, SheetSetup, duplex_mirror
from pnpress.sheets.side import Side, back_side, front_side

PIECE_TOO_LARGE = Rule(
    "piece-too-large",
    "error",
    "A card, token or tile does not fit inside the paper's margins, either way round, with its bleed and "
    "cut marks. Pieces are never shrunk to fit.",
)
BACKS_NEAR_EDGE = Rule(
    "backs-near-edge",
    "warning",
    "`--back-offset` moves the backs into the edge of the paper that most printers cannot reach.",
)
DRIFT_BLEED = 2 * MM
"""The least for pieces that cannot be butted: shaped ones, and those whose backs differ at the edge."""


class Sheet(NamedTuple):
    """`pieces[i]` goes in slot `i` of both sides. On a folded sheet, both sides are on one page."""

    pieces: tuple[Piece, ...]
    front: Side
    back: Side | None
    fold: Box | None


@dataclass(frozen=True, slots=True)
class Plan:
    """Where `flip` is set, every sheet is two pages, backs or no backs."""

    width: float
    height: float
    flip: Flip | None
    sheets: tuple[Sheet, ...]

    @property
    def pages(self) -> int:
        return len(self.sheets) * (2 if self.flip else 1)


class _Kind(NamedTuple):
    """What pieces must have in common to share a sheet. The size is held upright."""

    size: tuple[float, float]
    shape: str
    backed: bool


def plan_sheets(pieces: Iterable[Piece], setup: SheetSetup) -> Plan:
    """`pieces` has an entry for every copy, and at least one."""
    kinds = _by_kind(pieces, setup)
    page = _choose_page(kinds, setup)
    grids = {kind: _grid(kind, page, setup) for kind in kinds}
    if misfits := [_too_large(kind, kinds[kind], setup) for kind, grid in grids.items() if grid is None]:
        raise GameError(*misfits)
    sheets = [
        sheet
        for kind, grid in grids.items()
        if grid
        for run_grid, run in _runs(kind, kinds[kind], grid, page, setup)
        for sheet in _deal(list(mixed(run)), run_grid, kind.backed, page, setup)
    ]
    duplex = setup.sides == "duplex" and any(kind.backed for kind in kinds)
    return Plan(*page, setup.flip if duplex else None, tuple(sheets))


def offset_warnings(plans: Iterable[Plan], setup: SheetSetup) -> list[Finding]:
    """An offset moves only the backs, so it is the one thing that can take a piece past the margin."""
    if not any(setup.back_offset):
        return []
    gaps = [
        min(trim.x, trim.y, plan.width - trim.right, plan.height - trim.bottom)
        for plan in plans
        for side in {sheet.back for sheet in plan.sheets if sheet.back}
        for trim, _ in side.slots
    ]
    # A wider margin than usual may have been chosen just to make this room.
    reach = min(setup.margin, SheetSetup().margin)
    if not gaps or min(gaps) >= reach:
        return []
    where = f"to {min(gaps) / MM:.1f} mm from the paper's edge" if min(gaps) > 0 else "off the paper"
    margin = ceil(round((reach + max(map(abs, setup.back_offset))) / MM, 3))
    message = f"--back-offset moves some backs {where}, so the printer may cut them short"
    return [BACKS_NEAR_EDGE.at(None, message, f"--margin {margin} leaves room for it")]


def _by_kind(pieces: Iterable[Piece], setup: SheetSetup) -> dict[_Kind, list[Piece]]:
    kinds: dict[_Kind, list[Piece]] = {}
    by_deck: dict[tuple[str, bool], list[Piece]] = {}
    for piece in pieces:
        backed = piece.back is not None and setup.sides != "fronts"
        if (alike := by_deck.get((piece.deck.name, backed))) is None:
            short, long = sorted((round(piece.front.width, 6), round(piece.front.height, 6)))
            alike = kinds.setdefault(_Kind((short, long), piece.deck.spec.shape, backed), [])
            by_deck[piece.deck.name, backed] = alike
        alike.append(piece)
    return kinds


def _bleed(kind: _Kind, setup: SheetSetup) -> float:
    return setup.bleed if kind.shape == "rectangle" else max(setup.bleed, DRIFT_BLEED)


def _grid(
    kind: _Kind, page: tuple[float, float], setup: SheetSetup, *, bleed: float = 0, may_turn: bool = True
) -> Grid | None:
    folded = kind.backed and setup.sides == "fold"
    bleed = bleed or _bleed(kind, setup)
    return best_grid(page, kind.size, margin=setup.margin, bleed=bleed, folded=folded, may_turn=may_turn)


def _choose_page(kinds: dict[_Kind, list[Piece]], setup: SheetSetup) -> tuple[float, float]:
    """One way up for the whole file, since print drivers stumble on a mixture. Other sizes are turned."""
    portrait, landscape = (setup.paper.width, setup.paper.height), (setup.paper.height, setup.paper.width)
    # An offset is measured on a portrait page, and drivers differ on which way they turn a landscape one.
    if setup.sides == "duplex" and any(setup.back_offset):
        return portrait
    commonest = max(kinds, key=lambda kind: len(kinds[kind]))

    def capacity(page: tuple[float, float]) -> int:
        grid = _grid(commonest, page, setup, may_turn=False)
        return grid.capacity if grid else 0

    return max(portrait, landscape, key=capacity)


def _runs(
    kind: _Kind, pieces: list[Piece], grid: Grid, page: tuple[float, float], setup: SheetSetup
) -> Iterator[tuple[Grid, list[Piece]]]:
    """Butted backs must match at the edge, or a drifting cut would mark the cards."""
    if not kind.backed or grid.bleed >= DRIFT_BLEED:
        yield grid, pieces
        return
    by_edge: dict[str, list[Piece]] = defaultdict(list)
    for piece in pieces:
        by_edge[piece.back.edge if piece.back else ""].append(piece)
    # Backs too rare to fill half a sheet share one, with bleed between them, if that saves paper.
    rare = {edge for edge, run in by_edge.items() if 2 * len(run) <= grid.capacity}
    strays = [piece for piece in pieces if piece.back and piece.back.edge in rare] if rare else []
    spaced = _grid(kind, page, setup, bleed=DRIFT_BLEED)
    if spaced and ceil(len(strays) / spaced.capacity) < len(rare):
        yield from ((grid, run) for edge, run in by_edge.items() if edge not in rare)
        yield spaced, strays
    else:
        yield from ((grid, run) for run in by_edge.values())


def _deal(
    pieces: list[Piece], grid: Grid, backed: bool, page: tuple[float, float], setup: SheetSetup
) -> Iterator[Sheet]:
    sheet: Sheet | None = None
    for start in range(0, len(pieces), grid.capacity):
        dealt = tuple(pieces[start : start + grid.capacity])
        if sheet and len(sheet.pieces) == len(dealt):
            sheet = sheet._replace(pieces=dealt)
        else:
            sheet = _sheet(dealt, grid, backed, page, setup)
        yield sheet


def _sheet(
    pieces: tuple[Piece, ...], grid: Grid, backed: bool, page: tuple[float, float], setup: SheetSetup
) -> Sheet:
    front = front_side(grid, len(pieces))
    if grid.fold:
        inside = Box(0, 0, *page).grown(-setup.margin)
        across = grid.fold == "across"
        line = inside._replace(x=page[0] / 2, width=0) if across else inside._replace(y=page[1] / 2, height=0)
        return Sheet(pieces, front, back_side(grid, len(pieces), page, grid.fold), line)
    mirror = duplex_mirror(setup.flip, *page)
    back = back_side(grid, len(pieces), page, mirror, setup.back_offset) if backed else None
    return Sheet(pieces, front, back, None)


def _too_large(kind: _Kind, pieces: list[Piece], setup: SheetSetup) -> Finding:
    deck, paper, bleed = pieces[0].deck, setup.paper, _bleed(kind, setup)
    folded = kind.backed and setup.sides == "fold"
    message = (
        f"the pieces of `{deck.name}` are {describe_size(deck.width, deck.height)}"
        + (f" with {bleed / MM:g} mm of bleed" if bleed else "")
        + f", which does not fit {'half of ' if folded else ''}{describe_size(paper.width, paper.height)}"
        + f" paper with a {setup.margin / MM:g} mm margin and cut marks"
    )
    hint = "choose a larger --paper or a smaller --margin" + (", or --sides duplex" if folded else "")
    return PIECE_TOO_LARGE.at(deck.file, message, hint)
