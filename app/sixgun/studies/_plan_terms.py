"""Describes a plan as the terms by which it may change the teams' strengths, with a first guess at each.

Strength is on the logit scale: between two even teams, 0.1 is worth 2.5 points. Terms with the same name
share one unknown weight, so a rifle's games on one figure say something of a rifle on any other.
"""

import math
import statistics
from collections import Counter
from collections.abc import Hashable, Iterator
from typing import NamedTuple

from sixgun.core import FigureSpec

from ._plan_generator import PlanGenerator
from ._plans import Change, Plan


class Term(NamedTuple):
    """Adds `guess + doubt * weight` to one team's strength. The weight's prior is standard normal."""

    team: int
    """The team's place in `PlanGenerator.teams`."""
    name: Hashable
    doubt: float
    guess: float = 0.0


class PlanTerms:
    """Gives the terms of the plans for one scenario."""

    def __init__(self, generator: PlanGenerator) -> None:
        self._classes = generator.rules.classes
        self._team_of = {side: team for team, sides in enumerate(generator.teams) for side in sides}
        heads = [generator.heads(team) for team in generator.teams]
        self._heads = [len(figures) for figures in heads]
        self._mean_ranks = [statistics.fmean(self._classes[f.class_].rank for f in each) for each in heads]

    def of(self, plan: Plan, apart: bool = False) -> Iterator[Term]:
        """Yield the plan's terms. If `apart`, little but its own games will decide what it does."""
        joined, squares = Counter[int](), 0.0
        for change in plan.changes:
            team = self._team_of[change.side]
            joined[team] += (change.was is None) - (change.now is None)
            squares += change.size**2 / self._heads[team]
            yield from self._of_change(change, team)
        for team, heads in enumerate(self._heads):
            yield Term(team, ("as written", team), 1.2)
            if joined[team]:
                growth = math.log(max(0.5, heads + joined[team]) / heads)
                yield Term(team, "head count", 0.7 * growth, 2.2 * growth)
                yield Term(team, ("head count", team), 0.4 * growth)
            if plan.changes:  # what the changes do together, beyond their sum
                yield Term(team, ("plan", plan.key, team), 1.5 if apart else 0.08 * math.sqrt(squares))

    def _of_change(self, change: Change, team: int) -> Iterator[Term]:
        was, now, unit = change.was, change.now, 1 / math.sqrt(self._heads[team])
        if steps := unit * (self._rank(now, team) - self._rank(was, team)):
            yield Term(team, "class step", 0.25 * steps, 0.35 * steps)
            yield Term(team, ("class step", team), 0.15 * steps)
        if was and now:
            for figure, sign in ((was, -unit), (now, unit)):
                if was.class_ != now.class_:
                    yield Term(team, ("class", figure.class_), 0.1 * sign)
                if was.weapons != now.weapons:
                    yield Term(
                        team, ("weapons", figure.weapons), 0.25 * sign, 0.8 * sign * bool(figure.weapons)
                    )
                    yield Term(team, ("weapons", figure.weapons, team), 0.12 * sign)
        for other in range(len(self._heads)):  # the figure's own place, and whom it faces from there
            doubt = (0.12 if other == team else 0.06) * unit * change.size
            yield Term(other, ("change", change.text, other), doubt)

    def _rank(self, figure: FigureSpec | None, team: int) -> float:
        """Return the figure's rank. Head count stands for a figure of the team's mean rank."""
        return self._classes[figure.class_].rank if figure else self._mean_ranks[team]
