"""Tables and formulas: values that are looked up by keys, and rows that documents can print."""

import itertools
import math
import re
from abc import ABC, abstractmethod
from collections import ChainMap
from collections.abc import Iterator, Sequence
from functools import cached_property, partial

from pnpress.core import limits
from pnpress.core.findings import GameError, Place, Rule, nearest
from pnpress.expr.expressions import Expression, Scope, compile_expression
from pnpress.expr.values import (
    Row,
    Span,
    as_number,
    as_span,
    fault,
    figure,
    many_cases,
    normalise,
    number_of,
    show,
    spend,
    unknown,
)
from pnpress.game.model import Game

NO_SUCH_KEY = Rule("no-such-key", "error", "A table or formula is asked for a key that it does not have.")
BAD_TABLE = Rule(
    "bad-table",
    "error",
    "A table or formula is incomplete. A row may lack its key, or a formula may have nothing to work out.",
)
_DICE = re.compile(r"([1-9][0-9]{0,2})?d([1-9][0-9]{0,3})", re.IGNORECASE)
_OPEN_RANGE = re.compile(r"(-?[0-9]{1,15})\s*\+")
_NO_END = 10**18


def key_parts(text: str) -> list[object]:
    """What a key answers to: `4..6`, `7+` and `1, 3` each stand for several, as does `Spring/Fall`."""
    parts: list[object] = []
    for part in dict.fromkeys([text.strip(), *map(str.strip, re.split(r"[,/]", text))]):
        open_range = _OPEN_RANGE.fullmatch(part)
        parts.append(Span(int(open_range[1]), _NO_END) if open_range else as_span(part) or plain_key(part))
    return parts


def plain_key(key: object) -> object:
    number = as_number(key)
    return normalise(show(key)) if number is None else number


def answers(parts: Sequence[object], key: object) -> bool:
    plain = plain_key(key)
    whole = not isinstance(plain, float) or plain.is_integer()
    return any(whole and plain in part if isinstance(part, Span) else plain == part for part in parts)


def domain(text: str | list[str], scope: Scope, place: Place) -> Span | list[object]:
    """The keys that `d6`, `2d6`, `2..5`, a list, or an expression such as `players` stands for."""
    if isinstance(text, list):
        return [figure(value) for value in text]
    if dice := _DICE.fullmatch(text.strip()):
        return Span(int(dice[1] or 1), int(dice[1] or 1) * int(dice[2]))
    if normalise(text) == "players" and "players" not in scope:
        raise GameError(BAD_TABLE.at(place, "the game gives no player range", "add `players: 2..5`, say"))
    value = as_span(text) or compile_expression(text, place).evaluate(scope)
    if isinstance(value, int):
        return Span(value, value)
    if isinstance(value, Span | list) and value:
        return value
    message = f"`{text}` is not a range or a list of keys"
    raise GameError(BAD_TABLE.at(place, message, "write d6, 2d6, players, 1..8 or [a, b]"))


class Lookup(ABC):
    """Called with its keys, and then perhaps a column. Templates can reach it, so its state is private."""

    def __init__(self, name: str, title: str | None, keys: Sequence[str], columns: Sequence[str]) -> None:
        self.name = name
        self.title = title or name.replace("-", " ").replace("_", " ").capitalize()
        self.keys = tuple(keys)
        """The names of the keys, in the order that a call gives them."""
        self.columns = tuple(columns)
        """The names of the results."""

    @property
    @abstractmethod
    def rows(self) -> list[Row]:
        """Every row: its keys, then its results."""

    @abstractmethod
    def _find(self, keys: Sequence[object]) -> Row: ...

    def __iter__(self) -> Iterator[Row]:
        return iter(self.rows)

    def __str__(self) -> str:
        return self.name

    def __call__(self, /, *arguments: object, **named: object) -> object:
        """The value; or the row of results, where there are several and no column is named."""
        given, by_name = list(arguments), {normalise(key): value for key, value in named.items()}
        keys = [
            by_name.pop(key) if key in by_name else given.pop(0)
            for key in map(normalise, self.keys)
            if given or key in by_name
        ]
        given += [by_name.pop("column")] if "column" in by_name else []
        if len(keys) < len(self.keys) or len(given) > 1 or by_name:
            column = (
                f", and then a column if you like ({', '.join(self.columns)})" if self.columns[1:] else ""
            )
            raise fault(f"`{self}` is looked up by {' and '.join(self.keys)}{column}")
        columns = [self._column(given[0])] if given else self.columns
        row = self._find(keys)
        return row[columns[0]] if len(columns) == 1 else Row({name: row[name] for name in columns})

    def _column(self, wanted: object) -> str:
        for name in (*self.columns, *self.keys):
            if normalise(name) == normalise(show(wanted)):
                return name
        raise unknown(f"`{self}` has no column `{show(wanted)}`", show(wanted), self.columns)

    def _no_such(self, name: str, key: object, valid: Sequence[object]) -> GameError:
        shown = [show(value) for value in valid]
        close = None if as_number(key) is not None else nearest(show(key), shown)
        hint = (f"did you mean `{close}`? " if close else "") + f"valid keys: {', '.join(shown[:100])}"
        return GameError(NO_SUCH_KEY.at(None, f"`{self}` has no {name} `{show(key)}`", hint))


