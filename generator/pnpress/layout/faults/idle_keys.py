"""Finds the keys of a layout that have no effect on their layer."""

from collections.abc import Iterator, Mapping

from pnpress.core.findings import Finding, Rule
from pnpress.layout.files import CONTENTS, MergedLayer, Written
from pnpress.layout.layers import kinds
from pnpress.layout.nodes import Node
from pnpress.layout.values.templates import is_bundled

IDLE_KEY = Rule(
    "idle-key",
    "warning",
    "A key in a layout has no effect on its layer, such as `size` on a picture or `grow` outside a row or "
    "stack. It is often meant for another layer.",
)
_SHAPE_FOR = {"points": ("polygon", "star"), "inner": ("star",), "radius": ("rectangle",)}
_SET_BY_PARENT = {"row": ("left", "right"), "stack": ("top", "bottom")}
_ALL_THREE = {"right": ("left", "width"), "bottom": ("top", "height")}


def idle_keys(layers: Mapping[str, MergedLayer], modern: bool, parent: str = "group") -> Iterator[Finding]:
    """A key that a layer only inherits is not its author's mistake, and is passed over."""
    for name, layer in layers.items():
        low_ink = layer.low_ink.values if isinstance(layer.low_ink, MergedLayer) else {}
        for own, values in ((layer.values, low_ink | layer.values), (low_ink, layer.values | low_ink)):
            content = next((key for key in (*own, *layer.values) if key in CONTENTS), None)
            kind = kinds().get(content or layer.arrangement or "", Node)
            for key, written in own.items():
                if written.place.file != layer.place.file or is_bundled(written.place):
                    continue
                if key not in ("if", "repeat", *CONTENTS) and (
                    why := _why(key, values, kind, parent, modern)
                ):
                    yield IDLE_KEY.at(written.place, f"`{key}` has no effect on `{name}`", why)
        yield from idle_keys(layer.children, modern, layer.arrangement or "group")


def _why(key: str, values: Mapping[str, Written], kind: type[Node], parent: str, modern: bool) -> str | None:
    """Why a key does nothing, as a hint; or None if it may do something."""
    declared = kind.style_class.declared.get(key)
    if declared is None or key in kind.ignores:
        users = [name for name, other in kinds().items() if key in other.style_class.declared]
        return (
            f"it is for a layer with {_either([name for name in users if key not in kinds()[name].ignores])}"
        )
    if declared.needs and not any(other in values for other in declared.needs):
        return f"it needs {_either(list(declared.needs))}"
    shape = values["shape"].text.strip().lower() if "shape" in values else "rectangle"
    if key in _SHAPE_FOR and "{" not in shape and shape not in _SHAPE_FOR[key]:
        return f"it is for the shape {_either(list(_SHAPE_FOR[key]))}"
    has_shape = any(other in values for other in ("fill", "gradient", "stroke"))
    if key == "radius" and not (has_shape or kind.fills_shape or "clip" in values):
        return "it needs `fill`, `gradient`, `stroke` or `clip`"
    if key == "opacity" and not (has_shape or modern):
        return (
            "it fades a `fill` or `stroke`; to fade text and pictures too, put `conventions: 2` in game.yaml"
        )
    if key == "clip" and not kind.holds_layers:
        return "it cuts the layers inside a layer, and this one holds none"
    return _why_not_placed(key, values, parent)


def _why_not_placed(key: str, values: Mapping[str, Written], parent: str) -> str | None:
    if key in ("grow", "at-least", "spare", "keep-room") and parent not in _SET_BY_PARENT:
        return "it is for a layer inside a `row` or a `stack`"
    if key == "least-height" and parent != "stack":
        return "it is for a layer inside a `stack`"
    if key in _SET_BY_PARENT.get(parent, ()):
        return f"the {parent} decides that; use its `gap`, or `padding`"
    # A value in braces may come out blank, and leave the other key to decide.
    fixed = {other for other, written in values.items() if "{" not in written.text}
    if key in _ALL_THREE and fixed.issuperset(_ALL_THREE[key]):
        return "`{}` and `{}` already place it".format(*_ALL_THREE[key])
    return None


def _either(names: list[str]) -> str:
    *first, last = [f"`{name}`" for name in names]
    return f"{', '.join(first)} or {last}" if first else last
