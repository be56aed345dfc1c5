"""Rolls or draws on a custom table."""

from sixgun.core import Deck, Figure, Tone

from .definitions import Definitions
from .parse_tables import Row, Table
from .state import HouseRulesState, Moment


def roll_for_step(moment: Moment, name: str, figure: Figure | None) -> Row | None:
    """Roll on the table that a step names, and return the row. A table that is switched off gives None."""
    table = moment.game.options(Definitions).tables[name]
    return None if table.id in moment.game.state.switched_off else roll_on_table(moment, table, figure)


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
