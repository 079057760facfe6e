"""A layer's values, parsed from text into lengths, colours and choices."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property, partial
from typing import Any, NamedTuple

from pnpress.core.findings import suggest
from pnpress.core.units import parse_length
from pnpress.scene.colours import Palette
from pnpress.scene.geometry import Point
from pnpress.scene.model import Colour
from pnpress.text.lines import SHARE, Setting
from pnpress.text.words import Voice

TIGHTEST = 8
"""The squeeze at which text is at its floor."""
_DEFAULT_FLOOR = 6
_NUMBER = re.compile(r"([+-]?(?:[0-9]{1,6}(?:\.[0-9]*)?|\.[0-9]+)) *(%?)")
_FLAGS = {"true": True, "yes": True, "1": True, "false": False, "no": False, "0": False}


class Length(NamedTuple):
    """Points, plus a share of the layer round this one."""

    points: float
    share: float = 0

    def of(self, whole: float) -> float:
        return self.points + self.share * whole


@dataclass(frozen=True, eq=False)
class Style:
    inset: Length | None = None
    left: Length | None = None
    top: Length | None = None
    right: Length | None = None
    bottom: Length | None = None
    width: Length | None = None
    height: Length | None = None
    padding: tuple[float, float, float, float] = (0, 0, 0, 0)
    rotate: float = 0
    grow: float = 0
    at_least: float = 0
    spare: bool = False
    shape: str = "rectangle"
    radius: float = 0
    points: tuple[float, ...] = ()
    inner: float = 0.5
    fill: Colour | None = None
    gradient: tuple[Colour, ...] = ()
    angle: float | None = 180
    stroke: Colour | None = None
    stroke_width: float = 0.75
    dash: tuple[float, ...] = ()
    opacity: float = 1
    clip: bool = False
    font: str = "text"
    size: float = 9
    min_size: float | None = None
    colour: Colour | None = None
    bold: bool = False
    italic: bool = False
    case: str = "none"
    tracking: float = 0
    line_height: float = 1.2
    paragraph_gap: float = 0.35
    lines: float = float("inf")
    outline: Colour | None = None
    outline_width: float = 1
    keywords: bool | None = None
    continues: bool | None = None
    align: float | None = None
    valign: float | None = None
    fit: str = "contain"
    gap: float = 0
    wrap: bool = False

    def __post_init__(self) -> None:
        if self.spare and not self.grow:  # It takes only spare room, so without growing it could never show.
            object.__setattr__(self, "grow", 1)

    @cached_property
    def voice(self) -> Voice:
        return Voice(self.font, self.bold, self.italic, self.tracking)

    @cached_property
    def settings(self) -> list[Setting]:
        """How its text may be set at each squeeze: from its full size, down by steps to its floor."""
        floor = min(self.size, self.min_size or max(_DEFAULT_FLOOR, 0.7 * self.size))
        sizes = [floor + (self.size - floor) * (1 - step / TIGHTEST) for step in range(TIGHTEST + 1)]
        return [Setting(size, floor, self.line_height, self.paragraph_gap, self.lines) for size in sizes]

    @property
    def corners(self) -> list[Point]:
        return [(x / 100, y / 100) for x, y in zip(self.points[::2], self.points[1::2], strict=False)]


def _number(text: str, least: float = -1e6, most: float = 1e6) -> float:
    if not (match := _NUMBER.fullmatch(text)):
        raise ValueError(f"`{text}` is not a number")
    return _between(float(match[1]) / (100 if match[2] else 1), text, least, most)


def _between(value: float, text: str, least: float, most: float) -> float:
    if not least <= value <= most:
        raise ValueError(f"`{text}` is too {'small' if value < least else 'large'}")
    return value


def _choice(options: dict[str, Any], text: str) -> Any:
    if text.lower() not in options:
        raise ValueError(f"it cannot be `{text}`; {suggest(text, options)}")
    return options[text.lower()]


def _one_of(*words: str, values: dict[str, float] | None = None) -> Callable[[str], Any]:
    return partial(_choice, {word: values[word] if values else word for word in words})


class StyleParser:
    """Parses one value at a time, raising ValueError. `scale` is the piece's size over the layout's."""

    def __init__(self, palette: Palette, scale: float) -> None:
        self._palette, self._scale = palette, scale
        by_kind: list[tuple[str, Callable[[str], Any]]] = [
            ("inset left top right bottom", self._length),
            ("width height", partial(self._length, least=0)),
            ("radius gap at-least", self._distance),
            ("stroke-width outline-width", partial(self._distance, unit="pt")),
            ("size", self._type_size),
            ("min-size", lambda text: min(self._type_size(text), parse_length(text, unit="pt"))),
            ("fill stroke colour outline", self._colour),
            ("spare clip bold italic keywords continues wrap", partial(_choice, _FLAGS)),
            ("rotate", _number),
            ("tracking", partial(_number, least=-0.2, most=2)),
            ("grow paragraph-gap", partial(_number, least=0)),
            ("inner opacity", partial(_number, least=0, most=1)),
            ("line-height", partial(_number, least=0.5, most=5)),
            ("lines", partial(_number, least=1)),
            ("angle", lambda text: None if text == "radial" else _number(text)),
            ("padding", self._padding),
            ("dash", lambda text: tuple(map(self._distance, text.split()))),
            ("points", lambda text: tuple(map(_number, text.replace(",", " ").split()))),
            ("gradient", lambda text: tuple(map(palette.resolve, text.split(";")))),
            ("font", str),
            ("shape", _one_of("rectangle", "ellipse", "hexagon", "star", "polygon", "line")),
            ("case", _one_of("upper", "lower", "none")),
            ("fit", _one_of("contain", "cover", "stretch", "auto")),
            ("align", _one_of("left", "centre", "center", "right", values=SHARE)),
            ("valign", _one_of("top", "middle", "centre", "center", "bottom", values=SHARE)),
        ]
        self._parsers = {key: parser for keys, parser in by_kind for key in keys.split()}

    def parse(self, key: str, text: str) -> Any:
        return self._parsers[key](text.strip())

    def _length(self, text: str, least: float = -1e5) -> Length:
        value = _between(parse_length(text, whole=1), text, least, 1e5)
        return Length(0, value) if text.endswith("%") else Length(value * self._scale)

    def _distance(self, text: str, unit: str = "mm") -> float:
        return _between(parse_length(text, unit=unit), text, 0, 1e5) * self._scale

    def _type_size(self, text: str) -> float:
        size = _between(parse_length(text, unit="pt"), text, 1, 1000)
        return max(size * self._scale, min(size, _DEFAULT_FLOOR))

    def _colour(self, text: str) -> Colour | None:
        return None if text.lower() == "none" else self._palette.resolve(text)

    def _padding(self, text: str) -> tuple[float, ...]:
        sides = tuple(map(self._distance, text.replace(";", " ").split()))
        if len(sides) not in (1, 2, 4):
            raise ValueError("it takes one, two or four lengths")
        return sides * (4 // len(sides))
