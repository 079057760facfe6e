"""An `icon` layer: a picture that is found by its name, and is otherwise like an `image`."""

from typing import TYPE_CHECKING

from pnpress.art.pictures import Art
from pnpress.core.findings import GameError, suggest
from pnpress.expr.expressions import normalise
from pnpress.layout.layers.image import ImageNode
from pnpress.text.markup import UNKNOWN_ICON

if TYPE_CHECKING:
    from pnpress.layout.filling import Filler


class IconNode(ImageNode):
    kind = "icon"
    about = "The name of a picture in the game's icons folder."

    def find_art(self, name: str, filler: "Filler") -> Art:
        icons = filler.resources.markup.icons
        if normalise(name) not in icons:
            raise GameError(UNKNOWN_ICON.at(None, f"there is no icon `{name}`", suggest(name, icons)))
        return filler.resources.art(icons[normalise(name)])


KIND = IconNode
