"""How a maker prints: the paper, its margin, and how backs get behind fronts."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

from pnpress.core.findings import suggest
from pnpress.core.units import MM, describe_size, parse_size

Sides = Literal["duplex", "fronts", "fold"]
Flip = Literal["long", "short"]
Marks = Literal["crop", "silhouette"]
Mirror = Literal["across", "down"]
"""Which way positions reverse on a back: left to right, or top to bottom."""


class Paper(NamedTuple):
    """A sheet held upright, in points."""

    name: str
    width: float
    height: float


PAPERS = {
    "a4": Paper("A4", 210 * MM, 297 * MM),
    "letter": Paper("Letter", 612, 792),
    "a3": Paper("A3", 297 * MM, 420 * MM),
    "legal": Paper("Legal", 612, 1008),
    "tabloid": Paper("Tabloid", 792, 1224),
    "a5": Paper("A5", 148 * MM, 210 * MM),
    "a6": Paper("A6", 105 * MM, 148 * MM),
}
_SHORTEST_SIDE = 50 * MM
_LONGEST_SIDE = 5000 * MM  # PDF pages stop at 200 inches.


def parse_paper(text: str) -> Paper:
    """A paper's name, or a size such as `13x19in`."""
    if paper := PAPERS.get(text.strip().lower()):
        return paper
    try:
        width, height = sorted(parse_size(text))
    except ValueError:
        raise ValueError(
            f"`{text}` is neither a paper's name nor a size such as 330x480mm; {suggest(text, PAPERS)}"
        ) from None
    if width < _SHORTEST_SIDE or height > _LONGEST_SIDE:
        size = describe_size(width, height)
        raise ValueError(f"paper must be 50 to 5,000 mm a side, not {size}; for inches, write 13x19in")
    return Paper(describe_size(width, height), width, height)


@dataclass(frozen=True, slots=True)
class SheetSetup:
    """The paper and the print settings that cards are placed for.

    Lengths are in points. With no `bleed`, cards are butted, and only the block of them has one.
    """

    paper: Paper = PAPERS["a4"]
    margin: float = 5 * MM
    sides: Sides = "duplex"
    flip: Flip = "long"
    bleed: float = 0
    back_offset: tuple[float, float] = (0, 0)
    marks: Marks = "crop"


def duplex_mirror(flip: Flip, page_width: float, page_height: float) -> Mirror:
    """Turning a page over an upright edge swaps left and right; over a level one, top and bottom."""
    return "across" if (flip == "long") == (page_height >= page_width) else "down"
