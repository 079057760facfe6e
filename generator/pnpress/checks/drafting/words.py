"""Names as words that can be compared, whatever their case, accents or grammatical number."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Set
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from pnpress.checks.drafting import vocabulary
from pnpress.checks.rulebooks.languages import unaccented
from pnpress.core.plurals import singular_forms

PIECES = ("cards", "tiles", "tokens")
_NOUNS = {"cards": vocabulary.CARDS, "tiles": vocabulary.TILES, "tokens": vocabulary.TOKENS}
_COMPOUND = re.compile(r"(.{3,}?)(karten?|plattchen|marker|marken|chips|stapel|deck|steine|wurfel)")
_KINDS_OF_CARD = re.compile(r"(karten)(typen|arten|sorten|motive)")
_ENGLISH_COMPOUND = re.compile(r"(.{4,}?)(cards?|decks?|tokens?)")
_BRITISH = re.compile(r"(?<=\w{3})our$|(?<=fen)ce$|(?<=^gr)ey$|(?<=\w{2}[tc])re$|(?<=^art)efact$")
_AMERICAN = {"our": "or", "ce": "se", "ey": "ay", "re": "er", "efact": "ifact"}
_PART = re.compile(r"[^\W\d_]+|\d+")
_ENDINGS = ("ment", "ement", "ing", "ion", "ation", "ive", "al")
_LONGEST_ABBREVIATION = 5
_SHORTEST_MISSPELT, _LONGEST_WORD = 7, 30
_ROMAN = {numeral: str(n) for n, numeral in enumerate(["i", "ii", "iii", "iv", "v", "vi"], 1)}
# "Draw Two" is the data's `Draw 2`.
_DIGITS = {
    language: {word: str(n) for n, word in enumerate(words.split(), 2)}
    for language, words in {
        "en": "two three four five six seven eight nine ten",
        "de": "zwei drei vier funf sechs sieben acht neun zehn",
        "fr": "deux trois quatre cinq six sept huit neuf dix",
        "es": "dos tres cuatro cinco seis siete ocho nueve diez",
    }.items()
}


class Word(NamedTuple):
    text: str
    forms: frozenset[str]
    is_link: bool
    """It only joins other words, as `of` does."""

    def among(self, *groups: Set[str]) -> bool:
        return not all(map(self.forms.isdisjoint, groups))

    def is_like(self, other: "Word") -> bool:
        return not self.forms.isdisjoint(other.forms)


Words = tuple[Word, ...]
NUMBERED_DECK = Word(vocabulary.DECK_NUMBER, frozenset({vocabulary.DECK_NUMBER}), is_link=False)
"""The noun of "Deck 2" is part of a name, where it would otherwise be passed over."""


@lru_cache(maxsize=20_000)
def words_of(text: str, language: str) -> Words:
    """`Ereigniskarten` and `eventCards` are two words each."""
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z][a-z])|['’]s\b", " ", text).casefold()
    spaced = re.sub(r"\bdés?\b", "dice", spaced)
    words: list[Word] = []
    for part in _PART.findall(unaccented(spaced)):
        own = "de" if part.endswith("karten") else language
        compound = (own == "de" and _COMPOUND.fullmatch(part)) or _ENGLISH_COMPOUND.fullmatch(part)
        compound = compound or _KINDS_OF_CARD.fullmatch(part)
        words += [_word(each, own) for each in (compound.groups() if compound else [part])]
    if (
        len(words) == 2
        and words[0].text in vocabulary.DECKS
        and len(words[1].text) == 1
        and words[1].text.isdigit()
    ):
        words[0] = NUMBERED_DECK
    return read_together(tuple(words))


@lru_cache(maxsize=20_000)
def _word(text: str, language: str) -> Word:
    forms = singular_forms(text, language) | singular_forms(text)
    forms |= {_BRITISH.sub(lambda found: _AMERICAN[found[0]], form) for form in forms}
    # The data and the rulebook may be in different languages. "Sort" and "held" are also English.
    english = {
        vocabulary.IN_ENGLISH[form]
        for form in forms
        if (language != "en" or len(form) > 4) and form in vocabulary.IN_ENGLISH
    }
    if text == "spieler":
        forms -= {"spiel"}  # Or Spielkarten would be the cards of the type Spieler.
    digits = {_DIGITS[language][text]} if text in _DIGITS[language] else set()
    return Word(text, forms | english | digits, text in vocabulary.LINKS[language])


def read_together(words: Words) -> Words:
    """Words in the light of their neighbours: `Age II` is `Age 2`, and a draw deck is the main one."""
    read = list(words)
    for n, (first, second) in enumerate(pairwise(words)):
        if second.text in _ROMAN and first.among(vocabulary.NUMBERED):
            read[n + 1] = _word(_ROMAN[second.text], "en")
        elif first.text == "draw" and second.among(vocabulary.DECKS):
            read[n] = first._replace(forms=first.forms | {"main"})
    return tuple(read)


def any_among(words: Iterable[Word], *groups: Set[str]) -> bool:
    forms = [form for word in words for form in word.forms]
    return any(not group.isdisjoint(forms) for group in groups)


def has_word(words: Iterable[Word], *groups: Set[str]) -> bool:
    """As `any_among`, but for the exact word: "draw" is an order, while "Draws" may be cards."""
    return any(word.text in group for word in words for group in groups)


def piece_of(words: Iterable[Word]) -> str | None:
    """`cards`, `tiles`, `tokens`, `decks` or `other`: the kind of thing that some words name."""
    words = [word for word in words if not word.is_link]
    kinds = [kind for word in words for kind, nouns in _NOUNS.items() if word.among(nouns)]
    # "3 ship card decks" counts decks, but "30 deck cards" counts cards.
    if any_among(words[-1:], vocabulary.DECKS) or (
        kinds and any_among(words[:1], vocabulary.DECKS) and words[0].text not in vocabulary.DECKS
    ):
        return "decks"
    if any_among(words[-2:-1], vocabulary.CARDS) and any_among(words[-1:], vocabulary.ACCESSORIES):
        return "other"
    if kinds:
        return "cards" if "cards" in kinds else kinds[0]
    if any_among(words, vocabulary.DECKS):
        return "decks"
    return "other" if any_among(words, vocabulary.OTHER_PIECES, {"die"}) else None


def stand_ins(used: Iterable[Word], known: Iterable[Word], rulebook: Set[str]) -> dict[str, Word]:
    """Each of some words that the game lacks, to its only other spelling among the `known` ones.

    `rulebook` has all its words: a type called War is not short for Warrior where the rules speak of war.
    """
    alike: dict[str, set[Word]] = defaultdict(set)
    for other in known:
        for letter in _initials(other):
            alike[letter].add(other)
    pairs = {
        (word, other)
        for word in set(used)
        for letter in _initials(word)
        for other in alike[letter]
        if _is_a_variant(word, other) or _is_short_for(other, word, is_a_word=other.among(rulebook))
    }
    singulars = {(_singular(word), _singular(other)) for word, other in pairs}
    meanings, spellings = (Counter(pair[side] for pair in singulars) for side in (0, 1))
    return {
        word.text: other
        for word, other in sorted(pairs, key=lambda pair: pair[1].text)
        if meanings[_singular(word)] == spellings[_singular(other)] == 1
    }


def misspellings(used: Iterable[Word], known: Iterable[Word]) -> dict[str, Word]:
    """Each of some long words that the game lacks, to the only `known` one that is a letter away from it."""

    def shortened(word: Word) -> set[str]:
        text = _singular(word)
        is_long = _SHORTEST_MISSPELT <= len(text) <= _LONGEST_WORD
        # A slip in the first letters would make another word, as "uncommon" is.
        return {text, *(text[:n] + text[n + 1 :] for n in range(3, len(text)))} if is_long else set()

    near: dict[str, dict[str, Word]] = defaultdict(dict)
    for other in sorted(set(known), key=lambda word: word.text):
        for text in shortened(other):
            near[text][_singular(other)] = other
    meanings = {
        word.text: {key: other for text in shortened(word) for key, other in near.get(text, {}).items()}
        for word in set(used)
    }
    return {text: next(iter(others.values())) for text, others in meanings.items() if len(others) == 1}


def _singular(word: Word) -> str:
    return min(sorted(word.forms), key=len)


def _initials(word: Word) -> set[str]:
    """What it must share with another spelling: its first letter, or a group of synonyms."""
    return {word.text[0], *(min(group) for group in vocabulary.SYNONYMS if word.among(group))}


def _is_a_variant(one: Word, other: Word) -> bool:
    """As "Move" and "Movement" are, and "level" and "tier"."""
    short, long = sorted((_singular(one), _singular(other)), key=len)
    stem = short.removesuffix("e")
    is_derived = len(short) > 3 and long.startswith(stem) and long[len(stem) :] in _ENDINGS
    return is_derived or any(one.among(group) and other.among(group) for group in vocabulary.SYNONYMS)


def _is_short_for(short: Word, long: Word, *, is_a_word: bool) -> bool:
    """As "Def" is for "Defence", and "ATK" for "Attack"."""
    text = short.text
    if not (text.isalpha() and 3 <= len(text) <= min(_LONGEST_ABBREVIATION, len(long.text) - 2)):
        return False
    if set(text[1:]).isdisjoint("aeiouy"):
        return re.match(".*".join(text), long.text) is not None
    return long.text.startswith(text) and not is_a_word


def naming(words: Iterable[Word]) -> Words:
    """The words that could be part of a name: all but links, and nouns for pieces and totals."""
    nouns = (*_NOUNS.values(), vocabulary.DECKS, vocabulary.COPIES, vocabulary.TOTALS, {"x"})
    return tuple(word for word in words if not word.is_link and not word.among(*nouns))


def telling(words: Iterable[Word]) -> Words:
    """The naming words that pick some cards out from the rest."""
    return tuple(word for word in naming(words) if not word.among(vocabulary.HARMLESS, vocabulary.DIFFERENT))


def less_figures(words: Words) -> Words:
    return tuple(word for word in words if not any(map(str.isdigit, word.forms)))


def less_decks(words: Words) -> Words:
    return tuple(word for word in words if not word.among(vocabulary.DECKS))


def within(part: Words, whole: Words) -> bool:
    return all(any(word.is_like(other) for other in whole) for word in part)


def without(words: Words, taken: Words) -> Words:
    return tuple(word for word in words if not any(word.is_like(other) for other in taken))


def says_in_the_deck(words: Words) -> bool:
    return has_word(words[:1], vocabulary.IN) and any_among(words[1:3], vocabulary.DECKS)
