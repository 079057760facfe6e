"""An edition's short texts: titles, headings, types and keywords, each known by its original wording."""

from collections.abc import Mapping

from pnpress.core.findings import Finding, Place
from pnpress.core.labels import Labels
from pnpress.game.editions.comparison import differences, has_words
from pnpress.game.editions.rules import UNTRANSLATED
from pnpress.game.spec.editions import EditionSpec


def untranslated(text: str, tag: str, place: Place, more: int = 0) -> Finding:
    """The warning for a short text, and for `more` like it."""
    shown = " ".join(text.split())
    shown = shown if len(shown) <= 60 else shown[:59] + "…"
    message = f"`{shown}`{f' and {more} more have' if more else ' has'} no translation into {tag}"
    return UNTRANSLATED.at(place, message, f"`pnpress translate GAME --language {tag}` lists what to fill in")


class Glossary:
    """Looks texts up, and keeps a warning for each that is missing."""

    def __init__(self, languages: tuple[str, str], spec: EditionSpec, own: Mapping[str, str]) -> None:
        self.languages, self.tag, self.own = languages, languages[1], own
        self.same = frozenset(text.casefold() for text in spec.same)
        self._reworded = frozenset(spec.reworded)
        self._labels = Labels(self.tag, own)
        self.missing: dict[str, Place] = {}

    def needs(self, text: str) -> bool:
        return text.casefold() not in self.same and has_words(text)

    def find(self, original: str) -> str | None:
        return self._labels.find(original) or self._labels.find(original.capitalize())

    def text(self, original: str, place: Place, *, bundled: bool = True) -> str:
        """Without `bundled`, only the game's own wording counts: a card called `One` is not a label."""
        found = self.find(original) if bundled else self.own.get(original)
        if not found and self.needs(original):
            self.missing.setdefault(original, place)
        return found or original

    def compare(self, name: str, original: str, translation: str, place: Place) -> list[Finding]:
        """`name` is what the edition's `reworded` would call it."""
        if name in self._reworded:
            return []
        return list(differences(original, translation, self.languages, place))

    def warnings(self) -> list[Finding]:
        """One for each place, such as a table or a deck's headings."""
        by_place: dict[Place, list[str]] = {}
        for text, place in self.missing.items():
            by_place.setdefault(place, []).append(text)
        return [untranslated(texts[0], self.tag, place, len(texts) - 1) for place, texts in by_place.items()]
