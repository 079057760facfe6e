"""Notices the special cards among numbered ones, such as a Skip, which have a word or nothing for a rank."""

from collections.abc import Collection
from dataclasses import replace

from pnpress.core.names import slug
from pnpress.game.reading.card_rows import CardRows
from pnpress.game.reading.columns import ColumnPlan
from pnpress.game.reading.decisions import Record
from pnpress.game.stat_words import LONGEST_RANK, RANK_HEADERS, are_mostly_ranks, is_a_rank


def with_special_cards(rows: CardRows, plan: ColumnPlan, kept: Collection[str], record: Record) -> ColumnPlan:
    if {"name", "text"} <= plan.roles.keys() and "rank" not in plan.stats:
        return plan
    # The looks give no deck like these a rank.
    if (
        any(any(rows.cells[plan.roles[role]]) for role in ("art", "cost") if role in plan.roles)
        or len(plan.stats) > 3
    ):
        return plan
    headed = [key for key in plan.stats if slug(key) in RANK_HEADERS]
    for column in filter(None, (*headed, plan.roles.get("name"))):
        cells = rows.cells[column]
        has_specials = are_mostly_ranks(cells, len(cells)) and not all(map(is_a_rank, cells))
        if has_specials and max(map(len, cells)) <= LONGEST_RANK:
            what = "a card with no figure shows its name, with initials in the corners"
            record.add_markup("specials", what, f"most of `{rows.headers[column]}` is ranks")
            return replace(plan, has_special_cards=True)
    return plan
