"""XLSX, ODS and XLS workbooks. Others use `read`, which tells them apart by their content.

The libraries for XLSX and ODS each lose something that a card needs: number formats, merged cells, or the
difference between a blank and a formula that was never worked out. So their XML is read here.
"""

import io
import zipfile
import zlib
from pathlib import Path
from xml.etree.ElementTree import ParseError

from pnpress.core import limits
from pnpress.core.findings import GameError
from pnpress.core.folder import read_bytes
from pnpress.tabular.grid import UNREADABLE_DECK, Grid
from pnpress.tabular.workbook.archive import Archive, PasswordError

_COMPOUND_FILE = b"\xd0\xcf\x11\xe0"
_DAMAGE = (
    zipfile.BadZipFile,
    zlib.error,
    ParseError,
    EOFError,
    LookupError,
    ValueError,
    OverflowError,
    RuntimeError,
    OSError,
)


def read(file: Path) -> list[Grid]:
    data = read_bytes(file)
    if not data:
        raise GameError(UNREADABLE_DECK.at(file, f"{file.name} is empty", "save or download it again"))
    try:
        if grids := _read_sheets(file, data):
            return grids
    except PasswordError:
        hint = "open it in a spreadsheet program, and save a copy with no password"
        raise GameError(UNREADABLE_DECK.at(file, f"{file.name} has a password", hint)) from None
    except _DAMAGE:
        pass
    if file.name.startswith("~$"):
        message = f"{file.name} is the lock file that Excel keeps beside an open workbook"
        raise GameError(UNREADABLE_DECK.at(file, message, f"use {file.name[2:]}"))
    if data.startswith(b"version https://git-lfs"):
        message = f"{file.name} is a Git LFS pointer, and not the workbook itself"
        raise GameError(UNREADABLE_DECK.at(file, message, "download it with `git lfs pull`"))
    hint = "open it in a spreadsheet program and save it again as XLSX; if it is text, name it .csv"
    raise GameError(UNREADABLE_DECK.at(file, f"{file.name} is damaged, or is not a workbook", hint))


def _read_sheets(file: Path, data: bytes) -> list[Grid]:
    if data.startswith(_COMPOUND_FILE):
        # An XLSX file with a password is wrapped in the container that XLS uses.
        if "EncryptedPackage".encode("utf-16-le") in data:
            raise PasswordError
        from pnpress.tabular.workbook.xls import read_xls

        return read_xls(file, data)
    with zipfile.ZipFile(io.BytesIO(data)) as zipped:
        limits.UNPACKED_BYTES.enforce(sum(member.file_size for member in zipped.infolist()), file)
        archive = Archive(file, zipped)
        if archive.has("content.xml") or archive.has("encrypted-package"):
            from pnpress.tabular.workbook.ods import read_sheets
        else:
            from pnpress.tabular.workbook.xlsx import read_sheets
        return read_sheets(archive)
