"""Pieces and a way of printing, made into the sheets of one file."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from math import ceil
from typing import NamedTuple

from pnpress.core import limits
from pnpress.core.findings import CannotRunError, Finding, GameError, Rule
from pnpress.core.units import MM, describe_size
from pnpress.scene.model import Box, Piece
from pnpress.sheets import cutting
from pnpress.sheets.grid import Grid, best_grid
from pnpress.sheets.order import mixed
from pnpress.sheets.poster import Part, Poster, plan_poster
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
UNUSABLE_MARKS = Rule(
    "unusable-marks",
    "error",
    "`--marks silhouette` cannot be used with folded sheets, or with a margin so wide that the printer "
    "cannot print the machine's marks.",
)
DRIFT_BLEED = 2 * MM
"""The least for pieces that cannot be butted: shaped ones, and those whose backs differ at the edge."""


class Sheet(NamedTuple):
    """One sheet of paper, with the pieces on its two sides.

    `pieces[i]` goes in slot `i` of both sides. On a folded sheet, both sides are on one page.
    """

    pieces: tuple[Piece, ...]
    front: Side
    back: Side | None
    fold: Box | None
    cuts: int | None = None
    """For a cutting machine, which of the plan's `cuts` is this sheet's."""
    poster: Poster | Part | None = None
    """A poster's map, or one of its parts. Its sides are measured on the poster's own `page`."""


@dataclass(frozen=True, slots=True)
class Plan:
    """All the sheets of one PDF. Where `flip` is set, every sheet is two pages, backs or no backs."""

    width: float
    height: float
    flip: Flip | None
    sheets: tuple[Sheet, ...]
    cuts: tuple[cutting.Cuts, ...] = ()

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
    check_marks(setup)
    kinds = _by_kind(pieces, setup)
    posters = _take_posters(kinds, setup)
    page = _choose_page(kinds, setup) if kinds else posters[0][1].page
    sheets: list[Sheet] = []
    cuts: dict[tuple[Grid, str], tuple[int, cutting.Cuts]] = {}
    for kind, alike in kinds.items():
        grid = _grid(kind, page, setup)
        assert grid
        for run_grid, run in _runs(kind, alike, grid, page, setup):
            dealt = _deal(list(mixed(run)), run_grid, kind.backed, page, setup)
            if setup.marks == "silhouette":
                number = _add_cuts(cuts, run_grid, run)
                dealt = (sheet._replace(cuts=number) for sheet in dealt)
            sheets += dealt
    sheets += _poster_sheets(posters)
    duplex = setup.sides == "duplex" and any(kind.backed for kind in kinds)
    return Plan(
        *page, setup.flip if duplex else None, tuple(sheets), tuple(each for _, each in cuts.values())
    )


def check_marks(setup: SheetSetup) -> None:
    if setup.marks != "silhouette":
        return
    if setup.sides == "fold":
        message = "a cutting machine cannot find its marks on a folded sheet"
        raise CannotRunError(
            UNUSABLE_MARKS.at(None, message, "use --sides duplex or fronts, or --marks crop")
        )
    if setup.margin > cutting.MARK_EDGE + 1e-6:
        message = (
            f"the machine's marks are {cutting.MARK_EDGE / MM:g} mm from the paper's edge, in the margin"
        )
        raise CannotRunError(UNUSABLE_MARKS.at(None, message, "use a smaller --margin, or --marks crop"))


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


def _take_posters(kinds: dict[_Kind, list[Piece]], setup: SheetSetup) -> list[tuple[Piece, Poster]]:
    """Removes the kinds that fit on no sheet. They must be posters."""
    paper = (setup.paper.width, setup.paper.height)
    posters: list[tuple[Piece, Poster]] = []
    misfits: list[Finding] = []
    for kind in [kind for kind in kinds if not _fits(kind, setup)]:
        for piece in kinds.pop(kind):
            back = piece.back if kind.backed else None
            planned = [
                plan_poster(face, paper, setup.margin, is_back=index > 0)
                for index, face in enumerate(filter(None, [piece.front, back]))
            ]
            if not piece.deck.spec.poster or not all(planned):
                misfits.append(_too_large(kind, piece, setup))
                break
            posters += [(piece, poster) for poster in planned if poster]
    if misfits:
        raise GameError(*misfits)
    if posters:
        sheets = sum(poster.columns * poster.rows for _, poster in posters)
        limits.POSTER_SHEETS.enforce(sheets, posters[0][0].deck.file)
    return posters


def _fits(kind: _Kind, setup: SheetSetup) -> bool:
    return _grid(kind, (setup.paper.width, setup.paper.height), setup) is not None


def _poster_sheets(posters: list[tuple[Piece, Poster]]) -> Iterator[Sheet]:
    """Copies of one face share a map."""
    mapped = set()
    for piece, poster in posters:
        if (key := (poster.face.look, poster.is_back)) not in mapped:
            mapped.add(key)
            yield Sheet((piece,), Side((), (), poster.parts[0].side().label), None, None, poster=poster)
        yield from (Sheet((piece,), part.side(), None, None, poster=part) for part in poster.parts)


def _add_cuts(cuts: dict[tuple[Grid, str], tuple[int, cutting.Cuts]], grid: Grid, run: list[Piece]) -> int:
    """Sheets with one grid share a cut file, which has as many pieces as the fullest of them."""
    spec = run[0].deck.spec
    number, earlier = cuts.get((grid, spec.shape), (len(cuts), None))
    count = max(min(len(run), grid.capacity), len(earlier.boxes) if earlier else 0)
    radius = 0 if spec.output in ("tokens", "tiles") or spec.poster else cutting.CORNER_RADIUS
    cuts[grid, spec.shape] = number, cutting.Cuts(spec.shape, radius, tuple(map(grid.trim, range(count))))
    return number


def _bleed(kind: _Kind, setup: SheetSetup) -> float:
    if kind.shape != "rectangle":
        return max(setup.bleed, DRIFT_BLEED)
    return max(setup.bleed, cutting.MACHINE_BLEED) if setup.marks == "silhouette" else setup.bleed


def _grid(
    kind: _Kind, page: tuple[float, float], setup: SheetSetup, *, bleed: float = 0, may_turn: bool = True
) -> Grid | None:
    folded = kind.backed and setup.sides == "fold"
    bleed = bleed or _bleed(kind, setup)
    if setup.marks == "silhouette":
        return cutting.machine_grid(page, kind.size, margin=setup.margin, bleed=bleed, may_turn=may_turn)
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

    # A machine's marks make the two ways up differ, and every kind is known to fit on a portrait page.
    if not all(_grid(kind, landscape, setup) for kind in kinds):
        return portrait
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
    mirror = duplex_mirror(setup.flip, *page)
    if setup.marks == "silhouette":
        place = (grid, len(pieces), page, setup.margin)
        behind = cutting.machine_back(*place, mirror, setup.back_offset) if backed else None
        return Sheet(pieces, cutting.machine_front(*place), behind, None)
    front = front_side(grid, len(pieces))
    if grid.fold:
        inside = Box(0, 0, *page).grown(-setup.margin)
        across = grid.fold == "across"
        line = inside._replace(x=page[0] / 2, width=0) if across else inside._replace(y=page[1] / 2, height=0)
        return Sheet(pieces, front, back_side(grid, len(pieces), page, grid.fold), line)
    back = back_side(grid, len(pieces), page, mirror, setup.back_offset) if backed else None
    return Sheet(pieces, front, back, None)


def _too_large(kind: _Kind, piece: Piece, setup: SheetSetup) -> Finding:
    deck, paper, bleed = piece.deck, setup.paper, _bleed(kind, setup)
    folded = kind.backed and setup.sides == "fold"
    message = (
        f"the pieces of `{deck.name}` are {describe_size(deck.width, deck.height)}"
        + (f" with {bleed / MM:g} mm of bleed" if bleed else "")
        + f", which does not fit {'half of ' if folded else ''}{describe_size(paper.width, paper.height)}"
        + f" paper with a {setup.margin / MM:g} mm margin and cut marks"
    )
    hint = "choose a larger --paper or a smaller --margin" + (", or --sides duplex" if folded else "")
    if deck.cards and not deck.spec.poster:  # Finished cards have no deck file to put the key in.
        hint += "; `poster: true` on a deck prints it over several sheets"
    return PIECE_TOO_LARGE.at(deck.file, message, hint)
