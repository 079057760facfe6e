"""The cards of a PDF, each cut from its page and paired with its back."""

import math
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from pathlib import Path
from typing import NamedTuple, TypeVar

from pnpress.core import limits
from pnpress.core.findings import CannotRunError, GameError
from pnpress.core.plurals import counted
from pnpress.core.progress import Progress
from pnpress.core.units import MM, describe_size
from pnpress.impose.faces import FaceMaker, plain_edge, turned
from pnpress.impose.options import (
    BAD_IMPOSE_OPTION,
    GUESSED_CARDS,
    UNSURE_CARDS,
    Found,
    FoundCard,
    ImposeOptions,
)
from pnpress.impose.pdf.finder import describe_pages, find_grids, unsure
from pnpress.impose.pdf.grids import PageGrid, same_size
from pnpress.impose.pdf.proof import Proof
from pnpress.impose.pdf.source import Source, SourcePage, open_source
from pnpress.impose.pictures import Pictures
from pnpress.impose.sizes import Trim, standard_trim, trim_within
from pnpress.scene.model import Box, Face, Picture
from pnpress.sheets.grid import OUTER_BLEED
from pnpress.sheets.setup import Mirror, duplex_mirror
from pnpress.sheets.side import mirrored

_OUTLINE = 1.5 * MM
"""A cell is empty if it has no ink further in than this."""
_BY_SHAPE = ("edges", "pages")
_MOST_BACKS = 8
_IN_PAIRS = ("alternate", "alternate-turned", "before")
_Item = TypeVar("_Item")
_HOW = {
    "pages": "one to a page",
    "trim box": "one to a page, inside its trim box",
    "flags": "{columns} x {rows} to a page, as --grid says",
}


class _Cut(NamedTuple):
    cell: Box
    trim: Trim
    face: Face | None
    """None for an empty cell."""


class _Page(NamedTuple):
    number: int
    box: Box
    grid: PageGrid
    cuts: list[_Cut]

    @property
    def faces(self) -> list[Face]:
        return [cut.face for cut in self.cuts if cut.face]


def read_pdf(path: Path, options: ImposeOptions, progress: Progress) -> Found:
    found = Found(inputs=[path])
    with open_source(path, found.findings) as source:
        _Reader(source, options, found, progress).read()
    return found


