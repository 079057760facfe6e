"""The words that pnpress prints itself, such as `Sheet 1 of 4`, in the language of a game."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cache

from pnpress.core import assets

_FOLDER = assets.TEMPLATES / "labels"
_SLOT = re.compile(r"\{(\w+)\}")


@dataclass(frozen=True, slots=True)
class Labels:
    """Translates labels. A label is known by its English wording, so English needs no file."""

    language: str = "en"
    own: Mapping[str, str] = field(default_factory=dict)
    """A game's own wording, which beats the bundled one."""

    def __call__(self, english: str, /, **values: object) -> str:
        """The label in this language, with each `{name}` filled in from `values`."""
        text = self.find(english) or english
        return _SLOT.sub(lambda slot: str(values.get(slot[1], slot[0])), text) if values else text

    def find(self, english: str) -> str | None:
        """The translation, with its `{names}` unfilled, if there is one."""
        return self.own.get(english) or bundled_labels(self.language).get(english)

    def counted(self, amount: int, one: str, many: str) -> str:
        """As in `counted(3, "{count} card", "{count} cards")`. Only English puts commas in thousands."""
        english = one if amount == 1 else many
        return self(english, count=amount if self.find(english) else f"{amount:,}")


ENGLISH = Labels()


def bundled_languages() -> list[str]:
    return sorted(path.stem for path in _FOLDER.glob("*.yaml"))


@cache
def bundled_labels(language: str) -> Mapping[str, str]:
    """Each label's English wording, to its translation. `de-AT` gets those of `de`."""
    base = re.split("[-_]", language.lower())[0]
    if base == "en" or base not in bundled_languages():
        return {}
    return {**_read(base)["common words"], **_read(base)["labels"]}


@cache
def _read(language: str) -> dict[str, dict[str, str]]:
    """A bundled file: pnpress's own `labels`, and `common words` that games use as titles and headings."""
    from pnpress.core.yaml.reading import read_yaml

    parts: dict[str, dict[str, str]] = read_yaml(_FOLDER / f"{language}.yaml").data
    return parts


def english_labels(language: str, own: Mapping[str, str]) -> list[str]:
    """The labels that would print in English in a language that has no bundled ones."""
    if language.split("-")[0] == "en" or bundled_labels(language):
        return []
    return [english for english in _read(bundled_languages()[0])["labels"] if english not in own]
