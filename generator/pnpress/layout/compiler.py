"""A layout compiled for one deck: names checked, and every value that can be parsed once, parsed."""

from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from copy import copy
from pathlib import Path
from typing import Any

from pnpress.core import limits
from pnpress.core.findings import Finding, GameError, Place, suggest
from pnpress.core.units import MM, parse_length
from pnpress.expr.expressions import normalise
from pnpress.game.editions.layout_words import layout_text, untranslated_columns
from pnpress.game.model import Card, Deck
from pnpress.layout.card_scope import CELL_NAMES, LOOP_NAMES, REMEMBERED, CardScope, DeckNames, key_of
from pnpress.layout.faults.idle_keys import idle_keys
from pnpress.layout.files import CONTENTS, RIVALS, MergedLayer, MergedLayout, Written, read_layout
from pnpress.layout.keys import Context
from pnpress.layout.layers import all_keys, kinds
from pnpress.layout.nodes import Node
from pnpress.layout.overflows import BAD_LAYOUT
from pnpress.layout.painting.mirroring import mirrored_values, reads_from_the_right
from pnpress.layout.resources import Resources
from pnpress.layout.style import Style
from pnpress.layout.values.built_ins import Getter
from pnpress.layout.values.lets import DeckFact, first_column
from pnpress.layout.values.templates import CardExpression, Template, is_bundled
from pnpress.scene.layer_boxes import LayerSource
from pnpress.scene.model import Box

_RULES_TEXT = {"text", "full_text"}
_NO_CARD = Card("", "", 1, {}, 0)


def _unusable(place: Place, key: str, error: ValueError) -> GameError:
    message, _, hint = str(error).partition("; ")
    return GameError(BAD_LAYOUT.at(place, f"`{key}`: {message}", hint or "see docs/reference/layout-keys.md"))


def _names(layers: Mapping[str, MergedLayer]) -> list[str]:
    return [each for name, layer in layers.items() for each in (name, *_names(layer.children))]


