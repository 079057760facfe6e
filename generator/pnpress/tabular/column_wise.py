"""JSON and YAML files that hold one table by its columns, as Squib and pandas save them."""

from typing import Any

from pnpress.tabular.roles import role_of


def records_from_columns(data: Any) -> list[dict[str, Any]] | None:
    """The records in `{name: [...], cost: [...]}`, `{name: {0: ...}}` or `{columns: [...], data: [...]}`."""
    if not isinstance(data, dict) or len(data) < 2:
        return None
    names: Any = data.get("columns") or data.get("headers") or data.get("header")
    rows = data.get("data") or data.get("rows")
    if _is_plain_list(names) and isinstance(rows, list) and all(isinstance(row, list) for row in rows):
        fit = all(names) and len(set(names)) == len(names) and all(len(row) == len(names) for row in rows)
        return [dict(zip(names, row, strict=True)) for row in rows] if fit else None
    columns = list(data.values())
    if all(isinstance(each, dict) and each.keys() == columns[0].keys() for each in columns):
        numbers = list(columns[0]) if all(map(str.isdecimal, columns[0])) else []
        columns = [[each[number] for number in numbers] for each in columns]
    if not all(map(_is_plain_list, columns)) or len(set(map(len, columns))) > 1:
        return None
    # Lists of one length may be decks, such as truths and dares. Columns have familiar headers.
    if not {"name", "text", "count"} & {role_of(key) or role_of(key.removesuffix("s")) for key in data}:
        return None
    return [dict(zip(data, row, strict=True)) for row in zip(*columns, strict=True)]


def _is_plain_list(value: Any) -> bool:
    return isinstance(value, list) and bool(value) and all(isinstance(each, str | None) for each in value)
