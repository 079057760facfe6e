"""A big game is drawn in batches on several cores. The thresholds are lowered, so that a small one is big."""

import io
import os
import signal
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pypdfium2
import pytest
from PIL import Image
from reading_sheets import files_in, picture

import pnpress
from pnpress.core.processes import sharing
from pnpress.render.batches import drawing

CARDS = 26
LAYOUT = """
    layers:
      ground: {fill: "{type_colour} 20%"}
      art: {image: "{art}", box: [5, 14, "{10 + card_number}", 20]}
      name: {text: "{name}", box: [5, 5, 50, 8], colour: white, outline: black, bold: true}
      icon: {icon: mdi/anchor, box: [45, 14, 12, 12], opacity: 0.5}
      cost: {text: "{cost}", box: [45, 28, 12, 8], shadow: true}
      rules: {text: "{text}", box: [5, 40, 53, 20], size: 8pt}
      edge: {text: near, box: [1, 70, 20, 5], size: 8pt, align: left}
"""
# Fork needs a process with one thread, which a test run is not.
FORKING = """
import os, sys, pnpress
from pnpress.core.processes import sharing
from pnpress.render.batches import drawing
drawing._BATCHES, sharing.cores = ((2, 4),), lambda: 3
os.register_at_fork(before=lambda: print("fork", flush=True))
pnpress.build(sys.argv[1], sys.argv[2])
"""


def png(colour):
    file = io.BytesIO()
    Image.new("RGB", (900, 600), colour).save(file, "PNG")
    return file.getvalue()


def make_game(folder, long_rows=()):
    texts = [f"Draw {n} cards." + " More." * 400 * (n in long_rows) for n in range(CARDS)]
    rows = [f"c{n},Zèbre {n},{'ab'[n % 2]},{n % 3},{n % 2}.png,{n % 4},{texts[n]}" for n in range(CARDS)]
    files = {
        "game.yaml": "format: 1\nconventions: 2\ntitle: Many\ndecks:\n"
        "  main: {file: main.csv, layout: front.yaml}\n  few: {file: few.csv, layout: bright}\n"
        "  long: {file: long.csv, overflow: continue}\n",
        "main.csv": "id,name,type,cost,art,count,text\n" + "\n".join(rows),
        "few.csv": "name,text\nAnchor,Stay.\nWolf,Bite.\n",
        "long.csv": f"name,text\nSaga,{'It goes on and on. ' * 120}\n",
        "front.yaml": LAYOUT,
    }
    folder.mkdir(exist_ok=True)
    for name, text in files.items():
        (folder / name).write_text(text, encoding="utf-8")
    for number, colour in enumerate(("red", "blue")):
        (folder / f"{number}.png").write_bytes(png(colour))
    return folder


def in_batches(patch, cores):
    patch.setattr(drawing, "_BATCHES", ((2, 4),))
    patch.setattr(drawing, "_WORTH_A_NEW_PROCESS", 1)
    patch.setattr(sharing, "cores", lambda: cores)


@pytest.fixture(scope="module")
def game(tmp_path_factory):
    return make_game(tmp_path_factory.mktemp("game"))


