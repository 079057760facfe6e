"""Finds the numbered cards that a claim is about: their deck, their column of ranks, and their suits."""

import re
from collections import defaultdict
from dataclasses import dataclass, replace

from pnpress.checks.drafting import vocabulary
from pnpress.checks.drafting.counted.box import Box
from pnpress.checks.drafting.counted.deck_words import DeckWords
from pnpress.checks.drafting.counted.subjects import KIND, Subject, Value, as_name, quoted
from pnpress.checks.drafting.ranks.claims import Claim
from pnpress.checks.drafting.ranks.wording import SUITS
from pnpress.checks.drafting.words import Words, any_among, naming, within, words_of

_WHOLE = re.compile(r"0|-?[1-9][0-9]{0,5}")
_FIGURE = re.compile(r"[-+]?[0-9]*\.?[0-9]+")
_FEWEST_RANKS = 3
_MOST_SUITS = 16
_RANK_WORDS = vocabulary.FACE_VALUES | {"denomination", "face", "kartenwert"}
_WORTH = frozenset({"value", "wert", "valeur", "valor"})
# A rulebook speaks of these with figures all the time.
_NO_RANKS = vocabulary.PLAYERS | {"point", "cost", "age", "round", "turn", "type", "name"}


@dataclass(frozen=True)
class Numbered:
    """Some cards of one deck that have a rank."""

    subject: Subject
    column: str
    suit_column: str | None
    by_suit: dict[str, frozenset[int]]
    """The ranks that each suit has. Where there are no suits, there is one with a blank name."""
    is_named: bool
    """The rulebook names their suits."""
    has_words: bool
    """Their column also holds such as Skip."""
    has_signs: bool
    """Their column also holds such as +2, which a plain filter takes for 2."""
    has_odd_figures: bool
    """Their column also holds such as 2.5, 01 or +20, which a check would take for more ranks."""

    @property
    def ranks(self) -> frozenset[int]:
        return frozenset[int]().union(*self.by_suit.values())

    @property
    def key(self) -> object:
        """The same for the same cards, however they were found."""
        return self.subject.decks, self.column, frozenset(self.by_suit.items())

    @property
    def are_suits_alike(self) -> bool:
        return len(self.by_suit) > 1 and len(set(self.by_suit.values())) == 1

    def _start(self) -> str:
        return as_name(self.subject.decks[0])

    def count(self, ranks: str, *, in_each_suit: bool) -> str:
        """The expression that counts those of some `ranks`, which are an expression too."""
        ranks = f'text("==", {ranks})' if self.has_signs else ranks
        return f"count({self._start()}{self._filters(in_each_suit)}, {as_name(self.column)}={ranks})"

    def sorted_ranks(self, *, in_each_suit: bool) -> str:
        values = f"values({self._start()}, {quoted(self.column)}{self._filters(in_each_suit)})"
        return f"sorted(n for n in {values} if is_number(n))" if self.has_words else f"sorted({values})"

    def rank_of_each_card(self, *, in_each_suit: bool) -> str:
        cards, rank = f"cards({self._start()}{self._filters(in_each_suit)})", f"c.{as_name(self.column)}"
        return f"sorted({rank} for c in {cards} for copy in 1..c.count if is_number({rank}))"

    def suits(self) -> str:
        return replace(self.subject, per=self.suit_column).groups()

    def _filters(self, in_each_suit: bool) -> str:
        if not in_each_suit or self.suit_column is None:
            return self.subject.arguments()
        others = tuple(each for each in self.subject.values if each.header != self.suit_column)
        return f"{replace(self.subject, values=others).arguments()}, {as_name(self.suit_column)}=each"


def numbered_cards(
    box: Box, claim: Claim, counted: Subject | None, named_elsewhere: frozenset[str] = frozenset()
) -> Numbered | None:
    """`counted` are the cards of the count that the claim belongs to.

    Suits that are `named_elsewhere` have ranks of their own, as trumps often do.
    """
    decks = counted.decks if counted else box.everything("cards").decks
    ranked = [(name, column) for name in decks if (column := _rank_column(box.decks[name], claim))]
    if len(ranked) != 1:
        return None
    name, column = ranked[0]
    deck = box.decks[name]
    values = tuple(each for each in (counted.values if counted else ()) if each.header != column)
    cards = [deck.deck.cards[row] for row in sorted(deck.rows_of(values))]
    cards = [card for card in cards if card.count]
    numbered = [card for card in cards if _WHOLE.fullmatch(card.fields[column])]
    if not numbered or any(each.is_absent for each in values):
        return None

    def ranks_by(header: str) -> dict[str, frozenset[int]]:
        ranks = defaultdict(set)
        for card in numbered:
            ranks[card.fields[header]].add(int(card.fields[column]))
        return {suit: frozenset(own) for suit, own in ranks.items()}

    groupings = {header: ranks_by(header) for header in _kind_columns(deck) if header != column}
    suit_column = max(groupings, key=lambda each: _merit(deck, each, groupings[each]), default=None)
    if suit_column is None:
        by_suit, named = {"": frozenset[int]().union(*ranks_by(column).values())}, []
    else:
        by_suit = groupings[suit_column]
        named = [suit for suit in by_suit if _is_named(suit, deck, claim)]
        # A type with one or two ranks is a special card, unless the cards are simply numbered in turn.
        are_in_turn = len(ranks_by(column)) == sum(card.count for card in numbered)
        fewest = 1 if are_in_turn else _FEWEST_RANKS
        full = [suit for suit, ranks in by_suit.items() if len(ranks) >= fewest] or list(by_suit)
        suits = named or [suit for suit in full if suit not in named_elsewhere] or full
        by_suit = {suit: by_suit[suit] for suit in suits}
        if any(card.fields[suit_column] not in by_suit for card in cards):
            values = tuple(each for each in values if each.header != suit_column)
            values += tuple(Value(suit_column, suit_column, suit, (), KIND) for suit in by_suit)
            cards = [card for card in cards if card.fields[suit_column] in by_suit]
    cells = {card.fields[column] for card in cards} - {""}
    has_words = not all(map(_WHOLE.fullmatch, cells))
    has_signs = any(re.fullmatch(r"\+[0-9]+", cell) for cell in cells)
    has_odd_figures = any(
        _FIGURE.fullmatch(cell) and not _is_a_rank_or_its_twin(cell, cells) for cell in cells
    )
    subject = Subject((name,), values)
    return Numbered(subject, column, suit_column, by_suit, bool(named), has_words, has_signs, has_odd_figures)


