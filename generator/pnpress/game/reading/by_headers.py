"""The older reading of one deck, by its headers alone: for a game.yaml without `conventions: 2`."""

from collections.abc import Callable, Mapping
from typing import NamedTuple

from pnpress.core.findings import Finding, GameError, Place, Rule, suggest
from pnpress.core.names import column_key
from pnpress.game.model import ROLES
from pnpress.game.overrides import Overrides
from pnpress.game.reading.card_rows import CardRows, card_rows
from pnpress.game.reading.cell_checks import broken_cells, read_counts, with_true_counts
from pnpress.game.reading.columns import ColumnPlan, named_roles, plan_columns
from pnpress.game.reading.decisions import Record
from pnpress.game.reading.doubts import doubts_about_cells, doubts_about_rows
from pnpress.game.spec.decks import DeckSpec
from pnpress.tabular.grid import Grid

UNKNOWN_COLUMN = Rule(
    "unknown-column", "error", "game.yaml or an option names a column, role or sheet that the deck lacks."
)
NEEDS_CONVENTIONS = Rule(
    "needs-conventions",
    "error",
    "A key or an option works only if game.yaml says `conventions: 2`.",
)


class DeckReading(NamedTuple):
    """What either reading makes of a grid. `spec` has the command line's choices in it."""

    spec: DeckSpec
    rows: CardRows
    plan: ColumnPlan
    record: Record
    counts: list[int]


def read_by_headers(
    grid: Grid, spec: DeckSpec, overrides: Overrides, place: Callable[..., Place]
) -> DeckReading:
    _refuse_newer_keys(overrides.for_sheet(spec, grid.sheet), overrides, place)
    named, ignored = named_columns(spec, overrides)
    found = list(grid.findings)
    rows = card_rows(grid, named, ignored, found)
    spec = overrides.applied_to(spec, rows.headers)
    roles = named_roles(rows, chosen_roles(spec.columns, rows, place, found), ignored, found)
    plan = plan_columns(rows, roles, ignored, {column_key(column) for column in spec.keep}, found)
    found += broken_cells(rows, ignored - set(plan.roles.values()))
    found += doubts_about_rows(rows, plan)
    found += doubts_about_cells(rows, plan, types_declared=bool(spec.types))
    rows = with_true_counts(rows, roles.get("count"))
    return DeckReading(spec, rows, plan, Record(found), read_counts(rows, roles.get("count"), found, ()))


def _refuse_newer_keys(spec: DeckSpec, overrides: Overrides, place: Callable[..., Place]) -> None:
    newer = {
        "header": spec.header,
        "rename": spec.rename or overrides.rename,
        "list": spec.list_,
        "markup": spec.markup,
        "pictures": spec.pictures,
        "skip-rows": spec.skip_rows,
        "keep-rows": spec.keep_rows,
    }
    if key := next((key for key, value in newer.items() if value), None):
        hint = "add `conventions: 2` at the top of game.yaml; `pnpress diff` then shows what that changes"
        raise GameError(NEEDS_CONVENTIONS.at(place(key), f"`{key}` needs the newer reading", hint))


def named_columns(spec: DeckSpec, overrides: Overrides) -> tuple[set[str], set[str]]:
    """The columns that the designer has given a role, and those that are to be ignored."""
    named = {column_key(column) for column in (*spec.columns.values(), *overrides.columns.values())}
    return named, {column_key(column) for column in (*spec.ignore, *overrides.ignore)}


def no_column(column: str, rows: CardRows, place: Place) -> Finding:
    message = f"{rows.grid.sheet or rows.grid.file.name} has no column `{column}`"
    return UNKNOWN_COLUMN.at(place, message, suggest(column, rows.headers), related=(rows.place(),))


def chosen_roles(
    columns: Mapping[str, str], rows: CardRows, place: Callable[..., Place], findings: list[Finding]
) -> dict[str, str]:
    chosen = {}
    for role, column in columns.items():
        if role not in ROLES:
            message = f"`{role}` is not a role"
            findings.append(UNKNOWN_COLUMN.at(place("columns", role), message, suggest(role, ROLES)))
        elif column_key(column) not in rows.headers:
            findings.append(no_column(column, rows, place("columns", role)))
        else:
            chosen[role] = column_key(column)
    return chosen
