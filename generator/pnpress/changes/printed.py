"""Works out which version of each card a maker holds, after a build that printed only some of them.

A mark or a reprint's manifest that claimed more would make the next reprint miss cards.
"""

from collections.abc import Collection, Iterable
from dataclasses import replace

from pnpress.changes.manifest import CardRecord, DeckRecord, Manifest
from pnpress.changes.matching import match_cards, match_decks

_NOTHING = Manifest("", "", {})


def as_printed(
    now: Manifest,
    earlier: Manifest | None,
    *,
    cards: Collection[tuple[str, str]] | None,
    documents: Collection[str] | None,
    backs: bool = True,
) -> Manifest:
    """`now`, but as in `earlier` for whatever was not among the `cards` and `documents`. None is all."""
    before = earlier or _NOTHING
    former = match_decks(before.decks, now.decks)
    decks = {} if cards is None else dict(before.decks)
    for name, deck in now.decks.items():
        asked = {card.id for card in deck.cards if cards is None or (name, card.id) in cards}
        if asked or cards is None:
            old = before.decks[former[name]] if name in former else replace(deck, cards=())
            decks.pop(former.get(name, name), None)
            decks[name] = replace(deck, cards=_cards_on_table(old, deck, asked, backs))
    left_out = () if documents is None else {*now.documents, *before.documents} - set(documents)
    return less_documents(replace(now, decks=decks), left_out, before)


def less_documents(now: Manifest, unprinted: Iterable[str], earlier: Manifest | None = None) -> Manifest:
    """`now`, with the `unprinted` documents as they were in `earlier`, or else absent."""
    before, names = (earlier or _NOTHING).documents, set(unprinted)
    kept = {name: record for name, record in now.documents.items() if name not in names}
    return replace(now, documents=kept | {name: record for name, record in before.items() if name in names})


def _cards_on_table(old: DeckRecord, new: DeckRecord, asked: set[str], backs: bool) -> list[CardRecord]:
    whole = all(card.id in asked for card in new.cards if card.count)
    # A draft goes on without the cards that cannot be drawn at all.
    printed = {card.id for card in new.cards if (card.id in asked and card.front if card.count else whole)}
    if backs and whole and len(printed) == len(new.cards):
        return list(new.cards)
    cards = []
    for was, card, _ in match_cards(old, new):
        if card and card.id in printed:
            same_front = was and was.front == card.front
            cards.append(replace(card, back=was.back) if was and same_front and not backs else card)
        elif was and (card or not whole):
            cards.append(was)
    return cards
