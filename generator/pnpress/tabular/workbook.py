"""XLSX and ODS workbooks: opening one, and collecting a sheet's rows.

The libraries for these formats each lose something that a card needs: number formats, merged cells, or the
difference between a blank and a formula that was never worked out. So the XML is read here.
"""

import io
import zipfile
import zlib
from pathlib import Path
from xml.etree.ElementTree import ParseError

from pnpress.core import limits
from pnpress.core.findings import GameError
from pnpress.core.folder import read_bytes
from pnpress.tabular.archive import Archive
from pnpress.tabular.grid import UNREADABLE_DECK, Grid

_OLD_OR_ENCRYPTED = b"\xd0\xcf\x11\xe0"
_DAMAGE = (
    zipfile.BadZipFile,
    zlib.error,
    ParseError,
    EOFError,
    LookupError,
    ValueError,
    RuntimeError,
    OSError,
)


def read(file: Path) -> list[Grid]:
    data = read_bytes(file)
    if data.startswith(_OLD_OR_ENCRYPTED):
        message = f"{file.name} has a password, or is in Excel's old XLS format"
        raise GameError(UNREADABLE_DECK.at(file, message, "save it as XLSX, with no password"))
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as zipped:
            limits.UNPACKED_BYTES.enforce(sum(member.file_size for member in zipped.infolist()), file)
            archive = Archive(file, zipped)
            if archive.has("content.xml"):
                from pnpress.tabular.ods import read_sheets
            else:
                from pnpress.tabular.xlsx import read_sheets
            if grids := read_sheets(archive):
                return grids
    except _DAMAGE:
        pass
    hint = "open it in a spreadsheet program and save it again; if it is text, name it .csv"
    raise GameError(UNREADABLE_DECK.at(file, f"{file.name} is damaged, or is not a workbook", hint))
