"""Reads a deck's cells as the values that a rulebook might count its cards by."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator

from pnpress.checks.drafting import vocabulary
from pnpress.checks.drafting.counted.subjects import KIND, NAME, OTHER, TYPE, Value
from pnpress.checks.drafting.words import Words, any_among, naming, words_of
from pnpress.expr.values import match_key
from pnpress.expr.word_search import finder
from pnpress.game.model import Deck

_LONGEST_VALUE = 60
_FEW_VALUES = 20
YES = ("true", "yes", "y", "x", "✓", "✔", "ja", "oui", "si", "sí")
_ID_PREFIX = re.compile(r"([^\W\d_]{3,})(?=([-_.: ])|\d)")
PREFIX = re.compile(r"^(?:[A-Z][A-Za-z]{3,}(?:\.|::)(?=[A-Za-z]{3})|\d+ ?[x×] )")
"""As in `CardKind.STORM` and `4 x Storm`."""


class DeckCells:
    def __init__(self, deck: Deck, language: str) -> None:
        self.deck, self.language = deck, language
        self.columns = {
            column: naming(words_of(header, language)) or words_of(header, language)
            for column, header in deck.columns.items()
        }
        self._spellings: dict[str, dict[object, set[str]]] = {}

    def spellings_in(self, column: str) -> dict[object, set[str]]:
        """A column's cells, grouped as a filter would take them to be equal."""
        if column not in self._spellings:
            self._spellings[column] = defaultdict(set)
            for cell in {card.fields[column].strip() for card in self.deck.cards}:
                self._spellings[column][match_key(cell)].add(cell)
        return self._spellings[column]

    def has_a_twin(self, column: str, text: str) -> bool:
        """Whether a figure is in the column both with a plus sign and without, and in no other way."""
        figure = text.removeprefix("+")
        return figure.isdecimal() and self.spellings_in(column).get(match_key(text)) == {figure, f"+{figure}"}

    def values(self) -> Iterator[Value]:
        deck = self.deck
        roles = {column: role for role, column in deck.roles.items()}
        for column, header in self.columns.items():
            role = roles.get(column)
            if role in ("text", "flavour", "art", "count", "id") or "`" in column:
                continue
            texts = list(
                {
                    (text := card.fields.get(column, "").strip()).casefold(): text for card in deck.cards
                }.values()
            )
            is_kind = len(header) <= 2 and any_among(header[-1:], vocabulary.KINDS)
            rank = TYPE if role == "type" else NAME if role == "name" else KIND if is_kind else OTHER
            if rank == OTHER and len(texts) > max(_FEW_VALUES, len(deck.cards) / 2):
                continue
            for text in texts:
                can_be_quoted = (
                    0 < len(text) <= _LONGEST_VALUE and "\n" not in text and not ('"' in text and "'" in text)
                )
                if can_be_quoted and (words := self._words_for(text, header, is_name=role == "name")):
                    has_a_twin = rank != OTHER and self.has_a_twin(column, text)
                    name = "type" if role == "type" else column
                    yield Value(name, column, text, words, rank, has_a_twin=has_a_twin)

    def id_prefixes(self) -> Iterator[Value]:
        """The kinds that only ids give, as in `attack-01`. An id that spells out a name gives none."""
        column = self.deck.roles.get("id")
        ids = [card.fields.get(column, "") for card in self.deck.cards] if column else []
        starts = [_ID_PREFIX.match(each) for each in ids]
        prefixes = Counter(found[1].casefold() + "*" * (not found[2]) for found in starts if found)
        if not column or not all(starts) or not 1 < len(prefixes) <= min(_FEW_VALUES, len(ids) / 2):
            return
        for prefix, count in prefixes.items():
            if sum(map(finder(prefix), ids)) == count and (words := naming(words_of(prefix, self.language))):
                yield Value("id", column, f"~{prefix}", words, OTHER)

    def _words_for(self, text: str, header: Words, *, is_name: bool) -> Words:
        """A number says nothing without its column, and a tick says nothing but its column."""
        if text.casefold() in YES and not is_name:
            return header[1:] if header[1:] and header[0].text in ("is", "has") else header
        if re.fullmatch(r"\d+|[IVX]{1,3}|[A-Z]", text) and not is_name:
            is_numbered = any_among(header, vocabulary.NUMBERED, vocabulary.KINDS) or len(header) == 1
            return words_of(f"{header[0].text} {text}", self.language) if header and is_numbered else ()
        return naming(words_of(PREFIX.sub("", text), self.language))
