"""Decides where the cards are on each page, or refuses. A grid must account for the page's ink."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from pnpress.core import limits
from pnpress.core.findings import CannotRunError, GameError
from pnpress.core.progress import Progress
from pnpress.core.units import MM, describe_size
from pnpress.impose.options import BAD_IMPOSE_OPTION, LEFT_OFF_SHEETS, UNSURE_CARDS, Found, ImposeOptions
from pnpress.impose.pdf.drawn import Evidence, drawn_evidence
from pnpress.impose.pdf.grids import SAME, PageGrid, possible_grids, same_size
from pnpress.impose.pdf.proof import Proof, seen_evidence
from pnpress.impose.pdf.source import Source, SourcePage
from pnpress.impose.sizes import standard_trim, trim_within
from pnpress.scene.model import Box

_CARD_PAGE = (100 * MM, 140 * MM)
"""A page within this is a card, whatever is drawn on it."""
_LARGE_CARD = (130 * MM, 185 * MM)
_PAST_CUT = {"crop marks": 4.5 * MM, "cutting lines": 3.6 * MM, "edges": 1.2 * MM}
"""How far a card's ink may run past its cut."""
_HEADINGS = 15 * MM
"""Titles and page numbers lie this near the paper's edge."""
_MOST_OF_PAGE, _MOST_OF_CARDS, _SPECK = 0.015, 0.2, 6 * MM * MM


class _Choice(NamedTuple):
    grid: PageGrid
    stray_ink: bool = False
    sure: bool = True
    """A lone box on a large page may be a card, a table or a picture."""


def find_grids(
    source: Source, numbers: Sequence[int], options: ImposeOptions, found: Found, progress: Progress
) -> dict[int, PageGrid | None]:
    """None for a page whose cards cannot be found. A blank page has a grid with no cells."""
    if options.grid:
        limits.IMPOSED_CARDS.enforce(len(numbers) * options.grid[0] * options.grid[1], source.path)
    choices: dict[int, list[_Choice]] = {}
    for done, number in enumerate(numbers):
        progress("Finding cards", done, len(numbers))
        with source.page(number) as page:
            choices[number] = (
                [_Choice(_from_flags(page, options))] if options.grid else _choices(page, source, options)
            )
    usual = _usual_size(list(choices.values()))
    chosen = {number: _choose(each, usual) for number, each in choices.items()}
    if strays := [number for number, choice in chosen.items() if choice and choice.stray_ink]:
        message = f"there is ink outside the cards on {describe_pages(strays)}, and it is left off"
        hint = "look that no card is missing; --grid says where the cards are"
        found.findings.append(LEFT_OFF_SHEETS.at(source.path, message, hint))
    return {number: choice and choice.grid for number, choice in chosen.items()}


def unsure(source: Source, lost: Sequence[int], clear: Sequence[int]) -> GameError:
    message = f"cannot be sure where the cards are on {describe_pages(lost)}"
    hint = "give the grid, as in --grid 3x3 --size 63x88, with --gap and --origin if it needs them"
    if clear:
        hint = f"if no cards are there, choose the rest with --pages {_ranges(clear)}; or {hint}"
    return GameError(UNSURE_CARDS.at(source.path, message, hint))


def describe_pages(numbers: Sequence[int]) -> str:
    return f"page{'s' * (len(numbers) > 1)} {_ranges(numbers).replace(',', ', ')}"


def _ranges(numbers: Iterable[int]) -> str:
    runs = ([n for _, n in run] for _, run in groupby(enumerate(numbers), lambda pair: pair[1] - pair[0]))
    return ",".join(f"{run[0]}-{run[-1]}" if run[1:] else str(run[0]) for run in runs)


