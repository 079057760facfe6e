"""Notices backs that hold sentences, as a flashcard's does, and so need more room than a title."""

from collections.abc import Collection
from dataclasses import replace

from pnpress.game.reading.card_rows import CardRows
from pnpress.game.reading.columns import ColumnPlan
from pnpress.game.reading.decisions import Record
from pnpress.game.reading.meaning.profile import Column

# The looks' medallions hold this many characters at about 9 pt.
_LONGEST_TITLE = 60


def with_long_backs(rows: CardRows, plan: ColumnPlan, kept: Collection[str], record: Record) -> ColumnPlan:
    if "back" not in plan.roles:
        return plan
    column = Column(rows, plan.roles["back"])
    translations = [Column(rows, key) for key, (own, _) in plan.translations.items() if own == column.key]
    if column.names_pictures or all(each.longest <= _LONGEST_TITLE for each in (column, *translations)):
        return plan
    record.add_markup("long-backs", f"`{column.header}` fills the back, in the looks", "it holds long text")
    return replace(plan, has_long_backs=True)
