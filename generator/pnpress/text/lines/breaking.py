"""The line breaker, and shrinking a text until its lines fit."""

from dataclasses import dataclass, replace
from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from pnpress.text.unicode.breaks import Need
from pnpress.text.words.model import Divider, Paragraphs, RichParagraph, Word
from pnpress.text.words.splitting import split_word

if TYPE_CHECKING:
    from pnpress.text.lines.rooms import Room

SLACK = 0.01
_SHRINK_STEP = 0.25
_RAGGED = 1.5  # In ems. A line that falls short by less than this is not worth breaking a word for.
_ASCENT = 0.85  # The share of a larger word's extra height that lies above the line.
_STEP_DOWN = 0.25  # In ems: how far a line moves at a time, looking for room for its first word.
_LOOK_AHEAD = 30  # More words than a line beside a shape is likely to hold.
_DIVIDER_TRIM = -0.4

Line = tuple[list[Word], float, float, int]
"""Its words, its width and top in ems, and its paragraph's number. A bare tuple, since there are so many."""


class Setting(NamedTuple):
    """How a text may be set. `floor` is its least size; `leading` and `paragraph_gap` are in ems."""

    size: float
    floor: float
    leading: float = 1.2
    paragraph_gap: float = 0.35
    max_lines: float = float("inf")


@dataclass(slots=True)
class Block:
    """Lines at one type size. Lengths are in points."""

    paragraphs: Paragraphs
    lines: list[Line]
    size: float
    width: float
    height: float
    fits: bool
    too_wide: Word | None = None
    """A word that no line has room for."""
    spans: list[tuple[float, float]] | None = None
    """In a room that is not a rectangle, the left and right limits of each line."""
    top: float = 0
    """In such a room, how far down the first line's place is."""
    rich: bool = False
    """Whether any paragraph is a `RichParagraph`."""


def _break_lines(
    paragraphs: Paragraphs,
    size: float,
    width: float,
    height: float,
    setting: Setting,
    need: Need | None = Need.WORD_IS_TOO_WIDE,
    room: "Room | None" = None,
    offset: float = 0,
) -> Block:
    """Each line takes as many words as it can. `need` says which breaks inside words may be used.

    Above its floor, a text that is far too long is left unfinished, since it will be tried again smaller.
    """
    lines: list[Line] = []
    spans: list[tuple[float, float]] = []
    measure, too_wide, any_rich = (width + SLACK) / size, None, False
    top = widest = below = 0.0
    hopeless = 2 * height / size + 1 if size > setting.floor else float("inf")
    for number, words in enumerate(paragraphs):
        rich, leading = type(words) is RichParagraph, setting.leading
        below = 0.0
        if rich:
            any_rich = True
            leading = max([leading, *[piece.leading for word in words for piece in word.fragments]])
        start, count = 0, len(words)
        while start < count:
            if top > hopeless:
                return Block(paragraphs, lines, size, widest * size, top * size, False)
            if room:
                holds = partial(_starts_line, words[start], size, width, need)
                tall = (1 + sum(_overhang(words[start : start + _LOOK_AHEAD]) if rich else ())) * size
                y, span = room.first_span(holds, offset + top * size, tall, size * _STEP_DOWN)
                top = (y - offset) / size
                spans.append(span)
                measure = (span[1] - span[0] + SLACK) / size
            x = end = 0.0
            for stop in range(start, count):
                word = words[stop]
                if (reach := x + word.width) > measure:
                    break
                end, x = reach, reach + word.space
            else:
                stop = count
            line = words[start:stop]
            if stop < count:
                if word.breakable and need and (halves := _halves(word, x, measure, need)):
                    line.append(halves[0])
                    words = list(words) if words is paragraphs[number] else words
                    end, words[stop] = x + halves[0].width, halves[1]
                elif not line:
                    line, end, stop = [word], word.width, stop + 1
                    too_wide = word if too_wide is None or end > too_wide.width else too_wide
            if rich:
                above, below = _overhang(line)
                lines.append((line, end, top + above, number))
                top += above + below
            else:
                lines.append((line, end, top, number))
            top += leading
            start = stop
            if end > widest:
                widest = end
        top += setting.paragraph_gap
    tall = (lines[-1][2] + 1 + below) * size if lines else 0
    fits = too_wide is None and offset + tall <= height + SLACK and len(lines) <= setting.max_lines
    return Block(
        paragraphs, lines, size, widest * size, tall, fits, too_wide, spans or None, offset, any_rich
    )


def _starts_line(word: Word, size: float, whole_width: float, need: Need | None, width: float) -> bool:
    """Whether a line that is only `width` of the `whole_width` has room for a word, or for its start."""
    if word.width * size <= width + SLACK:
        return True
    allowed = need if word.width * size > whole_width else need and Need.LINE_IS_FULL
    return bool(word.breakable and allowed and split_word(word, width / size, allowed))


