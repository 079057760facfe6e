"""What differs between two manifests, and so which cards to print and which to take out of the box."""

from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import NamedTuple

from pnpress.changes.labels import card_labels
from pnpress.changes.manifest import CardRecord, DeckRecord, Manifest, TableRecord
from pnpress.changes.matching import CardMatch, MatchedBy, content, match_cards, match_decks

_NO_DECK = DeckRecord("", (0, 0), {}, ())


class Edit(NamedTuple):
    """One value, before and after a change. None stands for something that is not there at all."""

    before: str | None
    after: str | None


@dataclass(slots=True)
class CardChange:
    """A card that was added, removed or changed. `name` and `old_name` are for people: see `card_labels`."""

    old: CardRecord | None
    new: CardRecord | None
    matched_by: MatchedBy | None
    fields: Mapping[str, Edit]
    to_print: int
    take_out: int
    renamed: bool = False
    name: str = ""
    old_name: str = ""

    @property
    def card(self) -> CardRecord:
        card = self.new or self.old
        assert card is not None
        return card

    @property
    def sides(self) -> list[str]:
        """Those of `front` and `back` that look different, where both versions were drawn."""
        if not (self.old and self.new and self.old.front and self.new.front):
            return []
        return [side for side in ("front", "back") if getattr(self.old, side) != getattr(self.new, side)]

    @property
    def kinds(self) -> list[str]:
        old, new = self.old, self.new
        if old is None or new is None:
            return ["added" if new else "removed"]
        kinds = {
            "renamed": self.renamed,
            "recounted": old.count != new.count,
            "edited": bool(self.fields),
            "redrawn": bool(self.sides) or bool(self.to_print and self.take_out),
        }
        return [kind for kind, applies in kinds.items() if applies]


@dataclass(frozen=True, slots=True)
class DeckChange:
    """What changed in one deck.

    `types` gives each type's copies before and after. A deck that is new has no `old_name`.
    """

    name: str
    old_name: str | None
    removed: bool
    title: str
    before: int
    after: int
    cards: list[CardChange]
    types: Mapping[str, tuple[int, int]]


class RowChange(NamedTuple):
    table: str
    key: str
    cells: Mapping[str, Edit]


@dataclass(frozen=True, slots=True)
class Changes:
    """The differences between two versions of a game.

    Holds only what changed. `documents` says of each whether it was added, removed or changed.
    """

    decks: list[DeckChange]
    figures: Mapping[str, Edit]
    rows: list[RowChange]
    documents: Mapping[str, str]

    def __bool__(self) -> bool:
        return bool(self.decks or self.figures or self.rows or self.documents)

    def cards(self) -> Iterator[tuple[DeckChange, CardChange]]:
        return ((deck, change) for deck in self.decks for change in deck.cards)

    @property
    def to_print(self) -> int:
        return sum(change.to_print for _, change in self.cards())

    @property
    def take_out(self) -> int:
        return sum(change.take_out for _, change in self.cards())

    @property
    def needs_work(self) -> bool:
        """Whether anything must be printed, or taken out of the box."""
        return bool(self.to_print or self.take_out or self.documents)


def compare(old: Manifest, new: Manifest) -> Changes:
    """The two must have been drawn alike (`low_ink`, `draft`), or every card will look different."""
    former = match_decks(old.decks, new.decks)
    pairs = [(name, former.get(name), deck) for name, deck in new.decks.items()]
    pairs += [(name, name, _NO_DECK) for name in old.decks if name not in former.values()]
    decks = [_deck_change(name, was, old.decks[was] if was else _NO_DECK, deck) for name, was, deck in pairs]
    documents = {
        name: "removed" if name not in new.documents else "changed" if name in old.documents else "added"
        for name in {**new.documents, **old.documents}
        if _document_look(old, name) != _document_look(new, name)
    }
    return Changes(
        decks=[deck for deck in decks if deck.cards or deck.name != deck.old_name or deck.removed],
        figures=_edits(old.figures, new.figures),
        rows=[
            row
            for name in {**new.tables, **old.tables}
            for row in _row_changes(name, old.tables.get(name), new.tables.get(name))
        ],
        documents=documents,
    )


