"""The sizes of the named page formats, in points."""

from pnpress.core.units import MM
from pnpress.sheets.pages import MARK_LENGTH
from pnpress.sheets.setup import SheetSetup

_CARD = (63.5 * MM, 88.9 * MM)
# A full page keeps to the sizes that A4 and Letter give, so that one design serves every paper.
_SMALLEST = (190 * MM, 259 * MM)
_LARGEST = (200 * MM, 281 * MM)


def page_size(format: str, landscape: bool, setup: SheetSetup) -> tuple[float, float]:
    inset = 2 * (setup.margin + MARK_LENGTH)
    width, height = (
        min(max(paper - inset, least), most)
        for paper, least, most in zip(setup.paper[1:], _SMALLEST, _LARGEST, strict=True)
    )
    sizes = {"full": (width, height), "half": (height / 2, width), "quarter": (width / 2, height / 2)}
    width, height = _CARD if format == "card" else sizes[format]
    return (height, width) if landscape else (width, height)
