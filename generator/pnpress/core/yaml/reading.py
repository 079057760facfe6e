"""YAML with every scalar kept as typed and every key's line remembered."""

import json
import math
import re
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NoReturn, TypeVar

import yaml
from pydantic import BaseModel, ValidationError

from pnpress.core import limits
from pnpress.core.findings import Finding, GameError, Place, Rule
from pnpress.core.text_file import read_data_text

BAD_YAML = Rule(
    "bad-yaml",
    "error",
    "The file is not valid YAML, or part of it would be lost. Usually some text needs quotation marks: "
    "text that holds `: ` or ` #`, starts with one of `{ [ * & ! % @`, or has a comma inside `{ }`.",
)
DUPLICATE_KEY = Rule(
    "duplicate-key",
    "error",
    "A key is given twice, in one file or in included files, so one value would be lost.",
)
_Model = TypeVar("_Model", bound=BaseModel)
_Parser = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
_KEY_AND_TEXT = re.compile(r"(?: *+- )*+ *+(\w[\w -]*+): ++([^\[{|>].*)")
_WORDS_AFTER_A_QUOTE = re.compile(r"""("[^"\\]++"|'[^']++')[ ,.]++\S""")
_LONGEST_MENDED = 500
_QUOTE_IT = 'if this is text, put it in quotes: "..."'
_PLAIN_TAGS = {f"tag:yaml.org,2002:{tag}" for tag in ("str", "int", "float", "bool", "map", "seq")}
_LOST_COLOUR = re.compile(r" +(#(?:[0-9a-fA-F]{3}){1,2})(?!\S)")
_NO_COLON = re.compile(r"\s*[,}]")
_LINE_END = re.compile(r" *(?:\n|\Z)")
_LOST_NUMBER = re.compile(r" (#[0-9]+)")


@dataclass(slots=True)
class Origin:
    """Where a value was written, and where each value inside it was."""

    file: Path
    line: int | None
    inside: dict[str | int, "Origin"] | None = None


@dataclass(frozen=True, slots=True)
class YamlFile:
    data: Any
    """Dicts, lists, text, and None for an empty value, `~` or `null`."""
    origin: Origin

    def place(self, *keys: str | int) -> Place:
        """Where a key is written, as in `place("checks", 2, "find")`; failing that, its parent."""
        origin = self.origin
        for key in keys:
            if not origin.inside or key not in origin.inside:
                break
            origin = origin.inside[key]
        return Place(origin.file, origin.line)


def read_yaml(path: Path) -> YamlFile:
    return parse_yaml(read_data_text(path), path)


def parse_yaml(text: str, path: Path, repeats: list[Finding] | None = None) -> YamlFile:
    """Given `repeats`, slips are forgiven as a card's data needs.

    A key that is given twice is noted there, and has its last value. A bare `#ff8800` is that colour.
    """
    # Parsing is slow, so a file that is plainly too big is refused on a count of its separators.
    limits.YAML_VALUES.enforce(max(2 * text.count(": "), text.count("- "), text.count(",")), path)
    try:
        return _Builder(text, path, repeats).build()
    except yaml.MarkedYAMLError as error:
        if "nesting depth" in str(error.problem) and error.problem_mark:
            # The C parser has a far higher limit of its own, which it can meet while looking ahead.
            limits.NESTING.enforce(math.inf, Place(path, error.problem_mark.line + 1))
        raise GameError(_syntax_fault(error, text, path)) from None
    except yaml.reader.ReaderError as error:
        odd = re.search(r"[\x00-\x08\x0b-\x1f\x7f-\x84\x86-\x9f\ufffe\uffff]", text)
        place = Place(path, text.count("\n", 0, odd.start()) + 1 if odd else None)
        raise GameError(BAD_YAML.at(place, error.reason, "delete the invisible character")) from None


def validate(model: type[_Model], data: Any, place: Callable[..., Place]) -> _Model:
    """`data` as a `model`, or else every fault, each with its line."""
    try:
        return model.model_validate(data)
    except ValidationError as error:
        from pnpress.core.yaml.spec_faults import explain

        raise GameError(*explain(error, model, data, place)) from None


def _runaway_quote(text: str) -> int | None:
    """The line of a quote that ran on, and was closed by one that was meant to open some later text."""
    with suppress(yaml.YAMLError):
        for event in yaml.parse(text, Loader=_Parser):
            start, end = event.start_mark, event.end_mark
            is_quoted = isinstance(event, yaml.ScalarEvent) and event.style in ("'", '"')
            if is_quoted and start and end and start.line < end.line:
                rest = text.split("\n")[end.line :][:1]
                if rest and rest[0][end.column : end.column + 1] not in " \t\r,]}":
                    return start.line + 1
    return None


