"""One sheet of a workbook, gathered cell by cell into a grid."""

from pnpress.core import limits
from pnpress.tabular.grid import Grid, Row


class Sheet:
    def __init__(self, grid: Grid) -> None:
        self.grid = grid
        self._rows: dict[int, list[str]] = {}
        self._cells = self._characters = 0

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

    def merge_down(self, line: int, column: int, last_line: int) -> None:
        """A cell that is merged over several rows belongs to each card in them."""
        if text := "".join(self._rows.get(line, [])[column : column + 1]):
            self._cells += max(last_line - line, 0)
            limits.CELLS.enforce(self._cells, self.grid.place(line))
            for below in range(line + 1, last_line + 1):
                if below in self._rows:
                    self.put(below, column, text)

    def finish(self) -> Grid:
        self.grid.rows = [Row(line, cells) for line, cells in sorted(self._rows.items())]
        return self.grid
