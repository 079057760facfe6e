"""A folder's quantities.csv: how many of each picture to print, and which back it takes."""

import re
from pathlib import Path
from typing import NamedTuple

from pnpress.art.pictures import PICTURE_ENDINGS
from pnpress.core import limits
from pnpress.core.findings import Finding, GameError, Place, Rule, suggest
from pnpress.core.names import slug
from pnpress.impose.file_names import Named
from pnpress.tabular.grid import read_grids
from pnpress.tabular.roles import role_of

BAD_QUANTITIES = Rule(
    "bad-quantities",
    "error",
    "A row of quantities.csv names no picture, names one twice, or has no whole number of copies.",
)
_NUMBER = re.compile(r"[x×]?([0-9]{1,9})(?:\.0+)?[x×]?")
_FILE_HEADERS = ("file", "filename", "file-name", "front", "face", "path", "image", "picture")
_COUNT_HEADERS = ("amount", "number", "num", "n", "quantities")


class Listed(NamedTuple):
    copies: int
    back: Path | None


def read_quantities(file: Path, names: list[Named]) -> dict[Path, Listed]:
    rows = read_grids(file)[0].rows
    (picture, count, back), headed = _columns(file, rows[0].cells) if rows else ((0, 1, 2), False)
    if not rows[headed:]:
        raise GameError(
            BAD_QUANTITIES.at(file, "this lists no pictures", "add a row for each, or remove the file")
        )
    spellings = _spellings(file.parent, names)
    listed: dict[Path, Listed] = {}
    faults: list[Finding] = []
    for line, cells in rows[headed:]:
        name, amount, behind = (cells[at] if 0 <= at < len(cells) else "" for at in (picture, count, back))
        place = Place(file, line)
        try:
            path = _picture(name, spellings, place, "front")
            if path in listed:
                raise GameError(BAD_QUANTITIES.at(place, f"{path.name} is listed twice", "keep one row"))
            if not (number := _NUMBER.fullmatch(amount if count >= 0 else "1")):
                message = (
                    f"`{amount}` is not a number of copies" if amount else "the number of copies is blank"
                )
                raise GameError(
                    BAD_QUANTITIES.at(place, message, "write a whole number, or 0 to leave it out")
                )
            limits.COPIES.enforce(int(number[1]), place)
            listed[path] = Listed(
                int(number[1]), _picture(behind, spellings, place, "back") if behind else None
            )
        except GameError as error:
            faults += error.findings
    if faults:
        raise GameError(*faults)
    return listed


def _columns(file: Path, first: list[str]) -> tuple[tuple[int, int, int], bool]:
    """The columns of the picture, the count and the back, or -1; and whether the first row is a header."""
    keys, roles = [*map(slug, first)], [*map(role_of, first)]
    count = next((at for at, key in enumerate(keys) if roles[at] == "count" or key in _COUNT_HEADERS), -1)
    back = roles.index("back") if "back" in roles else -1
    numbers = [at for at, cell in enumerate(first) if _NUMBER.fullmatch(cell)]
    if max(count, back) >= 0 and not numbers:
        others = [at for at in range(len(first)) if at not in (count, back)]
        picture = next((at for at in others if keys[at] in _FILE_HEADERS), others[0] if others else -1)
        if count >= 0 or len(others) == 1:
            return (picture, count, back), True
    elif numbers[:2] in ([0], [1], [0, 1]) and len(first) > 1:
        return ((1, 0, 2) if numbers == [0] else (0, 1, 2)), False
    message = "cannot tell which column has the pictures, and which the quantities"
    raise GameError(BAD_QUANTITIES.at(Place(file, 1), message, "start the file with the line `file,count`"))


def _spellings(folder: Path, names: list[Named]) -> list[dict[str, list[Named]]]:
    """The ways to name a picture, from the most exact."""
    ways: list[dict[str, list[Named]]] = [{}, {}, {}, {}]
    for name in names:
        path = name.path
        forms = (
            path.relative_to(folder).as_posix().casefold(),
            path.name.casefold(),
            slug(path.stem),
            name.key,
        )
        for way, form in zip(ways, forms, strict=True):
            way.setdefault(form, []).append(name)
    return ways


def _picture(text: str, spellings: list[dict[str, list[Named]]], place: Place, side: str) -> Path:
    exact = text.replace("\\", "/").removeprefix("./").casefold()
    stem = exact.rpartition(".")[0] if exact.endswith(PICTURE_ENDINGS) else exact
    loose = "" if "/" in stem else slug(stem)
    for way, form in zip(spellings, (exact, exact, loose, loose), strict=True):
        matches = way.get(form, []) if form else []
        if len(matches := [name for name in matches if (name.side or "front") == side] or matches) == 1:
            return matches[0].path
        if matches:
            hint = "give its path from this folder, with its ending"
            raise GameError(BAD_QUANTITIES.at(place, f"`{text}` could be {len(matches)} pictures", hint))
    message = f"there is no picture `{text}`" if text else "this row names no picture"
    raise GameError(BAD_QUANTITIES.at(place, message, suggest(text, spellings[1])))
