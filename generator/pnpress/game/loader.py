"""Loads the game that GAME names: a folder, a lone spreadsheet, a link or a bundled game."""

import gc
import os
import re
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from contextlib import contextmanager, suppress
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

from pnpress.core import assets, limits
from pnpress.core.findings import (
    CannotRunError,
    Finding,
    GameError,
    Place,
    PnpressError,
    Rule,
    has_errors,
    nearest,
    suggest,
)
from pnpress.core.folder import MISSING_FILE, Folder
from pnpress.core.names import column_key, safe_file_name, title_from
from pnpress.core.text_file import read_data_text
from pnpress.game.decks import make_deck
from pnpress.game.google_sheets import fresh_copy, is_link
from pnpress.game.model import ROLES, Deck, Game
from pnpress.game.overrides import BAD_CHOICE, Overrides
from pnpress.game.reading.by_headers import UNKNOWN_COLUMN, read_by_headers
from pnpress.game.reading.cells.picture_search import PictureSearch
from pnpress.game.reading.decisions import Record
from pnpress.game.reading.fixes import one_change_at_a_time, repeated_keys
from pnpress.game.reading.sheets import one_grid, part_name
from pnpress.game.spec.decks import DeckSpec
from pnpress.game.spec.game import GameSpec
from pnpress.tabular.grid import UNREADABLE_DECK, Grid, is_deck_file, read_grids

NO_SUCH_GAME = Rule(
    "no-such-game",
    "error",
    "The game that you named is not a folder with a game.yaml, a spreadsheet or a bundled game.",
)
_GAME_FILES = ("game.yaml", "game.yml")
_OF_A_GAME = re.compile(r"""^["']?(format|title|decks?|checks?|include)["']? *:|\bfile *:""", re.MULTILINE)
_RECORD = re.compile(r"^ *- +\w+:", re.MULTILINE)
_FEWEST_CARDS = 3
_Opened = dict[tuple[Path, str | None, str | None, str | None], list[Grid]]
"""The grids that were read, by file, path within the file, encoding and separator."""


def load_game(game: str | Path, *, language: str | None = None, **choices: Any) -> Game:
    """Reads a game, or raises `GameError` with every fault in its files. `choices` are `Overrides`."""
    overrides = Overrides(**choices)
    file = find_game(game)
    with _collector_paused():
        loaded = _load_folder(file, overrides) if is_game_file(file) else _load_lone_file(file, overrides)
    limits.PIECES.enforce(sum(deck.total for deck in loaded.decks.values()), file)
    if language is None and not loaded.spec.editions:
        return loaded
    from pnpress.game.editions.making import in_language

    return in_language(loaded, language)


@contextmanager
def _collector_paused() -> Iterator[None]:
    """Reading makes many small objects and no cycles, so collecting would only add half to its time."""
    # Only the thread that will turn it on again turns it off.
    if was_on := gc.isenabled():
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
        return not _is_a_list_of_cards(file)
    if file.suffix.lower() not in (".yaml", ".yml"):
        return False
    text = read_data_text(file, "latin-1")
    return all(re.search(rf"""^["']?{key}["']? *:""", text, re.MULTILINE) for key in ("format", "decks"))


def _is_a_list_of_cards(file: Path) -> bool:
    """A game with a mistake in it must get a game's errors, so a list has none of a game's main keys."""
    try:
        text = read_data_text(file, "latin-1")
    except PnpressError:
        return False
    return not _OF_A_GAME.search(text) and len(_RECORD.findall(text)) >= _FEWEST_CARDS


def _load_lone_file(file: Path, overrides: Overrides) -> Game:
    from pnpress.game.reading.by_evidence import read_by_evidence
    from pnpress.game.reading.cells.garbled import with_garbled_names_mended
    from pnpress.game.reading.cells.markup import is_read
    from pnpress.game.reading.lone_file import lone_decks
    from pnpress.game.reading.tabs.choosing import choose_tabs
    from pnpress.tabular.delimited import rare_separator
    from pnpress.tabular.saved_tables import SAVED_CARDS, path_to_saved_cards, warning_about_faces

    place, folder, record = partial(_whole_file, file), Folder(file.parent), Record()
    repeats: list[Finding] = []
    path = path_to_saved_cards(file)
    read = partial(read_grids, file, path=path, encoding=overrides.encoding, repeats=repeats)
    grids = read(separator=overrides.separator)
    if grids and not overrides.separator and (separator := rare_separator(grids[0])):
        # As a choice it is saved by `new`, since a game's file is never searched for one.
        overrides, grids = replace(overrides, separator=separator), read(separator=separator)
    grids = _as_a_lone_file(grids)
    if is_read("garbled", overrides.markup or None):
        overrides = with_garbled_names_mended(overrides, grids)
    record.findings += [warning_about_faces(file)] if path == SAVED_CARDS else []
    record.findings += repeated_keys(repeats, overrides.keep_rows)
    if unknown := _unknown_names("sheet", overrides.sheets_named, map(part_name, grids)):
        raise CannotRunError(*unknown)
    tabs, left_off = choose_tabs(grids, overrides, record)
    planned = lone_decks(file, tabs, overrides, record)
    if not planned:
        raise GameError(UNREADABLE_DECK.at(file, "no sheet is left to read", "ignore fewer sheets"))
    search, findings = PictureSearch(folder, is_lone=True), record.findings

    def make(name: str, spec: DeckSpec, grid: Grid) -> Deck:
        return make_deck(name, read_by_evidence(grid, spec, overrides, place, search), place, findings)

    makers = {name: partial(make, name, *plan) for name, plan in planned.items()}
    lists = [cell for tab in tabs for cell in tab.table.rows[0].cells]
    decks = _make_decks(makers, findings, overrides, [*map(part_name, grids), *lists])
    specs = {name: deck.spec for name, deck in decks.items()}
    spec = GameSpec.model_construct(format=1, conventions="2", title=title_from(file.stem), decks=specs)
    name, found = safe_file_name(file.stem), tuple(dict.fromkeys(findings))
    return Game(name, folder, file, spec, decks, place, found, left_off, True, tuple(record.decisions))


