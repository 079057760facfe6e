"""What expressions work on: numbers, text, inclusive ranges, lists and rows, and how each is shown."""

import re
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass
from functools import lru_cache

from pnpress.core import limits
from pnpress.core.findings import GameError, Rule, suggest

BAD_EXPRESSION = Rule(
    "bad-expression",
    "error",
    "An expression cannot be worked out. A bracket may be missing, or it may do sums on text. See "
    "docs/reference/expressions.md.",
)
UNKNOWN_NAME = Rule(
    "unknown-name",
    "error",
    "An expression or a command names a deck, column, card, figure, table or function that the game "
    "does not have.",
)
Number = int | float

_NUMBER = re.compile(r"[+\-−]?(?:[0-9]{1,30}(?:\.[0-9]{0,30})?|\.[0-9]{1,30})")
_RANGE = re.compile(r"([+-]?[0-9]{1,15})\s*(?:\.\.|-|–|to)\s*([+-]?[0-9]{1,15})")
_LONG_TEXT = 200
_GAPS = re.compile(r"[\s\-]+")

# One allowance is shared by an expression and every formula that it calls.
STEPS: ContextVar[list[int] | None] = ContextVar("steps", default=None)
_TOTAL: ContextVar[list[int] | None] = ContextVar("total", default=None)


def spend(steps: int) -> None:
    """Counts work against the expression being evaluated, and stops it at the limit."""
    if (taken := STEPS.get()) is not None:
        steps = taken[0] = taken[0] + steps
    limits.EXPRESSION_STEPS.enforce(steps, None)


@contextmanager
def many_cases() -> Iterator[None]:
    """Bounds the expressions evaluated inside it as a whole, since each has a full allowance of its own."""
    token = _TOTAL.set(_TOTAL.get() or [0])
    try:
        yield
    finally:
        _TOTAL.reset(token)


def settle() -> None:
    """Adds the steps of the expression that has just been evaluated to those of `many_cases`."""
    if (total := _TOTAL.get()) and (taken := STEPS.get()):
        total[0] += taken[0]
        limits.TOTAL_STEPS.enforce(total[0], None)


def fault(message: str, hint: str | None = None) -> GameError:
    """An error with no place yet: the expression being evaluated gives it one."""
    return GameError(BAD_EXPRESSION.at(None, message, hint))


def unknown(message: str, name: str, valid: Iterable[str]) -> GameError:
    return GameError(UNKNOWN_NAME.at(None, message, suggest(name, valid)))


@dataclass(frozen=True, slots=True)
class Span:
    """The whole numbers from `low` to `high`, both included."""

    low: int
    high: int

    def __len__(self) -> int:
        return max(0, self.high - self.low + 1)

    def __iter__(self) -> Iterator[int]:
        limits.EXPRESSION_STEPS.enforce(self.high - self.low, None)
        return iter(range(self.low, self.high + 1))

    def __contains__(self, value: object) -> bool:
        number = as_number(value)
        return number is not None and self.low <= number <= self.high

    def __str__(self) -> str:
        return str(self.low) if self.low == self.high else f"{self.low}–{self.high}"


class Row(dict[str, object]):
    """A card or a table's row. Columns answer to any spelling of their names."""

    def __missing__(self, key: str) -> object:
        wanted = normalise(str(key))
        for name, value in self.items():
            if normalise(name) == wanted:
                return value
        raise KeyError(key)


@lru_cache(maxsize=4096)
def normalise(name: str) -> str:
    """A name as expressions spell it: lower case, with `_` for hyphens and spaces."""
    return _GAPS.sub("_", name.strip().lower())


def as_number(value: object) -> Number | None:
    """The number that a value is or spells, as `+1` and `010` do."""
    if isinstance(value, int | float):
        return value
    if isinstance(value, str) and _NUMBER.fullmatch(text := value.strip()):
        text = text.replace("−", "-")
        return float(text) if "." in text else int(text)
    return None


def as_span(value: object) -> Span | None:
    """The range that a value is or spells: `2..5`, `2-5`, `2–5` or `2 to 5`."""
    if isinstance(value, Span):
        return value
    if isinstance(value, str) and (match := _RANGE.fullmatch(value.strip())):
        low, high = int(match[1]), int(match[2])
        return Span(low, high) if low <= high else None
    return None


def typed(cell: str) -> int | float | str:
    """A plain number becomes one. What would not print back as typed, such as `+1` or `010`, stays text."""
    number = as_number(cell)
    return number if number is not None and show(number) == cell.strip() else cell


def figure(text: str) -> int | float | str | Span:
    """A figure or a table's cell: as `typed`, and `2..5` is a range."""
    return (".." in text and as_span(text)) or typed(text)


def show(value: object) -> str:
    """A value as it is printed: 5, never 5.0; a range as 2–5."""
    if isinstance(value, str):
        return value
    if isinstance(value, bool):
        return "true" if value else "false"
    if isinstance(value, float):
        return (
            f"{round(value, 10) + 0.0:.10f}".rstrip("0").rstrip(".") if abs(value) < 1e5 else f"{value:.15g}"
        )
    if isinstance(value, Mapping):
        return ", ".join(f"{name}: {show(cell)}" for name, cell in value.items())
    if isinstance(value, list | tuple):
        return ", ".join(map(show, value))
    return "" if value is None else str(value)


def describe(value: object) -> str:
    """A value as an error message names it."""
    if is_blank(value):
        return "a blank"
    kinds = {str: "text", int: "number", float: "number", Span: "range", list: "list", Row: "row"}
    if kind := kinds.get(type(value)):
        text = show(value)
        return f"the {kind} `{text if len(text) <= 40 else text[:37] + '...'}`"
    return "a function" if callable(value) and not isinstance(value, Iterable) else f"`{show(value)}`"


def is_blank(value: object) -> bool:
    return value is None or (isinstance(value, str) and not value.strip())


def number_of(value: object) -> Number:
    if (number := as_number(value)) is not None:
        return number
    hint = "write `(column or 0)` to read a blank as 0" if is_blank(value) else None
    if isinstance(value, str) and re.search(r"[0-9]", value):
        hint = "`number(...)` reads the number in a text such as `5+`"
    raise fault(f"a number is needed, not {describe(value)}", hint)


def whole_of(value: object) -> int:
    number = number_of(value)
    if number != int(number):
        raise fault(f"a whole number is needed, not {show(number)}", "use `round`, `floor` or `ceil`")
    return int(number)


def items_of(value: object) -> list[object]:
    """The members of a list, range, deck or table."""
    if isinstance(value, str | Mapping) or not isinstance(value, Iterable):
        raise fault(f"a list, range, deck or table is needed, not {describe(value)}")
    items = list(value)
    spend(len(items))
    return items


def match_key(value: object) -> object:
    """Equal for values that are the same but for case, outer spaces or the spelling of a number."""
    number = as_number(value)
    if number is not None:
        return number
    text = show(value)
    if len(text) > _LONG_TEXT:
        spend(len(text) // _LONG_TEXT)
    return text.strip().casefold()


def equal(left: object, right: object) -> bool:
    """`==`: text is compared without regard to case, and `+1` equals 1."""
    if isinstance(left, list | tuple) or isinstance(right, list | tuple):
        if not (isinstance(left, list | tuple | Span) and isinstance(right, list | tuple | Span)):
            return False
        spend(len(left))
        return len(left) == len(right) and all(map(equal, left, right))
    if isinstance(left, Span) or isinstance(right, Span):
        return match_key(as_span(left) or left) == match_key(as_span(right) or right)
    return left == right or match_key(left) == match_key(right)
