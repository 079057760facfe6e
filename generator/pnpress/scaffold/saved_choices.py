"""Writes the choices made while reading a lone spreadsheet as the keys of a deck in game.yaml."""

import os
from pathlib import Path

from pnpress.game.model import Deck, Game
from pnpress.game.reading.table.column_names import BESIDE, NO_NAME

# These may change as the sheet is filled in, so they are worked out afresh each time.
_PASSING_REASONS = ("empty", "pictures that are not here", BESIDE, NO_NAME)


def saved_keys(game: Game, deck: Deck, folder: Path) -> dict[str, str | list[str] | bool]:
    """The keys that read the deck in `folder` as it was read here, apart from `columns`."""
    spec = deck.spec
    # Two tables in one sheet add a second decision about the header; the first says where it is.
    header = next((each.key.partition(": ")[2] for each in deck.decisions if each.topic == "header"), None)
    skipped = [each.subject for each in deck.decisions if each.flag[0] == "--skip-rows"]
    keys: dict[str, str | list[str] | bool | None] = {
        "sheet": spec.sheet,
        "path": spec.path,
        "encoding": spec.encoding,
        "header": header,
        "list": spec.list_,
        "title": spec.title,
        "ignore": [
            deck.columns[column]
            for column, why in deck.left_off.items()
            if why not in _PASSING_REASONS and column not in deck.translations
        ],
        "keep": spec.keep,
        "private": spec.private,
        "skip-rows": list(dict.fromkeys([*spec.skip_rows, *skipped])),
        "keep-rows": list(spec.keep_rows),
        "pictures": _pictures(game, deck, folder),
    }
    if spec.output != "cards":
        keys |= {"shape": spec.shape, "output": spec.output}
    saved: dict[str, str | list[str] | bool] = {key: value for key, value in keys.items() if value}
    found = [each.subject for each in deck.decisions if each.topic == "markup"]
    if spec.markup is not None:
        saved["markup"] = list(spec.markup)
    elif set(found) - {"styles", "checkboxes"}:
        saved["markup"] = list(dict.fromkeys([*found, "styles", "checkboxes"]))
    return saved


def saved_columns(deck: Deck) -> dict[str, str]:
    refused = {role: "none" for role in deck.spec.columns if role not in deck.roles}
    return {role: deck.columns[column] for role, column in deck.roles.items() if role != column} | refused


def path_in_new_game(game: Game, path: Path, folder: Path) -> str:
    """Where a file or folder is, if it is inside `folder` already; or else where its copy goes."""
    if path.resolve().is_relative_to(folder.resolve()):
        return path.resolve().relative_to(folder.resolve()).as_posix()
    try:
        steps = Path(os.path.relpath(path.resolve(), game.folder.root.resolve())).parts
    except ValueError:  # On Windows, no relative path leads to another drive.
        steps = path.parts[1:]
    return "/".join(step for step in steps if step != "..") or "."


def _pictures(game: Game, deck: Deck, folder: Path) -> str | None:
    found = {each.flag[1] for each in deck.decisions if each.topic == "pictures"}
    path = path_in_new_game(game, game.folder.root / found.pop(), folder) if len(found) == 1 else "."
    return None if path == "." else path
