"""The counts on one line of a list, whichever side of its name each figure stands on."""

from dataclasses import replace
from itertools import pairwise, takewhile

from pnpress.checks.drafting import vocabulary
from pnpress.checks.drafting.stated.lines import Line, words_at
from pnpress.checks.drafting.stated.phrases import Phrase, phrases_in
from pnpress.checks.drafting.stated.sections import section_named
from pnpress.checks.drafting.stated.statements import (
    LABEL_WORDS,
    Statement,
    add_up,
    each_of,
    follows_plus,
    group_before,
    label_words,
    literal_name,
    split_label,
    up_to_the_noun,
)
from pnpress.checks.drafting.words import (
    PIECES,
    Words,
    any_among,
    has_word,
    less_decks,
    naming,
    piece_of,
    says_in_the_deck,
    telling,
    words_of,
)
from pnpress.checks.rulebooks.document import Document
from pnpress.checks.rulebooks.tokens import joined, text_at

_VERBS = vocabulary.ARE | {"cannot", "there"}
_WITH = {"with", "mit", "avec", "con"}
_HOLDS = {"contains", "includes", "consists", "comprises", "uses"}
_STARTS_OF_A_TOTAL = {"in", "en", "im", "au"}


def items_in(
    document: Document, line: Line, indexes: list[int], parent: Statement | None = None
) -> list[Statement]:
    """Each figure among some tokens of a line, up to where the line turns into prose."""
    found: list[Statement] = []
    name: list[int] = []
    context: tuple[Words, ...] = ()
    outside: list[tuple[tuple[Words, ...], Statement | None]] = []
    phrases = _with_numbered_names(document, _without_working(document, phrases_in(document, indexes)))
    phrases = _up_to_a_series(_without_kinds(document, phrases))
    for position, phrase in enumerate(phrases):
        if ")" in phrase.marks and outside:
            context, parent = outside.pop()
        if "(" in phrase.marks:
            outside.append((context, parent))
        if phrase.explains and not name and found:
            parent = found[-1]
        if phrase.number is None:
            if not _is_a_name(words_at(document, phrase.tokens), line, stands_alone=True):
                break
            is_a_remark = bool(name) and ("(" in phrase.marks or _describes(document, name, phrase))
            if phrase.explains and name and not is_a_remark:
                context = (label_words(document, name), *context)
            if not is_a_remark:
                name = [*name, *phrase.tokens] if _shares_a_figure(document, name, phrase) else phrase.tokens
            continue
        if not (statement := _statement(document, line, phrase)):
            break
        later = phrases[position + 1 :]
        if line.section != "components" and statement.words and _is_worth(later):
            break
        is_bare = not telling(statement.words)
        if name and (
            phrase.explains
            or (len(phrases) == 2 and not statement.words and piece_of(words_at(document, name)))
        ):
            if is_bare and not _is_a_heading(document, name):
                give_name(document, statement, name)
            else:
                context = (label_words(document, name), *context)
        elif is_bare and position == 0 and not parent and _is_named_next(statement, later):
            give_name(document, statement, later[0].tokens)
        elif (
            later and later[0].explains and not later[0].number and not (later[1:] and not later[1].explains)
        ):
            statement.remark = label_words(document, later[0].tokens)
        statement.members = _members(document, later)
        is_a_share = statement.each is not None and not telling(statement.words) and found
        statement.context, statement.parent, name = context, found[-1] if is_a_share else parent, []
        # The 23 of "1 deck of Fish cards (23)" counts cards.
        statement.is_marked |= not statement.words and parent is not None and parent.piece == "decks"
        found += _one_for_each(document, statement, phrase, later)
    for statement, after in pairwise(found):
        # "3 Fish cards (4 copies each)" are 12 cards, but "12 Fish cards (4 copies each)" may be just 12.
        is_repeated = after.each is not None and any_among(after.words, vocabulary.COPIES)
        if is_repeated and statement.is_one_figure and after.is_one_figure and int(after.value):
            statement.is_one_figure = int(statement.value) % int(after.value) == 0
    _share_the_last_each(found)
    _share_among_parts(found)
    return [each for each in found if each.words or each.parent or each.context or each.is_marked]


def _share_the_last_each(found: list[Statement]) -> None:
    """In "40 cards (7 Cod and 3 Hake for each player)", the 7 too are for each, since 10 goes into 40."""
    if not found or found[-1].each is None or (whole := found[-1].parent) is None:
        return
    parts = [each for each in found if each.parent is whole]
    if whole.value and all(each.is_one_figure and each.each is None for each in (whole, *parts[:-1])):
        share = sum(int(each.value) for each in parts) if parts[-1].is_one_figure else 0
        if 0 < share < int(whole.value) and int(whole.value) % share == 0:
            for part in parts:
                part.each = parts[-1].each


