"""One sheet of a workbook, gathered cell by cell into a grid."""

from collections.abc import Sequence
from typing import Any

from pnpress.core import limits
from pnpress.tabular.grid import CellPicture, Grid, Merge, Row, Style, StyledText
from pnpress.tabular.number_format import words_round_text
from pnpress.tabular.workbook.styled_text import PLAIN, settle


class GridBuilder:
    def __init__(self, grid: Grid) -> None:
        self.grid = grid
        self._rows: dict[int, list[str]] = {}
        self._cells = self._characters = self._runs = 0

    def put(self, line: int, column: int, text: str) -> None:
        """Only cells with text are put, so that formatting far from the cards costs nothing."""
        self._characters += len(text)
        if self._characters > limits.SHEET_TEXT.most:
            limits.SHEET_TEXT.enforce(self._characters, self.grid.place(line))
        cells = self._rows.get(line)
        if cells is None:
            cells = self._rows[line] = []
            if len(self._rows) > limits.ROWS.most + 1:
                limits.ROWS.enforce(len(self._rows), self.grid.place(line))
        if column < len(cells):
            cells[column] = text
            return
        self._cells += column + 1 - len(cells)
        if column >= limits.COLUMNS.most or self._cells > limits.CELLS.most:
            limits.COLUMNS.enforce(column + 1, self.grid.place(line))
            limits.CELLS.enforce(self._cells, self.grid.place(line))
        if column > len(cells):
            cells += [""] * (column - len(cells))
        cells.append(text)

    def put_styled(self, line: int, column: int, text: str, style: Style) -> None:
        if text:
            self.put(line, column, text)
            if style != PLAIN:
                self.grid.cell_styles[line, column] = style

    def put_text(self, line: int, column: int, runs: Sequence[StyledText], code: str, style: Style) -> None:
        """Text as the number format `code` shows it. What the format adds has the cell's own `style`."""
        if any(run.text for run in runs):
            first, *others = (StyledText(words, style) for words in words_round_text(code))
            self._count_runs(len(runs) * (len(others) - 1), line)
            shown = [first, *(run for words in others for run in (*runs, words))]
            self.put_runs(line, column, [run for run in shown if run.text])

    def _count_runs(self, count: int, line: int) -> None:
        # One shared text of many runs can fill every cell, and each use of it takes time.
        self._runs += count
        if self._runs > limits.WORKBOOK_ELEMENTS.most:
            limits.WORKBOOK_ELEMENTS.enforce(self._runs, self.grid.place(line))

    def put_runs(self, line: int, column: int, runs: Sequence[StyledText]) -> None:
        self._count_runs(len(runs) - 1, line)
        text, shared, parts = settle(runs)
        self.put_styled(line, column, text, shared)
        if parts:
            self.grid.runs[line, column] = parts
            if any(style.bold or style.italic for _, style in parts):
                self.grid.styled.add((line, column))

    def note_number(self, line: int, column: int, value: float, shown: str) -> None:
        """Keeps the number behind a cell, unless the cell shows just that."""
        if shown != (str(int(value)) if value.is_integer() else repr(value)):
            self.grid.numbers[line, column] = value

    def add_picture(self, line: int, column: int, data: bytes | None, suffix: str = "") -> None:
        """`data` is None for a picture that the workbook only links to."""
        self.grid.pictures.add(line)
        if data:
            self.grid.cell_pictures.append(CellPicture(line, column, data, _suffix(data) or suffix.lower()))

    def merge(self, merge: Merge) -> None:
        """A cell that is merged over several rows belongs to each card in them."""
        grid, (line, column, last_line, _) = self.grid, merge
        grid.merges.append(merge)
        if text := "".join(self._rows.get(line, [])[column : column + 1]):
            self._cells += max(last_line - line, 0)
            limits.CELLS.enforce(self._cells, grid.place(line))
            facts: list[dict[Any, Any]] = [grid.cell_styles, grid.runs, grid.numbers, grid.booleans]
            for below in range(line + 1, last_line + 1):
                if below in self._rows:
                    self.put(below, column, text)
                    for fact in facts:
                        fact.pop((below, column), None)
                        if (line, column) in fact:
                            fact[below, column] = fact[line, column]

    def finish(self) -> Grid:
        self.grid.rows = [Row(line, cells) for line, cells in sorted(self._rows.items())]
        self.grid.cell_pictures.sort(key=lambda picture: picture[:2])
        return self.grid


def belongs_to_next(offset: float, cell_size: float, picture_size: float) -> bool:
    """Whether a picture that starts `offset` into a row or column only overhangs it from the next one."""
    return cell_size - offset < min(cell_size, picture_size) / 2


def _suffix(data: bytes) -> str | None:
    """Some programs name every picture .png, whatever it holds."""
    starts = {b"\x89PNG": ".png", b"\xff\xd8\xff": ".jpg", b"GIF8": ".gif"}
    return next((suffix for start, suffix in starts.items() if data.startswith(start)), None)
