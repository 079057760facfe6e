"""Edits YAML as text, so that comments, order, quoting and line endings stay as they were typed.

Each function takes a text and a path of keys and list positions, such as `("checks", 2, "find")`, and returns
the new text. It reads its result back, and raises `YamlEditError` unless exactly that change was made.
"""

import re
from collections.abc import Callable, Mapping, Sequence
from functools import lru_cache
from typing import Any

import yaml

from pnpress.core.yaml import spans
from pnpress.core.yaml.spans import Entry, Node, as_block, as_inline

Keys = Sequence[str | int]
# An edit reads its text several times, and the next edit reads its result.
read_spans = lru_cache(maxsize=4)(spans.read_spans)


class YamlEditError(ValueError):
    """The path leads nowhere, or the edit cannot be made in place, as where an alias shares the value."""


def set_value(text: str, path: Keys, value: object) -> str:
    """Replaces a value, or adds its key at the end of its mapping. Missing mappings on the way are made."""

    def change(data: Any) -> None:
        for key in path[:-1]:
            if isinstance(data, dict) and data.get(key) in (None, "", "~", "null"):
                data[key] = {}
            data = data[key]
        data[path[-1]] = _as_read(value)

    return _checked(text, lambda: _set(text, path, value), change)


def add_items(text: str, path: Keys, values: Sequence[object], position: int | None = None) -> str:
    """Adds to the list at `path`, which is made if need be. With no `position`, the items go last."""
    node = _node_at(text, path)
    if node is None or _is_empty(node):
        return set_value(text, path, list(values))
    if node.kind != "list":
        raise YamlEditError(f"`{_spelt(path)}` is not a list that can be added to")
    at = len(node.entries) if position is None else max(0, min(position, len(node.entries)))
    first = node.entries[0].start if node.entries else node.end
    gap = _newline(text) + _indent(text, first) if not node.style or _starts_its_line(text, first) else " "
    written = ("," * bool(node.style) + gap).join(_written(text, node, None, value) for value in values)

    def change(data: Any) -> None:
        _at(data, path)[at:at] = _as_read(list(values))

    return _checked(text, lambda: _insert(text, node, at, written), change) if values else text


def remove(text: str, path: Keys) -> str:
    """Removes a key or an item, with the comment at the end of its line. Comments above it stay."""
    node, at = _holder(text, path)
    return _checked(text, lambda: _cut(text, node, at), lambda data: _at(data, path[:-1]).pop(path[-1]))


def move(text: str, path: Keys, position: int) -> str:
    """Moves a key or an item to a position among its neighbours, with the comments that belong to it."""
    node, at = _holder(text, path)
    position = max(0, min(position, len(node.entries) - 1))
    if position == at:
        return text

    def splice() -> str:
        entry = node.entries[at]
        start = entry.start if node.style else _comments_start(text, entry)
        written = text[start : entry.value.end if node.style else _line_end(text, entry.value.end)]
        shorter = _cut(text, node, at, start)
        return _insert(shorter, _node_at(shorter, path[:-1]) or node, position, written)

    def change(data: Any) -> None:
        holder = _at(data, path[:-1])
        entries = list(holder.items() if isinstance(holder, dict) else holder)
        entries.insert(position, entries.pop(at))
        holder.clear()
        holder.update(entries) if isinstance(holder, dict) else holder.extend(entries)

    return _checked(text, splice, change)


def _checked(text: str, splice: Callable[[], str], change: Callable[[Any], object]) -> str:
    """The result of `splice`, if it reads as the text's data does after `change`."""
    try:
        wanted = _data(read_spans(text), text) or {}
        change(wanted)
        edited = splice()
        if repr(_data(read_spans(edited), edited)) == repr(wanted) and not _lost_anchors(edited):
            return edited
    except (yaml.YAMLError, LookupError, TypeError, AttributeError, RecursionError):
        pass
    raise YamlEditError("this change cannot be made without disturbing the rest of the file")


def _data(node: Node | None, text: str) -> Any:
    """With every scalar as text. An alias is left as its name, so that no text can balloon."""
    if node is None:
        return None
    if node.kind == "mapping":
        return {entry.key: _data(entry.value, text) for entry in node.entries}
    if node.kind == "list":
        return [_data(entry.value, text) for entry in node.entries]
    return node.text if node.kind == "scalar" else (text[node.start : node.end],)


