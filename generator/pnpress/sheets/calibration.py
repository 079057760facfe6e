"""Where the lines and scales of the calibration sheet go.

The front has two plain lines. Behind each, the back has a staircase of steps, each drawn as far from the
line as its number says. A printer that shifts backs by +3 mm lands the step numbered -3 on the line, and
-3 is the offset that cancels the shift.
"""

from dataclasses import dataclass
from typing import NamedTuple

from pnpress.core.units import MM
from pnpress.scene.model import Box
from pnpress.sheets.setup import Flip, Paper, duplex_mirror
from pnpress.sheets.side import mirrored

READINGS = tuple(half / 2 for half in range(-12, 13))
"""In millimetres."""
LEAST_PAPER = (200 * MM, 270 * MM)
_X_STEP, _Y_STEP = 4 * MM, 7 * MM
_X_CENTRE, _Y_CENTRE = -20 * MM, 55 * MM
"""Below the middle of the page. Both scales keep to the middle, clear of the headings of either side."""
_OVERHANG = 6 * MM


class Step(NamedTuple):
    reading: float
    line: Box


@dataclass(frozen=True, slots=True)
class Calibration:
    """The positions of the calibration sheet's lines and scales.

    The lines are on the front, and the steps on the back.
    """

    x_line: Box
    y_line: Box
    x_steps: tuple[Step, ...]
    y_steps: tuple[Step, ...]


def plan_calibration(paper: Paper, flip: Flip) -> Calibration:
    page = (paper.width, paper.height)
    x, middle = paper.width / 2, paper.height / 2
    top, y = middle + _X_CENTRE - len(READINGS) * _X_STEP / 2, middle + _Y_CENTRE
    left = x - len(READINGS) * _Y_STEP / 2
    x_line = Box(x, top - _OVERHANG, 0, len(READINGS) * _X_STEP + 2 * _OVERHANG)
    y_line = Box(left - _OVERHANG, y, len(READINGS) * _Y_STEP + 2 * _OVERHANG, 0)
    mirror = duplex_mirror(flip, *page)
    return Calibration(
        mirrored(x_line, page, mirror),
        mirrored(y_line, page, mirror),
        tuple(Step(mm, Box(x + mm * MM, top + i * _X_STEP, 0, _X_STEP)) for i, mm in enumerate(READINGS)),
        tuple(Step(mm, Box(left + i * _Y_STEP, y + mm * MM, _Y_STEP, 0)) for i, mm in enumerate(READINGS)),
    )
