"""GAME, as typed on the command line, to a `Game`."""

import gc
import os
import re
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import partial
from pathlib import Path

from pnpress.core import assets, limits
from pnpress.core.findings import (
    CannotRunError,
    Finding,
    GameError,
    Place,
    Rule,
    has_errors,
    nearest,
    suggest,
)
from pnpress.core.folder import MISSING_FILE, Folder
from pnpress.core.names import column_key, safe_file_name, title_from
from pnpress.core.text_file import read_data_text
from pnpress.game.decks import UNKNOWN_COLUMN, make_deck
from pnpress.game.google_sheets import fresh_copy, is_link
from pnpress.game.model import ROLES, Deck, Game
from pnpress.game.overrides import Overrides
from pnpress.game.reading.lone_file import choose_grids, lone_decks, part_name
from pnpress.game.spec.decks import DeckSpec
from pnpress.game.spec.game import GameSpec
from pnpress.tabular.grid import UNREADABLE_DECK, Grid, is_deck_file, read_grids

NO_SUCH_GAME = Rule(
    "no-such-game", "error", "GAME is not a folder with a game.yaml, a spreadsheet, or a bundled game's name."
)
_GAME_FILES = ("game.yaml", "game.yml")


def load_game(
    game: str | Path,
    *,
    columns: Mapping[str, str] = {},
    ignore: Sequence[str] = (),
    keep: Sequence[str] = (),
    overflow: str | None = None,
    layout: str | None = None,
    size: str | None = None,
) -> Game:
    """Reads a game, or raises `GameError` with every fault in its files."""
    file = find_game(game)
    overrides = Overrides(columns, ignore, keep, overflow, layout, size)
    with _collector_paused():
        loaded = _load_folder(file, overrides) if is_game_file(file) else _load_lone_file(file, overrides)
    limits.PIECES.enforce(sum(deck.total for deck in loaded.decks.values()), file)
    return loaded


@contextmanager
def _collector_paused() -> Iterator[None]:
    """Reading makes many small objects and no cycles, so collecting would only add half to its time."""
    was_on = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_on:
            gc.enable()


def find_game(game: str | Path) -> Path:
    """The game.yaml or the spreadsheet that GAME means. What is on disk beats a bundled name."""
    if is_link(game):
        return fresh_copy(str(game))
    path = Path(os.path.abspath(game))  # noqa: PTH100 (resolve() would rename a game after a link's target)
    try:
        for candidate in (*(path / name for name in _GAME_FILES), path):
            if candidate.is_file():
                return candidate
        is_folder = path.is_dir()
    except OSError as error:
        raise CannotRunError(NO_SUCH_GAME.at(None, f"cannot open `{game}`: {error.strerror}")) from None
    bundled = assets.bundled_games()
    if str(game) in bundled:
        return assets.GAMES / str(game) / "game.yaml"
    if is_folder:
        hint = "name a spreadsheet instead, or start a game with `pnpress new`"
        raise CannotRunError(NO_SUCH_GAME.at(None, f"the folder `{game}` has no game.yaml", hint))
    match = nearest(path.name, [*bundled, *(each.name for each in path.parent.glob("*"))])
    hint = f"did you mean `{match}`?" if match else f"the bundled games are {', '.join(bundled)}"
    raise CannotRunError(NO_SUCH_GAME.at(None, f"there is no folder, file or bundled game `{game}`", hint))


def is_game_file(file: Path) -> bool:
    """Whether `file` describes a game, whatever it is called, and is not itself a list of cards."""
    if file.name.lower() in _GAME_FILES:
        return True
    if file.suffix.lower() not in (".yaml", ".yml"):
        return False
    text = read_data_text(file)
    return all(re.search(rf"""^["']?{key}["']? *:""", text, re.MULTILINE) for key in ("format", "decks"))


def _load_lone_file(file: Path, overrides: Overrides) -> Game:
    place = partial(_whole_file, file)
    grids = read_grids(file)
    chosen, left_off = choose_grids(grids, overrides)
    if not chosen:
        raise GameError(UNREADABLE_DECK.at(file, "no sheet is left to read", "ignore fewer sheets"))
    findings: list[Finding] = []
    makers = {
        name: partial(make_deck, name, spec, grid, overrides, place, findings)
        for name, (spec, grid) in lone_decks(file, chosen).items()
    }
    decks = _make_decks(makers, findings, overrides, map(part_name, grids))
    specs = {name: deck.spec for name, deck in decks.items()}
    spec = GameSpec.model_construct(format=1, title=title_from(file.stem), decks=specs)
    name, folder = safe_file_name(file.stem), Folder(file.parent)
    return Game(name, folder, file, spec, decks, place, tuple(findings), left_off, modern=True)