class _Reader:
    def __init__(self, source: Source, options: ImposeOptions, found: Found, progress: Progress) -> None:
        self.source, self.options, self.found, self.progress = source, options, found, progress
        self.maker = FaceMaker(options.setup.bleed)
        self.sizes: list[tuple[float, float]] = []

    def read(self) -> None:
        source, options, found = self.source, self.options, self.found
        numbers = self._numbers()
        grids = find_grids(source, numbers, options, found, self.progress)
        limits.IMPOSED_CARDS.enforce(sum(len(grid.cells) for n in numbers if (grid := grids[n])), source.path)
        backs = options.backs or self._stated_backs(numbers)
        if backs == "before" and len(numbers) % 2 == 0:
            numbers = _swapped(numbers)
        pages: list[_Page] = []
        for index, number in enumerate(numbers):
            self.progress("Cutting cards out", index, len(numbers))
            grid = grids[number] or self._borrowed(numbers, index, grids, backs)
            if grid is None:
                lost = [number for number in numbers if not grids[number]]
                raise unsure(source, lost, [number for number in numbers if grids[number]])
            with source.page(number) as page:
                pages.append(_Page(number, page.box, grid, list(self._cuts(page, grid))))
        if backs is None:
            backs, pages = self._guessed_backs(pages)
        fronts = self._pair(pages, backs)
        if not found.cards:
            raise GameError(
                UNSURE_CARDS.at(source.path, "these pages are blank", "choose others with --pages")
            )
        found.said[:0] = self._describe(fronts)
        if options.back:
            pictures = Pictures(options, self.maker, found)
            found.cards = [
                card._replace(back=card.back or pictures.back(options.back, card.front))
                for card in found.cards
            ]
            found.said.append(f"Cards with no other back get {options.back.name}.")

    def _numbers(self) -> list[int]:
        pages, last = self.options.pages, self.source.pages
        if any(span[-1] > last for span in pages):
            message = f"--pages goes past the end of {self.source.path.name}"
            raise CannotRunError(BAD_IMPOSE_OPTION.at(None, message, f"it has {counted(last, 'page')}"))
        limits.IMPOSED_PAGES.enforce(sum(map(len, pages)), self.source.path)
        return [number for span in pages or [range(1, last + 1)] for number in span]

    def _stated_backs(self, numbers: list[int]) -> str | None:
        """A file that asks to be printed on both sides has its backs on every second page."""
        flip, pairs = self.source.flip, zip(numbers[::2], numbers[1::2], strict=False)
        if not flip or len(numbers) % 2 or any(front % 2 == 0 or back != front + 1 for front, back in pairs):
            return None
        with self.source.page(numbers[0]) as page:
            mirror = duplex_mirror("long" if flip == "long" else "short", *page.box[2:])
        return "alternate" if mirror == "across" else "alternate-turned"

    def _borrowed(
        self, numbers: list[int], index: int, grids: dict[int, PageGrid | None], backs: str | None
    ) -> PageGrid | None:
        """Backs often have no marks, and then they lie behind the fronts."""
        fronts = dict.fromkeys(_IN_PAIRS, index - 1) if index % 2 else {}
        fronts |= {"first": 1} if index == 0 else {"last": 0} if index == len(numbers) - 1 else {}
        if backs not in fronts or len(numbers) < 2 or not (grid := grids[numbers[fronts[backs]]]):
            return None
        with self.source.page(numbers[index]) as page, self.source.page(numbers[fronts[backs]]) as front:
            if not grid.cells or not same_size(page.box, front.box):
                return None
            return grid._replace(
                cells=tuple(mirrored(cell, page.box[2:], _mirror(backs)) for cell in grid.cells)
            )

    def _cuts(self, page: SourcePage, grid: PageGrid) -> Iterator[_Cut]:
        if not grid.cells:
            return
        proof, usual = Proof(page), self._trim(page, grid)
        for cell in grid.cells:
            x, y = cell.x + (cell.width - usual.width) / 2, cell.y + (cell.height - usual.height) / 2
            box, trim = Box(x, y, usual.width, usual.height), usual
            if proof.is_blank(box.grown(-_OUTLINE)):
                yield _Cut(box, trim, None)
                continue
            if not trim.bleed and self.options.has_bleed is None and grid.method not in _BY_SHAPE:
                trim = trim._replace(bleed=_bleed_round(box, grid, proof))
            card = Picture(page.imported(box.grown(trim.bleed)), page.box._replace(x=-x, y=-y))
            yield _Cut(
                box, trim, self.maker.face(trim, card, proof.crop(box.grown(trim.bleed)), self.source.path)
            )

    def _trim(self, page: SourcePage, grid: PageGrid) -> Trim:
        """A page or a box may include the bleed. Marks, lines and flags give the cut itself."""
        size, bleed = self.options.size, self.options.has_bleed
        if grid.method in _BY_SHAPE or (size and grid.method != "flags"):
            trim = trim_within(*grid.size, size, bleed if grid.method in _BY_SHAPE else None)
        else:
            standard = standard_trim(*grid.size) if grid.from_pixels else None
            trim = Trim(*(standard[:2] if standard and not standard.bleed else grid.size), bleed or 0)
        if trim is None:
            message = (
                f"the cards on page {page.number} are {describe_size(*grid.size)}, which the flags contradict"
            )
            hint = (
                "a PDF's cards are never scaled; leave out --size and --has-bleed, or add --grid to cut there"
            )
            raise GameError(UNSURE_CARDS.at(self.source.path, message, hint))
        # Sizes that differ only by rounding must share sheets.
        known = next((each for each in self.sizes if same_size(each, trim[:2])), None)
        known = known or next((each[::-1] for each in self.sizes if same_size(each[::-1], trim[:2])), None)
        self.sizes += [] if known else [trim[:2]]
        return Trim(*(known or trim[:2]), trim.bleed)

    def _guessed_backs(self, pages: list[_Page]) -> tuple[str, list[_Page]]:
        """What --backs would say, and the pages with each front ahead of its back."""
        if len(pages) % 2:
            return "none", pages
        # A deck of a few designs repeats its fronts too, and then the backs are the side with fewer.
        second = self._designs_of_backs(pages)
        first = self._designs_of_backs(_swapped(pages))
        if second < first:
            backs = "alternate"
        elif first < second and len(pages) > 2:
            backs, pages = "before", _swapped(pages)
        else:
            return "none", pages
        message = "every second page repeats one design, so those pages are taken for backs"
        hint = f"--backs {backs} confirms it, and --backs none prints them as cards"
        self.found.findings.append(GUESSED_CARDS.at(self.source.path, message, hint))
        return backs, pages

    def _designs_of_backs(self, pages: list[_Page]) -> float:
        """Endless, unless every second page repeats one of a few designs, which no other page has."""
        alike, fronts, backs = self.maker.alike, pages[::2], pages[1::2]
        if not all(page.faces for page in backs) or sum(len(page.faces) for page in backs) < 2:
            return math.inf
        designs: list[Face] = []
        for first, *rest in (page.faces for page in backs):
            designs += [] if any(alike(first, design) for design in designs) else [first]
            if len(designs) > min(_MOST_BACKS, (len(backs) + 1) // 2) or not all(
                alike(first, f) for f in rest
            ):
                return math.inf
        on_fronts = any(alike(face, design) for page in fronts for face in page.faces for design in designs)
        return math.inf if on_fronts else len(designs)

    def _pair(self, pages: list[_Page], backs: str) -> list[_Page]:
        """Adds the cards, and returns the pages of fronts."""
        pairs: Sequence[tuple[_Page, _Page | None]]
        if backs == "none":
            pairs = [(page, None) for page in pages]
            said = "No page is taken for backs. If some are, say which with --backs."
        elif len(pages) < 2 or (backs in _IN_PAIRS and len(pages) % 2):
            message = f"--backs {backs} cannot pair {counted(len(pages), 'page')}"
            raise CannotRunError(
                BAD_IMPOSE_OPTION.at(None, message, "choose the pages of cards with --pages")
            )
        elif backs in _IN_PAIRS:
            pairs = list(zip(pages[::2], pages[1::2], strict=True))
            other = "after" if backs == "before" else "before"
            said = f"Every second page has the backs of the page {other} it."
        else:
            shared, rest = (pages[0], pages[1:]) if backs == "first" else (pages[-1], pages[:-1])
            pairs, said = (
                [(page, shared) for page in rest],
                f"Page {shared.number} has the backs of all the others.",
            )
        for front, back in pairs:
            behind: Callable[[_Cut], Face | None] = partial(self._behind, front, back, _mirror(backs))
            self.found.cards += [FoundCard(cut.face, behind(cut)) for cut in front.cuts if cut.face]
        if backs != "none" or not (self.options.backs or self.options.back or len(pages) == 1):
            self.found.said.append(said)
        return [front for front, _ in pairs]

    def _behind(self, front: _Page, back: _Page | None, mirror: Mirror, cut: _Cut) -> Face | None:
        if not back or not back.faces:
            return None
        place = mirrored(cut.cell, front.box[2:], mirror)
        nearest = min(back.cuts, key=lambda other: math.dist(other.cell[:2], place[:2]))
        face, astray = nearest.face, math.dist(nearest.cell[:2], place[:2]) > min(place[2:]) / 3
        if astray or not face:
            # Some tools do not mirror a page of backs that are all the same.
            same = all(self.maker.alike(each, back.faces[0]) for each in back.faces)
            enough = len(back.cuts) == 1 or len(back.faces) >= len(front.faces)
            face, astray = (back.faces[0], False) if same and enough else (face, astray)
        if astray or (face and sorted((face.width, face.height)) != sorted(cut.trim[:2])):
            message = f"the cards on page {back.number} do not lie behind those on page {front.number}"
            raise GameError(UNSURE_CARDS.at(self.source.path, message, "check --backs and --pages"))
        face = face and self.maker.as_back(face)
        return turned(face, 180) if face and mirror == "down" else face

    def _describe(self, fronts: list[_Page]) -> list[str]:
        kinds: dict[tuple[Trim, str], list[_Page]] = {}
        for page in (page for page in fronts if page.faces):
            trims = Counter(
                cut.trim._replace(bleed=round(cut.trim.bleed, 1)) for cut in page.cuts if cut.face
            )
            kinds.setdefault((trims.most_common(1)[0][0], page.grid.method), []).append(page)
        lines = []
        for (trim, method), pages in kinds.items():
            columns, rows = max((page.grid for page in pages), key=lambda grid: len(grid.cells)).shape
            how = _HOW.get(method, "{columns} x {rows} to a page, by their " + method)
            if columns == rows == 1 and method not in _HOW:
                how = f"one to a page, by its {method}"
            cards, where = sum(len(page.faces) for page in pages), describe_pages([p.number for p in pages])
            where = where if len(where) < 40 else counted(len(pages), "page")
            how = how.format(columns=columns, rows=rows)
            lines.append(f"Found {counted(cards, 'card')} of {trim} on {where}: {how}.")
        if empty := sum(not cut.face for page in fronts for cut in page.cuts):
            lines.append(f"Left out {counted(empty, 'empty place')}.")
        if flat := [page.number for page in fronts if page.grid.from_pixels]:
            message = f"the grid on {describe_pages(flat)} was measured from pixels"
            hint = "look at the sheets before you print; --grid gives it exactly"
            self.found.findings.append(GUESSED_CARDS.at(self.source.path, message, hint))
        return lines


def _swapped(items: list[_Item]) -> list[_Item]:
    """The second of each pair, and then the first."""
    return [items[index ^ 1] for index in range(len(items))]


def _mirror(backs: str) -> Mirror:
    return "down" if backs == "alternate-turned" else "across"


def _bleed_round(box: Box, grid: PageGrid, proof: Proof) -> float:
    """The room between a card and its neighbours is its bleed, unless that is bare paper."""
    page, gap = proof.box, grid.gap
    room = min(
        OUTER_BLEED if gap is None else gap / 2,
        box.x,
        box.y,
        page.right - box.right,
        page.bottom - box.bottom,
    )
    bleed = min(room, OUTER_BLEED)
    return bleed if bleed >= _OUTLINE and plain_edge(proof.crop(box.grown(bleed))) != "#ffffff" else 0
