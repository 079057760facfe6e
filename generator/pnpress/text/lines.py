"""Words broken into lines, shrunk until they fit, and placed."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from pnpress.scene.model import Box, Colour, Item
from pnpress.scene.runs import Run
from pnpress.text.fonts import Font
from pnpress.text.markup import Span
from pnpress.text.typefaces import Typefaces
from pnpress.text.words import ICON_EMS, Paragraphs, Part, Voice, Word, WordCutter

SHARE = {"left": 0.0, "top": 0.0, "centre": 0.5, "center": 0.5, "middle": 0.5, "right": 1.0, "bottom": 1.0}
"""How much of the spare room goes before something aligned each way."""
SLACK = 0.01
_SHRINK_STEP = 0.25
IconDrawer = Callable[[Path, Box, Colour], tuple[Item, ...]]
_word_cutter = lru_cache(maxsize=4)(WordCutter)


Line = tuple[list[Word], float, float, int]
"""Its words, its width and top in ems, and its paragraph's number. A bare tuple, since there are so many."""


class Setting(NamedTuple):
    """How a text may be set. `leading` and `paragraph_gap` are in ems."""

    size: float
    floor: float
    leading: float = 1.2
    paragraph_gap: float = 0.35
    max_lines: float = float("inf")


@dataclass(slots=True)
class Block:
    lines: list[Line]
    size: float
    width: float
    height: float
    fits: bool


def _break_lines(paragraphs: Paragraphs, size: float, width: float, height: float, setting: Setting) -> Block:
    """Greedy lines, no wider than `width` but for a word that is wider by itself."""
    lines: list[Line] = []
    measure, leading = (width + SLACK) / size, setting.leading
    top = widest = 0.0
    for number, words in enumerate(paragraphs):
        start, x, end = 0, 0.0, 0.0
        for index, word in enumerate(words):
            if x + word.width > measure and index > start:
                lines.append((words[start:index], end, top, number))
                start, x, top, widest = index, 0.0, top + leading, end if end > widest else widest
            end = x + word.width
            x = end + word.space
        if words:
            lines.append((words[start:], end, top, number))
            top, widest = top + leading, end if end > widest else widest
        top += setting.paragraph_gap
    tall = (lines[-1][2] + 1) * size if lines else 0
    fits = widest <= measure and tall <= height + SLACK and len(lines) <= setting.max_lines
    return Block(lines, size, widest * size, tall, fits)


def fit(paragraphs: Paragraphs, width: float, height: float, setting: Setting) -> Block:
    """The text at the largest size that fits, or else at its floor."""
    size = setting.size
    while True:
        block = _break_lines(paragraphs, size, width, height, setting)
        if block.fits or size <= setting.floor:
            return block
        size = max(setting.floor, size - max(_SHRINK_STEP, (setting.size - setting.floor) / 40))


def balanced(paragraphs: Paragraphs, block: Block, setting: Setting) -> Block:
    """The same number of lines, as even as they can be: centred text looks wrong with a short last one."""
    too_narrow = block.width / 2
    for _ in range(5):
        trial = _break_lines(paragraphs, block.size, (too_narrow + block.width) / 2, block.height, setting)
        if trial.fits:
            block = trial
        else:
            too_narrow = (too_narrow + block.width) / 2
    return block


def split(block: Block, width: float, height: float, setting: Setting) -> tuple[Block, Paragraphs]:
    """The lines that fit, and the text that is left for another card."""
    kept = int(
        min(setting.max_lines, sum((top + 1) * block.size <= height + SLACK for _, _, top, _ in block.lines))
    )
    before: dict[int, list[Word]] = {}
    after: dict[int, list[Word]] = {}
    for index, (words, _, _, paragraph) in enumerate(block.lines):
        (before if index < kept else after).setdefault(paragraph, []).extend(words)
    return _break_lines(list(before.values()), block.size, width, height, setting), list(after.values())


