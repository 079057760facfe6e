"""Counts on a line that names a deck's file, which shows what they count whatever their words."""

import re
from collections import defaultdict
from collections.abc import Iterator

from pnpress.checks.drafting.counted.subjects import Subject
from pnpress.checks.drafting.matching import Matcher
from pnpress.checks.drafting.stated.lines import Line, words_at
from pnpress.checks.drafting.stated.statements import Evidence, Statement, numbers_in, split_label
from pnpress.checks.drafting.words import piece_of, telling, within

_LONGEST_LINE = 30
_LABEL_TOKENS = 3


def beside_file_names(lines: list[Line], matcher: Matcher) -> Iterator[tuple[Statement, Subject]]:
    """A README says what each file holds, as in "`fish.csv`: all 40 Catch cards"."""
    document, decks = matcher.document, defaultdict(list)
    for name, words in matcher.decks.items():
        decks[words.deck.file.name].append(name)
    patterns = {
        file: re.compile(rf"(?<![\w.-]){re.escape(file)}\b") for file in decks if file in document.text
    }
    for line in (line for line in lines if patterns and line.section != "aside"):
        for indexes in _items_of(line, matcher):
            text = document.lines[document.tokens[indexes[0]].line - 1]
            named = [
                name for file, pattern in patterns.items() if pattern.search(text) for name in decks[file]
            ]
            counts = list(_counts_of(named[0], line, indexes, matcher)) if len(named) == 1 else []
            if len(counts) == 1 and len(numbers_in(document, indexes)) == 1:
                yield counts[0], matcher.box.cards_alone(Subject((named[0],)))


def _items_of(line: Line, matcher: Matcher) -> Iterator[list[int]]:
    """The rows of a tree of files run together as one paragraph."""
    rows: dict[int, list[int]] = defaultdict(list)
    for at in line.tokens:
        rows[matcher.document.tokens[at].line].append(at)
    return (indexes for indexes in rows.values() if len(indexes) <= _LONGEST_LINE)


def _counts_of(deck: str, line: Line, indexes: list[int], matcher: Matcher) -> Iterator[Statement]:
    """Figures before a word for cards or the deck's own name, unless they name only some of its cards."""
    document = matcher.document
    for number in (each for each in numbers_in(document, indexes) if each.is_plain):
        after = [at for at in indexes if at >= number.span.stop][:_LABEL_TOKENS]
        label = split_label(document, _leading_words(after, matcher))[0]
        statement = Statement(
            line, number.span, number.value, label, words_at(document, label), Evidence.ITEM
        )
        is_named = any(within(name, statement.words) for name in matcher.decks[deck].names)
        is_a_part = any(matcher.decks[deck].values_with((word,)) for word in telling(statement.words))
        if (is_named or (piece_of(statement.words) == "cards" and not statement.is_few)) and not is_a_part:
            yield statement


def _leading_words(indexes: list[int], matcher: Matcher) -> list[int]:
    kinds = [matcher.document.tokens[at].kind == "word" for at in indexes]
    return indexes[: [*kinds, False].index(False)]
