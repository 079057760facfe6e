"""Names that are typed as a program needs them, such as `the_chef`."""

import re
from dataclasses import replace

from pnpress.game.reading.card_rows import CardRows
from pnpress.game.reading.columns import ColumnPlan
from pnpress.game.reading.decisions import Record

_JOINED = re.compile(r"[^\W_]+(?:_[^\W_]+){0,9}")
_FEWEST_JOINED = 3


def with_names_apart(rows: CardRows, plan: ColumnPlan, record: Record) -> CardRows:
    """`the_chef` prints as `The chef`. Ids and checks read it as typed."""
    column = plan.roles.get("name", "")
    cells = rows.cells.get(column, ())
    if "_" not in "".join(cells):
        return rows
    names = set(cells) - {""}
    if sum("_" in name for name in names) < _FEWEST_JOINED or not all(map(_JOINED.fullmatch, names)):
        return rows
    # On cards about programming, `str_len` is the name itself.
    if any("()" in cell or "`" in cell for key in plan.worded for cell in rows.cells[key]):
        return rows
    record.add_markup(
        "joined-names", "joined names are printed apart", f"`{rows.headers[column]}` holds them"
    )
    spaced = {at: _apart(cell) for at, cell in enumerate(cells) if cell}
    return replace(rows, marked=rows.marked | {column: spaced | rows.marked.get(column, {})})


def _apart(name: str) -> str:
    """`iPhone` keeps its small letter."""
    first = name.partition("_")[0]
    return (first.capitalize() if first.islower() else first) + name[len(first) :].replace("_", " ")
