"""Rolls or draws on a custom table."""

from attrs import evolve

from sixgun.core import Deck, Figure, Tone

from .definitions import Definitions
from .parse_tables import Row, Table
from .state import HouseRulesState, Moment


def roll_for_step(moment: Moment, names: str | tuple[str, ...], figure: Figure | None) -> Row | None:
    """Roll on the first of a step's tables that is switched on and whose `when` holds, and return the row."""
    game = moment.game
    for name in (names,) if isinstance(names, str) else names:
        table = game.options(Definitions).tables[name]
        if table.id not in game.state.switched_off and table.guard.holds(evolve(moment, figure=figure)):
            return roll_on_table(moment, table, figure)
    return None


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
    words = "{table}: {total}" + (" ({bonus:+} for power)." if bonus else ".")
    game.say(
        words,
        figure,
        rule=table.id,
        tone=Tone.DICE,
        seen_by=moment.told,
        table=table.name[0].upper() + table.name[1:],
        total=total,
        bonus=bonus,
    )
    return table.row(total + bonus)
