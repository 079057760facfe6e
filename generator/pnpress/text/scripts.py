"""Which writing systems run right to left, join their letters, or have no spaces."""

import re
import unicodedata

# Ranges for use inside a regular expression's brackets.
KATAKANA = "\u30a1-\u30fa\u30fc-\u30ff\u31f0-\u31ff\uff66-\uff9f"
HANGUL = "\u1100-\u11ff\u3131-\u318e\uac00-\ud7a3"
IDEOGRAPHIC = "\u2e80-\u2fdf\u3005-\u3007\u3041-\u30ff\u3105-\u312f\u31f0-\u31ff\u3400-\u9fff\uf900-\ufaff"
IDEOGRAPHIC += "\uff66-\uff9f\U00020000-\U0003ffff"
UNSPACED = IDEOGRAPHIC + HANGUL + "\u0e01-\u0eff\u1000-\u109f\u1780-\u17ff"
"""Scripts in which a word can end with no space after it."""
MARKS = "\u0300-\u036f\u0591-\u05bd\u05bf\u05c1\u05c2\u05c7\u064b-\u065f\u0670\u0900-\u0963\u0970-\u0dff"
MARKS += "\u0e31\u0e34-\u0e3a\u0e47-\u0e4e"
"""Accents and vowel signs (and the Indic letters among them), which carry a word on."""
INVISIBLE = (
    "\u00ad\u061c\u200b-\u200f\u202a-\u202e\u2060\u2066-\u2069\ufe00-\ufe0f\ufeff\U000e0100-\U000e01ef"
)
EVERYDAY = frozenset([*map(chr, range(0x180)), *"‘’‚“”„•…–—€"]) - set("\u00ad©®")
"""The characters of most Western text. None is invisible or an emoji, so such text takes short cuts."""

_RIGHT_TO_LEFT_LANGUAGES = frozenset(
    ["ar", "arc", "ckb", "dv", "fa", "he", "iw", "ks", "ps", "sd", "syr", "ug", "ur", "yi"]
)
_COMPLEX = (
    (0x0590, 0x109F),  # Hebrew to Myanmar.
    (0x1700, 0x18AF),  # Tagalog to Mongolian.
    (0x1900, 0x1C4F),  # Limbu to Lepcha.
    (0xA800, 0xAAFF),  # Syloti Nagri to Meetei Mayek.
    (0xFB1D, 0xFDFF),  # Presentation forms of Hebrew and Arabic.
    (0xFE70, 0xFEFC),
    (0x10800, 0x11FFF),  # Older right-to-left scripts, and Brahmi and its descendants.
    (0x1E800, 0x1EDFF),
)


def base_language(tag: str) -> str:
    """`pt` for `pt-BR`."""
    return tag.replace("_", "-").partition("-")[0].lower()


def is_right_to_left_language(tag: str) -> bool:
    return base_language(tag) in _RIGHT_TO_LEFT_LANGUAGES or tag.lower().endswith("-arab")


def has_right_to_left(text: str) -> bool:
    """Whether any of the text runs right to left."""
    return not text.isascii() and any(
        unicodedata.bidirectional(char) in ("R", "AL", "AN", "RLE", "RLO", "RLI") for char in set(text)
    )


def is_unspaced(char: str) -> bool:
    return char >= "\u0e01" and bool(re.match(f"[{UNSPACED}]", char))


def complex_script(char: str) -> str:
    """The name of a script whose letters join, stack or change places, if the character is of one."""
    if char >= "\u0590" and any(first <= ord(char) <= last for first, last in _COMPLEX):
        return unicodedata.name(char, "?").removeprefix("EXTENDED ").replace("-", " ").split()[0]
    return ""
