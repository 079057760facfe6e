"""Decides which further columns of pictures print as icons, and where on the card."""

import re

from pnpress.game.reading.cells.dialects.icon_tags import ICON_SUFFIXES
from pnpress.game.reading.cells.picture_columns import UNCERTAIN_PICTURES, PictureColumns
from pnpress.game.reading.decisions import Decision, doubt_at
from pnpress.game.reading.meaning.choices import Choices
from pnpress.game.reading.meaning.profile import Column
from pnpress.game.reading.words.headers import claim_of, mentions
from pnpress.game.reading.words.splitting import vocabulary
from pnpress.game.reading.words.working import names_icons

AS_ICONS, BESIDE_ITS_STAT = "its pictures print as icons", "drawn beside its stat"
_FILLERS = vocabulary("i text txt value val num number amount name file path link")
_MOST_SIGNS = 7


def is_one_of_several_signs(column: Column, usable: list[Column]) -> bool:
    """`Test1, Test2, Test3`, with a few pictures between them, are a row of signs and none is the art."""
    stems = [each.words[:-1] for each in usable if "".join(each.words[-1:]).isdecimal()]
    are_few = len(column.values) <= _MOST_SIGNS
    return are_few and not mentions(column.header, "art") and stems.count(column.words[:-1]) > 1


def can_be_icons(column: Column, pictures: PictureColumns) -> bool:
    files = pictures.find(column.key, column.values).files.values() if column.names_pictures else ()
    return bool(files) and all(file.suffix.lower() in ICON_SUFFIXES for file in files)


def is_decoration(column: Column, choices: Choices) -> bool:
    """The same picture on every card says nothing, unless it is a stat's sign. Nor does the art again."""
    art = choices.columns.get(choices.roles.get("art", ""))
    if art and are_the_same_pictures(art, column):
        return True
    is_constant = len(column.values) == 1 and len(column.filled) >= choices.usual_fill
    stats = (other for other in choices.free() if not claim_of(other.header))
    return is_constant and not any(_is_about(column, other) for other in stats)


def are_the_same_pictures(one: Column, other: Column) -> bool:
    """Whether the files differ only in their folders or endings."""

    def stems(column: Column) -> list[str]:
        return [re.split(r"[/\\]", cell)[-1].partition(".")[0] for cell in column.cells]

    return stems(one) == stems(other)


def take_as_icons(column: Column, choices: Choices) -> None:
    """Many different pictures may be meant to be large, so they get a warning."""
    art = choices.columns.get(choices.roles.get("art", ""))
    is_settled = column.key in choices.kept or choices.is_chosen("art")
    if not art or is_settled or names_icons(column.header) or column.variety < 0.5:
        choices.icons[column.key] = None
        return
    choices.icons[column.key] = doubt_at(
        UNCERTAIN_PICTURES,
        choices.rows.place(column.key),
        f"the pictures in `{column.header}` print as small icons, since a card has one piece of art",
        agree=("--keep", column.header),
        other=("--column", f"art={column.header}"),
        to=f"print them in place of `{art.header}`",
        is_likely=mentions(art.header, "art") or len(art.values) >= len(column.values),
    )


def place_icons(choices: Choices, printed: list[str]) -> dict[str, str]:
    """Each column of icons, with the column that shows them: the stat that they are about, or their own."""
    placed = {}
    for key, doubt in choices.icons.items():
        column = choices.columns[key]
        # An edition replaces a translated cell whole, and would lose an icon in it.
        translated = {original for original, _ in choices.translations.values()}
        hosts = (choices.columns[each] for each in printed if each not in translated)
        placed[key] = next((host for host in hosts if _can_show(host, column)), column).key
        flag, saved = ("--keep", column.header), f"keep: [{column.header}]"
        choices.record.add(Decision("column", key, "stat", AS_ICONS, flag, saved, doubt))
        if placed[key] != key:
            choices.left_off[key] = BESIDE_ITS_STAT
    return placed


def _can_show(host: Column, icons: Column) -> bool:
    """A card that leaves a stat blank does not show it, so it would lose the icon too."""
    pairs = zip(host.cells, icons.cells, strict=True)
    return _is_about(icons, host) and all(stat or not icon for stat, icon in pairs)


def _is_about(icons: Column, other: Column) -> bool:
    """As `SkillIcon` is about `Skill` or `SkillText`."""

    def subject(column: Column) -> list[str]:
        words = (word for word in column.words if word not in _FILLERS)
        return [word for word in words if not (names_icons(word) or mentions(word, "art"))]

    return other is not icons and not other.names_pictures and subject(icons) == subject(other) != []
