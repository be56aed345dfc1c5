"""`Worth`: what a class or a weapon adds to a team's share of the wins."""

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING

from attrs import evolve, frozen

from sixgun.core import InputError, look_up

from ._plan_generator import PlanGenerator
from ._plans import Plan, Team
from ._team_games import LEAST_BATCH

if TYPE_CHECKING:
    from ._trials import Trial, Trials


@frozen
class Worth:
    """What a team gains in the scenario as written, if one of its figures is given a class or a weapon."""

    what: str
    """The name of the class or weapon."""
    sides: Team
    """The team."""
    change: str
    """A sentence that says which figure is given it, and in place of what."""
    games: int = 0
    """The number of games that were played with that change."""
    gain: float | None = None
    """The rise in the team's share of the wins. None if too few games were decided to measure it."""
    interval: tuple[float, float] | None = None
    """The 95% confidence interval for `gain`, if there is one."""


def worths_asked(names: Sequence[str], generator: PlanGenerator) -> Iterator[tuple[Worth, Plan]]:
    """Yield an unmeasured worth, with the plan that measures it, for each name and team that can take it."""
    known = [*generator.rules.classes, *generator.rules.weapons]
    try:
        found = [look_up("class or weapon", name, known) for name in names]
    except InputError as error:
        raise error.under(source="--worth") from None
    for what in dict.fromkeys(found):
        plans = {team: plan for team in generator.teams if (plan := generator.giving(team, what))}
        if not plans:
            raise InputError(
                f"no figure can be given {what!r}: each has it already, or cannot take it", "--worth"
            )
        yield from ((Worth(what, team, plan.changes[0].text), plan) for team, plan in plans.items())


def measured(worth: Worth, trial: "Trial", trials: "Trials") -> Worth:
    """Return `worth` as the surface gives it, unless that would rest on first guesses more than on games."""
    before, after = trials.start.standing, trial.standing
    if min(before.decided, after.decided) < LEAST_BATCH:
        return evolve(worth, games=after.games)
    gain, error = trials.effect(trial, after.teams.index(worth.sides))
    interval = max(-1.0, gain - 1.96 * error), min(1.0, gain + 1.96 * error)
    return evolve(worth, games=after.games, gain=gain, interval=interval)
