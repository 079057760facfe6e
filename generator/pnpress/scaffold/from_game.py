"""A copy of a bundled game, or of any game's folder, to edit."""

from pathlib import Path

from pnpress.core.findings import CannotRunError
from pnpress.core.folder import OUTSIDE_FOLDER, read_bytes
from pnpress.core.text_file import read_text
from pnpress.game.model import Game
from pnpress.scaffold.new_game import NewGame, with_schema
from pnpress.scaffold.schemas import GAME_SCHEMA, LAYOUT_SCHEMA


def copy_of_game(game: Game, folder: Path) -> NewGame:
    root = game.folder.root
    for name, deck in game.decks.items():
        if not game.folder.holds(deck.file):
            message = f"a copy of the game could not find `{deck.spec.file}`, which is outside its folder"
            hint = "move it inside, or start from the spreadsheet itself"
            raise CannotRunError(OUTSIDE_FOLDER.at(game.place("decks", name, "file"), message, hint))
    new = NewGame(folder)
    for path in sorted(root.rglob("*")):
        name = path.relative_to(root).as_posix()
        is_clutter = name.startswith(("output/", ".")) or "/." in name or "__pycache__" in name
        if is_clutter or not path.is_file() or not game.folder.holds(path):
            continue
        if path == game.file:
            new.files["game.yaml"] = with_schema(name, read_text(path), GAME_SCHEMA)
        elif name.startswith("layouts/") and path.suffix == ".yaml":
            new.files[name] = with_schema(name, read_text(path), LAYOUT_SCHEMA)
        else:
            new.files[name] = read_bytes(path)
    return new
