"""The choices made on the command line, which beat both game.yaml and what the headers suggest."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass

from pnpress.core.names import column_key
from pnpress.game.spec.decks import DeckSpec


@dataclass(frozen=True, slots=True)
class Overrides:
    columns: Mapping[str, str]
    ignore: Sequence[str]
    keep: Sequence[str]
    overflow: str | None
    layout: str | None
    size: str | None

    def applied_to(self, spec: DeckSpec, headers: Collection[str]) -> DeckSpec:
        """A choice of column reaches the decks that have it; a layout or size reaches cards, not tokens."""
        chosen = {role: column for role, column in self.columns.items() if column_key(column) in headers}
        changes = {
            "columns": {**spec.columns, **chosen},
            "ignore": [*spec.ignore, *(name for name in self.ignore if column_key(name) in headers)],
            "keep": [*spec.keep, *(name for name in self.keep if column_key(name) in headers)],
            "overflow": self.overflow,
        }
        if spec.output == "cards":
            changes |= {"layout": self.layout, "size": self.size}
        return spec.model_copy(update={key: value for key, value in changes.items() if value})
