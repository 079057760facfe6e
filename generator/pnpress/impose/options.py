"""What `impose` is asked for, and what it finds."""

import re
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from pnpress.core.findings import Finding, Rule, suggest
from pnpress.core.names import slug
from pnpress.core.units import MM, parse_length, parse_size
from pnpress.game.sizes import STANDARD_SIZES
from pnpress.scene.model import Face
from pnpress.sheets.setup import SheetSetup

BAD_IMPOSE_OPTION = Rule(
    "bad-impose-option",
    "error",
    "An option of `impose` does not suit the files that you gave it, or cannot be used with another option.",
)
UNSURE_CARDS = Rule(
    "unsure-cards",
    "error",
    "`impose` cannot tell where the cards are, how large they are, or which back is whose. It prints nothing "
    "rather than guess, and the hint names the flag or the file that settles it.",
)
GUESSED_CARDS = Rule(
    "guessed-cards",
    "warning",
    "`impose` had to guess the cards' size, bleed, backs or quantities. Look at the sheets before you print.",
)
LEFT_OFF_SHEETS = Rule(
    "left-off-sheets",
    "warning",
    "Something in the files given to `impose` is not part of a card, and is not printed.",
)
COARSE_CARD = Rule(
    "coarse-card", "warning", "A picture given to `impose` has too few pixels to print sharply at its size."
)
BACKS = ("none", "alternate", "alternate-turned", "before", "first", "last")
Size = tuple[float, float]


@dataclass(frozen=True, slots=True)
class ImposeOptions:
    """The options of `pnpress impose`. Lengths are in points. Whatever is None is found from the source."""

    output: Path | None = None
    setup: SheetSetup = field(default_factory=SheetSetup)
    size: Size | None = None
    has_bleed: float | None = None
    backs: str | None = None
    """One of `BACKS`."""
    back: Path | None = None
    """A picture for every card that has no back of its own."""
    pages: tuple[range, ...] = ()
    """Counted from 1."""
    grid: tuple[int, int] | None = None
    gap: Size | None = None
    origin: Size | None = None
    lossless: bool = False


class FoundCard(NamedTuple):
    front: Face
    back: Face | None
    copies: int = 1


@dataclass(slots=True)
class Found:
    cards: list[FoundCard] = field(default_factory=list)
    said: list[str] = field(default_factory=list)
    """Sentences that tell the user what was found."""
    findings: list[Finding] = field(default_factory=list)
    inputs: list[Path] = field(default_factory=list)


# Each parser raises ValueError, with a message for the user.


def parse_card_size(text: str) -> Size:
    if standard := STANDARD_SIZES.get(slug(text)):
        return standard[0] * MM, standard[1] * MM
    try:
        size = parse_size(text)
    except ValueError:
        raise ValueError(f"`{text}` is not a size such as 63x88mm; {suggest(text, STANDARD_SIZES)}") from None
    if min(size) < 5 * MM or max(size) > 1000 * MM:
        raise ValueError(f"`{text}` is outside 5 mm to a metre; for inches, write 2.5x3.5in")
    return size


def parse_grid(text: str) -> tuple[int, int]:
    if not (match := re.fullmatch(r"\s*([1-9][0-9]?)\s*[xX×]\s*([1-9][0-9]?)\s*", text)):
        raise ValueError(f"`{text}` is not columns and rows, each from 1 to 99, such as 3x3")
    return int(match[1]), int(match[2])


def parse_lengths(text: str) -> Size:
    """Across and down. One length serves for both."""
    lengths = [parse_length(part) for part in text.split(",")]
    if len(lengths) > 2 or min(lengths) < 0:
        raise ValueError(f"`{text}` is not one or two lengths of 0 or more, such as 6 or 9.75,15")
    return lengths[0], lengths[-1]


def parse_pages(text: str) -> tuple[range, ...]:
    spans = [
        re.fullmatch(r"\s*([1-9][0-9]{0,5})(?:-([1-9][0-9]{0,5}))?\s*", part) for part in text.split(",")
    ]
    pages = tuple(range(int(span[1]), int(span[2] or span[1]) + 1) for span in spans if span)
    if len(pages) < len(spans) or not all(pages):
        raise ValueError(f"`{text}` is not a list of pages such as 2-7,9")
    return pages
