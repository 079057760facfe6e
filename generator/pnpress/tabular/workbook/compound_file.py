"""The container round an XLS workbook (Microsoft's MS-CFB).

xlrd can open it too, but never returns from a damaged file whose chain of sectors loops.
"""

import struct
from collections.abc import Sequence

_NO_SECTOR = 0xFFFF_FFFA
_SMALL_STREAM, _SMALL_SECTOR, _ENTRY = 4096, 64, 128


def workbook_stream(data: bytes) -> bytes:
    """The workbook's records. Raises `ValueError`, `LookupError` or `struct.error` if the file is damaged."""
    size = {9: 512, 12: 4096}[data[30]]
    body = data[size:]
    table = _sector_table(data, body, size)
    directory_start, small_table_start = struct.unpack_from("<I8xI", data, 48)
    directory = _chain(body, size, table, directory_start)
    streams: dict[str, tuple[int, int]] = {}
    for at in range(0, len(directory) - _ENTRY + 1, _ENTRY):
        name = directory[at : at + 64].decode("utf-16-le", "replace").partition("\0")[0]
        streams.setdefault(name.lower() if at else "/", struct.unpack_from("<II", directory, at + 116))
    start, length = streams.get("workbook") or streams["book"]
    if length >= _SMALL_STREAM:
        return _chain(body, size, table, start)[:length]
    small_table = _numbers(_chain(body, size, table, small_table_start))
    return _chain(_chain(body, size, table, streams["/"][0]), _SMALL_SECTOR, small_table, start)[:length]


def _numbers(data: bytes) -> tuple[int, ...]:
    return struct.unpack_from(f"<{len(data) // 4}I", data)


def _sector_table(data: bytes, body: bytes, size: int) -> Sequence[int]:
    """The sector that follows each. The header says where this table starts, and a chain has the rest."""
    places, more = list(_numbers(data[76:512])), _numbers(data[68:72])[0]
    needed = len(body) // size // (size // 4) + 1
    while more < _NO_SECTOR and len(places) < needed:
        *listed, more = _numbers(body[more * size : (more + 1) * size].ljust(size, b"\xff"))
        places += listed
    return _numbers(b"".join(body[place * size : (place + 1) * size] for place in places[:needed]))


def _chain(body: bytes, size: int, table: Sequence[int], sector: int) -> bytes:
    pieces: dict[int, bytes] = {}
    while sector < _NO_SECTOR:
        if sector in pieces:
            raise ValueError("a chain of sectors loops")
        pieces[sector] = body[sector * size : (sector + 1) * size]
        sector = table[sector]
    return b"".join(pieces.values())
