"""Resolves hits on a custom table that has `replaces = "wounds"`, in place of the damage rules."""

from attrs import define

from sixgun.core import Game, Harm, Hit, HitsTaken, hookimpl, on

from ..definitions import Definitions
from ..grammar.then import Step
from ..parsing.parse_tables import Table
from ..state import Moment
from .execution import run
from .table_rolls import roll_on_table


@define(eq=False)
class _TableHarm(Harm):
    """Harm from a table's row. It carries the row's `then` steps, which run once all hits are taken."""

    steps: tuple[Step, ...] = ()
    table_id: str = ""


def _table_for(game: Game, hit: Hit, may_ask: bool = True) -> Table | None:
    """Return the first wound table that applies. A hit of fixed severity is left to the damage provider.

    Without `may_ask`, a table is taken to apply if only a person could tell.
    """
    for table in game.options(Definitions).tables.values():
        if table.wounds and table.id not in game.state.switched_off and hit.severity is None:
            untold = not (may_ask or game.space.mapped) and any(test.asks for test in table.guard)
            if untold or table.guard.holds(Moment.of(game, hit.target, hit=hit)):
                return table
    return None


@hookimpl
def resolve_cover(game: Game, hit: Hit) -> bool | None:
    """Keep the damage provider from settling the cover of a hit that a table will settle."""
    return True if _table_for(game, hit, may_ask=False) else None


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
