"""One whole simulation: chooses the model, plays one version or two, and judges the targets."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace

from pnpress.core import limits
from pnpress.core.findings import CannotRunError, Finding, GameError, Rule
from pnpress.core.processes.sharing import cores
from pnpress.core.progress import Progress, silent
from pnpress.game.model import Game
from pnpress.playtest.box import Box
from pnpress.playtest.contents import box_of_game
from pnpress.playtest.models import choose_model
from pnpress.playtest.results import Comparison, Results, compare, summarise
from pnpress.playtest.runner import BATCH_GAMES, RunPlan, running, settle_options, share_out
from pnpress.playtest.targets import (
    BalanceTarget,
    Verdict,
    judge,
    player_range,
    read_targets,
    target_findings,
)

GAMES_A_COUNT = 1_000
BAD_PLAYER_COUNT = Rule(
    "bad-player-count",
    "error",
    "`simulate` needs a number of players that the game's `players` allows. Set `players` in game.yaml, or "
    "use `--players`.",
)


@dataclass(frozen=True, slots=True)
class Request:
    """The flags of `pnpress simulate`."""

    model: str | None = None
    players: Sequence[str] = ()
    games: int | None = None
    seed: int = 1
    options: Mapping[str, str] = field(default_factory=dict)
    jobs: int | None = None
    timeout: float = 10


@dataclass(frozen=True, slots=True)
class Simulation:
    title: str
    model: str
    plan: RunPlan
    results: Results
    targets: Sequence[BalanceTarget]
    verdicts: Sequence[Verdict]
    comparison: Comparison | None
    findings: Sequence[Finding]


def simulate(
    game: Game, request: Request, earlier: tuple[str, Box] | None = None, progress: Progress = silent
) -> Simulation:
    """`earlier` is the name and the contents of a version to compare with. One model plays both."""
    counts = _player_counts(game, request.players)
    games = request.games or GAMES_A_COUNT * len(counts)
    limits.SIMULATED_GAMES.enforce(games, None)
    model = choose_model(game, request.model)
    processes = min(request.jobs or cores(), -(-games // BATCH_GAMES))
    box = box_of_game(game)
    with running(model.file, processes=processes, timeout=request.timeout) as runner:
        outcomes = runner.facts.outcomes
        plan = RunPlan(share_out(games, counts), request.seed, settle_options(runner.facts, request.options))
        targets = read_targets(game, runner.facts)
        tallies = runner.play(box, plan, "Playing", progress)
        comparison = None
        if earlier:
            since, old_box = earlier
            try:
                old_tallies = runner.play(old_box, plan, f"Playing {since}", progress)
            except GameError as error:
                said = (replace(each, message=f"at {since}, {each.message}") for each in error.findings)
                raise GameError(*said) from None
            comparison = compare(since, old_tallies, tallies, outcomes)
    results = summarise(box, tallies, outcomes)
    verdicts = list(judge(targets, results, plan.options))
    findings = [*model.findings, *target_findings(targets, verdicts)]
    return Simulation(game.title, model.label, plan, results, targets, verdicts, comparison, findings)


def _player_counts(game: Game, asked: Sequence[str]) -> list[int]:
    allowed = player_range(game.spec.players or "")
    if not asked and not allowed:
        hint = "add --players N, or a line such as `players: 2..4` to game.yaml"
        raise CannotRunError(BAD_PLAYER_COUNT.at(game.file, "the game does not say how many play", hint))
    counts: set[int] = set()
    for text in asked or [str(game.spec.players)]:
        span = player_range(text)
        if not span or span.low < 1:
            message = f"`{text}` is not a number of players"
            raise CannotRunError(BAD_PLAYER_COUNT.at(None, message, "write 4 or 2..5"))
        if allowed and (span.low not in allowed or span.high not in allowed):
            message = f"{game.title} is for {allowed} players, not {span}"
            raise CannotRunError(BAD_PLAYER_COUNT.at(None, message, "change --players, or `players`"))
        limits.SIMULATED_PLAYERS.enforce(span.high, None if asked else game.place("players"))
        counts.update(span)
    return sorted(counts)
