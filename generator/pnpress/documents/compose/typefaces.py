"""The game's fonts, under the names by which a document's CSS asks for them."""

import hashlib
import re
from functools import cached_property
from typing import NamedTuple

from pnpress.game.model import Game
from pnpress.text.fonts import Font
from pnpress.text.typefaces import Family, Typefaces

_WORDS = re.compile(r"[^A-Za-z0-9]+")


class FontFile(NamedTuple):
    """One font file of a family."""

    family: str
    bold: bool
    italic: bool
    font: Font


class DocumentFonts:
    def __init__(self, game: Game) -> None:
        self._typefaces = typefaces = Typefaces(game)
        self._families = {role: typefaces.family(role) for role in typefaces.roles}
        self.stacks = {role: f'"{_name(family)}"' for role, family in self._families.items()}
        """Each role's value for `font-family`."""

    @cached_property
    def digest(self) -> str:
        hashed = hashlib.sha256()
        for file in self.files(""):
            hashed.update(file.font.digest.encode())
        return hashed.hexdigest()

    def width(self, text: str, role: str) -> float:
        """In ems. A character that the font lacks is given a whole one."""
        font = self._families[role].regular
        known = "".join(filter(font.has, text))
        return font.width(known) + len(text) - len(known)

    def files(self, text: str) -> list[FontFile]:
        """The text font, the other roles' fonts, and those of the fallbacks that `text` needs."""
        families = [self._families["text"], *self._families.values()]
        rare = {char for char in set(text) if ord(char) > 0x7E and not families[0].regular.has(char)}
        for family in self._typefaces.fallbacks() if rare else ():
            if found := set(filter(family.regular.has, rare)):
                families.append(family)
                rare -= found
        files: dict[tuple[str, str], FontFile] = {}
        for family in families:
            styles = (family.regular, family.bold, family.italic, family.bold_italic)
            for number, font in enumerate(styles):
                files.setdefault(
                    (_name(family), font.name), FontFile(_name(family), number % 2 == 1, number > 1, font)
                )
        return list(files.values())


def _name(family: Family) -> str:
    """A name for CSS that cannot clash with the family name inside any font file."""
    return _WORDS.sub("-", family.regular.name).removesuffix("-Regular") + "-Set"
