"""What every reader makes, and the choice of reader."""

from collections.abc import Callable
from dataclasses import dataclass, field
from importlib import import_module
from pathlib import Path
from typing import NamedTuple

from pnpress.core.findings import Finding, GameError, Place, Rule

UNREADABLE_DECK = Rule(
    "unreadable-deck",
    "error",
    "A deck's file is damaged, or is not CSV, TSV, XLSX, ODS, JSON or YAML, or holds no list of cards.",
)
DUPLICATE_COLUMN = Rule(
    "duplicate-column", "error", "Two columns have one name, or both give the count; one would be lost."
)
_READERS = {
    ".csv": "delimited",
    ".tsv": "delimited",
    ".tab": "delimited",
    ".txt": "delimited",
    ".xlsx": "workbook",
    ".xlsm": "workbook",
    ".ods": "workbook",
    ".json": "json_deck",
    ".jsonl": "json_deck",
    ".yaml": "yaml_deck",
    ".yml": "yaml_deck",
}


class Row(NamedTuple):
    line: int
    cells: list[str]


@dataclass(slots=True)
class Grid:
    """A sheet, a text table or a list of records: the rows that are not blank, each cell stripped."""

    file: Path
    rows: list[Row]
    sheet: str | None = None
    path: str | None = None
    """The dotted path to the records in a JSON or YAML file."""
    hidden: bool = False
    delimiter: str | None = None
    headed: bool = False
    """Whether the first row is known to be the header."""
    uncached: set[tuple[int, int]] = field(default_factory=set)
    """Formulas that were saved with no value, by line and column index."""
    hidden_lines: set[int] = field(default_factory=set)
    hidden_columns: set[int] = field(default_factory=set)
    pictures: set[int] = field(default_factory=set)
    """The lines that a picture is placed on."""
    styled: set[tuple[int, int]] = field(default_factory=set)
    """Cells that are partly bold or italic, by line and column index."""
    findings: list[Finding] = field(default_factory=list)

    @property
    def size(self) -> int:
        return sum(len(row.cells) for row in self.rows)

    def place(self, line: int | None = None, column: str | None = None) -> Place:
        return Place(self.file, line, column, self.sheet)


def read_grids(file: Path, place: Place | None = None, *, path: str | None = None) -> list[Grid]:
    """Every sheet of a workbook; every list of records in JSON or YAML, or the one at `path`."""
    reader = _READERS.get(file.suffix.lower())
    if not reader:
        message = f"pnpress does not read `{file.suffix or file.name}` files"
        raise GameError(UNREADABLE_DECK.at(place or file, message, "save it as XLSX, ODS or CSV"))
    if path is not None and not reader.endswith("_deck"):
        message = f"`path` is for JSON and YAML, not for {file.name}"
        raise GameError(UNREADABLE_DECK.at(place, message, "a workbook takes `sheet`"))
    read: Callable[..., list[Grid]] = import_module(f"pnpress.tabular.{reader}").read
    return read(file) if path is None else read(file, path)


def is_deck_file(file: Path) -> bool:
    return file.suffix.lower() in _READERS


def column_letters(index: int) -> str:
    """0 is A and 26 is AA."""
    return (column_letters(index // 26 - 1) if index >= 26 else "") + chr(ord("A") + index % 26)
