"""A `qr` layer: a QR code, as large as its box allows."""

from functools import lru_cache
from typing import TYPE_CHECKING, Any, Self

from pnpress.art.pictures import fitted
from pnpress.core.findings import GameError
from pnpress.layout import keys, overflows
from pnpress.layout.card_scope import CardScope
from pnpress.layout.keys import key
from pnpress.layout.nodes import Node
from pnpress.layout.painting import codes
from pnpress.layout.painting.painted import Area, Painted
from pnpress.layout.style import Style
from pnpress.scene.model import Box

if TYPE_CHECKING:
    from pnpress.layout.compiler import Layer
    from pnpress.layout.filling import Filler
    from pnpress.layout.painting.painter import Painter

_MARGIN = 4  # The clear modules that the standard asks for on each side.
_MOST_BYTES = {"low": 2953, "medium": 2331, "quartile": 1663, "high": 1273}


class QrStyle(Style):
    correction: str = key(
        "medium", keys.one_of(*_MOST_BYTES), "How much damage it survives: low, medium, quartile or high."
    )


class QrNode(Node):
    kind = "qr"
    about = "The text or web address to make a QR code of."
    style_class = QrStyle
    least_grown = 1

    style: QrStyle
    modules: list[list[bool]]

    @classmethod
    def fill(cls, layer: "Layer", content: str, scope: CardScope, filler: "Filler") -> Self:
        node = cls(layer, layer.style(scope))
        data, most = content.encode("utf-8", "replace"), _MOST_BYTES[node.style.correction]
        if len(data) > most:
            message = f"`{layer.name}` has {len(data):,} bytes, and its QR code holds {most:,}"
            raise codes.bad_code(message, "put the text on a web page, and its address in the code")
        if scope.in_loop:  # A code takes as long to work out as many layers do.
            filler.count_layers(20 + len(data) // 2, layer)
        node.modules = _modules(data, node.style.correction)
        return node

    def natural_height(self, width: float, squeeze: int) -> float:
        return width

    def paint(self, area: Area, painted: Painted, painter: "Painter") -> None:
        if min(area.box.width, area.box.height) <= 0:
            raise GameError(overflows.no_room(self.layer))
        across, down = (0.5 if share is None else share for share in (self.style.align, self.style.valign))
        square = fitted(1, 1, area.box, "contain", across, down)
        module = square.width / (len(self.modules) + 2 * _MARGIN)
        left, top = square.x + _MARGIN * module, square.y + _MARGIN * module
        bars = [
            Box(left + start * module, top + row * module, length * module, module)
            for row, modules in enumerate(self.modules)
            for start, length in codes.dark_runs(modules)
        ]
        codes.paint_code(self, bars, square, module, area, painted, painter)


@lru_cache(maxsize=64)
def _modules(data: bytes, correction: str) -> list[list[bool]]:
    from reportlab.graphics.barcode import qrencoder

    code: Any = qrencoder.QRCode(None, getattr(qrencoder.QRErrorCorrectLevel, correction[0].upper()))
    code.addData(qrencoder.QR8bitByte(data))
    # ReportLab's own search stops one short of the largest version.
    version = code.calculate_version()
    code.version = version + (version == 39)
    code.make()
    return [list(map(bool, row)) for row in code.modules]


KIND = QrNode
