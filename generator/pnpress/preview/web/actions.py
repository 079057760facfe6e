"""The addresses under /api: editing, starting a game, and finishing it. Every POST passes the guard."""

import json
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from typing import Literal
from urllib.parse import quote

from pydantic import BaseModel, Field, ValidationError
from starlette.concurrency import run_in_threadpool
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from pnpress.art.pictures import PICTURE_ENDINGS
from pnpress.core import assets, limits
from pnpress.core.findings import GameError, PnpressError
from pnpress.core.limits import Limit
from pnpress.core.units import MM
from pnpress.core.yaml.reading import read_yaml
from pnpress.game.loader import is_game_file
from pnpress.preview.editing.editor import Editor
from pnpress.preview.editing.own_files import refusal
from pnpress.preview.editing.panel import describe_kinds, font_families
from pnpress.preview.editing.pictures import add_picture, list_pictures
from pnpress.preview.editing.requests import Edit, Target
from pnpress.preview.finishing.changes import describe_changes
from pnpress.preview.finishing.downloads import describe_exports, zipped
from pnpress.preview.live.description import Json
from pnpress.preview.live.live_game import LiveGame, findings_of
from pnpress.preview.live.pictures import LooseFaces, art_png
from pnpress.preview.live.source import OpenGame
from pnpress.preview.starting.dropped import SHEET_ENDINGS, DroppedFiles
from pnpress.preview.starting.looks import faces_in_look
from pnpress.preview.starting.reading import describe_reading, offered, with_flags
from pnpress.preview.starting.saving import save_as_game
from pnpress.preview.web.guard import EDIT_BYTES, Guard, bounded_body
from pnpress.preview.web.replies import attachment, json_reply, refused, reply
from pnpress.sheets.setup import PAPERS, Sides

_MOST_ICONS, _THUMBNAIL_PIXELS = 60, 112
_Handler = Callable[[Request, bytes], object]


class _Opening(BaseModel):
    what: Literal["dropped", "link", "bundled", "nothing"]
    name: str = ""


class _Choice(BaseModel):
    flags: list[str]
    """With none, every choice is forgotten."""


class _Named(BaseModel):
    name: str
    address: str = ""


class _Saving(BaseModel):
    name: str
    title: str = Field("", max_length=200)


class _Printing(BaseModel):
    paper: str
    sides: Sides
    low_ink: bool
    language: str


def _title_of(bundled: str) -> str:
    return str(read_yaml(assets.GAMES / bundled / "game.yaml").data.get("title", bundled))


