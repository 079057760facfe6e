"""docs/reference/rules.md lists every rule, once."""

import runpy
from collections import Counter
from pathlib import Path

SCRIPT = runpy.run_path(str(Path(__file__).resolve().parents[2] / "scripts" / "rule_reference.py"))


def test_rule_names_are_unique():
    names = Counter(rule.name for _, rule in SCRIPT["all_rules"]())
    assert "source-mismatch" in names
    assert [name for name, count in names.items() if count > 1] == []


def test_the_reference_is_current():
    assert SCRIPT["PAGE"].read_text("utf-8") == SCRIPT["page"](), "run scripts/rule_reference.py"
