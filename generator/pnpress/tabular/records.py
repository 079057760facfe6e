"""Lists of records, from JSON or YAML, flattened into grids."""

from collections import Counter
from collections.abc import Callable, Iterator
from functools import reduce
from operator import getitem
from pathlib import Path
from typing import Any

from pnpress.core import limits
from pnpress.core.findings import Finding, GameError, Place, suggest
from pnpress.core.names import column_key
from pnpress.core.text_file import tidy
from pnpress.tabular.card_trees import Entry, Keys, with_key, with_sentences_whole
from pnpress.tabular.column_wise import records_from_columns
from pnpress.tabular.grid import DUPLICATE_COLUMN, UNREADABLE_DECK, Grid, Row
from pnpress.tabular.nested_cards import group_names, in_groups, texts_in_groups_of_groups, unnested
from pnpress.tabular.roles import role_of
from pnpress.tabular.saved_tables import SAVED_CARDS, saved_cards

LineOf = Callable[[Keys, Any], int]
"""The line of a value, given the keys that lead to it and the value itself."""

# The keys of a link to another record, such as its URL. Only the link's name is printed.
_LINK_KEYS = frozenset({"index", "id", "url", "href", "uri", "slug", "key"})
_LONGEST_ITEM = 40
_MOST_PARTS = 5
# One card may have a few abilities, each under its own key.
_FEWEST_BY_NAME = 8
_SETTINGS = frozenset({"default", "defaults", "settings", "config", "template"})
_EVERY_RECORD = "*"
"""The `path` of the records at the top of a file, without the plain values beside them."""
_EVERY_TEXT = "**"
"""The last step of a `path` to the texts that lie in groups of groups."""
# A shorter list may be one card's own, as its forbidden words are.
_FEWEST_TEXTS_IN_A_GROUP = 12
_FLAGS = {"true": "Yes", "false": "", "": ""}


def record_grids(
    file: Path, data: Any, path: str | None, line_of: LineOf, findings: list[Finding]
) -> list[Grid]:
    """`findings` are about the whole file, and go with its first grid."""
    if path == SAVED_CARDS:
        saved = saved_cards(file, data)
        limits.ROWS.enforce(len(saved), file)
        return [_filled(Grid(file, [], path=path, label=file.stem, findings=findings), saved, line_of)]
    data = with_sentences_whole(data) if file.suffix.lower() in (".yaml", ".yml") else data
    if path is None and isinstance(data, list) and len(data) == 1 and _are_all_cards(data[0]):
        return [_one_mapping(file, data, line_of, findings)]
    if path and path.rpartition(".")[2] == _EVERY_TEXT:
        if not (texts := _texts_at(file, data, path.rpartition(".")[0], line_of)):
            message = f"there are no groups of groups of texts at `{path}`"
            raise GameError(UNREADABLE_DECK.at(file, message, "each group holds only its name and one list"))
        grids = [texts]
    elif path == _EVERY_RECORD and isinstance(data, dict) and path not in data:
        grids = [_by_name(file, _records_in(data), line_of)]
    else:
        grids = _grids(file, data, path, line_of)
    if path is None and (records := records_from_columns(data)):
        limits.ROWS.enforce(len(records), file)
        # A card has no one line in such a file, so it is known by its position.
        grids[0].whole_file = _filled(Grid(file, []), _entries((), records), lambda keys, _: int(keys[0]) + 1)
    elif path is None and (cards := _cards_beside_settings(data)):
        grids[0].by_name = _by_name(file, cards, line_of)
    elif path is None and len(grids) == 1:
        grids[0].by_name = _texts_at(file, data, grids[0].path or "", line_of, _FEWEST_TEXTS_IN_A_GROUP)
    for reading in filter(None, (grids[0], grids[0].whole_file, grids[0].by_name)):
        for grid in filter(None, (reading, reading.unnested)):
            grid.findings += findings
    if path is None and isinstance(data, dict):
        taken = {grid.path for grid in grids}
        bare = [key for key, value in data.items() if key not in taken and _are_bare_cards(key, value)]
        limits.SHEETS.enforce(len(bare), file)
        grids[0].beside = [_grid(file, (key,), data[key], line_of) for key in bare if None not in taken]
    return grids


def _one_mapping(file: Path, data: list[Any], line_of: LineOf, findings: list[Finding]) -> Grid:
    """`[{fox: {...}, owl: {...}}]` is cards by name. A stored game may have read it as one wide card."""
    cards = _grid(file, (0,), data[0], line_of)
    cards.label = file.stem
    cards.findings += findings
    try:
        wide = _grid(file, (), data, line_of)
    except GameError:
        return cards
    wide.by_name = cards
    wide.findings += findings
    return wide


def _texts_at(file: Path, data: Any, path: str, line_of: LineOf, shortest: int = 0) -> Grid | None:
    """Most files have none, and a key with a dot in it cannot be a step of a path."""
    try:
        keys, groups = _follow(file, data, path) if path else ((), data)
    except GameError:
        return None
    texts = (
        texts_in_groups_of_groups(_entries(keys, groups), shortest=shortest)
        if isinstance(groups, list)
        else []
    )
    limits.ROWS.enforce(len(texts), file)
    grid = Grid(file, [], path=f"{path}.{_EVERY_TEXT}".lstrip("."), label=file.stem)
    return _filled(grid, texts, line_of) if texts else None


