"""A run of text on a face, and how it counts towards the face's look hash."""

from __future__ import annotations

from collections.abc import Sequence
from functools import lru_cache
from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    from pnpress.scene.model import Colour
    from pnpress.text.fonts import Font, Glyph


class Run(NamedTuple):
    """Text in one font, starting on its baseline at x, y.

    `text` is in reading order, and x is its left end whichever way it reads.
    """

    text: str
    x: float
    y: float
    font: Font
    size: float
    colour: Colour
    tracking: float = 0
    outline: tuple[Colour, float] | None = None
    language: str = ""
    shaped: tuple[Glyph, ...] | None = None
    """None for plain words, whose glyphs the font keeps, so that a word is shaped once for all cards."""

    @property
    def glyphs(self) -> Sequence[Glyph]:
        """From left to right."""
        return self.font.shape_line(self.text) if self.shaped is None else self.shaped


def describe_run(run: Run) -> str:
    """Manifests store a hash of this: a change here makes makers reprint every card."""
    text, x, y, font, size, colour, tracking, outline, _, shaped = run
    if shaped is not None:
        text += "".join([f" {glyph.id}:{glyph.advance:z.2f}" for glyph in shaped])
    return f"{_run_setting(x, y, font, size, colour, tracking, outline)}{text}\n"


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
