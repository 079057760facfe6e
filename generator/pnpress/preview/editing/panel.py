"""What the editor's panel offers: every kind of layer with its keys, as the layout registry declares them."""

import inspect
from functools import cache
from typing import Any

from pnpress.layout import keys
from pnpress.layout.keys import Key
from pnpress.layout.layers import kinds
from pnpress.layout.nodes import Node
from pnpress.preview.live.description import Json
from pnpress.text.catalogue import catalogue, dropped_fonts

_COLOUR_KEYS = ("shadow",)
_WORDS = {"text": "New text", "size": "10pt"}
# What a new layer of each kind starts as. A kind that is not listed starts with its own name as its content.
_STARTERS: dict[str, dict[str, Any]] = {
    "text": {"text": "New text", "size": "12pt", "align": "centre", "valign": "middle"},
    "shape": {"fill": "accent", "radius": "1mm"},
    "icon": {"icon": "star", "colour": "accent"},
    "table": {"table": "Roll | Result\n1 | Miss\n2 | Hit"},
    "qr": {"qr": "https://example.com"},
    "barcode": {"barcode": "12345"},
    "row": {"gap": "1mm", "align": "centre", "row": {"first": _WORDS}},
    "stack": {"gap": "1mm", "stack": {"first": _WORDS}},
    "group": {"group": {"first": _WORDS}},
    "grid": {"columns": "3", "rows": "2", "gap": "1mm", "grid": {"cell": {"stroke": "accent"}}},
    "track": {"cells": "6", "gap": "1mm", "track": {"space": {"shape": "ellipse", "stroke": "accent"}}},
}
_SHARES = {"text": (0.6, 0.16), "row": (0.7, 0.14), "icon": (0.2, 0.2), "qr": (0.35, 0.35)}


def new_layer(kind: str, content: str, holder: str, short_side: float) -> dict[str, Any]:
    """The keys of a new layer in a holder of that kind. `short_side` is the room for it, in mm."""
    starter = _STARTERS.get(kind) or {kind: {} if kinds()[kind].holds_layers else kind}
    written = starter | ({kind: content} if content and kind in kinds() else {})
    width, height = (f"{max(2, round(short_side * share))}mm" for share in _SHARES.get(kind, (0.55, 0.36)))
    sizes = {"width": width, "height": height}
    if holder in ("row", "stack"):
        along = "width" if holder == "row" else "height"
        sizes = {} if kind in ("text", "row", "stack", "table") else {along: "6mm"}
    return written | sizes


def _control(name: str, key: Key) -> Json:
    """A parser that is made by `choice` closes over its words. Of two that mean the same, one is shown."""
    if key.parse is keys.flag:
        return {"control": "flag"}
    if key.parse is keys.colour_or_none or name in _COLOUR_KEYS:
        return {"control": "colour"}
    if inspect.isfunction(key.parse) and (
        words := inspect.getclosurevars(key.parse).nonlocals.get("options")
    ):
        first = {(type(value), value): word for word, value in reversed(words.items())}
        default = first.get((type(key.default), key.default))
        options = [word for word in words if word in first.values()]
        return {"control": "choice", "options": options, "default": default}
    return {"control": "font" if name == "font" else "text"}


@cache
def describe_kinds() -> Json:
    everything: dict[str, type[Node]] = {Node.kind: Node, **kinds()}
    return {
        name: {
            "about": kind.about,
            "holds": kind.holds_layers,
            "cells": kind.has_cells,
            "keys": [
                {"name": word, "about": key.about, "needs": key.needs, **_control(word, key)}
                for word, key in kind.style_class.declared.items()
                if word not in kind.ignores
            ],
        }
        for name, kind in everything.items()
    }


def font_families() -> list[str]:
    """The bundled families, less those that only supply symbols."""
    symbols = set(catalogue()["fallbacks"][1:]) | {"Noto Music"}
    return sorted({*catalogue()["families"], *dropped_fonts()} - symbols)
