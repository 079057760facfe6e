"""A score pad's rows and columns, and the smallest page on which they are big enough to write in."""

import math
from dataclasses import asdict, dataclass

from pnpress.core import limits
from pnpress.core.findings import GameError
from pnpress.core.units import MM
from pnpress.documents.compose.content import Content
from pnpress.documents.formats import page_size
from pnpress.documents.rules import BAD_DOCUMENT
from pnpress.game.spec.documents import PadRowSpec, PadSpec
from pnpress.sheets.setup import SheetSetup

# In mm. score-pad.html lays the page out to these.
_LEAST_ROW, _MOST_ROW = 7.5, 16
_LEAST_COLUMN, _MOST_COLUMN = 10, 30
_WORDS_WIDTH, _NUMBERS_WIDTH = 30, 12
_ROUND_THE_TABLE = (6, 32)
"""Across and down: the margins, the title band, the footer's share, and the row of headings."""
_BLANKS_HEIGHT, _FOOTER_HEIGHT, _SOURCE_HEIGHT = 10, 5, 16
_TALLER_BAND = 9
_TICK = 5.6


@dataclass(slots=True)
class Pad:
    rows: list[PadRowSpec]
    headings: list[str]
    """Blank ones are for the players to write their names in."""
    blanks: list[str]
    has_source: bool
    row_height: float = _LEAST_ROW
    column_width: float = _LEAST_COLUMN

    @property
    def numbered(self) -> bool:
        return all(row.label.isdigit() or row.total for row in self.rows)

    def for_templates(self) -> dict[str, object]:
        rows = [row.model_dump() | {"boxes_in_line": self._in_line(row.boxes)} for row in self.rows]
        return asdict(self) | {"numbered": self.numbered, "rows": rows}

    def _in_line(self, boxes: int) -> int:
        """Tick boxes that wrap are shared evenly between their lines."""
        lines = math.ceil(boxes / max(1, (self.column_width - 2) // _TICK))
        return math.ceil(boxes / lines) if boxes else 0

    def smallest_page(self, setup: SheetSetup) -> tuple[float, float]:
        """In points. Rows that do not fit even a full page carry on over the next."""
        sizes = [
            page_size(name, wide, setup) for name in ("quarter", "half", "full") for wide in (False, True)
        ]
        wide_enough = [size for size in sizes if self._cell(size)[0] >= self._least_column] or sizes[-1:]
        tallest = max(wide_enough, key=lambda size: size[1])
        return next((size for size in wide_enough if self._cell(size)[1] >= _LEAST_ROW), tallest)

    def fit_to(self, size: tuple[float, float]) -> bool:
        """Shares the page out among the cells. False if the columns are too narrow to write in."""
        width, height = self._cell(size)
        lone = self.numbered or len(self.headings) < 3 or self._least_column > _LEAST_COLUMN
        self.column_width = round(width if lone else min(width, _MOST_COLUMN), 2)
        self.row_height = round(min(max(height, _LEAST_ROW), _MOST_ROW), 2)
        return width >= _LEAST_COLUMN

    @property
    def _least_column(self) -> float:
        """A row of tick boxes may wrap once."""
        return max(_LEAST_COLUMN, max(row.boxes for row in self.rows) * _TICK / 2 + 2)

    def _cell(self, size: tuple[float, float]) -> tuple[float, float]:
        width, height = (side / MM - taken for side, taken in zip(size, _ROUND_THE_TABLE, strict=True))
        width -= _NUMBERS_WIDTH if self.numbered else max(_WORDS_WIDTH, width / 4)
        height -= _TALLER_BAND * (size[0] >= 120 * MM)
        height -= _BLANKS_HEIGHT * -(-len(self.blanks) // 2) + _SOURCE_HEIGHT * self.has_source
        return width / len(self.headings), (height - _FOOTER_HEIGHT * (size[1] > 100 * MM)) / len(self.rows)


def read_pad(spec: PadSpec, content: Content, document: str) -> Pad:
    def number(key: str, expression: str) -> int:
        place = content.game.place("documents", document, "pad", key)
        found = content.whole_number(expression, place, what=key)
        limits.TEMPLATE_ELEMENTS.enforce(found, place)
        return found

    if isinstance(spec.rows, str):
        rounds = range(1, number("rows", spec.rows) + 1)
        rows = [PadRowSpec(label=str(n)) for n in rounds] + [
            PadRowSpec(label=content.label("Total"), total=True)
        ] * bool(rounds)
    else:
        rows = [PadRowSpec(label=row) if isinstance(row, str) else row for row in spec.rows]
    headings = [""] * number("columns", spec.columns) if isinstance(spec.columns, str) else spec.columns
    if not rows or not headings:
        place = content.game.place("documents", document, "pad")
        raise GameError(BAD_DOCUMENT.at(place, "a pad needs at least one row and one column"))
    return Pad(rows, headings, spec.blanks, bool(content.game.spec.documents[document].source))
