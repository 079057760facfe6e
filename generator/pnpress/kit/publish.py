"""Writes a folder of files all or nothing: they are staged, and swapped in only when every one is whole.

with publishing(folder, "build", inputs=[...]) as stage:
    stage.write("cards.pdf", data)
    stage.commit(prune=True)
"""

import errno
import os
import shutil
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from itertools import chain, count
from pathlib import Path, PurePosixPath
from typing import BinaryIO

from pnpress.core.files import write_whole
from pnpress.core.findings import CannotRunError, Finding, Rule
from pnpress.kit.ledger import LEDGER, Ledger, file_hash, ledger_bytes, read_ledger
from pnpress.kit.lock import locked

CANNOT_WRITE = Rule(
    "cannot-write",
    "error",
    "The output could not be written: the disk is full, the folder is read-only, or a viewer has a PDF "
    "locked. What was there before is untouched.",
)
OVERWRITES_INPUT = Rule(
    "overwrites-input", "error", "An output file would take the place of one of the game's own files."
)
KEPT_FILE = Rule(
    "kept-your-file",
    "note",
    "A file in the output folder was yours, or you had edited it. It is kept under another name, beside "
    "the new one.",
)
_STAGING = ".pnpress-staging"


class Stage:
    """Files on their way into `folder`. Names are relative to it, with forward slashes."""

    def __init__(self, folder: Path, owner: str, inputs: Iterable[Path]) -> None:
        self.folder = folder
        self._owner = owner
        self._inputs = {identity for path in inputs if (identity := _identity(path))}
        self._new = folder / _STAGING / "new"
        self._old = folder / _STAGING / "old"
        self._names: dict[str, bool] = {}
        self.findings: list[Finding] = []
        """After a commit, a note for each of the user's files that was moved out of the way."""

    def path(self, name: str, *, lasting: bool = False) -> Path:
        """Where to write a file, from any process.

        A `lasting` file is one that the user named: it replaces what is there, and is never pruned.
        """
        if not _stays_inside(name):
            raise ValueError(f"{name!r} is not a path inside the output folder")
        if _identity(self.folder / name) in self._inputs:
            message = "this file is one of the game's inputs, and the output would overwrite it"
            hint = "choose another folder with -o, or rename the file"
            raise CannotRunError(OVERWRITES_INPUT.at(self.folder / name, message, hint))
        self._names[name] = lasting
        (self._new / name).parent.mkdir(parents=True, exist_ok=True)
        return self._new / name

    def open(self, name: str, *, lasting: bool = False) -> BinaryIO:
        return self.path(name, lasting=lasting).open("wb")

    def write(self, name: str, data: bytes, *, lasting: bool = False) -> None:
        self.path(name, lasting=lasting).write_bytes(data)

    def commit(self, *, prune: bool = False) -> tuple[str, ...]:
        """Puts the files in place. `prune` removes, and returns, what earlier runs wrote and this did not."""
        hashes = {name: file_hash(self._new / name) or "" for name in self._names}
        ledger = read_ledger(self.folder)
        earlier = ledger.get(self._owner, {})
        stale = [name for name in earlier if prune and self._is_stale(name, earlier[name])]
        recorded = {name: digest for name, digest in hashes.items() if not self._names[name]}
        if not prune:
            recorded = earlier | recorded
        # An unchanged file is left alone, so a viewer may keep it open.
        changed = [name for name, digest in hashes.items() if digest != file_hash(self.folder / name)]
        theirs = [name for name in changed if not self._names[name] and self._is_theirs(name, ledger)]
        if recorded != earlier:
            self.write(LEDGER, ledger_bytes(ledger | {self._owner: recorded}))
            changed.append(LEDGER)
        self._swap(stale, [*map(self._set_aside, theirs), *changed])
        return tuple(stale)

    def _is_theirs(self, name: str, ledger: Ledger) -> bool:
        """Whether a file is there that no command wrote, under this name in any case."""
        path = self.folder / name
        digest = file_hash(path)
        if any(files.get(name) == digest for files in ledger.values() if digest):
            return False
        ours = {(each.casefold(), known) for files in ledger.values() for each, known in files.items()}
        return path.is_file() and (name.casefold(), digest) not in ours

    def _set_aside(self, name: str) -> str:
        """Stages the user's own file under a free name, and returns that name."""
        path = PurePosixPath(name)
        labels = chain(["yours"], (f"yours {number}" for number in count(2)))
        others = (str(path.with_stem(f"{path.stem} ({label})")) for label in labels)
        other = next(each for each in others if not os.path.lexists(self.folder / each))
        _keep_copy(self.folder / name, self.path(other, lasting=True))
        message = f"the {path.name} that was here is not as pnpress wrote it, so it is kept as {other}"
        self.findings.append(KEPT_FILE.at(self.folder / name, message))
        return other

    def _is_stale(self, name: str, digest: str) -> bool:
        """A file that has been edited or replaced since is the user's."""
        path = self.folder / name
        return (
            name not in self._names
            and _stays_inside(name)
            and file_hash(path) == digest
            and path.resolve().is_relative_to(self.folder.resolve())
            and _identity(path) not in self._inputs
        )

    def _swap(self, stale: list[str], changed: list[str]) -> None:
        self._old.mkdir(parents=True)
        # Where case is ignored, a file renamed only in case is both stale and unchanged.
        by_folded = {name.casefold(): name for name in self._names}
        renamed = {by_folded.get(name.casefold()) for name in stale}
        arriving = changed + [name for name in self._names if name in renamed and name not in changed]
        touched: list[tuple[Path, Path | None]] = []
        try:
            for number, name in enumerate(stale + arriving):
                target = self.folder / name
                backup = self._old / str(number) if os.path.lexists(target) else None
                if backup:
                    _keep_copy(target, backup)
                touched.append((target, backup))
                if number < len(stale):
                    target.unlink()
                else:
                    target.parent.mkdir(parents=True, exist_ok=True)
                    (self._new / name).replace(target)
        except BaseException as error:
            for earlier, backup in reversed(touched):
                with suppress(OSError):
                    backup.replace(earlier) if backup else earlier.unlink()
            if isinstance(error, OSError):
                raise cannot_write(error, target) from None
            raise


