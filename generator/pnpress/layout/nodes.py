"""A layout's layers filled in for one card: conditions decided, repeats made, text cut into words."""

from collections import defaultdict
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from pnpress.art.pictures import Art
from pnpress.core import limits
from pnpress.core.findings import Finding, GameError, suggest
from pnpress.expr.expressions import normalise, show
from pnpress.expr.values import items_of
from pnpress.layout.card_scope import REMEMBERED, CardScope
from pnpress.layout.compiler import Layer, Layout
from pnpress.layout.files import BAD_LAYOUT
from pnpress.layout.style import Style
from pnpress.text.lines import Block
from pnpress.text.markup import UNKNOWN_ICON
from pnpress.text.words import Paragraphs

if TYPE_CHECKING:
    from pnpress.layout.painted import Painted

_LONG_TEXT = 200


@dataclass(slots=True, eq=False)
class Node:
    """`flows` is set on a text whose overflow goes on to the next card: it is that text's squeeze."""

    layer: Layer
    style: Style
    words: Paragraphs | None = None
    art: Art | None = None
    children: tuple["Node", ...] = ()
    faults: tuple[Finding, ...] = ()
    flows: int | None = None
    blocks: dict[tuple[float, int], Block] = field(default_factory=dict)
    painted: dict[object, "Painted"] | None = None
    """Its paintings, if other cards may share it."""


class Filler:
    def __init__(self, layout: Layout) -> None:
        self._layout, self._resources = layout, layout.resources
        self._known: defaultdict[Layer, dict[object, tuple[Node, ...]]] = defaultdict(dict)
        self._repeated = 0  # Layers that repeats have added to this face; a long text counts as many.

    def fill_face(self, scope: CardScope) -> list[Node]:
        """Raises `GameError` only for a face that is past all bounds."""
        self._repeated = 0
        return self._fill(self._layout.layers, scope)

    def _fill(self, layers: list[Layer], scope: CardScope) -> list[Node]:
        nodes: list[Node] = []
        markup, unshared = self._resources.markup, scope.part.of > 1
        for layer in layers:
            # A loop's item may be a list, and so no key.
            if unshared or (scope.in_loop and "item" in layer.sources):
                nodes += self._copies(layer, scope)
                continue
            key, known = layer.key(scope), self._known[layer]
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

    def _copies(self, layer: Layer, scope: CardScope) -> tuple[Node, ...]:
        try:
            if layer.repeat is None:
                node = self._node(layer, scope)
                return (node,) if node else ()
            items = _repeats(layer, layer.repeat.evaluate(scope))
            # Repeats multiply when they nest, so the bound is on their product.
            copies = scope.copies * len(items)
            limits.LAYERS.enforce(copies, layer.place)
            self._spend(len(items) * layer.size, layer)
            scopes = (scope.looping(index, item, copies) for index, item in enumerate(items, 1))
            return tuple(filter(None, (self._node(layer, inner) for inner in scopes)))
        except GameError as error:
            if self._repeated > limits.FACE_LAYERS.most:
                raise
            return (Node(layer, Style(), faults=error.findings),)

    def _spend(self, layers: int, layer: Layer) -> None:
        self._repeated += layers
        limits.FACE_LAYERS.enforce(self._repeated, layer.place)

    def _node(self, layer: Layer, scope: CardScope) -> Node | None:
        if layer.condition and not layer.condition.evaluate(scope):
            return None
        if layer.content is None:
            children = tuple(self._fill(layer.children, scope))
            empty = layer.arrangement in ("row", "stack") and not children
            return None if empty else Node(layer, layer.style(scope), children=children)
        content = layer.content.render(scope).strip()
        if not content:
            return None
        node = Node(layer, layer.style(scope))
        if layer.holds != "text":
            node.art = self._art(layer, content)
            return node
        if scope.part.of > 1 and layer is scope.part.layer:
            node.flows, node.words = scope.part.squeeze, scope.part.rest
        if node.words is None:
            node.words = self._words(node, content, scope)
        return node if node.words else None

    def _words(self, node: Node, text: str, scope: CardScope) -> Paragraphs:
        style = node.style
        report: list[Finding] = []
        keywords = node.layer.shows_rules if style.keywords is None else style.keywords
        assert node.layer.content is not None
        if len(text) > _LONG_TEXT and scope.in_loop:
            self._spend(len(text) // _LONG_TEXT, node.layer)
        marked = node.layer.content.spans(scope) if "*" in text else text
        spans = self._resources.markup.parse(marked, scope.card.fields, keywords=keywords, report=report)
        if style.case != "none":
            spans = [span._replace(text=getattr(span.text, style.case)()) for span in spans]
        words = self._resources.word_cutter.cut(spans, style.voice, report)
        node.faults = tuple(report)
        return words

    def _art(self, layer: Layer, name: str) -> Art:
        if layer.holds == "image":
            assert layer.content is not None and layer.content.place.file is not None
            written_in = self._layout.deck.file if layer.column else layer.content.place.file
            return self._resources.named_art(name, written_in.parent)
        icons = self._resources.markup.icons
        if normalise(name) not in icons:
            raise GameError(UNKNOWN_ICON.at(None, f"there is no icon `{name}`", suggest(name, icons)))
        return self._resources.art(icons[normalise(name)])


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
