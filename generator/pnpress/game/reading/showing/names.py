"""Names and words that are typed as a program needs them, such as `the_chef` and `quickShot`."""

import re
from collections.abc import Sequence
from dataclasses import replace

from pnpress.game.reading.card_rows import CardRows
from pnpress.game.reading.columns import ColumnPlan
from pnpress.game.reading.decisions import Record

_JOINED = re.compile(r"[^\W_]+(?:_[^\W_]+){0,9}")
_FEWEST_JOINED = 3
_WORD = re.compile(r"[^\W\d_][^\W_]*")
# Not the capital of McCoy or iPhone.
_HUMP = re.compile(r"(?<=[a-z]{2})(?<!Mac)(?=[A-Z][a-z])")
_ANY_HUMP = re.compile(r"(?<=\w[a-z])(?<!Mac)(?<!Mc)(?=[A-Z])")
_ROWS_SEARCHED = 500


def with_names_apart(rows: CardRows, plan: ColumnPlan, record: Record) -> CardRows:
    """`the_chef` prints as `The chef`. Ids and checks read it as typed."""
    column = plan.roles.get("name", "")
    cells = rows.cells.get(column, ())
    if "_" not in "".join(cells):
        return rows
    names = set(cells) - {""}
    if sum("_" in name for name in names) < _FEWEST_JOINED or not all(map(_JOINED.fullmatch, names)):
        return rows
    if _is_about_code(rows, plan):
        return rows
    record.add_markup(
        "joined-names", "joined names are printed apart", f"`{rows.headers[column]}` holds them"
    )
    spaced = {at: _apart(cell) for at, cell in enumerate(cells) if cell}
    return replace(rows, marked=rows.marked | {column: spaced | rows.marked.get(column, {})})


def _apart(name: str) -> str:
    """`iPhone` keeps its small letter."""
    first = name.partition("_")[0]
    return (first.capitalize() if first.islower() else first) + name[len(first) :].replace("_", " ")


def with_humps_apart(rows: CardRows, plan: ColumnPlan, record: Record) -> CardRows:
    """`quickShot` prints as `Quick shot`, and `FreePeoples` as `Free Peoples`. Checks read them as typed."""
    name, marked = plan.roles.get("name"), dict(rows.marked)
    columns = [key for key in (name, *plan.stats, *plan.worded) if key and _are_humped(rows.cells[key])]
    if not columns or _is_about_code(rows, plan):
        return rows
    for column in columns:
        styled = marked.get(column, {})
        # `joined-names` may have been at a cell already. One with styles is left as it is.
        typed = {at: styled.get(at, cell) for at, cell in enumerate(rows.cells[column]) if cell}
        spaced = {at: _WORD.sub(_at_its_humps, cell) for at, cell in typed.items() if "{" not in cell}
        marked[column] = styled | {
            at: _apart(cell) if column == name else cell for at, cell in spaced.items()
        }
    record.add_markup("humps", "words such as `quickShot` apart", f"`{rows.headers[columns[0]]}` holds them")
    return replace(rows, marked=marked)


def _are_humped(cells: Sequence[str]) -> bool:
    """YouTube and DiCaprio are names, so words that start with a capital count only if cards share them."""
    if not _HUMP.search(" ".join(cells[:_ROWS_SEARCHED])):
        return False
    uses = [word for cell in cells for word in cell.split(", ") if word]
    words = set(uses)
    humped = [word for word in words if _HUMP.search(word)]
    small = sum(word[0].islower() and word.isalnum() for word in humped)
    if small > max(0.3 * len(words), 1):
        return True
    are_kinds = len(humped) > max(0.3 * len(words), 1) and 3 * len(words) <= len(uses)
    return (small > 1 or are_kinds) and all(map(_WORD.fullmatch, words))


def _at_its_humps(word: re.Match[str]) -> str:
    """`healHP` is `heal HP`."""
    parts = _ANY_HUMP.split(word[0])
    return " ".join(part.lower() if word[0][0].islower() and part.istitle() else part for part in parts)


def _is_about_code(rows: CardRows, plan: ColumnPlan) -> bool:
    """On cards about programming, `str_len` is the name itself."""
    return any("()" in cell or "`" in cell for key in plan.worded for cell in rows.cells[key])
