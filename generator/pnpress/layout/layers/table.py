"""A `table` layer: a small table, from lines of text with `|` between the cells, or from a game's table."""

import re
from collections.abc import Mapping
from itertools import accumulate
from typing import TYPE_CHECKING, Self

from pnpress.core.units import MM
from pnpress.core.yaml.spec_base import Text
from pnpress.expr.expressions import normalise, show
from pnpress.game.editions import translated_value
from pnpress.game.lookups import Lookup
from pnpress.layout import keys, overflows
from pnpress.layout.card_scope import CardScope
from pnpress.layout.inspection import Ground
from pnpress.layout.keys import key
from pnpress.layout.layers.text import TextNode, TextStyle
from pnpress.layout.nodes import Node
from pnpress.layout.painting import placement
from pnpress.layout.painting.painted import Area, Painted
from pnpress.layout.style import ACROSS, TIGHTEST, Style
from pnpress.scene import geometry
from pnpress.scene.colours import mix, over
from pnpress.scene.model import Box, Colour, Shape

if TYPE_CHECKING:
    from pnpress.layout.compiler import Layer, Layout
    from pnpress.layout.files import Written
    from pnpress.layout.filling import Filler
    from pnpress.layout.painting.painter import Painter

_TYPE_KEYS = (
    "font",
    "size",
    "min-size",
    "bold",
    "italic",
    "case",
    "tracking",
    "line-height",
    "keywords",
    "language",
)
_MARKDOWN_RULE = re.compile(r"[\s|:]*---[\s|:-]*")
_NUMERIC = re.compile(r"[*]*[-+−–×x]?[0-9]*(?:(?:[.,:/–-]|\.\.)[0-9]+)?[+%]?[*]*")


class TableStyle(Style):
    header: bool = key(True, keys.flag, "Whether the first line is headings. It is by default.")
    header_fill: Colour | None = key(None, keys.colour_or_none, "The colour behind the headings.")
    stripes: Colour | None = key(None, keys.colour_or_none, "The colour behind every other line.")
    rules: Colour | None = key("", keys.colour_or_none, "The colour of the rules between lines, or `none`.")
    cell_padding: tuple[float, float, float, float] = key(
        (0.7 * MM, 1 * MM, 0.7 * MM, 1 * MM),
        Style.declared["padding"].parse,
        "The room round the words in each cell.",
        written_as=Text | list[Text],
    )
    column_align: tuple[float, ...] = key(
        (), keys.several(ACROSS), "left, centre or right for each column.", written_as=Text | list[Text]
    )


TableStyle.declared |= {name: TextStyle.declared[name] for name in _TYPE_KEYS}