def _share_among_parts(found: list[Statement]) -> None:
    """In "8 per clan: 5 Cod, 3 Hake", the 5 and the 3 are for each clan too, since they make the 8."""
    for share in (each for each in found if each.each is not None):
        parts = [each for each in found if each.parent is share and each.each is None]
        for part in parts if add_up(parts, share) else ():
            part.each = share.each


def _members(document: Document, later: list[Phrase]) -> tuple[Words, ...]:
    if not later or not later[0].explains:
        return ()
    listed = [later[0], *takewhile(lambda each: each.marks == (",",), later[1:])]
    is_open = text_at(document.tokens, listed[-1].tokens[-1] + 1) in ("…", ",") or document.text.startswith(
        "..", document.tokens[listed[-1].tokens[-1]].end
    )
    if is_open or any(each.number for each in listed):
        return ()
    return tuple(label_words(document, each.tokens) for each in listed)


def _describes(document: Document, name: list[int], phrase: Phrase) -> bool:
    """As the middle of "Fish cards - used to pay (12)" does."""
    starts_low = document.text[document.tokens[phrase.tokens[0]].start].islower()
    return starts_low and len(phrase.tokens) > 2 and piece_of(words_at(document, name)) in PIECES


def _shares_a_figure(document: Document, name: list[int], phrase: Phrase) -> bool:
    """As the names of "Cod, Hake: 12" do."""
    if not name or phrase.marks != (",",) or piece_of(words_at(document, name)):
        return False
    return all(document.text[document.tokens[at].start].isupper() for at in (name[0], phrase.tokens[0]))


def _is_worth(later: list[Phrase]) -> bool:
    """As in "3 Fish cards = 1 point"."""
    return bool(later) and later[0].marks[-1:] in (("=",), ("→",))


def _is_named_next(statement: Statement, later: list[Phrase]) -> bool:
    """As in "(12) Fish" and "12 - Fish"."""
    if not later or later[0].number:
        return False
    return not statement.words


def give_name(document: Document, statement: Statement, name: list[int]) -> None:
    """Gives a bare figure, such as the 12 of "Fish: 12 cards", the name that stands beside it."""
    label, rest = split_label(document, name)
    each = each_of(rest)
    if each is None and not has_word(rest, vocabulary.TOTALS, vocabulary.DECKS):
        label = name
    named = label_words(document, label)
    # In "Event deck (20)" it is cards that are counted, but not in "Event decks: 2" or "Event deck: 1".
    is_one_deck = statement.value == "1" and not statement.words
    words = tuple(word for word in named if is_one_deck or word.text not in vocabulary.DECKS)
    if not is_one_deck and has_word(named[:1], vocabulary.DECKS) and not (telling(named) or statement.words):
        # "Deck: 54" and "Deck size: 54" count the deck's cards.
        words = words_of("cards", "en")
    statement.label, statement.words = label, (*words, *statement.words)
    statement.literal = literal_name(document, label)
    statement.each = statement.each if each is None else each
    statement.is_marked |= piece_of(words) in PIECES or any_among(words, vocabulary.QUANTITY, {"copies"})
    statement.is_marked |= has_word(words[:1], {"total"}) and words[-1].text.endswith("s")


def _with_numbered_names(document: Document, phrases: list[Phrase]) -> list[Phrase]:
    """In "Two Pair (6 cards)" and "Draw 2: 8", the first number is part of a name."""

    def is_a_count(phrase: Phrase) -> bool:
        if phrase.number is None or not phrase.explains:
            return False
        others = words_at(document, [at for at in phrase.tokens if at not in phrase.number.span])
        return (
            not any_among(naming(others), vocabulary.HARMLESS)
            and not telling(others)
            and not has_word(others, vocabulary.EACH)
        )

    for position, (phrase, after) in enumerate(pairwise(phrases)):
        words = words_at(document, phrase.tokens)
        is_a_bare_figure = position == 0 and bool(literal_name(document, phrase.tokens))
        is_counted = any_among(words_at(document, after.tokens), vocabulary.COPIES, vocabulary.CARDS, {"x"})
        is_a_name = (len(telling(words)) > 1 and not piece_of(words)) or (is_a_bare_figure and is_counted)
        if is_a_count(after) and is_a_name:
            phrases[position] = replace(phrase, number=None)
    return phrases


