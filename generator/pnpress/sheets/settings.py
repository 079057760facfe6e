"""A maker's own printer, saved once: its paper, margin, sides, flip edge and back offset.

Values are kept as they are typed after the flags of the same names, in a small YAML file.
"""

import json
import os
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any, get_args

from pnpress.core.findings import CannotRunError, Finding, GameError, Rule, suggest
from pnpress.core.units import MM, parse_length
from pnpress.sheets.setup import Flip, Marks, SheetSetup, Sides, parse_paper

BAD_SETTING = Rule(
    "bad-setting", "error", "The user's settings file has an unknown key or an unusable value."
)
_WIDEST_MARGIN, _WIDEST_BLEED, _LARGEST_OFFSET = 50, 10, 20


def _length(text: str, least: int, most: int) -> float:
    points = parse_length(text.replace("−", "-"))
    if not least * MM <= points <= most * MM:
        raise ValueError(f"`{text.strip()}` is not between {least} and {most} mm")
    return points


def _offset(text: str) -> tuple[float, float]:
    parts = text.split(",")
    if len(parts) != 2:
        raise ValueError(f"`{text}` is not two lengths in mm, rightward and downward, such as 1.5,-2")
    across, down = (_length(part, -_LARGEST_OFFSET, _LARGEST_OFFSET) for part in parts)
    return across, down


def _choice(choices: tuple[str, ...]) -> Callable[[str], str]:
    def parse(text: str) -> str:
        if (choice := text.strip().lower()) not in choices:
            raise ValueError(f"`{text}` is not one of {', '.join(choices)}")
        return choice

    return parse


PARSERS: dict[str, Callable[[str], Any]] = {
    "paper": parse_paper,
    "margin": lambda text: _length(text, 0, _WIDEST_MARGIN),
    "sides": _choice(get_args(Sides)),
    "flip": _choice(get_args(Flip)),
    "back-offset": _offset,
    "bleed": lambda text: _length(text, 0, _WIDEST_BLEED),
    "marks": _choice(get_args(Marks)),
}
"""Each raises ValueError, with a message for the user."""


def sheet_setup(values: Mapping[str, str]) -> SheetSetup:
    return SheetSetup(**{key.replace("-", "_"): PARSERS[key](text) for key, text in values.items()})


def settings_path() -> Path:
    if chosen := os.environ.get("PNPRESS_SETTINGS"):
        return Path(chosen)
    from platformdirs import user_config_path

    return user_config_path("pnpress", appauthor=False) / "settings.yaml"


def read_settings() -> dict[str, str]:
    path = settings_path()
    if not os.path.isfile(path):  # noqa: PTH113 - a home folder that cannot be read has no settings
        return {}
    from pnpress.core.yaml.reading import read_yaml

    try:
        file = read_yaml(path)
    except GameError as error:
        raise CannotRunError(*error.findings) from None
    hint = "mend the file, or start afresh with `pnpress settings --reset`"
    if not isinstance(data := file.data or {}, dict):
        raise CannotRunError(BAD_SETTING.at(path, "settings are lines such as `paper: letter`", hint))
    values = {
        str(key): ",".join(map(str, value)) if isinstance(value, list) else str(value)
        for key, value in data.items()
        if value is not None
    }
    findings: list[Finding] = []
    for key, text in values.items():
        if key not in PARSERS:
            findings.append(
                BAD_SETTING.at(file.place(key), f"there is no setting `{key}`", suggest(key, PARSERS))
            )
            continue
        try:
            PARSERS[key](text)
        except ValueError as error:
            findings.append(BAD_SETTING.at(file.place(key), f"{key}: {error}", hint))
    if findings:
        raise CannotRunError(*findings)
    return values


def settings_bytes(values: Mapping[str, str]) -> bytes:
    lines = ["# How you print. A flag of the same name overrides a line for one command."]
    lines += [f"{key}: {json.dumps(values[key])}" for key in PARSERS if key in values]
    return "\n".join([*lines, ""]).encode()
