"""A run of text on a face, and how it counts towards the face's look hash."""

from __future__ import annotations

from functools import lru_cache
from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    from pnpress.scene.model import Colour
    from pnpress.text.fonts import Font


class Run(NamedTuple):
    """Text in one font, starting on its baseline at x, y. The font holds each word's shaped glyphs."""

    text: str
    x: float
    y: float
    font: Font
    size: float
    colour: Colour
    tracking: float = 0
    outline: tuple[Colour, float] | None = None


def describe_run(run: Run) -> str:
    """Manifests store a hash of this: a change here makes makers reprint every card."""
    return f"{_run_setting(*run[1:])}{run.text}\n"


@lru_cache(maxsize=4096)
def _run_setting(
    x: float,
    y: float,
    font: Font,
    size: float,
    colour: str,
    tracking: float,
    outline: tuple[str, float] | None,
) -> str:
    effects = (
        f"{tracking:z.2f}{outline and (outline[0], round(outline[1], 2))}" if tracking or outline else ""
    )
    return f"T{font.digest}{colour}{round(x * 64)},{round(y * 64)},{round(size * 64)}{effects} "