class Actions:
    def __init__(self, live: LiveGame, guard: Guard, faces: LooseFaces, home: Path) -> None:
        """`home` is the folder that new games are made in."""
        self._live, self._guard, self._faces, self._home = live, guard, faces, home
        self._editor, self.dropped = Editor(live, faces), DroppedFiles()
        self.routes = [
            self._route("GET", "catalogue", self._catalogue),
            self._route("GET", "editor", self._show),
            self._route("GET", "icons", self._icons),
            self._route("GET", "pictures", self._pictures),
            self._route("GET", "thumbnail", self._thumbnail),
            self._route("GET", "reading", self._reading),
            self._route("GET", "look", self._look),
            self._route("GET", "changes", self._changes),
            self._route("POST", "edit", self._edit, writes=True),
            self._route("POST", "pictures", self._add_picture, writes=True, limit=limits.FILE_BYTES),
            self._route("POST", "dropped", self._drop, writes=True, limit=limits.FILE_BYTES),
            self._route("POST", "save", self._save, writes=True),
            self._route("POST", "open", self._open),
            self._route("POST", "reading", self._choose),
            self._route("POST", "printing", self._print),
            self._route("POST", "zip", self._zip),
        ]

    def _route(
        self, method: str, name: str, handler: _Handler, *, writes: bool = False, limit: Limit = EDIT_BYTES
    ) -> Route:
        async def endpoint(request: Request) -> Response:
            if method == "POST":
                self._guard.admit(request, writes=writes)
            try:
                body = await bounded_body(request, limit)
                answer = await run_in_threadpool(handler, request, body)
            except ValidationError:
                raise HTTPException(400, "The preview does not understand that request.") from None
            except HTTPException:
                raise
            except Exception as error:
                return refused(self._live.last_read, PnpressError(*findings_of(error)))
            return answer if isinstance(answer, Response) else json_reply(answer)

        return Route(f"/api/{name}", endpoint, methods=[method])

    def _source(self, *kinds: str) -> OpenGame:
        source = self._live.source
        if source is None or (kinds and source.kind not in kinds):
            raise refusal("that cannot be done with the game that is open", "reload the page")
        return source

    def _catalogue(self, *_: object) -> Json:
        return {
            "kinds": describe_kinds(),
            "families": font_families(),
            "exports": describe_exports(),
            "games": [[name, _title_of(name)] for name in assets.bundled_games()],
            "sheetEndings": SHEET_ENDINGS,
            "pictureEndings": PICTURE_ENDINGS,
        }

    def _show(self, request: Request, _: bytes) -> Json:
        return self._editor.show(Target.model_validate(dict(request.query_params)))

    def _edit(self, _: Request, body: bytes) -> Json:
        return self._editor.apply(Edit.model_validate_json(body))

    def _icons(self, request: Request, _: bytes) -> list[str]:
        icons, words = self._editor.resources.icons, request.query_params.get("words", "").strip()[:80]
        names = [match.name for match in icons.search(words)] if words else [*icons.everyday_names]
        return list(dict.fromkeys(names or ["sword", "shield", "heart", "star"] * (not words)))[:_MOST_ICONS]

    def _pictures(self, *_: object) -> list[str]:
        return list_pictures(self._editor.game.folder)

    def _thumbnail(self, request: Request, _: bytes) -> Response:
        resources, asked = self._editor.resources, request.query_params
        art = resources.picture_or_icon(asked.get("name", ""), resources.game.folder.root)
        return reply(art_png(art, _THUMBNAIL_PIXELS), "image/png", {"Cache-Control": "private, max-age=60"})

    def _add_picture(self, request: Request, body: bytes) -> Json:
        self._source("folder")
        return {"name": add_picture(self._editor.game.folder, request.query_params.get("name", ""), body)}

    def _drop(self, request: Request, body: bytes) -> Json:
        self.dropped.add(request.query_params.get("name", ""), body)
        return {}

    def _open(self, _: Request, body: bytes) -> Json:
        asked, live = _Opening.model_validate_json(body), self._live
        if asked.what == "nothing":
            live.open(None)
            self.dropped.clear()
        elif asked.what == "bundled":
            if asked.name not in assets.bundled_games():
                raise refusal(f"there is no bundled game `{asked.name[:80]}`")
            live.open(OpenGame(assets.GAMES / asked.name / "game.yaml"))
        elif asked.what == "link":
            file = self.dropped.add_google_sheet(asked.name)
            live.open(OpenGame(file, link=asked.name, dropped=self.dropped.folder))
        else:
            file = self.dropped.path_of(asked.name)
            if not file.is_file() or is_game_file(file):
                hint = "to open a game that you have, run `pnpress preview` with its folder"
                raise refusal(f"`{file.name}` is not a spreadsheet of cards", hint)
            same = live.source if live.source and live.source.file == file else None
            live.open(same or OpenGame(file, dropped=self.dropped.folder))
        return {}

    def _reading(self, *_: object) -> Json:
        self._source("spreadsheet")
        version = self._live.version
        return describe_reading(version.game if version else None, self._live.broken)

    def _choose(self, _: Request, body: bytes) -> Json:
        flags, source = _Choice.model_validate_json(body).flags, self._source("spreadsheet")
        if flags and flags not in offered(self._reading()):
            raise refusal("that choice is no longer on offer", "choose again")
        chosen = replace(source, choices=with_flags(source.choices, flags) if flags else {})
        if flags and not self._live.broken:
            chosen.load()  # A choice that would spoil a readable sheet is refused, with the reasons.
        self._live.open(chosen)
        return self._reading()

    def _look(self, request: Request, _: bytes) -> Json:
        try:
            deck, faces = faces_in_look(self._editor.game, request.query_params.get("name", ""))
        except LookupError:
            raise HTTPException(404) from None
        shape = {"width": deck.width / MM, "height": deck.height / MM, "shape": deck.spec.shape, "safe": 0}
        return {"deck": shape, "faces": [self._faces.add(face) for face in faces]}

    def _save(self, _: Request, body: bytes) -> Json:
        asked, source = _Saving.model_validate_json(body), self._source("spreadsheet", "bundled")
        saved, remarks = save_as_game(source, self._home, asked.name.strip(), asked.title.strip())
        self._faces.clear()
        self._live.open(saved)
        self.dropped.clear()
        return {"folder": str(saved.file.parent), "remarks": remarks}

    def _print(self, _: Request, body: bytes) -> Json:
        asked, options = _Printing.model_validate_json(body), self._live.options
        setup = replace(options.setup, paper=PAPERS.get(asked.paper, options.setup.paper), sides=asked.sides)
        source = self._source()
        if (asked.language or None) != source.choices.get("language"):
            source = source.choosing(language=asked.language or None)
            source.load()
        self._live.open(source, replace(options, setup=setup, low_ink=asked.low_ink))
        return self._live.printing

    def _zip(self, _: Request, body: bytes) -> Response:
        asked, live = _Named.model_validate_json(body), self._live
        if live.broken:
            raise GameError(*live.broken)
        try:
            data, lines = zipped(self._source(), live.options, asked.name, asked.address.strip())
        except LookupError:
            raise HTTPException(404) from None
        headers = attachment(f"{self._editor.game.name}-{asked.name}.zip")
        return reply(data, "application/zip", headers | {"X-Pnpress-Notes": quote(json.dumps(lines[:12]))})

    def _changes(self, request: Request, _: bytes) -> Json:
        now, first = self._live.version, self._live.first_version
        if not (now and first):
            raise refusal("there are no cards to compare")
        return describe_changes(
            self._source(), now, first, request.query_params.get("since", ""), self._faces
        )
