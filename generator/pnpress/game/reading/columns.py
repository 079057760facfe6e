"""What each column is for, and how the older reading decides it: by the header, and the cells' length."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from pnpress.core.findings import Finding, Rule
from pnpress.core.names import slug
from pnpress.game.model import ROLES, Title
from pnpress.game.reading.card_rows import CardRows
from pnpress.game.reading.header import NUMBER
from pnpress.tabular.grid import DUPLICATE_COLUMN
from pnpress.tabular.roles import is_working_column, rank_of, role_of

UNCERTAIN_COUNT = Rule(
    "uncertain-count",
    "warning",
    "A column of small whole numbers may be the number of copies, or may be a figure to print on the card.",
)
_LONGEST_STAT = 24
_LONGEST_NAME = 50
_LINK = re.compile(r"(https?://|www\.|/api/)\S+")
_COUNT_LIKE = ("quantity", "copies", "count", "amount", "how many", "in deck", "number in deck", "#")


@dataclass(frozen=True, slots=True)
class ColumnPlan:
    roles: dict[str, str]
    stats: tuple[str, ...]
    extras: tuple[str, ...]
    left_off: dict[str, str]
    translations: dict[str, tuple[str, str]] = field(default_factory=dict)
    icons: dict[str, str] = field(default_factory=dict)
    """Columns of pictures that print as icons, each with the column that shows them, often itself."""
    more_text: tuple[str, ...] = ()
    """The extras that print without their headers."""
    sparse: tuple[str, ...] = ()
    """The stats that are not printed where they are 0."""
    unsaid: dict[str, str] = field(default_factory=dict)
    """Each stat or extra of a crowded deck, with the one value that is not printed."""
    titles: dict[str, Title] = field(default_factory=dict)
    labels: dict[str, str] = field(default_factory=dict)
    emoji_column: str | None = None
    has_long_backs: bool = False
    has_special_cards: bool = False

    @property
    def worded(self) -> list[str]:
        """The columns that print as paragraphs."""
        return [*self.extras, *(self.roles[role] for role in ("text", "flavour") if role in self.roles)]


def named_roles(
    rows: CardRows, chosen: Mapping[str, str], ignored: set[str], findings: list[Finding]
) -> dict[str, str]:
    """The roles that the designer chose, and those that the headers give away."""
    roles = dict(chosen)
    claims: dict[str, list[str]] = {}
    for column in rows.headers:
        if column not in ignored and column not in chosen.values() and (role := role_of(column)):
            claims.setdefault(role, []).append(column)
    for role, columns in claims.items():
        if role == "count" and role not in roles and len(columns) > 1:
            findings.append(two_counts(rows, columns))
        roles.setdefault(
            role, min(columns, key=lambda column: (not any(rows.cells[column]), rank_of(column)))
        )
    return roles


def two_counts(rows: CardRows, columns: list[str]) -> Finding:
    both = " and ".join(f"`{rows.headers[column]}`" for column in columns)
    hint = "say which, with `--column` or under `columns:` in game.yaml"
    fix = ("--column", f"count={rows.headers[columns[0]]}")
    return DUPLICATE_COLUMN.at(rows.place(columns[1]), f"{both} both give the count", hint, fix=fix)


def plan_columns(
    rows: CardRows, named: Mapping[str, str], ignored: set[str], kept: set[str], findings: list[Finding]
) -> ColumnPlan:
    roles = dict(named)
    stats, extras, left_off = [], [], {}
    for column, cells in rows.cells.items():
        if column in roles.values():
            continue
        reason = "ignored" if column in ignored else _reason_to_leave_off(column, rows, roles)
        if reason and column not in kept:
            left_off[column] = reason
        elif max(map(len, cells), default=0) <= _LONGEST_STAT and not any("\n" in cell for cell in cells):
            stats.append(column)
        else:
            extras.append(column)
    first = next(
        (column for column in rows.cells if column not in left_off and column != roles.get("id")), ""
    )
    if "name" not in roles and first in stats + extras and _are_names(rows.cells[first]):
        roles["name"] = first
    if "text" not in roles and (unused := [column for column in extras if column != roles.get("name")]):
        roles["text"] = unused[0]
    if "count" not in roles:
        findings += [
            _uncertain_count(column, rows)
            for column in stats
            if column not in kept and _like_a_count(column, rows)
        ]
    return ColumnPlan(
        {role: roles[role] for role in ROLES if role in roles},
        tuple(column for column in stats if column not in roles.values()),
        tuple(column for column in extras if column not in roles.values()),
        left_off,
    )


def _reason_to_leave_off(column: str, rows: CardRows, roles: Mapping[str, str]) -> str | None:
    filled = [cell for cell in rows.cells[column] if cell]
    measured = re.fullmatch(r"(.+)[ _-](length|len|chars)", column)
    if is_working_column(column) or (measured and measured[1] in roles.values()):
        return "a working column"
    if rows.indexes[column] in rows.grid.hidden_columns:
        return "hidden"
    if not filled:
        return "empty"
    if column in ("#", "row") and "name" in roles and _are_row_numbers(filled):
        return "row numbers"
    if all(_LINK.fullmatch(cell) for cell in filled):
        return "links"
    pairs = list(zip(rows.cells[column][:50], rows.cells.get(roles.get("name", ""), ()), strict=False))
    slugs = sum(bool(cell) and cell != name and cell.replace("_", "-") == slug(name) for cell, name in pairs)
    if column in ("slug", "uuid", "guid") or slugs > 0.8 * len(pairs) > 0:
        return "identifiers"
    return None


def _are_row_numbers(cells: Sequence[str]) -> bool:
    return len(cells) > 2 and set(cells) == {str(number + 1) for number in range(len(cells))}


def _are_names(cells: Sequence[str]) -> bool:
    fit = all(0 < len(cell) <= _LONGEST_NAME and not NUMBER.fullmatch(cell) for cell in cells)
    return fit and len(set(cells)) > 0.8 * len(cells)


def _like_a_count(column: str, rows: CardRows) -> bool:
    from difflib import get_close_matches

    close = any(match[0] == column[0] for match in get_close_matches(column, _COUNT_LIKE, cutoff=0.82))
    return close and all(cell.isdecimal() for cell in rows.cells[column] if cell)


def _uncertain_count(column: str, rows: CardRows) -> Finding:
    message = f"`{rows.headers[column]}` is shown as a stat, and each row is one card"
    hint = f'if it is the number of copies, use `--column "count={column}"`; if not, `--keep "{column}"`'
    return UNCERTAIN_COUNT.at(rows.place(column), message, hint)
