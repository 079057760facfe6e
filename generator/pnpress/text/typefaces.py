"""A game's fonts: the family that each role names, and the fallbacks for characters that it lacks."""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from functools import cached_property
from typing import NamedTuple

from pnpress.core.findings import Finding, Place, Rule
from pnpress.game.model import Game
from pnpress.game.spec.theme import FontSpec
from pnpress.text.catalogue import (
    FILE_ENDINGS,
    Family,
    ScriptFont,
    bundled_family,
    catalogue,
    dropped_fonts,
    file_family,
    named_family,
    script_family,
    script_fonts,
)
from pnpress.text.fonts import Font
from pnpress.text.scripts import HANGUL, base_language, complex_script

__all__ = ["MISSING_GLYPH", "Family", "Typefaces"]

MISSING_GLYPH = Rule(
    "missing-glyph",
    "error",
    "No font has one of the text's characters. For Chinese, Japanese or Korean, run the `pip install` in "
    "the hint. For others, add a font under `theme.fallback-fonts`.",
)
INSTALL_HINT = "run `pip install "
_OWN_FONT_HINT = (
    "put a font that has it in the game's folder and list it under `theme: {fallback-fonts: [FILE]}` in "
    "game.yaml, which `pnpress new` writes for a spreadsheet"
)
_EAST_ASIAN = {"ja": "Japanese", "ko": "Korean", "zh-Hans": "Chinese", "zh-Hant": "Chinese"}
_LAST_RESORTS = {"Cascadia Mono": range(0x2500, 0x25A0), "Noto Music": range(0x1D000, 0x1D250)}


class Fallback(NamedTuple):
    """A family that supplies a character which the chosen font lacks.

    `script` is set for a family that was chosen for the character's writing system.
    """

    family: Family
    script: ScriptFont | None = None


