"""A simulation's results as JSON, for programs. Shares are fractions, and `low` and `high` bound 95%."""

import json
from collections.abc import Mapping
from typing import Any

from pnpress.playtest.estimates import Estimate
from pnpress.playtest.results import CardResult, Change, Summary
from pnpress.playtest.simulation import Simulation
from pnpress.playtest.targets import Verdict


def as_json(simulation: Simulation) -> str:
    results, comparison = simulation.results, simulation.comparison
    data = {
        **_summary(results.overall),
        "title": simulation.title,
        "seed": simulation.plan.seed,
        "options": simulation.plan.options,
        "by_players": {
            players: _summary(summary)
            | {"seats": [_estimate(seat, "share") for seat in results.seats.get(players, ())]}
            for players, summary in results.by_players.items()
        },
        "cards": [_card(result) for result in results.cards],
        "reshuffled": list(results.reshuffled),
        "targets": [_verdict(verdict) for verdict in simulation.verdicts],
        "since": comparison
        and {
            "version": comparison.since,
            **_change(comparison.overall),
            "by_players": {players: _change(change) for players, change in comparison.by_players.items()},
        },
    }
    return json.dumps(data, indent=1, ensure_ascii=False)


def _estimate(estimate: Estimate | None, name: str) -> dict[str, Any] | None:
    if estimate is None:
        return None
    numbers = {name: estimate.value, "low": estimate.low, "high": estimate.high}
    verdict = {"beyond_noise": estimate.beyond_noise} if name == "change" else {}
    return {key: round(value, 6) + 0.0 for key, value in numbers.items()} | verdict


def _estimates(estimates: Mapping[str, Estimate], name: str) -> dict[str, Any]:
    return {key: _estimate(estimate, name) for key, estimate in estimates.items()}


def _summary(summary: Summary) -> dict[str, Any]:
    length = _estimate(summary.length, "mean")
    return {
        "games": summary.games,
        "outcomes": _estimates(summary.outcomes, "share"),
        "length": length and length | {"games_by_turns": summary.lengths},
        "measures": _estimates(summary.measures, "mean"),
    }


def _card(result: CardResult) -> dict[str, Any]:
    return {
        "deck": result.card.deck,
        "id": result.card.id,
        "name": result.card.name,
        "played": result.played and round(result.played, 6),
        "player_wins": _estimate(result.player_wins, "share"),
        "effect": _estimates(result.effects, "change"),
    }


def _verdict(verdict: Verdict) -> dict[str, Any]:
    target = verdict.target
    return {
        "outcome": target.outcome,
        "players": verdict.players,
        "least": round(target.least, 6),
        "most": round(target.most, 6),
        "share": round(verdict.share.value, 6),
        "status": verdict.status,
    }


def _change(change: Change) -> dict[str, Any]:
    return {
        "before": _summary(change.before),
        "outcomes": _estimates(change.outcomes, "change"),
        "length": _estimate(change.length, "change"),
        "measures": _estimates(change.measures, "change"),
    }
