"""Makes a column of emoji the cards' pictures, in a deck that has no art."""

import re
from collections.abc import Collection
from dataclasses import replace

from pnpress.core.names import slug
from pnpress.game.reading.card_rows import CardRows
from pnpress.game.reading.columns import ColumnPlan
from pnpress.game.reading.decisions import Record
from pnpress.game.reading.meaning.profile import Column
from pnpress.game.reading.words.headers import mentions
from pnpress.game.reading.words.working import names_icons

# Older signs, such as a chess pawn, are emoji only if they are marked so or always have been.
_SIGN = (
    r"(?:[\U0001f300-\U0001f64f\U0001f680-\U0001f6ff\U0001f90c-\U0001f9ff\U0001fa70-\U0001faff⌛⏰⏳☔☕⚓⚡⚽⛔⛵⛺✅✨❌❓❗⭐]"
    r"[\ufe0f\U0001f3fb-\U0001f3ff]?|[\u231a-\u27bf]\ufe0f)"
)
_ONE_EMOJI = re.compile(rf"{_SIGN}(?:\u200d{_SIGN}){{0,3}}|[\U0001f1e6-\U0001f1ff]{{2}}")


def with_emoji_as_pictures(
    rows: CardRows, plan: ColumnPlan, kept: Collection[str], record: Record
) -> ColumnPlan:
    """A few emoji that repeat are more likely signs in the rules, such as elements, and stay a stat."""
    if "art" in plan.roles or "stand-in" in map(slug, rows.cells):
        return plan
    for column in (Column(rows, key) for key in plan.stats if key not in kept):
        is_so_headed = "emoji" in column.words or names_icons(column.header) or mentions(column.header, "art")
        if is_so_headed and column.variety > 0.5 and all(map(_ONE_EMOJI.fullmatch, column.values)):
            what = f"`{column.header}` as the card's picture, in the looks"
            record.add_markup("emoji", what, "each cell is one emoji")
            return replace(plan, emoji_column=column.key)
    return plan
