"""Subtracts luck from a result: control variates, whose weights are fitted only on earlier games."""

import math
from collections.abc import Mapping

from sixgun.api import Played, Setup

Luck = Mapping[str, float]
"""How well the dice and cards fell, by kind. Each amount has a mean of zero."""

_FIRST_FIT = 20
"""Nothing is subtracted until there are this many results to fit on."""
_GROWTH_BETWEEN_FITS = 1.1


def luck_of(side: str, game: Played, setup: Setup) -> dict[str, float]:
    """Return the luck of `side` and its allies in a keyed game, less that of their enemies."""
    sides, net = setup.starting_sides, dict[str, float]()
    for (whose, kind), amount in game.luck.items():
        if whose in sides and not sides[whose].neutral:
            net[kind] = net.get(kind, 0.0) + (-amount if sides[side].opposes(sides[whose]) else amount)
    return net


def luck_for_and_against(side: str, game: Played, setup: Setup) -> dict[str, float]:
    """Return the luck of `side` and its allies in a keyed game, and as other kinds, that of their enemies."""
    sides, found = setup.starting_sides, dict[str, float]()
    for (whose, kind), amount in game.luck.items():
        if whose in sides and not sides[whose].neutral:
            key = f"{'theirs' if sides[side].opposes(sides[whose]) else 'ours'}: {kind}"
            found[key] = found.get(key, 0.0) + amount
    return found


def luck_between(before: Luck, after: Luck) -> dict[str, float]:
    """Return `after` less `before`, for each kind in which they differ."""
    kinds = [kind for kind in {**before, **after} if before.get(kind, 0.0) != after.get(kind, 0.0)]
    return {kind: after.get(kind, 0.0) - before.get(kind, 0.0) for kind in kinds}


class LuckModel:
    """Estimates how much of each result in a series was luck, by ridge regression on the earlier results.

    The weights for a result are settled before it is seen, so the estimate has a mean of zero however poor
    they are. The fit has no constant term, and is best for results centred near zero: a difference between
    two games, or a win less an even share.

    Args:
        most_kinds: Only so many kinds, those that vary most, are fitted. That bounds a fit's cost and noise.
        prior_results: The ridge penalty. A fit is as cautious as if so many more results had shown that luck
            does nothing.
    """

    def __init__(self, most_kinds: int = 24, prior_results: int = 30) -> None:
        self._most_kinds, self._prior_results = most_kinds, prior_results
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
        import numpy as np

        squares = {kind: row[kind] for kind, row in self._products.items() if row[kind] > 1e-9}
        kinds = sorted(squares, key=lambda kind: (-squares[kind], kind))[: self._most_kinds]
        if not kinds:
            return {}
        rows = [[self._products[kind].get(k, 0.0) for k in kinds] for kind in kinds]
        typical = math.fsum(squares[kind] for kind in kinds) / len(kinds)
        for index, kind in enumerate(kinds):  # `typical` keeps the weight of a rare kind small
            rows[index][index] += self._prior_results * (squares[kind] + typical / 3) / self._results
        weights = np.linalg.solve(rows, [self._with_result[kind] for kind in kinds])
        return dict(zip(kinds, weights.tolist(), strict=True))
