"""A spreadsheet with no game.yaml: which of its sheets are decks, and what they are called."""

import re
from collections.abc import Callable
from pathlib import Path

from pnpress.core.names import column_key, safe_file_name, title_from
from pnpress.expr.values import normalise
from pnpress.game.overrides import Overrides
from pnpress.game.reading.header import find_header
from pnpress.game.spec.decks import DeckSpec
from pnpress.tabular.grid import Grid
from pnpress.tabular.roles import is_working_sheet, role_of

_UNNAMED_SHEET = re.compile(r"(sheet|tabelle|feuille?|hoja|foglio|blad|planilha) ?[0-9]*", re.IGNORECASE)


def part_name(grid: Grid) -> str:
    """A sheet's name, or the last key on the path to a list of records."""
    return grid.sheet or (grid.path or "").rpartition(".")[2]


def choose_grids(grids: list[Grid], overrides: Overrides) -> tuple[list[Grid], dict[str, str]]:
    """The grids that hold cards, and the names of the rest, each with the reason."""
    ignored, kept = ({column_key(name) for name in names} for names in (overrides.ignore, overrides.keep))
    named = {column_key(column) for column in overrides.columns.values()}
    # Each test leaves a sheet off only while another remains, so a workbook's one sheet is always read.
    tests: dict[str, Callable[[Grid], bool]] = {
        "empty": lambda grid: len(grid.rows) < 2,
        "hidden": lambda grid: grid.hidden,
        "a working tab": lambda grid: is_working_sheet(part_name(grid)),
        "no card headers": lambda grid: not _has_card_headers(grid, named),
    }
    left_off = {part_name(grid): "ignored" for grid in grids if column_key(part_name(grid)) in ignored}
    chosen = [grid for grid in grids if part_name(grid) not in left_off]
    for reason, test in tests.items():
        failed = {
            part_name(grid) for grid in chosen if column_key(part_name(grid)) not in kept and test(grid)
        }
        if len(failed) < len(chosen) and (rest := [grid for grid in chosen if part_name(grid) not in failed]):
            left_off |= {part_name(grid): reason for grid in chosen if part_name(grid) in failed}
            chosen = rest
    return chosen, left_off


def _has_card_headers(grid: Grid, named: set[str]) -> bool:
    at = 0 if grid.headed else find_header(grid.rows, named)
    headers = grid.rows[at].cells if at is not None and grid.rows else []
    # A tab called Quests whose first column is Quest is a list of them.
    is_list = any(f"{column_key(cell)}s" == column_key(part_name(grid)) for cell in headers[:1])
    return is_list or any(role_of(cell) or column_key(cell) in named for cell in headers)


def lone_decks(file: Path, grids: list[Grid]) -> dict[str, tuple[DeckSpec, Grid]]:
    decks: dict[str, tuple[DeckSpec, Grid]] = {}
    taken: set[str] = set()
    for grid in grids:
        own = grid.sheet or (part_name(grid) if len(grids) > 1 else file.stem)
        name, twins = safe_file_name(own), 1
        while normalise(name) in taken:
            twins += 1
            name = f"{safe_file_name(own)[:70]}-{twins}"
        taken.add(normalise(name))
        title = title_from(file.stem) if len(grids) == 1 and _UNNAMED_SHEET.fullmatch(own) else None
        # These values need no validating, and building the validator would slow every small job.
        decks[name] = (
            DeckSpec.model_construct(file=file.name, sheet=grid.sheet, path=grid.path, title=title),
            grid,
        )
    return decks
