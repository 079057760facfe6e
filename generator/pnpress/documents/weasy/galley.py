"""Moves text that was laid out as one long column, the galley, into the columns of the pages.

The text is first laid out as one long column, the galley. It is cut into blocks, and each block is moved to
its place in a frame: an empty box that a template has left on a page for it.
"""

from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple

from pnpress.documents.columns import Block, Spot, flow_blocks, room_needed
from pnpress.documents.weasy.boxes import (
    LayoutBox,
    attribute,
    border_box,
    children,
    descendants,
    has_class,
    opening_words,
)
from pnpress.documents.weasy.pieces import Piece, joined, unbreakable_runs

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
    frames: int = 0
    """How many frames the text needs."""
    fullness: float = 1
    """The text's length over the frames' room."""
    left_over: str | None = None
    """The first words that found no room."""
    too_tall: bool = False
    """They start a block that no column could hold, however many pages there were."""
    heading_frames: tuple[tuple[str, int], ...] = ()
    """The number of each heading of the contents and the frame that it falls in, which may not exist yet."""


def find_frames(box: LayoutBox, bottom: float | None = None) -> list[Frame]:
    if has_class(box, "frame") and bottom is not None:
        return [Frame(box, bottom)]
    if has_class(box, "page") or has_class(box, "body") or box.style["height"] != "auto":
        bottom = box.content_box_y() + box.height
    return [frame for child in children(box) for frame in find_frames(child, bottom)]


def pour(galley: LayoutBox, frames: Sequence[Frame], columns: int, *, split: bool) -> Poured:
    """With `split`, paragraphs and tables may break between columns. Nothing moves unless all fits."""
    _level_boxes(galley)
    runs = unbreakable_runs(galley, split)
    blocks = [_measure(run, before) for before, run in zip([None, *runs], runs, strict=False)]
    heights = [frame.height for frame in frames]
    flow = flow_blocks(blocks, heights, columns, _STRETCH_EMS * galley.style["font_size"])
    headings = {
        number: spot.frame
        for run, spot in zip(runs, flow.spots, strict=True)
        for piece in run
        for box in descendants(piece.box)
        if (number := attribute(box, "data-heading"))
    }
    poured = Poured(flow.frames, heading_frames=tuple(headings.items()))
    if lost := [n for n, spot in enumerate(flow.spots) if spot.frame >= len(frames) or n in flow.too_tall]:
        return poured._replace(
            fullness=room_needed(blocks, heights, columns),
            left_over=opening_words(runs[lost[0]][0].box),
            too_tall=lost[0] in flow.too_tall,
        )
    _move(galley, runs, flow.spots, frames, columns)
    return poured


def _measure(run: list[Piece], before: list[Piece] | None) -> Block:
    first, last = run[0], run[-1]
    top, bottom = border_box(first.box).y, border_box(last.box).bottom
    gap = top - border_box(before[-1].box).bottom if before else 0
    wide = has_class(last.outermost, "wide")
    ends = [last.box] if last.parents else children(last.box)[-1:]
    carries_on = bool(before and first.parents and first.parents[-1:] == before[-1].parents[-1:])
    return Block(
        bottom - top,
        gap if gap > 1e-3 else 0,
        wide,
        first.box.element_tag in _SECTION_HEADINGS or has_class(first.box, "box"),
        first.break_before,
        wide and any(box.element_tag in _SECTION_HEADINGS for box in ends),
        header=border_box(first.header.box).height if first.header else 0,
        carries_on=carries_on and gap <= 1e-3,
    )


def _move(
    galley: LayoutBox, runs: list[list[Piece]], spots: list[Spot], frames: Sequence[Frame], columns: int
) -> None:
    column_width = galley.width * float(galley.element.get("data-column-share", 1))
    onward = -1 if galley.style["direction"] == "rtl" else 1
    for frame in frames:
        frame.box.children = []
    for (number, column), group in groupby(zip(runs, spots, strict=True), lambda pair: pair[1][:2]):
        frame, pieces = frames[number].box, list[Piece]()
        step = onward * (frame.width - column_width) / max(1, columns - 1)
        across = frame.content_box_x() + column * step - galley.content_box_x()
        for run, spot in group:
            top = frame.content_box_y() + spot.y
            if not pieces and (header := run[0].header):
                pieces += _moved([header], across, top - border_box(header.box).bottom)
            pieces += _moved(run, across, top - border_box(run[0].box).y)
        frame.children += joined(pieces, across)


def _moved(pieces: list[Piece], across: float, down: float) -> list[Piece]:
    for piece in pieces:
        piece.box.translate(across, down)
    return pieces


def _level_boxes(galley: LayoutBox) -> None:
    """Makes call-out boxes that stand side by side end level."""
    for cell in descendants(galley):
        if len(cell.children) == 1 and has_class(cell, "cell") and has_class(box := children(cell)[0], "box"):
            box.height += max(0, border_box(cell).bottom - border_box(box).bottom)
