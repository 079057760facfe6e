"""Line breaks that were typed in mid-sentence, to fit another tool's cards or an editor's window."""

import re
from collections.abc import Collection, Sequence
from dataclasses import replace
from itertools import pairwise

from pnpress.game.reading.card_rows import CardRows
from pnpress.game.reading.decisions import Record
from pnpress.game.reading.words.headers import mentions

_IN_MID_SENTENCE = re.compile(r"[^\W\d_],?\n[a-zß-ÿа-я]")
_ENDS_A_SENTENCE = re.compile(r"""[.!?:…][)"'”’*_]*$""")
_STARTS_AN_ITEM = re.compile(r"[-*•+#>|]|\d+[.):] |[^\W\d_][\w ]{0,20}: |$")
_CHOICES = frozenset({"or", "oder", "ou", "o"})
_FEWEST_BREAKS = 5
_SHORTEST_WRAPPED = 20
_CELLS_SAMPLED = 300


def with_lines_joined(
    rows: CardRows, skipped: Collection[str], record: Record, *, is_chosen: bool
) -> CardRows:
    """Flavour is left alone, since it may be verse."""
    columns = [
        column
        for column, cells in rows.cells.items()
        if column not in skipped and not mentions(rows.headers[column], "flavour")
        if _is_wrapped(cells, 1 if is_chosen else _FEWEST_BREAKS)
    ]
    if not columns:
        return rows
    why = f"`{rows.headers[columns[0]]}` holds such breaks"
    record.add_markup("wrapped", "line breaks in mid-sentence as spaces", why)
    cells = {column: list(map(_joined, rows.cells[column])) for column in columns}
    marked = {
        column: {at: _joined(cell) if column in columns else cell for at, cell in styled.items()}
        for column, styled in rows.marked.items()
    }
    return replace(rows, cells=rows.cells | cells, marked=marked)


def _is_wrapped(cells: Sequence[str], fewest: int) -> bool:
    """A list in small letters has such breaks too, but it does not start and end as sentences do."""
    broken = [cell for cell in cells if "\n" in cell][:_CELLS_SAMPLED]
    sentences = [cell for cell in broken if not cell[0].islower() and _ENDS_A_SENTENCE.search(cell[-9:])]
    breaks = sum(len(_IN_MID_SENTENCE.findall(cell)) for cell in sentences)
    lines = sum(cell.count("\n") - 2 * cell.count("\n\n") for cell in broken)
    return breaks >= max(fewest, 0.4 * lines)


def _joined(cell: str) -> str:
    """Before a capital, a line that is much shorter than the rest was ended on purpose."""
    lines = cell.split("\n")
    shortest = max(_SHORTEST_WRAPPED, 0.6 * max(map(len, lines)))
    parts = lines[:1]
    for line, following in pairwise(lines):
        is_open = " " in line and not _ENDS_A_SENTENCE.search(line.rstrip()[-9:])
        is_a_choice = following.lower() in _CHOICES
        carries_on = following[:1].islower() or (
            len(line) >= shortest and not _STARTS_AN_ITEM.match(following)
        )
        runs_on = is_open and carries_on and not is_a_choice
        parts += [("" if line.endswith(("-", " ")) else " ") if runs_on else "\n", following]
    return "".join(parts)
