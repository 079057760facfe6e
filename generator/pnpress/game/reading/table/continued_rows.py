"""Cards that are kept as a database would keep them: a row for each part, all with the card's id."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import accumulate, groupby, pairwise

from pnpress.core.plurals import counted
from pnpress.game.reading.card_rows import CardRows
from pnpress.game.reading.columns import ColumnPlan
from pnpress.game.reading.decisions import Decision, Record, doubt_at, some
from pnpress.game.reading.doubts import STRAY_ROW
from pnpress.game.reading.table.header_rows import header_role

_JOIN, _PART = ("--skip-rows", "continued"), ("--keep-rows", "continued")
_FEWEST_CARDS = 4
_MOST_PARTS = 8


def doubt_continued_rows(rows: CardRows, plan: ColumnPlan, record: Record) -> None:
    """Each id comes as often as the next, under one name. The rows may still be a card for each level."""
    column, name, text = _column_of_ids(rows), plan.roles.get("name"), plan.roles.get("text")
    if not column or not text or column in plan.roles.values():
        return
    runs = _runs(rows.cells[column])
    if len(runs) < _FEWEST_CARDS or len(set(rows.cells[column])) < len(runs):
        return
    are_even = 1 < len(runs[0]) <= _MOST_PARTS and all(len(run) == len(runs[0]) for run in runs)
    if are_even and _varies(rows.cells[text], runs) and not (name and _varies(rows.cells[name], runs)):
        message = f"each `{rows.headers[column]}` has {len(runs[0])} rows, but each row is made into a card"
        place, to = rows.grid.place(rows.lines[1], column), "join those rows into one card"
        record.findings.append(doubt_at(STRAY_ROW, place, message, agree=_PART, other=_JOIN, to=to))


def join_continued_rows(rows: CardRows, plan: ColumnPlan, record: Record) -> CardRows:
    """Each row becomes a line of the text. Its other cells lead into it, unless all the rows share them."""
    column = _column_of_ids(rows) or plan.roles.get("name")
    runs = _runs(rows.cells[column]) if column else []
    if len(runs) in (0, len(rows.lines)):
        return rows
    unprinted = {*plan.left_off, *plan.icons, *map(plan.roles.get, ("art", "count", "back"))}
    parts = [key for key, cells in rows.cells.items() if key not in unprinted and _varies(cells, runs)]
    joined = _first_of_each(rows, runs)
    cells = joined.cells | {key: [""] * len(runs) for key in parts}
    marked = {key: styled for key, styled in joined.marked.items() if key not in parts}
    what = f"{counted(sum(len(run) > 1 for run in runs), 'card')} of several rows"
    order = next((key for key in parts if _numbers_the_parts(rows.cells[key], runs)), None)
    in_order = [sorted(run, key=lambda at: int(rows.cells[order][at]) if order else at) for run in runs]
    if parts := [key for key in parts if key != order]:
        longest = max(parts, key=lambda key: sum(map(len, rows.cells[key])))
        main = plan.roles["text"] if plan.roles.get("text") in parts else longest
        leads = [key for key in parts if key != main]
        cells[main] = [_text(rows, run, leads, main, is_styled=False) for run in in_order]
        marked[main] = dict(enumerate(_text(rows, run, leads, main, is_styled=True) for run in in_order))
        what += f", with {some([rows.headers[key] for key in leads])} moved into the text" if leads else ""
    record.add(Decision("rows", "continued", what, "chosen", _JOIN, "skip-rows: [continued]"))
    return replace(joined, cells=cells, marked=marked)


def _first_of_each(rows: CardRows, runs: list[range]) -> CardRows:
    """One row for each card, with the first cell that it fills in each column."""
    cells, marked = {}, {}
    for key, column in rows.cells.items():
        firsts = [next((at for at in run if column[at]), run.start) for run in runs]
        styled = rows.marked.get(key, {})
        cells[key] = [column[at] for at in firsts]
        marked[key] = {card: styled[at] for card, at in enumerate(firsts) if at in styled}
    return replace(rows, lines=[rows.lines[run.start] for run in runs], cells=dict(cells), marked=marked)


def _column_of_ids(rows: CardRows) -> str | None:
    return next((key for key, header in rows.headers.items() if header_role(header) == "id"), None)


def _runs(cells: Sequence[str]) -> list[range]:
    """The rows of each card. A blank cell joins nothing."""
    groups = groupby(range(len(cells)), lambda at: cells[at] or at)
    ends = accumulate((len(list(group)) for _, group in groups), initial=0)
    return [range(*pair) for pair in pairwise(ends)]


def _varies(cells: Sequence[str], runs: list[range]) -> bool:
    return any(len({cells[at] for at in run} - {""}) > 1 for run in runs)


def _numbers_the_parts(cells: Sequence[str], runs: list[range]) -> bool:
    return all({cells[at] for at in run} == {str(n + 1) for n in range(len(run))} for run in runs)


def _text(rows: CardRows, run: list[int], leads: list[str], main: str, *, is_styled: bool) -> str:
    def cell(key: str, at: int) -> str:
        return (rows.marked.get(key, {}).get(at) if is_styled else None) or rows.cells[key][at]

    def line(at: int) -> str:
        lead = ", ".join(filter(None, (cell(key, at) for key in leads)))
        lead += ":" if lead and rows.cells[main][at] else ""
        lead = f"{{style:bold}}{lead}{{/style}}" if lead and is_styled else lead
        return f"{lead} {cell(main, at)}".strip()

    return "\n".join(filter(None, map(line, run)))
