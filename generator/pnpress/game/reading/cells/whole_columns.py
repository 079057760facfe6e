"""Habits that show only in a whole column: ticks, a type typed once, and what scripts save: 3.0 and null."""

import re
from collections.abc import Callable, Collection, Sequence
from dataclasses import replace

from pnpress.game.reading.card_rows import CardRows
from pnpress.game.reading.columns import ColumnPlan
from pnpress.game.reading.decisions import Record, some
from pnpress.game.stat_words import is_an_ability, known_stat

_TICKS = {"TRUE": "Yes", "True": "Yes", "true": "Yes", "FALSE": "", "False": "", "false": ""}
_NULLS = frozenset({"null", "NULL", "NaN", "nan", "undefined", "~"})
# A very small figure, such as 0.0000001, would lose its meaning.
_MANY_PLACES = re.compile(r"-?(?!0[.,]00)[0-9]{1,9}[.,][0-9]{7,20}")
JOINED_WORDS = re.compile(r"(?:[^\W\d_]{2,}(?:_[^\W\d_]+){0,4}(?:, |$))+")
_UNDERSCORE = re.compile("_")
_HUMP_OR_UNDERSCORE = re.compile(r"_|(?<=[a-z]{3})(?=[A-Z][a-z]{2})")
_DASHES = re.compile("[-–—－]{1,6}")
_NONES = frozenset({"none", "None", "NONE"})
_SHORTEST_SENTENCE = 12
_FEWEST_SPARSE = 4
_VARIABLE = re.compile(r"\bX\b")
_POINT_ZERO = re.compile(r"(-?[0-9]+\.0)?")


def read_checkboxes(rows: CardRows, columns: Collection[str], record: Record) -> CardRows:
    """A column of TRUE and FALSE prints `Yes` on the cards that have it, and nothing on the rest."""
    if not (ticked := [column for column in columns if is_mostly_ticks(rows.cells[column])]):
        return rows
    record.add_markup(
        "checkboxes", "TRUE as Yes and FALSE as nothing", f"`{rows.headers[ticked[0]]}` holds them"
    )
    changed = {column: [_TICKS.get(cell, cell) for cell in rows.cells[column]] for column in ticked}
    return replace(rows, cells=rows.cells | changed)


def read_ticks(rows: CardRows, plan: ColumnPlan, kept: Collection[str], record: Record) -> CardRows:
    """A stat that is only ever an `x`, or its own header, or blank, prints `Yes`. Checks read it as typed."""
    said = (rows.cells[key] for key in (*plan.worded, plan.roles.get("cost")) if key)
    stats = [key for key in plan.stats if key not in kept and _are_ticks(rows.cells[key], rows.headers[key])]
    if stats and any(_VARIABLE.search("\n".join(cells)) for cells in said):
        stats = [key for key in stats if "X" not in rows.cells[key]]
    # A mark on every card is a tick only among several others.
    ticked = [key for key in stats if "" in rows.cells[key]]
    if not (ticked := stats if len(ticked) > 1 else ticked):
        return rows
    record.add_markup("ticks", "a tick as Yes", f"`{rows.headers[ticked[0]]}` holds only ticks")
    marked = {column: {at: "Yes" for at, cell in enumerate(rows.cells[column]) if cell} for column in ticked}
    return replace(rows, marked=rows.marked | marked)


def _are_ticks(cells: Sequence[str], header: str) -> bool:
    """An Attack of X is one that varies."""
    values = {cell.casefold() for cell in set(cells)} - {""}
    return values == {header.casefold()} or (values == {"x"} and not known_stat(header))


def read_joined_words(
    rows: CardRows, columns: Collection[str], types: str | None, record: Record
) -> CardRows:
    """`light_blue` prints apart, and so does `LightBlue` among the `types`. Checks read it as typed."""
    marked = dict(rows.marked)
    joined = [column for column in columns if has_joined_words(rows.cells.get(column, ()))]
    joined += [types] if types and _has_humped_words(rows.cells[types]) else []
    for column in joined:
        joint = _HUMP_OR_UNDERSCORE if column == types else _UNDERSCORE
        spaced = {
            at: joint.sub(" ", cell) for at, cell in enumerate(rows.cells[column]) if joint.search(cell)
        }
        marked[column] = spaced | marked.get(column, {})
    if joined:
        record.add_markup(
            "joined", "joined words are printed apart", f"`{rows.headers[joined[0]]}` holds such words"
        )
    return replace(rows, marked=marked)


def has_joined_words(cells: Sequence[str]) -> bool:
    values = set(cells) - {""} if "_" in "".join(cells) else set()
    return bool(values) and all(len(cell) < 100 and JOINED_WORDS.fullmatch(cell) for cell in values)


def _has_humped_words(cells: Sequence[str]) -> bool:
    values = set(cells) - {""}
    return (
        all(map(str.isalpha, values)) and sum(bool(_HUMP_OR_UNDERSCORE.search(each)) for each in values) > 1
    )


def read_dashes(rows: CardRows, plan: ColumnPlan, record: Record) -> CardRows:
    """Among sentences, a dash means that a card has none. Among signs or in a stat, it is worth printing."""
    dashed = [column for column in plan.worded if _has_dashes_among_sentences(rows.cells[column])]
    if not dashed:
        return rows
    record.add_markup(
        "dashes", "a text that is only a dash as nothing", f"`{rows.headers[dashed[0]]}` holds them"
    )
    return _emptied_in_every_language(rows, plan, dashed, _DASHES.fullmatch)


