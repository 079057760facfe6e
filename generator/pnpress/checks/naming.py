"""Compares a game's cards with a rulebook's words: which cards it names, lists in full, or quotes."""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

from pnpress.checks.rulebooks.document import Document
from pnpress.checks.rulebooks.mentions import Mentions
from pnpress.checks.rulebooks.tokens import fold
from pnpress.core.plurals import counted
from pnpress.expr.values import normalise
from pnpress.game.model import Card, Deck, Game
from pnpress.game.spec.checks import SourceSpec

Design = tuple[Deck, Card]
FEWEST_IN_A_LIST = 3
_FEWEST_QUOTED_WORDS = 4
_HAS_A_WORD = re.compile(r"[^\W\d_]{3}|[\u3040-\u30ff\u3400-\u9fff\uac00-\ud7af]{2}")
_PLACEHOLDER = re.compile(r"\{(?:column:|figure:|icon:)?([^{}]{1,60})\}")
_STYLE = re.compile(r"\{/?style(?::[^{}]*)?\}")
_HUMP = re.compile(r"(?<=[a-z])(?=[A-Z][a-z])")
_MOST_WORDS_BEFORE_A_QUOTE = 30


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


def _filled_text(game: Game, deck: Deck, card: Card) -> str:
    """With the card's cells and the game's figures filled in, and each icon as its name."""
    if "{" not in (text := _STYLE.sub("", deck.value(card, "text"))):
        return text
    values = {normalise(name): str(each) for name, each in (*game.spec.figures.items(), *card.fields.items())}
    return _PLACEHOLDER.sub(lambda name: values.get(normalise(name[1]), name[1]), text)


class NamedCards:
    def __init__(self, game: Game, document: Document) -> None:
        self.game, self.designs = game, designs_by_name(game)
        self.mentions = Mentions(document, is_lenient=True)

    @cached_property
    def _longest_at(self) -> dict[int, range]:
        """For each of the rulebook's words, the longest mention of a card that it is part of."""
        found: dict[int, range] = {}
        for (_, card), *_ in self.designs.values():
            for mention in self._spelt(card.name):
                found |= {at: max(mention, found.get(at, mention), key=len) for at in mention}
        return found

    def _spelt(self, name: str) -> Iterator[range]:
        """`quickShot` is also written as the card prints it."""
        for spelling in dict.fromkeys((name, _HUMP.sub(" ", name))):
            yield from self.mentions.of(spelling)

    def _own_mentions(self, name: str) -> Iterator[range]:
        """The Rope of `Long Rope` is not one, if that is another card."""
        # A name that no card has may still be one card's name in the plural.
        is_lost = fold(name) not in self.designs
        for mention in self._spelt(name):
            if any(len(self._longest_at.get(at, ())) <= len(mention) - is_lost for at in mention):
                yield mention

    def places_of(self, name: str) -> Iterator[range]:
        """Where it is written as a name."""
        for mention in self._own_mentions(name):
            if self.mentions.is_written_as_a_name(mention) or self._is_among_names(mention):
                yield mention

    def _is_among_names(self, mention: range) -> bool:
        """As each of `rope, knife and pipe` is. The last of a list has no comma, but follows two names."""
        before = sum(mention.start - step in self._longest_at for step in (1, 2, 3))
        after = any(mention.stop + step in self._longest_at for step in (0, 1))
        return before > 1 or ((before > 0 or after) and self.mentions.is_an_item(mention))

    def is_named(self, card: Card) -> bool:
        return any(self._own_mentions(card.name))

    def is_quoted(self, deck: Deck, card: Card) -> bool:
        """Whether its whole text follows its name, since another card may have the same words."""
        quotes = list(self.mentions.quotes_of(_filled_text(self.game, deck, card)))
        names = list(self._own_mentions(card.name)) if quotes else []
        return any(self._introduces(name, quote) for quote in quotes for name in names)

    def _introduces(self, name: range, quote: range) -> bool:
        between = range(name.stop, quote.start)
        if not 0 <= quote.start - name.stop <= _MOST_WORDS_BEFORE_A_QUOTE:
            return False
        others = (each for at in between if (each := self._longest_at.get(at)) and each.stop <= quote.start)
        is_whole = not between or self.mentions.starts_a_passage(quote)
        return is_whole and not any(map(self._heads_an_entry, others))

    def _heads_an_entry(self, name: range) -> bool:
        """As in `Net: …`, and not as in `Net and Lamp do not help`."""
        after = range(name.stop, name.stop + 1)
        return self.mentions.starts_a_line(name) and self.mentions.starts_a_passage(after)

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
            and any(self.places_of(designs[0][1].name))
        }
        names = [_on_one_line(designs[0][1].name) for designs in named.values()]
        quotes = [
            _on_one_line(designs[0][1].name)
            for designs in named.values()
            if all(self._is_worth_quoting(*each) and self.is_quoted(*each) for each in designs)
        ]
        if before:
            names = _merged([each for each in before.names if any(self.places_of(each))], names)
            lists = _merged(before.lists, lists)
            quotes = _merged([each for each in before.quotes if fold(each) in self.designs], quotes)
        return Naming(names, lists, quotes)

    def _is_listed(self, designs: list[Design]) -> bool:
        names = {fold(card.name): card.name for _, card in designs}.values()
        are_words = sum(bool(_HAS_A_WORD.search(name)) for name in names) >= FEWEST_IN_A_LIST
        return are_words and all(any(self.places_of(name)) for name in names)

    def _is_worth_quoting(self, deck: Deck, card: Card) -> bool:
        """A few words may be in the rulebook by chance."""
        return len(fold(_filled_text(self.game, deck, card)).split()) >= _FEWEST_QUOTED_WORDS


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
