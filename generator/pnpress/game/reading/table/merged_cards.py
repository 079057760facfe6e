"""Cards that take several rows, with their name in one cell merged down them all."""

from dataclasses import replace

from pnpress.core.plurals import counted
from pnpress.game.reading.card_rows import CardRows
from pnpress.game.reading.columns import ColumnPlan
from pnpress.game.reading.decisions import Decision, Record, doubt_at
from pnpress.game.reading.doubts import STRAY_ROW


def join_merged_cards(rows: CardRows, plan: ColumnPlan, is_chosen: bool, record: Record) -> CardRows:
    """The rows' other cells become paragraphs. Rows that have each their own count or id stay apart."""
    if "name" not in plan.roles or not rows.grid.merges:
        return rows
    at = {line: index for index, line in enumerate(rows.lines)}
    merged = {(merge.line, merge.column) for merge in rows.grid.merges if merge.last_line > merge.line}
    own = [plan.roles[role] for role in ("count", "id", "art") if role in plan.roles]
    cells = {column: list(values) for column, values in rows.cells.items()}
    marked = {column: dict(values) for column, values in rows.marked.items()}
    dropped: set[int] = set()
    joined, mixed = [], []
    for merge in rows.grid.merges:
        if merge.column != rows.indexes[plan.roles["name"]] or merge.line not in at:
            continue
        last = min(merge.last_line, rows.lines[-1])
        group = [at[line] for line in range(merge.line, last + 1) if line in at]
        parts = {
            column: [index for index in group if values[index]][
                : 1 if (merge.line, rows.indexes[column]) in merged else None
            ]
            for column, values in cells.items()
        }
        if len(group) < 2 or any(len(parts[column]) > 1 for column in own):
            continue
        if any(len(parts[column]) > 1 for column in plan.stats):
            mixed.append(merge.line)
        for column, indexes in parts.items():
            values, styled = cells[column], marked.get(column, {})
            if any(index in styled for index in indexes):
                styled[group[0]] = "\n".join(styled.get(index, values[index]) for index in indexes)
            values[group[0]] = "\n".join(values[index] for index in indexes)
        dropped.update(group[1:])
        joined.append(merge.line)
    if not joined:
        return rows
    what, doubt = f"{counted(len(joined), 'card')} of several rows", None
    if mixed and not is_chosen:
        message = "rows that share a merged name are one card, though their figures differ"
        place, agree, other = rows.grid.place(mixed[0]), ("--skip-rows", "merged"), ("--keep-rows", "merged")
        doubt = doubt_at(STRAY_ROW, place, message, agree=agree, other=other, to="make a card of each row")
    why = f"the name is merged down them, from row {joined[0]}"
    record.add(Decision("rows", "merged", what, why, ("--skip-rows", "merged"), "skip-rows: [merged]", doubt))
    whole = replace(rows, cells=dict(cells), marked=marked)
    return whole.only([index for index in range(len(rows.lines)) if index not in dropped])
