"""What the signs in an expression do, each bounded and each with a plain complaint."""

import ast
import operator
from collections.abc import Callable, Mapping
from typing import Any

from pnpress.core import limits
from pnpress.expr.syntax import RANGE_OPERATOR
from pnpress.expr.values import (
    Number,
    Span,
    as_number,
    describe,
    equal,
    fault,
    is_blank,
    items_of,
    match_key,
    normalise,
    number_of,
    show,
    spend,
    unknown,
    whole_of,
)

Operator = Callable[[object, object], object]
_LARGEST = 10**18
_CHARACTERS_A_STEP = 20


def tidy(number: Number) -> Number:
    """Bounds a result, and drops the dust of binary fractions, so that 0.1 + 0.2 is 0.3."""
    if not -_LARGEST < number < _LARGEST:
        raise fault("the result is too large")
    if isinstance(number, float):
        number = float(f"{number:.15g}")
        return int(number) if number.is_integer() else number
    return number


def weigh(value: object) -> object:
    """Charges for the size of a value, so that lists of lists cannot grow without bound."""
    if isinstance(value, list):
        for item in value:
            weigh(item)
    spend(1 + len(value) // _CHARACTERS_A_STEP if isinstance(value, str) else 1)
    return value


def bounded_text(text: str) -> str:
    limits.CELL_LENGTH.enforce(len(text), None)
    return text


def _arithmetic(function: Callable[[Any, Any], Number]) -> Operator:
    def apply(left: object, right: object) -> Number:
        try:
            return tidy(function(number_of(left), number_of(right)))
        except ZeroDivisionError:
            raise fault("it divides by zero") from None

    return apply


def _add(left: object, right: object) -> object:
    first, second = as_number(left), as_number(right)
    if first is not None and second is not None:
        return tidy(first + second)
    if isinstance(left, str) and isinstance(right, str):
        return weigh(bounded_text(left + right))
    if isinstance(left, list) and isinstance(right, list):
        return weigh(left + right)
    hint = "`(column or 0)` reads a blank as 0, and `text(a, b)` joins anything as text"
    raise fault(f"cannot add {describe(left)} and {describe(right)}", hint)


def _power(base: Number, exponent: Number) -> Number:
    if base < 0 and exponent != int(exponent):
        raise fault("a negative number has no fractional power")
    try:
        tidy(float(base) ** exponent)
    except OverflowError:
        raise fault("the result is too large") from None
    result: Number = base**exponent
    return result


def _ordering(function: Callable[[Any, Any], bool]) -> Operator:
    def apply(left: object, right: object) -> bool:
        first, second = as_number(left), as_number(right)
        if first is not None and second is not None:
            return function(first, second)
        if is_blank(left) or is_blank(right):
            return False
        if first is None and second is None and isinstance(left, str) and isinstance(right, str):
            return function(match_key(left), match_key(right))
        hint = "guard it with `is_number(...) and ...`, or read a text such as `5+` with `number(...)`"
        raise fault(f"cannot compare {describe(left)} with {describe(right)}", hint)

    return apply


def _within(value: object, container: object) -> bool:
    if isinstance(container, Span):
        return value in container
    if isinstance(container, str | int | float):
        weigh([value, container])
        return not is_blank(value) and show(value).casefold() in show(container).casefold()
    if isinstance(container, list | tuple):
        spend(len(container))
        return any(equal(value, item) for item in container)
    if hasattr(container, "__contains__"):
        return value in container
    raise fault(f"`in` needs a list, range, text, deck or table, not {describe(container)}")


def field(value: object, name: str) -> object:
    """`row.name`. Only the game's own data has fields: no attribute of Python's can be reached."""
    if isinstance(value, Span):
        value = {"low": value.low, "high": value.high}
    if not isinstance(value, Mapping):
        raise fault(
            f"{describe(value)} has no `.{name}`", "a dot reads a column, as in `card(deck, id).cost`"
        )
    try:
        return value[name]
    except KeyError:
        raise unknown(f"there is no column `{name}`", name, map(normalise, value)) from None


def item(value: object, index: object) -> object:
    """`row["name"]`, or `list[0]`."""
    if isinstance(value, Mapping):
        return field(value, normalise(show(index)))
    items, position = value if isinstance(value, str) else items_of(value), whole_of(index)
    if not -len(items) <= position < len(items):
        raise fault(f"there is no item {position} among {len(items)}", "the first item is number 0")
    return items[position]


BINARY: dict[type[ast.AST], Operator] = {
    ast.Add: _add,
    ast.Sub: _arithmetic(operator.sub),
    ast.Mult: _arithmetic(operator.mul),
    ast.Div: _arithmetic(operator.truediv),
    ast.FloorDiv: _arithmetic(operator.floordiv),
    ast.Mod: _arithmetic(operator.mod),
    ast.Pow: _arithmetic(_power),
    RANGE_OPERATOR: lambda low, high: Span(int(tidy(whole_of(low))), int(tidy(whole_of(high)))),
    ast.Eq: equal,
    ast.NotEq: lambda left, right: not equal(left, right),
    ast.Lt: _ordering(operator.lt),
    ast.LtE: _ordering(operator.le),
    ast.Gt: _ordering(operator.gt),
    ast.GtE: _ordering(operator.ge),
    ast.In: _within,
    ast.NotIn: lambda value, container: not _within(value, container),
}
UNARY: dict[type[ast.AST], Callable[[object], object]] = {
    ast.Not: operator.not_,
    ast.USub: lambda value: -number_of(value),
    ast.UAdd: number_of,
}
