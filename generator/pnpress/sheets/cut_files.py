"""A sheet's cuts as DXF and SVG, in millimetres, each piece one closed path where it is on the page."""

import math
from typing import NamedTuple

from pnpress.core.units import MM
from pnpress.scene.geometry import corners, hexagon, points_of
from pnpress.scene.model import Box
from pnpress.sheets.cutting import Cuts

_QUARTER = math.tan(math.pi / 8)
_OVAL_ERROR = 0.01 * MM


class _Vertex(NamedTuple):
    """With a `radius`, a clockwise quarter circle leads to the next vertex, and otherwise a straight line."""

    x: float
    y: float
    radius: float = 0


def cut_svg(cuts: Cuts, width: float, height: float) -> bytes:
    across, down = _mm(width), _mm(height)
    lines = [
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{across}mm" height="{down}mm" '
        f'viewBox="0 0 {across} {down}" fill="none" stroke="#ff0000" stroke-width="0.1">'
    ]
    for box in cuts.boxes:
        path = _vertices(cuts, box)
        steps = [
            (f"A{_mm(start.radius)} {_mm(start.radius)} 0 0 1 " if start.radius else "L")
            + f"{_mm(end.x)} {_mm(end.y)}"
            for start, end in zip(path, [*path[1:], path[0]], strict=True)
        ]
        lines.append(f'<path d="M{_mm(path[0].x)} {_mm(path[0].y)} {" ".join(steps)} Z"/>')
    return "\n".join([*lines, "</svg>", ""]).encode()


def cut_dxf(cuts: Cuts, width: float, height: float) -> bytes:
    """Release 12, which every program reads. Its y runs upwards from the foot of the page."""
    pairs: list[tuple[int, object]] = [(0, "SECTION"), (2, "HEADER"), (9, "$ACADVER"), (1, "AC1009")]
    pairs += [(9, "$INSUNITS"), (70, 4), (9, "$LIMMIN"), (10, 0), (20, 0)]
    pairs += [(9, "$LIMMAX"), (10, _mm(width)), (20, _mm(height))]
    pairs += [(0, "ENDSEC"), (0, "SECTION"), (2, "ENTITIES")]
    for box in cuts.boxes:
        pairs += [(0, "POLYLINE"), (8, 0), (66, 1), (10, 0), (20, 0), (30, 0), (70, 1)]
        for x, y, radius in _vertices(cuts, box):
            pairs += [(0, "VERTEX"), (8, 0), (10, _mm(x)), (20, _mm(height - y))]
            pairs += [(42, f"{-_QUARTER:.8f}")] if radius else []
        pairs += [(0, "SEQEND"), (8, 0)]
    pairs += [(0, "ENDSEC"), (0, "EOF")]
    return "".join(f"{code:3}\r\n{value}\r\n" for code, value in pairs).encode()


def _mm(points: float) -> str:
    return f"{points / MM:z.4f}".rstrip("0").rstrip(".")


def _vertices(cuts: Cuts, box: Box) -> list[_Vertex]:
    if cuts.shape == "hexagon":
        clockwise = points_of(hexagon(box))[:: 1 if box.width >= box.height else -1]
        return [_Vertex(*point) for point in clockwise]
    if cuts.shape == "round":
        return _round(box)
    if not (radius := min(cuts.radius, box.width / 4, box.height / 4)):
        return [_Vertex(*point) for point in corners(box)]
    headings = [(0, -1), (1, 0), (0, 1), (-1, 0), (0, -1)]
    return [
        vertex
        for (x, y), (in_x, in_y), (out_x, out_y) in zip(corners(box), headings, headings[1:], strict=False)
        for vertex in (
            _Vertex(x - in_x * radius, y - in_y * radius, radius),
            _Vertex(x + out_x * radius, y + out_y * radius),
        )
    ]


def _round(box: Box) -> list[_Vertex]:
    """A circle is four arcs. An oval is short straight lines, since a polyline has only circular arcs."""
    across, down = box.width / 2, box.height / 2
    circle = abs(across - down) < _OVAL_ERROR
    steps = 4 if circle else 4 * math.ceil(math.pi / 4 / math.acos(1 - _OVAL_ERROR / max(across, down)))
    turns = (2 * math.pi * step / steps for step in range(steps))
    return [
        _Vertex(box.x + across * (1 + math.cos(turn)), box.y + down * (1 + math.sin(turn)), across * circle)
        for turn in turns
    ]
