"""Pairs a column of titles, such as `Ability name`, with the column of text that each one heads."""

import re
from dataclasses import replace

from pnpress.game.model import Title
from pnpress.game.reading.card_rows import CardRows
from pnpress.game.reading.columns import ColumnPlan
from pnpress.game.reading.decisions import Record
from pnpress.game.reading.meaning.profile import Column
from pnpress.game.reading.words.headers import claim_of
from pnpress.game.reading.words.splitting import CARD, LINKING, is_prose

_LONGEST_TITLE = 40
_NOT_A_TITLE = re.compile(r".* .*\.|\W+|[-+]?\d.*", re.DOTALL)


def with_titles(rows: CardRows, plan: ColumnPlan, kept: set[str], record: Record) -> ColumnPlan:
    """A title is an extra, however short, so that a layout which lists the extras has it by its text."""
    free = {*plan.stats, *plan.extras} - {*kept, *plan.icons}
    printed = [Column(rows, key) for key in rows.cells if key in free]
    texts = printed + [Column(rows, plan.roles[role]) for role in ("text",) if role in plan.roles]
    texts = [each for each in texts if each.share(is_prose) > 0.5]
    titles: dict[str, Title] = {}
    for column in filter(_holds_titles, printed):
        headed = [text for text in texts if text.key not in titles and _heads(column, text)]
        if len(headed) == 1:
            others = [each for each in printed if each not in (column, *headed)]
            has_a_plain_one = any(not each.kind for each in titles.values())
            kind = _kind(_subject(column, "name"), others, may_be_blank=not has_a_plain_one)
            titles[headed[0].key] = Title(column.key, kind)
    if not titles:
        return plan
    text, title = next(iter(titles.items()))
    what = f"`{rows.headers[title.column]}` as the title of `{rows.headers[text]}`"
    record.add_markup("titles", what, "their headers are of one thing")
    paired = {*titles, *(each.column for each in titles.values())} - {*plan.roles.values()}
    return replace(
        plan,
        stats=tuple(key for key in plan.stats if key not in paired),
        extras=tuple(key for key in rows.cells if key in paired or key in plan.extras),
        titles=titles,
    )


def _holds_titles(column: Column) -> bool:
    share = column.share(lambda cell: len(cell) <= _LONGEST_TITLE and not _NOT_A_TITLE.fullmatch(cell))
    return share > 0.7 and column.longest > 3 and len(column.values) > 1


def _heads(title: Column, text: Column) -> bool:
    """`Ultimate name` heads `Ultimate` or `Ultimate text`, and `Ultimate` heads `Ultimate text`."""
    subject, own = _subject(title, "name"), _words(text)
    if not subject or title.key == text.key or "(" in title.header + text.header:
        return False
    is_of_it = subject == own != _words(title)
    is_of_it |= any(own[:at] + own[at + 1 :] == subject for at, word in enumerate(own) if _is(word, "text"))
    if not is_of_it:
        return False
    together = sum(bool(one and other) for one, other in zip(title.cells, text.cells, strict=True))
    return together > 0.6 * max(len(title.filled), len(text.filled))


def _words(column: Column) -> tuple[str, ...]:
    return tuple(word for word in column.words if word not in CARD | LINKING)


def _subject(column: Column, role: str) -> tuple[str, ...]:
    return tuple(word for word in _words(column) if not _is(word, role))


def _is(word: str, role: str) -> bool:
    return (claim := claim_of(word)) is not None and claim.role == role


def _kind(subject: tuple[str, ...], others: list[Column], *, may_be_blank: bool) -> str:
    """A player needs to know that it is Passive, but that it is an Ability only beside `Ability cost`."""
    is_general = len(subject) == 1 and _is(subject[0], "text")
    if is_general and may_be_blank and not any(subject[0] in each.words for each in others):
        return ""
    return re.sub(r"^(\w) (?=\d)", r"\1", " ".join(subject)).capitalize()
