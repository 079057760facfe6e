"""A `text` layer: words, shrunk until they fit their box."""

from collections.abc import Mapping
from dataclasses import replace
from math import radians
from typing import TYPE_CHECKING, Self

from pnpress.core.findings import Finding, GameError
from pnpress.core.plurals import counted
from pnpress.game.editions import Edition, printed_cells
from pnpress.layout import long_words, overflows
from pnpress.layout.card_scope import REMEMBERED, CardScope
from pnpress.layout.inspection import Lettering
from pnpress.layout.layers.text_style import Alignment, TextStyle
from pnpress.layout.nodes import Node
from pnpress.layout.painting import grounds
from pnpress.layout.painting.painted import Area, Painted
from pnpress.scene import geometry
from pnpress.scene.model import Box, Colour, Outline
from pnpress.text import lines as text
from pnpress.text.lines.rooms import Room
from pnpress.text.markup import Span
from pnpress.text.unicode.breaks import has_hyphenation
from pnpress.text.words import Paragraphs

__all__ = ["KIND", "TextNode", "TextStyle"]

if TYPE_CHECKING:
    from pnpress.layout.compiler import Layer, Layout
    from pnpress.layout.files import Written
    from pnpress.layout.filling import Filler
    from pnpress.layout.painting.painter import Painter

_ENDLESS = float("inf")
_CURVED = ("ellipse", "hexagon")
_RIM = 0.05  # Text keeps this share of a shape's size from its edge.
_CORNER = 0.1  # In ems.
_LONGEST_QUOTED = 48
_LONG_TEXT = 200  # In a repeat, each stretch of this many characters counts as another layer.


def _bind_amount(span: Span, following: Span) -> Span:
    """No line breaks within `2 {coin}`."""
    if following.icon and span.is_text and span.text[-1:] == " " and span.text[-2:-1].isdigit():
        return span._replace(text=span.text[:-1] + "\u00a0")
    return span


