"""Where each layer of a layout landed on a face, for editors. None of it counts towards the look hash."""

from __future__ import annotations

from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    from pnpress.core.findings import Place
    from pnpress.scene.model import Box, Outline


class LayerSource(NamedTuple):
    """A layer as its layout writes it."""

    name: str
    kind: str
    """`text`, `image`, `row` and so on, or `shape` for a layer that holds nothing."""
    keys: tuple[str, ...]
    """The way to it in a layout file, such as `("layers", "body", "stack", "art")`."""
    place: Place
    """Where it is written, in the last of the extending layouts that names it."""


class LayerBox(NamedTuple):
    """One drawn layer, or one copy of a repeated layer."""

    source: LayerSource
    box: Box
    """In points, before the layer or those round it are rotated."""
    rotate: float
    """Degrees clockwise about the middle of `box`. The children turn with it."""
    outline: Outline | None
    """Its shape, if anything is painted in it or cut to it."""
    children: tuple[LayerBox, ...]