class Table(Lookup):
    def __init__(self, game: Game, name: str) -> None:
        spec = game.spec.tables[name]
        self.key = spec.key.strip().lower()
        cells = [{column.strip().lower(): cell or "" for column, cell in row.items()} for row in spec.rows]
        columns = dict.fromkeys(column for row in cells for column in row if column != self.key)
        super().__init__(name, spec.title, [self.key], list(columns) or [self.key])
        self._rows = [
            Row({name: figure(row.get(name, "")) for name in (self.key, *columns)}) for row in cells
        ]
        self._parts = [key_parts(row.get(self.key, "")) for row in cells]

    @property
    def rows(self) -> list[Row]:
        return self._rows

    def __contains__(self, key: object) -> bool:
        return any(answers(parts, key) for parts in self._parts)

    def _find(self, keys: Sequence[object]) -> Row:
        spend(len(self._rows))
        found = [row for row, parts in zip(self._rows, self._parts, strict=True) if answers(parts, keys[0])]
        found = found or [
            row for row in self._rows if show(row[self.key]) == show(as_span(keys[0]) or keys[0])
        ]
        if not found:
            raise self._no_such(self.key, keys[0], [row[self.key] for row in self._rows])
        if len(found) > 1:
            message = f"`{self}` has {len(found)} rows for {self.key} `{show(keys[0])}`"
            raise GameError(BAD_TABLE.at(None, message, "give each key one row"))
        return found[0]


class Formula(Lookup):
    """Compiled when first used, so that one broken formula stops only what reads it."""

    def __init__(self, game: Game, name: str, scope: Scope) -> None:
        self._spec = spec = game.spec.formulas[name]
        self._place = partial(game.place, "formulas", name)
        self._scope = scope
        columns = [column.strip().lower() for column in spec.columns] or ["value"]
        super().__init__(name, spec.title, [key.strip().lower() for key in spec.keys], columns)

    @cached_property
    def _domains(self) -> list[Span | list[object]]:
        return [domain(text, self._scope, self._place("keys", key)) for key, text in self._spec.keys.items()]

    @cached_property
    def _expressions(self) -> dict[str, Expression]:
        spec = self._spec
        if (spec.value is None) == (not spec.columns):
            raise GameError(BAD_TABLE.at(self._place(), f"`{self}` needs either `value` or `columns`"))
        if spec.value is not None:
            return {"value": compile_expression(spec.value, self._place("value"))}
        return {
            name: compile_expression(text, self._place("columns", column))
            for name, (column, text) in zip(self.columns, spec.columns.items(), strict=True)
        }

    @property
    def rows(self) -> list[Row]:
        size = math.prod(map(len, self._domains))
        limits.FORMULA_ROWS.enforce(size, self._place("keys"))
        with many_cases():
            return [self._work_out(keys) for keys in itertools.product(*self._domains)]

    def _find(self, keys: Sequence[object]) -> Row:
        own = []
        for name, key, valid in zip(self.keys, keys, self._domains, strict=True):
            if isinstance(valid, Span):
                matches: list[object] = [int(number_of(key))] if answers([valid], key) else []
            else:
                matches = [value for value in valid if answers(key_parts(show(value)), key)]
            if not matches:
                raise self._no_such(name, key, [valid] if isinstance(valid, Span) else valid)
            own.append(plain_key(key) if isinstance(matches[0], Span) else matches[0])
        return self._work_out(tuple(own))

    def _work_out(self, keys: tuple[object, ...]) -> Row:
        spend(10)
        row = Row(zip(self.keys, keys, strict=True))
        known = {normalise(name): value for name, value in row.items()}
        scope: Scope = ChainMap(known, self._scope)  # type: ignore[arg-type]
        for name, expression in self._expressions.items():
            row[name] = known[normalise(name)] = expression.evaluate(scope)
        return row
