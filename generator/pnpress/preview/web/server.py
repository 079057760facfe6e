"""The preview's web server. It listens on loopback alone, and no address maps to a path on the disk."""

import asyncio
import os
import socket
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress
from pathlib import Path
from types import FrameType

import uvicorn
from starlette.applications import Starlette
from starlette.concurrency import run_in_threadpool
from starlette.exceptions import HTTPException
from starlette.middleware import Middleware
from starlette.middleware.trustedhost import TrustedHostMiddleware
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from pnpress.core.findings import CannotRunError, GameError, PnpressError
from pnpress.kit.options import BuildOptions
from pnpress.preview.live.description import Json
from pnpress.preview.live.live_game import PREVIEW_FAILED, LiveGame
from pnpress.preview.live.pdfs import Pdfs
from pnpress.preview.live.pictures import LooseFaces, face_png
from pnpress.preview.live.source import OpenGame
from pnpress.preview.web.actions import Actions
from pnpress.preview.web.guard import Guard
from pnpress.preview.web.replies import HEADERS, attachment, json_reply, refused, reply
from pnpress.text.typefaces import Typefaces

DEFAULT_PORT = 8765
_STATIC = Path(__file__).parents[1] / "static"
# Not `mimetypes`, which on Windows reads the registry and may call JavaScript plain text.
_TYPES = {".html": "text/html", ".css": "text/css", ".js": "text/javascript", ".svg": "image/svg+xml"}
_FEWEST_PIXELS, _MOST_PIXELS = 100, 2400
_POLL_SECONDS = 20


def listen(port: int | None) -> socket.socket:
    """With no port given, the usual one if it is free, and otherwise any."""
    try:
        return socket.create_server(("127.0.0.1", DEFAULT_PORT if port is None else port))
    except OSError as error:
        if port is None:
            return listen(0)
        message = f"cannot use port {port}: {os.strerror(error.errno or 0).lower()}"
        raise CannotRunError(
            PREVIEW_FAILED.at(None, message, "choose another, or leave --port out")
        ) from None


class Site:
    def __init__(self, game: OpenGame | None, options: BuildOptions, home: Path, *, read_only: bool) -> None:
        """New games are made in `home`."""
        guard, self._faces = Guard(read_only=read_only), LooseFaces()
        about: Json = {"token": guard.token, "readOnly": read_only, "home": str(home)}
        self.live = LiveGame(game, options, about)
        self._actions = Actions(self.live, guard, self._faces, home)
        self._changed = asyncio.Event()
        self._closing = False
        self._static = {
            path.relative_to(_STATIC).as_posix(): path for path in _STATIC.rglob("*") if path.suffix in _TYPES
        }
        self.app = Starlette(
            routes=[
                Route("/", self._file),
                Route("/static/{name:path}", self._file),
                Route("/fonts/{weight}.ttf", self._font),
                Route("/state", self._state),
                Route("/faces/{pixels:int}/{look}.png", self._face),
                Route("/outlines/{file}", self._outline),
                Route("/pages/{file}/{number:int}.png", self._page),
                Route("/download/{file}", self._download),
                *self._actions.routes,
            ],
            # Refusing other names stops a web page from reaching us by pointing its own name at loopback.
            middleware=[Middleware(TrustedHostMiddleware, ["127.0.0.1", "localhost"], www_redirect=False)],
            lifespan=self._lifespan,
        )

    @asynccontextmanager
    async def _lifespan(self, app: Starlette) -> AsyncIterator[None]:
        loop = asyncio.get_running_loop()

        def announce() -> None:
            with suppress(RuntimeError):  # The loop has closed.
                loop.call_soon_threadsafe(self._wake)

        self.live.on_change = announce
        self.live.start()
        try:
            yield
        finally:
            await run_in_threadpool(self.live.stop)
            self._actions.dropped.clear()

    def _wake(self) -> None:
        self._changed.set()
        self._changed = asyncio.Event()

    def close(self) -> None:
        """Lets waiting pages go, so that the server can stop at once."""
        self._closing = True
        self.live.on_change()

    async def _state(self, request: Request) -> Response:
        """With `?after=TAG`, it answers when the state is no longer that one, or else with 204."""
        seen = request.query_params.get("after")
        if seen == self.live.state[0] and not self._closing:
            with suppress(TimeoutError):
                await asyncio.wait_for(self._changed.wait(), _POLL_SECONDS)
        tag, state = self.live.state
        if tag == seen:
            return Response(status_code=503 if self._closing else 204, headers=HEADERS)
        return reply(state, "application/json")

    def _file(self, request: Request) -> Response:
        if (path := self._static.get(request.path_params.get("name", "index.html"))) is None:
            raise HTTPException(404)
        return reply(path.read_bytes(), _TYPES[path.suffix])

    def _font(self, request: Request) -> Response:
        family = Typefaces().family("text")
        return reply(
            (family.bold if request.path_params["weight"] == "bold" else family.regular).data, "font/ttf"
        )

    def _face(self, request: Request) -> Response:
        pixels = min(max(request.path_params["pixels"], _FEWEST_PIXELS), _MOST_PIXELS)
        look = request.path_params["look"]
        try:
            face = self._faces.get(look) or self.live.face(look)
        except KeyError:
            raise HTTPException(404) from None
        try:
            return reply(face_png(face, pixels), "image/png", {"Cache-Control": "private, max-age=3600"})
        except PnpressError as error:  # Its art has changed or gone, and a newer face is on its way.
            return refused(self.live.last_read, error)

    def _outline(self, request: Request) -> Response:
        return self._from_pdfs(lambda pdfs: json_reply(pdfs.outline(request.path_params["file"])))

    def _page(self, request: Request) -> Response:
        return self._from_pdfs(lambda pdfs: reply(pdfs.page(**request.path_params), "image/png"))

    def _download(self, request: Request) -> Response:
        file = request.path_params["file"]

        def as_file(pdfs: Pdfs) -> Response:
            if self.live.broken:
                raise GameError(*self.live.broken)
            return reply(pdfs.download(file), "application/pdf", attachment(file))

        return self._from_pdfs(as_file)

    def _from_pdfs(self, answer: Callable[[Pdfs], Response]) -> Response:
        if (version := self.live.version) is None:
            raise HTTPException(404)
        try:
            return answer(version.pdfs)
        except LookupError:
            raise HTTPException(404) from None
        except PnpressError as error:
            return refused(version.game, error)


class Server(uvicorn.Server):
    def __init__(self, site: Site) -> None:
        self.site = site
        super().__init__(uvicorn.Config(self.site.app, log_level="warning", ws="none", lifespan="on"))

    def handle_exit(self, sig: int, frame: FrameType | None) -> None:
        self.site.close()
        super().handle_exit(sig, frame)


def serve(site: Site, listener: socket.socket) -> None:
    """Runs until Ctrl-C, which is the usual way to finish, and so no error."""
    with suppress(KeyboardInterrupt):
        Server(site).run([listener])
