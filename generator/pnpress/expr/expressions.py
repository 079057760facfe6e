"""The one expression language of checks, formulas, layouts and documents, compiled once to closures."""

import ast
from collections import ChainMap
from collections.abc import Callable, Iterator, Mapping
from dataclasses import replace
from functools import lru_cache
from typing import Any, NamedTuple

from pnpress.core import limits
from pnpress.core.findings import GameError, Place, nearest, suggest
from pnpress.expr import syntax
from pnpress.expr.functions import CONSTANTS, FUNCTIONS
from pnpress.expr.operators import BINARY, UNARY, field, item, tidy, weigh
from pnpress.expr.values import (
    BAD_EXPRESSION,
    STEPS,
    UNKNOWN_NAME,
    Span,
    describe,
    fault,
    items_of,
    normalise,
    settle,
    show,
    spend,
    typed,
    unknown,
)

__all__ = ["Expression", "Scope", "Span", "compile_expression", "normalise", "show", "typed"]

Scope = Mapping[str, object]
_Code = Callable[[Scope], object]
_LOOPS = (ast.ListComp, ast.GeneratorExp)


class Expression:
    """A compiled expression.

    `names` is every name that it may read from a scope; `values` leaves out the ones that it calls.
    """

    __slots__ = ("_codes", "_hyphenated", "_steps", "names", "place", "text", "values")

    def __init__(self, text: str, place: Place | None) -> None:
        self.text, self.place = text, place
        try:
            code, used, self._steps = _compiled(text, frozenset())
            self._hyphenated = syntax.hyphenated(text)
        except GameError as error:
            raise self._placed(error) from None
        self._codes = {frozenset[str](): code}
        self.names = frozenset(name for name, _ in used) | self._hyphenated
        self.values = frozenset(name for name, called in used if not called) | self._hyphenated

    def evaluate(self, scope: Scope) -> object:
        token = STEPS.set([0]) if self._steps and STEPS.get() is None else None
        try:
            joined = self._joined(scope)
            if joined not in self._codes:
                self._codes[joined] = _compiled(self.text, joined).code
            if self._steps:
                spend(self._steps)
            value = self._codes[joined](scope)
            if token:
                settle()
            return value
        except GameError as error:
            raise self._placed(error) from None
        except RecursionError:
            raise self._placed(fault("formulas call one another without end")) from None
        finally:
            if token:
                STEPS.reset(token)

    def check_names(self, scope: Scope) -> None:
        """Raises for an unknown name, even in a branch that evaluation would not take."""
        for name, called in _compiled(self.text, self._joined(scope)).names:
            if name not in scope and name not in (FUNCTIONS if called else CONSTANTS):
                raise self._placed(_unknown_name(name, scope, called=called))

    def _joined(self, scope: Scope) -> frozenset[str]:
        return self._hyphenated and frozenset(name for name in self._hyphenated if name in scope)

    def _placed(self, error: GameError) -> GameError:
        at, text = self.place or Place(), " ".join(self.text.split())
        quoted = f", in `{text if len(text) <= 80 else text[:77] + '...'}`"
        findings = [
            finding
            if finding.file or ", in `" in finding.message
            else replace(
                finding,
                message=finding.message + quoted,
                file=at.file,
                line=at.line,
                column=at.column,
                sheet=at.sheet,
            )
            for finding in error.findings
        ]
        return GameError(*findings)


def compile_expression(text: str, place: Place | None) -> Expression:
    """Raises `GameError`, at `place`, if the text is not an expression."""
    return Expression(text, place)


class _Compiled(NamedTuple):
    code: _Code
    names: tuple[tuple[str, bool], ...]
    steps: int


@lru_cache(maxsize=1024)
def _compiled(text: str, joined: frozenset[str]) -> _Compiled:
    """Remembered, since coverage runs each check again for every value that it changes."""
    tree = syntax.parse(text, joined)
    code, nodes = _compile(tree, 0), list(ast.walk(tree))
    # Without calls or lists the work is bounded by the text's length, so nothing need be counted.
    counted = any(isinstance(node, (ast.Call, ast.List, ast.Tuple, *_LOOPS)) for node in nodes)
    return _Compiled(code, tuple(_free_names(tree)), len(nodes) if counted else 0)


def _free_names(node: ast.AST, bound: frozenset[str] = frozenset()) -> Iterator[tuple[str, bool]]:
    """The names that come from the scope, each with whether it is called."""
    children = list(ast.iter_child_nodes(node))
    if isinstance(node, ast.Name) and node.id not in bound:
        yield node.id, False
    elif isinstance(node, ast.Call) and isinstance(node.func, ast.Name):
        yield node.func.id, True
        children.remove(node.func)
    elif isinstance(node, _LOOPS):
        children = [node.elt]
        for loop in node.generators:
            yield from _free_names(loop.iter, bound)
            bound |= {loop.target.id} if isinstance(loop.target, ast.Name) else set()
            children += loop.ifs
    for child in children:
        yield from _free_names(child, bound)


def _unknown_name(name: str, scope: Scope, *, called: bool) -> GameError:
    if called:
        return unknown(f"there is no function or table `{name}`", name, [*scope, *FUNCTIONS])
    names = [known for known in scope if known not in FUNCTIONS]
    hint = suggest(name, names) + ("" if nearest(name, names) else "; text goes in quotation marks")
    return GameError(UNKNOWN_NAME.at(None, f"nothing is called `{name}`", hint))


