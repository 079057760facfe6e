"""Runs of text as PDF operators, and the fonts that they use."""

from collections.abc import Callable
from functools import lru_cache

import pydyf

from pnpress.render.pdf_fonts import EmbeddedFont
from pnpress.render.pdf_resources import Resource, new_resource
from pnpress.scene.model import Colour
from pnpress.scene.runs import Run
from pnpress.text.fonts import Font


class TextWriter:
    """Writes runs of text as PDF operators. `fill` gives the operator that sets a text's colour."""

    def __init__(self, pdf: pydyf.PDF, fill: Callable[[Colour], str], suffix: str) -> None:
        self._pdf, self._fill, self._suffix = pdf, fill, suffix
        self.fonts: dict[Font, tuple[EmbeddedFont, Resource]] = {}
        self._run_frame = lru_cache(maxsize=4096)(self._frame_for)

    def write(self, run: Run, used: set[Resource]) -> str:
        text, x, y, font, size, colour, tracking, _, _, shaped = run
        start, end, embedded, resource = self._run_frame(x, y, font, size, colour, tracking)
        used.add(resource)
        if shaped is None:
            return start + embedded.show(text, size) + end
        return start + embedded.show_glyphs(shaped, size, tracking) + end

    def _frame_for(
        self, x: float, y: float, font: Font, size: float, colour: Colour, tracking: float
    ) -> tuple[str, str, EmbeddedFont, Resource]:
        """What goes before and after a line's words. Lines start at the same few places on every card."""
        if font not in self.fonts:
            embedded = EmbeddedFont(font, self._pdf)
            self.fonts[font] = embedded, new_resource("Font", embedded.dictionary.number, self._suffix)
        embedded, resource = self.fonts[font]
        start = f"{self._fill(colour)} BT{resource.name} {size:.5g} Tf 1 0 0 -1 {x:z.2f} {y:z.2f} Tm"
        if tracking:
            return f"q {tracking:.3f} Tc {start}", " ET Q", embedded, resource
        return start, " ET", embedded, resource
