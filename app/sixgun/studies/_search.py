"""Searches for a small plan that balances a scenario, by playing the plans that the surface thinks even."""

import math
from collections.abc import Callable
from typing import Literal

import numpy as np
from numpy.typing import NDArray

from sixgun.core import InputError

from ._plan_generator import PlanGenerator
from ._plans import Plan
from ._surface import Array, Forecast
from ._team_games import LEAST_BATCH
from ._trials import Key, Trial, Trials

Ending = Literal["settled", "out of games", "out of reach"]

_LARGEST_PLAN = 24
"""The largest `Plan.size` that is tried."""
_COST_OF_SIZE = 0.4
"""What each unit of size takes from a plan's promise at first. It falls as games go by without an answer."""
_PLANS_EXTENDED = 3
"""The best so many plans have their neighbours weighed before each batch of games."""
_PLANS_KEPT = 60
"""How many plans are kept in mind from one batch to the next."""
_HOPELESS_BATCHES = 20
"""How many batches go to plans that seem surely uneven, in case the surface is wrong, before giving up."""
_BULLSEYE = 0.3
"""A plan's promise is its chance of coming this near to even, as a share of the bounds."""
_SURELY_UNEVEN = 1000
"""What is taken from the promise of a plan that cannot be even, so that any plan that may be comes first."""


