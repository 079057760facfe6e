"""Slips in typing a CSV file that leave it valid, but put words in the wrong card or column."""

import re
from collections import Counter
from collections.abc import Iterator
from functools import cache
from itertools import pairwise

from pnpress.core.findings import Finding, Rule
from pnpress.tabular.grid import Grid, Row

STRAY_QUOTE = Rule(
    "stray-quote",
    "warning",
    "A CSV file has a stray quotation mark. It may have joined several cards into one, if a quoted cell runs "
    "over lines that look like rows of their own.",
)
SHORT_ROW = Rule(
    "short-row",
    "warning",
    "A row of a CSV file has fewer cells than the header, and ends with words in a column of numbers. A "
    "cell is probably missing, so those after it are in the wrong columns.",
)
UNQUOTED_COMMA = Rule(
    "unquoted-comma",
    "warning",
    "A cell of a CSV file has a comma but no quotation marks round it. The row fits the header if that comma "
    "is part of a sentence, so it is read that way.",
)
_FIGURE = re.compile(r"[-+−]?[0-9]+([.,/][0-9]+)?[%+]?|.?")
_OPENS_AGAIN = re.compile(r'"(?:"|[^"]*(?: "|""))')
_PARTING_COMMA = re.compile(r"(?<!\\),(?! +[^\s,]|\\n)")
_FIGURE_AND_MORE = re.compile(r"[-+]?\d*, ")
_SAMPLE_ROWS = 200


def literal_rows(lines: list[str], first: int, last: int, mark: str) -> list[Row]:
    """Those lines, each as a row. A quotation mark that does not enclose a whole cell is only text."""
    sign = re.escape(mark)
    cell = re.compile(rf' *(?:"((?:[^"]|"")*+)" *(?={sign}|$)|([^{sign}]*))(?:{sign}|$)')
    rows = []
    for line, text in enumerate(lines[first - 1 : last], first):
        cells = [
            (quoted.replace('""', '"') or _unquoted(bare)).strip() for quoted, bare in cell.findall(text)
        ]
        rows.append(Row(line, cells if text.endswith(mark) else cells[:-1]))
    return [row for row in rows if any(row.cells)]


def _unquoted(cell: str) -> str:
    """A cell that was quoted whole, but whose inner marks were not all doubled."""
    is_enclosed = len(cell) > 4 and cell[0] == cell[-1] == '"' and _OPENS_AGAIN.match(cell)
    return cell[1:-1].replace('""', '"') if is_enclosed else cell


def slipped_cells(grid: Grid, text: str) -> list[Finding]:
    if len(grid.rows) < 2:
        return []
    top = grid.rows[:10]
    header = max(top, key=lambda row: len(row.cells))
    body = grid.rows[top.index(header) + 1 :]
    if len(header.cells) < 2 or not body:
        return []
    return [*_swallowed_rows(grid, body, len(header.cells), text), *_short_rows(grid, header, body)]


def rejoined_rows(grid: Grid, text: str) -> dict[int, Row]:
    """A comma with a space after it or a backslash before it is punctuation, if that mends every long row."""
    if grid.delimiter != "," or not grid.rows:
        return {}
    header, width = grid.rows[0], len(grid.rows[0].cells)
    overlong = [row for row in grid.rows if len(row.cells) > width and any(row.cells[width:])]
    lines = text.split("\n") if overlong else []
    # A file may space all its commas, but some space only those in the header.
    whole = (lines[row.line - 1] for row in grid.rows[1:] if len(row.cells) == width > 1)
    if not lines or (", " in lines[header.line - 1] and ", " in next(whole, ", ")):
        return {}
    are_sentences = 10 * sum(", " in lines[row.line - 1] for row in overlong) > 9 * len(overlong)
    rows, is_a_list = {}, width == 1 and (20 * len(overlong) < len(grid.rows) or are_sentences)
    for row in overlong:
        typed = lines[row.line - 1]
        cells = [cell.replace("\\,", ",").strip() for cell in _PARTING_COMMA.split(typed)]
        if is_a_list and not any(_FIGURE.fullmatch(cell) and cell[:1].isdigit() for cell in row.cells):
            cells = [typed.strip().rstrip(",")]
        is_quoted = typed.count('"') % 2 or any(cell.startswith('"') for cell in cells)
        if is_quoted or len(cells) != width or any(map(_FIGURE_AND_MORE.match, cells)):
            return {}
        rows[row.line] = Row(row.line, cells)
    return rows


def _swallowed_rows(grid: Grid, body: list[Row], width: int, text: str) -> Iterator[Finding]:
    mark = grid.delimiter or ","
    typed = cache(lambda: text.split("\n"))
    spanning = [row for row, below in pairwise(body) if below.line > row.line + 1]
    for row in (*spanning, body[-1]):
        for index, cell in enumerate(row.cells):
            if "\n" not in cell or mark not in cell:
                continue
            # The lines as they would be without the two quotation marks.
            lines = (mark * index + cell + mark * (len(row.cells) - index - 1)).split("\n")
            inside = [line for line in cell.split("\n")[1:] if line]
            is_prose = any(
                f"{mark} " in line and not re.search(rf"{re.escape(mark)}\S", line) for line in inside
            )
            if not is_prose and all(line.count(mark) == width - 1 for line in lines if line):
                message = (
                    f"a quotation mark here is not closed until line {row.line + len(lines) - 1}, "
                    f"so `{inside[0][:40]}` is part of this card"
                )
                hint = 'remove the stray mark; to print one, quote the whole cell and double it: "Move 6"""'
                grid.misquoted[row.line] = literal_rows(typed(), row.line, row.line + len(lines) - 1, mark)
                yield STRAY_QUOTE.at(grid.place(row.line), message, hint)


def _short_rows(grid: Grid, header: Row, body: list[Row]) -> Iterator[Finding]:
    width = len(header.cells)
    short = [row for row in body if 1 < len(row.cells) < width]
    if not short:
        return
    full = [row.cells for row in body[:_SAMPLE_ROWS] if len(row.cells) == width]
    figures = Counter(i for cells in full for i, cell in enumerate(cells) if cell and _FIGURE.fullmatch(cell))
    words = {i for cells in full for i, cell in enumerate(cells) if not _FIGURE.fullmatch(cell)}
    last_words = max(words, default=0)
    for row in short:
        last = len(row.cells) - 1
        if (
            figures[last]
            and last not in words
            and last < last_words
            and not _FIGURE.fullmatch(row.cells[last])
        ):
            message = (
                f"the row has {last + 1} cells, but the header has {width}, "
                f"so `{row.cells[last][:40]}` is under `{header.cells[last]}`"
            )
            hint = "a blank cell still needs its separator: add the one that is missing"
            yield SHORT_ROW.at(grid.place(row.line), message, hint)
