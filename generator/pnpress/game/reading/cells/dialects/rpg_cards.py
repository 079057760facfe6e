"""The lines of the RPG Cards generator, such as `property | Range | Self`, as pnpress's own markup."""

import re

_STYLES = {"subtitle": "italic", "property": "bold", "description": "bold", "section": "bold"}
_KINDS = rf"{'|'.join(_STYLES)}|text|center|justify|bullet|ruler?|fill|boxes|dndstats|disabled"
_LINE = re.compile(rf"^({_KINDS})(?: *\| ?(.*))?$\n?", re.MULTILINE)
# A list of short lines reaches a cell with commas between them.
_COMMA = re.compile(rf", (?=(?:{_KINDS}) *\||rule(?:, |$))")
_ABILITIES = ("STR", "DEX", "CON", "INT", "WIS", "CHA")
_MOST_BOXES = 60
_FEWEST_LINES = 3


def uses_rpg_cards(text: str) -> bool:
    return " | " in text and sum(bool(line[2]) for line in _LINE.finditer(text)) >= _FEWEST_LINES


def from_rpg_cards(text: str) -> str:
    if " | " not in text:
        return text
    lines = _COMMA.sub("\n", text) if "\n" not in text else text
    return _LINE.sub(_converted, lines if _LINE.match(lines) else text)


def _converted(line: re.Match[str]) -> str:
    kind, (first, *rest) = line[1], [part.strip() for part in (line[2] or "").split("|")]
    if kind in ("fill", "rule", "ruler"):
        return "" if kind == "fill" else "{style:rule}\n"
    if kind in ("boxes", "dndstats", "disabled"):
        is_ours = kind == "disabled" or first.isdecimal()
        return _special(kind, [first, *rest]) if line[2] and is_ours else line[0]
    if style := _STYLES.get(kind):
        first = f"{{style:{style}}}{first}{{/style}}"
    return " ".join(["•"] * (kind == "bullet") + [first, *rest]) + "\n"


def _special(kind: str, values: list[str]) -> str:
    """Boxes to tick, or six ability scores. A line that is disabled prints nothing."""
    if kind == "dndstats":
        pairs = zip(_ABILITIES, values, strict=False)
        return ", ".join(f"{{style:bold}}{name}{{/style}}\u00a0{score}" for name, score in pairs) + "\n"
    if kind == "boxes":
        count = values[0]
        can_be_drawn = len(count) < 3 and int(count) <= _MOST_BOXES
        return (" ".join("☐" * int(count)) if can_be_drawn else f"{count} × ☐") + "\n"
    return ""
