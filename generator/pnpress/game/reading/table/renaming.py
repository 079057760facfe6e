"""Gives columns the headers that the designer asks for, as if they were typed in the file."""

from collections.abc import Callable, Mapping
from dataclasses import replace

from pnpress.core.findings import GameError, Place, suggest
from pnpress.core.names import column_key
from pnpress.game.overrides import BAD_CHOICE
from pnpress.game.reading.by_headers import UNKNOWN_COLUMN
from pnpress.game.reading.decisions import Decision, Record
from pnpress.tabular.grid import Grid, Row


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
    wanted = {column_key(old): new.strip() for old, new in (*declared.items(), *given.items())}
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
