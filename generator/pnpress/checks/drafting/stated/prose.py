"""The counts in a rulebook's sentences, where a sentence says what the game or a deck is made of."""

from collections.abc import Iterator
from itertools import dropwhile, pairwise, takewhile

from pnpress.checks.drafting import vocabulary
from pnpress.checks.drafting.stated.cues import ORDERS, SUBJECT_WORDS, Mention, is_announced, is_laid_out
from pnpress.checks.drafting.stated.outline import Line, words_at
from pnpress.checks.drafting.stated.statements import (
    LABEL_WORDS,
    Evidence,
    Number,
    Statement,
    each_of,
    follows_plus,
    label_words,
    numbers_in,
    split_label,
    up_to_the_noun,
)
from pnpress.checks.drafting.words import (
    PIECES,
    Words,
    any_among,
    has_word,
    less_decks,
    piece_of,
    says_in_the_deck,
    telling,
)
from pnpress.checks.rulebooks.document import Document
from pnpress.checks.rulebooks.sentences import sentences_in
from pnpress.checks.rulebooks.tokens import joined, text_at

_LONGEST_SENTENCE = 200
_TOKENS_BACK = 40
_WORDS_BETWEEN_ITEMS = 7


def counts_in_prose(document: Document, lines: list[Line], listed: list[Statement]) -> Iterator[Statement]:
    """Those that are not already among the `listed` ones."""
    taken = {each.figure.start: each for each in listed if each.evidence > Evidence.BARE}
    for line in (line for line in lines if line.section != "aside"):
        kept = set(line.tokens)
        stated: list[Statement] = []
        for span in sentences_in(document.tokens, range(min(kept), max(kept) + 1)):
            indexes = [at for at in span[:_LONGEST_SENTENCE] if at in kept]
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
    last: Statement | None = None
    for number, following in zip(numbers, [*numbers[1:], None], strict=False):
        mention = _mention(document, line, indexes, number, following)
        statement = mention.statement
        if _is_conditional(mention.before):
            return
        is_an_article = number.value == "1" and document.tokens[number.span.start].kind == "word"
        is_an_article &= not (has_word(mention.before[-1:], {"only"}) and says_in_the_deck(mention.rest))
        if (is_an_article and not last) or _is_about_play(mention):
            continue
        if has_word(mention.before[-1:], vocabulary.DEFINITE) and _were_just_taken(document, statement):
            continue
        if previous and not last and _refers_back(document, mention):
            is_a_part = not has_word(mention.before[:1], {"it"})
            statement.parent, last = previous if is_a_part else None, statement
            statement.context = () if is_a_part else previous.context
            yield statement
            continue
        since = max([*last.figure, *last.label]) if last else 0
        between = [at for at in indexes if since < at < number.span.start]
        is_cued = not is_an_article and is_announced(document, mention)
        if is_cued or (last and _carries_on(document, between, last, statement)):
            if not (statement.parent or telling(statement.words) or any(map(telling, statement.context))):
                statement.context = _topic(document, line, number.span.start) or statement.context
                if last and any(map(telling, last.context)) and not statement.context:
                    statement.context = last.context
            last = statement
            yield statement
        elif number.span.start in taken and statement.piece in PIECES and not line.marker:
            last = taken[number.span.start]


def _were_just_taken(document: Document, statement: Statement) -> bool:
    """As in "Draw 10 cards. Shuffle the 10 cards."."""
    start = statement.figure.start
    earlier = range(max(0, start - _TOKENS_BACK), start)
    texts = [document.tokens[at].text for at in earlier]
    return any(verb in ORDERS and figure == statement.value for verb, figure in pairwise(texts))


def _refers_back(document: Document, mention: Mention) -> bool:
    """As "12 of them are Fish" and "It also has 12 Fish cards" do."""
    before, after = [word.text for word in mention.before], mention.statement.figure.stop
    if not before or before == ["of", "these"]:
        return any(text_at(document.tokens, at) == "are" for at in (after, after + 2))
    return before[:1] == ["it"] and len(before) <= 3 and any_among(mention.before[-1:], vocabulary.CONTAINS)


def _topic(document: Document, line: Line, figure: int) -> tuple[Words, ...]:
    """The "Fish" of "Fish: they swim. There are 12." """
    opening = line.tokens[:SUBJECT_WORDS]
    ends = (at for at in opening if at < figure and _ends_a_topic(document, at))
    name = words_at(document, range(opening[0], next(ends, opening[0])))
    return (name,) if name and not any_among(name, {"note", "important"}) else ()


def _ends_a_topic(document: Document, at: int) -> bool:
    text = document.tokens[at].text
    return text == ":" or (text == "-" and not joined(document.tokens, at))


