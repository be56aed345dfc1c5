"""`Surface`: a Bayesian multinomial logit that predicts each team's share of the wins under any plan."""

from collections.abc import Hashable, Iterable, Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ._plan_terms import Term
from ._win_shares import Standing

Array = NDArray[np.float64]

_MOST_NEWTON_STEPS = 50
_PRIOR_SQUARES = 6.0
"""Luck's gain in a run of games is judged as if these squares, a dozen games' worth, had shown none."""


class Point(NamedTuple):
    """A plan as the surface reads it. The teams' strengths are `guess + doubts @ weights[columns]`."""

    guess: Array
    columns: NDArray[np.intp]
    doubts: Array


class Forecast(NamedTuple):
    """For each plan and team, the logit of its share of the wins, and the standard error of that."""

    logits: Array
    errors: Array

    @property
    def shares(self) -> Array:
        return np.asarray(1 / (1 + np.exp(-self.logits)))

    @property
    def share_errors(self) -> Array:
        return self.errors * self.shares * (1 - self.shares)


class Surface:
    """The weights of the terms, as a normal approximation to their posterior (Laplace's method)."""

    def __init__(self, teams: int) -> None:
        self._teams = teams
        self._columns: dict[Hashable, int] = {}
        self._fitted = np.zeros(0, np.intp)
        """The columns that some game has had a say in. The other weights keep their prior."""
        self._weights: Array = np.zeros(0)
        self._learnt: Array = np.zeros((0, 0))
        """The prior covariance of the fitted weights, less their posterior covariance."""

    def point(self, terms: Iterable[Term]) -> Point:
        """Return the point that has these terms."""
        guess, doubts = [0.0] * self._teams, dict[int, list[float]]()
        for term in terms:
            column = self._columns.setdefault(term.name, len(self._columns))
            doubts.setdefault(column, [0.0] * self._teams)[term.team] += term.doubt
            guess[term.team] += term.guess
        return Point(np.array(guess), np.array(list(doubts), np.intp), np.array(list(doubts.values())).T)

    def fit(self, results: Sequence[tuple[Point, Standing]]) -> None:
        """Fit the weights to all the games so far, by Newton's method."""
        if not (results := [(point, standing) for point, standing in results if standing.decided]):
            return
        points, weights = [point for point, _ in results], np.zeros(len(self._columns))
        weights[self._fitted] = self._weights
        self._fitted = np.unique(np.concatenate([point.columns for point in points]))
        weights, (guess, design) = weights[self._fitted], self._design(points)
        seen = np.array([[standing.share(team) for team in standing.teams] for _, standing in results])
        seen /= seen.sum(axis=1, keepdims=True)
        games = np.array([[_effective_games(standing)] for _, standing in results])
        prior = np.eye(len(weights))
        for _ in range(_MOST_NEWTON_STEPS):
            shares = _softmax(guess + design @ weights)
            centred = design - shares[:, None, :] @ design
            rows = (centred * np.sqrt(games * shares)[:, :, None]).reshape(-1, len(weights))
            curvature = prior + rows.T @ rows
            step = np.linalg.solve(curvature, np.tensordot(games * (seen - shares), design, 2) - weights)
            moved = np.abs(design @ step).max()
            weights = weights + step / max(1.0, moved)
            if moved < 0.01:
                break
        self._weights, self._learnt = weights, prior - np.linalg.inv(curvature)

    def forecast(self, points: Sequence[Point]) -> Forecast:
        """Return what the surface expects at each point."""
        guess, design = self._design(points)
        shares = _softmax(guess + design @ self._weights).clip(1e-9, 1 - 1e-9)
        learnt = (design.reshape(guess.size, -1) @ self._learnt).reshape(design.shape)
        covariance = np.array([p.doubts @ p.doubts.T for p in points]) - learnt @ design.transpose(0, 2, 1)
        slopes = (np.eye(self._teams) - shares[:, None, :]) / (1 - shares)[:, :, None]
        variance = (slopes @ covariance * slopes).sum(axis=2)
        return Forecast(np.log(shares / (1 - shares)), np.sqrt(variance.clip(1e-12)))

    def difference(self, before: Point, after: Point, team: int) -> tuple[float, float]:
        """Return the change in a team's share from one fitted point to another, and its standard error."""
        guess, design = self._design([before, after])
        shares = _softmax(guess + design @ self._weights)
        slopes = shares[:, team, None] * (design[:, team] - (shares[:, None, :] @ design)[:, 0])
        slope = slopes[1] - slopes[0]
        variance = slope @ slope - slope @ self._learnt @ slope
        return float(shares[1, team] - shares[0, team]), float(np.sqrt(max(0.0, variance)))

    def _design(self, points: Sequence[Point]) -> tuple[Array, Array]:
        """Return the points' guesses, and their doubts by point, team and fitted column."""
        places = np.full(len(self._columns), len(self._fitted))
        places[self._fitted] = np.arange(len(self._fitted))
        design = np.zeros((len(points), self._teams, len(self._fitted) + 1))
        for rows, point in zip(design, points, strict=True):
            rows[:, places[point.columns]] = point.doubts
        return np.array([point.guess for point in points]), np.ascontiguousarray(design[:, :, :-1])


def _softmax(strengths: Array) -> Array:
    powers = np.exp(strengths - strengths.max(axis=1, keepdims=True))
    shares: Array = powers / powers.sum(axis=1, keepdims=True)
    return shares


def _effective_games(standing: Standing) -> float:
    """Return how many decided games, with nothing subtracted, would tell as much as these do."""
    plain = sum(standing.decided * share * (1 - share) for share in map(standing.share, standing.teams))
    left = sum(map(standing.squares, standing.teams))
    return standing.decided * (plain + _PRIOR_SQUARES) / (left + _PRIOR_SQUARES)
