"""Turns the tallies of simulated games into results: shares, lengths, seats, cards, and what changed."""

import math
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from pnpress.playtest import estimates
from pnpress.playtest.box import Box, Card
from pnpress.playtest.estimates import Estimate
from pnpress.playtest.tally import Tally


@dataclass(frozen=True, slots=True)
class Summary:
    """Some games. `length` is None if the model counts no turns."""

    games: int
    outcomes: Mapping[str, Estimate]
    length: Estimate | None
    lengths: Mapping[int, int]
    """How many games had each length."""
    measures: Mapping[str, Estimate]


@dataclass(frozen=True, slots=True)
class CardResult:
    card: Card
    played: float | None
    """The share of games in which it was played; None if the model records no plays from its deck."""
    player_wins: Estimate | None
    """How often a seat that played it won."""
    effects: Mapping[str, Estimate]
    """The change in each outcome's share when a copy is shuffled near the top, in place of another card."""


@dataclass(frozen=True, slots=True)
class Results:
    overall: Summary
    by_players: Mapping[int, Summary]
    seats: Mapping[int, Sequence[Estimate]]
    """For each player count, each seat's share of wins. It is empty if the model names no winners."""
    cards: Sequence[CardResult]
    reshuffled: Sequence[str]
    """The decks that games usually draw more than once through, so that the first shuffle says little."""


@dataclass(frozen=True, slots=True)
class Change:
    """The new version less the old."""

    before: Summary
    outcomes: Mapping[str, Estimate]
    length: Estimate | None
    measures: Mapping[str, Estimate]


@dataclass(frozen=True, slots=True)
class Comparison:
    since: str
    overall: Change
    by_players: Mapping[int, Change]


def summarise(box: Box, tallies: Mapping[int, Tally], outcomes: Sequence[str]) -> Results:
    whole = _pooled(tallies)
    overall = _summary(whole, outcomes)
    seats = {
        players: [estimates.share(tally.seat_wins[seat], len(tally.outcomes)) for seat in range(players)]
        for players, tally in tallies.items()
        if whole.seat_wins
    }
    designs = box.designs()
    with_plays = {card.deck for card in designs if whole.played[card.index]}
    cards = [
        _card_result(card, whole, overall, card.deck in with_plays)
        for card in designs
        if card.deck in with_plays or whole.in_piles[card.index]
    ]
    by_players = {players: _summary(tally, outcomes) for players, tally in tallies.items()}
    reshuffled = [deck for deck, left in whole.left_undrawn.items() if left < 0]
    return Results(overall, by_players, seats, cards, reshuffled)


def compare(
    since: str, old: Mapping[int, Tally], new: Mapping[int, Tally], outcomes: Sequence[str]
) -> Comparison:
    by_players = {players: _change(old[players], new[players], outcomes) for players in new}
    return Comparison(since, _change(_pooled(old), _pooled(new), outcomes), by_players)


def _pooled(tallies: Mapping[int, Tally]) -> Tally:
    whole = Tally()
    for tally in tallies.values():
        whole.add(tally)
    return whole


def _measure_names(*tallies: Tally) -> list[str]:
    return sorted({name for tally in tallies for measures in tally.measures for name in measures})


def _summary(tally: Tally, outcomes: Sequence[str]) -> Summary:
    games, counts = len(tally.outcomes), Counter(tally.outcomes)
    return Summary(
        games,
        {outcome: estimates.share(counts[outcome], games) for outcome in outcomes},
        estimates.mean(tally.lengths) if any(tally.lengths) else None,
        dict(sorted(Counter(tally.lengths).items())),
        {
            name: estimates.mean([measures.get(name, 0) for measures in tally.measures])
            for name in _measure_names(tally)
        },
    )


def _card_result(card: Card, tally: Tally, overall: Summary, plays_recorded: bool) -> CardResult:
    index, effects = card.index, {}
    squares = tally.early_squares.get(index, 0)
    if squares > 1e-9 and len(overall.outcomes) > 1:
        surplus = {outcome: tally.early.get((index, outcome), 0) for outcome in overall.outcomes}
        for outcome, share in overall.outcomes.items():
            # The slope of a regression of the outcome on the surplus of copies near the top.
            slope = (surplus[outcome] - share.value * sum(surplus.values())) / squares
            middle = (share.low + share.high) / 2  # Never 0 or 1, which would claim certainty.
            effects[outcome] = estimates.around(slope, math.sqrt(middle * (1 - middle) / squares))
    players = tally.players_of[index] if tally.seat_wins else 0
    return CardResult(
        card,
        tally.played[index] / overall.games if plays_recorded else None,
        estimates.share(tally.winners_with[index], players) if players else None,
        effects,
    )


def _change(old: Tally, new: Tally, outcomes: Sequence[str]) -> Change:
    """Both versions were played from the same seeds, so each game is compared with its twin."""
    lengths = [after - before for before, after in zip(old.lengths, new.lengths, strict=True)]
    twins = list(zip(old.measures, new.measures, strict=True))
    return Change(
        _summary(old, outcomes),
        {
            outcome: estimates.change_in_share(
                [each == outcome for each in old.outcomes], [each == outcome for each in new.outcomes]
            )
            for outcome in outcomes
        },
        estimates.mean(lengths) if any(old.lengths) and any(new.lengths) else None,
        {
            name: estimates.mean([after.get(name, 0) - before.get(name, 0) for before, after in twins])
            for name in _measure_names(old, new)
        },
    )
