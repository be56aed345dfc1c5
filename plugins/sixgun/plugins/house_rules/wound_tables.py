"""Resolves hits on a custom table that has `replaces = "wounds"`, in place of the damage rules."""

from attrs import define

from sixgun.core import Game, Harm, Hit, HitsTaken, hookimpl, on

from .definitions import Definitions
from .execution import roll_on_table, run
from .state import Moment
from .then import Step


@define(eq=False)
class _TableHarm(Harm):
    """Harm from a table's row. It carries the row's `then` steps, which run once all hits are taken."""

    steps: tuple[Step, ...] = ()
    table_id: str = ""


@hookimpl
def resolve_damage(game: Game, hit: Hit) -> Harm | None:
    """Roll on the first wound table that applies. A hit of fixed severity is left to the damage provider."""
    for table in game.options(Definitions).tables.values():
        in_force = table.wounds and table.id not in game.state.switched_off
        if in_force and hit.severity is None and table.guard.holds(Moment.of(game, hit.target, hit=hit)):
            row = roll_on_table(Moment(game), table, hit.target, table.power * hit.power)
            conditions = list(row.conditions)
            return _TableHarm(
                hit,
                row.severity,
                None,
                row.location,
                conditions=conditions,
                words=row.say,
                steps=row.steps,
                table_id=table.id,
            )
    return None


@on(HitsTaken)
def run_row_effects(game: Game, event: HitsTaken) -> None:
    for harm in event.harms:
        if isinstance(harm, _TableHarm) and harm.steps:
            run(harm.table_id, harm.steps, Moment.of(game, harm.hit.target, hit=harm.hit))
