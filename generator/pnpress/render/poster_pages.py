"""The pages of a piece that is printed over several sheets: its parts, and the map that joins them."""

from pnpress.core.labels import Labels
from pnpress.core.units import MM, describe_size
from pnpress.scene.geometry import compose, piece_outline, polyline, rectangle, translation
from pnpress.scene.looks import face_stamp
from pnpress.scene.model import Box, Group, Item, Matrix, Shape
from pnpress.sheets.poster import OVERLAP, Part, Poster
from pnpress.sheets.side import Slot
from pnpress.text.lines import label
from pnpress.text.typefaces import Typefaces

_BLACK, _WHITE = "#000000", "#ffffff"
_THIN = 0.15 * MM
_COVERED = _THIN
"""How far under the next sheet an arrow's tip lies, so that its outline is hidden too."""
_ARROW = 3 * MM
_A5_WIDTH = 148 * MM


def part_items(
    part: Part, slot: Slot, outline: tuple[Item, ...], fonts: Typefaces, say: Labels
) -> list[Item]:
    """A part of the face with its flaps. `outline` is a shaped piece's cutting line."""
    trim, window = slot.trim, part.window
    shown = Group((face_stamp(part.poster.face), *outline), translation(trim.x - window.x, trim.y - window.y))
    items: list[Item] = [Group((shown,), clip=rectangle(slot.bleed))]
    items += label(fonts, part.name, trim.x + 3 * MM, trim.y - 1.5 * MM, 10, bold=True)
    if part.beside:
        upright: Matrix = (0, -1, 1, 0, trim.right, trim.bottom)
        items.append(Group(_flap(trim.height, part.beside, fonts, say), upright))
    if part.below:
        items.append(Group(_flap(trim.width, part.below, fonts, say), translation(trim.x, trim.bottom)))
    return items


def _flap(length: float, neighbour: Part, fonts: Typefaces, say: Labels) -> tuple[Item, ...]:
    """Along the x axis, below it. Arrows point at the seam, and the picture runs on between them."""
    items: list[Item] = []
    for x in (0.1 * length, 0.5 * length, 0.9 * length):
        arrow = [(x, _COVERED), (x + _ARROW / 2, _COVERED + _ARROW), (x - _ARROW / 2, _COVERED + _ARROW)]
        items.append(Shape(polyline(arrow, closed=True), _BLACK, _WHITE, 2 * _THIN, join="round"))
    guide = polyline([(0, _COVERED + _ARROW), (length, _COVERED + _ARROW)])
    items += [Shape(guide, None, _WHITE, 3 * _THIN), Shape(guide, None, _BLACK, _THIN, (3, 3))]
    width = min(length * 0.9, 60 * MM)
    items.append(Shape(rectangle(Box((length - width) / 2, OVERLAP / 2, width, 4.4 * MM), 1 * MM), _WHITE))
    words = say("Glue {name} over this flap", name=neighbour.name)
    baseline = OVERLAP / 2 + 3.1 * MM
    return (*items, *label(fonts, words, length / 2, baseline, 8, align="centre", max_width=0.95 * width))


def map_items(poster: Poster, shape: str, title: str, fonts: Typefaces, say: Labels) -> list[Item]:
    """The whole piece in small, with each sheet's name on its part, under the steps for joining them."""
    face, unit = poster.face, min(1, min(poster.page) / _A5_WIDTH)
    area = poster.area.grown(-8 * MM * unit)
    size = describe_size(face.width, face.height)
    count = poster.columns * poster.rows
    steps = [
        say("Cut each sheet from mark to mark, and leave its flaps on."),
        say("Start with A1, and work along each row in turn."),
        say("Glue each sheet over the flaps beside it, with its edge at the tips of the arrows."),
    ]
    y = area.y + 18 * unit
    items = [*label(fonts, title, area.x, y, 18 * unit, bold=True, max_width=area.width)]
    lines = [say("{size}, on {count} sheets", size=size, count=count)]
    for text in lines + [f"{number}. {step}" for number, step in enumerate(steps, 1)]:
        y += 15 * unit
        items += label(fonts, text, area.x, y, 10 * unit, max_width=area.width)
    y += 18 * unit
    scale = min(area.width / face.width, max(area.bottom - y, 1) / face.height)
    matrix = compose(
        (scale, 0, 0, scale, 0, 0), translation(area.x + (area.width - scale * face.width) / 2, y)
    )
    whole = piece_outline(shape, Box(0, 0, face.width, face.height))
    drawn: list[Item] = [Group((face_stamp(face), Shape(whole, _WHITE, opacity=0.45)), clip=whole)]
    for part in poster.parts:
        window = part.window
        x, middle = window.x + window.width / 2, window.y + window.height / 2
        letters = min(20 / scale, min(window.width, window.height) / 4)
        badge = Box(x - 1.2 * letters, middle - 0.75 * letters, 2.4 * letters, 1.5 * letters)
        drawn += [
            Shape(rectangle(window), None, _BLACK, 0.8 / scale),
            Shape(rectangle(badge, letters / 4), _WHITE, _BLACK, 0.8 / scale),
            *label(
                fonts,
                part.name,
                x,
                middle + 0.35 * letters,
                letters,
                bold=True,
                align="centre",
                max_width=2 * letters,
            ),
        ]
    return [*items, Group(tuple(drawn), matrix)]
