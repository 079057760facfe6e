"""`pnpress check` on a small game: verdicts, the lock, deviations and each output format."""

import re
import shutil
from pathlib import Path
from xml.etree import ElementTree

import pytest
import yaml

from manual import manual_page
from pnpress.checks.warnings import build_warnings
from pnpress.game.loader import load_game
from rulebook_files import append, edit, pdf

ROOT = Path(__file__).resolve().parents[2]
PAGES = "".join(manual_page(name) for name in ("writing-checks", "reference/checking", "check-reports"))
EXAMPLES = re.findall(r"```yaml\n(.*?)```", PAGES, re.DOTALL)
GAME = EXAMPLES[0]
GOODS = "name,type,count,origin\nCod,Fish,8,stated\nCrab,Shell,18,original\nHake,Fish,4,original\n"
RULEBOOK = "# Harbour\n\nA quiet game about the sea.\n\nThe box has twelve (12) **Fish**\ncards.\n"


def example(words):
    return next(each for each in EXAMPLES if words in each)


@pytest.fixture
def game(write_game):
    return write_game({"game.yaml": GAME, "goods.csv": GOODS, "rulebook.md": RULEBOOK})


@pytest.fixture
def locked(game, run, tmp_path):
    """The game with its rulebook moved out to ../documents, and a lock in its place."""
    (tmp_path / "documents").mkdir()
    shutil.move(game / "rulebook.md", tmp_path / "documents")
    assert run("check", game, "--sources", tmp_path / "documents", "--update-lock").exit_code == 0
    return game


def use_pdf(game, *pages):
    (game / "rules.pdf").write_bytes(pdf(*pages))
    edit(game / "game.yaml", "rulebook.md", "rules.pdf")


def test_the_least_game_passes_and_writes_nothing(game, check):
    before = sorted(game.iterdir())
    status, _, findings, report = check(game, "--strict")
    assert (status, findings) == (0, {})
    assert report["checks"][0] == {
        "game": "game",
        "name": "fish-cards",
        "status": "pass",
        "expected": 12,
        "actual": 12,
    }
    assert report["games"][0]["origins"] == {"original": 22, "stated": 8}
    assert sorted(game.iterdir()) == before


@pytest.mark.parametrize(
    ("file", "old", "new", "words"),
    [
        ("goods.csv", "Fish,8", "Fish,9", "the deck has 13 Fish cards; rulebook.md says 12"),
        ("rulebook.md", "twelve (12)", "nine", "the deck has 12 Fish cards; rulebook.md says 9"),
    ],
)
def test_a_change_on_either_side_cites_both(game, run, file, old, new, words):
    edit(game / file, old, new)
    result = run("check", game)
    first, second, hint = result.stdout.splitlines()[:3]
    assert result.exit_code == 1
    assert first.endswith(f"goods.csv:2: error[source-mismatch]: fish-cards: {words}")
    assert second.endswith("rulebook.md:5")
    assert "rows 2, 4" in hint
    assert [(each.rule, each.severity) for each in build_warnings(load_game(game))] == [
        ("source-mismatch", "warning")
    ]


def test_a_failed_assertion_names_its_case_and_both_sides(game, check):
    edit(game / "goods.csv", "Shell,18", "Shell,16")
    status, statuses, findings, report = check(game)
    assert (status, statuses) == (1, {"fish-cards": "pass", "enough-to-deal": "fail"})
    assert "players = 5" in findings["assertion-failed"]["message"]
    assert (report["checks"][1]["expected"], report["checks"][1]["actual"]) == (30, 28)


