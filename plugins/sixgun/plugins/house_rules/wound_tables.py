"""Resolves hits on a custom table that has `replaces = "wounds"`, in place of the damage rules."""

from attrs import define

from sixgun.core import Game, Harm, Hit, HitsTaken, hookimpl, on

from .definitions import Definitions, Table
from .execution import roll_on_table, run
from .state import Moment
from .then import Step


@define(eq=False)
class _TableHarm(Harm):
    """Harm from a table's row. It carries the row's `then` steps, which run once all hits are taken."""

    steps: tuple[Step, ...] = ()
    table_id: str = ""


def _table_for(game: Game, hit: Hit) -> Table | None:
    """Return the first wound table that applies. A hit of fixed severity is left to the damage provider."""
    for table in game.options(Definitions).tables.values():
        in_force = table.wounds and table.id not in game.state.switched_off
        if in_force and hit.severity is None and table.guard.holds(Moment.of(game, hit.target, hit=hit)):
            return table
    return None


@hookimpl
def resolve_cover(game: Game, hit: Hit) -> bool | None:
    """Keep the damage provider from settling the cover of a hit that a table will settle."""
    return True if _table_for(game, hit) else None


@hookimpl
def resolve_damage(game: Game, hit: Hit) -> Harm | None:
    if not (table := _table_for(game, hit)):
        return None
    row = roll_on_table(Moment(game), table, hit.target, table.power * hit.power)
    return _TableHarm(
        hit,
        row.severity,
        None,
        row.location,
        conditions=list(row.conditions),
        words=row.say,
        steps=row.steps,
        table_id=table.id,
    )


@on(HitsTaken)
def run_row_effects(game: Game, event: HitsTaken) -> None:
    for harm in event.harms:
        if isinstance(harm, _TableHarm) and harm.steps:
            run(harm.table_id, harm.steps, Moment.of(game, harm.hit.target, hit=harm.hit))
