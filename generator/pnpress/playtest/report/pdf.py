"""playtest.pdf: a simulation's results as charts and tables, made with ReportLab."""

import io
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from typing import Any
from xml.sax.saxutils import escape

from reportlab.lib.colors import Color
from reportlab.lib.styles import ParagraphStyle
from reportlab.pdfgen.canvas import Canvas
from reportlab.platypus import Flowable, KeepTogether, Paragraph, SimpleDocTemplate, Spacer, Table

from pnpress.core.plurals import counted
from pnpress.game.model import Game
from pnpress.playtest.estimates import Estimate
from pnpress.playtest.report import charts, wording
from pnpress.playtest.report.charts import Column, IntervalRow
from pnpress.playtest.report.lettering import ALERT, INK, MAIN, PALE, QUIET, RULE, SERIES, ReportFonts
from pnpress.playtest.results import CardResult
from pnpress.playtest.simulation import Simulation

_MARGIN = 46
_LEAST_PAPER = (419, 595)  # A5: the charts need this much, whatever the cards are printed on.
_MOST_COLUMNS, _MOST_CARDS_A_DECK = 30, 300


def as_pdf(simulation: Simulation, game: Game, paper_width: float, paper_height: float) -> bytes:
    size = max(paper_width, _LEAST_PAPER[0]), max(paper_height, _LEAST_PAPER[1])
    report = _Report(simulation, game, size[0] - 2 * _MARGIN)
    file = io.BytesIO()
    margins: dict[str, Any] = {f"{side}Margin": _MARGIN - 6 for side in ("left", "right", "top", "bottom")}
    document = SimpleDocTemplate(
        file,
        pagesize=size,
        title=f"{simulation.title}: simulated playtest",
        author="",
        creator="pnpress",
        invariant=True,
        initialFontName=report.lettering.fit("")[1],
        **margins,
    )
    document.build(list(report.story()), onFirstPage=report.footer, onLaterPages=report.footer)
    return file.getvalue()


