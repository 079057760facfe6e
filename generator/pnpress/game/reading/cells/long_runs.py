"""Runs of text with no spaces, which would not fit a line and so would stop the build."""

import re
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from pnpress.game.reading.card_rows import CardRows
from pnpress.game.reading.columns import ColumnPlan
from pnpress.game.reading.decisions import Record


class _Run(NamedTuple):
    """A kind of run that is wider than a poker card. A column with none of its `signs` is not searched."""

    description: str
    signs: str
    whole: re.Pattern[str]
    joint: re.Pattern[str]


LONG_RUNS = {
    "long-codes": _Run(
        "long codes",
        "_",
        re.compile(r"(?<!\S)(?=[^\s_]{0,30}_)[\w;:,+=-]{36,}+(?!\S)"),
        re.compile(r"(?<=[^\W_][_;,])(?=[^\W_])"),
    ),
    "slashes": _Run(
        "long lists with no spaces",
        "/|+",
        re.compile(r"(?<!\S)(?=[^\s/|+]{1,30}[/|+]\w)[\w/|+().,'-]{28,}+(?!\S)"),
        re.compile(r"(?<=[\w)][/|+])(?=\w)"),
    ),
}


def with_runs_breakable(name: str, rows: CardRows, plan: ColumnPlan, record: Record) -> CardRows:
    """Puts zero-width spaces in what is printed. Checks read the cells as typed."""
    run = LONG_RUNS[name]
    columns = (key for key in plan.worded if any(map("".join(rows.cells[key]).__contains__, run.signs)))
    if not (long := [column for column in columns if any(map(run.whole.search, rows.cells[column]))]):
        return rows
    what = f"{run.description} may break across lines"
    record.add_markup(name, what, f"`{rows.headers[long[0]]}` holds them")
    broken = partial(run.whole.sub, lambda found: run.joint.sub("\u200b", found[0]))
    marked = dict(rows.marked)
    for column in long:
        cells = {at: cell for at, cell in enumerate(rows.cells[column]) if run.whole.search(cell)}
        marked[column] = {at: broken(cell) for at, cell in (cells | marked.get(column, {})).items()}
    return replace(rows, marked=marked)
