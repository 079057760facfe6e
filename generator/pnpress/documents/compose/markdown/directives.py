"""A document's Markdown file, with the `::` lines that place things and the `:::` blocks that hold them."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import NamedTuple

from markupsafe import Markup as Html

from pnpress.core import limits
from pnpress.core.findings import GameError, Place, suggest
from pnpress.documents.compose.content import Content
from pnpress.documents.compose.markdown.prose import Prose, unescape_markdown
from pnpress.documents.compose.tables import deck_table, errata, game_table
from pnpress.documents.rules import BAD_DOCUMENT
from pnpress.expr.values import as_number
from pnpress.scene.colours import mix

_DIRECTIVE = re.compile(r" {0,3}(?P<colons>:{2,}) *(?P<name>[A-Za-z][\w-]*)?(?P<rest>(?: .*)?)")
_WORD = re.compile(r'(?P<key>[\w-]+)=(?:"(?P<quoted>[^"]*)"|(?P<bare>\S+))|(?:"[^"]*"|\{[^{}]*\})\S*|\S+')
_CLASS = re.compile(r"\.[A-Za-z][\w-]*")
_CALL_OUT = re.compile(r"\d+\. +\( *(-?[\d.]{1,8})% *, *(-?[\d.]{1,8})% *\) *")
_FENCE = re.compile(r" {0,3}(```|~~~)")
_HEADING = re.compile(r"^# +(.*)$", re.MULTILINE)
_MOST_LINES = 100
# Each directive's settings; None takes any.
_LINES: dict[str, tuple[str, ...] | None] = {
    "table": ("columns",),
    "deck": None,
    "cards": ("width",),
    "errata": (),
    "include": (),
    "lines": (),
    "column": (),
    "page": (),
}
_BLOCKS: dict[str, tuple[str, ...] | None] = {
    "box": ("colour",),
    "wide": (),
    "row": ("widths",),
    "keep": (),
    "card": ("width",),
}


@dataclass(slots=True)
class _Node:
    """A directive, or with no `name` a stretch of plain Markdown."""

    name: str
    place: Place
    words: list[str] = field(default_factory=list)
    settings: dict[str, str] = field(default_factory=dict)
    classes: list[str] = field(default_factory=list)
    lines: list[str] = field(default_factory=list)
    inside: list["_Node"] = field(default_factory=list)

    def listed(self, key: str) -> list[str]:
        return [part.strip() for part in self.settings.get(key, "").split(",") if part.strip()]


class Section(NamedTuple):
    title: Html
    body: Html


class Article(NamedTuple):
    body: Html
    sections: dict[str, Section]
    """By the `#` headings."""
    page_titles: list[str]
    """What each `::page` line calls the page that it starts; blank for the document's own title."""


