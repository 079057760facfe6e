"""Tells the preview when a file that a game may read is saved."""

import os
import threading
import time
from collections.abc import Callable, Iterable
from contextlib import suppress
from pathlib import Path

import watchfiles

from pnpress.core import assets
from pnpress.core.findings import Finding
from pnpress.game.model import Game

_SKIPPED_FOLDERS = ("output", "marks", "node_modules", "venv", "__pycache__")
_SCRATCH_ENDINGS = ("~", ".swp", ".swx", ".tmp", ".crdownload")
_MOST_FOLDERS, _MOST_BESIDE_A_SHEET = 500, 60
_CLOCK_SLACK = 2.0  # Some disks keep times to the nearest two seconds.
# An editor's save is a burst of events. They are gathered until this long passes without one.
_QUIET_MS, _LONGEST_BURST_MS, _IDLE_MS = 20, 300, 500


def folders_of(game: Game | None, file: Path, faults: Iterable[Finding]) -> frozenset[Path]:
    """Where the game's files are, or may soon be. `file` is game.yaml or a lone spreadsheet."""
    root = file.absolute().parent
    # A spreadsheet outside the folder that has never been read is known only by its fault.
    folders = {root, *(fault.file.resolve().parent for fault in faults if fault.file)}
    folders = {folder for folder in folders if not folder.is_relative_to(assets.TEMPLATES)}
    # A lone spreadsheet may lie in a huge folder, so only the nearest few folders are watched for it.
    folders |= {root / "art", root / "icons"}
    folders.update(
        _nearest_folders(root, _MOST_FOLDERS if file.name == "game.yaml" else _MOST_BESIDE_A_SHEET)
    )
    for deck in game.decks.values() if game else ():
        named = {
            deck.spec.layout,
            *(deck.value(card, role) for card in deck.cards for role in ("art", "back")),
        }
        parents = {root / name.replace("\\", "/").rpartition("/")[0] for name in named}
        # A folder that is yet to be made is noticed by a watch on the one above it.
        above = {each for parent in parents for each in parent.parents if each.is_relative_to(root)}
        folders |= {deck.file.resolve().parent, *parents, *above}
    return frozenset(filter(os.path.isdir, folders))


def _nearest_folders(root: Path, most: int) -> list[Path]:
    found = [root]
    for folder in found:
        with suppress(OSError), os.scandir(folder) as entries:
            inside = (each for each in entries if each.is_dir(follow_symlinks=False))
            names = sorted(each.name for each in inside if each.name not in _SKIPPED_FOLDERS)
            found += [folder / name for name in names if name[0] != "."]
        if len(found) >= most:
            break
    return found[:most]


def _matters(change: watchfiles.Change, path: str) -> bool:
    name = Path(path).name
    return not name.startswith((".", "~$", "#")) and not name.endswith(_SCRATCH_ENDINGS)


def _touched(folders: frozenset[Path], since: float) -> bool:
    paths = (path for folder in folders for path in (folder, *folder.iterdir()))
    try:
        return any(path.lstat().st_mtime >= since - _CLOCK_SLACK for path in paths)
    except OSError:
        return True


def watch(
    folders: Callable[[], frozenset[Path]],
    saved: Callable[[set[Path]], None],
    stop: threading.Event,
    moved: threading.Event,
    read_at: float,
) -> None:
    """Calls `saved` after each change since `read_at`, until `stop` is set.

    It is given the paths that changed, or none if there may be others.
    `folders` is asked again after each change, and when `moved` is set.
    """
    polling = None
    while not stop.is_set():
        moved.clear()
        watched, first = folders(), True
        if not watched:
            stop.wait(_IDLE_MS / 1000)
            continue
        try:
            for changes in watchfiles.watch(
                *watched,
                watch_filter=_matters,
                step=_QUIET_MS,
                debounce=_LONGEST_BURST_MS,
                rust_timeout=_IDLE_MS,
                yield_on_timeout=True,
                recursive=False,
                stop_event=stop,
                force_polling=polling,
                ignore_permission_denied=True,
            ):
                # The first turn also catches whatever was saved before the watch began.
                if changes or (first and _touched(watched, read_at)):
                    read_at = time.time()
                    saved(set() if first else {Path(path) for _, path in changes})
                    # A folder that is replaced whole, as by a checkout, needs a new watch too.
                    if folders() != watched or any(Path(path) in watched for _, path in changes):
                        break
                elif moved.is_set():
                    break
                first = False
        except (OSError, RuntimeError):
            # The system has run out of watches, or a folder has gone. Polling always works.
            polling = True
            stop.wait(_IDLE_MS / 1000)
