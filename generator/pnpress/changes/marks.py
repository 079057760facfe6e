"""Marks: named records of what was really printed, which later builds leave alone."""

import re
from pathlib import Path

from pnpress.changes.manifest import Manifest, manifest_bytes
from pnpress.core import assets, cache
from pnpress.core.files import write_whole
from pnpress.core.findings import CannotRunError, Rule
from pnpress.core.names import file_name_fault
from pnpress.game.editions import Edition
from pnpress.game.model import Game

BAD_MARK = Rule(
    "bad-mark",
    "error",
    "A mark cannot be saved. Its name may hold only letters, digits, spaces, dots, hyphens and "
    "underscores, and its folder must not be read-only.",
)
_NAME = re.compile(r"\w(?:[\w. -]{0,78}\w)?")


def check_mark_name(name: str) -> None:
    if not _NAME.fullmatch(name) or file_name_fault(name):
        hint = "use letters, digits and hyphens, as in `friday` or `playtest-2`"
        raise CannotRunError(BAD_MARK.at(None, f"`{name}` cannot be the name of a mark", hint))


def _folder(game: Game, output_dir: Path) -> Path:
    """Each edition is printed on its own, and so has its own marks."""
    folder = _games_folder(game, output_dir)
    return folder / game.spec.language if isinstance(game, Edition) else folder


def _games_folder(game: Game, output_dir: Path) -> Path:
    """Beside the game, so that marks outlive its output; a bundled game's folder is not the user's.

    Nor is the cache, where a Google Sheet that was named by its link lies.
    """
    root = game.folder.root.resolve()
    if root.is_relative_to(assets.GAMES) or root.is_relative_to(cache.folder().resolve() / "sheets"):
        return output_dir / "marks"
    if game.file.name == "game.yaml":
        return game.folder.root / "marks"
    return game.file.parent / "marks" / game.file.stem


def marks(game: Game, output_dir: Path) -> dict[str, Path]:
    return {path.stem: path for path in sorted(_folder(game, output_dir).glob("*.json"))}


def save_mark(game: Game, output_dir: Path, name: str, manifest: Manifest) -> Path:
    check_mark_name(name)
    path = _folder(game, output_dir) / f"{name}.json"
    try:
        write_whole(path, manifest_bytes(manifest))
    except OSError as error:
        message = f"cannot save the mark `{name}`: {error.strerror}"
        hint = "keep a copy of manifest.json instead: `--since` takes either"
        raise CannotRunError(BAD_MARK.at(path, message, hint)) from None
    return path
