"""The counts in a rulebook's lists, tables and headings."""

from collections import defaultdict
from itertools import groupby

from pnpress.checks.drafting import vocabulary
from pnpress.checks.drafting.stated.items import items_in
from pnpress.checks.drafting.stated.outline import Line
from pnpress.checks.drafting.stated.statements import Evidence, Statement, add_up
from pnpress.checks.drafting.stated.tables import table_counts
from pnpress.checks.drafting.words import PIECES, any_among, has_word
from pnpress.checks.rulebooks.document import Document
from pnpress.checks.rulebooks.tokens import text_at


def listed_counts(document: Document, lines: list[Line]) -> list[Statement]:
    found: dict[Line, list[Statement]] = {}
    for is_table, group in groupby(lines, lambda line: len(line.cells) > 1):
        run = list(group)
        counts = table_counts(document, run) if is_table else None
        for line in run:
            if counts is not None:
                found[line] = counts.get(line, [])
            else:
                found[line] = _items(document, line)
    for line in lines:
        parent = next((found[each][0] for each in line.above if found.get(each)), None)
        for statement in found[line]:
            statement.parent = statement.parent or parent
    for _, group in groupby(lines, lambda line: bool(found[line])):
        _weigh([each for line in group for each in found[line]])
    _weigh_breakdowns([each for line in lines for each in found[line]])
    return [each for line in lines for each in found[line] if _is_a_count(document, each)]


def _items(document: Document, line: Line) -> list[Statement]:
    """None from a line that carries on a sentence. From a numbered step, only such as "Fish (12 cards)"."""
    first = document.tokens[line.tokens[0]].text
    if not line.marker and first in vocabulary.AND | (vocabulary.LABEL_ENDS - vocabulary.IN - {"au"}):
        return []
    items = items_in(document, line, line.tokens)
    if line.marker != "number" or line.level or line.section == "components":
        return items
    return [
        each
        for each in items[:1]
        if each.is_marked and each.label and each.label[0] < each.figure.start
        if text_at(document.tokens, each.figure.start - 1) in ("(", "x", "-", ":")
    ]


def _weigh(run: list[Statement]) -> None:
    """One item that plainly counts pieces vouches for the rest of its list."""
    is_of_pieces = any(each.is_marked for each in run)
    for statement in run:
        is_announced = any(any_among(words[-1:], vocabulary.COMPONENTS) for words in statement.context)
        if statement.line.section == "components" or is_announced:
            statement.evidence = Evidence.COMPONENT
        elif is_of_pieces or statement.line.section == "cards":
            statement.evidence = Evidence.ITEM


def _weigh_breakdowns(statements: list[Statement]) -> None:
    """Bare figures are counts if they add up to the figure that they come under."""
    parts: dict[Statement, list[Statement]] = defaultdict(list)
    for statement in statements:
        if statement.parent:
            parts[statement.parent].append(statement)
    for whole, own in parts.items():
        if add_up(own, whole):
            for each in (whole, *own):
                each.evidence = max(each.evidence, Evidence.ITEM)


def _is_a_count(document: Document, statement: Statement) -> bool:
    line = statement.line
    if line.section == "play":
        return statement.is_marked and (bool(line.level) or _heads_an_entry(document, statement))
    return line.section != "aside"


def _heads_an_entry(document: Document, statement: Statement) -> bool:
    """As "Fish (12 cards) - They swim" does, where no marked heading ends the section on play."""
    line, figure = statement.line, statement.figure
    is_led_into = any(document.tokens[each.tokens[-1]].text == ":" for each in line.above[:1])
    is_bracketed = text_at(document.tokens, figure.start - 1) == "(" and line.tokens[0] in statement.label
    is_all = any_among(statement.words, vocabulary.TOTALS) or not (line.marker or is_led_into)
    is_an_order = has_word(statement.words, vocabulary.INSTRUCTIONS, vocabulary.SHUFFLES)
    return (
        is_bracketed and is_all and not is_an_order and statement.piece in PIECES and statement.each is None
    )