def _compile(node: ast.expr, depth: int) -> _Code:
    limits.EXPRESSION_DEPTH.enforce(depth, None)

    def inner(child: ast.expr) -> _Code:
        return _compile(child, depth + 1)

    match node:
        case ast.Constant(value=str() | int() | float() as constant):
            value = constant if isinstance(constant, str) else tidy(constant)
            return lambda scope: value
        case ast.Name(id=name):
            return _name(name)
        case ast.UnaryOp() if type(node.op) in UNARY:
            unary, operand = UNARY[type(node.op)], inner(node.operand)
            return lambda scope: unary(operand(scope))
        case ast.BinOp() if type(node.op) in BINARY:
            binary, left, right = BINARY[type(node.op)], inner(node.left), inner(node.right)
            return lambda scope: binary(left(scope), right(scope))
        case ast.Compare():
            return _comparison(node.ops, [inner(side) for side in (node.left, *node.comparators)])
        case ast.BoolOp():
            return _logic([inner(part) for part in node.values], stop_at=isinstance(node.op, ast.Or))
        case ast.IfExp():
            test, then, otherwise = inner(node.test), inner(node.body), inner(node.orelse)
            return lambda scope: then(scope) if test(scope) else otherwise(scope)
        case ast.List() | ast.Tuple():
            members = [inner(member) for member in node.elts]
            return lambda scope: [weigh(member(scope)) for member in members]
        case ast.Attribute(attr=column):
            row = inner(node.value)
            return lambda scope: field(row(scope), column)
        case ast.Subscript():
            container, index = inner(node.value), inner(node.slice)
            return lambda scope: item(container(scope), index(scope))
        case ast.Call(func=ast.Name(id=name)) if all(keyword.arg for keyword in node.keywords):
            named = {str(keyword.arg): inner(keyword.value) for keyword in node.keywords}
            if len(named) < len(node.keywords):
                raise fault("an argument is named twice", 'for either of two values, write `type=["a", "b"]`')
            return _call(name, [inner(argument) for argument in node.args], named)
        case ast.ListComp() | ast.GeneratorExp():
            return _loop(node, inner)
    raise fault("that is not part of the expression language", "see docs/reference/expressions.md")


def _name(name: str) -> _Code:
    def read(scope: Scope) -> object:
        try:
            value = scope[name]
        except KeyError:
            if name in CONSTANTS:
                return CONSTANTS[name]
            raise _unknown_name(name, scope, called=False) from None
        if value is function is not None:
            raise fault(f"`{name}` is a function", f"call it, as in `{name}(...)`")
        return value

    function = FUNCTIONS.get(name)
    return read


def _comparison(signs: list[ast.cmpop], sides: list[_Code]) -> _Code:
    steps = [(BINARY[type(sign)], side) for sign, side in zip(signs, sides[1:], strict=True)]

    def compare(scope: Scope) -> bool:
        left = sides[0](scope)
        for test, side in steps:
            right = side(scope)
            if not test(left, right):
                return False
            left = right
        return True

    return compare


def _logic(parts: list[_Code], *, stop_at: bool) -> _Code:
    def decide(scope: Scope) -> object:
        value: object = None
        for part in parts:
            if bool(value := part(scope)) is stop_at:
                break
        return value

    return decide


def _call(name: str, arguments: list[_Code], named: dict[str, _Code]) -> _Code:
    def call(scope: Scope) -> object:
        # A column called `count` hides the function everywhere but here.
        found = scope.get(name)
        function: Any = found if callable(found) else FUNCTIONS.get(name)
        if function is None and found is not None:
            raise fault(f"`{name}` is {describe(found)}, which cannot be called")
        if function is None:
            raise _unknown_name(name, scope, called=True)
        values = [weigh(argument(scope)) for argument in arguments]
        keywords = {key: weigh(argument(scope)) for key, argument in named.items()}
        try:
            return function(*values, **keywords)
        except TypeError:
            usage = function.__doc__ if name in FUNCTIONS else None
            message = f"`{name}` does not take these arguments"
            raise GameError(BAD_EXPRESSION.at(None, message, usage and f"write {usage}")) from None

    return call


def _loop(node: ast.ListComp | ast.GeneratorExp, inner: Callable[[ast.expr], _Code]) -> _Code:
    element, turn_cost = inner(node.elt), 1 + sum(1 for _ in ast.walk(node)) // 4
    levels = []
    for loop in node.generators:
        if not isinstance(loop.target, ast.Name):
            raise fault("`for` takes one name", "as in `c.cost for c in deck`")
        levels.append((loop.target.id, inner(loop.iter), [inner(test) for test in loop.ifs]))

    def run(scope: Scope) -> list[object]:
        variables: dict[str, object] = {}
        within: Scope = ChainMap(variables, scope)  # type: ignore[arg-type]

        def turns(level: int) -> Iterator[object]:
            if level == len(levels):
                yield weigh(element(within))
                return
            name, source, tests = levels[level]
            members = items_of(source(within))
            spend(turn_cost * len(members))
            for variables[name] in members:
                if all(test(within) for test in tests):
                    yield from turns(level + 1)

        return list(turns(0))

    return run
