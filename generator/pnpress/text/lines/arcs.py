"""A straight line of text, bent round a circle."""

import math
from collections.abc import Iterator

from pnpress.scene import geometry
from pnpress.scene.extents import extent
from pnpress.scene.model import Box, Group, Item, Matrix, Shape
from pnpress.scene.runs import Run
from pnpress.text.fonts import clusters


def bend(
    items: list[Item], middle: float, radius: float, centre: geometry.Point
) -> tuple[list[Item], list[Box]]:
    """Each letter and picture of a line that is centred on x = 0, turned into place; and their boxes.

    The height `middle` of the line lands `radius` above `centre`. A negative radius puts it below, where it
    still reads the right way up.
    """

    def turn(x: float) -> Matrix:
        upright = geometry.translation(centre[0] - x, centre[1] - radius - middle)
        return geometry.compose(upright, geometry.rotation(math.degrees(x / radius), *centre))

    edges: list[Item] = []
    letters: list[Item] = []
    boxes: list[Box] = []
    for piece, x in (pair for item in items for pair in _pieces(item)):
        if isinstance(piece, Run) and piece.outline:  # All outlines go first, so that none bites a neighbour.
            curves = piece.font.outline(piece.glyphs, piece.x, piece.y, piece.size, piece.tracking)
            edge = Shape(curves, None, piece.outline[0], 2 * piece.outline[1], join="round")
            edges.append(Group((edge,), turn(x)))
            piece = piece._replace(outline=None)
        letters.append(Group((piece,), turn(x)))
        if (box := extent([piece])) and box.width:
            # Only its core, since the corners of an upright box stand well clear of a turned letter.
            core = Box(box.x + box.width / 4, box.y + box.height / 4, box.width / 2, box.height / 2)
            boxes.append(geometry.moved_box(core, turn(x)))
    return [*edges, *letters], boxes


def _pieces(item: Item) -> Iterator[tuple[Item, float]]:
    """The smallest parts that can turn by themselves, each with the x of its middle."""
    if isinstance(item, Run):
        x = item.x
        for glyphs in clusters(item.glyphs):
            width = sum(glyph.advance for glyph in glyphs) * item.size
            yield item._replace(text=glyphs[0].text, x=x, shaped=tuple(glyphs)), x + width / 2
            x += width + item.tracking * len(glyphs)
    elif box := extent([item]):
        # An underline is cut into short lengths, which follow the curve.
        count = math.ceil(box.width / 1.5) if isinstance(item, Shape) else 1
        for index in range(count):
            part = Box(box.x + box.width * index / count, box.y, box.width / count, box.height)
            piece = (
                item._replace(outline=geometry.rectangle(part.grown(0.03)))
                if isinstance(item, Shape)
                else item
            )
            yield piece, part.x + part.width / 2
