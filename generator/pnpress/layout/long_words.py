"""Words that are wider than their box even in the smallest type, in a deck with `overflow: continue`."""

import re
from enum import Enum, auto

from pnpress.core.findings import Finding, Rule
from pnpress.text.markup import Span

BROKEN_WORD = Rule(
    "broken-word",
    "warning",
    "A word is too long for one line, so with `overflow: continue` it is broken between two letters. To "
    "choose the place, put a space or a soft hyphen in it.",
)
# After a sign that joins words, but not inside a figure such as 1,000 or 3/4.
_JOINT = re.compile(r"(?<=\S[/\\|+_;,=&>])(?!(?<=\d.)\d)(?=[\w(\[{<])|(?<=[)\]}])(?=[(\[{])")
_LONG_RUN = re.compile(r"\S{12,}")


class Breaking(Enum):
    """Where such words may break, in the order that these are tried."""

    AT_SIGNS = auto()
    ANYWHERE = auto()


def with_breaks_at_signs(span: Span) -> Span:
    if not span.is_text:
        return span
    return span._replace(text=_LONG_RUN.sub(lambda run: _JOINT.sub("\u200b", run[0]), span.text))


def broken_word(word: str) -> Finding:
    hint = "to choose the place, put a space or a soft hyphen in it"
    return BROKEN_WORD.at(None, f"`{word}` is too long for one line, so it is broken", hint)
