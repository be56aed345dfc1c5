"""The search for the smallest plan that evens a scenario. Games are the cost, so the hopeless get few."""

import contextlib
import itertools
from collections.abc import Callable, Iterable

from attrs import Factory, define

from sixgun.api import Setup
from sixgun.core import InputError

from ._changes import Cast
from ._plans import Plan
from ._standing import Standing

_FIRST = 24
"""Games for a plan's first trial."""
_WIDEST = 16
"""The most plans of one size that are tried."""
_KEPT = 2
"""The plans of each size from which larger ones are made."""


@define(eq=False)
class Trial:
    plan: Plan
    setup: Setup
    standing: Standing


class _Spent(Exception):
    """There are no games left."""


@define
class Search:
    """Every plan plays the same seeds, so that luck falls on all alike."""

    cast: Cast
    start: Trial
    within: float
    budget: int
    lay_out: Callable[[Plan], Setup]
    play: Callable[[Setup, Standing, int], None]
    """Adds so many games to a standing."""
    trials: dict[tuple[str, ...], Trial] = Factory(dict)

    def run(self) -> Trial:
        """The smallest plan that seems even, or else the nearest."""
        self.trials[()], found = self.start, None
        with contextlib.suppress(_Spent):
            self._bring_to(self.start, self.budget // 32)
            if self._proves_even(self.start, lenient=True):
                return self.start
            found = self._grow()
            while found and (smaller := self._pruned(found)):
                found = smaller
        return found or self.nearest()

    def nearest(self) -> Trial:
        """Allowing for luck, and a little for size. It is no change at all, unless some surely helps."""

        def at_worst(trial: Trial) -> float:
            return self._miss(trial) + 1.5 * trial.standing.error + 0.003 * trial.plan.size

        better = [trial for trial in self.trials.values() if at_worst(trial) < self._miss(self.start)]
        return min(better, key=at_worst, default=self.start)

    def _grow(self) -> Trial | None:
        """Race all the plans of one size, and make larger ones from the best."""
        waiting: dict[int, list[list[Plan]]] = {}
        leaders, size = [self.start], 0
        while True:
            for leader in leaders:
                weak, *_, strong = sorted(self.cast.teams, key=leader.standing.share)
                plans = self.cast.next_to(leader.plan, weak, strong)
                for larger in {plan.size for plan in plans if plan.size > size}:
                    waiting.setdefault(larger, []).append([plan for plan in plans if plan.size == larger])
            if not waiting:
                return None
            size = min(waiting)
            mixed = (plan for row in itertools.zip_longest(*waiting.pop(size)) for plan in row if plan)
            ranked = self._race(self._entered(mixed))
            if found := next(filter(self._proves_even, ranked[:3]), None):
                return found
            leaders = sorted(ranked[:3], key=self._miss)[:_KEPT]

    def _pruned(self, found: Trial) -> Trial | None:
        """The same plan less one change, if that is even too."""
        if len(found.plan.changes) < 2:
            return None
        plans = [found.plan.without(change) for change in found.plan.changes]
        known = [self.trials[plan.key] for plan in plans if plan.key in self.trials]
        return next(filter(self._proves_even, self._race([*known, *self._entered(plans)])[:2]), None)

    def _entered(self, plans: Iterable[Plan]) -> list[Trial]:
        """Those that are new, and that the rules allow. A small budget takes fewer."""
        entered: list[Trial] = []
        for plan in plans:
            if plan.key not in self.trials and len(entered) < max(4, min(_WIDEST, self.budget // 300)):
                with contextlib.suppress(InputError):
                    standing = Standing(self.cast.teams, self.start.standing.seed)
                    entered.append(Trial(plan, self.lay_out(plan), standing))
                    self.trials[plan.key] = entered[-1]
        return entered

    def _race(self, field: list[Trial]) -> list[Trial]:
        """Successive halving, best first. It stops early if even the leader is far from even."""
        dropped: list[Trial] = []
        games = _FIRST
        while field:
            for trial in field:
                self._bring_to(trial, games)
            field.sort(key=self._miss)
            hopeless = self._miss(field[0]) - 1.5 * field[0].standing.error > self.within
            if len(field) <= 2 or (hopeless and games > _FIRST):
                break
            kept = max(2, len(field) // 2)
            field, dropped, games = field[:kept], field[kept:] + dropped, 2 * games
        return field + dropped

    def _proves_even(self, trial: Trial, lenient: bool = False) -> bool:
        """Play on until it is surely within bounds, or unlikely to be well within them."""
        most, aim = self.budget // 4, self.within * (0.8 if lenient else 0.6)
        games = max(2 * _FIRST, trial.standing.games)
        while True:
            self._bring_to(trial, min(games, most))
            miss, error = self._miss(trial), trial.standing.error
            if miss + 2 * error <= self.within:
                return True
            if games >= most or miss - (2.5 if lenient else 1) * error > aim:
                return miss <= aim
            games += games // 2

    def _miss(self, trial: Trial) -> float:
        """Its gap. A plan that mostly makes draws of games that were won has evened nothing."""
        ours, first = trial.standing, self.start.standing
        return 1.0 if 2 * ours.decided * first.games < first.decided * ours.games else ours.gap

    def _bring_to(self, trial: Trial, games: int) -> None:
        wanted = games - trial.standing.games
        left = self.budget - sum(each.standing.games for each in self.trials.values())
        if min(wanted, left) > 0:
            self.play(trial.setup, trial.standing, min(wanted, left))
        if wanted > left:
            raise _Spent
