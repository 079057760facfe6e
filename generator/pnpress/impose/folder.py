"""The cards in a folder of pictures: each front with its back and its number of copies."""

import re
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from pnpress.art.pictures import PICTURE_ENDINGS
from pnpress.core import limits
from pnpress.core.findings import Finding, GameError
from pnpress.core.folder import MISSING_FILE, OUTSIDE_FOLDER
from pnpress.core.names import slug
from pnpress.core.plurals import counted
from pnpress.core.progress import Progress
from pnpress.impose.faces import FaceMaker
from pnpress.impose.file_names import SIDE_FOLDERS, Named, Side, read_names
from pnpress.impose.options import (
    GUESSED_CARDS,
    LEFT_OFF_SHEETS,
    UNSURE_CARDS,
    Found,
    FoundCard,
    ImposeOptions,
)
from pnpress.impose.pictures import Pictures
from pnpress.impose.quantities import Listed, read_quantities
from pnpress.kit.ledger import LEDGER

QUANTITIES = "quantities.csv"
_FAULTS_SHOWN = 5
_SORTING = re.compile(r"0+|99+|aa+|zz+")
_OTHER_BACK = re.compile(r"back-?[0-9]+")
_UNREAD = (".pdf", ".psd", ".xcf", ".heic", ".bmp", ".ai", ".eps")


class _Card(NamedTuple):
    front: Path
    back: Path | None
    copies: int


class _Deck(NamedTuple):
    """A folder's pictures, with those in its `fronts` and `backs`."""

    folder: Path
    names: list[Named]


def read_folder(folder: Path, options: ImposeOptions, progress: Progress) -> Found:
    found = Found()
    tables: list[Path] = []
    decks = _decks(folder, tables, found)
    names = [name for deck in decks for name in deck.names]
    listed: dict[Path, Listed] = {}
    for table in tables:
        listed |= read_quantities(table, [name for name in names if name.path.is_relative_to(table.parent)])
    cards = [card for card in _paired(decks, listed, options, found) if card.copies]
    if not cards:
        message = "there are no cards to print here" if names else "there are no pictures here"
        raise GameError(UNSURE_CARDS.at(folder, message, "a card is a PNG, JPEG, WebP, TIFF or SVG file"))
    limits.PIECES.enforce(sum(card.copies for card in cards), folder)
    pictures, faults = Pictures(options, FaceMaker(options.setup.bleed), found), list[Finding]()
    for done, (front, back, copies) in enumerate(cards):
        progress("Reading pictures", done, len(cards))
        try:
            face = pictures.front(front)
            found.cards.append(FoundCard(face, pictures.back(back, face) if back else None, copies))
        except GameError as error:
            faults += error.findings
            if len({fault.message for fault in faults}) >= _FAULTS_SHOWN:
                break
    if faults:
        raise GameError(*faults)
    found.inputs += tables
    sizes = Counter(str(pictures.trims[card.front]) for card in cards)
    found.said += [
        f"Found {counted(count, 'front')} of {size}{'' if 'bleed' in size else ', without bleed'}."
        for size, count in sizes.items()
    ]
    found.said.append(_describe_backs(cards, folder))
    if tables or any(card.copies > 1 for card in cards):
        source = QUANTITIES if tables else "the files' names"
        found.said.append(f"The quantities in {source} make {counted(sum(c.copies for c in cards), 'card')}.")
    return found


def _decks(root: Path, tables: list[Path], found: Found) -> list[_Deck]:
    """Parents come before the folders inside them."""
    files: dict[Path, list[tuple[Path, Side | None]]] = {}
    for number, path in enumerate(_files(root), 1):
        limits.IMPOSED_FILES.enforce(number, root)
        ending = path.suffix.lower()
        if ending in _UNREAD:
            if not (path.parent / LEDGER).exists():
                hint = "impose a PDF by itself; save any other as a PNG"
                found.findings.append(LEFT_OFF_SHEETS.at(path, "this kind of file is left out", hint))
        elif ending in PICTURE_ENDINGS or path.name.casefold() == QUANTITIES:
            if not path.resolve().is_relative_to(root.resolve()):
                raise GameError(
                    OUTSIDE_FOLDER.at(path, "this links to a file outside the folder", "copy it in")
                )
            if ending == ".csv":
                tables.append(path)
            elif not (path.stem.rstrip("-0123456789") == "cards-cut" and (path.parent / LEDGER).exists()):
                side = SIDE_FOLDERS.get(slug(path.parent.name)) if path.parent != root else None
                files.setdefault(path.parent.parent if side else path.parent, []).append((path, side))
    return [_Deck(folder, read_names(files[folder])) for folder in sorted(files)]


def _files(folder: Path, depth: int = 0) -> Iterator[Path]:
    """In the order that a person would sort them: 2 before 10."""
    limits.NESTING.enforce(depth, folder)
    try:
        paths = sorted(folder.iterdir(), key=lambda path: (_natural(path.stem), path.name))
    except OSError as error:
        raise GameError(MISSING_FILE.at(folder, f"cannot read this folder: {error.strerror}")) from None
    for path in (path for path in paths if not path.name.startswith((".", "__MACOSX"))):
        if not path.is_dir():
            yield path
        elif path.is_symlink():
            raise GameError(
                OUTSIDE_FOLDER.at(path, "this is a link to another folder", "copy that folder in")
            )
        else:
            yield from _files(path, depth + 1)


