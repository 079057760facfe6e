"""Pages that show icons with their names, for `pnpress icons`."""

from collections.abc import Iterator, Sequence

from pnpress.art.pictures import Art, fitted
from pnpress.core.units import MM
from pnpress.render.pdf import Page
from pnpress.scene.model import Box, Item
from pnpress.text.lines import label
from pnpress.text.typefaces import Typefaces

_ACROSS, _DOWN = 6, 10
_WIDTH, _HEIGHT = 31 * MM, 25 * MM
_MARGIN, _ICON = 12 * MM, 15 * MM


def icon_pages(icons: Sequence[tuple[str, Art]]) -> Iterator[Page]:
    """The pages fit on both A4 and Letter."""
    typefaces = Typefaces(None)
    for first in range(0, len(icons), _ACROSS * _DOWN):
        items: list[Item] = []
        for index, (name, art) in enumerate(icons[first : first + _ACROSS * _DOWN]):
            x, y = _MARGIN + (index % _ACROSS + 0.5) * _WIDTH, _MARGIN + index // _ACROSS * _HEIGHT
            box = fitted(art.width, art.height, Box(x - _ICON / 2, y, _ICON, _ICON), "contain")
            items.append(art.draw(box, "#1d1b20"))
            size = min(8, 1.9 * _WIDTH / len(name))
            items += label(typefaces, name, x, y + _ICON + 4 * MM, size, align="centre")
        yield Page(2 * _MARGIN + _ACROSS * _WIDTH, 2 * _MARGIN + _DOWN * _HEIGHT, items)
