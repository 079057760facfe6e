"""Gives every column that holds anything a name of its own, and finds working tables beside the cards."""

from collections import Counter
from collections.abc import Collection
from dataclasses import replace

from pnpress.core.names import column_key
from pnpress.game.reading.decisions import Record, doubt_at, each_with, some
from pnpress.game.reading.table.header_rows import UNCERTAIN_HEADER
from pnpress.game.reading.words.headers import claim_of
from pnpress.tabular.grid import Grid, Row, column_letters

NO_NAME = "no header"
BESIDE = "beside the table"
_WIDE_GAP = 3


def name_columns(grid: Grid, settled: Collection[str], record: Record) -> tuple[Grid, dict[str, str]]:
    """The grid with its header mended, and the columns that are no part of the table, each with why.

    `settled` are the columns that the designer has named in any choice.
    """
    header, body = grid.rows[0], grid.rows[1:]
    names = list(header.cells)
    keys = [column_key(name) for name in names]
    # In a text file, cells past the header's end are a fault, which a later step reports.
    width = len(names) if grid.delimiter else max(len(row.cells) for row in grid.rows)
    if width == len(names) == len(set(keys)) and all(keys):
        return grid, {}
    names += [""] * (width - len(names))
    filled = Counter(index for row in body for index, cell in enumerate(row.cells) if cell)
    edge = _edge(grid, names, filled)
    strays, taken = {}, set(keys)
    seen: set[str] = set()
    twins = []
    for index, name in enumerate(names):
        is_unnamed = not column_key(name)
        if is_unnamed and filled[index]:
            names[index] = _unused(f"Column {column_letters(index)}", taken)
        elif not is_unnamed and column_key(name) in seen:
            names[index] = _unused(name, taken) if filled[index] else ""
            if (
                names[index]
                and index < edge
                and not {column_key(name), column_key(names[index])} & {*settled}
            ):
                twins.append(names[index])
        seen.add(column_key(name))
        if names[index] and (index >= edge or is_unnamed):
            strays[column_key(names[index])] = BESIDE if index >= edge else NO_NAME
    if twins:
        message = f"columns share a name, so the later ones are read as {some(twins)}"
        agree, other = each_with("--keep", twins), each_with("--ignore", twins)
        place, to = grid.place(header.line, column_key(twins[0])), "leave those off"
        record.findings.append(
            doubt_at(UNCERTAIN_HEADER, place, message, agree=agree, other=other, to=to, is_likely=True)
        )
    return replace(grid, rows=[Row(header.line, names), *body]), strays


def _unused(name: str, taken: set[str]) -> str:
    numbered = (f"{name} {number}" if number > 1 else name for number in range(1, len(taken) + 2))
    free = next(each for each in numbered if column_key(each) not in taken)
    taken.add(column_key(free))
    return free


def _edge(grid: Grid, names: list[str], filled: Counter[int]) -> int:
    """Where the table ends: at an empty column, if what lies past it is a tally or a note."""
    most = max(filled.values(), default=0)
    formulas = Counter(index for _, index in grid.formulas)
    for gap, name in enumerate(names):
        if name or filled[gap] or sum(map(bool, names[:gap])) < 2:
            continue
        past = [index for index in range(gap + 1, len(names)) if filled[index]]
        if _is_far_apart(names, gap, past):
            return gap
        if past and all(
            2 * filled[index] < most and _is_a_block(grid, index, filled[index]) for index in past
        ):
            return gap
        if any((claim := claim_of(names[index])) and claim.role == "text" for index in past):
            continue
        is_short = all(2 * filled[index] < most or 2 * formulas[index] > filled[index] for index in past)
        if is_short and any(not names[index] for index in past):
            return gap
    return len(names)


def _is_far_apart(names: list[str], gap: int, past: list[int]) -> bool:
    """Whether several empty columns come next, and nothing past them has a role that the table lacks."""
    before, after = (
        {claim.role for name in part if (claim := claim_of(name))} for part in (names[:gap], names[gap:])
    )
    return (
        bool(past)
        and past[0] - gap >= _WIDE_GAP
        and not any(names[gap : gap + _WIDE_GAP])
        and after <= before
    )


def _is_a_block(grid: Grid, index: int, size: int) -> bool:
    """Whether a column's cells run unbroken from the top, as a legend's do and a card's seldom would."""
    return size > 2 and all(any(row.cells[index : index + 1]) for row in grid.rows[1 : size + 1])
