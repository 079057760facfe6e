"""Checks for the game's lookup tables, where the rulebook has a table with the same headings and keys."""

from collections.abc import Iterator

from pnpress.checks.drafting.counted.subjects import as_name, quoted
from pnpress.checks.drafting.model import DraftedCheck
from pnpress.checks.drafting.stated.lines import Line
from pnpress.checks.drafting.tables.printed import Cell, PrintedTable, printed_tables, row_check
from pnpress.checks.drafting.words import Words, words_of
from pnpress.checks.rulebooks.document import Document
from pnpress.checks.rulebooks.figures import agree
from pnpress.checks.rulebooks.locator_writing import write_list_locator, write_locator
from pnpress.core.findings import GameError
from pnpress.expr.values import Row, Span, show
from pnpress.game.lookups import Lookup
from pnpress.game.model import Game
from pnpress.game.tables import load_tables


def table_checks(
    game: Game, document: Document, lines: list[Line], headings: list[int]
) -> Iterator[DraftedCheck]:
    lookups = [each for each in load_tables(game).values() if len(each.keys) == 1]
    printed = list(printed_tables(document, lines)) if lookups else []
    for lookup in lookups:
        try:
            rows = lookup.rows
        except GameError:
            continue
        for table in printed:
            pairs = [
                (cells, row) for cells in table.rows for row in rows if _is_key(cells[0], row[lookup.keys[0]])
            ]
            if len(pairs) >= max(2, len(rows) / 2) and (columns := _columns(document, lookup, table)):
                yield from _checks(document, lookup, table, pairs, columns, headings)
                break


def _spelt(value: object) -> str:
    return f"{value.low}..{value.high}" if isinstance(value, Span) else show(value)


def _is_key(cell: Cell, key: object) -> bool:
    return agree(cell.text, _spelt(key)) or (
        cell.number is not None and agree(cell.number.value, _spelt(key))
    )


def _columns(document: Document, lookup: Lookup, table: PrintedTable) -> dict[int, str]:
    """The table's columns of figures, each to the game's column that its heading names."""

    def found_in(name: str, words: Words) -> list[int]:
        own = [word for word in words_of(name, document.language) if not word.is_link]
        return [at for at, word in enumerate(words) if any(word.is_like(each) for each in own)]

    width = max(map(len, table.rows))
    if len(table.header) == width:
        columns = {}
        for name in lookup.columns:
            hits = {n: len(found_in(name, table.header[n])) for n in range(1, width) if n not in columns}
            if hits and max(hits.values()):
                columns[max(hits, key=hits.__getitem__)] = name
    else:
        heading = tuple(word for words in table.header for word in words)
        order = sorted((places[-1], name) for name in lookup.columns if (places := found_in(name, heading)))
        columns = {n: name for n, (_, name) in enumerate(order, 1)} if len(order) == width - 1 else {}
    names = f"{lookup.name} {lookup.title} {lookup.columns[0]}"
    if (
        not columns
        and width == 2
        and len(lookup.columns) == 1
        and found_in(names.replace(lookup.keys[0], ""), table.title)
    ):
        columns = {1: lookup.columns[0]}
    return {
        n: name
        for n, name in sorted(columns.items())
        if all(n < len(row) and row[n].number for row in table.rows)
    }


def _checks(
    document: Document,
    lookup: Lookup,
    table: PrintedTable,
    pairs: list[tuple[list[Cell], Row]],
    columns: dict[int, str],
    headings: list[int],
) -> Iterator[DraftedCheck]:
    """One check of the whole table, which notices a lost row; failing that, one for each printed line."""
    name, key = as_name(lookup.name), lookup.keys[0]

    def looked_up(row: Row, column: str) -> str:
        wanted = _spelt(row[key])
        return f"{name}({wanted if wanted.isdecimal() else quoted(wanted)}, {quoted(column)})"

    positions = [lookup.rows.index(row) for _, row in pairs]
    if not table.is_across and positions == sorted(positions):
        cells = [row[n] for row in table.rows for n in (0, *columns)]
        slots = ["{n}" if table.rows[0][0].number else "{words}"]
        slots += ["{n}" if n in columns else "{any}" for n in range(1, max(columns) + 1)]
        spans = [cell.number.span if cell.number else cell.span for cell in cells]
        if keys := write_list_locator(document, " ".join(slots), spans, headings):
            fields = ", ".join(f"each.{as_name(column)}" for column in (key, *columns.values()))
            ours = [row[column] for row in lookup.rows for column in (key, *columns.values())]
            yield row_check(
                document,
                f"{lookup.name} table",
                {**keys, "read": "each", "equals": f"[[{fields}] for each in {name}]"},
                cells,
                list(map(_spelt, ours)),
            )
            return
    if table.is_across:
        groups = [
            (column, [(cells[n], row, column) for cells, row in pairs]) for n, column in columns.items()
        ]
    else:
        groups = [
            (_spelt(row[key]), [(cells[n], row, column) for n, column in columns.items()])
            for cells, row in pairs
        ]
    for label, group in groups:
        cells = [cell for cell, _, _ in group]
        figures = [cell.number.span for cell in cells if cell.number]
        start = _row_start(document, figures[0].start)
        name_of_row = range(start, min(figures[0].start, start + 6))
        if keys := write_locator(document, figures, name_of_row, headings=headings):
            equals = [looked_up(row, column) for _, row, column in group]
            own = [_spelt(row[column]) for _, row, column in group]
            yield row_check(document, f"{lookup.name} {label}", {**keys, "equals": equals}, cells, own)


def _row_start(document: Document, at: int) -> int:
    while at and document.tokens[at - 1].row == document.tokens[at].row:
        at -= 1
    return at
