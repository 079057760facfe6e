"""With `overflow: continue`, a word that is wider than its box is broken, and no letter of it is lost."""

import random
import string

import pdfplumber
import pytest

import pnpress

SEAL = "0x" + "F339d6B131ffcE3E" * 4
CHOICES = "[DragonCard]/[DragonGuild]/[CaveCard]/[AnyResource]/[Egg]/[Milk]"


def built(run, folder, text, *options):
    """What the command said, and the lines on the card's fronts."""
    (folder / "cards.csv").write_text(f'Name,Type,Text\nFox,Beast,"{text}"\n')
    result = run("build", folder / "cards.csv", "-o", folder / "kit", *options)
    assert result.exit_code == 0, result.output
    with pdfplumber.open(folder / "kit/cards.pdf") as pdf:
        return result.output, pdf.pages[0].extract_text().splitlines()


@pytest.mark.parametrize("look", ["bright", "clean", "fantasy", "sci-fi"])
def test_a_word_with_nowhere_to_break_is_printed_whole_with_a_warning(run, tmp_path, look):
    said, lines = built(run, tmp_path, f"Pay {SEAL} now.", "--layout", look)
    assert "cards.csv:2: warning[broken-word]: Fox: `0xF339" in said
    assert SEAL in "".join(lines)


def test_a_run_of_words_breaks_only_at_its_signs(run, tmp_path):
    said, lines = built(run, tmp_path, CHOICES)
    parts = [line for line in lines if "[" in line or "]" in line]
    assert "broken-word" not in said
    assert "".join(parts) == CHOICES
    assert len(parts) > 1
    assert all(part.startswith("[") for part in parts)


def test_it_is_also_broken_in_a_text_that_runs_on(run, tmp_path):
    said, _ = built(run, tmp_path, "Draw a card and then wait. " * 60 + SEAL)
    assert "continued-cards" in said
    assert "broken-word" in said


def test_a_fallback_that_has_room_for_the_word_comes_first(run, tmp_path):
    (tmp_path / "cards.csv").write_text("Name\n" + "\n".join("123456") + "\nKehrtwende\n")
    said = run("build", tmp_path / "cards.csv", "-o", tmp_path / "kit", "--markup", "none").output
    assert "plainer-layout" in said
    assert "broken-word" not in said


def test_the_game_that_new_makes_builds_too(run, tmp_path):
    built(run, tmp_path, f"Pay {SEAL} now.")
    run("new", tmp_path / "made", "--from", tmp_path / "cards.csv")
    assert run("build", tmp_path / "made", "-o", tmp_path / "other").exit_code == 0


def test_no_letter_of_a_random_run_is_lost(run, tmp_path):
    chance = random.Random(7)
    for _ in range(4):
        word = "".join(chance.choices(string.ascii_letters + "0123/+,;=()", k=chance.randint(50, 120)))
        assert word in "".join(built(run, tmp_path, word, "--markup", "none")[1])


@pytest.mark.parametrize(("top", "overflow"), [("conventions: 2", "error"), ("", "continue")])
def test_it_stays_an_error_in_other_games(tmp_path, run, top, overflow):
    (tmp_path / "cards.csv").write_text(f"name,text\nFox,{SEAL}\n")
    deck = f"{{file: cards.csv, overflow: {overflow}}}"
    (tmp_path / "game.yaml").write_text(f"format: 1\ntitle: A\n{top}\ndecks:\n  cards: {deck}\n")
    assert pnpress.load(tmp_path).decks["cards"].total == 1
    assert "is too wide" in run("build", tmp_path, "-o", tmp_path / "kit").output