@pytest.fixture(scope="module")
def on_one_core(game, tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        in_batches(patch, cores=1)
        return pnpress.build(game, tmp_path_factory.mktemp("one"))


def test_batches_print_what_a_game_drawn_whole_does(game, on_one_core, tmp_path):
    whole = pnpress.build(game, tmp_path)
    assert whole.findings and on_one_core.findings == whole.findings
    ours, theirs = files_in(on_one_core.folder), files_in(whole.folder)
    assert ours["cards.pdf"] != theirs["cards.pdf"]
    assert all(ours[name] == theirs[name] for name in ("manifest.json", "credits.txt"))
    assert ours["cards.pdf"].count(b"/Subtype /Image") == theirs["cards.pdf"].count(b"/Subtype /Image")
    with pypdfium2.PdfDocument(ours["cards.pdf"]) as a, pypdfium2.PdfDocument(theirs["cards.pdf"]) as b:
        texts = [[page.get_textpage().get_text_range().split() for page in pdf] for pdf in (a, b)]
    assert texts[0] == texts[1]
    for page in range(len(texts[0])):
        first, second = (picture(each.folder / "cards.pdf", page) for each in (on_one_core, whole))
        assert first == second, page


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux forks")
def test_forked_processes_give_the_same_bytes_as_one(game, on_one_core, tmp_path):
    done = subprocess.run([sys.executable, "-c", FORKING, game, tmp_path], capture_output=True, check=True)
    assert (done.stdout, done.stderr) == (b"fork\nfork\n", b"")
    assert files_in(tmp_path) == files_in(on_one_core.folder)


def test_threads_start_new_processes_and_get_the_same_bytes(game, on_one_core, tmp_path, monkeypatch):
    in_batches(monkeypatch, cores=2)
    written_here = []
    objects = drawing._SideWriter.objects
    monkeypatch.setattr(drawing._SideWriter, "objects", lambda self: written_here.append(1) or objects(self))
    with ThreadPoolExecutor(2) as threads:
        results = list(threads.map(lambda name: pnpress.build(game, tmp_path / name), "ab"))
    assert len(written_here) == 4  # Of eight: the other processes did their half.
    for result in results:
        assert files_in(result.folder) == files_in(on_one_core.folder)
        assert result.findings == on_one_core.findings


def test_errors_in_any_batch_are_all_reported_in_row_order(tmp_path, monkeypatch):
    game = make_game(tmp_path / "game", long_rows=(1, 14, 25))

    def findings():
        with pytest.raises(pnpress.GameError) as caught:
            pnpress.build(game, tmp_path / "kit")
        return caught.value.findings

    whole = findings()
    in_batches(monkeypatch, cores=2)
    assert findings() == whole
    assert [each.card[1] for each in whole if each.severity == "error"] == ["c1", "c14", "c25"]


def test_check_finds_a_damaged_picture_that_another_process_drew(tmp_path, monkeypatch):
    game = make_game(tmp_path / "game")
    (game / "bad.png").write_bytes(png("green")[:60] + bytes(40) + png("green")[100:])
    with (game / "main.csv").open("a", encoding="utf-8") as sheet:
        sheet.write("\nlast,Last,a,1,bad.png,1,Lose.")
    whole = pnpress.check(game).findings
    in_batches(monkeypatch, cores=2)
    assert pnpress.check(game).findings == whole
    assert [each.file.name for each in whole if each.rule == "bad-image"] == ["bad.png"]


def test_no_output_replaces_a_picture_that_only_another_process_read(tmp_path, monkeypatch):
    game = make_game(tmp_path / "game")
    Image.new("RGB", (90, 60), "green").save(game / "cards.pdf")
    picture_file = (game / "cards.pdf").read_bytes()
    with (game / "main.csv").open("a", encoding="utf-8") as sheet:
        sheet.write("\nlast,Last,a,1,cards.pdf,1,Lose.")
    in_batches(monkeypatch, cores=2)
    with pytest.raises(pnpress.CannotRunError, match="would overwrite it"):
        pnpress.build(game, game)
    assert (game / "cards.pdf").read_bytes() == picture_file


def pid_unless_elsewhere(home):
    if os.getpid() != home:
        os.kill(os.getpid(), signal.SIGTERM)
    return home


@pytest.mark.filterwarnings("ignore:.*multi-threaded:DeprecationWarning")
@pytest.mark.parametrize("forks", [False, True][: 1 + (sys.platform == "linux")])
def test_the_share_of_a_process_that_dies_is_done_here(forks, monkeypatch):
    monkeypatch.setattr(sharing, "can_fork", lambda: forks)
    assert len(set(sharing.call_all(os.getpid, [(), (), ()]))) == 3
    assert sharing.call_all(pid_unless_elsewhere, [(os.getpid(),)] * 2) == [os.getpid()] * 2
    with pytest.raises(ZeroDivisionError):
        sharing.call_all(divmod, [(1, 1), (1, 0)])


def test_a_process_with_another_thread_is_never_forked():
    with ThreadPoolExecutor(1) as threads:
        assert not threads.submit(sharing.can_fork).result()
