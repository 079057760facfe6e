"""Reprints of part of a game, and of other reprints: the box must end up holding exactly the game."""

import json
import random
import re
import subprocess
import sys
from collections import Counter

import pypdf
import pytest

LAYOUT = "layers:\n  words: {text: '%s', inset: 5mm}\n"
TWO_DECKS = """\
format: 1
title: Harbour
decks:
  goods: {file: goods.csv, layout: front.yaml, back: back.yaml}
  ships: {file: ships.csv, layout: front.yaml, back: back.yaml}
"""


def text_of(path):
    return " ".join(" ".join(page.extract_text() for page in pypdf.PdfReader(path).pages).split())


@pytest.fixture
def game(write_game):
    return write_game(
        {
            "game.yaml": TWO_DECKS,
            "goods.csv": "name,count,text\nCod,2,swims\nEel,1,slips\n",
            "ships.csv": "name,count,text\nCog,1,floats\n",
            "front.yaml": LAYOUT % "<{name}:{text}>",
            "back.yaml": LAYOUT % "Back",
        }
    )


@pytest.fixture
def partial(tmp_path):
    return tmp_path / "out" / "partial"


def printed(folder):
    return Counter(re.findall(r"<(.*?)>", text_of(folder / "cards.pdf")))


def test_a_reprint_of_one_deck_takes_nothing_out_of_another(edit, build, partial):
    build("--mark", "friday")
    edit("slips", "bites")
    edit("floats", "sinks", "ships.csv")
    stdout = build("--since", "friday", "--deck", "goods", "--low-ink", "--mark", "saturday").stdout
    assert "1 card to print; 1 old card to take out. Other changes are left" in stdout
    assert "Cog" not in text_of(partial / "changes.pdf")
    build("--since", "saturday")
    assert printed(partial) == {"Cog:sinks": 1}


def test_a_renamed_deck_is_not_owed_after_its_own_reprint(edit, build):
    build("--mark", "friday")
    edit("  goods:", "  wares:", "game.yaml")
    build("--since", "friday", "--deck", "wares", "--mark", "friday")
    assert "No changes" in build("--since", "friday").stdout


def test_builds_of_parts_add_to_a_mark(build, partial):
    build("--deck", "ships", "--mark", "friday")
    build("--only", "eel", "--mark", "friday")
    build("--since", "friday")
    assert printed(partial) == {"Cod:swims": 2}


def test_a_new_back_waits_for_a_reprint_that_has_backs(edit, build, partial):
    build("--mark", "friday")
    edit("Back", "Reverse", "back.yaml")
    edit("slips", "bites")
    build("--since", "friday", "--sides", "fronts", "--mark", "friday")
    assert printed(partial) == {"Eel:bites": 1}
    build("--since", "friday")
    assert printed(partial).keys() >= {"Cod:swims", "Cog:floats"}


def test_a_draft_leaves_owed_the_cards_that_it_cannot_draw(game, edit, build, run, partial):
    build("--mark", "friday")
    edit("slips", "bites")
    edit("floats", "sinks", "ships.csv")
    edit("ships.csv, layout: front", "ships.csv, layout: absent", "game.yaml")
    draft = run("build", game, "-o", partial.parent, "--since", "friday", "--draft", "--mark", "friday")
    assert (draft.exit_code, printed(partial)) == (1, {"Eel:bites": 1})
    assert "uncertain-changes" in run("diff", game, "--since", "friday").stderr
    edit("absent", "front", "game.yaml")
    build("--since", "friday")
    assert printed(partial) == {"Cog:sinks": 1}


@pytest.mark.usefixtures("document_workers")
def test_a_document_that_pango_kept_from_being_made_is_owed(game, edit, run, diff, tmp_path, monkeypatch):
    edit("decks:", "documents:\n  rules: {source: rules.md}\ndecks:", "game.yaml")
    (game / "rules.md").write_text("Deal three.")
    (tmp_path / "weasyprint.py").write_text("raise OSError('cannot load library libpango')")
    monkeypatch.syspath_prepend(tmp_path)
    assert run("build", game, "-o", tmp_path / "out").exit_code == 2
    assert diff(game, tmp_path / "out" / "manifest.json")["documents"] == {"rules": "added"}