@pytest.mark.parametrize(
    ("file", "old", "new", "rule", "line", "hint"),
    [
        ("rulebook.md", "cards.", "tiles.", "locator-not-found", 10, "{n} Fish tiles"),
        ("rulebook.md", "the sea", "9 fish cards", "source-disagrees", 10, "narrow"),
        ("rulebook.md", "(12)", "(13)", "source-disagrees", 5, "mend"),
        ("game.yaml", "count(goods, ", "count(good, ", "unknown-name", 11, "`goods`"),
        ("game.yaml", '"Fish")', '"Fsh")', "unknown-value", 11, "`Fish`"),
        ("game.yaml", '"Fish")', '"Fish"', "bad-expression", 11, "brackets"),
        ("game.yaml", "source: rules", "source: rule", "bad-check", 9, "`rules`"),
        ("game.yaml", "{n} Fish", "{nn} Fish", "bad-locator", 10, "`{n}`"),
        ("game.yaml", "{n} Fish", "12 Fish", "bad-locator", 10, "`{n}`"),
        ("game.yaml", "{n} Fish", "{n} {word}", "bad-check", 11, "each slot"),
        ("game.yaml", " >= players * 6", "", "bad-check", 14, "compare"),
        ("game.yaml", "2..5", "1..99999999", "over-limit", 13, "narrow"),
        ("game.yaml", "enough-to-deal", "fish-cards", "bad-check", 12, "rename"),
        ("game.yaml", "rulebook.md", "rulebok.md", "missing-source", 4, "`rulebook.md`"),
        ("game.yaml", "rulebook.md", "../game/../x.md", "missing-source", 4, "--sources"),
    ],
)
def test_a_check_that_cannot_run_is_an_error_with_its_line(game, check, file, old, new, rule, line, hint):
    edit(game / file, old, new)
    status, statuses, findings, _ = check(game)
    assert status == 1
    assert "error" in statuses.values()
    assert findings[rule]["line"] == line
    assert hint in findings[rule]["hint"]


def test_tables_are_compared_cell_by_cell(game, check):
    tables = """tables:
  points-to-win:
    key: players
    rows:
      - {players: 2, points: 30}
      - {players: 3, points: 25}
  tides:
    key: tide
    rows: [{tide: Neap, high: 3, low: 2}, {tide: Spring, high: 5, low: 0}]
"""
    append(game / "game.yaml", example("points-to-win") + example("name: tides") + tables)
    append(game / "rulebook.md", "\n| Players | Points to win |\n|---|---|\n| 2 | 30 |\n| 3 | 25 |\n\n")
    append(game / "rulebook.md", "# Credits\nSpring\t5\t0\nNeap\t3\t2\n")
    assert check(game)[0] == 0

    edit(game / "game.yaml", "points: 25", "points: 24")
    finding = check(game)[2]["source-mismatch"]
    assert "points: 24" in (game / "game.yaml").read_text("utf-8").splitlines()[finding["line"] - 1]
    assert finding["related"][0]["line"] == 11

    edit(game / "rulebook.md", "| 3 | 25 |", "| 3 | 24 |\n| 4 | 20 |")
    assert "lists 2; rulebook.md lists 3" in check(game)[2]["source-mismatch"]["message"]


def test_a_deviation_passes_only_while_it_is_true(game, check):
    append(game / "game.yaml", example("deviations:"))
    edit(game / "goods.csv", "Fish,8", "Fish,9")
    edit(game / "goods.csv", "Shell,18", "Shell,15")
    status, statuses, findings, _ = check(game, "--strict")
    assert (status, set(statuses.values()), set(findings)) == (0, {"deviation"}, {"deviation"})

    edit(game / "goods.csv", "Fish,9", "Fish,10")
    assert {"stale-deviation", "source-mismatch", "assertion-failed"} <= set(check(game)[2])

    (game / "goods.csv").write_text(GOODS)
    status, statuses, findings, _ = check(game)
    assert (status, set(statuses.values()), set(findings)) == (1, {"fail"}, {"stale-deviation"})

    edit(game / "game.yaml", "check: fish-cards", "check: fish-card")
    assert "`fish-cards`" in check(game)[2]["bad-check"]["hint"]


