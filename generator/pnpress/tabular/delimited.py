"""Text tables whose cells are separated by commas, semicolons, tabs or another sign."""

import csv
import io
import re
from collections import Counter
from contextlib import suppress
from itertools import islice
from pathlib import Path

from pnpress.core import limits
from pnpress.core.findings import Finding, Place, Rule
from pnpress.core.text_file import read_data_text
from pnpress.tabular.grid import Grid, Row
from pnpress.tabular.roles import role_of
from pnpress.tabular.slipped_cells import literal_rows, rejoined_rows, slipped_cells

BAD_QUOTES = Rule(
    "bad-quotes",
    "error",
    "A cell of a CSV file opens with a quotation mark and does not end with one, so it is not clear where "
    "the cell stops.",
)
_DELIMITERS = ",;\t|"
_DECLARED = re.compile(r'"?sep=([^"\n])"?[,;\t ]*(?=\n)', re.IGNORECASE)
_BARE_HEADERS = re.compile(r"\w[\w ]*+([:^~§¦@#$])\w[\w ]*+(?:\1\w[\w ]*+)+")
_SAMPLE_ROWS = 50
_TITLE_ROWS = 4


def read(file: Path, encoding: str | None = None, separator: str | None = None) -> list[Grid]:
    findings: list[Finding] = []
    return [grid_of(read_data_text(file, encoding, findings), file, findings, separator)]


def grid_of(text: str, file: Path, findings: list[Finding], separator: str | None = None) -> Grid:
    """`findings` are about the whole file. `separator` is the designer's choice: one sign, or `tab`."""
    if declared := _DECLARED.match(text):
        separator, text = separator or declared[1], text[declared.end() :]
    sample, usual = text[:200_000], "\t" if file.suffix.lower() in (".tsv", ".tab") else ","
    delimiter = "\t" if separator == "tab" else separator or _delimiter(sample, usual)
    limits.LINES.enforce(text.count("\n"), file)
    if text.count(delimiter) > limits.CELLS.most:
        # The parser makes a whole row before its width can be seen.
        limits.CELLS.enforce(max(line.count(delimiter) for line in text.split("\n")), file)
    grid = _parse(text, file, delimiter, quoted=True)
    if grid.findings and delimiter == "\t":
        # Google Sheets writes tabs with no quoting at all, so a quotation mark is only text.
        grid = _parse(text, file, delimiter, quoted=False)
    elif grid.findings:
        # People who line up their columns leave spaces after a closing quotation mark.
        closed_up = re.sub(rf'" +(?={re.escape(delimiter)}|\n|\Z)', '"', text)
        grid = _parse(closed_up, file, delimiter, quoted=True)
    if grid.findings and '\\"' in text:
        # Scripts write a quotation mark inside a cell as programming languages do.
        escaped = _parse(text.replace('\\"', '""'), file, delimiter, quoted=True)
        grid = grid if escaped.findings else escaped
    grid.findings += findings + slipped_cells(grid, text)
    grid.rejoined = rejoined_rows(grid, text)
    return grid


def rare_separator(grid: Grid) -> str | None:
    """The one sign between three or more bare headers that were read as one cell, as in `id:name:cost`.

    Two known headers settle it. With only one, each row must have as many cells.
    """
    top = grid.rows[:_TITLE_ROWS]
    if not grid.delimiter or any(role_of(cell) for row in top for cell in row.cells if cell.isalpha()):
        return None
    for at, row in enumerate(top):
        if len(row.cells) == 1 and (match := _BARE_HEADERS.fullmatch(row.cells[0])):
            sign, names = match[1], row.cells[0].split(match[1])
            counts = ["".join(each.cells).count(sign) for each in grid.rows[at + 1 : _SAMPLE_ROWS]]
            known = len(set(map(role_of, names)) - {None})
            is_even = len(counts) > 1 and set(counts) == {len(names) - 1}
            return sign if any(counts) and (known > 1 or (known and is_even)) else None
    return None


def _delimiter(sample: str, usual: str) -> str:
    """The separator that gives the most known headers, or else the one that splits rows most evenly."""

    def merit(delimiter: str) -> tuple[int, bool, float, bool]:
        rows: list[list[str]] = []
        with suppress(csv.Error):
            reader = csv.reader(io.StringIO(sample), delimiter=delimiter, skipinitialspace=True)
            rows.extend(islice(filter(any, reader), _SAMPLE_ROWS))
        if not rows:
            return 0, False, 0, delimiter == usual
        known, is_split = max(
            (len({role_of(cell) for cell in row[:100]} - {None}), len(row) > 1) for row in rows[:10]
        )
        width, alike = Counter(map(len, rows)).most_common(1)[0]
        # Under a known header that stands alone, a delimiter in the rows is only punctuation.
        evenness = alike / len(rows) + min(width, 50) / 1000 if width > 1 and (is_split or not known) else 0
        return known, bool(known) and is_split, evenness, delimiter == usual

    return max((mark for mark in _DELIMITERS if mark == usual or mark in sample), key=merit)


def _parse(text: str, file: Path, delimiter: str, *, quoted: bool) -> Grid:
    grid = Grid(file, [], delimiter=delimiter)
    reader = csv.reader(
        io.StringIO(text),
        delimiter=delimiter,
        quoting=csv.QUOTE_MINIMAL if quoted else csv.QUOTE_NONE,
        skipinitialspace=True,
        strict=True,
    )
    typed: list[str] = []
    line, rows, size = 1, grid.rows, 0
    while len(grid.findings) < limits.ROWS.most:
        try:
            for cells in reader:
                if len(cells) > limits.COLUMNS.most:
                    while cells and not cells[-1]:
                        cells.pop()
                    limits.COLUMNS.enforce(len(cells), Place(file, line))
                if any(cells) and any(cells := list(map(str.strip, cells))):
                    rows.append(Row(line, cells))
                    size += len(cells)
                    if len(rows) > limits.ROWS.most + 1 or size > limits.CELLS.most:
                        limits.CELLS.enforce(size, Place(file, line))
                        limits.ROWS.enforce(len(rows), Place(file, line))
                line = reader.line_num + 1
            break
        except csv.Error as error:
            if "field limit" in str(error):
                limits.CELL_LENGTH.enforce(csv.field_size_limit(), Place(file, line))
            message = "a cell opens with a quotation mark but does not end with one"
            hint = 'put the whole cell in quotes and double those inside it: """Run,"" she said."'
            grid.findings.append(BAD_QUOTES.at(Place(file, line), message, hint))
            typed = typed or text.split("\n")
            grid.misquoted[line] = literal_rows(typed, line, reader.line_num, delimiter)
            line = reader.line_num + 1
    return grid
