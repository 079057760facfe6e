"""A check's two sides, value by value: what the source or the assertion expects, and what the game has."""

import ast
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from pnpress.checks.plan import BAD_CHECK, Case, CheckPlan
from pnpress.checks.reading import Passage, Reading
from pnpress.checks.rulebooks.figures import agree
from pnpress.core.findings import GameError
from pnpress.expr import syntax as expression_syntax
from pnpress.expr.expressions import Expression, Scope, Span, compile_expression, show
from pnpress.expr.values import describe

_SIGN = re.compile(r"""(?:"[^"]*"|'[^']*'|“[^”]*”|‘[^’]*’|`[^`]*`)|[()\[\]]|[<>=!]=|[<>]""")


@dataclass(frozen=True, slots=True)
class Comparison:
    case: Case
    expected: str
    actual: str
    holds: bool
    expression: Expression
    """What gave `actual`."""
    reading: Reading | None = None
    sign: str = ""
    """Between the sides of an assertion that is one comparison."""
    entry: int | None = None
    """Which match this is, where a check reads each."""
    of_lengths: bool = False
    """The values are the lengths of two lists, which could not be compared entry by entry."""
    spans: Sequence[range] = ()
    """Where the document's tokens say `expected`."""


def game_values(plan: CheckPlan, case: Case, scope: Scope) -> list[tuple[str, Expression]]:
    """What `equals` comes to: a value for each slot, with the expression that gave it."""
    within = case.within(scope)
    results = [(expression.evaluate(within), expression) for expression in plan.expressions]
    if len(results) == plan.width and plan.spec.read != "each":
        return [(spell(value), expression) for value, expression in results]
    return [(spell(value), expression) for result, expression in results for value in _flatten(result)]


def compare_readings(
    plan: CheckPlan, case: Case, passage: Passage, ours: list[tuple[str, Expression]]
) -> list[Comparison]:
    each, width, readings = plan.spec.read == "each", plan.width, passage.readings
    if each and len(ours) != len(readings) and len(ours) % width == 0 and plan.expressions:
        theirs, own = str(len(readings) // width), str(len(ours) // width)
        spans = [span for each_reading in passage.spans for span in each_reading]
        return [
            Comparison(
                case, theirs, own, False, plan.expressions[0], readings[0], of_lengths=True, spans=spans
            )
        ]
    if len(ours) != len(readings):
        message = f"{plan.spec.name}: the locator reads {width} at a time, but `equals` gives {len(ours)}"
        raise GameError(BAD_CHECK.at(plan.place("equals"), message, "give one value for each slot"))
    return [
        Comparison(
            case, reading.value, value, agree(reading.value, value), expression, reading,
            entry=number // width if each else None, spans=passage.spans[number] if passage.spans else (),
        )
        for number, (reading, (value, expression)) in enumerate(zip(readings, ours, strict=True))
    ]  # fmt: skip


def compare_assertion(plan: CheckPlan, scope: Scope) -> Iterator[Comparison]:
    (whole,) = plan.expressions
    sides = _sides(whole)
    for case in plan.cases:
        within = case.within(scope)
        holds = whole.evaluate(within)
        if not isinstance(holds, bool):
            message = f"{plan.spec.name}: `assert` gives {describe(holds)}, not true or false"
            raise GameError(BAD_CHECK.at(whole.place, message, "compare it with something, as in `... >= 6`"))
        if sides:
            left, sign, right = sides
            expected, actual = spell(right.evaluate(within)), spell(left.evaluate(within))
            yield Comparison(case, expected, actual, holds, left, sign=sign)
        else:
            yield Comparison(case, "true", show(holds), holds, whole)


def spell(value: object) -> str:
    """A value as a figure would be written: a run of whole numbers is a range, and none at all is blank."""
    if isinstance(value, list) and value and all(isinstance(each, int) for each in value):
        run = value == list(range(value[0], value[0] + len(value)))
        value = Span(value[0], value[-1]) if run else value
    return f"{value.low}..{value.high}" if isinstance(value, Span) and len(value) > 1 else show(value)


def _flatten(value: object) -> Iterator[object]:
    if isinstance(value, list):
        for member in value:
            yield from _flatten(member)
    else:
        yield value


def _sides(expression: Expression) -> tuple[Expression, str, Expression] | None:
    """The halves of an assertion such as `a >= b`, so that a failure can give both values."""
    tree, text, depth = expression_syntax.parse(expression.text), expression.text, 0
    if not isinstance(tree, ast.Compare) or len(tree.ops) > 1:
        return None
    for found in _SIGN.finditer(text):
        sign = found.group()
        depth += (sign in "([") - (sign in ")]")
        if depth == 0 and sign[0] in "<>=!":
            left, right = text[: found.start()], text[found.end() :]
            return (
                compile_expression(left, expression.place),
                sign,
                compile_expression(right, expression.place),
            )
    return None
