"""Rows that may not be cards: unfinished, struck out, hidden, switched off, or a heading among the cards."""

import re
from collections.abc import Callable, Collection, Iterator, Sequence
from typing import NamedTuple

from pnpress.core.findings import Rule
from pnpress.core.plurals import counted
from pnpress.game.reading.card_rows import HIDDEN_ROWS, CardRows
from pnpress.game.reading.columns import ColumnPlan
from pnpress.game.reading.decisions import Decision, Record
from pnpress.game.reading.doubts import STRAY_ROW
from pnpress.game.reading.words.splitting import words_of
from pnpress.tabular.grid import Grid

STRUCK_ROW = Rule(
    "struck-row",
    "warning",
    "A row is struck out, or is marked as not in use, or a cell is struck out whole. It may not be meant to "
    "be printed.",
)
_COMMENTED = re.compile(r"(//|#) ?[^\W\d]")
_NOTHING = frozenset({"", "0", "-", "{}", "FALSE", "false"})
_NO = frozenset({"false", "no", "n", "0"})
_YES = frozenset({"true", "yes", "y", "1", "x"})
_SWITCHES_ON = {"print", "include", "included", "enabled", "active", "use", "inuse", "indeck", "export"}
_SWITCHES_OFF = {"disabled", "skip", "exclude", "excluded", "removed", "deleted", "deprecated", "cut"}
_FULL_ROW = 3


class _Kind(NamedTuple):
    """A kind of odd row. One without a rule is so plainly no card that it needs no warning."""

    name: str
    description: str
    is_skipped: bool
    rule: Rule | None
    find: Callable[[CardRows, ColumnPlan], Iterator[int]]


def without_odd_rows(
    rows: CardRows, plan: ColumnPlan, skip: Collection[str], keep: Collection[str], record: Record
) -> CardRows:
    """`skip` and `keep` are the kinds of row that the designer has settled."""
    seen: set[int] = set()
    dropped: set[int] = set()
    for kind in _KINDS:
        found = [index for index in kind.find(rows, plan) if index not in seen]
        if not found or (len(found) == len(rows.lines) and kind.name not in skip):
            continue
        is_chosen = kind.name in skip or kind.name in keep
        is_skipped = kind.name in skip or (kind.is_skipped and kind.name not in keep)
        seen.update(found)
        dropped.update(found if is_skipped else ())
        record.add(_decision(kind, rows, plan, found, is_skipped, is_chosen))
    return rows.only([index for index in range(len(rows.lines)) if index not in dropped]) if dropped else rows


def _decision(
    kind: _Kind, rows: CardRows, plan: ColumnPlan, found: list[int], is_skipped: bool, is_chosen: bool
) -> Decision:
    lines = [rows.lines[index] for index in found]
    verb, other = ("skip", "keep") if is_skipped else ("keep", "skip")
    fate = "left out" if is_skipped else "printed"
    what = f"{counted(len(lines), 'row')} {kind.description} {'is' if len(lines) == 1 else 'are'} {fate}"
    doubt = None
    if kind.rule and not is_chosen:
        main = [rows.cells[column] for column in plan.roles.values() if column != plan.roles.get("id")]
        cell = next((cells[found[0]] for cells in (*main, *rows.cells.values()) if cells[found[0]]), "")
        doubt = kind.rule.at(
            rows.grid.place(lines[0]),
            f"{what}{'' if len(lines) == 1 else ', starting here'}: `{cell[:40]}`",
            f"if that is right, say so with `--{verb}-rows {kind.name}`",
            related=tuple(rows.grid.place(line) for line in lines[1:100]),
            fix=(f"--{other}-rows", kind.name),
        )
    why = "chosen" if is_chosen else f"from row {lines[0]}"
    flag, key = (f"--{verb}-rows", kind.name), f"{verb}-rows: [{kind.name}]"
    return Decision("rows", kind.name, what, why, flag, key, doubt)


def _shown(rows: CardRows, plan: ColumnPlan) -> list[str]:
    unseen = {*plan.left_off, plan.roles.get("id"), plan.roles.get("count")}
    return [column for column in rows.cells if column not in unseen]


def _role_cells(rows: CardRows, plan: ColumnPlan, role: str) -> Sequence[str]:
    return rows.cells[plan.roles[role]] if role in plan.roles else [""] * len(rows.lines)


def _fullness(rows: CardRows, plan: ColumnPlan) -> list[int]:
    """How many printed cells each row fills."""
    columns = [rows.cells[column] for column in _shown(rows, plan)]
    return [len(row) - row.count("") for row in zip(*columns, strict=True)] or [0] * len(rows.lines)


