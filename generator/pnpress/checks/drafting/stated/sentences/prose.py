"""The counts in a rulebook's sentences, where a sentence says what the game or a deck is made of."""

from collections.abc import Iterator
from dataclasses import replace

from pnpress.checks.drafting import vocabulary
from pnpress.checks.drafting.stated.lines import Line
from pnpress.checks.drafting.stated.sentences.cues import Cue, cue_for, lists_each_of
from pnpress.checks.drafting.stated.sentences.mentions import Mention, mention_of, sentences_of, topic_of
from pnpress.checks.drafting.stated.sentences.objections import (
    is_a_bound,
    is_conditional,
    is_of_another_game,
    is_somewhere_in_play,
)
from pnpress.checks.drafting.stated.sentences.series import carried_on, one_for_each_name, starts_a_breakdown
from pnpress.checks.drafting.stated.statements import Evidence, Statement, numbers_in
from pnpress.checks.drafting.words import (
    any_among,
    has_word,
    less_decks,
    says_in_the_deck,
    telling,
    words_of,
)
from pnpress.checks.rulebooks.document import Document
from pnpress.checks.rulebooks.tokens import text_at


def counts_in_prose(document: Document, lines: list[Line], listed: list[Statement]) -> Iterator[Statement]:
    """Those that are not already among the `listed` ones."""
    taken = {each.figure.start: each for each in listed if each.evidence > Evidence.BARE}
    for line in (line for line in lines if line.section != "aside"):
        stated: list[Statement] = []
        for indexes in sentences_of(document, line):
            stated = list(_sentence(document, line, indexes, taken, stated[0] if stated else None))
            yield from (each for each in stated if each.figure.start not in taken)


def _sentence(
    document: Document,
    line: Line,
    indexes: list[int],
    taken: dict[int, Statement],
    previous: Statement | None,
) -> Iterator[Statement]:
    """Once one figure is known to be a count, those that the sentence goes on to list are counts too.

    `previous` is the first count in the sentence before.
    """
    numbers = numbers_in(document, indexes)
    earlier: list[Statement] = []
    for number, following in zip(numbers, [*numbers[1:], None], strict=False):
        mention = mention_of(document, line, indexes, number, following)
        if is_of_another_game(mention):
            return
        if earlier and earlier[-1].parent and _is_the_rest(document, mention):
            earlier.append(replace(mention.statement, parent=earlier[-1].parent))
            yield earlier[-1]
            continue
        if is_conditional(mention) or is_a_bound(mention):
            earlier = []
            continue
        is_an_article = number.value == "1" and document.tokens[number.span.start].kind == "word"
        is_an_article &= not (has_word(mention.before[-1:], {"only"}) and says_in_the_deck(mention.rest))
        is_an_article &= not lists_each_of(document, mention)
        if (is_an_article and not earlier) or is_somewhere_in_play(mention):
            continue
        if (
            previous
            and not earlier
            and (_refers_back(document, mention) or starts_a_breakdown(document, mention, numbers, previous))
        ):
            is_a_part = not has_word(mention.before[:1], {"it"})
            parent, context = (previous, ()) if is_a_part else (None, previous.context)
            earlier.append(replace(mention.statement, parent=parent, context=context))
            yield earlier[-1]
            continue
        cue = None if is_an_article else cue_for(document, mention)
        carried = carried_on(document, indexes, earlier, mention.statement)
        cued = cue and _as_cued(mention, cue)
        if statement := (carried or cued if cue and cue.is_in_passing else cued or carried):
            if not (statement.parent or telling(statement.words) or any(map(telling, statement.context))):
                statement.context = topic_of(document, line, number.span.start) or statement.context
                if earlier and any(map(telling, earlier[-1].context)) and not statement.context:
                    statement.context = earlier[-1].context
            earlier.append(statement)
            yield from one_for_each_name(document, indexes, statement)
        elif (
            (listed := taken.get(number.span.start))
            and mention.has_pieces
            and (listed.parent or not line.marker)
        ):
            earlier.append(listed)


def _as_cued(mention: Mention, cue: Cue) -> Statement:
    statement = mention.statement
    words, context = less_decks(statement.words) if mention.is_hyphened else statement.words, cue.context
    # "There are 11 of these" and "There are 4 copies" count what the passage is about.
    is_of_the_topic = has_word(words, vocabulary.THESE) or (
        not cue.is_a_size and all(word.among(vocabulary.COPIES) for word in words)
    )
    if is_of_the_topic:
        words, context = (), ()
    elif not words:
        words = words_of("cards", "en")
    return replace(
        statement,
        words=words,
        context=context,
        each=statement.each or (statement.each if cue.each is None else cue.each),
        is_marked=statement.is_marked or is_of_the_topic,
        is_in_passing=cue.is_in_passing,
    )


def _refers_back(document: Document, mention: Mention) -> bool:
    """As "12 of them are Fish" and "It also has 12 Fish cards" do."""
    before, after = [word.text for word in mention.before], mention.statement.figure.stop
    if len(before) <= 2 and (not before or has_word(mention.before, vocabulary.THESE)):
        return mention.is_a_share or not vocabulary.ARE.isdisjoint([*before, text_at(document.tokens, after)])
    return before[:1] == ["it"] and len(before) <= 3 and any_among(mention.before[-1:], vocabulary.CONTAINS)


def _is_the_rest(document: Document, mention: Mention) -> bool:
    """As "and the other 18 are Shell cards" is."""
    before = [word.text for word in mention.before[-2:]]
    is_said_to_be = text_at(document.tokens, mention.statement.figure.stop) in vocabulary.ARE
    return before in (["the", "other"], ["the", "remaining"]) and is_said_to_be and mention.has_pieces
