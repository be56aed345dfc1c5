"""Telling a difference from luck, in games that were played in pairs."""

import math
from collections.abc import Mapping, Sequence
from statistics import NormalDist

Differences = Mapping[int, int]
"""How many pairs of games differed by each amount."""

RISK = 0.05
_NORMAL = NormalDist()
_MOST_EXACT_WORK = 2_000_000


def luck(differences: Differences) -> float:
    """The chance of a total as far from zero as this, if each difference were as likely to be its opposite.

    That holds whenever the two arms are the same game, however rare or long-tailed the measure.
    """
    sizes = sorted(abs(amount) for amount, pairs in differences.items() if amount for _ in range(pairs))
    total = abs(sum(amount * pairs for amount, pairs in differences.items()))
    if not total:
        return 1.0
    most = (sum(sizes) - total) // 2  # the most that can pull the other way, and leave so large a total
    if len(sizes) * most > _MOST_EXACT_WORK:
        return 2 * _NORMAL.cdf((1 - total) / math.sqrt(sum(size * size for size in sizes)))
    chances = [1.0] + [0.0] * most
    for size in sizes:
        shifted = [0.0] * min(size, most + 1) + chances
        chances = [(without + with_it) / 2 for without, with_it in zip(chances, shifted, strict=False)]
    return min(1.0, 2 * math.fsum(chances))


def holm(chances: Sequence[float]) -> list[float]:
    """Raised so that believing all those under `RISK` has at most that risk of even one false claim."""
    raised, floor = [1.0] * len(chances), 0.0
    for rank, index in enumerate(sorted(range(len(chances)), key=chances.__getitem__)):
        raised[index] = floor = min(1.0, max(floor, (len(chances) - rank) * chances[index]))
    return raised


def margin(differences: Differences, among: int) -> float:
    """Half the width of an interval for the mean difference, one of `among` that are to hold together.

    It allows for a few more differing pairs than were seen, so it never shrinks to nothing, and with
    very few games it is infinite.
    """
    pairs, z = sum(differences.values()), _NORMAL.inv_cdf(1 - RISK / 2 / among)
    if pairs <= z * z:
        return math.inf
    mean = sum(amount * count for amount, count in differences.items()) / pairs
    squares = sum(count * (amount - mean) ** 2 for amount, count in differences.items())
    return z * math.sqrt((squares + z * z) / (pairs * (pairs - z * z)))


def wilson(count: float, games: int) -> tuple[float, float]:
    """The 95% interval for a share."""
    if not games:
        return (0.0, 1.0)
    z = _NORMAL.inv_cdf(1 - RISK / 2)
    middle = (count + z * z / 2) / (games + z * z)
    half = z * math.sqrt(count * (games - count) / games + z * z / 4) / (games + z * z)
    return (max(0.0, middle - half), min(1.0, middle + half))
