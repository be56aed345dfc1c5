"""Chooses a custom table, and rolls, draws or takes a reading on it."""

from attrs import evolve

from sixgun.core import Deck, Figure, Game, Tone

from ..definitions import Definitions
from ..grammar.then import Step
from ..grammar.when import NO_GUARD
from ..parsing.parse_tables import Row, Table
from ..state import HouseRulesState, Moment
from . import readings


def roll_for_step(moment: Moment, names: tuple[str, ...], figure: Figure | None) -> Row | None:
    """Roll on the first of a step's tables that applies, and return the row.

    A table applies if it is switched on, its `when` holds, and the figure can make any roll that it reads.
    """
    moment, tables = evolve(moment, figure=figure), _in_force(moment.game, names)
    for table in tables:
        if not table.reading:
            if table.guard.holds(moment):
                return roll_on_table(moment, table, figure)
        elif figure and (result := readings.take(moment, figure, table.reading, table.guard)) is not None:
            return _look_up(moment, table, figure, result)
    if figure and any(table.reading for table in tables):
        moment.say("But {name} cannot make the roll.", figure, tone=Tone.SEQUEL)
    return None


def is_wasted(steps: tuple[Step, ...], moment: Moment) -> bool:
    """Return whether the first roll of an action's steps is a reading that its figure cannot make.

    An effect that comes before the roll may make a table's `when` hold, and `gun` may load a gun.
    """
    figure, effects = moment.figure, set[str]()
    for step in steps:
        effects |= {change.name for change in step.changes}
        if tables := _in_force(moment.game, step.tables):
            if not figure or step.who or "gun" in effects or not any(table.reading for table in tables):
                return False
            guards = [NO_GUARD if effects - {"say"} else table.guard for table in tables]
            return not any(
                readings.ways(moment, figure, table.reading, guard) if table.reading else guard.holds(moment)
                for table, guard in zip(tables, guards, strict=True)
            )
    return False


def _in_force(game: Game, names: tuple[str, ...]) -> list[Table]:
    named = map(game.options(Definitions).tables.__getitem__, names)
    return [table for table in named if not (table.meaningless or table.id in game.state.switched_off)]


def roll_on_table(moment: Moment, table: Table, figure: Figure | None, bonus: int = 0) -> Row:
    """Roll or draw on a table, narrate the result, and return the row for the result plus `bonus`."""
    game = moment.game
    if table.die:
        total = sum(game.dice("a table", table.die.number, table.die.sides, figure=figure))
    else:
        deck = game.part(HouseRulesState).decks.setdefault(
            table.name, Deck([f"card {n}" for n in table.totals])
        )
        deck.discards.append(card := deck.draw(game, table.name))
        total = int(card.split()[-1])
    return _look_up(moment, table, figure, total, bonus)


def _look_up(moment: Moment, table: Table, figure: Figure | None, total: int, bonus: int = 0) -> Row:
    if moment.quiet:
        moment.game.tally[table.id] += 1
    words = "{table}: {total}" + (" ({bonus:+} for power)." if bonus else ".")
    title = table.name[0].upper() + table.name[1:]
    moment.say(words, figure, rule=table.id, tone=Tone.DICE, table=title, total=total, bonus=bonus)
    return table.row(total + bonus)
