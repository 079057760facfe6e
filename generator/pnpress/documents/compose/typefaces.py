"""The game's fonts, under the names by which a document's CSS asks for them."""

import hashlib
import re
import unicodedata
from collections.abc import Iterable, Iterator
from functools import cached_property, lru_cache
from typing import NamedTuple

from pnpress.game.model import Game
from pnpress.text.catalogue import script_fonts
from pnpress.text.fonts import Font
from pnpress.text.typefaces import Family, Typefaces

NO_BOLD = "no-bold-of-its-own"
"""Ends a `font-family` list in which a font's bold must be made by thickening its regular."""
_WORDS = re.compile(r"[^A-Za-z0-9]+")


class FontFile(NamedTuple):
    """One font file of a family."""

    family: str
    bold: bool
    italic: bool
    font: Font


class DocumentFonts:
    def __init__(self, game: Game) -> None:
        self.typefaces = typefaces = Typefaces(game)
        self._families = {role: typefaces.family(role) for role in typefaces.roles}
        self.stacks = {role: f'"{_name(family)}"' for role, family in self._families.items()}
        """Each role's value for `font-family`."""
        self._fallbacks = lru_cache(maxsize=4)(typefaces.fallbacks_for)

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
        files: dict[tuple[str, str], FontFile] = {}
        for family in (self._families["text"], *self._families.values(), *self._fallbacks(text)):
            name = _name(family)
            for number, font in enumerate((family.regular, family.bold, family.italic, family.bold_italic)):
                files.setdefault((name, font.name), FontFile(name, number % 2 == 1, number > 1, font))
        return list(files.values())

    def with_fallbacks(self, styles: Iterable[str], text: str) -> Iterator[str]:
        """The style sheets, with each role's font followed by the fallbacks in the order that cards use."""
        others = "".join(f', "{_name(family)}"' for family in self._fallbacks(text))
        if any(
            family.regular.has("\u4e00") and family.heavier(False).is_thickened
            for family in self._fallbacks(text)
        ):
            others += f", {NO_BOLD}"
        roles = re.compile("|".join(map(re.escape, self.stacks.values())))
        return (roles.sub(lambda font: font[0] + others, style) for style in styles)

    def leading(self, text: str) -> float:
        """The line height that the text's other writing systems need, or 0 if it has none."""
        rare = [char for char in set(text) if char >= "\u0530" and char.isalpha()]
        scripts = (script for script in script_fonts() if any(map(script.is_for, rare))) if rare else ()
        return max((script.leading for script in scripts), default=0)

    def missing(self, text: str) -> list[str]:
        """The visible characters that no font has, either whole or as a letter and its accents."""

        def found(char: str) -> bool:
            return any(family.regular.has(char) for family in self._families.values()) or self.typefaces.has(
                char
            )

        visible = (c for c in set(text) if c > "~" and unicodedata.category(c)[0] in "LNPS")
        return sorted(
            c for c in visible if not found(c) and not all(map(found, unicodedata.normalize("NFD", c)))
        )


def _name(family: Family) -> str:
    """A name for CSS that cannot clash with the family name inside any font file."""
    return _WORDS.sub("-", family.regular.name).removesuffix("-Regular") + "-Set"
