"""The exact chance that a hand drawn from a shuffled deck holds what is wanted."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from math import comb

from pnpress.core import limits
from pnpress.core.findings import GameError, Rule
from pnpress.expr.values import spend

IMPOSSIBLE_DRAW = Rule(
    "impossible-draw",
    "error",
    "A question about odds draws more cards than the deck has, or gives a negative number of cards.",
)


@dataclass(frozen=True, slots=True)
class Want:
    """Between `at_least` and `at_most` of the hand's cards have one of these ids."""

    ids: frozenset[str]
    at_least: int = 1
    at_most: int | None = None

    def met_by(self, held: int) -> bool:
        return held >= self.at_least and (self.at_most is None or held <= self.at_most)


def chance(copies: Mapping[str, int], draw: int, wants: Sequence[Want]) -> Fraction:
    """The chance that `draw` cards meet every want at once. One card may count towards several."""
    size = sum(copies.values())
    if min(draw, *(min(want.at_least, want.at_most or 0) for want in wants), 0) < 0:
        raise GameError(IMPOSSIBLE_DRAW.at(None, "a number of cards cannot be negative"))
    if draw > size:
        raise GameError(IMPOSSIBLE_DRAW.at(None, f"cannot draw {draw} cards from {size}"))
    limits.DRAW.enforce(draw, None)

    # Cards that count towards the same wants are interchangeable.
    kinds: Counter[tuple[bool, ...]] = Counter()
    for card, count in copies.items():
        kinds[tuple(card in want.ids for want in wants)] += count
    others = kinds.pop((False,) * len(wants), 0)

    # Holding more than this changes nothing, so such hands are counted together.
    caps = [want.at_least if want.at_most is None else want.at_most + 1 for want in wants]
    hands: Counter[tuple[int, tuple[int, ...]]] = Counter({(0, (0,) * len(wants)): 1})
    work = 0
    for kind, count in kinds.items():
        steps = len(hands) * (min(count, draw) + 1) * len(wants)
        spend(steps)
        limits.EXPRESSION_STEPS.enforce(work := work + steps, None)
        choices = [comb(count, taken) for taken in range(min(count, draw) + 1)]
        grown: Counter[tuple[int, tuple[int, ...]]] = Counter()
        for (drawn, held), ways in hands.items():
            for taken, choice in enumerate(choices[: draw - drawn + 1]):
                now = tuple(
                    min(cap, has + taken * fits) for cap, has, fits in zip(caps, held, kind, strict=True)
                )
                grown[drawn + taken, now] += ways * choice
        hands = grown
    spend(draw * draw // 10)
    good = sum(
        ways * comb(others, draw - drawn)
        for (drawn, held), ways in hands.items()
        if all(want.met_by(has) for want, has in zip(wants, held, strict=True))
    )
    return Fraction(good, comb(size, draw))


def as_percentage(share: Fraction) -> str:
    """Two decimal places, which never pass off the unlikely as impossible or the likely as certain."""
    hundredths = int(share * 10_000 + Fraction(1, 2))
    if hundredths == 0 and share > 0:
        return "<0.01%"
    if hundredths == 10_000 and share < 1:
        return ">99.99%"
    return f"{hundredths / 100:.2f}%"
