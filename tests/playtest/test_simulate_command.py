"""`pnpress simulate`, run on the manual's example and on small models that go wrong."""

import re
import shlex

import pdfplumber
import pytest

COIN = 'OUTCOMES = ["heads", "tails"]\n\ndef play(match):\n'


def edit(file, old, new):
    text = file.read_text("utf-8")
    assert old in text
    file.write_text(text.replace(old, new), "utf-8")


def test_the_manuals_example_is_short_and_meets_its_target(simulate, example_files, tmp_path):
    assert len(example_files["model.py"].splitlines()) <= 40
    result = simulate("--jobs", 1, games=900, form="text")
    assert result.exit_code == 0, result.output
    assert "Deep Dive: 900 simulated games with 2 to 4 players" in result.stdout
    assert re.search(r"rich +75 to 100% +met with 2, 3, 4", result.stdout)
    share = re.search(r"rich +([\d.]+%)", result.stdout)[1]
    with pdfplumber.open(tmp_path / "output" / "game" / "playtest.pdf") as pdf:
        text = " ".join(page.extract_text() for page in pdf.pages)
        for page in pdf.pages:
            assert all(40 < char["x0"] < char["x1"] < page.width - 40 for char in page.chars)
        # The columns of "By player count" are as tall as the shares that the text gave.
        columns = [rect["height"] for rect in pdf.pages[0].rects if round(rect["width"]) == 44][:3]
    shares = [float(each) for each in re.findall(r"^ +\d +300 +([\d.]+)%", result.stdout, re.MULTILINE)]
    assert [tall / columns[0] for tall in columns] == pytest.approx([s / shares[0] for s in shares], abs=0.01)
    for words in (share, "By player count", "Game length", "By seat", "Giant Clam", "not playtested"):
        assert words in text


@pytest.mark.parametrize(("draws", "cautioned"), [(24, False), (25, True)])
def test_a_deck_that_is_reshuffled_has_its_effects_called_too_small(simulate, tmp_path, draws, cautioned):
    model = (
        'OUTCOMES = ["rich", "poor"]\n\ndef play(match):\n    sea = match.pile("sea")\n'
        f'    for _ in range({draws}):\n        sea.discard(*sea.draw())\n    match.end("rich")\n'
    )
    result = simulate("--jobs", 1, model=model, games=120, form="text")
    with pdfplumber.open(tmp_path / "output" / "game" / "playtest.pdf") as pdf:
        text = " ".join(" ".join(page.extract_text() for page in pdf.pages).split())
    assert ("come out too small" in result.stdout, "come out too small" in text) == (cautioned, cautioned)


def test_results_depend_on_the_seed_and_not_on_the_processes(simulate, tmp_path):
    # The order of a set of strings, and the `random` module, would each differ between processes.
    model = f"import random\n{COIN}    match.end(random.choice(list({{'heads', 'tails'}})))\n"
    edit(tmp_path / "game" / "game.yaml", "outcome: rich, share: 75", "outcome: heads, share: 0")
    results, pdfs = [], []
    for flags in (["--jobs", 1], ["--jobs", 3], ["--jobs", 1, "--seed", 2]):
        results.append(simulate(*flags, model=model, games=301).data)
        pdfs.append((tmp_path / "output" / "game" / "playtest.pdf").read_bytes())
    assert results[0] == results[1]
    assert pdfs[0] == pdfs[1]
    assert results[0]["by_players"] != results[2]["by_players"]
    assert [summary["games"] for summary in results[0]["by_players"].values()] == [101, 100, 100]
    heads = results[0]["outcomes"]["heads"]
    assert heads["low"] < heads["share"] < heads["high"]
    assert heads["low"] < 0.5 < heads["high"]


def test_since_tells_a_change_from_noise_and_a_missed_target_fails(run, simulate, example):
    assert run("build", example, "--mark", "friday").exit_code == 0
    same = simulate("--since", "friday", "--players", 2).data["since"]
    assert same["outcomes"]["rich"]["change"] == same["length"]["change"] == 0
    assert not same["outcomes"]["rich"]["beyond_noise"]

    edit(example / "sea.csv", "Shark,6", "Shark,16")
    result = simulate("--since", "friday", "--players", 2)
    change = result.data["since"]["outcomes"]["rich"]
    assert change["high"] < 0
    assert change["beyond_noise"]
    assert result.data["since"]["before"] == same["before"]
    assert result.exit_code == 1
    assert "game.yaml:9: error[missed-target]: `rich` should be 75 to 100% of games" in result.stderr
    assert [target["status"] for target in result.data["targets"]] == ["missed"]


