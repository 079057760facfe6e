"""Shares a run of measured blocks among columns and pages. Pure arithmetic.

CSS columns make WeasyPrint lay the same text out many times over. Instead it sets the text once, in one
long galley, and the blocks are then moved to the places worked out here.
"""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import cache
from itertools import takewhile
from typing import Literal, NamedTuple

_SLACK = 0.01
_SECTION_SHARE = 3
_MOST_OPENED = 1.6
_WORTH_FILLING = 0.7
_RAGGED = 10  # How far apart the feet of columns may be pushed, in stretches.
_MOST_ROOM = 4.0


@dataclass(frozen=True, slots=True)
class Block:
    """What stays in one column: a paragraph or a table, or some of one, with any headings above it."""

    height: float
    gap: float = 0
    """The space above it, dropped at the head of a column."""
    wide: bool = False
    starts_section: bool = False
    break_before: Literal["column", "page"] | None = None
    leads_on: bool = False
    """A wide heading, which must stay close above the columns that follow it."""
    header: float = 0
    """The height of the table headings that are printed again above it, if it starts a column."""
    carries_on: bool = False
    """It is a later line of a paragraph, or a later row of a table."""

    @property
    def stretch(self) -> float:
        """Its share of any space that is spread through a column to fill it."""
        return _SECTION_SHARE if self.starts_section else 1 if self.gap else 0


class Spot(NamedTuple):
    frame: int
    column: int
    y: float


class _Band(NamedTuple):
    """A wide block, or a set of columns, and the gap above it with that gap's share of any stretch."""

    stacks: list[list[Block]]
    gap: float
    stretch: float


@dataclass(slots=True)
class Flow:
    """Where each block of a document's text goes.

    `spots` has one entry for each block; frames past those given are taken to be like the last.
    """

    spots: list[Spot] = field(default_factory=list)
    frames: int = 1
    too_tall: list[int] = field(default_factory=list)
    """The blocks that no column could hold."""


def flow_blocks(blocks: Sequence[Block], heights: Sequence[float], columns: int, stretch: float) -> Flow:
    """`heights` are the frames'. To fill a column, a gap grows by up to `stretch` times its share."""
    flow = Flow()
    frame, y = 0, 0.0
    bands: list[_Band] = []

    def room() -> float:
        return heights[min(frame, len(heights) - 1)]

    def close_frame() -> None:
        # A page that is far from full is better left tight.
        flow.spots += _settle(bands, frame, room() - y if y > _WORTH_FILLING * room() else 0, stretch)
        bands.clear()

    start = 0
    while start < len(blocks):
        first = blocks[start]
        later = takewhile(lambda b: not b.wide and b.break_before != "page", blocks[start + 1 :])
        run = [first] if first.wide else [first, *later]
        count = 1 if first.wide else columns
        gap = first.gap if bands else 0
        if bands and first.wide:
            run = [first := replace(first, header=0)]  # It lies right under the rows before it.
        fitting = 0 if first.break_before == "page" and bands else _fitting(run, count, room() - y - gap)
        if bands and first.leads_on and start + 1 < len(blocks):
            after = blocks[start + 1]
            fitting *= y + gap + first.height + after.gap + after.height <= room()
        if not fitting and not bands:
            flow.too_tall.append(start)
            fitting = 1
        if fitting:
            stacks = _balance(run[:fitting], count, max(room() - y - gap, first.header + first.height))
            bands.append(_Band(stacks, gap, _SECTION_SHARE if gap and not blocks[start - 1].leads_on else 0))
            y += gap + max(map(_height, stacks))
            start += fitting
        if fitting < len(run) and start < len(blocks):
            close_frame()
            frame, y = frame + 1, 0
    close_frame()
    flow.frames = frame + 1
    return flow


def room_needed(blocks: Sequence[Block], heights: Sequence[float], columns: int) -> float:
    """How many times taller the frames would have to be to take every block, to within a percent."""
    low, high = 1.0, _MOST_ROOM
    while high > low * 1.01:
        middle = (low * high) ** 0.5
        flow = flow_blocks(blocks, [height * middle for height in heights], columns, 0)
        low, high = (middle, high) if flow.too_tall or flow.frames > len(heights) else (low, middle)
    return high


def _height(stack: Sequence[Block]) -> float:
    return sum(block.height + block.gap for block in stack) - stack[0].gap + stack[0].header


def _fitting(blocks: Sequence[Block], columns: int, room: float) -> int:
    """How many of the blocks the columns can take."""
    column, used = 1, blocks[0].header - blocks[0].gap
    for index, block in enumerate(blocks):
        used += block.gap + block.height
        if index and (used > room + _SLACK or block.break_before):
            column, used = column + 1, block.header + block.height
        if column > columns or used > room + _SLACK:
            return index
    return len(blocks)


def _balance(blocks: Sequence[Block], columns: int, room: float) -> list[list[Block]]:
    """The most even split that fits, leaning towards breaks between sections."""
    mid_section = (_height(blocks) / columns) ** 2 * 0.004

    @cache
    def best(start: int, left: int) -> tuple[float, tuple[int, ...]]:
        if start == len(blocks) or not left:
            return (0 if start == len(blocks) else float("inf")), ()
        choices, used = [(float("inf"), (len(blocks),))], blocks[start].header - blocks[start].gap
        penalty = 0 if blocks[start].starts_section else mid_section * (1 + 2 * blocks[start].carries_on)
        for end, block in enumerate(blocks[start:], start + 1):
            used += block.gap + block.height
            if used > room + 2 * _SLACK or (block.break_before and end > start + 1):
                break
            cost, ends = best(end, left - 1)
            # Of two even splits, the one with the longer first column reads better.
            choices.append((cost + penalty + used**2 - end * 1e-6, (end, *ends)))  # type: ignore[arg-type]
        return min(choices)

    ends = best(0, columns)[1]
    return [list(blocks[start:end]) for start, end in zip((0, *ends), ends, strict=False)]


def _settle(bands: Sequence[_Band], frame: int, spare: float, stretch: float) -> list[Spot]:
    """Places one frame's bands, opening the gaps a little so that its columns end level and low."""

    def give(stack: Sequence[Block]) -> float:
        return stretch * sum(block.stretch for block in stack[1:])

    def band_give(stacks: Sequence[Sequence[Block]]) -> float:
        """No more than lets the other columns roughly keep up."""
        tallest = max(stacks, key=_height)
        reach = min(_height(stack) + _MOST_OPENED * give(stack) for stack in stacks)
        return min(give(tallest), max(0, reach + _RAGGED * stretch - _height(tallest)) / _MOST_OPENED)

    naturals = [max(map(_height, stacks)) for stacks, _, _ in bands]
    gives = [band_give(stacks) + stretch * above for stacks, _, above in bands]
    share = min(_MOST_OPENED, spare / sum(gives)) if spare > 0 and any(gives) else 0
    spots, top = [], 0.0
    for (stacks, gap, above), natural in zip(bands, naturals, strict=True):
        top += gap + share * stretch * above
        height = natural + share * band_give(stacks)
        for column, stack in enumerate(stacks):
            short = height - _height(stack)
            opened = (
                min(_MOST_OPENED, short / give(stack))
                if short > 0 and give(stack) and short < height / 3
                else 0
            )
            y = top + stack[0].header
            for index, block in enumerate(stack):
                y += (block.gap + opened * stretch * block.stretch) if index else 0
                spots.append(Spot(frame, column, y))
                y += block.height
        top += height
    return spots