class ArticleReader:
    def __init__(self, content: Content, include: Callable[[str, Place], Html]) -> None:
        self._content = content
        self._prose = Prose(content)
        self._run_template = include

    def read(self, text: str, path: Path) -> Article:
        nodes = _parse(text, path)
        parts = [self._html(node) for node in nodes]
        pages = (unescape_markdown(" ".join(node.words)) for node in nodes if node.name == "page")
        titles = [self._content.plain(title) for title in pages]
        if not nodes or nodes[0].name != "page":
            titles.insert(0, "")
        sections: dict[str, Section] = {}
        name = None
        for node, html in zip(nodes, parts, strict=True):
            if node.lines and (heading := _HEADING.fullmatch(node.lines[0])):
                name = re.sub(r"\W+", "_", re.sub(r"\{.*?\}", "", heading[1]).lower()).strip("_")
                sections[name] = Section(self._prose.line(heading[1], node.place), Html())
                html = html.partition(Html("</h1>"))[2]
            if name is not None:
                sections[name] = sections[name]._replace(body=sections[name].body + html)
        return Article(Html().join(parts), sections, titles)

    def _html(self, node: _Node) -> Html:
        try:
            if not node.name:
                return self._prose.blocks("\n".join(node.lines), node.place)
            html: Html = getattr(self, f"_{node.name}")(node)
            wrapped = node.name in ("table", "deck", "errata", "include") and node.classes
            return _div(node.name, node, html) if wrapped else html
        except GameError as error:
            at = node.place
            self._content.findings += [
                f if f.file else replace(f, file=at.file, line=at.line) for f in error.findings
            ]
            return Html()

    def _inside(self, node: _Node) -> Html:
        return Html().join(map(self._html, node.inside))

    def _table(self, node: _Node) -> Html:
        across = node.words[1:] == ["across"]
        name = _only_word(node, "a table's name", allowed=1 + across)
        return game_table(self._content, name, node.listed("columns"), node.place, across=across)

    def _deck(self, node: _Node) -> Html:
        filters = {key: value for key, value in node.settings.items() if key != "columns"}
        name = _only_word(node, "a deck's name")
        return deck_table(self._content, name, node.listed("columns"), filters, node.place)

    def _cards(self, node: _Node) -> Html:
        if not any(map(_is_card, node.words)):
            hint = "name each by its deck and id, as in `::cards deck/id`"
            raise GameError(BAD_DOCUMENT.at(node.place, "this line names no card", hint))
        parts = [
            self._content.card(_name_in(word), node.settings.get("width"), node.place)
            if _is_card(word)
            else Html("<span>{}</span>").format(self._prose.line(word, node.place))
            for word in node.words
        ]
        return _div("cards", node, Html().join(parts))

    def _errata(self, node: _Node) -> Html:
        return errata(self._content)

    def _include(self, node: _Node) -> Html:
        return self._run_template(_only_word(node, "a template's path"), node.place)

    def _lines(self, node: _Node) -> Html:
        count = as_number(_only_word(node, "a number of lines"))
        if count is None or count != int(count) or not 1 <= count <= _MOST_LINES:
            message = f"`lines` takes a whole number from 1 to {_MOST_LINES}"
            raise GameError(BAD_DOCUMENT.at(node.place, message, "write `::lines 4`"))
        return Html('<div class="ruled-line" data-field=""></div>\n') * int(count)

    def _column(self, node: _Node) -> Html:
        return Html('<div class="break"></div>')

    def _page(self, node: _Node) -> Html:
        return Html('<div class="break to-page"></div>')

    def _wide(self, node: _Node) -> Html:
        return _div("wide", node, self._inside(node))

    def _keep(self, node: _Node) -> Html:
        return _div("keep", node, self._inside(node))

    def _box(self, node: _Node) -> Html:
        frame = banner = ""
        if "colour" in node.settings:
            colour = self._content.colour(node.settings["colour"], node.place)
            frame = f"border-color:{colour}"
            if not self._content.low_ink:
                frame += f";background:{mix(colour, 0.1)}"
                banner = f"background:{colour};color:{self._content.colour_on(colour)}"
        title = self._prose.line(" ".join(node.words), node.place)
        heading = title and Html('<h3 class="box-title" style="{}">{}</h3>').format(banner, title)
        return _div("box", node, heading + self._inside(node), frame)

    def _row(self, node: _Node) -> Html:
        widths = [as_number(width) or 0 for width in node.listed("widths")] or [1] * len(node.inside)
        if len(widths) != len(node.inside) or min(widths, default=1) <= 0:
            message = f"`widths` needs a number above zero for each of the row's {len(node.inside)} blocks"
            raise GameError(BAD_DOCUMENT.at(node.place, message, "group blocks with `::: keep`"))
        cell = Html('<div class="cell" style="width:{:.2f}%">{}</div>')
        cells = [
            cell.format(100 * width / sum(widths), self._html(inner))
            for width, inner in zip(widths, node.inside, strict=True)
        ]
        return _div("row", node, Html().join(cells))

    def _card(self, node: _Node) -> Html:
        reference = _only_word(node, "a card, as deck/id")
        picture = self._content.card(reference, node.settings.get("width"), node.place)
        pins: list[Html] = []
        for inner in node.inside:
            for index, line in enumerate(inner.lines):
                if not re.match(r"\d+\. ", line):
                    continue
                point = _CALL_OUT.match(line)
                if not point or as_number(point[1]) is None or as_number(point[2]) is None:
                    at = replace(inner.place, line=(inner.place.line or 1) + index)
                    hint = "start it with a point across and down the card, such as `1. (10%, 25%)`"
                    raise GameError(BAD_DOCUMENT.at(at, "this call-out points at nothing", hint))
                pin = Html('<span class="pin" style="left:{}%;top:{}%">{}</span>')
                pins.append(pin.format(point[1], point[2], len(pins) + 1))
                inner.lines[index] = f"{len(pins)}. {line[point.end() :]}"
        halves = Html('<div class="specimen"><div>{}{}</div></div><div class="notes">{}</div>')
        return _div("annotated", node, halves.format(picture, Html().join(pins), self._inside(node)))


