"""Reading WeasyPrint's laid-out boxes. Its lengths are CSS pixels."""

from collections.abc import Iterator
from typing import Any

from weasyprint.formatting_structure.boxes import TextBox

from pnpress.scene.model import Box

LayoutBox = Any
"""One of WeasyPrint's boxes, which have no types."""
POINTS_PER_PIXEL = 0.75


def children(box: LayoutBox) -> list[LayoutBox]:
    """A box's children. WeasyPrint wraps positioned ones in placeholders, which are taken off."""
    return [getattr(child, "_box", child) for child in box.children]


def descendants(box: LayoutBox) -> Iterator[LayoutBox]:
    yield box
    for child in children(box):
        yield from descendants(child)


def attribute(box: LayoutBox, name: str, default: str | None = None) -> str | None:
    """Always None for the lines and other anonymous boxes inside an element, which share its attributes."""
    is_own = box.element is not None and box.element.tag == box.element_tag
    own_style = type(box.style).__name__ != "AnonymousStyle" or box.is_table_wrapper
    return box.element.get(name, default) if is_own and own_style else None


def has_class(box: LayoutBox, name: str) -> bool:
    return name in (attribute(box, "class") or "").split()


def border_box(box: LayoutBox) -> Box:
    return Box(box.border_box_x(), box.border_box_y(), box.border_width(), box.border_height())


def opening_words(box: LayoutBox) -> str:
    """Enough of a box's text to find it by."""
    words = " ".join(part.text for part in descendants(box) if isinstance(part, TextBox)).split()
    return " ".join(words[:6])[:60]
