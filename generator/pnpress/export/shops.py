"""What each print shop asks for. Every figure says where it is from, and whether that is second-hand."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Generic, NamedTuple, TypeVar

_Value = TypeVar("_Value")
SHOP_DPI = 300
_PIXEL = 72 / SHOP_DPI


class Citation(NamedTuple):
    where: str
    second_hand: bool


class Figure(NamedTuple, Generic[_Value]):
    value: _Value
    source: Citation


@dataclass(frozen=True, slots=True)
class Shop:
    name: str
    sizes: Mapping[str, Figure[tuple[int, int]]]
    """A standard size's name, to the upright file's width and height, bleed included, in pixels."""
    safe: Figure[float]
    """How far inside the cut text must stay, in points."""
    most_cards: Figure[int] | None = None
    """In one order."""


_DRIVETHRU_SPECIFICATIONS = Citation(
    "https://help.drivethrupartners.com/hc/de/articles/12780748203543", False
)
_DRIVETHRU_PREPARATION = Citation(
    "https://onebookshelfpublisherservice.zendesk.com/hc/en-us/articles/227867607", False
)
_THIRD_PARTIES = Citation("other people's templates and card tools", True)
_COMPUTED = Citation("the card's size, with the bleed that others report for the shop's other sizes", True)

DRIVETHRU = Shop(
    "DriveThruCards",
    sizes={
        "poker": Figure((825, 1125), _DRIVETHRU_PREPARATION),
        "euro-poker": Figure((819, 1113), _THIRD_PARTIES),
    },
    safe=Figure(9.0, _DRIVETHRU_SPECIFICATIONS),
)
PRESS_STANDARD = Figure("PDF/X-1a:2003", _DRIVETHRU_SPECIFICATIONS)
MOST_INK = Figure(2.4, _DRIVETHRU_SPECIFICATIONS)
RICH_BLACK = Figure((0.6, 0.4, 0.4), _DRIVETHRU_SPECIFICATIONS)
"""The cyan, magenta and yellow that go under a solid black."""

GAME_CRAFTER = Shop(
    "The Game Crafter",
    sizes={
        "poker": Figure((825, 1125), _THIRD_PARTIES),
        "euro-poker": Figure((825, 1125), _THIRD_PARTIES),
        "bridge": Figure((750, 1125), _THIRD_PARTIES),
        "tarot": Figure((900, 1500), _THIRD_PARTIES),
        "mini": Figure((600, 825), _THIRD_PARTIES),
    },
    safe=Figure(37.5 * _PIXEL, _THIRD_PARTIES),
)
MAKE_PLAYING_CARDS = Shop(
    "MakePlayingCards",
    sizes={
        "poker": Figure((822, 1122), _THIRD_PARTIES),
        "euro-poker": Figure((816, 1110), _THIRD_PARTIES),
        "bridge": Figure((747, 1122), _THIRD_PARTIES),
        "tarot": Figure((897, 1497), _THIRD_PARTIES),
        "mini": Figure((597, 822), _COMPUTED),
    },
    safe=Figure(36 * _PIXEL, _THIRD_PARTIES),
    most_cards=Figure(612, _THIRD_PARTIES),
)

TTS_SHEET_PIXELS = Figure(4096, Citation("Berserk Games' knowledge base", False))
TTS_LARGEST_GRID = Figure((10, 7), _THIRD_PARTIES)
TTS_SMALLEST_GRID = Figure((2, 2), _THIRD_PARTIES)
_TTS_API = Citation("Berserk Games' API documentation", False)
TTS_CARD_SHAPES = Figure({"rectangle": 0, "hexagon": 3, "round": 4}, _TTS_API)
TTS_TILE_SHAPES = Figure({"rectangle": 0, "hexagon": 1, "round": 2}, _TTS_API)

CRICUT_AREAS = {"a4": Figure((7.2, 10.62), _THIRD_PARTIES), "letter": Figure((7.44, 9.94), _THIRD_PARTIES)}
"""The largest Print Then Cut image on each paper, in inches."""
