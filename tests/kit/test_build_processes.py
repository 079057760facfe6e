"""Builds as whole processes: documents in workers, no Pango, Ctrl-C and a full disk."""

import os
import signal
import subprocess
import sys

import pytest
from reading_sheets import files_in, game_files, printed, read_pages, rows

from pnpress.documents.pango import install_line, missing_pango

DOCUMENTS = "documents:\n  rules: {source: rules.md}\n  guide: {template: guide}\n"
WITH_DOCUMENTS = game_files(100, more=DOCUMENTS) | {"rules.md": "# Turn\n\nDraw a card.\n"}
needs_pango = pytest.mark.skipif(missing_pango() is not None, reason="documents need Pango")
posix_only = pytest.mark.skipif(os.name != "posix", reason="needs POSIX signals and limits")


def python(*arguments, cwd=None, **env):
    command = [sys.executable, *map(str, arguments)]
    return subprocess.run(command, capture_output=True, text=True, cwd=cwd, env=os.environ | env, check=False)


@needs_pango
@pytest.mark.usefixtures("document_workers")
def test_a_script_with_no_main_guard_builds_the_same_bytes_as_the_command(build, kit, tmp_path):
    build(files=WITH_DOCUMENTS)
    assert "Draw a card" in read_pages(kit / "rules.pdf")[0].text
    guide = read_pages(kit / "guide.pdf")[0].text
    assert "rules.pdf" in guide and "12" in guide.partition("cards.pdf")[2].partition("rules.pdf")[0]
    script = tmp_path / "script.py"
    script.write_text(
        "from pathlib import Path\n"
        "from pnpress.game.loader import load_game\n"
        "from pnpress.kit.builder import BuildOptions, build_kit\n"
        "print('running')\n"
        "build_kit(load_game('.'), BuildOptions(Path('../again')))\n"
    )
    (tmp_path / "game" / "pickle.py").write_text("raise SystemExit('the game ran code')")
    result = python(script, cwd=tmp_path / "game", PYTHONHASHSEED="7", TZ="Asia/Tokyo")
    assert (result.stdout, result.stderr) == ("running\n", "")
    assert files_in(tmp_path / "again") == files_in(kit)


@needs_pango
@pytest.mark.usefixtures("document_workers")
def test_the_guide_alone_still_counts_the_whole_kit(build, kit):
    build("--only", "guide", files=WITH_DOCUMENTS)
    assert [path.name for path in (kit / "partial").glob("*.pdf")] == ["guide.pdf"]
    guide = read_pages(kit / "partial/guide.pdf")[0].text
    assert "100 cards" in guide and "rules.pdf" in guide


@needs_pango
def test_a_reprint_makes_only_the_document_that_changed(build, kit):
    more = "documents:\n  rules: {source: rules.md}\n  lore: {source: lore.md}\n"
    files = game_files(1, more=more) | {"rules.md": "Draw one.", "lore.md": "Long ago."}
    build("--paper", "letter", "--mark", "friday", files=files)
    build("--since", "friday", files={"rules.md": "Draw two."})
    assert sorted(path.name for path in (kit / "partial").glob("*.pdf")) == ["changes.pdf", "rules.pdf"]


@needs_pango
@pytest.mark.usefixtures("document_workers")
def test_a_fault_in_a_document_stops_the_cards_too(build, kit):
    build()
    before = files_in(kit)
    assert (
        "absent.md"
        in build(files=game_files(2, more="documents:\n  a: {source: absent.md}"), status=1).stderr
    )
    assert files_in(kit) == before


@pytest.mark.parametrize(
    ("weasyprint", "says", "cards"),
    [
        ("raise OSError('cannot load library libpango')", ["rules.pdf, guide.pdf", install_line()], 100),
        ("import os; os._exit(9)", ["stopped early"], 11),
    ],
)
@pytest.mark.usefixtures("document_workers")
def test_without_pango_or_a_worker_earlier_documents_are_kept(
    build, kit, tmp_path, monkeypatch, weasyprint, says, cards
):
    build()
    (kit / "rules.pdf").write_bytes(b"earlier")
    (tmp_path / "weasyprint.py").write_text(weasyprint)
    monkeypatch.syspath_prepend(tmp_path)
    stderr = build(files=WITH_DOCUMENTS, status=2).stderr
    assert all(words in stderr for words in says)
    assert (kit / "rules.pdf").read_bytes() == b"earlier"
    assert len(printed(kit / "cards.pdf")) == cards


@posix_only
def test_ctrl_c_ends_the_workers_and_leaves_the_kit_whole(build, write_game, kit, tmp_path):
    build()
    before, game = files_in(kit), write_game(WITH_DOCUMENTS)
    stuck = "import os, time\nos.write(2, b'%d\\n' % os.getpid())\ntime.sleep(60)"
    (tmp_path / "weasyprint.py").write_text(stuck)
    with subprocess.Popen(
        [sys.executable, "-m", "pnpress", "build", game, "-o", kit],
        stderr=subprocess.PIPE,
        env=os.environ | {"PYTHONPATH": str(tmp_path)},
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as process:
        worker = int(process.stderr.readline())
        process.send_signal(signal.SIGINT)
        stderr = process.stderr.read().decode()
    assert (process.returncode, stderr.split()[0]) == (2, "Interrupted.")
    assert files_in(kit) == before
    with pytest.raises(ProcessLookupError):
        os.kill(worker, 0)


@posix_only
def test_running_out_of_room_leaves_the_kit_whole(build, write_game, kit):
    build()
    before, game = files_in(kit), write_game({"goods.csv": rows(200)})
    script = "import resource as r, pnpress.cli as c; r.setrlimit(r.RLIMIT_FSIZE, (9000, 9000)); c.main()"
    result = python("-B", "-c", script, "build", game, "-o", kit)
    assert result.returncode == 2 and "free some space" in result.stderr
    assert files_in(kit) == before


def test_a_build_of_cards_alone_imports_nothing_for_documents(write_game, kit):
    result = python("-X", "importtime", "-m", "pnpress", "build", write_game(game_files(1)), "-o", kit)
    imported = {line.rpartition("|")[2].strip() for line in result.stderr.splitlines()}
    assert result.returncode == 0 and "pnpress.kit.builder" in imported
    assert not imported & {"weasyprint", "jinja2", "markdown_it", "rich", "pnpress.core.processes.workers"}


@pytest.mark.usefixtures("document_workers")
def test_a_worker_that_cannot_start_is_reported(build, kit, tmp_path, monkeypatch):
    monkeypatch.setattr(sys, "executable", str(tmp_path / "absent"))
    assert "could not start" in build(files=WITH_DOCUMENTS, status=2).stderr
    assert not kit.exists()
