"""Words and what they are made of. Every length is in ems of the layer's type size."""

from dataclasses import dataclass
from typing import TYPE_CHECKING, NamedTuple

from pnpress.scene.model import Colour
from pnpress.text.fonts import Font, Shaping
from pnpress.text.unicode.breaks import Break

if TYPE_CHECKING:
    from pnpress.art.pictures import Art
    from pnpress.text.emoji import Emoji

ICON_EMS = 1.15


class TypeStyle(NamedTuple):
    """The type that a whole text is set in, before any markup."""

    role: str = "text"
    bold: bool = False
    italic: bool = False
    tracking: float = 0
    case: str = "none"
    """`upper`, `lower`, `small-caps` or `none`."""
    language: str = ""
    """Blank for the game's."""
    right_to_left: bool | None = None
    """None to go by the text."""
    hyphenate: bool = False
    break_anywhere: bool = False
    """Whether a word that is wider than the line may break between any two letters."""


class Pip(NamedTuple):
    """The disc behind a cost, in one colour or split between two."""

    colours: tuple[Colour, ...]


class Divider:
    """A line across the text."""


class Effects(NamedTuple):
    scale: float = 1
    rise: float = 0
    underline: bool = False
    strike: bool = False


NO_EFFECTS = Effects()


class Fragment(NamedTuple):
    """Some of a word, in one font and style; or a picture in the line, which `text` then names."""

    text: str
    width: float
    font: Font
    colour: Colour | None
    tracking: float = 0
    picture: "Art | Emoji | Pip | Divider | None" = None
    shaping: Shaping | None = None
    effects: Effects = NO_EFFECTS
    level: int = 0
    """Its bidirectional level, which is odd where the text runs right to left."""
    breaks: tuple[Break, ...] = ()
    leading: float = 0
    """The least line height that its script needs."""

    def retyped(self, text: str, breaks: tuple[Break, ...] = ()) -> "Fragment":
        """Other letters in the same style."""
        width = self.font.width(text, self.tracking, self.shaping) * self.effects.scale
        return self._replace(text=text, width=width, breaks=breaks, picture=None)


@dataclass(slots=True)  # Its fields are read for every word of every card, and slots are the quickest.
class Word:
    """What is kept together on a line, unless it has breaks inside. `space` is the gap that follows."""

    width: float
    space: float
    fragments: tuple[Fragment, ...]
    text: str = ""
    pen: object = None
    """Set on a plain word. Words with the same pen can be joined by spaces into a single run."""
    breakable: bool = False
    space_level: int = 0
    whole: "Word | None" = None
    """On the first half of a word that has been broken, the word that it was cut from."""

    @property
    def typed(self) -> str:
        return "".join([fragment.text for fragment in self.fragments])


def word_of(fragments: tuple[Fragment, ...], space: float, space_level: int = 0) -> Word:
    width = sum([fragment.width for fragment in fragments])
    breakable = any(fragment.breaks for fragment in fragments)
    return Word(width, space, fragments, breakable=breakable, space_level=space_level)


class RichParagraph(list[Word]):
    """A paragraph with a direction, a script or inline sizes to allow for. Any other is a plain list."""

    right_to_left = False

    def holding(self, words: list[Word]) -> "RichParagraph":
        other = RichParagraph(words)
        other.right_to_left = self.right_to_left
        return other


Paragraphs = list[list[Word]]
