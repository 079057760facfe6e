"""pnpress where a library is missing or differs, and what its libraries leave behind."""

import os
import subprocess
import sys
import tomllib
from pathlib import Path

import pypdf
import pytest
from packaging.requirements import Requirement
from PIL import Image

PROJECT = tomllib.loads((Path(__file__).parents[2] / "pyproject.toml").read_text("utf-8"))["project"]
BOUNDS = {each.name: each.specifier for each in map(Requirement, PROJECT["dependencies"])}
GAME = """
format: 1
title: Harbour
decks:
  goods: {file: goods.csv}
documents:
  rules: {source: rules.md}
"""
# Every process of the build imports this as it starts.
BARE_MACHINE = """
import sys, cffi
from pathlib import Path

sys.modules["zlib_ng"] = None
dlopen = cffi.FFI.dlopen

def without_subset(self, name, *flags):
    if "subset" in str(name):
        Path(__file__).with_name("refused").touch()
        raise OSError(name)
    return dlopen(self, name, *flags)

cffi.FFI.dlopen = without_subset
"""


@pytest.fixture(scope="module")
def bare_build(tmp_path_factory):
    """A build with neither zlib-ng nor HarfBuzz-Subset, and with a temporary folder of its own."""
    top = tmp_path_factory.mktemp("bare")
    files = {"game.yaml": GAME, "goods.csv": "name,art\nCod,cod.png\n", "rules.md": "Sell **every** fish."}
    for name, text in (files | {"sitecustomize.py": BARE_MACHINE}).items():
        (top / name).write_text(text)
    Image.new("RGB", (900, 900), "teal").save(top / "cod.png")
    (top / "temporary").mkdir()
    environment = os.environ | dict.fromkeys(("TMPDIR", "TEMP", "TMP"), str(top / "temporary"))
    environment["PYTHONPATH"] = os.pathsep.join(filter(None, [str(top), os.environ.get("PYTHONPATH")]))
    environment["PNPRESS_CACHE"] = str(top / "cache")
    command = [sys.executable, "-m", "pnpress", "build", top, "-o", top / "kit"]
    return top, subprocess.run(command, capture_output=True, text=True, env=environment)


def test_a_machine_without_harfbuzz_subset_hears_no_warning(bare_build):
    top, done = bare_build
    assert (top / "refused").exists()
    assert (done.returncode, done.stderr) == (0, "")
    assert "warning" not in done.stdout.lower()
    assert "Sell every fish." in pypdf.PdfReader(top / "kit" / "rules.pdf").pages[0].extract_text()


def test_without_zlib_ng_words_and_pictures_are_packed_with_zlib(bare_build):
    page = pypdf.PdfReader(bare_build[0] / "kit" / "cards.pdf").pages[0]
    assert "cod" in page.extract_text().lower()
    assert page.images[0].image.convert("RGB").getpixel((5, 5)) == (0, 128, 128)


def test_a_build_leaves_no_temporary_files(bare_build):
    assert list((bare_build[0] / "temporary").iterdir()) == []


@pytest.mark.parametrize("name", ["weasyprint", "markdown-it-py", "jinja2", "pypdf", "fontpkg"])
def test_a_library_whose_insides_are_used_has_an_upper_bound(name):
    assert "<" in {bound.operator for bound in BOUNDS[name]}


def test_every_dependency_has_a_lowest_version_to_test():
    assert [name for name, bounds in BOUNDS.items() if not {">=", "=="} & {b.operator for b in bounds}] == []
