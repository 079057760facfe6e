"""Decks in YAML."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from pnpress.core.findings import Finding, GameError
from pnpress.core.text_file import read_data_text
from pnpress.core.yaml.reading import BAD_YAML, YamlFile, parse_yaml
from pnpress.tabular.grid import Grid
from pnpress.tabular.nested_cards import Keys
from pnpress.tabular.records import record_grids

# YAML has no such comments, but at the top of a file they can mean nothing else.
_OPENING_COMMENTS = re.compile(r"\A(?:\s*+//[^\n]*+)++")


def read(file: Path, encoding: str | None = None, path: str | None = None) -> list[Grid]:
    findings: list[Finding] = []
    text = read_data_text(file, encoding, findings)
    source = parse_yaml(_OPENING_COMMENTS.sub(lambda match: "\n" * match[0].count("\n"), text), file)
    if faults := list(_unquoted_braces(source, source.data, ())):
        raise GameError(*faults)
    return record_grids(file, source.data, path, lambda keys, value: source.place(*keys).line or 1, findings)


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
