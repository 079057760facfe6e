"""A cell's runs of styled text, sorted into its plain text, the style they share and what each adds."""

import re
from collections.abc import Sequence
from itertools import groupby

from pnpress.core.text_file import tidy
from pnpress.tabular.grid import Style, StyledText

PLAIN = Style()
_RAISED = str.maketrans("0123456789+-", "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻")
_LOWERED = str.maketrans("0123456789+-", "₀₁₂₃₄₅₆₇₈₉₊₋")
_HEX = re.compile("[0-9a-f]{6}")


def text_colour(digits: str) -> str | None:
    """`#rrggbb` from the last six hex digits, or None for black and for what is not a colour."""
    digits = digits[-6:].lower()
    return f"#{digits}" if _HEX.fullmatch(digits) and digits != "000000" else None


def settle(runs: Sequence[StyledText]) -> tuple[str, Style, tuple[StyledText, ...]]:
    """The plain text, the style that all of it has, and its parts if they differ."""
    if len(runs) == 1:
        return tidy(runs[0].text).strip(), runs[0].style, ()
    runs = [StyledText(tidy(text), style) for text, style in runs if text]
    if len({style.struck for text, style in runs if text.strip()}) > 1:
        runs = _without_struck(runs)
    inked = [index for index, run in enumerate(runs) if run.text.strip()]
    if not inked:
        return "", PLAIN, ()
    runs = runs[inked[0] : inked[-1] + 1]
    runs[0] = runs[0]._replace(text=runs[0].text.lstrip())
    runs[-1] = runs[-1]._replace(text=runs[-1].text.rstrip())
    shared = _shared([run for run in runs if run.text.strip()])
    added = [StyledText(text, _added(style, shared)) for text, style in runs]
    # A style that only a space has cannot be seen.
    seen = {style for text, style in added if text.strip()}
    parts = tuple(
        StyledText("".join(run.text for run in alike), style)
        for style, alike in groupby(added, lambda run: run.style if run.style in seen else PLAIN)
    )
    return tidy(_plain_text(parts)), shared, parts if len(seen) > 1 else ()


def _without_struck(runs: Sequence[StyledText]) -> list[StyledText]:
    """Drops the struck-out runs, and closes up the space that each leaves."""
    kept: list[StyledText] = []
    dropped = ""
    for text, style in runs:
        if style.struck or (dropped and not text.strip()):
            dropped += text
            continue
        if dropped and kept:
            before = kept[-1].text.rstrip()
            spaces = [
                kept[-1].text[len(before) :],
                dropped[: len(dropped) - len(dropped.lstrip())],
                dropped[len(dropped.rstrip()) :],
                text[: len(text) - len(text.lstrip())],
            ]
            space = max(spaces, key=lambda each: (each.count("\n"), bool(each)))
            text = text.lstrip()
            closes = text[:1] in ".,;:!?)" and not spaces[3] and "\n" not in space
            kept[-1] = kept[-1]._replace(text=before if closes else before + space)
        kept.append(StyledText(text, style))
        dropped = ""
    return kept


def _shared(runs: Sequence[StyledText]) -> Style:
    """Among several colours, a grey that most of the text has is the cell's ordinary ink."""
    letters: dict[str | None, int] = {}
    for text, style in runs:
        letters[style.colour] = letters.get(style.colour, 0) + len(text)
    colour = None if None in letters else max(letters, key=letters.__getitem__)
    if len(letters) > 1 and colour and not _is_grey(colour):
        colour = None
    flags = {name: all(getattr(run.style, name) for run in runs) for name in Style._fields[:-1]}
    return Style(**flags, colour=colour)


def _is_grey(colour: str) -> bool:
    levels = bytes.fromhex(colour[1:])
    return max(levels) - min(levels) < 32


def _added(style: Style, shared: Style) -> Style:
    cleared = {
        name: getattr(PLAIN, name) for name in Style._fields if getattr(style, name) == getattr(shared, name)
    }
    return style._replace(**cleared) if shared != PLAIN else style


def _plain_text(parts: Sequence[StyledText]) -> str:
    """A raised or lowered figure after a digit keeps its place, or 2³ would read as 23."""
    texts: list[str] = []
    for text, style in parts:
        if (style.superscript or style.subscript) and texts and texts[-1][-1:].isdecimal():
            text = text.translate(_RAISED if style.superscript else _LOWERED)
        texts.append(text)
    return "".join(texts)
