"""How a layer's keys are declared, and the parsers that turn their text into values.

A parser takes the text and a `Context`. It raises ValueError with a message, and any hint after `; `.
"""

import re
from collections.abc import Callable, Mapping
from typing import Any, NamedTuple, TypeVar, cast

from pnpress.core.findings import suggest
from pnpress.core.units import parse_length
from pnpress.core.yaml.spec_base import Text
from pnpress.scene.colours import Palette
from pnpress.scene.model import Colour

SMALLEST_TYPE = 6
"""Type is not scaled or shrunk below this many points, unless the layout asks."""
_NUMBER = re.compile(r"([+-]?(?:[0-9]{1,6}(?:\.[0-9]*)?|\.[0-9]+)) *(%?)")
_LISTED = re.compile(r"[^\s,;]+(?:\s+(?:(?:mm|cm|in|pt)\b|%))?", re.IGNORECASE)  # `2 mm` is one value.
_Value = TypeVar("_Value")


class Context(NamedTuple):
    """The game's colours, and the piece's size divided by the size that the layout was drawn for."""

    palette: Palette
    scale: float


Parser = Callable[[str, Context], Any]


class Key(NamedTuple):
    """One key of a layer. `about` and `written_as` go into the JSON schema."""

    default: Any
    parse: Parser
    about: str
    written_as: Any
    needs: tuple[str, ...]


def key(default: _Value, parse: Parser, about: str, *, written_as: Any = Text, needs: str = "") -> _Value:
    """Declares a key in a `Style`. It has no effect without one of the keys in `needs`, if there are any.

    A key that may be written as a YAML list reaches its parser with the items joined by `;`.
    """
    return cast(_Value, Key(default, parse, about, written_as, tuple(needs.split())))


class Length(NamedTuple):
    """Points, plus a share of the layer round this one."""

    points: float
    share: float = 0

    def of(self, whole: float) -> float:
        return self.points + self.share * whole


def _between(value: float, text: str, least: float, most: float) -> float:
    if not least <= value <= most:
        raise ValueError(f"`{text}` is too {'small' if value < least else 'large'}")
    return value


def number(least: float = -1e6, most: float = 1e6) -> Parser:
    """A plain number or a percentage."""

    def parse(text: str, _: Context) -> float:
        if not (match := _NUMBER.fullmatch(text)):
            raise ValueError(f"`{text}` is not a number")
        return _between(float(match[1]) / (100 if match[2] else 1), text, least, most)

    return parse


def whole_number(least: int, most: int) -> Parser:
    def parse(text: str, context: Context) -> int:
        value = number(least, most)(text, context)
        if value % 1:
            raise ValueError(f"`{text}` is not a whole number")
        return int(value)

    return parse


def choice(options: Mapping[str, Any]) -> Parser:
    """One of these words, which gives its value."""

    def parse(text: str, _: Context) -> Any:
        if text.lower() not in options:
            raise ValueError(f"it cannot be `{text}`; {suggest(text, options)}")
        return options[text.lower()]

    return parse


def one_of(*words: str) -> Parser:
    return choice({word: word for word in words})


flag = choice({"true": True, "yes": True, "1": True, "false": False, "no": False, "0": False})


def as_written(text: str, _: Context) -> str:
    return text


def position(text: str, context: Context, least: float = -1e5) -> Length:
    """A length or a percentage, which may be negative."""
    value = _between(parse_length(text, whole=1), text, least, 1e5)
    return Length(0, value) if text.endswith("%") else Length(value * context.scale)


def extent(text: str, context: Context) -> Length:
    """A width or a height."""
    return position(text, context, 0)


def distance(text: str, context: Context, unit: str = "mm") -> float:
    """A length in millimetres unless it says otherwise, as points."""
    return _between(parse_length(text, unit=unit), text, 0, 1e5) * context.scale


def line_width(text: str, context: Context) -> float:
    return distance(text, context, "pt")


def type_size(text: str, context: Context) -> float:
    size = _between(parse_length(text, unit="pt"), text, 1, 1000)
    return max(size * context.scale, min(size, SMALLEST_TYPE))


def colour_or_none(text: str, context: Context) -> Colour | None:
    return None if text.lower() == "none" else context.palette.resolve(text)


def several(parse: Parser) -> Parser:
    """Values with spaces or commas between them, or written as a list."""
    return lambda text, context: tuple(parse(each, context) for each in _LISTED.findall(text))
