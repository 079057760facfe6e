"""A deck's names and values as words, and the cards that a label picks out with them."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Set
from dataclasses import replace
from functools import cached_property

from pnpress.checks.drafting import vocabulary
from pnpress.checks.drafting.counted.deck_cells import PREFIX, YES, DeckCells
from pnpress.checks.drafting.counted.subjects import KIND, NAME, OTHER, TYPE, Match, Subject, Value
from pnpress.checks.drafting.words import (
    Word,
    Words,
    any_among,
    has_word,
    less_figures,
    naming,
    piece_of,
    says_in_the_deck,
    telling,
    within,
    without,
    words_of,
)
from pnpress.expr.word_search import finder
from pnpress.game.model import Deck

_LONGEST_KIND = 3
_BETWEEN_KINDS = re.compile(r"[,;:/|()\[\]–—]|\s-\s")
_VERSION = re.compile(r"(?:[vV]|(?<![^\W\d_]))\d+(?:\.\d+)*")


def version_of(deck: Deck) -> list[int]:
    """[1, 2] for a deck called `Goods v1.2`."""
    found = re.search(r"[vV](\d{1,4}(?:\.\d{1,4})*)", deck.sheet or deck.name)
    return [int(part) for part in found[1].split(".")] if found else []


class DeckWords:
    """A deck's names and values, as words of the rulebook's language."""

    def __init__(
        self, deck: Deck, language: str, *, title: Words, has_own_file: bool, folder: str = ""
    ) -> None:
        """`title` is the game's. `folder` is its file's, where the decks are sorted into several."""
        self.deck, self.language = deck, language
        texts = [deck.name, deck.title, deck.sheet or "", deck.file.stem * has_own_file, folder]
        written = [words_of(_VERSION.sub(" ", text), language) for text in texts]
        names = (_without_file_words(naming(words)) for words in written)
        # A sheet that is saved from a workbook is called such as "Harbour - Events".
        self.names = [(within(title, name) and without(name, title)) or name for name in names if name]
        """One for each of its name, title, sheet, file and folder that says anything."""
        numbered = (words_of(text, language) for text in texts[:2])
        self.names += [naming(words) for words in numbered if any_among(words, vocabulary.NUMBERED)]
        self.is_unnamed = all(word.text.isdigit() for name in self.names for word in telling(name))
        """Whether its name says nothing of its cards, as "cards" and "Sheet1" do not."""
        pieces = [deck.spec.output, *map(piece_of, written)]
        self.piece = next((each for each in pieces if each in ("tokens", "tiles")), "cards")
        self.says_cards = "cards" in pieces[1:]
        self.version = version_of(deck)
        self.cells = DeckCells(deck, language)
        self.columns = self.cells.columns
        self._values = list(self.cells.values())
        self._rows: dict[Value, set[int]] = {}
        self._by_form: dict[str, list[Value]] = defaultdict(list)
        for value in (*self._values, *self.cells.id_prefixes()):
            for form in {form for word in value.words for form in word.forms}:
                self._by_form[form].append(value)
        known = [*self.names, *(value.words for values in self._by_form.values() for value in values)]
        self._unspaced = {
            "".join(word.text for word in name[:-1]) + form: name for name in known for form in name[-1].forms
        }

    def implied_names(self) -> list[Words]:
        """A sheet called 2 holds the cards of level 2, and a sheet with the header `Spell name` spells."""
        deck = self.deck
        if deck.name.isdecimal():
            return [words_of(f"{noun} {deck.name}", self.language) for noun in vocabulary.STEPS]
        header = words_of(deck.columns.get(deck.roles.get("name", ""), ""), self.language)
        subject = telling(word for word in header if not word.among(vocabulary.NAMES))
        return [subject] if self.is_unnamed and len(subject) == 1 < len(header) else []

    def words(self) -> Iterator[Word]:
        """Those of its names and its values."""
        yield from (word for name in self.names for word in name)
        yield from (word for values in self._by_form.values() for value in values for word in value.words)

    def spellings(self) -> set[str]:
        """Each form of its words, and of its names when they are written as one word."""
        return {*self._unspaced, *(form for word in self.words() for form in word.forms)}

    def short_words(self) -> Iterator[Word]:
        """Those that a rulebook might spell another way: of the deck's names and kinds, but not its cards."""
        yield from (word for name in self.names for word in name)
        for value in {value for values in self._by_form.values() for value in values}:
            is_numbered = value.words[-1].text.isdigit()
            if value.rank <= KIND or is_numbered or value.column == "id":
                yield from value.words

    def _respelt(self, words: Words) -> Words:
        """A label with the deck's own spacing, so that "Powerup" is its "Power-Up"."""
        for at, word in enumerate(words):
            ways = [
                (word.forms, 1),
                *(({word.text + form for form in each.forms}, 2) for each in words[at + 1 : at + 2]),
            ]
            for forms, length in ways:
                name = next((self._unspaced[form] for form in sorted(forms) if form in self._unspaced), None)
                if name and len(name) != length:
                    return (*words[:at], *name, *words[at + length :])
        return words

    def is_older_copy_of(self, other: "DeckWords") -> bool:
        """As the sheet `Goods v1` is of `Goods v2`."""
        is_alike = (other.deck.file, other.names[-1:]) == (self.deck.file, self.names[-1:])
        return is_alike and bool(self.version) and other.version > self.version

    def match(
        self, label: Words, piece: str | None, scope: Subject | None, contexts: list[Words]
    ) -> Match | None:
        """The cards that a label names. `scope` is the part of this deck that the label comes under."""
        words = self._respelt(naming(label))
        names = [name for name in self.names if within(name, words)]
        deck_words = tuple(word for name in names for word in name)
        asked = {self.column_for(each) for each in (words, *contexts[:2])}
        values = self._values_in(words, deck_words, asked)
        explained = [word for value in values for word in (*value.words, *self.columns[value.header])]
        left = telling(without(words, (*deck_words, *explained)))
        left = _without_file_words(left) if names else left
        # Any column might hold any word, so an odd one counts only where something points to it.
        odd = [value for value in values if value.rank == OTHER]
        is_asked_for = all(each.header in asked and each.words != self.columns[each.header] for each in odd)
        if not (is_asked_for or piece == "cards" or scope or names):
            return None
        if left and not names and not values and piece in (None, self.piece):
            names = [left for name in self.names if within(left, name)][:1]
            values = [] if names else self._kinds_with(words) or self._family(telling(words))
            left = ()
        if not (names or values) or not self._can_be(piece, left, values, is_named=bool(names)):
            return None
        values = list(dict.fromkeys(each for value in values for each in (value, *self._lists_with(value))))
        columns = {value.column for value in values}
        inherited = [value for value in (scope.values if scope else ()) if value.column not in columns]
        return Match(Subject((self.deck.name,), (*inherited, *values)), left, len(names))

    def fronts(self, subject: Subject) -> Subject:
        """Some pieces without their backs, where each face has a row of its own."""
        faces = [value for value in self._faces if not any_among(value.words, vocabulary.BACKS)]
        backs = [value for value in self._faces if value not in faces]
        if not (faces and backs) or any(value.header == backs[0].header for value in subject.values):
            return subject
        others = self.others_than(backs) or ()
        return replace(subject, values=(*subject.values, *others))

    def cards_alone(self, subject: Subject, other_pieces: Set[str]) -> Subject:
        """Some rows less the design of their backs, and less those whose type is one of `other_pieces`."""
        if any(value.rank == NAME and not value.is_negated for value in subject.values):
            return subject
        column = self.deck.roles.get("type", "")
        types = dict.fromkeys(card.fields.get(column, "").strip() for card in self.deck.cards)
        pieces = [
            Value("type", column, text, (), TYPE)
            for text in types
            if text.replace(" ", "").isalpha() and piece_of(words_of(text, self.language)) in other_pieces
        ]
        for extras in (pieces, [self._back] if self._back else []):
            subject = self.less(subject, extras) or subject
        return subject

    def less(self, subject: Subject, taken: list[Value]) -> Subject | None:
        """Some cards without others, if one more column tells them apart and some are left."""
        own = self.rows_of(subject.values)
        if not taken or any(value.header == taken[0].header for value in subject.values):
            return None
        taken = [value for value in dict.fromkeys(taken) if own & self._rows_with(value)]
        if len(taken) == 1 and not taken[0].text.startswith("~"):
            others: tuple[Value, ...] = (taken[0].negated(),)
        else:
            others = tuple(
                each for each in (taken and self.others_than(taken)) or () if own & self._rows_with(each)
            )
        rest = (*subject.values, *others)
        return replace(subject, values=rest) if others and self.rows_of(rest) else None

    def _piece_of(self, value: Value) -> str | None:
        return piece_of(words_of(value.text, self.language))

    @cached_property
    def _back(self) -> Value | None:
        """A game may have real cards called Back, but then it has more than one."""
        for value in sorted(filter(_is_a_back, self._values), key=lambda value: value.rank):
            rows = (card for card in self.deck.cards if card.fields.get(value.header) == value.text)
            if not value.words[0].among({"back"}) or sum(card.count for card in rows) == 1:
                return value
        return None

    @cached_property
    def _faces(self) -> list[Value]:
        columns = [name for name, words in self.columns.items() if any_among(words[:1], vocabulary.FACES)]
        return [value for value in self._values if value.header in columns[:1]]

    @cached_property
    def unread_copies(self) -> str | None:
        """The header of a column such as `Copies for 4 players`, where each row is read as one card."""
        headers = () if "count" in self.deck.roles else self.deck.columns.items()
        for column, header in headers:
            cells = [card.fields.get(column, "") for card in self.deck.cards]
            has_figures = all(re.search(r"\d", cell) for cell in cells) and set(cells) != {"1"}
            words = words_of(header, self.language)
            # `Number of crowns` counts something on the card.
            is_of_a_thing = "0" in cells and len(words) > 1 and not any_among(words, vocabulary.PLAYERS)
            if has_figures and any_among(words[:1], vocabulary.ROW_COPIES) and not is_of_a_thing:
                return header
        return None

    def ticked_as_in_the_deck(self) -> Value | None:
        """The tick in a column such as `In deck`."""
        headers = {name: words_of(header, self.language) for name, header in self.deck.columns.items()}
        columns = [name for name, words in headers.items() if says_in_the_deck(words) and len(words) <= 3]
        ticks = [each for each in self._values if each.header in columns and each.text.casefold() in YES]
        return ticks[0] if len(ticks) == 1 else None

    def rows_of(self, values: Iterable[Value]) -> frozenset[int]:
        """The indexes of the cards that have one of the values in each of their columns."""
        columns: dict[str, set[int]] = defaultdict(set)
        for value in values:
            columns[value.header] |= self._rows_with(value)
        return frozenset(range(len(self.deck.cards))).intersection(*columns.values())

    def _rows_with(self, value: Value) -> set[int]:
        if value not in self._rows:
            cells = [card.fields.get(value.header, "").strip().casefold() for card in self.deck.cards]
            text = value.text.casefold().removeprefix("!=")
            is_it = finder(text[1:]) if text.startswith("~") else text.__eq__
            self._rows[value] = {n for n, cell in enumerate(cells) if bool(is_it(cell)) != value.is_negated}
        return self._rows[value]

    def values_of(self, header: str) -> list[Value]:
        return [value for value in self._values if value.header == header]

    def others_than(self, taken: list[Value]) -> tuple[Value, ...] | None:
        """The values that pick out the rest of the deck, or None if no one column does."""
        header = taken[0].header
        own = self.values_of(header)
        named = {value.text.casefold() for value in own}
        is_complete = all(card.fields.get(header, "").strip().casefold() in named for card in self.deck.cards)
        is_one_column = all(value.header == header for value in taken)
        others = tuple(value for value in own if value not in taken and value != self._back)
        return others if is_complete and is_one_column else None

    def values_with(self, words: Words) -> list[Value]:
        forms = (form for word in words for form in sorted(word.forms))
        return list(dict.fromkeys(value for form in forms for value in self._by_form.get(form, ())))

    def _values_in(self, words: Words, deck_words: Words, asked: set[str | None]) -> list[Value]:
        """In the label's order. The longest are tried first, or "Sea Monster" would be "Monster"."""
        values, left = [], words

        def order(value: Value) -> tuple[int, ...]:
            # A card called Total Calm has only Calm for its words, but a type called Calm fits better.
            has_total = has_word(words_of(value.text, self.language), vocabulary.TOTALS)
            return -len(value.words), has_total, value.header not in asked, value.rank

        for value in sorted(self.values_with(words), key=order):
            is_only_the_deck = not without(value.words, deck_words)
            is_an_adjective = not telling(value.words) and bool(telling(words))
            is_a_stray_figure = (
                not less_figures(value.words) and len(telling(words)) > 1 and value.rank == NAME
            )
            if within(value.words, left) and not (is_only_the_deck or is_an_adjective or is_a_stray_figure):
                values.append(value)
                left = without(left, value.words)
        return sorted(values, key=lambda each: [word.is_like(each.words[0]) for word in words].index(True))

    def _lists_with(self, value: Value) -> Iterator[Value]:
        """The cells that hold a value among others, as "Weapon, Rare" and "Weapon - Bow" do."""
        for other in self.values_with(value.words) if value.rank != NAME else ():
            if other.header == value.header and self._is_of_kind(other, value.words):
                yield other

    def _kinds_with(self, words: Words) -> list[Value]:
        """The types or names that list some words as a kind, as "Action - Attack" does "Action"."""
        kinds = [each for each in self.values_with(words) if each.rank <= NAME]
        kinds = sorted((each for each in kinds if self._is_of_kind(each, words)), key=lambda each: each.rank)
        return [each for each in kinds if each.column == kinds[0].column]

    def _family(self, words: Words) -> list[Value]:
        """The values that are all sorts of one thing, as "Melee Weapon" and "Ranged Weapon" are.

        There must be several, since one "Cut Net" may be no Net.
        """
        columns: dict[str, list[Value]] = defaultdict(list)
        for value in sorted(self.values_with(words), key=lambda each: each.rank):
            name = tuple(word for word in value.words if not word.text.isdigit())
            is_short = len(name) <= len(words) + 1 and not _BETWEEN_KINDS.search(value.text)
            is_first = self.language in ("fr", "es") or (value.rank <= KIND and "_" in value.text)
            head = name[: len(words)] if is_first else name[-len(words) :]
            if is_short and within(words, head) and value.rank <= NAME:
                columns[value.header].append(value)
        return next((values for values in columns.values() if len(values) > 1), [])

    def _is_of_kind(self, value: Value, words: Words) -> bool:
        """Whether some words are whole parts of a cell. A "Net mender" only mentions a Net, and is none."""
        parts = [words_of(part, self.language) for part in _BETWEEN_KINDS.split(PREFIX.sub("", value.text))]
        if value.rank == NAME or any(len(part) > _LONGEST_KIND for part in parts):
            # What follows the kind is a description, whose commas part no kinds.
            parts = parts[:1]
        named = (part for part in map(naming, parts) if within(part, words))
        return within(words, tuple(word for part in named for word in part))

    def _can_be(self, piece: str | None, left: Words, values: list[Value], *, is_named: bool) -> bool:
        """Player cards are not "4 Player tokens", but a sheet of districts may be "24 district tiles"."""
        if piece in (None, self.piece) or any(self._piece_of(each) == piece for each in values):
            return True
        if left or piece == "cards":
            return False
        is_of_components = any(any_among(name, vocabulary.COMPONENTS) for name in self.names)
        return (
            piece == "other"
            or self.piece != "cards"
            or is_of_components
            or (is_named and not self.says_cards)
        )

    def column_of_players(self) -> str | None:
        """The column that shares the deck out, such as `side` or `faction`."""
        columns = self.columns.items()
        return next(
            (name for name, words in columns if len(words) == 1 and any_among(words, vocabulary.GROUPS)), None
        )

    def column_for(self, words: Words) -> str | None:
        """The column that some words name, as "by rank" does."""
        named = (
            column
            for column, own in self.columns.items()
            if any(each.is_like(word) for each in own for word in naming(words))
        )
        return min(named, key=lambda column: len(self.columns[column]), default=None)


def _is_a_back(value: Value) -> bool:
    return value.rank in (TYPE, NAME) and "".join(word.text for word in value.words) in vocabulary.BACK_ROWS


def _without_file_words(words: Words) -> Words:
    return tuple(word for word in words if not word.among(vocabulary.FILE_WORDS))
