"""Paints what all layers have in common, and asks each kind of layer to paint its own content."""

from collections.abc import Iterable
from dataclasses import replace

from pnpress.core.findings import GameError
from pnpress.layout import overflows
from pnpress.layout.card_scope import REMEMBERED
from pnpress.layout.compiler import Layout
from pnpress.layout.inspection import EDGE_BAND, Ground, Lettering, Mark, clearance, colour_under
from pnpress.layout.nodes import Node
from pnpress.layout.painting import effects, grounds, neighbours, placement
from pnpress.layout.painting.mirroring import reflected
from pnpress.layout.painting.painted import Area, Backdrop, Painted
from pnpress.scene import geometry, low_ink
from pnpress.scene.colours import WHITE, contrast
from pnpress.scene.layer_boxes import LayerBox
from pnpress.scene.looks import digest, look_of
from pnpress.scene.model import Box, Colour, Item, Outline, Stamp

_PENCIL = "#999999"
_MOST_REPAINTS = 4  # Text that flows round a badge may move the badge, and so need another pass.


class Painter:
    """Turns one layout's filled-in layers into drawn items.

    A node that lands in the same box as on an earlier card is not painted again.
    """

    def __init__(self, layout: Layout) -> None:
        self.layout, self.resources, self.trim = layout, layout.resources, layout.trim

    def paint_face(self, nodes: list[Node], watchers: list[Node]) -> Painted:
        """`watchers` are the nodes that ask where other layers are."""
        for _ in range(1 + _MOST_REPAINTS):
            face = Painted()
            self.pile(nodes, self.trim, Backdrop(), face)
            if not (watchers and neighbours.show_neighbours(watchers, face.layers)):
                break
        return face

    def pile(self, nodes: Iterable[Node], box: Box, backdrop: Backdrop, painted: Painted) -> None:
        """Paints nodes at their own positions in `box`, each over the last."""
        for node in nodes:
            under = backdrop
            if node.reads_backdrop and node.style.colour is None and not node.style.fill:
                ground = colour_under(
                    placement.placed(node, box), painted.marks, backdrop.colour, roughly=True
                )
                under = Backdrop(ground or backdrop.colour, backdrop.rotated)
            painted.include(self._paint(node, box, None, under))

    def in_slots(
        self, parent: Node, slots: list[placement.Slot], fits: bool, area: Area, painted: Painted
    ) -> None:
        """Paints nodes in the boxes that their parent chose, and reports it if they do not fit."""
        for node, box, squeeze in slots:
            own = reflected(box, area.box) if parent.layer.mirrored else box
            painted.include(self._paint(node, own, squeeze, area.backdrop))
        if not fits and not any(fault.severity == "error" for _, fault in painted.faults):
            painted.faults = [
                pair for pair in painted.faults if pair[1].rule != overflows.LAYER_OFF_CARD.name
            ]
            painted.faults.append((parent.layer, overflows.crowded(parent.layer)))

    def colour_on(self, ground: Colour, node: Node) -> Colour:
        """The colour of a layer's text or icon: its own, or else one that shows on `ground`."""
        ink = self.resources.ink
        colour = node.style.colour or (ink if contrast(ink, ground) >= 4.5 else WHITE)
        return low_ink.on_white(colour, ink) if node.layer.outlined and ground == WHITE else colour

    def edge_look(self, box: Box, items: list[Item]) -> str:
        """The look of items that lie near the cut, and nothing for those that do not."""
        return look_of(items) if clearance(box, self.trim) < EDGE_BAND else ""

    def _paint(self, node: Node, box: Box, squeeze: int | None, backdrop: Backdrop) -> Painted:
        """`box` is the node's slot in a row or stack; with no `squeeze`, it is the box to place it in."""
        key, known = (box, squeeze, backdrop), node.painted
        painted = known.get(key) if known else None
        if painted is None:
            own = placement.placed(node, box) if squeeze is None else box
            try:
                painted = self._paint_anew(node, own, squeeze or 0, backdrop)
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

    def _paint_anew(self, node: Node, box: Box, squeeze: int, backdrop: Backdrop) -> Painted:
        style, painted = node.style, Painted()
        if style.rotate:
            backdrop = backdrop._replace(rotated=True)
            if style.rotate % 180 == 90:  # The box is what a quarter-turned layer covers on the card.
                shift = (box.width - box.height) / 2
                box = Box(box.x + shift, box.y - shift, box.height, box.width)
        outline: Outline | None = None
        rim: list[Item] = []
        if style.has_outline or node.fills_shape:
            outline = (
                grounds.outline_of(node, box)
                if backdrop.rotated
                else grounds.bled_outline(node, box, self.trim)
            )
            if not backdrop.rotated and not geometry.overlap(box, self.trim):
                painted.faults.append((node.layer, overflows.off_card(node.layer)))
            backdrop, rim = self._ground(node, outline, box, backdrop, painted)
        area = Area(placement.padded(box, style), outline, squeeze, backdrop)
        if outline and style.clip and node.children:
            self._paint_clipped(node, area, outline, painted)
        else:
            node.paint(area, painted, self)
            if node.prints_words:
                for mark in painted.marks:
                    if not mark.items and isinstance(mark, Lettering):
                        mark.items = tuple(painted.items)
        # There is one of these for every layer of every card, and this is the quickest way to make it.
        placed = (node.source or node.layer.source, box, style.rotate, outline, tuple(painted.layers))
        painted.layers = [tuple.__new__(LayerBox, placed)]
        if rim:
            painted.add(rim)
        if style.has_effects:
            effects.apply(node, box, painted, self.resources, None if backdrop.rotated else self.trim)
        if not node.prints_words:  # Texts are short and seldom repeat; the rest is long and often does.
            painted.look = digest(painted.look)
        return painted

    def _ground(
        self, node: Node, outline: Outline, box: Box, backdrop: Backdrop, painted: Painted
    ) -> tuple[Backdrop, list[Item]]:
        """Paints the shape. Gives the backdrop for what is in it, and any stroke that must go over that."""
        style = node.style
        shape = grounds.shape_of(style, outline, box)
        if node.layer.outlined:
            shape = low_ink.hollow(shape, at_edge=clearance(box, self.trim) < EDGE_BAND)
            if node.layer.in_cell and shape.fill and not shape.stroke:  # A pale space must not vanish.
                shape = shape._replace(stroke=_PENCIL)
        rim: list[Item] = []
        if shape.stroke and (node.fills_shape or style.clip):
            rim, shape = [shape._replace(fill=None)], shape._replace(stroke=None)
        seen, clear = grounds.colour_seen(shape.fill, backdrop.colour)
        if shape.fill or shape.stroke:
            painted.add([shape])
            flat = seen if isinstance(shape.fill, str) and shape.opacity == 1 and not clear else None
            edge = self.edge_look(box.grown(shape.stroke_width / 2 if shape.stroke else 0), [shape])
            known = flat if style.shape != "polygon" or node.prints_words or node.children else None
            covered = box if shape.fill else Box(-1, -1, 0, 0)
            painted.marks.append(Ground(covered, known, edge, node.layer, (shape,), seen if clear else None))
        if shape.fill:
            backdrop = backdrop._replace(colour=seen)
        return backdrop, rim

    def _paint_clipped(self, node: Node, area: Area, clip: Outline, painted: Painted) -> None:
        within = Painted()
        node.paint(area, within, self)
        within.enclose(clip=clip)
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
        return replace(mark, box=box, edge=mark.edge if clearance(limit, self.trim) < EDGE_BAND else "")
