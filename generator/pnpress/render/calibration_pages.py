"""The two sides of the calibration sheet."""

from collections.abc import Sequence

from pnpress.core.units import MM
from pnpress.render.pdf import Page
from pnpress.render.sheet_pages import line
from pnpress.scene.model import Box, Item, Shape
from pnpress.sheets.calibration import Calibration, plan_calibration
from pnpress.sheets.setup import Flip, Paper
from pnpress.text.lines import label
from pnpress.text.typefaces import Typefaces

_BLACK, _GREY = "#000000", "#aaaaaa"
_LINE_WIDTH = 0.3 * MM
_INDENT = 20 * MM


def calibration_pages(paper: Paper, flip: Flip) -> list[Page]:
    plan, typefaces = plan_calibration(paper, flip), Typefaces(None)
    sides = (_front(plan, typefaces, paper, flip), _back(plan, typefaces, paper))
    return [Page(paper.width, paper.height, tuple(items)) for items in sides]


def _front(plan: Calibration, typefaces: Typefaces, paper: Paper, flip: Flip) -> list[Item]:
    steps = [
        f"1.  Print both pages on one sheet of thin {paper.name} paper at 100%, flipping on the {flip} edge.",
        "2.  Check that the ruler at the foot of this page is 100 mm long. If not, turn off “fit to page”.",
        "3.  Turn the sheet over, and hold it against a window or a lamp.",
    ]
    items = _heading(typefaces, "Duplex calibration: front", steps)
    items.append(Shape(line(plan.x_line) + line(plan.y_line), stroke=_BLACK, stroke_width=_LINE_WIDTH))
    left, y = paper.width / 2 - 50 * MM, paper.height - 25 * MM
    items.append(Shape(line(Box(left, y, 100 * MM, 0)), stroke=_BLACK, stroke_width=0.4))
    for mm in range(101):
        height = (4 if mm % 10 == 0 else 2.75 if mm % 5 == 0 else 1.5) * MM
        items.append(Shape(line(Box(left + mm * MM, y - height, 0, height)), stroke=_BLACK, stroke_width=0.4))
        if mm % 10 == 0:
            items += label(typefaces, str(mm), left + mm * MM, y + 4 * MM, 8, align="centre")
    return items


def _back(plan: Calibration, typefaces: Typefaces, paper: Paper) -> list[Item]:
    steps = [
        "4.  Read from this side. The two lines on the front show through, one across each staircase.",
        "5.  On each staircase, find the step that lies exactly on the line, and note its number and sign.",
        "     Where the line runs between two steps, take the number halfway between theirs.",
        "6.  Give the two numbers to pnpress as they are. For X = -1.5 and Y = 2, that is:",
        "     pnpress settings --back-offset -1.5,2",
    ]
    items = _heading(typefaces, "Duplex calibration: back", steps)
    centre = paper.width / 2
    for reading, step in plan.x_steps:
        y = step.y + step.height / 2
        leader = Box(step.x + 1 * MM, y, centre + 10 * MM - step.x - 1 * MM, 0)
        items += _step(step, leader)
        items += _number(typefaces, reading, centre + 17 * MM, y + 1 * MM, "right")
    level = plan.y_steps[len(plan.y_steps) // 2].line.y
    for reading, step in plan.y_steps:
        x = step.x + step.width / 2
        leader = Box(x, step.y + 1 * MM, 0, level + 9 * MM - step.y - 1 * MM)
        items += _step(step, leader)
        items += _number(typefaces, reading, x, level + 13 * MM, "centre")
    x_middle = plan.x_steps[len(plan.x_steps) // 2].line.bottom
    items += label(typefaces, "X = ________", centre + 28 * MM, x_middle, 16, bold=True)
    items += label(typefaces, "Y = ________", centre + 28 * MM, level - 10 * MM, 16, bold=True)
    return items


def _heading(typefaces: Typefaces, title: str, lines: Sequence[str]) -> list[Item]:
    items = list(label(typefaces, title, _INDENT, 24 * MM, 20, bold=True))
    for index, text in enumerate(lines):
        y = (33 + 5.2 * index) * MM
        number, words = text[:4].strip(), text[4:].strip()
        if number:
            items += label(typefaces, number, _INDENT, y, 10, bold=True)
        items += label(typefaces, words, _INDENT + 6 * MM, y, 10, bold=words.startswith("pnpress"))
    return items


def _step(step: Box, leader: Box) -> list[Item]:
    return [
        Shape(line(leader), stroke=_GREY, stroke_width=0.3, dash=(1, 1)),
        Shape(line(step), stroke=_BLACK, stroke_width=_LINE_WIDTH),
    ]


def _number(typefaces: Typefaces, reading: float, x: float, y: float, align: str) -> Sequence[Item]:
    text = f"{reading:+g}" if reading else "0"
    return label(typefaces, text, x, y, 8, bold=reading.is_integer(), align=align)
