"""Loads HTML and CSS into WeasyPrint, shut off from the machine's files and from the network."""

from collections.abc import Mapping
from functools import lru_cache
from typing import Any

from weasyprint import CSS, HTML
from weasyprint.urls import URLFetcher, URLFetcherResponse

from pnpress.documents.compose.pictures import Load
from pnpress.documents.compose.sandbox import BUNDLED
from pnpress.documents.weasy.log import LOGGER, complaints


class Fetcher(URLFetcher):  # type: ignore[misc]
    """Serves the pictures that it is given. It opens no file and no connection."""

    def __init__(self, pictures: Mapping[str, Load]) -> None:
        self._fail_on_errors = False
        self._pictures = pictures

    def fetch(self, url: str, headers: object = None) -> Any:
        if (load := self._pictures.get(url)) is None:
            raise ValueError(f"`{url.removeprefix('file:///')[:80]}` is not one of the game's pictures")
        return URLFetcherResponse(url, load())


class BareHtml(HTML):  # type: ignore[misc]
    """HTML without a browser's default styles: they are slow to match, and turn links into attachments."""

    def _ua_stylesheets(self, forms: bool = False) -> list[Any]:
        return [style_sheet((BUNDLED / "defaults.css").read_text(encoding="utf-8"))[0]]


@lru_cache(maxsize=64)
def style_sheet(text: str) -> tuple[Any, tuple[str, ...]]:
    """The parsed sheet, and what was wrong with it."""
    with complaints() as heard:
        if "@font-face" in text:
            LOGGER.warning("@font-face is ignored: name fonts under `theme.fonts`")
        sheet = CSS(string=text, base_url="file:///", url_fetcher=Fetcher({}))
    return sheet, tuple(heard)
