"""The promises of docs/architecture.md that a change could quietly break."""

import re
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[2]
PACKAGE = ROOT / "generator" / "pnpress"


def imported_by(*arguments):
    command = [sys.executable, "-X", "importtime", "-m", "pnpress", *map(str, arguments)]
    done = subprocess.run(command, capture_output=True, text=True, check=True)
    return set(re.findall(r"\| +(\w+)", done.stderr))


def test_help_imports_no_heavy_library():
    modules = imported_by("--help")
    assert "click" in modules
    assert not modules & {"reportlab", "weasyprint", "pydyf", "pydantic", "PIL", "jinja2", "uharfbuzz"}


def test_cards_and_checks_need_no_weasyprint(tmp_path):
    modules = imported_by("check", "zombies") | imported_by(
        "build", "zombies", "--only", "tokens", "-o", tmp_path
    )
    assert "pydyf" in modules
    assert "weasyprint" not in modules


def test_no_folder_is_a_hall():
    sizes = {path.parent: len(list(path.parent.glob("*.py"))) - 1 for path in PACKAGE.rglob("__init__.py")}
    assert len(sizes) > 15
    assert {folder.name: size for folder, size in sizes.items() if size > 16} == {}


def test_no_game_lives_in_the_code():
    words = re.compile(r"zombie|zomboree|\bhorde|survivor|helipad|patient.zero", re.IGNORECASE)
    files = [
        path for top in (PACKAGE, ROOT / "templates") for path in top.rglob("*.*") if path.suffix != ".pyc"
    ]
    assert len(files) > 100
    texts = ((path.name, path.read_text("utf-8", "ignore")) for path in files if path.is_file())
    found = {(name, word.lower()) for name, text in texts for word in words.findall(text)}
    # The stand-in vocabulary names it as one monster among many.
    assert found == {("subjects.txt", "zombie")}


def anchors(page):
    headings = re.findall(r"^#+ (.*)", page.read_text("utf-8"), re.MULTILINE)
    return {re.sub(r"[^\w\- ]", "", heading.lower()).replace(" ", "-") for heading in headings}


@pytest.mark.parametrize(
    "page", [*ROOT.glob("*.md"), *sorted(ROOT.glob("docs/**/*.md"))], ids=lambda page: page.name
)
def test_links_in_the_manual_lead_somewhere(page):
    prose = re.sub(r"```.*?```|`[^`\n]*`", "", page.read_text("utf-8"), flags=re.DOTALL)
    broken = []
    for target, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", prose):
        path = page.parent / target if target else page
        if not path.exists() or (anchor and anchor not in anchors(path)):
            broken.append(f"{target}#{anchor}")
    assert broken == []
