"""Decks in YAML."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from pnpress.core.findings import Finding, GameError
from pnpress.core.text_file import read_data_text
from pnpress.core.yaml.reading import BAD_YAML, YamlFile, parse_yaml
from pnpress.tabular.card_trees import Keys
from pnpress.tabular.grid import Grid
from pnpress.tabular.records import record_grids

# YAML has no such comments, but at the top of a file they can mean nothing else.
_OPENING_COMMENTS = re.compile(r"\A(?:\s*+//[^\n]*+)++")
_DOCUMENT_START = re.compile(r"^--- *$", re.MULTILINE)
_CONTENT = re.compile(r"^[^\s#%]", re.MULTILINE)


def read(file: Path, encoding: str | None, path: str | None, repeats: list[Finding] | None) -> list[Grid]:
    findings: list[Finding] = []
    text = read_data_text(file, encoding, findings)
    text = _OPENING_COMMENTS.sub(lambda match: "\n" * match[0].count("\n"), text)
    source = parse_yaml(_as_one_list(text), file, repeats)
    if faults := list(_unquoted_braces(source, source.data, ())):
        raise GameError(*faults)
    return record_grids(file, source.data, path, lambda keys, value: source.place(*keys).line or 1, findings)


def _as_one_list(text: str) -> str:
    """A file with a document for each card, between lines of `---`, as a list on the same lines."""
    documents = _DOCUMENT_START.split(text)
    starts = [_CONTENT.search(document) for document in documents]
    if sum(map(bool, starts)) < 2 or any(start and start[0] in "-[" for start in starts):
        return text
    items = []
    for document, start in zip(documents, starts, strict=True):
        at = start.start() if start else len(document)
        items.append(document[:at] + "- " * bool(start) + re.sub(r"\n(?=.)", "\n  ", document[at:]))
    return "".join(items)


def _unquoted_braces(source: YamlFile, value: Any, keys: Keys) -> Iterator[Finding]:
    """`text: {coin}` is a mapping with one empty key, and would print as nothing."""
    if isinstance(value, dict) and len(keys) > 1 and list(value.values()) == [None]:
        (word,) = value
        if isinstance(keys[-1], str) and source.place(*keys) == source.place(*keys, word):
            message = f"YAML reads `{{{word}}}` as a mapping, not as text"
            yield BAD_YAML.at(source.place(*keys), message, f'put it in quotes: "{{{word}}}"')
    elif isinstance(value, dict | list):
        for key, inner in value.items() if isinstance(value, dict) else enumerate(value):
            yield from _unquoted_braces(source, inner, (*keys, key))
