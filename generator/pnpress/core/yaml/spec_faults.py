"""Pydantic's complaints about a YAML file, in a designer's words and at the right line."""

from collections.abc import Callable, Iterator
from typing import Any, get_args, get_origin

from pydantic import BaseModel, ValidationError
from pydantic_core import ErrorDetails

from pnpress.core.findings import Finding, Place, Rule, suggest
from pnpress.core.yaml.spec_base import key_for

UNKNOWN_KEY = Rule(
    "unknown-key", "error", "This part of the file has no such key. It may be misspelt, or indented wrongly."
)
MISSING_KEY = Rule("missing-key", "error", "A key that this part of the file needs is absent or empty.")
BAD_VALUE = Rule(
    "bad-value", "error", "A key has the wrong kind of value, such as a word where it needs a number."
)

_Keys = tuple[str | int, ...]
_WANTED = {
    "string": "text",
    "list": "a list, such as [a, b]",
    "tuple": "a list, such as [a, b]",
    "dict": "keys and values",
    "model": "keys and values",
    "bool": "true or false",
    "int": "a whole number",
    "float": "a number",
}


def explain(
    error: ValidationError, model: type[BaseModel], data: Any, place: Callable[..., Place]
) -> list[Finding]:
    by_keys: dict[_Keys, list[ErrorDetails]] = {}
    for fault in error.errors(include_url=False):
        by_keys.setdefault(_keys_of(fault, data), []).append(fault)
    # A union complains once for each member; the member that got furthest is the one that was meant.
    parents = {keys[:length] for keys in by_keys for length in range(len(keys))}
    findings = []
    for keys, faults in by_keys.items():
        specific = [fault for fault in faults if not fault["type"].endswith("_type")]
        if specific or keys not in parents:
            findings.append(_finding(specific or faults, keys, model, place(*keys)))
    return sorted(findings, key=lambda finding: (str(finding.file), finding.line or 0))


def _keys_of(fault: ErrorDetails, data: Any) -> _Keys:
    """The fault's path through the data, without the labels that pydantic gives the members of a union."""
    keys: list[str | int] = []
    for step in fault["loc"][:-1] if fault["type"] == "missing" else fault["loc"]:
        if step in (data if isinstance(data, dict) else range(len(data)) if isinstance(data, list) else ()):
            keys.append(step)
            data = data[step]
    return (*keys, fault["loc"][-1]) if fault["type"] == "missing" else tuple(keys)


def _finding(faults: list[ErrorDetails], keys: _Keys, model: type[BaseModel], place: Place) -> Finding:
    fault, given = faults[0], faults[0]["input"]
    if fault["type"] == "extra_forbidden":
        hint = suggest(str(keys[-1]), dict.fromkeys(_valid_keys(model, keys[:-1])))
        if given is None and not hint.startswith("did you mean"):
            hint = "inside { }, text that holds a comma needs quotes; or " + hint
        return UNKNOWN_KEY.at(place, f"{_name(keys[:-1])} takes no key `{keys[-1]}`", hint)
    if fault["type"] == "missing":
        return MISSING_KEY.at(place, f"{_name(keys[:-1])} needs `{keys[-1]}`", f"add `{keys[-1]}: ...`")
    if fault["type"] == "literal_error":
        options = [option.strip("'") for option in fault["ctx"]["expected"].replace(" or ", ", ").split(", ")]
        return BAD_VALUE.at(place, f"{_name(keys)} cannot be {_shown(given)}", suggest(str(given), options))
    kinds = [each["type"].split("_")[0] for each in faults if each["type"].endswith(("_type", "_parsing"))]
    if wanted := dict.fromkeys(_WANTED[kind] for kind in kinds if kind in _WANTED):
        needs_quotes = "text" in wanted and isinstance(given, dict | list)
        hint = "text that starts with { or [, or holds `: `, needs quotes" if needs_quotes else ""
        message = f"{_name(keys)} takes {' or '.join(wanted)}, not {_shown(given)}"
        return BAD_VALUE.at(place, message, hint or "check the value and its indentation")
    return BAD_VALUE.at(place, f"{_name(keys)}: {fault['msg'].removeprefix('Value error, ')}")


def _name(keys: _Keys) -> str:
    path = ".".join(str(key + 1 if isinstance(key, int) else key) for key in keys)
    return f"`{path}`" if keys else "the file"


def _shown(value: object) -> str:
    if isinstance(value, dict | list):
        return "a list" if isinstance(value, list) else "keys and values"
    return "nothing" if value is None else f"`{str(value)[:60]}`"


def _valid_keys(kind: Any, keys: _Keys) -> Iterator[str]:
    """The keys that the models at `keys`, below the type `kind`, take."""
    if isinstance(kind, type) and not get_origin(kind) and issubclass(kind, BaseModel):
        fields = {field.alias or key_for(name): field.annotation for name, field in kind.model_fields.items()}
        if not keys:
            yield from fields
        elif keys[0] in fields:
            yield from _valid_keys(fields[str(keys[0])], keys[1:])
    elif get_origin(kind) in (dict, list, tuple):
        for inner in get_args(kind) if keys else ():
            yield from _valid_keys(inner, keys[1:])
    else:
        for member in get_args(kind):
            yield from _valid_keys(member, keys)
