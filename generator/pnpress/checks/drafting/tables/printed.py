"""A rulebook's tables as cells, and the check that reads some cells of one row."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import groupby

from pnpress.checks.drafting.model import DraftedCheck
from pnpress.checks.drafting.stated.lines import Line, words_at
from pnpress.checks.drafting.stated.statements import Number, numbers_in
from pnpress.checks.drafting.words import Words
from pnpress.checks.rulebooks.document import Document
from pnpress.checks.rulebooks.figures import agree
from pnpress.core.names import slug

_SHOWN_FIGURES = 8


@dataclass(frozen=True)
class Cell:
    span: range
    text: str
    number: Number | None
    """The figure that it starts with."""


@dataclass(frozen=True)
class PrintedTable:
    """A table of the rulebook, turned so that each entry is a row with its key first."""

    header: list[Words]
    rows: list[list[Cell]]
    title: Words
    is_across: bool = False


def printed_tables(document: Document, lines: list[Line]) -> Iterator[PrintedTable]:
    cells = {line: cells_of(document, line) for line in lines}
    before = dict(zip(lines[1:], lines, strict=False))
    for width, group in groupby(
        lines, lambda line: len(cells[line]) * any(cell.number for cell in cells[line][1:])
    ):
        run = list(group)
        if not width:
            continue
        header = before.get(run[0])
        title = tuple(word for line in filter(None, [header, *run[0].above[:2]]) for word in line.words[:12])
        rows = [cells[line] for line in run]
        top = header.cells if header else []
        yield PrintedTable([words_at(document, cell) for cell in top], rows, title)
        across = (
            [cells[header]]
            if header and len(header.cells) == len(rows[0]) and not rows[0][0].number and len(rows) == 1
            else []
        ) + rows
        if len({len(row) for row in across}) == 1 and len(across) > 1:
            names = [words_at(document, row[0].span) for row in across]
            yield PrintedTable(
                names, [list(each) for each in zip(*across, strict=True)][1:], title, is_across=True
            )


def cells_of(document: Document, line: Line) -> list[Cell]:
    """A line with no cells of its own is a row if it is a name and then only figures, or only figures."""
    parts = line.cells
    if len(parts) == 1 and len(parts[0]) < 30 and (numbers := numbers_in(document, parts[0])):
        name = [at for at in parts[0] if at < numbers[0].span.start and document.tokens[at].kind != "mark"]
        stops = [*(each.span.start for each in numbers[1:]), parts[0][-1] + 1]
        parts = [name] * bool(name) + [
            list(range(each.span.start, stop)) for each, stop in zip(numbers, stops, strict=True)
        ]
        parts = parts if all(len(words_at(document, part)) <= 4 for part in parts) else line.cells
    cells = []
    for part in parts:
        span = range(part[0], part[-1] + 1) if part else range(0)
        first = document.figures_at(span.start)[-1:] if 0 < len(span) < 12 else []
        number = (
            Number(range(span.start, first[0].end), first[0].value, True)
            if first and first[0].end <= span.stop
            else None
        )
        cells.append(
            Cell(span, document.written(span.start, span.stop) if 0 < len(span) < 30 else "", number)
        )
    return cells


def row_check(
    document: Document, label: str, keys: dict[str, str | list[str]], cells: list[Cell], ours: list[str]
) -> DraftedCheck:
    theirs = [cell.number.value if cell.number else cell.text for cell in cells]
    agrees = len(theirs) == len(ours) and all(map(agree, theirs, ours))
    expected, actual = (
        ", ".join(each[:_SHOWN_FIGURES]) + ", ..." * (len(each) > _SHOWN_FIGURES) for each in (theirs, ours)
    )
    spans = tuple(cell.number.span if cell.number else cell.span for cell in cells)
    place = document.place(spans[0].start)
    return DraftedCheck(slug(label), keys, expected, actual, agrees, place, spans, is_table=True)
