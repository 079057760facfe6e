"""Finds the manual's pages and follows their examples, for the tests and for scripts/guide_pictures.py."""

import re
import shlex
from pathlib import Path

DOCS = Path(__file__).resolve().parents[1] / "docs"


def manual_page(name):
    """Where both parts have a page of that name, give its folder too: `guides/checking`."""
    (path,) = DOCS.rglob(f"{name}.md")
    return path.read_text("utf-8")


def blocks(page):
    """Each fenced block's language, the file that it is for, and its text."""
    return re.findall(r'^```(\w*)(?: title="(.+?)")?\n(.*?)^```$', manual_page(page), re.M | re.DOTALL)


def follow(page, run):
    """Does what a guide tells its reader to do, in the current folder.

    A block with a title is saved as that file, or changes it. Each line of an `sh` block is given to `run`.
    After each such block, this yields the results, and the output that the guide shows next, if any.
    """
    steps = blocks(page)
    for (language, file, text), following in zip(steps, [*steps[1:], ("", "", "")], strict=True):
        if file:
            _save(Path(file), language, text)
        elif language == "sh":
            results = [run(*shlex.split(line, comments=True)[1:]) for line in text.splitlines()]
            yield results, following[2] if following[0] == "text" else ""


def _save(path, language, text):
    if language == "diff":
        old, new = ("".join(line[1:] for line in text.splitlines(True) if line[0] == mark) for mark in "-+")
        before = path.read_text("utf-8")
        assert before.count(old) == 1
        text = before.replace(old, new)
    elif path.name == "game.yaml" and not text.startswith("format:"):
        text = _without_sections(path.read_text("utf-8"), re.findall(r"^([\w-]+):", text, re.M)) + text
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text, encoding="utf-8")


def _without_sections(text, keys):
    return re.sub(rf"^({'|'.join(keys)}):.*\n( .*\n)*", "", text, flags=re.M)
