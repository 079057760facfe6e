"""Downloads a link-shared or published Google Sheet as a workbook. Nothing else reaches the network."""

import hashlib
import re
import time
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple
from urllib.parse import urljoin, urlsplit

from pnpress.core import cache, limits
from pnpress.core.files import write_whole
from pnpress.core.findings import CannotRunError, Place, Rule
from pnpress.core.names import safe_file_name

if TYPE_CHECKING:
    from http.client import HTTPResponse

BAD_LINK = Rule("bad-link", "error", "A link is not the address of a Google Sheet.")
SHEET_UNAVAILABLE = Rule(
    "sheet-unavailable",
    "error",
    "A Google Sheet could not be downloaded. It may be private or deleted. Any earlier copy is unchanged.",
)
SILENT_SECONDS = 30.0
TOTAL_SECONDS = 180.0
_MOST_REDIRECTS = 5
_LINK = re.compile(
    r"(?:https?://)?docs\.google\.com/(?:a/[\w.-]+/)?spreadsheets/(?:u/\d+/)?d/(e/)?([\w-]{20,200})(?:[/?#]\S*)?",
    re.ASCII,
)
_DOWNLOAD_HOST = re.compile(r"docs\.google\.com|(?:[a-z0-9-]+\.)+googleusercontent\.com")
_SHARE = "in Google Sheets, press Share and set General access to “Anyone with the link”"
_AGAIN = "check your connection and try again, or download the sheet as .xlsx and name that file"


class Download(NamedTuple):
    file_name: str
    """The sheet's title, made safe, with `.xlsx`."""
    workbook: bytes


class _RefusedError(Exception):
    """Its arguments are a message and a hint. Neither shows a signed address, which grants access."""


def is_link(game: object) -> bool:
    return isinstance(game, str) and game.strip().lower().startswith(
        ("http://", "https://", "docs.google.com/")
    )


def export_address(link: str, place: Place | None = None) -> str:
    """Where Google offers every tab of the sheet as one workbook."""
    if not (match := _LINK.fullmatch(link.strip())):
        hint = "copy it from the sheet's Share button; it starts with https://docs.google.com/spreadsheets/d/"
        raise CannotRunError(BAD_LINK.at(place, f"`{link[:200]}` is not a link to a Google Sheet", hint))
    published, key = match.groups()
    path = f"e/{key}/pub?output=xlsx" if published else f"{key}/export?format=xlsx"
    return f"https://docs.google.com/spreadsheets/d/{path}"


def download(link: str, place: Place | None = None) -> Download:
    """Raises CannotRunError, at `place`, unless Google answers with a workbook."""
    from http.client import HTTPException

    address = export_address(link, place)
    try:
        with _follow(address) as reply:
            title = Path(reply.headers.get_filename("")).stem
            return Download(
                safe_file_name(_exact_title(reply) or title or "cards") + ".xlsx", _body(reply, place)
            )
    except _RefusedError as error:
        raise CannotRunError(SHEET_UNAVAILABLE.at(place, *error.args)) from None
    except (OSError, HTTPException, ValueError) as error:
        timed_out = isinstance(getattr(error, "reason", error), TimeoutError)
        message = (
            "Google Sheets did not answer in time" if timed_out else "the connection to Google Sheets failed"
        )
        raise CannotRunError(SHEET_UNAVAILABLE.at(place, message, _AGAIN)) from None


def fresh_copy(link: str) -> Path:
    """Downloads the sheet into the cache, where it can be read as a lone spreadsheet."""
    sheet = download(link)
    key = hashlib.sha256(export_address(link).encode()).hexdigest()[:12]
    path = cache.folder() / "sheets" / key / sheet.file_name
    try:
        write_whole(path, sheet.workbook)
    except OSError as error:
        message = f"the sheet could not be saved in {path.parent}: {error.strerror}"
        raise CannotRunError(
            SHEET_UNAVAILABLE.at(None, message, "set PNPRESS_CACHE to another folder")
        ) from None
    return path.absolute()


def _follow(address: str) -> "HTTPResponse":
    """The reply at the end of Google's redirects. None is followed to any other host."""
    from urllib import request

    # With no redirect or error handlers, every reply comes back here to be judged.
    opener = request.OpenerDirector()
    opener.add_handler(request.ProxyHandler())
    opener.add_handler(request.HTTPSHandler())
    for _ in range(_MOST_REDIRECTS + 1):
        reply: HTTPResponse = opener.open(address, timeout=SILENT_SECONDS)
        if reply.status == 200:
            return reply
        reply.close()
        if reply.status not in (301, 302, 303, 307, 308):
            raise _refusal(reply.status)
        address = urljoin(address, reply.headers.get("Location", ""))
        target = urlsplit(address)
        if target.hostname in ("accounts.google.com", "www.google.com"):
            raise _refusal(401)
        if target.scheme != "https" or not _DOWNLOAD_HOST.fullmatch(target.netloc):
            raise _RefusedError(
                "the download was sent on to an address that is not Google's, so it was stopped", _AGAIN
            )
    raise _RefusedError("Google Sheets kept sending the download elsewhere", _AGAIN)


def _refusal(status: int) -> _RefusedError:
    if status in (401, 403):
        return _RefusedError("the Google Sheet is private, or its owner has turned downloads off", _SHARE)
    if status in (400, 404, 410):
        return _RefusedError(
            "there is no Google Sheet at this link", "copy the whole link again from the Share button"
        )
    return _RefusedError(f"Google Sheets answered with error {status}", "try again in a minute")


def _exact_title(reply: "HTTPResponse") -> str:
    """Google names the file twice; only the second name keeps spaces and accents."""
    from urllib.parse import unquote

    match = re.search(r"filename\*=UTF-8''([^;]+)\.xlsx", reply.headers.get("Content-Disposition", ""), re.I)
    return unquote(match[1]) if match else ""


def _body(reply: "HTTPResponse", place: Place | None) -> bytes:
    import io
    import zipfile

    body, deadline = bytearray(), time.monotonic() + TOTAL_SECONDS
    while chunk := reply.read1(1 << 16):
        body += chunk
        limits.FILE_BYTES.enforce(len(body), place)
        if time.monotonic() > deadline:
            raise TimeoutError
    if not body.startswith(b"PK"):
        raise _RefusedError(
            "Google sent a web page and not the sheet, as it does when a sheet is private", _SHARE
        )
    if reply.length or not zipfile.is_zipfile(io.BytesIO(body)):
        raise _RefusedError("the download was cut short", _AGAIN)
    return bytes(body)
