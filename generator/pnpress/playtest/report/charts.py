"""The three kinds of chart in playtest.pdf: a divided bar, columns, and rows of intervals."""

import math
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Literal

from reportlab.graphics.shapes import Circle, Drawing, Line, Rect, String
from reportlab.lib.colors import Color, white
from reportlab.pdfbase.pdfmetrics import stringWidth

from pnpress.playtest.estimates import Estimate
from pnpress.playtest.report.lettering import BAND, INK, MAIN, PALE, QUIET, RULE, SERIES, ReportFonts

ROW_HEIGHT = 12.0


@dataclass(frozen=True, slots=True)
class Column:
    """One column of a chart.

    `target` is a range to shade behind it, and `before` a level to mark across it.
    """

    label: str
    estimate: Estimate
    colour: Color = MAIN
    target: tuple[float, float] | None = None
    before: float | None = None


@dataclass(frozen=True, slots=True)
class IntervalRow:
    """One line of a chart of confidence intervals.

    `notes` are short figures, printed in columns after the interval.
    """

    label: str
    plain_label: str
    estimate: Estimate | None
    notes: Sequence[str]
    colour: Color = MAIN


def ticks(low: float, high: float, most: int = 5) -> list[float]:
    """Round values that enclose a range."""
    rough = max(high - low, 0.01) / most
    unit = 10 ** math.floor(math.log10(rough))
    step = next(unit * size for size in (1, 2, 5, 10) if unit * size >= rough * 0.999)
    first = math.floor(low / step + 1e-9)
    return [index * step for index in range(first, max(first + 1, math.ceil(high / step - 1e-9)) + 1)]


class Chart(Drawing):
    def __init__(self, lettering: ReportFonts, width: float, height: float) -> None:
        super().__init__(width, height)
        # Left alone, a drawing would name a font that is not embedded.
        self.initialFontName = lettering.fit("")[1]
        self._lettering = lettering

    def text(
        self,
        x: float,
        y: float,
        text: str,
        anchor: Literal["start", "middle", "end"] = "start",
        colour: Color = QUIET,
        *,
        size: float = 8,
        bold: bool = False,
        room: float = math.inf,
        otherwise: str | None = None,
    ) -> None:
        text, font = self._lettering.fit(text[:200], bold=bold, otherwise=otherwise)
        while stringWidth(text, font, size) > room and len(text) > 2:
            text = text[:-2].rstrip() + "…"
        self.add(String(x, y, text, fontName=font, fontSize=size, fillColor=colour, textAnchor=anchor))

    def line(self, x: float, y: float, to_x: float, to_y: float, colour: Color, width: float = 0.5) -> None:
        self.add(Line(x, y, to_x, to_y, strokeColor=colour, strokeWidth=width))

    def block(self, x: float, y: float, width: float, height: float, colour: Color) -> None:
        block = Rect(x, y, width, height)
        block.fillColor, block.strokeColor = colour, None
        self.add(block)

    def dot(self, x: float, y: float, colour: Color) -> None:
        self.add(Circle(x, y, 2.6, fillColor=colour, strokeColor=white, strokeWidth=0.6))