def test_namesakes_and_nameless_cards_can_be_found_in_the_box(game, build, run, partial):
    (game / "goods.csv").write_text("name,type,text\nNet,Tool,Draw two.\nNet,Tool,Draw three.\n")
    (game / "ships.csv").write_text("text\nWhat did the gull steal today?\nWhy is the harbour empty?\n")
    build("--mark", "friday")
    (game / "goods.csv").write_text("name,type,text\nNet,Tool,Draw two.\n")
    (game / "ships.csv").write_text("text\nWhy is the harbour empty?\n")
    build("--since", "friday")
    for report in (text_of(partial / "changes.pdf"), run("diff", game, "--since", "friday").stdout):
        assert "Net [text: Draw three.]" in report
        assert "What did the gull steal today?" in report
        assert "net-" not in report


@pytest.mark.skipif(sys.platform == "win32", reason="links need privileges on Windows")
def test_git_follows_links_as_they_were(game, edit, commit, diff, tmp_path):
    for name in ("goods.csv", "back.yaml"):
        (game / name).rename(game.parent / name if name == "goods.csv" else game / "real.yaml")
    (game / "goods.csv").symlink_to("../goods.csv")
    (game / "back.yaml").symlink_to("real.yaml")
    commit()
    assert not diff(game, "HEAD")["changed"]
    edit("slips", "bites")
    assert diff(game, "HEAD")["print"] == 1
    edit("Back", "Reverse", "real.yaml")
    assert diff(game, "HEAD")["print"] == 4


@pytest.mark.skipif(sys.platform == "win32", reason="the stand-in for Git LFS is a shell command")
def test_git_asks_the_filter_for_a_large_file_and_says_when_it_is_not_there(game, commit, run, tmp_path):
    def configure(key, value):
        subprocess.run(["git", "-C", tmp_path, "config", f"filter.store.{key}", value], check=True)

    commit()
    stored = tmp_path / ".git" / "stored"
    (game / ".gitattributes").write_text("back.yaml filter=store\n")
    (game / "back.yaml").write_text(LAYOUT % "Stored")
    configure("clean", f"cat > '{stored}'; echo version https://git-lfs.github.com/spec/v1")
    configure("smudge", f"cat > /dev/null; cat '{stored}'")
    commit()
    assert "No changes" in run("diff", game, "--since", "HEAD").stdout
    stored.unlink()
    stderr = run("diff", game, "--since", "HEAD").stderr
    assert "HEAD:game/back.yaml" in stderr and "uncertain-changes" in stderr


@pytest.mark.parametrize("seed", range(3))
def test_a_chain_of_reprints_leaves_the_box_holding_the_game(game, build, run, partial, seed):
    chance = random.Random(seed)
    decks = {"goods": [["Cod", 2, "a"], ["Eel", 1, "b"]], "ships": [["Cog", 1, "c"]]}

    def save():
        for name, rows in decks.items():
            lines = [",".join(map(str, row)) for row in chance.sample(rows, len(rows))]
            (game / f"{name}.csv").write_text("\n".join(["name,count,text", *lines]))

    def change():
        rows = chance.choice(list(decks.values()))
        new = [chance.choice(["Cod", "Eel", "Cog", "Net"]), chance.randint(1, 3), chance.choice("abc")]
        if (column := chance.randrange(5)) < 3:
            chance.choice(rows)[column] = new[column]
        elif column == 3 or len(rows) == 1:
            rows.append(new)
        else:
            rows.remove(chance.choice(rows))

    def reprint(*flags):
        """Does as changes.pdf says, by the counts in the two marks' difference."""
        before = json.loads((game / "marks" / "box.json").read_text())
        for stale in partial.glob("*.pdf"):
            stale.unlink()
        stdout = build("--since", "box", "--mark", "box", *flags).stdout
        added = printed(partial) if (partial / "cards.pdf").exists() else Counter()
        after = json.loads((game / "marks" / "box.json").read_text())
        taken = held(before) + added - held(after)
        assert taken.total() == int((re.findall(r"(\d+) old card", stdout) or [0])[0])
        return box + added - taken

    def held(mark):
        cards = [card for deck in mark["decks"].values() for card in deck["cards"]]
        return Counter(f"{c['name']}:{c['fields']['text']}" for c in cards for _ in range(c["count"]))

    save()
    build("--mark", "box")
    box = printed(partial.parent)
    for _ in range(6):
        change()
        change()
        save()
        name = chance.choice(decks["goods"])[0]
        box = reprint(*chance.choice([(), ("--deck", "ships"), ("--only", name), ("--low-ink",)]))
    box = reprint()
    build()
    assert box == printed(partial.parent)