def _natural(name: str) -> str:
    return re.sub(r"[0-9]+", lambda digits: digits[0].zfill(12), name.casefold())


def _paired(
    decks: list[_Deck], listed: dict[Path, Listed], options: ImposeOptions, found: Found
) -> list[_Card]:
    cards: list[_Card] = []
    faults: list[Finding] = []
    shared: dict[Path, Path] = {}
    given = options.back.resolve() if options.back else None
    spoken_for = {row.back for row in listed.values() if row.back}
    for folder, names in decks:
        fronts = [
            name
            for name in names
            if name.path in listed or not (name.side == "back" or name.path in spoken_for)
            if name.path.resolve() != given
        ]
        taken = {name.path for name in fronts}
        spare = [name for name in names if name.side == "back" and name.path not in taken]
        backs = _by_key(spare, faults)
        if (key := _shared_key(folder, fronts, spare)) is not None:
            shared[folder] = backs.pop(key)
        elif len(spare) == 1 and _only_sorts(spare[0].key, fronts):
            shared[folder] = backs.pop(spare[0].key)
            message, hint = "this is taken for the back of every card here", "call it `back` to confirm that"
            found.findings.append(GUESSED_CARDS.at(shared[folder], message, hint))
        common = next((shared[top] for top in (folder, *folder.parents) if top in shared), None)
        used = {*spoken_for, common, *(name.path for name in spare if name.path.resolve() == given)}
        for name in fronts:
            row, own = listed.get(name.path), _own_back(name, backs)
            used.add(own)
            if listed and not row and name.copies is None:
                message = f"this is not in {QUANTITIES}, so it is printed once"
                found.findings.append(GUESSED_CARDS.at(name.path, message, "add a row; 0 leaves it out"))
            copies = row.copies if row else 1 if name.copies is None else name.copies
            limits.COPIES.enforce(copies, name.path)
            back = (row and row.back) or own or options.back or common
            cards.append(_Card(name.path, None if options.backs == "none" else back, copies))
        for path in (path for path in backs.values() if path not in used):
            if (common or given) and _OTHER_BACK.fullmatch(slug(path.stem)):
                message, hint = "this spare back is left out", "--back puts it on the cards"
                found.findings.append(LEFT_OFF_SHEETS.at(path, message, hint))
            else:
                hint = f"give it to --back, or name it like its front; list a card in {QUANTITIES}"
                faults.append(UNSURE_CARDS.at(path, "this is named like a back, but has no front", hint))
        stems = Counter(name.path.with_suffix("") for name in fronts if name.path not in listed)
        message = "this card is here as two kinds of file, and both are printed"
        hint = f"move one away, or give it 0 copies in {QUANTITIES}"
        found.findings += [
            GUESSED_CARDS.at(stem, message, hint) for stem, count in stems.items() if count > 1
        ]
    if faults:
        raise GameError(*faults)
    return cards


def _shared_key(folder: Path, fronts: list[Named], backs: list[Named]) -> str | None:
    """A back serves the whole deck if it is named for no card or for the deck, or is alone in `backs`."""
    unpaired = {name.key for name in backs} - {name.key for name in fronts}
    lone = [backs[0].key] if len(backs) == 1 and backs[0].certain else []
    return next((key for key in ("", slug(folder.resolve().name), *lone) if key in unpaired), None)


def _only_sorts(key: str, fronts: list[Named]) -> bool:
    """Whether the words before `back` only put it first or last in the folder, as `00` and `zzz` do."""
    return bool(_SORTING.fullmatch(key)) and key not in {name.key for name in fronts}


def _by_key(backs: list[Named], faults: list[Finding]) -> dict[str, Path]:
    by_key: dict[str, Path] = {}
    for name in backs:
        if (other := by_key.setdefault(name.key, name.path)) != name.path:
            message = f"this and {other.name} are both named as the back of the same cards"
            faults.append(UNSURE_CARDS.at(name.path, message, "move one of them away"))
    return by_key


def _own_back(front: Named, backs: dict[str, Path]) -> Path | None:
    """The back with its name, or else with the start of it: `spell_back` serves `spell_01` and `spell02`."""
    words = front.key.split("-")
    starts = ("-".join(words[:count]) for count in range(len(words), 0, -1))
    keys = (key for start in starts for key in (start, start.rstrip("0123456789")))
    return next((backs[key] for key in keys if key in backs), None)


def _describe_backs(cards: list[_Card], folder: Path) -> str:
    uses = Counter(card.back for card in cards)
    without = uses.pop(None, 0)
    if not uses:
        return "There are no backs. A picture called `back`, or --back, gives every card one."
    shared = {path: count for path, count in uses.items() if path and count > 1}
    parts = [
        f"{path.as_posix().removeprefix(folder.as_posix() + '/')} on {count:,} fronts"
        for path, count in shared.items()
    ]
    parts += [f"{len(uses) - len(shared):,} paired one to one"] * (len(uses) > len(shared))
    return f"Backs: {'; '.join(parts + [f'none on {without:,}'] * bool(without))}."