def _choices(page: SourcePage, source: Source, options: ImposeOptions) -> list[_Choice]:
    """What the page could be, likeliest first."""
    whole, width, height = _Choice(PageGrid((page.box,), "pages")), page.box.width, page.box.height
    if (trim := page.trim) and _within(trim, _LARGE_CARD):
        return [_Choice(PageGrid((trim,), "trim box"))]
    if trim_within(width, height, options.size, None) if options.size else standard_trim(width, height):
        return [whole]
    evidence, proof = drawn_evidence(page, source.path), Proof(page)
    if proof.is_blank(page.box):
        return [_Choice(PageGrid((), "pages"))]
    choices = list(_borne_out(evidence, proof))
    if _within(page.box, _CARD_PAGE):
        return [*(choice for choice in choices if choice.grid.method == "crop marks"), whole]
    if _within(page.box, _LARGE_CARD):
        cuts = [c for c in choices if c.sure or c.grid.cells[0] in evidence.outlines]
        return [*(choice._replace(sure=True) for choice in cuts if not choice.stray_ink), whole]
    if evidence.is_flat and not any(choice.sure for choice in choices):
        seen = _borne_out(seen_evidence(page), proof)
        choices += [choice._replace(grid=choice.grid._replace(from_pixels=True)) for choice in seen]
    return choices


def _borne_out(evidence: Evidence, proof: Proof) -> Iterator[_Choice]:
    """The grids that leave little of the page's ink outside their cards."""
    page, lines = proof.box, [line.grown(0.8 * MM) for line in evidence.lines]
    for grid in possible_grids(evidence, page):
        covered = [cell.grown(_PAST_CUT[grid.method]) for cell in grid.cells]
        covered += lines if grid.method != "edges" else []
        outside, stray = proof.inked(page, covered), proof.inked(page.grown(-_HEADINGS), covered)
        inside = proof.inked(page, lines) - outside
        if outside <= _MOST_OF_PAGE * page.width * page.height and stray <= _MOST_OF_CARDS * max(inside, 0):
            yield _Choice(grid, stray > _SPECK, len(grid.cells) > 1 or grid.method == "crop marks")


def _usual_size(pages: list[list[_Choice]]) -> tuple[float, float] | None:
    """The size of most cards. Where every page has one lone box, all of one card's size, that is it."""
    firsts = [choices[0] for choices in pages if choices and choices[0].grid.cells]
    sizes = [(choice.grid.size, len(choice.grid.cells)) for choice in firsts if choice.sure]
    if sizes:
        return max(
            {size for size, _ in sizes}, key=lambda one: (sum(n for s, n in sizes if same_size(s, one)), one)
        )
    if len(firsts) == len(pages) and all(same_size(c.grid.size, firsts[0].grid.size) for c in firsts):
        box = firsts[0].grid.cells[0]
        if standard_trim(*box[2:]) or (len(pages) > 1 and _within(box, _CARD_PAGE)):
            return firsts[0].grid.size
    return None


def _choose(choices: list[_Choice], usual: tuple[float, float] | None) -> _Choice | None:
    """Marks are believed as they are. Otherwise a page's cards are likeliest the size of the rest."""
    if choices and choices[0].grid.method not in ("edges", "cutting lines"):
        return choices[0]
    alike = (choice for choice in choices if usual and same_size(choice.grid.size, usual))
    return next(alike, None) or next((choice for choice in choices if choice.sure), None)


def _within(box: Box, size: tuple[float, float]) -> bool:
    return min(box[2:]) <= size[0] and max(box[2:]) <= size[1]


def _from_flags(page: SourcePage, options: ImposeOptions) -> PageGrid:
    """Centred, unless there is an origin. With no size, the cards fill the page inside an even margin."""
    assert options.grid
    counts, gaps, sides = options.grid, options.gap or (0, 0), page.box[2:]
    margins = options.origin or (0, 0)
    filling = [(sides[i] - 2 * margins[i] + gaps[i]) / counts[i] - gaps[i] for i in (0, 1)]
    size = options.size or (filling[0], filling[1])
    for width, height in (size, size[::-1]):
        block = [counts[i] * (length + gaps[i]) - gaps[i] for i, length in enumerate((width, height))]
        x, y = options.origin or ((sides[0] - block[0]) / 2, (sides[1] - block[1]) / 2)
        if min(size) >= 5 * MM and max(x + block[0] - sides[0], y + block[1] - sides[1], -x, -y) <= SAME:
            cells = (
                Box(x + column * (width + gaps[0]), y + row * (height + gaps[1]), width, height)
                for row in range(counts[1])
                for column in range(counts[0])
            )
            return PageGrid(tuple(cells), "flags")
    message = f"that grid does not fit page {page.number}, which is {describe_size(*sides)}"
    hint = "--grid is columns and then rows; --size, --gap and --origin are in mm"
    raise CannotRunError(BAD_IMPOSE_OPTION.at(None, message, hint))
