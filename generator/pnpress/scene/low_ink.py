"""The automatic low-ink form of any layout: white grounds, thin coloured lines, dark type."""

from collections.abc import Iterable
from dataclasses import replace

from pnpress.core.units import MM
from pnpress.scene.colours import WHITE, alpha, luminance, mix, over
from pnpress.scene.geometry import bounds, points_of
from pnpress.scene.model import Colour, Gradient, Group, Item, Picture, Shadow, Shape

_LINE = 0.5
_SOLID_UP_TO = 3.2 * MM  # Pips and rules keep their fill: they cost little, and an outline would hide them.
_PALE = 0.6
_PENCIL = "#666666"
_SLIGHT_ART = 0.06  # In art, details under this share of its width stay solid.


def on_white(colour: Colour, ink: Colour) -> Colour:
    """A text or icon colour, darkened enough to be read on white paper."""
    colour = colour[:7]
    if luminance(colour) > _PALE:
        return ink
    return colour if luminance(colour) < 0.2 else mix(colour, 0.55, "#000000")


def _darkest(fill: Colour | Gradient | None) -> Colour | None:
    """As it looks on white paper."""
    if isinstance(fill, Gradient):
        return min((over(colour) for _, colour in fill.stops), key=luminance)
    return fill and over(fill)


def _hides(fill: Colour | Gradient | None) -> bool:
    """Whether a fill hides all that is under it."""
    if isinstance(fill, Gradient):
        return all(alpha(colour) == 1 for _, colour in fill.stops)
    return fill is not None and alpha(fill) == 1


def hollow(shape: Shape, *, at_edge: bool) -> Shape:
    """A filled shape as an outline. One that reaches the cut gets no outline, since cuts drift."""
    fill, box = _darkest(shape.fill), bounds(points_of(shape.outline))
    dark = fill if fill and luminance(fill) < _PALE else None
    if dark and not at_edge and (min(box[2:]) < 0.6 * MM or max(box[2:]) <= _SOLID_UP_TO):
        return shape._replace(opacity=1)
    line = shape.stroke if shape.stroke and luminance(shape.stroke) < _PALE else dark
    return shape._replace(
        fill=WHITE if _hides(shape.fill) and shape.opacity == 1 else None,
        stroke=None if at_edge and not shape.stroke else line,
        stroke_width=min(shape.stroke_width, 2 * _LINE) if shape.stroke else _LINE,
        opacity=1,
    )


def line_art(items: Iterable[Item], width: float) -> tuple[Item, ...]:
    """Vector art, `width` units across, as a line drawing."""
    return tuple(drawn for item in items for drawn in _drawn_in_line(item, width))


def _drawn_in_line(item: Item, width: float) -> list[Item]:
    if isinstance(item, Group):
        a, b, c, d = item.matrix[:4] if item.matrix else (1, 0, 0, 1)
        return [item._replace(items=line_art(item.items, width / (abs(a * d - b * c) ** 0.5 or 1)))]
    if isinstance(item, Picture):
        return [item._replace(bitmap=replace(item.bitmap, faded=True))]
    if isinstance(item, Shadow) or (isinstance(item, Shape) and not (item.stroke or _hides(item.fill))):
        return []  # Shading and highlights have no edge to draw.
    if not isinstance(item, Shape):
        return [item]
    fill, box = _darkest(item.fill), bounds(points_of(item.outline))
    if fill and luminance(fill) < 0.1 and max(box[2:]) < width * _SLIGHT_ART:
        return [item]
    # A pale detail on a dark ground would vanish with that ground, so it gets a darker line.
    thin, line = width / 130, on_white(item.stroke or fill or WHITE, _PENCIL)
    drawn = item._replace(fill=fill and WHITE, stroke=line, join="round", opacity=1)
    if item.stroke and item.stroke_width > 4 * thin:
        # A fat stroke is a shape in its own right, such as a limb: only its two edges are kept.
        return [drawn, drawn._replace(fill=None, stroke=WHITE, stroke_width=item.stroke_width - 2 * thin)]
    return [drawn._replace(stroke_width=min(item.stroke_width, 1.4 * thin) if item.stroke else thin)]
