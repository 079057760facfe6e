"""A grid cut down to its header and the rows that are cards."""

import re
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass, field, replace

from pnpress.core import limits
from pnpress.core.findings import Finding, GameError, Place, Rule
from pnpress.core.names import column_key
from pnpress.game.reading.header import NUMBER, find_header
from pnpress.tabular.grid import DUPLICATE_COLUMN, Grid, Row, column_letters
from pnpress.tabular.roles import role_of

NO_HEADER = Rule("no-header", "error", "A deck's file is empty, or has no row that names its columns.")
EXTRA_CELLS = Rule(
    "extra-cells",
    "error",
    "A row of a CSV file has more cells than the header. Usually a comma in its text has split a cell, and "
    "moved all that follows into the wrong columns.",
)
UNNAMED_COLUMN = Rule("unnamed-column", "warning", "A column has values but no header, so it is left off.")
SKIPPED_ROW = Rule(
    "skipped-row",
    "note",
    "A row is not made into a card, because it is a total, a comment, or the header again.",
)
HIDDEN_ROWS = Rule(
    "hidden-rows", "warning", "Rows of a sheet are hidden or filtered out. They are still made into cards."
)
FULL_ROW = 3
"""A row with so many cells is no heading or note."""
_TOTAL = re.compile(r"((grand|sub|deck)[ -]?)?(totals?|sum)( (cards|copies|count))?:?", re.IGNORECASE)


@dataclass(frozen=True, slots=True)
class CardRows:
    grid: Grid
    header_line: int
    headers: dict[str, str]
    """Each column's name, to its header as typed."""
    indexes: dict[str, int]
    lines: list[int]
    cells: dict[str, Sequence[str]]
    """Each column's cells, from the top."""
    marked: dict[str, dict[int, str]] = field(default_factory=dict)
    """For each column, the cells that have styling, by their position, with it written as markup."""

    @property
    def are_records(self) -> bool:
        """JSON and YAML have no headings or notes among their cards, and omit the keys that a card lacks."""
        return self.grid.file.suffix.lower() in (".json", ".jsonl", ".yaml", ".yml")

    def fullness(self, columns: Iterable[str]) -> list[int]:
        """How many of these columns each row fills."""
        cells = [self.cells[column] for column in columns]
        return [len(row) - row.count("") for row in zip(*cells, strict=True)] or [0] * len(self.lines)

    def with_column(self, header: str, cells: Sequence[str], *, made_from: str) -> "CardRows":
        """With a column that is not in the file. Its faults are placed at the one that it is `made_from`."""
        key = column_key(header)
        return replace(
            self,
            headers=self.headers | {key: header},
            indexes=self.indexes | {key: self.indexes[made_from]},
            cells=self.cells | {key: cells},
        )

    def only(self, positions: Sequence[int]) -> "CardRows":
        """The same columns, with only the rows at these positions."""
        moved = {old: new for new, old in enumerate(positions)}
        return replace(
            self,
            lines=[self.lines[at] for at in positions],
            cells={column: [cells[at] for at in positions] for column, cells in self.cells.items()},
            marked={
                column: {moved[at]: text for at, text in styled.items() if at in moved}
                for column, styled in self.marked.items()
            },
        )

    def place(self, column: str | None = None) -> Place:
        return self.grid.place(self.header_line, column)


