"""Slow results kept between runs. Entries are named by what made them, so none is ever stale."""

import contextlib
import hashlib
import os
from collections.abc import Callable, Iterable
from pathlib import Path

_SEAL = hashlib.sha256().digest_size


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
            return stored[_SEAL:]
    made = make()
    with contextlib.suppress(OSError):  # A cache that cannot be written only costs time.
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(hashlib.sha256(made).digest() + made)
    return made
