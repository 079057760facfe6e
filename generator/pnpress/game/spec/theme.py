"""The `theme` of game.yaml."""

from pydantic import Field

from pnpress.core.yaml.spec_base import Spec, Text


class FontSpec(Spec):
    """A family made of the game's own files."""

    regular: str
    bold: str | None = None
    italic: str | None = None
    bold_italic: str | None = None


class KeywordSpec(Spec):
    """How a word is styled wherever rules text uses it."""

    bold: bool = True
    italic: bool = False
    colour: str | None = None
    icon: str | None = Field(None, description="An icon set before the word.")
    small_caps: bool = False
    reminder: Text = Field(
        "", description="What it means, printed in brackets. `{n}` is the number that follows the word."
    )


class ThemeSpec(Spec):
    """The game's colours and type, shared by cards and documents."""

    colours: dict[str, Text] = Field(
        default={}, description="Names for colours; ink, paper and accent have defaults."
    )
    fonts: dict[str, str | FontSpec] = Field(
        default={},
        description="Roles (display, text, or your own) to a family's name or the game's font files.",
    )
    fallback_fonts: list[str | FontSpec] = Field(
        default=[], description="Tried for characters that a font lacks."
    )
    keywords: dict[str, KeywordSpec] = Field(default={})
    pips: dict[str, Text] = Field(
        default={}, description="Costs such as `{G}` that print on a disc, each with the disc's colour."
    )
