"""An `icon` layer: a picture that is found by its name, and is otherwise like an `image`."""

from typing import TYPE_CHECKING, Self

from pnpress.layout import keys
from pnpress.layout.card_scope import CardScope
from pnpress.layout.keys import key
from pnpress.layout.layers.image import ImageNode, PictureStyle

if TYPE_CHECKING:
    from pnpress.layout.compiler import Layer
    from pnpress.layout.filling import Filler


class IconStyle(PictureStyle):
    otherwise: str = key("", keys.as_written, "The icon to draw where there is none of that name, or `none`.")


class IconNode(ImageNode):
    kind = "icon"
    about = "The name of one of the game's icons, or of a built-in one."
    style_class = IconStyle

    style: IconStyle

    @classmethod
    def fill(cls, layer: "Layer", content: str, scope: CardScope, filler: "Filler") -> Self | None:
        node, resources = cls(layer, layer.style(scope)), filler.resources
        if node.style.otherwise and not resources.has_icon(content):
            content = node.style.otherwise
            if content.lower() == "none":
                return None
        node.art = resources.icon(content)
        return node


KIND = IconNode