def _syntax_fault(error: yaml.MarkedYAMLError, text: str, path: Path) -> Finding:
    if (line := _runaway_quote(text)) is not None:
        return BAD_YAML.at(
            Place(path, line), "the quote on this line is never closed", "add the closing quote"
        )
    unclosed = error.context and ("quoted" in error.context or "simple key" in error.context)
    mark = (error.context_mark if unclosed else error.problem_mark) or error.context_mark
    lines = text.split("\n")
    number = min(mark.line, len(lines) - 1) if mark else 0
    indent = re.match(r"\s*", lines[number])
    message, hint = f"{error.problem} {error.context or ''}".strip(), f"check the indentation; {_QUOTE_IT}"
    if indent and indent[0].strip(" "):
        message, hint = "this line is indented with a tab or a no-break space", "indent with plain spaces"
    elif any(":\xa0" in line for line in lines[max(number - 1, 0) : number + 1]):
        message, hint = (
            "a colon here or on the line above has a no-break space after it",
            "type a plain space",
        )
    elif slip := _slip_in_text(lines[number], mark.column if mark else 0):
        message, hint = slip
    return BAD_YAML.at(Place(path, number + 1), message, hint)


def _slip_in_text(line: str, column: int) -> tuple[str, str] | None:
    """A message and a hint, if the fault is in a text that needs quotes. The hint has the line to type."""
    if len(line) > _LONGEST_MENDED or not (match := _KEY_AND_TEXT.fullmatch(line.rstrip())):
        return None
    key, text = match.groups()
    if column < match.start(2) or " #" in text:
        return None
    if _WORDS_AFTER_A_QUOTE.match(text):
        message = "the text goes on after its closing quotation mark"
    elif text[0] in "*&!%@`":
        message = f"the text starts with `{text[0]}`, which has a meaning in YAML"
    elif text[0] not in "\"'" and line[column:].startswith(":"):
        message = "the text has a colon, which YAML takes as the end of a key"
    else:
        return None
    return message, f"put all of it in quotes: {key}: {json.dumps(text, ensure_ascii=False)}"


@dataclass(slots=True)
class _Node:
    """A value that has been read, or a list or mapping that is being read."""

    value: Any
    origin: Origin
    anchor: str | None = None
    size: int = 1
    depth: int = 0
    key: "_Node | None" = None
    merged: list["_Node"] = field(default_factory=list)


