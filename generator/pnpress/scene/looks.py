"""Look hashes, which change only when what is drawn changes, and ways to walk through drawn items."""

import hashlib
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain

from pnpress.scene.geometry import IDENTITY, compose, moved_box
from pnpress.scene.model import Box, Face, Group, Item, Matrix, Outline, Picture, Shadow, Shape, Stamp
from pnpress.scene.runs import Run, describe_run


def digest(text: str) -> str:
    return hashlib.sha256(text.encode("utf-8", "replace")).hexdigest()[:20]


def look_of(items: Iterable[Item]) -> str:
    return digest(describe(items))


def describe(items: Iterable[Item]) -> str:
    """All that is drawn, as text. Manifests store its hash: a change here makes makers reprint every card."""
    return "".join(map(_describe, items))


def _numbers(values: Sequence[float]) -> str:
    # Rounded, so that the last bits of another machine's arithmetic do not matter.
    return ("%.2f," * len(values) % tuple(values)).replace("-0.00", "0.00")


def _outline(outline: Outline | None) -> str:
    verbs, coordinates = zip(*outline, strict=True) if outline else ((), ())
    return "".join(verbs) + _numbers(list(chain.from_iterable(coordinates)))


def _describe(item: Item) -> str:
    if isinstance(item, Run):
        return describe_run(item)
    if isinstance(item, Stamp):
        return item.digest
    if isinstance(item, Picture):
        return f"P{item.bitmap.digest}{item.bitmap.faded}{_numbers(item.box)}"
    if isinstance(item, Group):
        matrix = _numbers([value * 10 for value in item.matrix or ()])
        fade = f"O{item.opacity:.3f}" if item.opacity < 1 else ""
        mask = f"M{item.mask.luminosity}({describe(item.mask.items)})" if item.mask else ""
        return f"G{matrix}{_outline(item.clip)}{fade}{mask}({describe(item.items)})"
    if isinstance(item, Shadow):
        return f"H{item.colour}{_numbers(item[2:])}({describe(item.items)})"
    fill = item.fill
    if fill is not None and not isinstance(fill, str):
        stops = "".join(_numbers([at]) + colour for at, colour in fill.stops)
        fill = _numbers((*fill.coordinates, *(fill.matrix or ()))) + stops
    pen = _numbers((item.stroke_width, item.opacity, *item.dash))
    return f"S{_outline(item.outline)}{fill}{item.stroke}{pen}{item.cap}{item.join}{item.even_odd}"


def stamp(items: Iterable[Item]) -> Stamp:
    kept = tuple(items)
    return Stamp(kept, look_of(kept))


def face_stamp(face: Face) -> Stamp:
    """A face as a stamp, so that a PDF stores it once however often it is placed."""
    return Stamp(face.items, face.look)


def walk(items: Iterable[Item], matrix: Matrix = IDENTITY) -> Iterator[tuple[Shape | Run | Picture, Matrix]]:
    """Every shape, run and picture in painting order, with its transformation. Skips masks and shadows."""
    for item in items:
        if isinstance(item, Stamp):
            yield from walk(item.items, matrix)
        elif isinstance(item, Group):
            yield from walk(item.items, compose(item.matrix, matrix) if item.matrix else matrix)
        elif not isinstance(item, Shadow):
            yield item, matrix


def run_box(run: Run) -> Box:
    """The extent of a run's ink."""
    left, top, right, bottom = run.font.ink(run.glyphs, run.tracking / run.size)
    size = run.size
    return Box(run.x + left * size, run.y + top * size, (right - left) * size, (bottom - top) * size)


def text_boxes(face: Face) -> Iterator[tuple[str, Box]]:
    for item, matrix in walk(face.items):
        if isinstance(item, Run):
            yield item.text, moved_box(run_box(item), matrix)
