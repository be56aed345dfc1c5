"""Significance tests and confidence intervals for the differences between paired games."""

import math
from collections.abc import Mapping, Sequence
from statistics import NormalDist

Differences = Mapping[int, int]
"""How many pairs of games differed by each amount."""

RISK = 0.05
"""The significance level: the accepted chance of reporting a difference that is only luck."""
_STANDARD_NORMAL = NormalDist()
_MOST_STEPS_FOR_EXACT_TEST = 2_000_000
"""If the exact p-value would take more additions than this, a normal approximation is used."""


def sign_flip_p_value(differences: Differences) -> float:
    """Return the chance of a total at least this far from zero, if each difference had a random sign.

    The test is valid whenever the two setups play the same game, however rare or long-tailed the measure.
    """
    sizes = sorted(abs(amount) for amount, pairs in differences.items() if amount for _ in range(pairs))
    total = abs(sum(amount * pairs for amount, pairs in differences.items()))
    if not total:
        return 1.0
    most = (sum(sizes) - total) // 2  # the largest sum of opposite sign that still leaves this total
    if len(sizes) * most > _MOST_STEPS_FOR_EXACT_TEST:
        return 2 * _STANDARD_NORMAL.cdf((1 - total) / math.sqrt(sum(size * size for size in sizes)))
    chances = [1.0] + [0.0] * most
    for size in sizes:
        shifted = [0.0] * min(size, most + 1) + chances
        chances = [(without + with_it) / 2 for without, with_it in zip(chances, shifted, strict=False)]
    return min(1.0, 2 * math.fsum(chances))


def holm(chances: Sequence[float]) -> list[float]:
    """Adjust p-values by Holm's method, so that the chance of any false finding is at most `RISK`."""
    raised, floor = [1.0] * len(chances), 0.0
    for rank, index in enumerate(sorted(range(len(chances)), key=chances.__getitem__)):
        raised[index] = floor = min(1.0, max(floor, (len(chances) - rank) * chances[index]))
    return raised


def margin(differences: Differences, among: int, scale: int = 1) -> float:
    """Return the half-width of a confidence interval for the mean difference.

    The interval is widened so that `among` such intervals hold together. It also allows for a few more
    differing pairs than were seen, so its width is never zero, and is infinite with very few games. The
    differences are counted in steps, `scale` of which make one.
    """
    mean = sum(amount * count for amount, count in differences.items()) / max(1, sum(differences.values()))
    return _margin_about(mean, differences, among, scale)


def stopping_margin(differences: Differences, among: int, scale: int = 1) -> float:
    """Return a bound on `margin` that depends on the sizes of the differences and not on their signs.

    Stopping when this is small enough (Chow and Robbins's fixed-width rule) leaves `sign_flip_p_value` valid.
    """
    return _margin_about(0.0, differences, among, scale)


def _margin_about(mean: float, differences: Differences, among: int, scale: int) -> float:
    squares = sum(count * (amount - mean) ** 2 for amount, count in differences.items()) / scale**2
    return margin_of_squares(squares, sum(differences.values()), among)


def margin_of_squares(squares: float, results: int, among: int = 1) -> float:
    """Return `margin` from a sum of squares about the mean, or `stopping_margin` from one about zero."""
    z = _STANDARD_NORMAL.inv_cdf(1 - RISK / 2 / among)
    if results <= z * z:
        return math.inf
    return z * math.sqrt((squares + z * z) / (results * (results - z * z)))


def games_for_precision(games: int, stopping_margin: float, precision: float) -> int:
    """Return about how many games in all reach `precision`, given the margin of a share after `games`."""
    return math.ceil(games * (min(1.0, stopping_margin) / precision) ** 2)
