"""What xlrd leaves out of an XLS workbook: which cells are formulas, and the pictures over each sheet.

The record numbers and layouts are those of Microsoft's specifications MS-XLS and MS-ODRAW.
"""

import math
import struct
from collections.abc import Iterator

from pnpress.tabular.workbook.archive import PasswordError
from pnpress.tabular.workbook.grid_builder import GridBuilder, belongs_to_next

_FORMULA, _END, _PASSWORD, _CONTINUE, _SHEET, _START = 0x06, 0x0A, 0x2F, 0x3C, 0x85, 0x809
_PICTURE_STORE, _DRAWING = 0xEB, 0xEC
_SHAPE, _STORED_PICTURE, _PROPERTIES, _ANCHOR = 0xF004, 0xF007, 0xF00B, 0xF010
_PICTURE_NUMBER = 0x4104
_SUFFIXES = {0xF01D: ".jpg", 0xF02A: ".jpg", 0xF01E: ".png"}


class Records:
    def __init__(self, stream: bytes) -> None:
        self._stream = stream
        self.sheet_starts: list[int] = []
        """Where each worksheet starts. Charts and macro sheets are left out, as xlrd leaves them."""
        store = []
        for kind, body in self._records(0):
            if kind == _PASSWORD:
                raise PasswordError
            if kind == _SHEET and body[5] == 0:
                self.sheet_starts.append(int.from_bytes(body[:4], "little"))
            elif kind == _PICTURE_STORE:
                store.append(body)
        if len(set(self.sheet_starts)) < len(self.sheet_starts):
            raise ValueError("two sheets start at one place")
        self._pictures = [
            _picture(body) for kind, _, body in _drawn(b"".join(store)) if kind == _STORED_PICTURE
        ]

    def add_formulas_and_pictures(self, start: int, builder: GridBuilder) -> None:
        drawing = []
        for kind, body in self._records(start):
            if kind == _FORMULA:
                row, column = struct.unpack_from("<HH", body)
                builder.grid.formulas.add((row + 1, column))
            elif kind == _DRAWING:
                drawing.append(body)
        number = 0
        for kind, count, body in _drawn(b"".join(drawing)):
            if kind == _SHAPE:
                number = 0
            elif kind == _PROPERTIES and len(body) >= 6 * count:
                number = dict(struct.iter_unpack("<HI", body[: 6 * count])).get(_PICTURE_NUMBER, 0)
            elif kind == _ANCHOR and len(body) >= 18 and 0 < number <= len(self._pictures):
                left, x, top, y, right, end_x, bottom, end_y = struct.unpack_from("<8H", body, 2)
                line, column = _index(top, y, bottom, end_y, 256) + 1, _index(left, x, right, end_x, 1024)
                builder.add_picture(line, column, *self._pictures[number - 1])

    def _records(self, at: int) -> Iterator[tuple[int, bytes]]:
        """One sheet's records, less those of the charts in it. A continuation has the kind it continues."""
        depth = last = 0
        while at + 4 <= len(self._stream):
            kind, length = struct.unpack_from("<HH", self._stream, at)
            at += 4 + length
            depth += (kind == _START) - (kind == _END)
            if depth <= 0:
                return
            if depth == 1:
                yield (
                    last if kind == _CONTINUE and last in (_PICTURE_STORE, _DRAWING) else kind,
                    self._stream[at - length : at],
                )
            last = last if kind == _CONTINUE else kind


def _drawn(data: bytes) -> Iterator[tuple[int, int, bytes]]:
    """The kind, count and body of each drawing record. A container is followed by what it holds."""
    at = 0
    while at + 8 <= len(data):
        options, kind, length = struct.unpack_from("<HHI", data, at)
        length = 0 if options & 0xF == 0xF else length
        at += 8 + length
        yield kind, options >> 4, data[at - length : at]


def _picture(entry: bytes) -> tuple[bytes | None, str]:
    """A stored PNG or JPEG. It follows a header, a name, one or two checksums and a byte."""
    if len(entry) > 36:
        for kind, variant, body in _drawn(entry[36 + entry[33] :]):
            if kind in _SUFFIXES:
                return body[33 if variant % 2 else 17 :], _SUFFIXES[kind]
    return None, ""


def _index(first: int, offset: int, last: int, end: int, whole: int) -> int:
    """The row or column of a picture, whose offsets are in parts of a `whole` cell."""
    size = whole - offset + end if last == first + 1 else math.inf
    return first + (last > first and belongs_to_next(offset, whole, size))
