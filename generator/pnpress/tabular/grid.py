"""The grid of text that every file format is read into, and `read_grids`, which picks the reader."""

from collections.abc import Callable
from dataclasses import dataclass, field
from importlib import import_module
from pathlib import Path
from typing import Any, NamedTuple

from pnpress.core.findings import Finding, GameError, Place, Rule

UNREADABLE_DECK = Rule(
    "unreadable-deck",
    "error",
    "A deck's file is damaged, or is not CSV, TSV, XLSX, XLS, ODS, JSON or YAML, or holds no list of cards.",
)
DUPLICATE_COLUMN = Rule(
    "duplicate-column",
    "error",
    "Two columns have the same name, or both give the count, so one would be lost.",
)
_READERS = {
    ".csv": "delimited",
    ".tsv": "delimited",
    ".tab": "delimited",
    ".txt": "delimited",
    ".xlsx": "workbook",
    ".xlsm": "workbook",
    ".xls": "workbook",
    ".ods": "workbook",
    ".json": "json_deck",
    ".jsonl": "json_deck",
    ".yaml": "yaml_deck",
    ".yml": "yaml_deck",
}


class Row(NamedTuple):
    line: int
    cells: list[str]


Address = tuple[int, int]
"""A cell's line (from 1) and column index (from 0)."""


class Style(NamedTuple):
    """How text looks in a workbook. `Style()` is plain."""

    bold: bool = False
    italic: bool = False
    underline: bool = False
    struck: bool = False
    superscript: bool = False
    subscript: bool = False
    colour: str | None = None
    """`#rrggbb`, or None for black and for the automatic colour."""


class StyledText(NamedTuple):
    text: str
    style: Style


class CellPicture(NamedTuple):
    """A picture placed in a cell, or floating over it."""

    line: int
    column: int
    data: bytes
    suffix: str
    """In lower case, with its dot. It may be a kind that cannot be printed, such as `.emf`."""


class Merge(NamedTuple):
    """A range of merged cells, both ends included."""

    line: int
    column: int
    last_line: int
    last_column: int


@dataclass(slots=True)
class Grid:
    """A sheet, a text table or a list of records: the rows that are not blank, each cell stripped."""

    file: Path
    rows: list[Row]
    sheet: str | None = None
    path: str | None = None
    """The dotted path to the records in a JSON or YAML file."""
    label: str | None = None
    """What to call a list of records whose last key does not tell it from the others."""
    hidden: bool = False
    delimiter: str | None = None
    headed: bool = False
    """Whether the first row is known to be the header."""
    formulas: set[Address] = field(default_factory=set)
    """The cells that hold a formula, including those that show nothing."""
    uncached: set[Address] = field(default_factory=set)
    """Formulas that were saved with no value."""
    numbers: dict[Address, float] = field(default_factory=dict)
    """The number behind each cell that shows it in another way: 1200 as `1,200`, or 0 as nothing."""
    booleans: dict[Address, bool] = field(default_factory=dict)
    """Checkboxes and other true-or-false cells."""
    merges: list[Merge] = field(default_factory=list)
    """The text of a merged range is repeated down its first column, in each row that is not blank."""
    hidden_lines: set[int] = field(default_factory=set)
    hidden_columns: set[int] = field(default_factory=set)
    cell_pictures: list[CellPicture] = field(default_factory=list)
    """In order of line and column. A line that holds only a picture is not in `rows`."""
    pictures: set[int] = field(default_factory=set)
    """The lines that have a picture, including one that is only linked and so is not in `cell_pictures`."""
    cell_styles: dict[Address, Style] = field(default_factory=dict)
    """The style that all of a cell's text shares, unless it is plain. A wholly struck cell keeps its text."""
    runs: dict[Address, tuple[StyledText, ...]] = field(default_factory=dict)
    """The text of each cell whose parts differ in style, with what each part adds to `cell_styles`.

    Where only part of a cell is struck out, that part is left out here and in `rows`.
    """
    styled: set[Address] = field(default_factory=set)
    """Cells that are partly bold or italic."""
    misquoted: dict[int, list[Row]] = field(default_factory=dict)
    """By first line, the CSV rows that a stray quotation mark spoils, read with the mark as text."""
    rejoined: dict[int, Row] = field(default_factory=dict)
    """By line, the CSV rows that are too long only because of commas in their sentences, made whole."""
    lists: dict[str, list[Any]] = field(default_factory=dict)
    """In JSON or YAML, the list behind each cell, by the cell's text. Empty if unlike lists share it."""
    beside: "list[Grid]" = field(default_factory=list)
    """Lists of bare texts that lie beside this list of records. Only lone files and new games read them."""
    by_name: "Grid | None" = None
    """Cards that a game reads only by their own `path`: by name beside a title, or in groups of groups."""
    unnested: "Grid | None" = None
    """Where JSON or YAML records hold other cards, or are bare names, a grid with a row for each card.

    Lone files and new games read it in place of this grid. Older games keep their row for each record.
    """
    whole_file: "Grid | None" = None
    """Where a JSON or YAML file is one table, saved by columns. Lone files and new games read only this."""
    findings: list[Finding] = field(default_factory=list)

    @property
    def size(self) -> int:
        return sum(len(row.cells) for row in self.rows)

    def last_line_of(self, row: Row) -> int:
        """In a text file, a cell with line breaks takes several lines."""
        return row.line + (sum(cell.count("\n") for cell in row.cells) if self.delimiter else 0)

    def place(self, line: int | None = None, column: str | None = None) -> Place:
        return Place(self.file, line, column, self.sheet)


def read_grids(
    file: Path,
    place: Place | None = None,
    *,
    path: str | None = None,
    encoding: str | None = None,
    separator: str | None = None,
    repeats: list[Finding] | None = None,
) -> list[Grid]:
    """Every sheet of a workbook; every list of records in JSON or YAML, or the one at `path`.

    `encoding` names the encoding of a text file that is not UTF-8. Workbooks declare their own.
    `separator` is the sign between the cells of a CSV file. Other files have none.
    Given `repeats`, a key that a record has twice is noted there, and is not an error. Its last value stands.
    """
    reader = _READERS.get(file.suffix.lower())
    if not reader:
        message = f"pnpress does not read `{file.suffix or file.name}` files"
        raise GameError(UNREADABLE_DECK.at(place or file, message, "save it as XLSX, ODS or CSV"))
    if path is not None and not reader.endswith("_deck"):
        message = f"`path` is for JSON and YAML, not for {file.name}"
        raise GameError(UNREADABLE_DECK.at(place, message, "a workbook takes `sheet`"))
    read: Callable[..., list[Grid]] = import_module(f"pnpress.tabular.{reader}").read
    if reader == "workbook":
        return read(file)
    if reader == "delimited":
        return read(file, encoding, separator)
    return read(file, encoding, path, repeats)


def is_deck_file(file: Path) -> bool:
    return file.suffix.lower() in _READERS


def column_letters(index: int) -> str:
    """0 is A and 26 is AA."""
    return (column_letters(index // 26 - 1) if index >= 26 else "") + chr(ord("A") + index % 26)
