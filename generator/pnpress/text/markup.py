"""What a cell's text means: `*italic*`, `**bold**`, `{names}` and keywords. All else is as typed."""

import re
from collections.abc import Iterator, Mapping
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from pnpress.core import limits
from pnpress.core.findings import Finding, GameError, Rule, suggest
from pnpress.expr.expressions import normalise
from pnpress.game.model import Game
from pnpress.scene.colours import Palette
from pnpress.scene.model import Colour

NEAR_MISS = Rule(
    "placeholder-near-miss",
    "warning",
    "A `{name}` in a cell names no icon, column or figure, but is close to one. It prints as typed.",
)
BLANK_PLACEHOLDER = Rule(
    "blank-placeholder", "warning", "A `{name}` in a cell names a column that is blank in that row."
)
UNKNOWN_ICON = Rule(
    "unknown-icon", "error", "An icon is named that is not a picture in the game's icons folder."
)

_PLACEHOLDER = re.compile(r"\{(?<!\{\{)([^{}\n]{1,80})\}")
_STARS = re.compile(r"\*+")
_SUBSTANCE = re.compile(r"\w|\{")


class Span(NamedTuple):
    """Text in one style, or an icon, whose `text` is then its name."""

    text: str
    bold: bool = False
    italic: bool = False
    colour: Colour | None = None
    icon: Path | None = None


def emphasise(text: str) -> list[Span]:
    """Splits at stars that pair up at word edges, so that `2*3*4` and `*/*` keep theirs."""
    if "*" not in text:
        return [Span(text)]
    toggles: dict[int, tuple[int, int]] = {}  # Where markers start, to their length and +1 or -1.
    opened: list[tuple[int, int]] = []
    for stars in _STARS.finditer(text):
        start, end = stars.span()
        before, after = text[start - 1 : start] or " ", text[end : end + 1] or " "
        if end - start > 3:
            continue
        if opened and not before.isspace() and not after.isalnum():
            while opened and start < end:
                at, length = opened.pop()
                used = min(length, end - start)
                if used == 1 and not _SUBSTANCE.search(text, at, start):
                    break
                if used < length:
                    opened.append((at, length - used))
                toggles[at + length - used], toggles[start] = (used, 1), (used, -1)
                start += used
        elif not before.isalnum() and not after.isspace():
            opened.append((start, end - start))
    spans, cursor, bold, italic = [], 0, 0, 0
    for at, (length, change) in sorted(toggles.items()):
        spans.append(Span(text[cursor:at], bold > 0, italic > 0))
        bold, italic, cursor = bold + change * (length > 1), italic + change * (length != 2), at + length
    return [span for span in (*spans, Span(text[cursor:])) if span.text]


@lru_cache(maxsize=4096)
def _near_miss(name: str, known: tuple[str, ...]) -> str | None:
    from difflib import get_close_matches

    return next(iter(get_close_matches(name, known, 1, 0.75)), None) if len(name) > 2 else None


class Markup:
    def __init__(self, game: Game) -> None:
        self.icons = {normalise(name): path for name, path in game.folder.icons().items()}
        self._figures = {normalise(name): text.replace("..", "–") for name, text in game.spec.figures.items()}
        self.cells_read = 0
        """How many `{column}`s have been filled in. A text that adds to this belongs to its own row."""
        self._keywords: dict[str, Span] = {}
        palette = Palette(game)
        for word, style in game.spec.theme.keywords.items():
            keys = ("theme", "keywords", word)
            if style.icon and normalise(style.icon) not in self.icons:
                hint = suggest(style.icon, self.icons)
                raise GameError(UNKNOWN_ICON.at(game.place(*keys), f"there is no icon `{style.icon}`", hint))
            colour = palette.declared(style.colour, *keys) if style.colour else None
            icon = self.icons[normalise(style.icon)] if style.icon else None
            self._keywords[word] = Span(word, style.bold, style.italic, colour, icon)
        longest_first = sorted(filter(None, self._keywords), key=len, reverse=True)
        words = "|".join(map(re.escape, longest_first))
        self._keyword_pattern = re.compile(rf"(?<!\w)({words})(?!\w)") if words else None

    def parse(
        self,
        text: str | list[Span],
        fields: Mapping[str, str],
        *,
        keywords: bool = True,
        report: list[Finding] | None = None,
    ) -> list[Span]:
        """`fields` is the cell's row. Doubts about its `{names}` are added to `report`."""
        spans = emphasise(text) if isinstance(text, str) else text
        if "{" in (text if isinstance(text, str) else "".join([span.text for span in spans])):
            row = {normalise(column): value for column, value in fields.items()}
            doubts = [] if report is None else report
            spans = [part for span in spans for part in self._fill(span, row, doubts)]
        if keywords and self._keyword_pattern:
            spans = [part for span in spans for part in self._style_keywords(span, self._keyword_pattern)]
        return spans

    def plain(self, text: str, fields: Mapping[str, str]) -> str:
        """The text with no styling, and each icon as its name in brackets."""
        spans = self.parse(text, fields, keywords=False)
        return "".join(f"[{span.text}]" if span.icon else span.text for span in spans)

    def _fill(self, span: Span, row: Mapping[str, str], report: list[Finding]) -> Iterator[Span]:
        pending, filled = "", 0
        for index, part in enumerate(_PLACEHOLDER.split(span.text)):
            name = normalise(part) if index % 2 else None
            if name is None:
                pending += part
            elif name in row or name in self._figures:
                value = row[name] if name in row else self._figures[name]
                if not value:
                    hint = "fill that cell in, or reword the text"
                    report.append(BLANK_PLACEHOLDER.at(None, f"`{{{part}}}` is blank in this row", hint))
                self.cells_read += name in row
                filled += len(value)
                limits.LAYER_TEXT.enforce(filled, None)
                if "{" in value and name in row:  # A cost such as `2{gold}` keeps its icon.
                    yield span._replace(text=pending)
                    yield from self._fill(span._replace(text=value), {}, [])
                    pending = ""
                else:
                    pending += value
            elif name in self.icons:
                yield span._replace(text=pending)
                yield span._replace(text=part, icon=self.icons[name])
                pending = ""
            else:
                if match := _near_miss(name, (*row, *self._figures, *self.icons)):
                    message = f"`{{{part}}}` names no icon, column or figure, and prints as typed"
                    report.append(NEAR_MISS.at(None, message, f"did you mean `{{{match}}}`?"))
                pending += f"{{{part}}}"
        yield span._replace(text=pending)

    def _style_keywords(self, span: Span, pattern: re.Pattern[str]) -> Iterator[Span]:
        for index, part in enumerate([span.text] if span.icon else pattern.split(span.text)):
            if index % 2 == 0:
                yield span._replace(text=part)
                continue
            style = self._keywords[part]
            styled = Span(part, span.bold or style.bold, span.italic or style.italic, style.colour)
            if style.icon:
                yield styled._replace(icon=style.icon, text=style.icon.stem)
                styled = styled._replace(text="\u00a0" + part)
            yield styled
