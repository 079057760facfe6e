"""A layout file, format 1, as the designer writes it."""

from typing import Literal

from pydantic import Field

from pnpress.core.spec_base import Spec, Text


class LayerSpec(Spec):
    """A box, with a shape behind it and text, a picture or more layers in it. Any value may hold `{...}`."""

    if_: Text | None = Field(None, description="An expression; the layer is drawn only where it is true.")
    repeat: Text | None = Field(None, description="A number or a list; each copy has `index` and `item`.")
    remove: bool | None = Field(None, description="Drop this layer of the layout that is extended.")
    before: str | None = Field(None, description="The layer that this one goes before.")
    after: str | None = Field(None, description="The layer that this one goes after.")
    low_ink: "Literal['keep', 'hide'] | LayerSpec | None" = Field(
        None, description="What --low-ink does here, in place of its outlines: keep, hide, or other values."
    )

    box: list[Text] | None = Field(None, min_length=4, max_length=4, description="Left, top, width, height.")
    inset: Text | None = Field(None, description="The gap on every side that has no other setting.")
    left: Text | None = None
    top: Text | None = None
    right: Text | None = None
    bottom: Text | None = None
    width: Text | None = None
    height: Text | None = None
    padding: Text | list[Text] | None = Field(
        None, description="One length; or vertical and horizontal; or four, from the top."
    )
    rotate: Text | None = Field(None, description="Degrees clockwise.")
    grow: Text | None = Field(None, description="In a row or stack, this layer's share of the spare room.")
    at_least: Text | None = Field(None, description="The least length that a growing layer takes.")
    spare: Text | None = Field(None, description="True to drop a growing layer that cannot have `at-least`.")

    shape: Text | None = Field(None, description="rectangle, ellipse, hexagon, star, polygon or line.")
    radius: Text | None = None
    points: Text | None = Field(None, description="A polygon's corners as x,y percentages; a star's tips.")
    inner: Text | None = Field(None, description="How far a star's dents reach out, such as 50%.")
    fill: Text | None = None
    gradient: list[Text] | None = Field(None, min_length=2, description="Colours, evenly spaced.")
    angle: Text | None = Field(
        None, description="A gradient's heading in degrees (180 is down), or `radial`."
    )
    stroke: Text | None = None
    stroke_width: Text | None = None
    dash: Text | None = None
    opacity: Text | None = Field(None, description="Of the shape, such as 60%.")
    clip: Text | None = Field(None, description="True to cut the layers inside to this one's shape.")

    text: Text | None = None
    font: Text | None = Field(None, description="A theme role, a family or a font file.")
    size: Text | None = None
    min_size: Text | None = Field(None, description="The floor that the text may shrink to.")
    colour: Text | None = Field(None, description="Of text, icons and an SVG's currentColor.")
    bold: Text | None = None
    italic: Text | None = None
    case: Text | None = Field(None, description="upper, lower or none.")
    tracking: Text | None = Field(None, description="Extra room between letters, such as 5%.")
    line_height: Text | None = None
    paragraph_gap: Text | None = None
    lines: Text | None = Field(None, description="The most lines that the text may take.")
    outline: Text | None = Field(None, description="A colour to draw round the letters.")
    outline_width: Text | None = None
    keywords: Text | None = Field(None, description="Whether the theme's keywords are styled.")
    continues: Text | None = Field(None, description="Whether this is the text that flows on to extra cards.")
    align: Text | None = Field(None, description="left, centre or right.")
    valign: Text | None = Field(None, description="top, middle or bottom.")

    image: Text | None = Field(None, description="A PNG, JPEG, WebP or SVG file.")
    icon: Text | None = Field(None, description="The name of a picture in the game's icons folder.")
    fit: Text | None = Field(
        None, description="contain, cover, stretch, or auto: photos cover, SVGs contain."
    )

    group: "dict[str, LayerSpec] | None" = Field(None, description="Layers placed within this one.")
    row: "dict[str, LayerSpec] | None" = Field(None, description="Layers from left to right.")
    stack: "dict[str, LayerSpec] | None" = Field(None, description="Layers from top to bottom.")
    gap: Text | None = None
    wrap: Text | None = Field(None, description="True to let a row run on to more lines.")


class LayoutSpec(Spec):
    """One side of a card, token or tile."""

    format: Literal["1", 1] = 1
    extends: str | None = Field(None, description="A bundled layout's name, or a layout file.")
    scale_from: Text | None = Field(None, description="The short side it was drawn for; other sizes scale.")
    safe: Text | None = Field(None, description="How far inside the cut text should stay.")
    optional: list[str] = Field([], description="Columns that read as blank in a deck that lacks them.")
    let: dict[str, Text] = Field({}, description="Named values, for this layout and those that extend it.")
    layers: dict[str, LayerSpec] = Field({}, description="Drawn in order, the first at the bottom.")
