"""The manual's example game, and ways to simulate it."""

import json
import re

import pytest

from manual import manual_page


@pytest.fixture(scope="session")
def example_files():
    blocks = re.findall(r"`deep-dive/(\S+)`:\n\n```\w+\n(.*?)```", manual_page("models"), re.DOTALL)
    return dict(blocks)


@pytest.fixture
def example(example_files, write_game, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return write_game(example_files)


@pytest.fixture
def simulate(run, example):
    """Simulates the example, perhaps with another model. The result has the JSON as `data`."""

    def simulate(*flags, model=None, games=50, form="json"):
        if model is not None:
            (example / "model.py").write_text(model, encoding="utf-8")
        flags = ["--model", example / "model.py", "--games", games, "--format", form, *flags]
        result = run("simulate", example, *flags)
        result.data = json.loads(result.stdout) if form == "json" and result.stdout else None
        return result

    return simulate
