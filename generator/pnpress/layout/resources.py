"""Everything that drawing a game's cards reads from outside: fonts, colours, icons and art."""

from pathlib import Path

from pnpress.art.pictures import Art
from pnpress.game.model import Game
from pnpress.game.scope import game_scope
from pnpress.scene.colours import Palette
from pnpress.text.markup import Markup
from pnpress.text.typefaces import Typefaces
from pnpress.text.words import WordCutter


class Resources:
    def __init__(self, game: Game, low_ink: bool = False) -> None:
        self.game, self.low_ink = game, low_ink
        self.palette = Palette(game)
        self.ink = self.palette.named["ink"]
        self.typefaces = Typefaces(game)
        self.word_cutter = WordCutter(self.typefaces)
        self.markup = Markup(game)
        self.scope = game_scope(game)
        self._art: dict[Path, Art] = {}
        self._found: dict[tuple[str, Path], Path] = {}

    def art(self, path: Path) -> Art:
        if path not in self._art:
            self._art[path] = Art(path)
        return self._art[path]

    def named_art(self, name: str, beside: Path) -> Art:
        """The picture at a path from the game's folder, or else from the folder `beside`."""
        if (name, beside) not in self._found:
            self._found[name, beside] = self.game.folder.find(name, None, beside=beside)
        return self.art(self._found[name, beside])
