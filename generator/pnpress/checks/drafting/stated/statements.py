"""A count as a rulebook states it: a figure, the words that say what is counted, and how sure that is."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from enum import IntEnum

from pnpress.checks.drafting import vocabulary
from pnpress.checks.drafting.stated.lines import Line, is_a_numbered_deck, words_at
from pnpress.checks.drafting.words import Words, any_among, has_word, less_figures, piece_of, words_of
from pnpress.checks.rulebooks.document import Document
from pnpress.checks.rulebooks.figures import NOT_APPLICABLE
from pnpress.checks.rulebooks.locator import is_broken
from pnpress.checks.rulebooks.tokens import joined, text_at

LABEL_WORDS = 8
FEW = 9
"""Fewer cards than this are more often a hand or a row than a whole game."""
MANY = 24
"""So many cards are seldom a hand, a row or a cost."""
_TITLE_WORDS = 4
_GROUP_REACH = 16
_LEAD_TOKENS = 5
_CITED = ("card", "page", "turn", "round", "step", "rule", "section", "version")
_LOOKS = ("backed", "bordered", "framed", "drawn", "painted", "illustrated", "crafted", "made")
_LITERAL = re.compile(r"([-+−]?[0-9]{1,3})s?")
_FACES = {
    plural: str(n)
    for n, plural in enumerate(
        ["zeros", "ones", "twos", "threes", "fours", "fives", "sixes", "sevens", "eights", "nines", "tens"]
    )
}
_CHOICES = ("or", "oder", "ou", "o", "bis", "à", "/", "x", "-", "to")


class Evidence(IntEnum):
    """How plainly a figure is given as a count of components."""

    BARE = 0
    """It is in a list that could be about anything."""
    SENTENCE = 1
    ITEM = 2
    """It is in a list of cards or other pieces."""
    COMPONENT = 3
    """It is in the list of components."""


@dataclass(eq=False)
class Statement:
    line: Line
    figure: range
    value: str
    label: list[int]
    """The tokens that name what is counted."""
    words: Words
    evidence: Evidence = Evidence.BARE
    context: tuple[Words, ...] = ()
    """What its own line says that it is part of, nearest first."""
    parent: "Statement | None" = None
    each: Words | None = None
    """For a count such as "15 per guild", the words that say what it is for each of."""
    is_marked: bool = False
    """Its own words show that it counts pieces, as "12x", "12 cards" and a Quantity column do."""
    is_in_passing: bool = False
    """Its sentence is about something else, as "Shuffle the 12 Fish cards" is."""
    is_one_figure: bool = True
    """False for a range, a choice or a sum."""
    is_added: bool = False
    """It follows "plus", and so is no part of the count before it."""
    has_two_names: bool = False
    """Its label is such as "events/actions", so either name will do."""
    remark: Words = ()
    """The words that follow its label, as "Fish" does in "8 cards (Fish)"."""
    members: tuple[Words, ...] = ()
    """The names that it goes on to list without figures, as "12 Fish (Cod, Hake)" does."""
    rest: Words = ()
    """What follows its label in the same phrase, as "in the deck" does."""
    literal: str = ""
    """Its label as it is written, if that is only a figure, as the +2 of "+2: 8 cards" is."""
    quoted: list[int] = field(default_factory=list)
    """Other tokens that a report should show with it."""

    @property
    def last_token(self) -> int:
        """Of its figure or its label, whichever comes later."""
        return max([*self.figure, *self.label])

    @property
    def figure_leads(self) -> bool:
        """As in "12 Fish", and unlike "Fish: 12"."""
        return bool(self.label) and self.label[0] > self.figure.start

    @property
    def piece(self) -> str | None:
        is_one_deck = self.value == "1" and any_among(self.words[:1], vocabulary.DECKS, vocabulary.SETS)
        return "decks" if is_one_deck else piece_of(self.words) or self._piece_of_its_list

    @property
    def is_few(self) -> bool:
        return self.value.isdecimal() and int(self.value) < FEW

    @property
    def is_many(self) -> bool:
        return self.value.isdecimal() and int(self.value) >= MANY

    @property
    def _piece_of_its_list(self) -> str | None:
        """The "12 Fish" under "Tokens", or in "20 tokens (12 Fish)", are no cards."""
        if self.parent and self.parent.piece in ("tokens", "tiles") and self.parent.line is self.line:
            return self.parent.piece
        above = next((line.words for line in self.line.above if len(line.words) <= _TITLE_WORDS), ())
        return piece if (piece := piece_of(above)) in ("tokens", "tiles") else None


def in_order(statements: Iterable[Statement]) -> list[Statement]:
    return sorted(statements, key=lambda each: each.figure.start)


def add_up(parts: list[Statement], whole: Statement) -> bool:
    """Whether the rulebook's own figures do. The game's are never consulted."""
    is_plain = all(each.is_one_figure and each.value for each in (whole, *parts))
    return is_plain and len(parts) > 1 and sum(int(each.value) for each in parts) == int(whole.value)


@dataclass(frozen=True)
class Number:
    span: range
    value: str
    is_plain: bool


def numbers_in(document: Document, indexes: list[int]) -> list[Number]:
    """The figures among some tokens, other than those in a name such as `Level 2`, `d6` or `6-sided`."""
    tokens, found = document.tokens, list[Number]()
    for at in filter(document.reading_words.figure_starts.__contains__, indexes):
        if (found and at < found[-1].span.stop) or tokens[at].kind == "mark":
            continue
        readings = [each for each in document.reading_words.figures_at(at) if each.end <= indexes[-1] + 1]
        if not readings or _is_in_a_name(document, at, readings[-1].end):
            continue
        figure = readings[-1]
        if figure.clash and at > indexes[0] and document.text[tokens[at].start].isupper():
            # "Draw Two (8)" is a name and its count, and not one number twice.
            continue
        if re.search(r"\d\.\d", figure.value) or figure.value == NOT_APPLICABLE:
            continue
        end, is_plain = figure.end, figure.value.isdecimal() and not figure.clash
        other = (
            document.figures_at(end + 1) if text_at(tokens, end) in _CHOICES and end + 1 in indexes else []
        )
        is_a_quantity = text_at(tokens, end) == "x" and joined(tokens, end) != joined(tokens, end + 1)
        if other and tokens[end + 1].kind == tokens[at].kind and not is_a_quantity:
            end, is_plain = other[-1].end, False
        found.append(Number(range(at, end), figure.value, is_plain and text_at(tokens, at - 1) != "~"))
    return found


def _is_in_a_name(document: Document, at: int, end: int) -> bool:
    tokens = document.tokens
    before, after = text_at(tokens, at - 1), text_at(tokens, end)
    is_in_an_address = before == ":" and after == "/" and joined(tokens, at)
    if re.fullmatch(r"0\d{2,}", tokens[at].text) or before == "©" or is_in_an_address:
        return True
    if (
        before == "-"
        and joined(tokens, at - 1)
        and joined(tokens, at)
        and text_at(tokens, at - 2) in vocabulary.NUMBERED
    ):
        return True
    follows_dots = before == "…" or (before == "." and text_at(tokens, at - 2) == ".")
    if joined(tokens, at) and not follows_dots and before not in ("x", "(", ":", ",", "~", "-", "="):
        return True
    if joined(tokens, end) and after not in ("x", ")", ",", ".", ";", ":", "/"):
        hyphened = words_at(document, range(end + 1, min(end + 2, len(tokens)))) if after == "-" else ()
        return not any_among(hyphened, vocabulary.CARDS, vocabulary.TILES)
    if before in ("a", "an", "the") and after in ("card", "tile") and not _is_a_size(document, end + 1):
        return True
    touching = at > 0 and document.text[tokens[at - 1].end : tokens[at].start] in (" ", "  ")
    return touching and (
        before in vocabulary.NUMBERED or before in _CITED or is_a_numbered_deck(document, at - 1)
    )


def _is_a_size(document: Document, start: int) -> bool:
    """Whether "a 4 card" goes on as "a 40 card Event deck" does, and so is not a card whose value is 4."""
    words = words_at(document, range(start, min(start + 3, len(document.tokens))))
    return any_among(words, vocabulary.DECKS, vocabulary.WHOLE_GAME)


def literal_name(document: Document, indexes: list[int]) -> str:
    """The name that some tokens spell, if it is only a figure such as 7, +2, "1s" or "fives"."""
    if not indexes or len(indexes) > 2:
        return ""
    start, end = document.tokens[indexes[0]].start, document.tokens[indexes[-1]].end
    sign = document.text[start - 1 : start] if start and document.tokens[indexes[0]].kind == "number" else ""
    if figure := _FACES.get(document.text[start:end].casefold()):
        return figure
    found = _LITERAL.fullmatch(sign * (sign in "+-−") + document.text[start:end])
    return found[1].replace("−", "-") if found else ""


def label_words(document: Document, label: list[int]) -> Words:
    """As `words_at`, with each word that a PDF has hyphenated made whole."""
    label = [at for at in label if not _is_of_the_looks(document, at)]
    broken = [at for at in label if at + 2 in label and is_broken(document, at)]
    if not broken:
        return words_at(document, label)
    return words_of(document.written(label[0], label[-1] + 1), document.language)


def split_label(document: Document, indexes: list[int]) -> tuple[list[int], Words]:
    """The tokens after a figure that name what it counts, and the words that follow those."""
    enders = (vocabulary.LABEL_ENDS, vocabulary.EACH)
    for number, at in enumerate(indexes):
        words = words_at(document, [at])
        is_a_measure = (
            number > 0
            and document.tokens[at].kind == "number"
            and text_at(document.tokens, at - 1) == "cards"
        )
        is_an_adjective = (
            document.tokens[at].text == "numbered" and text_at(document.tokens, at + 1) == "cards"
        )
        if (
            words
            and not is_an_adjective
            and (
                is_a_measure
                or any(words[0].text in group for group in enders)
                or _is_a_participle(document, at)
            )
        ):
            return indexes[:number], words_at(document, indexes[number:])
    return indexes, ()


def up_to_the_noun(document: Document, label: list[int]) -> list[int]:
    """A label in a sentence, less what follows "cards". In French and Spanish, that is their name."""
    for position, at in enumerate(label[:-1]):
        text = document.tokens[at].text
        is_a_deck = text == "deck" and text_at(document.tokens, at - 1) == "card"
        if text in ("cards", "tiles") or text.endswith("karten") or is_a_deck:
            after = words_at(document, label[position + 1 : position + 2])
            if not has_word(after, vocabulary.TOTALS, {"of"}):
                return label[: position + 1]
    return label


def _is_a_participle(document: Document, at: int) -> bool:
    """As the last word of "12 cards depicting" is."""
    text = document.tokens[at].text
    return text_at(document.tokens, at - 1) == "cards" and len(text) > 5 and text.endswith(("ed", "ing"))


def follows_plus(document: Document, figure: int) -> bool:
    """As the 2 of "52 cards plus 2" and of "52 cards and 2" does."""
    before = [text_at(document.tokens, figure - n) for n in (2, 1)]
    return before[1] in ("plus", "+") or before == ["cards", "and"]


def each_of(rest: Words) -> Words | None:
    """The words after `per` or `each`, where a label is followed by such as "per guild"."""
    for number, word in enumerate(() if has_word(rest[:1], {"that", "which"}) else rest[:3]):
        if word.text in vocabulary.EACH:
            is_in_a_colour = has_word(rest[1:2], vocabulary.IN) and any_among(
                less_figures(rest[2:4])[:1], vocabulary.COLOURS, vocabulary.SUITS
            )
            is_a_clause = any_among(rest[1:2], vocabulary.LABEL_ENDS, vocabulary.CONTAINS)
            if number == 0 and is_a_clause and not is_in_a_colour:
                return None
            return rest[number + 1 :]
    return None


def group_before(document: Document, figure: int) -> Words | None:
    """As `each_of`, where a figure follows such as "4 suits of", "two decks of" or "each suit has"."""
    words = words_at(document, range(max(0, figure - 3), figure))
    if len(words) != 3:
        return None
    if [word.text for word in words[1:]] == ["each", "of"]:
        return ()
    if words[0].text in vocabulary.EACH and words[1].among(vocabulary.KINDS - vocabulary.DECKS):
        return words[1:2] if words[2].among(vocabulary.CONTAINS) else None
    amounts = document.reading_words.figures_at(figure - 3)
    if not amounts or amounts[-1].value == "1" or words[2].text not in ("of", "with", "de", "mit", "zu"):
        return None
    return (
        words[1:2] if words[1].text in vocabulary.SORTS else () if words[1].among(vocabulary.DECKS) else None
    )


def groups_beside(document: Document, statement: Statement) -> Iterator[tuple[Number, Words]]:
    """The figures that may say how many groups a share is for, each with its noun, nearest first."""
    start = statement.figure.start
    near = list(range(max(0, start - _GROUP_REACH), min(start + _GROUP_REACH, len(document.tokens) - 1)))
    for number in sorted(numbers_in(document, near), key=lambda each: abs(each.span.start - start)):
        noun = words_at(document, [number.span.stop])
        is_a_plural = len(noun) == 1 and any(len(form) < len(noun[0].text) for form in noun[0].forms)
        is_another = number.is_plain and number.span.start != start
        if (
            is_a_plural
            and is_another
            and (not piece_of(noun) or noun[0].text in vocabulary.SORTS)
            and _counts_groups(document, statement, number.span)
        ):
            yield number, noun


def _counts_groups(document: Document, share: Statement, figure: range) -> bool:
    """As the 4 does in "4 suits of 10", "10 in each of 4 suits" and "The deck has 4 suits. Each has 10"."""
    tokens, line, at = document.tokens, share.line, figure.start
    lead = words_at(
        document, [n for n in range(max(0, at - _LEAD_TOKENS), at) if tokens[n].row == tokens[at].row]
    )
    if at not in line.tokens:
        is_above = tokens[at].line == tokens[line.tokens[0]].line - 1
        is_below = tokens[at].line == tokens[line.tokens[-1]].line + 1
        if not (is_above and lead):
            return (is_above or is_below) and line.marker == "bullet" and not lead
    if at > share.figure.start:
        is_bracketed = (text_at(tokens, at - 1), text_at(tokens, figure.stop + 1)) == ("(", ")")
        is_next = at - share.figure.stop <= _LEAD_TOKENS
        return is_next and (is_bracketed or [word.text for word in lead[-2:]] == ["each", "of"])
    if any_among(lead, vocabulary.PLAYERS, vocabulary.INSTRUCTIONS, {"you", "hand", "win"}):
        return False
    leads_to_the_share = share.figure.start - figure.stop <= 2
    holders = (vocabulary.CONTAINS, vocabulary.ARE, vocabulary.CARDS, vocabulary.DIVIDED)
    return leads_to_the_share or not lead or any_among(lead[-2:], *holders)


def _is_of_the_looks(document: Document, at: int) -> bool:
    """Whether a token is in such as "blue-backed" or "hand-drawn", which say nothing of the cards' kind."""
    texts = [text_at(document.tokens, each) for each in range(at - 2, at + 3)]
    return any(texts[n + 1] == "-" and texts[n + 2] in _LOOKS for n in (0, 2))
