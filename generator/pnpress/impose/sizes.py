"""Tells a card's size and bleed from the size of what holds it."""

from typing import NamedTuple

from pnpress.core.units import MM, describe_size
from pnpress.game.sizes import STANDARD_SIZES
from pnpress.impose.options import Size

# Metric, MakePlayingCards' 36 pixels, and an eighth of an inch.
_BLEEDS = (0, 3 * MM, 0.12 * 72, 72 / 8)
_CLOSE = 0.3 * MM
_UNEVEN = 0.5 * MM
_WIDEST_BLEED = 10 * MM


class Trim(NamedTuple):
    """A card, and the bleed that its source has on each side."""

    width: float
    height: float
    bleed: float = 0

    def __str__(self) -> str:
        sides = sorted(self[:2])
        names = [
            f" ({name})"
            for name, size in STANDARD_SIZES.items()
            if all(abs(side - mm * MM) < 0.1 * MM for side, mm in zip(sides, size, strict=True))
        ]
        size = describe_size(*(round(side / MM, 1 + bool(names)) * MM for side in self[:2])) + "".join(names)
        return size + (f" with {round(self.bleed / MM, 1):g} mm of bleed" if self.bleed else "")


def held_like(size: Size, width: float, height: float) -> Size:
    """The size, turned if need be to be wide or tall like this one."""
    return (max(size), min(size)) if width > height else (min(size), max(size))


def standard_trim(width: float, height: float, within: float = _CLOSE) -> Trim | None:
    """The standard card that is this size, as it is or with a usual bleed."""
    errors = {
        Trim(across, down, bleed): max(abs(across + 2 * bleed - width), abs(down + 2 * bleed - height))
        for short, long in STANDARD_SIZES.values()
        for across, down in [held_like((short * MM, long * MM), width, height)]
        for bleed in _BLEEDS
    }
    best = min(errors, key=errors.__getitem__)
    return best if errors[best] <= within else None


def trim_within(width: float, height: float, size: Size | None, bleed: float | None) -> Trim | None:
    """The card in the middle of a page or a cell, which is never scaled. None if the flags do not fit."""
    if size:
        across, down = held_like(size, width, height)
        beside, above = (width - across) / 2, (height - down) / 2
        spare = min(beside, above)
        if spare < (bleed or 0) - _UNEVEN or spare > _WIDEST_BLEED or abs(beside - above) > _UNEVEN:
            return None
        return Trim(across, down, max(0, spare) if bleed is None else bleed)
    if bleed is None:
        return standard_trim(width, height) or Trim(width, height)
    return (
        Trim(width - 2 * bleed, height - 2 * bleed, bleed)
        if min(width, height) > 2 * bleed + 5 * MM
        else None
    )
