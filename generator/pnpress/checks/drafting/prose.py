"""The counts in a rulebook's sentences, where a sentence says what the game or a deck is made of."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import dropwhile, pairwise, takewhile

from pnpress.checks.drafting import vocabulary
from pnpress.checks.drafting.outline import Line, words_at
from pnpress.checks.drafting.statements import (
    LABEL_WORDS,
    Evidence,
    Number,
    Statement,
    each_of,
    group_before,
    label_words,
    numbers_in,
    split_label,
)
from pnpress.checks.drafting.words import PIECES, Word, Words, any_among, has_word, piece_of, telling
from pnpress.checks.rulebooks.document import Document
from pnpress.checks.rulebooks.sentences import sentences_in
from pnpress.checks.rulebooks.tokens import joined, text_at

_LONGEST_SENTENCE = 200
_WORDS_BETWEEN_ITEMS = 7
_SUBJECT_WORDS = 5
_PRINTS = frozenset({"print", "cut", "contains", "includes"})
_ORDERS = vocabulary.INSTRUCTIONS - {"use", "play"}


@dataclass(frozen=True)
class _Mention:
    """A figure in a sentence, with the words on each side of it and its label."""

    statement: Statement
    before: Words
    rest: Words
    is_hyphened: bool
    """As the 40 of "a 40-card deck" is."""


def counts_in_prose(document: Document, lines: list[Line], listed: list[Statement]) -> Iterator[Statement]:
    """Those that are not already among the `listed` ones."""
    taken = {each.figure.start: each for each in listed if each.evidence > Evidence.BARE}
    for line in (line for line in lines if line.section != "aside"):
        kept = set(line.tokens)
        for span in sentences_in(document.tokens, range(min(kept), max(kept) + 1)):
            stated = _sentence(document, line, [at for at in span[:_LONGEST_SENTENCE] if at in kept], taken)
            yield from (each for each in stated if each.figure.start not in taken)


def _sentence(
    document: Document, line: Line, indexes: list[int], taken: dict[int, Statement]
) -> Iterator[Statement]:
    """Once one figure is known to be a count, those that the sentence goes on to list are counts too."""
    numbers = numbers_in(document, indexes)
    last: Statement | None = None
    for number, following in zip(numbers, [*numbers[1:], None], strict=False):
        mention = _mention(document, line, indexes, number, following)
        statement = mention.statement
        if _is_conditional(mention.before):
            return
        is_an_article = number.value == "1" and document.tokens[number.span.start].kind == "word"
        if (is_an_article and not last) or _is_about_play(mention):
            continue
        since = max([*last.figure, *last.label]) if last else 0
        between = [at for at in indexes if since < at < number.span.start]
        is_announced = not is_an_article and _is_announced(document, mention)
        if is_announced or (last and _carries_on(document, between, last, statement)):
            if not (statement.parent or telling(statement.words) or any(map(telling, statement.context))):
                statement.context = _topic(document, line, number.span.start) or statement.context
                if last and any(map(telling, last.context)) and not statement.context:
                    statement.context = last.context
            last = statement
            yield statement
        elif number.span.start in taken and statement.piece in PIECES and not line.marker:
            last = taken[number.span.start]


def _topic(document: Document, line: Line, figure: int) -> tuple[Words, ...]:
    """The "Fish" of "Fish: they swim. There are 12." """
    opening = line.tokens[:_SUBJECT_WORDS]
    ends = (at for at in opening if at < figure and document.tokens[at].text == ":")
    name = words_at(document, range(opening[0], next(ends, opening[0])))
    return (name,) if name and not any_among(name, {"note", "important"}) else ()


def _mention(
    document: Document, line: Line, indexes: list[int], number: Number, following: Number | None
) -> _Mention:
    tokens, figure = document.tokens, number.span
    earlier = [at for at in indexes if at < figure.start]
    later = (at for at in indexes if figure.stop <= at and not (following and at >= following.span.start))
    clause = takewhile(lambda at: not _ends_a_name(document, at), later)
    # "11 are Fish" names its cards after a verb.
    label, rest = split_label(document, list(dropwhile(lambda at: tokens[at].text in vocabulary.ARE, clause)))
    words = label_words(document, label[:LABEL_WORDS])
    statement = Statement(line, figure, number.value, label[:LABEL_WORDS], words, Evidence.SENTENCE)
    statement.each, statement.is_one_figure = each_of(rest), number.is_plain
    statement.is_added, statement.rest = text_at(tokens, figure.start - 1) in ("plus", "+"), rest
    is_bracketed = text_at(tokens, figure.start - 1) == "(" and not telling(words)
    ends_an_item = line.marker == "bullet" and label and label[-1] + 1 == line.tokens[-1]
    if is_bracketed and ends_an_item and piece_of(words) in PIECES and _topic(document, line, figure.start):
        # As in "Level 1: cheap, and worth little (40 cards)".
        colon = next(at for at in line.tokens if tokens[at].text == ":")
        statement.label, statement.is_marked = list(range(line.tokens[0], colon)), True
    elif is_bracketed:
        name = _name_before(document, earlier[:-1])
        named = tuple(word for word in label_words(document, name) if not word.among(vocabulary.DECKS))
        statement.label, statement.words = name, (*named, *words)
        statement.is_marked = piece_of(words) in PIECES and bool(telling(named))
    return _Mention(
        statement, words_at(document, earlier), rest, text_at(tokens, figure.stop) in ("-", "card")
    )


def _name_before(document: Document, earlier: list[int]) -> list[int]:
    def is_part_of_it(at: int) -> bool:
        words = words_at(document, [at])
        return bool(words) and not words[0].is_link and not has_word(words, vocabulary.LABEL_ENDS)

    return list(takewhile(is_part_of_it, reversed(earlier[-_SUBJECT_WORDS:])))[::-1]


def _ends_a_name(document: Document, at: int) -> bool:
    token = document.tokens[at]
    if token.kind == "mark":
        return not (token.text == '"' or (token.text in "-/" and joined(document.tokens, at)))
    return token.text in vocabulary.AND


def _is_conditional(before: Words) -> bool:
    texts = f" {' '.join(word.text for word in before)} "
    is_an_example = any(f" {short} " in texts for short in ("e g", "z b", "p ej", "up to"))
    # "The box should contain" is only polite.
    is_polite = any(f" should {verb} " in texts for verb in ("contain", "include", "find"))
    return is_an_example or has_word(before, vocabulary.CONDITIONS - ({"should"} if is_polite else set()))


def _is_about_play(mention: _Mention) -> bool:
    """Whether the cards are somewhere during the game, as "in your hand" and "on the table" are."""
    rest = mention.rest
    if has_word((*mention.statement.words, *rest[:4]), vocabulary.IN_PLAY, vocabulary.LIMITS):
        return True
    is_somewhere = has_word(rest[:1], vocabulary.IN) and has_word(rest[1:2], vocabulary.BEFORE_A_PLACE)
    return is_somewhere and not any_among(rest[:4], vocabulary.WHOLE_GAME, vocabulary.DECKS, vocabulary.KINDS)


def _carries_on(document: Document, between: list[int], last: Statement, statement: Statement) -> bool:
    """Whether a figure is the next item after `last`, or a part of it. Notes which in `statement`."""
    words, marks = words_at(document, between), {document.tokens[at].text for at in between}
    if len(words) > _WORDS_BETWEEN_ITEMS or has_word(words, _ORDERS, vocabulary.EACH) or not statement.words:
        return False
    is_next = marks & {",", ";", *vocabulary.AND} and all(
        each.is_link or each.text in vocabulary.AND or each in statement.words for each in words
    )
    is_a_part = has_word(words, vocabulary.OF_WHICH) or (bool(marks & {":", "(", "-"}) and not is_next)
    if not (is_next or is_a_part):
        return False
    statement.parent = last if is_a_part else last.parent
    statement.context = () if is_a_part else last.context
    statement.each = last.each if statement.each is None else statement.each
    return True


def _is_announced(document: Document, mention: _Mention) -> bool:
    """Whether the words round a figure give it as what there is. Notes what it is a part of."""
    statement, before, rest = mention.statement, mention.before, mention.rest
    has_pieces, is_in_play = statement.piece in PIECES, statement.line.section == "play"
    lead = list(before)
    while lead and _is_filler(lead[-1]) and not _says_there_are(lead):
        lead.pop()
    is_a_deck = any_among((*lead[-1:], *statement.words[-1:]), vocabulary.DECKS)
    if (
        is_a_deck
        and any_among(statement.words, vocabulary.CARDS)
        and not has_word(before, vocabulary.EACH)
        and has_word(before[-4:], vocabulary.SHARED)
    ):
        statement.words = tuple(word for word in statement.words if not word.among(vocabulary.DECKS))
        statement.context = (_deck_name(tuple(lead[-3:])),) if any_among(lead[-1:], vocabulary.DECKS) else ()
        return True
    if has_word(before, _ORDERS):
        return False
    if has_word(lead[-1:], vocabulary.NEEDS):
        return (
            has_pieces
            and not is_in_play
            and has_word(rest[:3] or before[:3], {"play", "se", "spiel", "will"})
        )
    if (group := group_before(document, statement.figure.start)) is not None and has_pieces:
        statement.each = statement.each or group
        if not is_in_play and (group or not any_among(before, vocabulary.PLAYERS)):
            return True
    is_each_box = has_word(before[:1], vocabulary.EACH) and any_among(before[1:2], {"box", "copy"})
    is_in_the_box = is_each_box or (
        statement.line.section == "components" and any_among(before, {"box", "copy"})
    )
    # The players of "a game for 2-4 players" own nothing.
    owners = [word for earlier, word in pairwise((*before[:1], *before)) if not earlier.text.isdigit()]
    if is_in_the_box and has_pieces and any_among(lead[-1:], vocabulary.CONTAINS):
        return True
    if any_among(owners, vocabulary.EACH - vocabulary.BEFORE_A_FIGURE, vocabulary.PLAYERS, {"you", "your"}):
        # Of all that each player has, only a deck of their own is part of what the box holds.
        has_own_deck = any_among(before[-3:], vocabulary.OWN) and any_among(lead[-1:], vocabulary.DECKS)
        if has_own_deck:
            statement.each, statement.context = (), (tuple(lead[-1:]),)
        return has_own_deck
    near = (*before[-2:], *statement.words[-1:], *rest[:2])
    is_total = any_among(near, vocabulary.TOTALS - {"all"}) or [word.text for word in rest[:2]] == [
        "in",
        "all",
    ]
    if _says_there_are(lead):
        if not statement.words or has_word(statement.words, vocabulary.THESE):
            statement.words, statement.is_marked = (), True
        return not is_in_play or is_total or (has_pieces and not rest)
    if mention.is_hyphened and any_among(statement.words, vocabulary.DECKS, vocabulary.WHOLE_GAME):
        statement.words = tuple(word for word in statement.words if not word.among(vocabulary.DECKS))
        return not is_in_play
    if statement.words and _is_held(document, statement, lead):
        return True
    is_definite = has_word(before[-1:], vocabulary.DEFINITE) and bool(telling(statement.words))
    is_definite = is_definite and not has_word(rest[:3], {"you", "they", "that", "from"})
    is_a_few = document.tokens[statement.figure.start].text in ("two", "three")
    is_definite = is_definite and not (is_a_few and statement.line.section == "unknown")
    is_divided = has_word(before[-1:], vocabulary.DEFINITE) and has_word(rest[:2], vocabulary.DIVIDED)
    # "Shuffle all 54 cards" is a step, but it also says how many there are.
    is_all = has_word(before[-1:], {"all", "alle"}) or is_definite
    if has_pieces and not is_in_play and _is_every_card(before):
        return True
    if has_pieces and is_all and has_word(before[-2:-1], vocabulary.SHUFFLES):
        return True
    return has_pieces and (is_total or is_definite or is_divided or statement.is_marked) and not is_in_play


def _is_every_card(before: Words) -> bool:
    """As in "All 54 cards are in this file" and "Cut out the 54 cards"."""
    texts = [word.text for word in before]
    return texts == ["all"] or (texts[-1:] in (["all"], ["the"]) and has_word(before[-3:], _PRINTS))


def _is_held(document: Document, statement: Statement, lead: list[Word]) -> bool:
    """Whether the words that lead up to a figure are such as "the box holds" or "a deck of"."""
    is_so_many = has_word(lead[-1:], {"is"}) and any_among(lead[-2:-1], vocabulary.DECKS)
    has_verb = is_so_many or any_among(lead[-1:], vocabulary.CONTAINS)
    holder = tuple(lead[: -1 if has_verb else None])[-_SUBJECT_WORDS:]
    noun = holder if has_verb else holder[-1:]
    if has_verb and len(holder) == 2 and holder[0].text in ("a", "each"):
        return False
    if has_verb and [word.text for word in holder] == ["decks"]:
        # "Decks consist of 40 cards" is a rule for building one.
        return False
    if any_among(noun, vocabulary.DECKS):
        statement.context = (_deck_name(holder),)
        if has_word(statement.words, vocabulary.THESE):
            statement.words, statement.context, statement.is_marked = (), (), True
        return True
    if has_verb and statement.piece in PIECES:
        if not holder and statement.line.above and statement.line.section != "play":
            # "Contains 9 cards" is about its heading.
            return True
        if any_among(holder[-2:-1], vocabulary.NUMBERED) and holder[-1].text.isdigit():
            statement.context = (holder[-2:],)
            return True
    is_all_of_them = any(
        first.text in ("base", "core", "full", "complete", "card") and second.text in ("set", "pool")
        for first, second in pairwise(holder[-2:] if not has_verb else holder)
    )
    if is_all_of_them or any_among(noun, vocabulary.WHOLE_GAME - {"set"}, vocabulary.COLLECTIONS):
        statement.context = ((),)
        return has_verb or statement.piece in PIECES
    if not has_verb or statement.piece not in PIECES:
        return False
    # The game may go by the name that the rulebook opens with.
    title = words_at(document, range(min(8, statement.line.tokens[0])))
    named = [word for word in holder if not word.is_link and word.text not in vocabulary.ARE]
    return bool(named) and all(word in title or word.text == "it" for word in named)


def _is_filler(word: Word) -> bool:
    return word.is_link or word.text in vocabulary.BEFORE_A_FIGURE or word.among(vocabulary.TOTALS)


def _says_there_are(lead: list[Word]) -> bool:
    texts = " " + " ".join(word.text for word in lead[-3:])
    return any(texts.endswith(f" {phrase}") for phrase in vocabulary.THERE_ARE)


def _deck_name(holder: Words) -> Words:
    """The words round the last noun for a deck: "Event deck" out of "so the Event deck is"."""
    noun = max(n for n, word in enumerate(holder) if word.among(vocabulary.DECKS))
    breaks = (vocabulary.SHARED, vocabulary.LABEL_ENDS, vocabulary.CONTAINS, vocabulary.ARE, vocabulary.THESE)
    earlier = takewhile(lambda word: not word.is_link and not word.among(*breaks), reversed(holder[:noun]))
    return (*reversed(list(earlier)), *takewhile(lambda word: not word.among(*breaks), holder[noun:]))
