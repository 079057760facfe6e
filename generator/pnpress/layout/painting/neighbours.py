"""Tells layers where other layers landed, so that text can flow round a badge."""

from collections.abc import Iterable, Iterator

from pnpress.layout.nodes import Node
from pnpress.layout.painting import placement
from pnpress.scene import geometry
from pnpress.scene.layer_boxes import LayerBox
from pnpress.scene.model import Matrix


def walk_layers(
    layers: Iterable[LayerBox], to_face: Matrix = geometry.IDENTITY
) -> Iterator[tuple[LayerBox, Matrix]]:
    """Every drawn layer, outermost first, with the matrix that takes its box to the face."""
    for layer in layers:
        own = to_face
        if layer.rotate:
            x, y, width, height = layer.box
            own = geometry.compose(geometry.rotation(layer.rotate, x + width / 2, y + height / 2), to_face)
        yield layer, own
        yield from walk_layers(layer.children, own)


def show_neighbours(watchers: list[Node], layers: list[LayerBox]) -> bool:
    """Calls each watcher's `see_neighbours`. True if the face must be painted again."""
    drawn = list(walk_layers(layers))
    changed = False
    for node in watchers:
        own = next((pair for pair in drawn if pair[0].source is node.source), None)
        if own is None:
            continue
        a, b, c, d, e, f = own[1]
        to_own = (a, c, b, d, -a * e - b * f, -c * e - d * f)  # The inverse of a rotation.
        outlines = {
            name: [
                geometry.transformed(
                    other.outline or geometry.rectangle(other.box), geometry.compose(to_face, to_own)
                )
                for other, to_face in drawn
                if other.source.name == name and other is not own[0]
            ]
            for name in node.layer.watches or ()
        }
        changed |= node.see_neighbours(placement.padded(own[0].box, node.style), outlines)
    return changed
