"""The files that a game reads, which no output may replace."""

import os
import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path

from pnpress.core.findings import GameError
from pnpress.core.folder import read_bytes
from pnpress.game.loader import is_game_file
from pnpress.game.model import Game

_MAY_NAME_PICTURES = (".yaml", ".yml", ".md", ".html", ".css", ".jinja")
_WORD = re.compile(r"""[^\s"'()<>{}\[\],;:=]+""")


def game_inputs(game: Game) -> list[Path]:
    """The files that game.yaml names, its icons, and every file that has been looked up to draw it."""
    spec, folder = game.spec, game.folder
    named = [*spec.include, *(source.file for source in spec.sources.values())]
    named += [document.source for document in spec.documents.values() if document.source]
    named += [spec.box.art] if spec.box and spec.box.art else []
    decks = [deck.file for deck in game.decks.values()]
    return [
        game.file,
        *decks,
        *(folder.root / name for name in named),
        *folder.icons().values(),
        *folder.found,
    ]


def named_pictures(game: Game, output: Path, names: Iterable[str]) -> list[Path]:
    """Those of these PNG files in `output` that the game uses, even in parts that were not drawn."""
    there = [path for name in names if name.endswith(".png") and (path := output / name).is_file()]
    if not (there := [path for path in there if game.folder.holds(path)]):
        return []
    wanted, used = {path.name.casefold() for path in there}, []
    for words, beside in _words(game):
        if words.replace("\\", "/").rpartition("/")[2].casefold() in wanted:
            with suppress(GameError):
                used.append(game.folder.find(words, None, beside=beside))
    return used


def _words(game: Game) -> Iterator[tuple[str, Path]]:
    """All that could be a picture's path, in cells, layouts and documents, and the folder it stands in."""
    for deck in game.decks.values():
        yield from ((cell, deck.file.parent) for card in deck.cards for cell in card.fields.values())
    if not is_game_file(game.file):
        return
    for top, folders, files in os.walk(game.folder.root):
        folders[:] = [name for name in folders if not name.startswith(".")]
        for path in (Path(top, name) for name in files if name.endswith(_MAY_NAME_PICTURES)):
            with suppress(GameError):
                text = read_bytes(path).decode("utf-8", "replace") if game.folder.holds(path) else ""
                yield from ((word, path.parent) for word in _WORD.findall(text))
