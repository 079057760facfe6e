"""The cache stays within its limit, and forgets what has gone longest unused."""

import os

from pnpress.core import cache


def test_the_cache_prunes_what_is_least_used_and_nothing_of_the_users(tmp_path, monkeypatch):
    monkeypatch.setenv("PNPRESS_CACHE", str(tmp_path))
    monkeypatch.setattr(cache, "MOST_BYTES", 3500)
    (tmp_path / "things").mkdir()
    (tmp_path / "things" / "notes.txt").write_bytes(bytes(9000))
    made = []

    def use(key):
        for path in tmp_path.glob("*/*"):  # Time passes, however coarse the file system's clock is.
            os.utime(path, (0, path.stat().st_mtime - 100))
        return cache.cached("things", [key], lambda: made.append(key) or key.encode() * 1000)

    assert [use(key)[:1].decode() for key in "abcadab"] == list("abcadab")
    assert made == list("abcdb")
    assert sum(path.stat().st_size for path in tmp_path.glob("*/*")) <= 9000 + 3500
    assert (tmp_path / "things" / "notes.txt").exists()
