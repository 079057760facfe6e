"""Art that no column lists, because its files are named after the cards: `Fox` has `images/fox.png`."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from pnpress.core.findings import Finding
from pnpress.core.plurals import singular_forms
from pnpress.game.reading.card_rows import CardRows
from pnpress.game.reading.cells.picture_columns import MISSING_PICTURE, UNCERTAIN_PICTURES, PictureColumns
from pnpress.game.reading.cells.picture_search import PRINTABLE, is_card_shaped
from pnpress.game.reading.columns import ColumnPlan
from pnpress.game.reading.decisions import Decision, Record, doubt_at, some
from pnpress.game.reading.words.headers import mentions
from pnpress.game.reading.words.splitting import CARD, words_of
from pnpress.game.reading.words.working import holds_art, holds_finished_cards

PICTURE_BY_NAME = "picture by name"
"""The column that such pictures are listed in."""
_HEADER = "Picture by name"
_USE, _REFUSE = ("--column", f"art={_HEADER}"), ("--column", "art=none")
_KEY = f"columns: {{art: {_HEADER}}}"
_NAMING_FILES = ("identifiers", "file names")
"""The reasons for which a column that may name the pictures is left off."""
_FEWEST_FOUND = 3
# Files called 1.png, 2.png and so on are common, so figures need many more matches than words.
_FEWEST_NUMBERED = 12
_SAMPLED = 40
_MOST_DIGITS = 4


class _Set(NamedTuple):
    """The files in one folder that are named after one column's cells."""

    column: str
    folder: Path
    files: dict[str, Path]
    is_finished: bool
    """Whether the folder's name, or the pictures' shape, says that they are whole cards and not art."""
    is_art: bool


def with_room_for_pictures(rows: CardRows, mentioned: Collection[str]) -> CardRows:
    """Adds the column, still blank, if it is among those that the designer's choices have `mentioned`."""
    if PICTURE_BY_NAME not in mentioned or PICTURE_BY_NAME in rows.cells or not rows.cells:
        return rows
    return rows.with_column(_HEADER, [""] * len(rows.lines), made_from=next(iter(rows.cells)))


def with_pictures_by_name(
    rows: CardRows,
    plan: ColumnPlan,
    pictures: PictureColumns,
    record: Record,
    *,
    may_guess: bool,
    fills_the_card: bool,
) -> tuple[CardRows, ColumnPlan]:
    is_chosen = plan.roles.get("art") == PICTURE_BY_NAME and not any(rows.cells[PICTURE_BY_NAME])
    if not is_chosen and (not may_guess or "art" in plan.roles or PICTURE_BY_NAME in rows.cells):
        return rows, plan

    def named_after(columns: Iterable[str]) -> list[_Set]:
        return [each for key in columns for each in _sets(key, rows.cells[key], pictures, is_chosen)]

    # `new` saves a column of codes as one to ignore.
    reasons = (*_NAMING_FILES, "ignored") if is_chosen else _NAMING_FILES
    sets = named_after(plan.roles[role] for role in ("name", "id") if role in plan.roles)
    sets = sets or named_after(column for column, why in plan.left_off.items() if why in reasons)
    if not sets:
        if is_chosen and rows.lines:
            message = "no picture is named after any of these cards"
            hint = "put the pictures back in the game's folder, or give the deck no art"
            record.findings.append(MISSING_PICTURE.at(rows.place(), message, hint, fix=_REFUSE))
        return rows, plan
    best, rival = _best_of(sets, rows, pictures)
    if best.is_finished and not (is_chosen or fills_the_card):
        what = f"the pictures in `{pictures.relative(best.folder)}` are not used"
        why = f'they seem to be finished cards; to use them, add --layout picture or --column "{_USE[1]}"'
        doubt = None if {"name", "text"} & plan.roles.keys() else _doubt_about_bare_cards(rows, what)
        record.add(Decision("pictures", "", what, why, _REFUSE, "columns: {art: none}", doubt))
        return rows, plan
    if not is_chosen:
        record.add(Decision("column", PICTURE_BY_NAME, "art", "files are named after the cards", _USE, _KEY))
    cells = [best.files[cell].name if cell in best.files else "" for cell in rows.cells[best.column]]
    if lacking := [name for name, cell in zip(rows.cells[best.column], cells, strict=True) if not cell]:
        what = f"there is no picture for {some(lacking, 3)}"
        record.add(Decision("pictures", "", what, "no file has that name", _USE, _KEY))
    pictures.settle(PICTURE_BY_NAME, {file.name: file for file in best.files.values()}, rival)
    rows = rows.with_column(_HEADER, cells, made_from=best.column)
    return rows, replace(plan, roles=plan.roles | {"art": PICTURE_BY_NAME})


