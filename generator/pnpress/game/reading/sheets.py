"""Picks the sheet or list that a deck in game.yaml means."""

from collections.abc import Callable

from pnpress.core.findings import GameError, Place, suggest
from pnpress.core.names import column_key
from pnpress.game.reading.by_headers import UNKNOWN_COLUMN
from pnpress.game.reading.header import find_header
from pnpress.game.spec.decks import DeckSpec
from pnpress.tabular.grid import UNREADABLE_DECK, Grid
from pnpress.tabular.roles import is_working_sheet, role_of


def part_name(grid: Grid) -> str:
    """A sheet's name, or the last key on the path to a list of records."""
    return grid.sheet or grid.label or (grid.path or "").rpartition(".")[2]


def one_grid(grids: list[Grid], name: str, deck: DeckSpec, place: Callable[..., Place]) -> Grid:
    """The sheet that the deck names; else the only one with cards; else the one called as the deck is."""
    if deck.sheet is None:
        grids = _with_cards(grids, name)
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


def _with_cards(grids: list[Grid], name: str) -> list[Grid]:
    """Each test leaves a sheet out only while another remains. The one called `name` always stays."""
    tests: list[Callable[[Grid], bool]] = [
        lambda grid: len(grid.rows) < 2,
        lambda grid: grid.hidden,
        lambda grid: is_working_sheet(part_name(grid)),
        lambda grid: not _has_card_headers(grid),
    ]
    for test in tests:
        failed = {
            part_name(grid)
            for grid in grids
            if column_key(part_name(grid)) != column_key(name) and test(grid)
        }
        grids = [grid for grid in grids if part_name(grid) not in failed] or grids
    return grids


def _has_card_headers(grid: Grid) -> bool:
    at = 0 if grid.headed else find_header(grid.rows)
    headers = grid.rows[at].cells if at is not None and grid.rows else []
    # A tab called Quests whose first column is Quest is a list of them.
    is_list = any(f"{column_key(cell)}s" == column_key(part_name(grid)) for cell in headers[:1])
    return is_list or any(map(role_of, headers))
