"""Searches for the smallest plan that balances a scenario, spending few games on unpromising plans."""

import contextlib
import itertools
from collections.abc import Callable, Iterable

from attrs import Factory, define

from sixgun.api import Setup
from sixgun.core import InputError

from ._plan_generator import PlanGenerator
from ._plans import Plan
from ._win_shares import Standing

_INITIAL_GAMES_PER_PLAN = 24
"""How many games each plan plays before the worse half of the plans is first dropped."""
_MOST_PLANS_PER_SIZE = 16
"""The most plans of one size that are tried."""
_PLANS_EXTENDED = 2
"""How many of the best plans of each size are extended into larger plans."""


@define(eq=False)
class Trial:
    """A plan, the setup that the plan gives, and the results of that setup's games so far."""

    plan: Plan
    setup: Setup
    standing: Standing


class _OutOfGames(Exception):
    """The search has used its whole budget of games."""


@define
class Search:
    """One search, limited to `budget` games. Every plan plays the same seeds, to make the comparison fair."""

    generator: PlanGenerator
    start: Trial
    """The trial of the unchanged scenario."""
    within: float
    """The largest `Standing.gap` that counts as even."""
    budget: int
    make_setup: Callable[[Plan], Setup]
    """Returns the setup of the scenario with a plan's changes made."""
    play: Callable[[Setup, Standing, int], None]
    """Plays a given number of further games of a setup, and adds the results to a standing."""
    trials: dict[tuple[str, ...], Trial] = Factory(dict)
    """Every trial so far, by `Plan.key`."""

    def run(self) -> Trial:
        """Return the trial of the smallest plan that seems even, or `nearest()` if there is none."""
        self.trials[()], found = self.start, None
        with contextlib.suppress(_OutOfGames):
            self._play_up_to(self.start, self.budget // 32)
            if self._proves_even(self.start, lenient=True):
                return self.start
            found = self._find_even_plan()
            while found and (smaller := self._try_smaller_plan(found)):
                found = smaller
        return found or self.nearest()

    def nearest(self) -> Trial:
        """Return the most even trial so far, with penalties for sampling error and for the plan's size.

        The unchanged scenario is returned unless a plan beats it despite those penalties.
        """

        def at_worst(trial: Trial) -> float:
            return self._imbalance(trial) + 1.5 * trial.standing.error + 0.003 * trial.plan.size

        better = [trial for trial in self.trials.values() if at_worst(trial) < self._imbalance(self.start)]
        return min(better, key=at_worst, default=self.start)

    def _find_even_plan(self) -> Trial | None:
        """Try plans from small to large, extending the best of each size. Return the first that is even."""
        waiting: dict[int, list[list[Plan]]] = {}
        leaders, size = [self.start], 0
        while True:
            for leader in leaders:
                weak, *_, strong = sorted(self.generator.teams, key=leader.standing.share)
                plans = self.generator.neighbours(leader.plan, weak, strong)
                for larger in {plan.size for plan in plans if plan.size > size}:
                    waiting.setdefault(larger, []).append([plan for plan in plans if plan.size == larger])
            if not waiting:
                return None
            size = min(waiting)
            mixed = (plan for row in itertools.zip_longest(*waiting.pop(size)) for plan in row if plan)
            ranked = self._rank_by_halving(self._new_trials(mixed))
            if found := next(filter(self._proves_even, ranked[:3]), None):
                return found
            leaders = sorted(ranked[:3], key=self._imbalance)[:_PLANS_EXTENDED]

    def _try_smaller_plan(self, found: Trial) -> Trial | None:
        """Return a trial of the plan with one change removed, if such a plan also proves even."""
        if len(found.plan.changes) < 2:
            return None
        plans = [found.plan.without(change) for change in found.plan.changes]
        known = [self.trials[plan.key] for plan in plans if plan.key in self.trials]
        return next(
            filter(self._proves_even, self._rank_by_halving([*known, *self._new_trials(plans)])[:2]), None
        )

    def _new_trials(self, plans: Iterable[Plan]) -> list[Trial]:
        """Create trials for the untried, valid plans, up to a limit that grows with the budget."""
        entered: list[Trial] = []
        for plan in plans:
            if plan.key not in self.trials and len(entered) < max(
                4, min(_MOST_PLANS_PER_SIZE, self.budget // 300)
            ):
                with contextlib.suppress(InputError):
                    standing = Standing(self.generator.teams, self.start.standing.seed)
                    entered.append(Trial(plan, self.make_setup(plan), standing))
                    self.trials[plan.key] = entered[-1]
        return entered

    def _rank_by_halving(self, running: list[Trial]) -> list[Trial]:
        """Rank trials, best first, by successive halving. Stop early if even the best is far from even."""
        dropped: list[Trial] = []
        games = _INITIAL_GAMES_PER_PLAN
        while running:
            for trial in running:
                self._play_up_to(trial, games)
            running.sort(key=self._imbalance)
            hopeless = self._imbalance(running[0]) - 1.5 * running[0].standing.error > self.within
            if len(running) <= 2 or (hopeless and games > _INITIAL_GAMES_PER_PLAN):
                break
            kept = max(2, len(running) // 2)
            running, dropped, games = running[:kept], running[kept:] + dropped, 2 * games
        return running + dropped

    def _proves_even(self, trial: Trial, lenient: bool = False) -> bool:
        """Return whether the trial is even, playing more games until that is clear or too many are used."""
        most, aim = self.budget // 4, self.within * (0.8 if lenient else 0.6)
        games = max(2 * _INITIAL_GAMES_PER_PLAN, trial.standing.games)
        while True:
            self._play_up_to(trial, min(games, most))
            imbalance, error = self._imbalance(trial), trial.standing.error
            if imbalance + 2 * error <= self.within:
                return True
            if games >= most or imbalance - (2.5 if lenient else 1) * error > aim:
                return imbalance <= aim
            games += games // 2

    def _imbalance(self, trial: Trial) -> float:
        """Return the trial's `Standing.gap`, or 1 if its plan more than halves the share of decided games."""
        ours, first = trial.standing, self.start.standing
        return 1.0 if 2 * ours.decided * first.games < first.decided * ours.games else ours.gap

    def _play_up_to(self, trial: Trial, games: int) -> None:
        """Play until the trial has `games` games. Raise `_OutOfGames` if the budget runs out first."""
        wanted = games - trial.standing.games
        left = self.budget - sum(each.standing.games for each in self.trials.values())
        if min(wanted, left) > 0:
            self.play(trial.setup, trial.standing, min(wanted, left))
        if wanted > left:
            raise _OutOfGames
