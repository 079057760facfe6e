"""Games stored with release 1.0.0 open whole, and need no reprint.

That release wrote `written/`, and the lock and the mark in `harbour/`. Never write them again.
The cells hold things that newer games read differently, such as `{coin}`, `<b>` and `Card Quantity`.
"""

import hashlib
import json
import shutil
import subprocess
import zipfile
from pathlib import Path

import pytest

import pnpress

HERE = Path(__file__).parent
RELEASE = "f91f524cfd7b65e2fd7eadae9a64200bc0c5d568"


def written(name):
    return json.loads((HERE / "written" / name).read_text("utf-8"))


def less_additions(now, then):
    """`now`, without the keys that `then` lacks: a later release may add keys."""
    if isinstance(now, dict) and isinstance(then, dict):
        return {key: less_additions(now[key], then[key]) for key in then if key in now}
    if isinstance(now, list) and isinstance(then, list) and len(now) == len(then):
        return list(map(less_additions, now, then))
    return now


@pytest.fixture
def game(tmp_path, monkeypatch):
    monkeypatch.chdir(shutil.copytree(HERE / "harbour", tmp_path / "harbour"))
    return Path()


@pytest.mark.parametrize(
    "since", ["printed", HERE / "written" / "manifest.json", HERE / "written" / "manifest-low-ink.json"]
)
def test_nothing_has_changed_since_it_was_printed(run, game, since):
    report = json.loads(run("diff", game, "--since", since, "--format", "json").stdout)
    assert (report["decks"], report["documents"], report["print"], report["changed"]) == ({}, {}, 0, False)


@pytest.mark.usefixtures("document_workers")
def test_the_manifest_says_what_it_said(run, game):
    assert run("build", game, "-o", "kit").exit_code == 0
    then = written("manifest.json")
    assert less_additions(json.loads(Path("kit/manifest.json").read_text("utf-8")), then) == then


@pytest.mark.parametrize("command", ["list", "check"])
def test_json_says_what_it_said(run, game, command):
    now, then = json.loads(run(command, game, "--format", "json").stdout), written(f"{command}.json")
    if command == "check":  # New kinds of warning are no break, but new errors are.
        assert [each for each in now.pop("findings") if each["severity"] == "error"] == []
        del then["findings"]
    assert less_additions(now, then) == then


def test_the_lock_stands_in_for_the_rulebook(run, game):
    Path("rulebook.md").unlink()
    assert "2 figures checked against sources.lock" in run("check", game).stdout
    Path("game.yaml").write_text(Path("game.yaml").read_text("utf-8").replace("hand-size: 5", "hand-size: 6"))
    assert run("check", game).exit_code == 1


@pytest.fixture(scope="module")
def released_games(tmp_path_factory):
    folder = tmp_path_factory.mktemp("released")
    command = ["git", "archive", "-o", folder / "data.zip", RELEASE, "data"]
    if (
        not shutil.which("git")
        or subprocess.run(command, cwd=HERE.parents[1], capture_output=True).returncode
    ):
        pytest.skip("this checkout's history does not reach the release")
    with zipfile.ZipFile(folder / "data.zip") as archive:
        archive.extractall(folder)
    return folder / "data"


@pytest.mark.parametrize("name", ["zomboree", "zombies", "horde-mind"])
def test_copies_of_the_bundled_games_keep_their_cards(released_games, tmp_path, name):
    game = pnpress.load(released_games / name)
    first = next(iter(game.decks.values())).cards[0]
    kit = pnpress.build(game, tmp_path, only=[first.id])
    decks = json.loads((kit.folder / "manifest.json").read_text("utf-8"))["decks"]
    looks = {
        deck: json.dumps(
            [[card["id"], card["count"], card["front"], card.get("back")] for card in entry["cards"]]
        )
        for deck, entry in decks.items()
    }
    hashes = {deck: hashlib.sha256(text.encode()).hexdigest()[:16] for deck, text in looks.items()}
    assert hashes == written("bundled-decks.json")[name]
