"""Decides how many stats a card has room for, and makes room in a sheet that is mostly 0 and No."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace

from pnpress.game.reading.card_rows import CardRows
from pnpress.game.reading.columns import ColumnPlan
from pnpress.game.reading.decisions import Record, some
from pnpress.game.reading.meaning.profile import Column
from pnpress.game.stat_words import is_an_ability

NO_ROOM = "a card has no room for more stats"
# In characters, on a poker card.
_ROOM_FOR_STATS, _CHIP_MARGIN = 300, 4
_NOTHINGS = ("0", "No", "no", "NO")
_USUALLY = 0.4


def stats_that_fit(cells: Mapping[str, Sequence[str]], headers: Mapping[str, str]) -> list[str]:
    """Stats cannot run on to a second card, as text can. So those that would crowd a card become text."""
    widest = (len(headers[key]) + max(map(len, each), default=0) for key, each in cells.items())
    if sum(widest) + _CHIP_MARGIN * len(cells) <= _ROOM_FOR_STATS:
        return list(cells)
    used = [0] * len(next(iter(cells.values())))
    for position, (key, column) in enumerate(cells.items()):
        label = len(headers[key]) + _CHIP_MARGIN
        used = [
            before + (cell != "" and label + len(cell)) for before, cell in zip(used, column, strict=True)
        ]
        if max(used, default=0) > _ROOM_FOR_STATS:
            return list(cells)[:position]
    return list(cells)


def with_room_made(rows: CardRows, plan: ColumnPlan, kept: Collection[str], record: Record) -> ColumnPlan:
    """Forty columns of 0 would fill a second card and a third. Checks read every cell as typed."""
    crowded_out = [key for key in plan.extras if key not in plan.more_text and Column(rows, key).is_short]
    unsaid = {
        key: usual
        for key in ((*plan.stats, *crowded_out) if crowded_out else ())
        if key not in (*kept, *plan.sparse) and not is_an_ability(rows.headers[key])
        if (usual := _usual_nothing(rows.cells[key]))
    }
    if unsaid.keys().isdisjoint(crowded_out):
        return plan
    what = f"0 and No as nothing in {some([rows.headers[key] for key in unsaid], 2)}"
    record.add_markup("crowded", what, NO_ROOM)
    return replace(plan, unsaid=unsaid)


def _usual_nothing(cells: Sequence[str]) -> str | None:
    return next((each for each in _NOTHINGS if cells.count(each) > _USUALLY * len(cells)), None)