class TextNode(Node):
    kind = "text"
    about = "Words and `{values}`."
    style_class = TextStyle
    prints_words = True
    reads_backdrop = True

    style: TextStyle
    _avoided: tuple[Outline, ...] = ()
    """The outlines of the layers that it must flow round, once they have been painted."""
    _landed: Box | None = None

    def __init__(self, layer: "Layer", style: TextStyle, words: Paragraphs) -> None:
        self.layer, self.style, self.words = layer, style, words
        self._blocks: dict[tuple[float, int], text.Block] = {}

    @classmethod
    def prepare(cls, layer: "Layer", fixed: Mapping[str, "Written"], layout: "Layout") -> None:
        style: TextStyle = layer.fixed_style
        if "font" in fixed:
            layout.resources.typefaces.family(style.font, fixed["font"].place)
        layer.continues = layer.shows_rules if style.continues is None else style.continues
        layer.watches = style.avoid or None
        language = style.language or layout.resources.typefaces.language
        # A layout serves every edition, and some languages are never hyphenated.
        is_shared = not style.language and isinstance(layout.resources.game, Edition)
        if style.hyphenate and not is_shared and not has_hyphenation(language):
            hint = "remove `hyphenate`, and put soft hyphens in the long words"
            message = f"there are no rules for hyphenating `{language}`"
            raise GameError(overflows.BAD_LAYOUT.at(fixed["hyphenate"].place, message, hint))

    @classmethod
    def fill(cls, layer: "Layer", content: str, scope: CardScope, filler: "Filler") -> Self | None:
        node, continuation = cls(layer, layer.style(scope), []), scope.continuation
        rest = None
        if continuation.of > 1 and layer is continuation.layer:
            node.flows, rest = continuation.squeeze, continuation.rest
        node.words = node._cut_words(content, scope, filler) if rest is None else rest
        return node if node.words else None

    def _cut_words(self, content: str, scope: CardScope, filler: "Filler") -> Paragraphs:
        layer, style, resources = self.layer, self.style, filler.resources
        assert layer.content is not None
        report: list[Finding] = []
        keywords = layer.shows_rules if style.keywords is None else style.keywords
        if scope.card.marked:
            scope = scope.marked()
            content = layer.content.render(scope).strip()
        if len(content) > _LONG_TEXT and scope.in_loop:
            filler.count_layers(len(content) // _LONG_TEXT, layer)
        marked = layer.content.spans(scope) if "*" in content else content
        spans = resources.markup.parse(
            marked, printed_cells(scope.card), keywords=keywords, reminders=style.reminders, report=report
        )
        if len(spans) > 1 and resources.typefaces.modern:
            spans = [*map(_bind_amount, spans, spans[1:]), spans[-1]]
        type_style = style.type_style
        if scope.continuation.breaking and (breaking := dict(scope.continuation.breaking).get(layer)):
            spans = list(map(long_words.with_breaks_at_signs, spans))
            if breaking is long_words.Breaking.ANYWHERE:
                type_style = type_style._replace(break_anywhere=True)
        words = resources.word_cutter.cut(spans, type_style, report)
        self.faults = tuple(report)
        return words

    def _setting(self, squeeze: int) -> text.Setting:
        """A text that continues has one size on all its cards, whatever is round it."""
        if self.flows is None:
            return self.style.settings[squeeze]
        setting = self.style.settings[self.flows]
        return setting._replace(floor=setting.size)

    def _natural_block(self, width: float, squeeze: int) -> text.Block:
        """The text at this width, as tall as it likes."""
        block = self._blocks.get((width, squeeze))
        if block is None:
            if squeeze and self.flows is not None:  # It has one size, and may be many cards long.
                return self._natural_block(width, 0)
            room = self._room(self._landed._replace(width=width), [], 0) if self._landed else None
            block = text.fit(self.words, width, _ENDLESS, self._setting(squeeze), room)
            self._blocks[width, squeeze] = block
        return block

    def natural_height(self, width: float, squeeze: int) -> float:
        return width if self.style.arc else self._natural_block(width, squeeze).height

    def natural_width(self, row: Box, height: float, squeeze: int) -> float:
        if self.style.arc:
            return height
        _, right, _, left = self.style.padding
        return self._natural_block(max(0, row.width - left - right), squeeze).width + left + right

    def see_neighbours(self, own: Box, outlines: Mapping[str, list[Outline]]) -> bool:
        near = own.grown(self.style.avoid_gap)
        found = [outline for named in outlines.values() for outline in named]
        # One that has been avoided stays so, or the text could move to and fro.
        if not self._avoided and not any(
            geometry.overlap(near, geometry.bounds(geometry.points_of(outline))) for outline in found
        ):
            return False
        before = self._avoided, self._landed and self._landed[:3]
        self._avoided, self._landed = tuple(found), own
        self._blocks.clear()
        return before != (self._avoided, own[:3])

    def _room(self, box: Box, within: list[Outline], down: float) -> Room:
        return Room(box, within, self._avoided, self.style.avoid_gap, down)

    def paint(self, area: Area, painted: Painted, painter: "Painter") -> None:
        box, setting = area.box, self._setting(area.squeeze)
        ink = self._ink(area.backdrop.colour, painter)
        if self.style.arc:
            return self._paint_arc(box, setting, ink, painted)
        within = self._limits(area, painter)
        # Unless the layer asks for it, text follows a shape only where straight lines would cross its edge.
        insists = self.style.inside != "auto"
        if self._avoided or (within and insists):
            block = text.fit(self.words, box.width, box.height, setting, self._room(box, within, ink.down))
        else:
            block = self._straight_block(box, area.squeeze, setting, ink)
            if within and not all(map(self._room(box, within, 0).holds, text.extents(block, box, ink, True))):
                shaped = text.fit(
                    self.words, box.width, box.height, setting, self._room(box, within, ink.down)
                )
                if shaped.fits:
                    block = shaped
                elif block.fits and self._crosses_own_edge(block, area, ink):
                    painted.faults.append((self.layer, overflows.outside_shape(self.layer, self.style.shape)))
        if not block.fits:
            block = self._what_fits(block, box, setting, painted)
        painted.add(text.place(block, box, ink))
        colour = None if ink.outline else ink.colour
        for extent in text.extents(block, box, ink, bool(within)):
            painted.marks.append(Lettering(extent, colour, self.layer))

    def _crosses_own_edge(self, block: text.Block, area: Area, ink: text.Ink) -> bool:
        """The edge of the piece itself is watched by `inspection`."""
        if area.outline is None or self.style.shape not in _CURVED:
            return False
        room = Room(area.box, [area.outline], (), 0, 0)
        # The corners of a line's box hold little ink.
        lines = (line.grown(-_CORNER * block.size) for line in text.extents(block, area.box, ink, True))
        return not all(map(room.holds, lines))

    def _straight_block(self, box: Box, squeeze: int, setting: text.Setting, ink: text.Ink) -> text.Block:
        block = self._blocks.get((box.width, squeeze))
        if block is None or block.height > box.height + text.SLACK:
            block = text.fit(self.words, box.width, box.height, setting)
        if ink.across == 0.5 and block.fits and len(block.lines) > len(self.words) and self.flows is None:
            return text.balanced(block, setting)
        return block

    def _limits(self, area: Area, painter: "Painter") -> list[Outline]:
        """The outlines, other than its box, that the text keeps inside."""
        inside = self.style.inside
        if inside == "box" or (inside == "auto" and not painter.resources.typefaces.modern):
            return []
        layout, limits = painter.layout, []
        if inside == "shape" or self.style.shape in _CURVED:
            rim = 0 if any(self.style.padding) else _RIM * min(area.box[2:])
            limits.append(grounds.outline_of(self, area.box.grown(-rim)))
        if layout.deck.spec.shape != "rectangle" and not area.backdrop.rotated:
            trim = painter.trim
            x, y = (length * layout.safe / min(trim[2:]) for length in trim[2:])
            safe = Box(x, y, trim.width - 2 * x, trim.height - 2 * y)
            limits.append(geometry.piece_outline(layout.deck.spec.shape, safe))
        return limits

    def _what_fits(self, block: text.Block, box: Box, setting: text.Setting, painted: Painted) -> text.Block:
        """The rest goes on to the next card, or is reported."""
        kept, rest = text.split(block, box.width, box.height, setting)
        if self.flows is not None and kept.lines and kept.fits:
            painted.rest = rest
        else:
            painted.faults.append((self.layer, self._overflow(block, sum(map(len, rest)))))
        return replace(kept, fits=False) if kept.lines else block

    def _paint_arc(self, box: Box, setting: text.Setting, ink: text.Ink, painted: Painted) -> None:
        """Along the inside of the largest circle that the box holds."""
        from pnpress.text.lines.arcs import bend

        outer = min(box.width, box.height) / 2
        length = max(0, outer - setting.size / 2) * radians(self.style.arc_span)
        block = text.fit(self.words, length, outer, setting)
        if not block.fits:
            over = sum(len(line[0]) for line in block.lines[1:])
            painted.faults.append((self.layer, self._overflow(block, over)))
            block = replace(block, lines=block.lines[:1])
        straight = text.place(block, Box(0, 0, 0, block.height), replace(ink, across=0.5, justify=False))
        radius = self.style.arc * max(outer - block.size / 2, block.size / 2)
        items, boxes = bend(straight, block.size / 2, radius, (box.x + box.width / 2, box.y + box.height / 2))
        painted.add(items)
        painted.marks += [Lettering(one, None if ink.outline else ink.colour, self.layer) for one in boxes]

    def _ink(self, ground: Colour, painter: "Painter") -> text.Ink:
        layer, style, resources = self.layer, self.style, painter.resources
        ink: text.Ink | None = layer.remembered.get((style, ground))
        if ink is None:
            # Text on a shape of its own is a badge, and so is centred unless told.
            badge = 0.5 if style.shape != "rectangle" else 0
            across, down = (badge if share is None else share for share in (style.align, style.valign))
            ink = text.Ink(
                resources.word_cutter.font(style.type_style),
                painter.colour_on(ground, self),
                float(across),
                down,
                style.tracking,
                outline=(style.outline, style.outline_width)
                if style.outline and not layer.outlined
                else None,
                language=style.language or resources.typefaces.language,
                mirrors=style.align is None or isinstance(style.align, Alignment),
                justify=isinstance(style.align, Alignment) and style.align.justified,
                low_ink=resources.low_ink,
            )
            if len(layer.remembered) < REMEMBERED:
                layer.remembered[style, ground] = ink
        return ink

    def _overflow(self, block: text.Block, words_over: int) -> Finding:
        what = f"`{self.layer.name}` does not fit at {block.size:.3g} pt, its smallest size"
        if block.too_wide:
            word = block.too_wide.typed
            word = word if len(word) <= _LONGEST_QUOTED else word[:_LONGEST_QUOTED] + "…"
            return overflows.too_wide(what, word)
        hint = "shorten it, or give the layer more room"
        if self.layer.continues and self.flows is None:
            hint = "shorten it, or run it on to extra cards with `overflow: continue` (--overflow continue)"
        return overflows.TEXT_OVERFLOW.at(None, f"{what}: {counted(words_over, 'word')} over", hint)


KIND = TextNode
