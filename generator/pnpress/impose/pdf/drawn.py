"""The straight lines and the boxes that a page draws, which are the evidence for its grid."""

import ctypes
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from functools import partial
from itertools import pairwise
from pathlib import Path
from typing import Any

from pypdfium2 import raw

from pnpress.core import limits
from pnpress.core.units import MM
from pnpress.impose.pdf.source import SourcePage
from pnpress.scene.extents import shared
from pnpress.scene.geometry import Point, bounds, compose, moved, moved_box
from pnpress.scene.model import Box, Matrix

SMALLEST_CARD = 9 * MM
THIN = 1.2 * MM
_SHORTEST_LINE = 0.6 * MM
_LEVEL = 0.05 * MM
_MOST_SEGMENTS = 4000  # More than this is a drawing, and no grid.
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
    for number, (item, kind, matrix, clip) in enumerate(_objects(count, get, page.matrix, page.box), 1):
        limits.PAGE_OBJECTS.enforce(number, path)
        if kind not in (raw.FPDF_PAGEOBJ_PATH, raw.FPDF_PAGEOBJ_IMAGE, raw.FPDF_PAGEOBJ_SHADING):
            continue
        box = moved_box(_bounds(item), matrix)
        is_path = kind == raw.FPDF_PAGEOBJ_PATH
        if max(box[2:]) < SMALLEST_CARD and not (
            is_path and raw.FPDFPath_CountSegments(item) <= _FEW_SEGMENTS
        ):
            continue
        if not (seen := _clipped(item, matrix, clip)):
            continue
        if is_path:
            _add_path(evidence, item, compose(_matrix(item), matrix), seen)
        elif (shown := shared(box, seen)) and min(shown[2:]) >= SMALLEST_CARD:
            evidence.boxes.append(shown)
            evidence.is_flat |= 5 * shown.width * shown.height > page.box.width * page.box.height
    return evidence


def _objects(
    count: int, get: Callable[[int], Any], matrix: Matrix, clip: Box
) -> Iterator[tuple[Any, int, Matrix, Box]]:
    """Each object, with the matrix and the clip of the form that holds it."""
    for item in map(get, range(count)):
        kind = raw.FPDFPageObj_GetType(item)
        yield item, kind, matrix, clip
        if kind == raw.FPDF_PAGEOBJ_FORM and (seen := _clipped(item, matrix, clip)):
            inside = raw.FPDFFormObj_CountObjects(item), partial(raw.FPDFFormObj_GetObject, item)
            yield from _objects(*inside, compose(_matrix(item), matrix), seen)


def _add_path(evidence: Evidence, item: Any, matrix: Matrix, clip: Box) -> None:
    filled, stroked = ctypes.c_int(), ctypes.c_int()
    raw.FPDFPath_GetDrawMode(item, filled, stroked)
    count = raw.FPDFPath_CountSegments(item)
    for points, straight in _subpaths(count, partial(raw.FPDFPath_GetPathSegment, item), matrix):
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


def _subpaths(count: int, get: Callable[[int], Any], matrix: Matrix) -> Iterator[tuple[list[Point], bool]]:
    """The points of each, and whether it has no curves."""
    x, y = ctypes.c_float(), ctypes.c_float()
    points: list[Point] = []
    straight = True
    for segment in map(get, range(count if count <= _MOST_SEGMENTS else 0)):
        kind = raw.FPDFPathSegment_GetType(segment)
        if kind == raw.FPDF_SEGMENT_MOVETO:
            if len(points) > 1:
                yield moved(points, matrix), straight
            points, straight = [], True
        raw.FPDFPathSegment_GetPoint(segment, x, y)
        points.append((x.value, y.value))
        straight &= kind != raw.FPDF_SEGMENT_BEZIERTO
    if len(points) > 1:
        yield moved(points, matrix), straight


def _clipped(item: Any, matrix: Matrix, clip: Box) -> Box | None:
    """What is left of `clip` inside the bounds of the object's own clipping paths."""
    paths = raw.FPDFPageObj_GetClipPath(item)
    for index in range(raw.FPDFClipPath_CountPaths(paths) if paths else 0):
        count = raw.FPDFClipPath_CountPathSegments(paths, index)
        subpaths = _subpaths(count, partial(raw.FPDFClipPath_GetPathSegment, paths, index), matrix)
        if points := [point for subpath, _ in subpaths for point in subpath]:
            if not (inside := shared(clip, bounds(points))):
                return None
            clip = inside
    return clip


def _bounds(item: Any) -> Box:
    sides = [ctypes.c_float() for _ in range(4)]
    raw.FPDFPageObj_GetBounds(item, *sides)
    left, bottom, right, top = (side.value for side in sides)
    return Box(left, bottom, right - left, top - bottom)


def _matrix(item: Any) -> Matrix:
    matrix = raw.FS_MATRIX()
    raw.FPDFPageObj_GetMatrix(item, matrix)
    return matrix.a, matrix.b, matrix.c, matrix.d, matrix.e, matrix.f
