"""Subtracts luck from a result: control variates, whose weights are fitted only on earlier games."""

import math
from collections.abc import Mapping

from sixgun.api import Played, Setup

Luck = Mapping[str, float]
"""How well the dice and cards fell, by kind. Each amount has a mean of zero."""

_FIRST_FIT = 20
"""Nothing is subtracted until there are this many results to fit on."""
_GROWTH_BETWEEN_FITS = 1.1
_MOST_KINDS = 24
"""Only the kinds that vary most are fitted, which bounds the cost of a fit and its noise."""
_PRIOR_RESULTS = 30
"""The ridge penalty: a fit is as cautious as if this many more results had shown that luck does nothing."""


def luck_of(side: str, game: Played, setup: Setup) -> dict[str, float]:
    """Return the luck of `side` and its allies in a keyed game, less that of their enemies."""
    sides, net = setup.starting_sides, dict[str, float]()
    for (whose, kind), amount in game.luck.items():
        if whose in sides and not sides[whose].neutral:
            net[kind] = net.get(kind, 0.0) + (-amount if sides[side].opposes(sides[whose]) else amount)
    return net


def luck_between(before: Luck, after: Luck) -> dict[str, float]:
    """Return `after` less `before`, for each kind in which they differ."""
    kinds = [kind for kind in {**before, **after} if before.get(kind, 0.0) != after.get(kind, 0.0)]
    return {kind: after.get(kind, 0.0) - before.get(kind, 0.0) for kind in kinds}


class LuckModel:
    """Estimates how much of each result in a series was luck, by ridge regression on the earlier results.

    The weights for a result are settled before it is seen, so the estimate has a mean of zero however poor
    they are. The fit has no constant term, and is best for results centred near zero: a difference between
    two games, or a win less an even share.
    """

    def __init__(self) -> None:
        self._results, self._next_fit = 0, _FIRST_FIT
        self._products: dict[str, dict[str, float]] = {}
        """The sums of products of two kinds of luck."""
        self._with_result: dict[str, float] = {}
        self._weights: dict[str, float] = {}

    def explain(self, result: float, luck: Luck) -> float:
        """Return the part of `result` that is put down to `luck`, and only then learn from the two."""
        explained = math.fsum(weight * luck.get(kind, 0.0) for kind, weight in self._weights.items())
        for kind, amount in luck.items():
            self._with_result[kind] = self._with_result.get(kind, 0.0) + amount * result
            row = self._products.setdefault(kind, {})
            for other, other_amount in luck.items():
                row[other] = row.get(other, 0.0) + amount * other_amount
        self._results += 1
        if self._results >= self._next_fit:
            self._next_fit = math.ceil(self._results * _GROWTH_BETWEEN_FITS)
            self._weights = self._fit()
        return explained

    def _fit(self) -> dict[str, float]:
        squares = {kind: row[kind] for kind, row in self._products.items() if row[kind] > 1e-9}
        kinds = sorted(squares, key=lambda kind: (-squares[kind], kind))[:_MOST_KINDS]
        rows = [
            [self._products[kind].get(k, 0.0) for k in kinds] + [self._with_result[kind]] for kind in kinds
        ]
        typical = math.fsum(squares[kind] for kind in kinds) / max(1, len(kinds))
        for index, kind in enumerate(kinds):  # `typical` keeps the weight of a rare kind small
            rows[index][index] += _PRIOR_RESULTS * (squares[kind] + typical / 3) / self._results
        return dict(zip(kinds, _solve(rows), strict=True))


def _solve(rows: list[list[float]]) -> list[float]:
    """Solve linear equations with a positive definite matrix. Each row ends with its right-hand side."""
    for index in range(len(rows)):
        pivot = rows[index] = [each / rows[index][index] for each in rows[index]]
        for other, row in enumerate(rows):
            if other != index:
                rows[other] = [each - row[index] * above for each, above in zip(row, pivot, strict=True)]
    return [row[-1] for row in rows]
