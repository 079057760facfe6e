"""Finds a layout's file and lays it over the ones that it extends."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from functools import lru_cache, partial
from pathlib import Path
from typing import NamedTuple

from pnpress.core import assets, limits
from pnpress.core.findings import GameError, Place, suggest
from pnpress.core.folder import Folder
from pnpress.core.text_file import read_data_text
from pnpress.core.yaml.reading import YamlFile, parse_yaml, validate
from pnpress.layout.layers import kinds
from pnpress.layout.overflows import BAD_LAYOUT
from pnpress.layout.spec import LayerSpec, LayoutSpec, LetSpec

BUNDLED = assets.TEMPLATES / "layouts"
ARRANGEMENTS = [name for name, kind in kinds().items() if kind.holds_layers]
CONTENTS = [name for name, kind in kinds().items() if not kind.holds_layers]
_STRUCTURAL = (*ARRANGEMENTS, "remove", "before", "after", "low_ink")
# Setting one of these in an extending layout sets its rivals aside.
RIVALS: dict[str, tuple[str, ...]] = {
    "fill": ("gradient",),
    "gradient": ("fill",),
    "box": ("right", "bottom"),
}
RIVALS |= {name: tuple(other for other in CONTENTS if other != name) for name in CONTENTS}


class Written(NamedTuple):
    """A value as it was typed, and where."""

    text: str
    place: Place


@dataclass
class MergedLayer:
    """A layer, with the changes that extending layouts make to it. `arrangement` is its children's key."""

    place: Place
    values: dict[str, Written] = field(default_factory=dict)
    arrangement: str | None = None
    children: "dict[str, MergedLayer]" = field(default_factory=dict)
    low_ink: "str | MergedLayer | None" = None


@dataclass
class MergedLayout:
    settings: dict[str, Written] = field(default_factory=dict)
    optional: list[str] = field(default_factory=list)
    let: dict[str, tuple[str, Written]] = field(default_factory=dict)
    layers: dict[str, MergedLayer] = field(default_factory=dict)
    companions: dict[str, Path] = field(default_factory=dict)
    """The layouts that it names as its `back`, `token` and `fallback`."""
    is_look: bool = False
    """Whether it is one of the bundled looks, or extends one."""


def bundled_layouts() -> list[str]:
    return sorted(path.stem for path in BUNDLED.glob("*.yaml"))


def _bundled_parts() -> list[str]:
    """The looks' backs, tokens and shared parts, such as `fantasy/back`."""
    return [f"{path.parent.name}/{path.stem}" for path in BUNDLED.glob("*/*.yaml")]


def find_layout(name: str, folder: Folder, place: Place | None, beside: Path | None = None) -> Path:
    if name.lower().endswith((".yaml", ".yml")):
        with suppress(OSError, ValueError, RuntimeError):  # `find` reports a name that cannot be used.
            if beside and folder.holds(near := beside / name) and near.is_file():
                return near
        return folder.find(name, place)
    if name not in bundled_layouts() and name not in _bundled_parts():
        hint = suggest(name, bundled_layouts()) + "; a layout of your own ends in .yaml"
        raise GameError(BAD_LAYOUT.at(place, f"there is no bundled layout `{name}`", hint))
    return BUNDLED / f"{name}.yaml"


@lru_cache(maxsize=16)
def _parsed(text: str, path: Path) -> tuple[YamlFile, LayoutSpec]:
    """Every deck, and every edit in the preview, reads the same few files."""
    file = parse_yaml(text, path)
    return file, validate(LayoutSpec, file.data, file.place)


def read_layout(path: Path, folder: Folder, extending: tuple[Path, ...] = ()) -> MergedLayout:
    file, spec = _parsed(read_data_text(path), path)
    merged = MergedLayout()
    if spec.extends:
        at, chain = file.place("extends"), (*extending, path.resolve())
        limits.NESTING.enforce(len(chain), at)
        parent = find_layout(spec.extends, folder, at, path.parent)
        if parent.resolve() in chain:
            raise GameError(
                BAD_LAYOUT.at(at, f"`{spec.extends}` ends up extending itself", "remove an `extends`")
            )
        merged = read_layout(parent, folder, chain)
    merged.is_look |= path.parent.parent == BUNDLED
    merged.companions.pop("token", None)  # A designer's changes would be lost on the token.
    for key, name in (("back", spec.back), ("token", spec.token), ("fallback", spec.fallback)):
        if name == "none":
            merged.companions.pop(key, None)
        elif name:
            merged.companions[key] = find_layout(name, folder, file.place(key), path.parent)
    for key, text in (("scale-from", spec.scale_from), ("safe", spec.safe)):
        if text is not None:
            merged.settings[key] = Written(text, file.place(key))
    merged.optional += spec.optional
    merged.let |= {name: _let(value, file.place("let", name)) for name, value in spec.let.items()}
    _merge_layers(merged.layers, spec.layers, partial(file.place, "layers"))
    return merged