class _Builder:
    """Builds from the parser's events with a stack of its own, so that no input can recurse or balloon."""

    def __init__(self, text: str, path: Path, repeats: list[Finding] | None) -> None:
        self.text, self.path = text, path
        self.anchors: dict[str, _Node] = {}
        self.open: list[_Node] = []
        self.documents: list[_Node] = []
        self.faults: list[Finding] = []
        self.is_forgiving = repeats is not None
        self.repeats = self.faults if repeats is None else repeats
        self.values = 0
        self.previous: list[Any] = [None, None]

    def build(self) -> YamlFile:
        for event in yaml.parse(self.text, Loader=_Parser):
            if isinstance(event, yaml.CollectionEndEvent):
                self._add(self._close())
            elif isinstance(event, yaml.NodeEvent):
                self._read(event)
            self.previous = [self.previous[1], event]
        documents = [node for node in self.documents if node.value is not None]
        if len(documents) > 1:
            self._refuse(documents[1].origin.line, "a second document starts here", "remove the `---` above")
        if self.faults:
            raise GameError(*self.faults)
        if not documents:
            return YamlFile(None, Origin(self.path, None))
        return YamlFile(documents[0].value, documents[0].origin)

    def _read(self, event: Any) -> None:
        line = event.start_mark.line + 1
        if isinstance(event, yaml.AliasEvent):
            if event.anchor not in self.anchors:
                self._refuse(line, f"`*{event.anchor}` names no earlier anchor", _QUOTE_IT)
            named = self.anchors[event.anchor or ""]
            self._count(named.size, named.depth, line)
            origin = Origin(self.path, line, named.origin.inside)
            self._add(_Node(named.value, origin, None, named.size, named.depth))
            return
        if event.tag and event.tag not in _PLAIN_TAGS:
            self._refuse(line, f"`{event.tag}` is a YAML tag, and tags are not read", _QUOTE_IT)
        if isinstance(event, yaml.ScalarEvent):
            # Long text counts for more, or a few aliases to it could expand to gigabytes.
            size = 1 + len(event.value) // 50
            self._count(size, 0, line)
            self._add(_Node(self._scalar(event), Origin(self.path, line), event.anchor, size))
        else:
            self._count(1, 1, line)
            empty: Any = {} if isinstance(event, yaml.MappingStartEvent) else []
            self.open.append(_Node(empty, Origin(self.path, line, {}), event.anchor, depth=1))

    def _scalar(self, event: Any) -> str | None:
        value: str = event.value
        if event.style:
            return value
        end = event.end_mark.index
        if not value:
            self._check_for_cut_text()
        if self.text.startswith(" #", end):
            lost = _LOST_COLOUR if not value else _LOST_NUMBER if value[-1].isalpha() else None
            if lost and (comment := lost.match(self.text, end)):
                if self.is_forgiving and not value and _LINE_END.match(self.text, comment.end()):
                    return comment[1]
                message = f"YAML reads `{comment[1]}` as a comment, and would drop it"
                hint = "put the whole value in quotes; or, for a comment, put a space after the #"
                self.faults.append(BAD_YAML.at(Place(self.path, event.end_mark.line + 1), message, hint))
        is_key = self.open and isinstance(self.open[-1].value, dict) and self.open[-1].key is None
        return None if value in ("", "~", "null") and not is_key else value

    def _check_for_cut_text(self) -> None:
        """In `{text: Draw one, then discard}`, the words after the comma become a key with no colon."""
        before, key = self.previous
        if not (self.open and self.open[-1].key and self.open[-1].value):
            return
        if not all(
            isinstance(each, yaml.ScalarEvent) and each.value and not each.style for each in self.previous
        ):
            return
        if _NO_COLON.match(self.text, key.end_mark.index):
            message = f"YAML ends `{before.value[-40:]}` at the comma, and would drop `{key.value[:40]}`"
            hint = 'inside { }, put text that holds a comma in quotes: "..."'
            self.faults.append(BAD_YAML.at(Place(self.path, key.start_mark.line + 1), message, hint))

    def _count(self, size: int, depth: int, line: int) -> None:
        self.values += size
        if self.values > limits.YAML_VALUES.most or len(self.open) + depth > limits.NESTING.most:
            limits.YAML_VALUES.enforce(self.values, Place(self.path, line))
            limits.NESTING.enforce(len(self.open) + depth, Place(self.path, line))

    def _add(self, node: _Node) -> None:
        if node.anchor:
            self.anchors[node.anchor] = node
        if not self.open:
            self.documents.append(node)
            return
        parent = self.open[-1]
        parent.size += node.size
        parent.depth = max(parent.depth, node.depth + 1)
        inside = parent.origin.inside
        assert inside is not None
        if isinstance(parent.value, list):
            inside[len(parent.value)] = node.origin
            parent.value.append(node.value)
            if len(inside) > limits.ROWS.most + 1:
                limits.ROWS.enforce(len(inside), Place(self.path, node.origin.line))
        elif parent.key is None:
            if not isinstance(node.value, str):
                self._refuse(node.origin.line, "a list or a mapping is used as a key", _QUOTE_IT)
            parent.key = node
        else:
            key, line, parent.key = parent.key.value, parent.key.origin.line, None
            if key == "<<":
                parent.merged.append(node)
            else:
                if key in inside:
                    message = f"`{key}` is given twice, here and on line {inside[key].line}"
                    hint = "remove or rename one"
                    self.repeats.append(DUPLICATE_KEY.at(Place(self.path, line), message, hint))
                parent.value[key] = node.value
                inside[key] = Origin(self.path, line, node.origin.inside)

    def _close(self) -> _Node:
        """Ends a list or mapping, and adds the keys that it merges in with `<<`."""
        node = self.open.pop()
        assert node.origin.inside is not None
        for merged in node.merged:
            for lender in merged.value if isinstance(merged.value, list) else [merged.value]:
                if not isinstance(lender, dict):
                    self._refuse(merged.origin.line, "`<<` takes a mapping", "write `<<: *anchor`")
                for key, value in lender.items():
                    node.value.setdefault(key, value)
                    node.origin.inside.setdefault(key, (merged.origin.inside or {}).get(key, merged.origin))
        return node

    def _refuse(self, line: int | None, message: str, hint: str) -> NoReturn:
        raise GameError(*self.faults, BAD_YAML.at(Place(self.path, line), message, hint))
