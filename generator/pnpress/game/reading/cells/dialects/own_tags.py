"""Tags that a designer made up, such as `<END_TURN>`, `#OR#`, `{Gold:2}` and `{5M}`, as words."""

import re
from collections.abc import Callable

_TAG = re.compile(
    r"<(?P<capitals>(?=[0-9_]*[A-Z])[A-Z0-9_]{2,30})>"
    r"|(?<![\w#])#(?P<hashed>[A-Z][A-Z_]{1,29})#"
    r"|(?<!\{)\{(?:(?P<amount>[0-9]{1,3}[A-Z]{1,2})"
    # In pnpress's own `{icon:coin}` and `{coin:red}`, a word or a colour follows the colon.
    r"|(?P<kind>(?!(?i:icon|column|figure|style):)[^\W\d_][\w ]{0,29})"
    r": ?(?P<value>(?![a-z]{3}|[# ])[^{}\n]{1,12}))\}"
)
_FEWEST = 3


def uses_own_tags(text: str) -> bool:
    has_signs = any(sign in text for sign in "<{#")
    return has_signs and sum(not _is_a_tint(tag) for tag in _TAG.finditer(text)) >= _FEWEST


def from_own_tags(text: str, symbol: Callable[[str], str]) -> str:
    """`symbol` gives the icon of a name, or else the name in bold."""

    def convert(tag: re.Match[str]) -> str:
        if _is_a_tint(tag):
            return tag[0]
        if not tag["kind"]:
            return symbol((tag["capitals"] or tag["hashed"] or tag["amount"]).replace("_", " "))
        kind, value = symbol(tag["kind"].strip()), tag["value"].strip()
        return f"{value}\u00a0{kind}" if value.isdecimal() else f"{kind}\u00a0{value}"

    return _TAG.sub(convert, text)


def _is_a_tint(tag: re.Match[str]) -> bool:
    """As `{heart:Blue}` is."""
    from PIL.ImageColor import colormap

    return any(word.lower() in colormap for word in (tag["value"] or "").split()[:1])