def _without_working(document: Document, phrases: list[Phrase]) -> list[Phrase]:
    """In "Fish: 3 kinds x 4 = 12", only the result is the count."""
    if not phrases or phrases[0].number:
        return phrases
    for position, phrase in enumerate(phrases[1:], 1):
        if "(" in phrase.marks or not phrase.number:
            break
        others = words_at(document, [at for at in phrase.tokens if at not in phrase.number.span])
        if "=" in phrase.marks and not telling(others):
            return [phrases[0], *phrases[position:]]
    return phrases


def _without_kinds(document: Document, phrases: list[Phrase]) -> list[Phrase]:
    """In "Fish (2 unique, 12 total)" and "Fish: 2 types, 12 cards", the second figure is the count."""
    if len(phrases) < 3 or phrases[0].number or not (phrases[1].number and phrases[2].number):
        return phrases
    kinds, count = (words_at(document, each.tokens)[1:] for each in phrases[1:3])
    if has_word(kinds[:1], vocabulary.DIFFERENT, vocabulary.SORTS, {"designs"}) and not telling(count):
        return [phrases[0], replace(phrases[2], marks=phrases[1].marks), *phrases[3:]]
    return phrases


def _up_to_a_series(phrases: list[Phrase]) -> list[Phrase]:
    """The figures of "14 Fish cards (1, 2, 2, 5 points)" are values, and so may those after them be."""
    are_bare = [each.number is not None and len(each.tokens) == len(each.number.span) for each in phrases]
    starts = (n for n in range(1, len(phrases) - 2) if all(are_bare[n : n + 3]))
    return phrases[: next(starts, None)]


def _is_a_heading(document: Document, name: list[int]) -> bool:
    words = words_at(document, name)
    return (
        section_named(words) == "components"
        and not piece_of(words)
        and not any_among(words, vocabulary.QUANTITY)
    )


def _one_for_each(
    document: Document, statement: Statement, phrase: Phrase, later: list[Phrase]
) -> list[Statement]:
    """Three counts, where a line says "8 each of Red, Green and Blue"."""
    texts = [document.tokens[at].text for at in phrase.tokens]
    others = [each.tokens for each in takewhile(lambda each: not each.number and not each.explains, later)]
    if not others or not statement.each or not ("each of" in " ".join(texts) or "je" in texts):
        return [statement]
    if statement.piece == "other":
        return [statement]
    first = phrase.tokens[max(n for n, text in enumerate(texts) if text in ("of", "je")) + 1 :]
    return [
        replace(
            statement,
            label=name,
            words=label_words(document, name),
            each=None,
            literal=literal_name(document, name),
        )
        for name in (first, *others)
    ]


def _is_a_name(words: Words, line: Line, *, stands_alone: bool = False) -> bool:
    """In the list of components, even "Draw" or "Discard" may be a card's name."""
    is_listed = line.section == "components" or (line.section == "cards" and stands_alone and len(words) < 3)
    orders = frozenset[str]() if is_listed else vocabulary.INSTRUCTIONS
    return len(words) <= LABEL_WORDS and not has_word(
        words, vocabulary.CONDITIONS - {"hand", "left"}, vocabulary.ASIDES, orders, _VERBS
    )


