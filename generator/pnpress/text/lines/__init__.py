"""Words broken into lines, shrunk until they fit, and drawn.

`fit` gives a `Block` of lines and `place` draws it. `label` and `wrapped` do both for a plain string.
"""

from pnpress.text.lines.breaking import SLACK, Block, Setting, balanced, fit, split
from pnpress.text.lines.labels import can_label, label, wrapped
from pnpress.text.lines.placing import SHARE, Ink, extents, place

__all__ = [
    "SHARE",
    "SLACK",
    "Block",
    "Ink",
    "Setting",
    "balanced",
    "can_label",
    "extents",
    "fit",
    "label",
    "place",
    "split",
    "wrapped",
]