def card_rows(grid: Grid, named: Collection[str], ignored: set[str], findings: list[Finding]) -> CardRows:
    at = 0 if grid.headed else find_header(grid.rows, named)
    if at is None:
        message = "the first row holds values, not the names of columns" if grid.rows else "there are no rows"
        place = grid.place(grid.rows[0].line if grid.rows else None)
        hint = "start with a row of headers, such as name, type, text, count"
        raise GameError(*grid.findings, NO_HEADER.at(place, message, hint))
    header, body = grid.rows[at], grid.rows[at + 1 :]
    limits.ROWS.enforce(len(body), grid.place())
    width = len(header.cells)
    indexes = _name_columns(grid, header, ignored, findings)
    if not grid.headed:
        body = without_totals(grid, header, body, findings)
    if hidden := [row.line for row in body if row.line in grid.hidden_lines]:
        message = f"hidden rows are still cards: {len(hidden)} in all, from this one"
        findings.append(
            HIDDEN_ROWS.at(grid.place(hidden[0]), message, "to drop a card, give it a count of 0")
        )
    widest = max((len(row.cells) for row in body), default=0)
    if grid.delimiter and widest > width:
        findings += [_extra_cells(grid, row, width) for row in body if any(row.cells[width:])]
    elif widest > width:
        width = widest
    limits.CELLS.enforce(width * len(body), grid.place())
    for index in set(range(width)) - set(indexes.values()):
        if index >= len(header.cells) or not column_key(header.cells[index]):
            findings += _unnamed(grid, body, index)
    if len(indexes) < width:
        body = [row for row in body if any(any(row.cells[index : index + 1]) for index in indexes.values())]
    padded = [cells if len(cells) == width else (cells + [""] * width)[:width] for _, cells in body]
    columns: list[Sequence[str]] = list(zip(*padded, strict=True)) or [()] * width
    return CardRows(
        grid,
        header.line,
        {key: " ".join(header.cells[index].split()) for key, index in indexes.items()},
        indexes,
        [row.line for row in body],
        {key: columns[index] for key, index in indexes.items()},
    )


def _name_columns(grid: Grid, header: Row, ignored: set[str], findings: list[Finding]) -> dict[str, int]:
    indexes: dict[str, int] = {}
    for index, cell in enumerate(header.cells):
        key = column_key(cell)
        if key in indexes and key not in ignored:
            first = indexes[key]
            message = (
                f"two columns have one name: `{header.cells[first]}` (column {column_letters(first)}) "
                f"and `{cell}` (column {column_letters(index)})"
            )
            findings.append(DUPLICATE_COLUMN.at(grid.place(header.line, key), message, "rename one"))
        elif key:
            indexes.setdefault(key, index)
    return indexes


def without_totals(grid: Grid, header: Row, body: list[Row], findings: list[Finding]) -> list[Row]:
    """Leaves out totals, comments and repeated headers, and says so."""
    count = next((index for index, cell in enumerate(header.cells) if role_of(cell) == "count"), None)
    cards: list[Row] = []
    for row in body:
        first = row.cells[0] or next(filter(None, row.cells))
        what = None
        if row.cells == header.cells:
            what = "it repeats the header"
        elif first.startswith(("# ", "// ")) and len(header.cells) > 1 and not any(row.cells[1:]):
            what = "it is a comment"
        elif (_TOTAL.fullmatch(first) and _is_figures(row, first)) or (
            row is body[-1] and count is not None and _is_bare_total(row, cards, count)
        ):
            what = "it is a total"
        if what:
            findings.append(SKIPPED_ROW.at(grid.place(row.line), f"`{first[:40]}` is not a card: {what}"))
        else:
            cards.append(row)
    return cards


def _is_figures(row: Row, label: str) -> bool:
    figures = [cell for cell in row.cells if cell and cell != label]
    return bool(figures) and all(NUMBER.fullmatch(cell) or cell.startswith("=") for cell in figures)


def _is_bare_total(row: Row, above: list[Row], count: int) -> bool:
    """A last row with no label: only figures, and its count is the sum of those above."""
    if len(above) < 2 or not _is_figures(row, "") or _is_figures(above[-1], ""):
        return False
    counts = ["".join(each.cells[count : count + 1]) for each in above]
    total = sum(int(cell) for cell in counts if cell.isdecimal() and len(cell) < 9)
    return row.cells[count : count + 1] == [str(total)]


def _extra_cells(grid: Grid, row: Row, width: int) -> Finding:
    message = f"the row has {len(row.cells)} cells, but the header has {width}"
    mark = "a tab" if grid.delimiter == "\t" else f"`{grid.delimiter}`"
    return EXTRA_CELLS.at(grid.place(row.line), message, f"put quotes round any cell that holds {mark}")


def _unnamed(grid: Grid, body: list[Row], index: int) -> list[Finding]:
    row = next((row for row in body if any(row.cells[index : index + 1])), None)
    if row is None:
        return []
    message = f"column {column_letters(index)} has no header, so `{row.cells[index][:40]}` is left off"
    hint = "give the column a header; one that starts with _ keeps it off the cards"
    return [UNNAMED_COLUMN.at(grid.place(row.line), message, hint)]
