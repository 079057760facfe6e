"""The straight lines and the boxes that a page draws, which are the evidence for its grid."""

import ctypes
from dataclasses import dataclass, field
from functools import partial
from itertools import pairwise
from pathlib import Path
from typing import Any

from pypdfium2 import raw

from pnpress.art.pdf_objects import all_objects, bounds_of, clipped, matrix_of, subpaths_of
from pnpress.core import limits
from pnpress.core.units import MM
from pnpress.impose.pdf.source import SourcePage
from pnpress.scene.extents import shared
from pnpress.scene.geometry import bounds, compose, moved_box
from pnpress.scene.model import Box, Matrix

SMALLEST_CARD = 9 * MM
THIN = 1.2 * MM
_SHORTEST_LINE = 0.6 * MM
_LEVEL = 0.05 * MM
_FEW_SEGMENTS = 8


@dataclass(slots=True)
class Evidence:
    """The lines and boxes that one PDF page draws.

    A line is a box with no width or no height. `outlines` are those of `boxes` that are stroked.
    """

    lines: list[Box] = field(default_factory=list)
    boxes: list[Box] = field(default_factory=list)
    outlines: list[Box] = field(default_factory=list)
    is_flat: bool = False
    """Whether one picture takes up much of the page, and so may hold many cards."""


def drawn_evidence(page: SourcePage, path: Path) -> Evidence:
    evidence = Evidence()
    count, get = raw.FPDFPage_CountObjects(page.raw), partial(raw.FPDFPage_GetObject, page.raw)
    limits.PAGE_OBJECTS.enforce(count, path)
    for number, (item, kind, matrix, clip) in enumerate(all_objects(count, get, page.matrix, page.box), 1):
        limits.PAGE_OBJECTS.enforce(number, path)
        if kind not in (raw.FPDF_PAGEOBJ_PATH, raw.FPDF_PAGEOBJ_IMAGE, raw.FPDF_PAGEOBJ_SHADING):
            continue
        box = moved_box(bounds_of(item), matrix)
        is_path = kind == raw.FPDF_PAGEOBJ_PATH
        if max(box[2:]) < SMALLEST_CARD and not (
            is_path and raw.FPDFPath_CountSegments(item) <= _FEW_SEGMENTS
        ):
            continue
        if not (seen := clipped(item, matrix, clip)):
            continue
        if is_path:
            _add_path(evidence, item, compose(matrix_of(item), matrix), seen)
        elif (shown := shared(box, seen)) and min(shown[2:]) >= SMALLEST_CARD:
            evidence.boxes.append(shown)
            evidence.is_flat |= 5 * shown.width * shown.height > page.box.width * page.box.height
    return evidence


def _add_path(evidence: Evidence, item: Any, matrix: Matrix, clip: Box) -> None:
    filled, stroked = ctypes.c_int(), ctypes.c_int()
    raw.FPDFPath_GetDrawMode(item, filled, stroked)
    count = raw.FPDFPath_CountSegments(item)
    for points, straight in subpaths_of(count, partial(raw.FPDFPath_GetPathSegment, item), matrix):
        box = bounds(points)
        closed = filled.value or (len(points) > 3 and max(bounds([points[0], points[-1]])[2:]) < _LEVEL)
        if min(box[2:]) <= THIN and max(box[2:]) >= 3 * min(box[2:]):
            # A rule may be a stroke, or a thin filled box.
            across = box.width > box.height
            middle = box._replace(y=box.y + box.height / 2, height=0) if across else None
            _add_line(evidence, middle or box._replace(x=box.x + box.width / 2, width=0), clip)
        elif closed:
            if (shown := shared(box, clip)) and min(shown[2:]) >= SMALLEST_CARD:
                evidence.boxes.append(shown)
                evidence.outlines += [shown] * bool(stroked.value)
        elif straight:
            for line in map(bounds, pairwise(points)):
                if min(line[2:]) < _LEVEL:
                    _add_line(
                        evidence, line._replace(**{"width" if line.width < _LEVEL else "height": 0}), clip
                    )


def _add_line(evidence: Evidence, line: Box, clip: Box) -> None:
    clip = clip.grown(THIN / 2)
    left, top = max(line.x, clip.x), max(line.y, clip.y)
    width, height = min(line.right, clip.right) - left, min(line.bottom, clip.bottom) - top
    if min(width, height) >= 0 and max(width, height) >= _SHORTEST_LINE:
        evidence.lines.append(Box(left, top, width, height))
