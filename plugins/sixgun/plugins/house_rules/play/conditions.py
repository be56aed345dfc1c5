"""Applies the custom conditions of a file's `[[conditions]]`, and clears them when their time is up."""

import functools
from collections.abc import Callable

from sixgun.core import (
    Figure,
    Game,
    Imposed,
    Kind,
    Roll,
    RoundEnded,
    TurnEnded,
    TurnStarted,
    hookimpl,
    on,
)

from ..definitions import Definitions
from ..parsing.parse_conditions import CustomCondition
from ..state import HouseRulesState


def condition_in_force(game: Game, condition: str) -> CustomCondition | None:
    """Return the definition of a custom condition, or None if it is not custom or is switched off."""
    custom = game.options(Definitions).conditions.get(condition)
    return custom if custom and custom.name not in game.state.switched_off else None


@hookimpl
def adjust_roll(game: Game, roll: Roll) -> None:
    for condition in roll.figure.conditions:
        if custom := condition_in_force(game, condition):
            roll.add(custom.name, custom.modifiers.get(roll.name, 0), custom.name)


@hookimpl
def each_turn(game: Game, figure: Figure) -> bool | None:
    """Spend the turn of a figure that may do nothing for some turns.

    Otherwise its time would never be up under rules in which a figure has a turn only when it acts.
    """
    customs = filter(None, (condition_in_force(game, condition) for condition in figure.conditions))
    if figure.awake and any(each.turns and set(Kind) <= set(each.forbid) for each in customs):
        game.turn(figure, lambda: game.say("{who} waits.", figure))
        return True
    return None


@on(Imposed)
def record_duration(game: Game, event: Imposed) -> None:
    """Tally a custom condition that a figure has gained, and record how long it lasts."""
    if custom := game.options(Definitions).conditions.get(event.condition):
        game.tally[custom.name] += 1
        if count := custom.turns or custom.rounds:
            game.part(HouseRulesState).lasting.setdefault(event.figure.name, {})[event.condition] = count


@hookimpl
def renewal(game: Game, figure: Figure, condition: str) -> Callable[[], None] | None:
    custom = game.options(Definitions).conditions.get(condition)
    lasting = game.part(HouseRulesState).lasting.get(figure.name, {})
    if custom and condition in lasting and lasting[condition] < (count := custom.turns or custom.rounds):
        return functools.partial(lasting.update, {condition: count})
    return None


@on(TurnStarted, TurnEnded)
def count_turns(game: Game, event: TurnStarted | TurnEnded) -> None:
    """Take a turn off a figure's conditions as its turn starts, and clear expired ones as its turn ends.

    So a turn counts only if it starts after the condition was imposed.
    """
    _wear_off(
        game,
        event.figure,
        by_turns=True,
        count=isinstance(event, TurnStarted),
        end=isinstance(event, TurnEnded),
    )


@on(RoundEnded)
def count_rounds(game: Game, event: RoundEnded) -> None:
    """Take a round off the conditions that last for rounds, and clear those that have run out."""
    for name in list(game.part(HouseRulesState).lasting):
        _wear_off(game, game.figures[name], by_turns=False, count=True, end=True)


def _wear_off(game: Game, figure: Figure, *, by_turns: bool, count: bool, end: bool) -> None:
    """Update a figure's conditions that last for turns (if `by_turns`) or else for rounds.

    With `count`, take one off each duration. With `end`, clear the conditions that have run out.
    """
    lasting = game.part(HouseRulesState).lasting.get(figure.name, {})
    for condition in list(lasting):
        custom = game.options(Definitions).conditions.get(condition)
        if custom and bool(custom.turns) == by_turns and condition in lasting:
            lasting[condition] -= count
            if end and lasting[condition] <= 0:
                del lasting[condition]
                game.clear(
                    figure, condition, because=None, words=f"is no longer {custom.name}" * figure.present
                )
