"""Emoji: which stretches of a text are emoji, and each one's picture in colour and as a line drawing."""

import re
import unicodedata
from collections.abc import Callable, Iterable
from functools import cached_property, lru_cache

from pnpress.art.icons import Icons
from pnpress.art.pictures import Art
from pnpress.scene.model import Box, Credit
from pnpress.scene.runs import Run
from pnpress.text.catalogue import bundled_family
from pnpress.text.fonts import Shaping

_AS_TEXT, _AS_EMOJI, _JOINER = "\ufe0e", "\ufe0f", "\u200d"
_ONE = (
    "[\u00a9\u00ae\u203c-\u2bff\u3030\u303d\u3297\u3299\U0001f000-\U0001faff]"
    "[\ufe0e\ufe0f]?[\U0001f3fb-\U0001f3ff]?[\ufe0f\U000e0020-\U000e007f]{0,8}"
)
_SEQUENCE = f"([\U0001f1e6-\U0001f1ff]{{2}}|[0-9#*]\ufe0f?\u20e3|{_ONE}(?:{_JOINER}{_ONE}){{0,8}})"
_LINE_FONT, _BLANK_FONT = "Noto Emoji", "Barlow"
_BASELINE = 0.82  # How far down an emoji its line of text runs.


class Emoji:
    """One emoji, with its two pictures: `colour`, and `line` for low ink."""

    def __init__(self, typed: str, text: str, colour: Art) -> None:
        """`text` is `typed` without its variation selectors."""
        self.typed, self.text, self.colour = typed, text, colour

    def unseen_text(self, square: Box) -> Run:
        """A blank glyph that stands for the emoji, so that a search of the PDF finds its picture."""
        font = bundled_family(_BLANK_FONT).regular
        blank = font.shape(" ")[0]._replace(text=self.typed)
        x, y = square.x + square.width * (1 - blank.advance) / 2, square.y + square.height * _BASELINE
        return Run(self.typed, x, y, font, square.height, "#000000", shaped=(blank,))

    @cached_property
    def line(self) -> Art | None:
        """For low ink, drawn in `currentColor`. None for the few emoji that have no such drawing."""
        font = bundled_family(_LINE_FONT).regular
        glyphs = font.shape(self.text, Shaping(joined=True))
        drawn = [glyph for glyph in glyphs if glyph.advance]
        if len(drawn) != 1 or not drawn[0].id:
            return None
        left, top, right, bottom = font.ink(drawn)
        side = max(right - left, bottom - top, 1.1)  # Small emoji stay small.
        curves = font.outline(drawn, (side - left - right) * 50, (side - top - bottom) * 50, 100)
        path = "".join(
            {"h": "Z"}.get(verb, verb.upper()) + " ".join(f"{value:.2f}" for value in values)
            for verb, values in curves
        )
        view = f"0 0 {side * 100:.2f} {side * 100:.2f}"
        svg = f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="{view}">'
        svg += f'<path fill="currentColor" d="{path}"/></svg>'
        return Art(self.colour.path, svg.encode())


def cut_emoji(
    text: str, in_a_font: Callable[[str], bool] = lambda char: True, *, modern: bool = True
) -> list[str | Emoji]:
    """The text as plain stretches and emoji. `in_a_font` says whether a character could be set as text.

    A sign such as ♥ or ⚔ stays text unless U+FE0F follows it. Without `modern`, so does every single
    character that a font has, as it did on the cards that such games have printed.
    """
    if text.isascii() or (max(text) < "\u203c" and _AS_EMOJI not in text):
        return [text] if text else []
    pieces: list[str | Emoji] = []
    for index, found in enumerate(re.split(_SEQUENCE, text)):
        # People who are joined in a way that has no picture are drawn side by side.
        for piece in (
            found.split(_JOINER) if index % 2 and _JOINER in found and not _emoji(found) else [found]
        ):
            if index % 2 and _is_picture(piece, in_a_font, modern) and (emoji := _emoji(piece)):
                pieces.append(emoji)
            elif pieces and isinstance(pieces[-1], str):
                pieces[-1] += piece
            elif piece:
                pieces.append(piece)
    return pieces


def emoji_credits(texts: Iterable[str]) -> list[Credit]:
    """What the texts owe for their emoji in colour, to pass to `art.icons.credits_owed`."""
    emoji = (piece for text in texts for piece in cut_emoji(text) if isinstance(piece, Emoji))
    return sorted({one.colour.credit for one in emoji if one.colour.credit})


def _is_picture(sequence: str, in_a_font: Callable[[str], bool], modern: bool) -> bool:
    char = sequence[0]
    if len(sequence.rstrip(_AS_TEXT + _AS_EMOJI)) > 1:
        return True
    if modern and _AS_TEXT not in sequence:
        pictorial = char >= "\U0001f300" or _is_wide(char)
        if _AS_EMOJI in sequence or (pictorial and char not in "〰〽㊗㊙"):
            return True
    return not in_a_font(char)


def _is_wide(char: str) -> bool:
    """Unicode counts as wide the characters that are pictures unless they are told otherwise."""
    return unicodedata.east_asian_width(char) in ("W", "F")


@lru_cache(maxsize=4096)
def _emoji(sequence: str) -> Emoji | None:
    text = sequence.replace(_AS_TEXT, "").replace(_AS_EMOJI, "")
    # Pictures are filed under their full spelling, which people and programs often shorten.
    parts = [part + _AS_EMOJI * (len(part) == 1 and not _is_wide(part)) for part in text.split(_JOINER)]
    colour = Icons.emoji(_JOINER.join(parts))
    return Emoji(sequence, text, colour) if colour else None