def _records_in(data: dict[str, Any]) -> dict[str, Any]:
    return {key: value for key, value in data.items() if isinstance(value, dict)}


def _by_name(file: Path, cards: dict[str, Any], line_of: LineOf) -> Grid:
    grid = _grid(file, (), cards, line_of)
    for each in filter(None, (grid, grid.unnested)):
        each.path, each.label = _EVERY_RECORD, file.stem
    return grid


def _cards_beside_settings(data: Any) -> dict[str, Any] | None:
    """Cards by name, beside plain values such as the deck's `Title`."""
    if not isinstance(data, dict):
        return None
    cards = _records_in(data)
    if len(cards) < _FEWEST_BY_NAME or not _SETTINGS.isdisjoint(map(str.lower, cards)):
        return None
    uses = Counter(key for card in cards.values() for key in card)
    are_alike = max(uses.values(), default=0) > 0.8 * len(cards)
    are_cards = are_alike and sum(map(_is_card, cards.values())) > 0.8 * len(cards)
    is_a_deck = len(cards) < len(data) <= 1.5 * len(cards) and not any(_lists_of_cards(data, ()))
    return cards if are_cards and is_a_deck else None


def _are_bare_cards(key: str, value: Any) -> bool:
    """Such as `whiteCards`, of sentences, beside `blackCards`, of records."""
    if not isinstance(value, list) or not value or not all(isinstance(each, str) for each in value):
        return False
    is_named = key.lower().endswith(("cards", "card", "white", "black", "questions", "answers", "prompts"))
    return is_named and 2 * sum(" " in each for each in value) > len(value)


def _grids(file: Path, data: Any, path: str | None, line_of: LineOf) -> list[Grid]:
    every = list(_lists_of_cards(data, ()))
    lists = [_follow(file, data, path)] if path else every
    if not lists and isinstance(data, list) and data:
        lists = [((), data)]
    elif not lists and _is_card(data):
        return [_grid(file, (), [data], lambda keys, value: line_of((), value))]
    elif not lists and isinstance(data, dict):
        lists = [((key,), value) for key, value in data.items() if isinstance(value, list) and value]
        if not lists and len(data) > 1 and all(isinstance(value, str) for value in data.values()):
            lists = [((), data)]
    if not lists or not isinstance(lists[0][1], list | dict):
        message = f"there is no list of cards at `{path}`" if path else f"{file.name} holds no list of cards"
        raise GameError(
            UNREADABLE_DECK.at(file, message, "a deck is a list, with keys and values for each card")
        )
    limits.SHEETS.enforce(len(lists), file)
    last_keys = Counter(keys[-1] for keys, _ in every if len(keys) > 1)
    grids = [_grid(file, keys, records, line_of) for keys, records in lists]
    for grid, (keys, records) in zip(grids, lists, strict=True):
        if len(keys) > 1 and last_keys and max(last_keys.values()) > 1 and grid.headed and not grid.unnested:
            holder = reduce(getitem, keys[:-1], data)
            cards = in_groups(keys, holder, _entries(keys, records))
            label = " ".join(group_names(keys))
            grid.unnested = _filled(Grid(file, [], path=grid.path, label=label), cards, line_of)
    return grids


def _follow(file: Path, data: Any, path: str) -> tuple[Keys, Any]:
    keys: list[str | int] = []
    for step in path.split("."):
        valid = dict(enumerate(data)) if isinstance(data, list) else data if isinstance(data, dict) else {}
        key = next((key for key in valid if str(key) == step), None)
        if key is None:
            message = f"`path: {path}` leads nowhere: there is no `{step}`"
            raise GameError(UNREADABLE_DECK.at(file, message, suggest(step, map(str, valid))))
        keys.append(key)
        data = valid[key]
    return tuple(keys), data


def _is_card(value: Any) -> bool:
    return isinstance(value, dict) and any(role_of(key) and isinstance(value[key], str) for key in value)


def _lists_of_cards(data: Any, keys: Keys) -> Iterator[tuple[Keys, Any]]:
    """A list of records, or a mapping of them by id or name, wherever it lies."""
    if isinstance(data, list) and any(isinstance(item, dict) for item in data):
        yield keys, data
    elif isinstance(data, dict) and data:
        deeper = [found for key, value in data.items() for found in _lists_of_cards(value, (*keys, key))]
        if all(isinstance(value, dict) for value in data.values()):
            cards = sum(map(_is_card, data.values()))
            if not deeper or (cards > len(data) / 2 and len(data) > 1) or _are_parts_of_cards(data, deeper):
                deeper = [(keys, data)]
        yield from deeper


def _are_all_cards(value: Any) -> bool:
    return isinstance(value, dict) and len(value) >= _FEWEST_BY_NAME and all(map(_is_card, value.values()))


