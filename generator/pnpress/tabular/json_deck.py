"""Decks in JSON, or JSON Lines, with numbers kept as typed."""

import json
import re
from dataclasses import replace
from pathlib import Path
from typing import Any

from pnpress.core import limits
from pnpress.core.findings import Finding, GameError, Place
from pnpress.core.text_file import read_data_text, tidy
from pnpress.core.yaml.reading import DUPLICATE_KEY
from pnpress.tabular.delimited import grid_of
from pnpress.tabular.grid import UNREADABLE_DECK, Grid
from pnpress.tabular.records import record_grids
from pnpress.tabular.saved_tables import CARDPEN_CARDS

_STRING = r'"[^"\\\n]*+(?:\\.[^"\\\n]*+)*+"?'
_BRACKET = re.compile(rf'(?:[^"\[\]{{}}]++|{_STRING})*+([\[\]{{}}]|\Z)')
# Comments, and a comma before a closing bracket: people write them, and they can mean only one thing.
_COMMENT = re.compile(rf"({_STRING})|//[^\n]*|/\*.*?(?:\*/|\Z)", re.DOTALL)
_LAST_COMMA = re.compile(rf"({_STRING})|,(?=\s*+[]}}])")
# A web page may load its cards as a script: `const cards = [...];`.
_SCRIPT_START = (
    r"\A\s*+(?:export default |(?:(?:export|const|let|var) +){0,2}[\w.]{1,80}(?:: ?[\w\[\]]{1,80})? {0,9}=)"
)
_SCRIPT_END = r";(?:\s{0,9}(?:export default|module\.exports ?=) ?\w{1,80};?)?(?=\s*+\Z)"
_ASSIGNMENT = re.compile(rf"({_STRING})|{_SCRIPT_START}|{_SCRIPT_END}")
_SPACE = re.compile(r"\s*")
_SURROGATE = re.compile("[\ud800-\udfff]")


def read(file: Path, encoding: str | None, path: str | None, repeats: list[Finding] | None) -> list[Grid]:
    findings: list[Finding] = []
    text = read_data_text(file, encoding, findings)
    # Parsing is slow, so a file that is plainly too big is refused on a count of its separators.
    limits.CELLS.enforce(max(text.count(","), text.count("{") + text.count("[")), file)
    try:
        data, lines = _parse(text, file, repeats)
    except json.JSONDecodeError:
        for forgiven in (_COMMENT, _LAST_COMMA, _ASSIGNMENT):
            text = forgiven.sub(lambda match: match[1] or re.sub(r"[^\n]", " ", match[0]), text)
        try:
            data, lines = _parse(text, file, repeats)
        except json.JSONDecodeError as error:
            message = f"this is not valid JSON at column {error.colno}: {error.msg.removesuffix(' at')}"
            hint = "look for a missing comma or bracket; text and keys go in straight double quotes"
            raise GameError(UNREADABLE_DECK.at(Place(file, error.lineno), message, hint)) from None
    if path == CARDPEN_CARDS and isinstance(data, dict) and isinstance(data.get(path), str):
        return [replace(grid_of(tidy(data[path]), file, findings), path=path, label=file.stem)]
    return record_grids(file, data, path, lambda keys, value: lines.get(id(value), 1), findings)


def _parse(text: str, file: Path, repeats: list[Finding] | None) -> tuple[Any, dict[int, int]]:
    """The data, and the line of each object, by its `id()`."""
    starts = iter(_object_lines(text, file))
    lines: dict[int, int] = {}
    faults: list[Finding] = []

    def make_object(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
        record: dict[str, Any] = {}
        line = next(starts)
        for key, value in pairs:
            if key in record and record[key] != _as_text(value):
                message = f"`{key}` is given twice in the object that starts here"
                faults.append(DUPLICATE_KEY.at(Place(file, line), message, "remove or rename one"))
            record[_as_text(key)] = _as_text(value)
        lines[id(record)] = line
        return record

    decoder = json.JSONDecoder(
        object_pairs_hook=make_object, parse_float=str, parse_int=str, parse_constant=str
    )
    values, at = [], len(text) - len(text.lstrip())
    while at < len(text):
        value, at = decoder.raw_decode(text, at)
        values.append(_as_text(value))
        at = space.end() if (space := _SPACE.match(text, at)) else at
    if repeats is not None:
        repeats += faults
    elif faults:
        raise GameError(*faults)
    return values[0] if len(values) == 1 else values, lines


def _as_text(value: Any) -> Any:
    if isinstance(value, bool):
        return "true" if value else "false"
    if isinstance(value, str):
        # Half of a surrogate pair is legal JSON, but cannot be written to any file.
        return value if value.isascii() else _SURROGATE.sub("\ufffd", value)
    return [_as_text(item) for item in value] if isinstance(value, list) else value


def _object_lines(text: str, file: Path) -> list[int]:
    """Where each object starts, in the order that they end. Bounds the nesting before the parser recurses."""
    line, counted = 1, 0
    opened: list[int] = []
    lines: list[int] = []
    for match in _BRACKET.finditer(text):
        line, counted = line + text.count("\n", counted, match.end()), match.end()
        if match[1] in ("[", "{"):
            opened.append(line)
            if len(opened) > limits.NESTING.most:
                limits.NESTING.enforce(len(opened), Place(file, line))
        elif opened:
            start = opened.pop()
            if match[1] == "}":
                lines.append(start)
    return lines