def _statement(document: Document, line: Line, phrase: Phrase) -> Statement | None:
    tokens, number = document.tokens, phrase.number
    assert number
    times = [
        at
        for at in (number.span.start - 1, number.span.stop)
        if at in phrase.tokens and tokens[at].text == "x"
    ]
    before = [at for at in phrase.tokens if at < number.span.start and at not in times]
    label, rest = split_label(
        document, [at for at in phrase.tokens if at >= number.span.stop and at not in times]
    )
    leading, trailing, each = label_words(document, before), label_words(document, label), each_of(rest)
    if phrase.explains and has_word(leading, {"contains", "includes", "has"}) and len(leading) == 1:
        leading = ()
    is_in_running_text = line.section != "components" and not line.level
    if len(leading) > 2 and has_word(leading[-1:], vocabulary.DEFINITE) and not line.marker:
        return None
    if has_word(leading[-1:], {"the", "these"}) and is_in_running_text:
        name = up_to_the_noun(document, label)
        # Of the sentences that start so, only such as "The 45 cards are these:" is also an item.
        if len(leading) == 1 and [tokens[at].text for at in name] == ["cards"]:
            label, trailing = name, label_words(document, name)
        elif rest or name != label:
            return None
    elif [word.text for word in leading] == ["the"]:
        label = up_to_the_noun(document, label)
        trailing = label_words(document, label)
    if (
        any_among(leading[-2:-1], vocabulary.DECKS)
        and has_word(leading[-1:], _WITH)
        and not is_in_running_text
    ):
        leading = leading[:-1]
    if has_word(leading, vocabulary.EACH):
        leading = tuple(word for word in leading if word.text not in vocabulary.EACH)
        each = each or ()
    if (
        not _is_a_name(leading, line)
        or not _is_a_name(trailing, line)
        or _is_a_sentence(leading, trailing, rest, line)
    ):
        return None
    # "A deck of 12 cards", "a 12-card deck" and "a 12 card deck" all count cards.
    is_a_size = joined(tokens, number.span.stop) and tokens[number.span.stop].text == "-"
    if number.value != "1" and has_word(trailing[:1], {"card"}):
        is_a_size |= has_word(trailing[-1:], vocabulary.DECKS)
    words = (*less_decks(leading), *(less_decks(trailing) if is_a_size else trailing))
    if is_a_size and any_among(words[-1:], vocabulary.WHOLE_GAME):
        words = words_of("cards", "en")  # As in "a 30-card fishing game".
    if line.section != "components":
        is_in_words = tokens[number.span.start].kind == "word"
        is_mid_sentence = (
            telling(leading) and trailing and tokens[line.tokens[-1]].text == "." and not line.marker
        )
        # As in "2 Fish cards feed 1 Cat".
        has_an_object = has_word(trailing[-2:-1], {"card", "cards"}) and not trailing[-1].is_link
        is_mid_sentence = is_mid_sentence or _is_a_trade(document, label)
        is_mid_sentence = is_mid_sentence or (has_an_object and text_at(tokens, label[-1] + 1).isdigit())
        if is_mid_sentence or (
            is_in_words and not phrase.explains and (number.value == "1" or not piece_of(words))
        ):
            return None
    statement = Statement(
        line, number.span, number.value, [*before, *label], words, each=each, remark=rest[1:], rest=rest
    )
    statement.is_marked = (
        bool(times) or piece_of(words) in PIECES or any_among(words, vocabulary.COPIES, vocabulary.QUANTITY)
    )
    statement.is_marked |= says_in_the_deck(rest) and not leading and not trailing
    # "3 Fish cards x 4 copies" is a product.
    end = phrase.tokens[-1]
    is_a_factor = bool(label) and tokens[end].text == "x" and text_at(tokens, end + 1).isdigit()
    statement.is_one_figure = number.is_plain and not (is_a_factor and text_at(tokens, end + 2) == "copies")
    if not statement.each and (group := group_before(document, number.span.start)) is not None:
        statement.each = group
    statement.literal = "" if before else literal_name(document, label) or _signed_name(document, label)
    statement.is_added = follows_plus(document, number.span.start)
    statement.has_two_names = any(tokens[at].text == "/" for at in label)
    statement.quoted = [] if each is None else phrase.tokens
    return statement


def _signed_name(document: Document, label: list[int]) -> str:
    """The +2 of "10 special +2 cards"."""
    names = (literal_name(document, [at]) for at in label[:-1] if text_at(document.tokens, at + 1) == "cards")
    return next((name for name in names if name.startswith("+")), "")


def _is_a_trade(document: Document, label: list[int]) -> bool:
    """As in "2 Fish for 1 Shell"."""
    after = [text_at(document.tokens, at + n) for at in label[-1:] for n in (1, 2)]
    return after[:1] == ["for"] and after[1].isdigit()


def _is_a_sentence(leading: Words, trailing: Words, rest: Words, line: Line) -> bool:
    """Whether the words before a figure, its label, and the words after that are more than an item has."""
    is_in_a_deck = any_among(leading, vocabulary.DECKS) and leading[-1].is_link
    if telling(leading) and telling(trailing) and not is_in_a_deck:
        return True
    if has_word(leading, vocabulary.LABEL_ENDS - _STARTS_OF_A_TOTAL, vocabulary.CONTAINS, _HOLDS):
        return True
    if trailing and (
        any_among(leading[1:][-1:], vocabulary.CONTAINS) or has_word(leading[-1:], vocabulary.INSTRUCTIONS)
    ):
        return True
    if has_word((*leading, *rest[:3]), {"hand", "left"}) and not telling(trailing) and trailing:
        return True
    if [word.text for word in rest[:2]] == ["en", "main"] or has_word(trailing, vocabulary.LIMITS):
        return True
    is_about_play = has_word(rest, vocabulary.INSTRUCTIONS) or has_word(
        rest[:3], vocabulary.CONDITIONS, _VERBS
    )
    return is_about_play and line.section != "components"
