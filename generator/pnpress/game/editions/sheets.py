"""Translation sheets: rows of cards keyed by id, or pairs of an original text and its translation."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from pnpress.core.findings import Finding, GameError, Place, suggest
from pnpress.core.names import column_key, slug
from pnpress.game.editions.columns import split_header
from pnpress.game.editions.rules import BAD_TRANSLATIONS, STALE_TRANSLATION, UNUSED_TRANSLATION
from pnpress.game.editions.tags import fallbacks, tagged_name, tidy_tag
from pnpress.game.model import Deck, Game
from pnpress.game.reading.sheets import part_name
from pnpress.game.reading.words.languages import language_of
from pnpress.tabular.grid import Grid, is_deck_file, read_grids

FORMULA_STARTS = ("=", "+", "-", "@")
_LABEL_FILES = ("labels.csv", "labels.xlsx", "labels.ods")


class Translation(NamedTuple):
    text: str
    place: Place


@dataclass(slots=True)
class Sheets:
    """All that an edition's sheets hold."""

    files: list[Path] = field(default_factory=list)
    labels: dict[str, Translation] = field(default_factory=dict)
    cells: dict[tuple[str, str, str], Translation] = field(default_factory=dict)
    """By deck, card id and original column."""
    columns: dict[tuple[str, str], Place] = field(default_factory=dict)
    """The header of each column that is translated, by deck and original column."""
    findings: list[Finding] = field(default_factory=list)


def sheet_home(game: Game, deck: Deck) -> Path:
    """The file that a deck's translation sheet is named after. It is always in the game's folder."""
    return deck.file if game.folder.holds(deck.file) else game.folder.root / deck.file.name


def sheet_languages(game: Game) -> list[str]:
    """The languages of files such as `cards.de.csv` beside the decks. `cards.old.csv` is not one."""
    middles = (
        path.stem.removeprefix(f"{file.stem}.")
        for file in dict.fromkeys(sheet_home(game, deck) for deck in game.decks.values())
        for path in sorted(file.parent.glob("*.*.*"))
        if path.stem.startswith(f"{file.stem}.") and is_deck_file(path)
    )
    return [tag for tag in middles if tag == tidy_tag(tag) and language_of(f"text {tag}")]


def read_sheets(game: Game, tag: str, named: list[tuple[str, Place]]) -> Sheets:
    """Reads the `named` files, and those that are named after a deck's file or `labels`, with the tag."""
    files = {game.folder.find(name, place): list(game.decks.values()) for name, place in named}
    for deck in game.decks.values():
        endings = dict.fromkeys((deck.file.suffix, ".csv", ".xlsx", ".ods"))
        if path := _tagged(game, [sheet_home(game, deck).with_suffix(ending) for ending in endings], tag):
            files[path] = [each for each in game.decks.values() if each.file == deck.file]
    if path := _tagged(game, [game.folder.root / name for name in _LABEL_FILES], tag):
        files.setdefault(path, [])
    sheets = Sheets(list(files))
    for path, decks in files.items():
        grids = [grid for grid in read_grids(path) if grid.rows]
        if not sum(_read(grid, decks, tag, sheets) for grid in grids):
            message = f"{path.name} has no `id` column, and no `original` column"
            hint = "start it with a line such as `id,name,text` for cards, or `original,translation`"
            raise GameError(BAD_TRANSLATIONS.at(path, message, hint))
    return sheets


def _tagged(game: Game, originals: list[Path], tag: str) -> Path | None:
    paths = (path.with_name(tagged_name(path.name, each)) for each in fallbacks(tag) for path in originals)
    return next((path for path in paths if path.is_file() and game.folder.holds(path)), None)


def _read(grid: Grid, decks: list[Deck], tag: str, sheets: Sheets) -> bool:
    """False if the grid is no sheet of translations."""
    headers = [column_key(cell) for cell in grid.rows[0].cells]
    named = [deck for deck in decks if column_key(part_name(grid)) in _names_of(deck)]
    if "original" in headers and "id" not in headers:
        _read_labels(grid, headers, tag, sheets)
    elif key := next((h for h in headers if h in ("id", *(deck.roles.get("id") for deck in decks))), None):
        _read_cards(grid, key, named or decks, tag, sheets)
    else:
        return False
    sheets.findings += grid.findings
    return True


def _names_of(deck: Deck) -> set[str]:
    return {column_key(name) for name in (deck.name, deck.sheet) if name}


def _records(grid: Grid) -> Iterator[tuple[int, dict[str, str]]]:
    headers = [column_key(cell) for cell in grid.rows[0].cells]
    for line, cells in grid.rows[1:]:
        if any(cells[len(headers) :]):
            message, hint = "this row has more cells than the header", "put quotes round a cell with a comma"
            raise GameError(BAD_TRANSLATIONS.at(grid.place(line), message, hint))
        yield line, dict.fromkeys(headers, "") | dict(zip(headers, map(_unguarded, cells), strict=False))


