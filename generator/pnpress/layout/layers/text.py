"""A `text` layer: words, shrunk until they fit their box."""

from collections.abc import Mapping
from dataclasses import replace
from functools import cached_property, partial
from pathlib import Path
from typing import TYPE_CHECKING, Self

from pnpress.art.pictures import fitted
from pnpress.core.findings import Finding
from pnpress.core.units import parse_length
from pnpress.layout import keys, overflows
from pnpress.layout.card_scope import REMEMBERED, CardScope
from pnpress.layout.inspection import Lettering
from pnpress.layout.keys import Context, key
from pnpress.layout.nodes import Node
from pnpress.layout.painting.painted import Area, Painted
from pnpress.layout.resources import Resources
from pnpress.layout.style import TIGHTEST, Style
from pnpress.scene.model import Box, Colour, Item
from pnpress.text import lines as text
from pnpress.text.words import Paragraphs, Voice

if TYPE_CHECKING:
    from pnpress.layout.compiler import Layer, Layout
    from pnpress.layout.files import Written
    from pnpress.layout.filling import Filler
    from pnpress.layout.painting.painter import Painter

_ENDLESS = float("inf")
_LONG_TEXT = 200  # In a repeat, each stretch of this many characters counts as another layer.


def _least_size(written: str, context: Context) -> float:
    """A floor is scaled down for a smaller piece, but never up."""
    return min(keys.type_size(written, context), parse_length(written, unit="pt"))


class TextStyle(Style):
    font: str = key("text", keys.as_written, "A theme role, a family or a font file.")
    size: float = key(9, keys.type_size, "In points by default.")
    min_size: float | None = key(None, _least_size, "The floor that the text may shrink to.")
    bold: bool = key(False, keys.flag, "True or false.")
    italic: bool = key(False, keys.flag, "True or false.")
    case: str = key("none", keys.one_of("upper", "lower", "none"), "upper, lower or none.")
    tracking: float = key(0, keys.number(-0.2, 2), "Extra room between letters, such as 5%.")
    line_height: float = key(1.2, keys.number(0.5, 5), "From one line to the next, as a share of the size.")
    paragraph_gap: float = key(0.35, keys.number(0), "Extra room between paragraphs, as a share of the size.")
    lines: float = key(_ENDLESS, keys.number(1), "The most lines that the text may take.")
    outline: Colour | None = key(None, keys.colour_or_none, "A colour to draw round the letters.")
    outline_width: float = key(1, keys.line_width, "In points by default.", needs="outline")
    keywords: bool | None = key(None, keys.flag, "Whether the theme's keywords are styled.")
    continues: bool | None = key(None, keys.flag, "Whether this is the text that flows on to extra cards.")

    @cached_property
    def voice(self) -> Voice:
        return Voice(self.font, self.bold, self.italic, self.tracking)

    @cached_property
    def settings(self) -> list[text.Setting]:
        """How the text may be set at each squeeze: from its full size, down by steps to its floor."""
        floor = min(self.size, self.min_size or max(keys.SMALLEST_TYPE, 0.7 * self.size))
        sizes = [floor + (self.size - floor) * (1 - step / TIGHTEST) for step in range(TIGHTEST + 1)]
        return [text.Setting(size, floor, self.line_height, self.paragraph_gap, self.lines) for size in sizes]


class TextNode(Node):
    kind = "text"
    about = "Words and `{values}`."
    style_class = TextStyle
    prints_words = True
    reads_backdrop = True

    style: TextStyle

    def __init__(self, layer: "Layer", style: TextStyle, words: Paragraphs) -> None:
        self.layer, self.style, self.words = layer, style, words
        self._blocks: dict[tuple[float, int], text.Block] = {}

    @classmethod
    def prepare(cls, layer: "Layer", fixed: Mapping[str, "Written"], layout: "Layout") -> None:
        style: TextStyle = layer.fixed_style
        if "font" in fixed:
            layout.resources.typefaces.family(style.font, fixed["font"].place)
        layer.continues = layer.shows_rules if style.continues is None else style.continues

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
        spans = resources.markup.parse(marked, scope.card.fields, keywords=keywords, report=report)
        if style.case != "none":
            spans = [span._replace(text=getattr(span.text, style.case)()) for span in spans]
        words = resources.word_cutter.cut(spans, style.voice, report)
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
            block = text.fit(self.words, width, _ENDLESS, self._setting(squeeze))
            self._blocks[width, squeeze] = block
        return block

    def natural_height(self, width: float, squeeze: int) -> float:
        return self._natural_block(width, squeeze).height

    def natural_width(self, row: Box, height: float, squeeze: int) -> float:
        _, right, _, left = self.style.padding
        return self._natural_block(max(0, row.width - left - right), squeeze).width + left + right

    def paint(self, area: Area, painted: Painted, painter: "Painter") -> None:
        box, words, setting = area.box, self.words, self._setting(area.squeeze)
        block = self._blocks.get((box.width, area.squeeze))
        if block is None or block.height > box.height + text.SLACK:
            block = text.fit(words, box.width, box.height, setting)
        if not block.fits:
            kept, rest = text.split(block, box.width, box.height, setting)
            if self.flows is not None and kept.lines and kept.fits:
                painted.rest = rest
            else:
                painted.faults.append((self.layer, self._overflow(block, box, sum(map(len, rest)))))
            block = replace(kept, fits=False) if kept.lines else block
        ink = self._ink(area.backdrop.colour, painter)
        if ink.across == 0.5 and block.fits and len(block.lines) > len(words) and self.flows is None:
            block = text.balanced(words, block, setting)
        painted.add(text.place(block, box, ink, partial(_icon, painter.resources)))
        colour = None if ink.outline else ink.colour
        painted.marks.append(Lettering(text.extent(block, box, ink), colour, self.layer))

    def _ink(self, ground: Colour, painter: "Painter") -> text.Ink:
        layer, style = self.layer, self.style
        ink: text.Ink | None = layer.remembered.get((style, ground))
        if ink is None:
            # Text on a shape of its own is a badge, and so is centred unless told.
            badge = 0.5 if style.shape != "rectangle" else 0
            across, down = (badge if share is None else share for share in (style.align, style.valign))
            outline = (style.outline, style.outline_width) if style.outline and not layer.outlined else None
            font = painter.resources.word_cutter.font(style.voice)
            ink = text.Ink(font, painter.colour_on(ground, self), across, down, style.tracking, outline)
            if len(layer.remembered) < REMEMBERED:
                layer.remembered[style, ground] = ink
        return ink

    def _overflow(self, block: text.Block, box: Box, words_over: int) -> Finding:
        what = f"`{self.layer.name}` does not fit at {block.size:.3g} pt, its smallest size"
        if block.width > box.width + text.SLACK:
            widest = max((word for line in block.lines for word in line[0]), key=lambda word: word.width)
            word = "".join(part.text for part in widest.parts)[:40]
            hint = "break the word, or widen the layer"
            return overflows.TEXT_OVERFLOW.at(None, f"{what}: `{word}` is too wide", hint)
        hint = "shorten it, or give the layer more room"
        if self.layer.continues and self.flows is None:
            hint = "shorten it, or run it on to extra cards with `overflow: continue` (--overflow continue)"
        message = f"{what}: {words_over} word{'s' * (words_over != 1)} over"
        return overflows.TEXT_OVERFLOW.at(None, message, hint)


def _icon(resources: Resources, path: Path, box: Box, colour: Colour) -> tuple[Item, ...]:
    art = resources.art(path)
    return (art.draw(fitted(art.width, art.height, box, "contain"), colour),)


KIND = TextNode
