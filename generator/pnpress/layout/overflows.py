"""The findings about a layout that cannot be used, and about content that does not fit it."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING

from pnpress.core.findings import Finding, Rule

if TYPE_CHECKING:
    from pnpress.layout.compiler import Layer

BAD_LAYOUT = Rule(
    "bad-layout", "error", "A layout cannot be used as written. docs/reference/layout-keys.md has every key."
)
TEXT_OVERFLOW = Rule(
    "text-overflow",
    "error",
    "Text does not fit its box, even at its `min-size`. Shorten it, enlarge the box, lower `min-size`, or "
    "let rules text run on to extra cards with `overflow: continue`.",
)
LAYER_OVERFLOW = Rule("layer-overflow", "error", "The layers in a row or a stack need more room than it has.")
HIDDEN_TEXT = Rule(
    "hidden-text",
    "error",
    "Some text would be missing. A `clip` cuts it, the automatic footer covers it, or it runs on to an "
    "extra card that does not draw its layer.",
)
OUTSIDE_SHAPE = Rule(
    "text-outside-shape", "warning", "Text fits its box, but crosses the edge of its own ellipse or hexagon."
)
LAYER_OFF_CARD = Rule("layer-off-card", "warning", "A shape or picture lies wholly beyond the cut.")


@dataclass(frozen=True, slots=True)
class TooWide(Finding):
    """A text overflows because of one word."""

    word: str = ""


def too_wide(what: str, word: str) -> Finding:
    hint = "break the word with a space or a soft hyphen, or widen the layer"
    message = f"{what}: `{word}` is too wide"
    return TooWide(TEXT_OVERFLOW.name, TEXT_OVERFLOW.severity, message, hint=hint, word=word)


def crowded(layer: Layer) -> Finding:
    message = f"the layers in `{layer.name}` do not fit it"
    return LAYER_OVERFLOW.at(None, message, "enlarge it, or put less in it")


def no_room(layer: Layer) -> Finding:
    return LAYER_OVERFLOW.at(None, f"`{layer.name}` has no room", "give it a width and height")


def off_card(layer: Layer) -> Finding:
    return LAYER_OFF_CARD.at(None, f"`{layer.name}` is off the card", "move it in, or repeat it in a `row`")


def outside_shape(layer: Layer, shape: str) -> Finding:
    hint = "shorten it, enlarge the layer or lower its `min-size`; `inside: box` allows it"
    return OUTSIDE_SHAPE.at(None, f"`{layer.name}` crosses the edge of its {shape}", hint)


def clipped(layer: Layer, by: Layer) -> Finding:
    message = f"`{layer.name}` is cut off by the clip of `{by.name}`"
    return HIDDEN_TEXT.at(None, message, "move the text inside it")


def under_footer(layer: Layer) -> Finding:
    hint = "leave the corner free, or print `{part}` and `{revision}` in a layer of your own"
    return HIDDEN_TEXT.at(None, f"the footer covers some of `{layer.name}`", hint)


def left_out(layer: Layer, part: int) -> Finding:
    message = f"`{layer.name}` continues on to card {part}, where it is not drawn"
    return HIDDEN_TEXT.at(None, message, "let its `if` hold for every `part`, and do not make it `spare`")
