"""`Trials`: the plans that `balance` has played, and the surface that is fitted on their games."""

import math
from collections.abc import Callable, Sequence

from attrs import define

from sixgun.api import Setup

from ._plan_generator import PlanGenerator
from ._plan_terms import PlanTerms
from ._plans import Plan
from ._surface import Forecast, Point, Surface
from ._win_shares import Standing

Key = tuple[str, ...]

_MOST_SURPRISE = 3
"""A plan whose games are more standard errors than this from the surface is set apart."""


@define(eq=False)
class Trial:
    """A plan, the setup that the plan gives, and the results of that setup's games so far."""

    plan: Plan
    setup: Setup
    standing: Standing


class Trials:
    """The trials of one study. Each has `stride` seeds of its own, since the fit takes games as independent.

    The seeds that follow those of the scenario as written are left for the final check.
    """

    def __init__(
        self, generator: PlanGenerator, start: Trial, stride: int, make_setup: Callable[[Plan], Setup]
    ) -> None:
        self.start, self.by_key = start, {start.plan.key: start}
        self._stride, self._make_setup = stride, make_setup
        self._terms, self._surface = PlanTerms(generator), Surface(len(generator.teams))
        self._points: dict[Key, Point] = {}
        self._apart: set[Key] = set()

    @property
    def games(self) -> int:
        return sum(trial.standing.games for trial in self.by_key.values())

    def of(self, plan: Plan) -> Trial:
        """Return the plan's trial, new if need be. Raise `InputError` if the rules do not allow it."""
        if plan.key not in self.by_key:
            first = self.start.standing
            standing = Standing(first.teams, first.seed + self._stride * (len(self.by_key) + 1))
            self.by_key[plan.key] = Trial(plan, self._make_setup(plan), standing)
        return self.by_key[plan.key]

    def fit(self) -> None:
        """Bring the surface up to date, setting apart any plan whose games it cannot explain."""
        while played := [trial for trial in self.by_key.values() if trial.standing.decided]:
            self._surface.fit([(self._point(trial.plan), trial.standing) for trial in played])
            expected = self.forecast([trial.plan for trial in played]).shares.tolist()
            surprises = {
                trial: _surprise(trial.standing, shares)
                for trial, shares in zip(played, expected, strict=True)
                if trial.plan.changes and trial.plan.key not in self._apart
            }
            if max(surprises.values(), default=0) < _MOST_SURPRISE:
                return
            self.set_apart(max(surprises, key=surprises.__getitem__).plan)

    def set_apart(self, plan: Plan) -> None:
        """Have little but the plan's own games decide what the surface says of it."""
        self._apart.add(plan.key)
        self._points.pop(plan.key, None)

    def forecast(self, plans: Sequence[Plan]) -> Forecast:
        """Return what the surface expects of each plan, whether or not it has been played."""
        return self._surface.forecast([self._point(plan) for plan in plans])

    def effect(self, trial: Trial, team: int) -> tuple[float, float]:
        """Return what a played plan does to a team's share of the wins, and the standard error of that."""
        return self._surface.difference(self._point(self.start.plan), self._point(trial.plan), team)

    def _point(self, plan: Plan) -> Point:
        if plan.key not in self._points:
            self._points[plan.key] = self._surface.point(self._terms.of(plan, plan.key in self._apart))
        return self._points[plan.key]


def _surprise(standing: Standing, expected: Sequence[float]) -> float:
    """Return by how many standard errors the worst of the shares differs from what was expected."""
    games = standing.decided
    return max(
        abs(standing.share(team) - share) * games / math.sqrt(1 + games * share * (1 - share))
        for team, share in zip(standing.teams, expected, strict=True)
    )
