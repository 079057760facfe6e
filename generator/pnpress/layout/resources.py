"""Everything that drawing a game's cards reads from outside: fonts, colours, icons and art."""

from functools import cache, lru_cache
from pathlib import Path

from pnpress.art.pictures import PICTURE_ENDINGS, Art
from pnpress.core import assets
from pnpress.core.findings import Finding, GameError
from pnpress.game.model import Deck, Game
from pnpress.game.scope import game_scope
from pnpress.layout.values.stat_plan import stat_icon
from pnpress.scene.colours import Palette
from pnpress.text.markup import Markup
from pnpress.text.typefaces import Typefaces
from pnpress.text.words import WordCutter


@cache
def _ornaments() -> dict[str, Path]:
    return {f"ornament/{path.stem}": path for path in (assets.TEMPLATES / "ornaments").glob("*.svg")}


@lru_cache(maxsize=256)
def _ornament(name: str) -> Art | None:
    return Art(_ornaments()[name]) if name in _ornaments() else None


class Resources:
    def __init__(self, game: Game, low_ink: bool = False) -> None:
        self.game, self.low_ink = game, low_ink
        self.palette = Palette(game)
        self.ink = self.palette.named["ink"]
        self.typefaces = Typefaces(game)
        self.word_cutter = WordCutter(self.typefaces)
        self.markup = Markup(game)
        self.icons = self.markup.names.icons
        self.scope = game_scope(game)
        self.warnings: list[Finding] = []
        """What is doubtful about the pictures that have been read."""
        self._art: dict[Path, Art] = {}
        self._colour_columns: dict[str, str | None] = {}
        self._chosen: dict[str, Art] = {}
        self._found: dict[tuple[str, Path], Path] = {}

    def art(self, path: Path) -> Art:
        if path not in self._art:
            self._art[path] = Art(path, folder=self.game.folder)
            self.warnings += self._art[path].warnings
        return self._art[path]

    def named_art(self, name: str, beside: Path) -> Art:
        """The picture at a path from the game's folder, or else from the folder `beside`."""
        if (name, beside) not in self._found:
            self._found[name, beside] = self.game.folder.find(name, None, beside=beside)
        return self.art(self._found[name, beside])

    def icon(self, name: str) -> Art:
        """The game's own icon of that name, or else a built-in one."""
        if art := self._find_icon(name):
            self.warnings += [warning for warning in art.warnings if warning not in self.warnings]
            return art
        raise GameError(self.markup.names.unknown_icon(name))

    def has_icon(self, name: str) -> bool:
        return self._find_icon(name) is not None

    def _find_icon(self, name: str) -> Art | None:
        if name.startswith("stat/") and not self.icons.is_added(name):
            heading = name.removeprefix("stat/")
            icon = heading if self.icons.is_added(heading) else stat_icon(heading)
            return self.icons.find(icon) if icon else None
        return self._chosen.get(name) or self.icons.find(name) or _ornament(name)

    def icon_name(self, art: Art | None) -> str:
        """A name by which `icon` finds a picture that was chosen for a card; blank for None."""
        if art is None:
            return ""
        name = f"chosen/{art.name}"
        while self._chosen.setdefault(name, art) is not art:
            name += "+"
        return name

    def picture_or_icon(self, name: str, beside: Path) -> Art:
        return self.named_art(name, beside) if name.lower().endswith(PICTURE_ENDINGS) else self.icon(name)

    def colour_column(self, deck: Deck) -> str | None:
        """The deck's column called colour or color, if all that it holds is colours."""
        if deck.name not in self._colour_columns:
            column = next((name for name in ("colour", "color") if name in deck.columns), None)
            try:
                for cell in {card.fields.get(column or "") for card in deck.cards}:
                    if cell:
                        self.palette.for_cell(cell)
            except ValueError:
                column = None
            self._colour_columns[deck.name] = column
        return self._colour_columns[deck.name]
