"""Gives each column its role: first by the designer's choices, then by strong evidence, then by guesses."""

from collections.abc import Collection, Mapping

from pnpress.game.model import ROLES
from pnpress.game.reading.card_rows import UNNAMED_COLUMN
from pnpress.game.reading.cells.picture_columns import PictureColumns
from pnpress.game.reading.columns import ColumnPlan
from pnpress.game.reading.decisions import Decision, doubt_at
from pnpress.game.reading.meaning import art, counts, ranks, wording
from pnpress.game.reading.meaning.choices import Choices
from pnpress.game.reading.meaning.icons import place_icons
from pnpress.game.reading.meaning.more_text import more_text_in
from pnpress.game.reading.meaning.profile import LONGEST_STAT, Column
from pnpress.game.reading.meaning.unprinted import bookkeeping, clutter
from pnpress.game.reading.meaning.unprinted.programs import leave_off_programs
from pnpress.game.reading.meaning.unprinted.suspects import doubts_about_printed_columns
from pnpress.game.reading.showing.crowding import NO_ROOM, stats_that_fit
from pnpress.game.reading.table.column_names import NO_NAME
from pnpress.game.reading.words.headers import mentions
from pnpress.game.reading.words.splitting import is_prose


def plan_by_evidence(
    choices: Choices,
    chosen: Mapping[str, str],
    ignored: Collection[str],
    strays: Mapping[str, str],
    pictures: PictureColumns,
    *,
    has_header: bool,
) -> ColumnPlan:
    """`chosen` are the designer's roles, and `strays` the columns that are no part of the table."""
    for role, key in chosen.items():
        choices.give(role, choices.columns[key], "chosen")
    for column in choices.free():
        reason = "ignored" if column.key in ignored else clutter.reason_in_header(column, choices)
        if reason and column.key not in choices.kept:
            choices.leave_off(column, reason)
    _leave_off_strays(choices, strays)
    if choices.is_lone:
        leave_off_programs(choices)
    wording.leave_off_translations(choices)
    art.choose_art(choices, pictures)
    counts.choose_count(choices, has_header=has_header)
    wording.give_named_roles(choices)
    clutter.leave_off_clutter(choices)
    if choices.is_lone:
        bookkeeping.leave_off_abbreviations(choices, has_header=has_header)
        wording.guess_type(choices)
        ranks.name_by_ranks(choices)
        ranks.take_suits_as_types(choices)
    wording.guess_name(choices)
    if choices.is_lone:
        wording.take_colours_as_types(choices)
    wording.guess_text(choices)
    if choices.is_lone and not has_header:
        wording.guess_unheaded_type(choices)
    if choices.is_lone:
        # A column may copy a name or a text that was only just guessed.
        clutter.leave_off_copies(choices)
        bookkeeping.leave_off_serial_numbers(choices, has_header=has_header)
    if doubt := clutter.doubt_about_notes(choices):
        choices.record.findings.append(doubt)
    if choices.is_lone:
        choices.record.findings += doubts_about_printed_columns(choices)
    return _plan(choices, has_header=has_header)


def _leave_off_strays(choices: Choices, strays: Mapping[str, str]) -> None:
    """A column with no header is kept only as a first column of names, under an empty corner."""
    rows = choices.rows
    for column in choices.guessable():
        if column.key not in strays:
            continue
        doubt = None
        if strays[column.key] == NO_NAME:
            if not _is_corner(column, choices) and _holds_the_text(column, choices):
                _give_text(column, choices)
                continue
            is_full = len(column.filled) > 0.8 * len(column.cells)
            is_corner = is_full and _is_corner(column, choices)
            may_count = choices.wants("count") and not any(
                mentions(each, "count") for each in rows.headers.values()
            )
            if (is_corner and not column.is_numeric) or (
                may_count and counts.is_corner_of_counts(column, choices)
            ):
                continue
            if column.formula_share < 0.5 and not (is_corner and column.variety == 1):
                line = rows.lines[list(column.cells).index(column.filled[0])]
                message = f"`{column.header}` has no header, so `{column.filled[0][:40]}` is left off"
                doubt = doubt_at(
                    UNNAMED_COLUMN,
                    rows.grid.place(line),
                    message,
                    agree=("--ignore", column.header),
                    other=("--keep", column.header),
                    to="print it",
                    is_likely=not is_full,
                )
        choices.leave_off(column, strays[column.key], doubt)


def _is_corner(column: Column, choices: Choices) -> bool:
    return column.key == next(iter(choices.columns))


def _holds_the_text(column: Column, choices: Choices) -> bool:
    """Most cards have a sentence here, and none is headed as text. Any other sentences come further on."""
    if not choices.wants("text") or len(column.filled) < max(0.5 * choices.usual_fill, 4):
        return False
    others = [each for each in choices.free() if each is not column]
    follows_the_name = list(choices.columns).index(column.key) == 1
    has_rival = any(
        mentions(each.header, "text") or (each.share(is_prose) > 0.5 and not follows_the_name)
        for each in others
    )
    is_worded = column.share(is_prose) > (0.3 if column.variety > 0.8 else 0.5)
    return is_worded and not has_rival


def _give_text(column: Column, choices: Choices) -> None:
    doubt = doubt_at(
        UNNAMED_COLUMN,
        choices.rows.place(column.key),
        f"`{column.header}` has no header, but holds sentences, so it is printed as the text",
        agree=("--column", f"text={column.header}"),
        other=("--ignore", column.header),
        to="leave it off",
    )
    choices.give("text", column, "it holds sentences", doubt)


def _is_a_stat(column: Column) -> bool:
    """`Top text` is text, however short it happens to be."""
    return column.is_short and not (
        mentions(column.header, "text") and column.share(lambda cell: " " in cell) > 0.5
    )


def _plan(choices: Choices, *, has_header: bool) -> ColumnPlan:
    more_text = more_text_in(choices, has_header=has_header)
    short = {
        each.key: each.cells for each in choices.free() if _is_a_stat(each) and each.key not in more_text
    }
    stats = stats_that_fit(short, choices.rows.headers)
    extras = [column.key for column in choices.free() if column.key not in stats]
    for column in choices.free():
        what = "stat" if column.key in stats else "extra"
        why = f"{'no' if column.is_short else 'a'} cell is over {LONGEST_STAT} characters or one line"
        if column.is_short and what == "extra":
            why = NO_ROOM if _is_a_stat(column) else "it holds sentences"
        why = "it carries on the text" if column.key in more_text else why
        flag, key = ("--keep", column.header), f"keep: [{column.header}]"
        choices.record.add(Decision("column", column.key, what, why, flag, key))
    icons = place_icons(choices, [*stats, *extras])
    return ColumnPlan(
        {role: choices.roles[role] for role in ROLES if role in choices.roles},
        tuple(key for key in choices.columns if key in stats or icons.get(key) == key),
        tuple(extras),
        {key: choices.left_off[key] for key in choices.columns if key in choices.left_off},
        choices.translations,
        icons,
        tuple(more_text),
    )
