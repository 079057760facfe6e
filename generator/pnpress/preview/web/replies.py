"""The headers of every reply, and how a refusal is sent."""

from urllib.parse import quote

from starlette.responses import JSONResponse, Response

from pnpress.core.findings import PnpressError
from pnpress.core.limits import OVER_LIMIT
from pnpress.game.model import Game
from pnpress.preview.live.description import describe_findings

HEADERS = {
    "Cache-Control": "no-store",
    "Content-Security-Policy": (
        "default-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
    ),
    "Cross-Origin-Resource-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}


def reply(content: bytes, media_type: str, headers: dict[str, str] | None = None) -> Response:
    return Response(content, media_type=media_type, headers=HEADERS | (headers or {}))


def json_reply(content: object, status: int = 200) -> Response:
    return JSONResponse(content, status, HEADERS)


def attachment(name: str) -> dict[str, str]:
    return {"Content-Disposition": f"attachment; filename*=UTF-8''{quote(name)}"}


def refused(game: Game | None, error: PnpressError) -> Response:
    is_too_large = any(each.rule == OVER_LIMIT.name and each.file is None for each in error.findings)
    findings = describe_findings(game, error.findings)
    return json_reply({"pages": [], "findings": findings}, 413 if is_too_large else 409)
