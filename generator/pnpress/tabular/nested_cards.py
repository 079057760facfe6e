"""Cards that JSON and YAML files keep inside other records: in groups, as variants, or by suit and rank."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

from pnpress.core import limits
from pnpress.core.names import slug
from pnpress.tabular.roles import role_of

Keys = tuple[str | int, ...]
Entry = tuple[Keys, Any, Any]
"""A card: the keys that lead to it, the value there, and its record."""

_CARD_LISTS = frozenset({"cards", "cartes", "cartas", "carte", "karten", "karty"})
_VARIANT_LISTS = frozenset({"variants", "variations", "versions"})
_COUNT_WORDS = frozenset({"count", "qty", "quantity", "copies", "total"})
_COURT = frozenset({"j", "q", "k", "jack", "queen", "king"})
_LONGEST_NAME = 60


def unnested(file: Path, keys: Keys, entries: list[Entry]) -> list[Entry] | None:
    """The cards that `entries` stand for, or None if each is just one card."""
    values = [record for _, _, record in entries if record]
    if values and all(isinstance(value, str) and _is_name(value) for value in values):
        return [(at, value, {"name": value}) for at, value, _ in entries if value]
    records = [value for value in values if isinstance(value, dict)]
    if not records or len(records) < len(values):
        return None
    if _are_suits(keys, [value for _, value, _ in entries]):
        return [
            ((*at, rank), suit, {"suit": at[-1], "rank": rank, "text": text})
            for at, suit, _ in entries
            for rank, text in suit.items()
        ]
    lists = dict.fromkeys(key for record in records for key, value in record.items() if _is_records(value))
    inner = next((key for key in lists if _holds_cards(key, records)), None)
    if inner is None:
        return None
    sizes = (len(record) * len(record[inner]) for record in records if _is_records(record.get(inner)))
    limits.CELLS.enforce(sum(sizes), file)
    cards = [card for entry in entries if entry[2] for card in _cards_in(entry, inner)]
    return unnested(file, (), cards) or cards


def group_names(keys: Keys) -> list[str]:
    """The keys above a list, without those that say only `cards`."""
    return [str(key) for key in keys if slug(str(key)) not in _CARD_LISTS] or [str(keys[-1])]


def in_groups(keys: Keys, holder: Any, entries: list[Entry]) -> list[Entry]:
    """Where lists are filed under groups, only those say what a card is. So each card takes their names."""
    names = group_names(keys)
    is_own = isinstance(holder, dict) and slug(str(keys[-1])) in _CARD_LISTS
    shared = {key: each for key, each in holder.items() if isinstance(each, str)} if is_own else {}
    shared = {key: each for key, each in shared.items() if role_of(key) not in ("count", "id", "name")}
    records = [record for _, _, record in entries if isinstance(record, dict)]
    roles = {role_of(key) for record in (shared, *records) for key in record}
    if "name" not in roles:
        shared = {"name": names.pop()} | shared
    if names:
        shared["group" if "type" in roles else "type"] = " · ".join(names)
    taken = {slug(key) for record in records for key in record}
    shared = {key: each for key, each in shared.items() if slug(key) not in taken}
    return [
        (at, value, shared | card if card and isinstance(card, dict) else card) for at, value, card in entries
    ]


def _is_name(text: str) -> bool:
    return len(text) <= _LONGEST_NAME and not text.endswith(".") and "\n" not in text


def _is_records(value: Any) -> bool:
    return isinstance(value, list) and bool(value) and all(isinstance(each, dict) for each in value)


def _are_suits(keys: Keys, suits: list[Any]) -> bool:
    """Whether each maps ranks to texts. Numbers alone could be a card's table of dice rolls."""
    if not all(isinstance(suit, dict) and all(isinstance(x, str) for x in suit.values()) for suit in suits):
        return False
    ranks = {rank.lower() for suit in suits for rank in suit}
    numbered = sum(rank.isdecimal() for rank in ranks) > len(ranks) / 2
    return numbered and (len(ranks & _COURT) >= 3 or slug(str(keys[-1] if keys else "")) == "suits")


def _count_key(record: dict[str, Any]) -> str | None:
    named = (key for key in record if role_of(key) == "count" or set(slug(key).split("-")) <= _COUNT_WORDS)
    return next((key for key in named if slug(key) and isinstance(record[key], str)), None)


def _count(record: dict[str, Any]) -> int | None:
    text = record.get(_count_key(record) or "", "")
    return int(text) if isinstance(text, str) and text.isdecimal() and len(text) < 10 else None


def _holds_cards(key: str, records: list[dict[str, Any]]) -> bool:
    """A recipe's ingredients have counts too, so the list's name must say so, or its counts must add up."""
    if slug(key) in _CARD_LISTS:
        return True
    holders = [record for record in records if _is_records(record.get(key))]
    counts = [[_count(each) for each in record[key]] for record in holders]
    if any(None in each for each in counts):
        return False
    if slug(key) in _VARIANT_LISTS:
        return True
    adds_up = all(
        _count(record) == sum(filter(None, each)) for record, each in zip(holders, counts, strict=True)
    )
    return adds_up and any(len(each) > 1 for each in counts)


def _cards_in(entry: Entry, inner: str) -> Iterator[Entry]:
    """Each card has its holder's values as well as its own. A group's name is its cards' type."""
    at, value, holder = entry
    shared = {key: each for key, each in _with_plain_count(holder).items() if key != inner}
    if not _is_records(holder.get(inner)):
        if slug(inner) not in _CARD_LISTS or inner not in holder or holder[inner]:
            yield at, value, shared | ({inner: holder[inner]} if holder.get(inner) else {})
        return
    for index, card in enumerate(holder[inner]):
        own = _with_plain_count(card)
        roles = {role_of(key) for key in own}
        record = {}
        for key, each in shared.items():
            role = role_of(key)
            if role == "name" and role in roles:
                record["group" if "type" in roles | set(map(role_of, shared)) else "type"] = each
            elif role not in ("count", "id") and (role is None or role not in roles):
                record[key] = each
        yield (*at, inner, index), card, record | own


def _with_plain_count(record: dict[str, Any]) -> dict[str, Any]:
    count = _count_key(record)
    if "count" in record:
        return record
    return {"count" if key == count else key: value for key, value in record.items()}
