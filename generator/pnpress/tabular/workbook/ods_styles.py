"""The styles of an OpenDocument workbook: how text looks, how big cells are, and which sheets are hidden."""

import re
from typing import Any
from xml.etree.ElementTree import Element

from pnpress.core import limits
from pnpress.tabular.grid import Style
from pnpress.tabular.workbook.archive import attributes
from pnpress.tabular.workbook.styled_text import text_colour

_LENGTH = re.compile(r"(-?[0-9]{1,9}(?:\.[0-9]+)?)(mm|cm|in|pt)")
_MILLIMETRES = {"mm": 1, "cm": 10, "in": 25.4, "pt": 25.4 / 72}


class Styles:
    def __init__(self) -> None:
        self._given: dict[tuple[str, str | None], tuple[str | None, dict[str, str]]] = {}
        self._applied: dict[tuple[str, str | None, Style], Style] = {}

    def add(self, element: Element) -> None:
        given = attributes(element)
        properties = {key: value for child in element for key, value in attributes(child).items()}
        self._given[given.get("family", ""), given.get("name", "")] = (
            given.get("parent-style-name"),
            properties,
        )

    def get(self, family: str, name: str | None, key: str) -> str:
        return self._given.get((family, name), (None, {}))[1].get(key, "")

    def applied(self, family: str, name: str | None, base: Style) -> Style:
        """`base`, changed by the named style and by those that it inherits from."""
        key = family, name, base
        if key not in self._applied:
            chain: list[dict[str, str]] = []
            while (family, name) in self._given and len(chain) < limits.NESTING.most:
                name, properties = self._given[family, name]
                chain.append(properties)
            for properties in reversed(chain):
                base = base._replace(**_text_changes(properties))
            self._applied[key] = base
        return self._applied[key]


def millimetres(length: str | None) -> float:
    match = _LENGTH.fullmatch(length or "")
    return float(match[1]) * _MILLIMETRES[match[2]] if match else 0


def _text_changes(given: dict[str, str]) -> dict[str, Any]:
    changes: dict[str, Any] = {}
    if weight := given.get("font-weight"):
        changes["bold"] = weight in ("bold", "600", "700", "800", "900")
    if slant := given.get("font-style"):
        changes["italic"] = slant != "normal"
    for name, line in (("underline", "text-underline"), ("struck", "text-line-through")):
        # LibreOffice may give a line's style, its type, or both.
        if values := [given[key] for key in (f"{line}-style", f"{line}-type") if key in given]:
            changes[name] = "none" not in values
    if position := given.get("text-position"):
        changes["subscript"] = position.startswith(("sub", "-"))
        changes["superscript"] = not position.startswith(("sub", "-", "0%"))
    if given.get("use-window-font-color") == "true":
        changes["colour"] = None
    elif "color" in given:
        changes["colour"] = text_colour(given["color"])
    return changes
