"""Moves flowing text into the pages.

The text is first laid out as one long column, the galley. It is cut into blocks, and each block is moved to
its place in a frame: an empty box that a template has left on a page for it.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import groupby
from typing import Literal, NamedTuple

from pnpress.documents.columns import Block, flow_blocks, room_needed
from pnpress.documents.weasy.boxes import (
    LayoutBox,
    border_box,
    children,
    descendants,
    has_class,
    opening_words,
)

_SECTION_HEADINGS = ("h1", "h2")
_STRETCH_EMS = 0.3


class Frame(NamedTuple):
    """An empty box that takes text down to `bottom`, the foot of the box that holds it."""

    box: LayoutBox
    bottom: float

    @property
    def height(self) -> float:
        return float(self.bottom - self.box.content_box_y())


class Poured(NamedTuple):
    frames: int
    """How many frames the text needs."""
    fullness: float
    """The text's length over the frames' room."""
    left_over: str | None
    """The first words that found no room."""
    too_tall: bool = False
    """They start a block that no column could hold, however many pages there were."""


@dataclass(slots=True)
class _Item:
    """A box that is never split, with the list that it is an item of."""

    box: LayoutBox
    list_box: LayoutBox | None
    break_before: Literal["column", "page"] | None


def find_frames(box: LayoutBox, bottom: float | None = None) -> list[Frame]:
    if has_class(box, "frame") and bottom is not None:
        return [Frame(box, bottom)]
    if has_class(box, "page") or has_class(box, "body") or box.style["height"] != "auto":
        bottom = box.content_box_y() + box.height
    return [frame for child in children(box) for frame in find_frames(child, bottom)]


def pour(galley: LayoutBox, frames: Sequence[Frame], columns: int) -> Poured:
    _level_boxes(galley)
    runs = _unbreakable_runs(galley)
    blocks, bottom = [], None
    for run in runs:
        first, top = run[0], border_box(run[0].box).y
        section = first.box.element_tag in _SECTION_HEADINGS or has_class(first.box, "box")
        wide = has_class(run[-1].box, "wide")
        gap = 0 if bottom is None else max(0, top - bottom)
        bottom = border_box(run[-1].box).bottom
        leads_on = wide and any(last.element_tag in _SECTION_HEADINGS for last in children(run[-1].box)[-1:])
        blocks.append(Block(bottom - top, gap, wide, section, first.break_before, leads_on))
    heights = [frame.height for frame in frames]
    flow = flow_blocks(blocks, heights, columns, _STRETCH_EMS * galley.style["font_size"])

    lost = [n for n, spot in enumerate(flow.spots) if spot.frame >= len(frames) or n in flow.too_tall]
    if lost:
        fullness = room_needed(blocks, heights, columns)
        return Poured(flow.frames, fullness, opening_words(runs[lost[0]][0].box), lost[0] in flow.too_tall)

    column_width = galley.width * float(galley.element.get("data-column-share", 1))
    for run, spot in zip(runs, flow.spots, strict=True):
        frame = frames[spot.frame].box
        step = (frame.width - column_width) / max(1, columns - 1)
        across = frame.content_box_x() + spot.column * step - galley.content_box_x()
        down = frame.content_box_y() + spot.y - border_box(run[0].box).y
        for part in run:
            part.box.translate(across, down)
    placed = [(spot, part) for run, spot in zip(runs, flow.spots, strict=True) for part in run]
    for frame in frames:
        frame.box.children = []
    for (number, _, list_box), group in groupby(placed, lambda p: (*p[0][:2], p[1].list_box)):
        boxes = [part.box for _, part in group]
        frames[number].box.children += [_list_of(list_box, boxes)] if list_box else boxes
    return Poured(flow.frames, 1, None)


def _level_boxes(galley: LayoutBox) -> None:
    """Call-out boxes that stand side by side end level."""
    for cell in descendants(galley):
        if len(cell.children) == 1 and has_class(cell, "cell") and has_class(box := children(cell)[0], "box"):
            box.height += max(0, border_box(cell).bottom - border_box(box).bottom)


def _unbreakable_runs(galley: LayoutBox) -> list[list[_Item]]:
    runs: list[list[_Item]] = []
    pending: Literal["column", "page"] | None = None
    held = False
    for box in children(galley):
        if has_class(box, "break"):
            pending = "page" if has_class(box, "to-page") else "column"
            continue
        is_list = box.element_tag in ("ul", "ol") and len(box.children) > 1
        for item in children(box) if is_list else [box]:
            part = _Item(item, box if is_list else None, pending)
            if held and not pending:
                runs[-1].append(part)
            else:
                runs.append([part])
            held = item.style["break_after"] in ("avoid", "avoid-column")
            pending = None
    return runs


def _list_of(list_box: LayoutBox, items: list[LayoutBox]) -> LayoutBox:
    """The share of a list that fell in one column."""
    share = list_box.copy_with_children(items)
    first, last = border_box(items[0]), border_box(items[-1])
    share.position_x += first.x - list_box.content_box_x()
    share.position_y += first.y - list_box.content_box_y()
    share.height = last.bottom - first.y
    return share
