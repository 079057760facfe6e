"""The things in a game that a rulebook might count: its decks, and the cards that share a value."""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass

from pnpress.checks.drafting import vocabulary
from pnpress.checks.drafting.words import Word, Words, any_among, naming, piece_of, words_of
from pnpress.expr.values import normalise
from pnpress.game.model import Deck

_LONGEST_VALUE = 60
_FEW_VALUES = 20
_YES = ("true", "yes", "y", "x", "✓", "✔", "ja", "oui", "si", "sí")
_VERSION = re.compile(r"(?:[vV]|(?<![^\W\d_]))\d+(?:\.\d+)*")


@dataclass(frozen=True)
class Value:
    """What some cards have in one column."""

    column: str
    text: str
    words: Words
    rank: int
    """0 for the deck's type, 1 for another column of kinds, 2 for a name, and 3 for anything else."""


@dataclass(frozen=True)
class Subject:
    """The cards of some decks that have one of the values in each of some columns."""

    decks: tuple[str, ...]
    values: tuple[Value, ...] = ()
    per: str | None = None
    """A column, where the count holds for each of its values."""

    @property
    def key(self) -> object:
        return self.decks, frozenset((value.column, value.text) for value in self.values), self.per

    def expression(self, function: str = "count") -> str:
        columns: dict[str, list[str]] = defaultdict(list)
        for value in self.values:
            columns[value.column].append(quoted(value.text))
        filters = "".join(
            f", {as_name(column)}={texts[0] if len(texts) == 1 else '[' + ', '.join(texts) + ']'}"
            for column, texts in columns.items()
        )
        filters += f", {as_name(self.per)}=each" if self.per else ""
        if len(self.decks) > 3:
            return f"sum({function}(each{filters}) for each in [{', '.join(map(as_name, self.decks))}])"
        return " + ".join(f"{function}({as_name(deck)}{filters})" for deck in self.decks)


def as_name(name: str) -> str:
    name = normalise(name)
    return name if name.isidentifier() else f"`{name}`"


def quoted(text: str) -> str:
    return f"'{text}'" if '"' in text else f'"{text}"'


def version_of(deck: Deck) -> list[int]:
    """[1, 2] for a deck called `Goods v1.2`."""
    found = re.search(r"[vV](\d{1,4}(?:\.\d{1,4})*)", deck.sheet or deck.name)
    return [int(part) for part in found[1].split(".")] if found else []


class DeckWords:
    """A deck's names and values, as words of the rulebook's language."""

    def __init__(self, deck: Deck, language: str, *, has_own_file: bool) -> None:
        self.deck, self.language = deck, language
        texts = [deck.name, deck.title, deck.sheet or "", deck.file.stem * has_own_file]
        written = [words_of(_VERSION.sub(" ", text), language) for text in texts]
        self.names = [name for words in written if (name := _without_file_words(naming(words)))]
        """One for each of its name, title, sheet and file that says anything."""
        numbered = (words_of(text, language) for text in texts[:2])
        self.names += [naming(words) for words in numbered if any_among(words, vocabulary.NUMBERED)]
        pieces = [deck.spec.output, *map(piece_of, written)]
        self.piece = next((each for each in pieces if each in ("tokens", "tiles")), "cards")
        self.says_cards = "cards" in pieces[1:]
        self.version = version_of(deck)
        self.columns = {
            column: naming(words_of(header, language)) or words_of(header, language)
            for column, header in deck.columns.items()
        }
        self._by_form: dict[str, list[Value]] = defaultdict(list)
        for value in self._values():
            for form in {form for word in value.words for form in word.forms}:
                self._by_form[form].append(value)

    def values_with(self, word: Word) -> list[Value]:
        """The values that have this word in them."""
        return list(
            dict.fromkeys(value for form in sorted(word.forms) for value in self._by_form.get(form, ()))
        )

    def column_for(self, words: Words) -> str | None:
        """The column that some words name, as "by rank" does."""
        named = (
            column
            for column, own in self.columns.items()
            if any(each.is_like(word) for each in own for word in naming(words))
        )
        return min(named, key=lambda column: len(self.columns[column]), default=None)

    def _values(self) -> Iterator[Value]:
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
            rank = 0 if role == "type" else 2 if role == "name" else 1 if is_kind else 3
            if rank == 3 and len(texts) > max(_FEW_VALUES, len(deck.cards) / 2):
                continue
            for text in texts:
                can_be_quoted = (
                    0 < len(text) <= _LONGEST_VALUE and "\n" not in text and not ('"' in text and "'" in text)
                )
                if can_be_quoted and (words := self._words_for(text, header, is_name=role == "name")):
                    yield Value("type" if role == "type" else column, text, words, rank)

    def _words_for(self, text: str, header: Words, *, is_name: bool) -> Words:
        """A number says nothing without its column, and a tick says nothing but its column."""
        if text.casefold() in _YES and not is_name:
            return header
        if re.fullmatch(r"\d+|[IVX]{1,3}|[A-Z]", text) and not is_name:
            is_numbered = any_among(header, vocabulary.NUMBERED, vocabulary.KINDS)
            return words_of(f"{header[0].text} {text}", self.language) if header and is_numbered else ()
        return naming(words_of(text, self.language))


def _without_file_words(words: Words) -> Words:
    return tuple(word for word in words if not word.among(vocabulary.FILE_WORDS))