@dataclass(slots=True)
class Ink:
    """How placed text is painted. `across` and `down` are from `SHARE`; `tracking` is in ems."""

    font: Font
    colour: Colour
    across: float = 0
    down: float = 0
    tracking: float = 0
    outline: tuple[Colour, float] | None = None


def extent(block: Block, box: Box, ink: Ink) -> Box:
    """From the tops of the first line's capitals to the last baseline."""
    x, y = box.x + (box.width - block.width) * ink.across, box.y + (box.height - block.height) * ink.down
    above_capitals = block.size * (1 - ink.font.cap_height) / 2
    return Box(x, y + above_capitals, block.width, block.height - 2 * above_capitals)


def place(block: Block, box: Box, ink: Ink, draw_icon: IconDrawer | None) -> list[Item]:
    """Capitals sit in the middle of their line."""
    items: list[Item] = []
    size, cap_height = block.size, ink.font.cap_height
    tracking = ink.tracking * size
    first_baseline = box.y + (box.height - block.height) * ink.down + size * (1 + cap_height) / 2
    for words, width, top, _ in block.lines:
        y, left = first_baseline + top * size, box.x + (box.width - width * size + tracking) * ink.across
        first = words[0]
        if first.pen and len(texts := [word.text for word in words if word.pen is first.pen]) == len(words):
            plain, colour = " ".join(texts), first.parts[0].colour or ink.colour
            items.append(Run(plain, left, y, first.parts[0].font, size, colour, tracking, ink.outline))
            continue
        for part, text, offset in _runs(words, ink.tracking):
            x, colour = left + offset * size, part.colour or ink.colour
            if part.icon and draw_icon:
                side = size * 1.05
                square = Box(x + (ICON_EMS * size - side) / 2, y - (size * cap_height + side) / 2, side, side)
                items += draw_icon(part.icon, square, colour)
            else:
                items.append(Run(text, x, y, part.font, size, colour, tracking, ink.outline))
    if ink.outline:  # Neighbouring runs are outlined together, so that none bites into another.
        items.sort(key=lambda item: not isinstance(item, Run))
    return items


def _runs(words: list[Word], tracking: float) -> list[tuple[Part, str, float]]:
    """Joins neighbouring words in one font and colour: each run's first part, text and offset in ems."""
    runs: list[tuple[Part, str, float]] = []
    head: Part | None = None
    texts: list[str] = []
    x = start = gap = own_gap = 0.0
    for word in words:
        for part in word.parts:
            if (
                head
                and gap == own_gap
                and part.font is head.font
                and part.colour == head.colour
                and not part.icon
            ):
                texts.append(part.text)
            else:
                if head:
                    runs.append((head, " ".join(texts), start))
                head, texts, start = part, [part.text], x
                own_gap = -1 if part.icon or not part.font.has(" ") else part.font.space + tracking
            x += part.width
            gap = 0
        x += word.space
        gap = word.space
    return [*runs, (head, " ".join(texts), start)] if head else runs


def label(
    typefaces: Typefaces,
    text: str,
    x: float,
    y: float,
    size: float,
    *,
    colour: Colour = "#000000",
    role: str = "text",
    bold: bool = False,
    align: str = "left",
    max_width: float | None = None,
) -> tuple[Item, ...]:
    """One plain line on the baseline `y`, starting, centred or ending at `x`, shrunk to `max_width`."""
    word_cutter, voice = _word_cutter(typefaces), Voice(role, bold)
    words = word_cutter.cut([Span(" ".join(text.split()))], voice, [])
    block = fit(words, float("inf"), float("inf"), Setting(size, size))
    if max_width is not None and block.width > max_width:
        block = replace(block, size=size * max_width / block.width)
    font = word_cutter.font(voice)
    box = Box(x, y - block.size * (1 + font.cap_height) / 2, 0, 0)
    return tuple(place(block, box, Ink(font, colour, SHARE[align]), None))
