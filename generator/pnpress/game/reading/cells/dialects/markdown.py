"""The parts of Markdown that pnpress's own markup lacks: headings, bullets, and bold that touches a word."""

import re

_HEADING = re.compile(r"^#{2,4} +(\S[^\n]{0,200})$", re.MULTILINE)
_BULLET = re.compile(r"^\* +(?=\S)", re.MULTILINE)
_TOUCHING_BOLD = re.compile(r"(?<![\w*])\*\*(\w[^*\n]{0,80}?)(?<=\w)\*\*(?=[A-Za-z])")
# A lone `#` may be the word "number", and a lone star a footnote.
_SIGN = re.compile(r"^#{2,4} +[\w*]|^\* +\S[^\n]*\n\* +\S", re.MULTILINE)


def uses_markdown(text: str) -> bool:
    return ("*" in text or "##" in text) and bool(_SIGN.search(text) or _TOUCHING_BOLD.search(text))


def from_markdown(text: str) -> str:
    if len(_BULLET.findall(text)) > 1:
        text = _BULLET.sub("• ", text)
    text = _HEADING.sub(r"{style:bold}\1{/style}", text) if "\n" in text else text
    return _TOUCHING_BOLD.sub(r"{style:bold}\1{/style}", text)