class Typefaces:
    def __init__(self, game: Game | None = None) -> None:
        self._game = game
        self.modern = game.modern if game else True
        self.language = game.spec.language if game else "en"
        self._chosen: dict[str, str | FontSpec] = catalogue()["roles"] | (
            game.spec.theme.fonts if game else {}
        )
        self.roles = tuple(self._chosen)
        self._families: dict[str, Family] = {}

    def family(self, role: str, place: Place | None = None) -> Family:
        """A role's family; a family's own name or a font file serves too."""
        if role not in self._families:
            if self._game and role in self._game.spec.theme.fonts:
                place = self._game.place("theme", "fonts", role)
            self._families[role] = self._find(self._chosen.get(role, role), place)
        return self._families[role]

    @cached_property
    def own_fallbacks(self) -> list[Family]:
        game = self._game
        own = game.spec.theme.fallback_fonts if game else []
        return [self._find(choice, game.place("theme", "fallback-fonts")) for choice in own] if game else []

    @cached_property
    def _general_fallbacks(self) -> list[Family]:
        return [self._find(choice, None) for choice in (*catalogue()["fallbacks"], *dropped_fonts())]

    def fallbacks(self) -> list[Family]:
        """The families that are tried for any character. `fallbacks_for` adds those for other scripts."""
        return [*self.own_fallbacks, *self._general_fallbacks]

    def chain(self, role: str, bold: bool = False, italic: bool = False) -> Iterator[Font]:
        """A role's font, and then those of `fallbacks`."""
        yield self.family(role).style(bold, italic)
        for family in self.fallbacks():
            yield family.style(bold, italic)

    def candidates(self, char: str, language: str = "") -> Iterator[Fallback]:
        """The families to try, in order, for a character that the text's own font lacks."""
        yield from map(Fallback, self.own_fallbacks)
        # The maths font has Arabic and Hebrew letters too, but cannot join them or place their vowels.
        general = [Fallback(family) for family in self._general_fallbacks]
        script_first = bool(complex_script(char)) or (self.modern and "\u3000" <= char <= "\u30ff")
        if not script_first:
            yield from general
        for script in self._scripts_for(char, language):
            if script.path:
                yield Fallback(script_family(script), script)
        if script_first:
            yield from general
        yield from (
            Fallback(bundled_family(name)) for name, codes in _LAST_RESORTS.items() if ord(char) in codes
        )

    def fallback_for(self, char: str, language: str = "") -> Family | None:
        families = (fallback.family for fallback in self.candidates(char, language))
        return next((family for family in families if family.regular.has(char)), None)

    def has(self, char: str, role: str = "text") -> bool:
        """Whether the role's font or any fallback has a character."""
        return self.family(role).regular.has(char) or self.fallback_for(char) is not None

    def fallbacks_for(self, text: str, role: str = "text", language: str = "") -> list[Family]:
        """The fallback families that a text needs, in the order to try them. Cut its emoji out first."""
        font = self.family(role).regular
        rare = sorted(char for char in set(text) if char > "~" and not font.has(char))
        needed = dict.fromkeys(filter(None, (self.fallback_for(char, language) for char in rare)))
        own, general = self.own_fallbacks, self._general_fallbacks
        return [
            *(family for family in own if family in needed),
            *(family for family in needed if family not in (*own, *general)),
            *(family for family in general if family in needed),
        ]

    def missing_glyph(self, char: str, place: Place | None = None, language: str = "") -> Finding:
        """The error for a character that no font has: the same one for all that a package would bring."""
        wanted = next(iter(self._scripts_for(char, language)), None)
        if wanted and not wanted.path:
            message = f"no font for {_EAST_ASIAN.get(wanted.language, wanted.name)} is installed"
            return MISSING_GLYPH.at(place, message, f"{INSTALL_HINT}{wanted.package}`, or {_OWN_FONT_HINT}")
        name, hint = f"U+{ord(char):04X} {unicodedata.name(char, '')}".strip(), _OWN_FONT_HINT
        if unicodedata.category(char) == "Co":
            char, hint = "?", f"it is a symbol of one particular font: {hint}"
        elif not char.isprintable():
            char, hint = "?", "it is an invisible character: retype the cell"
        elif other := next((script for script in self._scripts_for(char, language) if not script.path), None):
            hint = f"`pip install {other.package}` may bring it; or {hint}"
        return MISSING_GLYPH.at(place, f"no font has `{char}` ({name})", hint)

    def _scripts_for(self, char: str, language: str) -> list[ScriptFont]:
        """The script fonts that may have a character, with the one for the text's language first."""
        scripts = [script for script in script_fonts() if script.is_for(char)]
        if len(scripts) > 1:
            wanted = _east_asian(language or self.language) or self._east_asian_by_cells
            scripts.sort(key=lambda script: script.language != wanted)
        return scripts

    @cached_property
    def _east_asian_by_cells(self) -> str:
        decks = self._game.decks.values() if self._game else ()
        return _east_asian_by_letters(
            cell for deck in decks for card in deck.cards for cell in card.fields.values()
        )

    def _find(self, choice: str | FontSpec, place: Place | None) -> Family:
        if isinstance(choice, str) and not choice.lower().endswith(FILE_ENDINGS):
            return named_family(choice, place, self.roles)
        assert self._game is not None
        styles = [choice] if isinstance(choice, str) else list(dict(choice).values())
        return file_family([self._game.folder.find(name, place) if name else None for name in styles], place)


def _east_asian(tag: str) -> str:
    language = base_language(tag)
    if language in ("zh", "yue"):
        return (
            "zh-Hant"
            if re.search("hant|tw|hk|mo|yue", tag.lower()) and "hans" not in tag.lower()
            else "zh-Hans"
        )
    return language if language in _EAST_ASIAN else ""


def _east_asian_by_letters(texts: Iterable[str]) -> str:
    """Kana mean Japanese, and Hangul Korean. Chinese is told apart by which country's encoding holds more."""
    chars = "".join({char for text in texts if not text.isascii() for char in text if char >= "\u3041"})
    if re.search("[\u3041-\u3096\u30a1-\u30fa]", chars):
        return "ja"
    if re.search(f"[{HANGUL}]", chars):
        return "ko"
    encodings = {"zh-Hans": "gb2312", "zh-Hant": "big5", "ja": "shift_jis"}
    return max(encodings, key=lambda language: len(chars.encode(encodings[language], "ignore")))
