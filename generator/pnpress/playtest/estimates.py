"""Shares, averages and differences, each with a 95% confidence interval."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from statistics import NormalDist

Z = 1.959964


@dataclass(frozen=True, slots=True)
class Estimate:
    value: float
    low: float
    high: float

    @property
    def beyond_noise(self) -> bool:
        """For a difference: whether its interval leaves out zero."""
        return self.low > 0 or self.high < 0

    def stands_out_among(self, count: int) -> bool:
        """For one of many differences: whether noise would seldom make any of them this large."""
        error = (self.high - self.low) / (2 * Z)
        return abs(self.value) > error * NormalDist().inv_cdf(1 - 0.025 / count)


def around(value: float, error: float) -> Estimate:
    return Estimate(value, value - Z * error, value + Z * error)


def share(hits: int, games: int) -> Estimate:
    """Wilson's interval, which stays honest near 0% and 100%."""
    value, weight = hits / games, Z * Z / games
    middle = (value + weight / 2) / (1 + weight)
    half = Z * math.sqrt((value * (1 - value) + weight / 4) / games) / (1 + weight)
    return Estimate(value, max(0.0, min(value, middle - half)), min(1.0, max(value, middle + half)))


def mean(values: Sequence[float]) -> Estimate:
    count = len(values)
    average = math.fsum(values) / count
    variance = math.fsum((value - average) * (value - average) for value in values) / max(1, count - 1)
    # The first two terms of Student's t, which widens the interval of a few games.
    widening = 1 + (Z * Z + 1) / (4 * max(1, count - 1))
    return around(average, widening * math.sqrt(variance / count))


def change_in_share(before: Sequence[bool], after: Sequence[bool]) -> Estimate:
    """For games that are paired by their seeds: Bonett and Price's interval."""
    gained = sum(new and not old for old, new in zip(before, after, strict=True))
    lost = sum(old and not new for old, new in zip(before, after, strict=True))
    pairs = len(before) + 2
    up, down = (gained + 1) / pairs, (lost + 1) / pairs
    interval = around(up - down, math.sqrt((up + down - (up - down) ** 2) / pairs))
    value = (gained - lost) / len(before)
    return Estimate(value, max(-1.0, min(value, interval.low)), min(1.0, max(value, interval.high)))
