"""The expression language: what it means, what it refuses, and that it always stops."""

import re
from collections.abc import Mapping
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from manual import manual_page
from pnpress.core.findings import GameError, Place
from pnpress.expr.expressions import compile_expression, show, typed
from pnpress.expr.functions import FUNCTIONS

PLACE = Place(Path("game.yaml"), 7)
SCOPE = {
    "cost": 3,
    "bonus": "+1",
    "hit": "5+",
    "blank": "",
    "type": "Spell",
    "hand_size": 4,
    "class": "Mage",
    "range": 2,
    "count": 6,
    "in": 1,
    "items": [1, 2],
}


def value(text, scope=SCOPE):
    return compile_expression(text, PLACE).evaluate(scope)


def complaint(text):
    with pytest.raises(GameError) as caught:
        value(text)
    (finding,) = caught.value.findings
    assert (finding.file, finding.line) == (PLACE.file, PLACE.line)
    return finding


@pytest.mark.parametrize(
    ("text", "shown"),
    [
        ("1 + 2 * 3 - 8 / 2", "3"),
        ("7 // 2 + 7 % 2 + 2 ** 3", "12"),
        ("0.1 + 0.2 == 0.3", "true"),
        ("010 + bonus", "11"),
        ("2..cost + 2", "2–5"),
        ("5 in 2..5 and 6 not in 2..5", "true"),
        ("[n for n in range(2, 4)]", "2, 3, 4"),
        ("range(10, 0, -5)", "10, 5, 0"),
        ("1 < cost <= 3", "true"),
        ('type == "spell" and type in ["Item", "SPELL"]', "true"),
        ("type == “Spell”", "true"),
        ('"dear" if cost > 2 else "cheap"', "dear"),
        ("blank or 0", "0"),
        ("not blank and not blank > 0 and not blank <= 0", "true"),
        ("hit == 5", "false"),
        ("number(hit) + number(type, 1)", "6"),
        ("is_number(hit) and hit > 1", "false"),
        ("95% == 0.95 and 95% < 1", "true"),
        ("round(2.5) + round(-0.5) + round(1.005, 2)", "3.01"),
        ("floor(30 - 2.5 * 3) + ceil(0.1) + abs(-1)", "24"),
        ("min(cost, blank, 9) + max(1..4) + sum(items) + average(items)", "11.5"),
        ("percent(0.5596) + percent(0.5596, 2)", "56%55.96%"),
        ('text(upper(type), " ", cost, " ", plural(cost, "die", "dice"))', "SPELL 3 dice"),
        ('join(sorted(split("b, 10, 9")), "/")', "9/10/b"),
        ("all(a < b for a in 1..2 for b in 3..4) and not any(n > 2 for n in items)", "true"),
        ("items[-1] + (2..5).high", "7"),
        ("TRUE and not false", "true"),
    ],
)
def test_meaning(text, shown):
    assert show(value(text)) == shown


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("class", "Mage"),
        ("len(items)", 2),
        ("count + count(items)", 8),
        ("sum(range(1, range))", 3),
        ("in in items", True),
        ("2 * hand-size", 8),
        ("2 * Hand Size", 8),
        ("2 * count-cost", 9),
        ("cost-1", 2),
    ],
)
def test_the_games_names_come_first(text, expected):
    assert value(text) == expected


@pytest.mark.parametrize(
    ("text", "rule", "words"),
    [
        ("cots + 1", "unknown-name", "did you mean `cost`"),
        ("rond(1)", "unknown-name", "did you mean `round`"),
        ("hit > 3", "bad-expression", "cannot compare the text `5+` with the number `3`"),
        ("blank + 1", "bad-expression", "a blank"),
        ("cost = 3", "bad-expression", "`==`"),
        ("(cost", "bad-expression", "brackets"),
        ("'open", "bad-expression", "never closed"),
        ("1 if cost", "bad-expression", "else"),
        ("1 / 0", "bad-expression", "zero"),
        ("round()", "bad-expression", "round(number)"),
        ("cost(1)", "bad-expression", "cannot be called"),
        ("", "bad-expression", "empty"),
        ("type.__class__", "bad-expression", "has no"),
        ("type.upper()", "bad-expression", "not part of"),
        ("__import__('os')", "unknown-name", "no function"),
        ("max(*items)", "bad-expression", "not part of"),
        ("9 ** 9 ** 9", "bad-expression", "too large"),
        ("'a' * 10 ** 12", "bad-expression", "a number is needed"),
        ("sum(1..10 ** 12)", "over-limit", "steps"),
        ("[len([b for b in 1..900000]) for a in 1..900000]", "over-limit", "steps"),
        ("[[x, x, x, x, x, x, x, x] for x in " * 20 + "[1]" + "]" * 20, "over-limit", "steps"),
        ("-" * 500 + "1", "over-limit", "inside one another"),
        ("1 + " * 600 + "1", "over-limit", "characters"),
    ],
)
def test_faults_are_findings_at_their_line(text, rule, words):
    finding = complaint(text)
    assert finding.rule == rule
    assert words in f"{finding.message} {finding.hint}"


def test_names_are_known_without_evaluating():
    expression = compile_expression("sum(n * Cost for n in items) if cost else mising", PLACE)
    assert expression.names == {"sum", "cost", "items", "mising"}
    assert expression.evaluate(SCOPE) == 9
    with pytest.raises(GameError, match="mising"):
        expression.check_names(SCOPE)


def test_a_lazy_scope_is_never_listed():
    class Lazy(Mapping):
        __getitem__ = SCOPE.__getitem__
        __iter__ = __len__ = None

    assert value("max(cost, hand-size)", Lazy()) == 4


@given(st.text("0123456789+-.e ", max_size=8))
def test_a_typed_cell_prints_as_typed(cell):
    assert show(typed(cell)).strip() == cell.strip()


@given(st.integers(-99, 99), st.integers(-99, 99), st.integers(1, 99))
def test_sums_agree_with_python(a, b, c):
    assert value("a-b*c + a//c - -b%c", {"a": a, "b": b, "c": c}) == a - b * c + a // c - -b % c


ATOMS = st.sampled_from([*SCOPE, "0", "-1", "2.5", "10**17", "(1..3)", "(3..1)", "[]", "''", "true", "nope"])
SIGNS = st.sampled_from(["+", "-", "*", "/", "%", "**", "..", "<", "==", "in", "or"])
EXPRESSIONS = st.recursive(
    ATOMS,
    lambda inner: (
        st.builds("({} {} {})".format, inner, SIGNS, inner)
        | st.builds("{}[{}]".format, inner, inner)
        | st.builds(
            "{}({})".format, st.sampled_from(list(FUNCTIONS)), st.lists(inner, max_size=3).map(", ".join)
        )
    ),
    max_leaves=6,
)


@given(st.lists(EXPRESSIONS | st.text(max_size=12), min_size=5, max_size=5))
def test_any_text_gives_a_value_or_a_finding(texts):
    for text in texts:
        try:
            assert isinstance(show(value(text)), str)
        except GameError as error:
            assert error.findings[0].line == PLACE.line


def test_the_manual_names_every_function_and_its_examples_are_true():
    from pnpress.game.loader import load_game
    from pnpress.game.scope import game_scope

    manual = manual_page("expressions")
    assert [name for name in FUNCTIONS if f"{name}(" not in manual] == []
    examples = re.findall(r"`([^`]+)` is `([^`]+)`", manual)
    assert len(examples) > 20
    scope = game_scope(load_game("zomboree"))
    assert [(text, show(value(text, scope))) for text, _ in examples] == examples
