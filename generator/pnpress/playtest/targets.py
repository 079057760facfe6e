"""Reads the targets in game.yaml, and judges simulated results against them."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Literal

from pnpress.core.findings import Finding, GameError, Place, Rule, suggest
from pnpress.core.plurals import counted
from pnpress.expr.values import Span, as_span
from pnpress.game.model import Game
from pnpress.playtest.estimates import Estimate
from pnpress.playtest.results import Results
from pnpress.playtest.runner import settle_options
from pnpress.playtest.worker import ModelFacts

ENOUGH_GAMES = 400
BAD_TARGET = Rule(
    "bad-target", "error", "A target names an outcome that the model lacks, or a range that cannot be read."
)
MISSED_TARGET = Rule(
    "missed-target", "error", "An outcome's share of the simulated games is outside its target in game.yaml."
)
UNSURE_TARGET = Rule(
    "unsure-target",
    "warning",
    "An outcome missed its target, but in so few games that it may be chance. Play more with `--games`.",
)
_PERCENT = r"([0-9]{1,3}(?:\.[0-9]{1,9})?)\s*(%?)"
_SHARES = re.compile(rf"{_PERCENT}\s*(?:\.\.|-|–|to)\s*{_PERCENT}")


@dataclass(frozen=True, slots=True)
class BalanceTarget:
    outcome: str
    least: float
    most: float
    players: Sequence[Span]
    """Empty for every count."""
    options: Mapping[str, str]
    place: Place

    @property
    def range(self) -> str:
        return f"{self.least * 100:g} to {self.most * 100:g}%"

    def covers(self, players: int, options: Mapping[str, str]) -> bool:
        return self.options == options and (not self.players or any(players in s for s in self.players))


@dataclass(frozen=True, slots=True)
class Verdict:
    target: BalanceTarget
    players: int
    games: int
    share: Estimate
    status: Literal["met", "missed", "unsure"]


def player_range(text: str) -> Span | None:
    """`4` or `2..5`."""
    return as_span(text) or as_span(f"{text}..{text}")


def read_targets(game: Game, facts: ModelFacts) -> list[BalanceTarget]:
    targets = []
    allowed = player_range(game.spec.players or "")
    for index, spec in enumerate(game.spec.playtest.targets):
        keys = ("outcome", "share", "players", "options")
        place = {key: game.place("playtest", "targets", index, key) for key in keys}
        if spec.outcome not in facts.outcomes:
            message = f"the model has no outcome `{spec.outcome}`"
            raise GameError(BAD_TARGET.at(place["outcome"], message, suggest(spec.outcome, facts.outcomes)))
        players = []
        for text in [spec.players] if isinstance(spec.players, str) else spec.players or []:
            span = player_range(text)
            if not span or (allowed and (span.low not in allowed or span.high not in allowed)):
                hint = f"the game is for {allowed} players" if allowed else "write 4, [2, 4] or 2..5"
                message = f"`{text}` is not a player count, or a range of them, of this game"
                raise GameError(BAD_TARGET.at(place["players"], message, hint))
            players.append(span)
        least, most = _shares(spec.share, place["share"])
        options = settle_options(facts, spec.options, place["options"])
        targets.append(BalanceTarget(spec.outcome, least, most, players, options, place["share"]))
    return targets


def _shares(text: str, place: Place) -> tuple[float, float]:
    if match := _SHARES.fullmatch(text.strip()):
        least, most = float(match[1]), float(match[3])
        # Without a sign, 0.3..0.55 can only be meant as fractions.
        whole = 100 if match[2] or match[4] or most > 1 else 1
        if least <= most <= whole:
            return least / whole, most / whole
    raise GameError(BAD_TARGET.at(place, f"`{text}` is not a range of shares", "write it as 30..55%"))


def judge(
    targets: Sequence[BalanceTarget], results: Results, options: Mapping[str, str]
) -> Iterator[Verdict]:
    for target in targets:
        for players, summary in results.by_players.items():
            if not target.covers(players, options):
                continue
            share = summary.outcomes[target.outcome]
            if target.least <= share.value <= target.most:
                yield Verdict(target, players, summary.games, share, "met")
            elif summary.games >= ENOUGH_GAMES or share.high < target.least or share.low > target.most:
                yield Verdict(target, players, summary.games, share, "missed")
            else:
                yield Verdict(target, players, summary.games, share, "unsure")


def target_findings(targets: Sequence[BalanceTarget], verdicts: Sequence[Verdict]) -> Iterator[Finding]:
    """One finding for each target that is not met, however many player counts miss it."""
    for target in targets:
        own = [verdict for verdict in verdicts if verdict.target is target]
        missed = [verdict for verdict in own if verdict.status == "missed"]
        if outside := missed or [verdict for verdict in own if verdict.status == "unsure"]:
            shares = ", ".join(f"{v.share.value:.1%} with {counted(v.players, 'player')}" for v in outside)
            message = f"`{target.outcome}` should be {target.range} of games, and is {shares}"
            if missed:
                yield MISSED_TARGET.at(target.place, message, "change the game, or the target")
            else:
                yield UNSURE_TARGET.at(target.place, message, "that may be noise: play more with --games")
