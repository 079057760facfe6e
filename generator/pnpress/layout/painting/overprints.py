"""What is printed over a finished face: a draft's errors, and a footer that its layout left out."""

from pnpress.core.units import MM
from pnpress.layout.compiler import Layout
from pnpress.scene.colours import WHITE
from pnpress.scene.geometry import piece_outline, rectangle
from pnpress.scene.looks import run_box
from pnpress.scene.model import Box, Item, Shape
from pnpress.scene.runs import Run
from pnpress.text.lines import label

_ALARM = "#d1001c"


def error_mark(layout: Layout, rules: list[str]) -> list[Item]:
    trim = layout.trim
    band = Box(0, trim.height * 0.42, trim.width, 16)
    words = "DRAFT: " + ", ".join(rules)
    room = trim.width - 2 * layout.safe
    return [
        Shape(piece_outline(layout.deck.spec.shape, trim.grown(-1.5 * MM)), None, _ALARM, 2, (6, 3)),
        Shape(rectangle(band), _ALARM),
        *label(
            layout.resources.typefaces,
            words,
            trim.width / 2,
            band.y + 11,
            9,
            colour=WHITE,
            bold=True,
            align="centre",
            max_width=room,
        ),
    ]


def footer(layout: Layout, words: str) -> list[Item]:
    trim, inset = layout.trim, layout.safe + 1 * MM
    square = layout.deck.spec.shape == "rectangle"
    x, align = (trim.width - inset, "right") if square else (trim.width / 2, "centre")
    runs = label(layout.resources.typefaces, words, x, trim.height - inset, 6, bold=True, align=align)
    return [
        *(Shape(rectangle(run_box(run).grown(1.5), 2), WHITE) for run in runs if isinstance(run, Run)),
        *runs,
    ]
