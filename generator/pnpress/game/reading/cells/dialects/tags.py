"""Turns HTML, BBCode and the tags of other card tools into pnpress's own `{style:...}` markup."""

import html
import re
from collections.abc import Callable
from pathlib import PurePosixPath

_STYLES = {
    "b": "bold", "strong": "bold", "i": "italic", "em": "italic", "cite": "italic", "u": "underline",
    "s": "strike", "del": "strike", "strike": "strike", "sup": "super", "sub": "sub", "small": "85%",
    "big": "120%", "h1": "bold 120%", "h2": "bold 110%", "h3": "bold", "h4": "bold", "errata": "italic",
}  # fmt: skip
_BLOCKS = {"p", "div", "ul", "ol", "li", "center", "blockquote", "tr", "table", "h1", "h2", "h3", "h4"}
_PICTURES = {"img", "sprite", "icon"}
_KNOWN = {*_STYLES, *_BLOCKS, "span", "font", "color", "size", "align", "nobr", "td", "fs", "fc", "bgc"}
_HTML = re.compile(r"<(/?)([A-Za-z][A-Za-z0-9]{0,11})((?:[\s=:][^<>]{0,300})?)/?>")
BBCODE_TAGS = ("b", "i", "u", "s", "sup", "sub", "color", "size", "center")
_BBCODE = re.compile(rf"\[(/?)({'|'.join(BBCODE_TAGS)})((?:=[^\[\]]{{0,40}})?)\]", re.IGNORECASE)
_ENTITY = re.compile(r"&(?:#\d{1,6}|#x[0-9a-fA-F]{1,5}|[a-zA-Z]{2,8});")
_SIGN_OF_HTML = re.compile(
    r"</[a-z][a-z0-9]*>|<(?:br|hr|li|center) ?/?>|<(?:img|sprite)[ :=]"
    r"|&(?:#\d+|amp|nbsp|quot|lt|gt|[mn]dash);",
    re.IGNORECASE,
)
_COLOUR = re.compile(r"(?<!background-)colou?r\s*[=:]\s*[\"']?(#[0-9a-f]{6}\b|#[0-9a-f]{3}\b|[a-z]+)")
NAMED_COLOURS = {
    "red": "#b3261e", "green": "#1e7b34", "blue": "#1a56b0", "orange": "#b85c00", "purple": "#6f2da8",
    "gray": "#666666", "grey": "#666666", "brown": "#7a4a21", "yellow": "#8f7400", "gold": "#8f7400",
}  # fmt: skip
_SOURCE = re.compile(r"""(?:\b(?:src|name)\s*=|^[:=])\s*(?:"([^"]+)"|'([^']+)'|([^\s;"']+))""")
# These stand for a block's edge and for <br>, until the typed line breaks next to them have been dropped.
_EDGE, _BREAK = "\0", "\1"

Symbol = Callable[[str], str]
"""Gives the markup for a named symbol: an icon if the game has one, and otherwise its name."""


def uses_html(text: str) -> bool:
    return ("<" in text or "&" in text) and bool(_SIGN_OF_HTML.search(text))


def uses_bbcode(text: str) -> bool:
    return "[/" in text and ("[/img]" in text or any(tag[1] for tag in _BBCODE.finditer(text)))


def from_html(text: str, symbol: Symbol) -> str:
    if "<" in text:
        text = _convert(text, _HTML, symbol)
    return _ENTITY.sub(lambda match: html.unescape(match[0]), text) if "&" in text else text


def from_bbcode(text: str, symbol: Symbol) -> str:
    text = re.sub(r"\[img[^\[\]]{0,40}\]([^\[\]]{1,200})\[/img\]", lambda tag: symbol(_stem(tag[1])), text)
    return _convert(text, _BBCODE, symbol)


def readable_colour(colour: str | None) -> str:
    """The colour, unless it is next to black or too pale to read on paper."""
    if not colour:
        return ""
    red, green, blue = (int(colour[at : at + 2], 16) for at in (1, 3, 5))
    return colour if max(red, green, blue) > 70 and 0.3 * red + 0.59 * green + 0.11 * blue < 215 else ""


def _stem(path: str) -> str:
    return PurePosixPath(path.replace("\\", "/")).stem


def _style_of(name: str, attributes: str) -> str:
    words = [_STYLES.get(name, "")]
    if match := _COLOUR.search(f"{name}{attributes}".lower()):
        digits = match[1][1:] if len(match[1]) == 7 else "".join(digit * 2 for digit in match[1][1:])
        words.append(readable_colour(f"#{digits}" if match[1][0] == "#" else NAMED_COLOURS.get(match[1])))
    words += [word for word in ("bold", "italic", "underline") if word in attributes.lower()]
    return " ".join(dict.fromkeys(filter(None, words)))


def _convert(text: str, pattern: re.Pattern[str], symbol: Symbol) -> str:
    """A tag that is unknown and never closed is not a tag, so `pay <X>` stays as typed."""
    closed = {tag[2].lower() for tag in pattern.finditer(text) if tag[1]}
    opened: list[tuple[str, str]] = []
    numbers: list[int | None] = []

    def convert(tag: re.Match[str]) -> str:
        name = tag[2].lower()
        edge = _EDGE if name in _BLOCKS else ""
        if name in ("br", "hr"):
            return _BREAK if name == "br" else f"{_EDGE}{{style:rule}}{_EDGE}"
        if name in _PICTURES and (source := _SOURCE.search(tag[3])):
            return symbol(_stem(next(filter(None, source.groups()))))
        if name not in closed and (name not in _KNOWN or (len(name) == 1 and not tag[0].islower())):
            return tag[0]
        if tag[1]:
            if name in ("ul", "ol") and numbers:
                numbers.pop()
            return _close(name, opened) + edge
        if name in ("ul", "ol"):
            numbers.append(0 if name == "ol" else None)
        elif name == "li" and numbers and numbers[-1] is not None:
            numbers[-1] += 1
            edge += f"{numbers[-1]}. "
        elif name == "li":
            edge += "• "
        if len(opened) < 20 and (style := _style_of(name, tag[3])):
            opened.append((name, style))
            return f"{edge}{{style:{style}}}"
        return edge

    text = pattern.sub(convert, text) + "{/style}" * len(opened)
    text = re.sub(rf" ?{_BREAK}[ \n]?", "\n", text)
    return re.sub(rf"\s?{_EDGE}[\s{_EDGE}]*", "\n", text).strip()


def _close(name: str, opened: list[tuple[str, str]]) -> str:
    """Styles that were opened later are closed too, and opened again."""
    at = next((at for at in reversed(range(len(opened))) if opened[at][0] == name), None)
    if at is None:
        return ""
    del opened[at]
    return "{/style}" * (len(opened) - at + 1) + "".join(f"{{style:{style}}}" for _, style in opened[at:])
