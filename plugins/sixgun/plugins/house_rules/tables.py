"""A made-up table that stands in for the damage rules."""

from attrs import define

from sixgun.core import Game, Harm, Hit, HitsTaken, hookimpl, on

from .book import Book
from .doing import consult, run
from .state import Moment
from .then import Step


@define(eq=False)
class _Charted(Harm):
    steps: tuple[Step, ...] = ()


@hookimpl
def resolve_damage(game: Game, hit: Hit) -> Harm | None:
    """A hit of fixed severity needs no table, so it is left to the damage provider."""
    for chart in game.options(Book).charts.values():
        in_force = chart.wounds and chart.id not in game.state.switched_off
        if in_force and hit.severity is None and chart.guard.holds(Moment.of(game, hit.target, hit=hit)):
            row = consult(Moment(game), chart, hit.target, chart.power * hit.power)
            conditions = list(row.conditions)
            return _Charted(
                hit, row.severity, None, row.location, conditions=conditions, words=row.say, steps=row.steps
            )
    return None


@on(HitsTaken)
def follow_the_rows(game: Game, event: HitsTaken) -> None:
    for harm in event.harms:
        if isinstance(harm, _Charted) and harm.steps:
            run(harm.steps, Moment.of(game, harm.hit.target, hit=harm.hit))