class Layer:
    """One layer of a layout, ready to be filled in for each card of a deck."""

    names: frozenset[str]
    """The names that it reads, and that the layers in it read."""
    sources: frozenset[str]
    """The values of a card that decide those names. Cards that agree on them share its drawing."""
    shown: frozenset[str]
    """The names that it prints."""
    column: str | None
    """The column that its faults are reported at."""
    outlined: bool
    """Whether it gets the automatic low-ink look."""
    mirrored = False
    """Whether its left and right are swapped."""
    in_cell = False
    """Whether it lies directly in a grid or a track."""
    continues = False
    """Whether this is the text that runs on to extra cards."""
    watches: tuple[str, ...] | None = None
    """The names of the layers whose outlines it needs; empty if it needs only its own box."""

    def __init__(
        self,
        name: str,
        merged: MergedLayer,
        scope: CardScope,
        layout: "Layout",
        keys: tuple[str, ...],
        in_mirror: bool,
    ) -> None:
        self.name, self.place, self._context = name, merged.place, layout.context
        self.remembered: dict[object, Any] = {}
        """For its kind to keep results in, from card to card."""
        resources, values = layout.resources, dict(merged.values)
        self.outlined = resources.low_ink and merged.low_ink is None
        if resources.low_ink and isinstance(merged.low_ink, MergedLayer):
            for key in merged.low_ink.values:
                for rival in RIVALS.get(key, ()):
                    values.pop(rival, None)
            values |= merged.low_ink.values
        self.has_shape = any(key in merged.values or key in values for key in ("fill", "gradient", "stroke"))
        self.may_keep_room = "keep-room" in values
        self.repeat = CardExpression(values.pop("repeat"), scope) if "repeat" in values else None
        inner = scope.looping(1, "") if self.repeat else scope
        self.condition = CardExpression(values.pop("if"), inner) if "if" in values else None
        content = next((key for key in CONTENTS if key in values), None)
        self.kind = kinds().get(content or merged.arrangement or "", Node)
        self.source = LayerSource(name, self.kind.kind, keys, merged.place)
        icons = resources.icons if self.kind.prints_words else None
        if content and icons and (content == "text" or "|" in values[content].text):
            values[content] = layout.translated(values[content], resources.warnings)
        self.content = Template(values.pop(content), inner, icons) if content else None
        has_cells = self.kind.has_cells and "cells" in values
        self.cells = CardExpression(values.pop("cells"), inner) if has_cells else None
        templates = {key: Template(written, inner) for key, written in values.items()}
        self._varying = {key: template for key, template in templates.items() if not template.constant}
        fixed = {key: written for key, written in values.items() if key not in self._varying}
        asks = self._parsed({"mirror": values["mirror"]})["mirror"] if "mirror" in values else in_mirror
        self.mirrored = asks and layout.right_to_left
        self._fixed = self._parsed(fixed)
        self.fixed_style: Any = self.kind.style_class(**self._fixed)
        self._styles: dict[tuple[str, ...], Style] = {}
        within = inner.looping(1, "") if self.kind.has_cells else inner
        if self.kind.has_cells:
            within.update(dict.fromkeys(CELL_NAMES, 1))
        passes_on = self.mirrored and not self.kind.has_cells  # A map is the same in every language.
        self.children = layout.compile(merged.children, within, (*keys, merged.arrangement or ""), passes_on)
        for child in self.children:
            child.in_cell = self.kind.has_cells

        self.names = self._names_with(child.names for child in self.children)
        styled_by = (name for template in self._varying.values() for name in template.names)
        self._style_key = key_of(filter(scope.deck_names.differs, filter(inner.is_the_cards, {*styled_by})))
        self._card_styles: dict[object, Style] = {}
        self.sources = frozenset(filter(scope.is_the_cards, scope.deck_names.sources(self.names)))
        self.size: int = 1 + sum(child.size for child in self.children)
        printed = self.content.names if self.content else frozenset()
        self.shown = layout.through_lets(printed.difference(LOOP_NAMES) if inner.in_loop else printed)
        self.shown |= layout.through_lets(self.repeat.names if self.repeat else ())
        if self.kind.has_cells:
            data = (self.cells, self._varying.get("map"))
            self.shown |= layout.through_lets(name for part in data if part for name in part.names)
        self.shows_rules = self.kind.prints_words and bool(self.shown & _RULES_TEXT)
        columns = scope.deck_names.columns
        blamed = ["text"] if self.shows_rules else sorted(self.shown)
        self.column = next((columns[name] for name in blamed if name in columns), None)
        self.kind.prepare(self, fixed, layout)
        self.holds_watcher: bool = self.watches is not None or any(c.holds_watcher for c in self.children)

    def _names_with(self, inner: Iterable[frozenset[str]]) -> frozenset[str]:
        """The names that it reads, given those of the layers in it."""
        names = frozenset[str]().union(*inner)
        if self.kind.has_cells:
            names = names.difference(LOOP_NAMES, CELL_NAMES)
        own = [self.condition, self.content, self.cells, *self._varying.values()]
        names = names.union(*(part.names for part in own if part))
        return names.difference(LOOP_NAMES) | self.repeat.names if self.repeat else names

    def live_names(self, scope: CardScope) -> frozenset[str]:
        """`names`, without those that are read only by layers that no card of the deck draws."""
        condition = None if self.repeat or self.may_keep_room else self.condition
        if condition and not any(map(scope.deck_names.differs, condition.names)):
            with suppress(GameError):  # It is reported when the layer is filled in.
                if not condition.evaluate(scope):
                    return frozenset()
        return self._names_with(child.live_names(scope) for child in self.children)

    def style(self, scope: CardScope) -> Any:
        """Its values on this card, as an instance of its kind's `style_class`."""
        if not self._varying:
            return self.fixed_style
        if scope.in_loop or scope.plain is not None:
            return self._rendered_style(scope)
        if (style := self._card_styles.get(key := self._style_key(scope))) is None:
            style = self._rendered_style(scope)
            if len(self._card_styles) < REMEMBERED:
                self._card_styles[key] = style
        return style

    def _rendered_style(self, scope: CardScope) -> Style:
        texts = tuple([template.render(scope) for template in self._varying.values()])
        if texts not in self._styles:
            pairs = zip(self._varying.items(), texts, strict=True)
            filled = {key: Written(text, template.place) for (key, template), text in pairs if text}
            self._styles[texts] = self.kind.style_class(**self._fixed | self._parsed(filled))
        return self._styles[texts]

    def varies(self, *keys: str) -> bool:
        """Whether any of these keys has a value that differs from card to card."""
        return any(key in self._varying for key in keys)

    def inner_layer(self, kind: type[Node], content: str, style: Style, scope: CardScope) -> "Layer":
        """A layer that this one makes for a part of itself, such as one cell of a table."""
        layer = copy(self)
        literal = content.replace("{", "{{").replace("}", "}}")
        layer.content = Template(Written(literal, self.place), scope)
        layer.kind, layer.fixed_style, layer._varying, layer.remembered = kind, style, {}, {}
        return layer

    def _parsed(self, values: Mapping[str, Written]) -> dict[str, Any]:
        parsed, own = {}, self.kind.style_class.declared
        for key, (text, place) in values.items():
            try:
                value = (own.get(key) or all_keys()[key]).parse(text.strip(), self._context)
            except ValueError as error:
                raise _unusable(place, key, error) from None
            if key in own:
                parsed[key.replace("-", "_")] = value
        return mirrored_values(parsed, self.kind.prints_words) if self.mirrored else parsed

    def family(self) -> Iterator["Layer"]:
        yield self
        for child in self.children:
            yield from child.family()


