"""A face with no transparency: wherever something shows through, an opaque picture of the result is laid.

All else stays as it was, so that type and line art on top are still sharp.
"""

import math
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, ClassVar, NamedTuple

import pypdfium2

from pnpress.art.bitmaps import Bitmap
from pnpress.core.pdfium_lock import PDFIUM
from pnpress.export.shops import SHOP_DPI
from pnpress.render.raster import rasterise
from pnpress.scene.colours import alpha
from pnpress.scene.extents import extent, seen_through, shared
from pnpress.scene.geometry import bounds, corners, rectangle, translation
from pnpress.scene.looks import digest, walk
from pnpress.scene.model import Box, Face, Gradient, Group, Item, Picture, Shadow, Shape, Stamp
from pnpress.scene.runs import Run

if TYPE_CHECKING:
    from PIL.Image import Image

_PIXEL = 72 / SHOP_DPI


class Flattened(NamedTuple):
    items: tuple[Item, ...]
    covered_text: tuple[str, ...]
    """Text that is translucent, or lies under something that is, and so is now part of a picture."""


class _Leaf(NamedTuple):
    """`placed` is the leaf alone inside its groups. `box` holds all that it paints on the page."""

    item: Item
    placed: Item
    box: Box


@dataclass(frozen=True, slots=True)
class _Patch(Bitmap):
    """Drawn only when the PDF asks for its pixels, so that a deck's patches are never all in memory."""

    face: Face | None = None
    uses_pdfium: ClassVar[bool] = True

    def read(self, width: int, height: int) -> "Image":
        assert self.face
        with PDFIUM:  # Held throughout, since fonts too are shared between the threads that call this.
            image = rasterise(self.face, dpi=SHOP_DPI, pixels=(self.width, self.height))
        return image.resize((width, height))


def flatten(face: Face, page: Box) -> Flattened:
    """`page` is the part of the face, with its bleed, that will be printed."""
    if not _any_translucent(face.items):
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
            covered += [
                run.text
                for run, _ in walk(under.item for under in below if _meets(under.box, areas))
                if isinstance(run, Run)
            ]
    return Flattened(tuple(items), tuple(dict.fromkeys(covered)))


def _translucent(item: Item) -> bool:
    """Whether anything shows through the item itself. What a group holds is not looked at."""
    if isinstance(item, Picture):
        return not item.bitmap.opaque
    if isinstance(item, Group):
        return item.opacity < 1 or item.mask is not None
    if isinstance(item, Run):
        return alpha(item.colour) < 1 or (item.outline is not None and alpha(item.outline[0]) < 1)
    if isinstance(item, Shape):
        fills = [colour for _, colour in item.fill.stops] if isinstance(item.fill, Gradient) else [item.fill]
        return item.opacity < 1 or any(alpha(colour) < 1 for colour in (*fills, item.stroke) if colour)
    return isinstance(item, Shadow)


def _any_translucent(items: Iterable[Item]) -> bool:
    return any(
        _translucent(item) or (isinstance(item, Group | Stamp) and _any_translucent(item.items))
        for item in items
    )


def _leaves(items: Iterable[Item], page: Box, groups: tuple[Group, ...] = ()) -> Iterator[_Leaf]:
    """A group that is faded or masked stays whole, as one leaf."""
    for item in items:
        if isinstance(item, Stamp):
            yield from _leaves(item.items, page, groups)
        elif isinstance(item, Group) and not _translucent(item):
            yield from _leaves(item.items, page, (item, *groups))
        elif leaf := _leaf(item, groups, page):
            yield leaf


def _leaf(item: Item, groups: Sequence[Group], page: Box) -> _Leaf | None:
    """None where it is clipped away, or off the page. The innermost group comes first."""
    placed, box = item, extent([item])
    for group in groups:
        placed, box = group._replace(items=(placed,)), seen_through(group, box)
    box = box and shared(box, page)
    return box and _Leaf(item, placed, box)


def _meets(box: Box, areas: Iterable[Box]) -> bool:
    return any(shared(box, area) for area in areas)


def _patched_areas(leaves: Sequence[_Leaf]) -> Iterator[tuple[int, list[Box]]]:
    """Each patch's last leaf and its areas. A new one starts after any text or code on this one."""
    areas: list[Box] = []
    last = 0
    for index, (item, _, box) in enumerate(leaves):
        if _translucent(item):
            areas.append(box)
            last = index
        elif (isinstance(item, Run) or (isinstance(item, Shape) and item.fine)) and _meets(box, areas):
            yield last, areas
            areas = []
    if areas:
        yield last, areas


def _patch(below: Sequence[_Leaf], areas: list[Box], look: str) -> Item:
    whole = bounds([corner for area in areas for corner in corners(area)]).grown(_PIXEL)
    across, down = math.ceil(whole.width / _PIXEL), math.ceil(whole.height / _PIXEL)
    box = Box(whole.x, whole.y, across * _PIXEL, down * _PIXEL)
    shown = Group(tuple(leaf.placed for leaf in below if shared(leaf.box, box)), translation(-box.x, -box.y))
    face = Face(box.width, box.height, (shown,), look, "")
    name = f"{look}-{pypdfium2.PDFIUM_INFO}"
    bitmap = _Patch(Path(), name, across, down, photographic=False, opaque=True, face=face)
    return Group((Picture(bitmap, box),), clip=tuple(part for area in areas for part in rectangle(area)))