def _halves(word: Word, x: float, measure: float, need: Need) -> tuple[Word, Word] | None:
    if x and measure - x < _RAGGED:
        return None
    return split_word(word, measure - x, need if word.width > measure else Need.LINE_IS_FULL)


def _overhang(words: list[Word]) -> tuple[float, float]:
    """How much more room than usual these words need above and below their line, in ems."""
    if isinstance(words[0].fragments[0].picture, Divider):
        return _DIVIDER_TRIM, _DIVIDER_TRIM
    extra = max([1, *[piece.effects.scale for word in words for piece in word.fragments]]) - 1
    return extra * _ASCENT, extra * (1 - _ASCENT)


def _break_in_room(
    paragraphs: Paragraphs, size: float, height: float, setting: Setting, need: Need, room: "Room"
) -> Block:
    """Where the lines go depends on how many there are, and the reverse: the fewest that work are found."""
    allowed = size
    while True:
        offset = max(0, height - allowed) * room.down if room.down else 0.0
        block = _break_lines(paragraphs, size, room.width, height, setting, need, room, offset)
        if not offset or (block.height <= allowed + SLACK and block.fits):
            return _settled(block, height, setting, need, room) if block.fits else block
        if block.height > 2 * height:  # It is far too long, wherever it starts.
            allowed = height
        step = size * setting.leading
        allowed = (
            block.height
            if allowed + SLACK < block.height < allowed + 2 * step
            else allowed + max(step, allowed / 8)
        )


def _settled(block: Block, height: float, setting: Setting, need: Need, room: "Room") -> Block:
    """Lines that came out fewer than were allowed for lie too high. They go as far back down as they can."""
    wanted = (height - block.height) * room.down
    if wanted - block.top > _STEP_DOWN * block.size:
        for share in (1, 0.75, 0.5, 0.25):
            offset = block.top + (wanted - block.top) * share
            trial = _break_lines(
                block.paragraphs, block.size, room.width, height, setting, need, room, offset
            )
            if trial.fits and trial.height <= block.height + SLACK:
                return trial
    return block


def fit(
    paragraphs: Paragraphs, width: float, height: float, setting: Setting, room: "Room | None" = None
) -> Block:
    """The text at the largest size that fits, or else at its floor. `room` narrows the box line by line."""
    size, need = setting.size, Need.WORD_IS_TOO_WIDE
    while True:
        if room:
            block = _break_in_room(paragraphs, size, height, setting, need, room)
        else:
            block = _break_lines(paragraphs, size, width, height, setting, need)
        if block.fits:
            return block
        if size > setting.floor:
            size = max(setting.floor, size - max(_SHRINK_STEP, (setting.size - setting.floor) / 40))
        elif block.too_wide and block.too_wide.breakable and need < Need.TEXT_CANNOT_SHRINK:
            size, need = setting.size, Need.TEXT_CANNOT_SHRINK
        else:
            return block


def balanced(block: Block, setting: Setting) -> Block:
    """The same number of lines, as even as they can be: centred text looks wrong with a short last one."""
    too_narrow = block.width / 2
    for _ in range(0 if block.spans else 5):
        width = (too_narrow + block.width) / 2
        trial = _break_lines(block.paragraphs, block.size, width, block.height, setting, None)
        if trial.fits:
            block = trial
        else:
            too_narrow = width
    return block


def split(block: Block, width: float, height: float, setting: Setting) -> tuple[Block, Paragraphs]:
    """The lines that fit, and the text that is left for another card."""
    fitting = sum(block.top + (top + 1) * block.size <= height + SLACK for _, _, top, _ in block.lines)
    count = int(min(setting.max_lines, fitting))
    lines, rest = block.lines[:count], _rejoined(block, block.lines[count:])
    if block.spans is None:  # Broken again, which closes up any blank paragraphs.
        kept = _rejoined(block, lines)
        return _break_lines(kept, block.size, width, height, setting, Need.TEXT_CANNOT_SHRINK), rest
    spans = block.spans[:count]
    fits = all(
        line[1] * block.size <= right - left + SLACK for line, (left, right) in zip(lines, spans, strict=True)
    )
    tall = (lines[-1][2] + 1) * block.size if lines else 0
    return replace(block, lines=lines, height=tall, fits=fits, too_wide=None, spans=spans), rest


def _rejoined(block: Block, lines: list[Line]) -> Paragraphs:
    """Lines as paragraphs again. A word that was broken is made whole, if all of it is on these lines."""
    paragraphs: dict[int, list[Word]] = {}
    pieces: list[Word] = []
    for words, _, _, number in lines:
        source = block.paragraphs[number]
        paragraph = paragraphs.setdefault(
            number, source.holding([]) if isinstance(source, RichParagraph) else []
        )
        for word in words:
            if word.whole:
                pieces.append(word)
            else:
                paragraph.append((pieces and pieces[0].whole) or word)
                pieces = []
    if pieces:
        paragraph += pieces
    return list(paragraphs.values())
