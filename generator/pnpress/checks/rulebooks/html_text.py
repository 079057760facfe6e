"""A web page's headings, lists and tables, as lines of Markdown that remember their lines in the file."""

import re
from html.parser import HTMLParser

from pnpress.core.text_file import without_endless_codes

_UNSAID = ("script", "style", "title", "template", "svg", "nav", "del", "s", "strike")
_BLOCKS = re.compile(
    "p|div|br|hr|li|ul|ol|dl|dt|h[1-6]|tr|table|caption|section|article|aside|header|footer|main|blockquote|pre"
    "|figure|figcaption|details|summary"
)
_DEEPEST_INDENT = 8


def read_html(source: str) -> list[tuple[int, str]]:
    """Each line of text, after the number of the line of the file that it starts on."""
    page = _Page()
    page.feed(without_endless_codes(source))
    page.close()
    page.end_line()
    return page.lines


class _Page(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.lines: list[tuple[int, str]] = []
        self._marker, self._pieces, self._start = "", list[str](), 0
        self._unsaid: list[str] = []
        self._lists: list[int | None] = []
        """For each open list, the number of its last item, or None if it has bullets."""
        self._in_row = self._in_pre = False

    def end_line(self) -> None:
        if self._start:
            text = " ".join("".join(self._pieces).split())
            self.lines.append((self._start, self._marker + text + " |" * self._in_row))
            self._marker = ""
        self._pieces, self._start = [], 0

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        if tag in _UNSAID:
            self._unsaid.append(tag)
        elif self._unsaid:
            return
        elif tag in ("td", "th", "dd"):
            self._pieces.append(": " if tag == "dd" else " | ")
        elif self._in_row and tag not in ("tr", "table"):
            self._pieces.append(" " if _BLOCKS.fullmatch(tag) else "")
        elif _BLOCKS.fullmatch(tag):
            self.end_line()
            self._in_row, self._in_pre = tag == "tr", self._in_pre or tag == "pre"
            self._open(tag)
        elif tag in ("span", "label", "a") and self._pieces and self._pieces[-1][-1:].isalnum():
            # Neighbouring spans are kept apart by their styles, as in a count beside its name.
            self._pieces.append(" ")

    def _open(self, tag: str) -> None:
        if tag in ("ul", "ol"):
            self._lists.append(0 if tag == "ol" else None)
        elif tag == "li":
            last = self._lists[-1] if self._lists else None
            if last is not None:
                self._lists[-1] = last + 1
            indent = "  " * min(len(self._lists) - 1, _DEEPEST_INDENT)
            self._marker = indent + ("- " if last is None else f"{last + 1}. ")
        elif re.fullmatch("h[1-6]", tag):
            self._marker = "#" * int(tag[1]) + " "

    def handle_endtag(self, tag: str) -> None:
        if self._unsaid:
            if tag == self._unsaid[-1]:
                self._unsaid.pop()
        elif tag in ("tr", "table") or (_BLOCKS.fullmatch(tag) and tag != "dt" and not self._in_row):
            self.end_line()
            self._marker, self._in_row, self._in_pre = "", False, self._in_pre and tag != "pre"
            if tag in ("ul", "ol") and self._lists:
                self._lists.pop()
            if tag in ("ul", "ol", "table") and self.lines and not self._lists:
                self.lines.append((self.lines[-1][0], ""))
        elif tag in ("span", "label"):
            self._pieces.append(" " if self._pieces and self._pieces[-1][-1:].isdigit() else "")

    def handle_data(self, data: str) -> None:
        for below, text in enumerate([] if self._unsaid else data.split("\n")):
            if below and self._in_pre:
                self.end_line()
            if text.strip() and not self._start:
                self._start = self.getpos()[0] + below
            self._pieces.append(" " * bool(below) + text)
