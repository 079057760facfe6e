"""A face with no transparency: wherever something shows through, an opaque picture of the result is laid.

All else stays as it was, so that type and line art on top are still sharp.
"""

import math
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

import pypdfium2

from pnpress.art.bitmaps import Bitmap
from pnpress.export.shops import SHOP_DPI
from pnpress.render.png import PDFIUM
from pnpress.render.raster import rasterise
from pnpress.scene.geometry import bounds, corners, moved_box, points_of, rectangle, translation
from pnpress.scene.looks import digest, run_box, walk
from pnpress.scene.model import Box, Face, Group, Item, Picture, Shape, Stamp
from pnpress.scene.runs import Run

if TYPE_CHECKING:
    from PIL.Image import Image

_PIXEL = 72 / SHOP_DPI
_MITRE = 2  # A sharp corner reaches at most this many stroke widths past its point.


class Flattened(NamedTuple):
    items: tuple[Item, ...]
    covered_text: tuple[str, ...]
    """Text that lies under something translucent, and so is now part of a picture."""


class _Leaf(NamedTuple):
    """`placed` is the leaf alone inside its groups. `box` holds all that it paints on the page."""

    item: Shape | Run | Picture
    placed: Item
    box: Box


@dataclass(frozen=True, slots=True)
class _Patch(Bitmap):
    """Drawn only when the PDF asks for its pixels, so that a deck's patches are never all in memory."""

    face: Face | None = None

    def pixels(self, width: int, height: int) -> "Image":
        assert self.face
        with PDFIUM:  # Held throughout, since fonts too are shared between the threads that call this.
            image = rasterise(self.face, dpi=SHOP_DPI, pixels=(self.width, self.height))
        return image.resize((width, height))


def flatten(face: Face, page: Box) -> Flattened:
    """`page` is the part of the face, with its bleed, that will be printed."""
    if not any(_translucent(item) for item, _ in walk(face.items)):
        return Flattened(face.items, ())
    leaves = list(_leaves(face.items, page))
    items: list[Item] = []
    covered: list[str] = []
    patches = dict(_patched_areas(leaves))
    for index, leaf in enumerate(leaves):
        if not _translucent(leaf.item):
            items.append(leaf.placed)
        elif areas := patches.get(index):
            below = leaves[: index + 1]
            items.append(_patch(below, areas, digest(f"{face.look} {page} {index}")))
            covered += [run.text for run, _, box in below if isinstance(run, Run) and _meets(box, areas)]
    return Flattened(tuple(items), tuple(dict.fromkeys(covered)))


def _translucent(item: Shape | Run | Picture) -> bool:
    if isinstance(item, Picture):
        return not item.bitmap.opaque
    return isinstance(item, Shape) and item.opacity < 1


def _leaves(items: Iterable[Item], page: Box, groups: tuple[Group, ...] = ()) -> Iterator[_Leaf]:
    for item in items:
        if isinstance(item, Stamp):
            yield from _leaves(item.items, page, groups)
        elif isinstance(item, Group):
            yield from _leaves(item.items, page, (item, *groups))
        elif leaf := _leaf(item, groups, page):
            yield leaf


def _leaf(item: Shape | Run | Picture, groups: Sequence[Group], page: Box) -> _Leaf | None:
    """None where it is clipped away, or off the page. The innermost group comes first."""
    placed: Item = item
    box: Box | None = _extent(item)
    for group in groups:
        placed = group._replace(items=(placed,))
        if box and group.clip:
            box = _shared(box, bounds(points_of(group.clip)))
        if box and group.matrix:
            box = moved_box(box, group.matrix)
    box = box and _shared(box, page)
    return box and _Leaf(item, placed, box)


def _extent(item: Shape | Run | Picture) -> Box:
    if isinstance(item, Run):
        return run_box(item).grown(item.outline[1] if item.outline else 0)
    if isinstance(item, Picture):
        return item.box
    return bounds(points_of(item.outline)).grown(_MITRE * item.stroke_width if item.stroke else 0)


def _shared(one: Box, other: Box) -> Box | None:
    left, top = max(one.x, other.x), max(one.y, other.y)
    right, bottom = min(one.right, other.right), min(one.bottom, other.bottom)
    return Box(left, top, right - left, bottom - top) if left < right and top < bottom else None


def _meets(box: Box, areas: Iterable[Box]) -> bool:
    return any(_shared(box, area) for area in areas)


def _patched_areas(leaves: Sequence[_Leaf]) -> Iterator[tuple[int, list[Box]]]:
    """One patch serves many translucent leaves, unless text lies on one of them before the next comes."""
    areas: list[Box] = []
    last = 0
    for index, (item, _, box) in enumerate(leaves):
        if _translucent(item):
            areas.append(box)
            last = index
        elif isinstance(item, Run) and _meets(box, areas):
            yield last, areas
            areas = []
    if areas:
        yield last, areas


def _patch(below: Sequence[_Leaf], areas: list[Box], look: str) -> Item:
    whole = bounds([corner for area in areas for corner in corners(area)]).grown(_PIXEL)
    across, down = math.ceil(whole.width / _PIXEL), math.ceil(whole.height / _PIXEL)
    box = Box(whole.x, whole.y, across * _PIXEL, down * _PIXEL)
    shown = Group(tuple(leaf.placed for leaf in below if _shared(leaf.box, box)), translation(-box.x, -box.y))
    face = Face(box.width, box.height, (shown,), look, "")
    name = f"{look}-{pypdfium2.PDFIUM_INFO}"
    bitmap = _Patch(Path(), name, across, down, photographic=False, opaque=True, face=face)
    return Group((Picture(bitmap, box),), clip=tuple(part for area in areas for part in rectangle(area)))
