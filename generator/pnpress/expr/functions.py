"""The functions of the expression language. Each docstring is the usage shown after a wrong call."""

import math
import re
from collections.abc import Callable, Mapping
from decimal import ROUND_HALF_UP, Context, Decimal
from functools import wraps
from weakref import WeakKeyDictionary

from pnpress.expr.operators import bounded_text, field, tidy, weigh
from pnpress.expr.selection import Selection
from pnpress.expr.values import (
    Number,
    Row,
    Span,
    as_number,
    describe,
    fault,
    is_blank,
    items_of,
    match_key,
    normalise,
    number_of,
    show,
    spend,
    whole_of,
)

_FIRST_NUMBER = re.compile(r"[+\-−]?[0-9]{1,18}(?:\.[0-9]{1,18})?")
_MOST_PLACES = 12


def _remembered(function: Callable[..., object]) -> Callable[..., object]:
    """For a function that reads a whole deck: a layout may ask it the same for each of thousands of cards."""
    answers: WeakKeyDictionary[Selection, dict[str, object]] = WeakKeyDictionary()

    @wraps(function)
    def answer(source: object, /, *arguments: object, **named: object) -> object:
        if not isinstance(source, Selection):
            return function(source, *arguments, **named)
        known, question = answers.setdefault(source, {}), repr((arguments, named))
        if question not in known:
            known[question] = function(source, *arguments, **named)
        return weigh(known[question])

    return answer


def _cards(deck: object, /, **filters: object) -> Selection:
    """cards(deck, column=value, ...)"""
    if not isinstance(deck, Selection):
        raise fault(f"a deck is needed, not {describe(deck)}", "write the deck's name, without quotes")
    return deck.where(filters.items())


def _count(deck: object, /, **filters: object) -> int:
    """count(deck, column=value, ...)"""
    if isinstance(deck, Selection | str) or filters:
        return _cards(deck, **filters).copies()
    return len(items_of(deck))


def _designs(deck: object, /, **filters: object) -> int:
    """designs(deck, column=value, ...)"""
    return sum(copies > 0 for copies in _cards(deck, **filters).counts().values())


def _card(deck: object, wanted: object, /) -> Row:
    """card(deck, "id")"""
    return _cards(deck).card(wanted)


def _cells(source: object, column: object, filters: Mapping[str, object]) -> list[tuple[object, int]]:
    """A column's filled cells, each with its copies."""
    if isinstance(source, Selection) or filters:
        cells = _cards(source, **filters).cells(show(column))
    else:
        cells = [(field(row, normalise(show(column))), 1) for row in items_of(source)]
    return [(value, copies) for value, copies in cells if copies and not is_blank(value)]


def _numeric_cells(source: object, column: object, filters: Mapping[str, object]) -> list[tuple[Number, int]]:
    cells = _cells(source, column, filters)
    return [(number_of(value), copies) for value, copies in cells if match_key(value) != "n/a"]


def _total(source: object, column: object, /, **filters: object) -> Number:
    """total(deck or table, "column", column=value, ...)"""
    cells = _numeric_cells(source, column, filters)
    if isinstance(source, Selection) and show(column).lower() == "count":
        return _count(source, **filters)
    return tidy(sum(value * copies for value, copies in cells))


def _average(source: object, column: object = None, /, **filters: object) -> Number:
    """average(deck or table, "column", column=value, ...) or average(list)"""
    if column is None and not filters:
        cells = [(value, 1) for value in _numbers((source,))]
    else:
        cells = _numeric_cells(source, column, filters)
    if not cells:
        raise fault("there are no numbers to average")
    return tidy(sum(value * copies for value, copies in cells) / sum(copies for _, copies in cells))


def _values(source: object, column: object, /, **filters: object) -> list[object]:
    """values(deck or table, "column", column=value, ...)"""
    distinct: dict[object, object] = {}
    for value, _ in _cells(source, column, filters):
        distinct.setdefault(match_key(value), value)
    return list(distinct.values())


def _odds(
    deck: object,
    /,
    *groups: object,
    draw: object,
    at_least: object = None,
    at_most: object = None,
    **filters: object,
) -> float:
    """odds(deck, draw=6, at_least=1, column=value, ...)"""
    from pnpress.expr.odds import Want, chance

    whole = _cards(deck)
    wanted = [_cards(group, **filters) for group in groups or (whole,)]
    if any(str(group) != str(whole) for group in wanted):
        raise fault(f"every group must be cards of `{whole}`")
    if at_least is None:
        at_least = 1 if at_most is None else 0
    bounds = [bound if isinstance(bound, list) else [bound] * len(wanted) for bound in (at_least, at_most)]
    if any(len(bound) != len(wanted) for bound in bounds):
        raise fault("give one `at_least` for all the groups, or a list with one for each")
    wants = [
        Want(frozenset(group.counts()), whole_of(least), None if most is None else whole_of(most))
        for group, least, most in zip(wanted, *bounds, strict=True)
    ]
    return tidy(float(chance(whole.counts(), whole_of(draw), wants)))


