"""Text as a run of words, numbers and marks, with spacing and Markdown's decoration left out."""

import re
import unicodedata
from collections.abc import Container, Iterable
from typing import Literal, NamedTuple

Kind = Literal["word", "number", "mark"]
_KINDS: dict[str | None, Kind] = {"word": "word", "glyph": "word", "number": "number", "mark": "mark"}

# Scripts written without spaces are read a character at a time.
_UNSPACED = "\u0e00-\u0e7f\u3040-\u30ff\u3400-\u9fff"
_LETTER = rf"(?:[^\W\d_{_UNSPACED}]|[\u0300-\u036f])"
_TOKEN = re.compile(
    rf"""
      (?P<newline>\r\n?|\n)
    | (?P<bullet>(?<![^\r\n])[ \t]{{0,40}}[-+*•](?=[ \t]))
    | (?P<quotation>(?<![^\r\n])[ \t]{{0,40}}>[> ]{{0,20}})
    | (?P<unsaid><!--(?:(?!<!--|-->)[\s\S]){{0,5000}}-->|(?<!~)~~(?=[^\s~])[^~]{{1,500}}(?<=\S)~~(?!~)
        |<(?P<strike>del|s|strike)>[^<]{{0,500}}</(?P=strike)>)
    | (?P<markup>\]\([^()\s]{{0,500}}\)|</?[a-zA-Z][^<>\r\n]{{0,200}}>|&nbsp;
        |[*_`|#\\\[\]'‘’\u200b\ufeff]|\u00ad(?![\r\n]))
    | (?P<number>(?:\d{{1,3}}(?:[,'’\u00a0\u2009\u202f]\d{{3}}|[ ]000){{1,5}}(?!\d)|\d+)(?:\.\d+)?)
    | (?P<glyph>[{_UNSPACED}])
    | (?P<word>{_LETTER}+(?:['’\u00ad]{_LETTER}+)*)
    | (?P<mark>\S)
    """,
    re.VERBOSE,
)
_SAME = str.maketrans(
    dict.fromkeys("‐‑‒–—−", "-") | dict.fromkeys("“”„«»", '"') | {"’": "'", "×": "x", "\u00ad": ""}
)


class Token(NamedTuple):
    text: str
    """Folded, so that case and the style of a dash or quote make no difference."""
    kind: Kind
    start: int
    end: int
    line: int
    block: int
    """Goes up at each bullet, and after each Markdown heading and table row."""
    row: int
    """The line that it would be on, had a PDF not wrapped it."""


def tokenise(text: str, wrapped: Container[int] | None = None) -> list[Token]:
    """For a PDF's text, `wrapped` holds the lines that carry on the one before."""
    tokens = []
    line, block, line_start, row, row_is_due = 1, 0, 0, 1, False
    for found in _TOKEN.finditer(text):
        if found.lastgroup == "newline":
            ended = text[line_start : found.start()].strip()
            block += ended.startswith("#") or ended.endswith("|")
            line, line_start = line + 1, found.end()
            row_is_due = wrapped is None or line not in wrapped
        elif found.lastgroup == "bullet":
            # In a PDF, "+ 2" starts a line only because a sum was wrapped there.
            if wrapped is not None and found.group()[-1] in ("+" if row_is_due else "+-"):
                tokens.append(
                    Token(found.group()[-1], "mark", found.end() - 1, found.end(), line, block, row)
                )
            else:
                block, row_is_due = block + 1, True
        elif found.lastgroup == "unsaid":
            line += len(found.group().splitlines()) - 1
            row_is_due = row_is_due or "\n" in found.group()
        elif kind := _KINDS.get(found.lastgroup):
            raw = found.group()
            row, row_is_due = line if row_is_due else row, False
            plain = raw if raw.isascii() else unicodedata.normalize("NFKC", raw).translate(_SAME)
            # All that is ever folded away is a soft hyphen, which shows at the end of a line.
            tokens.append(Token(plain.casefold() or "-", kind, found.start(), found.end(), line, block, row))
    return tokens


def fold(text: str) -> str:
    """Some words without their case, punctuation or emphasis, and with single spaces."""
    return " ".join(token.text for token in tokenise(text) if token.kind != "mark")


def text_at(tokens: list[Token], index: int) -> str:
    return tokens[index].text if 0 <= index < len(tokens) else ""


def text_of(tokens: list[Token], indexes: Iterable[int]) -> str:
    """Some tokens with a space between each two, as patterns of words expect them."""
    return " ".join(tokens[at].text for at in indexes)


def word_at(tokens: list[Token], index: int, wanted: Container[str]) -> tuple[str, int] | None:
    """One of the wanted words, whole or hyphenated over two lines, and the index after it."""
    text = text_at(tokens, index)
    if text_at(tokens, index + 1) == "-" and (rest := text_at(tokens, index + 2)):
        broken = tokens[index].kind == "word" and tokens[index + 2].line > tokens[index].line
        if broken and text + rest in wanted:
            return text + rest, index + 3
    return (text, index + 1) if text in wanted else None


def joined(tokens: list[Token], index: int) -> bool:
    """Whether a token is written hard against the one before it."""
    return 0 < index < len(tokens) and tokens[index - 1].end == tokens[index].start