def _mention(
    document: Document, line: Line, indexes: list[int], number: Number, following: Number | None
) -> Mention:
    tokens, figure = document.tokens, number.span
    earlier = [at for at in indexes if at < figure.start]
    later = (at for at in indexes if figure.stop <= at and not (following and at >= following.span.start))
    clause = list(takewhile(lambda at: not _ends_a_name(document, at), later))
    # "11 are Fish" and "11 of them are Fish" name their cards after a verb.
    if text_at(tokens, figure.stop) == "of" and text_at(tokens, figure.stop + 2) == "are":
        clause = clause[2:]
    clause = list(dropwhile(lambda at: tokens[at].text in vocabulary.ARE, clause))
    label = up_to_the_noun(document, split_label(document, clause)[0])
    is_hyphened = text_at(tokens, figure.stop) in ("-", "card")
    if is_hyphened:
        # The label of "the 40-card deck holds" ends at its noun.
        ends = (n + 1 for n, at in enumerate(label) if tokens[at].text in (*vocabulary.DECKS, "game"))
        label = label[: next(ends, None)]
    rest = words_at(document, clause[len(label) :])
    words = label_words(document, label[:LABEL_WORDS])
    statement = Statement(line, figure, number.value, label[:LABEL_WORDS], words, Evidence.SENTENCE)
    statement.each, statement.is_one_figure = each_of(rest), number.is_plain
    statement.is_added, statement.rest = follows_plus(document, figure.start), rest
    is_bracketed = text_at(tokens, figure.start - 1) == "(" and not telling(words)
    ends_an_item = line.marker == "bullet" and label and label[-1] + 1 == line.tokens[-1]
    is_a_count = piece_of(words) in PIECES or any_among(words, vocabulary.TOTALS)
    if is_bracketed and ends_an_item and is_a_count and _topic(document, line, figure.start):
        # As in "Level 1: cheap, and worth little (40 cards)".
        colon = next(at for at in line.tokens if _ends_a_topic(document, at))
        statement.label, statement.is_marked = list(range(line.tokens[0], colon)), True
        if piece_of(words_at(document, statement.label)) in PIECES and line.section in (
            "components",
            "cards",
        ):
            # The entry's own words are about play, but its bracket is not.
            statement.words, earlier = (*label_words(document, statement.label), *words), []
    elif is_bracketed:
        name = _name_before(document, earlier[:-1])
        named = less_decks(label_words(document, name))
        statement.label, statement.words = name, (*named, *words)
        statement.is_marked = piece_of(words) in PIECES and bool(telling(named))
    return Mention(statement, words_at(document, earlier), rest, is_hyphened)


def _name_before(document: Document, earlier: list[int]) -> list[int]:
    def is_part_of_it(at: int) -> bool:
        words = words_at(document, [at])
        ends = (vocabulary.LABEL_ENDS, {"into", "contains", "includes", "has"})
        return bool(words) and not words[0].is_link and not has_word(words, *ends)

    return list(takewhile(is_part_of_it, reversed(earlier[-SUBJECT_WORDS:])))[::-1]


def _ends_a_name(document: Document, at: int) -> bool:
    token = document.tokens[at]
    if token.kind == "mark":
        return not (token.text == '"' or (token.text in "-/" and joined(document.tokens, at)))
    # "12 Fish and Shell cards" is one name.
    before, after = text_at(document.tokens, at - 1), document.tokens[at + 1 : at + 3]
    is_inside = (
        before != "cards" and [each.text for each in after[1:]] == ["cards"] and after[0].kind == "word"
    )
    return token.text in vocabulary.AND and not (is_inside and not document.figures_at(at + 1))


def _is_conditional(before: Words) -> bool:
    texts = f" {' '.join(word.text for word in before)} "
    is_an_example = any(f" {short} " in texts for short in ("e g", "z b", "p ej", "up to"))
    # "The box should contain" is only polite.
    is_polite = any(f" should {verb} " in texts for verb in ("contain", "include", "find"))
    is_elsewhere = has_word(before, vocabulary.NOT_THIS_GAME) or " will have " in texts
    is_a_mode = has_word(before[:1], {"in", "for", "with"}) and any(
        first.among(vocabulary.SHORTER) and second.text in ("game", "games")
        for first, second in pairwise(before[:6])
    )
    return (
        is_an_example
        or is_elsewhere
        or is_a_mode
        or has_word(before, vocabulary.CONDITIONS - ({"should"} if is_polite else set()))
    )


def _is_about_play(mention: Mention) -> bool:
    """Whether the cards are somewhere during the game, as "in your hand" and "on the table" are."""
    rest = mention.rest
    if is_laid_out(mention):
        return False
    if has_word((*mention.statement.words, *rest[:4]), vocabulary.IN_PLAY, vocabulary.LIMITS):
        return True
    is_somewhere = has_word(rest[:1], vocabulary.IN) and has_word(rest[1:2], vocabulary.BEFORE_A_PLACE)
    return is_somewhere and not any_among(rest[:4], vocabulary.WHOLE_GAME, vocabulary.DECKS, vocabulary.KINDS)


def _carries_on(document: Document, between: list[int], last: Statement, statement: Statement) -> bool:
    """Whether a figure is the next item after `last`, or a part of it. Notes which in `statement`."""
    words, marks = words_at(document, between), {document.tokens[at].text for at in between}
    if len(words) > _WORDS_BETWEEN_ITEMS or has_word(words, ORDERS, vocabulary.EACH) or not statement.words:
        return False
    is_next = marks & {",", ";", *vocabulary.AND} and all(
        each.is_link or each.text in vocabulary.AND or each in statement.words for each in words
    )
    is_next = is_next or " ".join(each.text for each in words) in (
        "as well as",
        "along with",
        "together with",
    )
    is_a_part = has_word(words, vocabulary.OF_WHICH) or (bool(marks & {":", "(", "-"}) and not is_next)
    if not (is_next or is_a_part):
        return False
    statement.parent = last if is_a_part else last.parent
    statement.context = () if is_a_part else last.context
    statement.each = last.each if statement.each is None else statement.each
    return True