def _bare_rows(rows: CardRows, plan: ColumnPlan) -> Iterator[tuple[int, int]]:
    """Rows with no name, text or picture, and little else; each with how many of its cells were typed."""
    names, shown = _role_cells(rows, plan, "name"), _shown(rows, plan)
    content = [plan.roles.get(role) for role in ("name", "text", "flavour", "art")] + list(plan.extras)
    contents = [rows.cells[column] for column in content if column]
    if any(map(all, contents)):
        return
    counts, fullness = _role_cells(rows, plan, "count"), _fullness(rows, plan)
    named = sorted(full for full, name in zip(fullness, names, strict=True) if name)
    usual = named[len(named) // 2] if named else 0
    for index, line in enumerate(rows.lines):
        if any(cells[index] for cells in contents):
            continue
        cells = {column: rows.cells[column][index] for column in shown}
        typed = [cell for key, cell in cells.items() if cell and not _is_automatic(rows, line, key, cell)]
        if counts[index] not in _NOTHING and not _is_automatic(rows, line, plan.roles["count"], "1"):
            # A typed count asks for cards, unless it was filled down beside nothing.
            if not typed and counts[index] == "1" and named:
                yield index, 1
        elif not typed or (named and _NOTHING.issuperset(typed)):
            yield index, 0
        elif 2 * len(typed) <= usual:
            yield index, len(typed)


def _filled_down(rows: CardRows, plan: ColumnPlan) -> Iterator[int]:
    return (index for index, typed in _bare_rows(rows, plan) if not typed)


def _unfinished(rows: CardRows, plan: ColumnPlan) -> Iterator[int]:
    return (index for index, _ in _bare_rows(rows, plan))


def _is_automatic(rows: CardRows, line: int, column: str, cell: str) -> bool:
    """An unticked box, or a formula in a row of which nothing was typed."""
    return cell == "FALSE" or (
        (line, rows.indexes[column]) in rows.grid.formulas and not any(map(str.isalpha, cell.lstrip("#")))
    )


def _is_struck(grid: Grid, line: int, index: int) -> bool:
    style = grid.cell_styles.get((line, index))
    return bool(style and style.struck)


def _struck(rows: CardRows, plan: ColumnPlan) -> Iterator[int]:
    main = plan.roles.get("name") or plan.roles.get("text") or next(iter(rows.cells), "")
    if rows.grid.cell_styles and main:
        yield from (
            at for at, line in enumerate(rows.lines) if _is_struck(rows.grid, line, rows.indexes[main])
        )


def _hidden(rows: CardRows, plan: ColumnPlan) -> Iterator[int]:
    return (index for index, line in enumerate(rows.lines) if line in rows.grid.hidden_lines)


def _switched_off(rows: CardRows, plan: ColumnPlan) -> Iterator[int]:
    found: set[int] = set()
    for column, header in rows.headers.items():
        word = "".join(words_of(header)).removeprefix("is")
        if word not in _SWITCHES_ON | _SWITCHES_OFF or column in plan.roles.values():
            continue
        cells = [cell.lower() for cell in rows.cells[column]]
        if set(cells) <= _YES | _NO | {""}:
            off = _YES if word in _SWITCHES_OFF else _NO if _NO & set(cells) else {""}
            found.update(index for index, cell in enumerate(cells) if cell in off)
    return iter(sorted(found))


def _commented(rows: CardRows, plan: ColumnPlan) -> Iterator[int]:
    first = next(iter(rows.cells.values()), ())
    found = [index for index, cell in enumerate(first) if cell[:1] in "#/" and _COMMENTED.match(cell)]
    return iter(found if 2 * len(found) < len(first) and not rows.grid.path else [])


def _lone(rows: CardRows, plan: ColumnPlan) -> Iterator[int]:
    """One cell and no count, among full rows: a heading, a footnote, or a name that is still an idea."""
    if rows.grid.file.suffix.lower() in (".json", ".jsonl", ".yaml", ".yml"):
        return
    fullness = _fullness(rows, plan)
    counts, ids = (_role_cells(rows, plan, role) for role in ("count", "id"))
    rest = [full + bool(count) for full, count in zip(fullness, counts, strict=True)]
    if 2 * sum(full >= _FULL_ROW for full in rest) > len(rest):
        yield from (at for at, full in enumerate(fullness) if full == 1 and not counts[at] and not ids[at])


def _unnamed(rows: CardRows, plan: ColumnPlan) -> Iterator[int]:
    names, counts, ids = (_role_cells(rows, plan, role) for role in ("name", "count", "id"))
    if 0 < 2 * names.count("") < len(names):
        yield from (at for at, name in enumerate(names) if not (name or counts[at] or ids[at]))


def _uncounted(rows: CardRows, plan: ColumnPlan) -> Iterator[int]:
    counts = _role_cells(rows, plan, "count")
    return _unnamed(rows, plan) if 4 * counts.count("") < len(counts) else iter(())


_KINDS = (
    _Kind("unfinished", "with nothing typed to print", True, None, _filled_down),
    _Kind("unfinished", "with no name, text or picture", True, STRAY_ROW, _unfinished),
    _Kind("commented", "starting with # or //", True, STRAY_ROW, _commented),
    _Kind("lone", "holding a single cell", True, STRAY_ROW, _lone),
    _Kind("struck", "struck out", False, STRUCK_ROW, _struck),
    _Kind("off", "marked as not in use", False, STRUCK_ROW, _switched_off),
    _Kind("hidden", "hidden in the sheet", False, HIDDEN_ROWS, _hidden),
    _Kind("unnamed", "with neither name nor count", True, STRAY_ROW, _uncounted),
    _Kind("unnamed", "with no name", False, STRAY_ROW, _unnamed),
)