def _are_parts_of_cards(holders: dict[str, Any], lists: list[tuple[Keys, Any]]) -> bool:
    """Whether each has a few nameless records under a key such as `effects`, as a card has and a deck not."""
    names = {str(keys[-1]) for keys, _ in lists}
    if len(lists) < 2 or len(lists) < len(holders) / 2 or any(role_of(name) != "text" for name in names):
        return False
    parts = [part for _, each in lists for part in (each if isinstance(each, list) else each.values())]
    are_few = all(len(each) <= _MOST_PARTS for _, each in lists)
    return are_few and not any("name" in map(role_of, part) for part in parts if isinstance(part, dict))


def _grid(file: Path, keys: Keys, records: Any, line_of: LineOf) -> Grid:
    limits.ROWS.enforce(len(records), file)
    grid = Grid(file, [], path=".".join(map(str, keys)) or None)
    items = list(records.items() if isinstance(records, dict) else enumerate(records))
    if items and all(isinstance(item, list) for _, item in items):
        rows = [Row(line_of((*keys, key), item), [_text(cell) for cell in item]) for key, item in items]
        grid.rows = [row for row in rows if any(row.cells)]
        return grid
    entries = _entries(keys, records)
    if cards := unnested(file, keys, entries):
        limits.ROWS.enforce(len(cards), file)
        grid.unnested = _filled(Grid(file, [], path=grid.path), cards, line_of)
    return _filled(grid, entries, line_of)


def _entries(keys: Keys, records: Any) -> list[Entry]:
    items = records.items() if isinstance(records, dict) else enumerate(records)
    return [((*keys, key), item, with_key(key, item)) for key, item in items]


def _filled(grid: Grid, entries: list[Entry], line_of: LineOf) -> Grid:
    file = grid.file
    has_records = any(isinstance(value, dict) for _, value, _ in entries)
    headers: dict[str, str] = {}
    cards: list[tuple[int, dict[str, str]]] = []
    for keys, value, item in entries:
        line = line_of(keys, value)
        if has_records and value is not None and not isinstance(value, dict):
            message = f"`{_text(value)[:40]}` is in the list of cards, but has no keys"
            grid.findings.append(UNREADABLE_DECK.at(Place(file, line), message, "write it as the others are"))
        elif item:
            record = item if isinstance(item, dict) else {"text": item}
            cards.append((line, _cells(record, headers, grid, line)))
    limits.CELLS.enforce(len(headers) * len(cards), file)
    for column in headers:
        if all(cells.get(column, "") in _FLAGS for _, cells in cards):
            for _, cells in cards:
                cells[column] = _FLAGS[cells.get(column, "")]
    grid.headed = True
    grid.rows = [Row(cards[0][0] if cards else 1, list(headers.values()) or ["name"])]
    grid.rows += [Row(line, [cells.get(column, "") for column in headers]) for line, cells in cards]
    return grid


def _cells(record: dict[str, Any], headers: dict[str, str], grid: Grid, line: int) -> dict[str, str]:
    cells: dict[str, str] = {}
    for header, value in _flatten(record, ""):
        column, text = column_key(header), _text(value)
        if isinstance(value, list) and text and grid.lists.setdefault(text, value) != value:
            grid.lists[text] = []
        if column in cells:
            message = f"two keys of this card make one column: `{headers[column]}` and `{header}`"
            grid.findings.append(DUPLICATE_COLUMN.at(grid.place(line, column), message, "rename one"))
        elif column not in headers:
            headers[column] = header
            limits.COLUMNS.enforce(len(headers), grid.place(line))
        cells[column] = text
    return cells


def _flatten(record: dict[str, Any], parent: str) -> Iterator[tuple[str, Any]]:
    """`stats: {attack: 2}` is the column `stats attack`; `damage: {damage_type: ...}` is `damage_type`."""
    for key, value in record.items():
        repeats_parent = not parent or key.startswith((f"{parent}_", f"{parent}-", f"{parent} "))
        header = parent if parent and key == "name" else key if repeats_parent else f"{parent} {key}"
        if isinstance(value, dict) and not all(each.isdecimal() for each in value):
            yield from _flatten(_without_link_keys(value), header)
        else:
            yield header, value


def _without_link_keys(record: dict[str, Any]) -> dict[str, Any]:
    return {key: value for key, value in record.items() if key not in _LINK_KEYS or "name" not in record}


def _text(value: Any) -> str:
    """Paragraphs are joined by line breaks, and short items by commas."""
    if isinstance(value, str):
        return tidy(value).strip()
    if isinstance(value, dict):
        rest = _without_link_keys(value)
        name = _text(rest.pop("name", None))
        filled = {key: text for key, each in rest.items() if (text := _text(each))}
        pairs = _joined(
            [text if role_of(key) == "text" else f"{key}: {text}" for key, text in filled.items()]
        )
        return f"{name}: {pairs}" if name and pairs else name or pairs
    return _joined([_text(item) for item in value]) if value else ""


def _joined(items: list[str]) -> str:
    are_prose = any(
        len(item) > _LONGEST_ITEM or item.endswith((".", "!", "?")) or ", " in item for item in items
    )
    return ("\n" if are_prose else ", ").join(filter(None, items))
