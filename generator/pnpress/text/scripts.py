"""Writing systems that need more than left-to-right glyphs broken at spaces, and so are refused."""

import re
import unicodedata

from pnpress.core.findings import Rule

UNSUPPORTED_SCRIPT = Rule(
    "unsupported-script",
    "error",
    "The text is in a script that pnpress cannot set correctly: one that runs right to left, reorders its "
    "letters, or needs a dictionary to break lines. It is refused rather than garbled.",
)
SCRIPT_HINT = "set this text in another program and place it as an image"
_COMPLEX = (
    (0x06F0, 0x06F9),  # Persian digits, which a shaper would set backwards.
    (0x0900, 0x109F),  # Devanagari to Myanmar.
    (0x1700, 0x18AF),  # Tagalog to Mongolian.
    (0x1900, 0x1C4F),  # Limbu to Lepcha.
    (0xA800, 0xAAFF),  # Syloti Nagri to Meetei Mayek.
    (0x11000, 0x11FFF),  # Brahmi and its descendants.
)


def refusal(text: str) -> str | None:
    """The name of the first script in `text` that cannot be set."""
    if text.isascii():
        return None
    for char in text:
        direction = unicodedata.bidirectional(char)
        if direction in ("RLE", "RLO", "RLI") or char == "\u200f":
            return "Right-to-left"
        if direction in ("R", "AL", "AN") or any(first <= ord(char) <= last for first, last in _COMPLEX):
            return unicodedata.name(char, "This").removeprefix("EXTENDED ").split()[0].title()
    return None


# Ranges for use inside a regular expression's brackets.
KATAKANA = "\u30a1-\u30fa\u30fc-\u30ff\u31f0-\u31ff\uff66-\uff9f"
HANGUL = "\u1100-\u11ff\u3131-\u318e\uac00-\ud7a3"
IDEOGRAPHIC = "\u2e80-\u2fdf\u3005-\u3007\u3041-\u30ff\u3105-\u312f\u31f0-\u31ff\u3400-\u9fff\uf900-\ufaff"
IDEOGRAPHIC += "\uff66-\uff9f\U00020000-\U0003ffff"
SOUTH_EAST_ASIAN = "\u0e01-\u0eff\u1000-\u109f\u1780-\u17ff"
UNSPACED = IDEOGRAPHIC + HANGUL + SOUTH_EAST_ASIAN
"""Scripts in which a word can end with no space after it."""
MARKS = "".join(char for char in map(chr, range(0x300, 0x1800)) if unicodedata.category(char)[0] == "M")
"""Accents and vowel signs, which belong to the letter before them."""


def is_unspaced(char: str) -> bool:
    return char >= "\u0e01" and bool(re.match(f"[{UNSPACED}]", char))
