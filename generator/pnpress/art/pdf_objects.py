"""Walks through the objects that PDFium finds on a page, and measures them."""

import ctypes
from collections.abc import Callable, Iterator
from functools import partial
from typing import Any

from pypdfium2 import raw

from pnpress.scene.extents import shared
from pnpress.scene.geometry import Point, bounds, compose, moved
from pnpress.scene.model import Box, Matrix

_MOST_SEGMENTS = 4000  # A path with more is a drawing, and is not followed.


def all_objects(
    count: int, get: Callable[[int], Any], matrix: Matrix, clip: Box
) -> Iterator[tuple[Any, int, Matrix, Box]]:
    """Each object, with the matrix and the clip of the form that holds it."""
    for item in map(get, range(count)):
        kind = raw.FPDFPageObj_GetType(item)
        yield item, kind, matrix, clip
        if kind == raw.FPDF_PAGEOBJ_FORM and (seen := clipped(item, matrix, clip)):
            inside = raw.FPDFFormObj_CountObjects(item), partial(raw.FPDFFormObj_GetObject, item)
            yield from all_objects(*inside, compose(matrix_of(item), matrix), seen)


def subpaths_of(count: int, get: Callable[[int], Any], matrix: Matrix) -> Iterator[tuple[list[Point], bool]]:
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


def clipped(item: Any, matrix: Matrix, clip: Box) -> Box | None:
    """What is left of `clip` inside the bounds of the object's own clipping paths."""
    paths = raw.FPDFPageObj_GetClipPath(item)
    for index in range(raw.FPDFClipPath_CountPaths(paths) if paths else 0):
        count = raw.FPDFClipPath_CountPathSegments(paths, index)
        subpaths = subpaths_of(count, partial(raw.FPDFClipPath_GetPathSegment, paths, index), matrix)
        if points := [point for subpath, _ in subpaths for point in subpath]:
            if not (inside := shared(clip, bounds(points))):
                return None
            clip = inside
    return clip


def bounds_of(item: Any) -> Box:
    sides = [ctypes.c_float() for _ in range(4)]
    raw.FPDFPageObj_GetBounds(item, *sides)
    left, bottom, right, top = (side.value for side in sides)
    return Box(left, bottom, right - left, top - bottom)


def matrix_of(item: Any) -> Matrix:
    matrix = raw.FS_MATRIX()
    raw.FPDFPageObj_GetMatrix(item, matrix)
    return matrix.a, matrix.b, matrix.c, matrix.d, matrix.e, matrix.f
