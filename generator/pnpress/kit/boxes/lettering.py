"""Words on a box, wrapped and shrunk to fit as they are on cards."""

from pnpress.core.findings import Finding
from pnpress.game.model import Game
from pnpress.layout.overflows import TEXT_OVERFLOW
from pnpress.scene.model import Box, Colour, Item
from pnpress.text.lines import SHARE, Ink, Setting, fit, place
from pnpress.text.markup import Span
from pnpress.text.typefaces import Typefaces
from pnpress.text.words import TypeStyle, WordCutter

_SMALLEST = 4.5


class Letterer:
    """Sets words on a box's panels.

    `findings` gathers characters that no font has, and words that do not fit.
    """

    def __init__(self, game: Game) -> None:
        self._word_cutter = WordCutter(Typefaces(game))
        self.findings: list[Finding] = []

    def set(
        self,
        text: str,
        box: Box,
        size: float,
        colour: Colour,
        *,
        role: str = "text",
        bold: bool = False,
        align: str = "centre",
        optional: bool = False,
    ) -> list[Item]:
        """An `optional` text is left off where it would be too small to read."""
        style, faults = TypeStyle(role, bold or role == "display"), list[Finding]()
        words = self._word_cutter.cut([Span(text)], style, faults)
        block = fit(words, box.width, box.height, Setting(max(size, _SMALLEST), _SMALLEST, 1.15, 0.1))
        if not block.fits and optional:
            return []
        if not block.fits:
            hint = "shorten the title, or give each deck a box with --per-deck"
            faults.append(TEXT_OVERFLOW.at(None, f"“{text[:60]}” does not fit on the box", hint))
        self.findings += [fault for fault in faults if fault not in self.findings]
        return place(block, box, Ink(self._word_cutter.font(style), colour, SHARE[align], 0.5))
