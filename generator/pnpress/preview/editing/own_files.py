"""The editor's only way to the disk: whole-file writes to the game's own YAML, which can be undone."""

import os
import shutil
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from pnpress.core import assets
from pnpress.core.findings import GameError, Rule
from pnpress.core.folder import read_bytes
from pnpress.game.model import Game

EDIT_REFUSED = Rule(
    "edit-refused",
    "error",
    "A change asked for in the preview was not made, and the game's files are as they were. The preview "
    "writes only the game's own layouts and settings, and new pictures.",
)
CHANGED_ON_DISK = Rule(
    "changed-on-disk",
    "error",
    "A file was saved by another program after the preview last showed it, so the preview left it alone.",
)
_MOST_STEPS = 200


def refusal(message: str, hint: str | None = None, file: Path | None = None) -> GameError:
    return GameError(EDIT_REFUSED.at(file, message, hint))


def changed_on_disk(file: Path) -> GameError:
    message = f"{file.name} was changed by another program, so it was left alone"
    return GameError(CHANGED_ON_DISK.at(file, message, "the page now shows that version"))


class Rewrite(NamedTuple):
    """One file's content before and after an edit. None means that there is no such file."""

    path: Path
    before: bytes | None
    after: bytes | None

    def reversed(self) -> "Rewrite":
        return Rewrite(self.path, self.after, self.before)


def content(path: Path) -> bytes | None:
    return read_bytes(path) if os.path.lexists(path) else None


def text_of(path: Path, data: bytes) -> str:
    try:
        return data.decode()
    except UnicodeDecodeError:
        raise refusal(f"{path.name} is not UTF-8 text", "save it as UTF-8 in a text editor", path) from None


def require_own(game: Game, path: Path) -> None:
    """Raises unless `path`, with its links followed, is a YAML file in the game's folder and is no deck."""
    real = path.resolve()
    is_own = real.is_relative_to(game.folder.root.resolve()) and not any(
        real.is_relative_to(top) for top in (assets.GAMES, assets.TEMPLATES)
    )
    is_deck = any(real == deck.file.resolve() for deck in game.decks.values())
    if not is_own or is_deck or real.suffix.lower() not in (".yaml", ".yml"):
        raise refusal(f"{path.name} is not one of this game's own layout or settings files", file=path)


def write(rewrites: Sequence[Rewrite]) -> None:
    """Makes all of them, or raises and makes none. A file that no longer holds `before` is left alone."""
    done: list[Rewrite] = []
    try:
        for rewrite in rewrites:
            _write_one(rewrite)
            done.append(rewrite)
    except GameError:
        for rewrite in reversed(done):
            with suppress(GameError):
                _write_one(rewrite.reversed())
        raise


def _write_one(rewrite: Rewrite) -> None:
    path = rewrite.path.resolve()
    staged = path.with_name(f".pnpress-{os.getpid()}.part")
    try:
        if rewrite.after is not None:
            path.parent.mkdir(parents=True, exist_ok=True)
            staged.unlink(missing_ok=True)
            with staged.open("xb") as file:
                file.write(rewrite.after)
        # Compared at the last moment, to leave another program the least time to slip in a save.
        if content(path) != rewrite.before:
            raise changed_on_disk(path)
        if rewrite.after is None:
            path.unlink()
            return
        if rewrite.before is not None:
            if not path.stat().st_mode & 0o200:
                raise refusal(f"{path.name} is read-only", "change its permissions", path)
            shutil.copymode(path, staged)
        staged.replace(path)
    except OSError as error:
        raise refusal(f"cannot write {path.name}: {error.strerror}", file=path) from None
    finally:
        with suppress(OSError):
            staged.unlink()


def undone(rewrites: Sequence[Rewrite]) -> list[Rewrite]:
    return [rewrite.reversed() for rewrite in reversed(rewrites)]


class History:
    """The edits that can be undone and redone."""

    def __init__(self) -> None:
        self.past: list[Sequence[Rewrite]] = []
        self.future: list[Sequence[Rewrite]] = []

    def add(self, rewrites: Sequence[Rewrite]) -> None:
        self.past, self.future = [*self.past[-_MOST_STEPS:], rewrites], []

    def step(self, *, back: bool) -> Sequence[Rewrite]:
        """Undoes or redoes one edit, and gives what it wrote."""
        source, target = (self.past, self.future) if back else (self.future, self.past)
        if not source:
            return ()
        rewrites = undone(source[-1])
        try:
            write(rewrites)
        except GameError as error:
            if error.findings[0].rule == CHANGED_ON_DISK.name:
                source.clear()  # Every earlier step rests on this one.
            raise
        source.pop()
        target.append(rewrites)
        return rewrites
