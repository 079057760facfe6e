"""Keeps together the columns of one series, such as the answers A to D of a quiz."""

from collections import defaultdict
from dataclasses import replace

from pnpress.game.reading.card_rows import CardRows
from pnpress.game.reading.columns import ColumnPlan
from pnpress.game.reading.decisions import Record, some
from pnpress.game.reading.words.splitting import words_of


def with_series_together(rows: CardRows, plan: ColumnPlan, kept: set[str], record: Record) -> ColumnPlan:
    """If one of a series is too long for a stat, they all print after the text, in order."""
    series: dict[tuple[str, ...], list[str]] = defaultdict(list)
    unheaded = {*plan.more_text, *plan.icons, *plan.sparse}
    for key in (key for key in (*plan.stats, *plan.extras) if key not in unheaded):
        *stem, last = words_of(rows.headers[key]) or ("",)
        if (stem and last.isdecimal()) or (len(last) == 1 and last in "abcdef"):
            series[tuple(stem)].append(key)
    moved = [
        key
        for keys in series.values()
        for key in keys
        if key in plan.stats and any(each in plan.extras for each in keys)
    ]
    if not moved:
        return plan
    what = f"{some([rows.headers[key] for key in moved])} after the text, with the rest of the series"
    record.add_markup("series", what, "another of the series is long")
    return replace(
        plan,
        stats=tuple(key for key in plan.stats if key not in moved),
        extras=tuple(key for key in rows.cells if key in moved or key in plan.extras),
    )
