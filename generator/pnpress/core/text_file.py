"""Text files in the encodings that editors and spreadsheets really write."""

import codecs
import re
import unicodedata
from contextlib import suppress
from pathlib import Path

from pnpress.core import limits
from pnpress.core.findings import Finding, GameError, Place, Rule
from pnpress.core.folder import read_bytes

BAD_ENCODING = Rule(
    "bad-encoding",
    "error",
    "The file is not text in UTF-8, UTF-16 or Windows-1252, or it mixes them, so its accented letters "
    "cannot be read with certainty.",
)
_SAVE_AS_UTF8 = "save it as UTF-8 (in Excel, choose CSV UTF-8)"
# UTF-32's little-endian mark begins with UTF-16's, so it is tried first.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8"),
)
_FENCED = re.compile(r"(\s*)```\w* *(\n.*\n)```", re.DOTALL)
# What Mac Roman, Central European and Cyrillic code pages look like when read as Windows-1252.
_NOT_WESTERN = r"[a-zà-ÿ][ŽŠŒƒˆ‡†‰˜Ÿ¿³¹ÕÒÓ][a-zà-ÿ]|[a-z]{2}\.?[ŽÓ]|[À-ÿ]{5}|\ufffd"


def read_text(path: Path, place: Place | None = None, encoding: str | None = None) -> str:
    """A file's text, composed (NFC), with `\\n` for every line end."""
    text = _decode(read_bytes(path, place), path, encoding).lstrip("\ufeff").rstrip("\x1a")
    if "\0" in text:
        raise GameError(_not_text(path, text.count("\n", 0, text.index("\0")) + 1))
    return tidy(text)


def read_data_text(path: Path, encoding: str | None = None) -> str:
    """As `read_text`, less the ``` fence round data that was pasted from a chat. No line moves."""
    with suppress(OSError):  # Reading reports a file that cannot be opened.
        limits.RECORD_BYTES.enforce(path.stat().st_size, path)
    text = read_text(path, encoding=encoding)
    if "```" in text[:100] and (fenced := _FENCED.fullmatch(text.rstrip())):
        return fenced[1] + fenced[2]
    return text


def tidy(text: str) -> str:
    # Twice, since a script on Windows can end its lines with \r\r\n.
    for ending in ("\r\n", "\r\n", "\r"):
        if "\r" in text:
            text = text.replace(ending, "\n")
    return unicodedata.normalize("NFC", text)


def _decode(data: bytes, path: Path, encoding: str | None) -> str:
    declared = next((name for mark, name in _MARKS if data.startswith(mark)), encoding)
    if not declared and (start := data[:200]).count(0) > len(start) / 4:
        declared = "utf-16-le" if start[1::2].count(0) > start[::2].count(0) else "utf-16-be"
    if data.startswith((b"PK\x03\x04", b"\xd0\xcf\x11\xe0")):
        message = f"{path.name} is a workbook or an archive, not text"
        raise GameError(BAD_ENCODING.at(path, message, "if it is a workbook, name it .xlsx or .ods"))
    try:
        return data.decode(declared or "utf-8")
    except LookupError:
        raise GameError(BAD_ENCODING.at(path, f"`{encoding}` is not an encoding", _SAVE_AS_UTF8)) from None
    except UnicodeDecodeError as error:
        if declared or _holds_utf8(data):
            line = data.count(b"\n", 0, error.start) + 1
            message = f"the file is {(declared or 'utf-8').upper()}, but this line is in another encoding"
            raise GameError(BAD_ENCODING.at(Place(path, line), message, _SAVE_AS_UTF8)) from None
    text = data.decode("cp1252", errors="replace")
    if odd := re.search(_NOT_WESTERN, text):
        raise GameError(_unknown_encoding(path, text, odd))
    return text


def _not_text(path: Path, line: int) -> Finding:
    hint = "delete the character; or, if this is not a text file, export it as one"
    return BAD_ENCODING.at(Place(path, line), "this line holds a NUL character, which text never does", hint)


def _holds_utf8(data: bytes) -> bool:
    return re.search(rb"[\xc3-\xc5][\x80-\xbf]|\xe2[\x80-\x9f][\x80-\xbf]", data) is not None


def _unknown_encoding(path: Path, text: str, odd: re.Match[str]) -> Finding:
    place = Place(path, text.count("\n", 0, odd.start()) + 1)
    message = f"the encoding is not UTF-8, and as Windows-1252 it reads `{odd[0]}`, which looks wrong"
    return BAD_ENCODING.at(place, message, _SAVE_AS_UTF8)
