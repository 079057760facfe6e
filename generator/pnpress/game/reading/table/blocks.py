"""Cards that are each a block of rows, with a label and a value on each row."""

from collections import Counter

from pnpress.core import limits
from pnpress.core.names import column_key
from pnpress.game.reading.words.headers import claim_of
from pnpress.tabular.grid import Address, Grid, Row, Style

_FEWEST_BLOCKS = 3
_MOST_LABELS = 30
_MOST_TITLES = 8


def are_blocks(rows: list[Row]) -> bool:
    """The first label is such as Name, and comes again at each card. No other comes twice in between."""
    if any(any(row.cells[2:]) for row in rows[_MOST_TITLES:]) or (start := _first_name(rows)) is None:
        return False
    if any(any(row.cells[2:]) for row in rows[start:]):
        return False
    rows = rows[start:]
    blocks = _blocks(rows)
    keys = [[column_key(row.cells[0]) for row in block] for block in blocks]
    values = {"".join(block[0].cells[1:2]) for block in blocks}
    labels = set().union(*keys)
    are_alike = 1 < len(labels) <= min(_MOST_LABELS, len(rows) / 2) and "" not in labels
    # `Card, Text` and then `Card, Effect` are the headers of two tables.
    are_names = len(values) >= _FEWEST_BLOCKS and not all(map(claim_of, values))
    return are_names and are_alike and all(len({*each}) == len(each) for each in keys)


def as_rows(grid: Grid) -> list[Row]:
    """A header of all the labels, and then a row for each block. Values with one label become lines."""
    body, labels = _body_and_labels(grid)
    limits.COLUMNS.enforce(len(labels), grid.place())
    blocks = _blocks(body)
    limits.CELLS.enforce(len(labels) * len(blocks), grid.place())
    rows = [Row(body[0].line, [label.strip("[]:") for label in labels.values()])]
    for block in blocks:
        values: dict[str, list[str]] = {key: [] for key in labels}
        for row in block:
            values[column_key(row.cells[0])].append(", ".join(filter(None, row.cells[1:])))
        rows.append(Row(block[0].line, ["\n".join(filter(None, each)) for each in values.values()]))
    return rows


def struck_in_blocks(grid: Grid) -> dict[Address, Style]:
    """The struck-out values, at the addresses that `as_rows` gives them."""
    body, labels = _body_and_labels(grid)
    indexes = {key: index for index, key in enumerate(labels)}
    return {
        (block[0].line, indexes[column_key(row.cells[0])]): style
        for block in _blocks(body)
        for row in block
        if (style := grid.cell_styles.get((row.line, 1))) and style.struck
    }


def _body_and_labels(grid: Grid) -> tuple[list[Row], dict[str, str]]:
    body = grid.rows[_first_name(grid.rows) or 0 :]
    return body, {column_key(row.cells[0]): row.cells[0] for row in body}


def _first_name(rows: list[Row]) -> int | None:
    """Where the first block starts. Any rows above it are titles."""
    claims = ((at, claim_of(row.cells[0])) for at, row in enumerate(rows[:_MOST_TITLES]))
    starts = [at for at, claim in claims if claim and claim.role == "name"]
    uses = Counter(column_key(row.cells[0]) for row in rows) if starts else Counter()
    return next((at for at in starts if uses[column_key(rows[at].cells[0])] >= _FEWEST_BLOCKS), None)


def _blocks(rows: list[Row]) -> list[list[Row]]:
    first, blocks = column_key(rows[0].cells[0]), list[list[Row]]()
    for row in rows:
        if column_key(row.cells[0]) == first:
            blocks.append([])
        blocks[-1].append(row)
    return blocks
