"""A check as written in game.yaml, made ready to run: its cases, expressions and locators."""

import itertools
import math
from collections import ChainMap
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import partial

from pnpress.checks.rulebooks.locator import BAD_LOCATOR, SLOTS, Locator, parse_locator
from pnpress.core import limits
from pnpress.core.findings import GameError, Place, Rule, suggest
from pnpress.expr.expressions import Expression, Scope, compile_expression, normalise, show
from pnpress.game.lookups import domain
from pnpress.game.model import Game
from pnpress.game.spec.checks import CheckSpec

BAD_CHECK = Rule(
    "bad-check",
    "error",
    "A check is written wrongly. It needs its own name, and either an `assert`, or `equals` with `find` or "
    "`row`. Its `source` must be one of the game's `sources`, and each deviation must name a check.",
)
_READING_KEYS = ("source", "find", "row", "after", "before", "equals")


@dataclass(frozen=True, slots=True)
class Case:
    """One combination of a check's `for` values."""

    values: Mapping[str, object]

    def __str__(self) -> str:
        return ", ".join(f"{name} = {show(value)}" for name, value in self.values.items())

    def within(self, scope: Scope) -> Scope:
        return ChainMap({normalise(name): value for name, value in self.values.items()}, scope)  # type: ignore[arg-type]


@dataclass(frozen=True, slots=True)
class CheckPlan:
    """One check of game.yaml, compiled and ready to run."""

    spec: CheckSpec
    place: Callable[..., Place]
    """Where one of the check's keys is written."""
    source: str | None
    """None for an assertion."""
    cases: tuple[Case, ...]
    expressions: tuple[Expression, ...]

    @property
    def key(self) -> str:
        return "find" if self.spec.row is None else "row"

    @property
    def width(self) -> int:
        """How many values one match gives."""
        return 1 if self.spec.read == "count" else self.locator(self.cases[0]).width

    def locator(self, case: Case, key: str | None = None) -> Locator:
        """The main locator, or that of `after` or `before`, with a case's values filled in."""
        names = {normalise(name): show(value) for name, value in case.values.items()}
        return parse_locator(getattr(self.spec, key or self.key), self.place(key or self.key), names)


def plan_check(game: Game, index: int, scope: Scope) -> CheckPlan:
    """Raises `GameError` for whatever can be seen to be wrong without reading the source."""
    spec, place = game.spec.checks[index], partial(game.place, "checks", index)
    cases = _cases(spec, place, scope)
    if spec.assert_ is not None:
        if stray := [key for key in _READING_KEYS if getattr(spec, key) is not None]:
            message = f"`{spec.name}` has both `assert` and `{stray[0]}`"
            raise GameError(BAD_CHECK.at(place(stray[0]), message, "make it two checks"))
        source, texts = None, [(spec.assert_, place("assert"))]
    elif spec.equals is None or (spec.find is None) == (spec.row is None):
        message = f"`{spec.name}` needs `equals` and one locator (`find` or `row`), or else `assert`"
        raise GameError(BAD_CHECK.at(place(), message, "see docs/reference/writing-checks.md"))
    elif isinstance(spec.equals, list):
        source = _source(game, spec, place)
        texts = [(text, place("equals", number)) for number, text in enumerate(spec.equals)]
    else:
        source, texts = _source(game, spec, place), [(spec.equals, place("equals"))]

    plan = CheckPlan(spec, place, source, cases, tuple(compile_expression(*each) for each in texts))
    for expression in plan.expressions:
        expression.check_names(cases[0].within(scope))
    if source is not None:
        _check_locators(plan)
    return plan


def _source(game: Game, spec: CheckSpec, place: Callable[..., Place]) -> str:
    names = list(game.spec.sources)
    if spec.source in names or (spec.source is None and len(names) == 1):
        return spec.source or names[0]
    message = f"there is no source `{spec.source}`" if spec.source else f"`{spec.name}` names no source"
    hint = suggest(spec.source or "", names) if names else "add `sources: {rules: {file: rulebook.md}}`"
    raise GameError(BAD_CHECK.at(place("source"), message, hint))


def _cases(spec: CheckSpec, place: Callable[..., Place], scope: Scope) -> tuple[Case, ...]:
    domains = [domain(text, scope, place("for", name)) for name, text in spec.for_.items()]
    size = math.prod(map(len, domains))
    limits.CHECK_CASES.enforce(size, place("for"))
    if not size:
        raise GameError(BAD_CHECK.at(place("for"), f"`{spec.name}` has no cases, so it could never fail"))
    cases = (Case(dict(zip(spec.for_, values, strict=True))) for values in itertools.product(*domains))
    return tuple({str(case): case for case in cases}.values())


def _check_locators(plan: CheckPlan) -> None:
    limits.LOCATOR_CASES.enforce(len(plan.cases), plan.place("for"))
    if taken := [name for name in plan.spec.for_ if normalise(name) in SLOTS]:
        message = f"`{{{taken[0]}}}` is already a locator's slot"
        raise GameError(BAD_CHECK.at(plan.place("for", taken[0]), message, "choose another name for `for`"))
    for key in ("after", "before"):
        if getattr(plan.spec, key) is not None:
            plan.locator(plan.cases[0], key)
    if plan.spec.read != "count" and not plan.locator(plan.cases[0]).width:
        message = f"`{getattr(plan.spec, plan.key)}` reads nothing"
        raise GameError(BAD_LOCATOR.at(plan.place(plan.key), message, "put `{n}` where the figure stands"))
