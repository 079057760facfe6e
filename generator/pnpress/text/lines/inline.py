"""One line of mixed words: put in order from left to right, joined into runs, and drawn with its pictures."""

from collections.abc import Iterator
from typing import TYPE_CHECKING, NamedTuple

from pnpress.art.pictures import Art, fitted
from pnpress.scene import geometry
from pnpress.scene.colours import contrast
from pnpress.scene.model import Box, Colour, Group, Item, Shape
from pnpress.scene.runs import Run
from pnpress.text.emoji import Emoji
from pnpress.text.fonts import Glyph
from pnpress.text.words.model import NO_EFFECTS, Fragment, Pip, Word

if TYPE_CHECKING:
    from pnpress.text.lines.placing import Ink

_ICON_SIDE, _EMOJI_SIDE = 1.05, 1.1
_STROKE = 0.055
_UNDERLINE, _STRIKE = 0.11, -0.31  # From the baseline down, in ems.
_DARK, _LIGHT = "#1d1b20", "#ffffff"
_LARGEST_PAGE = 14_400  # In points, as PDF allows.


class Baseline(NamedTuple):
    """Where a line starts, and its type size, in points."""

    x: float
    y: float
    size: float


class _Placed(NamedTuple):
    """A fragment, how far along its line it starts, and the gap to its left, in ems."""

    fragment: Fragment
    x: float
    gap: float


def draw_line(words: list[Word], at: Baseline, ink: "Ink", stretch: float, stretch_all: bool) -> list[Item]:
    """`stretch` is added to each space, or with `stretch_all`, after every word."""
    placed = list(_left_to_right(words, stretch, stretch_all))
    if placed[-1].x * at.size > 2 * _LARGEST_PAGE:  # One endless word, which is reported as too wide.
        placed = [one for one in placed if abs(at.x + one.x * at.size) < _LARGEST_PAGE] or placed[:1]
    items: list[Item] = []
    groups = _groups(placed)
    for group, following in zip(groups, [*groups[1:], None], strict=True):
        fragment, x, _ = group[0]
        effects = fragment.effects
        own = Baseline(at.x + x * at.size, at.y - effects.rise * at.size, at.size * effects.scale)
        if fragment.picture:
            items += _picture(fragment, own, fragment.width * at.size, ink)
        else:
            items.append(
                _run(group, own, ink, spaced=bool(following and following[0].gap >= fragment.font.space / 2))
            )
    ruled = any(group[0].fragment.effects != NO_EFFECTS for group in groups)
    return [*items, *_rules(placed, at, ink)] if ruled else items


def draw_divider(left: float, width: float, y: float, size: float, colour: Colour) -> Item:
    return Shape(geometry.polyline([(left, y), (left + width, y)]), None, colour, max(0.3, size * 0.045))


def _left_to_right(words: list[Word], stretch: float, stretch_all: bool) -> Iterator[_Placed]:
    atoms: list[Fragment | float] = []
    levels: list[int] = []
    for word in words:
        atoms += (*word.fragments, word.space + stretch if word.space or stretch_all else 0.0)
        levels += (*[fragment.level for fragment in word.fragments], word.space_level)
    del atoms[-1], levels[-1]
    if any(levels):
        from pnpress.text.unicode.bidi import visual_order

        atoms = [atoms[index] for index in visual_order(levels)]
    x = gap = 0.0
    for atom in atoms:
        if isinstance(atom, Fragment):
            yield _Placed(atom, x, gap)
            x, gap = x + atom.width, 0.0
        else:
            x, gap = x + atom, gap + atom


def _groups(placed: list[_Placed]) -> list[list[_Placed]]:
    """Neighbours that can be one run."""
    groups: list[list[_Placed]] = []
    for one in placed:
        if groups and _joins(groups[-1][0].fragment, one.fragment, one.gap):
            groups[-1].append(one)
        else:
            groups.append([one])
    return groups


def _joins(head: Fragment, other: Fragment, gap: float) -> bool:
    if head.picture or other.picture or head.font is not other.font or head.colour != other.colour:
        return False
    if head.effects != other.effects or head.tracking != other.tracking or not head.font.has(" "):
        return False
    if head.shaping and other.shaping:
        return head.level == other.level
    return (
        not (head.shaping or other.shaping) and gap == (head.font.space + head.tracking) * head.effects.scale
    )


