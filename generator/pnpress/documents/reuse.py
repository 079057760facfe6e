"""Keeps typeset documents in the cache, so that an unchanged one is not set again."""

import hashlib
import json
from collections.abc import Callable
from dataclasses import astuple, replace
from functools import cache
from importlib.util import find_spec
from pathlib import Path
from typing import NamedTuple

from pnpress.core import assets
from pnpress.core.cache import cached
from pnpress.documents.compose.composer import Composed, Composer, Request
from pnpress.documents.pango import library_versions

# All that takes part in drawing, so that installing another version of any one starts afresh.
_PACKAGES = (
    *("weasyprint", "pydyf", "tinycss2", "tinyhtml5", "cssselect2", "pyphen", "fontTools", "PIL"),
    *("pypdfium2", "uharfbuzz", "resvg_py", "zlib_ng"),
)


class Typeset(NamedTuple):
    """A typeset document, as the cache keeps it.

    `to_read` is a booklet's PDF in reading order, and is empty for any other document.
    """

    printed: bytes
    to_read: bytes
    pages: int
    sheets: int
    duplex: bool
    scale: float
    complaints: list[str]
    """What WeasyPrint logged."""


def typeset_once(composer: Composer, composed: Composed, typeset: Callable[[], Typeset]) -> Typeset:
    """The result of `typeset()`, or the same bytes from an earlier build.

    Typesetting composes a document again as it learns the page count, and a template can show other data
    then. So an entry lists those requests, and is used only if each still gives the same HTML.
    """
    spec, game = composer.spec, composer.game
    key: list[object] = [
        *(_installed(), _digest(composer, composed), spec.model_dump_json(), composer.settings.title),
        *(game.title, game.spec.language, game.modern, replace(composer.options, files=(), results=None)),
    ]

    def make() -> bytes:
        printed, to_read, *facts = typeset()
        later = [(astuple(again.request), _digest(composer, again)) for again in composer.recomposed.values()]
        return json.dumps([later, len(printed), facts]).encode() + b"\n" + printed + to_read

    while True:
        header, _, pdfs = cached("documents", key, make).partition(b"\n")
        later, length, facts = json.loads(header)
        requests = [Request(pages, tuple(map(tuple, heading_pages))) for (pages, heading_pages), _ in later]
        now = [_digest(composer, composer.recompose(request)) for request in requests]
        if now == [digest for _, digest in later]:
            return Typeset(pdfs[:length], pdfs[length:], *facts)
        key.append(now)


def _digest(composer: Composer, composed: Composed) -> str:
    """The HTML names each picture by a hash of it, so only the fonts need adding."""
    fonts = [(*file[:3], file.font.digest) for file in composer.fonts.files(composed.text)]
    parts = (composed.html, composed.styles, composed.script_styles, composed.credits, fonts)
    return hashlib.sha256(ascii(parts).encode()).hexdigest()


@cache
def _installed() -> str:
    """Tells one installation from another, by the sizes and dates of its files."""
    found = [find_spec(name) for name in _PACKAGES]
    files = [Path(spec.origin) for spec in found if spec and spec.origin]
    files += [*Path(__file__).parents[1].rglob("*.py"), assets.TEMPLATES / "documents" / "defaults.css"]
    stamps = [(str(path), (status := path.stat()).st_size, status.st_mtime_ns) for path in sorted(files)]
    return hashlib.sha256(ascii((stamps, library_versions())).encode()).hexdigest()
