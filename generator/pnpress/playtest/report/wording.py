"""The phrases and number formats that the text report and the PDF share."""

from collections.abc import Iterator, Sequence

from pnpress.core.plurals import counted
from pnpress.playtest.estimates import Estimate
from pnpress.playtest.results import CardResult
from pnpress.playtest.simulation import Simulation

CAVEAT = "These games were simulated by bots, not playtested by people."
ENOUGH_TO_JUDGE_CARDS = 100


def percent(share: Estimate) -> str:
    return f"{share.value:.1%}"


def percent_range(share: Estimate) -> str:
    return f"{share.low * 100:.1f} to {share.high:.1%}"


def number(value: float, sign: str = "") -> str:
    return f"{value:{sign},.{2 if abs(value) < 100 else 0}f}"


def number_range(mean: Estimate, sign: str = "") -> str:
    return f"{number(mean.low, sign)} to {number(mean.high, sign)}"


def points(value: float) -> str:
    return f"{round(value * 100, 1) + 0.0:+.1f}"


def points_range(change: Estimate) -> str:
    return f"{points(change.low)} to {points(change.high)}"


def noise(change: Estimate) -> str:
    return "more than noise" if change.beyond_noise else "within noise"


def heading(simulation: Simulation) -> str:
    counts = list(simulation.plan.games)
    if len(counts) == 1:
        players = counted(counts[0], "player")
    elif counts == list(range(counts[0], counts[-1] + 1)):
        players = f"{counts[0]} to {counts[-1]} players"
    else:
        players = f"{', '.join(map(str, counts[:-1]))} and {counts[-1]} players"
    return f"{counted(simulation.results.overall.games, 'simulated game')} with {players}"


def settings(simulation: Simulation) -> str:
    options = "".join(f", {name}={value}" for name, value in simulation.plan.options.items())
    return f"Played by {simulation.model}, with seed {simulation.plan.seed}{options}."


def first_outcome(simulation: Simulation) -> str:
    return next(iter(simulation.results.overall.outcomes))


def unplayed(simulation: Simulation) -> Sequence[CardResult]:
    """With only a few games, a card that never came up says nothing."""
    enough = simulation.results.overall.games >= ENOUGH_TO_JUDGE_CARDS
    return [result for result in simulation.results.cards if enough and result.played == 0]


def reshuffle_caution(deck: str) -> str:
    return (
        f"Games usually draw all of {deck} and reshuffle it, so its cards' effects come out too small. "
        "To weigh one, change its count and use --since."
    )


def target_rows(simulation: Simulation) -> Iterator[list[str]]:
    """Each target's outcome, range, and what became of it."""
    for target in simulation.targets:
        own = [verdict for verdict in simulation.verdicts if verdict.target is target]
        said = [
            f"{status} with {', '.join(counts)}"
            for status in ("missed", "unsure", "met")
            if (counts := [str(verdict.players) for verdict in own if verdict.status == status])
        ]
        played = simulation.plan.options
        needs = [f"{name}={value}" for name, value in target.options.items() if played.get(name) != value]
        unjudged = f"not judged: it is for {', '.join(needs) or 'other player counts'}"
        yield [target.outcome, target.range, "; ".join(said) or unjudged]


def change_rows(simulation: Simulation) -> Iterator[list[str]]:
    """What changed, as: name, before, now, change, its interval, and whether it is noise."""
    assert simulation.comparison
    change, now = simulation.comparison.overall, simulation.results.overall
    for name, moved in change.outcomes.items():
        shares = [percent(change.before.outcomes[name]), percent(now.outcomes[name])]
        yield [name, *shares, f"{points(moved.value)} points", points_range(moved), noise(moved)]
    averages = [("turns", change.before.length, now.length, change.length)] if change.length else []
    averages += [
        (name, change.before.measures.get(name), now.measures.get(name), moved)
        for name, moved in change.measures.items()
    ]
    for name, old, new, moved in averages:
        means = [number(each.value if each else 0) for each in (old, new)]
        yield [name, *means, number(moved.value, "+"), number_range(moved, "+"), noise(moved)]
