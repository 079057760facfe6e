"""Output arrives whole or not at all, and only pnpress's own files are ever removed."""

import errno
import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from pnpress.core.findings import CannotRunError
from pnpress.kit.ledger import LEDGER, file_hash
from pnpress.kit.publish import publish_file, publishing


def publish(folder, files, owner="build", prune=True, inputs=()):
    with publishing(folder, owner, inputs=inputs) as stage:
        for name, data in files.items():
            stage.write(name, data)
        return stage.commit(prune=prune)


def contents(folder):
    return {p.relative_to(folder).as_posix(): p.read_bytes() for p in folder.rglob("*") if p.is_file()}


def visible(folder):
    return {name: data for name, data in contents(folder).items() if name != LEDGER}


def test_pruning_removes_only_what_the_same_command_wrote_and_nobody_changed(tmp_path):
    publish(tmp_path, {"a": b"1", "stale": b"1", "edited": b"1"})
    publish(tmp_path, {"exported": b"1"}, owner="export")
    (tmp_path / "edited").write_bytes(b"mine")
    (tmp_path / "notes").write_bytes(b"mine")
    assert publish(tmp_path, {"a": b"2"}, prune=False) == ()
    assert publish(tmp_path, {"a": b"3"}) == ("stale",)
    assert visible(tmp_path) == {"a": b"3", "edited": b"mine", "notes": b"mine", "exported": b"1"}


def test_a_ledger_cannot_reach_outside_its_folder(tmp_path):
    outside = tmp_path / "outside"
    outside.write_bytes(b"mine")
    (tmp_path / "kit").mkdir()
    written = {"build": dict.fromkeys(["../outside", str(outside)], file_hash(outside))}
    (tmp_path / "kit" / LEDGER).write_text(json.dumps({"written": written}))
    assert publish(tmp_path / "kit", {"a": b"1"}) == ()
    assert outside.exists()


@pytest.mark.parametrize("damage", ["", "[]", '{"written": {"build": 3}}'])
def test_a_damaged_ledger_is_started_afresh(tmp_path, damage):
    (tmp_path / LEDGER).write_text(damage)
    publish(tmp_path, {"a": b"1"})
    assert publish(tmp_path, {"b": b"1"}) == ("a",)


@pytest.mark.parametrize(
    ("failure", "raised", "says"),
    [
        (PermissionError(errno.EACCES, "Access is denied"), CannotRunError, "viewer"),
        (OSError(errno.ENOSPC, "No space left on device"), CannotRunError, "free some space"),
        (KeyboardInterrupt(), KeyboardInterrupt, None),
    ],
)
def test_a_failure_half_way_through_the_swap_is_undone(tmp_path, monkeypatch, failure, raised, says):
    publish(tmp_path, {"a": b"1", "locked": b"1", "stale": b"1"})
    before, replace = contents(tmp_path), Path.replace

    def refuse(source, target):
        if source.name == "locked":
            raise failure
        return replace(source, target)

    monkeypatch.setattr(Path, "replace", refuse)
    with pytest.raises(raised) as caught:
        publish(tmp_path, {"a": b"2", "new": b"2", "locked": b"2"})
    assert contents(tmp_path) == before
    if says:
        assert says in caught.value.findings[0].hint
        assert caught.value.findings[0].file == tmp_path / "locked"


def test_an_unchanged_file_is_not_touched(tmp_path):
    publish(tmp_path, {"a": b"1"})
    first = (tmp_path / "a").stat()
    publish(tmp_path, {"a": b"1", "b": b"1"})
    assert os.path.samestat(first, (tmp_path / "a").stat())


def test_a_run_that_fails_leaves_no_new_folder(tmp_path):
    with pytest.raises(KeyboardInterrupt), publishing(tmp_path / "new" / "kit", "build") as stage:
        stage.write("a", b"1")
        raise KeyboardInterrupt
    assert list(tmp_path.iterdir()) == []


def test_an_input_is_never_overwritten(tmp_path):
    (tmp_path / "rules.pdf").write_bytes(b"mine")
    with pytest.raises(CannotRunError, match="inputs"):
        publish(tmp_path, {"a": b"1", "rules.pdf": b"2"}, inputs=[tmp_path / "rules.pdf"])
    assert contents(tmp_path) == {"rules.pdf": b"mine"}


def test_a_file_or_folder_in_the_way_is_reported_and_kept(tmp_path):
    (tmp_path / "kit" / "b").mkdir(parents=True)
    (tmp_path / "kit" / "b" / "notes").write_bytes(b"mine")
    for attempt in (
        lambda: publish(tmp_path / "kit", {"a": b"1", "b": b"1"}),
        lambda: publish(tmp_path / "kit" / "b" / "notes", {"a": b"1"}),
        lambda: publish_file(tmp_path / "kit" / "b", b"1"),
    ):
        with pytest.raises(CannotRunError, match="cannot write"):
            attempt()
    assert contents(tmp_path) == {"kit/b/notes": b"mine"}


def test_a_read_only_folder_is_reported(tmp_path):
    publish(tmp_path, {"a": b"1"})
    tmp_path.chmod(0o555)
    try:
        if os.access(tmp_path, os.W_OK):
            pytest.skip("this user can write to any folder")
        with pytest.raises(CannotRunError, match="cannot write"):
            publish(tmp_path, {"a": b"2"})
    finally:
        tmp_path.chmod(0o755)
    assert visible(tmp_path) == {"a": b"1"}


def test_a_second_writer_is_turned_away_until_the_first_ends_however_it_ends(tmp_path):
    script = (
        "import sys, pathlib; from pnpress.kit.publish import publishing\n"
        "with publishing(pathlib.Path(sys.argv[1]), 'build') as stage:\n"
        "    stage.write('half', b'1'); print(flush=True); input()"
    )
    command = [sys.executable, "-c", script, str(tmp_path)]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as first:
        first.stdout.readline()
        with pytest.raises(CannotRunError, match="another pnpress command"):
            publish(tmp_path, {"a": b"1"})
        first.kill()
    publish(tmp_path, {"a": b"2"})
    assert visible(tmp_path) == {"a": b"2"}