class Layout:
    """A layout file, checked against one deck. Raises `GameError` if the two do not go together."""

    def __init__(
        self, path: Path, deck: Deck, resources: Resources, merged: MergedLayout | None = None
    ) -> None:
        """`merged` is the file at `path`, if it has been read already."""
        merged = merged or read_layout(path, resources.game.folder)
        self._written_names = _names(merged.layers)
        limits.FACE_LAYERS.enforce(len(self._written_names), path)
        self.deck, self.resources = deck, resources
        self.trim = Box(0, 0, deck.width, deck.height)
        self.right_to_left = reads_from_the_right(deck, resources.game.spec.language)
        settings = {}
        for key, (text, place) in merged.settings.items():
            try:
                settings[key] = parse_length(text)
            except ValueError as error:
                raise _unusable(place, key, error) from None
        short_side = min(deck.width, deck.height)
        scale = short_side / settings["scale-from"] if settings.get("scale-from", 0) >= 1 else 1
        self.safe = settings.get("safe", min(3 * MM, short_side * 0.06))
        self.context = Context(resources.palette, scale)
        self.names = DeckNames(resources, deck, merged.optional, merged.let, merged.is_look)
        self._lets: dict[str, frozenset[str]] = {}
        self._untranslated_lets: dict[str, list[Finding]] = {}
        for number, (name, (form, written)) in enumerate(merged.let.items(), 1):
            limits.LETS.enforce(number, written.place)
            self._define(name, form, written)
        scope = CardScope(self.names, _NO_CARD)
        self.layers = self.compile(merged.layers, scope, ("layers",))
        self.sources = {name for layer in self.layers for name in layer.sources}
        self.key = key_of(self.sources)
        everything = [member for layer in self.layers for member in layer.family()]
        self.shown = frozenset(name for layer in everything for name in layer.shown)
        self._check_watched(everything)
        self.names.shown_elsewhere(self.shown, self.sources)
        self.findings = tuple(idle_keys(merged.layers, resources.game.modern))
        gathered = ("type", "cost", "stats") if self.shown & {"type_line", "other_stats"} else ()
        columns = [self.names.columns.get(name) for name in self.names.sources((*self.shown, *gathered))]
        resources.warnings += untranslated_columns(deck, columns)
        resources.warnings += [
            f for name, lost in self._untranslated_lets.items() if name in self.shown for f in lost
        ]

    def translated(self, written: Written, report: list[Finding]) -> Written:
        """The layout's own words, such as `Cost {cost}`, in the game's language."""
        text = layout_text(self.resources.game, *written, is_bundled(written.place), report)
        return written._replace(text=text)

    def _define(self, written_name: str, form: str, written: Written) -> None:
        """Adds a `let`. `form` is the key that it is written under, if any."""
        name, scope = normalise(written_name), CardScope(self.names, _NO_CARD)
        if form == "column":
            self.names.alias(name, first_column(self.deck, name, written.text.split(";")))
            return
        if scope.is_the_cards(name) and not is_bundled(written.place):
            message = f"`{written_name}` is already a column or a built-in name"
            raise GameError(BAD_LAYOUT.at(written.place, message, "give the `let` a name of its own"))
        if form:
            self.names.define(name, DeckFact(form, written, scope).value, ())
            return
        template = Template(written, scope, self.resources.icons)
        self._lets[name] = self.through_lets(template.names)
        other = self.translated(written, self._untranslated_lets.setdefault(name, []))
        printed = template if other == written else Template(other, scope, self.resources.icons)
        self.names.define(name, self._let_getter(name, template, printed), template.names)
        self.names.lets[name] = printed.spans

    def _let_getter(self, name: str, template: Template, printed: Template) -> Getter:
        """Expressions read `template`, worked out once for cards that agree. `printed` is its translation."""
        is_shared = not self._lets[name] & {"part", "parts"}
        key = key_of(self.names.sources(template.names))
        known: dict[object, str] = {}

        def get(scope: CardScope) -> str:
            if scope.plain is not None:
                return printed.render(scope)
            if not is_shared:
                return template.render(scope)
            if (value := known.get(shared := key(scope))) is None:
                value = known[shared] = template.render(scope)
            return value

        return get

    def _check_watched(self, layers: list[Layer]) -> None:
        for layer in layers:
            for name in layer.watches or ():
                if name not in self._written_names:
                    hint = suggest(name, self._written_names)
                    raise GameError(BAD_LAYOUT.at(layer.place, f"there is no layer `{name}`", hint))

    def through_lets(self, names: Iterable[str]) -> frozenset[str]:
        """`names`, and those that any `let` among them reads."""
        return frozenset(read for name in names for read in (name, *self._lets.get(name, ())))

    def compile(
        self,
        layers: Mapping[str, MergedLayer],
        scope: CardScope,
        keys: tuple[str, ...],
        in_mirror: bool = False,
    ) -> list[Layer]:
        """Raises with the faults of every layer, not only the first."""
        compiled: list[Layer] = []
        faults: list[Finding] = []
        for name, merged in layers.items():
            if not (self.resources.low_ink and merged.low_ink == "hide"):
                try:
                    compiled.append(Layer(name, merged, scope, self, (*keys, name), in_mirror))
                except GameError as error:
                    faults += error.findings
        if faults:
            raise GameError(*faults)
        return compiled
