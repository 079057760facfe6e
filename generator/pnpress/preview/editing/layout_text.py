"""Edits to the layers of one layout file, as changes to its text. The file may extend another layout."""

import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from functools import cached_property, lru_cache
from pathlib import Path
from typing import Any

from pnpress.core.folder import Folder
from pnpress.core.names import slug
from pnpress.core.yaml import editing as yaml_edit
from pnpress.core.yaml.reading import parse_yaml
from pnpress.layout.files import RIVALS, MergedLayer, find_layout, read_layout
from pnpress.preview.editing.own_files import refusal

Keys = tuple[str, ...]
"""The way to a layer, such as `("layers", "body", "stack", "art")`, or to a set of layers."""
Layers = Mapping[str, MergedLayer]
_BOX = ("left", "top", "width", "height")
_ANCHORS = ("before", "after")
_LISTS = ("gradient", "avoid", "padding", "radius", "shadow-offset", "focus")
_NEVER_EMPTY = ("fill", "stroke", "colour", "outline", "shadow")
_HIDDEN = re.compile(r"false(?: and \((.*)\))?", re.DOTALL)


@lru_cache(maxsize=32)
def data_of(text: str, path: Path) -> Any:
    """One edit looks at the same text many times. The result is shared, and must not be changed."""
    return parse_yaml(text, path).data


def layers_at(layers: Layers, keys: Keys) -> Layers:
    """The set of layers at `keys`, which ends with `layers` or with a word such as `stack`."""
    for name in keys[1::2]:
        layers = layers[name].children if name in layers else {}
    return layers


def is_hidden(layer: MergedLayer) -> bool:
    return "if" in layer.values and bool(_HIDDEN.fullmatch(layer.values["if"].text))


def as_written(layer: MergedLayer) -> dict[str, Any]:
    """A merged layer as one file would write it."""
    keys: dict[str, Any] = {key: _listed(key, written.text) for key, written in layer.values.items()}
    if layer.low_ink:
        keys["low-ink"] = layer.low_ink if isinstance(layer.low_ink, str) else as_written(layer.low_ink)
    if layer.arrangement:
        keys[layer.arrangement] = {name: as_written(child) for name, child in layer.children.items()}
    return keys


def _listed(key: str, text: str) -> str | list[str]:
    return [each.strip() for each in text.split(";")] if key in _LISTS and ";" in text else text


