"""The public Python API, as docs/reference/python.md describes it."""

import re
from pathlib import Path

import pypdf
import pytest

import pnpress
from manual import manual_page

ROOT = Path(__file__).resolve().parents[2]


@pytest.fixture
def deck(write_game):
    return (
        write_game({"fleet.csv": "name,desc,blurb,qty\nSkiff,Row.,Small.,2\nKetch,Sail.,Big.,1\n"})
        / "fleet.csv"
    )


def test_the_manuals_example_runs(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    (example,) = re.findall(r"```python\n(.*?)```", manual_page("python"), re.DOTALL)
    exec(example, {})
    assert capsys.readouterr().out.splitlines() == ["9 Kill cards", "passed", "['cards.pdf']"]


def test_results_are_of_the_exported_types(deck, tmp_path):
    game = pnpress.load(deck)
    assert isinstance(game, pnpress.Game)
    assert isinstance(game.decks["fleet"], pnpress.Deck)
    assert isinstance(game.decks["fleet"].cards[0], pnpress.Card)
    assert isinstance(pnpress.check(game), pnpress.CheckResult)
    assert isinstance(pnpress.build(game, tmp_path / "kit"), pnpress.BuildResult)
    assert all(hasattr(pnpress, name) for name in pnpress.__all__)


def test_keywords_reach_the_pdf(deck, tmp_path):
    game = pnpress.load(str(deck), columns={"text": "blurb"}, ignore=["desc"])
    (path,) = pnpress.build(game, str(tmp_path / "kit"), paper="letter", sides="fronts", bleed=2).paths
    (page,) = pypdf.PdfReader(path).pages
    assert sorted(page.mediabox[2:]) == [612, 792]
    assert page.extract_text().count("Small.") == 2
    assert "Row." not in page.extract_text()


def test_faults_are_raised_with_their_findings(write_game, tmp_path):
    with pytest.raises(pnpress.GameError) as raised:
        pnpress.load(write_game({"bad.csv": "name,qty\nSkiff,two\n"}) / "bad.csv")
    assert [(finding.line, finding.column) for finding in raised.value.findings] == [(2, "qty")]
    with pytest.raises(pnpress.CannotRunError):
        pnpress.check(tmp_path / "nowhere")


@pytest.mark.parametrize(
    "keywords", [{"paper": "napkin"}, {"sides": "three"}, {"marks": "chalk"}, {"back_offset": (99, 0)}]
)
def test_an_unusable_keyword_is_a_value_error(deck, tmp_path, keywords):
    with pytest.raises(ValueError, match="`"):
        pnpress.build(deck, tmp_path / "kit", **keywords)
    assert not (tmp_path / "kit").exists()


def test_one_value_will_do_for_a_list(deck, tmp_path):
    game = pnpress.load(deck, ignore="blurb", header=1)
    (path,) = pnpress.build(game, tmp_path / "kit", decks="fleet", only="Ketch").paths
    text = pypdf.PdfReader(path).pages[0].extract_text()
    assert ("Sail." in text, "Big." in text, "Row." in text) == (True, False, False)


def test_an_unknown_overflow_is_a_value_error(deck):
    with pytest.raises(ValueError, match="`shrink`"):
        pnpress.load(deck, overflow="shrink")
