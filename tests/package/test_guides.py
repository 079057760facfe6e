"""The guides' examples do what they say."""

import pypdfium2
import pytest

from manual import DOCS, follow

# Guides that build a whole bundled game are too slow for here. `make pictures` follows those.
PRINTED = {
    "documents": {"my-game/reference.pdf": "Shuffle the 18 cards, and deal 3 to each player."},
    "rulebooks": {"my-game/rules-booklet.pdf": "CONTENTS"},
    "score-pads": {"my-game/days.pdf": "FOREST", "my-game/partial/certificates.pdf": "Ana"},
    "layouts": {"my-game/cards.pdf": "Mind the eggs."},
    "boards": {"saltmarsh/board.pdf": "on 6 sheets"},
    "imposing": {},
    "balance": {"my-game/partial/changes.pdf": "Rope"},
    "editions": {"cards-de/cards.pdf": "Ziehe zwei Karten."},
    "checking": {},
}


@pytest.mark.parametrize("guide", PRINTED)
def test_a_guides_example_does_what_it_says(guide, run, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for results, shown in follow(f"guides/{guide}", run):
        output = "".join(result.output for result in results)
        assert [line for line in shown.splitlines() if line not in output] == [], output
        assert "warning[" not in output
        assert any(result.exit_code for result in results) == ("FAILED" in output), output
    for file, words in PRINTED[guide].items():
        with pypdfium2.PdfDocument(tmp_path / "output" / file) as pdf:
            assert words in " ".join(page.get_textpage().get_text_range() for page in pdf)
    if guide == "checking":
        assert run("check", "my-game").exit_code == 0


def test_every_picture_is_shown_somewhere():
    pages = "".join(page.read_text("utf-8") for page in [*DOCS.rglob("*.md"), DOCS.parent / "README.md"])
    assert [file.name for file in DOCS.glob("images/*") if f"images/{file.name}" not in pages] == []


def test_the_contents_page_lists_every_page():
    contents = (DOCS / "README.md").read_text("utf-8")
    pages = [page.relative_to(DOCS).as_posix() for page in DOCS.glob("*/*.md")]
    assert [page for page in pages if f"({page})" not in contents] == []