class TableNode(Node):
    kind = "table"
    about = "Lines of text with `|` between the cells, or the name of a table in game.yaml."
    style_class = TableStyle
    prints_words = True
    reads_backdrop = True

    style: TableStyle
    rows: list[list[Node | None]]
    has_header: bool

    @classmethod
    def prepare(cls, layer: "Layer", fixed: Mapping[str, "Written"], layout: "Layout") -> None:
        if "font" in fixed:
            layout.resources.typefaces.family(layer.fixed_style.font, fixed["font"].place)

    @classmethod
    def fill(cls, layer: "Layer", content: str, scope: CardScope, filler: "Filler") -> Self | None:
        node = cls(layer, layer.style(scope))
        if scope.card.marked and layer.content:
            content = layer.content.render(scope.marked())
        named = filler.resources.scope.get(normalise(content)) if "|" not in content else None
        lines = _lines_of(named, node.style.header) if isinstance(named, Lookup) else _typed_lines(content)
        if isinstance(named, Lookup):
            lines = [[str(translated_value(filler.resources.game, cell)) for cell in line] for line in lines]
        columns = max(map(len, lines), default=0)
        filler.count_layers(len(lines) * columns, layer)
        lines = [line + [""] * (columns - len(line)) for line in lines]
        node.has_header = node.style.header and len(lines) > 1
        aligns = node._aligns(lines[node.has_header :])
        node.rows = [
            [
                node._cell(cell, align, node.has_header and not number, scope, filler)
                for cell, align in zip(line, aligns, strict=True)
            ]
            for number, line in enumerate(lines)
        ]
        node.children = tuple(cell for row in node.rows for cell in row if cell)
        return node if node.children else None

    def _aligns(self, body: list[list[str]]) -> list[float | None]:
        """Unless the layer says, columns of numbers are centred and the rest follow their language."""
        given, usual = self.style.column_align, self.style.align
        by_content = [
            0.5 if all(map(_NUMERIC.fullmatch, cells)) else None for cells in zip(*body, strict=True)
        ]
        return [
            given[index] if index < len(given) else own if usual is None else usual
            for index, own in enumerate(by_content)
        ]

    def _cell(
        self, text: str, align: float | None, heading: bool, scope: CardScope, filler: "Filler"
    ) -> Node | None:
        if not text:
            return None
        style, given = self.style, vars(self.style)
        values = {name: given[name] for key in _TYPE_KEYS if (name := key.replace("-", "_")) in given}
        values |= {
            "padding": style.cell_padding,
            "align": align,
            "valign": 0.5,
            "inside": "box",
            "colour": style.colour,
        }
        if heading:
            values |= {"bold": True} | ({"colour": None} if style.header_fill else {})
        layer = self.layer.inner_layer(TextNode, text, TextStyle(**values), scope)
        return TextNode.fill(layer, text, scope, filler)

    def _widths(self, room: float, squeeze: int) -> list[float]:
        """What each column needs to keep its cells on one line, but no more than `room`."""
        within = Box(0, 0, room, 0)
        return [
            max((cell.natural_width(within, 0, squeeze) for cell in column if cell), default=0)
            for column in zip(*self.rows, strict=True)
        ]

    def _measured(self, room: float, squeeze: int) -> tuple[list[float], list[float]]:
        """Column widths and line heights. If room is short, narrow columns keep theirs and wide ones wrap."""
        widths = self._widths(room, squeeze)
        spare = room - sum(widths)
        if spare >= 0:
            widths = [width + spare / len(widths) for width in widths]
        else:
            for done, index in enumerate(sorted(range(len(widths)), key=widths.__getitem__)):
                widths[index] = min(widths[index], room / (len(widths) - done))
                room -= widths[index]
        heights = [
            max(
                placement.padded_height(cell, width, squeeze) if cell else 0
                for cell, width in zip(row, widths, strict=True)
            )
            for row in self.rows
        ]
        return widths, heights

    def natural_height(self, width: float, squeeze: int) -> float:
        return sum(self._measured(width, squeeze)[1])

    def natural_width(self, row: Box, height: float, squeeze: int) -> float:
        _, right, _, left = self.style.padding
        return min(row.width, sum(self._widths(row.width, squeeze)) + left + right)

    def paint(self, area: Area, painted: Painted, painter: "Painter") -> None:
        box = area.box
        for squeeze in range(area.squeeze, TIGHTEST + 1):
            widths, heights = self._measured(box.width, squeeze)
            if (spare := box.height - sum(heights)) >= -placement.SLACK:
                break
        lefts = list(accumulate(widths, initial=box.x))
        top = box.y + max(0, spare) * (self.style.valign or 0)
        for number, (row, height) in enumerate(zip(self.rows, heights, strict=True)):
            line = Box(box.x, top, box.width, height)
            backdrop = area.backdrop._replace(colour=self._paint_line(number, line, area, painted, painter))
            slots = [
                (cell, Box(left, top, width, height), squeeze)
                for cell, left, width in zip(row, lefts, widths, strict=False)
                if cell
            ]
            painter.in_slots(self, slots, True, Area(line, None, squeeze, backdrop), painted)
            top += height
        painted.layers = []  # Its cells are not layers that the layout names.
        if spare < -placement.SLACK:
            message = f"`{self.layer.name}` is {-spare / MM:.1f} mm too tall, even at its smallest size"
            hint = "give the layer more room, or the table fewer lines"
            painted.faults.append((self.layer, overflows.TEXT_OVERFLOW.at(None, message, hint)))

    def _paint_line(self, number: int, line: Box, area: Area, painted: Painted, painter: "Painter") -> Colour:
        """Paints what is behind one line, and the rule above it. Gives the colour that its words are on."""
        style, ground = self.style, area.backdrop.colour
        striped = (number - self.has_header) % 2 == 1 and number > 0
        fill = style.header_fill if self.has_header and not number else style.stripes if striped else None
        if fill and not self.layer.outlined:
            shape = Shape(geometry.rectangle(line), fill)
            painted.add([shape])
            painted.marks.append(Ground(line, over(fill, ground), painter.edge_look(line, [shape])))
        ink = painter.colour_on(ground, self)
        rule = style.rules
        if rule == "" or (self.layer.outlined and (rule or style.stripes)):
            # With stripes there is no need of rules, until low ink takes the stripes away.
            rule = None if style.stripes and not self.layer.outlined else mix(ink, 0.4, ground)
        if rule and number:
            width = 0.8 if self.has_header and number == 1 else 0.35
            painted.add(
                [Shape(geometry.polyline([(line.x, line.y), (line.right, line.y)]), None, rule, width)]
            )
        return over(fill, ground) if fill and not self.layer.outlined else ground


def _typed_lines(text: str) -> list[list[str]]:
    """A table as Markdown writes it is read too, with a bar at each end of a line and a rule of dashes."""
    lines = [
        line.strip() for line in text.splitlines() if line.strip() and not _MARKDOWN_RULE.fullmatch(line)
    ]
    if all(line.startswith("|") and line.endswith("|") for line in lines):
        lines = [line[1:-1] for line in lines]
    return [[cell.strip() for cell in line.split("|")] for line in lines]


def _lines_of(table: Lookup, with_header: bool) -> list[list[str]]:
    names = list(dict.fromkeys((*table.keys, *table.columns)))
    header = [name.replace("_", " ").replace("-", " ").capitalize() for name in names]
    return [header] * with_header + [[show(row[name]) for name in names] for row in table.rows]


KIND = TableNode
