"""Finds the manual's pages, whose examples the tests run."""

from pathlib import Path

DOCS = Path(__file__).resolve().parents[1] / "docs"


def manual_page(name):
    (path,) = DOCS.rglob(f"{name}.md")
    return path.read_text("utf-8")
