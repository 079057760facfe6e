"""Jinja2's sandbox, with the bounds on time and memory that it lacks."""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import replace
from pathlib import Path
from types import CodeType, SimpleNamespace, TracebackType
from typing import Any
from weakref import WeakKeyDictionary

from jinja2 import BaseLoader, StrictUndefined, TemplateSyntaxError, nodes, pass_context
from jinja2.exceptions import SecurityError
from jinja2.runtime import Context
from jinja2.sandbox import ImmutableSandboxedEnvironment
from jinja2.utils import Namespace
from jinja2.visitor import NodeTransformer

from pnpress.core import assets, limits
from pnpress.core.findings import GameError, Place, Rule, suggest
from pnpress.core.folder import Folder
from pnpress.core.text_file import read_text
from pnpress.expr.values import Row, show

TEMPLATE_FAULT = Rule(
    "template-fault",
    "error",
    "A document's template or style sheet has a mistake in its `{{ }}` or `{% %}` parts.",
)
BUNDLED = assets.TEMPLATES / "documents"

# Only those whose result cannot be much larger than what they are given; `_GROWING` are sized first.
_FILTERS = frozenset(
    """abs batch capitalize count d default dictsort e escape first float format groupby int items join
    last length list lower map max min reject rejectattr replace reverse round safe select
    selectattr slice sort string sum title trim truncate unique upper wordcount""".split()  # noqa: SIM905
)
_GROWING = ("batch", "slice", "round", "join", "replace", "format")
_TEXT_METHODS = frozenset(
    """capitalize count endswith isdigit lower lstrip partition removeprefix removesuffix rpartition rsplit
    rstrip split splitlines startswith strip title upper""".split()  # noqa: SIM905
)
_WIDE_FORMAT = re.compile(r"%(?:\([^)]*\))?[-+#. \d]*(?:\*|\d{3})")
_MOST_BITS = 1024
_ROW_WEIGHT = 50  # The game's own rows are bounded already, and a deck has thousands.
_compiled: dict[tuple[str, str | None, bool], CodeType] = {}


class _Namespace(Namespace):
    """Jinja's `namespace()`, with a record of its values from which the sandbox can weigh it."""

    def __init__(self, /, *args: Any, **values: Any) -> None:
        _NAMESPACES[self] = dict(*args, **values)
        super().__init__(_NAMESPACES[self])

    def __setitem__(self, name: str, value: Any) -> None:
        _NAMESPACES[self][name] = value
        super().__setitem__(name, value)


_NAMESPACES: WeakKeyDictionary[_Namespace, dict[str, Any]] = WeakKeyDictionary()


class _Loader(BaseLoader):
    """The game's folder first, then the bundled templates."""

    def __init__(self, folder: Folder) -> None:
        self.folder = folder
        self.paths: dict[str, Path] = {}

    def get_source(self, environment: Any, template: str) -> tuple[str, str, None]:
        path = self.folder.find(template, None, beside=BUNDLED)
        self.paths[str(path)] = path
        source = read_text(path)
        limits.TEMPLATE_OUTPUT.enforce(len(source), path)
        return source, str(path), None


class _Metered(NodeTransformer):
    """Routes every loop, and every value that can be built from others, through the meter."""

    def generic_visit(self, node: nodes.Node, *args: Any, **kwargs: Any) -> nodes.Node:
        node = super().generic_visit(node)
        if isinstance(node, nodes.For):
            node.iter = _through("_turns", node.iter)
        elif isinstance(node, nodes.Include | nodes.Import | nodes.FromImport):
            node.template = _through("_weighed", node.template)
        elif isinstance(node, nodes.Filter) and node.node:
            node.node = _through("_weighed", node.node)
            return _through("_weighed", node)
        elif isinstance(node, nodes.Concat | nodes.List | nodes.Dict | nodes.Tuple):
            return _through("_weighed", node) if getattr(node, "ctx", "load") == "load" else node
        return node


