"""A rulebook's contents, and its references to pages."""

import re
from collections.abc import Iterator, Mapping
from html import unescape
from itertools import count
from typing import NamedTuple
from urllib.parse import unquote

from markupsafe import Markup as Html

from pnpress.core.findings import Finding, Place, suggest
from pnpress.expr.values import UNKNOWN_NAME

_HEADING = re.compile(r"<h([12])>(.*?)</h\1>", re.DOTALL)
_LINK = re.compile(r'<a href="#([^"]*)">(.*?)</a>', re.DOTALL)
_HOLDERS = ("div", "blockquote", "li")
_TAG = re.compile(r"<[^>]*>")


class Entry(NamedTuple):
    """One heading in a table of contents.

    A `#` heading is of level 1, and a `##` heading of level 2. `page` is 0 until the text has been set.
    """

    number: int
    level: int
    title: Html
    page: int


class Contents:
    """Numbers the headings of `body`, so that typesetting can say which page each falls on."""

    def __init__(self, body: Html) -> None:
        self._headings = [(int(level), Html(title)) for level, title in _HEADING.findall(body)]
        self._numbers = {_slug(title): n for n, (_, title) in reversed(list(enumerate(self._headings)))}
        numbers = count()
        self._body = _HEADING.sub(lambda h: f'<h{h[1]} data-heading="{next(numbers)}">{h[2]}</h{h[1]}>', body)

    def entries(self, pages: Mapping[str, int]) -> list[Entry]:
        return [Entry(n, *heading, pages.get(str(n), 0)) for n, heading in enumerate(self._headings)]

    def text(self, pages: Mapping[str, int], wording: str) -> tuple[Html, Html]:
        """What comes before the first heading, and the rest.

        Each link to a heading is followed by `wording`, such as `page {page}`.
        """

        def reference(link: re.Match[str]) -> str:
            if (number := self._numbers.get(_slug(link[1]))) is None:
                return link[2]
            page = wording.replace("{page}", str(pages.get(str(number), 0))).replace(" ", "\u00a0")
            return Html('{} <span class="page-reference" data-link="{}">({})</span>').format(
                Html(link[2]), number, page
            )

        text = _LINK.sub(reference, self._body)
        before = re.split("<h[12] data-heading", text)[0]
        if before == text or any(before.count(f"<{tag}") != before.count(f"</{tag}>") for tag in _HOLDERS):
            before = ""
        return Html(before), Html(text[len(before) :])

    def broken_links(self, place: Place) -> Iterator[Finding]:
        for target, _ in _LINK.findall(self._body):
            if _slug(target) not in self._numbers:
                message = f"a link leads to `#{unescape(target)}`, but there is no such heading"
                yield UNKNOWN_NAME.at(place, message, suggest(_slug(target), self._numbers))


def _slug(html: str) -> str:
    """`Setting up!` is `setting-up`."""
    words = re.sub("['’]", "", unquote(unescape(_TAG.sub("", html))).casefold())
    return re.sub(r"[\s!-/:-@\[-`{-~]+", "-", words).strip("-")
