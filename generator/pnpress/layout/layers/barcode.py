"""A `barcode` layer: Code 128, EAN-13 or UPC-A, with its value printed underneath."""

import re
from typing import TYPE_CHECKING, Any, Self

from pnpress.core.findings import GameError
from pnpress.layout import keys, overflows
from pnpress.layout.card_scope import CardScope
from pnpress.layout.keys import key
from pnpress.layout.nodes import Node
from pnpress.layout.painting import codes
from pnpress.layout.painting.painted import Area, Painted
from pnpress.layout.style import Style
from pnpress.scene.model import Box
from pnpress.text.lines import label

if TYPE_CHECKING:
    from pnpress.layout.compiler import Layer
    from pnpress.layout.filling import Filler
    from pnpress.layout.painting.painter import Painter

_MARGIN = 11  # The clear modules on each side: enough for all three standards.
_DIGITS = {"ean13": 13, "upca": 12}
_LONGEST = 80
_CAPTION = 7  # In points.


class BarcodeStyle(Style):
    standard: str = key("code128", keys.one_of("code128", *_DIGITS), "code128, ean13 or upca.")
    caption: bool = key(True, keys.flag, "False to leave out the value under the bars.")


class BarcodeNode(Node):
    kind = "barcode"
    about = "The letters or digits to make a barcode of."
    style_class = BarcodeStyle
    ignores = ("align", "valign")
    least_grown = 1

    style: BarcodeStyle
    value: str
    modules: list[bool]

    @classmethod
    def fill(cls, layer: "Layer", content: str, scope: CardScope, filler: "Filler") -> Self:
        node = cls(layer, layer.style(scope))
        if node.style.standard == "code128":
            node.value, node.modules = content, _code128(content)
        else:
            node.value = _with_check_digit(content, node.style.standard)
            node.modules = _ean13(node.value.zfill(13))  # UPC-A is EAN-13 with a 0 in front.
        return node

    def natural_height(self, width: float, squeeze: int) -> float:
        return width / 3

    def natural_width(self, row: Box, height: float, squeeze: int) -> float:
        return height * 3

    def paint(self, area: Area, painted: Painted, painter: "Painter") -> None:
        box = area.box
        if min(box.width, box.height) <= 0:
            raise GameError(overflows.no_room(self.layer))
        module, edge = box.width / (len(self.modules) + 2 * _MARGIN), min(3, box.height / 10)
        size = min(_CAPTION, box.height / 4) if self.style.caption else 0
        bars = [
            Box(
                box.x + (_MARGIN + start) * module,
                box.y + edge,
                length * module,
                box.height - 2 * edge - size,
            )
            for start, length in codes.dark_runs(self.modules)
        ]
        codes.paint_code(self, bars, box, module, area, painted, painter)
        if size:
            x, y, typefaces = box.x + box.width / 2, box.bottom - edge, painter.resources.typefaces
            painted.add([*label(typefaces, self.value, x, y, size, align="centre", max_width=box.width)])


def _code128(value: str) -> list[bool]:
    from reportlab.graphics.barcode.code128 import Code128

    if not (value.isascii() and value.isprintable() and len(value) <= _LONGEST):
        hint = f"it holds up to {_LONGEST} unaccented letters, digits and signs; a `qr` layer holds any text"
        raise codes.bad_code(f"`{value[:_LONGEST]}` cannot be a Code 128 barcode", hint)
    code: Any = Code128(value)
    code.validate()
    code.encode()
    # Each letter is a bar (a capital) or a space, as many modules wide as its place in the alphabet.
    return [letter.isupper() for letter in code.decompose() for _ in range(ord(letter.lower()) - 96)]


def _with_check_digit(value: str, standard: str) -> str:
    digits, length = re.sub("[ -]", "", value), _DIGITS[standard]
    if not re.fullmatch(f"[0-9]{{{length - 1},{length}}}", digits):
        hint = f"give {length} digits, or {length - 1} without the check digit; keep any zeros at the start"
        raise codes.bad_code(f"`{value[:_LONGEST]}` cannot be an {standard} barcode", hint)
    body = digits[: length - 1]
    check = str(-sum(int(digit) * (3, 1)[place % 2] for place, digit in enumerate(reversed(body))) % 10)
    if digits not in (body, body + check):
        message = f"`{value}` ends in {digits[-1]}, but its check digit is {check}"
        raise codes.bad_code(message, "one of its digits is mistyped")
    return body + check


def _ean13(digits: str) -> list[bool]:
    from reportlab.graphics.barcode.eanbc import Ean13BarcodeWidget

    code: Any = Ean13BarcodeWidget(digits[:12], barWidth=1, humanReadable=False)
    _, *bars = code.draw().contents
    dark = {round(bar.x - bars[0].x) + step for bar in bars for step in range(round(bar.width))}
    return [module in dark for module in range(max(dark) + 1)]


KIND = BarcodeNode
