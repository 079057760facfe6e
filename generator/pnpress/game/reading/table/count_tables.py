"""A deck that is typed as a table of counts: suits along one edge, ranks along the other."""

import re
from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from pnpress.core import limits
from pnpress.core.findings import Finding, GameError, Rule
from pnpress.game.colour_words import colour_word, named_colours
from pnpress.game.reading.card_rows import HIDDEN_ROWS
from pnpress.game.reading.words.headers import claim_of
from pnpress.game.reading.words.splitting import vocabulary, words_of
from pnpress.game.reading.words.working import names_a_total
from pnpress.game.stat_words import known_stat
from pnpress.tabular.grid import Address, Grid, Row, Style, column_letters

BAD_COUNT_TABLE = Rule(
    "bad-count-table",
    "error",
    "A sheet is read as a table of counts, but a cell is not a number of copies, or a row or a column of "
    "figures has no name.",
)
_HINT = "name each row and each column, and put only numbers of copies between them"
_COPIES = re.compile(r"[0-9]{1,9}|[-–—]?")
_SPREADSHEET_ERROR = re.compile(r"#[A-Z/0]{3,6}[!?]?")
_WITH_A_TOTAL = vocabulary("grand all cards copies")
_MOST_LIKELY_COPIES = 19
_FEWEST_RANKS = 3
# Columns such as 2, 3 and 4 may be for so many players.
_FEWEST_RANKS_ALONE = 6
_MOST_ROWS = 40


class _Table(NamedTuple):
    """Without its totals. `across` and `down` have the labels, by column and by line."""

    corner: Address
    heading: str
    across: dict[int, str]
    down: dict[int, str]
    cells: dict[Address, str]


def is_a_table_of_counts(grid: Grid) -> bool:
    """Small figures, with ranks along one edge. Along the other are colours, or words under no header."""
    if len(grid.rows) > _MOST_ROWS or not (table := _table(grid)) or any(_faults(grid, table)):
        return False
    across, down = list(table.across.values()), list(table.down.values())
    if any(_copies(cell) > _MOST_LIKELY_COPIES for cell in table.cells.values()):
        return False
    if len(set(down)) < len(down) or any(claim_of(label) or known_stat(label) for label in across):
        return False
    if _are_colours(down):
        return _ranks_among(across) >= _FEWEST_RANKS
    # Under Points or Level, a figure beside a column for each colour is a card and its price.
    if _are_colours(across):
        return not table.heading and _ranks_among(down) >= _FEWEST_RANKS
    return not table.heading and not _ranks_among(down) and _ranks_among(across) >= _FEWEST_RANKS_ALONE


def as_rows(grid: Grid) -> list[Row]:
    """A header, and then a row for each cell that asks for copies."""
    if not (table := _table(grid)):
        raise GameError(BAD_COUNT_TABLE.at(grid.place(), "there is no table of counts here", _HINT))
    if fault := next(_faults(grid, table), None):
        raise GameError(fault)
    limits.ROWS.enforce(len(table.cells), grid.place())
    step = 1 if _are_names_down(table) else -1
    cards = [
        Row(line, [*(table.down[line], table.across[at])[::step], cell])
        for (line, at), cell in sorted(table.cells.items())
        if _copies(cell)
    ]
    return [Row(table.corner[0], ["Name", "Type", "Count"]), *cards]


def struck_rows(grid: Grid) -> dict[Address, Style]:
    """The style of each struck-out label down the side, at the address of its cards' names."""
    left = table.corner[1] if (table := _table(grid)) else None
    return {(line, 0): style for (line, at), style in grid.cell_styles.items() if at == left and style.struck}


def doubts_about_columns(grid: Grid) -> Iterator[Finding]:
    """A hidden or struck-out column makes cards too, as such a row does."""
    if not (table := _table(grid)):
        return
    for at, label in table.across.items():
        style = grid.cell_styles.get((table.corner[0], at))
        if at in grid.hidden_columns or (style and style.struck):
            message = f"the column `{label}` is hidden or struck out, but is still made into cards"
            yield HIDDEN_ROWS.at(grid.place(table.corner[0]), message, "to drop them, clear its figures")