def _doubt_about_bare_cards(rows: CardRows, unused: str) -> Finding:
    return doubt_at(
        UNCERTAIN_PICTURES,
        rows.place(),
        f"the cards have no names or text, and {unused}, as they seem to be finished cards",
        agree=_REFUSE,
        other=("--layout", "picture"),
        to="print each picture as the whole card",
    )


def with_refusal_offered(findings: Iterable[Finding], roles: Iterable[Mapping[str, str]]) -> list[Finding]:
    """Nobody asked for a picture that was found by name, so an error in one says how to do without."""
    is_guessed = any(each.get("art") == PICTURE_BY_NAME for each in roles)

    def is_in_a_picture(finding: Finding) -> bool:
        files = (place.file for place in finding.related if place.file)
        return finding.severity == "error" and any(file.suffix.lower() in PRINTABLE for file in files)

    return [replace(each, fix=_REFUSE) if is_guessed and is_in_a_picture(each) else each for each in findings]


def _best_of(sets: list[_Set], rows: CardRows, pictures: PictureColumns) -> tuple[_Set, Path | None]:
    """The set to print, and another folder that has as good a claim. Orcs look first in `art/orcs`."""
    deck = {
        form for word in words_of(rows.grid.sheet or rows.grid.file.stem) for form in singular_forms(word)
    }

    def merit(each: _Set) -> tuple[bool, bool, bool]:
        words = (word for step in pictures.steps_to(each.folder) for word in words_of(step))
        is_own = any(singular_forms(word) & deck - CARD for word in words)
        return not each.is_finished, is_own, each.is_art

    best = max(sets, key=lambda each: (merit(each), len(each.files)))
    rivals = (
        each.folder
        for each in sets
        if merit(each) == merit(best) and 2 * _differences(each, best) > len(best.files)
    )
    return best, next(rivals, None)


def _differences(one: _Set, other: _Set) -> int:
    """How many cards have a picture in both sets, but not the same one."""
    pairs = ((file, other.files[name]) for name, file in one.files.items() if name in other.files)
    return sum(first.stat().st_size != second.stat().st_size for first, second in pairs)


def _sets(column: str, cells: Sequence[str], pictures: PictureColumns, is_chosen: bool) -> list[_Set]:
    """Unless it was asked for, a folder must serve half of the cards; or a fifth, if it is called art."""
    names = [cell for cell in dict.fromkeys(cells) if cell and "/" not in cell]
    sample = names[:: len(names) // _SAMPLED + 1]
    if not is_chosen and not any(_called(name, pictures) for name in sample):
        return []
    by_folder: dict[Path, dict[str, Path]] = {}
    for name in names:
        for file in _called(name, pictures):
            if file.suffix.lower() != ".pdf" and not mentions(file.parent.name.removesuffix("s"), "back"):
                by_folder.setdefault(file.parent, {}).setdefault(name, file)
    fewest = _FEWEST_NUMBERED if all(map(str.isdecimal, names)) else _FEWEST_FOUND
    sets = []
    for folder, files in sorted(_with_parents(by_folder).items()):
        is_art = any(map(holds_art, steps := pictures.steps_to(folder)))
        if is_chosen or len(files) >= max(fewest, len(names) / (5 if is_art else 2)):
            is_like_cards = any(map(holds_finished_cards, steps)) or is_card_shaped(
                next(iter(files.values()))
            )
            sets.append(_Set(column, folder, files, is_like_cards and not is_art, is_art))
    return sets


def _called(name: str, pictures: PictureColumns) -> list[Path]:
    """Card 7 may be `7.png` or `007.png`, since a spreadsheet drops the zeros that sort files."""
    digits = name.lstrip("0") or "0"
    padded = (digits.zfill(width) for width in range(1, _MOST_DIGITS + 1)) if name.isdecimal() else ()
    return [file for each in dict.fromkeys([name, *padded]) for file in pictures.named(each)]


def _with_parents(by_folder: dict[Path, dict[str, Path]]) -> dict[Path, dict[str, Path]]:
    """`art/good` and `art/evil` are one set, if no card has a picture in both."""
    families: dict[Path, list[dict[str, Path]]] = {}
    for folder, files in by_folder.items():
        if holds_art(folder.parent.name) or mentions(folder.parent.name, "art"):
            families.setdefault(folder.parent, [by_folder.get(folder.parent, {})]).append(files)
    joined = {
        top: {name: file for files in parts for name, file in files.items()}
        for top, parts in families.items()
    }
    are_apart = {top for top, parts in families.items() if sum(map(len, parts)) == len(joined[top])}
    return by_folder | {
        top: joined[top] for top in are_apart if len(joined[top]) > max(map(len, families[top]))
    }
