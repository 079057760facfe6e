"""Nodes in their boxes, painted into items. A node that lands in the same box again is not repainted."""

from collections.abc import Iterable
from dataclasses import replace
from functools import lru_cache
from pathlib import Path

from pnpress.art.pictures import Art, fitted
from pnpress.core.findings import GameError, Rule
from pnpress.core.units import MM
from pnpress.layout import flow, grounds, overflows
from pnpress.layout.card_scope import REMEMBERED
from pnpress.layout.compiler import Layer, Layout
from pnpress.layout.inspection import EDGE_BAND, Ground, Lettering, Mark, clearance, colour_under
from pnpress.layout.nodes import Node
from pnpress.layout.painted import Painted, Surround
from pnpress.layout.style import Style
from pnpress.scene import geometry, low_ink
from pnpress.scene.colours import WHITE, contrast
from pnpress.scene.looks import digest, look_of
from pnpress.scene.model import Box, Colour, Group, Item, Outline, Stamp
from pnpress.text import lines as text
from pnpress.text.words import Paragraphs

LOW_RESOLUTION = Rule("low-resolution", "warning", "A picture prints at under 200 dpi, and will look soft.")
_LEAST_DPI = 200
_ICON_UP_TO = 9 * MM  # Under low ink, larger art becomes a line drawing.


