"""Warns where a card was renamed, cut, added or reworded, and the rulebook that speaks of it was not."""

from collections.abc import Iterator, Mapping

from pnpress.checks.naming import NamedCards, designs_by_name, groups_of
from pnpress.checks.rulebooks.document import Document
from pnpress.checks.rulebooks.tokens import fold
from pnpress.core.findings import Finding, Rule, nearest, suggest
from pnpress.game.model import Game

LOST_CARD = Rule(
    "lost-card",
    "warning",
    "A rulebook names a card that the game no longer has, so it may have been renamed or cut. Mend the "
    "rulebook, or take the name out of its source's `names`.",
)
UNLISTED_CARD = Rule(
    "unlisted-card",
    "warning",
    "A source `lists` every card of a deck or a type, but it does not name one of them. Mend the rulebook or "
    "the card, or take that entry out of `lists`.",
)
MISQUOTED_CARD = Rule(
    "misquoted-card",
    "warning",
    "A source `quotes` a card's text, but the card now says something else. Mend one of them, or take the "
    "card out of `quotes`.",
)
_PLACES_GIVEN = 20


def named_card_findings(game: Game, documents: Mapping[str, Document]) -> Iterator[Finding]:
    """Where a rulebook is not at hand, only its `names` can be checked."""
    for source, spec in game.spec.sources.items():
        if source not in documents:
            yield from _lost_unseen(game, source)
        elif spec.names or spec.lists or spec.quotes:
            cards = NamedCards(game, documents[source])
            yield from _lost(cards, source)
            yield from _unlisted(cards, source)
            yield from _misquoted(cards, source)


def _lost_unseen(game: Game, source: str) -> Iterator[Finding]:
    spec, designs = game.spec.sources[source], designs_by_name(game)
    for index, name in enumerate(spec.names):
        if fold(name) not in designs:
            message = f"{spec.file} is recorded as naming `{name}`, but no card has that name now"
            hint = "mend the card; or, once the rulebook is mended, take the name out of `names`"
            yield LOST_CARD.at(game.place("sources", source, "names", index), message, hint)


def _lost(cards: NamedCards, source: str) -> Iterator[Finding]:
    document, names = cards.mentions.document, cards.game.spec.sources[source].names
    lost = [(index, name) for index, name in enumerate(names) if fold(name) not in cards.designs]
    unnamed = [card.name for (_, card), *_ in cards.designs.values() if lost and not cards.is_named(card)]
    for index, name in lost:
        if not (mentions := list(cards.places_of(name))):
            continue
        first, *rest = map(cards.mentions.place, mentions)
        close = next((each for each in unnamed if f" {fold(name)} " in f" {fold(each)} "), None)
        hint = "mend the rulebook or the card; or, if no card is meant, take it out of `names`"
        hint = f"is it now `{close}`? If so, {hint}" if (close := close or nearest(name, unnamed)) else hint
        message = f"{document.path.name} names `{name}`, but no card has that name now"
        related = (*rest[:_PLACES_GIVEN], cards.game.place("sources", source, "names", index))
        yield LOST_CARD.at(first, message, hint, related=tuple(dict.fromkeys(related)))


def _unlisted(cards: NamedCards, source: str) -> Iterator[Finding]:
    game, rulebook, said = cards.game, cards.mentions.document.path.name, set[str]()
    groups = groups_of(game)
    for index, group in enumerate(game.spec.sources[source].lists):
        key = game.place("sources", source, "lists", index)
        if group not in groups:
            yield UNLISTED_CARD.at(
                key, f"no deck or type `{group}` has any named cards", suggest(group, groups)
            )
        for deck, card in groups.get(group, ()):
            if card.name not in said and not cards.is_named(card):
                said.add(card.name)
                message = f"{rulebook} lists the cards of `{group}`, but not `{card.name}`"
                hint = f"name it there; or, if the list need not be whole, take `{group}` out of `lists`"
                place, of_card = deck.place(card, "name"), (deck.name, card.id)
                yield UNLISTED_CARD.at(place, message, hint, related=(key,), card=of_card)


def _misquoted(cards: NamedCards, source: str) -> Iterator[Finding]:
    """A card that is gone is left to `names`."""
    document = cards.mentions.document
    for index, name in enumerate(cards.game.spec.sources[source].quotes):
        for deck, card in cards.designs.get(fold(name), ()):
            if not cards.is_quoted(deck, card):
                mentions = list(cards.places_of(name))[:_PLACES_GIVEN]
                related = list(map(cards.mentions.place, mentions))
                related.append(cards.game.place("sources", source, "quotes", index))
                message = f"the text of `{name}` is not as {document.path.name} quotes it"
                hint = "give the whole text after the card's name, with no sentence joined to it; "
                hint += "or, if they may differ, take the card out of `quotes`"
                place, of_card = deck.place(card, "text"), (deck.name, card.id)
                yield MISQUOTED_CARD.at(place, message, hint, related=tuple(related), card=of_card)