def read_nones(rows: CardRows, plan: ColumnPlan, kept: Collection[str], record: Record) -> CardRows:
    """A few cards may say `Armour none`, but not so many. In a quiz, `None` is an answer."""
    texts = rows.cells.get(plan.roles.get("text", ""), ())
    if 2 * sum(text.endswith("?") for text in texts) > len(texts):
        return rows

    def is_padded(column: str, share: float) -> bool:
        cells = rows.cells[column]
        return column not in kept and sum(map(cells.count, _NONES)) > max(share * len(cells), 2)

    padded = [column for column in plan.worded if is_padded(column, 0.2)]
    padded += [column for column in plan.stats if is_padded(column, 0.5)]
    if not padded:
        return rows
    record.add_markup("nones", "`none` as nothing", f"`{rows.headers[padded[0]]}` holds them")
    return _emptied_in_every_language(rows, plan, padded, _NONES.__contains__)


def _emptied_in_every_language(
    rows: CardRows, plan: ColumnPlan, columns: list[str], is_blank: Callable[[str], object]
) -> CardRows:
    """Beside `none`, a translation's one word says the same, as `keiner` does."""
    translations = {
        key: [
            "" if is_blank(cell) or (is_blank(original) and " " not in cell) else cell
            for cell, original in zip(rows.cells[key], rows.cells[column], strict=True)
        ]
        for key, (column, _) in plan.translations.items()
        if column in columns
    }
    return _emptied(replace(rows, cells=rows.cells | translations), columns, is_blank)


def _emptied(rows: CardRows, columns: list[str], is_blank: Callable[[str], object]) -> CardRows:
    emptied = {key: ["" if is_blank(cell) else cell for cell in rows.cells[key]] for key in columns}
    return replace(rows, cells=rows.cells | emptied)


def read_zeros(rows: CardRows, plan: ColumnPlan, kept: Collection[str], record: Record) -> ColumnPlan:
    """With a column for each resource, a card that costs only wood should not list all the others.

    A stat such as Attack is worth printing when it is 0. Checks read every 0 as typed.
    """
    often = [key for key in plan.stats if rows.cells[key].count("0") > 0.4 * len(rows.lines)]
    sparse = [key for key in often if key not in kept and not is_an_ability(rows.headers[key])]
    if len(sparse) < _FEWEST_SPARSE:
        return plan
    what = f"0 as nothing in {some([rows.headers[key] for key in sparse], 2)}"
    record.add_markup("zeros", what, "most cards have few of them")
    return replace(plan, sparse=tuple(sparse))


def _has_dashes_among_sentences(cells: Sequence[str]) -> bool:
    values = set(cells) - {""}
    others = [cell for cell in values if not _DASHES.fullmatch(cell)]
    return len(others) < len(values) and 2 * sum(len(cell) > _SHORTEST_SENTENCE for cell in others) > len(
        others
    )


def read_dittos(rows: CardRows, plan: ColumnPlan, record: Record) -> CardRows:
    """A type that is typed once, left of the first name in its group, belongs to the whole group."""
    column, name = plan.roles.get("type"), plan.roles.get("name")
    if not column or not name or rows.indexes[column] > rows.indexes[name] or not rows.lines:
        return rows
    cells = rows.cells[column]
    filled = list(filter(None, cells))
    if not cells[0] or not 1 < len(filled) == len(set(filled)) < len(cells) / 2:
        return rows
    what, why = f"a blank `{rows.headers[column]}` as the one above", "each is typed once, over its group"
    record.add_markup("ditto", what, why)
    types = list(cells)
    for at in range(1, len(types)):
        types[at] = types[at] or types[at - 1]
    return replace(rows, cells=rows.cells | {column: types})


def is_mostly_ticks(cells: Sequence[str]) -> bool:
    return 2 * sum(map(_TICKS.__contains__, cells)) > len(cells) - cells.count("")


def read_decimals(rows: CardRows, columns: Collection[str], record: Record) -> CardRows:
    """Scripts save a column of whole numbers as 3.0. In a workbook, that is a format that someone chose."""
    cells = {column: rows.cells.get(column, ()) for column in columns if not rows.grid.sheet}
    padded = [
        column for column, values in cells.items() if any(values) and all(map(_POINT_ZERO.fullmatch, values))
    ]
    if not padded:
        return rows
    record.add_markup("decimals", "3.0 as 3", f"every figure in `{rows.headers[padded[0]]}` ends so")
    return replace(
        rows, cells=rows.cells | {column: [cell[:-2] for cell in cells[column]] for column in padded}
    )


def read_fractions(rows: CardRows, columns: Collection[str], record: Record) -> CardRows:
    """A calculation that is saved as text shows all its digits, as in 1.3333333. Two places are printed."""
    cells = {column: rows.cells.get(column, ()) for column in columns if not rows.grid.sheet}
    if not (long := [column for column in cells if any(map(_MANY_PLACES.fullmatch, set(cells[column])))]):
        return rows
    record.add_markup("fractions", "1.3333333 as 1.33", f"`{rows.headers[long[0]]}` holds such figures")
    return replace(rows, cells=rows.cells | {column: list(map(_rounded, cells[column])) for column in long})


def _rounded(cell: str) -> str:
    if not _MANY_PLACES.fullmatch(cell):
        return cell
    rounded = f"{float(cell.replace(',', '.')):.2f}".rstrip("0").rstrip(".")
    return rounded.replace(".", ",") if "," in cell else rounded


def read_nulls(rows: CardRows, columns: Collection[str], text: str | None, record: Record) -> CardRows:
    """Scripts write `null` for an empty cell. A single one may be meant, but not as a card's `text`."""
    holding = [column for column in columns if not _NULLS.isdisjoint(rows.cells[column])]
    if text not in holding and sum(cell in _NULLS for column in holding for cell in rows.cells[column]) < 2:
        return rows
    record.add_markup("nulls", "null and NaN as nothing", f"`{rows.headers[holding[0]]}` holds them")
    return _emptied(rows, holding, _NULLS.__contains__)
