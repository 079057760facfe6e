"""What QR codes and barcodes share: dark modules on a light ground, and whether a scanner can read them."""

from collections.abc import Iterable, Iterator
from itertools import groupby
from typing import TYPE_CHECKING

from pnpress.core.findings import Finding, GameError, Rule
from pnpress.core.units import MM
from pnpress.layout.inspection import Ground, clearance
from pnpress.layout.nodes import Node
from pnpress.layout.painting.painted import Area, Painted
from pnpress.scene import geometry
from pnpress.scene.colours import WHITE, contrast, luminance, over
from pnpress.scene.model import Box, Colour, Item, Shape

if TYPE_CHECKING:
    from pnpress.layout.painting.painter import Painter

BAD_CODE = Rule(
    "bad-code",
    "error",
    "A value cannot be made into a QR code or a barcode: it is too long, it has characters that the code "
    "cannot hold, or its check digit is wrong.",
)
UNREADABLE_CODE = Rule(
    "unreadable-code",
    "warning",
    "A QR code or a barcode may not scan. Its dots or bars are under 0.25 mm, it is not dark on light, or "
    "the cut goes through it.",
)
_LEAST_MODULE = 0.25 * MM
_LEAST_CONTRAST = 4.5


def bad_code(message: str, hint: str) -> GameError:
    return GameError(BAD_CODE.at(None, message, hint))


def dark_runs(modules: Iterable[bool]) -> Iterator[tuple[int, int]]:
    """Where each stretch of dark modules starts, and its length."""
    start = 0
    for dark, run in groupby(modules):
        length = len(list(run))
        if dark:
            yield start, length
        start += length


def paint_code(
    node: Node, bars: list[Box], ground: Box, module: float, area: Area, painted: Painted, painter: "Painter"
) -> None:
    """`ground` takes in the clear margin that a scanner needs. It is white, unless the layer is filled."""
    filled = bool(node.style.fill or node.style.gradient)
    paper = area.backdrop.colour if filled else WHITE
    ink = "#000000" if node.layer.outlined else over(node.style.colour or "#000000", paper)
    items: list[Item] = [] if filled else [Shape(geometry.rectangle(ground), WHITE)]
    items.append(Shape(tuple(part for bar in bars for part in geometry.rectangle(bar)), ink, fine=True))
    painted.add(items)
    painted.marks.append(Ground(ground, None, painter.edge_look(ground, items), node.layer, tuple(items)))
    inked = geometry.bounds([corner for bar in bars for corner in geometry.corners(bar)])
    is_cut = not area.backdrop.rotated and clearance(inked, painter.trim, painter.layout.deck.spec.shape) < 0
    doubts = _doubts(node.layer.name, ground.width, module, ink, paper, is_cut)
    painted.faults += [(node.layer, doubt) for doubt in doubts]


def _doubts(
    name: str, width: float, module: float, ink: Colour, paper: Colour, is_cut: bool
) -> Iterator[Finding]:
    if module < _LEAST_MODULE:
        hint = f"give it {width * _LEAST_MODULE / module / MM + 0.5:.0f} mm or more, or put less in it"
        yield UNREADABLE_CODE.at(
            None, f"`{name}` has modules of {module / MM:.2f} mm, too fine to scan", hint
        )
    if luminance(ink) > luminance(paper) or contrast(ink, paper) < _LEAST_CONTRAST:
        yield UNREADABLE_CODE.at(None, f"`{name}` is {ink} on {paper}", "scanners need dark on light")
    if is_cut:
        yield UNREADABLE_CODE.at(None, f"`{name}` runs off the card", "move the layer in")