class _Report:
    def __init__(self, simulation: Simulation, game: Game, width: float) -> None:
        self.simulation, self.results, self.game, self.width = simulation, simulation.results, game, width
        self.lettering = ReportFonts(game)
        self.first = wording.first_outcome(simulation)

    def story(self) -> Iterator[Flowable]:
        simulation = self.simulation
        yield self.words("SIMULATED PLAYTEST", 9, MAIN, bold=True)
        yield self.words(simulation.title, 28, bold=True, otherwise=self.game.name)
        yield self.words(f"{wording.heading(simulation)}. {wording.settings(simulation)}", 9.5, QUIET)
        yield Spacer(0, 12)
        yield charts.divided_bar(
            self.lettering,
            self.width,
            self.results.overall.outcomes,
            lambda share: f"95% interval: {wording.percent_range(share)}",
        )
        for part in (self.changes, self.by_players, self.targets, self.length, self.seats, self.cards):
            yield from part()

    def footer(self, canvas: Canvas, _: object) -> None:
        canvas.setFont(self.lettering.fit(wording.CAVEAT)[1], 8)
        canvas.setFillColor(QUIET)
        canvas.drawString(_MARGIN, 24, wording.CAVEAT)
        canvas.drawRightString(_MARGIN + self.width, 24, str(canvas.getPageNumber()))

    def words(
        self,
        text: str,
        size: float = 9,
        colour: Color = INK,
        *,
        bold: bool = False,
        otherwise: str | None = None,
    ) -> Paragraph:
        text, font = self.lettering.fit(text[:600], bold=bold, otherwise=otherwise)
        style = ParagraphStyle("", fontName=font, fontSize=size, leading=size * 1.3, textColor=colour)
        return Paragraph(escape(text), style)

    def section(self, title: str, explanation: str, *start: Flowable) -> Flowable:
        heading = [Spacer(0, 16), self.words(title, 13, bold=True), self.words(explanation, 9, QUIET)]
        return KeepTogether([*heading, Spacer(0, 6), *start])

    def table(self, header: Sequence[str], rows: Iterable[Sequence[str]], widths: Sequence[float]) -> Table:
        cells = [[self.words(cell, 8, QUIET) for cell in header], *([*map(self.words, row)] for row in rows)]
        style: list[Any] = [
            *_bare(self.lettering),
            ("TOPPADDING", (0, 0), (-1, -1), 2),
            ("BOTTOMPADDING", (0, 0), (-1, -1), 3),
            ("LINEBELOW", (0, 1), (-1, -1), 0.5, RULE),
            ("LINEBELOW", (0, 0), (-1, 0), 0.5, PALE),
        ]
        return Table(cells, [self.width * part / sum(widths) for part in widths], style=style, repeatRows=1)

    def changes(self) -> Iterator[Flowable]:
        if comparison := self.simulation.comparison:
            header = ["", "Before", "Now", "Change", "95% interval", ""]
            table = self.table(header, wording.change_rows(self.simulation), (5, 2, 2, 3, 3.5, 3.2))
            said = (
                "Both versions were played from the same seeds. A change is noise if its interval holds zero."
            )
            yield self.section(f"What changed since {comparison.since}", said, table)

    def by_players(self) -> Iterator[Flowable]:
        comparison = self.simulation.comparison
        if len(self.results.by_players) == 1:
            return
        bars = []
        for players, summary in self.results.by_players.items():
            own = [
                v for v in self.simulation.verdicts if (v.players, v.target.outcome) == (players, self.first)
            ]
            least = max((verdict.target.least for verdict in own), default=0)
            most = min((verdict.target.most for verdict in own), default=0)
            colour = ALERT if any(verdict.status == "missed" for verdict in own) else MAIN
            before = comparison.by_players[players].before.outcomes[self.first].value if comparison else None
            target = (least, most) if least < most else None
            bars.append(Column(str(players), summary.outcomes[self.first], colour, target, before))
        said = f"The share of games that end as “{self.first}”. Whiskers are 95% intervals."
        said += " The green band is the target." * any(bar.target for bar in bars)
        said += f" Orange lines show {comparison.since}." if comparison else ""
        yield self.section(
            "By player count", said, charts.columns(self.lettering, self.width, 150, bars, "players")
        )

    def targets(self) -> Iterator[Flowable]:
        if rows := list(wording.target_rows(self.simulation)):
            table = self.table(["Outcome", "Target", "By player count"], rows, (1, 1, 3))
            yield self.section("Targets", "The ranges that game.yaml asks for.", table)

    def length(self) -> Iterator[Flowable]:
        overall = self.results.overall
        if overall.length:
            shortest, longest = min(overall.lengths), max(overall.lengths)
            step = (longest - shortest) // _MOST_COLUMNS + 1
            games: Counter[int] = Counter()
            for turns, count in overall.lengths.items():
                games[turns - (turns - shortest) % step] += count
            shares = {turns: games[turns] / overall.games for turns in range(shortest, longest + 1, step)}
            bars = [Column(str(turns), Estimate(share, share, share)) for turns, share in shares.items()]
            said = f"A game lasts {wording.number(overall.length.value)} turns on average"
            said += f", and from {shortest:,} to {longest:,} in all." if longest > shortest else "."
            axis = "turns" if step == 1 else f"turns, in steps of {step}"
            yield self.section(
                "Game length", said, charts.columns(self.lettering, self.width, 108, bars, axis)
            )
        if overall.measures:
            rows = (
                [name, wording.number(m.value), wording.number_range(m)]
                for name, m in overall.measures.items()
            )
            table = self.table(["", "Average", "95% interval"], rows, (2, 1, 2))
            yield self.section("Measures", "What the model counted in each game.", table)

    def seats(self) -> Iterator[Flowable]:
        if not (seats := self.results.seats):
            return
        across = min(len(seats), 2)
        most = max(seat.high for shares in seats.values() for seat in shares)
        drawn: list[Any] = [
            charts.columns(
                self.lettering,
                self.width / across - 14 * (across - 1),
                88,
                [Column(str(seat), share) for seat, share in enumerate(shares, 1)],
                f"seat, with {counted(players, 'player')}",
                most,
            )
            for players, shares in seats.items()
        ]
        rows = [
            Table(
                [[*drawn, ""][start : start + across]],
                [self.width / across] * across,
                94,
                _bare(self.lettering),
            )
            for start in range(0, len(drawn), across)
        ]
        said = "How often each seat is among the winners. Seats whose whiskers overlap may be equally good."
        yield self.section("By seat", said, rows[0])
        yield from rows[1:]

    def cards(self) -> Iterator[Flowable]:
        results = self.results.cards
        effects = [result.effects[self.first] for result in results if result.effects]
        reach = min(1, max((max(-effect.low, effect.high) for effect in effects), default=0.1))
        half = charts.ticks(0, reach, 3)
        scale = [-tick for tick in half[:0:-1]] + half
        said = (
            f"Each dot is the change in the share of “{self.first}”, in points, when one copy of the card "
            "is shuffled near the top of its pile in place of another card. Grey ones are within noise, and "
            "about one card in twenty is coloured by chance. “Played” is the share of games in which it was "
            "used, and “Player wins” is how often a seat that used it won."
        )
        for deck in self.results.reshuffled:
            said += " " + wording.reshuffle_caution(self.game.decks[deck].title)
        for number, deck in enumerate(dict.fromkeys(result.card.deck for result in results)):
            own = [result for result in results if result.card.deck == deck]
            title = self.game.decks[deck].title
            if len(own) > _MOST_CARDS_A_DECK:
                title = f"{_MOST_CARDS_A_DECK} strongest: {title}"
                own = sorted(own, key=lambda result: -abs(self._effect(result)))[:_MOST_CARDS_A_DECK]
            own.sort(key=lambda result: -self._effect(result))
            notes = ["Points", "Played", "Player wins"]
            lines = [charts.interval_heading(self.lettering, self.width, title, scale, notes)]
            lines += [charts.interval_row(self.lettering, self.width, self._row(each), scale) for each in own]
            style = _bare(self.lettering)
            table = Table([[line] for line in lines], [self.width], style=style, repeatRows=1)
            yield KeepTogether([Spacer(0, 8), table]) if number else self.section("Each card", said, table)

    def _effect(self, result: CardResult) -> float:
        return result.effects[self.first].value if result.effects else 0

    def _row(self, result: CardResult) -> IntervalRow:
        effect = result.effects.get(self.first)
        notes = [
            wording.points(effect.value) if effect else "",
            "" if result.played is None else f"{result.played:.0%}" if result.played else "never",
            f"{result.player_wins.value:.0%}" if result.player_wins else "",
        ]
        line = result.card.place.line
        colour = MAIN if self._effect(result) > 0 else SERIES[1]
        return IntervalRow(result.card.name, f"row {line}" if line else result.card.id, effect, notes, colour)


def _bare(lettering: ReportFonts) -> list[Any]:
    """A table's style with no padding, and no mention of a font that is not embedded."""
    whole = (0, 0), (-1, -1)
    paddings = [(f"{side}PADDING", *whole, 0) for side in ("LEFT", "RIGHT", "TOP", "BOTTOM")]
    return [*paddings, ("VALIGN", *whole, "TOP"), ("FONTNAME", *whole, lettering.fit("")[1])]
