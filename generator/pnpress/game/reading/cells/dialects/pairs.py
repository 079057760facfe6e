"""Pairs of tags that a designer made up, such as `[gold]Retain[/gold]`, as coloured or bold words."""

import re

from pnpress.game.reading.cells.dialects.tags import NAMED_COLOURS

_PAIR = re.compile(r"\[([A-Za-z]\w{0,19})\]((?:(?!\[/?\1\]).){1,500})\[/\1\]", re.DOTALL)
_READ_AS_BBCODE = {"b", "i", "u", "s", "sup", "sub", "color", "size", "center", "img"}
_DEEPEST = 4


def uses_pairs(text: str) -> bool:
    return "[/" in text and any(pair[1].lower() not in _READ_AS_BBCODE for pair in _PAIR.finditer(text))


def from_pairs(text: str) -> str:
    def convert(pair: re.Match[str]) -> str:
        name = pair[1].lower()
        # In `[wood]3[/wood]`, the tag says what the figure counts. Gold is more often that than a colour.
        if not any(map(str.isalpha, pair[2])) and (name == "gold" or name not in NAMED_COLOURS):
            return f"{{style:bold}}{pair[2]}\u00a0{pair[1]}{{/style}}"
        return f"{{style:{NAMED_COLOURS.get(name, 'bold')}}}{pair[2]}{{/style}}"

    for _ in range(_DEEPEST if "[/" in text else 0):
        text = _PAIR.sub(convert, text)
    return text
