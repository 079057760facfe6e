"""Numbers of copies that are typed beside the names, as in `Fox x3`, `Fox (×3)` or `3x Fox`."""

import re
from collections.abc import Collection, Mapping
from dataclasses import replace

from pnpress.core.names import column_key
from pnpress.game.reading.card_rows import CardRows
from pnpress.game.reading.columns import UNCERTAIN_COUNT
from pnpress.game.reading.decisions import doubt_at
from pnpress.game.reading.meaning.choices import Choices
from pnpress.game.reading.words.headers import claim_of, may_be_a_count

COUNT_IN_NAME = "count in name"
"""The column that such counts are moved to."""
_MARK = r"(?:[x×] ?([1-9][0-9]?)|([1-9][0-9]?) ?(?:[x×]|copies|cards))"
_COUNT = re.compile(rf" ?[(\[]{_MARK}[)\]]$|(?<=[^\d\s]) (?:- )?{_MARK}$|^([1-9][0-9]?) ?[x×] (?=\D)", re.I)
_ROWS_SAMPLED = 200


def with_counts_apart(rows: CardRows, chosen: Mapping[str, str], settled: Collection[str]) -> CardRows:
    """Moves them to a column of their own, unless the deck has counts or the designer keeps the names."""
    roles = {key: claim.role for key, header in rows.headers.items() if (claim := claim_of(header))}
    named = (key for key, role in roles.items() if role == "name")
    key = column_key(chosen.get("name", "")) or next(named, next(iter(rows.cells), ""))
    if key not in rows.cells or COUNT_IN_NAME in rows.cells or "count" in roles.values():
        return rows
    if column_key(chosen.get("count", "")) != COUNT_IN_NAME:
        has_counts = "count" in chosen or key in settled
        if has_counts or not _are_counted(rows, key) or any(map(may_be_a_count, rows.headers.values())):
            return rows
    found = [_COUNT.search(cell) for cell in rows.cells[key]]
    counts = [
        "".join(match.groups("")) if match else "1" * bool(cell)
        for match, cell in zip(found, rows.cells[key], strict=True)
    ]
    rows = replace(rows, cells=rows.cells | {key: [_bare(cell) for cell in rows.cells[key]]})
    return rows.with_column("Count in name", counts, made_from=key)


def _bare(name: str) -> str:
    return _COUNT.sub("", name, count=1).strip() or name


def _are_counted(rows: CardRows, key: str) -> bool:
    """`Gold x2` beside `Gold x3` is what each card gives, and one such name among many is just a name."""
    names = list(filter(None, rows.cells[key][:_ROWS_SAMPLED]))
    counted = [name for name in names if len(name) < 80 and _bare(name) != name]
    are_distinct = len(set(map(_bare, names))) == len(set(names))
    return len(counted) >= max(2, len(names) / 10) and are_distinct


def take_counts_in_names(choices: Choices) -> None:
    rows, column = choices.rows, choices.columns[COUNT_IN_NAME]
    key = next(key for key, index in rows.indexes.items() if index == rows.indexes[COUNT_IN_NAME])
    doubt = doubt_at(
        UNCERTAIN_COUNT,
        rows.place(key),
        f"marks such as x3 in `{rows.headers[key]}` are taken as the number of copies, and are not printed",
        agree=("--column", f"count={column.header}"),
        other=("--keep", rows.headers[key]),
        to="print the names as typed, and make one card of each row",
    )
    choices.give("count", column, "the names hold counts", doubt)
