"""Tags in square brackets that BBCode lacks: pairs such as `[gold]Retain[/gold]`, and `[br]`."""

import re

from pnpress.game.reading.cells.dialects.tags import BBCODE_TAGS, NAMED_COLOURS

_PAIR = re.compile(r"\[([A-Za-z]\w{0,19})\]((?:(?!\[/?\1\]).){1,500})\[/\1\]", re.DOTALL)
# In mid-sentence, `[br]` may be a symbol for brown.
_BREAK = re.compile(r"(?<=[.!?:]) ?(?:\[br/?\][ \n]?)+|\[br/\][ \n]?")
_READ_AS_BBCODE = {*BBCODE_TAGS, "img"}
_DEEPEST = 4


def uses_pairs(text: str) -> bool:
    pairs = _PAIR.finditer(text) if "[/" in text else ()
    has_breaks = "[br" in text and bool(_BREAK.search(text))
    return has_breaks or any(pair[1].lower() not in _READ_AS_BBCODE for pair in pairs)


def from_pairs(text: str) -> str:
    def convert(pair: re.Match[str]) -> str:
        name = pair[1].lower()
        # In `[wood]3[/wood]` the tag may say what is counted, so it is left for the warning about markup.
        if not any(map(str.isalpha, pair[2])) and (name == "gold" or name not in NAMED_COLOURS):
            return pair[0]
        return f"{{style:{NAMED_COLOURS.get(name, 'bold')}}}{pair[2]}{{/style}}"

    for _ in range(_DEEPEST if "[/" in text else 0):
        text = _PAIR.sub(convert, text)
    return _BREAK.sub("\n", text)
