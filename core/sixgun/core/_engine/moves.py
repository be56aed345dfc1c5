"""The methods of `Game` that move figures."""

from __future__ import annotations

from typing import TYPE_CHECKING

from .. import hookspecs
from .._model.choices import Pace, When
from .._model.combat import Modifier
from .._model.events import Moved, SetOff, Tone
from .._model.figures import Figure
from .._model.space import Move, Route

if TYPE_CHECKING:
    from .game import Game


def stride(game: Game, figure: Figure, pace: Pace | None) -> float:
    """Make a figure's `move` roll, and return how many inches it may go.

    `pace` is the move offer's `pace`. Modifiers cannot take the move below one die or 1". The result is 0 if
    a rule skips the roll, or knocks the figure down while reviewing it.
    """
    if pace is None:
        raise ValueError("the activation provider gave this move no pace")
    if pace.dice:
        roll = game.prepare("move", figure, Modifier("move", pace.dice, None, ("base",)), tags=pace.tags)
        tone = Tone.DICE if len(roll.modifiers) > 1 else Tone.DETAIL
        inches = float(sum(game.throw(roll, max(1, roll.steps), tone=tone)))
        return inches if figure.standing else 0.0
    roll = game.prepare("move", figure, tags=pace.tags)
    if roll.modifiers or roll.skipped:
        game.report(roll, f"a move of {game.rules.length(pace.inches)}")
    return 0.0 if roll.skipped else max(1.0, pace.inches + roll.steps)


def move(
    game: Game,
    figure: Figure,
    route: Route,
    *,
    rule: str | None = None,
    verb: str = "moves",
    forced: bool = False,
    turns: bool = True,
    carried: bool = False,
) -> bool:
    """Move a figure along a route, letting others react on the way. Return True if it reached the end.

    - `route`: from `Space.route` or a similar method.
    - `rule`: the ID of the rule that moves the figure.
    - `verb`: the word for the move in the narration.
    - `forced`: the move is not the figure's own doing, so it goes on even if the figure is prone. The figure
      keeps its facing.
    - `turns`: whether the figure ends facing the way that it went.
    - `carried`: the figure is not on its own feet, so losing the ability to `move` does not stop it.
    """
    movement = Move(figure, route, forced, turns)
    game.emit(SetOff(figure, movement, verb, rule=rule))
    game.hooks.each(hookspecs.adjust_move, game, movement)
    for pause in sorted(set(movement.pauses)):
        movement.gone = pause
        game.space.advance(movement, pause)
        paused_at = figure.at
        game.emit(Moved(figure, movement))
        game.window(When.ALONG_MOVE, figure, move=movement)
        lamed = "move" in figure.cannot and not carried
        stopped = not figure.present if forced else (lamed or not figure.able)
        if movement.halted or stopped or figure.at != paused_at:
            if figure.standing and pause < route.length:
                words = "{who} halts after {far:length}." if route.points else "{who} halts on the way."
                game.say(words, figure, rule="CO-13", tone=Tone.SEQUEL, far=pause)
            return False
    movement.gone = route.length
    game.space.advance(movement, route.length)
    game.emit(Moved(figure, movement))
    game.window(When.AFTER_MOVE, figure, move=movement)
    return True
