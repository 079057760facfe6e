"""Takes out of a PDF page's content whatever is drawn outside a window, and leaves the rest byte for byte."""

import re
from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

from pypdfium2 import raw

from pnpress.art.pdf_objects import all_objects, bounds_of, clipped
from pnpress.core.units import MM
from pnpress.scene.extents import shared
from pnpress.scene.geometry import IDENTITY, bounds, corners, holds, moved_box, overlap
from pnpress.scene.model import Box

_LEEWAY = 1 * MM  # For a viewer that draws a line or a missing font a little wider than PDFium does.
_TOUCHING = 0.1 * MM
_EVERYWHERE = Box(-1e6, -1e6, 2e6, 2e6)
_REGULAR = rb"[^\0\s()<>\[\]{}/%]"
_STRING = rb"\((?:[^()\\]++|\\.|\((?:[^()\\]++|\\.)*+\))*+\)"
_OPERAND = rb"[\0\s0-9.+\-\[\]]++|/%b*+|%b|<<|>>|<[0-9A-Fa-f\s]*+>|%%[^\r\n]*+|true|false|null"
_STEP = re.compile(
    rb"(?P<path>(?:[\s0-9.+-]*+(?:[mlcvyh]|re)(?!%b))++)(?P<paint>\s*+(?:[fBb]\*?|[FSs])(?!%b))?"
    rb"|(?:%b)*+(?P<operator>[A-Za-z*'\"]++(?!%b)|\Z)"
    % (_REGULAR, _REGULAR, _OPERAND % (_REGULAR, _STRING), _REGULAR),
    re.DOTALL,
)
_MARKED_CONTENT = {b"BMC": 1, b"BDC": 1, b"EMC": -1}
_NESTING = {**_MARKED_CONTENT, b"BT": 1000, b"ET": -1000}
_NEW_LINE = (b"BT", b"Td", b"TD", b"Tm", b"T*", b"'", b'"')
_NEVER_DROPPED = -1


class _Step(NamedTuple):
    code: bytes
    operator: bytes
    part: int | None
    """The number of the path, picture, form or line of text that it draws, if it draws."""


class PageContent:
    """Raises ValueError for content that is not safe to take apart, which must then be used whole."""

    def __init__(self, data: bytes) -> None:
        self._steps = list(_steps(data))

    def numbered(self) -> bytes:
        """The same drawing with each part's number on it, for `part_bounds`."""
        return b"\n".join(
            code if part in (None, _NEVER_DROPPED) else b"/P <</MCID %d>> BDC %b EMC" % (part, code)
            for code, operator, part in self._steps
            if operator not in _MARKED_CONTENT
        )

    def within(self, window: Box, places: Mapping[int, Box]) -> bytes:
        """A part with no known place is kept. A q...Q group that is left with nothing to draw goes too."""
        outside = {part for part, box in places.items() if not overlap(box, window)}
        kept: list[bytes] = []
        groups: list[tuple[int, int, int]] = []
        drawn = depth = 0
        for code, operator, part in self._steps:
            if part in outside:
                continue
            drawn += part is not None
            depth += _NESTING.get(operator, 0)
            if operator == b"q":
                groups.append((len(kept), drawn, depth))
            elif operator == b"Q" and groups:
                start, *before = groups.pop()
                if before == [drawn, depth] and depth < _NESTING[b"BT"]:
                    del kept[start:]
                    continue
            kept.append(code)
        return b"\n".join(kept)


def _steps(data: bytes) -> Iterator[_Step]:
    """Words that follow on in one line are one part, since each one's place depends on those before it."""
    position, line = 0, _NEVER_DROPPED
    operator = b""
    while position < len(data):
        if not (step := _STEP.match(data, position)):
            raise ValueError("unknown syntax")
        in_path = operator in (b"path", b"W", b"W*")
        code, operator = step[0].lstrip(), b"path" if step["path"] and not step["paint"] else step["operator"]
        if operator == b"BI" or (operator == b"Tr" and not re.match(rb"[0-3]\s", code)):
            raise ValueError("an inline picture, or text used as a clip")
        part = None
        if operator in _NEW_LINE:
            line = _NEVER_DROPPED if operator in (b"'", b'"') else position
        if operator in (b"Tj", b"TJ", b"'", b'"'):
            part = line
        elif operator == b"Do" or (step["paint"] and not in_path):
            part = position
        elif step["paint"] or operator in (b"sh", b"f", b"f*", b"F", b"B", b"B*", b"b", b"b*", b"S", b"s"):
            part = _NEVER_DROPPED
        yield _Step(code, operator, part)
        position = step.end()


def part_bounds(page: Any) -> dict[int, Box]:
    """Where PDFium finds the ink of each part of a page whose content is `numbered`."""
    found: dict[int, Box] = {}
    for index in range(raw.FPDFPage_CountObjects(page)):
        item = raw.FPDFPage_GetObject(page, index)
        if (part := raw.FPDFPageObj_GetMarkedContentID(item)) < 0:
            continue
        is_form = raw.FPDFPageObj_GetType(item) == raw.FPDF_PAGEOBJ_FORM
        if box := _form_bounds(item) if is_form else bounds_of(item).grown(_LEEWAY):
            found[part] = _joined(box, found.get(part))
    return found


def _form_bounds(form: Any) -> Box | None:
    """A form is often a whole card, whose bleed is clipped off where it meets the next."""
    inked = None
    for item, kind, matrix, clip in all_objects(1, lambda _: form, IDENTITY, _EVERYWHERE):
        box = moved_box(bounds_of(item), matrix).grown(_LEEWAY)
        if kind == raw.FPDF_PAGEOBJ_FORM or (inked and holds(inked, box)):
            continue
        if (seen := clipped(item, matrix, clip)) and (shown := shared(box, seen)):
            inked = _joined(shown, inked)
    return inked.grown(-_TOUCHING) if inked else None


def _joined(box: Box, other: Box | None) -> Box:
    return bounds([*corners(box), *corners(other)]) if other else box
