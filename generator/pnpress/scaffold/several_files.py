"""Several lone spreadsheets as one game, in which each deck has a name of its own."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from itertools import count
from pathlib import Path
from typing import Any

from pnpress.core.findings import GameError
from pnpress.core.names import column_key, safe_file_name, title_from
from pnpress.expr.values import normalise
from pnpress.game.loader import load_game
from pnpress.game.model import Deck, Game
from pnpress.game.reading.header import ROWS_SEARCHED
from pnpress.tabular.grid import read_grids

_NAMING_OPTIONS = {"columns", "ignore", "keep", "sheets", "header", "pieces", "rename"}


def choices_for_each(files: Sequence[Path], choices: Mapping[str, Any]) -> list[dict[str, Any]]:
    """The reading options, less those that name a column or a sheet which only other files have."""
    if len(files) == 1 or not choices.keys() & _NAMING_OPTIONS:
        return [dict(choices) for _ in files]
    names = [_names_in(file, choices) for file in files]
    return [_less(choices, set[str]().union(*names) - own) for own in names]


def _names_in(file: Path, choices: Mapping[str, Any]) -> set[str]:
    """Its sheets' names, every cell that could be a header, and the columns that reading makes."""
    grids = read_grids(file, encoding=choices.get("encoding"), separator=choices.get("separator"), repeats=[])
    cells = (cell for grid in grids for row in grid.rows[:ROWS_SEARCHED] for cell in row.cells)
    names = (*(grid.sheet for grid in grids), *cells, *_columns_read(file, choices))
    keys = {column_key(name) for name in names if name} - {"none"}
    return keys | {column_key(new) for old, new in choices.get("rename", ()) if column_key(old) in keys}


def _columns_read(file: Path, choices: Mapping[str, Any]) -> list[str]:
    """Some are in no cell, such as `Joined name` and `Column B`."""
    unnamed = {option: value for option, value in choices.items() if option not in _NAMING_OPTIONS}
    header = [place for place in choices.get("header", ()) if "=" not in place]
    try:
        game = load_game(file, header=header, **unnamed)
    except GameError:
        return []  # The options that were left out may mend it. If not, it is reported when it is read.
    return [column for deck in game.decks.values() for column in deck.columns]


def _less(choices: Mapping[str, Any], foreign: set[str]) -> dict[str, Any]:
    def name_in(option: str, value: Any) -> str:
        if option in ("header", "pieces"):
            return column_key(value.rpartition("=")[0])
        return column_key(value[1] if option == "columns" else value[0] if option == "rename" else value)

    return dict(choices) | {
        option: tuple(value for value in choices[option] if name_in(option, value) not in foreign)
        for option in choices.keys() & _NAMING_OPTIONS
    }


def with_distinct_decks(games: Sequence[Game]) -> list[Game]:
    taken: set[str] = set()
    renamed = []
    for game in games:
        decks = {}
        for deck in game.decks.values():
            deck = _renamed(deck, taken) if normalise(deck.name) in taken else deck
            taken.add(normalise(deck.name))
            decks[deck.name] = deck
        renamed.append(replace(game, decks=decks))
    return renamed


def _renamed(deck: Deck, taken: set[str]) -> Deck:
    """It gains the name of its file, or else that of its folder, and a number if that is not enough."""
    place = deck.file.parent.name if normalise(deck.file.stem) == normalise(deck.name) else deck.file.stem
    longer = safe_file_name(f"{place[:30]}-{deck.name[:40]}")
    names = (longer + f"-{n}" * (n > 1) for n in count(1))
    name = next(name for name in names if normalise(name) not in taken)
    return replace(deck, name=name, title=title_from(name))


def as_one(games: Sequence[Game]) -> Game:
    """The first game, with the decks of them all. Their names must be distinct."""
    return replace(games[0], decks={name: deck for game in games for name, deck in game.decks.items()})
