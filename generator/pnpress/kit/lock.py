"""Keeps two commands from writing one folder. The system lets go of the lock if its holder dies."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from pnpress.core.findings import CannotRunError, Rule

OUTPUT_BUSY = Rule("output-busy", "error", "Another pnpress command is writing to the same folder.")


@contextmanager
def locked(folder: Path) -> Iterator[None]:
    try:
        handle = _acquire(folder)
    except (BlockingIOError, FileExistsError):
        message = "another pnpress command is writing to this folder"
        hint = "wait for it to finish, or choose another folder with -o"
        raise CannotRunError(OUTPUT_BUSY.at(folder, message, hint)) from None
    try:
        yield
    finally:
        os.close(handle)


if sys.platform == "win32":

    def _acquire(folder: Path) -> int:
        return os.open(folder / ".pnpress-lock", os.O_CREAT | os.O_EXCL | os.O_WRONLY | os.O_TEMPORARY)

else:
    import fcntl

    def _acquire(folder: Path) -> int:
        handle = os.open(folder, os.O_RDONLY)
        try:
            fcntl.flock(handle, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            os.close(handle)
            raise
        except OSError:
            pass  # Some network drives have no locks. Each file still arrives whole.
        return handle
