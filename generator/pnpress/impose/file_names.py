"""What a picture's file name says: whose front or back it is, and how many copies."""

import re
from pathlib import Path
from typing import Literal, NamedTuple

from pnpress.core.names import slug

Side = Literal["front", "back"]
SIDE_FOLDERS: dict[str, Side] = {
    **dict.fromkeys(("front", "fronts", "face", "faces"), "front"),
    **dict.fromkeys(("back", "backs", "double-sided"), "back"),
}
_BRACKETS = re.compile(r"\[(face|front|back|all)(?:,\s*([0-9]{1,9}))?\]", re.IGNORECASE)
_COPIES = re.compile(
    r"^([0-9]{1,9})[x×][ _-]+|[ _-]+[x×]([0-9]{1,9})$|[ _-]*[(\[](?:[x×]([0-9]{1,9})|([0-9]{1,9})[x×])[)\]]$",
    re.IGNORECASE,
)
_SIDE = re.compile(r"(?:(.*)-|(card|deck)?)(front|face|back)(?:-?side)?|(front|face|back)-?([0-9]+)")
_JOINED_SIDE = re.compile(r"(?<=[a-z0-9])(Front|Face|Back)$")
_SIDE_FIRST = re.compile(r"(front|back)-(.+)")
_ANY_CARD = ("", "card", "cards", "deck", "common", "default", "shared")


class Named(NamedTuple):
    """What one picture's file name says about its card.

    `key` is what a front and its back share. It is blank for the back of every card.
    """

    path: Path
    key: str
    side: Side | None
    copies: int | None
    certain: bool = False
    """Whether the side comes from a folder or brackets, rather than a word that might be part of a title."""


def read_name(path: Path, folder_side: Side | None = None) -> Named:
    stem, copies, side = path.stem, None, folder_side
    if brackets := _BRACKETS.search(stem):
        side, copies = _side(brackets[1].lower()), int(brackets[2]) if brackets[2] else None
        stem = _BRACKETS.sub("", stem)
    if counted := _COPIES.search(stem):
        copies, stem = int(next(filter(None, counted.groups()))), _COPIES.sub("", stem, 1)
    stem = _JOINED_SIDE.sub(r"-\1", stem)
    key, certain = slug(stem) or stem, side is not None
    if (word := _SIDE.fullmatch(key)) and side in (None, said := _side(word[3] or word[4])):
        key, side = word[1] or word[5] or "", said
    elif (word := _SIDE_FIRST.fullmatch(key)) and side == _side(word[1]):
        key = word[2]
    return Named(path, "" if side == "back" and key in _ANY_CARD else key, side, copies, certain)


def read_names(files: list[tuple[Path, Side | None]]) -> list[Named]:
    """`front_x` with `back_x`, and `1a` with `1b`, count as sides only where they come in pairs."""
    names = [read_name(*file) for file in files]
    plain = {name.key for name in names if name.side is None}
    lettered = bool(plain) and all(
        re.fullmatch(r".*[0-9]-?[ab]", key) and {key[:-1] + "a", key[:-1] + "b"} <= plain for key in plain
    )

    def borne_out(name: Named) -> Named:
        if name.side is None and lettered:
            return name._replace(key=name.key[:-1], side="front" if name.key[-1] == "a" else "back")
        word = None if name.side else _SIDE_FIRST.fullmatch(name.key)
        if word and f"back-{word[2]}" in plain and f"front-{word[2]}" in plain:
            return name._replace(key=word[2], side=_side(word[1]))
        return name

    return [*map(borne_out, names)]


def _side(word: str) -> Side:
    return "back" if word == "back" else "front"