class Painter:
    def __init__(self, layout: Layout) -> None:
        self._resources, self._trim = layout.resources, layout.trim
        self._ink = lru_cache(maxsize=REMEMBERED)(self._ink_for)

    def paint_face(self, nodes: list[Node]) -> Painted:
        face = Painted()
        self._pile(nodes, self._trim, Surround(), face)
        return face

    def _pile(self, nodes: Iterable[Node], box: Box, around: Surround, painted: Painted) -> None:
        """Nodes at their own positions, each over the last."""
        for node in nodes:
            under = around
            needs_ground = node.layer.holds or node.layer.arrangement in ("row", "stack")
            if node.style.colour is None and needs_ground and not node.style.fill:
                ground = colour_under(flow.positioned(node.style, box), painted.marks, around.ground)
                under = Surround(ground or around.ground, around.rotated)
            painted.include(self._paint(node, box, None, under))

    def _paint(self, node: Node, box: Box, squeeze: int | None, around: Surround) -> Painted:
        """`box` is the node's slot in a row or stack; with no `squeeze`, it is the box to place it in."""
        key, known = (box, squeeze, around), node.painted
        painted = known.get(key) if known else None
        if painted is None:
            own = flow.positioned(node.style, box) if squeeze is None else box
            try:
                painted = self._paint_anew(node, own, squeeze or 0, around)
            except GameError as error:
                painted = Painted()
                painted.faults = [(node.layer, finding) for finding in error.findings]
            if node.faults:
                painted.faults[:0] = [(node.layer, fault) for fault in node.faults]
            if known is not None and len(known) < REMEMBERED:
                known[key] = painted
        elif not painted.stamped:
            painted.items, painted.stamped = [Stamp(tuple(painted.items), digest(painted.look))], True
        return painted

    def _paint_anew(self, node: Node, box: Box, squeeze: int, around: Surround) -> Painted:
        style, painted = node.style, Painted()
        if style.rotate:
            around = around._replace(rotated=True)
            if style.rotate % 180 == 90:  # The box is what a quarter-turned layer covers on the card.
                shift = (box.width - box.height) / 2
                box = Box(box.x + shift, box.y - shift, box.height, box.width)
        outline: Outline | None = None
        rim: list[Item] = []
        if style.fill or style.gradient or style.stroke or style.clip or node.art:
            bleeds = style.shape == "rectangle" and not (style.radius or style.stroke or around.rotated)
            outline = grounds.outline_of(node, grounds.bled(box, self._trim) if bleeds else box)
            if not around.rotated and not geometry.overlap(box, self._trim):
                painted.faults.append((node.layer, overflows.off_card(node.layer)))
            around, rim = self._ground(node, outline, box, around, painted)
        inner = flow.padded(box, style)
        if node.words is not None:
            self._text(node, node.words, inner, squeeze, around, painted)
        elif node.art and outline:
            self._picture(node, node.art, inner, outline, around, painted)
        elif node.children:
            self._children(node, inner, squeeze, outline if style.clip else None, around, painted)
        if rim:
            painted.add(rim)
        if style.rotate:
            turn = geometry.rotation(style.rotate, box.x + box.width / 2, box.y + box.height / 2)
            painted.enclose(turn, None)
            painted.marks = [replace(mark, box=geometry.moved_box(mark.box, turn)) for mark in painted.marks]
        if node.words is None:  # Texts are short and seldom repeat; the rest is long and often does.
            painted.look = digest(painted.look)
        return painted

    def _ground(
        self, node: Node, outline: Outline, box: Box, around: Surround, painted: Painted
    ) -> tuple[Surround, list[Item]]:
        """Paints the shape. Gives the surround for what is in it, and any stroke that must go over that."""
        style = node.style
        shape = grounds.shape_of(style, outline, box)
        if node.layer.outlined:
            shape = low_ink.hollow(shape, at_edge=clearance(box, self._trim) < EDGE_BAND)
        rim: list[Item] = []
        if shape.stroke and (node.art or style.clip):
            rim, shape = [shape._replace(fill=None)], shape._replace(stroke=None)
        if shape.fill or shape.stroke:
            painted.add([shape])
            flat = shape.fill if isinstance(shape.fill, str) and shape.opacity == 1 else None
            edge = self._edge(box.grown(shape.stroke_width / 2 if shape.stroke else 0), [shape])
            known = flat if style.shape != "polygon" or node.words or node.children else None
            painted.marks.append(Ground(box if shape.fill else Box(-1, -1, 0, 0), known, edge))
        if shape.fill:
            stops = [(0, shape.fill)] if isinstance(shape.fill, str) else shape.fill.stops
            around = around._replace(ground=stops[len(stops) // 2][1])
        return around, rim

    def _edge(self, box: Box, items: list[Item]) -> str:
        return look_of(items) if clearance(box, self._trim) < EDGE_BAND else ""

    def _colour(self, layer: Layer, style: Style, ground: Colour) -> Colour:
        ink = self._resources.ink
        colour = style.colour or (ink if contrast(ink, ground) >= 4.5 else WHITE)
        return low_ink.on_white(colour, ink) if layer.outlined and ground == WHITE else colour

    def _ink_for(self, layer: Layer, style: Style, ground: Colour) -> text.Ink:
        # Text on a shape of its own is a badge, and so is centred unless told.
        badge = 0.5 if style.shape != "rectangle" else 0
        across, down = (badge if share is None else share for share in (style.align, style.valign))
        outline = (style.outline, style.outline_width) if style.outline and not layer.outlined else None
        font = self._resources.word_cutter.font(style.voice)
        return text.Ink(font, self._colour(layer, style, ground), across, down, style.tracking, outline)

    def _text(
        self, node: Node, words: Paragraphs, box: Box, squeeze: int, around: Surround, painted: Painted
    ) -> None:
        setting = flow.setting_of(node, squeeze)
        block = node.blocks.get((box.width, squeeze))
        if block is None or block.height > box.height + text.SLACK:
            block = text.fit(words, box.width, box.height, setting)
        if not block.fits:
            kept, rest = text.split(block, box.width, box.height, setting)
            if node.flows is not None and kept.lines and kept.fits:
                painted.rest = rest
            else:
                painted.faults.append(
                    (node.layer, overflows.text_overflow(node, block, box, sum(map(len, rest))))
                )
            block = replace(kept, fits=False) if kept.lines else block
        ink = self._ink(node.layer, node.style, around.ground)
        if ink.across == 0.5 and block.fits and len(block.lines) > len(words) and node.flows is None:
            block = text.balanced(words, block, setting)
        painted.add(text.place(block, box, ink, self._icon))
        painted.marks.append(
            Lettering(text.extent(block, box, ink), None if ink.outline else ink.colour, node.layer)
        )

    def _icon(self, path: Path, box: Box, colour: Colour) -> tuple[Item, ...]:
        art = self._resources.art(path)
        return (art.draw(fitted(art.width, art.height, box, "contain"), colour),)

    def _picture(
        self, node: Node, art: Art, box: Box, outline: Outline, around: Surround, painted: Painted
    ) -> None:
        style = node.style
        if min(box.width, box.height) <= 0:
            raise GameError(overflows.no_room(node.layer))
        fit = style.fit if style.fit != "auto" else "cover" if art.bitmap and art.bitmap.opaque else "contain"
        across, down = (0.5 if share is None else share for share in (style.align, style.valign))
        whole = fitted(art.width, art.height, box, fit, across, down)
        sparing = node.layer.outlined and max(whole.width, whole.height) > _ICON_UP_TO
        items = [art.draw(whole, self._colour(node.layer, style, around.ground), sparing)]
        shown = box if fit == "cover" else whole
        if fit == "cover":
            items = [Group(tuple(items), None, geometry.rectangle(box))]
        if style.radius or style.shape != "rectangle":
            items = [Group(tuple(items), None, outline)]
        elif not around.rotated and any(grounds.sides_at_cut(shown, self._trim)):
            items = grounds.mirrored(items[0], shown, self._trim)
        painted.add(items)
        painted.marks.append(Ground(shown, None, self._edge(shown, items)))
        dpi = 72 * min(art.width / whole.width, art.height / whole.height)
        if art.bitmap and dpi < _LEAST_DPI:
            wanted = f"{round(whole.width / 72 * 300)} x {round(whole.height / 72 * 300)} px"
            finding = LOW_RESOLUTION.at(
                None, f"{art.path.name} prints at about {dpi:.0f} dpi", f"300 dpi takes {wanted}"
            )
            painted.faults.append((node.layer, finding))

    def _children(
        self, node: Node, box: Box, squeeze: int, clip: Outline | None, around: Surround, painted: Painted
    ) -> None:
        within = Painted() if clip else painted
        if node.layer.arrangement == "group":
            self._pile(node.children, box, around, within)
        else:
            slots, fits = (flow.row if node.layer.arrangement == "row" else flow.stack)(node, box, squeeze)
            for slot in slots:
                within.include(self._paint(*slot, around))
            if not fits and not any(fault.severity == "error" for _, fault in within.faults):
                within.faults = [
                    pair for pair in within.faults if pair[1].rule != overflows.LAYER_OFF_CARD.name
                ]
                within.faults.append((node.layer, overflows.crowded(node.layer)))
        if clip:
            within.enclose(None, clip)
            limit = geometry.bounds(geometry.points_of(clip))
            within.faults += [
                (mark.layer, overflows.clipped(mark.layer, node.layer))
                for mark in within.marks
                if isinstance(mark, Lettering) and not geometry.holds(limit.grown(0.1), mark.box)
            ]
            within.marks = [self._clipped(mark, limit) for mark in within.marks]
            painted.include(within)

    def _clipped(self, mark: Mark, limit: Box) -> Mark:
        if isinstance(mark, Lettering):
            return mark
        box = mark.box
        x, y = max(box.x, limit.x), max(box.y, limit.y)
        box = Box(x, y, min(box.right, limit.right) - x, min(box.bottom, limit.bottom) - y)
        return Ground(box, mark.colour, mark.edge if clearance(limit, self._trim) < EDGE_BAND else "")