def _document_look(manifest: Manifest, name: str) -> tuple[str | None] | None:
    return (manifest.documents[name].look,) if name in manifest.documents else None


def _edits(old: Mapping[str, str], new: Mapping[str, str]) -> dict[str, Edit]:
    return {key: Edit(old.get(key), new.get(key)) for key in {**new, **old} if old.get(key) != new.get(key)}


def _deck_change(name: str, old_name: str | None, old: DeckRecord, new: DeckRecord) -> DeckChange:
    changes = [_card_change(match, old, new) for match in match_cards(old, new) if match.old != match.new]
    _reuse_lookalikes(changes)
    old_labels, new_labels = (card_labels(deck) if changes else {} for deck in (old, new))
    for change in changes:
        change.old_name = old_labels[change.old.id] if change.old else ""
        change.name = new_labels[change.new.id] if change.new else change.old_name
    before, after = _types(old), _types(new)
    return DeckChange(
        name=name,
        old_name=old_name,
        removed=new is _NO_DECK,
        title=new.title or old.title,
        before=old.total,
        after=new.total,
        cards=[change for change in changes if change.kinds],
        types={kind: (before[kind], after[kind]) for kind in after + before},
    )


def _types(deck: DeckRecord) -> Counter[str]:
    copies: Counter[str] = Counter()
    if column := deck.roles.get("type"):
        for card in deck.cards:
            copies[card.fields.get(column, "")] += card.count
    return copies


def _card_change(match: CardMatch, old_deck: DeckRecord, new_deck: DeckRecord) -> CardChange:
    old, new, by = match
    if old is None or new is None:
        return CardChange(old, new, by, {}, new.count if new else 0, old.count if old else 0)
    edits = _edits(content(old_deck, old), content(new_deck, new))
    fields = {column: Edit(before or "", after or "") for column, (before, after) in edits.items()}
    kept = min(old.count, new.count) if (old.front, old.back) == (new.front, new.back) else 0
    # An id that nobody typed shifts by itself, as when a namesake comes or goes.
    retyped_id = old.id != new.id and "id" in new_deck.roles and not fields
    renamed = old.name != new.name or retyped_id
    return CardChange(old, new, by, fields, new.count - kept, old.count - kept, renamed)


def _reuse_lookalikes(changes: list[CardChange]) -> None:
    """A card on the table serves for any that looks the same, whatever their ids say."""
    surplus: dict[tuple[str, str | None], list[CardChange]] = {}
    for change in changes:
        if change.take_out and change.old and change.old.front:
            surplus.setdefault((change.old.front, change.old.back), []).append(change)
    for change in changes:
        donors = surplus.get((change.new.front or "", change.new.back), []) if change.new else []
        while donors and change.to_print:
            reused = min(change.to_print, donors[-1].take_out)
            change.to_print -= reused
            donors[-1].take_out -= reused
            if not donors[-1].take_out:
                donors.pop()


def _row_changes(name: str, old: TableRecord | None, new: TableRecord | None) -> Iterator[RowChange]:
    if any(table and table.rows is None for table in (old, new)):
        return
    before, after = _keyed(old), _keyed(new)
    for key in {**after, **before}:
        if cells := _edits(before.get(key, {}), after.get(key, {})):
            yield RowChange(name, key, cells)


def _keyed(table: TableRecord | None) -> dict[str, dict[str, str]]:
    """Each row under its keys in words, such as `roll 4–6`. A table of keys alone keeps them as its cells."""
    if table is None:
        return {}
    return {
        ", ".join(f"{key} {row.get(key, '')}" for key in table.keys): (
            {column: cell for column, cell in row.items() if cell and column not in table.keys} or dict(row)
        )
        for row in table.rows or ()
    }
