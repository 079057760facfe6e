"""A layout compiled for one deck: names checked, and every value that can be parsed once, parsed."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any

from pnpress.core import limits
from pnpress.core.findings import Finding, GameError, Place
from pnpress.core.units import MM, parse_length
from pnpress.expr.expressions import normalise
from pnpress.game.model import Card, Deck
from pnpress.layout.card_scope import LOOP_NAMES, CardScope, DeckNames, key_of
from pnpress.layout.files import BAD_LAYOUT, RIVALS, MergedLayer, Written, read_layout
from pnpress.layout.resources import Resources
from pnpress.layout.style import Style, StyleParser
from pnpress.layout.templates import CardExpression, Template, is_bundled
from pnpress.scene.model import Box

_CONTENTS = ("text", "image", "icon")
_RULES_TEXT = {"text", "full_text"}
_NO_CARD = Card("", "", 1, {}, 0)


def _unusable(place: Place, key: str, error: ValueError) -> GameError:
    message, _, hint = str(error).partition("; ")
    return GameError(BAD_LAYOUT.at(place, f"`{key}`: {message}", hint or "see docs/layouts.md"))


def _count(layers: Mapping[str, MergedLayer]) -> int:
    return sum(1 + _count(layer.children) for layer in layers.values())


class Layer:
    """`names` is what it reads, with the layers in it. Cards that agree on `key` share its drawing."""

    def __init__(self, name: str, merged: MergedLayer, scope: CardScope, layout: "Layout") -> None:
        self.name, self.place, self.arrangement = name, merged.place, merged.arrangement
        self._parser = layout.parser
        resources, values = layout.resources, dict(merged.values)
        self.outlined = resources.low_ink and merged.low_ink is None
        if resources.low_ink and isinstance(merged.low_ink, MergedLayer):
            for key in merged.low_ink.values:
                for rival in RIVALS.get(key, ()):
                    values.pop(rival, None)
            values |= merged.low_ink.values
        self.repeat = CardExpression(values.pop("repeat"), scope) if "repeat" in values else None
        inner = scope.looping(1, "") if self.repeat else scope
        self.condition = CardExpression(values.pop("if"), inner) if "if" in values else None
        self.holds = next((key for key in _CONTENTS if key in values), None)
        icons = resources.markup.icons if self.holds == "text" else {}
        contents = [Template(values.pop(key), inner, icons) for key in _CONTENTS if key in values]
        self.content = contents[-1] if contents else None
        templates = {key: Template(written, inner) for key, written in values.items()}
        self._varying = {key: template for key, template in templates.items() if not template.constant}
        fixed = {key: written for key, written in values.items() if key not in self._varying}
        self._base = Style(**self._parsed(fixed))
        self._styles: dict[tuple[str, ...], Style] = {}
        if "font" in fixed:
            resources.typefaces.family(self._base.font, fixed["font"].place)
        self.children = layout.compile(merged.children, inner)

        own = [self.condition, self.content, *self._varying.values()]
        names = frozenset[str]().union(*(part.names for part in [*own, *self.children] if part))
        self.names: frozenset[str] = (
            names.difference(LOOP_NAMES) | self.repeat.names if self.repeat else names
        )
        self.sources = frozenset(filter(scope.is_the_cards, scope.deck_names.sources(self.names)))
        self.key = key_of(self.sources)
        self.size: int = 1 + sum(child.size for child in self.children)
        printed = self.content.names if self.content else frozenset()
        self.shown = layout.behind(printed.difference(LOOP_NAMES) if inner.in_loop else printed)
        self.shown |= layout.behind(self.repeat.names if self.repeat else ())
        self.shows_rules = self.holds == "text" and bool(self.shown & _RULES_TEXT)
        columns = scope.deck_names.columns
        blamed = ["text"] if self.shows_rules else sorted(self.shown)
        self.column = next((columns[name] for name in blamed if name in columns), None)
        self.continues = self.shows_rules if self._base.continues is None else self._base.continues

    def style(self, scope: CardScope) -> Style:
        if not self._varying:
            return self._base
        texts = tuple([template.render(scope) for template in self._varying.values()])
        if texts not in self._styles:
            pairs = zip(self._varying.items(), texts, strict=True)
            filled = {key: Written(text, template.place) for (key, template), text in pairs if text}
            self._styles[texts] = replace(self._base, **self._parsed(filled))
        return self._styles[texts]

    def _parsed(self, values: Mapping[str, Written]) -> dict[str, Any]:
        parsed = {}
        for key, (text, place) in values.items():
            try:
                parsed[key.replace("-", "_")] = self._parser.parse(key, text)
            except ValueError as error:
                raise _unusable(place, key, error) from None
        return parsed

    def family(self) -> Iterator["Layer"]:
        yield self
        for child in self.children:
            yield from child.family()


class Layout:
    def __init__(self, path: Path, deck: Deck, resources: Resources) -> None:
        merged = read_layout(path, resources.game.folder)
        limits.FACE_LAYERS.enforce(_count(merged.layers), path)
        self.deck, self.resources = deck, resources
        self.trim = Box(0, 0, deck.width, deck.height)
        settings = {}
        for key, (text, place) in merged.settings.items():
            try:
                settings[key] = parse_length(text)
            except ValueError as error:
                raise _unusable(place, key, error) from None
        short_side = min(deck.width, deck.height)
        scale = short_side / settings["scale-from"] if settings.get("scale-from", 0) >= 1 else 1
        self.safe = settings.get("safe", min(3 * MM, short_side * 0.06))
        self.parser = StyleParser(resources.palette, scale)
        self.names = DeckNames(resources, deck, merged.optional)
        scope = CardScope(self.names, _NO_CARD)
        self._lets: dict[str, frozenset[str]] = {}
        for name, written in merged.let.items():
            limits.LETS.enforce(len(self._lets) + 1, written.place)
            if scope.is_the_cards(normalise(name)) and not is_bundled(written.place):
                message = f"`{name}` is already a column or a built-in name"
                raise GameError(BAD_LAYOUT.at(written.place, message, "give the `let` a name of its own"))
            template = Template(written, scope, resources.markup.icons)
            self._lets[normalise(name)] = self.behind(template.names)
            self.names.define(normalise(name), template.render, template.names)
            self.names.lets[normalise(name)] = template.spans
        self.layers = self.compile(merged.layers, scope)
        self.sources = {name for layer in self.layers for name in layer.sources}
        self.key = key_of(self.sources)
        everything = [member for layer in self.layers for member in layer.family()]
        self.shown = frozenset(name for layer in everything for name in layer.shown)
        self.names.shown_elsewhere(self.shown)

    def behind(self, names: Iterable[str]) -> frozenset[str]:
        """`names`, and those that any `let` among them reads."""
        return frozenset(read for name in names for read in (name, *self._lets.get(name, ())))

    def compile(self, layers: Mapping[str, MergedLayer], scope: CardScope) -> list[Layer]:
        """Raises with the faults of every layer, not only the first."""
        compiled: list[Layer] = []
        faults: list[Finding] = []
        for name, merged in layers.items():
            if not (self.resources.low_ink and merged.low_ink == "hide"):
                try:
                    compiled.append(Layer(name, merged, scope, self))
                except GameError as error:
                    faults += error.findings
        if faults:
            raise GameError(*faults)
        return compiled
