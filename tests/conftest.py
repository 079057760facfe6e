"""Fixtures that every area's tests share."""

import gc
import os
import textwrap
from pathlib import Path

import pytest
from click.testing import CliRunner
from hypothesis import settings

from documents_here import DocumentJobs, DocumentJobsHere
from pnpress.cli import cli
from pnpress.kit import document_files

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=100)
settings.load_profile("seeded")

# These run first, so that no core is left with a long file while the others have finished.
SLOWEST = ("games/", "preview/", "kit/", "package/", "documents/", "export/", "checks/", "layout/")


def pytest_collection_modifyitems(items):
    def rank(item):
        return next((n for n, slow in enumerate(SLOWEST) if f"tests/{slow}" in item.nodeid), len(SLOWEST))

    items.sort(key=rank)


def pytest_sessionstart():
    """Collects garbage seldom, as the command does, since a deck is a great many small objects."""
    gc.set_threshold(200_000)


def pytest_collection_finish():
    gc.freeze()


@pytest.fixture(scope="session", autouse=True)
def private_home(tmp_path_factory):
    """Keeps the tests away from the user's own settings and cache. All of a run's processes share a cache."""
    home = tmp_path_factory.mktemp("home")
    whole_run = home.parents[1] if "PYTEST_XDIST_WORKER" in os.environ else home
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("PNPRESS_CACHE", str(whole_run / "cache"))
        patch.setenv("PNPRESS_SETTINGS", str(home / "settings.yaml"))
        yield


@pytest.fixture(scope="session", autouse=True)
def documents_here():
    """Saves each build the second that a new process takes to load WeasyPrint. See `document_workers`."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(document_files, "DocumentJobs", DocumentJobsHere)
        yield


@pytest.fixture
def document_workers(monkeypatch):
    """Builds make their documents in other processes, as they do for users."""
    monkeypatch.setattr(document_files, "DocumentJobs", DocumentJobs)


@pytest.fixture(scope="session")
def shared():
    """The folder beside the checkout with the rulebooks and other people's decks, which we cannot commit."""
    folder = Path(__file__).resolve().parents[2] / "shared"
    if not (folder / "sources").is_dir():
        pytest.skip("../shared, with the rulebooks and outside decks, is absent")
    return folder


@pytest.fixture(scope="session")
def run():
    """Runs a pnpress command. The result has `exit_code`, `stdout` and `stderr`."""
    return lambda *args: CliRunner().invoke(cli, [str(arg) for arg in args], catch_exceptions=False)


@pytest.fixture
def write_game(tmp_path):
    """Writes files, given as {path: text or bytes}, into a game folder, and returns the folder."""

    def write(files):
        for name, content in files.items():
            path = tmp_path / "game" / name
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(content if isinstance(content, bytes) else textwrap.dedent(content).encode())
        return tmp_path / "game"

    return write
