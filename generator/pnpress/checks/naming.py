"""Compares a game's cards with a rulebook's words: which cards it names, lists in full, or quotes."""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

from pnpress.checks.rulebooks.document import Document
from pnpress.checks.rulebooks.mentions import Mentions
from pnpress.checks.rulebooks.tokens import fold
from pnpress.core.names import column_key
from pnpress.core.plurals import counted
from pnpress.game.model import Card, Deck, Game
from pnpress.game.spec.checks import SourceSpec

Design = tuple[Deck, Card]
FEWEST_IN_A_LIST = 3
_FEWEST_QUOTED_WORDS = 4
_HAS_A_WORD = re.compile(r"[^\W\d_]{3}|[\u3040-\u30ff\u3400-\u9fff\uac00-\ud7af]{2}")
_PLACEHOLDER = re.compile(r"\{(?:column:|icon:)?([^{}]{1,60})\}")


@dataclass(frozen=True, slots=True)
class Naming:
    """The values for a source's `names`, `lists` and `quotes`."""

    names: list[str]
    lists: list[str]
    quotes: list[str]

    def as_keys(self) -> dict[str, list[str]]:
        return {"names": self.names, "lists": self.lists, "quotes": self.quotes}

    def summary(self, rulebook: str) -> str:
        quoted = f", and quotes {len(self.quotes)}" if self.quotes else ""
        return (
            f"{rulebook} names {counted(len(self.names), 'card')}{quoted}. "
            "`check` will warn if you change one and not the rulebook."
        )


def designs_by_name(game: Game) -> dict[str, list[Design]]:
    """The cards that are printed, by their folded names."""
    found = defaultdict(list)
    for deck in game.decks.values():
        for card in deck.cards:
            if card.count and (name := fold(card.name)):
                found[name].append((deck, card))
    return dict(found)


def groups_of(game: Game) -> dict[str, list[Design]]:
    """The named cards of each deck and of each type, under the names that `lists` has for them."""
    groups = defaultdict(list)
    for deck in game.decks.values():
        for card in (each for each in deck.cards if each.count and fold(each.name)):
            groups[deck.name].append((deck, card))
            if kind := deck.value(card, "type").strip():
                groups[f"{deck.name}/{kind}"].append((deck, card))
    return dict(groups)


def text_of(deck: Deck, card: Card) -> str:
    """With the card's own cells filled in, and each icon as its name."""
    return _PLACEHOLDER.sub(lambda at: card.fields.get(column_key(at[1]), at[1]), deck.value(card, "text"))


class NamedCards:
    def __init__(self, game: Game, document: Document) -> None:
        self.game, self.mentions, self.designs = game, Mentions(document), designs_by_name(game)

    @cached_property
    def _longest_at(self) -> dict[int, int]:
        """For each of the rulebook's words, the length of the longest card's name that it is part of."""
        lengths: dict[int, int] = {}
        for mention in (each for name in self.designs for each in self.mentions.of(name)):
            lengths |= {at: max(len(mention), lengths.get(at, 0)) for at in mention}
        return lengths

    def places_of(self, name: str) -> Iterator[range]:
        """Where it is written as a name. The Rope of `Long Rope` is not, if that is another card."""
        # A name that no card has may still be one card's name in the plural.
        longest = len(fold(name).split()) - (fold(name) not in self.designs)
        for mention in self.mentions.of(name):
            is_a_name = self.mentions.is_written_as_a_name(mention) or self._is_among_names(mention)
            if is_a_name and any(self._longest_at.get(at, 0) <= longest for at in mention):
                yield mention

    def _is_among_names(self, mention: range) -> bool:
        """As each of `rope, knife and pipe` is. The last of a list has no comma, but follows two names."""
        before = sum(mention.start - step in self._longest_at for step in (1, 2, 3))
        after = any(mention.stop + step in self._longest_at for step in (0, 1))
        return before > 1 or ((before > 0 or after) and self.mentions.is_an_item(mention))

    def is_named(self, card: Card) -> bool:
        return any(self.mentions.of(card.name))

    def is_quoted(self, deck: Deck, card: Card) -> bool:
        return any(self.mentions.quotes_of(text_of(deck, card)))

    def naming(self, before: SourceSpec | None = None) -> Naming:
        """What is true now. An entry that `check` warns of is kept, so that drafting hides no drift."""
        groups, kinds = groups_of(self.game), _kinds(self.game)
        lists = [group for group, designs in groups.items() if self._is_listed(designs)]
        lists = [group for group in lists if "/" not in group or group.partition("/")[0] not in lists]
        listed = {fold(card.name) for group in lists for _, card in groups[group]}
        named = {
            name: designs
            for name, designs in self.designs.items()
            if _HAS_A_WORD.search(name)
            and (name in listed or name not in kinds)
            and any(self.places_of(name))
        }
        names = [_on_one_line(designs[0][1].name) for designs in named.values()]
        quotes = [
            _on_one_line(designs[0][1].name)
            for designs in named.values()
            if all(self._is_worth_quoting(*each) and self.is_quoted(*each) for each in designs)
        ]
        if before:
            names = _merged([each for each in before.names if any(self.places_of(each))], names)
            lists = _merged([each for each in before.lists if each in groups], lists)
            quotes = _merged([each for each in before.quotes if fold(each) in self.designs], quotes)
        return Naming(names, lists, quotes)

    def _is_listed(self, designs: list[Design]) -> bool:
        names = {fold(card.name) for _, card in designs}
        are_words = sum(bool(_HAS_A_WORD.search(name)) for name in names) >= FEWEST_IN_A_LIST
        return are_words and all(any(self.places_of(name)) for name in names)

    @staticmethod
    def _is_worth_quoting(deck: Deck, card: Card) -> bool:
        """A few words may be in the rulebook by chance."""
        return len(fold(text_of(deck, card)).split()) >= _FEWEST_QUOTED_WORDS


def _kinds(game: Game) -> set[str]:
    """Names that the rulebook would go on using if the card of that name were gone."""
    decks = game.decks.values()
    types = {deck.value(card, "type") for deck in decks for card in deck.cards}
    return set(map(fold, {game.title, *game.decks, *types, *(key for deck in decks for key in deck.columns)}))


def _on_one_line(name: str) -> str:
    return " ".join(name.split())


def _merged(kept: list[str], found: list[str]) -> list[str]:
    known = set(map(fold, kept))
    return [*kept, *(each for each in found if fold(each) not in known)]
