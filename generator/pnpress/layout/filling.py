"""Fills a layout in for one card: decides its conditions, makes its repeats and gives each layer a `Node`."""

from collections.abc import Callable, Iterator, Sequence

from pnpress.core import limits
from pnpress.core.findings import GameError
from pnpress.expr.expressions import show
from pnpress.expr.values import items_of
from pnpress.layout.card_scope import REMEMBERED, CardScope, key_of
from pnpress.layout.compiler import Layer, Layout
from pnpress.layout.nodes import Node
from pnpress.layout.overflows import BAD_LAYOUT
from pnpress.layout.style import Style
from pnpress.layout.values.templates import CardExpression

_Known = tuple[Callable[[CardScope], object], dict[object, tuple[Node, ...]]]
"""How to read from a card the values that decide a layer, and the nodes for each set of them."""


class Filler:
    """Fills in a layout's layers with one card's values.

    Cards that agree on everything that a layer reads get the same nodes for it.
    """

    def __init__(self, layout: Layout) -> None:
        self.layout, self.resources = layout, layout.resources
        self.watchers: list[Node] = []
        """The nodes of the last face that ask where other layers are."""
        self._known: dict[Layer, _Known] = {}
        self._repeated = 0

    def fill_face(self, scope: CardScope) -> list[Node]:
        """Raises `GameError` only for a face with too many layers. Other faults stay with their nodes."""
        self._repeated, self.watchers = 0, []
        return self.fill(self.layout.layers, scope)

    def fill(self, layers: list[Layer], scope: CardScope) -> list[Node]:
        nodes: list[Node] = []
        markup, marked = self.resources.markup, scope.card.marked
        is_own = scope.continuation.of > 1 or scope.continuation.breaking
        for layer in layers:
            # A loop's item may be a list, and so no key.
            if is_own or layer.holds_watcher or (scope.in_loop and "item" in layer.sources):
                nodes += self._copies(layer, scope)
                continue
            key_for, known = self._known.get(layer) or self._first_use(layer, scope)
            key = key_for(scope)
            if marked:
                key = (key, key_for(scope.marked()), None)
            copies = known.get(key)
            if copies is None:
                cells_read = markup.cells_read
                copies = self._copies(layer, scope)
                # A `{name}` in a cell reaches columns that the key lacks.
                if len(known) < REMEMBERED and markup.cells_read == cells_read:
                    known[key] = copies
                    for node in copies:
                        node.painted = {}
            nodes += copies
        return nodes

    def _first_use(self, layer: Layer, scope: CardScope) -> _Known:
        sources = layer.sources & scope.deck_names.sources(layer.live_names(scope))
        return self._known.setdefault(layer, (key_of(sources), {}))

    def count_layers(self, layers: int, layer: Layer) -> None:
        """Counts work that repeats add towards the limit for one face."""
        self._repeated += layers
        limits.FACE_LAYERS.enforce(self._repeated, layer.place)

    def items(self, layer: Layer, expression: CardExpression, scope: CardScope) -> list[object]:
        """What a `repeat` or `cells` gives: the numbers up to a count, or the members of a list."""
        return _repeats(layer, expression.evaluate(scope))

    def loop(self, layer: Layer, items: Sequence[object], scope: CardScope) -> Iterator[CardScope]:
        """The scope of each copy of a layer."""
        # Repeats multiply when they nest, so the bound is on their product.
        copies = scope.copies * len(items)
        limits.LAYERS.enforce(copies, layer.place)
        self.count_layers(len(items) * layer.size, layer)
        return (scope.looping(index, item, copies) for index, item in enumerate(items, 1))

    def _copies(self, layer: Layer, scope: CardScope) -> tuple[Node, ...]:
        try:
            if layer.repeat is None:
                node = self._node(layer, scope)
                return (node,) if node else ()
            scopes = self.loop(layer, self.items(layer, layer.repeat, scope), scope)
            return tuple(filter(None, (self._node(layer, inner) for inner in scopes)))
        except GameError as error:
            if self._repeated > limits.FACE_LAYERS.most:
                raise
            failed = Node(layer, Style())
            failed.faults = error.findings
            return (failed,)

    def _node(self, layer: Layer, scope: CardScope) -> Node | None:
        node = None
        if layer.condition is None or layer.condition.evaluate(scope):
            content = layer.content.render(scope).strip() if layer.content else ""
            if content or not layer.content:
                node = layer.kind.fill(layer, content, scope, self)
        if node is None:
            style = layer.style(scope) if layer.may_keep_room else None
            return Node(layer, style.room_only()) if style and style.keep_room else None
        if layer.watches is not None:
            node.source = layer.source._replace()
            self.watchers.append(node)
        return node


def _repeats(layer: Layer, value: object) -> list[object]:
    if value == "":
        return []
    if isinstance(value, str | float) or (isinstance(value, int) and value < 0):
        hint = "it takes a whole number or a list; guard other values with `repeat: x if is_number(x) else 0`"
        raise GameError(
            BAD_LAYOUT.at(layer.place, f"`{layer.name}` cannot repeat `{show(value)}` times", hint)
        )
    if isinstance(value, int):
        limits.LAYERS.enforce(value, layer.place)
        return list(range(1, value + 1))
    return list(value) if isinstance(value, tuple) else items_of(value)
