"""What typed text means, on cards and in documents: stars, `{names}`, `{style:...}` and keywords.

`Markup(game).parse` turns text into `Span`s. The rest serves callers with a syntax of their own round it.
"""

from pnpress.text.markup.names import UNKNOWN_ICON, is_markup
from pnpress.text.markup.parser import Markup
from pnpress.text.markup.spans import Span
from pnpress.text.markup.stars import emphasise, pair_stars
from pnpress.text.markup.styles import styled

__all__ = ["UNKNOWN_ICON", "Markup", "Span", "emphasise", "is_markup", "pair_stars", "styled"]
