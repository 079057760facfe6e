"""How large a document's pages are, and where they go on the paper. Pure geometry, in points."""

from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple

from pnpress.core.units import MM
from pnpress.documents.options import DocumentOptions
from pnpress.scene.model import Box

MARK_ROOM = 3 * MM
CARD = (63.5 * MM, 88.9 * MM)
# A full page keeps to the sizes that A4 and Letter give, so that one design serves every paper.
_SMALLEST = (190 * MM, 259 * MM)
_LARGEST = (200 * MM, 281 * MM)
_SLACK = 0.01


class Leaf(NamedTuple):
    """A page to print `copies` times."""

    width: float
    height: float
    copies: int = 1


class Placement(NamedTuple):
    page: int
    box: Box
    turned: bool = False


class Side(NamedTuple):
    """One side of a sheet of paper."""

    width: float
    height: float
    placements: tuple[Placement, ...]
    scale: float


def page_size(format: str, landscape: bool, options: DocumentOptions) -> tuple[float, float]:
    inset = 2 * (options.margin + MARK_ROOM)
    width, height = (
        min(max(paper - inset, least), most)
        for paper, least, most in zip(
            (options.paper_width, options.paper_height), _SMALLEST, _LARGEST, strict=True
        )
    )
    sizes = {"full": (width, height), "half": (height / 2, width), "quarter": (width / 2, height / 2)}
    width, height = CARD if format == "card" else sizes[format]
    return (height, width) if landscape else (width, height)


def scale_to_fit(width: float, height: float, options: DocumentOptions) -> float:
    """1, unless the page is too large for the paper either way round."""
    across, down = options.paper_width - 2 * options.margin, options.paper_height - 2 * options.margin
    scale = max(min(across / width, down / height), min(down / width, across / height))
    return 1 if scale > 1 - 1e-4 else scale


def plan_sides(leaves: Sequence[Leaf], duplex: bool, options: DocumentOptions) -> list[Side]:
    """Every side to print, in order. With `duplex`, each even page goes behind the one before it."""
    step = 2 if duplex else 1
    fronts = range(0, len(leaves), step)
    sides = []
    for (width, height), run in groupby(fronts, lambda n: (round(leaves[n][0], 2), round(leaves[n][1], 2))):
        pages = [page for page in run for _ in range(leaves[page].copies)]
        paper, scale, slots = _grid(width, height, len(pages), options)
        for start in range(0, len(pages), len(slots) or 1):
            front = Side(*paper, tuple(map(Placement, pages[start:], slots)), scale)
            sides += [front, _back_of(front, len(leaves), options)] if duplex else [front]
    return sides


def _grid(
    width: float, height: float, count: int, options: DocumentOptions
) -> tuple[tuple[float, float], float, list[Box]]:
    scale = scale_to_fit(width, height, options)
    width, height = width * scale, height * scale

    def fitting(paper: tuple[float, float]) -> tuple[int, int]:
        room = _SLACK + 1e-4 * max(paper) - 2 * options.margin
        return int((paper[0] + room) / width), int((paper[1] + room) / height)

    upright = (options.paper_width, options.paper_height)
    papers = [upright[::-1], upright] if width > height else [upright, upright[::-1]]
    paper = max(papers, key=lambda paper: min(count, fitting(paper)[0] * fitting(paper)[1]))
    columns, rows = fitting(paper)
    columns = max(1, min(columns, count))
    rows = min(rows, -(-count // columns))
    left, top = (paper[0] - columns * width) / 2, (paper[1] - rows * height) / 2
    slots = [
        Box(left + column * width, top + row * height, width, height)
        for row in range(rows)
        for column in range(columns)
    ]
    return paper, scale, slots


def _back_of(front: Side, pages: int, options: DocumentOptions) -> Side:
    # A sheet that turns about its upright edge swaps left and right; else top and bottom, and is upside down.
    turned = (front.width > front.height) == (options.flip == "long")
    right, down = options.back_offset
    backs = []
    for page, box, _ in front.placements:
        x, y = (box.x, front.height - box.bottom) if turned else (front.width - box.right, box.y)
        if page + 1 < pages:
            backs.append(Placement(page + 1, box._replace(x=x + right, y=y + down), turned))
    return front._replace(placements=tuple(backs))


def trim_marks(side: Side, gap: float) -> list[tuple[float, float, float, float]]:
    """Short lines, outside all the pages, in line with every cut."""
    boxes = [placement.box for placement in side.placements]
    if not boxes:
        return []
    xs = sorted({round(x, 2) for box in boxes for x in (box.x, box.right)})
    ys = sorted({round(y, 2) for box in boxes for y in (box.y, box.bottom)})
    reach = gap + MARK_ROOM
    marks = []
    for x in xs:
        marks += [(x, ys[0] - reach, x, ys[0] - gap), (x, ys[-1] + gap, x, ys[-1] + reach)]
    for y in ys:
        marks += [(xs[0] - reach, y, xs[0] - gap, y), (xs[-1] + gap, y, xs[-1] + reach, y)]
    return marks
