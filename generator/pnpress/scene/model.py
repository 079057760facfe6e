"""What a face is made of. Lengths are points from the top left of the trim box, with y running down."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING, Literal, NamedTuple

from pnpress.scene.runs import Run

if TYPE_CHECKING:
    from pnpress.art.bitmaps import Bitmap
    from pnpress.game.model import Card, Deck
    from pnpress.scene.layer_boxes import LayerBox

Colour = str
"""`#rrggbb` in lower case, or `#rrggbbaa` where it is not opaque."""
Matrix = tuple[float, float, float, float, float, float]
Segment = tuple[Literal["m", "l", "c", "h"], tuple[float, ...]]
"""Move, line, cubic curve or close, with its coordinates."""
Outline = tuple[Segment, ...]


class Box(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    @property
    def right(self) -> float:
        return self.x + self.width

    @property
    def bottom(self) -> float:
        return self.y + self.height

    def grown(self, by: float) -> Box:
        return Box(self.x - by, self.y - by, self.width + 2 * by, self.height + 2 * by)


class Gradient(NamedTuple):
    """Linear between two points (four coordinates), or radial between two circles (six)."""

    coordinates: tuple[float, ...]
    stops: tuple[tuple[float, Colour], ...]
    matrix: Matrix | None = None


class Shape(NamedTuple):
    outline: Outline
    fill: Colour | Gradient | None = None
    stroke: Colour | None = None
    stroke_width: float = 1
    dash: tuple[float, ...] = ()
    cap: Literal["butt", "round", "square"] = "butt"
    join: Literal["miter", "round", "bevel"] = "miter"
    even_odd: bool = False
    opacity: float = 1
    fine: bool = False
    """Whether a press must keep it as sharp as type, as it must a barcode. No part of the look hash."""


class Picture(NamedTuple):
    bitmap: Bitmap
    box: Box


class Mask(NamedTuple):
    """Lets a group show only where these items are opaque or, with `luminosity`, where they are light."""

    items: tuple[Item, ...]
    luminosity: bool = False


class Group(NamedTuple):
    """Items that are transformed, clipped and faded as one. `clip` and `mask` are in their coordinates."""

    items: tuple[Item, ...]
    matrix: Matrix | None = None
    clip: Outline | None = None
    opacity: float = 1
    mask: Mask | None = None


class Shadow(NamedTuple):
    """The shadow that items cast, without the items themselves. `blur` is a radius, as in CSS."""

    items: tuple[Item, ...]
    colour: Colour
    blur: float = 0
    dx: float = 0
    dy: float = 0


class Credit(NamedTuple):
    """Whom a library's licence asks a kit to name. Any part but `library` may be blank."""

    library: str
    author: str
    licence: str
    address: str


@dataclass(frozen=True, slots=True, eq=False)
class Stamp:
    """Items that are drawn many times, and stored once. Make one with `looks.stamp`."""

    items: tuple[Item, ...]
    digest: str
    credit: Credit | None = None


Item = Shape | Run | Picture | Group | Stamp | Shadow


@dataclass(frozen=True, slots=True, eq=False)
class Face:
    """One side of a piece. Its backgrounds run well past the trim: clip it to the bleed that is wanted."""

    width: float
    height: float
    items: tuple[Item, ...]
    look: str
    """A hash of everything drawn."""
    edge: str
    """A hash of what is drawn along the edges. Faces that share it can lie side by side with no bleed."""
    layers: tuple[LayerBox, ...] = ()
    """In painting order. They describe the face, and are no part of its look."""


@dataclass(frozen=True, slots=True)
class Piece:
    """Something to cut out, `card.count` times. A text that continues makes several, numbered by `part`."""

    deck: Deck
    card: Card
    front: Face
    back: Face | None
    part: int = 1
    parts: int = 1