def _name_in(word: str) -> str:
    return unescape_markdown(word.replace('"', ""))


def _is_card(word: str) -> bool:
    return "/" in word.strip("/")


def _div(kind: str, node: _Node, html: Html, style: str = "") -> Html:
    classes = " ".join([kind, *node.classes])
    return Html('<div class="{}" style="{}">{}</div>\n').format(classes, style, html)


def _only_word(node: _Node, what: str, allowed: int = 1) -> str:
    if not 1 <= len(node.words) <= allowed:
        hint = "settings are written like `width=30mm`, with quotes round whatever has spaces"
        raise GameError(BAD_DOCUMENT.at(node.place, f"`{node.name}` takes {what}", hint))
    return _name_in(node.words[0])


def _parse(text: str, path: Path) -> Sequence[_Node]:
    limits.TEMPLATE_OUTPUT.enforce(len(text), path)
    stack, fenced = [_Node("", Place(path))], False
    for number, line in enumerate(text.split("\n"), 1):
        place, inside = Place(path, number), stack[-1].inside
        fenced ^= bool(_FENCE.match(line))
        match = None if fenced else _DIRECTIVE.fullmatch(line.rstrip())
        if not match:
            starts = (
                not inside or inside[-1].name or (not fenced and len(stack) == 1 and _HEADING.match(line))
            )
            if starts and line.strip():
                inside.append(_Node("", place))
            if inside and not inside[-1].name:
                inside[-1].lines.append(line)
        elif match["name"]:
            inside.append(_directive(match, place, nested=len(stack) > 1))
            stack += [inside[-1]] if len(match["colons"]) > 2 else []
            limits.NESTING.enforce(len(stack), place)
        elif len(stack) > 1 and len(match["colons"]) > 2 and not match["rest"]:
            stack.pop()
        else:
            raise GameError(
                BAD_DOCUMENT.at(place, f"`{line[:40]}` closes no block", "remove it, or name one")
            )
    if len(stack) > 1:
        message = f"this `{stack[-1].name}` block is never closed"
        raise GameError(BAD_DOCUMENT.at(stack[-1].place, message, "end it with a line of `:::`"))
    return stack[0].inside


def _directive(match: re.Match[str], place: Place, *, nested: bool) -> _Node:
    name = match["name"].lower()
    known, others, colons = (_BLOCKS, _LINES, "::") if len(match["colons"]) > 2 else (_LINES, _BLOCKS, "::: ")
    if name not in known:
        hint = f"write `{colons}{name}`" if name in others else suggest(name, known)
        raise GameError(BAD_DOCUMENT.at(place, f"`{match['colons']}{name}` means nothing", hint))
    if nested and name in ("column", "page", "wide"):
        raise GameError(BAD_DOCUMENT.at(place, f"`{name}` cannot be inside a block", "close the block first"))
    node = _Node(name, place)
    for word in _WORD.finditer(match["rest"]):
        if word["key"]:
            if (valid := known[name]) is not None and word["key"] not in valid:
                message = f"`{name}` has no setting `{word['key']}`"
                raise GameError(BAD_DOCUMENT.at(place, message, suggest(word["key"], valid)))
            node.settings[word["key"]] = unescape_markdown(word["bare"] or word["quoted"])
        elif _CLASS.fullmatch(word[0]):
            node.classes.append(word[0][1:])
        else:
            node.words.append(word[0])
    return node
