"""Which old card became which new one: by id, then by name, then by a similarity that is only a guess."""

import math
import re
from collections import Counter
from collections.abc import Callable, Hashable, Iterator, Mapping, Sequence
from typing import Literal, NamedTuple

from pnpress.changes.manifest import CardRecord, DeckRecord

MatchedBy = Literal["id", "name", "similarity"]
_Features = frozenset[tuple[str, str]]
_ALIKE = 0.6
_RAREST_WORDS, _MOST_HOLDERS, _CANDIDATES = 12, 400, 4
_NAME = ""


class CardMatch(NamedTuple):
    """An old card and the new card that it became.

    A card that was added has no `old`, and one that was removed has no `new`.
    """

    old: CardRecord | None
    new: CardRecord | None
    by: MatchedBy | None


def content(deck: DeckRecord, card: CardRecord) -> dict[str, str]:
    """A card's filled cells, but for its id, name and count."""
    apart = [deck.roles.get(role) for role in ("id", "name", "count")]
    return {column: cell for column, cell in card.fields.items() if cell and column not in apart}


def match_decks(old: Mapping[str, DeckRecord], new: Mapping[str, DeckRecord]) -> dict[str, str]:
    """Each new deck's old name. A deck that keeps most of its ids is the same deck, renamed."""
    names = {name: name for name in new if name in old}
    for name in (name for name in new if name not in old):
        ids = {card.id for card in new[name].cards}
        for former in (former for former in old if former not in names.values()):
            if 2 * sum(card.id in ids for card in old[former].cards) > len(old[former].cards):
                names[name] = former
                break
    return names


def match_cards(old: DeckRecord, new: DeckRecord) -> list[CardMatch]:
    """Every card of both decks, once: those of the new deck in its order, then those removed."""
    spare, waiting = {card.id: card for card in old.cards}, {card.id: card for card in new.cards}
    found: dict[str, CardMatch] = {}

    def pair(old_id: str, new_id: str, by: MatchedBy) -> None:
        found[new_id] = CardMatch(spare.pop(old_id), waiting.pop(new_id), by)

    def pair_unique(key: Callable[[DeckRecord, CardRecord], Hashable], by: MatchedBy) -> None:
        before, after = _unique(old, list(spare.values()), key), _unique(new, list(waiting.values()), key)
        for shared in before.keys() & after.keys():
            pair(before[shared], after[shared], by)

    for card_id in spare.keys() & waiting.keys():
        pair(card_id, card_id, "id")
    pair_unique(lambda deck, card: card.name and (card.name, frozenset(content(deck, card).items())), "name")
    pair_unique(lambda deck, card: card.name.strip().casefold(), "name")
    pair_unique(_telling_content, "similarity")
    if spare and waiting:
        for _, old_id, new_id in sorted(_similar(old, new, spare, waiting)):
            if old_id in spare and new_id in waiting:
                pair(old_id, new_id, "similarity")
    matches = [found.get(card.id) or CardMatch(None, card, None) for card in new.cards]
    return matches + [CardMatch(card, None, None) for card in spare.values()]


def _telling_content(deck: DeckRecord, card: CardRecord) -> Hashable:
    """Nothing, for a card that says too little for a twin under another name to mean anything."""
    cells = content(deck, card)
    return frozenset(cells.items()) if len(" ".join(cells.values()).split()) > 2 else None


def _unique(
    deck: DeckRecord, cards: Sequence[CardRecord], key: Callable[[DeckRecord, CardRecord], Hashable]
) -> dict[Hashable, str]:
    keys = [key(deck, card) for card in cards]
    uses = Counter(keys)
    return {value: card.id for value, card in zip(keys, cards, strict=True) if value and uses[value] == 1}


def _features(deck: DeckRecord, card: CardRecord) -> _Features:
    """The words of each cell, and the name in threes of letters, so that a mended spelling still matches."""
    name = card.name.casefold()
    letters = {(_NAME, name[start : start + 3]) for start in range(max(len(name) - 2, bool(name)))}
    cells = content(deck, card).items()
    return frozenset(
        letters | {(column, word) for column, cell in cells for word in re.findall(r"\w+", cell.casefold())}
    )


def _similar(
    old: DeckRecord, new: DeckRecord, spare: Mapping[str, CardRecord], waiting: Mapping[str, CardRecord]
) -> Iterator[tuple[float, str, str]]:
    """Likely pairs, each with how unlike they are. Rare words count for more than common ones."""
    before = {card.id: _features(old, card) for card in old.cards}
    uses = Counter(feature for features in before.values() for feature in features)
    weight = {feature: math.log(1 + len(before) / count) for feature, count in uses.items()}
    unseen = math.log(1 + len(before))
    holders: dict[tuple[str, str], list[str]] = {}
    for old_id in sorted(spare):
        for feature in before[old_id]:
            holders.setdefault(feature, []).append(old_id)

    def likeness(first: _Features, second: _Features) -> float:
        both = math.fsum(weight.get(feature, unseen) for feature in (*first, *second))
        return 2 * math.fsum(weight[feature] for feature in first & second) / both if both else 0

    for new_id, card in waiting.items():
        features = _features(new, card)
        cells = frozenset(feature for feature in features if feature[0] != _NAME)
        # Only cards that share its rarest words are weighed, which keeps a large deck from being quadratic.
        rarest = sorted(features & holders.keys(), key=lambda feature: (uses[feature], feature))
        votes = Counter(
            old_id for feature in rarest[:_RAREST_WORDS] for old_id in holders[feature][:_MOST_HOLDERS]
        )
        for old_id, _ in votes.most_common(_CANDIDATES):
            score = likeness(before[old_id], features)
            old_cells = frozenset(feature for feature in before[old_id] if feature[0] != _NAME)
            if len(cells & old_cells) > 2:
                # A new name alone should not hide a card, though it is weaker evidence.
                score = max(score, 0.8 * likeness(old_cells, cells) + 0.1 * score)
            if score >= _ALIKE:
                yield -score, old_id, new_id