def _unguarded(cell: str) -> str:
    """Drops the apostrophe that keeps a spreadsheet from reading `+1 Attack` as a formula."""
    return cell[1:] if cell.startswith("'") and cell[1:].startswith(FORMULA_STARTS) else cell


def _read_labels(grid: Grid, headers: list[str], tag: str, sheets: Sheets) -> None:
    wanted = [*map(str.lower, fallbacks(tag)), "translation"]
    if not (column := next((header for header in wanted if header in headers), None)):
        message = f"there is no column `translation` or `{tag}` beside `original`"
        raise GameError(BAD_TRANSLATIONS.at(grid.place(grid.rows[0].line), message, "add one"))
    for line, row in _records(grid):
        if row["original"] and row[column]:
            new = Translation(row[column], grid.place(line, column))
            _refuse_rival(sheets.labels.setdefault(row["original"], new), new, row["original"])


def _read_cards(grid: Grid, key: str, decks: list[Deck], tag: str, sheets: Sheets) -> None:
    top = grid.rows[0]
    headers = [header for header in top.cells if header and column_key(header) != key]
    # Where headers name the language, the plain ones are copies of the original, for the translator.
    is_tagged = any(split_header(header, fallbacks(tag))[1] for header in headers)
    columns = {
        deck.name: _originals(deck, headers, fallbacks(tag) if is_tagged else [None]) for deck in decks
    }
    copies = {deck.name: _originals(deck, headers, [None]) if is_tagged else {} for deck in decks}
    for header in headers:
        is_used = any(column_key(header) in found for found in (*columns.values(), *copies.values()))
        is_other = split_header(header, [tag])[1] not in (None, *fallbacks(tag))
        if not (is_used or is_other or column_key(header) in ("deck", "notes") or header.startswith("_")):
            hint = suggest(header, (column for deck in decks for column in deck.columns))
            message = f"the cards have no column `{header}`"
            sheets.findings.append(UNUSED_TRANSLATION.at(grid.place(top.line, header), message, hint))
    ids = {deck.name: {card.id: card for card in deck.cards} for deck in decks}
    for line, row in _records(grid):
        # A deck with no id column makes its ids of its names, so the name will do too.
        typed, wanted = row[key], column_key(row.get("deck", ""))
        chosen = [deck for deck in decks if wanted in _names_of(deck)] or decks
        for card in (typed, slug(typed)):
            if owners := [deck.name for deck in chosen if card in ids[deck.name]]:
                break
        if len(owners) > 1:
            message = f"`{typed}` is a card of both `{owners[0]}` and `{owners[1]}`"
            raise GameError(BAD_TRANSLATIONS.at(grid.place(line, key), message, "add a `deck` column"))
        if not owners:
            hint = "`pnpress list` shows each card's id"
            sheets.findings.append(
                UNUSED_TRANSLATION.at(grid.place(line, key), f"there is no card `{typed}`", hint)
            )
            continue
        for header, column in columns[owners[0]].items():
            sheets.columns.setdefault((owners[0], column), grid.place(top.line, header))
            new = Translation(row[header], grid.place(line, header))
            _refuse_rival(sheets.cells.setdefault((owners[0], card, column), new), new, typed)
        for header, column in copies[owners[0]].items():
            now, done = ids[owners[0]][card].fields[column], sheets.cells.get((owners[0], card, column))
            if done and done.text and row[header].split() != now.split():
                message = f"{typed}: the original has changed since this was translated, to `{now[:80]}`"
                hint = f"update the translation, and the copy of the original in `{header}`"
                sheets.findings.append(STALE_TRANSLATION.at(done.place, message, hint))


def _originals(deck: Deck, headers: list[str], languages: Sequence[str | None]) -> dict[str, str]:
    """Each header in one of the languages, the closest first, to the deck's column that it translates."""
    stems = {split_header(deck.columns[c], [])[0]: c for c in deck.columns if c not in deck.translations}
    found: dict[str, str] = {}
    for wanted in languages:
        for header in headers:
            stem, language = split_header(header, [wanted] if wanted else [])
            column = stems.get(stem) or deck.roles.get(stem)
            if language == wanted and column and column not in found.values():
                found[column_key(header)] = column
    return found


def _refuse_rival(first: Translation, second: Translation, what: str) -> None:
    if first.text != second.text:
        message = f"`{what[:60]}` is translated twice"
        raise GameError(BAD_TRANSLATIONS.at(second.place, message, "remove one row", related=(first.place,)))
