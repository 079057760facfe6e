"""Turns a drag on the card into new values for the keys that place a layer, in the layout's own style."""

import re
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from pnpress.core.units import MM
from pnpress.scene.model import Box

_LEAST_SIZE = 0.5 * MM
_POINTS_IN = {"": MM, "mm": MM, "cm": 10 * MM, "in": 72, "pt": 1}
_NUMBER = r"-?\d+(?:\.\d+)?"
_PLAIN = re.compile(rf"{_NUMBER} *(mm|cm|in|pt|%|)")
_TEMPLATE = re.compile(r"\{([^{}]*)\}(mm|)")
_CASES = re.compile(rf"(?:{_NUMBER} if (?:(?! else | if ).)+ else )+{_NUMBER}")
_CASE_VALUE = re.compile(rf"(?:^|(?<= else )){_NUMBER}")
_SUM = re.compile(rf"(\w+) ([+-] {_NUMBER})")


class Axis(NamedTuple):
    near: str
    far: str
    size: str
    arrangement: str
    """The kind of holder that places its layers along this axis itself."""


_AXES = (Axis("left", "right", "width", "row"), Axis("top", "bottom", "height", "stack"))


def placed(
    written: Mapping[str, str], box: Box, within: Box, holder: str, moves: Sequence[float], scale: float
) -> dict[str, str | None]:
    """The values to change so that the left, top, right and bottom edges of `box` move by `moves` points.

    `within` is the room inside the layer's holder, and `scale` the size of the card over the layout's own.
    """
    values: dict[str, str | None] = {}
    spans = ((box.x - within.x, box.width, within.width), (box.y - within.y, box.height, within.height))
    for axis, (near, size, whole), start, end in zip(_AXES, spans, moves[:2], moves[2:], strict=True):
        growth = max(end - start, min(_LEAST_SIZE - size, 0))
        end = start + growth
        changes = {axis.near: (near, start), axis.far: (whole - near - size, -end), axis.size: (size, growth)}
        if holder == axis.arrangement:
            keys = [axis.size]
            if growth:  # A layer that grows would not keep the size that it is given.
                values |= {key: "" for key in ("grow", "spare") if key in written}
        elif axis.size not in written:
            keys = [axis.near, axis.far]
        elif axis.far in written and axis.near not in written:
            keys = [axis.far, axis.size]
        else:
            stays_centred = axis.near not in written and holder == "group" and abs(start + end) < 0.01
            keys = [axis.size] if stays_centred else [axis.near, axis.size]
            if axis.near not in written and growth and not stays_centred:
                values[axis.near] = _length("", near, start, whole, scale)
        for key in keys:
            now, change = changes[key]
            if abs(change) > 0.001:
                values[key] = _length(written.get(key, written.get("inset", "")), now, change, whole, scale)
    return values


def _length(written: str, now: float, change: float, whole: float, scale: float) -> str:
    """A length of `now + change` points, in the unit of `written`."""
    if (template := _TEMPLATE.fullmatch(written)) and (moved := _shifted(template[1], change / scale / MM)):
        return f"{{{moved}}}{template[2]}"
    unit = plain[1] if (plain := _PLAIN.fullmatch(written.strip())) else "mm"
    if unit == "%" and whole:
        return f"{_rounded(100 * (now + change) / whole)}%"
    unit = unit.strip("%")
    return _rounded((now + change) / scale / _POINTS_IN[unit], 3 if unit in ("in", "cm") else 2) + unit


def _shifted(expression: str, by: float) -> str | None:
    """Moves `5 if cost else 14` or `room + 2` as a whole, so that it still differs from card to card."""
    if _CASES.fullmatch(expression):
        return _CASE_VALUE.sub(lambda number: _rounded(float(number[0]) + by), expression)
    if parts := _SUM.fullmatch(expression):
        total = float(parts[2].replace(" ", "")) + by
        return f"{parts[1]} {'-' if total < 0 else '+'} {_rounded(abs(total))}"
    return None


def _rounded(number: float, places: int = 2) -> str:
    return f"{round(number, places) + 0:g}"
