"""Lines whose wording hides their count, but that have a name from the data word for word."""

from collections import Counter
from collections.abc import Collection, Iterator
from itertools import takewhile

from pnpress.checks.drafting import vocabulary
from pnpress.checks.drafting.counted.subjects import NAME, Subject
from pnpress.checks.drafting.matching import Matcher
from pnpress.checks.drafting.stated.lines import Line, words_at
from pnpress.checks.drafting.stated.statements import Evidence, Statement, numbers_in
from pnpress.checks.drafting.together.siblings import sure_subject
from pnpress.checks.drafting.words import Words, any_among, has_word, words_of
from pnpress.checks.rulebooks.document import Document
from pnpress.checks.rulebooks.tokens import text_at

_FEWEST_BESIDE = 2
_LONGEST_LINE = 40
_ENDS_A_NAME = frozenset("(:-")


def items_by_name(
    lines: list[Line], counted: list[Statement], read: Collection[int], matcher: Matcher
) -> Iterator[tuple[Statement, Subject]]:
    """A name such as "If At First" reads as prose. But the lines round it are counts, and are set alike."""
    forms = Counter(_form(each.line, each.figure_leads) for each in counted if each.line.marker)
    for line in lines:
        is_in_a_list = any(forms[_form(line, leads)] >= _FEWEST_BESIDE for leads in (True, False))
        if not is_in_a_list or line.section == "play":
            continue
        if has_word(line.words, vocabulary.EACH) or any(at in read for at in line.tokens):
            continue
        for statement in _readings(line, matcher):
            is_alike = forms[_form(line, statement.figure_leads)] >= _FEWEST_BESIDE
            if is_alike and (subject := _called(statement.words, matcher)):
                yield statement, subject


def _form(line: Line, figure_leads: bool) -> object:
    return *line.above[:1], line.marker, line.indent, figure_leads


def _readings(line: Line, matcher: Matcher) -> Iterator[Statement]:
    """Each figure with all the words before it, and a first figure with those after it."""
    document, indexes = matcher.document, line.tokens[:_LONGEST_LINE]
    tokens = document.tokens
    for number in (each for each in numbers_in(document, indexes) if each.is_plain):
        before = [at for at in indexes if at < number.span.start and tokens[at].text != "x"]
        after = [at for at in indexes if at >= number.span.stop and tokens[at].text != "x"]
        named = before or takewhile(lambda at: tokens[at].text not in _ENDS_A_NAME, after)
        label = [at for at in named if tokens[at].kind != "mark"]
        # The 2 of "Cod - 2 points" is no count.
        is_bare = not (before and after) or tokens[after[0]].kind == "mark"
        is_bare &= not before or text_at(tokens, number.span.start - 1) in {"x", *_ENDS_A_NAME}
        if label and is_bare and tokens[number.span.start].kind == "number":
            yield Statement(line, number.span, number.value, label, words_at(document, label), Evidence.ITEM)


def _called(words: Words, matcher: Matcher) -> Subject | None:
    found = [
        Subject((name,), (value,))
        for name, deck in matcher.decks.items()
        for value in deck.values_with(words)
        if value.rank <= NAME and len(own := words_of(value.text, deck.language)) == len(words)
        if all(one.is_like(other) for one, other in zip(own, words, strict=True))
    ]
    return found[0] if len(found) == 1 else None


def expansions_by_name(lines: list[Line], matcher: Matcher) -> Iterator[tuple[Statement, Subject]]:
    """An expansion is passed over, unless the data has its cards and says so in a column."""
    for line in lines:
        if line.level and line.section == "aside" and any_among(line.words, vocabulary.EXPANSIONS):
            for statement in _counts_in_a_heading(matcher.document, line):
                subject = sure_subject(matcher.match(statement))
                if subject and subject.values and _is_by_set(subject, matcher):
                    yield statement, subject


def _counts_in_a_heading(document: Document, line: Line) -> Iterator[Statement]:
    """As in "Storms expansion (14 cards)"."""
    for number in numbers_in(document, line.tokens)[-1:]:
        label = [at for at in line.tokens if at < number.span.start and document.tokens[at].kind != "mark"]
        after = words_at(document, [at for at in line.tokens if at >= number.span.stop])
        if label and number.is_plain and len(after) == 1 and after[0].among(vocabulary.CARDS):
            words = (*words_at(document, label), *after)
            yield Statement(line, number.span, number.value, label, words, Evidence.ITEM, is_marked=True)


def _is_by_set(subject: Subject, matcher: Matcher) -> bool:
    headers = (matcher.decks[subject.decks[0]].columns[value.header] for value in subject.values)
    return all(any_among(words, vocabulary.EXPANSIONS, vocabulary.SETS) for words in headers)
