"""How far drawn items reach."""

from collections.abc import Iterable

from pnpress.scene.geometry import bounds, corners, moved_box, points_of
from pnpress.scene.looks import run_box
from pnpress.scene.model import Box, Group, Item, Picture, Shadow, Shape, Stamp

_MITRE = 2  # A sharp corner reaches at most this many stroke widths past its point.
_BLUR_REACH = 1.5  # Three standard deviations, past which a shadow is too faint to print.


def shared(one: Box, other: Box) -> Box | None:
    """The part that two boxes have in common, if it has any area."""
    left, top = max(one.x, other.x), max(one.y, other.y)
    right, bottom = min(one.right, other.right), min(one.bottom, other.bottom)
    return Box(left, top, right - left, bottom - top) if left < right and top < bottom else None


def extent(items: Iterable[Item]) -> Box | None:
    """A box that holds all that the items paint, or None if they paint nothing."""
    points = [corner for item in items if (box := _item_extent(item)) for corner in corners(box)]
    return bounds(points) if points else None


def seen_through(group: Group, box: Box | None) -> Box | None:
    """Where a box inside a group lands outside it, once it is clipped and transformed."""
    if box and group.clip:
        box = shared(box, bounds(points_of(group.clip)))
    return moved_box(box, group.matrix) if box and group.matrix else box


def _item_extent(item: Item) -> Box | None:
    if isinstance(item, Shape):
        reach = _MITRE * item.stroke_width if item.stroke else 0
        return bounds(points_of(item.outline)).grown(reach) if item.outline else None
    if isinstance(item, Picture):
        return item.box
    if isinstance(item, Stamp):
        return extent(item.items)
    if isinstance(item, Group):
        return seen_through(item, extent(item.items))
    if isinstance(item, Shadow):
        box = extent(item.items)
        return box and box._replace(x=box.x + item.dx, y=box.y + item.dy).grown(_BLUR_REACH * item.blur)
    return run_box(item).grown(item.outline[1] if item.outline else 0)
