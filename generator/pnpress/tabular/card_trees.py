"""Cards that JSON and YAML files name by their keys, or wrap in another record."""

from collections.abc import Iterator
from typing import Any

from pnpress.core.names import slug
from pnpress.tabular.roles import role_of

_WRAPPERS = ("card", "fields", "data", "attributes", "metadata", "meta", "info")

Keys = tuple[str | int, ...]
Entry = tuple[Keys, Any, Any]
"""A card: the keys that lead to it, the value there, and its record."""


def cards_by_key(entries: list[Entry]) -> list[Entry] | None:
    """The cards in `[{Fox: {...}}, {Owl: {...}}]` or `{small: {Fox: 3}, big: {Elk: 1}}`, at any depth.

    The sign is that no two records share a key, as they would if the keys were columns.
    """
    holders = [(at, value) for at, value, _ in entries if value]
    if not holders or not all(isinstance(value, dict) for _, value in holders):
        return None
    keys = [key for _, value in holders for key in value]
    if any(map(role_of, keys)) or len(set(keys)) < 0.9 * len(keys):
        return None
    is_listed = isinstance(holders[0][0][-1], int)
    inner = [each for _, value in holders for each in value.values()]
    if is_listed and len(keys) > len(holders):
        return None
    # One or two records of plain values may differ in every key by chance.
    if all(isinstance(each, str) for each in inner) and len(keys) < (3 if is_listed else 3 * len(holders)):
        return None
    groups = [[] if is_listed or slug(str(at[-1])) == "cards" else [str(at[-1])] for at, _ in holders]
    cards = [card for pair, group in zip(holders, groups, strict=True) for card in _leaves(*pair, group)]
    return cards or None


def _leaves(at: Keys, value: Any, groups: list[str]) -> Iterator[Entry]:
    if isinstance(value, list):
        for index, item in enumerate(value):
            if isinstance(item, dict) and len(item) == 1 and not role_of(next(iter(item))):
                yield from _leaves((*at, index), item, groups)
            elif item and not isinstance(item, list):
                record = item if isinstance(item, dict) else {"name" if is_name(item) else "text": item}
                yield (*at, index), record, _in_groups(record, groups)
        return
    for key, inner in value.items():
        if isinstance(inner, list):
            yield from _leaves((*at, key), inner, [*groups, key])
        elif isinstance(inner, dict):
            yield (*at, key), inner, _in_groups(with_key(key, inner), groups)
        elif inner:
            yield (*at, key), value, _in_groups(named_value(key, inner), groups)


def _in_groups(record: dict[str, Any], groups: list[str]) -> dict[str, Any]:
    column = "group" if "type" in map(role_of, record) else "type"
    return record | {column: " · ".join(groups)} if groups and column not in record else record


def named_value(key: str, value: str) -> dict[str, str]:
    """`Fox: 3` is probably three foxes. Under `amount`, the reading asks."""
    return {"name": key, "amount" if value.isdecimal() else "text": value}


def with_key(key: str | int, record: Any) -> Any:
    """In a mapping of cards, each key is the card's name; or, if it has a name, its id."""
    if isinstance(key, str) and record:
        record = record if isinstance(record, dict) else {"text": record}
        has = {role_of(each) for each in record}
        if role := next((role for role in ("name", "id") if role not in has), None):
            return {role: key, **record}
    return record


def is_name(text: str) -> bool:
    is_sentence = text.endswith(".") or (text.endswith("?") and text.count(" ") > 1)
    return len(text) <= 60 and not is_sentence and "\n" not in text


def unwrapped(entries: list[Entry]) -> list[Entry] | None:
    """`{quantity: 3, card: {name: Fox, text: ...}}` as one record."""
    records = [record for _, _, record in entries if record]
    if any(
        isinstance(each, str) and role_of(key) == "name" for record in records for key, each in record.items()
    ):
        return None

    def wraps(key: str) -> bool:
        inner = [record.get(key) for record in records]
        return all(
            isinstance(each, dict) and len(each) > 1 and "name" in map(role_of, each) for each in inner
        )

    keys = [key for key in records[0] if slug(key) in _WRAPPERS and wraps(key)][:1]
    if not keys:
        return None
    # `{mechanics: {...}, metadata: {...}}` only sorts one card's fields into groups.
    if all(isinstance(each, dict) for record in records for each in record.values()):
        keys = [*(key for key in records[0] if key != keys[0]), keys[0]]
    return [(at, value, _opened(record, keys)) for at, value, record in entries if record]


def _opened(record: dict[str, Any], keys: list[str]) -> dict[str, Any]:
    """A group stays shut if a later one has a field of the same name, so that no value is lost."""
    opened: dict[str, Any] = {name: each for name, each in record.items() if name != keys[-1]}
    opened |= record[keys[-1]]
    for key in keys[:-1]:
        group = record.get(key)
        if isinstance(group, dict) and key not in record[keys[-1]] and opened.keys().isdisjoint(group):
            opened = group | {name: each for name, each in opened.items() if name != key}
    return opened


def with_sentences_whole(data: Any) -> Any:
    """YAML takes `- Next up: a duel.` for a key and a value, though it stands in a list of sentences."""
    if isinstance(data, dict):
        return {
            key: with_sentences_whole(each) if isinstance(each, list) else each for key, each in data.items()
        }
    if not isinstance(data, list) or 2 * sum(isinstance(each, str) for each in data) < len(data):
        return data
    sentences = [_as_a_sentence(each) if isinstance(each, dict) else each for each in data]
    return data if any(isinstance(each, dict) for each in sentences) else sentences


def _as_a_sentence(record: dict[str, Any]) -> str | dict[str, Any]:
    if len(record) != 1:
        return record
    ((key, value),) = record.items()
    return f"{key}: {value or ''}".strip() if isinstance(value, str | None) and not role_of(key) else record