def _run(group: list[_Placed], at: Baseline, ink: "Ink", spaced: bool) -> Run:
    """`spaced` says that a space follows, which a shaped run then includes, for readers of the PDF."""
    head = group[0].fragment
    font, shaped = head.font, None
    if head.shaping is None:
        text = " ".join([one.fragment.text for one in group])
    else:
        glyphs: list[Glyph] = []
        texts: list[str] = []
        for fragment, _, gap in group:
            if glyphs and (gap := gap / head.effects.scale):
                if gap >= font.space or head.shaping.right_to_left:
                    glyphs.append(font.shape(" ")[0]._replace(advance=gap - head.tracking))
                    texts.append(" ")
                else:  # Justified text that has no spaces.
                    glyphs[-1] = glyphs[-1]._replace(advance=glyphs[-1].advance + gap)
            glyphs += font.shape(fragment.text, fragment.shaping)
            texts.append(fragment.text)
        if spaced and font.has(" "):
            glyphs += font.shape(" ")
        text, shaped = "".join(reversed(texts) if head.level % 2 else texts), tuple(glyphs)
    colour, tracking = head.colour or ink.colour, head.tracking * at.size
    return Run(text, at.x, at.y, font, at.size, colour, tracking, ink.outline, ink.language, shaped)


def _picture(fragment: Fragment, at: Baseline, width: float, ink: "Ink") -> list[Item]:
    picture, colour = fragment.picture, fragment.colour or ink.colour
    side = at.size * (_EMOJI_SIDE if isinstance(picture, Emoji) else _ICON_SIDE)
    square = Box(at.x + (width - side) / 2, at.y - (at.size * ink.font.cap_height + side) / 2, side, side)
    if isinstance(picture, Pip):
        return _pip(fragment, picture.colours, square, ink)
    art = (ink.low_ink and picture.line) or picture.colour if isinstance(picture, Emoji) else picture
    assert isinstance(art, Art)
    hollow = isinstance(picture, Emoji) and ink.low_ink and not picture.line
    drawn = art.draw(fitted(art.width, art.height, square, "contain"), colour, hollow)
    if isinstance(picture, Emoji):  # As a group, it stays out of the runs that are outlined together.
        return [Group((drawn, picture.unseen_text(square)))]
    return [drawn]


def _pip(fragment: Fragment, colours: tuple[Colour, ...], square: Box, ink: "Ink") -> list[Item]:
    """A lettered disc. A split one has a letter in each half, divided from corner to corner."""
    side, font = square.width, fragment.font
    rim = side * 0.05
    disc = geometry.ellipse(square.grown(-rim / 2))
    grounds = [_LIGHT] * len(colours) if ink.low_ink else colours
    items: list[Item] = [Shape(disc, grounds[0])]
    labels, shifts, size = [fragment.text], [0.0], side * 0.76
    if len(colours) == 2:
        corners = [(square.right, square.y), (square.right, square.bottom), (square.x, square.bottom)]
        half = Shape(geometry.polyline(corners, closed=True), grounds[1], _DARK, rim / 2)
        items.append(Group((half,), None, disc))
        labels, shifts, size = fragment.text.split("/"), [-0.16 * side, 0.16 * side], side * 0.44
    items.append(Shape(disc, None, _DARK, rim))
    for label, shift, ground in zip(labels, shifts, grounds, strict=True):
        own = min(size, size * 0.9 / font.width(label))
        x = square.x + side / 2 + shift - own * font.width(label) / 2
        y = square.y + side / 2 + shift + own * font.cap_height / 2
        items.append(Run(label, x, y, font, own, _DARK if contrast(_DARK, ground) >= 4.5 else _LIGHT))
    return [Group(tuple(items))]  # So that its letter stays over its disc when outlined runs are sorted.


def _rules(placed: list[_Placed], at: Baseline, ink: "Ink") -> Iterator[Item]:
    """Underlines and strikes, which carry on across the spaces between the words that have them."""
    strokes: list[tuple[tuple[float, float, Colour], float, float]] = []
    for kind, drop in (("underline", _UNDERLINE), ("strike", _STRIKE)):
        last = None
        for fragment, x, _ in placed:
            scale, rise = fragment.effects[:2]
            pen = (drop * scale - rise, scale, fragment.colour or ink.colour)
            if not getattr(fragment.effects, kind):
                last = None
            else:
                start = strokes.pop()[1] if pen == last else x
                strokes.append((last := pen, start, x + fragment.width))
    for (drop, scale, colour), start, end in strokes:
        box = Box(
            at.x + start * at.size, at.y + drop * at.size, (end - start) * at.size, _STROKE * scale * at.size
        )
        yield Shape(geometry.rectangle(box), colour)
