"""A document's sentences, and the paragraphs of prose that stand among the rows of a list."""

import re
from collections.abc import Iterator
from itertools import groupby

from pnpress.checks.rulebooks.document import Document
from pnpress.checks.rulebooks.tokens import Token, joined

SENTENCE_ENDS = (".", "!", "?")
_LIST_MARKER = re.compile(r"\s*(?:[-+*•|]|\w{1,3}[.)])\s")
_WRAPPED_LENGTH = 50
"""A line of text that is shorter than this was ended on purpose."""
_PARAGRAPH_WORDS = 3


def paragraphs(document: Document) -> list[range]:
    """Spans of tokens: each heading, list item, table row and paragraph, however its lines are wrapped."""
    tokens, spans = document.tokens, list[range]()
    for _, group in groupby(range(len(tokens)), lambda at: tokens[at].row):
        row = list(group)
        start = spans.pop().start if spans and _carries_on(document, row[0]) else row[0]
        spans.append(range(start, row[-1] + 1))
    return spans


def _carries_on(document: Document, at: int) -> bool:
    above, first = document.tokens[at - 1], document.tokens[at]
    if first.line != above.line + 1 or first.block != above.block:
        return False
    line, before = document.lines[first.line - 1], document.lines[above.line - 1]
    if _LIST_MARKER.match(line) or line.lstrip().startswith("#") or "\t" in line.strip() + before.strip():
        return False
    is_open = above.kind == "word" or above.text in (",", "-")
    was_full = document.wrapped is None and len(before) >= _WRAPPED_LENGTH and is_open
    long_enough = len(before) >= _WRAPPED_LENGTH / 2 and above.text != ":"
    starts_low = document.text[first.start].islower() and first.text != "x"
    return (starts_low and long_enough) or (was_full and not before.lstrip()[:1].isdigit())


def sentences(document: Document) -> Iterator[range]:
    for paragraph in paragraphs(document):
        yield from sentences_in(document.tokens, paragraph)


def sentences_in(tokens: list[Token], span: range) -> Iterator[range]:
    start = span.start
    for at in span[:-1]:
        if tokens[at].text in SENTENCE_ENDS and not joined(tokens, at + 1) and at - start > 1:
            yield range(start, at + 1)
            start = at + 1
    yield range(start, span.stop)


def prose_paragraphs(document: Document) -> list[range]:
    """The paragraphs that are whole sentences, and not items of a list."""
    tokens, found = document.tokens, []
    for span in paragraphs(document):
        if tokens[span.start].kind == "word":
            is_sentence = any(tokens[at].text in SENTENCE_ENDS for at in span[-2:])
            is_item = _LIST_MARKER.match(document.lines[tokens[span.start].line - 1])
            if (
                is_sentence
                and not is_item
                and sum(tokens[at].kind == "word" for at in span) >= _PARAGRAPH_WORDS
            ):
                found.append(span)
    return found
