"""The keys that every layer has: where it goes, and the shape that is painted behind it."""

from typing import Annotated, Any, ClassVar, NamedTuple

from pydantic import Field

from pnpress.core.units import MM
from pnpress.core.yaml.spec_base import Text, key_for
from pnpress.layout import keys
from pnpress.layout.keys import Context, Key, Length, key
from pnpress.scene.colours import faded_stops
from pnpress.scene.geometry import Point
from pnpress.scene.model import Colour

TIGHTEST = 8
"""Text that does not fit is squeezed in steps. At step 0 it has its full size, and at this its least."""
ACROSS = keys.choice({"left": 0.0, "centre": 0.5, "center": 0.5, "right": 1.0})
_DOWN = keys.choice({"top": 0.0, "middle": 0.5, "centre": 0.5, "center": 0.5, "bottom": 1.0})
_FADE_SIDES = keys.one_of("left", "top", "right", "bottom", "round")
_SHADOW = "#00000080"
_SHAPES = keys.one_of("rectangle", "ellipse", "hexagon", "star", "polygon", "line")


def _padding(text: str, context: Context) -> tuple[float, ...]:
    sides = tuple(keys.distance(side, context) for side in text.replace(";", " ").split())
    if len(sides) not in (1, 2, 4):
        raise ValueError("it takes one, two or four lengths")
    return sides * (4 // len(sides))


class Fade(NamedTuple):
    """The sides at which a layer fades to nothing, and over what length."""

    sides: tuple[str, ...]
    length: Length


def _fade(text: str, context: Context) -> Fade | None:
    words = text.replace(",", " ").split()
    if text.lower() == "none":
        return None
    length = keys.extent(words.pop(), context) if words and not words[-1].isalpha() else Length(0, 0.4)
    if not words:
        raise ValueError("it needs a side; write `fade: bottom 30%`")
    return Fade(tuple(dict.fromkeys(_FADE_SIDES(word, context) for word in words)), length)


def _radius(text: str, context: Context) -> tuple[float, ...]:
    radii = keys.several(keys.distance)(text, context)
    if len(radii) not in (1, 4):
        raise ValueError("it takes one length, or four; the four go clockwise from the top left")
    return radii * (4 // len(radii)) if any(radii) else ()


def _shadow(text: str, context: Context) -> Colour | None:
    words = {"true": _SHADOW, "yes": _SHADOW, "false": None, "no": None}
    return words[text.lower()] if text.lower() in words else keys.colour_or_none(text, context)


def _offset(text: str, context: Context) -> tuple[float, float]:
    lengths = keys.several(keys.position)(text, context)
    if len(lengths) != 2 or "%" in text:
        raise ValueError("it takes two lengths, to the right and down; write `0.5mm 0.5mm`")
    return lengths[0].points, lengths[1].points


def _gradient(text: str, context: Context) -> tuple[tuple[float, Colour], ...]:
    """Stops that do not say where they are `at` are evenly spaced, but never go backwards."""
    stops: list[tuple[float, Colour]] = []
    written = text.split(";")
    for index, stop in enumerate(written):
        colour, _, share = stop.partition(" at ")
        at = keys.number(0, 1)(share.strip(), context) if share else index / max(1, len(written) - 1)
        stops.append((max(at, stops[-1][0] if stops else 0), context.palette.resolve(colour)))
    ends = [(0.0, stops[0][1])] * (stops[0][0] > 0), [(1.0, stops[-1][1])] * (stops[-1][0] < 1)
    return faded_stops([*ends[0], *stops, *ends[1]])


def _angle(text: str, context: Context) -> float | None:
    return None if text == "radial" else float(keys.number()(text, context))


def _dash(text: str, context: Context) -> tuple[float, ...]:
    return tuple(keys.distance(length, context) for length in text.split())


class Keyed:
    """Collects the attributes that are declared with `key`, and leaves each with its default value."""

    declared: ClassVar[dict[str, Key]] = {}
    defaults: ClassVar[dict[str, Any]] = {}

    def __init_subclass__(cls) -> None:
        own = {name: value for name, value in vars(cls).items() if isinstance(value, Key)}
        cls.declared = cls.declared | {key_for(name): value for name, value in own.items()}
        cls.defaults = cls.defaults | {name: value.default for name, value in own.items()}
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
    mirror: bool | None = key(
        None, keys.flag, "True to swap left and right, here and inside, in a deck that reads from the right."
    )
    grow: float = key(0, keys.number(0), "In a row or stack, this layer's share of the spare room.")
    at_least: float = key(0, keys.distance, "The least length that a growing layer takes.")
    least_height: float | None = key(
        None, keys.distance, "In a stack, the height that it may be cut to when the texts need its room."
    )
    spare: bool = key(False, keys.flag, "True to drop a growing layer that cannot have `at-least`.")
    keep_room: bool = key(False, keys.flag, "True to leave a gap in a row or stack where it is not drawn.")

    shape: str = key("rectangle", _SHAPES, "rectangle, ellipse, hexagon, star, polygon or line.")
    radius: tuple[float, ...] = key(
        (),
        _radius,
        "Of a rectangle's corners: one length, or four from the top left.",
        written_as=Text | list[Text],
    )
    corner: str = key(
        "round", keys.one_of("round", "bevel", "scoop"), "round, bevel or scoop.", needs="radius"
    )
    points: tuple[float, ...] = key(
        (), keys.several(keys.number()), "A polygon's corners as x,y percentages; a star's tips."
    )
    inner: float = key(0.5, keys.number(0, 1), "How far a star's dents reach out, such as 50%.")
    fill: Colour | None = key(None, keys.colour_or_none, "The colour of the shape.")
    gradient: tuple[tuple[float, Colour], ...] = key(
        (),
        _gradient,
        "Colours, evenly spaced or each `at` a share, such as `black at 30%`.",
        written_as=Annotated[list[Text], Field(min_length=2)],
    )
    angle: float | None = key(
        180, _angle, "A gradient's heading in degrees (180 is down), or `radial`.", needs="gradient"
    )
    stroke: Colour | None = key(None, keys.colour_or_none, "The colour of the line round the shape.")
    stroke_width: float = key(0.75, keys.line_width, "In points by default.", needs="stroke")
    dash: tuple[float, ...] = key((), _dash, "The lengths of the dashes and gaps.", needs="stroke")
    opacity: float = key(1, keys.number(0, 1), "Of the shape if it is painted, or else of the content.")
    fade: Fade | None = key(None, _fade, "Sides to fade out at, and over what length: `bottom 30%`.")
    mask: str = key("", keys.as_written, "A picture or icon; the layer shows only where that is solid.")
    shadow: Colour | None = key(None, _shadow, "True, or the shadow's colour.")
    shadow_blur: float = key(0.8 * MM, keys.distance, "How soft the shadow is; 0 is sharp.", needs="shadow")
    shadow_offset: tuple[float, float] = key(
        (0, 0.4 * MM), _offset, "To the right and down.", written_as=Text | list[Text], needs="shadow"
    )
    clip: bool = key(False, keys.flag, "True to cut the layers inside to this one's shape.")

    colour: Colour | None = key(None, keys.colour_or_none, "Of text, icons and an SVG's currentColor.")
    align: float | None = key(None, ACROSS, "left, centre or right.")
    valign: float | None = key(None, _DOWN, "top, middle or bottom.")

    def __init__(self, **values: Any) -> None:
        # Defaults are copied too, since Python finds a value soonest on the instance.
        vars(self).update(self.defaults, **values)
        if self.spare and not self.grow:  # It takes only spare room, so without growing it could never show.
            self.grow = 1
        self.has_outline = bool(self.fill or self.gradient or self.stroke or self.clip)
        self.has_effects = bool(self.mask or self.fade or self.opacity < 1 or self.rotate or self.shadow)

    def room_only(self) -> "Style":
        """The same size and place, with nothing to paint."""
        kept = ("inset", "left", "top", "right", "bottom", "width", "height", "grow", "at_least", "spare")
        return Style(**{name: getattr(self, name) for name in kept})

    @property
    def corners(self) -> list[Point]:
        """A polygon's points, as shares of its box."""
        return [(x / 100, y / 100) for x, y in zip(self.points[::2], self.points[1::2], strict=False)]