class Search:
    """One search. It settles on a plan that is very likely to have every share `within` of even."""

    def __init__(self, generator: PlanGenerator, trials: Trials, within: float, precision: float) -> None:
        self._generator, self._trials, self._within, self._precision = generator, trials, within, precision
        self._even = 1 / len(generator.teams)
        self._candidates: dict[Key, Plan] = {(): trials.start.plan}
        self._proposable: set[Key] = {()}
        """The plans that were played as candidates. One that only measures a worth may break the limits."""
        self._neighbours: dict[Key, list[Plan]] = {}
        self._closed: set[Key] = set()
        """The plans that have a verdict, or that the rules do not allow."""

    def run(self, play: Callable[[Trial, int], None], left: Callable[[], int]) -> tuple[Trial, Ending]:
        """Return the chosen trial and why the search ended.

        `play` adds so many games to a trial and fits the surface. `left` gives the games that may be spent.
        """
        found, hopeless = None, 0
        while trial := self._next_trial(found):
            forecast = self._trials.forecast([trial.plan])
            if verdict := self._verdict(trial, forecast):
                found = trial if verdict == "even" else found
                self._proposable.add(trial.plan.key)
                self._closed.add(trial.plan.key)
                continue
            hopeless += not (found or self._may_be_even(forecast)[0])
            if hopeless > _HOPELESS_BATCHES:
                break
            if left() <= 0:
                return (found, "settled") if found else (self.nearest(), "out of games")
            self._proposable.add(trial.plan.key)
            play(trial, min(left(), max(LEAST_BATCH, trial.standing.games // 3, self._trials.games // 40)))
        return (found, "settled") if found else (self.nearest(), "out of reach")

    def nearest(self) -> Trial:
        """Return the most even trial so far, with penalties for doubt and for the plan's size.

        The unchanged scenario is returned unless a plan beats it despite those penalties.
        """
        start, *others = self._trials.by_key.values()
        others = [t for t in others if t.plan.key in self._proposable and t.standing.decided]
        trials = [start, *(trial for trial in others if not self._stalls(trial))]
        forecast = self._trials.forecast([trial.plan for trial in trials])
        seen = [trial.standing.gap - trial.standing.error for trial in trials]  # in case the surface is wrong
        gaps = np.maximum(np.abs(forecast.shares - self._even).max(axis=1), seen)
        at_worst = gaps + 1.5 * forecast.share_errors.max(axis=1) + [0.003 * t.plan.size for t in trials]
        at_worst[0] = gaps[0]
        return trials[int(at_worst.round(9).argmin())]

    def _next_trial(self, found: Trial | None) -> Trial | None:
        """Return the trial to play next, given the one that has been found even, if any."""
        while plan := self._smaller_than(found.plan) if found else self._most_promising():
            try:
                return self._trials.of(plan)
            except InputError:
                self._closed.add(plan.key)
        return None

    def _smaller_than(self, plan: Plan) -> Plan | None:
        """Return a part of the plan that the surface expects to be even too, or that it knows nothing of."""
        singles = [Plan((change,)) for change in plan.changes]
        plans = [p for p in (*singles, *map(plan.without, plan.changes)) if p.key not in self._closed]
        untried = [each for each in plans if len(each.changes) == 1 and each.key not in self._proposable]
        if untried and plan.size > 3 * len(self._generator.teams):  # one of its changes may be doing it all
            return untried[0]
        if not plans:
            return None
        gaps = np.abs(self._trials.forecast(plans).shares - self._even).max(axis=1).round(9)
        return plans[int(gaps.argmin())] if gaps.min() <= 0.8 * self._within else None

    def _most_promising(self) -> Plan | None:
        """Return the scenario as written for as long as it may be even, and else the best candidate."""
        start = self._trials.start.plan
        if start.key not in self._closed and self._may_be_even(self._trials.forecast([start]))[0]:
            return start
        best = self._best_candidate()
        if best and not self._may_be_even(self._trials.forecast([best]))[0]:
            untried = (p for p in self._neighbours_of(start) if p.key not in self._proposable | self._closed)
            return min(untried, key=lambda plan: plan.size, default=best)  # one may do more than was guessed
        return best

    def _best_candidate(self) -> Plan | None:
        """Add the neighbours of the best plans until that finds no better, and return the best open one."""
        plans, promise, extended = self._candidates, dict[Key, float](), set[Key]()
        while True:
            if new := [key for key in plans if key not in promise]:
                promise.update(zip(new, self._promise([plans[key] for key in new]).tolist(), strict=True))
            ranked = sorted(plans, key=promise.__getitem__, reverse=True)
            open_ = [key for key in ranked if key not in self._closed]
            leaders = [(), ranked[0], *open_[:_PLANS_EXTENDED]]
            if (key := next((key for key in leaders if key not in extended), None)) is None:
                break
            extended.add(key)
            for plan in self._neighbours_of(plans[key]):
                plans.setdefault(plan.key, plan)
        kept = self._proposable.union(open_[:_PLANS_KEPT])
        self._candidates = {key: plan for key, plan in plans.items() if key in kept}
        return plans[open_[0]] if open_ else None

    def _neighbours_of(self, plan: Plan) -> list[Plan]:
        """Return the plans with one change more or one fewer."""
        if plan.key not in self._neighbours:
            found = (*map(plan.without, plan.changes), *self._generator.neighbours(plan))
            self._neighbours[plan.key] = [each for each in found if each.size <= _LARGEST_PLAN]
        return self._neighbours[plan.key]

    def _promise(self, plans: list[Plan]) -> Array:
        """Return the logarithm of roughly the chance that each plan is well within bounds, less its cost."""
        forecast, even = self._trials.forecast(plans), self._even
        spread = (_BULLSEYE * self._within / (even * (1 - even))) ** 2 + forecast.errors**2
        misses = (forecast.logits - np.log(even / (1 - even))) ** 2 / spread + np.log(spread)
        cost = _COST_OF_SIZE / (1 + self._trials.games * self._within**2 / 5)
        costs = _SURELY_UNEVEN * ~self._may_be_even(forecast) + [cost * plan.size for plan in plans]
        promise: Array = -(1 - even) / 2 * misses.sum(axis=1) - costs
        return promise.round(9)  # so that rounding error breaks no tie

    def _may_be_even(self, forecast: Forecast) -> NDArray[np.bool_]:
        """Return for each plan whether every share is less than two standard errors out of bounds."""
        low = Forecast(forecast.logits - 2 * forecast.errors, forecast.errors).shares
        high = Forecast(forecast.logits + 2 * forecast.errors, forecast.errors).shares
        return np.asarray(np.maximum(low - self._even, self._even - high).max(axis=1) <= self._within)

    def _verdict(self, trial: Trial, forecast: Forecast) -> Literal["even", "no use"] | None:
        """Return what is known of a trial, or None if it needs more games."""
        if trial.standing.games < LEAST_BATCH:
            return None
        if self._stalls(trial) or (trial.standing.games >= 8 * LEAST_BATCH and not trial.standing.decided):
            return "no use"
        if trial.standing.decided < LEAST_BATCH:
            return None
        gaps, errors = np.abs(forecast.shares[0] - self._even), forecast.share_errors[0]
        margin, errors_to_spare = 1.96 * errors.max(), 1 + len(gaps) / 4  # more teams have more ways to miss
        if margin <= 2 * self._precision and (gaps + errors_to_spare * errors).max() <= self._within:
            return "even"
        # A plan near the bounds could take any number of games, so at this margin its estimate decides.
        # The scenario as written gets more games and more leeway, since no change is the best answer.
        known, near = (1.3, 0.6) if trial.plan.changes else (1.0, 0.8)
        if margin > known * self._precision:
            return None
        return "even" if gaps.max() <= max(near * self._within, near * margin) else "no use"

    def _stalls(self, trial: Trial) -> bool:
        """Return whether the trial's plan more than halves the share of games that somebody wins."""
        ours, first = trial.standing, self._trials.start.standing
        return 2 * (ours.decided + math.sqrt(ours.decided) + 1) * first.games < first.decided * ours.games
