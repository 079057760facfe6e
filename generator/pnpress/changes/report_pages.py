"""Headings, tables and blocks that flow down pages. The card engine draws them, so they need no Pango."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import accumulate

from pnpress.core.units import MM
from pnpress.game.model import Game
from pnpress.render.pdf import Page
from pnpress.scene.geometry import polyline, rectangle, translation
from pnpress.scene.model import Box, Group, Item, Shape
from pnpress.text.lines import label, wrapped
from pnpress.text.typefaces import Typefaces

BODY, LEADING = 9.0, 11.5
GREY, RULE = "#5c5c5c", "#c4c4c4"
_LEAST_MARGIN, _FOOTER, _TICK_COLUMN, _MOST_LINES = 15 * MM, 20.0, 18.0, 12


class Report:
    def __init__(self, game: Game, paper: tuple[float, float], margin: float) -> None:
        self._typefaces = Typefaces(game)
        self._paper, self._margin = paper, max(margin, min(_LEAST_MARGIN, paper[0] / 12))
        self.width = paper[0] - 2 * self._margin
        self.height = paper[1] - 2 * self._margin - _FOOTER
        self._pages: list[list[Item]] = [[]]
        self._y = 0.0

    def text(
        self,
        text: str,
        x: float,
        y: float,
        size: float,
        colour: str,
        *,
        bold: bool = False,
        align: str = "left",
    ) -> tuple[Item, ...]:
        return label(
            self._typefaces, text, x, y, size, colour=colour, bold=bold, align=align, max_width=self.width
        )

    def wrap(self, text: str, width: float, size: float, *, bold: bool = False) -> list[str]:
        """Lines no wider than `width`. A word that is wider still is broken."""
        return wrapped(self._typefaces, text, width, size, bold=bold)

    def block(self, items: Iterable[Item], height: float, *, keep: float = 0) -> None:
        """Items placed from 0, 0. They start a new page unless `keep` more would fit after them."""
        if self._y and self._y + height + keep > self.height:
            self._pages.append([])
            self._y = 0
        self._pages[-1].append(Group(tuple(items), translation(self._margin, self._margin + self._y)))
        self._y += height

    def title(self, title: str, summary: str) -> None:
        items = [*self.text(title, 0, 18, 20, "#000000", bold=True), *self.text(summary, 0, 36, 11, GREY)]
        self.block(items, 44)

    def heading(self, text: str, *, keep: float = 4 * LEADING) -> None:
        self.block(
            [*self.text(text, 0, 24, 13, "#000000", bold=True), self._rule(30, "#000000")], 36, keep=keep
        )

    def table(
        self,
        headings: Sequence[str],
        shares: Sequence[float],
        rows: Iterable[Sequence[str]],
        *,
        ticks: bool = False,
    ) -> None:
        """With `ticks`, each row has a box to tick."""
        indent = _TICK_COLUMN if ticks else 0
        widths = [share * (self.width - indent) for share in shares]
        starts = list(accumulate(widths[:-1], initial=indent))
        head = [
            item
            for x, text in zip(starts, headings, strict=True)
            for item in self.text(text.upper(), x, 7, 6.5, GREY)
        ]
        self.block(head, 10)
        for row in rows:
            cells = [self.wrap(cell, width - 8, BODY) for cell, width in zip(row, widths, strict=True)]
            cells = [
                lines if len(lines) <= _MOST_LINES else [*lines[: _MOST_LINES - 1], "…"] for lines in cells
            ]
            height = max(map(len, cells)) * LEADING + 6
            items: list[Item] = [self._rule(height, RULE)]
            if ticks:
                items.append(Shape(rectangle(Box(0.5, 4.5, 8.5, 8.5), 1.5), stroke=GREY, stroke_width=0.7))
            for x, lines in zip(starts, cells, strict=True):
                for number, line in enumerate(lines):
                    items += self.text(line, x, 12 + number * LEADING, BODY, "#000000")
            if self._y + height > self.height:
                self.block(head, 10, keep=height + self.height)
            self.block(items, height)

    def pages(self, footer: str) -> Iterator[Page]:
        baseline = self._paper[1] - self._margin
        for number, items in enumerate(self._pages, 1):
            line = f"{footer} · page {number} of {len(self._pages)}"
            yield Page(*self._paper, (*items, *self.text(line, self._margin, baseline, 7, GREY)))

    def _rule(self, y: float, colour: str) -> Shape:
        return Shape(polyline([(0, y), (self.width, y)]), stroke=colour, stroke_width=0.5)