def test_an_error_gives_its_line_and_the_flags_that_repeat_it(simulate, example, tmp_path):
    edit(example / "model.py", "    haul = 0\n", "    haul = 0 // (match.roll(500) - 1)\n")
    first = simulate("--option", "bots=greedy", games=300)
    assert first.exit_code == 1
    assert "model.py:20: error[model-failed]: the model raised ZeroDivisionError" in first.stderr
    flags = shlex.split(first.stderr.partition("again, use ")[2])
    assert flags[-2:] == ["--option", "bots=greedy"]
    assert flags[3] != "1"
    assert simulate(*flags).stderr == first.stderr
    assert not (tmp_path / "output").exists()


@pytest.mark.parametrize(
    ("body", "said"),
    [
        ("while True: match.turn()", "model.py:4: error[endless-game]: a game had not ended after 10,000"),
        ("import time; time.sleep(60)", "model.py:4: error[endless-game]: a game had not ended after 1.5 s"),
        ("pass", "model.py:3: error[model-failed]: `play` returned without calling `match.end`"),
        ("match.end('head')", "did you mean `heads`?"),
        ("match.pile('see')", "model.py:4: error[unknown-name]: the game has no deck `see`"),
        ("match.box.cards('sea')[2].number('text')", "sea.csv:4: error[unplayable-card]"),
        ("raise SystemExit", "the model raised SystemExit"),
        ("import os; os._exit(0)", "the model ended its own process"),
    ],
)
def test_a_game_that_goes_wrong(simulate, example, body, said):
    edit(example / "game.yaml", "outcome: rich", "outcome: heads")
    result = simulate("--timeout", 1.5 if "sleep" in body else 60, model=f"{COIN}    {body}\n")
    assert result.exit_code == 1
    assert said in result.stderr
    assert "--players 2 --seed 1 --games 1" in result.stderr


@pytest.mark.parametrize(
    ("file", "old", "new", "said"),
    [
        ("model.py", "def play(match):", "def play(match)", "model.py:5: error[model-failed]"),
        ("model.py", "def play(", "def run(", "has no function `play`"),
        ("model.py", '["rich", "out of air"]', '"rich"', "needs OUTCOMES"),
        ("game.yaml", "outcome: rich", "outcome: rick", "game.yaml:9: error[bad-target]"),
        ("game.yaml", "75..100%", "75..110%", "not a range of shares"),
        ("game.yaml", "100%}", "100%, players: 5}", "the game is for 2–4 players"),
        ("game.yaml", "100%}", "100%, options: {bots: gredy}}", "did you mean `greedy`?"),
    ],
)
def test_a_faulty_model_or_target(simulate, example, file, old, new, said):
    edit(example / file, old, new)
    result = simulate()
    assert result.exit_code == 1
    assert said in result.stderr


@pytest.mark.parametrize(
    ("flags", "said"),
    [
        (["--players", 9], "is for 2–4 players"),
        (["--players", "many"], "not a number of players"),
        (["--option", "bots"], "not NAME=VALUE"),
        (["--option", "bot=greedy"], "did you mean `bots`?"),
        (["--timeout", "nan"], "number of seconds"),
        (["--model", "nowhere.py"], "there is no model `nowhere.py`"),
        (["--since", "never"], "not a manifest, a mark or a git ref"),
    ],
)
def test_a_faulty_flag(simulate, flags, said):
    result = simulate(*flags)
    assert result.exit_code == 2
    assert said in result.stderr


def test_a_games_own_files_cannot_get_code_run(run, example, tmp_path):
    (example / "model.py").write_text(f"open({str(tmp_path / 'ran')!r}, 'w')\n", "utf-8")
    unnamed = run("simulate", example)
    assert unnamed.exit_code == 2
    assert "if you trust the code in model.py, add --model" in unnamed.stderr
    edit(example / "game.yaml", "playtest:", "playtest:\n  model: model.py")
    assert "`model.py` is not a bundled model" in run("simulate", example).stderr
    assert run("check", example).exit_code == run("build", example).exit_code == 0
    assert not (tmp_path / "ran").exists()
    run("simulate", example, "--model", example / "model.py", "--games", 1)
    assert (tmp_path / "ran").exists()
    assert not (example / "__pycache__").exists()


def test_names_stay_text_in_the_pdf(simulate, example, tmp_path):
    edit(example / "game.yaml", "Deep Dive", "<b>Deep</b> & <img src='x'/>")
    edit(example / "sea.csv", "Oyster", "Устрица")
    edit(example / "sea.csv", "Wreck", "حطام")
    simulate("-o", tmp_path / "report.pdf", "--paper", "letter")
    with pdfplumber.open(tmp_path / "report.pdf") as pdf:
        text = " ".join(page.extract_text() for page in pdf.pages)
        assert pdf.pages[0].width == 612
    for words in ("<b>Deep</b> & <img src='x'/>", "Устрица", "row 4"):
        assert words in text
