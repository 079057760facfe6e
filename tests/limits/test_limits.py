"""Every limit is stated, enforced, and named when a game is past it."""

import re
import runpy
from pathlib import Path

import pytest

from pnpress.core import limits

ROOT = Path(__file__).resolve().parents[2]
REFERENCE = runpy.run_path(str(ROOT / "scripts" / "rule_reference.py"))
BENCHMARK = runpy.run_path(str(ROOT / "benchmarks" / "limit_cases.py"))
LIMITS = {name: value for name, value in vars(limits).items() if isinstance(value, limits.Limit)}


def test_the_page_is_current_and_whole():
    page = REFERENCE["LIMITS_PAGE"].read_text("utf-8")
    assert page == REFERENCE["limits_page"](), "run scripts/rule_reference.py"
    assert [name for name, limit in LIMITS.items() if f"| {limit.what} |" not in page] == []


def test_a_remark_on_one_limit_starts_no_section():
    sections = REFERENCE["limits_page"]().split("\n## ")
    (decks,) = (each for each in sections if each.startswith("Decks\n"))
    assert all(f"| {limit.what} |" in decks for limit in (limits.ROWS, limits.COLUMNS, limits.CELLS))


def test_every_limit_has_a_case():
    assert {case.limit for case in BENCHMARK["CASES"]} == set(LIMITS)


def test_the_limit_itself_is_allowed(run, write_game):
    game = write_game(BENCHMARK["deck"](f"name,count\nCod,{limits.COPIES.most}\n"))
    assert "10,000 cards" in run("list", game).stdout


@pytest.fixture
def limit(case):
    """A limit that takes seconds to reach is lowered here. benchmarks/limits.py tries it whole."""
    limit = LIMITS[case.limit]
    whole = limit.most
    if not case.quick:
        object.__setattr__(limit, "most", max(1, whole // 50))
    yield limit
    object.__setattr__(limit, "most", whole)


@pytest.mark.parametrize("case", BENCHMARK["CASES"], ids=lambda case: f"{case.limit}-{case.how}")
def test_every_limit_is_enforced(case, limit, run, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    case.write(tmp_path / "game")
    result = run(*BENCHMARK["arguments"](case.command, tmp_path / "game"))
    assert result.exit_code == 1
    assert f"error[over-limit]: {limit.message}" in re.sub(
        r"(?<=\]: ).*(?=past the limit)", "", result.output
    )
    assert not [path for path in tmp_path.glob("output/**/*") if path.suffix in (".pdf", ".png")]
