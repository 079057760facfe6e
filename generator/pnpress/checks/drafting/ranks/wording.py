"""A passage as a row of tags, such as `N each of N to N`, in which patterns can find talk of ranks."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from pnpress.checks.drafting import vocabulary
from pnpress.checks.rulebooks.document import Document
from pnpress.checks.rulebooks.figures import TIMES_IN_WORDS
from pnpress.checks.rulebooks.languages import unaccented
from pnpress.checks.rulebooks.tokens import joined, text_at
from pnpress.core.plurals import singular_forms

SUITS = frozenset({"suit", "colour", "color", "farbe", "farben", "couleur", "palo", "colores"})
_TAGS = {
    "each": "each every apiece per je jede jeder jedem jedes jeden jeweils pro "
    "chaque chacun chacune par cada por",
    "of": "of from von vom mit de des du del d con with",
    "the": "the der den die dem le la les l el los las",
    "to": "to through thru bis à au al hasta",
    "and": "and & und et y",
    "rank": "rank ranked number numbered value valued denomination zahl zahlen zahlenwert wert werte werten "
    "kartenwert nummeriert durchnummeriert valeur numero numerote numerotee chiffre valor valores numerada",
    "runs": "run running range ranging go going showing allant vont van",
    "worth": "worth",
    "suit": " ".join(SUITS),
    "card": " ".join(vocabulary.CARDS),
    "copy": "copy exemplar exemplare exemplaire copia ejemplar ejemplares stuck",
    "times": "times x mal fois veces",
    "is": "is are appear occur come exist kommt kommen gibt es apparait apparaissent existe existent "
    "est sont aparece aparecen hay",
    "in": "in en im dans for",
    "only": "only just exactly single nur genau einzige seulement seul seule solo unico",
}
_TAG_OF = {word: tag for tag, words in _TAGS.items() for word in words.split()}
_PLURALS = "zeros ones twos threes fours fives sixes sevens eights nines tens elevens twelves"
RANKS_IN_WORDS = {word: n for n, word in enumerate(_PLURALS.split())} | {"zeroes": 0}
_MARKS = frozenset(",;:()")
_CURRENCIES = frozenset("$€£")
_LONGEST_RUN = 999


class Term(NamedTuple):
    """One tag, and the tokens that it stands for.

    `N` is a figure, and `Ns` one that can only be a rank, as those of "three 7s" and "two $5" are.
    """

    tag: str
    span: range
    value: int = 0
    is_spelt: bool = False


@dataclass(frozen=True)
class Passage:
    terms: Sequence[Term]

    @cached_property
    def tags(self) -> str:
        return "".join(f"{term.tag} " for term in self.terms)

    def find(self, pattern: re.Pattern[str]) -> Iterator[dict[str, Sequence[Term]]]:
        """The terms of each match's named groups, and under `whole` those of all of it."""
        tags = self.tags
        for found in pattern.finditer(tags):
            spans = {name: found.span(name) for name, text in found.groupdict().items() if text}
            yield {
                name: self.terms[tags.count(" ", 0, start) : tags.count(" ", 0, stop - 1) + 1]
                for name, (start, stop) in (spans | {"whole": found.span()}).items()
            }


@dataclass(frozen=True)
class Tagger:
    document: Document
    own: Mapping[str, str]
    """The game's own words for a rank or a suit, such as `strength` and `clan`, each to that tag."""

    def passage(self, indexes: Sequence[int]) -> Passage:
        terms: list[Term] = []
        for at in indexes:
            if not terms or at >= terms[-1].span.stop:
                terms += map(self._in_own_words, _terms_at(self.document, at, terms[-1] if terms else None))
        return Passage(terms)

    def _in_own_words(self, term: Term) -> Term:
        word = unaccented(self.document.tokens[term.span.start].text)
        forms = sorted(singular_forms(word, self.document.language)) if term.tag == "word" else ()
        return term._replace(tag=next((self.own[form] for form in forms if form in self.own), term.tag))


def ranks_in(terms: Sequence[Term]) -> list[int]:
    """Those of "1-3, 5 and 7". Empty if a run goes backwards or is absurdly long."""
    ranks: list[int] = []
    is_running = False
    for term in terms:
        if term.tag.startswith("N"):
            if is_running and not 0 < term.value - ranks[-1] <= _LONGEST_RUN:
                return []
            ranks += range(ranks[-1] + 1, term.value + 1) if is_running else [term.value]
        is_running = term.tag in ("to", "-") or (is_running and term.tag == "the")
    return ranks


def _terms_at(document: Document, at: int, before: Term | None) -> list[Term]:
    tokens, text, one = document.tokens, document.tokens[at].text, range(at, at + 1)
    follows_a_figure = before is not None and before.tag.startswith("N")
    if text in RANKS_IN_WORDS:
        return [Term("Ns", one, RANKS_IN_WORDS[text], is_spelt=True)]
    # In Spanish, "once" is eleven.
    if text in TIMES_IN_WORDS and document.language != "es":
        return [Term("N", one, TIMES_IN_WORDS[text], is_spelt=True), Term("times", one)]
    if text in _CURRENCIES or text == '"':
        return []
    is_a_dash = text in "-+" and follows_a_figure and before is not None and _is_even(document, at, before)
    if not is_a_dash and (figure := document.reading_words.figures_at(at)[:1]) and text != "(":
        value, end = figure[0].value, figure[0].end
        if not re.fullmatch(r"-?\d{1,6}", value):
            return [Term("word", range(at, end))]
        is_plural = text_at(tokens, end) in ("s", "er") and tokens[end].start - tokens[end - 1].end < 2
        is_plural = is_plural and not document.text[tokens[end - 1].end].isspace()
        is_a_rank = is_plural or text_at(tokens, at - 1) in _CURRENCIES or text[0] in "-+"
        term = Term("Ns" if is_a_rank else "N", range(at, end + is_plural), int(value))
        return [term._replace(is_spelt=tokens[end - 1].kind == "word")]
    if text == "a" and document.language in ("fr", "es") and follows_a_figure:
        return [Term("to", one)]
    if tokens[at].kind == "mark":
        return [Term(text if text in _MARKS or text == "-" else _TAG_OF.get(text, "word"), one)]
    return [Term(_tag_of(text, document.language), one)]


def _is_even(document: Document, at: int, before: Term) -> bool:
    """Whether a dash stands between two figures, and is not the sign of the second, as in "5 -2s"."""
    tokens = document.tokens
    return at == before.span.stop and (joined(tokens, at) or not joined(tokens, at + 1))


def _tag_of(word: str, language: str) -> str:
    plain = word if word == "à" else unaccented(word).rpartition("'")[2]
    forms = (plain, *sorted(singular_forms(plain, language)))
    tag = next((_TAG_OF[form] for form in forms if form in _TAG_OF), "word")
    return "card" if tag == "word" and language == "de" and plain.endswith("karten") else tag