@contextmanager
def publishing(folder: Path, owner: str, *, inputs: Iterable[Path] = ()) -> Iterator[Stage]:
    """Nothing in `folder` changes unless the stage is committed. Each `owner` prunes only its own files."""
    created: list[Path] = []
    try:
        created = [path for path in (folder, *folder.parents) if not path.exists()]
        folder.mkdir(parents=True, exist_ok=True)
        with locked(folder):
            shutil.rmtree(folder / _STAGING, ignore_errors=True)  # What a killed run left.
            try:
                (folder / _STAGING).mkdir()
                yield Stage(folder, owner, inputs)
            finally:
                shutil.rmtree(folder / _STAGING, ignore_errors=True)
                with suppress(OSError):
                    for path in created:
                        path.rmdir()  # Only if the run failed is it empty.
    except OSError as error:
        raise cannot_write(error, folder) from None


def publish_file(path: Path, data: bytes) -> None:
    """One file, whole or not at all."""
    try:
        if path.exists() and not path.is_file():
            raise IsADirectoryError(errno.EISDIR, "it is not a regular file")
        write_whole(path, data)
    except OSError as error:
        raise cannot_write(error, path) from None


def cannot_write(error: OSError, path: Path) -> CannotRunError:
    if error.errno in (errno.ENOSPC, errno.EDQUOT, errno.EFBIG):
        hint = "free some space, or choose another disk with -o"
    elif isinstance(error, PermissionError) and os.path.isfile(path):  # noqa: PTH113 - this never raises
        hint = "close it if it is open in a viewer, and try again"
    elif isinstance(error, FileExistsError | NotADirectoryError):
        hint = "a file is in the way of a folder; choose another place with -o"
    else:
        hint = "choose a place that you can write to with -o"
    message = f"cannot write here: {error.strerror or error}; earlier files are as they were"
    return CannotRunError(CANNOT_WRITE.at(path, message, hint))


def _keep_copy(path: Path, backup: Path) -> None:
    """The file keeps its own name meanwhile, so that it is never missing, even after a power cut."""
    try:
        backup.hardlink_to(path)
    except (OSError, NotImplementedError):
        shutil.copy2(path, backup, follow_symlinks=False)


def _stays_inside(name: str) -> bool:
    return not Path(name).anchor and ".." not in Path(name).parts


def _identity(path: Path) -> tuple[int, int] | str | None:
    """The same for every name of one file, whatever the links or the case."""
    try:
        status = path.stat()
    except (OSError, ValueError):
        return None
    return (status.st_dev, status.st_ino) if status.st_ino else os.path.normcase(path.resolve())
