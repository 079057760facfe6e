"""The bundled kits, each built once a session, since documents are slow."""

import shutil
from functools import cache
from pathlib import Path

import pdfplumber
import pypdfium2
import pytest

DATA = Path(__file__).resolve().parents[2] / "data"


class Kit:
    """A built kit, read back."""

    def __init__(self, folder, warnings):
        self.folder = folder
        self.warnings = warnings
        self.pages = {path.stem: page_texts(path) for path in folder.glob("*.pdf")}
        self.text = {name: " ".join(pages) for name, pages in self.pages.items()}

    def drop_to(self, name, text):
        """How far a word starts below the first page's largest word, in sizes of that word's type."""
        with pdfplumber.open(self.folder / f"{name}.pdf") as pdf:
            words = pdf.pages[0].extract_words(extra_attrs=["size"])
        largest = max(words, key=lambda word: word["size"])
        found = next(word for word in words if word["text"] == text)
        return (found["top"] - largest["top"]) / largest["size"]


def page_texts(path):
    """Each page's words, in the order drawn, with single spaces and straight apostrophes."""
    document = pypdfium2.PdfDocument(path)
    texts = [page.get_textpage().get_text_range() for page in document]
    document.close()
    return [" ".join(text.replace("\u2019", "'").split()) for text in texts]


@pytest.fixture(scope="session")
def built_kit(run, tmp_path_factory):
    """Builds a bundled game. `edits` are (file, old, new), and are made to a copy of it first."""

    @cache
    def build(game, *options, edits=()):
        folder = tmp_path_factory.mktemp(game)
        source = shutil.copytree(DATA / game, folder / game) if edits else game
        for name, old, new in edits:
            text = (source / name).read_text(encoding="utf-8")
            assert text.count(old) == 1, f"{name} should have `{old}` once"
            (source / name).write_text(text.replace(old, new), encoding="utf-8")
        result = run("build", source, "-o", folder / "kit", *options)
        assert result.exit_code == 0, result.stderr
        return Kit(folder / "kit", [line for line in result.stderr.splitlines() if "warning[" in line])

    return build
