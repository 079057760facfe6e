"""A layout file, format 1, as the designer writes it. Its layers have the keys of every kind of layer."""

from typing import TYPE_CHECKING, Any, Literal

from pydantic import Field, create_model

from pnpress.core.yaml.spec_base import Spec, Text
from pnpress.layout.layers import all_keys, kinds


class _Structure(Spec):
    """The keys that say whether and in what order a layer is drawn."""

    if_: Text | None = Field(None, description="An expression; the layer is drawn only where it is true.")
    repeat: Text | None = Field(None, description="A number or a list; each copy has `index` and `item`.")
    remove: bool | None = Field(None, description="Drop this layer of the layout that is extended.")
    before: str | None = Field(None, description="The layer that this one goes before.")
    after: str | None = Field(None, description="The layer that this one goes after.")
    low_ink: "Literal['keep', 'hide'] | LayerSpec | None" = Field(
        None, description="What --low-ink does here, in place of its outlines: keep, hide, or other values."
    )
    box: list[Text] | None = Field(None, min_length=4, max_length=4, description="Left, top, width, height.")


def _declared_fields() -> dict[str, Any]:
    fields: dict[str, Any] = {
        name.replace("-", "_"): (key.written_as | None, Field(None, description=key.about))
        for name, key in all_keys().items()
    }
    for name, kind in kinds().items():
        written_as = "dict[str, LayerSpec] | None" if kind.holds_layers else Text | None
        fields[name] = (written_as, Field(None, description=kind.about))
    return fields


if TYPE_CHECKING:
    LayerSpec = _Structure
else:
    LayerSpec = create_model(
        "LayerSpec",
        __base__=_Structure,
        __module__=__name__,
        __doc__="A box, with a shape behind it and text, a picture or more layers in it. "
        "Any value may hold `{...}`.",
        **_declared_fields(),
    )


class LetSpec(Spec):
    """A value that looks beyond one card. Give one of these keys."""

    any_: Text | None = Field(None, description="Whether this expression is true of any card in the deck.")
    all_: Text | None = Field(None, description="Whether this expression is true of every card.")
    share: Text | None = Field(None, description="The share of the cards that it is true of, from 0 to 1.")
    max_: Text | None = Field(None, description="The largest number that this expression gives.")
    min_: Text | None = Field(None, description="The smallest number that this expression gives.")
    median: Text | None = Field(None, description="The middle one of the numbers that it gives.")
    column: list[Text] | None = Field(None, description="Other names that this column may have in a deck.")


class LayoutSpec(Spec):
    """One side of a card, token or tile."""

    format: Literal["1", 1] = 1
    extends: str | None = Field(None, description="A bundled layout's name, or a layout file.")
    back: str | None = Field(None, description="The layout of the backs, for a deck that names none.")
    token: str | None = Field(None, description="The layout to use instead for tokens and tiles.")
    fallback: str | None = Field(None, description="The layout for a card that this one has no room for.")
    scale_from: Text | None = Field(None, description="The short side it was drawn for; other sizes scale.")
    safe: Text | None = Field(None, description="How far inside the cut text should stay.")
    optional: list[str] = Field([], description="Columns that read as blank in a deck that lacks them.")
    let: dict[str, Text | LetSpec] = Field(
        {}, description="Named values, for this layout and those that extend it."
    )
    layers: dict[str, LayerSpec] = Field({}, description="Drawn in order, the first at the bottom.")
