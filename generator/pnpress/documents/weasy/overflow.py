"""Finds what has left its page, or the box that should hold it."""

from collections.abc import Iterator

from weasyprint.formatting_structure import boxes

from pnpress.documents.weasy.boxes import LayoutBox, border_box, children, has_class, opening_words
from pnpress.scene.model import Box

_TOLERANCE = 1.5


def overflows(page: LayoutBox) -> Iterator[str]:
    """Describes each thing that sticks out: anything past the page, and text past a box of fixed height."""
    edge = border_box(page)

    def inspect(box: LayoutBox, parent: LayoutBox, bounds: Box, cropped: bool) -> Iterator[str]:
        if isinstance(box, boxes.LineBox):
            inner = border_box(parent)
            room = _overlap(bounds, Box(inner.x, bounds.y, inner.width, bounds.height))
            extent = Box(box.position_x, box.position_y, box.width, box.height)
            if not _holds(room, extent) and (words := opening_words(box)):
                yield f"“{words}”"
                return
        elif isinstance(box, boxes.BlockLevelBox | boxes.AtomicInlineLevelBox):
            own = border_box(box)
            too_wide = box.is_table_wrapper and own.width > border_box(parent).width + _TOLERANCE
            if too_wide or (not cropped and own.width and own.height and not _holds(edge, own)):
                words = opening_words(box)
                yield f"“{words}”" if words else _wordless(box)
                return
            if box.is_absolutely_positioned() and not cropped and not has_class(parent, "body"):
                bounds = edge
            # Only pictures and grounds may be cropped: hidden text is lost text.
            cropped = cropped or box.style["overflow"] != "visible"
            if box.style["height"] != "auto" or box.style["bottom"] != "auto":
                bounds = _overlap(bounds, own)
        holder = parent if isinstance(box, boxes.LineBox | boxes.InlineBox) else box
        for child in children(box):
            yield from inspect(child, holder, bounds, cropped)

    for child in children(page):
        yield from inspect(child, page, edge, False)


def _wordless(box: LayoutBox) -> str:
    if box.element_tag != "img":
        return f"a `{box.element_tag}` element"
    return f"the picture “{name}”" if (name := box.element.get("alt")) else "a picture"


def _holds(outer: Box, inner: Box) -> bool:
    room = outer.grown(_TOLERANCE)
    return (
        room.x <= inner.x and room.y <= inner.y and inner.right <= room.right and inner.bottom <= room.bottom
    )


def _overlap(first: Box, second: Box) -> Box:
    x, y = max(first.x, second.x), max(first.y, second.y)
    return Box(x, y, min(first.right, second.right) - x, min(first.bottom, second.bottom) - y)