def test_the_lock_stands_in_for_the_document(locked, check):
    assert "quiet" not in (locked / "sources.lock").read_text("utf-8")
    status, _, findings, _ = check(locked, "--strict")
    assert (status, set(findings)) == (0, {"lock-used"})
    edit(locked / "goods.csv", "Fish,8", "Fish,9")
    related = check(locked)[2]["source-mismatch"]["related"][0]
    assert (related["file"], related["line"]) == ("rulebook.md", 5)


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("{n} Fish cards", "{n} Fish"),
        ("    source: rules\n", "    after: box\n"),
        ("    source: rules\n", "    for: {turn: 1..2}\n"),
        ("checks:\n", "checks:\n  - {name: more, find: 'has {n}', equals: 12}\n"),
        ('source: rules\n    find: "{n} Fish cards"\n    equals:', "assert: 12 =="),
    ],
)
def test_the_lock_alone_never_passes_without_checking(locked, check, old, new):
    edit(locked / "game.yaml", old, new)
    status, _, findings, _ = check(locked)
    assert (status, findings["stale-lock"]["severity"]) == (1, "error")
    status, _, findings, _ = check(locked, "--sources", locked.parent / "documents")
    assert (status, findings["stale-lock"]["severity"]) == (0, "warning")
    assert check(locked, "--sources", locked.parent / "documents", "--update-lock")[0] == 0
    assert check(locked, "--strict")[0] == 0


@pytest.mark.parametrize(
    "content", ["", "[", "format: 2", "format: 1\nsources: {}\nchecks: {fish-cards: 12}"]
)
def test_a_damaged_lock_is_an_error_and_can_be_remade(locked, check, content):
    (locked / "sources.lock").write_text(content)
    status, _, findings, _ = check(locked)
    assert status == 1
    assert "bad-lock" in findings
    assert check(locked, "--sources", locked.parent / "documents", "--update-lock")[0] == 0


def test_documents_are_found_by_name_or_hash_and_never_skipped(locked, check):
    documents, lock = locked.parent / "documents", (locked / "sources.lock").read_bytes()
    (documents / "rulebook.md").rename(documents / "renamed.txt")
    assert check(locked, "--sources", documents)[:3:2] == (0, {})
    append(documents / "renamed.txt", "More.")
    for options in (["--sources", documents], ["--sources", documents, "--update-lock"], ["--update-lock"]):
        status, statuses, findings, _ = check(locked, *options)
        assert (status, statuses["fish-cards"]) == (1, "error")
        assert "missing-source" in findings
    assert (locked / "sources.lock").read_bytes() == lock
    assert check(locked, "--sources", documents / "absent")[0] == 2


def test_an_edit_that_changes_no_figure_passes_with_a_note(locked, check):
    documents = locked.parent / "documents"
    (documents / "rulebook.md").write_bytes(
        f"A new start.\n\n{RULEBOOK}".replace("\n", "\r\n").encode("utf-16")
    )
    status, _, findings, _ = check(locked, "--sources", documents, "--strict")
    assert (status, set(findings)) == (0, {"source-changed"})


def test_a_pdf_is_read_and_cited_by_page(game, check):
    use_pdf(game, ["Harbour"], ["In the box:", "thirteen Fish", "cards"])
    finding = check(game)[2]["source-mismatch"]
    assert finding["message"].endswith("rules.pdf says 13")
    assert (finding["related"][0]["sheet"], finding["related"][0]["line"]) == ("page 2", 2)


@pytest.mark.parametrize("content", [None, b"%PDF-1.7 and no more", b""])
def test_a_pdf_without_text_is_an_error(game, check, content):
    use_pdf(game, [])
    if content is not None:
        (game / "rules.pdf").write_bytes(content)
    status, _, findings, _ = check(game)
    assert (status, set(findings)) == (1, {"unreadable-source"})


def test_card_faults_are_reported_beside_the_checks(game, check):
    (game / "goods.csv").write_text(
        f"name,type,count,text\nCod,Fish,12,{'Swim on. ' * 900}\nCrab,Shell,18,Hide.\n"
    )
    status, statuses, findings, _ = check(game)
    assert (status, set(statuses.values())) == (1, {"pass"})
    assert findings["text-overflow"]["line"] == 2


def test_strict_fails_a_game_with_no_checks(game, check):
    assert check(game / "goods.csv")[0] == 0
    status, _, findings, _ = check(game / "goods.csv", "--strict")
    assert (status, set(findings)) == (1, {"no-checks"})


