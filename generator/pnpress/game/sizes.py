"""The sizes of pieces: the standard ones by name, and any other by its lengths."""

import math

from pnpress.core.findings import GameError, Place, Rule, nearest
from pnpress.core.names import slug
from pnpress.core.units import MM, describe_size, parse_length, parse_size
from pnpress.game.spec.decks import DeckSpec

BAD_SIZE = Rule(
    "bad-size",
    "error",
    "A deck's `size` is neither a standard name nor a width and a height, each from 5 mm to a metre.",
)
# In mm, as card printers and sleeve makers list them.
STANDARD_SIZES = {
    "poker": (63.5, 88.9),
    "euro-poker": (63.0, 88.0),
    "bridge": (57.15, 88.9),
    "tarot": (69.85, 120.65),
    "mini": (44.45, 63.5),
    "mini-us": (41.0, 63.0),
    "mini-euro": (44.0, 68.0),
    "square": (70.0, 70.0),
}
_SHORTEST, _LONGEST = 5 * MM, 1000 * MM


def piece_size(spec: DeckSpec, place: Place | None) -> tuple[float, float]:
    """The width and height in points, with `landscape` applied."""
    try:
        width, height = _as_given(spec.size, spec.shape)
    except ValueError:
        match = nearest(spec.size, STANDARD_SIZES)
        hint = (
            f"did you mean `{match}`?"
            if match
            else f"use 50x70mm or the like, or {', '.join(STANDARD_SIZES)}"
        )
        raise GameError(BAD_SIZE.at(place, f"`{spec.size}` is not a size", hint)) from None
    if min(width, height) < _SHORTEST - 1e-6 or max(width, height) > _LONGEST + 1e-6:
        message = f"`{spec.size}` is {describe_size(width, height)}, outside 5 mm to a metre"
        raise GameError(BAD_SIZE.at(place, message, "bare numbers are mm; for inches, write 2.5x3.5in"))
    return (max(width, height), min(width, height)) if spec.landscape else (width, height)


def _as_given(size: str, shape: str) -> tuple[float, float]:
    if standard := STANDARD_SIZES.get(slug(size)):
        return standard[0] * MM, standard[1] * MM
    if shape == "rectangle" or "x" in size.lower() or "×" in size:
        return parse_size(size)
    across = parse_length(size)
    # A regular hexagon is measured across its flats, and stands on a point.
    return across, across * 2 / math.sqrt(3) if shape == "hexagon" else across