def _through(name: str, value: nodes.Node) -> nodes.Filter:
    return nodes.Filter(value, name, [], [], None, None, lineno=value.lineno)


class Sandbox(ImmutableSandboxedEnvironment):
    """Renders the templates of one document. `escape` replaces HTML escaping, for other kinds of text."""

    intercepted_binops = frozenset({"*", "**", "+", "%"})

    def __init__(self, folder: Folder, escape: Callable[[object], str] | None = None) -> None:
        self._files = _Loader(folder)
        self._steps = 0.0
        super().__init__(
            loader=self._files,
            autoescape=escape is None,
            undefined=StrictUndefined,
            trim_blocks=True,
            lstrip_blocks=True,
            optimized=False,
            auto_reload=False,
            finalize=pass_context(lambda _, value: (escape or _printed)(self._weighed(value))),
        )
        filters = {name: self.filters[name] for name in _FILTERS}
        filters |= {name: self._sized_first(name, filters[name]) for name in _GROWING}
        # `pass_context` keeps the compiler from running these on constants, outside the meter.
        filters["_turns"] = pass_context(lambda _, values: self._turns(values))
        filters["_weighed"] = pass_context(lambda _, value: self._weighed(value))
        self.filters = filters
        del self.globals["lipsum"], self.globals["joiner"]
        self.globals["namespace"] = _Namespace

    def render(self, name: str, place: Place | None) -> str:
        """The template `name`, which was asked for at `place`."""
        try:
            return self.get_template(name).render()
        except TemplateSyntaxError as error:
            at = Place(self._files.paths.get(error.filename or ""), error.lineno)
            raise GameError(
                TEMPLATE_FAULT.at(at, str(error.message), "see docs/reference/templates.md")
            ) from None
        except GameError as error:
            at = self._template_line(error.__traceback__) or place or Place()
            placed = (f if f.file else replace(f, file=at.file, line=at.line) for f in error.findings)
            raise GameError(*placed) from None
        except Exception as error:
            at = self._template_line(error.__traceback__) or place or Place()
            endless = isinstance(error, RecursionError)
            message = "the template calls itself without end" if endless else str(error)[:200]
            raise GameError(TEMPLATE_FAULT.at(at, message, "see docs/reference/templates.md")) from None

    def restart_meter(self) -> None:
        """A document is composed several times over, and the limit on steps is for one of them."""
        self._steps = 0

    def _template_line(self, trace: TracebackType | None) -> Place | None:
        """The innermost line of the game's own templates in a traceback."""
        places = []
        while trace:
            if path := self._files.paths.get(trace.tb_frame.f_code.co_filename):
                places.append(Place(path, trace.tb_lineno))
            trace = trace.tb_next
        own = [at for at in places if at.file and not at.file.is_relative_to(BUNDLED)]
        return own[-1] if own else None

    def compile(self, source: Any, name: Any = None, filename: Any = None, *args: Any, **kwargs: Any) -> Any:
        key = (source, f"{name}:{filename}", bool(self.autoescape))
        if key not in _compiled:
            if len(_compiled) > 200:
                _compiled.clear()
            tree = _Metered().visit(self.parse(source, name, filename))
            _compiled[key] = super().compile(tree.set_environment(self), name, filename)
        return _compiled[key]

    def concat(self, parts: Iterable[str]) -> str:
        kept, length = [], 0
        for part in parts:
            length += len(part)
            limits.TEMPLATE_OUTPUT.enforce(length, None)
            kept.append(part)
        self._spend(length / 1000)
        return "".join(kept)

    def getattr(self, obj: Any, attribute: str) -> Any:
        """A game's names beat Python's: `decks.items` is a deck."""
        if isinstance(obj, Mapping):
            if attribute in obj:
                return obj[attribute]
            if not hasattr(obj, attribute):
                hint = f"there is no `{attribute}`; {suggest(attribute, map(str, obj))}"
                return self.undefined(hint)
        return super().getattr(obj, attribute)

    def is_safe_attribute(self, obj: Any, attr: str, value: Any) -> bool:
        if isinstance(obj, str | int | float):
            return attr in _TEXT_METHODS
        return attr != "fromkeys" and super().is_safe_attribute(obj, attr, value)

    def wrap_str_format(self, value: Any) -> None:
        """Leaves `format` to `is_safe_attribute`, which refuses it."""

    def call(self, context: Context, obj: Any, /, *args: Any, **kwargs: Any) -> Any:
        self._weighed([args, {key: value for key, value in kwargs.items() if not key.startswith("_")}])
        return super().call(context, obj, *args, **kwargs)

    def call_binop(self, context: Context, operator: str, left: Any, right: Any) -> Any:
        if isinstance(left, int) and isinstance(right, int):
            bits = left.bit_length() * right if operator == "**" else left.bit_length() + right.bit_length()
            if bits > _MOST_BITS:
                raise OverflowError("the number is too large")
        elif operator == "*":
            for repeated, times in ((left, right), (right, left)):
                if isinstance(repeated, str | list | tuple) and isinstance(times, int):
                    limits.TEMPLATE_OUTPUT.enforce(self._weight(repeated) * times, None)
        elif operator == "%" and isinstance(left, str):
            self._check_format(left, right)
        return self._weighed(super().call_binop(context, operator, left, right))

    def _check_format(self, pattern: str, values: object) -> None:
        if _WIDE_FORMAT.search(pattern):
            raise SecurityError("the format is too wide")
        limits.TEMPLATE_OUTPUT.enforce(pattern.count("%") * self._weight(values), None)

    def _sized_first(self, name: str, plain: Callable[..., Any]) -> Callable[..., Any]:
        wants_context = hasattr(plain, "jinja_pass_arg")

        def sized(context: Context, value: Any, *args: Any, **kwargs: Any) -> Any:
            given = [*args, *kwargs.values()]
            if name == "format":
                self._check_format(str(value), given)
            elif name in ("join", "replace"):
                value = list(self._turns(value)) if name == "join" else str(value)
                longest = max(map(self._weight, given), default=0)
                limits.TEMPLATE_OUTPUT.enforce(len(value) * longest, None)
            elif any(isinstance(number, int) and abs(number) > _MOST_BITS for number in given):
                raise OverflowError("the number is too large")
            return plain(*([context.eval_ctx] if wants_context else []), value, *args, **kwargs)

        return pass_context(sized)

    def _spend(self, steps: float) -> None:
        self._steps += steps
        limits.TEMPLATE_STEPS.enforce(self._steps, None)

    def _turns(self, values: Iterable[Any]) -> Iterator[Any]:
        for value in values:
            self._spend(1)
            yield value

    def _weighed(self, value: Any) -> Any:
        if isinstance(value, Iterator):
            value = list(self._turns(value))
        self._weight(value)
        return value

    def _weight(self, value: Any) -> int:
        """About how many characters `value` would print as; the count itself is paid for in steps."""
        weight, waiting = 0, [value]
        while waiting:
            part = waiting.pop()
            if isinstance(part, _Namespace):
                part = _NAMESPACES[part]
            elif isinstance(part, SimpleNamespace):
                part = vars(part)
            if isinstance(part, Row):
                weight += _ROW_WEIGHT
            elif isinstance(part, Mapping):
                waiting += part.values()
            elif isinstance(part, list | tuple):
                waiting += part
            weight += len(part) if isinstance(part, str | range) else 1
            limits.TEMPLATE_OUTPUT.enforce(weight, None)
            self._spend(0.4)
        self._spend(weight / 1000)
        return weight


def _printed(value: object) -> object:
    """A sum prints as it does on a card: 5, never 5.0."""
    return show(value) if isinstance(value, float) else value