def _lost_anchors(text: str) -> set[str]:
    """The anchors that an alias names, but which are nowhere given."""
    tokens = list(yaml.scan(text)) if re.search(r"\*[\w-]", text) else []
    given = {each.value for each in tokens if isinstance(each, yaml.AnchorToken)}
    return {each.value for each in tokens if isinstance(each, yaml.AliasToken)} - given


def _as_read(value: object) -> Any:
    if isinstance(value, Mapping):
        return {str(key): _as_read(each) for key, each in value.items()}
    if isinstance(value, list | tuple):
        return [_as_read(each) for each in value]
    return value if isinstance(value, str) else as_inline(value)


def _at(data: Any, path: Keys) -> Any:
    for key in path:
        data = data[key]
    return data


def _spelt(path: Keys) -> str:
    return ".".join(map(str, path))


def _node_at(text: str, path: Keys) -> Node | None:
    try:
        node = read_spans(text)
    except yaml.YAMLError as error:
        raise YamlEditError(f"the text is not valid YAML: {error}") from None
    for key in path:
        node = node and next((entry.value for entry in node.entries if entry.key == key), None)
    return node


def _holder(text: str, path: Keys) -> tuple[Node, int]:
    node = _node_at(text, path[:-1]) if path else None
    keys = [entry.key for entry in node.entries] if node else []
    if node is None or path[-1] not in keys:
        raise YamlEditError(f"there is no `{_spelt(path)}`")
    return node, keys.index(path[-1])


def _is_empty(node: Node) -> bool:
    return node.kind == "scalar" and not node.style and node.text in ("", "~", "null")


def _set(text: str, path: Keys, value: object) -> str:
    node, parent = _node_at(text, path), _node_at(text, path[:-1])
    if node and parent:
        return _replace(
            text, parent, next(each for each in parent.entries if each.value.start == node.start), value
        )
    if parent and parent.kind == "mapping":
        written = _written(text, parent, str(path[-1]), value)
        # A new section of the file is set off by a blank line, if the last one is.
        is_spaced = len(path) == 1 and not parent.style and "\n" in written and re.search(r"\n\r?\n", text)
        return _insert(text, parent, len(parent.entries), _newline(text) * bool(is_spaced) + written)
    if len(path) > 1:
        return _set(text, path[:-1], {path[-1]: value})
    newline = _newline(text)
    return text + newline * (text[-1:] not in "\r\n") + newline.join([*as_block(str(path[0]), value), ""])


def _replace(text: str, parent: Node, entry: Entry, value: object) -> str:
    old = entry.value
    lines = as_block(None if parent.kind == "list" else "key", value)
    is_block = bool(old.entries) and not old.style
    if parent.style or old.style == "flow" or (len(lines) == 1 and not is_block):
        quote = old.style if old.style in ("'", '"') else ""
        written = as_inline(value, in_brackets=bool(parent.style), quote=quote)
        anchor = re.match(r"&\S+ ", text[old.start : old.end])
        space = " " * (old.start == old.end) + (anchor[0] if anchor else "")
        return text[: old.start] + space + written + text[old.end :]
    glue = _newline(text) + _indent(text, entry.start)
    if parent.kind == "list":
        return text[: entry.start] + glue.join(lines) + text[old.end :]
    colon = text.index(":", entry.start + len(str(entry.key))) + 1
    # A comment after the key stays on the key's line.
    comment = re.compile(r" +#[^\r\n]*").match(text, colon if is_block else old.end)
    end = _line_end(text, old.end)
    return (
        text[:colon]
        + glue.join([lines[0].removeprefix("key:") + (comment[0] if comment else ""), *lines[1:]])
        + text[end:]
    )


