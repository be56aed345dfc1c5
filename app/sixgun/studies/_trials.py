"""`Trials`: the plans that `balance` has played, and the surface that is fitted on their games."""

from collections.abc import Callable, Sequence

from attrs import define

from sixgun.api import Setup

from ._plan_generator import PlanGenerator
from ._plan_terms import PlanTerms
from ._plans import Plan
from ._surface import Forecast, Point, Surface
from ._win_shares import Standing

Key = tuple[str, ...]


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

    @property
    def games(self) -> int:
        return sum(trial.standing.games for trial in self.by_key.values())

    def of(self, plan: Plan, apart: bool = False) -> Trial:
        """Return the plan's trial, new if need be. Raise `InputError` if the rules do not allow the plan.

        `apart` is as in `PlanTerms.of`.
        """
        if plan.key not in self.by_key:
            first = self.start.standing
            standing = Standing(first.teams, first.seed + self._stride * (len(self.by_key) + 1))
            self.by_key[plan.key] = Trial(plan, self._make_setup(plan), standing)
            self._point(plan, apart)
        return self.by_key[plan.key]

    def fit(self) -> None:
        """Bring the surface up to date with the games."""
        self._surface.fit([(self._point(trial.plan), trial.standing) for trial in self.by_key.values()])

    def forecast(self, plans: Sequence[Plan]) -> Forecast:
        """Return what the surface expects of each plan, whether or not it has been played."""
        return self._surface.forecast([self._point(plan) for plan in plans])

    def effect(self, trial: Trial, team: int) -> tuple[float, float]:
        """Return what a played plan does to a team's share of the wins, and the standard error of that."""
        return self._surface.difference(self._point(self.start.plan), self._point(trial.plan), team)

    def _point(self, plan: Plan, apart: bool = False) -> Point:
        if plan.key not in self._points:
            self._points[plan.key] = self._surface.point(self._terms.of(plan, apart))
        return self._points[plan.key]