def _as_a_lone_file(grids: list[Grid]) -> list[Grid]:
    return _unnested([grids[0].by_name] if grids and grids[0].by_name else grids)


def _unnested(grids: list[Grid]) -> list[Grid]:
    if grids and grids[0].whole_file:
        return [grids[0].whole_file]
    return [each.unnested or each for grid in grids for each in (grid, *grid.beside)]


def _whole_file(file: Path, *keys: str | int) -> Place:
    return Place(file)


def _load_folder(file: Path, overrides: Overrides) -> Game:
    from pnpress.game.game_file import read_game_file

    folder = Folder(file.parent)
    spec, source = read_game_file(file, folder)
    findings: list[Finding] = []
    opened: _Opened = {}
    modern, search = spec.conventions == "2", PictureSearch(folder, is_lone=False)
    if overrides.sheets or overrides.pieces or overrides.split is not None:
        message = "`--sheet`, `--pieces` and `--split` are for a lone spreadsheet"
        raise CannotRunError(BAD_CHOICE.at(None, message, "change the decks in game.yaml instead"))

    def make(name: str, deck: DeckSpec) -> Deck:
        place = partial(source.place, "decks", name)
        encoding, separator = overrides.encoding or deck.encoding, overrides.separator or deck.separator
        key = _deck_file(folder, deck.file, place("file")), deck.path, encoding, separator
        if key not in opened:
            repeats: list[Finding] | None = [] if modern else None
            opened[key] = read_grids(
                key[0], place("file"), path=key[1], encoding=encoding, separator=separator, repeats=repeats
            )
            findings.extend(repeated_keys(repeats or [], (*deck.keep_rows, *overrides.keep_rows)))
        grid = one_grid(_unnested(opened[key]) if modern else opened[key], name, deck, place)
        if not modern:
            return make_deck(name, read_by_headers(grid, deck, overrides, place), place, findings)
        from pnpress.game.reading.by_evidence import read_by_evidence

        return make_deck(name, read_by_evidence(grid, deck, overrides, place, search), place, findings)

    makers = {name: partial(make, name, deck) for name, deck in spec.decks.items()}
    decks = _make_decks(makers, findings, overrides, ())
    if spec.other_sheets is not None:
        findings += _sheets_without_a_deck(spec, folder, opened, source.place("other-sheets"))
    spec = spec.model_copy(update={"decks": {name: deck.spec for name, deck in decks.items()}})
    name = safe_file_name(folder.root.name)
    return Game(name, folder, file, spec, decks, source.place, tuple(findings), modern=modern)


def _sheets_without_a_deck(spec: GameSpec, folder: Folder, opened: _Opened, key: Place) -> Iterator[Finding]:
    from pnpress.game.reading.tabs.unused import unused_sheets

    readers: dict[Path, list[DeckSpec]] = {}
    for deck in spec.decks.values():
        readers.setdefault(_deck_file(folder, deck.file, key), []).append(deck)
    for file, decks in readers.items():
        if not all(deck.sheet or deck.path for deck in decks):
            continue  # That deck takes whichever sheet holds cards.
        encoding = decks[0].encoding
        # A fault in a part of the file that no deck reads is no fault of the game.
        with suppress(GameError):
            grids = opened.get((file, None, encoding, None)) or read_grids(
                file, encoding=encoding, repeats=[]
            )
            yield from unused_sheets(_as_a_lone_file(grids), decks, spec.other_sheets or [], key)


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
    findings[:] = one_change_at_a_time(findings)
    if has_errors(findings):
        raise GameError(*dict.fromkeys(findings))
    return decks


def _unused_overrides(overrides: Overrides, decks: Collection[Deck], sheets: Iterable[str]) -> list[Finding]:
    columns = list(dict.fromkeys(column for deck in decks for column in deck.columns))
    renamed = [old for deck in decks for old in deck.spec.rename]
    sheets = [name for name in sheets if name not in renamed]
    # A name that only game.yaml gave is in no deck once an option has replaced it.
    given = {new for deck in decks for new in deck.spec.rename.values()}
    unused = [old for old, new in overrides.rename if new.strip() not in given]
    return [
        *_unknown_names("column", unused, [*renamed, *columns]),
        *_unknown_names("role", overrides.columns, ROLES),
        *_unknown_names("column", [name for name in overrides.columns.values() if name != "none"], columns),
        *_unknown_names("column or sheet", (*overrides.ignore, *overrides.keep), [*columns, *sheets]),
    ]


def _unknown_names(what: str, names: Iterable[str], known: Iterable[str]) -> list[Finding]:
    valid = list(dict.fromkeys(column_key(name) for name in known if name))
    return [
        UNKNOWN_COLUMN.at(None, f"there is no {what} `{name}`", suggest(name, valid))
        for name in names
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