def test_games_that_will_not_load_are_reported_with_the_rest(game, check, tmp_path):
    (tmp_path / "broken").mkdir()
    (tmp_path / "broken" / "game.yaml").write_text("title: [")
    assert check(tmp_path / "broken", game)[0] == 1
    status, _, _, report = check(tmp_path / "absent", tmp_path / "broken", game)
    assert status == 2
    assert [(each["game"], each["passed"]) for each in report["games"]] == [
        ("absent", False),
        ("broken", False),
        ("game", True),
    ]
    keys = {"game", "rule", "severity", "message", "file", "line", "column", "hint"}
    assert all(keys <= set(finding) for finding in report["findings"])


def test_junit_and_github_carry_any_text(game, run):
    edit(game / "game.yaml", "name: fish-cards", 'name: "<a&b> 5%\\n::error::\\x01"')
    edit(game / "goods.csv", "Fish,8", "Fish,9")
    suites = ElementTree.fromstring(run("check", game, "--format", "junit").stdout)
    assert [suites.get(total) for total in ("tests", "failures", "errors")] == ["3", "1", "0"]
    assert suites.find(".//failure/..").get("name").startswith("<a&b>")

    lines = run("check", game, "--format", "github").stdout.splitlines()
    (annotation,) = (line for line in lines if line.startswith("::"))
    assert re.match(
        r"::error file=.*goods\.csv,line=2,title=source-mismatch::"
        r".*goods\.csv:2: <a&b> 5%25%0A.*rulebook\.md:5",
        annotation,
    )


def test_the_hook_and_the_workflow_run_a_command_that_works(game, run, monkeypatch):
    monkeypatch.chdir(game)
    (hook,) = yaml.safe_load((ROOT / ".pre-commit-hooks.yaml").read_text())
    step = yaml.safe_load(example("name: Check the game"))["jobs"]["check"]["steps"][-1]["run"]
    commands = [[*hook["entry"].split()[1:], *hook["args"]], step.split()[1:]]
    assert yaml.safe_load(example("repos:"))["repos"][0]["hooks"][0]["id"] == hook["id"]
    assert [run(*command).exit_code for command in commands] == [0, 0]
    edit(game / "goods.csv", "Fish,8", "Fish,9")
    assert [run(*command).exit_code for command in commands] == [1, 1]


def test_a_pdfs_page_numbers_are_not_figures(game, check):
    use_pdf(game, ["The box has 12", "7"], ["Fish cards, and a map.", "- 8 -"], ["Fish cards are blue.", "9"])
    assert check(game)[1]["fish-cards"] == "pass"


def test_a_figure_that_ends_a_page_is_not_a_page_number(game, check):
    use_pdf(game, ["The box has", "12"], ["Fish cards. Boats:", "4"])
    assert check(game)[1]["fish-cards"] == "pass"


def test_dropping_the_source_with_its_checks_leaves_the_lock_stale(locked, check):
    spec = yaml.safe_load(GAME)
    del spec["sources"], spec["checks"][0]
    (locked / "game.yaml").write_text(yaml.safe_dump(spec), "utf-8")
    status, _, findings, _ = check(locked)
    assert (status, list(findings)) == (1, ["stale-lock"])
    assert check(locked, "--update-lock")[0] == check(locked, "--strict")[0] == 0


def test_a_deviation_needs_a_reason_and_is_told_todays_values(game, check):
    edit(game / "goods.csv", "Cod,Fish,8", "Cod,Fish,10")
    append(game / "game.yaml", 'deviations: [{check: fish-cards, expected: 12, actual: 13, reason: ""}]')
    findings = check(game)[2]
    assert "no reason" in findings["bad-check"]["message"]
    assert "`expected: 12` and `actual: 14`" in findings["stale-deviation"]["hint"]


def test_a_check_that_could_not_run_has_no_result_to_print(game, run):
    result = run("check", game, "--sources", game / "absent")
    assert (result.exit_code, result.stdout) == (2, "")
    assert "there is no folder" in result.stderr