def divided_bar(
    lettering: ReportFonts, width: float, shares: Mapping[str, Estimate], caption: Callable[[Estimate], str]
) -> Chart:
    """One bar for all the games, with each outcome's share in large figures below it."""
    across = min(len(shares), 4)
    chart = Chart(lettering, width, 26 + 54 * math.ceil(len(shares) / across))
    left, top = 0.0, chart.height - 18
    for index, (name, share) in enumerate(shares.items()):
        colour = SERIES[index % len(SERIES)]
        chart.block(left, top, max(0, width * share.value - 1), 18, colour)
        left += width * share.value
        x, y, room = width / across * (index % across), top - 30 - 54 * (index // across), width / across - 8
        chart.text(x, y, f"{share.value:.1%}", colour=colour, size=24, bold=True)
        chart.text(
            x, y - 13, name, colour=INK, size=10, bold=True, room=room, otherwise=f"outcome {index + 1}"
        )
        chart.text(x, y - 24, caption(share), room=room)
    return chart


def columns(
    lettering: ReportFonts, width: float, height: float, bars: Sequence[Column], axis: str, most: float = 0
) -> Chart:
    """Shares as columns, each with a whisker for its interval. The scale reaches at least `most`."""
    chart = Chart(lettering, width, height)
    left, bottom = 26, 24
    tops = [max(bar.estimate.high, bar.target[1] if bar.target else 0, bar.before or 0) for bar in bars]
    scale = ticks(0, max(most, *tops), 5 if height > 110 else 3)
    tall, pitch = (height - bottom - 6) / scale[-1], (width - left) / len(bars)
    for index, bar in enumerate(bars):
        if bar.target:
            least, greatest = bar.target
            chart.block(left + index * pitch, bottom + least * tall, pitch, (greatest - least) * tall, BAND)
    for tick in scale:
        chart.line(left, bottom + tick * tall, width, bottom + tick * tall, RULE if tick else PALE)
        chart.text(left - 4, bottom + tick * tall - 2.5, f"{round(tick * 100, 1):g}%", "end")
    thick, label_every = min(pitch * 0.62, 44), math.ceil(4.4 * (1 + len(bars[-1].label)) / pitch)
    for index, bar in enumerate(bars):
        x, share = left + (index + 0.5) * pitch, bar.estimate
        chart.block(x - thick / 2, bottom, thick, share.value * tall, bar.colour)
        if share.high > share.low:
            chart.line(x, bottom + share.low * tall, x, bottom + share.high * tall, INK, 0.9)
        if bar.before is not None:
            level = bottom + bar.before * tall
            chart.line(x - thick / 2 - 3, level, x + thick / 2 + 3, level, SERIES[1], 1.8)
        if thick >= 22 and share.low * tall > 13:
            chart.text(x, bottom + 4, f"{share.value:.0%}", "middle", white, bold=True)
        if index % label_every == 0:
            chart.text(x, bottom - 10, bar.label, "middle", INK)
    chart.text((left + width) / 2, 2, axis, "middle")
    return chart


def interval_heading(
    lettering: ReportFonts, width: float, title: str, scale: Sequence[float], notes: Sequence[str]
) -> Chart:
    """The line above some `interval_row`s: their title, their scale in points, and what their notes are."""
    chart = Chart(lettering, width, ROW_HEIGHT + 8)
    place = _placer(width, scale, len(notes))
    chart.text(0, 4, title, colour=INK, size=10, bold=True, room=place(scale[0]) - 14)
    for tick in scale:
        chart.text(place(tick), 4, f"{round(tick * 100, 1):+g}" if tick else "0", "middle")
    _notes(chart, notes, 4, QUIET)
    chart.line(0, 0, width, 0, PALE)
    return chart


def interval_row(lettering: ReportFonts, width: float, row: IntervalRow, scale: Sequence[float]) -> Chart:
    """A dot and a whisker about zero. An interval that leaves out zero is coloured, and any other is grey."""
    chart = Chart(lettering, width, ROW_HEIGHT)
    place, middle = _placer(width, scale, len(row.notes)), ROW_HEIGHT / 2
    chart.text(0, 3, row.label, colour=INK, size=8.5, room=place(scale[0]) - 8, otherwise=row.plain_label)
    for tick in scale:
        chart.line(place(tick), 0, place(tick), ROW_HEIGHT, RULE if tick else QUIET)
    if change := row.estimate:
        colour = row.colour if change.beyond_noise else PALE
        chart.line(place(change.low), middle, place(change.high), middle, colour, 1.6)
        chart.dot(place(change.value), middle, colour)
    _notes(chart, row.notes, 3, INK)
    return chart


def _note_width(width: float) -> float:
    return width / 10


def _placer(width: float, scale: Sequence[float], notes: int) -> Callable[[float], float]:
    left, right = width * 0.27, width - notes * _note_width(width) - 10
    low, high = scale[0], scale[-1]
    return lambda value: left + (right - left) * (min(max(value, low), high) - low) / (high - low)


def _notes(chart: Chart, notes: Sequence[str], y: float, colour: Color) -> None:
    for index, note in enumerate(reversed(notes)):
        chart.text(chart.width - index * _note_width(chart.width), y, note, "end", colour)
