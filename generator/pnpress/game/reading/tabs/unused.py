"""Finds a sheet of cards that was added to a game's workbook, and that no deck prints."""

from collections.abc import Collection, Iterator, Sequence

from pnpress.core.findings import Finding, Place, Rule
from pnpress.core.names import column_key
from pnpress.game.overrides import Overrides
from pnpress.game.reading.decisions import Record
from pnpress.game.reading.sheets import part_name
from pnpress.game.spec.decks import DeckSpec
from pnpress.tabular.grid import Grid
from pnpress.tabular.saved_tables import CARDPEN_CARDS, SAVED_CARDS

UNUSED_SHEET = Rule(
    "unused-sheet",
    "warning",
    "A sheet of a workbook, or a list in a JSON or YAML file, looks like cards, but no deck prints it. Add a "
    "deck for it, or list it under `other-sheets`.",
)


def unused_sheets(
    grids: list[Grid], decks: Sequence[DeckSpec], others: Collection[str], key: Place
) -> Iterator[Finding]:
    """`grids` are all of one file's, `decks` those that read it, and `others` the sheets that none should."""
    known = {*map(column_key, others), *(column_key(deck.sheet) for deck in decks if deck.sheet)}
    paths = {deck.path for deck in decks if deck.path}
    new = [grid for grid in grids if column_key(part_name(grid)) not in known and grid.path not in paths]
    if not new or paths & {SAVED_CARDS, CARDPEN_CARDS}:
        return
    from pnpress.game.reading.tabs.choosing import choose_tabs
    from pnpress.game.reading.tabs.reasons import UNLIKE_THE_CARDS

    left_off = choose_tabs(grids, Overrides(), Record())[1]
    for grid in (grid for grid in new if left_off.get(part_name(grid)) in (None, UNLIKE_THE_CARDS)):
        name, where = part_name(grid), f"sheet: {grid.sheet}" if grid.sheet else f"path: {grid.path}"
        hint = f"copy a deck in game.yaml and give it `{where}`; or add `{name}` to `other-sheets`"
        message = f"`{name}` looks like cards, but no deck prints it"
        yield UNUSED_SHEET.at(
            grid.place(grid.rows[0].line if grid.rows else 1), message, hint, related=(key,)
        )
