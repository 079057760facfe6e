"""Finds a sheet of cards that was added to a game's workbook, and that no deck prints."""

from collections.abc import Collection, Iterator, Sequence

from pnpress.core.findings import Finding, Place, Rule
from pnpress.core.names import column_key
from pnpress.game.overrides import Overrides
from pnpress.game.reading.decisions import Record
from pnpress.game.reading.sheets import part_name
from pnpress.game.spec.decks import DeckSpec
from pnpress.tabular.grid import Grid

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
    if not new or not all(deck.sheet or deck.path for deck in decks):
        return
    from pnpress.game.reading.tabs import choose_tabs

    for tab in (tab for tab in choose_tabs(grids, Overrides(), Record())[0] if tab.grid in new):
        name, where = (
            part_name(tab.grid),
            f"sheet: {tab.grid.sheet}" if tab.grid.sheet else f"path: {tab.grid.path}",
        )
        hint = f"copy a deck in game.yaml and give it `{where}`; or add `{name}` to `other-sheets`"
        message = f"`{name}` looks like cards, but no deck prints it"
        yield UNUSED_SHEET.at(tab.grid.place(tab.grid.rows[0].line), message, hint, related=(key,))