class LayoutText:
    """The text of one layout file, while it is edited.

    `text` changes with each edit. `layers` stays as it was: the file laid over those that it extends.
    """

    def __init__(self, text: str, path: Path, folder: Folder, layers: Layers) -> None:
        self.text, self._path, self._folder, self._layers = text, path, folder, layers

    def layer(self, keys: Keys) -> MergedLayer:
        holder = layers_at(self._layers, keys[:-1])
        is_way = len(keys) >= 2 and len(keys) % 2 == 0 and keys[-1] in holder
        if not is_way or keys[-2] != (self.layer(keys[:-2]).arrangement if keys[:-2] else "layers"):
            raise refusal("that layer is no longer in the layout")
        return holder[keys[-1]]

    def set(self, keys: Keys, values: Mapping[str, str | None]) -> None:
        """None takes a value back to what is inherited, and a blank clears it. Rival keys are dropped."""
        self.layer(keys)
        for key, value in values.items():
            own = self._own(keys)
            if key in _BOX and key not in own and isinstance(own.get("box"), list):
                self._set_in_box(keys, key, value, own["box"])
            elif value is None or (not value and self._inherited_value(keys, key) is None):
                self._drop(keys, key)
            else:
                blank = "none" if key in _NEVER_EMPTY else None
                self.text = yaml_edit.set_value(self.text, (*keys, key), _listed(key, value) or blank)
                for rival in RIVALS.get(key, ()):
                    self._drop(keys, rival)
        self._prune(keys)

    def allow_missing(self, columns: Sequence[str]) -> None:
        """Lets a deck that lacks these columns print, with each of them blank."""
        if columns:
            self.text = yaml_edit.add_items(self.text, ("optional",), columns)

    def hide(self, keys: Keys, hidden: bool) -> None:
        """A hidden layer keeps its own condition, behind `false and`."""
        layer = self.layer(keys)
        condition = layer.values["if"].text if "if" in layer.values else ""
        if match := _HIDDEN.fullmatch(condition):
            condition = match[1] or ""
        if hidden:
            condition = f"false and ({condition})" if condition else "false"
        self.set(keys, {"if": None if condition == self._inherited_value(keys, "if") else condition})

    def add(self, holder: Keys, stem: str, written: Mapping[str, Any], after: str | None) -> Keys:
        """Adds a layer with a name of its own, after a neighbour or else last."""
        if holder != ("layers",) and self.layer(holder[:-1]).arrangement != holder[-1]:
            raise refusal("that layer cannot hold others")
        order = list(layers_at(self._layers, holder))
        taken = {*order, *self._own(holder), *layers_at(self._inherited, holder)}
        stem = re.sub(r"-\d+$", "", slug(stem)) or "layer"
        names = (stem, *(f"{stem}-{number}" for number in range(2, len(taken) + 3)))
        name = next(name for name in names if name not in taken)
        self._open(holder)
        self.text = yaml_edit.set_value(self.text, (*holder, name), written)
        order.insert(order.index(after) + 1 if after in order else len(order), name)
        self._arrange(holder, order, name)
        return (*holder, name)

    def remove(self, keys: Keys) -> None:
        self.layer(keys)
        holder, name = keys[:-1], keys[-1]
        if name in layers_at(self._inherited, holder):
            self._open(holder)
            self.text = yaml_edit.set_value(self.text, keys, {"remove": True})
        else:
            self.text = yaml_edit.remove(self.text, keys)
        self._arrange(holder, [other for other in layers_at(self._layers, holder) if other != name], None)

    def reorder(self, keys: Keys, position: int) -> None:
        self.layer(keys)
        order = [name for name in layers_at(self._layers, keys[:-1]) if name != keys[-1]]
        order.insert(max(position, 0), keys[-1])
        self._arrange(keys[:-1], order, keys[-1])

    @cached_property
    def _inherited(self) -> Layers:
        if not (extends := self._own(()).get("extends")):
            return {}
        return read_layout(find_layout(extends, self._folder, None, self._path.parent), self._folder).layers

    def _inherited_value(self, keys: Keys, key: str) -> str | None:
        layer = layers_at(self._inherited, keys[:-1]).get(keys[-1])
        return layer.values[key].text if layer and key in layer.values else None

    def _own(self, keys: Keys, text: str | None = None) -> dict[str, Any]:
        """The mapping that this file itself writes at `keys`."""
        data = data_of(self.text if text is None else text, self._path)
        for key in keys:
            data = data.get(key) if isinstance(data, dict) else None
        return data if isinstance(data, dict) else {}

    def _open(self, holder: Keys) -> None:
        """Takes away an empty `layers: {}`, so that new layers get lines of their own."""
        if holder == ("layers",) and self._own(()).get("layers") == {}:
            self.text = yaml_edit.remove(self.text, holder)

    def _drop(self, keys: Keys, key: str) -> None:
        if key in self._own(keys):
            self.text = yaml_edit.remove(self.text, (*keys, key))

    def _prune(self, keys: Keys) -> None:
        """Removes an entry that changes nothing of an inherited layer, and those above that held only it."""
        while len(keys) > 1 and not self._own(keys):
            named = keys if len(keys) % 2 == 0 else keys[:-1]
            if named[-1] not in layers_at(self._inherited, named[:-1]):
                return
            self._drop(keys[:-1], keys[-1])
            keys = keys[:-1]

    def _set_in_box(self, keys: Keys, key: str, value: str | None, box: Sequence[str]) -> None:
        if value:
            self.text = yaml_edit.set_value(self.text, (*keys, "box", _BOX.index(key)), value)
            return
        for side, text in zip(_BOX, box, strict=True):
            if side != key and side not in self._own(keys):
                self.text = yaml_edit.set_value(self.text, (*keys, side), text)
        self._drop(keys, "box")

    def _arrange(self, holder: Keys, order: list[str], moved: str | None) -> None:
        """Makes the smallest change that puts the layers in this order."""
        for text in self._rearrangements(holder, order, moved):
            if self._order(holder, text) == order:
                self.text = text
                return
        raise refusal("these layers cannot be put in that order", "change the order in the layout file")

    def _rearrangements(self, holder: Keys, order: list[str], moved: str | None) -> Iterator[str]:
        yield self.text
        own = list(self._own(holder))
        if moved:
            at = order.index(moved)
            if moved in own:
                earlier = [name for name in own if name != moved and name in order[:at]]
                yield yaml_edit.move(self.text, (*holder, moved), len(earlier))
            if len(order) > 1:
                anchor = {"after": order[at - 1]} if at else {"before": order[1]}
                yield self._anchored(self.text, (*holder, moved), anchor)
        text = self.text
        for at, name in enumerate(order):
            text = self._anchored(text, (*holder, name), {"after": order[at - 1]} if at else {})
        yield text

    def _anchored(self, text: str, keys: Keys, anchor: Mapping[str, str]) -> str:
        """Places a layer by a neighbour. It is written last, so that the neighbour is there by then."""
        for key, name in anchor.items():
            text = yaml_edit.set_value(text, (*keys, key), name)
        for key in _ANCHORS:
            if key not in anchor and key in self._own(keys, text):
                text = yaml_edit.remove(text, (*keys, key))
        own = self._own(keys[:-1], text)
        return yaml_edit.move(text, keys, len(own)) if keys[-1] in own else text

    def _order(self, holder: Keys, text: str) -> list[str] | None:
        """The order that the layout reader would give; None if it would refuse the text."""
        order = list(layers_at(self._inherited, holder))
        with suppress(ValueError):
            for name, written in self._own(holder, text).items():
                own = written if isinstance(written, dict) else {}
                if str(own.get("remove")).lower() in ("true", "yes", "on", "1"):
                    order.remove(name)
                    continue
                order += [name] * (name not in order)
                if (neighbour := own.get("before") or own.get("after")) and neighbour != name:
                    order.remove(name)
                    order.insert(order.index(neighbour) + (not own.get("before")), name)
            return order
        return None
