"""Line breaks that were typed in mid-sentence, to fit another tool's cards or an editor's window."""

import re
from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise

from pnpress.game.reading.card_rows import CardRows
from pnpress.game.reading.columns import ColumnPlan
from pnpress.game.reading.decisions import Record

_IN_MID_SENTENCE = re.compile(r"[^\W\d_],?\n[a-zß-ÿа-я](?![.)] )")
# Verse breaks in mid-sentence too, but seldom after one of these.
_AFTER_A_SMALL_WORD = re.compile(
    r" (?:the|an?|of|to|and|in|for|that|with|is|your"
    r"|der|die|das|und|mit|eine?|de|la|le|les|et|una?|el|que|y)\n"
)
_ENDS_A_SENTENCE = re.compile(r"""[.!?:…][)"'”’*_]*$""")
_STARTS_AN_ITEM = re.compile(r"[-*•+#>|]|(?:\d+|[a-z])[.):] |[A-Z][\w ]{0,20}: |(?:or|oder|ou|o)?$")
_FEWEST_BREAKS = 5
_SHORTEST_WRAPPED = 20
_CELLS_SAMPLED = 300


def with_lines_joined(rows: CardRows, plan: ColumnPlan, record: Record, *, is_chosen: bool) -> CardRows:
    """Flavour is left alone, since it may be verse. A translation goes as its original does."""
    worded = filter(None, (plan.roles.get("text"), *plan.extras))
    breaks = {column: count for column in worded if (count := _wraps_in(rows.cells[column]))}
    if sum(breaks.values()) < (1 if is_chosen else _FEWEST_BREAKS):
        return rows
    why = f"`{rows.headers[next(iter(breaks))]}` holds such breaks"
    record.add_markup("wrapped", "line breaks in mid-sentence as spaces", why)
    columns = [*breaks, *(key for key, (original, _) in plan.translations.items() if original in breaks)]
    cells = {column: list(map(_joined, rows.cells[column])) for column in columns}
    marked = {
        column: {at: _joined(cell) if column in columns else cell for at, cell in styled.items()}
        for column, styled in rows.marked.items()
    }
    return replace(rows, cells=rows.cells | cells, marked=marked)


def _wraps_in(cells: Sequence[str]) -> int:
    """How many breaks are in mid-sentence, or 0 if the column's lines seem to be meant."""
    broken = [cell for cell in cells if "\n" in cell][:_CELLS_SAMPLED]
    # A list in small letters has such breaks too, but it does not start and end as sentences do.
    sentences = "\0".join(
        cell for cell in broken if not cell[0].islower() and _ENDS_A_SENTENCE.search(cell[-9:])
    )
    breaks = len(_IN_MID_SENTENCE.findall(sentences))
    lines = sum(cell.count("\n") - 2 * cell.count("\n\n") for cell in broken)
    is_prose = len(_AFTER_A_SMALL_WORD.findall(sentences)) >= 0.12 * breaks
    return breaks if is_prose and breaks >= 0.4 * lines else 0


def _joined(cell: str) -> str:
    """Before a capital or a figure, only a full line runs on, and only in a cell that is plainly wrapped."""
    if not (_IN_MID_SENTENCE.search(cell) or _AFTER_A_SMALL_WORD.search(cell)):
        return cell
    lines = cell.split("\n")
    shortest = max(_SHORTEST_WRAPPED, 0.6 * max(map(len, lines)))
    parts = lines[:1]
    for line, following in pairwise(lines):
        is_open = " " in line and not _ENDS_A_SENTENCE.search(line.rstrip()[-9:])
        carries_on = following[:1].islower() or len(line) >= shortest
        is_hyphened = line.endswith("-") and line[-2:-1].isalpha()
        gap = "" if is_hyphened or line.endswith(" ") else " "
        parts += [gap if is_open and carries_on and not _STARTS_AN_ITEM.match(following) else "\n", following]
    return "".join(parts)
