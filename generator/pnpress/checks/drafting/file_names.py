"""Counts on a line that starts with a deck's file, which shows what they count whatever their words."""

import re
from collections import defaultdict
from collections.abc import Iterator
from itertools import takewhile

from pnpress.checks.drafting import vocabulary
from pnpress.checks.drafting.counted.subjects import Subject
from pnpress.checks.drafting.matching import Matcher
from pnpress.checks.drafting.stated.lines import Line, words_at
from pnpress.checks.drafting.stated.statements import Evidence, Statement, numbers_in, split_label
from pnpress.checks.drafting.words import any_among, has_word, piece_of, telling, within

_LONGEST_LINE = 30
_LABEL_TOKENS = 3
_OPENING_PATH = re.compile(
    r"[^\w.]{0,40}(?:\./)?((?:[\w -]{1,40}/){0,4}[\w-]{1,60}\.[a-z]{3,4})\b[`*]* *[:#(|–—-]"
)
_OF_A_CHANGE = {"new", "more", "added", "removed", "old", "first", "last", "missing"}


def beside_file_names(lines: list[Line], matcher: Matcher) -> Iterator[tuple[Statement, Subject]]:
    """A README says what each file holds, as in "`fish.csv`: all 40 Catch cards"."""
    document = matcher.document
    files = {name: "/" + words.deck.file.as_posix() for name, words in matcher.decks.items()}
    for line in (line for line in lines if line.section != "aside"):
        for indexes in _rows_of(line, matcher):
            path = _OPENING_PATH.match(document.lines[document.tokens[indexes[0]].line - 1])
            named = [name for name, file in files.items() if path and file.endswith(f"/{path[1]}")]
            if len(named) == 1 and (count := _count_of(named[0], line, indexes, matcher)):
                yield count, matcher.box.cards_alone(Subject((named[0],)))


def _rows_of(line: Line, matcher: Matcher) -> Iterator[list[int]]:
    """The rows of a tree of files run together as one paragraph."""
    rows: dict[int, list[int]] = defaultdict(list)
    for at in line.tokens:
        rows[matcher.document.tokens[at].line].append(at)
    return (indexes for indexes in rows.values() if len(indexes) <= _LONGEST_LINE)


def _count_of(deck: str, line: Line, indexes: list[int], matcher: Matcher) -> Statement | None:
    """The row's only figure, before a word for cards or the deck's name, unless it is of only some."""
    document, words = matcher.document, words_at(matcher.document, indexes)
    numbers = numbers_in(document, indexes)
    if len(numbers) != 1 or not numbers[0].is_plain or has_word(words, vocabulary.EACH, _OF_A_CHANGE):
        return None
    figure = numbers[0]
    after = [at for at in indexes if at >= figure.span.stop][:_LABEL_TOKENS]
    label = split_label(document, list(takewhile(lambda at: document.tokens[at].kind == "word", after)))[0]
    count = Statement(line, figure.span, figure.value, label, words_at(document, label), Evidence.ITEM)
    is_named = any(within(name, count.words) for name in matcher.decks[deck].names)
    is_a_part = any(matcher.decks[deck].values_with((word,)) for word in telling(count.words))
    is_a_part |= any_among(count.words, vocabulary.AIDS, vocabulary.SPARES)
    is_of_many_cards = piece_of(count.words) == "cards" and not count.is_few
    return count if (is_named or is_of_many_cards) and not is_a_part else None
