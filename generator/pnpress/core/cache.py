"""Slow results kept between runs. Entries are named by what made them, so none is ever stale."""

import contextlib
import hashlib
import os
import re
from collections.abc import Callable, Iterable
from pathlib import Path

MOST_BYTES = 1024**3
"""Past this, the entries that have gone longest unused are removed."""
_SEAL = hashlib.sha256().digest_size
_ENTRY = re.compile(r"[0-9a-f]{64}(\.[a-z]{3,4})?")
_written_since_pruning: dict[Path, int] = {}


def folder() -> Path:
    if chosen := os.environ.get("PNPRESS_CACHE"):
        return Path(chosen)
    import platformdirs

    return platformdirs.user_cache_path("pnpress", appauthor=False)


def cached(kind: str, key_parts: Iterable[object], make: Callable[[], bytes]) -> bytes:
    """`make()`, or what it gave before. The key must name every input, library versions included."""
    path = folder() / kind / hashlib.sha256(repr(tuple(key_parts)).encode()).hexdigest()
    with contextlib.suppress(OSError):
        stored = path.read_bytes()
        # The seal catches an entry that is half written, by a crash or by another build.
        if stored[:_SEAL] == hashlib.sha256(stored[_SEAL:]).digest():
            with contextlib.suppress(OSError):
                os.utime(path)
            return stored[_SEAL:]
    made = make()
    with contextlib.suppress(OSError):  # A cache that cannot be written only costs time.
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(hashlib.sha256(made).digest() + made)
        _prune_now_and_then(len(made))
    return made


def _prune_now_and_then(added: int) -> None:
    """Prunes at a process's first write, and again after each twentieth of the limit."""
    top = folder()
    written = _written_since_pruning.get(top, MOST_BYTES) + added
    _written_since_pruning[top] = written if written < MOST_BYTES // 20 else 0
    if written >= MOST_BYTES // 20:
        _prune(top)


def _prune(top: Path) -> None:
    entries = []
    # The user may have chosen a folder that holds other things, so only our own kind of name is touched.
    for path in top.glob("*/*"):
        with contextlib.suppress(OSError):
            if _ENTRY.fullmatch(path.name):
                status = path.stat()
                entries.append((status.st_mtime, status.st_size, path))
    kept = 0
    for _, size, path in sorted(entries, reverse=True):
        kept += size
        if kept > MOST_BYTES:
            with contextlib.suppress(OSError):
                path.unlink()
