"""The keys that every layer has: where it goes, and the shape that is painted behind it."""

from typing import Annotated, Any, ClassVar

from pydantic import Field

from pnpress.core.spec_base import Text, key_for
from pnpress.layout import keys
from pnpress.layout.keys import Context, Key, Length, key
from pnpress.scene.geometry import Point
from pnpress.scene.model import Colour

TIGHTEST = 8
"""Text that does not fit is squeezed in steps. At step 0 it has its full size, and at this its least."""
_ACROSS = keys.choice({"left": 0.0, "centre": 0.5, "center": 0.5, "right": 1.0})
_DOWN = keys.choice({"top": 0.0, "middle": 0.5, "centre": 0.5, "center": 0.5, "bottom": 1.0})
_SHAPES = keys.one_of("rectangle", "ellipse", "hexagon", "star", "polygon", "line")


def _padding(text: str, context: Context) -> tuple[float, ...]:
    sides = tuple(keys.distance(side, context) for side in text.replace(";", " ").split())
    if len(sides) not in (1, 2, 4):
        raise ValueError("it takes one, two or four lengths")
    return sides * (4 // len(sides))


def _gradient(text: str, context: Context) -> tuple[Colour, ...]:
    return tuple(map(context.palette.resolve, text.split(";")))


def _angle(text: str, context: Context) -> float | None:
    return None if text == "radial" else float(keys.number()(text, context))


def _dash(text: str, context: Context) -> tuple[float, ...]:
    return tuple(keys.distance(length, context) for length in text.split())


class Keyed:
    """Collects the attributes that are declared with `key`, and leaves each with its default value."""

    declared: ClassVar[dict[str, Key]] = {}

    def __init_subclass__(cls) -> None:
        own = {name: value for name, value in vars(cls).items() if isinstance(value, Key)}
        cls.declared = cls.declared | {key_for(name): value for name, value in own.items()}
        for name, value in own.items():
            setattr(cls, name, value.default)


class Style(Keyed):
    """A layer's parsed values, which never change. A kind of layer adds its own keys in a subclass."""

    inset: Length | None = key(None, keys.position, "The gap on every side that has no other setting.")
    left: Length | None = key(None, keys.position, "The gap to the left of the layer round this one.")
    top: Length | None = key(None, keys.position, "The gap to the top of the layer round this one.")
    right: Length | None = key(None, keys.position, "The gap to the right of the layer round this one.")
    bottom: Length | None = key(None, keys.position, "The gap to the bottom of the layer round this one.")
    width: Length | None = key(None, keys.extent, "A length, or a share of the layer round this one.")
    height: Length | None = key(None, keys.extent, "A length, or a share of the layer round this one.")
    padding: tuple[float, float, float, float] = key(
        (0, 0, 0, 0),
        _padding,
        "One length; or vertical and horizontal; or four, from the top.",
        written_as=Text | list[Text],
    )
    rotate: float = key(0, keys.number(), "Degrees clockwise.")
    grow: float = key(0, keys.number(0), "In a row or stack, this layer's share of the spare room.")
    at_least: float = key(0, keys.distance, "The least length that a growing layer takes.")
    spare: bool = key(False, keys.flag, "True to drop a growing layer that cannot have `at-least`.")

    shape: str = key("rectangle", _SHAPES, "rectangle, ellipse, hexagon, star, polygon or line.")
    radius: float = key(0, keys.distance, "Of a rectangle's corners.")
    points: tuple[float, ...] = key(
        (), keys.several(keys.number()), "A polygon's corners as x,y percentages; a star's tips."
    )
    inner: float = key(0.5, keys.number(0, 1), "How far a star's dents reach out, such as 50%.")
    fill: Colour | None = key(None, keys.colour_or_none, "The colour of the shape.")
    gradient: tuple[Colour, ...] = key(
        (), _gradient, "Colours, evenly spaced.", written_as=Annotated[list[Text], Field(min_length=2)]
    )
    angle: float | None = key(
        180, _angle, "A gradient's heading in degrees (180 is down), or `radial`.", needs="gradient"
    )
    stroke: Colour | None = key(None, keys.colour_or_none, "The colour of the line round the shape.")
    stroke_width: float = key(0.75, keys.line_width, "In points by default.", needs="stroke")
    dash: tuple[float, ...] = key((), _dash, "The lengths of the dashes and gaps.", needs="stroke")
    opacity: float = key(1, keys.number(0, 1), "Of the shape, such as 60%.")
    clip: bool = key(False, keys.flag, "True to cut the layers inside to this one's shape.")

    colour: Colour | None = key(None, keys.colour_or_none, "Of text, icons and an SVG's currentColor.")
    align: float | None = key(None, _ACROSS, "left, centre or right.")
    valign: float | None = key(None, _DOWN, "top, middle or bottom.")

    def __init__(self, **values: Any) -> None:
        vars(self).update(values)
        if self.spare and not self.grow:  # It takes only spare room, so without growing it could never show.
            self.grow = 1

    @property
    def corners(self) -> list[Point]:
        """A polygon's points, as shares of its box."""
        return [(x / 100, y / 100) for x, y in zip(self.points[::2], self.points[1::2], strict=False)]