def _written(text: str, node: Node, key: str | None, value: object) -> str:
    """A new entry of a collection, in the style of its last one."""
    if node.style:
        return (f"{as_inline(key, in_brackets=True)}: " if key is not None else "") + as_inline(
            value, in_brackets=True
        )
    last = node.entries[-1].value
    indent = _indent(text, node.entries[0].start)
    is_a_section = key is not None and not indent
    inline = (
        isinstance(value, Mapping) and (last.kind, last.style) == ("mapping", "flow") and not is_a_section
    )
    return (_newline(text) + indent).join(as_block(key, value, inline=inline))


def _insert(text: str, node: Node, at: int, written: str) -> str:
    if not node.entries:
        return text[: node.end - 1] + written + text[node.end - 1 :]
    neighbour = node.entries[min(at, len(node.entries) - 1)]
    new_line = _newline(text) + _indent(text, neighbour.start)
    if not node.style:
        if at < len(node.entries):
            start = _comments_start(text, neighbour)
            return text[:start] + written + new_line + text[start:]
        end = _line_end(text, neighbour.value.end)
        return text[:end] + new_line + written + text[end:]
    one_a_line = _starts_its_line(text, neighbour.start)
    glue, end = new_line if one_a_line else " ", neighbour.value.end
    if at < len(node.entries):
        return text[: neighbour.start] + f"{written},{glue}" + text[neighbour.start :]
    if one_a_line and (line_end := _line_end(text, end)) < node.end:
        has_comma = text[end:line_end].lstrip().startswith(",")
        return (
            text[:end]
            + "," * (not has_comma)
            + text[end:line_end]
            + glue
            + written
            + "," * has_comma
            + text[line_end:]
        )
    return text[:end] + f",{glue}{written}" + text[end:]


def _cut(text: str, node: Node, at: int, start: int | None = None) -> str:
    """`start` is where to cut from, if not at the entry itself."""
    entry, later = node.entries[at], node.entries[at + 1 : at + 2]
    start, end = entry.start if start is None else start, entry.value.end
    if node.style:
        comma = re.compile(r"[ \t]*,[ \t]*").match(text, end)
        end = comma.end() if comma else end
        if not (
            _starts_its_line(text, start)
            and _line_end(text, end) < min([node.end, *(each.start for each in later)])
        ):
            kept = text[:start] if comma and later else re.sub(r",?[ \t]*\Z", "", text[:start])
            return kept + text[end:]
    elif len(node.entries) == 1:
        empty = "{}" if node.kind == "mapping" else "[]"
        key_line = text[:start].rstrip()
        if _starts_its_line(text, start) and key_line.endswith(":") and "#" not in key_line.splitlines()[-1]:
            return f"{key_line} {empty}" + text[_line_end(text, end) :]
        return (
            text[:start]
            + "  " * (node.kind == "list" and _starts_its_line(text, start))
            + empty
            + text[_line_end(text, end) :]
        )
    elif not _starts_its_line(text, start):
        # The first key of a list's item shares its line with the dash.
        return text[:start] + text[_line_end(text, end) :].lstrip()
    before, after = text[: _line_start(text, start)], text[_line_end(text, end) :]
    return before + re.sub(r"\A(?:\r\n?|\n)", "", after) if after else re.sub(r"(?:\r\n?|\n)\Z", "", before)


def _newline(text: str) -> str:
    return found[0] if (found := re.search(r"\r\n?|\n", text)) else "\n"


def _line_start(text: str, at: int) -> int:
    return max(text.rfind("\n", 0, at), text.rfind("\r", 0, at), text.rfind("\ufeff", 0, 1)) + 1


def _line_end(text: str, at: int) -> int:
    return found.start() if (found := re.compile(r"[\r\n]").search(text, at)) else len(text)


def _indent(text: str, at: int) -> str:
    return " " * (at - _line_start(text, at))


def _starts_its_line(text: str, at: int) -> bool:
    return not text[_line_start(text, at) : at].strip()


def _comments_start(text: str, entry: Entry) -> int:
    """Where the comments directly above an entry begin. Those that open the file belong to the file."""
    start, indent = entry.start, _indent(text, entry.start)
    while _starts_its_line(text, start) and (top := _line_start(text, start)) > 1:
        above = _line_start(text, top - len(_newline(text)))
        if not text.startswith(f"{indent}#", above):
            return start
        start = above + len(indent)
    return entry.start if _line_start(text, start) <= 1 else start
