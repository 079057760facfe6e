"""Which game the preview shows, and the choices for reading it."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any, Literal

from pnpress.core import assets
from pnpress.game.google_sheets import is_link
from pnpress.game.loader import find_game, is_game_file, load_game
from pnpress.game.model import Game


@dataclass(frozen=True, slots=True)
class OpenGame:
    """Everything needed to read the game again, after a save or in another process."""

    file: Path
    """game.yaml, or a lone spreadsheet."""
    choices: Mapping[str, Any] = field(default_factory=dict)
    """Keywords of `load_game`."""
    link: str | None = None
    """The Google Sheet that `file` is a copy of."""
    dropped: Path | None = None
    """The temporary folder that holds `file`, if it was dropped on the page."""

    @classmethod
    def named(cls, game: str, choices: Mapping[str, Any]) -> "OpenGame":
        """Takes GAME as the command line does. A Google Sheet is downloaded once, here."""
        choices = {**choices, "columns": dict(choices.get("columns", ()))}
        return cls(find_game(game), choices, game if is_link(game) else None)

    @property
    def kind(self) -> Literal["folder", "bundled", "spreadsheet"]:
        """Only a folder of the user's own can be edited. The others must be saved as one first."""
        if self.file.resolve().is_relative_to(assets.GAMES):
            return "bundled"
        return "folder" if is_game_file(self.file) else "spreadsheet"

    def choosing(self, **changes: Any) -> "OpenGame":
        return replace(self, choices={**self.choices, **changes})

    def load(self, file: Path | None = None) -> Game:
        """With `file`, reads another version of the game in the same way."""
        return load_game(file or self.file, **self.choices)
