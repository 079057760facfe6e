"""Finds the column of art, by the files that its cells name."""

from pnpress.core.findings import Finding
from pnpress.game.reading.cells.picture_columns import UNCERTAIN_PICTURES, PictureColumns
from pnpress.game.reading.cells.picture_search import PICTURE_SUFFIXES
from pnpress.game.reading.decisions import doubt_at
from pnpress.game.reading.meaning.choices import Choices
from pnpress.game.reading.meaning.profile import LINK, Column
from pnpress.game.reading.words.headers import claim_of, mentions
from pnpress.game.reading.words.working import is_for_drawing, names_icons


def _names_files(column: Column) -> bool:
    return column.share(lambda cell: cell.lower().rstrip('"').endswith(PICTURE_SUFFIXES)) >= 0.5


def _is_named_art(column: Column) -> bool:
    return (claim := claim_of(column.header)) is not None and claim.role == "art"


def _is_a_frame(column: Column) -> bool:
    return is_for_drawing(column.header.lstrip("@"))


def _may_name_pictures(column: Column) -> bool:
    if _names_files(column) or mentions(column.header, "art") or names_icons(column.header):
        return True
    return column.share(lambda cell: "/" in cell and " " not in cell and cell[-1].isalpha()) > 0.8


def choose_art(choices: Choices, pictures: PictureColumns) -> None:
    """Of several columns of pictures, the art is the one with most different files; a frame has few."""
    for column in choices.guessable():
        if choices.wants("back") and mentions(column.header, "back") and _names_files(column):
            choices.give("back", column, "its header, and its cells name pictures")
    candidates = [column for column in choices.guessable() if _may_name_pictures(column)]
    found = {column: len(pictures.find(column.key, column.values).files) for column in candidates}
    usable = [column for column in candidates if _is_usable(column, found[column])]
    if usable and choices.wants("art"):
        best = max(usable, key=lambda each: (not _is_a_frame(each), _is_named_art(each), found[each]))
        choices.give("art", best, "its cells name pictures that exist")
    for column in candidates:
        if column.key not in choices.roles.values():
            _leave_off_unused(choices, column, column in usable, pictures)


def _is_usable(column: Column, found: int) -> bool:
    """Bare words must nearly all be pictures' names, as a word may match a file by chance."""
    return found > 0 if _is_named_art(column) or _names_files(column) else found >= 0.8 * len(column.values)


def _leave_off_unused(choices: Choices, column: Column, is_usable: bool, pictures: PictureColumns) -> None:
    """Words or symbols under a header such as `Icon` are left for later steps."""
    is_wanted = not _is_a_frame(column) and "art" not in choices.refused
    is_missed = is_wanted and choices.wants("art")
    doubt: Finding | None = None
    if _names_files(column) and is_usable:
        art = choices.columns.get(choices.roles.get("art", ""))
        if is_wanted and art and len(column.values) > 1 and not choices.is_chosen("art"):
            message = f"the pictures in `{column.header}` are not printed, since a card has one piece of art"
            doubt = doubt_at(
                UNCERTAIN_PICTURES,
                choices.rows.place(column.key),
                message,
                agree=("--ignore", column.header),
                other=("--column", f"art={column.header}"),
                to=f"print them in place of `{art.header}`",
                is_likely=_is_named_art(art) or len(art.values) > len(column.values),
            )
        choices.leave_off(column, "more pictures", doubt)
    elif _names_files(column) or (_is_named_art(column) and column.share(LINK.fullmatch) > 0.5):
        doubt = (
            pictures.missing(choices.rows, column.key, set(column.values), ("--ignore", column.header))
            if is_missed
            else None
        )
        choices.leave_off(column, "pictures that are not here", doubt)
    elif _is_named_art(column) and column.share(lambda cell: any(map(str.isalpha, cell))) > 0.5:
        # In German, `Art` is a card's kind.
        if column.key == "art" and column.variety < 0.5 and column.is_short and choices.wants("type"):
            if not any(mentions(each.header, "type") for each in choices.columns.values()):
                choices.give("type", column, "its few words are kinds of card")
            return
        if is_missed and column.share(lambda cell: " " not in cell) > 0.5:
            doubt = pictures.missing(
                choices.rows, column.key, set(column.values), ("--ignore", column.header)
            )
        choices.leave_off(column, "it names no picture that is here", doubt)
