"""The pieces that marked-up text is parsed into."""

from typing import NamedTuple

from pnpress.art.pictures import Art
from pnpress.scene.model import Colour


class Span(NamedTuple):
    """Text in one style; or an icon, whose name is `text`; or a pip; or a divider."""

    text: str
    bold: bool = False
    italic: bool = False
    colour: Colour | None = None
    icon: Art | None = None
    underline: bool = False
    strike: bool = False
    small_caps: bool = False
    shift: int = 0
    """1 for a superscript, and -1 for a subscript."""
    scale: float = 1
    """Its size, as a multiple of that of the text round it."""
    pip: tuple[Colour, ...] = ()
    """For a cost such as `{G}`, the colour of the disc that `text` is printed on; two for a split disc."""
    rule: bool = False
    """A line across the text. It has no `text`, and is a paragraph by itself."""

    @property
    def is_text(self) -> bool:
        return not (self.icon or self.pip or self.rule)