def _let(value: str | LetSpec, place: Place) -> tuple[str, Written]:
    """The key that it is written under, which is blank for a plain value, and its text."""
    if isinstance(value, str):
        return "", Written(value, place)
    given = value.model_dump(by_alias=True, exclude_none=True)
    if len(given) != 1:
        hint = "give one of `any`, `all`, `share`, `max`, `min`, `median` or `column`"
        raise GameError(BAD_LAYOUT.at(place, f"this `let` has {len(given)} keys, and needs one", hint))
    key, text = given.popitem()
    return key, Written(";".join(text) if isinstance(text, list) else text, place)


def _merge_layers(
    layers: dict[str, MergedLayer], specs: dict[str, LayerSpec], place: Callable[..., Place]
) -> None:
    for name, spec in specs.items():
        neighbour = spec.before or spec.after
        for wanted in (name if spec.remove else None, neighbour):
            if wanted and wanted not in layers:
                raise GameError(
                    BAD_LAYOUT.at(place(name), f"there is no layer `{wanted}` here", suggest(wanted, layers))
                )
        if spec.remove:
            del layers[name]
            continue
        _merge_layer(layers.setdefault(name, MergedLayer(place(name))), spec, partial(place, name))
        if neighbour and neighbour != name:
            order = [other for other in layers if other != name]
            order.insert(order.index(neighbour) + (not spec.before), name)
            for other in order:
                layers[other] = layers.pop(other)


def _merge_layer(layer: MergedLayer, spec: LayerSpec, place: Callable[..., Place]) -> None:
    layer.place = place()
    given: dict[str, Written | None] = {}
    # `box` goes first, so that `left` or `width` beside it wins.
    for name in sorted(spec.model_fields_set.difference(_STRUCTURAL), key=lambda name: (name != "box", name)):
        key, value = name.rstrip("_").replace("_", "-"), getattr(spec, name)
        if value is None and key in ("fill", "stroke", "colour", "outline", "shadow"):
            hint = 'quote a hex code ("#b3261e"), since `#` starts a comment; write `none` for no colour'
            raise GameError(BAD_LAYOUT.at(place(key), f"`{key}` is empty", hint))
        given = dict.fromkeys(RIVALS.get(key, ())) | given
        if key == "box" and value:
            sides = zip(("left", "top", "width", "height"), value, strict=True)
            given |= {side: Written(text, place(key)) for side, text in sides}
        else:
            given[key] = (
                None
                if value is None
                else Written(";".join(value) if isinstance(value, list) else value, place(key))
            )
    layer.values = {key: written for key, written in (layer.values | given).items() if written}
    arrangements = [name for name in ARRANGEMENTS if getattr(spec, name) is not None]
    for name in arrangements:
        layer.arrangement = name
        _merge_layers(layer.children, getattr(spec, name), partial(place, name))
    contents: list[str] = [key for key in CONTENTS if key in layer.values]
    contents += arrangements or filter(None, [layer.arrangement])
    if len(contents) > 1:
        message = f"a layer holds one thing, but this has `{contents[0]}` and `{contents[1]}`"
        raise GameError(BAD_LAYOUT.at(place(), message, "give each a layer of its own, inside a `group`"))
    if isinstance(spec.low_ink, LayerSpec):
        layer.low_ink = MergedLayer(place("low-ink"))
        _merge_layer(layer.low_ink, spec.low_ink, partial(place, "low-ink"))
        if layer.low_ink.arrangement or layer.low_ink.low_ink:
            hint = "give the layers inside a `low-ink` of their own"
            raise GameError(BAD_LAYOUT.at(place("low-ink"), "`low-ink` cannot hold other layers", hint))
    elif "low_ink" in spec.model_fields_set:
        layer.low_ink = spec.low_ink
