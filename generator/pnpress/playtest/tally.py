"""Running totals over simulated games. They add up, so each batch of games can be counted where it ran."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field, fields

from pnpress.playtest.match import Match


@dataclass
class Tally:
    """Running totals over some simulated games.

    The lists have an entry for each game, in order. Cards are counted under their `index`.
    """

    outcomes: list[str] = field(default_factory=list)
    lengths: list[int] = field(default_factory=list)
    measures: list[dict[str, float]] = field(default_factory=list)
    seat_wins: Counter[int] = field(default_factory=Counter)
    in_piles: Counter[int] = field(default_factory=Counter)
    left_undrawn: Counter[str] = field(default_factory=Counter)
    """By deck, the cards in its piles less the cards drawn. Reshuffles take it below zero."""
    played: Counter[int] = field(default_factory=Counter)
    """The games in which a card was played."""
    players_of: Counter[int] = field(default_factory=Counter)
    """The seats that played a card, summed over games; `winners_with` counts those that won."""
    winners_with: Counter[int] = field(default_factory=Counter)
    early: dict[tuple[int, str], float] = field(default_factory=lambda: defaultdict(float))
    """By card and outcome, the sum of how many more copies than expected were shuffled to the top."""
    early_squares: dict[int, float] = field(default_factory=lambda: defaultdict(float))

    def add(self, other: "Tally") -> None:
        for each in fields(self):
            ours, theirs = getattr(self, each.name), getattr(other, each.name)
            if isinstance(ours, list):
                ours += theirs
            else:
                for key, amount in theirs.items():
                    ours[key] += amount


def tally_of(matches: Sequence[Match]) -> Tally:
    tally = Tally()
    for match in matches:
        assert match.outcome is not None
        tally.outcomes.append(match.outcome)
        tally.lengths.append(match.turns)
        tally.measures.append(match.measures)
        tally.seat_wins.update(match.winners)
        for pile in match.piles:
            if order := pile.first_order:
                tally.left_undrawn[order[0].deck] += len(order) - pile.drawn
        tally.played.update({index for index, _ in match.plays})
        tally.players_of.update(index for index, seat in match.plays if seat is not None)
        tally.winners_with.update(index for index, seat in match.plays if seat in match.winners)
    _count_early_copies(matches, tally)
    return tally


def _count_early_copies(matches: Sequence[Match], tally: Tally) -> None:
    """Records which cards each first shuffle put near the top.

    A long game uses more cards, so comparing the games in which a card was played with the rest would credit
    every card with whatever long games lead to. Only chance decides the shuffle, so it is a fair experiment.
    The top is as deep as these games usually draw, and at most half of the pile.
    """
    draws: dict[str, list[int]] = {}
    for match in matches:
        for pile in match.piles:
            if pile.first_order:
                draws.setdefault(pile.first_order[0].deck, []).append(pile.drawn)
    usual = {deck: round(sum(drawn) / len(drawn)) for deck, drawn in draws.items()}
    for match in matches:
        surplus: dict[int, float] = {}
        for pile in match.piles:
            if not (order := pile.first_order):
                continue
            depth = min(usual[order[0].deck], len(order) // 2)
            expected = depth / len(order)
            for position, card in enumerate(order):
                surplus[card.index] = surplus.get(card.index, 0) + (position < depth) - expected
        tally.in_piles.update(surplus.keys())
        for index, amount in surplus.items():
            tally.early[index, str(match.outcome)] += amount
            tally.early_squares[index] += amount * amount
