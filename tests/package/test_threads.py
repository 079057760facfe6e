"""The Python API is safe from threads."""

import ast
import gc
import io
import json
import os
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from PIL import Image
from reportlab.pdfgen.canvas import Canvas

import pnpress
from pnpress.core.files import write_whole
from pnpress.text import catalogue
from pnpress.text.fonts import Font

GAME = """
format: 1
conventions: 2
title: Harbour
decks:
  goods: {file: goods.csv, layout: bright}
sources:
  rules: {file: rules.pdf}
checks:
  - {name: cards, source: rules, find: "{n} goods cards", equals: count(goods)}
documents:
  rules: {source: rules.md}
"""
GOODS = """\
name,type,cost,count,text,art
Cod,Fish,1,3,Gain **2** {icon:coin} and *draw* 🐟,sea.png
Eel,Fish,2,2,שלום and Ωμέγα,sea.pdf
Net,Tool,3,1,Catch {icon:anchor},net.svg
Boat,Tool,4,1,Sail away.,
"""


def pdf(words):
    file = io.BytesIO()
    canvas = Canvas(file, (200, 100))
    canvas.drawString(10, 50, words)
    canvas.save()
    return file.getvalue()


def test_threads_load_check_and_build_the_same_bytes_as_one_does(write_game, tmp_path):
    Image.linear_gradient("L").resize((900, 900)).save(png := io.BytesIO(), "PNG")
    net = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><circle cx="4" cy="4" r="3"/></svg>'
    art = {"sea.png": png.getvalue(), "sea.pdf": pdf("Sea"), "net.svg": net}
    rules = {"rules.pdf": pdf("Shuffle the 7 goods cards."), "rules.md": "# Harbour\n\nSell *fish*."}
    game = write_game({"game.yaml": GAME, "goods.csv": GOODS} | art | rules)
    command = [sys.executable, Path(__file__).with_name("in_threads.py"), game, tmp_path]
    done = subprocess.run(
        command, capture_output=True, env=os.environ | {"PNPRESS_CACHE": str(tmp_path / "cache")}, timeout=600
    )
    assert (done.returncode, done.stderr.decode()) == (0, "")
    report = json.loads((tmp_path / "report.json").read_text())
    assert report["alone"]["checks"] == [["cards", "pass"]]
    assert {"cards.pdf", "rules.pdf"} <= set(report["alone"]["files"])
    assert report["together"] == [report["alone"]] * 4
    assert report["left as found"] == {"collector": True, "streams": True, "warnings": True}


def test_threads_that_write_in_one_folder_keep_to_their_own_files(tmp_path):
    def write(name):
        for _ in range(50):
            write_whole(tmp_path / name, name.encode())
            assert (tmp_path / name).read_text() == name

    with ThreadPoolExecutor(4) as pool:
        list(pool.map(write, "abcd"))
    assert sorted(path.name for path in tmp_path.iterdir()) == list("abcd")


def test_the_collector_is_not_left_off_by_loads_that_overlap(write_game, monkeypatch):
    # Another thread's load has paused it, and ends just after this one has looked.
    monkeypatch.setattr(gc, "isenabled", lambda: False)
    try:
        pnpress.load(write_game({"goods.csv": "name\nCod\n"}) / "goods.csv")
        monkeypatch.undo()
        assert gc.isenabled()
    finally:
        gc.enable()


def test_pdfium_is_only_opened_under_its_lock():
    """Two threads inside PDFium end the interpreter, but too seldom for a test to wait for."""

    def opened(node, locked):
        if isinstance(node, ast.With):
            locked = locked or "PDFIUM" in [ast.unparse(item.context_expr) for item in node.items]
        if isinstance(node, ast.Call) and "PdfDocument" in ast.unparse(node.func).split("."):
            yield locked
        for child in ast.iter_child_nodes(node):
            yield from opened(child, locked)

    texts = ((path, path.read_text("utf-8")) for path in Path(pnpress.__file__).parent.rglob("*.py"))
    uses = [
        (path.name, ok) for path, text in texts if "pdfium2" in text for ok in opened(ast.parse(text), False)
    ]
    assert len(uses) > 3
    assert [name for name, locked in uses if not locked] == []


def test_threads_that_ask_for_a_font_at_once_get_one_copy(tmp_path, monkeypatch):
    """A second copy would be embedded a second time."""
    (tmp_path / "own.ttf").write_bytes(catalogue.bundled_family("Barlow").regular.data + b"not yet read")
    monkeypatch.setattr(catalogue, "Font", lambda *given, **named: time.sleep(0.05) or Font(*given, **named))
    with ThreadPoolExecutor(4) as pool:
        fonts = list(
            pool.map(lambda _: catalogue.file_family([tmp_path / "own.ttf"], None).regular, range(4))
        )
    assert len(set(map(id, fonts))) == 1
