"""Where each value of a YAML text starts and ends, and new values written as YAML, for `editing`."""

import json
import re
from bisect import bisect_left
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Any, Literal

import yaml

_Parser = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
_PLAIN = re.compile(r"[\w./(][^\x00-\x1f\x7f-\xa0\u2028\u2029\ufeff#:]*(?<! )|-?\d[\d.]*")
_YAML_WORDS = ("null", "yes", "no", "on", "off")
_UNPRINTABLE = re.compile("[\x7f-\x9f\u2028\u2029\ufeff\ufffe\uffff\ud800-\udfff]")


@dataclass
class Node:
    kind: Literal["scalar", "alias", "mapping", "list"]
    start: int
    end: int
    style: str = ""
    """A scalar's quote or block sign, or `flow` for a collection in brackets."""
    text: str = ""
    entries: list["Entry"] = field(default_factory=list)


@dataclass
class Entry:
    start: int
    """Of its key, or of its dash."""
    key: str | int
    value: Node


@lru_cache(maxsize=4)
def read_spans(text: str) -> Node | None:
    """None for a text with no value. The result is shared, so never change it. Raises `yaml.YAMLError`."""
    # The C parser is far quicker, but leaves a byte order mark out of its positions.
    parser = yaml.BaseLoader if "\ufeff" in text else _Parser
    marks = (each.start_mark for each in yaml.scan(text, parser) if isinstance(each, yaml.BlockEntryToken))
    dashes = [mark.index for mark in marks if mark]
    documents: list[Node] = []
    open_nodes: list[tuple[Node, list[Node]]] = []
    event: Any
    for event in yaml.parse(text, parser):
        start, end = event.start_mark.index, event.end_mark.index
        if isinstance(event, yaml.CollectionStartEvent):
            style = "flow" if event.flow_style else ""
            node = Node("mapping" if isinstance(event, yaml.MappingStartEvent) else "list", start, end, style)
            open_nodes.append((node, []))
            continue
        if isinstance(event, yaml.CollectionEndEvent):
            node, inside = open_nodes.pop()
            node.entries = _entries(node, inside, dashes)
            node.end = end if node.style else inside[-1].end
        elif isinstance(event, yaml.ScalarEvent):
            # A block of text is given with the blank lines that follow it.
            end = start + len(text[start:end].rstrip())
            if start == end and open_nodes and open_nodes[-1][0].style:
                # The two parsers put the empty value of `{a: }` on different sides of the space.
                start = end = len(text[:start].rstrip())
            node = Node("scalar", start, end, event.style or "", event.value)
        elif isinstance(event, yaml.AliasEvent):
            node = Node("alias", start, end)
        else:
            continue
        (open_nodes[-1][1] if open_nodes else documents).append(node)
    return next((each for each in documents if each.end > each.start), None)


def _entries(node: Node, inside: list[Node], dashes: list[int]) -> list[Entry]:
    if node.kind == "mapping":
        return [
            Entry(key.start, key.text, value) for key, value in zip(inside[::2], inside[1::2], strict=True)
        ]
    starts = (each.start if node.style else dashes[bisect_left(dashes, each.start) - 1] for each in inside)
    return [Entry(start, number, inside[number]) for number, start in enumerate(starts)]


def as_inline(value: object, *, in_brackets: bool = False, quote: str = "") -> str:
    """A value on one line. `quote` is the quotation mark to keep, where the old value had one."""
    if isinstance(value, Mapping):
        pairs = (
            f"{as_inline(key, in_brackets=True)}: {as_inline(each, in_brackets=True)}"
            for key, each in value.items()
        )
        return "{" + ", ".join(pairs) + "}"
    if isinstance(value, list | tuple):
        return "[" + ", ".join(as_inline(each, in_brackets=True) for each in value) + "]"
    if not isinstance(value, str):
        return json.dumps(value)
    is_plain = _PLAIN.fullmatch(value) and value.isprintable() and value.lower() not in _YAML_WORDS
    if (
        is_plain
        and not quote
        and not value.startswith("...")
        and not (in_brackets and re.search(r"[,?\[\]{}]", value))
    ):
        return value
    if value.isprintable() and (quote == "'" or (quote != '"' and re.search(r'["\\]', value))):
        return "'" + value.replace("'", "''") + "'"
    return _UNPRINTABLE.sub(lambda odd: f"\\u{ord(odd[0]):04x}", json.dumps(value, ensure_ascii=False))


def as_block(key: str | None, value: object, *, inline: bool = False) -> list[str]:
    """The lines of one entry: under a key, or with a dash if `key` is None."""
    lead = "-" if key is None else f"{as_inline(key)}:"
    if isinstance(value, Mapping) and value and not inline:
        lines = [line for name, each in value.items() for line in as_block(str(name), each)]
    elif isinstance(value, list | tuple) and not inline and any(isinstance(each, Mapping) for each in value):
        lines = [line for each in value for line in as_block(None, each)]
    else:
        return [f"{lead} {as_inline(value)}"]
    below = [f"  {line}" for line in lines]
    return [f"- {lines[0]}", *below[1:]] if key is None else [lead, *below]