def _numbers(arguments: tuple[object, ...]) -> list[Number]:
    """Several numbers, or one list of them. Blanks are left out, as in a spreadsheet."""
    several = len(arguments) != 1 or isinstance(arguments[0], str | int | float)
    values = arguments if several else items_of(arguments[0])
    return [number_of(value) for value in values if not is_blank(value)]


def _extreme(pick: Callable[[list[Number]], Number], arguments: tuple[object, ...]) -> Number:
    if len(arguments) == 1 and isinstance(span := arguments[0], Span) and span:
        return pick([span.low, span.high])
    if numbers := _numbers(arguments):
        return pick(numbers)
    raise fault("there are no numbers to choose from")


def _rounded(value: object, places: object) -> Decimal:
    # Halves go away from zero, as in a spreadsheet, not to the even neighbour, as in Python.
    step = Decimal(1).scaleb(-max(-_MOST_PLACES, min(whole_of(places), _MOST_PLACES)))
    return Decimal(repr(float(number_of(value)))).quantize(step, ROUND_HALF_UP, Context(prec=60))


def _round(value: object, places: object = 0, /) -> Number:
    """round(number) or round(number, places)"""
    return tidy(float(_rounded(value, places)))


def _percent(share: object, places: object = 0, /) -> str:
    """percent(share) or percent(share, places)"""
    return f"{_rounded(tidy(number_of(share) * 100), places):f}%"


def _range(low: object, high: object, step: object = 1, /) -> Span | list[int]:
    """range(low, high) or range(low, high, step); both ends are included"""
    first, last, stride = (int(tidy(whole_of(value))) for value in (low, high, step))
    if stride == 0:
        raise fault("a range's step cannot be 0")
    if stride == 1:
        return Span(first, last)
    numbers = range(first, last + (1 if stride > 0 else -1), stride)
    spend(len(numbers))
    return list(numbers)


def _number(value: object, otherwise: object = None, /) -> object:
    """number(text) or number(text, otherwise)"""
    if match := _FIRST_NUMBER.search(show(value)):
        return number_of(match[0])
    if otherwise is None:
        raise fault(f"there is no number in {describe(value)}", "give a fallback, as in `number(cost, 0)`")
    return otherwise


def _len(value: object, /) -> int:
    """len(list, range, text, deck or table)"""
    if isinstance(value, Span | Selection):
        return len(value)
    return len(show(value) if isinstance(value, str | int | float) else items_of(value))


def _join(items: object, separator: object = ", ", /) -> str:
    """join(list) or join(list, separator)"""
    parts, between = [show(part) for part in items_of(items) if not is_blank(part)], show(separator)
    spend((sum(map(len, parts)) + len(parts) * len(between)) // 20)
    return bounded_text(between.join(parts))


def _split(text: object, separator: object = ",", /) -> object:
    """split(text) or split(text, separator)"""
    parts = show(text).split(show(separator) or None)
    return weigh([part.strip() for part in parts if part.strip()])


def _sorted(items: object, /) -> list[object]:
    """sorted(list)"""
    return sorted(items_of(items), key=lambda value: (as_number(value) is None, match_key(value)))


def _plural(amount: object, one: object, many: object = None, /) -> str:
    """plural(number, "card") or plural(number, "die", "dice")"""
    return show(one) if as_number(amount) == 1 else show(one) + "s" if many is None else show(many)


CONSTANTS: dict[str, object] = {"true": True, "false": False}
FUNCTIONS: dict[str, Callable[..., object]] = {
    "count": _count,
    "designs": _remembered(_designs),
    "cards": _cards,
    "card": _card,
    "total": _remembered(_total),
    "average": _remembered(_average),
    "values": _remembered(_values),
    "odds": _remembered(_odds),
    "min": lambda *values: _extreme(min, values),
    "max": lambda *values: _extreme(max, values),
    "sum": lambda *values: tidy(sum(_numbers(values))),
    "abs": lambda value: abs(number_of(value)),
    "round": _round,
    "floor": lambda value: math.floor(number_of(value)),
    "ceil": lambda value: math.ceil(number_of(value)),
    "percent": _percent,
    "range": _range,
    "number": _number,
    "is_number": lambda value: as_number(value) is not None,
    "len": _len,
    "all": lambda items: all(items_of(items)),
    "any": lambda items: any(items_of(items)),
    "sorted": _sorted,
    "join": _join,
    "split": _split,
    "text": lambda *parts: bounded_text("".join(map(show, parts))),
    "upper": lambda text: bounded_text(show(text).upper()),
    "lower": lambda text: bounded_text(show(text).lower()),
    "plural": _plural,
}
