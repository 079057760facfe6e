"""Turns a grid into one table: a single row of distinct headers, and the rows under it."""

from collections.abc import Collection, Iterator
from dataclasses import replace

from pnpress.core import limits
from pnpress.core.findings import Finding
from pnpress.game.reading.card_rows import without_totals
from pnpress.game.reading.cell_checks import BROKEN_CELL
from pnpress.game.reading.decisions import Record
from pnpress.game.reading.table import count_tables
from pnpress.game.reading.table.blocks import struck_in_blocks
from pnpress.game.reading.table.header_rows import split_header
from pnpress.game.reading.table.more_tables import gather_tables, stack_twin_tables
from pnpress.tabular.grid import Grid


def one_table(
    grid: Grid, header_choice: str | None, named: Collection[str], record: Record, *, is_lone: bool
) -> Grid:
    """The grid from its header down, without totals and comments. `named` are columns known to exist."""
    if grid.headed:
        return grid
    header, body = split_header(
        grid, header_choice, named, record, is_lone=is_lone, may_be_counts=is_lone and not named
    )
    limits.ROWS.enforce(len(body), grid.place())
    if turned := {each.key for each in record.decisions} & {
        "header: left",
        "header: blocks",
        "header: counts",
    }:
        # What is known by row and column would reach the wrong cells.
        record.findings += _lost_in_turning(grid)
        table = Grid(grid.file, [header, *body], grid.sheet, headed=True)
        if "header: left" not in turned:
            # A card has the line of its first row.
            table.hidden_lines = grid.hidden_lines
        if "header: blocks" in turned:
            table.cell_styles = struck_in_blocks(grid)
        if "header: counts" in turned:
            table.cell_styles = count_tables.struck_rows(grid)
            record.findings += count_tables.doubts_about_columns(grid)
        return table
    table = replace(grid, rows=[header, *body], headed=True)
    if not body or body[0].line != header.line:
        table = gather_tables(stack_twin_tables(table, record), record)
    header = table.rows[0]
    return replace(table, rows=[header, *without_totals(table, header, table.rows[1:], record.findings)])


def _lost_in_turning(grid: Grid) -> Iterator[Finding]:
    """The faults of a workbook that later steps look for by row."""
    if grid.uncached:
        hint = "open the workbook in a spreadsheet program and save it again"
        yield BROKEN_CELL.at(grid.place(min(grid.uncached)[0]), "a formula is saved without its value", hint)