def _whole_file(file: Path, *keys: str | int) -> Place:
    return Place(file)


def _load_folder(file: Path, overrides: Overrides) -> Game:
    from pnpress.game.game_file import read_game_file

    folder = Folder(file.parent)
    spec, source = read_game_file(file, folder)
    findings: list[Finding] = []
    opened: dict[tuple[Path, str | None], list[Grid]] = {}

    def make(name: str, deck: DeckSpec) -> Deck:
        place = partial(source.place, "decks", name)
        key = _deck_file(folder, deck.file, place("file")), deck.path
        if key not in opened:
            opened[key] = read_grids(key[0], place("file"), path=deck.path)
        return make_deck(name, deck, _one_grid(opened[key], name, deck, place), overrides, place, findings)

    makers = {name: partial(make, name, deck) for name, deck in spec.decks.items()}
    decks = _make_decks(makers, findings, overrides, ())
    spec = spec.model_copy(update={"decks": {name: deck.spec for name, deck in decks.items()}})
    name, modern = safe_file_name(folder.root.name), getattr(spec, "conventions", "1") == "2"
    return Game(name, folder, file, spec, decks, source.place, tuple(findings), modern=modern)


def _make_decks(
    makers: Mapping[str, Callable[[], Deck]],
    findings: list[Finding],
    overrides: Overrides,
    sheets: Iterable[str],
) -> dict[str, Deck]:
    """One deck's faults do not hide the next one's."""
    decks = {}
    for name, make in makers.items():
        try:
            decks[name] = make()
        except GameError as error:
            findings += error.findings
    if len(decks) == len(makers) and (unused := _unused_overrides(overrides, decks.values(), sheets)):
        raise CannotRunError(*unused)
    if has_errors(findings):
        raise GameError(*dict.fromkeys(findings))
    return decks


def _unused_overrides(overrides: Overrides, decks: Iterable[Deck], sheets: Iterable[str]) -> list[Finding]:
    columns = list(dict.fromkeys(column for deck in decks for column in deck.columns))
    either = columns + [column_key(sheet) for sheet in sheets if sheet]
    asked = [(role, "role", list(ROLES)) for role in overrides.columns]
    asked += [(name, "column", columns) for name in overrides.columns.values()]
    asked += [(name, "column or sheet", either) for name in (*overrides.ignore, *overrides.keep)]
    return [
        UNKNOWN_COLUMN.at(None, f"there is no {what} `{name}`", suggest(name, valid))
        for name, what, valid in asked
        if column_key(name) not in valid
    ]


def _deck_file(folder: Folder, name: str, place: Place) -> Path:
    """Unlike a game's other files, a deck's may lie outside its folder."""
    path = folder.root / name.strip().replace("\\", "/")
    try:
        if path.is_file():
            return path.resolve() if ".." in path.parts else path
        match = nearest(path.name, [each.name for each in path.parent.glob("*") if is_deck_file(each)])
    except (OSError, ValueError):
        match = None
    hint = f"did you mean `{match}`?" if match else f"paths start from {folder.root}"
    raise GameError(MISSING_FILE.at(place, f"there is no file `{name[:200]}`", hint))


def _one_grid(grids: list[Grid], name: str, deck: DeckSpec, place: Callable[..., Place]) -> Grid:
    """The sheet that the deck names; else the only one with cards; else the one called as the deck is."""
    if deck.sheet is None:
        grids = choose_grids(grids, Overrides({}, (), [name], None, None, None))[0]
        if len(grids) == 1:
            return grids[0]
    wanted = column_key(name if deck.sheet is None else deck.sheet)
    if grid := next((grid for grid in grids if column_key(part_name(grid)) == wanted), None):
        return grid
    parts = [part for grid in grids if (part := grid.sheet or grid.path)]
    if deck.sheet is not None:
        message = f"{deck.file} has no sheet `{deck.sheet}`"
        raise GameError(UNKNOWN_COLUMN.at(place("sheet"), message, suggest(deck.sheet, parts)))
    hint = f"add `{'sheet' if grids[0].sheet else 'path'}:` with one of: {', '.join(parts[:20])}"
    raise GameError(UNREADABLE_DECK.at(place("file"), f"{deck.file} holds several lists of cards", hint))
