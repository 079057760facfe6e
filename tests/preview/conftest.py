"""A small game with its preview running, and one browser for every test here."""

import itertools
import shutil
from contextlib import ExitStack
from functools import cache
from pathlib import Path

import pytest
from browsing import chromium, find_chromium, previewing, state_when

_NUMBERS, _OPENED = itertools.count(), ExitStack()
FILES = {
    "game.yaml": """\
format: 1
title: Harbour
decks:
  goods: {file: goods.csv}
  ships: {file: ../ships.csv, layout: ship.yaml}
documents:
  rules: {title: Rules, source: rules.md}
""",
    "goods.csv": """\
name,type,count,cost,text
Cod,Fish,3,1,Sell for two coins.
Eel,Fish,2,3,Slip past <b>unseen</b>.
Rock Salt,Salt,2,1,Keeps a catch fresh.
""",
    "../ships.csv": "name\nCog\n",
    "ship.yaml": """\
# The ships' own design.
format: 1
layers:
  title: {box: [9, 10, 40, 9], text: '{name} of {count(goods)}'}  # the heading
  # A column of notes.
  notes:
    box: [8, 50, 40, 30]
    stack:
      crew: {text: Crew, height: 8}
      hold: {text: Hold, height: 8}
""",
    "rules.md": "Deal three each.",
}


@pytest.fixture(scope="session")
def _running(tmp_path_factory):
    folder = tmp_path_factory.mktemp("preview") / "game"
    folder.mkdir()
    _write(folder)
    with previewing(folder) as process:
        process.folder = folder
        yield process


def _write(folder):
    for name, text in FILES.items():
        (folder / name).write_text(text, encoding="utf-8")


@pytest.fixture
def preview(_running):
    """One server serves every test, and each starts from the same files."""
    _write(_running.folder)
    title = f"Harbour {next(_NUMBERS)}"
    (_running.folder / "game.yaml").write_text(FILES["game.yaml"].replace("Harbour", title))
    for made in ("layouts", "art", "marks"):
        shutil.rmtree(_running.folder / made, ignore_errors=True)
    state_when(_running, lambda state: state["title"] == title and state["settled"] and not state["broken"])
    return _running


@cache
def _browser():
    if not find_chromium():
        pytest.skip("there is no Chromium on PATH")
    pytest.importorskip("playwright.sync_api").expect.set_options(timeout=30_000)
    return _OPENED.enter_context(chromium())


@pytest.hookimpl(trylast=True)
def pytest_runtest_teardown(nextitem):
    """Playwright's event loop must not outlive this folder's tests."""
    if nextitem is None or nextitem.path.parent != Path(__file__).parent:
        _OPENED.close()
        _browser.cache_clear()


@pytest.fixture
def page():
    """A page that must raise no error, and ask for nothing beyond loopback."""
    page = _browser().new_page()
    errors, page.asked = [], []
    page.on("pageerror", lambda error: errors.append(error))
    page.on("request", lambda request: page.asked.append(request.url))
    yield page
    page.close()
    assert errors == []
    assert [url for url in page.asked if not url.removeprefix("blob:").startswith("http://127.0.0.1:")] == []
