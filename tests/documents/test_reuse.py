"""An unchanged document comes from the cache, and a changed one never does."""

import tempfile

import pytest

from pnpress.core.processes import workers
from pnpress.documents import typesetter

SQUARE = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><path d="M0 0H{}V9H0Z"/></svg>'
RULES = "Pay {coin}.\n::deck goods type=Fish\n"
GOODS = "id,name,type,count,text\ncod,Cod,Fish,3,{}\nnet,Net,Tool,1,{}\n"


@pytest.fixture
def settings_made(monkeypatch, tmp_path):
    """Starts with an empty cache, and lists each document that is really typeset."""
    monkeypatch.setenv("PNPRESS_CACHE", str(tmp_path / "cache"))
    calls, run = [], typesetter.Typesetter.run
    monkeypatch.setattr(typesetter.Typesetter, "run", lambda *args: calls.append(args) or run(*args))
    return calls


def test_a_document_is_set_again_only_when_something_that_it_shows_changes(make, settings_made):
    def again(settings="", files=None, **options):
        before = len(settings_made)
        made = make(
            RULES,
            "format: card\n" + settings,
            {"goods.csv": GOODS.format("a", "b")} | (files or {}),
            **options,
        )
        return made, len(settings_made) > before

    cold, was_set = again()
    assert was_set and again() == again(files={"goods.csv": GOODS.format("a", "edited")}) == (cold, False)
    for change in (
        {"files": {"goods.csv": GOODS.format("edited", "b")}},
        {"files": {"icons/coin.svg": SQUARE.format(4)}},
        {"settings": "trim-marks: false"},
        {"settings": "type-size: 7pt"},
        {"paper_width": 612, "paper_height": 792},
        {"players": 2},
    ):
        made, was_set = again(**change)
        assert was_set and made.pdf != cold.pdf, change


def test_data_that_shows_only_once_the_page_count_is_known_is_part_of_the_key(make, texts, settings_made):
    page = """{% extends "base.html" %}{% block flow %}{{ body }}
        {% if document.pages > 1 %}<p>{{ decks.goods.cards[1].text }}</p>{% endif %}{% endblock %}"""
    for text in ("First", "Second", "First", "Second"):
        files = {"t.html": page, "goods.csv": GOODS.format("a", text)}
        assert text in texts(make("Word.\n\n" * 20, "template: t.html\nformat: card\ncopies: 1", files))[0]
    assert len(settings_made) == 2


def test_a_cached_booklet_gives_both_files_and_its_warnings(make, settings_made):
    made = [make("Hi", "booklet: true\nstyles: [a.css]", {"a.css": "p { colr: red }"}) for _ in range(2)]
    assert len(settings_made) == 1 and made[0] == made[1]
    assert made[1].booklet.data != made[1].pdf and len(made[1].findings) == 1


@pytest.mark.usefixtures("document_workers")
def test_a_kit_leaves_no_temporary_files_and_is_rebuilt_the_same_in_one_process(
    run, harbour, monkeypatch, tmp_path
):
    def build(folder, unseen):
        game.joinpath("goods.csv").write_text(GOODS.format("a", unseen))
        assert run("build", game, "-o", tmp_path / folder).exit_code == 0
        return (tmp_path / folder / "aid.pdf").read_bytes()

    game = harbour("::cards goods/cod", "format: card").folder.root
    (temporary := tmp_path / "tmp").mkdir()
    monkeypatch.setenv("TMPDIR", str(temporary))
    monkeypatch.setattr(tempfile, "tempdir", None)
    cold = build("cold", "b")
    assert not list(temporary.iterdir())
    monkeypatch.setattr(workers, "Workers", None)
    assert build("warm", "edited") == cold
