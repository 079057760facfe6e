"""The `{...}` in a layout's values."""

import re
from collections.abc import Iterable, Iterator

from pnpress.art.icons import Icons
from pnpress.core import assets, limits
from pnpress.core.findings import GameError, Place
from pnpress.expr.expressions import compile_expression, normalise, show
from pnpress.game.editions import Edition
from pnpress.game.editions.layout_words import printed_result
from pnpress.layout.card_scope import REMEMBERED, CardScope, Typed, key_of
from pnpress.layout.files import Written
from pnpress.layout.overflows import BAD_LAYOUT
from pnpress.text.markup import Span, emphasise, is_markup

_BRACES = re.compile(r"(\{\{|\}\})|\{([^{}]*)\}")
_VALUE = "{\0}"  # Stands for a value while the layout's own stars are paired.
_BARE_NAME = re.compile(r"[\w -]+")


class Template:
    """Text with `{expressions}` in it. A bare `{column}` gives the cell exactly as typed."""

    def __init__(self, written: Written, scope: CardScope, icons: Icons | None = None) -> None:
        """`scope` says which names exist; a `{name}` among `icons` is left for the markup to draw."""
        self.place = written.place
        self._parts: list[tuple[str, str | CardExpression]] = []
        names: set[str] = set()
        literal, cursor = "", 0
        for match in _BRACES.finditer(written.text):
            literal, cursor = literal + written.text[cursor : match.start()], match.end()
            name = normalise(match[2]) if match[2] and _BARE_NAME.fullmatch(match[2]) else None
            if match[1]:
                literal += match[1][0]
            elif is_markup(match[2]):
                literal += match[0]
            elif name and scope.is_the_cards(name):
                self._parts.append((literal, name))
                names.add(name)
                literal = ""
            elif name and _is_icon(name, icons, scope):
                literal += match[0]
            else:
                expression = CardExpression(Written(match[2], written.place), scope)
                self._parts.append((literal, expression))
                names |= expression.names
                literal = ""
        self._tail = literal + written.text[cursor:]
        self.names = frozenset(names)
        self.constant = not self._parts
        lone = [
            source for literal, source in self._parts if len(self._parts) == 1 and not literal + self._tail
        ]
        self._lone_cell = next((name for name in scope.deck_names.columns if name in lone), None)
        _refuse_ambiguous(names, scope, self.place)
        self._lets = scope.deck_names.lets
        skeleton = "".join(literal.replace("\0", "") + _VALUE for literal, _ in self._parts)
        self._skeleton = [
            (span, span.text.split(_VALUE)) for span in emphasise(skeleton + self._tail.replace("\0", ""))
        ]

    def render(self, scope: CardScope) -> str:
        """Blank if every value in it is, so that `Range: {range}` closes up where there is no range."""
        if self._lone_cell:
            return str(scope[self._lone_cell])
        text, filled = "", self.constant
        for literal, source in self._parts:
            value = scope[source] if isinstance(source, str) else source.evaluate(scope)
            shown = value if isinstance(value, str) else show(value)
            text += literal + shown
            filled = filled or shown != ""
            if len(text) > limits.LAYER_TEXT.most:
                limits.LAYER_TEXT.enforce(len(text), self.place)
        return text + self._tail if filled else ""

    def spans(self, scope: CardScope) -> list[Span]:
        """The text with its emphasis. Stars pair only within the layout's own words, or within one value."""
        sources = iter(self._parts)
        spans: list[Span] = []
        for outer, (first, *others) in self._skeleton:
            _append(spans, first, outer.bold, outer.italic)
            for literal in others:
                for inner in self._emphasised(next(sources)[1], scope):
                    _append(spans, inner.text, outer.bold or inner.bold, outer.italic != inner.italic)
                _append(spans, literal, outer.bold, outer.italic)
        return spans

    def _emphasised(self, source: "str | CardExpression", scope: CardScope) -> list[Span]:
        if not isinstance(source, str):
            return emphasise(show(source.evaluate(scope)))
        value = scope[source]
        if value and source in self._lets:
            return self._lets[source](scope)
        return emphasise(value if isinstance(value, str) else show(value))


def _is_icon(name: str, icons: Icons | None, scope: CardScope) -> bool:
    """A figure beats any icon. Any other name of the game's, such as `players`, beats a built-in icon."""
    if icons is None or name in scope.deck_names.figures:
        return False
    return icons.is_own(name) or (name not in scope.deck_names.game_names and name in icons)


def _append(spans: list[Span], text: str, bold: bool, italic: bool) -> None:
    if spans and spans[-1].bold == bold and spans[-1].italic == italic:
        spans[-1] = Span(spans[-1].text + text, bold, italic)
    elif text:
        spans.append(Span(text, bold, italic))


def is_bundled(place: Place) -> bool:
    return place.file is not None and place.file.is_relative_to(assets.TEMPLATES)


def _refuse_ambiguous(names: Iterable[str], scope: CardScope, place: Place) -> None:
    for name in sorted(scope.deck_names.ambiguous.intersection(names)):
        if not is_bundled(place):
            message = f"`{name}` is built in to layouts, and is also a name of this game's"
            raise GameError(BAD_LAYOUT.at(place, message, "rename the column, figure, table or deck"))


class CardExpression:
    """An expression in a layout, worked out once for each set of the values that it reads."""

    def __init__(self, written: Written, scope: CardScope) -> None:
        text = written.text.strip()
        self._expression = compile_expression(text[1:-1] if _BRACES.fullmatch(text) else text, written.place)
        self._expression.check_names(Typed(scope))
        self.names = self._expression.values
        _refuse_ambiguous(self.names, scope, written.place)
        self._key = key_of(filter(scope.deck_names.differs, filter(scope.is_the_cards, self.names)))
        self._known: dict[object, object] = {}

    def evaluate(self, scope: CardScope) -> object:
        """It reads the original cells. Where an edition prints the result, that is then translated."""
        plain, game = scope.unmarked(), scope.deck_names.game
        value = self._evaluate(plain)
        if scope is plain or not isinstance(game, Edition) or not isinstance(value, str):
            return value
        names = sorted(filter(plain.is_the_cards, self.names))
        return printed_result(game, value, ((plain[name], scope[name]) for name in names))

    def for_each(self, scopes: Iterable[CardScope]) -> Iterator[object]:
        """Its value for each of many cards, from their original cells."""
        known: dict[object, object] = {}
        for scope in scopes:
            if (key := self._key(scope)) not in known:
                known[key] = self._expression.evaluate(Typed(scope))
            yield known[key]

    def _evaluate(self, scope: CardScope) -> object:
        if scope.in_loop:  # An item may be a list, and so no key.
            return self._expression.evaluate(Typed(scope))
        key = self._key(scope)
        value = self._known.get(key)
        if value is None:
            value = self._expression.evaluate(Typed(scope))
            if len(self._known) < REMEMBERED:
                self._known[key] = value
        return value
