"""Readies the finished HTML's text: emoji become pictures, and Thai gets places to break its lines."""

import re
from html import unescape

from markupsafe import Markup as Html
from markupsafe import escape

from pnpress.documents.compose.content import Content
from pnpress.text.emoji import Emoji, cut_emoji
from pnpress.text.typefaces import Typefaces
from pnpress.text.unicode.breaks import word_starts

# Inline SVG is passed over whole, since it can hold no `img`.
_MARKUP = re.compile(r"(<svg\b.*?(?:</svg>|\Z)|<[^<>]*>)", re.DOTALL)
_THAI = re.compile("[\u0e01-\u0e5b]+")


def finish_text(html: str, content: Content, typefaces: Typefaces) -> str:
    def readied(source: str) -> str:
        if (text := unescape(source)).isascii():
            return source
        pieces = cut_emoji(_THAI.sub(_with_breaks, text), typefaces.has, modern=content.game.modern)
        if pieces == [text]:
            return source
        return "".join(
            _picture(piece, content) if isinstance(piece, Emoji) else escape(piece) for piece in pieces
        )

    return "".join(part if index % 2 else readied(part) for index, part in enumerate(_MARKUP.split(html)))


def _picture(emoji: Emoji, content: Content) -> Html:
    address = content.pictures.emoji(emoji)
    return Html('<img class="icon inline-emoji" src="{}" alt="{}">').format(address, emoji.text)


def _with_breaks(thai: re.Match[str]) -> str:
    """Not every build of Pango has a Thai dictionary, so the cards' own is used."""
    starts = word_starts(thai[0], True)
    return "".join("\u200b" * (index in starts) + char for index, char in enumerate(thai[0]))
