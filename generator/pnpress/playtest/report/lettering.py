"""The fonts and colours of playtest.pdf."""

import io
import unicodedata
from collections.abc import Iterator
from contextlib import suppress

from reportlab.lib.colors import HexColor
from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFError, TTFont

from pnpress.core.findings import GameError
from pnpress.game.model import Game
from pnpress.text.fonts import Font
from pnpress.text.typefaces import Typefaces

INK, QUIET, RULE = HexColor("#1f2430"), HexColor("#667085"), HexColor("#dfe3ea")
MAIN, PALE, BAND = HexColor("#14708a"), HexColor("#a9b2c1"), HexColor("#e2f1e4")
ALERT, GOOD = HexColor("#c2451e"), HexColor("#2c7a3f")
SERIES = (MAIN, HexColor("#d9822b"), HexColor("#6b4fa1"), GOOD, HexColor("#b03a6a"), QUIET)


class ReportFonts:
    """Chooses each text's font: the house font, or else one of the game's that has its letters."""

    def __init__(self, game: Game) -> None:
        self._house, self._game = Typefaces(), Typefaces(game)

    def fit(self, text: str, *, bold: bool = False, otherwise: str | None = None) -> tuple[str, str]:
        """The text to draw, and the name of its font.

        ReportLab cannot join or reorder letters. Text that needs that, or that no font has, gives way to
        `otherwise`, or failing that has `?` for each letter that cannot be drawn.
        """
        text = unicodedata.normalize("NFC", " ".join(text.split()))
        if not any(map(_needs_shaping, text)):
            for font in self._fonts(bold):
                if font.characters.issuperset(text) and (name := _registered(font)):
                    return text, name
        if otherwise:
            return self.fit(otherwise, bold=bold)
        house = next(self._fonts(bold))
        plain = "".join(char if house.has(char) and not _needs_shaping(char) else "?" for char in text)
        return plain, _registered(house) or "Helvetica"

    def _fonts(self, bold: bool) -> Iterator[Font]:
        yield self._house.family("text").style(bold, False)
        with suppress(GameError):  # `check` reports a game's faulty fonts; they need not stop a report.
            yield from self._game.chain("text", bold)


def _needs_shaping(char: str) -> bool:
    return unicodedata.bidirectional(char) in ("R", "AL") or unicodedata.category(char) in ("Mn", "Mc")


def _registered(font: Font) -> str | None:
    """None for a font with PostScript outlines, which ReportLab cannot embed."""
    name = f"{font.name}-{font.digest}"
    if name not in pdfmetrics.getRegisteredFontNames():
        try:
            pdfmetrics.registerFont(TTFont(name, io.BytesIO(font.data)))
        except TTFError:
            return None
    return name
