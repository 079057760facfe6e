"""Gives columns the headers that the designer asks for, as if they were typed in the file."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace

from pnpress.core.findings import GameError, Place, suggest
from pnpress.core.names import column_key
from pnpress.expr.values import normalise
from pnpress.game.overrides import BAD_CHOICE
from pnpress.game.reading.by_headers import UNKNOWN_COLUMN
from pnpress.game.reading.card_rows import CardRows
from pnpress.game.reading.decisions import Decision, Record
from pnpress.tabular.grid import Grid, Row

_REFERENCE = re.compile(r"(\{\{? ?(?:column:)?|@\[)([^{}\[\]\n]{1,60}?)(?= ?[}\]]| #)")


def with_references_renamed(rows: CardRows, renamed: Mapping[str, str]) -> CardRows:
    """`{Attack}` in a card's text must go on giving that column's cell, and not an icon of that name."""
    if not (names := {normalise(old): new for old, new in renamed.items()}):
        return rows

    def mended(cell: str) -> str:
        return _REFERENCE.sub(lambda found: found[1] + names.get(normalise(found[2]), found[2]), cell)

    cells: dict[str, Sequence[str]] = {column: list(map(mended, own)) for column, own in rows.cells.items()}
    marked = {column: {at: mended(cell) for at, cell in own.items()} for column, own in rows.marked.items()}
    return replace(rows, cells=cells, marked=marked)


def with_columns_renamed(
    table: Grid,
    declared: Mapping[str, str],
    given: Mapping[str, str],
    place: Callable[..., Place],
    record: Record,
) -> tuple[Grid, dict[str, str]]:
    """The table, and each header that changed, to its new one.

    What game.yaml has `declared` must be a column of this deck. What an option has `given` may be another's.
    """
    if not (declared or given):
        return table, {}
    header = table.rows[0]
    keys = list(map(column_key, header.cells))
    if lacking := [old for old in declared if column_key(old) not in keys or not column_key(old)]:
        name = table.sheet or table.file.name
        raise GameError(
            *(
                UNKNOWN_COLUMN.at(place("rename", old), f"{name} has no column `{old}`", suggest(old, keys))
                for old in lacking
            )
        )
    later = {column_key(old): new.strip() for old, new in given.items()}
    # An option may rename a column by the name that game.yaml gives it.
    wanted = {
        column_key(old): later.pop(column_key(new), new.strip()) for old, new in declared.items()
    } | later
    renamed = {old: wanted[key] for old, key in zip(header.cells, keys, strict=True) if key and key in wanted}
    cells = [renamed.get(old, old) for old in header.cells]
    for old, new in renamed.items():
        if not column_key(new) or list(map(column_key, cells)).count(column_key(new)) > 1:
            message = f"`{old}` cannot be renamed to `{new}`"
            raise GameError(
                BAD_CHOICE.at(place("rename", old), message, "each column needs a name of its own")
            )
        flag, key = ("--rename", f"{old}={new}"), f"rename: {{{old}: {new}}}"
        record.add(Decision("rename", column_key(new), f"`{old}` is called `{new}`", "chosen", flag, key))
    return replace(table, rows=[Row(header.line, cells), *table.rows[1:]]), renamed
