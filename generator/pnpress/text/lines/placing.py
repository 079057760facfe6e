"""Where each line of a block goes, and the items that draw it."""

from dataclasses import dataclass

from pnpress.scene.model import Box, Colour, Item
from pnpress.scene.runs import Run
from pnpress.text.fonts import Font
from pnpress.text.lines.breaking import Block
from pnpress.text.words.model import Divider, RichParagraph

SHARE = {"left": 0.0, "top": 0.0, "centre": 0.5, "center": 0.5, "middle": 0.5, "right": 1.0, "bottom": 1.0}
"""How much of the spare room goes before something aligned each way."""
_MOST_STRETCH = 1.0  # In ems. A line whose gaps would each grow by more is left ragged.


@dataclass(slots=True)
class Ink:
    """How placed text is painted. `across` and `down` are from `SHARE`; `tracking` is in ems."""

    font: Font
    colour: Colour
    across: float = 0
    down: float = 0
    tracking: float = 0
    outline: tuple[Colour, float] | None = None
    language: str = ""
    mirrors: bool = False
    """Whether `across` counts from the right in a paragraph that runs right to left."""
    justify: bool = False
    low_ink: bool = False


def _top(block: Block, box: Box, ink: Ink) -> float:
    return box.y + (block.top if block.spans else (box.height - block.height) * ink.down)


def _limits(block: Block, index: int, box: Box) -> tuple[float, float]:
    """Where a line's room starts, and how wide it is."""
    if block.spans:
        left, right = block.spans[index]
        return box.x + left, right - left
    return box.x, box.width


def _across(block: Block, index: int, box: Box, ink: Ink) -> tuple[float, float, float]:
    """A line's left end and width in points, and the ems by which each of its gaps is stretched."""
    words, ems, _, number = block.lines[index]
    (left, room), size, across = _limits(block, index, box), block.size, ink.across
    if ink.justify and index + 1 < len(block.lines) and block.lines[index + 1][3] == number:
        gaps = len(words) - 1 if _unspaced(block, index) else sum(1 for word in words[:-1] if word.space)
        if gaps and 0 <= (stretch := (room / size - ems) / gaps) <= _MOST_STRETCH:
            return left, room, stretch
    paragraph = block.paragraphs[number]
    if ink.mirrors and isinstance(paragraph, RichParagraph) and paragraph.right_to_left:
        across = 1 - across
    return left + (room - ems * size + ink.tracking * size) * across, ems * size, 0


def _unspaced(block: Block, index: int) -> bool:
    """Whether most of a line's words touch, as in Japanese, so that all its gaps must share a stretch."""
    words = block.lines[index][0][:-1]
    return 2 * sum(1 for word in words if word.space) < len(words)


def extents(block: Block, box: Box, ink: Ink, by_line: bool = False) -> list[Box]:
    """Boxes that hold the text, from the tops of its capitals to its baseline: one, or one for each line."""
    size, top = block.size, _top(block, box, ink)
    above_capitals = size * (1 - ink.font.cap_height) / 2
    if not (by_line or block.spans or ink.justify or block.rich):
        x = box.x + (box.width - block.width) * ink.across
        return [Box(x, top + above_capitals, block.width, block.height - 2 * above_capitals)]
    boxes = []
    for index, (words, _, ems_down, _) in enumerate(block.lines):
        left, width, _ = _across(block, index, box, ink)
        tall = (
            size
            * ink.font.cap_height
            * max(piece.effects.scale for word in words for piece in word.fragments)
        )
        if width:
            boxes.append(Box(left, top + (ems_down + 1) * size - above_capitals - tall, width, tall))
    return boxes


def place(block: Block, box: Box, ink: Ink) -> list[Item]:
    """Capitals sit in the middle of their line."""
    items: list[Item] = []
    size, cap_height = block.size, ink.font.cap_height
    tracking, plain = ink.tracking * size, not (block.spans or ink.justify or block.rich)
    first_baseline = _top(block, box, ink) + size * (1 + cap_height) / 2
    x, room, across = box.x, box.width, ink.across
    colour, outline, language = ink.colour, ink.outline, ink.language
    for index, (words, width, top, _) in enumerate(block.lines):
        y, first = first_baseline + top * size, words[0]
        pen = first.pen
        if plain and pen and len(texts := [word.text for word in words if word.pen is pen]) == len(words):
            left, piece = x + (room - width * size + tracking) * across, first.fragments[0]
            run = (
                " ".join(texts),
                left,
                y,
                piece.font,
                size,
                piece.colour or colour,
                tracking,
                outline,
                language,
                None,
            )
            items.append(
                tuple.__new__(Run, run)
            )  # Twice as quick as calling Run, and nearly every line is here.
        else:
            items += _mixed_line(block, index, box, ink, y)
    if ink.outline:  # Neighbouring runs are outlined together, so that none bites into another.
        items.sort(key=lambda item: not isinstance(item, Run))
    return items


def _mixed_line(block: Block, index: int, box: Box, ink: Ink, y: float) -> list[Item]:
    from pnpress.text.lines import inline

    words, size = block.lines[index][0], block.size
    if isinstance((first := words[0].fragments[0]).picture, Divider):
        middle = y - size * ink.font.cap_height / 2
        return [inline.draw_divider(*_limits(block, index, box), middle, size, first.colour or ink.colour)]
    left, _, stretch = _across(block, index, box, ink)
    stretch_all = bool(stretch) and _unspaced(block, index)
    return inline.draw_line(words, inline.Baseline(left, y, size), ink, stretch, stretch_all)
