"""A simulation's results for a terminal."""

from collections.abc import Iterable, Iterator, Sequence

from pnpress.playtest.report import wording
from pnpress.playtest.report.wording import number, number_range, percent, percent_range
from pnpress.playtest.simulation import Simulation

_CARDS_SHOWN = 8


def as_text(simulation: Simulation) -> str:
    sections = [
        [f"{simulation.title}: {wording.heading(simulation)}", wording.settings(simulation)],
        *(section(simulation) for section in (_outcomes, _averages, _by_players, _cards, _targets, _changes)),
        [wording.CAVEAT],
    ]
    return "\n\n".join(filter(None, map("\n".join, sections)))


def _table(header: Sequence[str], rows: Iterable[Sequence[str]], align: str) -> Iterator[str]:
    """`align` has `<` or `>` for each column. A table with no rows has no lines."""
    lines = [header, *rows]
    widths = [max(map(len, column)) for column in zip(*lines, strict=True)]
    for line in lines if lines[1:] else ():
        cells = zip(line, align, widths, strict=True)
        yield "  ".join(f"{cell:{side}{width}}" for cell, side, width in cells).rstrip()


def _outcomes(simulation: Simulation) -> Iterator[str]:
    outcomes = simulation.results.overall.outcomes
    rows = ([name, percent(share), percent_range(share)] for name, share in outcomes.items())
    return _table(["Outcome", "Share", "95% interval"], rows, "<><")


def _averages(simulation: Simulation) -> Iterator[str]:
    overall = simulation.results.overall
    means = [*([("turns", overall.length)] if overall.length else []), *overall.measures.items()]
    rows = ([name, number(mean.value), number_range(mean)] for name, mean in means)
    return _table(["In a game", "Average", "95% interval"], rows, "<><")


def _by_players(simulation: Simulation) -> Iterator[str]:
    results, first = simulation.results, wording.first_outcome(simulation)
    if len(results.by_players) == 1 and not results.seats:
        return iter(())
    header = ["Players", "Games", first, "95% interval", "Wins by seat, %" if results.seats else ""]
    rows = (
        [
            str(players),
            f"{summary.games:,}",
            percent(summary.outcomes[first]),
            percent_range(summary.outcomes[first]),
            " ".join(f"{seat.value * 100:2.0f}" for seat in results.seats.get(players, ())),
        ]
        for players, summary in results.by_players.items()
    )
    return _table(header, rows, ">>><<")


def _cards(simulation: Simulation) -> Iterator[str]:
    first = wording.first_outcome(simulation)
    if simulation.results.overall.games >= wording.ENOUGH_TO_JUDGE_CARDS:
        judged = [each for each in simulation.results.cards if each.effects]
        clear = [each for each in judged if each.effects[first].stands_out_among(len(judged))]
        clear.sort(key=lambda each: -abs(each.effects[first].value))
        rows = (
            [
                each.card.name,
                wording.points(each.effects[first].value),
                wording.points_range(each.effects[first]),
            ]
            for each in clear[:_CARDS_SHOWN]
        )
        yield from _table(["Cards that matter most", f"Points for {first}", "95% interval"], rows, "<><")
        yield from (wording.reshuffle_caution(f"`{deck}`") for deck in simulation.results.reshuffled)
    if names := [each.card.name for each in wording.unplayed(simulation)]:
        more = f", and {len(names) - 20} more" if names[20:] else ""
        yield f"Never played: {', '.join(names[:20])}{more}"


def _targets(simulation: Simulation) -> Iterator[str]:
    return _table(["Target", "Share", "By player count"], wording.target_rows(simulation), "<<<")


def _changes(simulation: Simulation) -> Iterator[str]:
    if comparison := simulation.comparison:
        header = [f"Since {comparison.since}", "Before", "Now", "Change", "95% interval", ""]
        yield from _table(header, wording.change_rows(simulation), "<>>><<")