def _is_a_rank_or_its_twin(cell: str, cells: set[str]) -> bool:
    return cell.removeprefix("+") in cells and _WHOLE.fullmatch(cell.removeprefix("+")) is not None


def _holds_ranks(deck: DeckWords, column: str) -> bool:
    cells = {card.fields[column] for card in deck.deck.cards}
    return sum(_WHOLE.fullmatch(cell) is not None for cell in cells) >= _FEWEST_RANKS


def _rank_column(deck: DeckWords, claim: Claim) -> str | None:
    """The one that the rulebook's word for a rank names; or else the only one, or the cards' names."""
    roles = deck.deck.roles
    cue = naming(claim.cue)
    named = {key for key, words in deck.columns.items() if any(within((word,), cue) for word in words)}
    headed = [key for key, words in deck.columns.items() if key in named or _heads_ranks(words)]
    keys = dict.fromkeys(filter(None, (roles.get("name"), *headed)))
    columns = [
        key for key in keys if key != roles.get("count") and "`" not in key and _holds_ranks(deck, key)
    ]
    called = [key for key in columns if key in named]
    are_alike = len({tuple(card.fields[key] for card in deck.deck.cards) for key in columns}) == 1
    plain = [key for key in columns if not any_among(deck.columns[key], _WORTH)]
    return next(iter(called[-1:] or (columns if are_alike else plain if len(plain) == 1 else [])), None)


def _heads_ranks(header: Words) -> bool:
    is_plain = len(header) == 1 and any_among(header, vocabulary.CARDS)
    return is_plain or (len(header) < 3 and any_among(header, _RANK_WORDS))


def own_words(box: Box) -> dict[str, str]:
    """The one-word headers of columns of whole numbers and of suits, each to `rank` or `suit`.

    A suit's own name of one word is tagged `named`.
    """
    found: dict[str, str] = {}
    for deck in box.decks.values():
        suits = _kind_columns(deck)
        figures = [key for key in deck.deck.stats if _holds_ranks(deck, key)]
        # Beside rules or other figures, Attack is only a stat.
        ranked = figures if len(figures) == 1 and "text" not in deck.deck.roles else []
        for key, words in deck.columns.items():
            is_ranked = key in ranked
            if len(words) == 1 and not words[0].among(_NO_RANKS) and (is_ranked or key in suits):
                found |= dict.fromkeys(words[0].forms, "rank" if is_ranked else "suit")
            cells = {card.fields[key] for card in deck.deck.cards} if key in suits else ()
            names = (words_of(cell, deck.language) for cell in cells)
            found |= {name[0].text: "named" for name in names if len(name) == 1 and name[0].text not in found}
    return found


def _kind_columns(deck: DeckWords) -> list[str]:
    """Those with a few words that repeat, and that an expression can quote."""
    cards, roles = deck.deck.cards, deck.deck.roles

    def sorts_the_cards(key: str) -> bool:
        cells = {card.fields[key] for card in cards}
        are_words = not any(_WHOLE.fullmatch(cell) or '"' in cell or "\n" in cell for cell in cells)
        return are_words and len(cells) <= min(_MOST_SUITS, len(cards) - 1) and "`" not in key

    columns = dict.fromkeys(filter(None, (roles.get("type"), *deck.deck.stats, roles.get("name"))))
    return list(filter(sorts_the_cards, columns))


def _merit(deck: DeckWords, column: str, by_suit: dict[str, frozenset[int]]) -> tuple[bool, int]:
    full = sum(len(ranks) >= _FEWEST_RANKS for ranks in by_suit.values())
    return full > 1 and any_among(deck.columns[column], SUITS), full


def _is_named(suit: str, deck: DeckWords, claim: Claim) -> bool:
    words = naming(words_of(suit, deck.language))
    return bool(words) and within(words, claim.context)
