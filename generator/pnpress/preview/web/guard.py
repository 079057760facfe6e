"""Lets a request change something only if it comes from the preview's own page, and bounds its size.

The server already refuses any Host but loopback's own names. A request that changes something must also
name this server as its Origin, and carry the token that only the page can read.
"""

import secrets

from starlette.exceptions import HTTPException
from starlette.requests import Request

from pnpress.core.limits import Limit

EDIT_BYTES = Limit(1024**2, "bytes in one change from the preview's page", "put long text in the spreadsheet")
TOKEN_HEADER = "X-Pnpress-Token"


class Guard:
    def __init__(self, *, read_only: bool) -> None:
        self.token, self.read_only = secrets.token_urlsafe(32), read_only

    def admit(self, request: Request, *, writes: bool) -> None:
        """`writes` says whether the request would write a file."""
        headers = request.headers
        if headers.get("Origin") != f"http://{headers.get('Host')}":
            raise HTTPException(403, "Only the preview's own page may change anything.")
        if not secrets.compare_digest(headers.get(TOKEN_HEADER, "").encode(), self.token.encode()):
            raise HTTPException(403, "The preview has been restarted. Try again.")
        if writes and self.read_only:
            raise HTTPException(403, "The preview was started with --read-only, so it writes nothing.")


async def bounded_body(request: Request, limit: Limit) -> bytes:
    """Raises `GameError` as soon as the body is past the limit, whatever length it claims."""
    if (claimed := request.headers.get("Content-Length", "")).isdecimal():
        limit.enforce(int(claimed), None)
    body = bytearray()
    async for chunk in request.stream():
        body += chunk
        limit.enforce(len(body), None)
    return bytes(body)
