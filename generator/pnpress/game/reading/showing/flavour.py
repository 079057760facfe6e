"""Flavour that is too long for one card, as a character's whole story is."""

from dataclasses import replace

from pnpress.game.reading.card_rows import CardRows
from pnpress.game.reading.columns import ColumnPlan
from pnpress.game.reading.decisions import Record
from pnpress.game.reading.words.headers import names_a_description

# About what a poker card holds in the smallest italics, beside a picture and stats.
_MOST_CHARACTERS = 800


def with_flavour_running_on(
    rows: CardRows, plan: ColumnPlan, record: Record, *, is_chosen: bool
) -> tuple[CardRows, ColumnPlan]:
    """Only the text can run on to another card, so such flavour becomes its last paragraph."""
    column = plan.roles.get("flavour")
    if not column or not (is_chosen or max(map(len, rows.cells[column]), default=0) > _MOST_CHARACTERS):
        return rows, plan
    what = f"`{rows.headers[column]}` as the end of the text"
    record.add_markup("long-flavour", what, "it is too long for one card")
    translations = [key for key, (original, _) in plan.translations.items() if original == column]
    # A long `Description` was only guessed to be flavour.
    slanted = () if names_a_description(rows.headers[column]) else (column, *translations)
    italic = {key: _in_italics(rows, key) for key in slanted}
    roles = {role: key for role, key in plan.roles.items() if role != "flavour"}
    plan = replace(plan, roles=roles, extras=(*plan.extras, column), more_text=(*plan.more_text, column))
    return replace(rows, marked=rows.marked | italic), plan


def _in_italics(rows: CardRows, column: str) -> dict[int, str]:
    styled = rows.marked.get(column, {})
    cells = enumerate(rows.cells[column])
    return {at: f"{{style:italic}}{styled.get(at, cell)}{{/style}}" for at, cell in cells if cell}
