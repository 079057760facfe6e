"""Styled text, cut into shaped and measured words: the units that `lines` arranges.

`WordCutter(typefaces).cut(spans, TypeStyle(...), report)` gives the paragraphs.
"""

from pnpress.text.typefaces import MISSING_GLYPH
from pnpress.text.words.cutter import WordCutter
from pnpress.text.words.model import Paragraphs, TypeStyle, Word

__all__ = ["MISSING_GLYPH", "Paragraphs", "TypeStyle", "Word", "WordCutter"]
