"""Gives an edition its own files: `rules.de.md` in place of `rules.md`, and so for layouts and pictures."""

import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path

from pnpress.core.findings import Finding, GameError, Place
from pnpress.core.folder import Folder
from pnpress.core.text_file import read_text
from pnpress.game.editions.glossary import Glossary
from pnpress.game.editions.rules import MISSING_TRANSLATION, UNTRANSLATED
from pnpress.game.editions.tags import fallbacks, tagged_name
from pnpress.game.model import Game

_PROSE = (".md", ".md.jinja", ".markdown")
_NOT_PROSE = re.compile(r"\]\([^()\n]*\)|^ *(?::::|[0-9]+[.)] |[-*] )|<!--.*?-->", re.MULTILINE)


@dataclass(frozen=True, slots=True, kw_only=True)
class EditionFolder(Folder):
    tag: str
    replaced: Mapping[str, str]
    """The edition's `files`."""
    same: frozenset[str]

    def find(self, name: str, place: Place | None, *, beside: Path | None = None) -> Path:
        """Raises `GameError` for Markdown that has no translation, which would print in the original."""
        if other := self.replaced.get(name):
            return Folder.find(self, other, place, beside=beside)
        path = Folder.find(self, name, place, beside=beside)
        for tag in fallbacks(self.tag):
            if f".{tag}." in path.name:
                return path
            if (twin := path.with_name(tagged_name(path.name, tag))).is_file() and self.holds(twin):
                self.found.add(twin)
                return twin
        is_settled = name.casefold() in self.same or name in self.replaced.values()
        if path.name.endswith(_PROSE) and not is_settled:
            hint = f"write it in `{tagged_name(name, self.tag)}`, or list it under the edition's `same`"
            message = f"`{name}` has no translation into {self.tag}"
            raise GameError(MISSING_TRANSLATION.at(place, message, hint))
        return path


def rules_files(game: Game) -> list[str]:
    documents = game.spec.documents.values()
    return list(dict.fromkeys(name for each in documents for name in (each.source, each.back_cover) if name))


def compare_rules_files(game: Game, folder: EditionFolder, glossary: Glossary) -> Iterator[Finding]:
    """These are warnings: over a whole file, a translator may fairly repeat a figure or leave one out."""
    for name in rules_files(game):
        try:
            paths = game.folder.find(name, None), folder.find(name, None)
            before, after = (_NOT_PROSE.sub(" ", read_text(path, None)) for path in paths)
        except GameError:
            continue  # The document reports it.
        for finding in glossary.compare(name, before, after, Place(paths[1])):
            yield replace(finding, severity="warning", related=(Place(paths[0]),))


def untranslated_templates(game: Game, folder: EditionFolder) -> Iterator[Finding]:
    """A game's own template may have words of its own, or only data, so this is just a warning."""
    for name, document in game.spec.documents.items():
        template, place = document.template, game.place("documents", name, "template")
        with suppress(GameError):  # The document reports it.
            if "." not in template or template.casefold() in folder.same:
                continue
            if folder.find(template, place) == game.folder.find(template, place):
                message = f"`{template}` has no translation into {folder.tag}"
                hint = f"write `{tagged_name(template, folder.tag)}`, or list it under the edition's `same`"
                yield UNTRANSLATED.at(place, message, hint)
