"""Writing systems that need more than left-to-right glyphs broken at spaces, and so are refused."""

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
