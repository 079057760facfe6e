"""What a game's checks leave unguarded, found by changing each value in turn and running them again."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import lru_cache
from typing import Literal

from pnpress.checks import mutations
from pnpress.checks.mutations import Changeable
from pnpress.checks.result import CheckOutcome, CheckResult
from pnpress.checks.rulebooks.document import Document
from pnpress.checks.sources import Sources
from pnpress.checks.verdict import run_check
from pnpress.core.findings import GameError, Place
from pnpress.core.progress import Progress, silent
from pnpress.expr.expressions import compile_expression, normalise
from pnpress.game.model import Game
from pnpress.game.scope import game_scope

_STEP_NUMBER = re.compile(r"[\s#>*_(]*(?:\d+(?:\.\d+)*[.)]|\d+(?:\.\d+)+)[*_]*(?:\s|$)")
_QUOTED_TOKENS = 4


@dataclass(frozen=True, slots=True)
class Unguarded:
    """Part of the game that could change without failing any check."""

    kind: Literal["figure", "table", "formula", "count"]
    name: str
    change: str
    """A change that passed, in words."""
    place: Place


@dataclass(frozen=True, slots=True)
class UnreadNumber:
    source: str
    span: range
    words: str
    """The number, with a few words on each side."""
    place: Place


@dataclass(frozen=True, slots=True)
class Coverage:
    tried: int
    """How many figures, table columns, formula columns and counts were changed."""
    unguarded: tuple[Unguarded, ...]
    unread: tuple[UnreadNumber, ...]
    """Only of the sources that were to hand: the lock holds nothing but what the checks read."""


def measure_coverage(game: Game, result: CheckResult, progress: Progress = silent) -> Coverage:
    """`result` is that of checking the game as it stands."""
    rerun = _Rerun(game, result)
    targets, unguarded = list(mutations.targets(game)), []
    for done, target in enumerate(targets):
        progress("Changing each value", done, len(targets))
        if change := next(
            (words for words, changed in target.changes() if not rerun.notices(target, changed)), None
        ):
            unguarded.append(Unguarded(target.kind, target.label, change, target.place))
    unread = [each for name, document in result.documents.items() for each in _unread(name, document, result)]
    return Coverage(len(targets), tuple(unguarded), tuple(unread))


class _Rerun:
    """Runs only the checks that could see a change, and reads each passage of a source once."""

    def __init__(self, game: Game, result: CheckResult) -> None:
        self._sources = Sources(game, given=result.documents, remember=True)
        scope = game_scope(game)
        outcomes = (run_check(game, index, scope, self._sources) for index in range(len(game.spec.checks)))
        self._before = {index: each for index, each in enumerate(outcomes) if each.status != "error"}
        formulas = {
            normalise(name): _names_in([spec.value, *spec.columns.values(), *spec.keys.values()])
            for name, spec in game.spec.formulas.items()
        }
        self._reads: dict[int, set[str]] = {}
        for index in self._before:
            check = game.spec.checks[index]
            equals = check.equals if isinstance(check.equals, list) else [check.equals]
            names = _names_in([*equals, check.assert_, *check.for_.values()])
            while more := {each for name in names for each in formulas.get(name, ())} - names:
                names |= more
            self._reads[index] = names

    def notices(self, target: Changeable, changed: Game) -> bool:
        scope, name = game_scope(changed), normalise(target.name)
        return any(
            _differs(self._before[index], run_check(changed, index, scope, self._sources))
            for index, names in self._reads.items()
            if name in names
        )


def _differs(before: CheckOutcome, after: CheckOutcome) -> bool:
    """A check that fails already guards whatever would make it say something else."""
    return before.status != after.status or (before.status == "fail" and before.actual != after.actual)


def _names_in(texts: Iterable[object]) -> set[str]:
    return {name for text in texts if isinstance(text, str) for name in _names(text)}


@lru_cache(maxsize=1024)
def _names(text: str) -> frozenset[str]:
    try:
        return compile_expression(text, None).names
    except GameError:
        return frozenset()


def _unread(name: str, document: Document, result: CheckResult) -> Iterator[UnreadNumber]:
    """Its numbers in digits, and in words from two up, other than those of steps and chapters."""
    tokens = document.tokens
    compared = (each for check in result.checks for each in check.compared if each.source == name)
    read = {at for each in compared for span in each.spans for at in span}
    resume = 0
    for at, token in enumerate(tokens):
        if at < resume or token.kind == "mark" or not (figures := document.reading_words.figures_at(at)):
            continue
        span = range(at, resume := figures[-1].end)
        step = _STEP_NUMBER.match(document.text, document.line_starts[token.line - 1])
        is_grammar = token.kind == "word" and figures[-1].value in ("0", "1", "N/A")
        if read.isdisjoint(span) and not is_grammar and not (step and token.start < step.end()):
            near = range(max(0, at - _QUOTED_TOKENS), min(len(tokens), resume + _QUOTED_TOKENS))
            line = [each for each in near if each in span or tokens[each].row == token.row]
            yield UnreadNumber(name, span, document.written(line[0], line[-1] + 1), document.place(at))
