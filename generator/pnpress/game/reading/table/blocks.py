"""Cards that are each a block of rows, with a label and a value on each row."""

from pnpress.core import limits
from pnpress.core.names import column_key
from pnpress.game.reading.words.headers import claim_of
from pnpress.tabular.grid import Grid, Row

_FEWEST_BLOCKS = 3
_MOST_LABELS = 30


def are_blocks(rows: list[Row]) -> bool:
    """The first label is such as Name, and comes again at each card. No other comes twice in between."""
    claim = claim_of(rows[0].cells[0])
    if not (claim and claim.role == "name") or any(any(row.cells[2:]) for row in rows):
        return False
    blocks = [[column_key(row.cells[0]) for row in block] for block in _blocks(rows)]
    values = {"".join(block[0].cells[1:2]) for block in _blocks(rows)}
    labels = {label for block in blocks for label in block}
    are_alike = 1 < len(labels) <= min(_MOST_LABELS, len(rows) / 2) and "" not in labels
    return len(values) >= _FEWEST_BLOCKS and are_alike and all(len({*each}) == len(each) for each in blocks)


def as_rows(grid: Grid) -> list[Row]:
    """A header of all the labels, and then a row for each block. Values with one label become lines."""
    labels = {column_key(row.cells[0]): row.cells[0] for row in grid.rows}
    limits.COLUMNS.enforce(len(labels), grid.place())
    blocks = _blocks(grid.rows)
    limits.CELLS.enforce(len(labels) * len(blocks), grid.place())
    rows = [Row(grid.rows[0].line, [label.strip("[]:") for label in labels.values()])]
    for block in blocks:
        values: dict[str, list[str]] = {key: [] for key in labels}
        for row in block:
            values[column_key(row.cells[0])].append(", ".join(filter(None, row.cells[1:])))
        rows.append(Row(block[0].line, ["\n".join(filter(None, each)) for each in values.values()]))
    return rows


def _blocks(rows: list[Row]) -> list[list[Row]]:
    first, blocks = column_key(rows[0].cells[0]), list[list[Row]]()
    for row in rows:
        if column_key(row.cells[0]) == first:
            blocks.append([])
        blocks[-1].append(row)
    return blocks