def _table(grid: Grid) -> _Table | None:
    """A single cell above the table is a title, and a row that starts with `# ` is a comment."""
    rows = [row for row in grid.rows if not row.cells[0].startswith(("# ", "// "))]
    rows = rows[next((at for at, row in enumerate(rows) if sum(map(bool, row.cells)) > 1), len(rows)) :]
    filled = {(row.line, at): cell for row in rows for at, cell in enumerate(row.cells) if cell}
    for merge in grid.merges:
        if cell := filled.get((merge.line, merge.column)):
            lines = (row.line for row in rows if merge.line <= row.line <= merge.last_line)
            width = range(merge.column, min(merge.last_column, merge.column + _MOST_ROWS) + 1)
            filled |= {(line, at): cell for line in lines for at in width if merge.column}
    if len(rows) < 2:
        return None
    top, left = rows[0].line, min(at for _, at in filled)
    cells = {(line, at): cell for (line, at), cell in filled.items() if line > top and at > left}
    across = {at: filled.get((top, at), "") for at in sorted({at for _, at in cells})}
    down = {line: filled.get((line, left), "") for line in sorted({line for line, _ in cells})}
    for side, labels in enumerate((down, across)):
        for total in _totals(labels, cells, side):
            del labels[total]
    cells = {(line, at): cell for (line, at), cell in cells.items() if line in down and at in across}
    return _Table((top, left), filled.get((top, left), ""), across, down, cells) if cells else None


def _totals(labels: dict[int, str], cells: dict[Address, str], side: int) -> list[int]:
    """Those called such as Total, or a nameless last one that adds up the others. `side` is 0 for rows."""
    found = [key for key, label in labels.items() if _is_called_a_total(label)]
    last = max(labels, default=0)
    if found or len(labels) < 3 or labels[last]:
        return found
    surplus: Counter[int] = Counter()
    for address, cell in cells.items():
        surplus[address[1 - side]] += _copies(cell) * (-1 if address[side] == last else 1)
    return [] if any(surplus.values()) else [last]


def _is_called_a_total(label: str) -> bool:
    """A card may be called Total War."""
    words = words_of(label)
    return bool(words) and all(word in _WITH_A_TOTAL or names_a_total(word) for word in words)


def _faults(grid: Grid, table: _Table) -> Iterator[Finding]:
    for at, label in table.across.items():
        if not label or _SPREADSHEET_ERROR.fullmatch(label):
            message = f"column {column_letters(at)} has no name" + f", only `{label}`" * bool(label)
            yield BAD_COUNT_TABLE.at(grid.place(table.corner[0]), message, _HINT)
    for line, label in table.down.items():
        if label in ("", table.heading) or _SPREADSHEET_ERROR.fullmatch(label):
            yield BAD_COUNT_TABLE.at(grid.place(line), "this row has no name of its own", _HINT)
    for (line, at), cell in table.cells.items():
        if not _COPIES.fullmatch(cell):
            message = f"`{cell[:40]}` under `{table.across[at][:40]}` is not a number of copies"
            yield BAD_COUNT_TABLE.at(grid.place(line), message, _HINT)


def _copies(cell: str) -> int:
    return int(cell) if cell.isdecimal() and _COPIES.fullmatch(cell) else 0


def _are_colours(labels: list[str]) -> bool:
    return sum(colour_word(label) in named_colours() for label in labels) > max(0.6 * len(labels), 1)


def _ranks_among(labels: list[str]) -> int:
    return sum(label.isnumeric() and len(label) < 3 for label in labels)


def _are_names_down(table: _Table) -> bool:
    """Types give the cards their colours, and a deck has fewer types than names."""
    if (claim := claim_of(table.heading)) and claim.role in ("name", "type"):
        return claim.role == "name"

    def signs_of_names(labels: list[str]) -> tuple[bool, int, int]:
        return not _are_colours(labels), _ranks_among(labels), len(labels)

    return signs_of_names([*table.down.values()]) >= signs_of_names([*table.across.values()])
